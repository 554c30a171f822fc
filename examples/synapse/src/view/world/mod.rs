//! The valley as the player sees it.

mod air;
mod effects;
mod engineer;
mod fleet;
mod guide;
mod hub;
mod prompt;
mod props;

use std::cell::RefCell;
use std::time::Duration;

use effects::Effects;
use engineer::Engineer;
use fleet::Fleet;
use hub::Hub;
use osdl::graphic::{Camera, DrawList};
use osdl::linear::{Rect, Vec2, vec2};
use osdl::{Frame, Texts};
use prompt::Prompt;
use props::Props;

use super::ground::Chunks;
use super::sprites::Sprites;
use super::{Art, CELL};
use crate::look::Look;
use crate::rules::{Event, EventKind, Game};

/// The camera looks this far above the player's feet, since things rise up the screen.
const GAZE: Vec2 = vec2(0.0, -56.0);
/// The farthest that a standing thing reaches from its foot, the hub aside, in pixels.
const REACH: f32 = 125.0;

/// What the screens add to the picture of the world.
#[derive(Clone, Copy, Debug)]
pub struct Overlay<'a> {
    /// The messages, in the player's language.
    pub texts: &'a Texts,
    /// The palette and the font.
    pub look: &'a Look,
    /// The name of the key that lifts and sets down.
    pub carry_key: &'a str,
    /// The name of the key that opens a robot's upgrades.
    pub use_key: &'a str,
    /// Whether to show those keys and the arrows: not behind a menu.
    pub prompts: bool,
    /// A place to point at, in cells.
    pub guide: Option<Vec2>,
}

/// What every part of the world is drawn with.
#[derive(Clone, Copy)]
struct Stage<'a> {
    game: &'a Game,
    sprites: &'a Sprites,
    overlay: &'a Overlay<'a>,
    seconds: f32,
}

/// Whatever hides the things north of it.
#[derive(Clone, Copy)]
enum Standing {
    Prop(usize),
    Robot(usize),
    Engineer,
    Hub,
}

/// The camera, and the animations and effects that follow a [`Game`]. None of it is saved.
#[derive(Debug)]
pub struct WorldView {
    art: Art,
    camera: Camera,
    clock: Duration,
    ground: RefCell<Chunks>,
    props: Props,
    engineer: Engineer,
    fleet: Fleet,
    hub: Hub,
    effects: Effects,
    prompt: Prompt,
}

impl WorldView {
    /// A view of `size` logical pixels that looks at the player.
    pub fn new(art: &Art, game: &Game, size: Vec2) -> Self {
        let mut view = Self {
            art: art.clone(),
            camera: Camera::new(size),
            clock: Duration::ZERO,
            ground: RefCell::default(),
            props: Props::new(art.terrain(), game),
            engineer: Engineer::default(),
            fleet: Fleet::default(),
            hub: Hub::new(game),
            effects: Effects::new(),
            prompt: Prompt::default(),
        };
        view.camera.set_bounds(Some(art.terrain().bounds()));
        view.camera.set_lag(Duration::from_millis(220));
        view.update(game, &[], Duration::ZERO, size);
        view.camera.set_center(game.player().position() * CELL + GAZE);
        view
    }

    /// Moves on by `elapsed`, during which `game` raised `events`.
    pub fn update(&mut self, game: &Game, events: &[Event], elapsed: Duration, size: Vec2) {
        self.clock += elapsed;
        let step = elapsed.as_secs_f32();
        let near = self.camera.visible_rect().grown(REACH);
        self.engineer.update(game, step);
        self.fleet.update(game, step, near, &mut self.effects);
        self.props.update(game, step);
        self.prompt.update(game, step);
        self.hub.update(game, events, step);
        for event in events {
            if near.contains(event.at * CELL) {
                self.effects.show(event, game, &self.fleet);
            }
            if let EventKind::Milestone(_) = event.kind {
                self.camera.shake(5.0, Duration::from_millis(500));
            }
        }
        self.effects.update(elapsed);

        // A window longer than the map sees it larger, and never past its edge.
        self.camera.set_size(size);
        self.camera.set_zoom((size / self.art.terrain().bounds().size()).max_element().max(1.0));
        self.camera.follow(game.player().position() * CELL + GAZE);
        self.camera.advance(elapsed);
    }

    /// Where a place of the map, in cells, shows in the frame.
    pub fn to_screen(&self, cells: Vec2) -> Vec2 {
        self.camera.to_screen(cells * CELL)
    }

    /// Fills the frame with the valley.
    pub fn draw(&self, game: &Game, frame: &mut Frame, overlay: &Overlay) {
        let sprites = self.art.sprites(overlay.look.colour_blind);
        let stage = Stage { game, sprites, overlay, seconds: self.clock.as_secs_f32() };
        // On whole device pixels, nothing that stands still shivers as the camera moves.
        let pixel = frame.pixel_scale();
        let origin = (self.camera.to_screen(Vec2::ZERO) * pixel).round() / pixel;
        frame.clear(overlay.look.palette.ink);
        frame.transformed(origin, self.camera.zoom(), |list| {
            let near = list.visible_rect().grown(REACH);
            self.draw_ground(list, stage, near);
            self.draw_standing(list, stage, near);
            air::draw(list, stage, self.art.terrain());
            self.fleet.draw_signs(list, stage, near);
            self.effects.draw_above(list, stage);
            if overlay.prompts {
                self.prompt.draw(list, stage);
                guide::draw(list, stage);
            }
        });
    }

    fn draw_ground(&self, list: &mut DrawList, stage: Stage, near: Rect) {
        let (terrain, nature) = (self.art.terrain(), &stage.sprites.nature);
        self.ground.borrow_mut().draw(list, terrain, nature, stage.overlay.look.colour_blind);
        terrain.river.draw(list, nature, stage.seconds);
        self.hub.draw_zone(list, stage);
        self.props.draw_glows(list, stage, near);
        self.effects.draw_below(list);
        self.fleet.draw_shadows(list, stage, near);
        stage.sprites.engineer.shadow.draw(list, stage.game.player().position() * CELL);
    }

    fn draw_standing(&self, list: &mut DrawList, stage: Stage, near: Rect) {
        let feet = stage.game.player().position() * CELL;
        let props = self.props.feet().map(|(index, foot)| (foot, Standing::Prop(index)));
        let robots = self.fleet.feet().map(|(index, foot)| (foot, Standing::Robot(index)));
        let mut standing: Vec<_> = props.chain(robots).filter(|it| near.contains(it.0)).collect();
        standing.push((feet, Standing::Engineer));
        standing.push((stage.game.map().hub() * CELL, Standing::Hub));
        standing.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
        for (_, thing) in standing {
            match thing {
                Standing::Prop(index) => self.props.draw(list, stage, index),
                Standing::Robot(index) => self.fleet.draw(list, stage, index),
                Standing::Engineer => stage.sprites.engineer.draw(list, feet, &self.engineer.pose),
                Standing::Hub => self.hub.draw(list, stage),
            }
        }
    }
}
