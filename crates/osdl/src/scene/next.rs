use std::fmt;
use std::time::Duration;

use osdl_graphic::Transition;

use super::Scene;

/// What a [`Scene`] wants after its update. A change is made at the start of the next tick, so
/// that the press that asked for it is not seen twice.
#[must_use = "return it from `Scene::update`"]
pub struct Next<S = ()> {
    /// How many scenes leave the top of the stack.
    pub(super) leaving: usize,
    pub(super) coming: Option<Box<dyn Scene<S>>>,
    pub(super) transition: Option<(Transition, Duration)>,
}

impl<S: 'static> Next<S> {
    /// No change.
    pub fn stay() -> Self {
        Self { leaving: 0, coming: None, transition: None }
    }

    /// Puts `scene` on top. This one waits under it, as it is.
    pub fn push(scene: impl Scene<S>) -> Self {
        Self { coming: Some(Box::new(scene)), ..Self::stay() }
    }

    /// Ends this scene, and goes back to the one under it. With none, the game quits at once.
    pub fn pop() -> Self {
        Self { leaving: 1, ..Self::stay() }
    }

    /// Ends this scene, and puts `scene` in its place.
    pub fn replace(scene: impl Scene<S>) -> Self {
        Self { leaving: 1, ..Self::push(scene) }
    }

    /// Ends every scene, and starts again from `scene`: back to the title from a pause menu.
    pub fn restart(scene: impl Scene<S>) -> Self {
        Self { leaving: usize::MAX, ..Self::push(scene) }
    }

    /// Shows the change through `transition`, over `time`. The new scene runs from its start.
    pub fn with(self, transition: Transition, time: Duration) -> Self {
        Self { transition: Some((transition, time)), ..self }
    }

    pub(super) fn is_change(&self) -> bool {
        self.leaving > 0 || self.coming.is_some()
    }
}

impl<S> fmt::Debug for Next<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut next = f.debug_struct("Next");
        next.field("leaving", &self.leaving).field("coming", &self.coming.is_some()).finish()
    }
}
