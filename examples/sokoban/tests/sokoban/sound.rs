//! What the game sounds like, with the music taken away where it is in the way.

#[path = "../../recipes/effects.rs"]
mod effects;
#[path = "../../recipes/music.rs"]
mod music;

use osdl::input::Key;
use osdl::sound::Clip;

use crate::window::{Test, open, walk};

const TICK: usize = 800;
const SOUNDS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/sound");

fn asset(name: &str) -> Clip {
    Clip::load(format!("{SOUNDS}/{name}")).unwrap()
}

/// The left side of five seconds of a level, which start with `play`.
fn heard(level: &str, play: impl FnOnce(&mut Test) -> &mut Test) -> Vec<f32> {
    let mut test = open(level);
    test.sound();
    play(&mut test).run(300).sound().channel(0)[..300 * TICK].to_vec()
}

/// What `play` adds to the music.
fn effects_of(level: &str, play: impl FnOnce(&mut Test) -> &mut Test) -> Vec<f32> {
    minus(&heard(level, play), &heard(level, |test| test))
}

fn minus(a: &[f32], b: &[f32]) -> Vec<f32> {
    a.iter().zip(b).map(|(a, b)| a - b).collect()
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// How much of `sound` is `clip` at one of these pitches, from 0 to 1.
fn likeness(sound: &[f32], clip: &Clip, semitones: &[f32]) -> f32 {
    let at_pitch = |semitones: &f32| {
        let (mixer, mut renderer) = osdl::sound::Mixer::builder().offline();
        mixer.play(clip).pitch(osdl::sound::semitones(*semitones));
        let expected = renderer.record(clip.duration()).unwrap().channel(0).to_vec();
        let shared: f32 = sound.iter().zip(&expected).map(|(a, b)| a * b).sum();
        shared / expected.len() as f32 / rms(&expected) / rms(&sound[..expected.len()])
    };
    semitones.iter().map(at_pitch).fold(0.0, f32::max)
}

#[test]
fn each_move_has_its_sound_on_its_tick() {
    let keys = [Key::Right, Key::Right, Key::Up, Key::U, Key::R];
    let effects = effects_of("S.O..o", |test| {
        keys.into_iter().fold(test.run(30), |test, key| test.tap(key).run(38))
    });
    assert_eq!(rms(&effects[..30 * TICK]), 0.0);
    let files = ["step.wav", "push.wav", "bump.wav", "undo.wav", "restart.ogg"];
    for (n, name) in files.into_iter().enumerate() {
        let (sound, clip) = (&effects[(30 + 40 * n) * TICK..], asset(name));
        assert!(likeness(sound, &clip, &[-0.6, 0.0, 0.6]) > 0.99, "{name}");
    }
}

#[test]
fn each_box_chimes_higher_and_the_last_wins() {
    let effects =
        effects_of("SOo\n.Oo\n.Oo", |test| walk(walk(walk(test, "r").run(69), "ld").run(39), "r"));
    assert!(likeness(&effects[11 * TICK..], &asset("placed.ogg"), &[0.0]) > 0.8);
    assert!(likeness(&effects[121 * TICK..], &asset("placed.ogg"), &[2.0]) > 0.8);
    let win = heard("SOo", |test| walk(test, "r"));
    assert!(likeness(&win[11 * TICK..], &asset("win.ogg"), &[0.0]) > 0.9);
}

#[test]
fn a_lost_box_a_hint_and_a_menu_have_their_own_sounds() {
    let [lost, safe] = [".....\n..SO.\n.o...", ".....\n..SO.\n....o"]
        .map(|level| heard(level, |test| walk(test, "r")));
    assert!(likeness(&minus(&lost, &safe), &asset("lost.ogg"), &[0.0]) > 0.99);
    let hint = effects_of("5#|#@$.#|5#\nSolution\nR", |test| test.tap(Key::H));
    assert!(likeness(&hint, &asset("hint.ogg"), &[0.0]) > 0.99);
    let click = effects_of("SOo", |test| test.tap(Key::Escape).tap(Key::Enter));
    assert!(likeness(&click[2 * TICK..], &asset("click.wav"), &[0.0]) > 0.99);
}

#[test]
fn a_flood_of_keys_is_no_louder_than_one() {
    let loudness = |count| rms(&heard("SOo#", |test| walk(test, &"l".repeat(count)))[..10 * TICK]);
    assert!(loudness(101) < 1.1 * loudness(1));
}

#[test]
fn the_key_mutes_until_it_is_pressed_again() {
    let unmuted = heard("S.Oo", |test| test);
    let muted = heard("S.Oo", |test| {
        walk(test.run(60).hold(Key::M).run(50).release(Key::M), "r").run(67).tap(Key::M)
    });
    assert_eq!(rms(&muted[66 * TICK..180 * TICK]), 0.0);
    assert!(muted[186 * TICK..] == unmuted[186 * TICK..] && rms(&muted[186 * TICK..]) > 0.005);
}

#[test]
fn the_music_is_turned_down_without_the_effects() {
    let mut test = open("S.Oo");
    test.click("Menu").click("Options").click("Music");
    (0..10).for_each(|_| _ = test.tap(Key::Left));
    test.click("Close").run(30).sound();
    assert_eq!(rms(test.run(30).sound().channel(0)), 0.0);
    let step = walk(&mut test, "r").run(30).sound();
    assert!(likeness(step.channel(0), &asset("step.wav"), &[0.6]) > 0.99);
}

#[test]
fn the_music_comes_back_after_a_win_even_in_the_browser() {
    let mut test = open("SOo");
    walk(&mut test, "r").run(30).tap(Key::L).run(300).sound();
    let mut idle = open("SOo");
    idle.run(333).sound();
    let [after, usual] = [test, idle].map(|mut it| rms(it.run(60).sound().channel(0)));
    assert!((after / usual - 1.0).abs() < 0.01, "{after} for {usual}");
}

#[test]
fn the_music_is_quiet_and_has_no_click_where_it_loops() {
    let music = asset("music.ogg");
    let repeat = music.loop_points().unwrap();
    assert_eq!(repeat.end - repeat.start, u64::from(music::RATE) * music::TURN.as_secs());
    for side in [music.channel(0), music.channel(1)] {
        assert!((0.01..0.03).contains(&rms(side)));
        assert!((side[repeat.start as usize] - side[repeat.end as usize]).abs() < 1e-4);
    }
}

#[test]
fn the_files_are_what_their_recipes_make() {
    for (name, made) in effects::all().unwrap() {
        let kept = asset(&effects::file(name, &made));
        assert_eq!(kept.frames(), made.frames(), "run `cargo xtask assets`");
        let error = rms(&minus(kept.channel(0), made.channel(0)));
        let ends = |clip: &Clip| [clip.channel(0)[0], *clip.channel(0).last().unwrap()];
        if effects::is_long(&made) {
            let file = std::fs::read(format!("{SOUNDS}/{name}.ogg")).unwrap();
            let is_current = String::from_utf8_lossy(&file).contains(&effects::stamp(&made));
            assert!(is_current && error < 0.05 * rms(made.channel(0)), "run `cargo xtask assets`");
            assert!(ends(&kept).iter().all(|end| end.abs() < 0.002), "{name} clicks");
        } else {
            assert!(error < 2e-5, "run `cargo xtask assets`");
            assert!(ends(&kept) == [0.0; 2], "{name} clicks");
        }
    }
    let (kept, made) = (asset("music.ogg"), music::garden().unwrap());
    assert_eq!(kept.frames(), made.frames(), "run `cargo xtask assets`");
    assert!(rms(&minus(kept.channel(0), made.channel(0))) < 0.05 * rms(made.channel(0)));
}
