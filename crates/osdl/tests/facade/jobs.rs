use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use osdl::{App, Harness, Setup, Slice};
use tempfile::tempdir;

use crate::{Logging, flagged, log_to_the_end, logging};

/// Job 1 computes in four slices. Job 2 fetches what is `outside`.
fn two_jobs(setup: &mut Setup, outside: &'static str) -> osdl::Result<Logging> {
    let mut slices = 0_u8;
    let mut computed = setup.compute(move || {
        slices += 1;
        if slices < 4 { Slice::More(f32::from(slices) / 4.0) } else { Slice::Done(slices) }
    });
    let mut fetched = setup.fetch(move || Slice::Done(outside.to_owned()));
    logging(move |_| computed.take().map(|it| it.to_string()).or_else(|| fetched.take()))
}

fn replay(lines: &str) -> Harness<Logging> {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("run"), format!("osdl-replay 1\n{lines}")).unwrap();
    Harness::new(flagged(folder.path(), "--replay @run").unwrap(), |it| two_jobs(it, "now"))
        .unwrap()
}

#[test]
fn a_replay_gives_what_was_fetched_then_and_not_now() {
    let folder = tempdir().unwrap();
    let run = |args, outside| {
        let app = flagged(folder.path(), args).unwrap();
        log_to_the_end(Harness::new(app, |setup| two_jobs(setup, outside)).unwrap())
    };
    let recorded = run("--record @run --ticks 9", "then\u{9b}\n");
    assert_eq!(recorded, ["0 then\u{9b}\n", "3 4"]);
    assert_eq!(run("--replay @run", "now"), recorded);
    assert!(!fs::read_to_string(folder.path().join("run")).unwrap().contains('\u{9b}'));
}

#[test]
fn a_job_ends_in_the_replays_tick_whether_that_is_early_or_late() {
    assert_eq!(log_to_the_end(replay("1 job 1 done\n7 job 2 done \"x\"")), ["1 4", "7 x"]);
    assert_eq!(log_to_the_end(replay("0 job 1 0%\n30 job 1 done")), ["0 now", "30 4"]);
    assert_eq!(log_to_the_end(replay("0 job 1 0%\n30 end")), ["0 now"]);
}

#[test]
fn a_result_that_does_not_fit_its_job_is_refused() {
    for lines in ["0 job 2 done 5", "0 job 2 done", "0 job 1 done 4", "0 job 3 done"] {
        let message = replay(lines).finish().unwrap_err().to_string();
        assert!(message.contains("run: at tick 0, the "), "{message}");
    }
}

#[test]
fn a_job_goes_on_once_the_replay_has_run_out() {
    let folder = tempdir().unwrap();
    let run = |args| {
        let app = flagged(folder.path(), args).unwrap();
        log_to_the_end(Harness::new(app, |setup| two_jobs(setup, "a")).unwrap())
    };
    assert_eq!(run("--record @run --ticks 2"), ["0 a"]);
    assert_eq!(run("--replay @run --ticks 9"), ["0 a", "5 4"]);
}

#[test]
fn a_fetch_that_panicked_panics_in_the_replay() {
    let folder = tempdir().unwrap();
    for args in ["--record @run", "--replay @run"] {
        let start = |setup: &mut Setup| {
            let job = setup.fetch::<()>(|| panic!("no server"));
            logging(move |_| Some(job.is_done().to_string()))
        };
        let run = || Harness::new(flagged(folder.path(), args).unwrap(), start).is_ok();
        let panic = std::panic::catch_unwind(run).unwrap_err();
        assert_eq!(panic.downcast_ref::<String>().unwrap(), "a job panicked: no server");
    }
}

#[test]
fn a_dropped_job_stops() {
    let slices = Arc::new(AtomicU32::new(0));
    let counter = Arc::clone(&slices);
    let test = Harness::new(App::new("Test"), |setup| {
        let mut job = Some(setup.compute::<()>(move || {
            counter.fetch_add(1, Ordering::Relaxed);
            Slice::More(f32::NAN)
        }));
        logging(move |tick| job.take_if(|_| tick.number() == 4).and(None))
    });
    test.unwrap().run(20);
    assert_eq!(slices.load(Ordering::Relaxed), 5);
}

#[test]
#[should_panic(expected = "out of cheese")]
fn a_jobs_panic_reaches_the_game() {
    _ = Harness::new(App::new("Test"), |setup| {
        let job = setup.compute::<()>(|| panic!("out of cheese"));
        logging(move |_| Some(job.is_done().to_string()))
    });
}
