//! The game itself.

use std::time::Duration;

use osdl::graphic::Transition;
use osdl::linear::vec2;
use osdl::{Frame, Result, Scene, Tick, input::Event};

use super::controls::{Action, Head};
use super::menus::{End, Pause};
use super::{Next, Shared, hints, or_fail};
use crate::view::style::{CREAM, GOLD, INK};
use crate::view::{Foreground, Overlay, Panel, Stage, caption};

#[derive(Default)]
pub struct Play {
    head: Head,
    is_from_above: bool,
    foreground: Foreground,
    overlay: Overlay,
    hint: Option<String>,
}

impl Play {
    fn advise(&mut self, shared: &Shared, tick: &Tick) {
        self.hint = hints::hint(shared).map(|hint| hints::with_buttons(&hint, &shared.texts, tick));
    }

    fn step(&mut self, shared: &mut Shared, tick: &mut Tick) -> Result<Next> {
        let actions = tick.actions::<Action>();
        if actions.pressed(Action::Pause) || tick.input().events().contains(&Event::FocusLost) {
            return Ok(Next::push(Pause));
        }
        self.is_from_above ^= actions.pressed(Action::View);
        self.overlay.is_on ^= actions.pressed(Action::Overlay);
        tick.capture_mouse(true);

        let paladin = &shared.keep.paladin;
        let intent = self.head.read(tick, &shared.keep, !self.is_from_above);
        let (heading, eye) = (paladin.eye().heading, self.head.eye(paladin));
        shared.step(tick, intent, eye)?;
        self.head.hold_still(heading, shared.keep.paladin.eye().heading);

        self.foreground.update(tick, &shared.keep)?;
        self.overlay.update(&shared.keep, tick.seconds());
        if self.foreground.pain == 1.0 {
            tick.input()
                .pads()
                .for_each(|pad| tick.rumble(pad, 0.8, 0.4, Duration::from_millis(200)));
        }
        self.advise(shared, tick);
        Ok(match shared.keep.outcome {
            Some(outcome) => Next::replace(End(outcome))
                .with(Transition::cross_fade(), Duration::from_millis(900)),
            None => Next::stay(),
        })
    }
}

impl Scene<Shared> for Play {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next {
        or_fail(self.step(shared, tick), tick)
    }

    fn update_covered(&mut self, shared: &mut Shared, tick: &mut Tick) {
        self.advise(shared, tick);
    }

    fn draw(&self, shared: &Shared, frame: &mut Frame) {
        let Shared { keep, art, style, texts, journal, time, .. } = shared;
        let (size, mut eye) = (frame.size(), self.head.eye(&keep.paladin));
        eye.pitch += 0.04 * self.foreground.pain * libm::sinf(self.foreground.pain * 30.0);
        let rect = Panel::view(size);
        let stage = Stage { keep, art, rect, eye, is_from_above: self.is_from_above, time: *time };
        stage.draw(frame);
        frame.clipped(rect, |list| {
            self.overlay.draw(list, keep, &|point| stage.to_screen(point), Some(&style.text));
            self.foreground.draw(list, &stage, style);
        });
        if time.as_secs_f32() < 0.25 {
            frame.rect(rect, INK.with_opacity(1.0 - 4.0 * time.as_secs_f32()));
        }
        let (middle, width) = (rect.center().x, rect.width() - 80.0);
        caption(frame, style, &texts.get(hints::goal(keep)), vec2(middle, 28.0), width, GOLD);
        if let Some(hint) = &self.hint {
            caption(frame, style, hint, vec2(middle, size.y - 48.0), width * 0.62, CREAM);
        }
        Panel { keep, heading: eye.heading, journal, overlay: &self.overlay, style, texts }
            .draw(frame, size);
    }
}
