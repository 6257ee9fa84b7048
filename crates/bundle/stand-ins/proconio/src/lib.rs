//! The parts of proconio 0.5 that contestants use, on std alone.
//!
//! Its panics begin as proconio's do, because `game_core::io` knows them by those words.

pub mod fastout;
pub mod marker;
pub mod source;

#[macro_export]
macro_rules! input {
    (from $source:expr, $($rest:tt)*) => {
        let _source = &mut { $source };
        $crate::input!(@next _source $($rest)*);
    };
    (@next $s:ident) => {};
    (@next $s:ident mut $name:tt: $($rest:tt)*) => { $crate::input!(@let $s [mut $name] $($rest)*); };
    (@next $s:ident $name:tt: $($rest:tt)*) => { $crate::input!(@let $s [$name] $($rest)*); };
    (@let $s:ident [$($name:tt)*] with $reader:expr $(, $($rest:tt)*)?) => {
        let $($name)* = $crate::source::RuntimeReadable::read($reader, $s);
        $crate::input!(@next $s $($($rest)*)?);
    };
    (@let $s:ident [$($name:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        let $($name)* = $crate::read!($s $kind);
        $crate::input!(@next $s $($($rest)*)?);
    };
    (@let $s:ident $name:tt $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input!(@let $s $name $kind $(, $($rest)*)?);
    };
    (@$($rest:tt)*) => { compile_error!("expected `name: type`") };
    ($($rest:tt)*) => {
        let mut stdin = $crate::shared_stdin();
        $crate::input!(from &mut *stdin, $($rest)*);
        drop(stdin);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! read {
    ($s:ident [$kind:tt; $count:expr]) => {{
        let count = $count;
        (0..count).map(|_| $crate::read!($s $kind)).collect::<Vec<_>>()
    }};
    ($s:ident [$kind:ty; $count:expr]) => { $crate::read!($s [$kind; $count]) };
    ($s:ident [$($kind:tt)*]) => { $crate::read!($s [$($kind)*; $crate::read!($s usize)]) };
    ($s:ident ($($kinds:tt)*)) => { $crate::read!($s @[] $($kinds)*) };
    ($s:ident @[$($done:tt)*]) => { ($($crate::read!($s $done),)*) };
    ($s:ident @[$($done:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        $crate::read!($s @[$($done)* $kind] $($($rest)*)?)
    };
    ($s:ident @[$($done:tt)*] $kind:ty $(, $($rest:tt)*)?) => {
        $crate::read!($s @[$($done)* $kind] $($($rest)*)?)
    };
    ($s:ident $kind:ty) => { <$kind as $crate::source::Readable>::read($s) };
}

/// The same as `input!`, which never reads past the line that it needs.
#[macro_export]
macro_rules! input_interactive {
    ($($rest:tt)*) => { $crate::input!($($rest)*); };
}

#[macro_export]
macro_rules! read_value {
    (from $source:expr, $($kind:tt)*) => {{
        $crate::input!(from $source, value: $($kind)*);
        value
    }};
    ($($kind:tt)*) => {{
        $crate::input!(value: $($kind)*);
        value
    }};
}

pub fn is_stdin_empty() -> bool {
    source::Source::is_empty(&mut *shared_stdin())
}

/// The bundler knows this name, and drops it if every `input!` has a `from`.
#[doc(hidden)]
pub fn shared_stdin() -> std::sync::MutexGuard<'static, Stdin> {
    use std::{io, sync::Mutex, sync::OnceLock};
    static STDIN: OnceLock<Mutex<Stdin>> = OnceLock::new();
    let open = || Mutex::new(Stdin::new(io::BufReader::new(io::stdin())));
    STDIN.get_or_init(open).lock().unwrap()
}

type Stdin = source::Lines<std::io::BufReader<std::io::Stdin>>;
