//! Dropping the library code that nothing needs.
//!
//! It goes by names, not types, so it may keep a little too much. The compiler then checks
//! that it has not kept too little.

use crate::mentions::{Mentions, Scope};
use crate::text::{self, Edits};
use crate::units::{Cutter, Need, Unit};
use anyhow::Result;
use proc_macro2::TokenStream;

/// A crate as one text.
#[derive(Clone)]
pub struct Library {
    pub name: &'static str,
    pub text: String,
}

/// How much to keep of a module that is needed at all.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    UsedItems,
    WholeModules,
}

/// The libraries that `user` needs, each cut down to what it needs, without tests.
pub fn prune(libraries: &[Library], user: TokenStream, keep: Keep) -> Result<Vec<Library>> {
    let mut units = Vec::new();
    for (library, Library { name, text }) in libraries.iter().enumerate() {
        let units = &mut units;
        Cutter {
            units,
            library,
            text,
        }
        .cut_crate(name, &text::parse(text)?.items);
    }
    let live = find_live(&units, user, keep);

    let mut edits: Vec<Edits> = libraries.iter().map(|_| Edits::default()).collect();
    let marked: Vec<(&Unit, bool)> = units.iter().zip(live.iter().copied()).collect();
    let same_text =
        |a: &(&Unit, bool), b: &(&Unit, bool)| (a.0.parent, &a.0.range) == (b.0.parent, &b.0.range);
    for group in marked.chunk_by(same_text) {
        let first = group[0].0;
        if first.parent.is_none_or(|parent| live[parent]) && group.iter().any(|(_, live)| !live) {
            let kept = group.iter().filter(|(_, live)| *live);
            let imports: String = kept
                .filter_map(|(unit, _)| unit.import.as_deref())
                .collect();
            edits[first.library].replace(first.range.clone(), imports);
        }
    }
    let pruned = libraries.iter().zip(edits).map(|(library, edits)| Library {
        name: library.name,
        text: edits.apply(&library.text),
    });
    Ok(pruned
        .filter(|library| !library.text.trim().is_empty())
        .collect())
}

fn find_live(units: &[Unit], user: TokenStream, keep: Keep) -> Vec<bool> {
    let mut mentions = Mentions::default();
    mentions.add(&Scope::default(), user);
    let declares =
        |unit: &Unit, name: &String| matches!(&unit.need, Need::Item(own) if own == name);
    // A trait's methods are called without naming it, so its import stays.
    let is_trait = |name: &String| {
        units
            .iter()
            .any(|unit| unit.is_trait && declares(unit, name))
    };
    let mut live = vec![false; units.len()];
    let mut growing = true;
    while std::mem::take(&mut growing) {
        for (index, unit) in units.iter().enumerate() {
            if live[index] || unit.parent.is_some_and(|parent| !live[parent]) {
                continue;
            }
            live[index] = match &unit.need {
                Need::Never => false,
                Need::Module(name) => mentions.reach(&unit.scope.name, name),
                _ if keep == Keep::WholeModules && unit.scope.name != unit.scope.root => true,
                Need::Always => true,
                // `input!` always mentions it, but only one of its forms needs it.
                Need::Item(name) if name == "shared_stdin" => mentions.plain_input,
                Need::Item(name) => {
                    mentions.reach(&unit.scope.name, name)
                        || unit.imported.as_ref().is_some_and(is_trait)
                }
                Need::Global(name) => mentions.contain(name),
                Need::Method(name) => mentions.call(name),
                Need::With(names) => units.iter().zip(&live).all(|(other, &live)| {
                    live || other.parent != unit.parent
                        || !names.iter().any(|name| declares(other, name))
                }),
            };
            if live[index] {
                mentions.add(&unit.scope, unit.tokens.clone());
                growing = true;
            }
        }
    }
    live
}
