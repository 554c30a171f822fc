use std::time::Duration;

use osdl_sound::Tone;

use crate::signal::*;

fn second(tone: Tone) -> Vec<f32> {
    tone.length(ms(1000)).render().channel(0).to_vec()
}

#[test]
fn each_wave_has_the_harmonics_of_its_fourier_series() {
    let pi = std::f32::consts::PI;
    for (tone, first, others) in [
        (Tone::sine(200.0), 1.0, [0.0, 0.0]),
        (Tone::triangle(200.0), 8.0 / pi / pi, [0.0, 1.0 / 9.0]),
        (Tone::square(200.0), 4.0 / pi, [0.0, 1.0 / 3.0]),
        (Tone::saw(200.0), 2.0 / pi, [1.0 / 2.0, 1.0 / 3.0]),
    ] {
        let out = second(tone.gain(1.0));
        let harmonics = [200.0, 400.0, 600.0].map(|frequency| amplitude(&out, frequency) as f32);
        assert_same(&harmonics, &[first, first * others[0], first * others[1]], 0.002);
    }
}

#[test]
fn a_high_saw_has_faint_aliases() {
    // The 15th harmonic of 3,100 Hz folds back to 1,500 Hz, at −24 dB in a plain ramp.
    let out = second(Tone::saw(3100.0));
    assert!(db(amplitude(&out, 1500.0) / amplitude(&out, 3100.0)) < -60.0);
}

#[test]
fn noise_keeps_below_its_cutoff_at_a_steady_power_and_repeats_by_seed() {
    for cutoff in [200.0, 2000.0] {
        let out = second(Tone::noise(cutoff as f32));
        let band = |from: f64| {
            (0..40).map(|step| amplitude(&out, from + 3.0 * f64::from(step))).sum::<f64>()
        };
        assert_near(db(band(8.0 * cutoff) / band(cutoff / 8.0)), -40.0, 7.0);
        assert_near(rms(&out), 0.15, 0.02);
    }
    assert_eq!(second(Tone::noise(900.0).seed(1)), second(Tone::noise(900.0).seed(1)));
    assert_ne!(second(Tone::noise(900.0).seed(1)), second(Tone::noise(900.0).seed(2)));
}

#[test]
fn an_envelope_rises_decays_holds_and_releases() {
    let out =
        second(Tone::sine(4000.0).gain(1.0).attack(ms(100)).decay(ms(300), 0.4).release(ms(200)));
    let levels = [0, 50, 100, 200, 900, 1100, 1199].map(|millis| peak(&out[48 * millis..][..12]));
    assert_same(&levels, &[0.0, 0.5, 1.0, 0.46, 0.4, 0.2, 0.0], 0.005);
    assert_eq!(out.len(), 48 * 1200);
}

#[test]
fn sweeps_and_vibrato_move_the_frequency() {
    let at = |out: &[f32], millis: usize| frequency(&out[48 * (millis - 10)..][..960]);
    let swept = second(Tone::sine(400.0).sweep_to(1600.0));
    assert_near(at(&swept, 500), 800.0, 2.0);
    assert_near(at(&swept, 1012), 1600.0, 2.0);
    let wavering = second(Tone::sine(1000.0).vibrato(1.0, 12.0));
    assert_near(at(&wavering, 250), 2000.0, 2.0);
    assert_near(at(&wavering, 750), 500.0, 2.0);
}

#[test]
fn an_overtone_sounds_at_its_ratio_and_dies_sooner() {
    let out = second(
        Tone::sine(500.0)
            .overtone(4.0, 0.5)
            .overtone(60.0, 1.0)
            .attack(Duration::ZERO)
            .decay(ms(2000), 0.0),
    );
    let piece = &out[48 * 490..48 * 510];
    assert_near(db(amplitude(piece, 500.0) / 0.5), -15.0, 0.1);
    assert_near(db(amplitude(piece, 2000.0) / 0.25), -30.0, 0.1);
    assert!(amplitude(&out, 18_000.0) + amplitude(&out, 20_000.0) < 1e-6);
}

#[test]
fn a_plucked_string_is_in_tune_and_dulls_as_it_dies() {
    for pitch in [82.41, 440.0, 1318.5] {
        let out = second(Tone::pluck(pitch as f32));
        let level = |cents: f64| amplitude(&out, pitch * (cents / 1200.0).exp2());
        assert!(level(0.0) > level(-2.0).max(level(2.0)), "{pitch} Hz");
        let (early, late) = (&out[480..5280], &out[40_000..44_800]);
        let harmonic = pitch * (2500.0 / pitch).ceil();
        let brightness = |piece| amplitude(piece, harmonic) / amplitude(piece, pitch);
        assert!(rms(late) < 0.6 * rms(early) && brightness(late) < 0.6 * brightness(early));
        assert!(peak(&out) < 0.55 && (out.iter().sum::<f32>() / 48_000.0).abs() < 0.002);
    }
}

#[test]
fn a_sequence_plays_its_notes_chords_and_rests_in_time() {
    let clip = Tone::sine(1.0).notes("\u{FEFF}A4 | c#5:2\r\n-:1/2 Bb3+E5:0.5", ms(200)).unwrap();
    let piece = |from: usize, to: usize| &clip.channel(0)[48 * from..48 * to];
    assert_near(frequency(piece(0, 200)), 440.0, 0.1);
    assert_near(frequency(piece(240, 600)), 554.37, 0.1);
    assert_eq!(peak(piece(630, 700)), 0.0);
    [233.08, 659.26]
        .iter()
        .for_each(|&note| assert_near(amplitude(piece(710, 800), note), 0.5, 0.01));
    assert_eq!((clip.duration(), clip.loop_points()), (ms(830), Some(0..38_400)));
    assert!(largest_step(clip.channel(0)) < 0.07);
}

#[test]
fn a_looped_sequence_sounds_as_if_it_were_written_out_and_a_single_one_ends() {
    for release in [30, 400, 2500] {
        let tone = Tone::sine(1.0).gain(0.05).release(ms(release));
        let tune = |turns| tone.notes(&"C4 E4 G4 C5 ".repeat(turns), ms(250)).unwrap();
        let (once, written_out) = (tune(1), tune(5));
        let (mixer, mut renderer) = offline();
        let voice = mixer.play(&once).pan(-1.0).looping().start().unwrap();
        assert_same(&left(&mut renderer, 4010), &written_out.channel(0)[..48 * 4010], 1e-5);
        assert_eq!(voice.position(), Some(ms(10)));
        let (mixer, mut renderer) = offline();
        mixer.play(&once).pan(-1.0);
        assert_same(&left(&mut renderer, 1000 + release), once.channel(0), 1e-6);
    }
}

#[test]
fn a_wrong_note_is_named_and_an_endless_tune_refused() {
    let refusal = |notes: &str| Tone::sine(1.0).notes(notes, ms(100)).unwrap_err().to_string();
    for word in ["H4", "C", "C4:0", "C4:1/0", "C4:nan", "C4+", "é4"] {
        assert!(
            refusal(&format!("C4 {word}")).starts_with(&format!("word 2 of the notes, {word:?}"))
        );
    }
    assert!(refusal("C4:1e300").contains("1 GiB") && !refusal("C4:1e30").contains("Stream"));
}
