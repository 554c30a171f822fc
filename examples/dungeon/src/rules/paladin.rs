//! The paladin: his steps, what they tread on, and what he can do.

use std::time::Duration;

use osdl::behaviour::CreatureId;
use osdl::graphic::{Eye, Stride, Walker};
use osdl::linear::{Block, Direction, IVec3, ThingId, Vec2, Vec3};
use osdl::simulation::Throw;

use super::castle::{middle, put};
use super::kinds::*;
use super::physics::GRAVITY;
use super::tuning::Gait;
use super::{Event, Item, Keep, Noise, Outcome, Refusal};

const TURN: Duration = Duration::from_millis(200);

/// What the player asks for during one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Intent {
    /// For as long as it is held. A new one waits for the end of the stride in progress.
    pub stride: Option<Stride>,
    /// For as long as it is held.
    pub sneak: bool,
    /// Throws a stone.
    pub throw: bool,
    /// Where to, in radians to the right of where he faces.
    pub aim: f32,
    /// Acts on what is [usable](Keep::usable).
    pub interact: bool,
    /// Leaves the armour on the floor, or puts it back on.
    pub armour: bool,
}

/// What the paladin can act on, in the cell ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usable {
    /// To open.
    Door,
    /// To put out.
    Torch,
    /// To take.
    Relic,
}

/// The player.
#[derive(Debug)]
pub struct Paladin {
    /// At 0, he is caught.
    pub health: u32,
    /// How many he has to throw.
    pub stones: u32,
    /// Armour halves blows and frightens goblins, but it clinks, shines and weighs.
    pub is_armoured: bool,
    /// It glows, and hounds dread it.
    pub has_relic: bool,
    /// Whether he goes slow and low.
    pub is_sneaking: bool,
    /// From 0 to 1: the light on him, less his stealth. An eye's chance is in proportion.
    pub visibility: f32,
    /// From 0 to 1: his last noise, dying away.
    pub loudness: f32,
    /// In the world.
    pub thing: ThingId,
    pub(super) id: CreatureId,
    /// The cell that his feet are in, which changes halfway through a step.
    pub(super) underfoot: IVec3,
    /// Where his feet are while he falls.
    pub(super) fall: Option<Vec3>,
    legs: Walker,
    held: Option<Stride>,
    refused: Option<IVec3>,
}

impl Paladin {
    pub(super) fn new(
        start: IVec3,
        id: CreatureId,
        thing: ThingId,
        [health, stones]: [u32; 2],
    ) -> Self {
        Self {
            health,
            stones,
            is_armoured: true,
            has_relic: false,
            is_sneaking: false,
            visibility: 0.0,
            loudness: 0.0,
            thing,
            id,
            underfoot: start,
            fall: None,
            legs: Walker::new(start, Direction::North),
            held: None,
            refused: None,
        }
    }

    /// Where his feet are.
    pub fn position(&self) -> Vec3 {
        self.fall.unwrap_or(self.legs.position())
    }

    /// What he sees from.
    pub fn eye(&self) -> Eye {
        let eye = self.legs.eye();
        Eye::new(eye.position + self.position() - self.legs.position(), eye.heading)
    }

    /// The cell that he stands in, or has set out for.
    pub fn cell(&self) -> IVec3 {
        self.legs.cell()
    }

    /// Where he faces, or is turning to.
    pub fn facing(&self) -> Direction {
        self.legs.facing()
    }

    /// Whether he is stepping, turning or falling.
    pub fn is_moving(&self) -> bool {
        self.legs.is_moving() || self.fall.is_some()
    }

    pub(super) fn drop_to(&mut self, cell: IVec3, from: Vec3) {
        (self.legs, self.fall) = (Walker::new(cell, self.facing()), Some(from));
    }

    fn ahead(&self) -> IVec3 {
        self.cell() + self.facing().offset().extend(0)
    }
}

