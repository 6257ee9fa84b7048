//! scripts/bundle.sh.

use crate::sandbox::{stdout, Sandbox};
use predicates::prelude::*;
use predicates::str::contains;

/// Compiles a file with warnings denied, as each kind of judge would.
fn compile(file: &str) -> String {
    format!(
        "rustc -D warnings --edition 2024 --emit metadata {file} && \
         \"${{JUDGE_RUSTC:-rustc}}\" -D warnings --edition 2021 {file} -o compiled"
    )
}

#[test]
fn a_bundle_is_the_solution_and_then_only_what_it_uses() {
    let sandbox = Sandbox::new();
    let text = stdout(
        sandbox
            .run("scripts/bundle.sh buttons")
            .success()
            .stderr(""),
    );
    let library = text
        .strip_prefix(&sandbox.read("crates/problems/buttons/src/main.rs"))
        .unwrap();
    assert!(text.len() <= 12_000, "{} bytes", text.len());
    assert!(library.contains("pub fn least_losing_limit(heap: u64) -> Option<u64> {\n    let"));
    for unused in [
        "///",
        "//!",
        "winning_move",
        "mod nim",
        "itertools",
        "Usize1 {",
        "struct Lines",
        "referee",
    ] {
        assert!(!library.contains(unused), "{unused}");
    }
}

#[test]
fn every_solution_is_small_and_free_of_warnings() {
    let sandbox = Sandbox::new();
    sandbox
        .run("scripts/bundle.sh --all -o 'all/of them'")
        .success()
        .stderr(contains("warning").not());
    for file in std::fs::read_dir(sandbox.path("all/of them"))
        .unwrap()
        .map(|file| file.unwrap().path())
    {
        assert!(file.metadata().unwrap().len() <= 32_000, "{file:?}");
        sandbox
            .run(&compile(&format!("'{}'", file.display())))
            .success();
    }
    let count = |folder: &str| stdout(sandbox.run(&format!("ls {folder} | wc -l")));
    assert_eq!(count("all/*"), count("crates/problems/*/Cargo.toml"));
}

#[test]
fn every_solution_bundles_against_the_real_crates() {
    let sandbox = Sandbox::new();
    sandbox
        .run("scripts/bundle.sh --all --keep-crates --edition 2024 -o all")
        .success()
        .stderr(contains("warning").not());
    assert!(sandbox
        .read("all/nim-move.rs")
        .contains("\nuse proconio::source::Source;"));
}

#[test]
fn awkward_sources_behave_as_they_do_in_the_workspace() {
    let sandbox = Sandbox::new();
    sandbox.problem(
        "awkward",
        &format!(
            "\u{feff}{}",
            include_str!("../fixtures/awkward.rs").replace('\n', "\r\n")
        ),
    );
    sandbox.write(
        "crates/problems/awkward/src/outer/mod.rs",
        "//! Docs.\npub mod inner; // no newline",
    );
    sandbox.write(
        "crates/problems/awkward/src/outer/inner.rs",
        include_str!("../fixtures/inner.rs"),
    );
    sandbox.write(
        "crates/problems/awkward/src/elsewhere.rs",
        "pub const TWO: u64 = 2;",
    );
    sandbox.write(
        "crates/core/src/extra.rs",
        include_str!("../fixtures/extra.rs"),
    );
    sandbox.edit(
        "crates/core/src/lib.rs",
        "pub mod dag;",
        "pub mod dag;\npub mod extra;",
    );
    sandbox.write("samples/awkward/1.in", "3\n12 10 7\n2 1 2 1 3\nhéllo\n");
    sandbox
        .run("cargo run -q --release -p awkward <samples/awkward/1.in >samples/awkward/1.out")
        .success();
    assert_eq!(sandbox.read("samples/awkward/1.out").lines().count(), 9);

    sandbox
        .run("scripts/bundle.sh awkward --test -o a.rs")
        .success()
        .stderr(contains("1 passed"));
    sandbox.run(&compile("a.rs")).success();
    assert!(
        !sandbox.read("a.rs").contains("library_test")
            && !sandbox.read("a.rs").contains("never_called")
    );
    let kept = sandbox
        .run("scripts/bundle.sh awkward --keep-crates --edition 2024 --test")
        .success();
    kept.stdout(
        contains("mod proconio")
            .not()
            .and(contains("mod itertools").not())
            .and(contains("mod game_core")),
    );
    // Later sandboxes must not find a library that was built with the extra module.
    sandbox
        .run("cargo clean -q --release -p game-core")
        .success();
}

