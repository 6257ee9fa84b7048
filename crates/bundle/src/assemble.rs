//! Putting the text of a bundle together.

use crate::prune::{prune, Keep, Library};
use crate::text::{self, contents, is_test, range, Edits};
use crate::{inline, rewrite};
use anyhow::{bail, Result};
use quote::{format_ident, quote, ToTokens};
use std::path::Path;
use syn::{Item, Visibility};

/// Each library's name in a solution, and its root file in the workspace.
const LIBRARIES: [(&str, &str); 3] = [
    ("game_core", "crates/core/src/lib.rs"),
    ("proconio", "crates/bundle/stand-ins/proconio/src/lib.rs"),
    ("itertools", "crates/bundle/stand-ins/itertools/src/lib.rs"),
];

const ALLOW: &str = "#[allow(unused)]";

/// The libraries to put in a bundle: ours, and the stand-ins unless the judge has the crates.
pub fn libraries(root: &Path, keep_crates: bool) -> Result<Vec<Library>> {
    let load = |&(name, path): &(&'static str, &str)| {
        let text = rewrite::library_as_module(&inline::read_crate(&root.join(path))?)?;
        Ok(Library { name, text })
    };
    LIBRARIES[..if keep_crates { 1 } else { 3 }]
        .iter()
        .map(load)
        .collect()
}

/// The solution with this root file, and after it what it uses of the libraries.
pub fn solution(main: &Path, libraries: &[Library]) -> Result<String> {
    let crates: Vec<&str> = libraries.iter().map(|library| library.name).collect();
    let text = rewrite::solution_without_externs(&inline::read_crate(main)?, &crates)?;
    let mut items = text::parse(&text)?.items;
    items.retain(|item| !is_test(item));
    let user = items.iter().flat_map(ToTokens::to_token_stream).collect();
    let mut bundle = rewrite::place_solution(&text, &crates)?
        .trim_end()
        .to_owned()
        + "\n";
    for Library { name, text } in prune(libraries, user, Keep::UsedItems)? {
        let body = rewrite::place_library(&text, name, &crates)?;
        bundle += &format!("\n{ALLOW}\nmod {name} {{\n{}\n}}\n", body.trim());
    }
    Ok(bundle)
}

/// These modules of our library and the ones that they need, whole, to paste at a file's root.
pub fn modules(names: &[String], core: &Library) -> Result<String> {
    let file = text::parse(&core.text)?;
    let public = file
        .items
        .iter()
        .filter_map(contents)
        .filter(|(m, _)| matches!(m.vis, Visibility::Public(_)));
    let known: Vec<String> = public.map(|(module, _)| module.ident.to_string()).collect();
    let mut user = quote!();
    for name in names.iter().map(|name| name.trim().replace('-', "_")) {
        if !known.contains(&name) {
            let known = known.join(", ");
            bail!(crate::bad_usage(format!(
                "unknown module '{name}'; the library has {known}"
            )));
        }
        let name = format_ident!("{name}");
        user.extend(quote!(game_core::#name;));
    }
    let text = prune(std::slice::from_ref(core), user, Keep::WholeModules)?
        .remove(0)
        .text;
    let mut edits = Edits::default();
    for item in text::parse(&text)?
        .items
        .iter()
        .filter(|item| matches!(item, Item::Mod(_)))
    {
        let start = range(item).start;
        edits.replace(
            text[..start].trim_end().len()..start,
            format!("\n\n{ALLOW}\n"),
        );
    }
    Ok(edits.apply(&text).trim().to_owned() + "\n")
}
