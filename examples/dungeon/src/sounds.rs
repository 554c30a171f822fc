//! What the paladin hears, and from where. `recipes` makes the files.

use std::time::Duration;

use osdl::graphic::Eye;
use osdl::linear::{Direction, IVec3, Vec3, cells_between, vec3};
use osdl::sound::{Bus, Clip, Emitter, Listener, Reverb, Stream, Voice, semitones};
use osdl::{Result, Tick, ui::Cue};

use crate::rules::{Area, Creature, Event, Item, Keep, Noise, Outcome, Species};
use crate::view::word;

const FADE: Duration = Duration::from_millis(900);
/// To the ear, a storey is this many cells high.
const STRETCH: Vec3 = vec3(1.0, 1.0, 7.0);

/// The files that only an area needs, to prefetch.
pub fn files_of(area: Area) -> [String; 3] {
    match area {
        Area::Courtyard => ["cuckoo", "howl", "werewolf"].map(file),
        Area::Cellars | Area::Crypt => ["orc", "goblin", "hound"].map(file),
    }
}

fn file(name: &str) -> String {
    format!("sound/{name}.wav")
}

pub struct Sounds {
    /// All that sounds within the keep. It echoes underground.
    world: Bus,
    waterfall: Voice,
    zither: Voice,
    /// The crickets, the depths and the chase, which have no place.
    moods: [Voice; 3],
    gains: [f32; 3],
}

impl Sounds {
    pub fn new(tick: &mut Tick, keep: &Keep) -> Result<Self> {
        let mixer = tick.sound().clone();
        let world = mixer.bus().effect(Reverb::new(Duration::from_secs(2)).mix(0.22)).build()?;
        let click = Clip::clone(&tick.assets().get::<Clip>(&file("click"))?.get());
        let cues = [Cue::Press, Cue::Change, Cue::Back].map(|cue| (cue, click.clone()));
        tick.set_ui_sounds(&mixer.master(), cues);
        let start = |name: &str, is_placed: bool| -> Result<Voice> {
            let stream = tick.assets().get::<Stream>(&format!("sound/{name}.ogg"))?.get();
            let play = mixer.play(&*stream).looping().gain(0.0);
            Ok(if is_placed { play.emitter(Emitter::at(Vec3::ZERO)) } else { play }.start()?)
        };
        let moods = [start("crickets", false)?, start("depths", false)?, start("chase", false)?];
        let (waterfall, zither) = (start("waterfall", true)?, start("zither", true)?);
        let mut sounds = Self { world, waterfall, zither, moods, gains: [0.0; 3] };
        sounds.follow(tick, keep, keep.paladin.eye());
        sounds.waterfall.fade_to(1.0, FADE);
        Ok(sounds)
    }

    /// Turns the ears with the `eye`, and keeps the loops true to the keep.
    pub fn follow(&mut self, tick: &Tick, keep: &Keep, eye: Eye) {
        let ears = eye.position - Vec3::Z / 2.0;
        tick.sound().set_listener(Listener::at(ears * STRETCH).heading(eye.heading));
        self.waterfall.set_emitter(emitter(keep, ears, keep.waterfall).range(2.5, 30.0));
        let minstrel = keep.creatures.iter().find(|it| it.species == Species::Minstrel);
        if let Some(minstrel) = minstrel {
            self.zither.set_emitter(emitter(keep, ears, minstrel.position()));
        }
        self.zither.set_gain(f32::from(minstrel.is_some()));

        let is_outside = keep.area == Area::Courtyard;
        let is_hunted = keep.creatures.iter().any(Creature::is_hunting);
        let gains = [is_outside, !is_outside, is_hunted && keep.outcome.is_none()].map(f32::from);
        if std::mem::replace(&mut self.gains, gains) != gains {
            self.moods.iter().zip(gains).for_each(|(mood, gain)| mood.fade_to(gain, FADE));
            self.world.blend_effects(gains[1], FADE);
        }
    }

    /// Plays what the last step of the rules told.
    pub fn hear(&self, tick: &Tick, keep: &Keep, eye: Eye) -> Result<()> {
        let voice = |who: usize| &keep.creatures[who];
        for &event in &keep.events {
            let (name, at) = match event {
                Event::Noise { noise, at, .. } => (word(noise), Some(at)),
                Event::Noticed { who, is_sure: true, .. } => {
                    (word(voice(who).species), Some(voice(who).position()))
                }
                Event::Noticed { .. } => ("doubt".into(), None),
                Event::Threw => ("throw".into(), None),
                Event::Doused => ("hiss".into(), None),
                Event::Armour { .. } => ("armour".into(), None),
                Event::Took(Item::Relic) => ("relic".into(), None),
                Event::Took(_) => ("take".into(), None),
                Event::ClockRaces => ("race".into(), None),
                Event::Ended(Outcome::Escaped) => ("escaped".into(), None),
                Event::Ended(Outcome::Caught) => ("caught".into(), None),
                _ => continue,
            };
            let clip = tick.assets().get::<Clip>(&file(&name))?.get();
            let play = tick.sound().play(&*clip).on(&self.world);
            // No two steps are alike, and those that creatures cannot hear are soft.
            let wobble = semitones((tick.number() * 7 % 11) as f32 * 0.3 - 1.5);
            let play = match event {
                Event::Noise { noise: Noise::Step | Noise::Clink, loudness, .. } => {
                    play.pitch(wobble).gain(0.25 + loudness / 10.0)
                }
                Event::Noise { noise: Noise::Tread | Noise::Voice | Noise::Splash, .. } => {
                    play.pitch(wobble)
                }
                _ => play,
            };
            // His own sounds are in the middle of his head.
            if let Some(at) = at.filter(|at| at.distance(keep.paladin.position()) > 0.6) {
                // What draws creatures from afar is clear to him too.
                let is_heeded = matches!(event, Event::Noise { loudness: 1.0.., .. });
                let source = emitter(keep, eye.position - Vec3::Z / 2.0, at);
                play.emitter(if is_heeded { source.range(7.0, 30.0) } else { source });
            }
        }
        Ok(())
    }
}

/// A source at `at`, muffled by each wall, shut door and floor between it and the `ears`.
fn emitter(keep: &Keep, ears: Vec3, at: Vec3) -> Emitter {
    let (from, to) = (ears.floor().as_ivec3(), at.floor().as_ivec3());
    let is_solid = |cell| keep.world().cell(cell).is_some_and(|it| it.block.is_solid());
    let through = |from: IVec3| {
        let between = cells_between(from.truncate(), to.truncate()).map(|it| it.extend(to.z));
        0.7 * between.filter(|&cell| cell != to && is_solid(cell)).count() as f32
    };
    // It comes round the nearest corner almost whole.
    let beside = Direction::CARDINAL.map(|way| from + way.offset().extend(0));
    let round = beside.into_iter().filter(|&cell| !is_solid(cell)).map(|cell| through(cell) + 0.1);
    let muffle = round.fold(through(from), f32::min) + (from.z - to.z).abs() as f32;
    Emitter::at(at * STRETCH).range(2.0, 24.0).muffle(muffle.min(1.0))
}
