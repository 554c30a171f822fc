use std::sync::Mutex;

use osdl_event::{Listener, Source};

struct Warnings(Mutex<Vec<String>>);

impl log::Log for Warnings {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }
    fn log(&self, record: &log::Record) {
        self.0.lock().unwrap().push(record.args().to_string());
    }
    fn flush(&self) {}
}

/// The warnings about events of type `T` that `act` draws. Each test has a type of its own.
fn warnings<T>(act: impl FnOnce(Listener<T>)) -> Vec<String> {
    static WARNINGS: Warnings = Warnings(Mutex::new(Vec::new()));
    _ = log::set_logger(&WARNINGS);
    log::set_max_level(log::LevelFilter::Warn);
    act(Listener::new());
    let ours = format!("type {}", std::any::type_name::<T>());
    WARNINGS.0.lock().unwrap().iter().filter(|text| text.contains(&ours)).cloned().collect()
}

#[test]
fn a_listener_that_never_reads_draws_warnings() {
    let texts = warnings(|mut deaf| {
        let source = Source::new();
        deaf.subscribe(&source);
        (0..3 << 20).for_each(|_| source.publish(0_i8));
    });
    assert!(matches!(&texts[..], [a, b] if a.contains("1048576") && b.contains("2097152")));
}

#[test]
fn a_backlog_spread_over_many_sources_draws_warnings() {
    let texts = warnings(|mut deaf| {
        let sources = [(); 100].map(|()| Source::new());
        sources.iter().for_each(|source| deaf.subscribe(source));
        sources.iter().for_each(|source| (0..20_000).for_each(|_| source.publish(0_i16)));
    });
    assert!(!texts.is_empty());
}

fn fire_bullets<T: Default>(mut listener: Listener<T>, reads: bool) {
    for bullet in 0..20_000 {
        let source = Source::new();
        listener.subscribe(&source);
        source.publish(T::default());
        if reads && bullet % 1000 == 0 {
            listener.for_each(|_| ());
        }
    }
}

#[test]
fn dropped_sources_draw_warnings_only_if_they_pile_up_unread() {
    let texts = warnings::<i64>(|deaf| fire_bullets(deaf.with_limit(1), false));
    assert!(matches!(&texts[..], [text] if text.contains(" sources: ")), "{texts:?}");
    assert_eq!(warnings::<i128>(|listener| fire_bullets(listener, true)), [""; 0]);
}
