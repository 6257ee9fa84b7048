//! One file cannot define an attribute, so the bundler turns `#[fastout]` into a first line
//! that imports these macros and makes a [`Flush`].
#![allow(unused_imports, unused_macros)]

use std::cell::RefCell;
use std::io::{stdout, BufWriter, Stdout, Write};

thread_local!(static OUTPUT: RefCell<BufWriter<Stdout>> = RefCell::new(BufWriter::new(stdout())));

/// Flushes the output when it is dropped.
pub struct Flush;

impl Drop for Flush {
    fn drop(&mut self) {
        OUTPUT.with_borrow_mut(|output| output.flush()).unwrap();
    }
}

pub fn write(text: std::fmt::Arguments) {
    OUTPUT
        .with_borrow_mut(|output| output.write_fmt(text))
        .unwrap();
}

macro_rules! buffered_print {
    ($($text:tt)*) => { $crate::fastout::write(format_args!($($text)*)) };
}

macro_rules! buffered_println {
    () => { $crate::fastout::write(format_args!("\n")) };
    ($($text:tt)*) => { $crate::fastout::write(format_args!("{}\n", format_args!($($text)*))) };
}

pub(crate) use {buffered_print as print, buffered_println as println};