impl Keep {
    /// What [`Intent::interact`] would act on.
    pub fn usable(&self) -> Option<Usable> {
        let ahead = self.paladin.ahead();
        match self.world().cell(ahead)?.block {
            Block::Door { open: 0, .. } => Some(Usable::Door),
            _ if self.world().decoration(ahead, self.paladin.facing().opposite())
                == Some(TORCH) =>
            {
                Some(Usable::Torch)
            }
            _ => self
                .castle
                .find(ALTAR, ahead)
                .filter(|_| !self.paladin.has_relic)
                .map(|_| Usable::Relic),
        }
    }

    pub(super) fn obey(&mut self, intent: Intent, elapsed: Duration) -> osdl::Result<()> {
        self.paladin.is_sneaking = intent.sneak;
        if self.paladin.fall.is_none() {
            self.walk(intent.stride, elapsed);
            if intent.interact {
                self.interact();
            }
            if intent.armour {
                self.change_armour();
            }
            if intent.throw {
                self.throw(intent.aim)?;
            }
        }
        let underfoot = self.paladin.position().floor().as_ivec3();
        if std::mem::replace(&mut self.paladin.underfoot, underfoot) != underfoot {
            self.castle.survey(underfoot);
            self.tread(underfoot)?;
        }
        self.show(elapsed)
    }

    fn gait(&self) -> Gait {
        let tuning = &self.tuning.paladin;
        if self.paladin.is_sneaking { tuning.sneaking } else { tuning.walking }
    }

    fn walk(&mut self, stride: Option<Stride>, elapsed: Duration) {
        let (step, paladin) = (Duration::from_secs_f32(self.gait().step), &mut self.paladin);
        paladin.legs = paladin.legs.with_pace(step, TURN);
        let is_new = std::mem::replace(&mut paladin.held, stride) != stride;
        if let Some(stride) = stride.filter(|_| is_new || !paladin.legs.is_moving()) {
            paladin.legs.push(stride);
        }
        let is_taken = |at| self.castle.is_taken(at);
        let refused = paladin.legs.advance_avoiding(&self.castle.world, elapsed, is_taken);
        let before = std::mem::replace(&mut paladin.refused, refused);
        match refused.filter(|_| refused != before) {
            Some(at) if "+G".contains(self.castle.plan.letter(at)) => self.push(at),
            Some(_) => self.sound(Noise::Bump, self.paladin.position()),
            None => {}
        }
    }

    fn push(&mut self, door: IVec3) {
        match self.is_gate(door) && !self.paladin.has_relic {
            true => self.events.push(Event::Refused(Refusal::NoRelic)),
            false => self.open(door),
        }
    }

    /// He sets foot in the cell `at`.
    fn tread(&mut self, at: IVec3) -> osdl::Result<()> {
        let gait = self.gait();
        let (noise, loudness) = match self.paladin.is_armoured {
            true => (Noise::Clink, gait.noise_in_armour),
            false => (Noise::Step, gait.noise),
        };
        match self.world()[at].floor {
            _ if self.paladin.fall.is_some() => {}
            Some(WATER) => self.clamour(Noise::Splash, loudness + 2.0),
            Some(BOARDS) => self.clamour(Noise::Creak, loudness + 2.0),
            _ => self.clamour(noise, loudness),
        }
        let is_upright = |id: &ThingId| self.world().thing(*id).is_some_and(|it| it.pose == 0);
        if let Some(helmet) = self.castle.find(HELMET, at).filter(is_upright) {
            self.castle.world.update_thing(helmet, |helmet| helmet.pose = 1);
            let away = (middle(at) - self.paladin.position()).normalize_or_zero();
            self.physics.launch(helmet, middle(at), away * 2.5 + Vec3::Z * 1.3)?;
            self.clamour(Noise::Helmet, 20.0);
        }
        while let Some(stone) = self.castle.find(STONE, at).filter(|&it| !self.physics.is_loose(it))
        {
            self.castle.world.remove_thing(stone);
            self.paladin.stones += 1;
            self.events.push(Event::Took(Item::Stone));
        }
        let (most, cure) = (self.tuning.paladin.health, self.tuning.paladin.potion);
        if let Some(potion) = self.castle.find(POTION, at).filter(|_| self.paladin.health < most) {
            self.castle.world.remove_thing(potion);
            self.paladin.health = most.min(self.paladin.health + cure);
            self.events.push(Event::Took(Item::Potion));
        }
        if self.is_gate(at) {
            self.end(Outcome::Escaped);
        }
        Ok(())
    }

