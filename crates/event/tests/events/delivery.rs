use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use osdl_event::{EventListener, Listener, Source};

use crate::drain;

#[test]
fn a_listener_never_sees_what_came_before_it() {
    let source = Source::new();
    let mut early = source.subscribe();
    source.publish(1);
    let mut late = source.subscribe();
    source.publish(2);
    assert_eq!((drain(&mut early), drain(&mut late)), (vec![1, 2], vec![2]));
}

#[test]
fn publishing_does_not_run_a_filter() {
    let calls = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&calls);
    let source = Source::new();
    let mut listener = source.subscribe().with_filter(move |_| counter.fetch_add(1, Relaxed) > 0);
    source.publish('a');
    source.publish('b');
    assert_eq!(calls.load(Relaxed), 0);
    assert_eq!(drain(&mut listener), ['b']);
}

#[test]
fn a_limit_set_late_skips_the_oldest_and_spares_other_listeners() {
    let source = Source::new();
    let (slow, mut other) = (source.subscribe(), source.subscribe());
    (0..5).for_each(|n| source.publish(n));
    let mut slow = slow.with_limit(2);
    assert_eq!((slow.missed(), drain(&mut slow)), (3, vec![3, 4]));
    assert_eq!((other.missed(), drain(&mut other)), (0, vec![0, 1, 2, 3, 4]));
}

#[test]
fn a_kept_event_holds_back_only_its_own_batch() {
    let token = Arc::new(());
    let source = Source::new();
    let mut listener = source.subscribe();
    (0..5000).for_each(|_| source.publish(Arc::clone(&token)));
    let kept = listener.poll();
    listener.for_each(|_| ());
    assert_eq!(Arc::strong_count(&token) - 1, 1024);
    drop(kept);
    assert_eq!(Arc::strong_count(&token), 1);
}

/// Leaves the first room when told 0, enters the second when told 1, and echoes 2.
struct Wanderer {
    ears: Listener<u8>,
    rooms: [Source<u8>; 2],
    heard: Vec<u8>,
}

impl Wanderer {
    fn new() -> Self {
        let rooms = [Source::new(), Source::new()];
        Self { ears: rooms[0].subscribe(), rooms, heard: Vec::new() }
    }
}

impl EventListener<u8> for Wanderer {
    fn listener(&mut self) -> &mut Listener<u8> {
        &mut self.ears
    }

    fn on_event(&mut self, &event: &u8) {
        self.heard.push(event);
        match event {
            0 => self.ears.unsubscribe(&self.rooms[0]),
            1 => self.ears.subscribe(&self.rooms[1]),
            2 => self.rooms[0].publish(2),
            _ => {}
        }
    }
}

#[test]
fn a_handler_can_subscribe_and_leave() {
    let mut wanderer = Wanderer::new();
    [1, 0, 7].into_iter().for_each(|event| wanderer.rooms[0].publish(event));
    wanderer.rooms[1].publish(8);
    wanderer.dispatch();
    wanderer.rooms[1].publish(9);
    wanderer.dispatch();
    assert_eq!(wanderer.heard, [1, 0, 9]);
    assert_eq!(wanderer.rooms.each_ref().map(Source::listener_count), [0, 1]);
}

#[test]
fn what_a_handler_publishes_waits_for_the_next_dispatch() {
    let mut wanderer = Wanderer::new();
    wanderer.rooms[0].publish(2);
    wanderer.dispatch();
    assert_eq!((wanderer.heard.len(), wanderer.ears.pending()), (1, 1));
}

#[test]
fn what_a_reader_publishes_waits_for_the_next_read() {
    let source = Source::new();
    let mut listener = source.subscribe();
    source.publish(1);
    listener.for_each(|n| source.publish(n + 1));
    assert_eq!(drain(&mut listener), [2]);
}

#[test]
fn an_event_may_publish_while_it_is_dropped() {
    struct Echo(Option<Source<Echo>>);
    impl Drop for Echo {
        fn drop(&mut self) {
            self.0.iter().for_each(|source| source.publish(Echo(None)));
        }
    }
    let source = Source::new();
    source.publish(Echo(Some(source.clone())));
    let mut listener = source.subscribe();
    source.publish(Echo(Some(source.clone())));
    source.publish(Echo(Some(source.clone())));
    assert!(listener.poll().unwrap().0.is_some());
    assert!(listener.poll().unwrap().0.is_some());
    assert_eq!(listener.pending(), 2);
}

#[test]
fn a_panicking_reader_harms_nobody_else() {
    let source = Source::new();
    let (mut clumsy, mut other) = (source.subscribe(), source.subscribe());
    source.publish(1);
    assert!(catch_unwind(AssertUnwindSafe(|| clumsy.for_each(|_| panic!("tripped")))).is_err());
    source.publish(2);
    assert_eq!((drain(&mut clumsy), drain(&mut other)), (vec![2], vec![1, 2]));
}
