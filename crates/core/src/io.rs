//! Standard input and output for a solution: a proconio source that forgives how a file
//! was saved and explains what it cannot read, and a buffered writer.
//!
//! ```no_run
//! use game_core::{io::Io, read::In};
//! use proconio::input;
//!
//! let mut io = Io::new();
//! input! { from &mut io, n: with In(1..=100_usize), heaps: [u64; n] }
//! writeln!(io, "{}", heaps.len());
//! ```

use proconio::source::Source;
use std::fmt::{Arguments, Display};
use std::io::{stdin, stdout, ErrorKind, Read, StdinLock, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::{panic, process::exit};

const CHUNK: usize = 1 << 16;
const MAX_TOKEN: usize = 1 << 24;

/// Global, because proconio shows a value's parser nothing of the source but its tokens.
static LINE: AtomicUsize = AtomicUsize::new(0);
static OUTPUT: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// The source for `input! { from &mut io, … }` and the target of `writeln!(io, …)`.
///
/// Output is flushed before every read that could block, and when the `Io` is dropped.
/// `process::exit` drops nothing, so [`flush`](Self::flush) before it. `println!` works
/// too, but overtakes what is buffered here.
pub struct Io {
    /// Whole tokens, of which those from `at` on are unread.
    text: String,
    at: usize,
    /// The start of a token whose end has not arrived.
    partial: Vec<u8>,
    previous: u8,
    tidied: bool,
    ended: bool,
}

impl Io {
    /// Takes over stdin and stdout, and turns proconio's panics into input errors.
    ///
    /// # Panics
    /// If the program has made one before, as input in that one's buffer would be lost.
    pub fn new() -> Self {
        assert!(LINE.swap(1, Relaxed) == 0, "make only one Io");
        let report_bug = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            explain(&info.to_string());
            report_bug(info);
        }));
        Self {
            text: String::new(),
            at: 0,
            partial: Vec::new(),
            previous: 0,
            tidied: false,
            ended: false,
        }
    }

    /// Whether the input has no more values. Waits for one, or for the end.
    #[inline]
    pub fn at_end(&mut self) -> bool {
        while !self.skip_blanks() {
            if self.ended {
                return true;
            }
            self.refill();
        }
        false
    }

    /// What `write!` and `writeln!` call. There is no result to unwrap.
    pub fn write_fmt(&mut self, text: Arguments) {
        let mut buffer = output();
        buffer.write_fmt(text).unwrap();
        if buffer.len() >= CHUNK {
            flush(buffer);
        }
    }

    /// Writes out what is buffered.
    pub fn flush(&mut self) {
        flush(output());
    }

    /// Moves to the next token that has arrived, if there is one.
    #[inline]
    fn skip_blanks(&mut self) -> bool {
        while let Some(&byte) = self.text.as_bytes().get(self.at) {
            let previous = std::mem::replace(&mut self.previous, byte);
            if byte > b' ' {
                return true;
            }
            if byte == b'\r' || (byte == b'\n' && previous != b'\r') {
                LINE.store(LINE.load(Relaxed) + 1, Relaxed);
            }
            self.at += 1;
        }
        false
    }

    /// Fetches more input, and tidies it unless it is plain ASCII. That test is a `fold`
    /// rather than an `all`: with no early exit, it compiles to vector code.
    #[cold]
    fn refill(&mut self) {
        flush(output());
        let mut chunk = [0; CHUNK];
        let count = match stdin().read(&mut chunk) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return,
            result => result.unwrap_or_else(|error| reject("input", error)),
        };
        self.ended = count == 0;
        let bytes = &mut self.partial;
        let old = bytes.len();
        bytes.extend(&chunk[..count]);
        let blank = |&i: &usize| bytes[i] <= b' ' || bytes[..=i].ends_with("\u{a0}".as_bytes());
        let whole = match (old..bytes.len()).rfind(blank) {
            Some(last) => last + 1,
            None if self.ended => old,
            None if old > MAX_TOKEN => reject("a value", "over 16 MiB without a space"),
            None => 0,
        };
        let bytes = bytes.drain(..whole).as_slice().to_vec();
        let plain = |ok, b| ok & matches!(b, b' '..=b'~' | b'\n' | b'\r');
        self.text = String::from_utf8(bytes)
            .unwrap_or_else(|e| String::from_utf8_lossy(e.as_bytes()).into());
        self.tidied = !self.text.bytes().fold(true, plain);
        if self.tidied {
            self.text = self.text.chars().map(tidy).collect();
        }
        self.at = 0;
    }
}

