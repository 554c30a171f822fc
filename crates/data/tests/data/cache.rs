use std::convert::Infallible;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Barrier, OnceLock};
use std::time::Duration;
use std::{fs, thread};

use osdl_data::{Cache, Error, Files, Handle};
use proptest::prelude::*;

use crate::{eventually, numbers, seeded};

const NAMES: [&str; 5] = ["1", "22", "333", "4444", "55555"];

/// Each file holds its own name, so it weighs as many bytes as its digit says.
fn digits() -> Files {
    Files::embedded(NAMES.map(|name| (name, name.as_bytes())))
}

#[test]
fn many_threads_share_one_load() {
    let loads = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&loads);
    let load = move |_: &str, _: &[u8]| {
        thread::sleep(Duration::from_millis(30));
        Ok::<_, Infallible>(counter.fetch_add(1, SeqCst))
    };
    let (cache, start) = (Cache::builder(digits(), load).budget(0).build(), Barrier::new(8));
    let ask = || {
        start.wait();
        cache.get("1").unwrap()
    };
    let handles =
        thread::scope(|scope| [(); 8].map(|()| scope.spawn(ask)).map(|t| t.join().unwrap()));
    assert_eq!(loads.load(SeqCst), 1);
    assert!(handles.iter().all(|handle| *handle == handles[0]));
}

#[test]
fn a_slow_load_holds_up_no_other_name() {
    let gate = Arc::new(OnceLock::new());
    let (opened, started) = (Arc::clone(&gate), Arc::new(AtomicUsize::new(0)));
    let counter = Arc::clone(&started);
    let load = move |name: &str, _: &[u8]| {
        counter.fetch_add(1, SeqCst);
        Ok::<_, Infallible>(if name == "1" { *opened.wait() } else { 0 })
    };
    let cache = Cache::builder(digits(), load).build();
    let slow = cache.prefetch(["1"]);
    eventually(|| started.load(SeqCst) == 1);
    assert!(cache.get("22").is_ok() && cache.get_if_loaded("1").is_none());
    assert_eq!(slow.progress().fraction(), 0.0);
    gate.set(7).unwrap();
    assert_eq!(*slow.wait()[0].as_ref().unwrap().get(), 7);
}

#[test]
fn threads_that_churn_a_small_budget_leave_it_balanced() {
    let cache = numbers(digits()).budget(6).threads(2).build();
    thread::scope(|scope| {
        for stride in 1..5 {
            let cache = &cache;
            scope.spawn(move || {
                for name in (0..3000).map(|step| NAMES[step * stride % 5]) {
                    let handle = cache.get(name).unwrap();
                    assert_eq!(handle.get().to_string(), name);
                    assert_eq!(cache.get_if_loaded(name), Some(handle));
                    cache.reload(name).unwrap();
                }
            });
        }
    });
    assert_eq!(cache.bytes() as usize, cache.names().concat().len());
    assert!(cache.bytes() <= 6);
}

#[test]
fn failures_are_reported_and_retried() {
    let folder = tempfile::tempdir().unwrap();
    let cache = numbers(Files::folder(folder.path()).unwrap()).build();
    fs::write(folder.path().join("good"), "1").unwrap();
    fs::write(folder.path().join("bad"), "two").unwrap();

    let first = cache.prefetch(["missing", "good", "bad"]);
    eventually(|| first.progress().is_done());
    assert_eq!((first.progress().loaded, first.progress().failed), (1, 2));
    assert!(matches!(first.errors()[..], [Error::NotFound { .. }, Error::Load { .. }]));

    fs::write(folder.path().join("bad"), "2").unwrap();
    fs::write(folder.path().join("missing"), "3").unwrap();
    assert_eq!(*cache.get("bad").unwrap().get(), 2);
    let second = cache.prefetch(["missing"]);
    eventually(|| second.progress().loaded == 1);
}

#[test]
fn a_loader_that_panics_or_babbles_gives_a_printable_error() {
    let load = |name: &str, _: &[u8]| match name {
        "1" => panic!("a bug in the loader"),
        _ => Err::<(), _>("\x1b[2J"),
    };
    let results = Cache::builder(digits(), load).build().prefetch(["1", "22"]).wait();
    let messages: Vec<_> =
        results.into_iter().map(|result| result.unwrap_err().to_string()).collect();
    assert_eq!(messages, ["cannot load 1: the loader panicked", "cannot load 22: \\u{1b}[2J"]);
}

