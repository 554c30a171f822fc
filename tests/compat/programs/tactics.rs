//! An isometric tactics skirmish: three elves against three orcs, on generated hills.

use osdl::behaviour::{FlowField, Mover, NavGrid, Reach, is_line_clear_in};
use osdl::content::{Dice, Language, Noise, Random};
use osdl::graphic::{Anchor, Color, Cutout, IsoLook, IsoTarget, IsoView, Surface};
use osdl::input::{Key, MouseButton};
use osdl::linear::{Block, Direction, Easing, Grid, Kind, Thing, ThingId, World};
use osdl::linear::{IVec3, UVec2, Vec2, Vec3, ivec3, vec2, vec3};
use osdl::ui::Ui;
use osdl::{App, Frame, Game, Result, Setup, Tick, Tween};
use std::time::Duration;

const SIZE: UVec2 = UVec2::splat(12);
const GRASS: Kind = Kind::new(0);
const HILL: Kind = Kind::new(1);
const RAMP: Kind = Kind::new(2);
const WALL: Kind = Kind::new(3);
const ELF: Kind = Kind::new(4);
const ORC: Kind = Kind::new(5);
const MOVES: f64 = 4.0;
const EYE: Vec3 = vec3(0.0, 0.0, 0.8);
const RANGE: f32 = 4.5;
const STEP: Duration = Duration::from_millis(130);

struct Unit {
    name: String,
    side: Kind,
    thing: ThingId,
    cell: IVec3,
    position: Tween<Vec3>,
    health: i32,
}

struct Skirmish {
    world: World,
    look: IsoLook,
    nav: NavGrid,
    reach: Reach<IVec3>,
    random: Random,
    bow: Dice,
    units: Vec<Unit>,
    active: usize,
    can_move: bool,
    can_shoot: bool,
    arrow: Tween<Vec3>,
    pointed: Option<IVec3>,
    quarters: i32,
    news: String,
}

fn generate(random: &mut Random) -> Result<World> {
    let noise = Noise::new(random).scale(7.0).octaves(1);
    let hills = Grid::from_fn(SIZE, |at| noise.at(at.as_vec2()) > 0.15)?;
    let mut world = World::new(SIZE.extend(3))?;
    for (at, &is_hill) in hills.iter() {
        let is_high = |way: Direction| hills.get(at + way.offset()).copied();
        let mut ways = Direction::CARDINAL.into_iter();
        let up = ways.find(|&to| [to, to.opposite()].map(is_high) == [Some(true), Some(false)]);
        world[at.extend(0)].floor = Some(GRASS);
        world[at.extend(0)].block = match up {
            _ if is_hill => Block::Wall(HILL),
            Some(rising) if random.chance(0.4) => Block::ramp(RAMP, rising),
            _ => Block::Empty,
        };
        if up.is_none() && random.chance(0.12) {
            world[at.extend(is_hill.into())].block = Block::Wall(WALL);
        }
    }
    Ok(world)
}

fn paint(random: &mut Random) -> Result<IsoLook> {
    let mut texture = |rgb, has_bricks: bool| {
        Surface::from_fn(64, 64, |x, y| {
            let is_joint = has_bricks && (y % 21 == 0 || (x + y / 21 * 16) % 32 == 0);
            let shade = if is_joint || x.min(y) < 2 { 0.25 } else { random.range(0.0..0.1) };
            Color::hex(rgb).mix(Color::BLACK, shade)
        })
    };
    let (grass, moss) = (texture(0x6fa85a, false)?, texture(0x9cc46a, false)?);
    let (earth, stone) = (texture(0xb08d62, false)?, texture(0xb4b7c4, true)?);
    let mut look = IsoLook::new(vec2(80.0, 40.0), 36.0);
    look.set(GRASS, look.floor(&grass)?);
    look.set(HILL, look.block(Vec3::ONE, &moss, &earth)?);
    look.set(RAMP, look.ramp(&earth, &earth)?);
    look.set(WALL, look.block(Vec3::ONE, &stone, &stone)?);
    for (side, cloak, skin) in [(ELF, "#3b74d9", "#f4d3ae"), (ORC, "#c8402f", "#86a844")] {
        let svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="40" height="56">
            <ellipse cx="20" cy="49" rx="15" ry="6" opacity=".3"/>
            <g stroke="#1c1a24" stroke-width="1.5" stroke-linejoin="round">
            <path d="M8 48 14 21H26L32 48Q20 54 8 48Z" fill="{cloak}"/>
            <path d="M7 9 20 13 33 9 27 19H13Z" fill="{skin}"/>
            <circle cx="20" cy="15" r="8" fill="{skin}"/><path d="M17 13v4M23 13v4"/>
            <path d="M30 20Q44 33 30 46Z" fill="none" stroke="#f0dcae"/></g></svg>"##
        );
        look.set(side, Cutout::from(Surface::from_svg(&svg, 1.0)?).anchor(vec2(0.5, 0.88)));
    }
    Ok(look)
}

