/// A state of the game with actions of its own, such as a menu over the world.
///
/// [`Bindings::context`](crate::Bindings::context) gives it its actions, and
/// [`Actions::push`](crate::Actions::push) puts it on top of the others.
///
/// ```
/// use std::time::Duration;
/// use osdl_input::{Actions, Bindings, Context, Event, Input, Key};
///
/// const MENU: Context = Context::new("menu");
///
/// let bindings = Bindings::new()
///     .bind("jump", Key::Space)
///     .bind("choose", Key::Space)
///     .context(MENU, ["choose"]);
/// let (mut input, mut actions) = (Input::new(), Actions::new(bindings));
///
/// actions.push(MENU);
/// input.advance([Event::down(Key::Space)]);
/// actions.advance(&input, Duration::from_millis(16));
/// assert!(actions.presses().eq(["choose"]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Context {
    name: &'static str,
    pub(crate) is_overlay: bool,
}

impl Context {
    /// The bottom of the stack. It holds every action that is given to no context.
    pub const BASE: Self = Self::new("");

    /// A context that hides all the actions under it: a pause menu.
    pub const fn new(name: &'static str) -> Self {
        Self { name, is_overlay: false }
    }

    /// A context that takes what it binds, and lets the rest through: a map that one walks with.
    pub const fn overlay(name: &'static str) -> Self {
        Self { name, is_overlay: true }
    }
}
