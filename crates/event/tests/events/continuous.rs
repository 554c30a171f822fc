use std::sync::Arc;

use osdl_event::{ContinuousSource, Emission, EventSource, Listener, Source};

use crate::{drain, through_json};

/// Openings in upper case, closings in lower case.
fn heard(listener: &mut Listener<Emission<char>>) -> String {
    let letter = |e: Emission<char>| if e.has_ended() { *e } else { e.to_ascii_uppercase() };
    drain(listener).into_iter().map(letter).collect()
}

#[test]
fn a_late_listener_first_hears_what_is_in_progress() {
    let mut source = ContinuousSource::new();
    let mut early = source.subscribe();
    let [a, b, _] = ['a', 'b', 'c'].map(|song| source.begin(song));
    assert!(source.end(b));
    assert!(!source.end(b));
    let mut late = source.subscribe();
    late.subscribe(&source);
    source.end(a);
    assert_eq!(heard(&mut early), "ABCba");
    assert_eq!(heard(&mut late), "ACa");
}

#[test]
fn a_type_that_wraps_a_continuous_source_also_catches_up_listeners() {
    struct Bard(ContinuousSource<char>);
    impl EventSource<Emission<char>> for Bard {
        fn source(&self) -> &Source<Emission<char>> {
            self.0.source()
        }
    }
    let (mut bard, mut fire) = (Bard(ContinuousSource::new()), ContinuousSource::new());
    bard.0.begin('b');
    let mut listener = fire.subscribe();
    fire.begin('f');
    listener.subscribe(&bard);
    fire.begin('g');
    assert_eq!(heard(&mut listener), "FBG");
}

#[test]
fn leaving_gives_up_unread_openings_and_a_limit_does_not() {
    let mut source = ContinuousSource::new();
    "abc".chars().for_each(|song| _ = source.begin(song));
    let (mut leaver, mut bounded) = (source.subscribe(), source.subscribe().with_limit(1));
    leaver.unsubscribe(&source);
    assert_eq!(heard(&mut leaver), "");
    assert_eq!(heard(&mut bounded), "ABC");
}

#[test]
fn dropping_the_source_ends_its_emissions() {
    let mut source = ContinuousSource::new();
    source.begin('a');
    let mut listener = source.subscribe();
    drop(source);
    assert_eq!(heard(&mut listener), "Aa");
}

#[test]
fn an_emission_is_freed_once_it_has_ended_and_been_read() {
    let token = Arc::new(());
    let mut source = ContinuousSource::new();
    let id = source.begin(Arc::clone(&token));
    let mut listener = source.subscribe();
    source.end(id);
    assert_eq!(listener.poll().unwrap().id(), id);
    assert_eq!(Arc::strong_count(&token), 2);
    assert_eq!(listener.poll().unwrap().id(), id);
    assert_eq!(Arc::strong_count(&token), 1);
}

#[test]
fn a_restored_source_goes_on_as_the_original() {
    let mut source = ContinuousSource::new();
    let [a, b] = ['a', 'b'].map(|song| source.begin(song));
    source.end(b);
    let mut restored = through_json(&source);
    let mut listener = restored.subscribe();
    assert_eq!(restored.begin('c'), source.begin('c'));
    assert!(restored.end(a));
    assert_eq!(heard(&mut listener), "ACa");
}

#[test]
fn a_snapshot_that_would_reuse_an_id_is_refused() {
    let read = serde_json::from_str::<ContinuousSource<char>>;
    assert!(read(r#"{"label":0,"next_id":1,"in_progress":[[0,"a"]]}"#).is_ok());
    assert!(read(r#"{"label":0,"next_id":0,"in_progress":[[0,"a"]]}"#).is_err());
}

#[test]
fn labels_let_one_listener_pair_the_emissions_of_two_sources() {
    let (mut bard, mut fire) = (ContinuousSource::labelled(1), ContinuousSource::labelled(2));
    let (song, blaze) = (bard.begin('s'), fire.begin('b'));
    let mut fire = through_json(&fire);
    let mut listener = bard.subscribe();
    listener.subscribe(&fire);
    assert!(!fire.end(song) && fire.end(blaze));
    let ids: Vec<_> = drain(&mut listener).iter().map(Emission::id).collect();
    assert_eq!((ids, song.label(), blaze.label()), (vec![song, blaze, blaze], 1, 2));
}

#[test]
fn subscribing_afresh_recovers_from_a_missed_end() {
    let mut source = ContinuousSource::new();
    let mut listener = source.subscribe().with_limit(1);
    let a = source.begin('a');
    assert_eq!(heard(&mut listener), "A");
    source.end(a);
    source.begin('b');
    assert_eq!(listener.missed(), 1);
    listener.unsubscribe(&source);
    listener.subscribe(&source);
    assert_eq!(heard(&mut listener), "B");
}
