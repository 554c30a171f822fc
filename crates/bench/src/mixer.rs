//! The row that mixes looping, panned voices from 44.1 to 48 kHz, each side at its default quality.

use std::{
    f32::consts::{FRAC_1_SQRT_2, FRAC_PI_4, TAU},
    hint::black_box,
    num::NonZero,
    sync::mpsc,
};

use anyhow::{Context, Result, anyhow, ensure};
use kira::sound::static_sound::StaticSoundData;
use osdl_sound::{Clip, Kernels, Mixer};
use rodio::Source;

use crate::{
    Options,
    growth::Scale,
    heap,
    race::{Runner, race},
    report::Row,
};

const VOICES: usize = 256;
const SOURCE_RATE: u32 = 44_100;
const RATE: u32 = 48_000;
/// A device's buffer, which is the piece of work that is timed.
const FRAMES: usize = 512;
const BUFFERS_A_TURN: u32 = 24;
/// Low enough that our limiter and kira's clipping have nothing to do.
const GAIN: f32 = 1.0 / 64.0;

/// A voice with a mono sound of its own, of about a second, so that no two share their memory.
struct Part {
    samples: Vec<f32>,
    pan: f32,
}

impl Part {
    fn new(index: usize, random: &mut fastrand::Rng) -> Self {
        let frames = random.usize(33_000..55_000);
        // A whole number of waves, near a frequency that no other voice has.
        let waves = (100 + 4 * index) * frames / SOURCE_RATE as usize;
        let phase = |frame: usize| (frame * waves % frames) as f32 / frames as f32;
        let start = random.f32();
        let samples =
            (0..frames).map(|frame| GAIN * (TAU * (start + phase(frame))).sin()).collect();
        Self { samples, pan: 1.7 * random.f32() - 1.0 }
    }

    /// The equal-power law, which we follow.
    fn gains(&self) -> [f32; 2] {
        let angle = (self.pan + 1.0) * FRAC_PI_4;
        [angle.cos(), angle.sin()]
    }
}

/// Fills a buffer of interleaved stereo.
type Render = Box<dyn FnMut(&mut [f32])>;

pub fn voices(options: &Options) -> Result<Vec<Row>> {
    let parts = parts(VOICES);
    let mut entrants = vec![("osdl", ours(&parts, options)?)];
    if options.wants_peer("kira") {
        entrants.push(("kira", with_kira(&parts)?));
    }
    if options.wants_peer("rodio") {
        entrants.push(("rodio", with_rodio(&parts)?));
    }
    entrants.iter_mut().try_for_each(|(name, render)| check_level(name, render, &parts))?;

    let (names, renders): (Vec<_>, Vec<_>) = entrants.into_iter().unzip();
    let mut runners: Vec<_> = renders.into_iter().map(runner).collect();
    let times = race(&mut runners, options.turns, BUFFERS_A_TURN)?;
    let peers = names.into_iter().map(String::from).zip(times.iter().copied()).skip(1).collect();
    let (name, target) = ("mixer".into(), Some(20.0));
    Ok(vec![Row { name, target, ours_seconds: times[0], thread_gain: None, peers }])
}

pub fn alone(scale: Scale, options: &Options) -> Result<Runner<'static>> {
    let parts = parts(VOICES * scale.times as usize);
    heap::start_counting();
    ours(&parts, options).map(runner)
}

fn parts(count: usize) -> Vec<Part> {
    let mut random = fastrand::Rng::with_seed(1);
    (0..count).map(|index| Part::new(index, &mut random)).collect()
}

fn runner(mut render: Render) -> Runner<'static> {
    let mut buffer = [0.0; 2 * FRAMES];
    Box::new(move |_| {
        render(black_box(&mut buffer));
        Ok(())
    })
}

