//! Random machines against a plain interpreter that counts one millisecond at a time.

use std::{collections::BTreeMap, time::Duration};

use fastrand::Rng;
use osdl_behaviour::{Error, Machine, Transition};

#[derive(Clone, Default)]
struct World {
    flags: [bool; 2],
    log: Vec<(char, usize)>,
}

#[derive(Clone, Copy)]
struct Way {
    from: Option<usize>,
    to: Option<usize>,
    event: Option<u8>,
    after: u64,
    flag: Option<usize>,
}

#[derive(Default)]
struct Model {
    parents: Vec<Option<usize>>,
    /// Whether each state with history has the deep kind.
    deep: BTreeMap<usize, bool>,
    ways: Vec<Way>,
    /// With their ages, from the outermost.
    active: Vec<(usize, u64)>,
    /// The states that were active below each one when it was left.
    left_with: BTreeMap<usize, Vec<usize>>,
    world: World,
}

impl Model {
    fn random(random: &mut Rng) -> Self {
        let count = random.usize(2..8);
        let parents: Vec<_> = (0..count)
            .map(|state| (state > 0 && random.u8(..3) > 0).then(|| random.usize(..state)))
            .collect();
        let deep = parents
            .iter()
            .flatten()
            .filter_map(|&parent| {
                Some((parent, random.choice([None, None, Some(true), Some(false)])??))
            })
            .collect();
        let ways = (0..random.usize(count..3 * count)).map(|_| {
            let from = (random.u8(..8) > 0).then(|| random.usize(..count));
            let event = random.bool().then(|| random.u8(..4));
            let to = (from.is_none() || event.is_none() || random.u8(..6) > 0)
                .then(|| random.usize(..count));
            let after = if random.u8(..4) < if event.is_some() { 3 } else { 1 } {
                0
            } else {
                random.u64(1..6)
            };
            Way { from, to, event, after, flag: random.bool().then(|| random.usize(..2)) }
        });
        Self { ways: ways.collect(), parents, deep, ..Self::default() }
    }

    fn build(&self) -> Result<Machine<usize, u8, World>, Error> {
        let note = |what, which| move |world: &mut World| world.log.push((what, which));
        let mut builder = Machine::builder(0);
        for (state, parent) in self.parents.iter().enumerate() {
            builder = parent.iter().fold(builder, |builder, &parent| builder.nest(parent, [state]));
            builder =
                builder.on_entry(state, "", note('+', state)).on_exit(state, "", note('-', state));
            builder = builder.on_tick(state, "", note('.', state));
        }
        for (&state, &deep) in &self.deep {
            builder = if deep { builder.deep_history(state) } else { builder.history(state) };
        }
        for (index, way) in self.ways.iter().enumerate() {
            let mut transition = match (way.from, way.to) {
                (Some(from), Some(to)) => Transition::new(from, to),
                (Some(from), None) => Transition::stay(from, 0),
                (None, to) => Transition::any(to.unwrap()),
            };
            transition = way.event.into_iter().fold(transition, Transition::on);
            if let Some(flag) = way.flag {
                transition = transition.when("", move |world: &World| world.flags[flag]);
            }
            builder = builder.transition(
                transition.after(Duration::from_millis(way.after)).run("", note('>', index)),
            );
        }
        builder.build()
    }

    fn is_active(&self, state: usize) -> bool {
        self.active.iter().any(|&(active, _)| active == state)
    }

    fn is_strictly_in(&self, state: usize, outer: usize) -> bool {
        self.parents[state]
            .is_some_and(|parent| parent == outer || self.is_strictly_in(parent, outer))
    }

    fn open(&mut self, state: usize) {
        if !self.is_active(state) {
            self.parents[state].into_iter().for_each(|parent| self.open(parent));
            self.active.push((state, 0));
            self.world.log.push(('+', state));
        }
    }

