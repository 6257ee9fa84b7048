//! A crate's files as one text.

use crate::text::{self, contents, is_test, range, Edits};
use anyhow::{bail, Context, Result};
use std::path::{Path, PathBuf};
use syn::{Expr, ExprLit, Item, ItemMod, Lit};

/// The crate with this root file, with each `mod name;` replaced by `mod name { … }`.
pub fn read_crate(root: &Path) -> Result<String> {
    read(root, folder_of(root), 0)
}

/// `folder` is where the file's own modules are.
fn read(file: &Path, folder: &Path, depth: usize) -> Result<String> {
    if depth > 32 {
        bail!("the module {} contains itself", file.display());
    }
    let text =
        std::fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let syntax = text::parse(&text).with_context(|| format!("cannot parse {}", file.display()))?;
    let mut edits = Edits::default();
    // Items, the folder of their modules, and the folder that a `#[path]` starts from.
    let mut pending = vec![(
        &syntax.items[..],
        folder.to_owned(),
        folder_of(file).to_owned(),
    )];
    while let Some((items, folder, base)) = pending.pop() {
        for item in items.iter().filter(|item| !is_test(item)) {
            let Item::Mod(module) = item else { continue };
            let own = folder.join(module.ident.to_string().trim_start_matches("r#"));
            let named = path_attribute(module).map(|path| base.join(path));
            if let Some((_, items)) = contents(item) {
                let own = named.unwrap_or(own);
                pending.push((items, own.clone(), own));
                continue;
            }
            let body = match named {
                Some(file) => read(&file, folder_of(&file), depth + 1)?,
                None if own.join("mod.rs").exists() => read(&own.join("mod.rs"), &own, depth + 1)?,
                None => read(&own.with_extension("rs"), &own, depth + 1)?,
            };
            edits.replace(range(&module.semi), format!(" {{\n{}\n}}", body.trim_end()));
        }
    }
    Ok(edits.apply(&text))
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

fn path_attribute(module: &ItemMod) -> Option<PathBuf> {
    let attribute = module
        .attrs
        .iter()
        .find(|attribute| attribute.path().is_ident("path"))?;
    match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit {
            lit: Lit::Str(path),
            ..
        }) => Some(path.value().into()),
        _ => None,
    }
}
