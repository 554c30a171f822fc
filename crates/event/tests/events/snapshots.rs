use osdl_event::{ContinuousSource, Emission, EventSource, Listener, Source};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{drain, through_json};

type Heard = Option<(usize, bool)>;

struct Inn {
    bards: [ContinuousSource<usize>; 3],
    guest: Listener<Emission<usize>>,
}

impl Inn {
    fn new(limit: usize) -> Self {
        let mut guest = Listener::new().with_limit(limit);
        let bards = [0, 1, 2].map(ContinuousSource::labelled);
        guest.subscribe(&bards[0]);
        Self { bards, guest }
    }

    fn reloaded(&self, limit: usize) -> Self {
        fn listed<T>(bards: &[ContinuousSource<T>; 3]) -> [&dyn EventSource<Emission<T>>; 3] {
            bards.each_ref().map(|bard| bard as _)
        }
        let bards = through_json(&self.bards);
        let snapshot = through_json(&self.guest.snapshot(&listed(&self.bards)));
        Self {
            guest: Listener::restore(&listed(&bards), snapshot).unwrap().with_limit(limit),
            bards,
        }
    }

    fn play(&mut self, step: usize, action: u8, bard: usize) -> (Heard, usize, u64) {
        let (bard, mut heard) = (&mut self.bards[bard], None);
        match action {
            0..4 => _ = bard.begin(step),
            4 => _ = bard.in_progress().first().map(|song| bard.end(song.id())),
            5 | 6 => self.guest.subscribe(bard),
            7 => self.guest.unsubscribe(bard),
            _ => heard = self.guest.poll().map(|song| (**song, song.has_ended())),
        }
        (heard, self.guest.pending(), self.guest.missed())
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(500)
    })]

    #[test]
    fn a_restored_listener_goes_on_as_the_original(
        limit in prop_oneof![0..4_usize, Just(usize::MAX)],
        steps in vec((0..11_u8, 0..3_usize, prop::bool::weighted(0.2)), 0..80),
    ) {
        let (mut original, mut restored) = (Inn::new(limit), Inn::new(limit));
        for (step, (action, bard, reloads)) in steps.into_iter().enumerate() {
            if reloads {
                restored = restored.reloaded(limit);
            }
            prop_assert_eq!(restored.play(step, action, bard), original.play(step, action, bard));
        }
    }
}

#[test]
fn the_unread_events_of_a_dropped_source_are_restored_in_their_place() {
    let (kept, gone) = (Source::new(), Source::new());
    let mut listener = kept.subscribe();
    listener.subscribe(&gone);
    [&kept, &gone, &kept].into_iter().zip(1..).for_each(|(source, n)| source.publish(n));
    drop(gone);
    let mut restored = Listener::restore(&[&kept], listener.snapshot(&[&kept])).unwrap();
    kept.publish(4);
    assert_eq!(drain(&mut restored), [1, 2, 3, 4]);
}

#[test]
fn a_snapshot_of_other_sources_is_refused() {
    let source = Source::<u8>::new();
    assert!(Listener::restore(&[], source.subscribe().snapshot(&[&source])).is_none());
    let text =
        r#"{"subscribed":[true],"unread":[{"source":1,"limited":true,"event":0}],"missed":0}"#;
    assert!(Listener::restore(&[&source], serde_json::from_str(text).unwrap()).is_none());
}