    fn interact(&mut self) {
        let (ahead, side) = (self.paladin.ahead(), self.paladin.facing().opposite());
        match (self.usable(), self.castle.find(ALTAR, ahead)) {
            (Some(Usable::Door), _) => self.push(ahead),
            (Some(Usable::Torch), _) => {
                self.castle.torches.retain(|torch| torch.0 != ahead);
                self.castle.world.decorate(ahead, side, Some(DEAD_TORCH));
                self.castle.light(ahead.z);
                self.events.push(Event::Doused);
            }
            (Some(Usable::Relic), Some(altar)) => {
                self.castle.world.update_thing(altar, |altar| altar.pose = 1);
                self.paladin.has_relic = true;
                self.events.push(Event::Took(Item::Relic));
            }
            _ => {}
        }
    }

    /// He cannot carry it: it would weigh just the same.
    fn change_armour(&mut self) {
        let (here, within_reach) =
            (self.paladin.position(), [self.paladin.cell(), self.paladin.ahead()]);
        match within_reach.into_iter().find_map(|at| self.castle.find(ARMOUR, at)) {
            _ if self.paladin.is_armoured => _ = put(&mut self.castle.world, ARMOUR, here),
            Some(armour) => _ = self.castle.world.remove_thing(armour),
            None => return self.events.push(Event::Refused(Refusal::NoArmour)),
        }
        self.paladin.is_armoured ^= true;
        self.events.push(Event::Armour { is_on: self.paladin.is_armoured });
    }

    fn throw(&mut self, aim: f32) -> osdl::Result<()> {
        let way = Vec2::from_angle(aim).rotate(self.paladin.facing().offset().as_vec2());
        let (feet, way) = (self.paladin.position(), way.extend(0.0));
        let (hand, target) = (feet + Vec3::Z * 0.4, feet + way * self.tuning.paladin.throw);
        match Throw::lasting(hand, target, std::time::Duration::from_millis(900), GRAVITY)
            .filter(|_| self.paladin.stones > 0)
        {
            Some(throw) => {
                let stone = put(&mut self.castle.world, STONE, hand);
                self.physics.launch(stone, hand, throw.velocity())?;
                self.paladin.stones -= 1;
                self.events.push(Event::Threw);
            }
            None => self.events.push(Event::Refused(Refusal::NoStone)),
        }
        Ok(())
    }

    /// Tells the views and the creatures' senses where he is, and how much of him there is to notice.
    fn show(&mut self, elapsed: Duration) -> osdl::Result<()> {
        let (base, tuning, paladin) =
            (self.gait().stealth, &self.tuning.paladin, &mut self.paladin);
        let cell = self.castle.world[paladin.underfoot];
        let changes = [
            (!paladin.is_moving() && paladin.held.is_none(), tuning.still),
            (paladin.is_armoured, tuning.in_armour),
            (paladin.has_relic, tuning.with_relic),
        ];
        let change: f32 = changes.iter().filter(|it| it.0).map(|it| it.1).sum();
        let stealth = (base + change).clamp(0.0, 1.0);
        paladin.visibility = f32::from(cell.light) / 255.0 * (1.0 - stealth);
        paladin.loudness = (paladin.loudness - 0.5 * elapsed.as_secs_f32()).max(0.0);

        let (position, heading) = (paladin.position(), paladin.eye().heading);
        self.perception.move_to(paladin.id, position, heading)?;
        self.perception.set_stealth(paladin.id, stealth)?;
        self.perception
            .set_scent(paladin.id, if cell.floor == Some(WATER) { 0.0 } else { tuning.scent })?;
        self.castle.world.update_thing(paladin.thing, |thing| {
            (thing.position, thing.heading) = (position, heading);
            thing.pose = u32::from(!paladin.is_armoured);
        });
        Ok(())
    }
}
