use std::sync::{Arc, LazyLock};

use osdl_graphic::{DrawList, Font};
use osdl_linear::Rect;

use super::{Palette, Plate, skin::Skin};

/// The look of a [`Ui`](crate::Ui). Every widget, gap and margin scales with the text size.
///
/// Fonts and skins are compared by identity: those of a theme equal only those of its clones.
///
/// ```
/// # use osdl_ui::{Palette, Theme};
/// let legible = Theme::default().with_text_size(28.0).with_letter_spacing(0.06);
/// let legible = legible.with_palette(Palette::COLOR_BLIND);
/// assert_eq!(legible.text_size(), 28.0);
/// ```
#[derive(Clone, Debug)]
pub struct Theme {
    pub(crate) font: Arc<Font>,
    pub(crate) text_size: f32,
    pub(crate) letter_spacing: f32,
    pub(crate) palette: Palette,
    pub(super) skin: Option<Skin>,
    roundness: f32,
}

impl PartialEq for Theme {
    fn eq(&self, other: &Self) -> bool {
        let sizes = |theme: &Self| [theme.text_size, theme.letter_spacing, theme.roundness];
        Arc::ptr_eq(&self.font, &other.font)
            && (sizes(self), self.palette, &self.skin) == (sizes(other), other.palette, &other.skin)
    }
}

impl Default for Theme {
    /// The built-in font at 22 logical pixels, which suits 1280×720, and [`Palette::DARK`].
    fn default() -> Self {
        static FONT: LazyLock<Arc<Font>> = LazyLock::new(Arc::default);
        let (font, palette) = (FONT.clone(), Palette::DARK);
        Self { font, text_size: 22.0, letter_spacing: 0.0, palette, skin: None, roundness: 1.0 }
    }
}

/// A setting within its limits. NaN leaves it as it is.
fn set(setting: &mut f32, value: f32, least: f32, most: f32) {
    if !value.is_nan() {
        *setting = value.clamp(least, most);
    }
}

impl Theme {
    /// Uses `font` for every text.
    #[must_use]
    pub fn with_font(mut self, font: &Font) -> Self {
        self.font = Arc::new(font.clone());
        self
    }

    /// Sets the size of ordinary text, from 4 to 256 logical pixels: 22 unless set. NaN is ignored.
    #[must_use]
    pub fn with_text_size(mut self, size: f32) -> Self {
        set(&mut self.text_size, size, 4.0, 256.0);
        self
    }

    /// Adds room between letters, from -0.2 to 1 times the text's size. NaN is ignored.
    #[must_use]
    pub fn with_letter_spacing(mut self, spacing: f32) -> Self {
        set(&mut self.letter_spacing, spacing, -0.2, 1.0);
        self
    }

    /// Sets the colours.
    #[must_use]
    pub fn with_palette(mut self, palette: Palette) -> Self {
        self.palette = palette;
        self
    }

    /// Multiplies the radius of corners, from 0 (square) to 3. NaN is ignored.
    #[must_use]
    pub fn with_roundness(mut self, roundness: f32) -> Self {
        set(&mut self.roundness, roundness, 0.0, 3.0);
        self
    }

    /// Has the game draw the backgrounds of panels and buttons. The kit still draws their
    /// content, the focus ring and the panels' shadows. A skin may draw outside its rectangle.
    ///
    /// ```
    /// # use {osdl_graphic::Color, osdl_ui::{Plate, Theme}};
    /// let flat = Theme::default().with_skin(|list, rect, plate| {
    ///     let color = if let Plate::Button { face, .. } = plate { face } else { Color::BLACK };
    ///     list.rect(rect, color);
    /// });
    /// assert_ne!(flat, Theme::default());
    /// ```
    #[must_use]
    pub fn with_skin(
        mut self,
        paint: impl Fn(&mut DrawList, Rect, Plate) + Send + Sync + 'static,
    ) -> Self {
        self.skin = Some(Skin(Arc::new(paint)));
        self
    }

    /// The font, for the game's own drawing.
    pub fn font(&self) -> &Font {
        &self.font
    }

    /// In logical pixels.
    pub fn text_size(&self) -> f32 {
        self.text_size
    }

    /// As a fraction of the text's size.
    pub fn letter_spacing(&self) -> f32 {
        self.letter_spacing
    }

    /// The colours, for the game's own drawing.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// `count` times the text size, in whole logical pixels, and at least one.
    pub(crate) fn em(&self, count: f32) -> f32 {
        (self.text_size * count + 0.5).max(1.0) as u32 as f32
    }

    pub(crate) fn radius(&self, ems: f32) -> f32 {
        self.em(ems) * self.roundness
    }

    /// Between neighbours.
    pub(crate) fn gap(&self) -> f32 {
        self.em(0.45)
    }

    /// How far the focus ring goes outside its widget.
    pub(crate) fn ring_reach(&self) -> f32 {
        self.em(0.13) + self.em(0.09)
    }

    /// The room that a scroll bar takes.
    pub(crate) fn gutter(&self) -> f32 {
        self.em(0.8)
    }

    /// The scroll bar beside `content`.
    pub(crate) fn bar(&self, content: Rect) -> Rect {
        let width = self.em(0.32);
        Rect::new(content.max.x + self.gutter() - width, content.min.y, width, content.height())
    }
}
