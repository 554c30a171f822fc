//! A shoot-'em-up: typed actions, waves, SVG sprites, particles, sound and a saved best score.

use std::time::Duration;

use osdl::content::Random;
use osdl::data::Format;
use osdl::graphic::{Anchor, Blend, Camera, Color, Drawing, Emitter, EmitterShape, Gradient};
use osdl::graphic::{Particles, Transition, VectorSheet};
use osdl::input::{Bindings, Compass, Key, PadButton};
use osdl::linear::{Circle, Rect, Shape, Vec2, vec2};
use osdl::sound::{Clip, Tone};
use osdl::{App, Frame, Next, Result, Scene, Scenes, Setup, Tick};

const FIELD: Rect = Rect::new(0.0, 0.0, 600.0, 720.0);
const BEST: &str = "best.save";
const BOUNTY: u32 = 100;
const MOVES: [Action; 4] = [Action::Left, Action::Right, Action::Up, Action::Down];
const ART: &str = r##"<svg xmlns="http://www.w3.org/2000/svg"><defs>
  <g id="ship"><path d="M-6 14 0 30 6 14Z" fill="#ffb347"/>
    <path d="M0-26 9 0 24 16 0 12-24 16-9 0Z" fill="#cfe8ff"/>
    <ellipse cy="-4" rx="4" ry="9" fill="#2a7fff"/></g>
  <g id="raider"><circle cy="-6" r="11" fill="#9ff5d0"/><ellipse rx="24" ry="9" fill="#e0508a"/>
    <path d="M-14 1h28" stroke="#ffe9a8" stroke-width="4" stroke-dasharray="4"/></g>
</defs></svg>"##;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Left,
    Right,
    Up,
    Down,
    Fire,
    Start,
}

const fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

struct Shared {
    ship: Drawing,
    raider: Drawing,
    laser: Clip,
    boom: Clip,
    stars: Particles,
    random: Random,
    best: u32,
}

impl Shared {
    fn draw_sky(&self, frame: &mut Frame) {
        let colors = [Color::hex(0x070a1c), Color::hex(0x2a1650)];
        frame.rect(FIELD, Gradient::linear(Vec2::ZERO, vec2(0.0, FIELD.height()), colors));
        self.stars.draw(frame);
    }
}

fn caption(frame: &mut Frame, text: &str, y: f32, size: f32, color: Color) {
    frame.text(text, vec2(FIELD.center().x, y)).size(size).color(color).anchor(Anchor::Center);
}

struct Title;

impl Scene<Shared> for Title {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next<Shared> {
        if !tick.actions().pressed(Action::Start) {
            return Next::stay();
        }
        Next::replace(Battle::new(shared.random.split())).with(Transition::cross_fade(), ms(300))
    }

    fn draw(&self, shared: &Shared, frame: &mut Frame) {
        shared.draw_sky(frame);
        shared.ship.draw(frame, FIELD.center());
        caption(frame, "STARFALL", 220.0, 72.0, Color::GOLD);
        caption(frame, &format!("Best score: {}", shared.best), 470.0, 26.0, Color::WHITE);
        caption(frame, "Enter starts, the arrows fly, Space fires", 520.0, 20.0, Color::GRAY);
    }
}

struct Battle {
    ship: Circle,
    raiders: Vec<Circle>,
    shots: Vec<Circle>,
    bombs: Vec<Circle>,
    reload: Duration,
    shield: Duration,
    wave: u32,
    lives: u32,
    score: u32,
    sparks: Particles,
    camera: Camera,
    random: Random,
}

impl Battle {
    fn new(mut random: Random) -> Self {
        let sparks = Emitter::new()
            .speed(40.0..=280.0)
            .life(ms(250)..=ms(700))
            .size(8.0..=22.0)
            .drag(3.0)
            .color_over_life([Color::WHITE, Color::GOLD, Color::RED, Color::TRANSPARENT])
            .soft()
            .blend(Blend::Add);
        Self {
            ship: Circle::new(vec2(FIELD.center().x, 640.0), 14.0),
            raiders: Vec::new(),
            shots: Vec::new(),
            bombs: Vec::new(),
            reload: Duration::ZERO,
            shield: Duration::ZERO,
            wave: 0,
            lives: 3,
            score: 0,
            sparks: Particles::new(sparks, Vec2::ZERO, random.bits()),
            camera: Camera::new(FIELD.size()),
            random,
        }
    }

