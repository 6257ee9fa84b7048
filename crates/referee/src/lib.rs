//! Brute forces that play games by their rules. Tests, samples and stress runs take their
//! expected values from here, so this crate knows no theorem and never uses the library.

mod generator;
mod play;
pub mod rules;

pub use generator::Generator;
pub use play::{endless, Play};
