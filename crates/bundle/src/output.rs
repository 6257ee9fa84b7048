//! Handing a bundle over without destroying anyone's work.

use anyhow::{bail, Context, Result};
use std::io::{ErrorKind, Write};
use std::path::Path;

const SEAL: &str = "// Bundled by Last Match, checksum ";
const USUAL_LIMIT: usize = 64_000;

/// The text with a last line by which an unedited bundle is known again.
fn seal(text: &str) -> String {
    format!("{text}{SEAL}{:08x}\n", crc32fast::hash(text.as_bytes()))
}

/// Fails if the file holds anything but an unedited bundle.
fn ensure_replaceable(file: &Path) -> Result<()> {
    if file.is_file() {
        let old = std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
        let old = String::from_utf8_lossy(&old);
        if !old.is_empty()
            && old
                .rsplit_once(SEAL)
                .is_none_or(|(text, _)| seal(text) != old)
        {
            bail!(
                "{} exists and is not an unedited bundle; remove it or pick another name",
                file.display()
            );
        }
    }
    Ok(())
}

/// Writes the bundle to the file, or prints it.
pub fn deliver(label: &str, text: &str, file: Option<&Path>) -> Result<()> {
    let text = seal(&format!("{text}\n"));
    if text.len() > USUAL_LIMIT {
        eprintln!(
            "warning: {label} is {} bytes, and many judges take only 64 KB",
            text.len()
        );
    }
    let Some(file) = file else {
        return match std::io::stdout().write_all(text.as_bytes()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            result => Ok(result?),
        };
    };
    ensure_replaceable(file)?;
    std::fs::write(file, &text).with_context(|| format!("cannot write {}", file.display()))?;
    eprintln!("wrote {} ({} bytes)", file.display(), text.len());
    Ok(())
}
