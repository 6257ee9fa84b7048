//! A library cut into the pieces that a bundle can keep or drop.

use crate::mentions::Scope;
use crate::text::{contents, is_test, range};
use proc_macro2::TokenStream;
use quote::{quote, ToTokens};
use std::ops::Range;
use syn::{Ident, ImplItem, Item, ItemImpl, TraitItem, Type, UseTree};

/// What makes a unit needed, given that its parent is.
pub enum Need {
    Always,
    Never,
    /// A path leads to this module.
    Module(String),
    /// A path leads to this item.
    Item(String),
    /// This name is mentioned at all: a crate or a macro.
    Global(String),
    /// Something calls a method of this name.
    Method(String),
    /// An `impl`: those of these names that its module declares are needed.
    With(Vec<String>),
}

pub struct Unit {
    pub library: usize,
    pub parent: Option<usize>,
    pub scope: Scope,
    pub need: Need,
    /// Its own code, without that of its children.
    pub tokens: TokenStream,
    /// Its text, with the comments before it. The imports of one `use` share theirs.
    pub range: Range<usize>,
    /// For one import of a `use`: a statement that imports it alone.
    pub import: Option<String>,
    /// For an import: the name that it has where it comes from.
    pub imported: Option<String>,
    pub is_trait: bool,
}

pub struct Cutter<'a> {
    pub units: &'a mut Vec<Unit>,
    pub library: usize,
    pub text: &'a str,
}