    fn enter(&mut self, state: usize) {
        self.open(state);
        let child = match (self.deep.get(&state), self.left_with.get(&state)) {
            (Some(true), Some(below)) => below.last().copied(),
            (Some(false), Some(below)) => below.first().copied(),
            _ => self.parents.iter().position(|&parent| parent == Some(state)),
        };
        child.into_iter().for_each(|child| self.enter(child));
    }

    fn fire(&mut self, event: Option<u8>, due: impl Fn(u64, u64) -> bool) -> bool {
        let (leaf, leaf_age) = *self.active.last().unwrap();
        let sources = [(None, leaf_age)]
            .into_iter()
            .chain(self.active.iter().rev().map(|&(state, age)| (Some(state), age)));
        let found = sources
            .flat_map(|source| (0..self.ways.len()).map(move |index| (source, index)))
            .find(|&((from, age), index)| {
                let way = self.ways[index];
                (way.from, way.event) == (from, event)
                    && due(age, way.after)
                    && way.flag.is_none_or(|flag| self.world.flags[flag])
                    && (from.is_some() || !self.is_active(way.to.unwrap()))
            });
        let Some(((from, _), index)) = found else { return false };
        let (to, mut below) = (self.ways[index].to, Vec::new());
        while let (Some(to), Some(&(state, _))) = (to, self.active.last())
            && !(self.is_strictly_in(from.unwrap_or(leaf), state) && self.is_strictly_in(to, state))
        {
            self.active.pop();
            self.world.log.push(('-', state));
            self.left_with.insert(state, below.clone());
            below.insert(0, state);
        }
        self.world.log.push(('>', index));
        to.into_iter().for_each(|to| self.enter(to));
        true
    }

    fn advance(&mut self, milliseconds: u64) -> bool {
        let mut moved = false;
        for _ in 0..milliseconds {
            self.active.iter_mut().for_each(|(_, age)| *age += 1);
            while self.fire(None, |age, after| age == after && after > 0) {
                moved = true;
            }
        }
        moved |= self.fire(None, |age, after| age >= after);
        self.world.log.extend(self.active.iter().map(|&(state, _)| ('.', state)));
        moved
    }
}

#[test]
fn random_machines_agree_with_a_plain_interpreter_across_saves() {
    let (mut run, mut refused) = (0, 0);
    for seed in 0..1500 {
        let mut random = Rng::with_seed(seed);
        let mut model = Model::random(&mut random);
        let (built, mut world) = (model.build(), World::default());
        let mut running =
            built.as_ref().ok().map(|machine| (machine, machine.start(&mut world).unwrap()));
        model.enter(0);
        for _ in 0..60 {
            world.flags = [random.bool(), random.bool()];
            model.world.flags = world.flags;
            let (event, time) = (random.bool().then(|| random.u8(..4)), random.u64(..9));
            let expected = if event.is_some() {
                model.fire(event, |age, after| age >= after)
            } else {
                model.advance(time)
            };
            let Some((machine, state)) = &mut running else { continue };
            if random.u8(..10) == 0 {
                *state = serde_json::from_str(&serde_json::to_string(state).unwrap()).unwrap();
            }
            let moved = match event {
                Some(event) => machine.send(state, &event, &mut world),
                None => machine.advance(state, Duration::from_millis(time), &mut world),
            };
            let active: Vec<_> =
                state.active().map(|(&state, age)| (state, age.as_millis() as u64)).collect();
            assert_eq!(
                (moved.unwrap(), &active, &world.log),
                (expected, &model.active, &model.world.log),
                "seed {seed}"
            );
        }
        match &built {
            Ok(_) => run += 1,
            Err(Error::UnreachableStates { states, .. }) => {
                refused += 1;
                let entered =
                    |state: &String| model.world.log.contains(&('+', state.parse().unwrap()));
                assert!(!states.iter().any(entered), "seed {seed}");
            }
            Err(error) => panic!("seed {seed}: {error}"),
        }
    }
    assert!(run > 300 && refused > 300, "{run} ran and {refused} were refused");
}