#[test]
fn without_threads_a_prefetch_moves_by_steps_and_holds_what_it_loads() {
    let cache = numbers(digits()).budget(3).threads(0).build();
    let prefetch = cache.prefetch(["4444", "1", "22", "55555"]);
    assert!(cache.names().is_empty() && cache.step() && cache.step());
    assert_eq!((prefetch.progress().fraction(), cache.bytes()), (0.5, 5));
    drop(prefetch);
    assert!(cache.step());
    assert_eq!(cache.names(), ["1", "22"]);
    assert_eq!(cache.prefetch([""; 0]).progress().fraction(), 1.0);
}

#[test]
fn a_reload_reaches_every_handle_and_a_broken_one_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let write = |text| fs::write(folder.path().join("n"), text).unwrap();
    let cache = numbers(Files::folder(folder.path()).unwrap()).weigh(|&n| n as usize).build();
    write("10");
    let handle = cache.get("n").unwrap();
    let before = handle.get();
    write("20");
    cache.reload("n").unwrap();
    write("oops");
    assert!(cache.reload("n").is_err());
    assert_eq!((*before, *handle.get(), cache.bytes()), (10, 20, 20));
    drop(cache);
    assert_eq!(*handle.get(), 20);
}

#[test]
fn an_asset_may_hold_another_of_its_own_cache() {
    struct Link(OnceLock<Handle<Link>>);
    let load = |_: &str, _: &[u8]| Ok::<_, Infallible>(Link(OnceLock::new()));
    let cache = Cache::builder(digits(), load).budget(0).build();
    let first = cache.get("1").unwrap();
    first.get().0.set(cache.get("22").unwrap()).unwrap();
    assert_eq!(cache.bytes(), 3);
    drop(first);
    assert_eq!(cache.bytes(), 0);
}

proptest! {
    #![proptest_config(seeded())]

    /// Each step takes a handle on a name, or gives one up.
    #[test]
    fn the_budget_evicts_the_longest_unused_and_nothing_in_use(
        budget in 0..16usize,
        steps in proptest::collection::vec((proptest::sample::select(&NAMES[..]), any::<bool>()), 0..80),
    ) {
        let cache = numbers(digits()).budget(budget as u64).build();
        let (mut held, mut unused) = (Vec::<Handle<u32>>::new(), Vec::new());
        for (name, takes) in steps {
            if takes {
                held.push(cache.get(name).unwrap());
                unused.retain(|&other| other != name);
            } else if let Some(index) = held.iter().position(|handle| handle.name() == name) {
                held.remove(index);
                unused.extend(held.iter().all(|handle| handle.name() != name).then_some(name));
            }
            let in_use: Vec<_> = NAMES.into_iter().filter(|&n| held.iter().any(|h| h.name() == n)).collect();
            while !unused.is_empty() && in_use.concat().len() + unused.concat().len() > budget {
                unused.remove(0);
            }
            let mut expected = [in_use, unused.clone()].concat();
            expected.sort();
            prop_assert_eq!(cache.bytes() as usize, expected.concat().len());
            prop_assert_eq!(cache.names(), expected);
        }
    }
}

#[test]
fn a_value_outlives_its_handle() {
    let value = numbers(digits()).budget(0).build().get("22").unwrap().get();
    assert_eq!(*value, 22);
}

#[test]
fn assets_that_need_one_another_fail_on_one_thread_or_two() {
    for names in [&["a"][..], &["a", "b"]] {
        let (own, started) = (Arc::new(OnceLock::<Cache<()>>::new()), AtomicUsize::new(0));
        let seen = Arc::downgrade(&own);
        let load = move |_: &str, needed: &[u8]| {
            started.fetch_add(1, SeqCst);
            eventually(|| started.load(SeqCst) >= names.len());
            seen.upgrade().unwrap().wait().get(str::from_utf8(needed).unwrap()).map(drop)
        };
        let files = Files::embedded([("a", b"b".as_slice()), ("b", b"a")]);
        let cache = own.get_or_init(|| Cache::builder(files, load).threads(2).build());
        let cycle = cache.prefetch(names.iter().copied());
        eventually(|| cycle.progress().failed == names.len());
        assert!(cycle.errors().iter().all(|error| error.to_string().contains("it needs itself")));
    }
}
