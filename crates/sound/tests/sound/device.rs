//! Through rodio and ALSA, whose default device is made to write into a named pipe. Reading the
//! pipe is what lets the device play, and closing it unplugs the device.

use std::{
    env,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::{AtomicUsize, Ordering::SeqCst},
    thread,
    time::Instant,
};

use osdl_sound::{Clip, Mixer};

use crate::signal::*;

static WARNINGS: AtomicUsize = AtomicUsize::new(0);

struct CountWarnings;

impl log::Log for CountWarnings {
    fn enabled(&self, _: &log::Metadata<'_>) -> bool {
        true
    }
    fn log(&self, _: &log::Record<'_>) {
        WARNINGS.fetch_add(1, SeqCst);
    }
    fn flush(&self) {}
}

/// Runs the calling test again in a process of its own, since ALSA is set up by the environment.
/// There, `test` gets the path of the pipe.
fn with_alsa(has_device: bool, test: impl FnOnce(&Path)) {
    if let Some(pipe) = env::var_os("OSDL_TEST_PIPE") {
        log::set_logger(&CountWarnings).unwrap();
        log::set_max_level(log::LevelFilter::Warn);
        return test(&PathBuf::from(pipe));
    }
    let folder = tempfile::tempdir().unwrap();
    let (pipe, settings) = (folder.path().join("pipe"), folder.path().join("alsa.conf"));
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let device = format!(
        "pcm.!default {{ type file; slave.pcm {{ type null }}; file {pipe:?}; format raw }}"
    );
    fs::write(&settings, if has_device { &device } else { "" }).unwrap();
    let mut again = Command::new(env::current_exe().unwrap());
    again.args(["--exact", thread::current().name().unwrap()]);
    let output =
        again.env("ALSA_CONFIG_PATH", settings).env("OSDL_TEST_PIPE", pipe).output().unwrap();
    let (out, errors) =
        (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(out.contains(" 1 passed"), "{out}{errors}");
    assert!(has_device || errors.is_empty(), "{errors}");
}

fn listen(pipe: &mut File, frames: usize) -> Vec<f32> {
    let mut bytes = vec![0; 8 * frames];
    pipe.read_exact(&mut bytes).unwrap();
    bytes.as_chunks().0.iter().map(|&word| f32::from_ne_bytes(word)).collect()
}

/// The count of silent frames, and the `frames` after them. This device plays as fast as it is read,
/// so it may play any amount of silence before it is given the mixer.
fn listen_past_silence(pipe: &mut File, frames: usize) -> (usize, Vec<f32>) {
    let (start, mut silent) = (Instant::now(), 0);
    loop {
        let first = listen(pipe, 1);
        if first != [0.0; 2] {
            return (silent, [first, listen(pipe, frames - 1)].concat());
        }
        assert!(start.elapsed() < ms(60_000), "there is only silence");
        silent += 1;
    }
}

fn wait_until(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < ms(60_000), "it never happened");
        thread::sleep(ms(10));
    }
}

#[test]
fn the_device_gets_the_mixers_samples_at_their_time() {
    with_alsa(true, |pipe| {
        let samples = noise(20_000, 1);
        let mixer = Mixer::open();
        mixer.play(&Clip::from_samples(RATE, 2, &samples).unwrap()).at(ms(1000));
        let (silent, heard) = listen_past_silence(&mut File::open(pipe).unwrap(), 12_000);
        assert!(silent >= 48_000 && mixer.now() >= ms(1200));
        assert_same(&heard[..20_000], &samples, 0.0);
    });
}

#[test]
fn an_unplugged_device_is_reopened_and_the_voices_go_on() {
    with_alsa(true, |pipe| {
        let ruler: Vec<f32> = (0..600_000).map(|n| 0.1 + n as f32 / 1e6).collect();
        let mixer = Mixer::open();
        mixer.play(&mono(1000, &ruler)).pan(1.0);
        let before = listen_past_silence(&mut File::open(pipe).unwrap(), 48_000).1[95_999];
        wait_until(|| WARNINGS.load(SeqCst) > 0);
        let first = listen_past_silence(&mut File::open(pipe).unwrap(), 1).1[1];
        assert!(0.1 < before && before < first, "{before} then {first}");
    });
}

#[test]
fn with_no_device_there_is_one_warning_and_time_goes_on() {
    with_alsa(false, |_| {
        let mixer = Mixer::open();
        let voice = mixer.play(&sine(440.0)).start().unwrap();
        wait_until(|| mixer.now() > ms(2300));
        assert!(!voice.is_playing());
        assert_eq!(WARNINGS.load(SeqCst), 1);
    });
}

#[test]
fn a_stepped_mixer_leaves_the_device_alone_until_its_first_sound() {
    with_alsa(false, |_| {
        let threads = || fs::read_dir("/proc/self/task").unwrap().count();
        let before = threads();
        let (mixer, mut stepper) = Mixer::builder().open_stepped();
        mixer.master().set_gain(0.5);
        stepper.advance(800);
        assert_eq!((threads(), stepper.drift()), (before, 0));
        mixer.play(&sine(440.0));
        wait_until(|| WARNINGS.load(SeqCst) == 1);
    });
}

#[test]
fn a_stepped_clock_ignores_the_device_and_tells_how_far_it_has_drifted() {
    with_alsa(true, |pipe| {
        let (mixer, mut stepper) = Mixer::builder().open_stepped();
        stepper.advance(10 * RATE);
        let voice = mixer.play(&steady(0.5)).at(ms(10_500)).start().unwrap();
        let mut pipe = File::open(pipe).unwrap();
        let (silent, heard) = listen_past_silence(&mut pipe, 72_000);
        assert!(silent >= 24_000);
        assert_eq!(heard.iter().filter(|&&x| x == 0.5).count(), 96_000);
        assert!(voice.is_playing() && mixer.now() == ms(10_000));
        assert!(stepper.drift() > 90_000);
        stepper.realign();
        assert!(stepper.drift() < 20_000);
    });
}
