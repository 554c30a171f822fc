//! MP3, through Symphonia.

use symphonia_bundle_mp3::{MpaDecoder, MpaReader};
use symphonia_core::{
    codecs::audio::{AudioCodecParameters, AudioDecoder},
    errors::Error as Failure,
    formats::FormatReader,
    io::{MediaSourceStream, ReadOnlySource},
    packet::Packet,
};

use super::{Decoder, Facts, Format, Opened, Origin};
use crate::{Error, Result};

/// The frames decoded before a seek's target. A packet borrows bits from up to thirty before it.
const RUN_UP: u64 = 32 * 1152;

fn failed(failure: Failure) -> Error {
    match failure {
        Failure::IoError(cause) => Error::reading("MP3", cause),
        other => Error::damaged("MP3", other),
    }
}

/// The source cannot seek, or Symphonia would guess a length from the bit rate and cut the sound to it.
fn packets(origin: &Origin) -> Result<MpaReader<'static>> {
    let source = Box::new(ReadOnlySource::new(origin.read_from(0)?));
    let bytes = MediaSourceStream::new(source, Default::default());
    MpaReader::try_new(bytes, Default::default()).map_err(failed)
}

/// A packet's frames without the encoder's delay and padding, which Symphonia's `dur` includes.
fn frames_in(packet: &Packet, parameters: &AudioCodecParameters) -> u64 {
    let whole: u64 = if parameters.sample_rate < Some(32_000) { 576 } else { 1152 };
    whole.saturating_sub(packet.trim_start.get() + packet.trim_end.get())
}

struct Mp3 {
    origin: Origin,
    parameters: AudioCodecParameters,
    channels: usize,
}

pub(super) fn open(origin: Origin) -> Result<Opened> {
    let mut packets = packets(&origin)?;
    let track = packets.tracks()[0].clone();
    let parameters = track.codec_params.as_ref().and_then(|parameters| parameters.audio());
    let parameters = parameters.ok_or_else(|| Error::damaged("MP3", "it has no audio"))?.clone();
    MpaDecoder::try_new(&parameters, &Default::default()).map_err(failed)?;
    let mut frames = 0;
    while let Some(packet) = packets.next_packet().map_err(failed)? {
        frames += frames_in(&packet, &parameters);
    }
    // Some encoders count the packet that holds the count.
    if frames == 0 || track.num_frames.is_some_and(|stated| frames + 1152 < stated) {
        return Err(Error::cut_short("MP3"));
    }
    let channels = parameters.channels.as_ref().map_or(0, |channels| channels.count());
    let facts = Facts::new(parameters.sample_rate.unwrap_or(0), channels, frames)?;
    Ok((facts, Box::new(Mp3 { origin, parameters, channels })))
}

impl Format for Mp3 {
    fn decoder(&self, frame: u64) -> Result<(Box<dyn Decoder>, u64)> {
        let (mut packets, mut reached) = (packets(&self.origin)?, 0);
        while reached + RUN_UP < frame {
            let packet = packets.next_packet().map_err(failed)?;
            reached += frames_in(&packet.ok_or_else(|| Error::cut_short("MP3"))?, &self.parameters);
        }
        let decoder = MpaDecoder::try_new(&self.parameters, &Default::default()).map_err(failed)?;
        Ok((Box::new(Frames { packets, decoder, channels: self.channels }), reached))
    }
}

struct Frames {
    packets: MpaReader<'static>,
    decoder: MpaDecoder,
    channels: usize,
}

impl Frames {
    /// A packet that cannot be decoded is silence, as in any player: the next one stands alone.
    fn decode_packet(&mut self, packet: &Packet, samples: &mut [f32]) {
        match self.decoder.decode(packet) {
            Ok(audio) if audio.samples_interleaved() == samples.len() => {
                audio.copy_to_slice_interleaved(samples);
            }
            _ => log::debug!("an MP3 frame is damaged, and plays as silence"),
        }
    }
}

impl Decoder for Frames {
    fn decode(&mut self, samples: &mut Vec<f32>) -> Result<bool> {
        let Some(packet) = self.packets.next_packet().map_err(failed)? else { return Ok(false) };
        let start = samples.len();
        samples.resize(
            start + frames_in(&packet, self.decoder.codec_params()) as usize * self.channels,
            0.0,
        );
        self.decode_packet(&packet, &mut samples[start..]);
        Ok(true)
    }
}
