//! The input contract of crates/problems/README.md, a test for each row.

use crate::sandbox::{stdout, target, Sandbox};
use assert_cmd::assert::Assert;
use predicates::str::{contains, is_match};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::{fs, sync::mpsc, thread, time::Duration};

const SHIPPED: &str =
    "bacterial-tactics battle-for-the-ring beans beans-tribonacci berzerk buttons \
    dag-tokens fibonacci-nim grundys-game hot-dogs misere-nim nim-move nim-product nim-triples \
    octal-game pawn-game play-with-a-tree s-nim shiritori stair-game stick-game wythoff";

fn built() -> Sandbox {
    let sandbox = Sandbox::new();
    let packages = SHIPPED.replace(' ', " -p ");
    sandbox
        .run(&format!("cargo build --release -p {packages}"))
        .success();
    sandbox
}

fn solution(name: &str) -> Command {
    Command::new(target().join("release").join(name))
}

fn feed(name: &str, input: impl AsRef<[u8]>) -> Assert {
    assert_cmd::Command::from_std(solution(name))
        .write_stdin(input.as_ref())
        .assert()
}

/// Calls `test` with every problem's name, and one of its samples' input and output.
fn each_problem(test: impl Fn(&str, &str, String)) {
    let sandbox = built();
    for name in SHIPPED.split(' ') {
        let files = fs::read_dir(sandbox.path("samples").join(name))
            .unwrap()
            .map(|file| file.unwrap().path());
        let input = files
            .filter(|path| path.extension().is_some_and(|e| e == "in"))
            .min()
            .unwrap();
        let output = fs::read_to_string(input.with_extension("out")).unwrap();
        test(name, &fs::read_to_string(input).unwrap(), output);
    }
}

fn one_error(run: Assert) -> Assert {
    run.code(2)
        .stderr(is_match(r"\Aerror: line \d+: expected .+, found .+\n\z").unwrap())
}

#[test]
fn however_a_file_was_saved_the_answer_is_the_same() {
    each_problem(|name, input, output| {
        for variant in [
            input.replace('\n', "\r\n"),
            input.replace('\n', "\r"),
            input.replace(' ', "\t"),
            input.replace('\n', " \n\n"),
            input.replace([' ', '\n'], "\u{a0}"),
            input.trim_end().to_owned(),
            format!("\u{feff}{input}"),
            format!("{}\x1a", input.trim_end()),
        ] {
            feed(name, variant)
                .success()
                .stdout(output.clone())
                .stderr("");
        }
    });
    feed("nim-move", "+2 007 +5").success().stdout("2 1\n5 5\n");
}

#[test]
fn tokens_and_line_ends_survive_the_edge_of_a_chunk() {
    let sandbox = built();
    for padding in 65_525..65_540 {
        sandbox.write("in", "\n".repeat(padding) + "\u{a0}2\r\n1000\u{a0}x");
        let expected = format!(
            "line {}: expected an integer from 0 to {}, found `x`",
            padding + 2,
            u64::MAX
        );
        sandbox
            .run("\"$CARGO_TARGET_DIR/release/nim-move\" <in")
            .code(2)
            .stderr(contains(expected));
    }
}

#[test]
fn bad_input_gets_one_line_and_no_answer() {
    each_problem(|name, input, output| {
        one_error(feed(name, "")).stdout("");
        let start = input
            .trim_end()
            .trim_end_matches(|c: char| !c.is_whitespace());
        for ending in ["", "?!", "1e12", "10^12", "1,000", "3.0", "-7"] {
            let answered = stdout(one_error(feed(name, format!("{start}{ending}\n"))));
            assert!(output.starts_with(&answered), "{name} {ending}");
        }
    });
    let _sandbox = built();
    let message = "error: line 3: expected an integer from 1 to 2, found `3`\n";
    feed("dag-tokens", "2 1 1\r\n\r1 3\n1")
        .code(2)
        .stdout("")
        .stderr(message);
    one_error(feed("dag-tokens", "2 2 1 1 2 2 1 1")).stderr(contains("a cycle"));
    one_error(feed("stair-game", "2\n2 0 1\n2 0")).stdout("first\n");
    one_error(feed("beans", "2 1000000000000 1")).stderr(contains("beans in all"));
    one_error(feed("octal-game", "0,77 9 0")).stderr(contains("`0,77`"));
}

