use std::time::Duration;

use osdl_event::{Clock, Listener, Source, Stamped, TimeOfDay, Timeline, Timers};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{drain, through_json};

const SECOND: Duration = Duration::from_secs(1);

fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

fn rings<T: Copy>(listener: &mut Listener<osdl_event::Alarm<T>>) -> Vec<(Duration, T)> {
    drain(listener).iter().map(|alarm| (alarm.time(), **alarm)).collect()
}

#[test]
fn stamps_follow_pauses_and_speed() {
    let (mut clock, source) = (Clock::new(), Source::new());
    let mut listener = source.subscribe();
    for (paused, speed) in [(false, 1.0), (true, 3.0), (false, 0.25), (false, -1.0)] {
        clock.set_paused(paused);
        clock.set_speed(speed);
        clock.advance(SECOND);
        source.publish(clock.stamp(()));
    }
    let times: Vec<_> = drain(&mut listener).iter().map(|stamped| stamped.time).collect();
    assert_eq!(times, [1000, 1000, 1250, 1250].map(millis));
}

#[test]
fn extreme_speeds_and_steps_have_their_documented_results() {
    let mut clock = Clock::new().with_day(Duration::ZERO, TimeOfDay::NOON);
    clock.set_speed(f64::NAN);
    assert_eq!((clock.advance(SECOND), clock.speed()), (Duration::ZERO, 0.0));
    clock.set_speed(f64::INFINITY);
    assert_eq!(clock.advance(Duration::MAX), Duration::MAX);
    assert_eq!((clock.advance(SECOND), clock.day()), (Duration::ZERO, u64::MAX));

    let mut timers = Timers::new();
    let never = timers.daily(&clock, TimeOfDay::MIDNIGHT, ());
    assert_eq!(timers.due(never), None);
}

#[test]
fn the_dial_goes_round() {
    assert_eq!(TimeOfDay::new(24, 0), TimeOfDay::MIDNIGHT);
    assert_eq!(TimeOfDay::new(7, 90).to_string(), "08:30");
    assert_eq!(TimeOfDay::new(u32::MAX, u32::MAX).to_string(), "19:15");
    assert_eq!(TimeOfDay::new(18, 0).fraction(), 0.75);
}

#[test]
fn midnight_wakes_the_cuckoo_and_the_werewolf_every_night() {
    let mut clock = Clock::new().with_day(240 * SECOND, TimeOfDay::new(18, 0));
    let mut timers = Timers::new();
    timers.daily(&clock, TimeOfDay::MIDNIGHT, ());
    let listeners = [timers.subscribe(), timers.subscribe()];
    while clock.day() < 3 {
        clock.advance(millis(17));
        timers.advance_to(&clock);
    }
    for mut listener in listeners {
        assert_eq!(rings(&mut listener), [60, 300, 540].map(|s| (s * SECOND, ())));
    }
}

#[test]
fn a_timer_far_behind_rings_a_bounded_number_of_times_and_says_so() {
    let (mut clock, mut timers) = (Clock::new(), Timers::new());
    let mut listener = timers.subscribe();
    let fast = timers.every(&clock, Duration::from_nanos(1), "fast");
    timers.every(&clock, Duration::ZERO, "once");
    timers.once(&clock, SECOND / 2, "half");
    clock.advance(SECOND);
    timers.advance_to(&clock);
    let alarms = drain(&mut listener);
    assert_eq!([*alarms[0], *alarms[1]], ["once", "half"]);
    assert_eq!((alarms.len(), alarms[2].timer()), (1002, fast));
    assert_eq!((alarms[2].skipped(), alarms[3].skipped()), (999_999_000, 0));
    assert_eq!(timers.next_due(), Some(SECOND + Duration::from_nanos(1)));
}

#[test]
fn stored_forms_stay_readable_and_inconsistent_ones_are_refused() {
    let clock = r#"{"now":{"secs":5,"nanos":0},"carry":0,"speed_billionths":500000000,
        "paused":true,"day_nanos":10000000000,"starts_at":3600}"#;
    let restored: Clock = serde_json::from_str(clock).unwrap();
    assert!(restored.is_paused() && restored.speed() == 0.5);
    assert_eq!(restored.time_of_day(), TimeOfDay::new(13, 0));
    assert!(serde_json::from_str::<Clock>(&clock.replace(":10000000000", ":0")).is_err());

    let timers = r#"{"next_id":4,"timers":[[3,{"due":[2,0],"period":[0,0],"what":7}]]}"#;
    let read = |text: &str| serde_json::from_str::<Timers<u8>>(text);
    assert_eq!(read(timers).unwrap().next_due(), Some(2 * SECOND));
    assert!(read(&timers.replace(":4", ":3")).is_err());

    let timeline = r#"{"cues":[{"time":[1,0],"event":7}],"fired":1}"#;
    let read = |text: &str| serde_json::from_str::<Timeline<u8>>(text);
    assert_eq!(read(timeline).unwrap().past(), [Stamped { time: SECOND, event: 7 }]);
    assert!(read(&timeline.replace(":1}", ":2}")).is_err());
}

