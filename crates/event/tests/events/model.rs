//! Random programs, run against a model that gives each listener its own plain queue.

use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use osdl_event::{Event, EventListener, Listener, Source};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SOURCES: usize = 3;
const LISTENERS: usize = 4;

/// An event that cannot be cloned, and that strikes itself off a list when dropped.
struct Tracked {
    id: u32,
    alive: Rc<RefCell<BTreeSet<u32>>>,
}

impl Drop for Tracked {
    fn drop(&mut self) {
        assert!(self.alive.borrow_mut().remove(&self.id), "event {} freed twice", self.id);
    }
}

/// Events with and without a destructor take different paths.
trait Payload: 'static {
    fn new(id: u32, alive: &Rc<RefCell<BTreeSet<u32>>>) -> Self;
    fn id(&self) -> u32;
}

impl Payload for Tracked {
    fn new(id: u32, alive: &Rc<RefCell<BTreeSet<u32>>>) -> Self {
        alive.borrow_mut().insert(id);
        Self { id, alive: Rc::clone(alive) }
    }

    fn id(&self) -> u32 {
        self.id
    }
}

impl Payload for u32 {
    fn new(id: u32, _: &Rc<RefCell<BTreeSet<u32>>>) -> Self {
        id
    }

    fn id(&self) -> u32 {
        *self
    }
}

/// A handler that checks each event, and now and then polls for the next by itself.
struct Checker<'a, P>(&'a mut Listener<P>, &'a mut Queue);

impl<P: Payload> EventListener<P> for Checker<'_, P> {
    fn listener(&mut self) -> &mut Listener<P> {
        self.0
    }

    fn on_event(&mut self, event: &P) {
        assert_eq!((Some(event.id()), self.0.pending()), (self.1.pop(), self.1.events.len()));
        if event.id().is_multiple_of(5) {
            assert_eq!(self.0.poll().map(|event| event.id()), self.1.pop());
        }
    }
}

#[derive(Clone, Debug)]
enum Step {
    Publish { source: usize, count: usize },
    ReplaceSource(usize),
    Subscribe(usize, usize),
    Unsubscribe(usize, usize),
    Poll { listener: usize, keep: bool },
    ReadAll(usize),
    Dispatch(usize),
    ReplaceListener { listener: usize, limit: Option<usize>, odd_only: bool },
    CloneListener { from: usize, to: usize },
    ReleaseKept,
}

fn step() -> impl Strategy<Value = Step> {
    let (source, listener) = (0..SOURCES, 0..LISTENERS);
    let count = prop_oneof![60 => 1..4usize, 1 => 1000..1100usize];
    let limit = proptest::option::of(0..6usize);
    prop_oneof![
        12 => (source.clone(), count).prop_map(|(source, count)| Step::Publish { source, count }),
        1 => source.clone().prop_map(Step::ReplaceSource),
        8 => (listener.clone(), source.clone()).prop_map(|(l, s)| Step::Subscribe(l, s)),
        1 => (listener.clone(), source).prop_map(|(l, s)| Step::Unsubscribe(l, s)),
        10 => (listener.clone(), proptest::bool::weighted(0.1))
            .prop_map(|(listener, keep)| Step::Poll { listener, keep }),
        3 => (listener.clone(), any::<bool>())
            .prop_map(|(l, bulk)| if bulk { Step::ReadAll(l) } else { Step::Dispatch(l) }),
        2 => (listener.clone(), limit, any::<bool>()).prop_map(|(listener, limit, odd_only)| {
            Step::ReplaceListener { listener, limit, odd_only }
        }),
        1 => (listener.clone(), listener).prop_map(|(from, to)| Step::CloneListener { from, to }),
        2 => Just(Step::ReleaseKept),
    ]
}

#[derive(Clone, Default)]
struct Queue {
    sources: BTreeSet<usize>,
    /// Each event's source and id.
    events: VecDeque<(usize, u32)>,
    limit: Option<usize>,
    odd_only: bool,
    missed: u64,
}

impl Queue {
    fn push(&mut self, source: usize, id: u32) {
        self.events.push_back((source, id));
        let Some(limit) = self.limit else { return };
        if self.events.iter().filter(|event| event.0 == source).count() > limit {
            self.events.remove(self.events.iter().position(|event| event.0 == source).unwrap());
            self.missed += 1;
        }
    }

    fn pop(&mut self) -> Option<u32> {
        let ids = std::iter::from_fn(|| self.events.pop_front());
        ids.map(|(_, id)| id).find(|id| !self.odd_only || id % 2 == 1)
    }
}

