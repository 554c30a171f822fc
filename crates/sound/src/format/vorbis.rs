//! Ogg Vorbis. lewton decodes the packets; the container is walked here, so that lengths and seeks
//! are exact, chained streams follow one another, and other kinds of stream are passed over.

use std::{ops::Range, sync::Arc};

use lewton::{
    audio::{PreviousWindowRight, get_decoded_sample_count, read_audio_packet_generic},
    header::{self, IdentHeader, SetupHeader},
};
use ogg::{OggReadError, Packet, PacketReader};

use super::{Decoder, Facts, Format, Opened, Origin, origin::Input};
use crate::{Error, Result};

/// For each channel in WAV's order, its place in Vorbis's, from three channels to eight.
const ORDERS: [&[usize]; 6] = [
    &[0, 2, 1],
    &[0, 1, 2, 3],
    &[0, 2, 1, 3, 4],
    &[0, 2, 1, 5, 3, 4],
    &[0, 2, 1, 6, 5, 3, 4],
    &[0, 2, 1, 7, 5, 6, 3, 4],
];
const OTHER_CODECS: [(&[u8], &str); 4] =
    [(b"OpusHead", "Opus"), (b"\x7FFLAC", "FLAC"), (b"Speex", "Speex"), (b"\x80theora", "Theora")];

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::damaged("Ogg", cause)
}

/// One Vorbis stream of a chain.
struct Link {
    serial: u32,
    ident: IdentHeader,
    setup: SetupHeader,
    loop_points: Option<Range<u64>>,
    has_begun: bool,
    has_ended: bool,
}

impl Link {
    /// How many frames the link's next packet gives. The first only primes the decoder.
    fn frames_in(&mut self, packet: &Packet) -> Result<u64> {
        self.has_ended = packet.last_in_stream();
        if packet.data.is_empty() || !std::mem::replace(&mut self.has_begun, true) {
            return Ok(0);
        }
        let count = get_decoded_sample_count(&self.ident, &self.setup, &packet.data);
        Ok(count.map_err(damaged)? as u64)
    }

    /// How many of the `second` packet's frames the page's position counts. After a long block,
    /// lewton also gives those that the next block leaves alone, which count as that one's.
    fn counted(&self, first: &Packet, second: u64) -> Result<u64> {
        let [short, long] = [self.ident.blocksize_0, self.ident.blocksize_1].map(|n| 1_u64 << n);
        let first = get_decoded_sample_count(&self.ident, &self.setup, &first.data);
        let follows_short = first.map_err(damaged)? as u64 == short / 2;
        Ok(second.min(long / 2 + if follows_short { (long - short) / 4 } else { 0 }))
    }
}

struct Packets {
    reader: PacketReader<Box<dyn Input>>,
    other_codec: Option<&'static str>,
    has_link: bool,
}

impl Packets {
    fn new(origin: &Origin) -> Result<Self> {
        Ok(Self {
            reader: PacketReader::new(origin.read_from(0)?),
            other_codec: None,
            has_link: false,
        })
    }

    fn read(&mut self) -> Result<Option<Packet>> {
        self.reader.read_packet().map_err(|error| match error {
            OggReadError::ReadError(cause) => Error::reading("Ogg", cause),
            OggReadError::NoCapturePatternFound => Error::cut_short("Ogg"),
            OggReadError::HashMismatch(..) => damaged("a page fails its checksum"),
            other => damaged(other),
        })
    }

    fn next_of(&mut self, serial: u32) -> Result<Packet> {
        loop {
            let packet = self.read()?.ok_or_else(|| Error::cut_short("Ogg"))?;
            if packet.stream_serial() == serial {
                return Ok(packet);
            }
        }
    }

    /// Finds the start of the next Vorbis stream.
    fn next_ident(&mut self) -> Result<Option<Packet>> {
        // The reader refuses a serial number that it has met, and joined files may share one.
        if self.has_link {
            self.reader.delete_unread_packets();
        }
        while let Some(packet) = self.read()? {
            if self.has_link && packet.last_in_stream() {
                self.reader.delete_unread_packets();
            }
            if packet.first_in_stream() && packet.data.starts_with(b"\x01vorbis") {
                self.has_link = true;
                return Ok(Some(packet));
            }
            let other = OTHER_CODECS.iter().find(|(start, _)| packet.data.starts_with(start));
            self.other_codec = self.other_codec.or(other.map(|(_, name)| *name));
        }
        Ok(None)
    }

