//! The few changes that let several crates live in one file, each crate as a module.

use crate::text::{self, contents, each_token, is_doc, range, Edits};
use anyhow::{anyhow, Result};
use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Block, Item};

/// Drops a library's crate-level attributes, and turns each `#[macro_export]` into imports:
/// it would put the macro at the file's root, where the solution imports the same name.
pub fn library_as_module(text: &str) -> Result<String> {
    let file = text::parse(text)?;
    let mut edits = Edits::default();
    file.attrs
        .iter()
        .for_each(|attribute| edits.remove(text, range(attribute)));
    let mut pending = vec![(&file.items[..], String::new())];
    while let Some((items, path)) = pending.pop() {
        for item in items.iter().filter(|item| !text::is_test(item)) {
            if let Some((module, items)) = contents(item) {
                pending.push((items, format!("{path}{}::", module.ident)));
            } else if let Item::Macro(syn::ItemMacro {
                attrs,
                ident: Some(name),
                ..
            }) = item
            {
                for export in attrs.iter().filter(|a| a.path().is_ident("macro_export")) {
                    edits.remove(text, range(export));
                    edits.insert(range(item).end, format!("\npub(crate) use {name};"));
                    if !path.is_empty() {
                        edits.insert(text.len(), format!("\npub(crate) use self::{path}{name};"));
                    }
                }
            }
        }
    }
    Ok(edits.apply(text))
}

/// Replaces what only a real crate can serve: `extern crate` and `#[fastout]`.
pub fn solution_without_externs(text: &str, crates: &[&str]) -> Result<String> {
    let mut finder = Externs {
        text,
        crates,
        edits: Edits::default(),
        globs: String::new(),
    };
    finder.visit_file(&text::parse(text)?);
    Ok(finder.edits.apply(text))
}

struct Externs<'a> {
    text: &'a str,
    crates: &'a [&'a str],
    edits: Edits,
    /// What stands for the `#[macro_use]` crates so far, whose macros every module sees.
    globs: String,
}

impl Externs<'_> {
    fn fastout(&mut self, attributes: &[Attribute], body: &Block) {
        let is_fastout = |a: &&Attribute| {
            a.path()
                .segments
                .last()
                .is_some_and(|last| last.ident == "fastout")
        };
        if let Some(attribute) = attributes
            .iter()
            .find(is_fastout)
            .filter(|_| self.crates.contains(&"proconio"))
        {
            let path = &self.text[range(attribute.path())];
            self.edits.insert(range(attribute).start, "/* ");
            self.edits.insert(range(attribute).end, " */");
            let lines = format!(
                "\n    #[allow(unused_imports)]\n    use {path}::{{print, println}};\n    let _buffer = {path}::Buffer::open();"
            );
            self.edits
                .insert(body.brace_token.span.open().byte_range().end, lines);
        }
    }
}

impl Visit<'_> for Externs<'_> {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.fastout(&function.attrs, &function.block);
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.fastout(&function.attrs, &function.block);
        visit::visit_impl_item_fn(self, function);
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if let Some((brace, _)) = &module.content {
            self.edits
                .insert(brace.span.close().byte_range().start, &self.globs);
        }
        visit::visit_item_mod(self, module);
    }

    fn visit_item_extern_crate(&mut self, item: &syn::ItemExternCrate) {
        let name = &item.ident;
        if self.crates.iter().any(|own| name == own) {
            let mut imports = Vec::from_iter(
                item.rename
                    .iter()
                    .map(|(_, alias)| format!("use {name} as {alias};")),
            );
            if item.attrs.iter().any(|a| a.path().is_ident("macro_use")) {
                let glob = format!("#[allow(unused_imports)]\nuse {name}::*;");
                self.globs += &format!("{glob}\n");
                imports.push(glob);
            }
            self.edits.replace(range(item), imports.join("\n"));
        }
    }
}

/// A library without doc comments, and with its paths leading to where the crates now are.
pub fn place_library(text: &str, name: &str, crates: &[&str]) -> Result<String> {
    let mut edits = Edits::default();
    each_token(lex(text)?, &mut |tokens| match tokens {
        [TokenTree::Ident(word), ..] if word == "crate" && starts_path(tokens) => {
            edits.insert(range(word).end, format!("::{name}"));
        }
        [hash @ TokenTree::Punct(_), TokenTree::Group(group), ..]
        | [hash @ TokenTree::Punct(_), TokenTree::Punct(_), TokenTree::Group(group), ..]
            if hash.to_string() == "#" && is_doc(group) =>
        {
            edits.remove(text, range(hash).start..range(group).end);
        }
        _ => point_at_module(text, tokens, crates, true, &mut edits),
    });
    Ok(edits.apply(text))
}

/// The solution, with `crate::` before each crate's name where the root is out of scope.
pub fn place_solution(text: &str, crates: &[&str]) -> Result<String> {
    let file = text::parse(text)?;
    let modules = Vec::from_iter(
        file.items
            .iter()
            .filter(|item| contents(item).is_some())
            .map(range),
    );
    let mut edits = Edits::default();
    each_token(lex(text)?, &mut |tokens| {
        let nested = modules
            .iter()
            .any(|module| module.contains(&range(&tokens[0]).start));
        point_at_module(text, tokens, crates, nested, &mut edits);
    });
    Ok(edits.apply(text))
}

fn point_at_module(
    text: &str,
    tokens: &[TokenTree],
    crates: &[&str],
    nested: bool,
    edits: &mut Edits,
) {
    let TokenTree::Ident(word) = &tokens[0] else {
        return;
    };
    if !crates.iter().any(|name| word == name) {
        return;
    }
    let before = &text[..range(word).start];
    match before.strip_suffix("::") {
        Some(outer) if outer.ends_with(|c: char| c.is_alphanumeric() || c == '_') => {}
        Some(outer) => edits.insert(outer.len(), "crate"),
        None if nested && (starts_path(tokens) || before.ends_with("use ")) => {
            edits.insert(before.len(), "crate::")
        }
        None => {}
    }
}

fn starts_path(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [_, TokenTree::Punct(a), TokenTree::Punct(b), ..] if a.as_char() == ':' && b.as_char() == ':')
}

fn lex(text: &str) -> Result<TokenStream> {
    text.parse().map_err(|error| anyhow!("{error}"))
}
