//! scripts/samples.sh: what it accepts, what it reports, and what it refuses to pass.

use crate::sandbox::{stdout, Sandbox};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};

/// A sandbox with one case, `my cases/buttons/1`, that expects `1 2`.
pub fn one_case() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("my cases/buttons/1.in", "the input\n");
    sandbox.write("my cases/buttons/1.out", "1 2\n");
    sandbox
}

pub const JUDGE: &str = "scripts/samples.sh --samples 'my cases' --bin 'a solution' buttons";

pub fn judge(sandbox: &Sandbox, solution: &str, options: &str) -> Assert {
    sandbox.program("a solution", solution);
    sandbox.run(&format!("{JUDGE} {options}"))
}

#[test]
fn it_builds_and_judges_from_anywhere_with_a_relative_target_directory() {
    let line = "ln -s \"$CARGO_TARGET_DIR\" samples/out && cd samples && \
                CARGO_TARGET_DIR=out ../scripts/samples.sh buttons beans";
    let run = Sandbox::new().run(line).success().stderr("");
    run.stdout(
        contains("AC   buttons/k-10")
            .and(contains("beans/"))
            .and(contains(" passed, 0 failed")),
    );
}

#[test]
fn cases_come_in_natural_order_and_stray_files_are_ignored() {
    let sandbox = one_case();
    for file in [
        "10.in",
        "10.ans",
        "2.in",
        "2.out",
        "a b.in",
        "a b.out",
        "README.md",
        "old.out",
    ] {
        sandbox.write(&format!("my cases/buttons/{file}"), "1 2");
    }
    let lines = r"\AAC +buttons/1 +\d+ ms.*\nAC +buttons/2 .*\nAC +buttons/10 .*\nAC +buttons/a b .*\n4 passed, 0 failed\n\z";
    judge(&sandbox, "echo 1 2", "")
        .success()
        .stdout(is_match(lines).unwrap());
}

#[test]
fn a_likely_slip_in_a_case_gets_a_warning() {
    let sandbox = one_case();
    sandbox.write("my cases/buttons/2.out", "1 2");
    let run = judge(
        &sandbox,
        "echo 1 2; echo warning: line 1: more input >&2",
        "",
    )
    .success();
    run.stdout(contains("(warning: line 1: more input)"))
        .stderr(contains("2.out has no .in"));
}

#[test]
fn the_comparison_forgives_only_what_no_judge_minds() {
    let sandbox = one_case();
    for output in [r"1 2", r"1 2 \t\r\n\r\n \n", r"\357\273\2771 2\n", r"1 2\r"] {
        judge(&sandbox, &format!("printf '{output}'; echo noise >&2"), "").success();
    }
    for output in [
        r"1\n2\n", r" 1 2", r"1  2", r"\n1 2", r"1 2\n3", r"1 \r2", r"1 2\0", r"1 2.0", "",
    ] {
        judge(&sandbox, &format!("printf '{output}'"), "")
            .code(1)
            .stdout(starts_with("WA"));
    }
    sandbox.write("my cases/buttons/1.out", "\u{feff}1 \r\n2\r\n\r\n");
    judge(&sandbox, r"printf '1\n2'", "").success();
}

#[test]
fn a_failure_shows_a_little_of_the_input_the_diff_and_stderr() {
    let sandbox = one_case();
    let shown = stdout(judge(&sandbox, "seq 1000; seq 5000 6000 >&2", "").code(1));
    for part in [
        "the input",
        "    - 1 2\n    + 1\n",
        "    5000\n",
        "0 passed, 1 failed",
    ] {
        assert!(shown.contains(part), "{shown}");
    }
    assert!(shown.lines().count() < 30, "{shown}");
    sandbox.write("my cases/buttons/1.out", "0".repeat(5000) + "17");
    judge(&sandbox, "printf %05002d 18", "").stdout(contains("017\n").and(contains("018\n")));
}

#[test]
fn a_right_answer_with_a_bad_exit_is_re() {
    let sandbox = one_case();
    judge(&sandbox, "echo 1 2; exit 3", "")
        .code(1)
        .stdout(is_match("^RE.*exited with 3").unwrap());
    judge(&sandbox, "echo 1 2; kill -SEGV $$", "")
        .code(1)
        .stdout(is_match("^RE.*SIGSEGV").unwrap());
}

#[test]
fn a_checker_replaces_the_diff() {
    let sandbox = one_case();
    sandbox.program(
        "my cases/buttons/check",
        r#"[ "$(cat "$@")" = $'the input\n2 1\n1 2' ]"#,
    );
    judge(&sandbox, "echo 2 1", "").success();
    judge(&sandbox, "echo 1 2", "")
        .code(1)
        .stdout(starts_with("WA"));
    sandbox.program("my cases/buttons/check", "echo wrong order >&2; exit 2");
    judge(&sandbox, "echo 1 2", "")
        .code(1)
        .stdout(contains("wrong order"));
    sandbox.program("my cases/buttons/check", "exit 3");
    judge(&sandbox, "echo 1 2", "")
        .code(2)
        .stderr(contains("the checker exited with 3"));
    sandbox.run("chmod -x 'my cases/buttons/check'").success();
    judge(&sandbox, "echo 1 2", "")
        .code(2)
        .stderr(contains("not executable"));
}

#[test]
fn what_cannot_be_judged_never_passes() {
    let sandbox = one_case();
    sandbox.write("my cases/buttons/1.ans", "other");
    judge(&sandbox, "echo 1 2", "")
        .code(2)
        .stderr(contains("differ"));
    sandbox
        .run("cd 'my cases/buttons' && rm 1.ans 1.out")
        .success();
    judge(&sandbox, "true", "")
        .code(2)
        .stderr(contains("no readable .out or .ans"));
    sandbox.run("rm 'my cases/buttons/1.in'").success();
    judge(&sandbox, "true", "")
        .code(2)
        .stderr(contains("has no cases"));
    for (arguments, message) in [
        ("butons", "unknown problem 'butons'"),
        ("''", "unknown problem"),
        ("--samples nowhere buttons", "no samples folder"),
        ("--bin nothing buttons", "not an executable"),
        ("--bin 'a solution'", "exactly one NAME"),
        ("--time-limit 0 buttons", "number of seconds"),
        ("--time-limit=soon buttons", "number of seconds"),
        ("buttons --samples", "needs a value"),
        ("--fast", "unknown option"),
    ] {
        sandbox
            .run(&format!("scripts/samples.sh {arguments}"))
            .code(2)
            .stderr(contains(message));
    }
}

#[test]
fn a_failed_build_is_not_hidden_by_an_old_binary() {
    let sandbox = Sandbox::new();
    sandbox.problem("breaks", "fn main() {}");
    sandbox
        .run("touch samples/breaks/1.in samples/breaks/1.out; scripts/samples.sh breaks")
        .success();
    sandbox.write("crates/problems/breaks/src/main.rs", "fn main() { oops }");
    let run = sandbox.run("scripts/samples.sh breaks buttons").code(2);
    run.stderr(contains("breaks did not build"))
        .stdout(contains("AC   buttons/"));
}

#[test]
fn colour_is_for_terminals_that_want_it() {
    let sandbox = one_case();
    judge(&sandbox, "echo 1 2", "").stdout(contains("\x1b").not());
    assert!(sandbox.on_terminal(JUDGE).contains("\x1b[1;32mAC"));
    assert!(sandbox
        .on_terminal(&format!("NO_COLOR=1 {JUDGE}"))
        .starts_with("AC"));
}
