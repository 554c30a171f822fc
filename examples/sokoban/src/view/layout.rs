//! Where the panels and the buttons are, both for drawing them and for clicking on them.

use osdl::linear::{Rect, Vec2, vec2};

use crate::rules::Direction;
use crate::screens::Action;

const MARGIN: f32 = 22.0;

/// Places are in layout units, which are pixels in a window of 1280×720.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// Device pixels for each unit.
    pub scale: f32,
    pub size: Vec2,
    pub title: Rect,
    pub counters: Rect,
    pub compass: Rect,
    pub undo: Rect,
    pub restart: Rect,
    pub mute: Rect,
    /// The card of the win screen.
    pub card: Rect,
}

impl Layout {
    /// For a window of `pixels`.
    pub fn new(pixels: Vec2) -> Self {
        // In a small window the panels shrink less than the island, to stay readable.
        let by_height = (pixels.y / 720.0).max((pixels.y / 520.0).min(0.8));
        let scale = by_height.min(pixels.x / 700.0);
        let size = pixels / scale;
        let far = size - MARGIN;
        let restart = Rect::new(far.x - 190.0, far.y - 44.0, 190.0, 44.0);
        Self {
            scale,
            size,
            title: Rect::new(MARGIN, MARGIN - 4.0, 248.0, 74.0),
            counters: Rect::new(far.x - 342.0, MARGIN, 342.0, 76.0),
            compass: Rect::new(MARGIN, far.y - 158.0, 196.0, 158.0),
            undo: Rect::from_min_size(restart.min - Vec2::Y * 54.0, restart.size()),
            restart,
            mute: Rect::new(far.x - 134.0, MARGIN + 88.0, 132.0, 40.0),
            card: Rect::from_center_size(size / 2.0 + vec2(0.0, 62.0), vec2(470.0, 324.0)),
        }
    }

    /// What the island must not pass under, in device pixels.
    pub fn panels(&self) -> [Rect; 6] {
        [self.title, self.counters, self.compass, self.undo, self.restart, self.mute]
            .map(|panel| Rect { min: panel.min * self.scale, max: panel.max * self.scale })
    }

    /// The middle of the arrows that show which way each key goes.
    pub fn compass_center(&self) -> Vec2 {
        vec2(self.compass.center().x, self.compass.min.y + 66.0)
    }

    /// The key cap for `direction`, at the end of its arrow.
    pub fn arrow_key(&self, direction: Direction) -> Rect {
        let way = direction.offset().as_vec2();
        let center = self.compass_center() + vec2(way.x - way.y, way.x + way.y) * vec2(65.0, 34.0);
        Rect::from_center_size(center, Vec2::splat(34.0))
    }

    pub fn play_again(&self) -> Rect {
        Rect::new(self.card.min.x + 26.0, self.card.max.y - 76.0, 222.0, 48.0)
    }

    pub fn quit(&self) -> Rect {
        Rect::new(self.card.max.x - 210.0, self.card.max.y - 76.0, 184.0, 48.0)
    }

    /// The button under `pixel`: one of the card's if it is up, or else one of the game's.
    pub fn button_at(&self, pixel: Vec2, card_is_up: bool) -> Option<Action> {
        let buttons = if card_is_up {
            vec![(Action::PlayAgain, self.play_again()), (Action::Quit, self.quit())]
        } else {
            let arrows = Direction::ALL.map(|way| (Action::Walk(way), self.arrow_key(way)));
            let others = [
                (Action::Undo, self.undo),
                (Action::Restart, self.restart),
                (Action::Mute, self.mute),
            ];
            [&arrows[..], &others].concat()
        };
        let point = pixel / self.scale;
        buttons.into_iter().find(|(_, rect)| rect.contains(point)).map(|(action, _)| action)
    }
}
