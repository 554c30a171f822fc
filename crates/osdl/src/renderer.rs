/// What draws the window. Screenshots and headless runs are always drawn by the CPU, so that they
/// repeat exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Renderer {
    /// A hardware GPU if there is one, and otherwise the CPU.
    #[default]
    Auto,
    /// The CPU, whose pixels are the same on every machine.
    Cpu,
    /// OpenGL, even if a software rasteriser stands behind it. Without it, the game does not start.
    Gpu,
}

impl Renderer {
    /// Reads the value of `--renderer`, in any case.
    pub(crate) fn parse(name: &str) -> Result<Self, &'static str> {
        match name.to_ascii_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "cpu" => Ok(Self::Cpu),
            "gpu" => Ok(Self::Gpu),
            _ => Err("a renderer is auto, cpu or gpu"),
        }
    }
}
