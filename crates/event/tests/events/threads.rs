use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use osdl_event::{ContinuousSource, Event, Listener, Source, Timers};

#[test]
fn everything_crosses_threads() {
    fn crosses<T: Send + Sync>() {}
    crosses::<(Source<u8>, Listener<u8>, Event<u8>, ContinuousSource<u8>, Timers<u8>)>();
}

#[test]
fn a_wait_gives_up_at_its_timeout_and_not_before() {
    let source = Source::new();
    let mut listener = source.subscribe().with_filter(|&n| n > 0);
    source.publish(0);
    let (start, timeout) = (Instant::now(), Duration::from_millis(20));
    assert!(listener.wait_timeout(timeout).is_none());
    assert!(start.elapsed() >= timeout);
    assert!(listener.has_sources());
    source.publish(1);
    assert_eq!(*listener.wait_timeout(Duration::ZERO).unwrap(), 1);
}

#[test]
fn a_wait_ends_when_the_last_source_is_dropped() {
    let source = Source::<u8>::new();
    let mut listener = source.subscribe();
    let handles = [source.clone(), source];
    thread::spawn(move || {
        for handle in handles {
            thread::sleep(Duration::from_millis(10));
            drop(handle);
        }
    });
    assert!(listener.wait_timeout(Duration::MAX).is_none());
    assert!(!listener.has_sources());
}

#[test]
fn no_wake_up_is_lost_in_a_rally() {
    let (pings, pongs) = (Source::new(), Source::new());
    let (mut ping, mut pong) = (pings.subscribe(), pongs.subscribe());
    thread::spawn(move || {
        while let Some(n) = ping.wait() {
            pongs.publish(*n);
        }
    });
    for n in 0..500 {
        pings.publish(n);
        assert_eq!(pong.wait_timeout(Duration::from_secs(60)).as_deref(), Some(&n));
    }
}

const PUBLISHERS: usize = 3;

struct Numbered<Token> {
    publisher: usize,
    number: usize,
    _token: Token,
}

/// Reads to the end, checks each publisher's order, and gives the number of events read.
fn read_in_order<Token>(listener: &mut Listener<Numbered<Token>>, in_bulk: bool) -> usize {
    let (mut next, mut count) = ([0; PUBLISHERS], 0);
    let mut check = |event: &Numbered<Token>| {
        assert!(event.number >= next[event.publisher]);
        next[event.publisher] = event.number + 1;
        count += 1;
    };
    while let Some(event) = listener.wait() {
        check(&event);
        if in_bulk {
            listener.for_each(&mut check);
        }
    }
    count
}

/// Each publisher spreads its events over the same sources, while listeners come and go.
fn stress_with<Token: Clone + Send + Sync>(events: usize, token: &Token) {
    let sources: [Source<Numbered<Token>>; 3] = Default::default();
    let mut all = Listener::new();
    sources.iter().for_each(|source| all.subscribe(source));
    thread::scope(|scope| {
        let readers = [(all.clone(), false), (all.clone(), true), (all.with_limit(8), true)];
        for (index, (mut listener, in_bulk)) in readers.into_iter().enumerate() {
            scope.spawn(move || {
                let read = read_in_order(&mut listener, in_bulk);
                assert_eq!(read + listener.missed() as usize, events * PUBLISHERS);
                assert!(index == 2 || listener.missed() == 0);
            });
        }
        for publisher in 0..PUBLISHERS {
            let sources = sources.clone();
            scope.spawn(move || {
                let mut visitor = Listener::new();
                for number in 0..events {
                    let source = &sources[number * number / 7 % sources.len()];
                    source.publish(Numbered { publisher, number, _token: token.clone() });
                    match number % 50 {
                        0 => visitor.subscribe(source),
                        20 => drop(visitor.poll()),
                        40 => visitor.unsubscribe(source),
                        _ => {}
                    }
                }
            });
        }
        drop(sources);
    });
}

fn stress(events: usize) {
    stress_with(events, &());
    let token = Arc::new(());
    stress_with(events, &token);
    assert_eq!(Arc::strong_count(&token), 1);
}

#[test]
fn threads_lose_reorder_and_leak_nothing() {
    stress(20_000);
}

#[test]
#[ignore = "slow"]
fn long_threads_lose_reorder_and_leak_nothing() {
    (0..20).for_each(|_| stress(200_000));
}