    fn link(&mut self, first: &Packet) -> Result<Link> {
        let serial = first.stream_serial();
        let ident = header::read_header_ident(&first.data).map_err(damaged)?;
        let loop_points = loop_points(&self.next_of(serial)?.data);
        let sizes = (ident.blocksize_0, ident.blocksize_1);
        let last = self.next_of(serial)?;
        let setup = header::read_header_setup(&last.data, ident.audio_channels, sizes);
        let (setup, has_ended) = (setup.map_err(damaged)?, last.last_in_stream());
        Ok(Link { serial, ident, setup, loop_points, has_begun: false, has_ended })
    }

    /// Goes through a link without decoding it, to find which of its frames are heard. `before` are
    /// those of the links before it.
    fn measure(&mut self, link: &mut Link, before: u64) -> Result<Range<u64>> {
        let (mut total, mut start, mut end) = (0, None, 0);
        let (mut primer, mut lead) = (None, 0);
        while !link.has_ended {
            // Recorders that were stopped leave whole pages, and none marked as the last.
            let Some(packet) = self.read()? else {
                log::warn!("an Ogg file has no last page: it may be truncated");
                return if total == 0 { Err(Error::cut_short("Ogg")) } else { Ok(lead..total) };
            };
            if packet.stream_serial() == link.serial {
                let had_begun = link.has_begun;
                total += link.frames_in(&packet)?;
                // A stream that was cut within a packet ends a page at its second, and that page's
                // position leaves out the frames before the cut.
                if let Some(primer) = primer.take()
                    && packet.last_in_page()
                    && !link.has_ended
                {
                    lead = link.counted(&primer, total)?.saturating_sub(packet.absgp_page());
                }
                if packet.last_in_page() && total > 0 {
                    end = packet.absgp_page();
                    // A stream cut from a longer one does not count from zero. If it has only
                    // this page, where it starts is known only if it goes on from the last link.
                    let ahead = end.saturating_sub(total);
                    let goes_on = link.has_ended && ahead > 0 && (ahead..end).contains(&before);
                    start.get_or_insert(if goes_on { before } else { ahead });
                }
                primer = (link.has_begun && !had_begun).then_some(packet);
            }
        }
        Ok(lead..lead + (total - lead).min(end.saturating_sub(start.unwrap_or(0))))
    }
}

/// Reads the comments in place: lewton's reader trusts the sizes that they state.
fn loop_points(comments: &[u8]) -> Option<Range<u64>> {
    fn text<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
        let size = u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?);
        rest.split_off(..size as usize)
    }
    let mut rest = comments.get(7..)?;
    text(&mut rest)?;
    rest = rest.get(4..)?;
    let (mut start, mut length, mut end) = (None, None, None);
    while let Some(comment) = text(&mut rest) {
        let Some((key, value)) = str::from_utf8(comment).ok().and_then(|text| text.split_once('='))
        else {
            continue;
        };
        let frames = value.trim().parse::<u64>().ok();
        match key.to_ascii_uppercase().replace(['_', '-'], "").as_str() {
            "LOOPSTART" => start = frames,
            "LOOPLENGTH" => length = frames.filter(|&length| length > 0),
            "LOOPEND" => end = frames,
            _ => {}
        }
    }
    let start = start.or(length.or(end).map(|_| 0))?;
    Some(start..length.map(|length| start.saturating_add(length)).or(end).unwrap_or(u64::MAX))
}

struct Vorbis {
    origin: Origin,
    channels: u8,
    /// The frames that are heard of each link.
    spans: Arc<[Range<u64>]>,
}

