use osdl_input::{Control, Event, MouseButton};
use osdl_linear::{UVec2, Vec2};

use super::Harness;
use crate::replay::Happening;
use crate::viewport::MAX_SIDE;
use crate::{DroppedFile, Game};

/// # What a player does
/// Each runs the ticks that it takes. Positions are in logical pixels.
impl<G: Game> Harness<G> {
    /// Runs one tick, in which all of `events` happen.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.pending.extend(events.into_iter().map(Happening::Input));
        self.step()
    }

    /// Puts a key or a button down, and keeps it there. One tick.
    pub fn hold(&mut self, control: impl Into<Control>) -> &mut Self {
        self.send([Event::down(control)])
    }

    /// Lets a key or a button go. One tick.
    pub fn release(&mut self, control: impl Into<Control>) -> &mut Self {
        self.send([Event::up(control)])
    }

    /// [`hold`](Self::hold), then [`release`](Self::release). Two ticks.
    pub fn tap(&mut self, control: impl Into<Control>) -> &mut Self {
        let control = control.into();
        self.hold(control).release(control)
    }

    /// Types `text`, without the presses of its keys. One tick.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.send([Event::Text(text.into())])
    }

    /// Pastes `text`, without the presses of Ctrl and V. One tick.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send([Event::Pasted(text.into())])
    }

    /// Moves the pointer. One tick.
    pub fn point_at(&mut self, position: Vec2) -> &mut Self {
        self.send([Event::PointerMoved(position)])
    }

    /// Moves the pointer, clicks the left button, and lets the screen follow. Four ticks.
    pub fn click_at(&mut self, position: Vec2) -> &mut Self {
        self.point_at(position).tap(MouseButton::Left).step()
    }

    /// [Clicks](Self::click_at) the middle of the last enabled widget that has this label.
    ///
    /// # Panics
    /// If none is in sight, or another widget lies over its middle.
    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        let enabled: Vec<_> = self.widgets().filter(|widget| widget.is_enabled()).collect();
        let Some(index) = enabled.iter().rposition(|widget| widget.label() == label) else {
            let labels: Vec<_> = enabled.iter().map(|widget| widget.label()).collect();
            panic!("there is no {label:?} among {labels:?}, which are enabled{}", self.ending());
        };
        let middle = enabled[index].rect().center();
        if let Some(over) = enabled[index + 1..].iter().find(|it| it.rect().contains(middle)) {
            panic!("{label:?} lies under {:?}", over.label());
        }
        self.click_at(middle)
    }

    /// Drags with the left button, through the point half way. Six ticks.
    pub fn drag(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        self.point_at(from).hold(MouseButton::Left).point_at(from.midpoint(to)).point_at(to);
        self.release(MouseButton::Left).step()
    }

    /// Gives the window this many device pixels, from 1 to 8192 a side. One tick.
    pub fn resize(&mut self, width: u32, height: u32) -> &mut Self {
        let size = UVec2::new(width, height).clamp(UVec2::ONE, UVec2::splat(MAX_SIDE));
        self.happen(Happening::Resize(size))
    }

    /// Drops a file on the window. One tick.
    pub fn drop_file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> &mut Self {
        self.happen(Happening::Dropped(DroppedFile::holding(name, bytes.into())))
    }

    /// Asks to close the window. One tick.
    pub fn close(&mut self) -> &mut Self {
        self.happen(Happening::Close)
    }

    fn happen(&mut self, happening: Happening) -> &mut Self {
        self.pending.push(happening);
        self.step()
    }
}