    fn fly(&mut self, shared: &Shared, tick: &Tick) {
        let actions = tick.actions();
        let way = actions.direction(MOVES);
        let room = FIELD.grown(-30.0);
        let wanted = self.ship.center + way * 340.0 * tick.seconds();
        self.ship.center = wanted.clamp(room.min, room.max);
        self.shield = self.shield.saturating_sub(tick.duration());
        self.reload = self.reload.saturating_sub(tick.duration());
        if actions.held(Action::Fire) && self.reload.is_zero() {
            self.reload = ms(180);
            self.shots.push(Circle::new(self.ship.center - vec2(0.0, 26.0), 4.0));
            tick.sound().play(&shared.laser).gain(0.3);
        }
        for shot in &mut self.shots {
            shot.center.y -= 720.0 * tick.seconds();
        }
        self.shots.retain(|shot| FIELD.intersects(shot));
    }

    fn raid(&mut self, tick: &Tick) {
        if self.raiders.is_empty() {
            self.wave += 1;
            let place = |n: u32| vec2(140.0 + (n % 5) as f32 * 80.0, -30.0 - (n / 5) as f32 * 60.0);
            self.raiders.extend((0..5 * self.wave).map(|n| Circle::new(place(n), 20.0)));
        }
        let sway = (tick.time().as_secs_f32() * 2.0).cos() * 70.0;
        let velocity = vec2(sway, 50.0 + 10.0 * self.wave as f32);
        for raider in &mut self.raiders {
            raider.center += velocity * tick.seconds();
            if FIELD.contains(raider.center) && self.random.chance(0.25 * tick.seconds()) {
                self.bombs.push(Circle::new(raider.center, 6.0));
            }
        }
        for bomb in &mut self.bombs {
            bomb.center.y += 260.0 * tick.seconds();
        }
        self.bombs.retain(|bomb| FIELD.intersects(bomb));
    }

    fn collide(&mut self, shared: &Shared, tick: &Tick) {
        let mut blasts = Vec::new();
        self.shots.retain(|shot| {
            let hit = self.raiders.iter().position(|raider| raider.intersects(shot));
            if let Some(index) = hit {
                blasts.push(self.raiders.swap_remove(index).center);
                self.score += BOUNTY * self.wave;
            }
            hit.is_none()
        });
        let landed = self.raiders.extract_if(.., |raider| raider.center.y > FIELD.max.y).count();
        let struck = self.bombs.iter().chain(&self.raiders).any(|foe| foe.intersects(&self.ship));
        if (struck || landed > 0) && self.shield.is_zero() {
            self.lives -= 1;
            self.shield = ms(1500);
            self.camera.shake(12.0, ms(400));
            blasts.push(self.ship.center);
        }
        for blast in blasts {
            self.sparks.burst_at(blast, 50);
            tick.sound().play(&shared.boom).pan(blast.x / FIELD.center().x - 1.0);
        }
    }
}

impl Scene<Shared> for Battle {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next<Shared> {
        self.fly(shared, tick);
        self.raid(tick);
        self.collide(shared, tick);
        self.update_covered(shared, tick);
        tick.check_state(&(self.wave, self.lives, self.score));
        if self.lives > 0 {
            return Next::stay();
        }
        let is_record = self.score > shared.best;
        if is_record {
            shared.best = self.score;
            tick.or_fail(tick.saves().save(BEST, &Format::save(), &shared.best));
        }
        Next::push(GameOver { is_record })
    }

    fn update_covered(&mut self, _: &mut Shared, tick: &mut Tick) {
        self.sparks.advance(tick.duration());
        self.camera.advance(tick.duration());
    }

    fn draw(&self, shared: &Shared, frame: &mut Frame) {
        shared.draw_sky(frame);
        self.camera.view(frame, |list| {
            for shot in &self.shots {
                list.ellipse(shot.center, vec2(3.0, 12.0), Color::hex(0x7df9ff));
            }
            for bomb in &self.bombs {
                list.circle(bomb.center, bomb.radius, Color::hex(0xff7a45));
            }
            for raider in &self.raiders {
                shared.raider.draw(list, raider.center);
            }
            if self.lives > 0 {
                shared
                    .ship
                    .draw(list, self.ship.center)
                    .flash(Color::RED, self.shield.as_secs_f32());
            }
            self.sparks.draw(list);
        });
        frame.text(&format!("{:06}", self.score), vec2(16.0, 10.0)).size(26.0).bold();
        caption(frame, &format!("Wave {}", self.wave), 28.0, 20.0, Color::GOLD);
        for life in 0..self.lives {
            shared.ship.draw(frame, vec2(572.0 - 32.0 * life as f32, 28.0)).scale(0.5);
        }
    }
}

