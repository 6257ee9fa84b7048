//! scripts/new.sh.

use crate::sandbox::{stdout, Sandbox};
use predicates::str::contains;

fn snapshot(sandbox: &Sandbox) -> String {
    stdout(sandbox.run("find . | sort; cat Cargo.lock").success())
}

#[test]
fn the_template_builds_bundles_and_agrees_with_its_helpers() {
    let sandbox = Sandbox::new();
    let start =
        "cd samples && ../scripts/new.sh Fresh_1 --time-limit .50 --memory-limit 32 --stress";
    sandbox
        .run(start)
        .success()
        .stdout(contains("scripts/samples.sh Fresh_1"));
    assert!(sandbox
        .read("crates/problems/Fresh_1/Cargo.toml")
        .contains("time-limit = 0.5\nmemory-limit = 32\n"));
    sandbox
        .run("cargo build -q --locked --release -p Fresh_1")
        .success()
        .stderr("");
    sandbox
        .run("scripts/samples.sh Fresh_1")
        .code(2)
        .stderr(contains("has no cases"));
    sandbox
        .run("scripts/bundle.sh Fresh_1")
        .success()
        .stderr("");
    sandbox
        .run("scripts/stress.sh Fresh_1 --count 20")
        .success()
        .stderr("");
}

#[test]
fn helpers_can_be_added_later_and_replace_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run("scripts/new.sh later").success();
    sandbox
        .run("scripts/stress.sh later")
        .code(2)
        .stderr(contains("--add-stress"));
    sandbox.write("crates/problems/later/examples/later-gen.rs", "mine");
    sandbox.run("scripts/new.sh later --add-stress").success();
    assert_eq!(
        sandbox.read("crates/problems/later/examples/later-gen.rs"),
        "mine"
    );
    assert!(sandbox
        .read("crates/problems/later/examples/later-brute.rs")
        .contains("fn main"));
}

#[test]
fn a_refusal_or_a_failure_changes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("samples/saved/1.in", "1");
    sandbox.program("tools/cargo", "echo damaged >Cargo.lock; exit 1");
    let before = snapshot(&sandbox);
    let names = "buttons Buttons nim_move saved bundle itertools game-core 1023 a/b ../up a.b é fn test core build";
    let others = [
        "''",
        "'a b'",
        "$'a\\nb'",
        "a b",
        "ok --time-limit x",
        "ok --memory-limit 0",
        "ok --url $'a\\nb'",
    ];
    for arguments in names.split(' ').chain(others) {
        sandbox
            .run(&format!("scripts/new.sh {arguments}"))
            .code(2)
            .stderr(contains("error: "));
    }
    sandbox
        .run("PATH=$PWD/tools:$PATH scripts/new.sh ok --stress")
        .code(2)
        .stderr(contains("nothing was changed"));
    assert_eq!(snapshot(&sandbox), before);
}

#[test]
fn a_url_stays_text() {
    let sandbox = Sandbox::new();
    let url = r#"https://example.org/?a=1&b="$(touch ran)"`touch ran`\n'#@NAME@"#;
    assert!(sandbox
        .command("scripts/new.sh quoted --url \"$URL\"")
        .env("URL", url)
        .output()
        .unwrap()
        .status
        .success());
    let metadata = sandbox
        .run("cargo metadata --no-deps --format-version 1")
        .success();
    metadata.stdout(contains(format!(
        "\"url\":\"{}\"",
        url.replace('\\', r"\\").replace('"', "\\\"")
    )));
    assert!(!sandbox.path("ran").exists());
}

#[test]
fn an_unfinished_problem_stops_no_other() {
    let sandbox = Sandbox::new();
    sandbox.problem("unfinished", "fn main( {");
    let line = "scripts/samples.sh buttons && scripts/bundle.sh buttons && scripts/stress.sh buttons --count 3";
    sandbox.run(line).success();
}
