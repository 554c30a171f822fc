mod bitmap;
mod bmfont;
mod face;
mod pairs;
mod rules;
mod shaper;
mod vector;
mod words;

use std::{
    borrow::Cow,
    fmt,
    fs::File,
    io::Read,
    path::Path,
    sync::{Arc, LazyLock},
};

pub(crate) use bitmap::BitmapFace;
pub(crate) use face::{Face, Glyphs, is_invisible};
use osdl_linear::UVec2;
pub(crate) use shaper::{Manner, Shaped, Shaper};
pub(crate) use vector::VectorFace;

use crate::{Error, Result, Surface, image::loading};

/// Letter shapes: a TrueType or OpenType font, or a bitmap font, with its bold and its fallbacks.
/// A clone is cheap. The default is the built-in Noto Sans, which covers Latin, Greek and Cyrillic.
///
/// A variable font shows its default instance. Colour glyphs (emoji) are not drawn: use a
/// monochrome emoji font as a fallback, or [icons](crate::Span::icon).
///
/// ```no_run
/// # use osdl_graphic::{DrawList, Font, Vec2};
/// # let mut list = DrawList::new();
/// let font = Font::load("assets/Lora-Regular.ttf")?
///     .with_bold(&Font::load("assets/Lora-Bold.ttf")?)
///     .with_fallback(&Font::load("assets/NotoSansJP.otf")?);
/// list.text("Welcome! ようこそ", Vec2::ZERO).font(&font);
/// # Ok::<(), osdl_graphic::Error>(())
/// ```
#[derive(Clone)]
pub struct Font(Arc<Chains>);

/// The faces to try in turn, for regular and for bold text. Neither is empty.
#[derive(Clone)]
struct Chains {
    regular: Vec<Link>,
    bold: Vec<Link>,
}

#[derive(Clone)]
pub(crate) struct Link {
    pub face: Arc<Face>,
    /// Whether it stands in for a bold face.
    pub thickened: bool,
}

impl Font {
    /// The largest font file that is read, in bytes.
    pub const MAX_BYTES: usize = 256 << 20;

