//! The names that a piece of code mentions. It reads tokens, so it sees into macros too.

use crate::text::{each_token, is_doc};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::{HashMap, HashSet};

/// The module that some code is in, with what `super` and `crate` mean there.
#[derive(Clone, Default)]
pub struct Scope {
    pub name: String,
    pub parent: String,
    pub root: String,
}

#[derive(Default)]
pub struct Mentions {
    /// For each name: the scopes that mention it, each with the segment before it, if any.
    names: HashMap<String, HashSet<(String, Option<String>)>>,
    /// (scope, module), where the scope has a glob import from the module or renames it.
    opened: HashSet<(String, String)>,
    /// Whether proconio may read stdin itself, rather than a source named with `from`.
    pub plain_input: bool,
}

impl Mentions {
    pub fn add(&mut self, scope: &Scope, tokens: TokenStream) {
        each_token(tokens.clone(), &mut |tokens| {
            self.plain_input |= is_plain_input(tokens)
        });
        self.walk(scope, tokens, None);
    }

    /// Whether the name may mean an item of this module.
    pub fn reach(&self, module: &str, name: &str) -> bool {
        let sees = |scope: &String| {
            scope == module || self.opened.contains(&(scope.clone(), module.into()))
        };
        self.of(name)
            .any(|(scope, qualifier)| sees(scope) || qualifier.as_ref().is_some_and(sees))
    }

    /// Whether the name follows a `.` or a `::` anywhere. Types are unknown, so any may be meant.
    pub fn call(&self, name: &str) -> bool {
        // `write!` and `writeln!` call this one without naming it.
        name == "write_fmt" || self.of(name).any(|(_, qualifier)| qualifier.is_some())
    }

    pub fn contain(&self, name: &str) -> bool {
        self.names.contains_key(name)
    }

    fn of(&self, name: &str) -> impl Iterator<Item = &(String, Option<String>)> {
        self.names.get(name).into_iter().flatten()
    }

    /// `prefix` is the segment before the braces of a `use` group.
    fn walk(&mut self, scope: &Scope, tokens: TokenStream, prefix: Option<String>) {
        let (mut qualifier, mut last) = (prefix.clone(), String::new());
        let (mut colons, mut previous) = (0, ' ');
        for token in tokens {
            let before = qualifier.take();
            let sign = if let TokenTree::Punct(punct) = &token {
                punct.as_char()
            } else {
                ' '
            };
            colons = if sign == ':' { colons + 1 } else { 0 };
            let after_hash = std::mem::replace(&mut previous, sign) == '#';
            match token {
                TokenTree::Ident(name) if name == "as" => self.open(scope, Some(last.clone())),
                TokenTree::Ident(name) => {
                    let name = name.to_string();
                    last = match name.as_str() {
                        "crate" => scope.root.clone(),
                        "super" => scope.parent.clone(),
                        "self" => before.clone().unwrap_or(scope.name.clone()),
                        _ => name.clone(),
                    };
                    self.note(scope, name, before);
                }
                TokenTree::Punct(_) => match sign {
                    ':' if colons >= 2 => qualifier = Some(last.clone()),
                    '.' => qualifier = Some(".".into()),
                    ',' => qualifier.clone_from(&prefix),
                    '*' => self.open(scope, before),
                    _ => {}
                },
                // A doc comment keeps nothing alive.
                TokenTree::Group(group) if after_hash && is_doc(&group) => {}
                TokenTree::Group(group) => self.walk(scope, group.stream(), before),
                // A format string can capture a name: "{LIMIT}" or "{:WIDTH$}".
                TokenTree::Literal(literal) => {
                    let text = literal.to_string();
                    let holes = text
                        .split('{')
                        .skip(1)
                        .filter_map(|rest| rest.split_once('}'));
                    for (hole, _) in holes {
                        for name in hole.split(|c: char| !c.is_alphanumeric() && c != '_') {
                            self.note(scope, name.into(), None);
                        }
                    }
                }
            }
        }
    }

    fn note(&mut self, scope: &Scope, name: String, qualifier: Option<String>) {
        self.names
            .entry(name)
            .or_default()
            .insert((scope.name.clone(), qualifier));
    }

    fn open(&mut self, scope: &Scope, module: Option<String>) {
        self.opened
            .extend(module.map(|module| (scope.name.clone(), module)));
    }
}

fn is_plain_input(tokens: &[TokenTree]) -> bool {
    match tokens {
        [TokenTree::Ident(name), TokenTree::Punct(bang), TokenTree::Group(body), ..]
            if name == "input" && bang.as_char() == '!' =>
        {
            let start = Vec::from_iter(
                body.stream()
                    .into_iter()
                    .take(2)
                    .map(|token| token.to_string()),
            );
            !matches!(&start[..], [first, second] if first == "@" || (first == "from" && second != ":"))
        }
        [TokenTree::Ident(name), TokenTree::Ident(next), ..] if name == "input" => next == "as",
        [TokenTree::Ident(name), ..] => name == "is_stdin_empty",
        _ => false,
    }
}
