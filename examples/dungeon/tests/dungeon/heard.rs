//! What comes out of the speakers, measured.

use std::f32::consts::TAU;

use osdl::input::Key::{self, *};
use osdl::sound::Clip;
use osdl_dungeon::rules::{Keep, Outcome};

use crate::stage::{TINY, Test, app, play, play_in, walk};

fn listen(test: &mut Test, ticks: u64) -> Clip {
    test.sound();
    test.run(ticks).sound()
}

fn decibels(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).log10()
}

fn level(clip: &Clip) -> f32 {
    decibels(&[clip.channel(0), clip.channel(1)].concat())
}

/// How much louder the right ear is.
fn lean(clip: &Clip) -> f32 {
    decibels(clip.channel(1)) - decibels(clip.channel(0))
}

/// The level of one `pitch` in the loudest tenth of a second.
fn tone(clip: &Clip, side: usize, pitch: f32) -> f32 {
    let part = |samples: &[f32]| {
        let turns =
            (0..).map(|index| libm::sincosf(TAU * pitch * index as f32 / clip.rate() as f32));
        let sum =
            |(a, b), (sample, (sin, cos)): (&f32, (f32, f32))| (a + sample * sin, b + sample * cos);
        let (a, b): (f32, f32) = samples.iter().zip(turns).fold((0.0, 0.0), sum);
        20.0 * (a.hypot(b) / samples.len() as f32).log10()
    };
    clip.channel(side).chunks_exact(clip.rate() as usize / 10).map(part).fold(f32::MIN, f32::max)
}

fn file(name: &str) -> Clip {
    Clip::load(format!("{}/assets/sound/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn the_waterfall_and_the_zither_go_round_the_head_as_it_turns() {
    for yard in ["######## #@..~~W# ########", "###### #@..M# ######"] {
        let mut test = play(&[yard]);
        let leans = [(); 4].map(|()| {
            let heard = listen(test.run(60), 90);
            walk(&mut test, &[E]);
            lean(&heard)
        });
        let [north, east, south, west] = leans;
        assert!(north > 8.0 && south < -8.0 && east.abs() < 2.0 && west.abs() < 2.0, "{leans:?}");
    }
}

#[test]
fn from_the_gate_the_anvil_is_already_heard_on_the_left() {
    let heard = listen(&mut play_in(app(TINY, "en"), Keep::new(1).unwrap()), 150);
    let [left, right] = [0, 1].map(|side| tone(&heard, side, 1175.0));
    assert!(left > right + 5.0, "{left} {right}");
}

#[test]
fn a_wall_muffles_the_anvil_and_so_does_distance() {
    let anvil = |yard| tone(&listen(&mut play(&[yard]), 150), 0, 1175.0);
    let near = anvil("##### #S..@# #####");
    let [far, walled] =
        ["############ #S........@# ############", "###### #S#.@# ######"].map(anvil);
    assert!(near > -40.0 && far < near - 8.0 && walled < near - 8.0, "{near} {far} {walled}");
}

#[test]
fn the_guard_grumbles_in_the_nearer_ear() {
    let mut test = play(&["###### #g..@# ######"]);
    let (before, grumble) = (listen(&mut test, 40), listen(&mut test, 70));
    assert!(level(&grumble) > level(&before) + 6.0 && lean(&grumble) < -6.0, "{}", lean(&grumble));
}

#[test]
fn a_helmet_is_far_louder_than_a_step_and_a_sneaking_step_is_softer() {
    let step = |yard, held: Option<Key>| {
        let mut test = play(&[yard]);
        held.into_iter().for_each(|key| _ = test.hold(key));
        level(&listen(test.tap(W), 60))
    };
    let (walking, sneaking) =
        (step("### #.# #@# ###", None), step("### #.# #@# ###", Some(LeftShift)));
    let din = step("### #n# #@# ###", None);
    assert!(din > walking + 8.0 && sneaking < walking - 2.0, "{sneaking} {walking} {din}");
}

#[test]
fn a_stone_is_heard_where_it_lands() {
    let mut test = play(&["############ #@.........# ############"]);
    walk(&mut test, &[E]);
    walk(test.tap(Space), &[Q]);
    let landing = listen(test.run(5), 70);
    assert!(lean(&landing) > 3.0, "{}", lean(&landing));
}

#[test]
fn boards_creak_under_a_light_paladin_and_crash_under_a_heavy_one() {
    let cross = |keys: &[Key]| {
        let mut test = play(&["### #=# #@# ###", "### #.# #.# ###"]);
        walk(&mut test, keys);
        level(&listen(test.run(60).tap(W), 80))
    };
    let (quiet, creak, crash) =
        (level(&listen(play(&["### #@# ###"]).run(60), 80)), cross(&[X]), cross(&[]));
    assert!(creak > quiet + 3.0 && crash > creak + 6.0, "{quiet} {creak} {crash}");
}

#[test]
fn at_midnight_the_cuckoo_sings_the_wolf_howls_and_the_zither_stops() {
    let mut test = play(&["####### #$##### #@#cM.# #######"]);
    test.tap(F).run_until(300, |game| game.keep().clock.day() == 1);
    let midnight = listen(&mut test, 300);
    let after = listen(test.run(180), 120);
    for pitch in [698.5, 587.3, 540.0] {
        let (during, since) = (tone(&midnight, 1, pitch), tone(&after, 1, pitch));
        assert!(during > -55.0 && since < during - 12.0, "{pitch} Hz: {during} then {since}");
    }
}

#[test]
fn a_loud_night_never_reaches_the_limiter() {
    let mut test = play_in(app(TINY, "en"), Keep::new(1).unwrap());
    walk(&mut test, &[W, W, Space]);
    test.run_until(3600, |game| game.keep().outcome == Some(Outcome::Caught));
    let heard = test.run(120).sound();
    let peak = [0, 1]
        .iter()
        .flat_map(|&side| heard.channel(side))
        .fold(0.0, |most, it| it.abs().max(most));
    assert!((0.3..0.99).contains(&peak), "{peak}");
}

#[test]
fn no_loop_has_a_seam() {
    for name in ["zither", "waterfall", "crickets", "depths", "chase"] {
        let clip = file(&format!("{name}.ogg"));
        let (points, samples) = (clip.loop_points().unwrap(), clip.channel(0));
        let (start, end) = (points.start as usize, points.end as usize);
        let steps: Vec<_> = samples[end - 1200..end].windows(2).map(|it| it[1] - it[0]).collect();
        let jump = decibels(&[samples[start] - samples[end]]) - decibels(&steps);
        let swing = decibels(&samples[start - 2400..start]) - decibels(&samples[end - 2400..end]);
        assert!(jump < 0.0 && swing.abs() < 1.0, "{name}: {jump} dB, {swing} dB");
    }
}

#[test]
fn every_effect_is_audible_and_ends_in_silence() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/sound")).unwrap();
    let names = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<_> = names.filter(|name| name.ends_with(".wav")).collect();
    assert!(names.len() > 30);
    for name in names {
        let clip = file(&name);
        let samples = clip.channel(0);
        assert!(decibels(samples) > -36.0 && samples[samples.len() - 1].abs() < 1e-3, "{name}");
    }
}
