use std::time::Duration;

use osdl_graphic::{Animation, Animator, Color, SpriteSheet, Vec2};
use proptest::prelude::*;

use crate::{picture, seeded, surface};

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// Eight frames of one pixel, whose red is their number.
fn sheet_with(animation: Animation) -> SpriteSheet {
    let strip = surface(8, 1, |x, _| Color::rgb(x as u8, 0, 0));
    let mut sheet = SpriteSheet::grid(&strip, 1, 1).unwrap();
    sheet.set_animation("it", animation).unwrap();
    sheet
}

fn shown(animation: &Animation) -> String {
    (0..11).map(|step| animation.frame_at(ms(10 * step)).to_string()).collect()
}

#[test]
fn each_way_of_playing_shows_its_frames_for_its_time() {
    let base = || Animation::new(1..4, ms(10));
    let cases = [
        (base(), "12312312312", None),
        (base().reversed(), "32132132132", None),
        (base().ping_pong(), "12321232123", None),
        (base().ping_pong().reversed(), "32123212321", None),
        (base().once(), "12333333333", Some(30)),
        (base().repeat(0), "12333333333", Some(30)),
        (base().repeat(2).reversed(), "32132111111", Some(60)),
        (base().ping_pong().once(), "12321111111", Some(50)),
        (base().repeat(2).ping_pong(), "12321232111", Some(90)),
        (base().once().looping(), "12312312312", None),
        (Animation::new([5], ms(10)).ping_pong().repeat(3), "55555555555", Some(30)),
        (Animation::timed([(1, ms(30)), (2, ms(0)), (3, ms(10))]), "11131113111", None),
        (Animation::new([], ms(10)).once(), "00000000000", Some(0)),
    ];
    for (animation, frames, duration) in cases {
        assert_eq!((shown(&animation).as_str(), animation.duration()), (frames, duration.map(ms)));
    }
}

#[test]
fn the_longest_times_do_not_overflow() {
    let slow = Animation::new(0..8, Duration::MAX).repeat(u32::MAX).event(0, "start");
    assert_eq!((slow.duration(), slow.frame_at(Duration::MAX)), (Some(Duration::MAX), 1));
    let sheet = sheet_with(Animation::new(0..8, Duration::from_nanos(1)));
    let mut animator = Animator::new(&sheet, "it").unwrap();
    assert_eq!(animator.advance(&sheet, Duration::MAX).count(), 0);
}