struct GameOver {
    is_record: bool,
}

impl Scene<Shared> for GameOver {
    fn update(&mut self, _: &mut Shared, tick: &mut Tick) -> Next<Shared> {
        if !tick.actions().pressed(Action::Start) {
            return Next::stay();
        }
        Next::restart(Title).with(Transition::fade(Color::BLACK), ms(400))
    }

    fn draw(&self, _: &Shared, frame: &mut Frame) {
        frame.rect(FIELD, Color::BLACK.with_opacity(0.5));
        let verdict = if self.is_record { "NEW RECORD" } else { "GAME OVER" };
        caption(frame, verdict, 320.0, 60.0, Color::GOLD);
        caption(frame, "Press Enter", 390.0, 22.0, Color::WHITE);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

fn start(setup: &mut Setup) -> Result<Scenes<Shared>> {
    setup.bind(
        Bindings::new()
            .bind_direction(MOVES, [Compass::ARROWS, Compass::WASD, Compass::LEFT_STICK])
            .bind(Action::Fire, (Key::Space, PadButton::South))
            .bind(Action::Start, (Key::Enter, PadButton::Start)),
    );
    let stars = Emitter::new()
        .rate(14.0)
        .shape(EmitterShape::Line(vec2(FIELD.width(), 0.0)))
        .direction(Vec2::Y.to_angle(), 0.0)
        .speed(80.0..=240.0)
        .size(1.0..=3.0)
        .life(ms(9000)..=ms(9000));
    let mut stars = Particles::new(stars, vec2(FIELD.center().x, 0.0), setup.seed());
    stars.advance(ms(9000));
    let art = VectorSheet::from_svg(ART)?;
    let shared = Shared {
        ship: art.part("ship")?,
        raider: art.part("raider")?,
        laser: Tone::square(1400.0).sweep_to(300.0).length(ms(90)).render(),
        boom: Tone::noise(900.0).sweep_to(60.0).length(ms(400)).decay(ms(500), 0.0).render(),
        stars,
        random: Random::new(setup.seed()),
        best: setup.saves().load(BEST, &Format::save())?.unwrap_or(0),
    };
    Ok(Scenes::new(shared, Title).always(|shared, tick| {
        shared.stars.advance(tick.duration());
        Next::stay()
    }))
}

fn configure(app: App) -> App {
    app.id("org.example.starfall").size(FIELD.width() as u32, FIELD.height() as u32)
}

pub fn main() -> Result<()> {
    configure(App::from_args("Starfall")).run(start)
}

#[cfg(test)]
mod tests {
    use osdl::{Harness, data::Store};

    use super::*;

    fn launch(store: &Store) -> Result<Harness<Scenes<Shared>>> {
        Harness::new(configure(App::new("Starfall")).store(store.clone()), start)
    }

    fn battle(game: &Scenes<Shared>) -> &Battle {
        game.find().expect("a battle has begun")
    }

    #[test]
    fn a_shot_destroys_one_raider_and_scores() -> Result<()> {
        let mut test = launch(&Store::in_memory())?;
        test.tap(Key::Enter).hold(Key::Space).run_until(600, |game| battle(game).score > 0);
        let now = battle(test.game());
        assert_eq!((now.wave, now.raiders.len(), now.score), (1, 4, BOUNTY));
        assert!(!now.sparks.is_empty());
        assert!(test.sound().channel(0).iter().any(|sample| sample.abs() > 0.05));
        test.release(Key::Space).hold(Key::A).run(90);
        assert_eq!(battle(test.game()).ship.center, vec2(30.0, 640.0));
        assert_eq!(test.frame().size().as_vec2(), FIELD.size());
        test.finish()
    }

    #[test]
    fn the_last_life_ends_the_game_and_the_best_score_is_kept() -> Result<()> {
        let store = Store::in_memory();
        let mut test = launch(&store)?;
        test.tap(Key::Enter).hold(Key::Space).run_until(600, |game| battle(game).score > 0);
        test.release(Key::Space).run_until(6000, |game| game.top::<GameOver>().is_some());
        let Battle { lives, score, .. } = *battle(test.game());
        assert_eq!(lives, 0);
        assert!(test.game().top::<GameOver>().is_some_and(|over| over.is_record));
        let last = test.frame();
        assert!(test.tap(Key::Enter).run(60).frame() != last);
        assert!(test.game().top::<Title>().is_some());
        assert_eq!(launch(&store)?.game().shared().best, score);
        test.finish()
    }
}
