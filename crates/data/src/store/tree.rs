//! A value as serde sees it, to compare it with what reads back.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::{io, mem};

use serde::Serialize;
use serde_content::{Data, Serializer, Value};

pub(super) type Tree = Value<'static>;

pub(super) const TOO_DEEP: &str = "it is nested too deeply, past about 64 levels: keep a long \
    chain in a list, and link its parts by index";

pub(super) fn of(value: &impl Serialize) -> Result<Tree, String> {
    // The tree has no limit of its own, and a very long chain would overflow the stack.
    match ron::Options::default().with_recursion_limit(512).to_io_writer(io::sink(), value) {
        Err(ron::Error::ExceededRecursionLimit) => Err(TOO_DEEP.into()),
        _ => Serializer::new().human_readable().serialize(value).map_err(|error| error.to_string()),
    }
}

/// The keys that lead to a part of `saved` that is otherwise in `loaded`, if there is one.
pub(super) fn difference(saved: &Tree, loaded: &Tree) -> Option<Vec<String>> {
    let within = || {
        let loaded: HashMap<_, _> = named_parts(loaded).into_iter().collect();
        named_parts(saved).into_iter().find_map(|(key, part)| {
            let rest = loaded.get(key).map_or(Some(vec![]), |loaded| difference(part, loaded))?;
            Some([vec![key.to_owned()], rest].concat())
        })
    };
    (saved != loaded && digest(saved) != digest(loaded)).then(|| within().unwrap_or_default())
}

fn named_parts(tree: &Tree) -> Vec<(&str, &Tree)> {
    match tree {
        Value::Struct(it) if let Data::Struct { fields } = &it.data => {
            fields.iter().map(|(name, part)| (&**name, part)).collect()
        }
        Value::Map(entries) => entries
            .iter()
            .filter_map(|(key, part)| match key {
                Value::String(name) => Some((&**name, part)),
                Value::Enum(key) if key.data == Data::Unit => Some((&*key.variant, part)),
                _ => None,
            })
            .collect(),
        _ => Vec::new(),
    }
}

/// Takes every NaN as the same, and ignores order in maps and lists: to serde, a set is a list.
fn digest(tree: &Tree) -> u64 {
    let content = match tree {
        Value::Unit => 0,
        Value::Bool(it) => hash(it),
        Value::Number(it) => hash(format!("{it:?}")),
        Value::Char(it) => hash(it),
        Value::String(it) => hash(it),
        Value::Bytes(it) => hash(it),
        Value::Option(it) => hash(it.as_deref().map(digest)),
        Value::Seq(items) => items.iter().map(digest).fold(0, u64::wrapping_add),
        Value::Map(entries) => {
            entries.iter().map(|(k, v)| hash((digest(k), digest(v)))).fold(0, u64::wrapping_add)
        }
        Value::Tuple(items) => in_order(items),
        Value::Struct(it) => hash((&it.name, digest_data(&it.data))),
        Value::Enum(it) => hash((&it.name, &it.variant, digest_data(&it.data))),
    };
    hash((mem::discriminant(tree), content))
}

fn digest_data(data: &Data<'static>) -> u64 {
    match data {
        Data::Unit => 0,
        Data::NewType { value } => digest(value),
        Data::Tuple { values } => in_order(values),
        Data::Struct { fields } => fields.iter().fold(0, |all, (k, v)| hash((all, k, digest(v)))),
    }
}

fn in_order(items: &[Tree]) -> u64 {
    items.iter().fold(0, |all, item| hash((all, digest(item))))
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
