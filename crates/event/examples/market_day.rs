//! A night in a village: timers, a continuous source, a handler, a timeline and a second thread.

use std::thread;
use std::time::Duration;

use osdl_event::{
    Alarm, Clock, ContinuousSource, EventListener, EventSource, Listener, Source, Stamped,
    TimeOfDay, Timeline, Timers,
};

const TICK: Duration = Duration::from_millis(100);

#[derive(PartialEq)]
enum Chime {
    Hour,
    Midnight,
    LastOrders,
}

/// A type of the game's own that listens to chimes, and is a source of howls.
struct Werewolf {
    ears: Listener<Alarm<Chime>>,
    voice: Source<Stamped<String>>,
}

impl EventListener<Alarm<Chime>> for Werewolf {
    fn listener(&mut self) -> &mut Listener<Alarm<Chime>> {
        &mut self.ears
    }

    fn on_event(&mut self, alarm: &Alarm<Chime>) {
        self.voice.publish(Stamped { time: alarm.time(), event: "The werewolf howls".into() });
    }
}

impl EventSource<Stamped<String>> for Werewolf {
    fn source(&self) -> &Source<Stamped<String>> {
        &self.voice
    }
}

fn main() {
    let mut chronicle = Listener::<Stamped<String>>::new();
    let mut clock = Clock::new().with_day(Duration::from_secs(240), TimeOfDay::new(21, 0));
    clock.set_speed(2.0);

    let mut timers = Timers::new();
    let hourly = timers.every(&clock, clock.day_length() / 24, Chime::Hour);
    timers.daily(&clock, TimeOfDay::MIDNIGHT, Chime::Midnight);
    timers.once(&clock, clock.until(TimeOfDay::new(23, 30)), Chime::LastOrders);
    let mut chimes = timers.subscribe();
    let drunkard = timers.subscribe().with_limit(1);
    let ears = timers.subscribe().with_filter(|alarm| **alarm == Chime::Midnight);
    let mut werewolf = Werewolf { ears, voice: Source::new() };

    let street = Source::new();
    chronicle.subscribe(&street);
    chronicle.subscribe(&werewolf);
    let scribe = thread::spawn(move || {
        while let Some(line) = chronicle.wait_timeout(Duration::from_secs(5)) {
            println!("{:5.1} s  {}", line.time.as_secs_f32(), line.event);
        }
    });

    let mut bard = ContinuousSource::new();
    let song = bard.begin("a ballad");
    let mut traveller = Listener::new();
    let mut journey = Timeline::new([(Duration::from_secs(15), "A traveller enters the inn")]);

    for tick in 0..260 {
        // The player spends a second in a menu.
        clock.set_paused((20..30).contains(&tick));
        clock.advance(TICK);
        timers.advance_to(&clock);
        let tell = |line: String| street.publish(clock.stamp(line));
        for cue in journey.advance_to(clock.now()) {
            tell(cue.event.into());
            traveller.subscribe(&bard);
        }
        while let Some(alarm) = chimes.poll() {
            match **alarm {
                Chime::Hour => tell(format!("The cuckoo calls {}", clock.time_of_day())),
                Chime::LastOrders => _ = bard.end(song),
                Chime::Midnight => _ = timers.cancel(hourly),
            }
        }
        traveller.for_each(|music| {
            let verb = if music.has_ended() { "applauds" } else { "hears" };
            tell(format!("The traveller {verb} {}", **music));
        });
        if clock.day() > 0 {
            traveller.unsubscribe(&bard);
        }
        werewolf.dispatch();
    }

    drop((street, werewolf));
    scribe.join().expect("the scribe only prints");
    println!("The drunkard slept through {} chimes", drunkard.missed());
}
