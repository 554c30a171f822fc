//! What the game sounds like, from the files that `--audio-out` writes.

#[path = "../../recipes/effects.rs"]
mod effects;
#[path = "../../recipes/music.rs"]
mod music;

use std::fs;
use std::process::Command;

use osdl::sound::Clip;
use tempfile::TempDir;

const TICK: usize = 800;

fn asset(name: &str) -> Clip {
    Clip::load(format!("{}/assets/sound/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The left side of five seconds of a level, with these lines in the replay.
fn heard(level: &str, lines: &str) -> Vec<f32> {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("level"), level).unwrap();
    fs::write(folder.path().join("run"), format!("osdl-replay 1\n{lines}\n299 end")).unwrap();
    let mut game = Command::new(env!("CARGO_BIN_EXE_sokoban"));
    game.current_dir(&folder).args("level --headless --replay run --audio-out out.wav".split(' '));
    assert!(game.status().unwrap().success());
    Clip::load(folder.path().join("out.wav")).unwrap().channel(0).to_vec()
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
    let (level, mut lines) = ("S.O..o", String::new());
    let moves =
        [("Right", "step"), ("Right", "push"), ("Up", "bump"), ("U", "undo"), ("R", "restart")];
    (0..5).for_each(|n| lines += &format!("{} press {}\n", 30 + 40 * n, moves[n].0));
    let effects = minus(&heard(level, &lines), &heard(level, ""));
    assert_eq!(rms(&effects[..30 * TICK]), 0.0);
    for (n, (_, name)) in moves.iter().enumerate() {
        let sound = &effects[(30 + 40 * n) * TICK..];
        assert!(
            likeness(sound, &asset(&format!("{name}.wav")), &[-0.6, 0.0, 0.6]) > 0.99,
            "{name}"
        );
    }
}

#[test]
fn each_box_chimes_higher_and_the_last_wins() {
    let level = "SOo\n.Oo\n.Oo";
    let keys = [(10, "Right"), (80, "Left"), (81, "Down"), (120, "Right")];
    let lines = keys.map(|(tick, key)| format!("{tick} press {key}\n")).concat();
    let effects = minus(&heard(level, &lines), &heard(level, ""));
    assert!(likeness(&effects[21 * TICK..], &asset("placed.wav"), &[0.0]) > 0.8);
    assert!(likeness(&effects[131 * TICK..], &asset("placed.wav"), &[2.0]) > 0.8);
    assert!(
        likeness(&heard("SOo", "10 press Right")[21 * TICK..], &asset("win.wav"), &[0.0]) > 0.9
    );
}

#[test]
fn a_flood_of_keys_is_no_louder_than_one() {
    let loudness =
        |count| rms(&heard("SOo#", &"10 press Left\n".repeat(count))[10 * TICK..20 * TICK]);
    assert!(loudness(101) < 1.1 * loudness(1));
}

#[test]
fn the_key_and_the_button_mute_until_they_are_used_again() {
    let unmuted = heard("S.Oo", "");
    for lines in [
        "60 down M\n170 up M\n180 press M",
        "60 pointer 1190 130\n60 press MouseLeft\n180 press MouseLeft",
    ] {
        let muted = heard("S.Oo", lines);
        assert_eq!(rms(&muted[66 * TICK..180 * TICK]), 0.0);
        assert!(muted[186 * TICK..] == unmuted[186 * TICK..] && rms(&muted[186 * TICK..]) > 0.005);
    }
}

#[test]
fn the_music_is_quiet_and_has_no_click_where_it_loops() {
    let music = asset("music.ogg");
    let repeat = music.loop_points().unwrap();
    assert_eq!(repeat.end - repeat.start, 48_000 * music::TURN.as_secs());
    for side in [music.channel(0), music.channel(1)] {
        assert!((0.01..0.03).contains(&rms(side)));
        assert!((side[repeat.start as usize] - side[repeat.end as usize]).abs() < 1e-4);
    }
}

#[test]
fn the_files_are_what_their_recipes_make() {
    for (name, made) in effects::all().unwrap() {
        let kept = asset(&format!("{name}.wav"));
        assert_eq!(kept.frames(), made.frames(), "run `cargo xtask assets`");
        assert!(rms(&minus(kept.channel(0), made.channel(0))) < 2e-5, "run `cargo xtask assets`");
        assert!(
            [kept.channel(0)[0], *kept.channel(0).last().unwrap()] == [0.0; 2],
            "{name} clicks"
        );
    }
    let (kept, made) = (asset("music.ogg"), music::garden().unwrap());
    assert_eq!(kept.frames(), made.frames(), "run `cargo xtask assets`");
    assert!(rms(&minus(kept.channel(0), made.channel(0))) < 0.05 * rms(made.channel(0)));
}
