//! Guards and actions, and the names by which a text asks for them.

use std::{collections::BTreeMap, fmt, ops::Deref, sync::Arc};

use crate::{Error, Result};

type Failure = Box<dyn std::error::Error + Send + Sync>;
type Test<C> = Arc<dyn Fn(&C) -> Result<bool, Failure> + Send + Sync>;
type Effect<C> = Arc<dyn Fn(&mut C) -> Result<(), Failure> + Send + Sync>;
type Lookup<T> = Box<dyn Fn(&str) -> Option<T> + Send + Sync>;

/// What a guard or an action returns: `bool` for a guard and `()` for an action, or a `Result` of that.
pub trait CallbackResult<T> {
    /// The value, or why there is none.
    fn into_result(self) -> Result<T, Box<dyn std::error::Error + Send + Sync>>;
}

impl CallbackResult<bool> for bool {
    fn into_result(self) -> Result<bool, Failure> {
        Ok(self)
    }
}

impl CallbackResult<()> for () {
    fn into_result(self) -> Result<(), Failure> {
        Ok(())
    }
}

impl<T, F: Into<Failure>> CallbackResult<T> for Result<T, F> {
    fn into_result(self) -> Result<T, Failure> {
        self.map_err(Into::into)
    }
}

/// The error that a guard or an action returned: `downcast_ref` gives it back. It equals only its own clones.
#[derive(Clone, Debug)]
pub struct CallbackError(Arc<dyn std::error::Error + Send + Sync>);

impl Deref for CallbackError {
    type Target = dyn std::error::Error + Send + Sync;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for CallbackError {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Display for CallbackError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub(super) fn test<C, R: CallbackResult<bool>>(
    guard: impl Fn(&C) -> R + Send + Sync + 'static,
) -> Test<C> {
    Arc::new(move |context| guard(context).into_result())
}

pub(super) fn effect<C, R: CallbackResult<()>>(
    action: impl Fn(&mut C) -> R + Send + Sync + 'static,
) -> Effect<C> {
    Arc::new(move |context| action(context).into_result())
}

pub(super) struct Guard<C> {
    pub name: String,
    pub test: Test<C>,
    /// False after `not`.
    pub wanted: bool,
}

impl<C> Guard<C> {
    pub fn holds(&self, context: &C) -> Result<bool> {
        Ok((self.test)(context).map_err(|cause| failed(&self.name, cause))? == self.wanted)
    }
}

pub(super) struct Action<C> {
    pub name: String,
    pub effect: Effect<C>,
}

/// Runs every action, and keeps the first failure in `outcome`.
pub(super) fn run_all<C>(actions: &[Action<C>], context: &mut C, outcome: &mut Result<()>) {
    for action in actions {
        if let Err(cause) = (action.effect)(context)
            && outcome.is_ok()
        {
            *outcome = Err(failed(&action.name, cause));
        }
    }
}

#[cold]
fn failed(name: &str, cause: Failure) -> Error {
    Error::Callback { name: name.into(), cause: CallbackError(cause.into()) }
}

/// The guards and actions that a machine's text may name. See [`Machine::parse`](crate::Machine::parse).
pub struct Callbacks<C> {
    pub(super) guards: Names<Test<C>>,
    pub(super) actions: Names<Effect<C>>,
}

pub(super) struct Names<T> {
    known: BTreeMap<String, T>,
    others: Option<Lookup<T>>,
}

impl<T: Clone> Names<T> {
    /// The callback, or a message for the author of the text.
    pub fn find(&self, kind: &str, name: &str) -> Result<T, String> {
        self.known.get(name).cloned().or_else(|| self.others.as_ref()?(name)).ok_or_else(|| {
            let known = self.known.keys().map(String::as_str).collect::<Vec<_>>().join(", ");
            let hint = if known.is_empty() { known } else { format!(": the game gives {known}") };
            format!("there is no {kind} named `{name}`{hint}")
        })
    }
}

impl<C> Callbacks<C> {
    /// No guard and no action.
    pub fn new() -> Self {
        Self {
            guards: Names { known: BTreeMap::new(), others: None },
            actions: Names { known: BTreeMap::new(), others: None },
        }
    }

    /// Adds a guard, in place of any other of that name.
    #[must_use]
    pub fn guard<R: CallbackResult<bool>>(
        mut self,
        name: impl Into<String>,
        guard: impl Fn(&C) -> R + Send + Sync + 'static,
    ) -> Self {
        self.guards.known.insert(name.into(), test(guard));
        self
    }

    /// Adds an action, in place of any other of that name.
    #[must_use]
    pub fn action<R: CallbackResult<()>>(
        mut self,
        name: impl Into<String>,
        action: impl Fn(&mut C) -> R + Send + Sync + 'static,
    ) -> Self {
        self.actions.known.insert(name.into(), effect(action));
        self
    }

    /// Asks `find` for the guards that were not added by name, such as a script's functions. It is called while the text
    /// is read, and `None` is an error there.
    #[must_use]
    pub fn other_guards<G, R>(
        mut self,
        find: impl Fn(&str) -> Option<G> + Send + Sync + 'static,
    ) -> Self
    where
        G: Fn(&C) -> R + Send + Sync + 'static,
        R: CallbackResult<bool>,
    {
        self.guards.others = Some(Box::new(move |name| find(name).map(test)));
        self
    }

    /// As [`other_guards`](Self::other_guards), for actions.
    #[must_use]
    pub fn other_actions<A, R>(
        mut self,
        find: impl Fn(&str) -> Option<A> + Send + Sync + 'static,
    ) -> Self
    where
        A: Fn(&mut C) -> R + Send + Sync + 'static,
        R: CallbackResult<()>,
    {
        self.actions.others = Some(Box::new(move |name| find(name).map(effect)));
        self
    }
}

impl<C> Default for Callbacks<C> {
    fn default() -> Self {
        Self::new()
    }
}

impl<C> fmt::Debug for Callbacks<C> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (guards, actions) = (self.guards.known.keys(), self.actions.known.keys());
        f.debug_struct("Callbacks")
            .field("guards", &guards)
            .field("actions", &actions)
            .finish_non_exhaustive()
    }
}
