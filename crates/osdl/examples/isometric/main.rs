//! Build with blocks while creatures walk among them. The keys are listed on screen.
//!
//! `cargo run -p osdl --example isometric`

mod art;
mod town;

use osdl::graphic::{Color, Cutaway, IsoLook, IsoPick, IsoTarget, IsoView};
use osdl::input::{Key, MouseButton};
use osdl::linear::{Block, Direction, IVec3, Rect, Vec2, Vec3, vec2};
use osdl::{App, Frame, Game, Scaling, Tick};

use town::Town;

const NIGHT: Color = Color::hex(0x171b2e);
const HELP: &str = "Arrows: walk    Click: build (Shift: a ramp)    Right click: remove\n\
                    Q, E: turn    Z, X: zoom    C: fade or cut walls    F: fog of war";

struct Builder {
    town: Town,
    look: IsoLook,
    view: IsoView,
    turns: i32,
    zoom: f32,
    cut: bool,
    pointed: Option<IsoPick>,
}

impl Game for Builder {
    fn update(&mut self, tick: &mut Tick) {
        let input = tick.input();
        let axis = |less, more| f32::from(input.held(more)) - f32::from(input.held(less));
        self.turns += i32::from(input.pressed(Key::E)) - i32::from(input.pressed(Key::Q));
        self.zoom = (self.zoom * (1.0 + axis(Key::Z, Key::X) * tick.seconds())).clamp(0.25, 1.5);
        self.cut ^= input.pressed(Key::C);
        self.town.fog ^= input.pressed(Key::F);

        let screen = self.view.projection(&self.look);
        let way = screen.to_world(input.direction() * vec2(2.0, 1.0), 0.0)
            - screen.to_world(Vec2::ZERO, 0.0);
        self.town.advance(way.truncate().normalize_or_zero(), tick.seconds());

        let hero = self.town.hero();
        self.view = IsoView::new()
            .looking_at(hero.position, tick.size() / 2.0)
            .zoom(self.zoom)
            .viewpoint(self.turns)
            .max_distance(17.0, NIGHT)
            .reveal(hero.bounds(), if self.cut { Cutaway::Cut } else { Cutaway::Fade(0.3) });

        let pick = |town: &Town, at| self.view.scene(&town.world, &self.look).pick(at);
        for at in input.clicks(MouseButton::Left) {
            if let Some(cell) = pick(&self.town, at).and_then(site) {
                let rising =
                    Direction::nearest(Vec2::from_angle(hero.heading), Direction::CARDINAL);
                let ramp = rising.filter(|_| input.held(Key::LeftShift));
                let ramp = ramp.map(|rising| Block::ramp(art::STAIR, rising));
                self.town.build(cell, ramp.unwrap_or(Block::Wall(art::CRATE)));
            }
        }
        for at in input.clicks(MouseButton::Right) {
            if let Some(IsoPick { target: IsoTarget::Block, cell, .. }) = pick(&self.town, at) {
                self.town.world[cell].block = Block::Empty;
            }
        }
        self.pointed = input.pointer().and_then(|at| pick(&self.town, at));
    }

    fn draw(&self, frame: &mut Frame) {
        frame.clear(NIGHT);
        let mut scene = self.view.scene(&self.town.world, &self.look);
        let shadow = self.town.world.thing(self.town.walkers[0]).map(|hero| hero.position);
        if let Some(feet) = shadow.filter(|feet| feet.z.fract() == 0.0) {
            let area = Rect::from_center_size(feet.truncate(), Vec2::splat(0.8));
            scene = scene.decal(&self.town.halo, area, feet.z, Color::GOLD);
        }
        if let Some(cell) = self.pointed.and_then(site) {
            scene = scene.highlight(cell, Color::WHITE.with_opacity(0.45));
        }
        for drop in 0..48 {
            let age = (self.town.clock * 0.8 + drop as f32 * 0.37).fract();
            let away = Vec2::from_angle(drop as f32 * 2.4) * age * 1.1;
            let at =
                town::FOUNTAIN + away.extend(0.0) + Vec3::Z * (0.9 + 4.2 * age - 5.0 * age * age);
            scene = scene.particle(at, 4.0, Color::hex(0xd4f1ff).with_opacity(0.85));
        }
        scene.draw(frame);

        let bottom = vec2(frame.size().x / 2.0, frame.size().y - 34.0);
        frame.rounded_rect(
            Rect::from_center_size(bottom, vec2(520.0, 52.0)),
            12.0,
            NIGHT.with_opacity(0.85),
        );
        frame.text(HELP, bottom).size(14.0).anchor(Vec2::splat(0.5));
    }
}

/// The cell in which a block would go.
fn site(pick: IsoPick) -> Option<IVec3> {
    match pick.target {
        IsoTarget::Floor => Some(pick.cell),
        IsoTarget::Block => Some(pick.cell + pick.normal),
        _ => None,
    }
}

fn main() -> osdl::Result<()> {
    App::from_args("Isometric").size(1120, 680).scaling(Scaling::Expand).run(|_| {
        let (town, look, view) = (Town::new()?, art::look()?, IsoView::new());
        Ok(Builder { town, look, view, turns: 0, zoom: 0.6, cut: false, pointed: None })
    })
}
