//! Listeners of the user's own type.

use crate::{Listener, ticket};

/// A type that owns a [`Listener`] and handles its events. It may do so for several event types.
///
/// ```
/// use osdl_event::{EventListener, Listener, Source};
///
/// struct Guard {
///     ears: Listener<&'static str>,
///     alert: bool,
/// }
///
/// impl EventListener<&'static str> for Guard {
///     fn listener(&mut self) -> &mut Listener<&'static str> {
///         &mut self.ears
///     }
///
///     fn on_event(&mut self, noise: &&'static str) {
///         self.alert |= *noise == "clang";
///     }
/// }
///
/// let hall = Source::new();
/// let mut guard = Guard { ears: hall.subscribe(), alert: false };
/// hall.publish("clang");
/// assert!(!guard.alert);
/// guard.dispatch();
/// assert!(guard.alert);
/// ```
///
/// With several implementations `guard.dispatch()` is ambiguous, so name the event type:
/// ```
/// # use osdl_event::{EventListener, Listener};
/// # struct Noise;
/// # struct Light;
/// # #[derive(Default)]
/// # struct Guard(Listener<Noise>, Listener<Light>);
/// # impl EventListener<Noise> for Guard {
/// #     fn listener(&mut self) -> &mut Listener<Noise> { &mut self.0 }
/// #     fn on_event(&mut self, _: &Noise) {}
/// # }
/// # impl EventListener<Light> for Guard {
/// #     fn listener(&mut self) -> &mut Listener<Light> { &mut self.1 }
/// #     fn on_event(&mut self, _: &Light) {}
/// # }
/// # let mut guard = Guard::default();
/// EventListener::<Noise>::dispatch(&mut guard);
/// EventListener::<Light>::dispatch(&mut guard);
/// ```
pub trait EventListener<T> {
    /// Where this type's events wait.
    fn listener(&mut self) -> &mut Listener<T>;

    /// Handles one event. It may publish, subscribe and leave, with effect from the next event.
    fn on_event(&mut self, event: &T);

    /// Handles each waiting event. What is published meanwhile waits for the next dispatch, so a
    /// handler that answers its own events cannot loop for ever.
    fn dispatch(&mut self) {
        let horizon = ticket::draw();
        while let Some(run) = self.listener().hold_next_run(horizon) {
            // The handler may leave or read by itself, so the listener says what is still unread.
            let mut next = Some(run.range.start);
            while let Some(index) = next {
                let event = &run.batch()[index];
                if self.listener().accepts(event) {
                    self.on_event(event);
                }
                next = self.listener().next_in(&run, horizon);
            }
        }
    }
}
