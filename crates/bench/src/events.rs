//! The rows that broadcast events to listeners on one thread.

use std::hint::black_box;
use std::sync::{Arc, mpsc};

use anyhow::{Result, ensure};
use osdl_event::Source;
use tokio::sync::broadcast;

use crate::{
    Options,
    growth::Scale,
    heap,
    race::{Runner, race},
    report::Row,
};

const EVENTS_A_TICK: usize = 1000;
/// Bounded channels have room for a whole tick, so that none ever waits.
const CAPACITY: usize = 1024;
const DELIVERIES_A_TURN: usize = 640_000;

type Payload = [u64; 8];

/// What one listener has read. It depends on every byte, and on the order of the events.
#[derive(Clone, Copy, Default, PartialEq)]
struct Tally {
    count: u64,
    digest: u64,
}

impl Tally {
    #[inline]
    fn read(&mut self, event: &Payload) {
        self.count += 1;
        self.digest = self.digest.rotate_left(1).wrapping_add(event.iter().fold(0, |a, b| a ^ b));
    }
}

/// Publishes a tick's events one by one, then has each listener read them all.
type Tick = Box<dyn FnMut(&[Payload], &mut [Tally])>;

pub fn many(options: &Options) -> Result<Vec<Row>> {
    measure("events", 64, 8.0, options)
}

pub fn one(options: &Options) -> Result<Vec<Row>> {
    measure("events/one", 1, 1.2, options)
}

pub fn alone(scale: Scale, listeners: usize) -> Runner<'static> {
    let events = vec![[1; 8]; EVENTS_A_TICK * scale.times as usize];
    heap::start_counting();
    let (mut tick, mut tallies) = (ours(listeners), vec![Tally::default(); listeners]);
    Box::new(move |_| {
        tallies.fill(Tally::default());
        tick(black_box(&events), &mut tallies);
        ensure!(tallies.iter().all(|it| it.count == events.len() as u64), "events were lost");
        Ok(())
    })
}

fn measure(name: &str, listeners: usize, target: f64, options: &Options) -> Result<Vec<Row>> {
    let mut random = fastrand::Rng::with_seed(1);
    let inputs: Vec<Payload> =
        (0..EVENTS_A_TICK + 64).map(|_| std::array::from_fn(|_| random.u64(..))).collect();
    let input = |tick: u32| &inputs[tick as usize % 64..][..EVENTS_A_TICK];

    let mut entrants = vec![("osdl", ours(listeners))];
    entrants.extend(peers(listeners).into_iter().filter(|(name, _)| options.wants_peer(name)));

    let mut expected = Tally::default();
    (0..3).flat_map(input).for_each(|event| expected.read(event));
    for (entrant, tick) in &mut entrants {
        let mut tallies = vec![Tally::default(); listeners];
        (0..3).for_each(|number| tick(input(number), &mut tallies));
        ensure!(tallies.iter().all(|&tally| tally == expected), "{entrant} delivers other events");
    }

    let (names, ticks): (Vec<_>, Vec<_>) = entrants.into_iter().unzip();
    let runner = |mut tick: Tick| -> Runner<'_> {
        let mut tallies = vec![Tally::default(); listeners];
        Box::new(move |number| {
            tick(input(number), black_box(&mut tallies));
            Ok(())
        })
    };
    let mut runners: Vec<_> = ticks.into_iter().map(runner).collect();
    let ticks_a_turn = DELIVERIES_A_TURN / EVENTS_A_TICK / listeners;
    let times = race(&mut runners, options.turns, ticks_a_turn as u32)?;

    let peers = names.into_iter().map(String::from).zip(times.iter().copied()).skip(1).collect();
    Ok(vec![Row {
        name: name.into(),
        target: Some(target),
        ours_seconds: times[0],
        thread_gain: None,
        peers,
    }])
}

fn ours(listeners: usize) -> Tick {
    let source = Source::new();
    let listeners = (0..listeners).map(|_| source.subscribe()).collect();
    entrant(
        listeners,
        move |event| source.publish(event),
        |listener, tally| listener.for_each(|event| tally.read(event)),
    )
}

fn peers(listeners: usize) -> [(&'static str, Tick); 6] {
    /// One channel for each listener, all carrying the same `Arc`.
    macro_rules! fan_out {
        ($channel:expr) => {{
            let (senders, receivers): (Vec<_>, Vec<_>) = (0..listeners).map(|_| $channel).unzip();
            let publish = move |event| {
                // The last listener takes the original, which spares it a count.
                let shares = std::iter::repeat_n(Arc::new(event), senders.len());
                for (sender, share) in senders.iter().zip(shares) {
                    sender.send(share).expect("the receiver lives as long");
                }
            };
            entrant(receivers, publish, |receiver, tally| {
                receiver.try_iter().for_each(|event| tally.read(&event));
            })
        }};
    }
    [
        ("std", fan_out!(mpsc::channel())),
        ("std bounded", fan_out!(mpsc::sync_channel(CAPACITY))),
        ("crossbeam", fan_out!(crossbeam_channel::unbounded())),
        ("crossbeam bounded", fan_out!(crossbeam_channel::bounded(CAPACITY))),
        ("tokio", tokio_broadcast(listeners, Arc::new)),
        ("tokio copying", tokio_broadcast(listeners, |event| event)),
    ]
}

fn tokio_broadcast<T: Clone + std::borrow::Borrow<Payload> + 'static>(
    listeners: usize,
    wrap: impl Fn(Payload) -> T + 'static,
) -> Tick {
    let sender = broadcast::Sender::new(CAPACITY);
    let receivers = (0..listeners).map(|_| sender.subscribe()).collect();
    let publish = move |event| assert!(sender.send(wrap(event)).is_ok());
    entrant(receivers, publish, |receiver, tally| {
        while let Ok(event) = receiver.try_recv() {
            tally.read(event.borrow());
        }
    })
}

fn entrant<L: 'static>(
    mut listeners: Vec<L>,
    publish: impl Fn(Payload) + 'static,
    read_all: impl Fn(&mut L, &mut Tally) + 'static,
) -> Tick {
    Box::new(move |events, tallies| {
        events.iter().copied().for_each(&publish);
        listeners.iter_mut().zip(tallies).for_each(|(listener, tally)| read_all(listener, tally));
    })
}
