//! What the player hears from where they stand. A hundred robots are hardly louder than five: only
//! the nearest have a motor, and a sound that comes often is thinned out and softened.

use std::time::Duration;

use osdl::content::Random;
use osdl::event;
use osdl::linear::Vec2;
use osdl::sound::{Emitter, Listener, Voice, semitones};

use super::places::heard_from;
use super::{Sound, Sounds};
use crate::rules::{Branch, Event, EventKind, Game, Robot, RobotId};

/// Within the first, in cells, a sound is at full gain, and from the second on it is silent. The
/// screen's edge is about 13 away.
const ROBOT_RANGE: [f32; 2] = [3.0, 15.0];
const HUB_RANGE: [f32; 2] = [6.0, 28.0];
const RIVER_RANGE: [f32; 2] = [2.5, 16.0];
const TREE_RANGE: [f32; 2] = [3.0, 24.0];
const MOTORS: usize = 3;
/// The gain of the whole valley behind a menu.
const BEHIND_MENU: f32 = 0.3;
/// A robot's chips climb the music's scale as it fills. In semitones.
const SCALE: [f32; 6] = [-7.0, -5.0, -3.0, 0.0, 2.0, 5.0];
const BIRDS: [Sound; 3] = [Sound::BirdCall, Sound::BirdTrill, Sound::BirdWarble];
const FADE: Duration = Duration::from_millis(200);

/// A sound that many robots make.
#[derive(Debug)]
struct Crowd {
    sound: Sound,
    range: [f32; 2],
    /// The fewest ticks from one to the next.
    gap: u32,
    wait: u32,
    /// About how many were played in the last two seconds.
    recent: f32,
    /// The place and the pitch of this tick's nearest.
    due: Option<(Vec2, f32)>,
}

impl Crowd {
    fn new(sound: Sound, range: [f32; 2], gap: u32) -> Self {
        Self { sound, range, gap, wait: 0, recent: 0.0, due: None }
    }

    fn offer(&mut self, at: Vec2, pitch: f32, ear: Vec2) {
        if at.distance(ear) < self.due.map_or(self.range[1], |(other, _)| other.distance(ear)) {
            self.due = Some((at, pitch));
        }
    }

    fn play(&mut self, sounds: &Sounds, gain: f32) {
        (self.wait, self.recent) = (self.wait.saturating_sub(1), self.recent * (1.0 - 1.0 / 120.0));
        let Some((at, pitch)) = self.due.take().filter(|_| self.wait == 0) else { return };
        let play = sounds.mixer.play(sounds.clip(self.sound)).on(&sounds.effects);
        play.emitter(emitter(at, self.range))
            .pitch(pitch)
            .gain(gain / (1.0 + 0.5 * self.recent).sqrt());
        (self.wait, self.recent) = (self.gap, self.recent + 1.0);
    }
}

/// The sounds of one game. They stop when it is dropped.
#[derive(Debug)]
pub struct Soundscape {
    events: event::Listener<Event>,
    chips: Crowd,
    fills: Crowd,
    deliveries: Crowd,
    motors: Vec<(RobotId, Voice)>,
    river: Option<Voice>,
    wind: Option<Voice>,
    gain: f32,
    random: Random,
    until_bird: u32,
    left_foot: bool,
}

fn emitter(at: Vec2, [near, far]: [f32; 2]) -> Emitter {
    Emitter::at(at).range(near, far)
}

impl Soundscape {
    pub fn new(sounds: &Sounds, game: &Game) -> Self {
        let start = |stream| {
            // Only a voice that starts with a place can be moved.
            let play = sounds.mixer.play(stream).emitter(Emitter::at(game.player().position()));
            play.on(&sounds.ambience).looping().gain(0.0).start().ok()
        };
        Self {
            events: game.subscribe(),
            chips: Crowd::new(Sound::Collect, ROBOT_RANGE, 13),
            fills: Crowd::new(Sound::Full, ROBOT_RANGE, 50),
            deliveries: Crowd::new(Sound::Deliver, HUB_RANGE, 24),
            motors: Vec::new(),
            river: start(&sounds.river),
            wind: start(&sounds.wind),
            gain: 0.0,
            random: Random::new(game.totals().ticks),
            until_bird: 120,
            left_foot: false,
        }
    }

    /// Plays a step of `game`.
    pub fn follow(&mut self, game: &Game, sounds: &Sounds, is_behind_menu: bool) {
        let ear = game.player().position();
        sounds.mixer.set_listener(Listener::at(ear));
        self.fade_to(if is_behind_menu { BEHIND_MENU } else { 1.0 });
        while let Some(event) = self.events.poll() {
            self.hear(*event, game, sounds);
        }
        for crowd in [&mut self.chips, &mut self.fills, &mut self.deliveries] {
            crowd.play(sounds, self.gain);
        }
        self.run_motors(game, sounds);
        let places = &sounds.places;
        self.river
            .iter()
            .for_each(|it| it.set_emitter(emitter(heard_from(ear, &places.water), RIVER_RANGE)));
        self.wind
            .iter()
            .for_each(|it| it.set_emitter(emitter(heard_from(ear, &places.trees), TREE_RANGE)));
        self.sing(ear, sounds);
    }

