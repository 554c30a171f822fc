//! How keys, the mouse and pads become what the paladin intends.

use std::f32::consts::{PI, TAU};

use osdl::Tick;
use osdl::graphic::{Eye, Stride};
use osdl::input::{Bindings, Compass, Key, MouseButton, PadButton, Stick};
use osdl::linear::{Block, Vec2, Vec3, vec2};

use crate::rules::{Intent, Keep, Paladin};

/// A glance that goes further than this, in radians, turns the body.
const NECK: f32 = 0.85;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Stride),
    Sneak,
    Throw,
    Use,
    Armour,
    View,
    Overlay,
    Pause,
}

const STRIDES: [Stride; 6] = [
    Stride::TurnLeft,
    Stride::TurnRight,
    Stride::Forward,
    Stride::Backward,
    Stride::Left,
    Stride::Right,
];

pub fn bindings() -> Bindings<Action> {
    let [turn_left, turn_right, forward, backward, left, right] = STRIDES.map(Action::Go);
    Bindings::new()
        .bind_direction([left, right, forward, backward], [Compass::WASD, Compass::LEFT_STICK])
        .bind(turn_left, Key::Q)
        .bind(turn_right, Key::E)
        .bind_direction(
            [turn_left, turn_right, forward, backward],
            [Compass::ARROWS, Compass::CROSS],
        )
        .bind(Action::Sneak, (Key::LeftShift, Key::RightShift, PadButton::LeftShoulder))
        .bind(Action::Throw, (Key::Space, MouseButton::Left, PadButton::West))
        .bind(Action::Use, (Key::F, MouseButton::Right, PadButton::South))
        .bind(Action::Armour, (Key::X, PadButton::North))
        .bind(Action::View, (Key::Tab, PadButton::Back))
        .bind(Action::Overlay, Key::F3)
        .bind(Action::Pause, (Key::Escape, PadButton::Start))
}

/// The paladin walks on a grid, but his head turns freely.
#[derive(Default)]
pub struct Head {
    /// To the right and up, in radians from where his body faces.
    glance: Vec2,
    /// Whether the body is catching up with the head, rather than taking it along.
    leads: bool,
    /// From 0 to 1.
    crouch: f32,
    /// He leans over the stairs ahead, or looks up them; in radians.
    bow: f32,
}

impl Head {
    /// Reads this tick's input. From above, there is no looking round.
    pub fn read(&mut self, tick: &Tick, keep: &Keep, looks_round: bool) -> Intent {
        let paladin = &keep.paladin;
        self.bow += (slope(keep) * 0.55 - self.bow) * 0.1;
        let (input, actions) = (tick.input(), tick.actions::<Action>());
        let sticks: Vec2 = input.pads().map(|pad| input.stick(pad, Stick::Right)).sum();
        let motion = (input.motion() * 0.003 + sticks * 2.8 * tick.seconds()) * vec2(1.0, -1.0);
        self.glance += motion * f32::from(looks_round);
        self.glance = self.glance.clamp(vec2(-PI, -0.6), vec2(PI, 0.45));

        let pressed = STRIDES.into_iter().find(|&it| actions.pressed(Action::Go(it)));
        let mut stride = pressed.or(STRIDES.into_iter().find(|&it| actions.held(Action::Go(it))));
        let turns = matches!(stride, Some(Stride::TurnLeft | Stride::TurnRight));
        self.leads = (self.leads || motion != Vec2::ZERO) && looks_round && !turns;
        let twist = self.glance.x + between(paladin.facing().angle(), paladin.eye().heading);
        if !self.leads {
            self.glance *= 0.85;
        } else if twist.abs() > NECK {
            stride = Some(if twist > 0.0 { Stride::TurnRight } else { Stride::TurnLeft });
        }
        let sneak = actions.held(Action::Sneak);
        self.crouch += (f32::from(sneak) - self.crouch) * 0.15;
        let [throw, interact, armour] =
            [Action::Throw, Action::Use, Action::Armour].map(|it| actions.pressed(it));
        let aim = if self.leads { twist } else { 0.0 };
        Intent { stride, sneak, throw, aim, interact, armour }
    }

    /// Keeps the view still while the body turns under it, from one heading to another.
    pub fn hold_still(&mut self, from: f32, to: f32) {
        self.glance.x -= between(from, to) * f32::from(self.leads);
    }

    pub fn eye(&self, paladin: &Paladin) -> Eye {
        let heading = paladin.eye().heading + self.glance.x;
        let back = Vec2::from_angle(heading) * (-0.35 - self.bow.min(0.0));
        let position: Vec3 = paladin.position() + back.extend(0.55 - 0.12 * self.crouch);
        Eye::new(position, heading).with_pitch(self.glance.y + self.bow - 0.03)
    }
}

/// Below zero if the way ahead goes down, and above if it goes up.
fn slope(keep: &Keep) -> f32 {
    let (at, facing) = (keep.paladin.cell(), keep.paladin.facing());
    let ahead = keep.world().cell(at + facing.offset().extend(0));
    match keep.world()[at].block {
        Block::Ramp { rising, .. } => 0.4 * rising.offset().dot(facing.offset()) as f32,
        _ => -f32::from(ahead.is_some_and(|it| it.floor.is_none() && it.block == Block::Empty)),
    }
}

/// The shortest turn from one heading to another.
fn between(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}