/// Over two seconds, in which every voice loops, each side has the sum of the voices' powers.
fn check_level(name: &str, render: &mut Render, parts: &[Part]) -> Result<()> {
    let mut samples = vec![0.0; 4 * RATE as usize];
    samples.chunks_mut(2 * FRAMES).for_each(render);
    for side in 0..2 {
        let expected: f32 =
            parts.iter().map(|part| (GAIN * part.gains()[side]).powi(2) / 2.0).sum();
        let energy: f32 = samples.iter().skip(side).step_by(2).map(|sample| sample * sample).sum();
        let ratio = (energy / (2 * RATE) as f32 / expected).sqrt();
        ensure!((ratio - 1.0).abs() < 0.01, "{name} mixes at {ratio} of the right level");
    }
    Ok(())
}

fn ours(parts: &[Part], options: &Options) -> Result<Render> {
    let mut builder = Mixer::builder().voice_limit(parts.len());
    if let Some(name) = &options.kernels {
        let kernels = Kernels::available().find(|kernels| kernels.to_string() == *name);
        builder =
            builder.kernels(kernels.with_context(|| format!("the mixer has no {name} here"))?);
    }
    let (mixer, mut renderer) = builder.real_time();
    for (index, part) in parts.iter().enumerate() {
        let clip = Clip::from_samples(SOURCE_RATE, 1, &part.samples)?;
        mixer.play(&clip).pan(part.pan).looping().start()?;
        // The queue of commands holds only so many.
        if index > 0 && index % VOICES == 0 {
            renderer.render(&mut [0.0; 2 * FRAMES]);
        }
    }
    Ok(Box::new(move |buffer| renderer.render(buffer)))
}

/// Hands kira's renderer over, to be called as its own device back end calls it.
struct Offline(mpsc::Sender<kira::backend::Renderer>);

impl kira::backend::Backend for Offline {
    type Settings = mpsc::Sender<kira::backend::Renderer>;
    type Error = ();

    fn setup(sender: Self::Settings, _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(sender), RATE))
    }

    fn start(&mut self, renderer: kira::backend::Renderer) -> Result<(), ()> {
        self.0.send(renderer).map_err(drop)
    }
}

fn with_kira(parts: &[Part]) -> Result<Render> {
    let (sender, receiver) = mpsc::channel();
    let settings = kira::AudioManagerSettings {
        capacities: Default::default(),
        main_track_builder: kira::track::MainTrackBuilder::new().sound_capacity(VOICES),
        // Its docs say that a larger one is faster. The default is 128.
        internal_buffer_size: FRAMES,
        backend_settings: sender,
    };
    let manager = kira::AudioManager::<Offline>::new(settings);
    let mut manager = manager.map_err(|()| anyhow!("kira does not start"))?;
    for part in parts {
        // kira pans by square roots, and is at full gain in the centre.
        let frame = |sample: &f32| kira::Frame::from_mono(sample * FRAC_1_SQRT_2);
        let frames = part.samples.iter().map(frame).collect();
        let sound = StaticSoundData {
            sample_rate: SOURCE_RATE,
            frames,
            settings: Default::default(),
            slice: None,
        };
        let sound = sound.panning(2.0 * part.gains()[1].powi(2) - 1.0).loop_region(..);
        manager.play(sound).map_err(|error| anyhow!("kira refuses a sound: {error:?}"))?;
    }
    let mut renderer = receiver.recv()?;
    Ok(Box::new(move |buffer| {
        let _alive = &manager;
        renderer.on_start_processing();
        renderer.process(buffer, 2);
    }))
}

/// Each voice is resampled while it is still mono, then panned: the cheapest order.
fn with_rodio(parts: &[Part]) -> Result<Render> {
    let (one, two) = (NonZero::try_from(1_u16)?, NonZero::try_from(2_u16)?);
    let (mixer, mut output) = rodio::mixer::mixer(two, RATE.try_into()?);
    for part in parts {
        let sound =
            rodio::buffer::SamplesBuffer::new(one, SOURCE_RATE.try_into()?, part.samples.clone());
        let sound = rodio::source::UniformSourceIterator::new(
            sound.repeat_infinite(),
            one,
            RATE.try_into()?,
        );
        mixer.add(rodio::source::ChannelVolume::new(sound, part.gains().into()));
    }
    Ok(Box::new(move |buffer| buffer.fill_with(|| output.next().unwrap_or(0.0))))
}
