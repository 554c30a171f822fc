//! Which picture each kind has, and when it is loaded: only the areas near the paladin are in memory.

use std::collections::BTreeMap;

use osdl::graphic::{FirstPersonLook, IsoLook};
use osdl::linear::Kind;
use osdl::{Job, Result, Slice, Tick, sound::Clip};

use super::studio::Shape::{self, *};
use super::studio::Studio;
use super::{models, scenery::*};
use crate::rules::{Area, Event, kinds::*};

/// A file of `assets/art`, and what is made of its parts.
type Sheet = (&'static str, &'static [(Kind, Shape)]);

#[rustfmt::skip]
const KEEP: Sheet = ("keep", &[
    (RAMPART, Wall("rampart")), (BRICK, Wall("brick")), (BOARDS, Floor("boards", 256)),
    (VAULT, Floor("vault", 256)), (DOOR, Door("door", 512)), (GATE, Door("gate", 256)),
    (STAIRS, Built(1, models::stairs)), (TORCH, Built(4, models::torch)),
    (DEAD_TORCH, Built(1, models::dead_torch)), (BANNER, Hung("banner")), (MOSS, Hung("moss")),
    (HELMET, Prop("helmet")), (STONE, Prop("stone")), (POTION, Prop("potion")),
    (ARMOUR, Prop("armour")), (BARREL, Prop("barrel")), (PALADIN, Hero("paladin")),
]);
#[rustfmt::skip]
const COURTYARD: Sheet = ("courtyard", &[
    (COBBLES, Floor("cobbles", 512)), (GRASS, Floor("grass", 256)), (WATER, Floor("water", 256)),
    (WATERFALL, Flowing("waterfall")), (FOAM, Hung("foam")), (IVY, Hung("ivy")),
    (MERLONS, Built(1, models::battlement)), (WINDOW, Built(1, models::window)), (FORGE, Built(4, models::forge)),
    (CLOCK, Built(4, models::clock)), (CUCKOO, Built(4, models::cuckoo)),
    (WHEEL, Built(WHEEL_POSES, models::wheel)), (TREE, Prop("tree")), (ANVIL, Prop("anvil")),
    (REEDS, Prop("reeds")), (SKY, Backdrop(models::sky)),
]);
#[rustfmt::skip]
const FOLK: Sheet = ("folk", &[
    (GUARD, Creature("guard")), (SMITH, Creature("smith")), (MINSTREL, Creature("minstrel")),
    (WEREWOLF, Creature("werewolf")),
]);
#[rustfmt::skip]
const CELLARS: Sheet = ("cellars", &[
    (FLAGS, Floor("flags", 256)), (ARCH, Hung("arch")), (CASKS, Hung("casks")),
    (CHAINS, Hung("chains")),
]);
#[rustfmt::skip]
const CRYPT: Sheet = ("crypt", &[
    (SLABS, Floor("slabs", 256)), (TOMB, Wall("tomb")), (NICHE, Hung("niche")),
    (EFFIGY, Hung("effigy")), (ALTAR, Built(2, models::altar)),
]);
#[rustfmt::skip]
const MONSTERS: Sheet = ("monsters", &[
    (ORC, Creature("orc")), (GOBLIN, Creature("goblin")), (HOUND, Creature("hound")),
    (COBWEB, Hung("cobweb")), (BONES, Prop("bones")),
]);

fn sheets_of(area: Area) -> [Sheet; 3] {
    match area {
        Area::Courtyard => [KEEP, COURTYARD, FOLK],
        Area::Cellars => [KEEP, CELLARS, MONSTERS],
        Area::Crypt => [KEEP, CRYPT, MONSTERS],
    }
}

/// The same kinds in both views.
#[derive(Clone)]
pub struct Looks {
    pub within: FirstPersonLook,
    pub above: IsoLook,
}

pub struct Art {
    /// All that is loaded.
    pub looks: Looks,
    /// The share of their full size that pictures have: a tiny window needs no more.
    pub detail: f32,
    near: Vec<Area>,
    loaded: BTreeMap<&'static str, Looks>,
    jobs: BTreeMap<&'static str, Job<Result<Looks>>>,
    sounds: Option<Job<Result<()>>>,
}

impl Art {
    pub fn new(tick: &Tick) -> Self {
        let detail = if tick.pixel_scale() < 0.3 { 0.125 } else { 1.0 };
        let (loaded, jobs) = Default::default();
        Self { looks: Studio::blank(detail), detail, near: Vec::new(), loaded, jobs, sounds: None }
    }

    pub fn has(&self, area: Area) -> bool {
        sheets_of(area).iter().all(|sheet| self.loaded.contains_key(sheet.0))
    }

    /// Loads at once what `area` lacks, and forgets all others. A night starts so.
    pub fn start_in(&mut self, tick: &Tick, area: Area) -> Result<()> {
        self.near = vec![area];
        self.require(tick, area)
    }

    /// Prefetches the areas whose border the paladin comes to, and lets go of those that he leaves.
    pub fn follow(&mut self, tick: &mut Tick, events: &[Event]) -> Result<()> {
        let ready = self.jobs.iter_mut().find_map(|(&name, job)| Some((name, job.take()?)));
        if let Some((name, looks)) = ready {
            self.loaded.insert(name, looks?);
            self.gather();
        }
        self.sounds.as_mut().and_then(Job::take).transpose()?;
        for &event in events {
            match event {
                Event::Approached(area) => self.prefetch(tick, area),
                Event::Entered(area) => self.require(tick, area)?,
                Event::Left(area) => {
                    self.near.retain(|&near| near != area);
                    self.gather();
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn prefetch(&mut self, tick: &mut Tick, area: Area) {
        self.near.push(area);
        let sounds = tick.assets().prefetch().with::<Clip>(crate::sounds::files_of(area));
        self.sounds = Some(sounds.start(tick));
        for (name, kinds) in sheets_of(area) {
            if self.loaded.contains_key(name) || self.jobs.contains_key(name) {
                continue;
            }
            // One kind a slice, since a browser runs its jobs between frames.
            let (mut studio, mut left) =
                (Studio::new(tick.assets(), name, self.detail), kinds.iter());
            let work = move || match left.next().map(|&(kind, shape)| studio.make(kind, shape)) {
                Some(Ok(())) => Slice::More(1.0 - left.len() as f32 / kinds.len() as f32),
                Some(Err(error)) => Slice::Done(Err(error)),
                None => Slice::Done(Ok(studio.looks.clone())),
            };
            self.jobs.insert(name, tick.compute(work));
        }
    }

    /// On a machine so slow that the paladin outruns the prefetch, this makes him wait.
    fn require(&mut self, tick: &Tick, area: Area) -> Result<()> {
        self.near.push(area);
        for (name, kinds) in sheets_of(area) {
            if !self.loaded.contains_key(name) {
                let mut studio = Studio::new(tick.assets(), name, self.detail);
                kinds.iter().try_for_each(|&(kind, shape)| studio.make(kind, shape))?;
                self.loaded.insert(name, studio.looks);
            }
        }
        self.gather();
        Ok(())
    }

    fn gather(&mut self) {
        let wanted: Vec<_> = self.near.iter().copied().flat_map(sheets_of).map(|it| it.0).collect();
        self.loaded.retain(|name, _| wanted.contains(name));
        self.jobs.retain(|name, _| wanted.contains(name) && !self.loaded.contains_key(name));
        self.looks = Studio::blank(self.detail);
        for Looks { within, above } in self.loaded.values().cloned() {
            self.looks.within.merge(within);
            self.looks.above.merge(above);
        }
    }
}
