mod json;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    time::Duration,
};

use osdl_linear::{IVec2, UVec2, ivec2, uvec2};

use self::json::{Area, Direction, Document, Frame, Size, Tag};
use super::{Animation, SheetFrame, SpriteSheet, sheet::check_count};
use crate::{
    Error, Result, Surface,
    image::{check_text, loading, read_text},
};

/// Aseprite's own default, for tools that write this format with no durations.
const DEFAULT_MILLISECONDS: u32 = 100;

impl SpriteSheet {
    /// Reads the JSON file of a sheet exported by Aseprite, and the picture that it names.
    ///
    /// The picture is looked for at its relative path, then by its name beside the JSON file, then
    /// as `hero.png` for `hero.json`. An absolute path counts only by its name, since it is one on
    /// the artist's machine. See [`from_aseprite`](Self::from_aseprite) for the rest.
    ///
    /// # Errors
    /// As for `from_aseprite`; or either file cannot be read.
    pub fn load_aseprite(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        loading(path, || {
            let document = Document::parse(&read_text(path)?)?;
            let surface = Surface::load(picture_path(path, document.meta.image.as_deref()))?;
            sheet(document, surface)
        })
    }

    /// A sheet from Aseprite's JSON data, in its hash or array form, and the picture that goes
    /// with it. Frames may be trimmed, padded, merged and packed; they keep their order and names.
    /// If a tool has sorted numbered names as text (1, 10, 2), they are put back by their numbers.
    ///
    /// Each tag is an animation, with its direction and its repeat count. As in Aseprite, each way
    /// of a ping-pong counts as one repeat. A second tag called `run` becomes `run (2)`. Unless a
    /// tag has that name, the animation `all` loops over every frame. Slices are skipped.
    ///
    /// ```
    /// use osdl_graphic::{SpriteSheet, Surface};
    ///
    /// let json = r#"{
    ///     "frames": [
    ///         { "frame": { "x": 0, "y": 0, "w": 8, "h": 8 }, "duration": 300 },
    ///         { "frame": { "x": 8, "y": 0, "w": 8, "h": 8 }, "duration": 50 }
    ///     ],
    ///     "meta": { "frameTags": [{ "name": "blink", "from": 0, "to": 1 }] }
    /// }"#;
    /// let mut sheet = SpriteSheet::from_aseprite(json, &Surface::new(16, 8)?)?;
    /// sheet.set_animation("blink", sheet.animation("blink")?.clone().once().event(1, "shut"))?;
    /// # Ok::<(), osdl_graphic::Error>(())
    /// ```
    ///
    /// # Errors
    /// The JSON is over 64 MiB, is not such data or does not match the picture, a frame is rotated,
    /// or the frames or all the tags together count more than [`MAX_FRAMES`](Self::MAX_FRAMES).
    pub fn from_aseprite(json: &str, surface: &Surface) -> Result<Self> {
        check_text(json)?;
        sheet(Document::parse(json)?, surface.clone())
    }
}

/// The first place that holds a file, or else the first place, for the error to name.
fn picture_path(json: &Path, named: Option<&str>) -> PathBuf {
    let named = named.filter(|named| !named.is_empty()).map(|named| named.replace('\\', "/"));
    let relative = named.as_deref().filter(|named| !named.starts_with('/') && !named.contains(':'));
    let name = named.as_deref().and_then(|named| named.rsplit('/').next());
    let mut places: Vec<_> =
        relative.into_iter().chain(name).map(|it| json.with_file_name(it)).collect();
    // `hero.aseprite.json` goes with `hero.aseprite.png` or with `hero.png`.
    places.extend([json.with_extension("png"), json.with_extension("").with_extension("png")]);
    let found = places.iter().position(|place| place.is_file());
    places.swap_remove(found.unwrap_or(0))
}

