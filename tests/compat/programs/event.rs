//! `osdl-event` alone: a night in a village, with a clock, timers, a timeline and listeners.

use std::time::Duration;

use osdl_event::{Clock, ContinuousSource, EventListener, Listener, Source};
use osdl_event::{TimeOfDay, Timeline, Timers};

const HOUR: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Noise {
    what: &'static str,
    decibels: u32,
}

#[derive(Clone, Copy)]
enum Chore {
    Bell,
    Dawn,
    PutOutFire,
}

struct Sleeper {
    ears: Listener<Noise>,
    woken_by: Vec<&'static str>,
}

impl EventListener<Noise> for Sleeper {
    fn listener(&mut self) -> &mut Listener<Noise> {
        &mut self.ears
    }

    fn on_event(&mut self, noise: &Noise) {
        self.woken_by.push(noise.what);
    }
}

pub fn main() {
    let mut clock = Clock::new().with_day(HOUR * 24, TimeOfDay::new(22, 0));
    clock.set_speed(2.0);
    let (tower, street) = (Source::new(), Source::new());
    let mut ears = Listener::new().with_filter(|noise: &Noise| noise.decibels >= 70);
    ears.subscribe(&tower);
    ears.subscribe(&street);
    let mut sleeper = Sleeper { ears, woken_by: Vec::new() };
    let mut forgetful = street.subscribe().with_limit(1);
    let guard = street.subscribe();

    let mut hearth = ContinuousSource::new();
    let fire = hearth.begin("fire");
    let mut latecomer = hearth.subscribe();

    let mut timers = Timers::new();
    let bell = timers.every(&clock, HOUR * 3, Chore::Bell);
    timers.daily(&clock, TimeOfDay::new(6, 0), Chore::Dawn);
    timers.once(&clock, clock.until(TimeOfDay::MIDNIGHT), Chore::PutOutFire);
    let mut alarms = timers.subscribe();
    let mut script = Timeline::new([
        (HOUR * 7, Noise { what: "cock", decibels: 90 }),
        (HOUR, Noise { what: "cat", decibels: 40 }),
        (HOUR * 4, Noise { what: "thief", decibels: 75 }),
    ]);

    let mut bells = Vec::new();
    let (mut ticks, mut is_night) = (0, true);
    while is_night {
        ticks += 1;
        clock.advance(Duration::from_millis(100));
        timers.advance_to(&clock);
        alarms.for_each(|alarm| match **alarm {
            Chore::Bell => {
                tower.publish(Noise { what: "bell", decibels: 80 });
                bells.push(clock.time_of_day().to_string());
            }
            Chore::Dawn => is_night = false,
            Chore::PutOutFire => assert!(hearth.end(fire)),
        });
        for cue in script.advance_to(clock.now()) {
            street.publish(cue.event);
        }
        sleeper.dispatch();
    }

    assert_eq!((ticks, clock.day(), clock.now()), (400, 1, HOUR * 8));
    assert_eq!(bells, ["01:00", "04:00"]);
    assert_eq!(sleeper.woken_by, ["bell", "thief", "bell", "cock"]);
    assert_eq!(forgetful.poll().map(|noise| noise.what), Some("cock"));
    assert_eq!(forgetful.missed(), 2);
    assert_eq!((script.past().len(), script.upcoming().len()), (3, 0));

    let mut emissions = Vec::new();
    latecomer.for_each(|emission| emissions.push((emission.id(), emission.has_ended())));
    assert_eq!(emissions, [(fire, false), (fire, true)]);

    let mut relief = Listener::restore(&[&street], guard.snapshot(&[&street])).expect("one source");
    assert_eq!((relief.pending(), street.listener_count()), (3, 4));
    assert_eq!(relief.poll().as_deref(), Some(&Noise { what: "cat", decibels: 40 }));

    assert_eq!(timers.due(bell), Some(HOUR * 9));
    assert!(timers.cancel(bell));
    assert_eq!(timers.next_due(), Some(HOUR * 32));
    clock.set_paused(true);
    assert_eq!(clock.advance(HOUR), Duration::ZERO);
}
