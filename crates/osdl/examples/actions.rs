//! Two players share a keyboard, or have a pad each, and knock a puck about. Esc opens a context in
//! which they choose their keys, which are kept in the settings.
//!
//! `cargo run -p osdl --example actions`

use std::time::Duration;

use osdl::data::Format;
use osdl::graphic::{Color, Gradient};
use osdl::input::{Actions, Bindings, Compass, Context, Key, Keymap, OnConflict, PadButton};
use osdl::linear::{Rect, Vec2, vec2};
use osdl::{App, Frame, Game, Setup, Tick};
use serde::{Deserialize, Serialize};

use self::Action::*;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
enum Action {
    Left,
    Right,
    Up,
    Down,
    Dash,
    Menu,
    Previous,
    Next,
    Choose,
}

/// What each player can rebind.
const ROWS: [Action; 5] = [Left, Right, Up, Down, Dash];
const MENU: Context = Context::new("menu");

fn bindings() -> Bindings<Action> {
    let player = |keys, dash: Key| {
        Bindings::new()
            .bind_direction([Left, Right, Up, Down], [keys, Compass::LEFT_STICK, Compass::CROSS])
            .bind(Dash, (dash, PadButton::South))
    };
    player(Compass::WASD, Key::Space)
        .add_player(player(Compass::ARROWS, Key::Enter))
        .bind(Menu, (Key::Escape, PadButton::Start))
        .bind(Previous, (Key::Up, PadButton::Up))
        .bind(Next, (Key::Down, PadButton::Down))
        .bind(Choose, (Key::Enter, PadButton::South))
        .context(MENU, [Menu, Previous, Next, Choose])
        .context(Context::BASE, [Menu])
}

const SETTINGS: &str = "settings.toml";

#[derive(Default, Serialize, Deserialize)]
struct Settings {
    controls: Keymap,
}

#[derive(Clone, Copy)]
struct Disc {
    place: Vec2,
    /// In logical pixels a second.
    velocity: Vec2,
    radius: f32,
}

struct Rink {
    /// The players, then the puck.
    discs: [Disc; 3],
    /// The last tick's, to draw.
    actions: Actions<Action>,
    /// Counts through the first player's rows, then the second's.
    cursor: usize,
    news: String,
}

const ICE: Rect = Rect { min: vec2(32.0, 72.0), max: vec2(928.0, 372.0) };

impl Rink {
    fn new(setup: &mut Setup) -> osdl::Result<Self> {
        let saved = setup.saves().load(SETTINGS, &Format::<Settings>::settings())?;
        let mut bindings = bindings();
        let unknown = bindings.apply(&saved.unwrap_or_default().controls);
        let news = unknown.first().map(|name| format!("{SETTINGS}: there is no {name}"));
        setup.bind(bindings.clone());
        let discs = [(-280.0, 28.0), (280.0, 28.0), (0.0, 15.0)].map(|(x, radius)| Disc {
            place: ICE.center() + vec2(x, 0.0),
            velocity: Vec2::ZERO,
            radius,
        });
        Ok(Self {
            discs,
            actions: Actions::new(bindings),
            cursor: 0,
            news: news.unwrap_or_default(),
        })
    }

    fn choose_keys(&mut self, tick: &mut Tick) -> osdl::Result<()> {
        let actions = tick.actions_mut::<Action>();
        let (player, row) = (self.cursor / ROWS.len(), ROWS[self.cursor % ROWS.len()]);
        if actions.pressed(Menu) && actions.pop().is_none() {
            actions.push(MENU);
        }
        for action in actions.presses_and_repeats() {
            match action {
                Previous => self.cursor = (self.cursor + 2 * ROWS.len() - 1) % (2 * ROWS.len()),
                Next => self.cursor = (self.cursor + 1) % (2 * ROWS.len()),
                Choose => actions.capture(self.cursor / ROWS.len()),
                _ => {}
            }
        }
        let Some(binding) = actions.captured() else { return Ok(()) };
        let label = actions.label(binding);
        self.news = match actions.rebind(player, row, binding, OnConflict::Swap).first() {
            Some(it) => {
                format!("Took {label} from player {}'s {:?}", it.other_player + 1, it.other_action)
            }
            None => format!("{row:?} is now {label}"),
        };
        let settings = Settings { controls: actions.bindings().keymap() };
        tick.saves().save(SETTINGS, &Format::settings(), &settings)
    }

    fn skate(&mut self, tick: &mut Tick) {
        for (player, disc) in self.discs[..2].iter_mut().enumerate() {
            let wish = tick.actions::<Action>().player(player);
            let thrust = 1100.0 * tick.seconds() + if wish.pressed(Dash) { 520.0 } else { 0.0 };
            disc.velocity += wish.direction([Left, Right, Up, Down]) * thrust;
            disc.velocity *= 1.0 - 2.5 * tick.seconds();
        }
        for disc in &mut self.discs {
            let next = disc.place + disc.velocity * tick.seconds();
            disc.place = next.clamp(ICE.min + disc.radius, ICE.max - disc.radius);
            disc.velocity = Vec2::select(next.cmpeq(disc.place), disc.velocity, -disc.velocity);
            disc.velocity *= 1.0 - 0.5 * tick.seconds();
        }
        for (player, other) in [(0, 1), (0, 2), (1, 2)] {
            let (a, b) = (self.discs[player], self.discs[other]);
            let away = (b.place - a.place).normalize_or_zero();
            let closing = (a.velocity - b.velocity).dot(away);
            if a.place.distance(b.place) < a.radius + b.radius && closing > 0.0 {
                self.discs[player].velocity -= away * closing;
                self.discs[other].velocity += away * closing;
                let pads = tick.input().pads();
                for pad in pads.filter(|&pad| self.actions.player_of(pad) == Some(player)) {
                    tick.rumble(pad, closing / 800.0, 0.3, Duration::from_millis(90));
                }
            }
        }
    }
}

