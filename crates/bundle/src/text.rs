//! Parsing source text, and changing parts of it while the rest stays as it was written.

use anyhow::{anyhow, Result};
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::ToTokens;
use std::ops::Range;
use syn::{spanned::Spanned, Attribute, Item};

pub fn parse(text: &str) -> Result<syn::File> {
    syn::parse_file(text).map_err(|error| anyhow!("line {}: {error}", error.span().start().line))
}

/// Where a piece of syntax stands in the text that it was parsed from.
pub fn range(syntax: &impl Spanned) -> Range<usize> {
    syntax.span().byte_range()
}

/// Whether the item is only compiled for tests.
pub fn is_test(syntax: &impl ToTokens) -> bool {
    let leading = |input: syn::parse::ParseStream| {
        let attributes = input.call(Attribute::parse_outer)?;
        input.parse::<TokenStream>().map(|_| attributes)
    };
    let attributes = syn::parse::Parser::parse2(leading, syntax.to_token_stream());
    attributes.unwrap_or_default().iter().any(|attribute| {
        let text = attribute
            .meta
            .to_token_stream()
            .to_string()
            .replace(' ', "");
        text == "test" || text == "cfg(test)" || text.starts_with("cfg(all(test,")
    })
}

/// Whether the group is the `[doc …]` of an attribute, which is what a doc comment lexes as.
pub fn is_doc(group: &Group) -> bool {
    let first = || group.stream().into_iter().next();
    group.delimiter() == Delimiter::Bracket
        && matches!(first(), Some(TokenTree::Ident(word)) if word == "doc")
}

/// The items of an inline module.
pub fn contents(item: &Item) -> Option<(&syn::ItemMod, &[Item])> {
    let Item::Mod(module) = item else { return None };
    Some((module, &module.content.as_ref()?.1))
}

/// Visits each token, at any depth, together with those that follow it in its group.
pub fn each_token(stream: TokenStream, visit: &mut impl FnMut(&[TokenTree])) {
    let tokens = Vec::from_iter(stream);
    for (at, token) in tokens.iter().enumerate() {
        visit(&tokens[at..]);
        if let TokenTree::Group(group) = token {
            each_token(group.stream(), visit);
        }
    }
}

/// Replacements in one text. One that starts inside an earlier one is dropped with it.
#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn replace(&mut self, range: Range<usize>, with: impl Into<String>) {
        self.0.push((range, with.into()));
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// Removes the range, and its lines too if nothing else is on them.
    pub fn remove(&mut self, text: &str, range: Range<usize>) {
        let before = text[..range.start].trim_end_matches([' ', '\t']);
        let alone =
            (before.is_empty() || before.ends_with('\n')) && text[range.end..].starts_with('\n');
        self.replace(
            if alone {
                before.len()..range.end + 1
            } else {
                range
            },
            "",
        );
    }

    pub fn apply(mut self, text: &str) -> String {
        self.0.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut result, mut at) = (String::new(), 0);
        for (range, with) in self.0 {
            if range.start >= at {
                result += &text[at..range.start];
                result += &with;
                at = range.end;
            }
        }
        result + &text[at..]
    }
}