impl Cutter<'_> {
    pub fn cut_crate(&mut self, name: &str, items: &[Item]) {
        let scope = Scope {
            name: name.into(),
            parent: String::new(),
            root: name.into(),
        };
        let root = self.add(
            None,
            &scope,
            Need::Global(name.into()),
            quote!(),
            0..self.text.len(),
        );
        self.cut_items(root, &scope, 0, items);
    }

    fn add(
        &mut self,
        parent: Option<usize>,
        scope: &Scope,
        need: Need,
        tokens: TokenStream,
        range: Range<usize>,
    ) -> usize {
        let (library, scope) = (self.library, scope.clone());
        self.units.push(Unit {
            library,
            parent,
            scope,
            need,
            tokens,
            range,
            import: None,
            imported: None,
            is_trait: false,
        });
        self.units.len() - 1
    }

    /// Shares out the text from `start` on among these siblings, in whole lines if it can.
    fn ranges<T: ToTokens>(&self, start: usize, siblings: &[T]) -> Vec<Range<usize>> {
        let line_end = |at: usize| {
            let rest = self.text[at..].split('\n').next().unwrap_or("");
            let is_blank = rest.trim().is_empty() || rest.trim_start().starts_with("//");
            at + if is_blank && at > 0 { rest.len() } else { 0 }
        };
        let mut at = line_end(start);
        let share = |sibling: &T| {
            let end = line_end(range(sibling).end);
            std::mem::replace(&mut at, end)..end
        };
        siblings.iter().map(share).collect()
    }

    fn cut_items(&mut self, parent: usize, scope: &Scope, start: usize, items: &[Item]) {
        for (item, place) in items.iter().zip(self.ranges(start, items)) {
            let parent = Some(parent);
            if is_test(item) {
                self.add(parent, scope, Need::Never, quote!(), place);
            } else if let Some((module, items)) = contents(item) {
                let name = module.ident.to_string();
                let has_macros = module.attrs.iter().any(|a| a.path().is_ident("macro_use"));
                let need = if has_macros {
                    Need::Always
                } else {
                    Need::Module(name.clone())
                };
                let unit = self.add(parent, scope, need, quote!(), place);
                let inner = Scope {
                    name,
                    parent: scope.name.clone(),
                    root: scope.root.clone(),
                };
                let brace = module
                    .content
                    .iter()
                    .map(|(brace, _)| brace.span.open().byte_range().end);
                let start = brace.chain(module.attrs.iter().map(|a| range(a).end)).max();
                self.cut_items(unit, &inner, start.unwrap_or(0), items);
            } else {
                self.cut_item(parent, scope, item, place);
            }
        }
    }

    fn cut_item(&mut self, parent: Option<usize>, scope: &Scope, item: &Item, place: Range<usize>) {
        let method = |name: &Ident| Need::Method(name.to_string());
        match item {
            Item::Use(statement) => {
                let head = &self.text[range(item).start..range(&statement.tree).start];
                for (path, name, source) in imports(&statement.tree, "") {
                    // A name from another crate may be a trait, which is used without being named.
                    let from = path.split_once("::").map(|(first, _)| first);
                    let foreign =
                        from.is_some_and(|first| !["crate", "self", "super"].contains(&first));
                    let kept = foreign || name == "*" || name == "_";
                    let need = if kept { Need::Always } else { Need::Item(name) };
                    let unit = self.add(
                        parent,
                        scope,
                        need,
                        path.parse().unwrap_or_default(),
                        place.clone(),
                    );
                    self.units[unit].import = Some(format!("\n{head}{path};"));
                    self.units[unit].imported = Some(source);
                }
            }
            Item::Impl(block) if block.trait_.is_none() => {
                let header = ItemImpl {
                    items: Vec::new(),
                    ..block.clone()
                }
                .into_token_stream();
                let unit = self.add(parent, scope, need_of(item), header, place);
                self.cut_members(
                    unit,
                    &block.brace_token,
                    &block.items,
                    |member| match member {
                        ImplItem::Fn(function) => method(&function.sig.ident),
                        _ => Need::Always,
                    },
                );
            }
            Item::Trait(block) => {
                let header = syn::ItemTrait {
                    items: Vec::new(),
                    ..block.clone()
                }
                .into_token_stream();
                let unit = self.add(parent, scope, need_of(item), header, place);
                self.units[unit].is_trait = true;
                self.cut_members(
                    unit,
                    &block.brace_token,
                    &block.items,
                    |member| match member {
                        TraitItem::Fn(function) if function.default.is_some() => {
                            method(&function.sig.ident)
                        }
                        _ => Need::Always,
                    },
                );
            }
            _ => {
                let mut tokens = item.to_token_stream();
                // A method that an impl overrides must stay in its trait.
                for member in if let Item::Impl(block) = item {
                    &block.items[..]
                } else {
                    &[]
                } {
                    if let ImplItem::Fn(syn::ImplItemFn {
                        sig: syn::Signature { ident, .. },
                        ..
                    }) = member
                    {
                        tokens.extend(quote!(.#ident));
                    }
                }
                self.add(parent, scope, need_of(item), tokens, place);
            }
        }
    }

    fn cut_members<T: ToTokens>(
        &mut self,
        parent: usize,
        brace: &syn::token::Brace,
        members: &[T],
        need: impl Fn(&T) -> Need,
    ) {
        let scope = self.units[parent].scope.clone();
        let places = self.ranges(brace.span.open().byte_range().end, members);
        for (member, place) in members.iter().zip(places) {
            let need = if is_test(member) {
                Need::Never
            } else {
                need(member)
            };
            self.add(Some(parent), &scope, need, member.to_token_stream(), place);
        }
    }
}

fn need_of(item: &Item) -> Need {
    let name = match item {
        Item::Const(item) if item.ident != "_" => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        Item::Macro(syn::ItemMacro {
            ident: Some(name), ..
        }) => return Need::Global(name.to_string()),
        Item::Impl(block) => {
            let own_type = if let Type::Path(own) = &*block.self_ty {
                Some(&own.path)
            } else {
                None
            };
            let paths = own_type
                .into_iter()
                .chain(block.trait_.as_ref().map(|(_, path, _)| path));
            let local = paths.filter(|path| path.segments.len() == 1);
            return Need::With(
                local
                    .map(|path| path.segments[0].ident.to_string())
                    .collect(),
            );
        }
        _ => return Need::Always,
    };
    Need::Item(name.to_string())
}

/// Each import of a `use` tree: its whole path, the name that it binds, and its source's name.
fn imports(tree: &UseTree, prefix: &str) -> Vec<(String, String, String)> {
    let whole = |name: &Ident| match name == "self" {
        true => prefix.trim_end_matches("::").to_owned(),
        false => format!("{prefix}{name}"),
    };
    let last = |name: &Ident| whole(name).rsplit("::").next().unwrap_or("").to_owned();
    match tree {
        UseTree::Path(path) => imports(&path.tree, &format!("{prefix}{}::", path.ident)),
        UseTree::Group(group) => group
            .items
            .iter()
            .flat_map(|tree| imports(tree, prefix))
            .collect(),
        UseTree::Glob(_) => vec![(format!("{prefix}*"), "*".into(), "*".into())],
        UseTree::Name(leaf) => vec![(whole(&leaf.ident), last(&leaf.ident), last(&leaf.ident))],
        UseTree::Rename(leaf) => {
            let path = format!("{} as {}", whole(&leaf.ident), leaf.rename);
            vec![(path, leaf.rename.to_string(), last(&leaf.ident))]
        }
    }
}