#[test]
fn seeking_replays_or_skips_cues() {
    let mut timeline = Timeline::new([(millis(20), 'c'), (millis(0), 'a'), (millis(10), 'b')]);
    timeline.seek(millis(20));
    assert_eq!((timeline.past().len(), timeline.upcoming()[0].event), (2, 'c'));
    timeline.seek(millis(10));
    assert_eq!(timeline.advance_to(millis(15)), [Stamped { time: millis(10), event: 'b' }]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn many_small_steps_make_exactly_one_long_step(
        steps in vec(0..50_000_000u64, 0..100),
        thousandths in 0..5000u64,
    ) {
        let mut clock = Clock::new();
        clock.set_speed(thousandths as f64 / 1000.0);
        for &step in &steps {
            clock.advance(Duration::from_nanos(step));
            clock = through_json(&clock);
        }
        let expected = steps.iter().sum::<u64>() * thousandths / 1000;
        prop_assert_eq!(clock.now(), Duration::from_nanos(expected));
    }

    #[test]
    fn waiting_until_a_time_of_day_lands_on_it(
        day in 1..100_000u64, start in 0..86_400u32, elapsed in 0..500_000u64, goal in 0..86_400u32,
    ) {
        let mut clock = Clock::new().with_day(millis(day), start.into());
        clock.advance(millis(elapsed));
        let wait = clock.until(goal.into());
        prop_assert!(wait > Duration::ZERO && wait <= millis(day));
        clock.advance(wait - Duration::from_nanos(1));
        prop_assert_eq!(clock.time_of_day(), (goal + 86_399).into());
        clock.advance(Duration::from_nanos(1));
        prop_assert_eq!(clock.time_of_day(), goal.into());
    }

    /// Each timer is a period, whether it repeats, and the step after which it is cancelled.
    #[test]
    fn timers_ring_on_exact_multiples_whatever_the_steps_and_through_snapshots(
        plans in vec((1..300u64, any::<bool>(), 0..40usize), 0..6),
        steps in vec(0..200u64, 1..25),
    ) {
        let (mut clock, mut timers) = (Clock::new(), Timers::new());
        let ids: Vec<_> = plans.iter().enumerate().map(|(index, &(period, repeats, _))| {
            let set = if repeats { Timers::every } else { Timers::once };
            set(&mut timers, &clock, millis(period), index)
        }).collect();
        let mut rung = Vec::new();
        for (step, &length) in steps.iter().enumerate() {
            let mut listener = timers.subscribe();
            clock.advance(millis(length));
            timers.advance_to(&clock);
            rung.extend(rings(&mut listener));
            for (&id, &(period, repeats, _)) in ids.iter().zip(&plans).filter(|(_, p)| p.2 == step) {
                prop_assert_eq!(timers.cancel(id), repeats || millis(period) > clock.now());
            }
            timers = through_json(&timers);
        }

        let mut expected = Vec::new();
        for time in 1..=steps.iter().sum() {
            for (index, &(period, repeats, last_step)) in plans.iter().enumerate() {
                let is_set = time <= steps.iter().take(last_step + 1).sum();
                if is_set && (time == period || repeats && time % period == 0) {
                    expected.push((millis(time), index));
                }
            }
        }
        prop_assert_eq!(rung, expected);
    }

    #[test]
    fn each_cue_fires_once_when_a_jittery_clock_first_reaches_it(
        times in vec(0..100u64, 0..20),
        readings in vec(0..120u64, 0..20),
    ) {
        let mut timeline = Timeline::new(times.iter().copied().map(millis).zip(0..times.len()));
        let mut reached = None;
        for now in readings {
            let is_due = |&cue: &usize| Some(times[cue]) > reached && times[cue] <= now;
            let mut expected: Vec<_> = (0..times.len()).filter(is_due).collect();
            expected.sort_by_key(|&cue| (times[cue], cue));
            let fired: Vec<_> = timeline.advance_to(millis(now)).iter().map(|cue| cue.event).collect();
            prop_assert_eq!(fired, expected);
            reached = reached.max(Some(now));
            timeline = through_json(&timeline);
        }
    }
}
