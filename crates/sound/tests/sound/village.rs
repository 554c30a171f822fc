//! The scene of the `village` example, one source at a time.

#[path = "../../examples/village/scene.rs"]
mod scene;
#[path = "../../examples/village/sounds.rs"]
mod sounds;

use scene::Source;

use crate::signal::*;

fn hear(sources: &[Source]) -> [Vec<f32>; 2] {
    let (mixer, mut renderer) = offline();
    let end = scene::stage(&mixer, sources).unwrap() + scene::LENGTH;
    take(&mut renderer, end.as_millis() as u64)
}

#[test]
fn each_source_has_its_level_and_its_side() {
    // In decibels: the loudest tenth of a second on the louder side, and the right over the left.
    for (source, level, balance) in [
        (Source::Guard, -20.0..-10.0, 10.0..17.0),
        (Source::Smith, -28.0..-20.0, -11.0..-5.0),
        (Source::Sonata, -34.0..-28.0, -1.5..1.5),
        (Source::Waterfall, -44.0..-34.0, -5.0..-2.0),
    ] {
        let [left, right] = hear(&[source]);
        let loudest = db(left.chunks(4800).chain(right.chunks(4800)).map(rms).fold(0.0, f64::max));
        let leaning = db(rms(&right) / rms(&left));
        assert!(
            level.contains(&loudest) && balance.contains(&leaning),
            "{source:?}: {loudest}, {leaning}"
        );
        let quietest = db(left[48_000..576_000].chunks(4800).map(rms).fold(1.0, f64::min));
        let is_constant = matches!(source, Source::Waterfall | Source::Sonata);
        assert_eq!(quietest > loudest - 20.0, is_constant, "{source:?}");
    }
}

#[test]
fn the_whole_scene_needs_no_limiting_and_ends_in_silence() {
    for side in hear(&Source::ALL) {
        assert!(peak(&side) < 0.9 && peak(&side[side.len() - 480..]) < 0.002);
    }
}