pub(super) fn open(origin: Origin) -> Result<Opened> {
    let mut packets = Packets::new(&origin)?;
    let Some(first) = packets.next_ident()? else {
        let codec = packets.other_codec.unwrap_or("no Vorbis stream");
        return Err(Error::Format(format!(
            "it holds {codec}, and only Vorbis is read from Ogg files: convert it"
        )));
    };
    let mut link = packets.link(&first)?;
    let shape = |link: &Link| (link.ident.audio_sample_rate, link.ident.audio_channels);
    let ((rate, channels), loop_points) = (shape(&link), link.loop_points.clone());
    let mut spans = vec![packets.measure(&mut link, 0)?];
    let mut total = spans[0].end - spans[0].start;
    loop {
        let first = match packets.next_ident() {
            Ok(Some(first)) => first,
            // Taggers leave bytes after the last page.
            Ok(None) | Err(Error::Format(_)) => break,
            Err(error) => return Err(error),
        };
        link = packets.link(&first)?;
        if shape(&link) != (rate, channels) {
            let message = "its chained streams differ in rate or channels: export it as one stream";
            return Err(Error::format(message));
        }
        let span = packets.measure(&mut link, total)?;
        total += span.end - span.start;
        spans.push(span);
    }
    let facts = Facts::new(rate, channels.into(), total)?.with_loop(loop_points);
    Ok((facts, Box::new(Vorbis { origin, channels, spans: spans.into() })))
}

impl Format for Vorbis {
    fn decoder(&self, frame: u64) -> Result<(Box<dyn Decoder>, u64)> {
        let chain = Chain {
            packets: Packets::new(&self.origin)?,
            channels: self.channels,
            spans: self.spans.clone(),
            links_begun: 0,
            link: None,
            left: 0,
            to_skip: frame,
            skipped: None,
            overlap: PreviousWindowRight::new(),
        };
        Ok((Box::new(chain), frame))
    }
}

struct Chain {
    packets: Packets,
    channels: u8,
    spans: Arc<[Range<u64>]>,
    links_begun: usize,
    link: Option<Link>,
    /// The frames that the link has yet to give.
    left: u64,
    to_skip: u64,
    /// The last packet that was not decoded, which the next overlaps.
    skipped: Option<Packet>,
    overlap: PreviousWindowRight,
}

impl Chain {
    fn begin_link(&mut self) -> Result<bool> {
        let Some(span) = self.spans.get(self.links_begun).cloned() else { return Ok(false) };
        let Some(first) = self.packets.next_ident()? else { return Ok(false) };
        let link = self.packets.link(&first)?;
        if link.ident.audio_channels != self.channels {
            return Err(Error::format("the file has changed since it was opened"));
        }
        (self.link, self.left, self.skipped) = (Some(link), span.end, None);
        self.to_skip += span.start;
        self.overlap = PreviousWindowRight::new();
        self.links_begun += 1;
        Ok(true)
    }
}

impl Decoder for Chain {
    fn decode(&mut self, samples: &mut Vec<f32>) -> Result<bool> {
        let Some(link) = self.link.as_mut().filter(|_| self.left > 0) else {
            return self.begin_link();
        };
        let packet = self.packets.next_of(link.serial)?;
        let frames = link.frames_in(&packet)?.min(self.left);
        self.left -= frames;
        if frames <= self.to_skip {
            self.to_skip -= frames;
            self.skipped =
                Some(packet).filter(|packet| !packet.data.is_empty()).or(self.skipped.take());
            return Ok(true);
        }
        let mut decode = |packet: Packet| -> Result<Vec<Vec<f32>>> {
            read_audio_packet_generic(&link.ident, &link.setup, &packet.data, &mut self.overlap)
                .map_err(damaged)
        };
        self.skipped.take().map(&mut decode).transpose()?;
        let channels = decode(packet)?;
        let order = channels.len().checked_sub(3).and_then(|index| ORDERS.get(index));
        for frame in std::mem::take(&mut self.to_skip) as usize..frames as usize {
            let channel = |index: usize| &channels[order.map_or(index, |order| order[index])];
            samples.extend(
                (0..channels.len()).map(|index| *channel(index).get(frame).unwrap_or(&0.0)),
            );
        }
        Ok(true)
    }
}