fn full_health(side: Kind) -> i32 {
    if side == ELF { 16 } else { 11 }
}

fn feet(world: &World, cell: IVec3) -> Vec3 {
    world.standing_point(cell).expect("a unit stands on the ground")
}

impl Skirmish {
    fn start(setup: &mut Setup) -> Result<Self> {
        let (mut random, mut reach) = (Random::new(setup.seed()), Reach::new());
        let (mut world, nav) = loop {
            let world = generate(&mut random)?;
            let nav = NavGrid::from_world(&world, |cell| !cell.block.is_solid())?;
            let nav = nav.with_mover(Mover::new().four_ways());
            reach.update(&nav, ivec3(6, 6, 0), f64::INFINITY);
            if reach.cells().len() > 110 && reach.cells().any(|(cell, _)| cell.z == 1) {
                break (world, nav);
            }
        };
        let mut cells: Vec<_> = reach.cells().map(|(cell, _)| cell).collect();
        cells.sort_by_key(|cell| (cell.x - cell.y, cell.x, cell.z));
        let mut sides = [(ELF, Language::elvish().names()), (ORC, Language::orcish().names())];
        let mut units = Vec::new();
        for rank in [5, 9, 13] {
            let posts = [cells[rank], cells[cells.len() - rank]];
            for ((side, names), cell) in sides.iter_mut().zip(posts) {
                let position = feet(&world, cell);
                units.push(Unit {
                    name: names.draw(&mut random)?,
                    side: *side,
                    thing: world.add_thing(Thing::new(*side, position, vec3(0.4, 0.4, 0.95))),
                    cell,
                    position: Tween::new(position),
                    health: full_health(*side),
                });
            }
        }
        let mut game = Self {
            world,
            look: paint(&mut random.stream("art"))?,
            nav,
            reach,
            random,
            bow: "2d4".parse()?,
            units,
            active: 0,
            can_move: true,
            can_shoot: true,
            arrow: Tween::default(),
            pointed: None,
            quarters: 0,
            news: "Click blue to move, and red to shoot.".into(),
        };
        game.survey();
        Ok(game)
    }

    /// Finds where the active unit can go, round the others.
    fn survey(&mut self) {
        let is_taken = |cell| self.units.iter().any(|unit| unit.health > 0 && unit.cell == cell);
        self.reach.update_avoiding(&self.nav, self.units[self.active].cell, MOVES, is_taken);
    }

