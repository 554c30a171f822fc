//! The parts of the SVG sheets, and how the figures are put together from them. Nothing here knows
//! the rules, so the title draws the same figures as the game.

mod engineer;
mod flipbook;
mod hub;
mod marks;
mod nature;
mod robot;

pub use engineer::{Arms, EngineerPose, EngineerSprites};
pub use hub::HubSprites;
pub use marks::Marks;
pub use nature::{Nature, Tree};
use osdl::graphic::{Color, Result, VectorSheet};
use osdl::linear::Vec2;
pub use robot::{Mood, RobotPose, RobotSprites};

#[derive(Debug)]
pub struct Sheets {
    pub player: VectorSheet,
    pub robot: VectorSheet,
    pub hub: VectorSheet,
    pub nature: VectorSheet,
    pub marks: VectorSheet,
}

impl Sheets {
    pub fn styled(&self, css: &str) -> Result<Self> {
        Ok(Self {
            player: self.player.styled(css)?,
            robot: self.robot.styled(css)?,
            hub: self.hub.styled(css)?,
            nature: self.nature.styled(css)?,
            marks: self.marks.styled(css)?,
        })
    }
}

/// Every picture of the valley, in one palette.
#[derive(Debug)]
pub struct Sprites {
    pub engineer: EngineerSprites,
    pub robot: RobotSprites,
    pub hub: HubSprites,
    pub nature: Nature,
    pub marks: Marks,
}

impl Sprites {
    pub fn new(sheets: &Sheets) -> Result<Self> {
        Ok(Self {
            engineer: EngineerSprites::new(&sheets.player)?,
            robot: RobotSprites::new(&sheets.robot)?,
            hub: HubSprites::new(&sheets.hub)?,
            nature: Nature::new(&sheets.nature)?,
            marks: Marks::new(&sheets.marks)?,
        })
    }
}

/// Which way a figure looks on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Facing {
    #[default]
    Down,
    Up,
    Right,
    Left,
}

impl Facing {
    /// The names of the drawn views. Left is the mirror image of right.
    const VIEWS: [&str; 3] = ["down", "up", "side"];

    pub fn toward(way: Vec2) -> Self {
        match way.x.abs() > way.y.abs() {
            true if way.x > 0.0 => Self::Right,
            true => Self::Left,
            false if way.y < 0.0 => Self::Up,
            false => Self::Down,
        }
    }

    pub fn vector(self) -> Vec2 {
        [Vec2::Y, Vec2::NEG_Y, Vec2::X, Vec2::NEG_X][self as usize]
    }

    fn view(self) -> usize {
        (self as usize).min(2)
    }
}

/// What a deposit is made of. It only changes how things look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Crystal {
    #[default]
    Cyan,
    Violet,
    Gold,
}

impl Crystal {
    pub const ALL: [Self; 3] = [Self::Cyan, Self::Violet, Self::Gold];
    const NAMES: [&str; 3] = ["cyan", "violet", "gold"];

    pub fn of(richness: f32) -> Self {
        Self::ALL[Self::grade(richness).saturating_sub(1)]
    }

    /// Which of the four pictures a deposit has.
    pub fn grade(richness: f32) -> usize {
        [1.25, 2.5, 4.0].iter().filter(|&&least| richness >= least).count()
    }

    /// The colour of its light.
    pub fn glow(self) -> Color {
        Color::hex([0x9ffcff, 0xd3b8ff, 0xffe58f][self as usize])
    }
}