    /// Reads a TTF or OTF file, or the first font of a collection.
    ///
    /// # Errors
    /// The file cannot be read, is larger than [`MAX_BYTES`](Self::MAX_BYTES), is cut short, lacks
    /// a table that every font needs, or has no outlines. Damage within one glyph is not looked
    /// for: that glyph draws nothing.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        read(path.as_ref(), Self::decode)
    }

    /// Reads the bytes of a TTF or OTF file, or the first font of a collection. They are a `Vec`
    /// or a static slice, such as `&include_bytes!("…")[..]`, and are not copied.
    ///
    /// # Errors
    /// As for [`load`](Self::load).
    pub fn decode(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Self> {
        vector::read(&vector::share(bytes.into()), 0).map(Self::of)
    }

    /// Reads every font of a TTC or OTC file, in order. A plain font counts as a collection of one.
    ///
    /// # Errors
    /// As for [`load`](Self::load), in any of the fonts; or there are more than 256.
    pub fn load_collection(path: impl AsRef<Path>) -> Result<Vec<Self>> {
        read(path.as_ref(), Self::decode_collection)
    }

    /// Reads every font in the bytes of a TTC or OTC file.
    ///
    /// # Errors
    /// As for [`load_collection`](Self::load_collection).
    pub fn decode_collection(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Vec<Self>> {
        let bytes = vector::share(bytes.into());
        (0..vector::count(&bytes)?).map(|index| vector::read(&bytes, index).map(Self::of)).collect()
    }

    /// A bitmap font from a sheet of equal cells, which hold `characters` from left to right and
    /// from top to bottom. A line end in `characters` moves to the next row.
    ///
    /// Its own size is the cell's height, and it scales as pixel art. The text's colour tints it,
    /// so draw it in white. A character that it lacks shows as its `?`, if it has one.
    ///
    /// ```
    /// # use osdl_graphic::{Font, Surface, TextLayout, TextStyle, UVec2, Vec2};
    /// # let sheet = Surface::new(60, 16)?;
    /// let font = Font::from_grid(&sheet, UVec2::new(6, 8), "0123456789\n+-×")?;
    /// let score = TextLayout::new("+250", &TextStyle::new().font(&font));
    /// assert_eq!(score.size(), Vec2::new(24.0, 8.0));
    /// # Ok::<(), osdl_graphic::Error>(())
    /// ```
    ///
    /// # Errors
    /// The cell is empty, or there are no characters, or they do not all fit in the sheet.
    pub fn from_grid(sheet: &Surface, cell: UVec2, characters: &str) -> Result<Self> {
        bitmap::from_grid(sheet, cell, characters).map(Self::of)
    }

    /// Reads a BMFont `.fnt` file in its text form, and the pictures that it names beside it.
    ///
    /// It scales as pixel art if the file says `smooth=0`. A picture with no transparency is read
    /// as white ink on black.
    ///
    /// # Errors
    /// A file cannot be read, or the font is in the binary or XML form, packs its glyphs in colour
    /// channels, has more than 256 pictures or 1 GiB of them, or has a faulty line, which the
    /// message names.
    pub fn load_bmfont(path: impl AsRef<Path>) -> Result<Self> {
        let folder = path.as_ref().parent().unwrap_or(Path::new(""));
        read(path.as_ref(), |bytes| {
            let page = |name: &str| Surface::load(folder.join(name.replace('\\', "/")));
            Self::from_bmfont(&String::from_utf8_lossy(&bytes), page)
        })
    }

    /// Reads the text of a BMFont `.fnt` file. `page` gives the picture for each file name in it.
    ///
    /// # Errors
    /// As for [`load_bmfont`](Self::load_bmfont), or `page` fails.
    pub fn from_bmfont(text: &str, page: impl FnMut(&str) -> Result<Surface>) -> Result<Self> {
        bmfont::read(text, page).map(Self::of)
    }

    /// This font, with `fallback` for the characters that it lacks. Fallbacks are tried in the
    /// order in which they were added, and a letter comes from the same font as its accents. They
    /// do not change the height of a line.
    #[must_use]
    pub fn with_fallback(mut self, fallback: &Self) -> Self {
        let chains = Arc::make_mut(&mut self.0);
        chains.regular.extend_from_slice(&fallback.0.regular);
        chains.bold.extend_from_slice(&fallback.0.bold);
        self
    }

    /// This font, with `bold` for bold text. Without one, outlines are thickened, and a bitmap
    /// font stays as it is.
    #[must_use]
    pub fn with_bold(mut self, bold: &Self) -> Self {
        Arc::make_mut(&mut self.0).bold.splice(..0, bold.0.regular.iter().cloned());
        self
    }

    pub(crate) fn chain(&self, bold: bool) -> &[Link] {
        if bold { &self.0.bold } else { &self.0.regular }
    }

    fn of(face: Face) -> Self {
        let face = Arc::new(face);
        let chain = |thickened| vec![Link { face: face.clone(), thickened }];
        Self(Arc::new(Chains { regular: chain(false), bold: chain(true) }))
    }
}

fn read<T>(path: &Path, decode: impl FnOnce(Vec<u8>) -> Result<T>) -> Result<T> {
    loading(path, || {
        let file = File::open(path).map_err(Error::Io)?;
        vector::check_length(file.metadata().map_err(Error::Io)?.len())?;
        let mut bytes = Vec::new();
        file.take(Font::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Error::Io)?;
        vector::check_length(bytes.len() as u64)?;
        decode(bytes)
    })
}

impl Default for Font {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Font> = LazyLock::new(|| {
            let decode = |bytes| Font::decode(bytes).expect("the built-in font is valid");
            decode(notosans::REGULAR_TTF).with_bold(&decode(notosans::BOLD_TTF))
        });
        BUILT_IN.clone()
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Font({} fallbacks)", self.0.regular.len() - 1)
    }
}
