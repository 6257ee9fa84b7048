//! Proving that a bundle compiles, and saying why if it does not.

use anyhow::{bail, Context, Result};
use cargo_metadata::{DependencyKind, Message, Package};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A compiler, called as a judge calls it.
pub struct Compiler {
    program: OsString,
    arguments: Vec<String>,
}

impl Compiler {
    /// `JUDGE_RUSTC`, or else `rustc`, with no crates.
    pub fn bare(edition: &str) -> Self {
        let named = std::env::var_os("JUDGE_RUSTC").filter(|name| !name.is_empty());
        let arguments = vec![format!("--edition={edition}")];
        Self {
            program: named.unwrap_or("rustc".into()),
            arguments,
        }
    }

    /// Cargo's own compiler, with the real proconio and itertools.
    pub fn with_crates(edition: &str, package: &Package) -> Result<Self> {
        let mut arguments = vec![format!("--edition={edition}")];
        for message in Message::parse_stream(&build(package)?[..]) {
            let Message::CompilerArtifact(artifact) = message? else {
                continue;
            };
            let (name, file) = (artifact.target.name, &artifact.filenames[0]);
            if name == "proconio" || name == "itertools" {
                arguments.push(format!("--extern={name}={file}"));
            }
            arguments.extend(file.parent().map(|folder| format!("-Ldependency={folder}")));
        }
        Ok(Self {
            program: std::env::var_os("RUSTC").unwrap_or("rustc".into()),
            arguments,
        })
    }

    /// Compiles the text in `folder`. Returns the executable, or the compiler's errors.
    pub fn compile(&self, text: &str, folder: &Path) -> Result<Result<PathBuf, String>> {
        let source = folder.join("bundle.rs");
        let executable = source.with_extension(std::env::consts::EXE_EXTENSION);
        std::fs::write(&source, text)?;
        let output = Command::new(&self.program)
            .args(&self.arguments)
            .args(["-O", "--error-format=short", "--color=never", "-o"])
            .args([&executable, &source])
            .output()
            .with_context(|| format!("cannot run the compiler {:?}", self.program))?;
        let messages = String::from_utf8_lossy(&output.stderr)
            .replace(&*source.to_string_lossy(), "bundle.rs");
        if !output.status.success() {
            return Ok(Err(messages));
        }
        eprint!("{messages}");
        Ok(Ok(executable))
    }
}

/// Builds the package as the workspace does, and returns Cargo's messages.
fn build(package: &Package) -> Result<Vec<u8>> {
    let output = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
        .args([
            "build",
            "--quiet",
            "--release",
            "--message-format=json-render-diagnostics",
        ])
        .args(["--manifest-path", package.manifest_path.as_str()])
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    if !output.status.success() {
        bail!("it does not compile in the workspace either; see the errors above");
    }
    Ok(output.stdout)
}

/// Why a solution's bundle gave these errors.
pub fn diagnose(package: &Package, errors: &str) -> String {
    if let Err(error) = build(package) {
        return error.to_string();
    }
    let dependencies = package
        .dependencies
        .iter()
        .filter(|d| d.kind == DependencyKind::Normal);
    let mut names = dependencies.map(|d| d.rename.as_ref().unwrap_or(&d.name).replace('-', "_"));
    let foreign = names.find(|name| {
        !["game_core", "proconio", "itertools"].contains(&name.as_str())
            && errors.contains(&format!("`{name}`"))
    });
    let cause = match foreign {
        Some(name) => format!("it uses the crate `{name}`, which a bundle cannot hold"),
        None => "it builds in the workspace, but not as one file. The usual causes are a part of \
                 itertools or proconio with no stand-in (scripts/README.md lists them), and Rust \
                 that is too new for the compiler"
            .into(),
    };
    let first: Vec<&str> = errors
        .lines()
        .filter(|line| line.contains("error"))
        .take(6)
        .collect();
    format!("{cause}:\n  {}", first.join("\n  "))
}