    /// The world stands still. The river and the wind go on, so that their volume can be set by ear.
    pub fn rest(&mut self) {
        self.fade_to(BEHIND_MENU);
        self.motors.drain(..).for_each(|(_, motor)| motor.stop(FADE));
    }

    fn fade_to(&mut self, gain: f32) {
        if std::mem::replace(&mut self.gain, gain) != gain {
            self.loops().for_each(|voice| voice.fade_to(gain, FADE * 2));
        }
    }

    fn loops(&self) -> impl Iterator<Item = &Voice> {
        self.motors.iter().map(|(_, motor)| motor).chain(&self.river).chain(&self.wind)
    }

    fn hear(&mut self, Event { at, kind }: Event, game: &Game, sounds: &Sounds) {
        let ear = game.player().position();
        let from_there = |sound| {
            sounds
                .mixer
                .play(sounds.clip(sound))
                .on(&sounds.effects)
                .emitter(emitter(at, HUB_RANGE));
        };
        match kind {
            EventKind::Footstep => {
                self.left_foot ^= true;
                let pitch = semitones(if self.left_foot { 0.0 } else { -1.5 });
                sounds.mixer.play(sounds.clip(Sound::Step)).on(&sounds.effects).pitch(pitch);
            }
            EventKind::Collected { robot, .. } => {
                let robot = game.robot(robot);
                let degree = robot.load() as usize * SCALE.len() / (robot.capacity() as usize + 1);
                self.chips.offer(at, semitones(SCALE[degree]), ear);
            }
            EventKind::Filled { .. } => self.fills.offer(at, 1.0, ear),
            EventKind::Delivered { .. } => self.deliveries.offer(at, 1.0, ear),
            EventKind::Lifted { .. } => from_there(Sound::Lift),
            EventKind::SetDown { .. } => from_there(Sound::SetDown),
            EventKind::RobotBought { .. } => from_there(Sound::NewRobot),
            EventKind::TooDear | EventKind::FleetFull => from_there(Sound::TooPoor),
            EventKind::NoRoom => sounds.play(Sound::CannotPlace),
            EventKind::UpgradesOpened { .. } => sounds.play(Sound::Open),
            EventKind::Milestone(reached) if reached < Game::MILESTONES => {
                sounds.play(Sound::Milestone)
            }
            EventKind::Ended => sounds.play(Sound::Ending),
            _ => {}
        }
    }

    fn run_motors(&mut self, game: &Game, sounds: &Sounds) {
        // One that is heard keeps its motor until another is clearly nearer.
        let distance = |robot: &Robot| {
            let is_heard = self.motors.iter().any(|(id, _)| *id == robot.id());
            robot.position().distance(game.player().position()) - f32::from(is_heard)
        };
        let mut near: Vec<_> = game
            .robots()
            .iter()
            .filter(|it| it.is_moving() && distance(it) < ROBOT_RANGE[1])
            .collect();
        near.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        near.truncate(MOTORS);
        for (_, motor) in self.motors.extract_if(.., |(id, _)| near.iter().all(|it| it.id() != *id))
        {
            motor.stop(FADE);
        }
        for robot in near {
            let place = emitter(robot.position(), ROBOT_RANGE);
            if let Some((_, motor)) = self.motors.iter().find(|(id, _)| *id == robot.id()) {
                motor.set_emitter(place);
                continue;
            }
            // Faster robots whine higher, in the music's key.
            let pitch = semitones([0.0, 2.0, 4.0, 7.0][usize::from(robot.level(Branch::Speed))]);
            let play =
                sounds.mixer.play(&sounds.motor).on(&sounds.effects).looping().emitter(place);
            let motor = play.pitch(pitch).gain(self.gain).fade_in(FADE).start();
            self.motors.extend(motor.map(|motor| (robot.id(), motor)));
        }
    }

    /// Now and then, a bird sings in one of the trees in sight.
    fn sing(&mut self, ear: Vec2, sounds: &Sounds) {
        self.until_bird -= 1;
        if self.until_bird > 0 {
            return;
        }
        self.until_bird = self.random.range(150..480_u32);
        let trees: Vec<_> =
            sounds.places.trees.iter().filter(|it| it.distance(ear) < 13.0).collect();
        let Some(&&tree) = trees.get(self.random.range(0..trees.len().max(1))) else { return };
        let play = sounds.mixer.play(sounds.clip(BIRDS[self.random.range(0..BIRDS.len())]));
        play.on(&sounds.ambience).emitter(emitter(tree, HUB_RANGE)).gain(self.gain);
    }
}

impl Drop for Soundscape {
    fn drop(&mut self) {
        self.loops().for_each(|voice| voice.stop(FADE));
    }
}
