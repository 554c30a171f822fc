//! What each creature knows, and how it is saved.

use std::{borrow::Cow, fmt, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};

use super::{
    Fact,
    edit::Edit,
    program::Program,
    store::{ASSERTED, Store},
};
use crate::Result;

const VERSION: u32 = 1;

/// What one creature knows: the facts asserted of it, and what its [`Rules`](crate::Rules) conclude from them. It is read
/// and changed through the rules, and allocates nothing while it is empty.
///
/// Only the asserted facts are saved, as text, so a save outlives changes to the rules: see
/// [`Rules::restore`](crate::Rules::restore). Two are equal when their asserted facts are.
#[derive(Clone)]
pub struct Facts(Form);

#[derive(Clone)]
enum Form {
    Live(Arc<Program>, Store),
    /// New, or read from a save. In order, without repeats.
    Loaded(Vec<Fact>),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Facts")]
struct Saved {
    version: u32,
    asserted: Vec<Fact>,
}

impl Facts {
    /// Nothing asserted.
    pub const fn new() -> Self {
        Self(Form::Loaded(Vec::new()))
    }

    /// The facts that were asserted and not retracted, in order.
    pub fn asserted(&self) -> Vec<Fact> {
        match &self.0 {
            Form::Live(program, store) => program.facts(store.starting_with(&[]), ASSERTED),
            Form::Loaded(facts) => facts.clone(),
        }
    }

    /// The store under these rules. If it was not made by them, it is worked out for this call alone.
    pub(super) fn store(&self, program: &Arc<Program>) -> Result<Cow<'_, Store>> {
        match &self.0 {
            Form::Live(own, store) if Arc::ptr_eq(own, program) => Ok(Cow::Borrowed(store)),
            Form::Loaded(facts) if facts.is_empty() => Ok(Cow::Owned(program.shared.overlay())),
            _ => self.work_out(program).map(Cow::Owned),
        }
    }

    pub(super) fn store_mut(&mut self, program: &Arc<Program>) -> Result<&mut Store> {
        if let Cow::Owned(store) = self.store(program)? {
            self.0 = Form::Live(program.clone(), store);
        }
        match &mut self.0 {
            Form::Live(_, store) => Ok(store),
            Form::Loaded(_) => unreachable!("it was replaced above"),
        }
    }

    fn work_out(&self, program: &Program) -> Result<Store> {
        let mut store = program.shared.overlay();
        Edit::run(program, &mut store, program.steps_afresh(), |edit| {
            self.asserted().iter().try_for_each(|fact| edit.add(program.row(fact)?, ASSERTED))
        })?;
        Ok(store)
    }
}

impl Default for Facts {
    fn default() -> Self {
        Self::new()
    }
}

impl PartialEq for Facts {
    fn eq(&self, other: &Self) -> bool {
        self.asserted() == other.asserted()
    }
}

impl fmt::Debug for Facts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Facts").field(&self.asserted()).finish()
    }
}

impl Serialize for Facts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Saved { version: VERSION, asserted: self.asserted() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Facts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Saved { version, mut asserted } = Saved::deserialize(deserializer)?;
        if version != VERSION {
            return Err(D::Error::custom(format!(
                "the facts are of version {version}, and only {VERSION} is read"
            )));
        }
        asserted.sort_unstable();
        asserted.dedup();
        Ok(Self(Form::Loaded(asserted)))
    }
}
