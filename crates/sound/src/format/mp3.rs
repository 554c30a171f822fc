//! MP3, through Symphonia.

use symphonia_bundle_mp3::{MpaDecoder, MpaReader};
use symphonia_core::{
    codecs::audio::{AudioCodecParameters, AudioDecoder},
    errors::Error as Failure,
    formats::FormatReader,
    io::{MediaSourceStream, ReadOnlySource},
    packet::Packet,
    units::Duration,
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

struct Packets {
    reader: MpaReader<'static>,
    /// The first packet's version, layer and rate, and whether it is mono.
    shape: Option<(u8, u8, bool)>,
}

impl Packets {
    /// The source cannot seek, or Symphonia would guess a length from the bit rate and cut the sound to it.
    fn new(origin: &Origin) -> Result<Self> {
        let source = Box::new(ReadOnlySource::new(origin.read_from(0)?));
        let bytes = MediaSourceStream::new(source, Default::default());
        let reader = MpaReader::try_new(bytes, Default::default()).map_err(failed)?;
        Ok(Self { reader, shape: None })
    }

    /// Symphonia trims away all that follows the stated length. Past the padding, packets of the
    /// same shape are a file that was joined on. Others may be bytes of a tag, and stay trimmed.
    fn read(&mut self) -> Result<Option<Packet>> {
        let Some(mut packet) = self.reader.next_packet().map_err(failed)? else { return Ok(None) };
        let shape = (packet.data[1] & 0x1E, packet.data[2] & 0x0C, packet.data[3] >= 0xC0);
        let padding = self.reader.tracks()[0].padding.unwrap_or(0);
        if *self.shape.get_or_insert(shape) == shape && packet.trim_end.get() > u64::from(padding) {
            packet.trim_end = Duration::ZERO;
        }
        Ok(Some(packet))
    }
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
    let mut packets = Packets::new(&origin)?;
    let track = packets.reader.tracks()[0].clone();
    let parameters = track.codec_params.as_ref().and_then(|parameters| parameters.audio());
    let parameters = parameters.ok_or_else(|| Error::damaged("MP3", "it has no audio"))?.clone();
    MpaDecoder::try_new(&parameters, &Default::default()).map_err(failed)?;
    let mut frames = 0;
    while let Some(packet) = packets.read()? {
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
        let (mut packets, mut reached) = (Packets::new(&self.origin)?, 0);
        while reached + RUN_UP < frame {
            let packet = packets.read()?;
            reached += frames_in(&packet.ok_or_else(|| Error::cut_short("MP3"))?, &self.parameters);
        }
        let decoder = MpaDecoder::try_new(&self.parameters, &Default::default()).map_err(failed)?;
        Ok((Box::new(Frames { packets, decoder, channels: self.channels }), reached))
    }
}

struct Frames {
    packets: Packets,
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
        let Some(packet) = self.packets.read()? else { return Ok(false) };
        let start = samples.len();
        samples.resize(
            start + frames_in(&packet, self.decoder.codec_params()) as usize * self.channels,
            0.0,
        );
        self.decode_packet(&packet, &mut samples[start..]);
        Ok(true)
    }
}