    fn living(&self, side: Kind) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(move |unit| unit.side == side && unit.health > 0)
    }

    fn unit(&self) -> &Unit {
        &self.units[self.active]
    }

    fn winner(&self) -> Option<Kind> {
        let is_beaten = |side| self.living(side).next().is_none();
        is_beaten(ORC).then_some(ELF).or(is_beaten(ELF).then_some(ORC))
    }

    fn is_still(&self) -> bool {
        self.unit().position.is_done() && self.arrow.is_done()
    }

    fn is_idle(&self) -> bool {
        self.is_still() && (self.unit().side == ELF || self.winner().is_some())
    }

    fn view(&self) -> IsoView {
        IsoView::new().looking_at(vec3(6.0, 6.0, 0.0), vec2(640.0, 400.0)).viewpoint(self.quarters)
    }

    fn foes(&self) -> impl Iterator<Item = &Unit> {
        self.living(if self.unit().side == ELF { ORC } else { ELF })
    }

    fn targets(&self, from: IVec3) -> impl Iterator<Item = &Unit> {
        self.foes().filter(move |foe| {
            let (from, to) = (feet(&self.world, from) + EYE, foe.position.target() + EYE);
            from.distance(to) <= RANGE && is_line_clear_in(&self.world, from, to, &[])
        })
    }

    fn end_turn(&mut self) {
        let mut order = (1..self.units.len()).map(|ahead| (self.active + ahead) % self.units.len());
        self.active = order.find(|&next| self.units[next].health > 0).unwrap_or(self.active);
        (self.can_move, self.can_shoot) = (true, true);
        self.survey();
    }

    fn walk(&mut self, goal: IVec3) {
        let unit = &mut self.units[self.active];
        let Some(route) = self.reach.route_to(goal).filter(|_| self.can_move) else { return };
        let steps = route.cells()[1..].iter().map(|&cell| feet(&self.world, cell));
        unit.position = Tween::new(unit.position.value()).through(steps, STEP, Easing::Linear);
        (unit.cell, self.can_move) = (goal, false);
    }

    /// Shooting from higher ground adds 2 to the dice.
    fn shoot(&mut self, at: IVec3) {
        let (from, archer) = (self.unit().cell, self.unit().name.clone());
        if !self.can_shoot || self.targets(from).all(|foe| foe.cell != at) {
            return;
        }
        self.can_shoot = false;
        let [bow, mark] = [from, at].map(|cell| feet(&self.world, cell) + EYE);
        self.arrow = Tween::new(bow).to(mark, STEP * 2, Easing::Linear);
        let mut living = self.units.iter_mut().filter(|unit| unit.health > 0);
        let Some(foe) = living.find(|foe| foe.cell == at) else { return };
        let damage = self.bow.roll(&mut self.random) + if from.z > at.z { 2 } else { 0 };
        foe.health = (foe.health - damage).max(0);
        self.news = format!("{archer} hits {} for {damage}.", foe.name);
        if foe.health == 0 {
            self.world.remove_thing(foe.thing);
            self.survey();
        }
    }

    /// Where the active unit would best stand: with a shot, then high, then far.
    fn best_cell(&self) -> IVec3 {
        let mut field = FlowField::new();
        field.toward(&self.nav, self.foes().map(|foe| foe.cell));
        let worth = |cell: IVec3| {
            let distance = field.cost(cell).unwrap_or(99.0) as i32;
            match self.targets(cell).next() {
                Some(_) => (true, cell.z, distance),
                None => (false, 0, -distance),
            }
        };
        let cells = self.reach.cells().map(|(cell, _)| cell);
        cells.max_by_key(|&cell| (worth(cell), cell.to_array())).unwrap_or(self.unit().cell)
    }

    fn best_target(&self) -> Option<IVec3> {
        Some(self.targets(self.unit().cell).min_by_key(|foe| foe.health)?.cell)
    }

    fn cell_under(&self, point: Vec2) -> Option<IVec3> {
        let pick = self.view().scene(&self.world, &self.look).pick(point)?;
        match pick.target {
            IsoTarget::Thing(id) => Some(self.units.iter().find(|unit| unit.thing == id)?.cell),
            _ => Some(pick.standing_cell(&self.world)),
        }
    }

    fn show_hud(&mut self, ui: &mut Ui) {
        for (side, anchor) in [(ELF, Anchor::TopLeft), (ORC, Anchor::TopRight)] {
            ui.hud(side).anchor(anchor).width(300.0).show(|ui| {
                for unit in self.living(side) {
                    let share = unit.health as f32 / full_health(side) as f32;
                    ui.progress(&unit.name, share).shown_as(&unit.health.to_string());
                }
            });
        }
        ui.hud("news").anchor(Anchor::Top).bare().passive().show(|ui| {
            ui.heading(&format!("{}’s turn", self.unit().name));
            ui.label(&self.news).muted();
        });
        let is_idle = self.is_idle();
        ui.hud("orders").anchor(Anchor::BottomRight).show(|ui| {
            self.quarters += i32::from(ui.button("Rotate").shortcut(Key::R).clicked());
            if ui.button("End turn").primary().shortcut(Key::Space).enabled(is_idle).clicked() {
                self.end_turn();
            }
        });
    }
}

impl Game for Skirmish {
    fn update(&mut self, tick: &mut Tick) {
        let unit = &mut self.units[self.active];
        unit.position.advance(tick.duration());
        self.arrow.advance(tick.duration());
        self.world.update_thing(unit.thing, |thing| thing.position = unit.position.value());

        self.pointed = tick.input().pointer().and_then(|point| self.cell_under(point));
        let click = tick.input().clicks(MouseButton::Left).next();
        let is_orc = self.unit().side == ORC;
        let order = match is_orc {
            true if self.can_move && self.is_still() => Some(self.best_cell()),
            true => self.best_target().filter(|_| self.can_shoot),
            false => click.and_then(|point| self.cell_under(point)),
        };
        match (self.winner(), order) {
            _ if !self.is_still() => {}
            (Some(winner), _) => tick.ui().dialog("outcome").show(|ui| {
                ui.heading(if winner == ELF { "Victory" } else { "Defeat" });
            }),
            (_, Some(cell)) if self.foes().any(|foe| foe.cell == cell) => self.shoot(cell),
            (_, Some(cell)) if !self.reach.contains(cell) => self.news = "Too far.".into(),
            (_, Some(cell)) if is_orc || cell != self.unit().cell => self.walk(cell),
            _ if is_orc => self.end_turn(),
            _ => {}
        }
        self.show_hud(tick.ui());
        tick.check_state(&(&self.random, self.active, self.unit().cell));
    }