struct World<P> {
    sources: [Source<P>; SOURCES],
    /// How often each source was replaced: the model names a source by this and its index.
    generations: [usize; SOURCES],
    listeners: [Listener<P>; LISTENERS],
    queues: [Queue; LISTENERS],
    kept: Vec<Event<P>>,
    alive: Rc<RefCell<BTreeSet<u32>>>,
    published: u32,
}

impl<P: Payload> World<P> {
    fn play(steps: Vec<Step>) {
        let alive = Rc::default();
        let mut world = Self {
            sources: Default::default(),
            generations: Default::default(),
            listeners: Default::default(),
            queues: Default::default(),
            kept: Vec::new(),
            alive: Rc::clone(&alive),
            published: 0,
        };
        for step in steps {
            world.run(step);
            world.check();
        }
        drop(world);
        assert!(alive.borrow().is_empty());
    }

    fn name(&self, source: usize) -> usize {
        self.generations[source] * SOURCES + source
    }

    fn publish(&mut self, source: usize) {
        self.published += 1;
        let (name, id) = (self.name(source), self.published);
        self.sources[source].publish(P::new(id, &self.alive));
        let subscribed = self.queues.iter_mut().filter(|queue| queue.sources.contains(&name));
        subscribed.for_each(|queue| queue.push(name, id));
    }

    fn replace_listener(&mut self, index: usize, limit: Option<usize>, odd_only: bool) {
        let mut listener = Listener::new();
        if let Some(limit) = limit {
            listener = listener.with_limit(limit);
        }
        if odd_only {
            listener = listener.with_filter(|event: &P| event.id() % 2 == 1);
        }
        self.listeners[index] = listener;
        self.queues[index] = Queue { limit, odd_only, ..Queue::default() };
    }

    fn run(&mut self, step: Step) {
        match step {
            Step::Publish { source, count } => (0..count).for_each(|_| self.publish(source)),
            Step::ReplaceSource(source) => {
                self.sources[source] = Source::new();
                self.generations[source] += 1;
            }
            Step::Subscribe(listener, source) => {
                let name = self.name(source);
                self.listeners[listener].subscribe(&self.sources[source]);
                self.queues[listener].sources.insert(name);
            }
            Step::Unsubscribe(listener, source) => {
                let name = self.name(source);
                self.listeners[listener].unsubscribe(&self.sources[source]);
                self.queues[listener].sources.remove(&name);
                self.queues[listener].events.retain(|event| event.0 != name);
            }
            Step::Poll { listener, keep } => {
                let event = self.listeners[listener].poll();
                assert_eq!(event.as_ref().map(|event| event.id()), self.queues[listener].pop());
                self.kept.extend(event.filter(|_| keep));
            }
            Step::ReadAll(listener) => {
                let queue = &mut self.queues[listener];
                self.listeners[listener]
                    .for_each(|event| assert_eq!(Some(event.id()), queue.pop()));
                assert_eq!(queue.pop(), None);
            }
            Step::Dispatch(listener) => {
                Checker(&mut self.listeners[listener], &mut self.queues[listener]).dispatch();
                assert_eq!(self.queues[listener].pop(), None);
            }
            Step::ReplaceListener { listener, limit, odd_only } => {
                self.replace_listener(listener, limit, odd_only);
            }
            Step::CloneListener { from, to } => {
                self.listeners[to] = self.listeners[from].clone();
                self.queues[to] = Queue { missed: 0, ..self.queues[from].clone() };
            }
            Step::ReleaseKept => self.kept.clear(),
        }
    }

    fn check(&self) {
        for (listener, queue) in self.listeners.iter().zip(&self.queues) {
            assert_eq!((listener.pending(), listener.missed()), (queue.events.len(), queue.missed));
        }
        if !std::mem::needs_drop::<P>() {
            return;
        }
        let unread = self.queues.iter().flat_map(|queue| &queue.events).map(|event| event.1);
        let needed: BTreeSet<_> = unread.chain(self.kept.iter().map(|event| event.id())).collect();
        let alive = self.alive.borrow();
        assert!(needed.is_subset(&alive), "an event was freed too soon");
        assert!(alive.len() - needed.len() <= self.kept.len() * 1023, "an event was freed late");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(400)
    })]

    #[test]
    fn events_arrive_as_in_the_model_and_are_freed_once_and_on_time(
        steps in proptest::collection::vec(step(), 0..150),
    ) {
        World::<Tracked>::play(steps.clone());
        World::<u32>::play(steps);
    }
}
