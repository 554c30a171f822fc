//! The plain values that a GPU is given.

/// A corner of a triangle.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Vertex {
    /// In pixels of the target, from its top left corner.
    pub position: [f32; 2],
    /// Premultiplied red, green, blue and alpha, by which the texture is multiplied.
    pub color: [u8; 4],
    /// From 0 to 1 across the texture.
    pub uv: [f32; 2],
}

/// How a premultiplied source `s`, of alpha `sa`, joins the target's `d`, of alpha `da`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blending {
    /// `s`.
    Replace,
    /// `s + d × (1 − sa)`.
    Over,
    /// `s + d`.
    Add,
    /// `s + d × (1 − s)`.
    Screen,
    /// `s × d + d × (1 − sa)`, which leaves the alpha as it is.
    Multiply,
    /// `s × (1 − da) + d`. After `Multiply`, it adds what a translucent target lets through.
    Under,
    /// `d × sa`.
    Mask,
}

/// How a texture is read between the centres of its pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sampling {
    /// The nearest pixel.
    Nearest,
    /// A mix of the four nearest.
    Linear,
}

/// A rectangle of whole pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// Its first column.
    pub x: u16,
    /// Its first row.
    pub y: u16,
    /// In pixels.
    pub width: u16,
    /// In pixels.
    pub height: u16,
}