#[test]
fn playing_the_current_animation_goes_on_and_another_starts_afresh() {
    let mut sheet = sheet_with(Animation::new(0..4, ms(10)));
    sheet.set_animation("jump", Animation::new(4..6, ms(10)).once().event(0, "up")).unwrap();
    let mut animator = Animator::new(&sheet, "it").unwrap();
    animator.advance(&sheet, ms(25));
    animator.play(&sheet, "it").unwrap();
    let message = animator.play(&sheet, "jmup").unwrap_err().to_string();
    assert_eq!(message, r#"there is no animation "jmup", only "it", "jump""#);
    assert_eq!((animator.animation(), animator.frame(&sheet)), ("it", Some(2)));

    animator.play(&sheet, "jump").unwrap();
    for _ in 0..2 {
        assert_eq!(animator.advance(&sheet, ms(19)).collect::<Vec<_>>(), ["up"]);
        assert!(!animator.is_done(&sheet));
        assert_eq!(animator.advance(&sheet, ms(1)).count(), 0);
        assert!(animator.is_done(&sheet));
        let drawn =
            picture(1, 1, Color::BLUE, |list| drop(animator.draw(list, &sheet, Vec2::ZERO)));
        assert_eq!(drawn.pixel(0, 0), Some(Color::rgb(5, 0, 0)));
        animator.restart();
    }
}

#[test]
fn speed_scales_time_and_a_bad_one_pauses() {
    let sheet = sheet_with(Animation::new(0..8, ms(10)));
    for (speed, elapsed) in [(2.5, 50), (0.0, 0), (-1.0, 0), (f32::NAN, 0), (f32::INFINITY, 20_000)]
    {
        let mut animator = Animator::new(&sheet, "it").unwrap();
        animator.set_speed(speed);
        animator.advance(&sheet, ms(20));
        assert_eq!(animator.elapsed(), ms(elapsed));
    }
}

#[test]
fn a_saved_animator_goes_on_where_it_was_and_outlives_its_animation() {
    let saved = r#"{"animation":"it","elapsed":{"secs":0,"nanos":10000000},"speed":1.0}"#;
    let sheet = sheet_with(Animation::new(0..3, ms(10)).event(1, "past").event(2, "next"));
    let mut animator = Animator::new(&sheet, "it").unwrap();
    animator.advance(&sheet, ms(10));
    assert_eq!(serde_json::to_string(&animator).unwrap(), saved);
    let mut restored: Animator = serde_json::from_str(saved).unwrap();
    assert_eq!(restored.advance(&sheet, ms(10)).collect::<Vec<_>>(), ["next"]);

    let bare = SpriteSheet::grid(sheet.surface(), 1, 1).unwrap();
    assert!(restored.is_done(&bare) && restored.advance(&bare, ms(50)).next().is_none());
    let drawn = picture(1, 1, Color::BLUE, |list| drop(restored.draw(list, &bare, Vec2::ZERO)));
    assert_eq!(drawn.pixel(0, 0), Some(Color::BLUE));
}

#[test]
fn an_animation_that_cannot_play_is_refused_by_name() {
    let mut sheet = sheet_with(Animation::new(0..8, ms(10)));
    let cases = [
        (Animation::new(6..9, ms(10)), "shows frame 8"),
        (Animation::new([], ms(10)), "lasts no time"),
        (Animation::new(0..2, ms(0)), "lasts no time"),
        (Animation::new(4..6, ms(10)).event(4, "step"), "\"step\" at place 4"),
    ];
    for (animation, cause) in cases {
        let message = sheet.set_animation("walk", animation).unwrap_err().to_string();
        assert!(message.contains("\"walk\"") && message.contains(cause), "{message}");
    }
}

/// Plays by hand, bouncing a cursor between the ends: each frame with the time that it begins.
fn by_hand(times: &[u64], reversed: bool, bounce: bool, loops: Option<u32>) -> Vec<(u64, usize)> {
    let last = times.len() - 1;
    let start = if reversed { last } else { 0 };
    let (mut at, mut forward, mut now, mut done) = (start, !reversed, 0, 0);
    let mut begun = vec![(0, start)];
    while now < 2000 {
        now += times[at];
        if at != if forward { last } else { 0 } {
            at = if forward { at + 1 } else { at - 1 };
        } else if bounce && last > 0 {
            forward = !forward;
            at = if forward { at + 1 } else { at - 1 };
        } else {
            at = start;
        }
        done += u32::from(at == start);
        if Some(done) == loops {
            begun.extend((bounce && last > 0).then_some((now, at)));
            break;
        }
        begun.push((now, at));
    }
    begun
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_event_comes_once_and_in_order_whatever_the_steps(
        mut times in prop::collection::vec(0..6_u64, 1..6),
        (reversed, bounce) in any::<(bool, bool)>(),
        loops in prop::option::of(1..4_u32),
        steps in prop::collection::vec(prop_oneof![0..4_u64, 0..90_u64], 1..20),
    ) {
        times[0] += 1;
        let mut animation = Animation::timed(times.iter().map(|&time| ms(time)).enumerate());
        for place in (0..times.len()).rev() {
            animation = animation.event(place, format!("{place}a")).event(place, format!("{place}b"));
        }
        animation = if reversed { animation.reversed() } else { animation };
        animation = if bounce { animation.ping_pong() } else { animation };
        let sheet = sheet_with(loops.into_iter().fold(animation, Animation::repeat));
        let expected = by_hand(&times, reversed, bounce, loops);

        let mut animator = Animator::new(&sheet, "it").unwrap();
        let (mut now, mut heard) = (0, Vec::new());
        for step in steps {
            now += step;
            heard.extend(animator.advance(&sheet, ms(step)));
            let begun = || expected.iter().take_while(|frame| frame.0 <= now).map(|frame| frame.1);
            let events: Vec<_> = begun().flat_map(|at| [format!("{at}a"), format!("{at}b")]).collect();
            prop_assert_eq!(&heard, &events);
            prop_assert_eq!(animator.frame(&sheet), begun().last());
        }
    }
}