    fn draw(&self, frame: &mut Frame) {
        frame.clear(Color::hex(0x1b2233));
        let unit = self.unit();
        let mut scene = self.view().scene(&self.world, &self.look);
        if unit.side == ELF && self.can_move {
            let cells = self.reach.cells().map(|(cell, _)| cell);
            scene = scene.highlights(cells, Color::rgba(60, 130, 255, 120));
            if let Some(route) = self.pointed.and_then(|cell| self.reach.route_to(cell)) {
                scene = scene.highlights(route.cells().to_vec(), Color::WHITE.with_opacity(0.5));
            }
        }
        for foe in self.targets(unit.cell).filter(|_| unit.side == ELF && self.can_shoot) {
            scene = scene.highlight(foe.cell, Color::RED.with_opacity(0.6));
        }
        if !self.arrow.is_done() {
            scene = scene.particle(self.arrow.value(), 4.0, Color::WHITE);
        }
        scene.highlight(unit.cell, Color::GOLD.with_opacity(0.8)).draw(frame);

        let projection = self.view().projection(&self.look);
        for unit in self.living(ELF).chain(self.living(ORC)) {
            let head = projection.to_screen(unit.position.value()) - vec2(0.0, 56.0);
            frame.text(&unit.name, head).anchor(Anchor::Center).outline(Color::BLACK, 2.0);
        }
    }
}

pub fn main() -> Result<()> {
    App::from_args("Tactics").run(Skirmish::start)
}

#[cfg(test)]
mod tests {
    use super::*;
    use osdl::Harness;

    /// The elves have this much health, which settles who wins.
    fn launch(health: i32) -> Result<Harness<Skirmish>> {
        let mut test = Harness::new(App::new("Tactics"), Skirmish::start)?;
        for elf in test.game_mut().units.iter_mut().filter(|unit| unit.side == ELF) {
            elf.health = health;
        }
        Ok(test)
    }

    fn point_on(game: &Skirmish, cell: IVec3) -> Option<Vec2> {
        let middle = game.view().projection(&game.look).to_screen(feet(&game.world, cell));
        let mut points = (0..11).map(|up| middle - Vec2::Y * 4.0 * up as f32);
        points.find(|&point| game.cell_under(point) == Some(cell))
    }

    /// Turns the view until the cell shows, and clicks it. Some are hidden from every side.
    fn click_cell(test: &mut Harness<Skirmish>, cell: IVec3) -> bool {
        for _ in 0..4 {
            if let Some(point) = point_on(test.game(), cell) {
                test.click_at(point).run_until(120, Skirmish::is_still);
                return true;
            }
            test.tap(Key::R);
        }
        false
    }

    #[test]
    fn elves_who_never_shoot_are_defeated() -> Result<()> {
        let mut test = launch(1)?;
        let first = test.frame();
        while !test.labels().contains(&"Defeat") {
            assert!(test.tick().number() < 20_000);
            test.tap(Key::Space).run_until(600, Skirmish::is_idle).step();
        }
        assert!(test.game().living(ORC).all(|orc| orc.health == full_health(ORC)));
        assert!(test.frame() != first);
        test.finish()
    }

    #[test]
    fn hardy_elves_win_with_one_move_and_one_shot_a_turn() -> Result<()> {
        let mut test = launch(100_000)?;
        let orcs_health = |game: &Skirmish| game.living(ORC).map(|orc| orc.health).sum::<i32>();
        while test.game().winner().is_none() {
            assert!(test.tick().number() < 20_000);
            let (start, goal) = (test.game().unit().cell, test.game().best_cell());
            assert!((goal - start).truncate().abs().element_sum() <= MOVES as i32);
            if click_cell(&mut test, goal) {
                click_cell(&mut test, start);
                assert_eq!(test.game().unit().cell, goal);
            }
            let before = orcs_health(test.game());
            if let Some(target) = test.game().best_target()
                && click_cell(&mut test, target)
            {
                let after = orcs_health(test.game());
                assert!((1..=10).contains(&(before - after)));
                click_cell(&mut test, target);
                assert_eq!(orcs_health(test.game()), after);
            }
            test.tap(Key::Space).run_until(600, Skirmish::is_idle);
        }
        assert!(test.labels().contains(&"Victory"));
        test.finish()
    }
}