#[test]
fn a_file_that_would_not_compile_is_never_handed_over() {
    let sandbox = Sandbox::new();
    sandbox.problem("doomed", "");
    sandbox.edit(
        "crates/problems/doomed/Cargo.toml",
        "[dependencies]",
        "[dependencies]\nfastrand.workspace = true",
    );
    for (body, causes) in [
        (
            "use itertools::Itertools; (0..3).powerset().count();",
            ["`powerset`", "no stand-in"],
        ),
        ("fastrand::bool();", ["the crate `fastrand`", "cannot hold"]),
        (
            "oops();",
            ["src/main.rs", "does not compile in the workspace"],
        ),
        ("let;", ["cannot parse", "line 1"]),
    ] {
        sandbox.write(
            "crates/problems/doomed/src/main.rs",
            format!("fn main() {{ {body} }}"),
        );
        let run = sandbox
            .run("scripts/bundle.sh doomed -o out.rs")
            .code(1)
            .stdout("");
        run.stderr(contains(causes[0]).and(contains(causes[1])));
    }
    sandbox.write("samples/buttons/k-10.out", "5");
    sandbox
        .run("scripts/bundle.sh buttons --test -o out.rs")
        .code(1)
        .stderr(contains("WA"));
    sandbox
        .run("JUDGE_RUSTC=absent scripts/bundle.sh buttons -o out.rs")
        .code(1)
        .stderr(contains("absent"));
    sandbox
        .run("scripts/bundle.sh butons -o out.rs")
        .code(2)
        .stderr(contains("unknown problem"));
    assert!(!sandbox.path("out.rs").exists());
}

#[test]
fn only_an_unedited_bundle_is_replaced() {
    let sandbox = Sandbox::new();
    sandbox
        .run("scripts/bundle.sh buttons -o out.rs && scripts/bundle.sh beans -o out.rs")
        .success();
    sandbox.edit("out.rs", "Spilling", "Edited");
    for file in ["out.rs", "crates/problems/buttons/src/main.rs"] {
        let before = sandbox.read(file);
        sandbox
            .run(&format!("scripts/bundle.sh buttons -o {file}"))
            .code(1)
            .stderr(contains("not an unedited"));
        assert_eq!(sandbox.read(file), before);
    }
}

#[test]
fn a_large_bundle_gets_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.problem(
        "large",
        &format!("fn main() {{}} // {}", "x".repeat(66_000)),
    );
    sandbox
        .run("scripts/bundle.sh large")
        .success()
        .stderr(contains("64 KB"));
}

#[test]
fn every_game_module_can_be_pasted_alone() {
    let sandbox = Sandbox::new();
    let index = sandbox.read("crates/core/src/lib.rs");
    let modules = index
        .lines()
        .filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';'));
    for module in modules.filter(|module| !["io", "read"].contains(module)) {
        let text = stdout(
            sandbox
                .run(&format!("scripts/bundle.sh --module {module}"))
                .success(),
        );
        assert!(
            text.contains(&format!("mod {module} {{\n//! ")) && !text.contains("#[test]"),
            "{module}"
        );
        sandbox.write("pasted.rs", format!("fn main() {{}}\n{text}"));
        sandbox.run(&compile("pasted.rs")).success();
    }
    let text = stdout(
        sandbox
            .run("scripts/bundle.sh --module misere_nim,wythoff")
            .success(),
    );
    assert_eq!(text.matches("pub mod ").count(), 4);
    sandbox.write(
        "pasted.rs",
        text + "fn main() { print!(\"{:?}\", misere_nim::outcome(&[1])); }",
    );
    sandbox
        .run(&(compile("pasted.rs") + " && ./compiled"))
        .success()
        .stdout("Lose");
    sandbox
        .run("scripts/bundle.sh --module chess")
        .code(2)
        .stderr(contains("unknown module"));
    sandbox
        .run("scripts/bundle.sh --module io")
        .code(1)
        .stderr(contains("needs proconio"));
}