const COLORS: [Color; 3] = [Color::hex(0xff9a4d), Color::hex(0x56b8ff), Color::hex(0xf4f1e8)];
const NIGHT: Color = Color::hex(0x12162a);
const PANEL: Color = Color::hex(0x1d2340);
const LINES: Color = Color::hex(0x39446f);
const FAINT: Color = Color::hex(0xa3add1);

impl Rink {
    fn draw_ice(&self, frame: &mut Frame) {
        let glow = Gradient::radial(ICE.center(), 480.0, [Color::hex(0x2b3766), PANEL]);
        frame.rounded_rect(ICE, 18.0, glow);
        frame.rounded_rect(ICE, 18.0, LINES).stroke(2.0);
        frame
            .line(ICE.center().with_y(ICE.min.y), ICE.center().with_y(ICE.max.y), LINES)
            .stroke(2.0);
        frame.circle(ICE.center(), 64.0, LINES).stroke(2.0);
        for (Disc { place, velocity, radius }, color) in self.discs.into_iter().zip(COLORS) {
            for step in 1..8 {
                let behind = place - velocity * 0.018 * step as f32;
                let behind = behind.clamp(ICE.min + radius, ICE.max - radius);
                frame.circle(behind, radius * (1.0 - 0.08 * step as f32), color.with_opacity(0.1));
            }
            frame.circle(place + vec2(3.0, 5.0), radius, NIGHT.with_opacity(0.5));
            let shades = [color.mix(Color::WHITE, 0.5), color.mix(NIGHT, 0.25)];
            frame.circle(
                place,
                radius,
                Gradient::radial(place - radius * 0.4, radius * 1.4, shades),
            );
            frame.circle(place, radius * 0.55, NIGHT.with_opacity(0.25)).stroke(2.5);
        }
    }

    /// A player's bindings, each row lit by how strongly its action is asked for.
    fn draw_card(&self, frame: &mut Frame, player: usize) {
        let (corner, color) = (vec2(32.0 + 456.0 * player as f32, 388.0), COLORS[player]);
        frame.rounded_rect(Rect::from_min_size(corner, vec2(440.0, 220.0)), 18.0, PANEL);
        let name = format!("Player {}", player + 1);
        frame.text(&name, corner + vec2(20.0, 12.0)).size(18.0).bold().color(color);
        for (index, action) in ROWS.into_iter().enumerate() {
            let at = corner + vec2(20.0, 60.0 + 33.0 * index as f32);
            let row = Rect::from_min_size(at - vec2(10.0, 15.0), vec2(420.0, 30.0));
            let value = self.actions.player(player).value(action).min(1.0);
            frame.rounded_rect(row, 8.0, color.with_opacity(0.35 * value));
            let is_chosen =
                self.actions.context() == MENU && self.cursor == player * ROWS.len() + index;
            if is_chosen {
                frame.rounded_rect(row, 8.0, color).stroke(2.0);
            }
            frame.text(&format!("{action:?}"), at).size(15.0).anchor(vec2(0.0, 0.5));
            let mut at = at + vec2(70.0, 0.0);
            if is_chosen && self.actions.is_capturing() {
                let wish = "Press a key or a button, or tilt a stick";
                frame.text(wish, at).size(14.0).color(color).anchor(vec2(0.0, 0.5));
                continue;
            }
            for &binding in self.actions.bindings().of(player, action) {
                let label = self.actions.label(binding);
                let width = frame.text(&label, at).size(13.0).measure().x.max(10.0) + 18.0;
                let cap = Rect::from_min_size(at - vec2(0.0, 11.0), vec2(width, 22.0));
                let (radius, face, ink) = match binding.is_on_pad() {
                    true => (11.0, LINES, COLORS[2]),
                    false => (5.0, COLORS[2], NIGHT),
                };
                frame.rounded_rect(cap, radius, face);
                frame.text(&label, cap.center()).size(13.0).color(ink).anchor(Vec2::splat(0.5));
                at.x += width + 8.0;
            }
        }
    }
}

impl Game for Rink {
    fn update(&mut self, tick: &mut Tick) {
        if let Err(error) = self.choose_keys(tick) {
            self.news = error.to_string();
        }
        self.actions = tick.actions().clone();
        if self.actions.context() != MENU {
            self.skate(tick);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        frame.clear(NIGHT);
        self.draw_ice(frame);
        (0..2).for_each(|player| self.draw_card(frame, player));
        frame.text("Actions", vec2(32.0, 38.0)).size(28.0).bold().anchor(vec2(0.0, 0.5));
        let [menu, choose] =
            [Menu, Choose].map(|it| self.actions.prompt(0, it).unwrap_or_default());
        let mut hint = format!("{menu}: choose your controls");
        if self.actions.context() == MENU {
            frame.rounded_rect(ICE, 18.0, NIGHT.with_opacity(0.7));
            frame
                .text("Controls", ICE.center() - vec2(0.0, 50.0))
                .size(36.0)
                .bold()
                .anchor(Vec2::splat(0.5));
            hint = format!("{choose}: change this one     {menu}: back");
        }
        frame.text(&hint, vec2(928.0, 40.0)).size(15.0).color(FAINT).anchor(vec2(1.0, 0.5));
        frame.text(&self.news, vec2(52.0, 338.0)).size(15.0).color(FAINT);
    }
}

fn main() -> osdl::Result<()> {
    App::from_args("Actions").id("osdl.example.actions").size(960, 632).run(Rink::new)
}