#[test]
fn utf16_is_named() {
    each_problem(|name, input, _| {
        for text in [input.to_owned(), format!("\u{feff}{input}")] {
            for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let encoded: Vec<u8> = text.encode_utf16().flat_map(bytes).collect();
                one_error(feed(name, encoded))
                    .stdout("")
                    .stderr(contains("UTF-16"));
            }
        }
    });
}

#[test]
fn a_huge_count_or_token_is_refused_at_once() {
    let sandbox = built();
    one_error(feed("nim-move", "1000000000000000000 1")).stderr(contains("to 10000000,"));
    one_error(feed("buttons", "9".repeat(100_000))).stderr(contains("99...`"));
    let endless = "yes 1 | tr -d '\\n' 2>/dev/null | \"$CARGO_TARGET_DIR/release/buttons\"";
    sandbox.run(endless).code(2).stderr(contains("16 MiB"));
}

#[test]
fn more_input_than_is_read_gets_a_warning() {
    let _sandbox = built();
    for input in [&b"10 000 000\n"[..], b"10 junk", b"10\n\xff\0\n"] {
        feed("buttons", input)
            .success()
            .stdout("4\n")
            .stderr(contains("more input than"));
    }
}

#[test]
fn an_open_pipe_is_answered_as_the_values_arrive() {
    let _sandbox = built();
    let mut child = solution("stair-game")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (send, lines) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(stdout)
            .lines()
            .try_for_each(|line| send.send(line.unwrap()))
    });
    let patience = Duration::from_secs(60);
    for (typed, answer) in [("2\n2 0 1\n", "first"), ("1 5\n", "second")] {
        stdin.write_all(typed.as_bytes()).unwrap();
        assert_eq!(lines.recv_timeout(patience).unwrap(), answer);
    }
    assert_eq!(
        lines.recv_timeout(patience),
        Err(mpsc::RecvTimeoutError::Disconnected)
    );
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_stdout_is_a_quiet_exit() {
    let line =
        "set -o pipefail; \"$CARGO_TARGET_DIR/release/stick-game\" <<<'5000000 1 1' | head -c 2";
    built().run(line).success().stdout("WL").stderr("");
}

#[test]
fn ordinary_types_get_the_same_errors_built_or_bundled() {
    let sandbox = Sandbox::new();
    sandbox.problem("plain-types", include_str!("../fixtures/plain_types.rs"));
    let build =
        "cargo build --release -p plain-types && scripts/bundle.sh plain-types -o plain.rs && \
                 rustc --edition 2021 plain.rs -o \"$CARGO_TARGET_DIR/release/plain-bundle\"";
    sandbox.run(build).success();
    for name in ["plain-types", "plain-bundle"] {
        feed(name, "\u{feff}2\r\n5 6 1 -2 é!")
            .success()
            .stdout("[5, 6] (0, -2) ['é', '!']\n");
        one_error(feed(name, "2\n5 x"))
            .stderr(contains("line 2: expected a value of type u64, found `x`"));
        one_error(feed(name, "1 5")).stderr(contains("the end of the input"));
        one_error(feed(name, "1 5 0 0 a")).stderr(contains("an index from 1"));
        feed(name, "3 1 2 3 1 1 a")
            .success()
            .stdout(contains("[1, 2, 3]"));
        feed(name, "4 1 2 3 4 1 1 a")
            .code(101)
            .stderr(contains("only one Io"));
        feed(name, "0 1 1 a")
            .code(101)
            .stderr(contains("a bug of the solution's own"));
    }
}

#[test]
fn octal_game_shows_progress_on_a_terminal_only() {
    let sandbox = built();
    // Stopping it for a second makes the run a long one on any machine.
    let line = "\"$CARGO_TARGET_DIR/release/octal-game\" <<<'.6 1000000 0' & \
                sleep 0.2; kill -STOP $!; sleep 1; kill -CONT $!; wait $!";
    assert!(sandbox.on_terminal(line).contains(" of 1000000\r"));
    sandbox.run(line).success().stdout("unknown\n").stderr("");
}