/// The length up to the first blank, found 16 bytes at a time if it is near.
#[inline]
fn token_length(text: &[u8]) -> usize {
    const ONES: u128 = u128::MAX / 255;
    let head = text.get(..16).map_or(u128::MAX, |head| {
        u128::from_le_bytes(head.try_into().unwrap())
    });
    match head.wrapping_sub(33 * ONES) & !head & ONES << 7 {
        0 => text.iter().take_while(|&&byte| byte > b' ').count(),
        blanks => blanks.trailing_zeros() as usize / 8,
    }
}

/// Makes a space of every blank, BOM and Ctrl-Z, and marks what is not text.
fn tidy(c: char) -> char {
    match c {
        '\n' | '\r' => c,
        _ if c.is_whitespace() || c == '\u{feff}' || c == '\x1a' => ' ',
        _ if c.is_control() => '\u{fffd}',
        _ => c,
    }
}

impl Source<StdinLock<'static>> for Io {
    #[inline]
    fn next_token(&mut self) -> Option<&str> {
        if self.at_end() {
            return None;
        }
        let rest = &self.text[self.at..];
        let token = &rest[..token_length(rest.as_bytes())];
        self.at += token.len();
        if self.tidied && token.contains('\u{fffd}') {
            reject("UTF-8 text", "UTF-16 or other bytes");
        }
        Some(token)
    }

    fn is_empty(&mut self) -> bool {
        self.at_end()
    }
}

impl Drop for Io {
    /// Warns of input that has arrived unread. Waiting for more would hang on an open pipe.
    fn drop(&mut self) {
        flush(output());
        if !std::thread::panicking() && (self.skip_blanks() || !self.partial.is_empty()) {
            let line = LINE.load(Relaxed);
            eprintln!("warning: line {line}: more input than the problem reads");
        }
    }
}

/// Reports bad input on stderr with its line, after the answers so far, and exits with 2.
#[cold]
pub fn reject(expected: impl Display, found: impl Display) -> ! {
    flush(output());
    let line = LINE.load(Relaxed);
    eprintln!("error: line {line}: expected {expected}, found {found}");
    exit(2)
}

/// [`reject`], for a token (cut short if it is long) or for the lack of one.
#[cold]
pub fn reject_token(expected: impl Display, token: Option<&str>) -> ! {
    match token {
        Some(token) if token.len() > 48 => reject(expected, format!("`{token:.45}...`")),
        Some(token) => reject(expected, format!("`{token}`")),
        None => reject(expected, "the end of the input"),
    }
}

/// Exits cleanly if a panic is proconio's about the input, or `println!`'s about a pipe.
fn explain(panic: &str) {
    let token = panic.split_once("failed to parse the input `");
    if let Some((token, rest)) = token.and_then(|t| t.1.split_once("` to the value of type `")) {
        let kind = rest.split('`').next().unwrap_or(rest);
        reject_token(format!("a value of type {kind}"), Some(token));
    } else if panic.contains("failed to get the next token") {
        reject_token("another value", None);
    } else if panic.contains("0 as a Usize1") {
        reject_token("an index from 1", Some("0"));
    } else if panic.contains("stdout: Broken pipe") {
        exit(0);
    }
}

fn output() -> MutexGuard<'static, Vec<u8>> {
    OUTPUT.lock().unwrap_or_else(|e| e.into_inner())
}

fn flush(mut buffer: MutexGuard<Vec<u8>>) {
    match stdout().write_all(&buffer).and_then(|()| stdout().flush()) {
        Ok(()) => buffer.clear(),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
        Err(error) => {
            eprintln!("error: cannot write the answer: {error}");
            exit(1)
        }
    }
}