fn sheet(Document { frames, meta }: Document, surface: Surface) -> Result<SpriteSheet> {
    check_count(frames.len())?;
    if frames.is_empty() {
        return Err(Error::Format("the sheet has no frame: export it again".into()));
    }
    if let Some(Size { w, h }) = meta.size.filter(|&size| extent(size) != surface.size()) {
        return Err(Error::Format(format!(
            "the data is for a picture of {w}×{h}, not {}×{}: export both again",
            surface.width(),
            surface.height()
        )));
    }
    let place = |(index, frame): (usize, &Frame)| {
        let fault = |fault| Error::Format(format!("frame {index} ({:?}) {fault}", frame.filename));
        placed(frame, surface.size()).map_err(fault)
    };
    let places = frames.iter().enumerate().map(place).collect::<Result<_>>()?;
    let milliseconds = frames.iter().map(|frame| frame.duration.unwrap_or(DEFAULT_MILLISECONDS));
    let timeline: Vec<_> =
        milliseconds.map(|ms| Duration::from_millis(ms.into())).enumerate().collect();

    // From the last, so that the first frame of a name keeps it.
    let mut names = BTreeMap::new();
    let named =
        frames.into_iter().enumerate().rev().filter(|(_, frame)| !frame.filename.is_empty());
    names.extend(named.map(|(index, frame)| (frame.filename, index)));
    let mut sheet = SpriteSheet::new(surface, places, names);
    add_tags(&mut sheet, &meta.frame_tags, &timeline)?;
    if sheet.find("all").is_none() {
        sheet.set_animation("all", Animation::timed(timeline))?;
    }
    Ok(sheet)
}

fn extent(Size { w, h }: Size) -> UVec2 {
    uvec2(w.into(), h.into())
}

fn corner_and_size(Area { x, y, w, h }: Area) -> (IVec2, IVec2) {
    (ivec2(x.into(), y.into()), ivec2(w.into(), h.into()))
}

fn placed(frame: &Frame, picture: UVec2) -> Result<SheetFrame, &'static str> {
    if frame.rotated {
        return Err("is rotated, which is not read: pack the sheet without rotation");
    }
    let (corner, size) = corner_and_size(frame.frame);
    if corner.min_element() < 0 || (corner + size).cmpgt(picture.as_ivec2()).any() {
        return Err("reaches outside the picture: export both again");
    }
    // Inner padding makes the rectangle larger than the trimmed pixels, by as much on each side.
    let (offset, trimmed) = frame.sprite_source_size.map_or((IVec2::ZERO, size), corner_and_size);
    Ok(SheetFrame {
        corner: corner.as_uvec2(),
        size: size.as_uvec2(),
        offset: offset - (size - trimmed).max(IVec2::ZERO) / 2,
        canvas: frame.source_size.map_or(size.as_uvec2(), extent),
    })
}

fn add_tags(sheet: &mut SpriteSheet, tags: &[Tag], timeline: &[(usize, Duration)]) -> Result<()> {
    let taken: BTreeSet<_> = tags.iter().map(|tag| tag.name.as_str()).collect();
    let (mut uses, mut total) = (BTreeMap::new(), 0);
    for &Tag { ref name, from, to, direction, repeat } in tags {
        let Some(frames) = timeline.get(from..=to).filter(|frames| !frames.is_empty()) else {
            return Err(Error::Format(format!(
                "the tag {name:?} goes from frame {from} to {to}, but the last is {}: export every frame",
                timeline.len() - 1
            )));
        };
        total += frames.len();
        check_count(total)?;

        let forward = Animation::timed(frames.iter().copied()).passes(repeat);
        let animation = match direction {
            Direction::Forward => forward,
            Direction::Reverse => forward.reversed(),
            Direction::Pingpong => forward.ping_pong(),
            Direction::PingpongReverse => forward.reversed().ping_pong(),
        };
        let number = uses.entry(name).or_insert(0);
        *number += 1;
        let mut unique = if *number == 1 { name.clone() } else { format!("{name} ({number})") };
        while *number > 1 && taken.contains(unique.as_str()) {
            *number += 1;
            unique = format!("{name} ({number})");
        }
        sheet.set_animation(&unique, animation)?;
    }
    Ok(())
}
