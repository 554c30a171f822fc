//! The parts of `gates.svg`, `upgrades.svg` and `board.svg`.

use osdl::Assets;
use osdl::graphic::{Color, DrawList, Drawing, VectorSheet};
use osdl::linear::Vec2;

use crate::rules::circuit::Gate;
use crate::rules::{Axis, Upgrade};

const GREY: &str = ".cream { fill: #a9abb8 } .gold, .cyan, .steel, .pink { fill: #8b8e9e } \
    .orange, .violet { fill: #777a8c } .dark { fill: #4b4e60 } .lead, .bow { stroke: #8b8e9e }";
const WHITE: &str =
    ".cream, .gold, .pink, .orange, .violet { fill: #fff } .lead, .bow { stroke: #fff }";

/// How a gate or an upgrade is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Colour,
    Grey,
    /// To be tinted, as a blueprint or a silhouette.
    White,
}

macro_rules! signs {
    ($($name:ident = $id:literal,)*) => {
        /// A part of `board.svg`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sign { $($name,)* }

        const SIGNS: &[&str] = &[$($id,)*];
    };
}

signs! {
    Traces = "traces", Screw = "screw", Glow = "glow",
    Cursor = "cursor", Probe = "probe", Hand = "hand", Eraser = "eraser",
    Padlock = "padlock", Star = "star", Idea = "idea",
    On = "bit-on", Off = "bit-off", Nothing = "bit-none",
    Tick = "tick", Cross = "cross", Plus = "plus", Minus = "minus", Notice = "notice",
}

impl Sign {
    /// A signal, as a 1, a 0 or an empty ring.
    pub fn bit(signal: Option<bool>) -> Self {
        signal.map_or(Self::Nothing, |on| if on { Self::On } else { Self::Off })
    }
}

#[derive(Debug)]
pub struct Pictures {
    signs: Vec<Drawing>,
    /// For each finish.
    gates: [Vec<Drawing>; 3],
    /// In colour and in grey. The last of each is Navigation 1 up and down.
    upgrades: [Vec<Drawing>; 2],
    pub robot: Drawing,
    pub crystal: Drawing,
}

fn parts(sheet: &VectorSheet, names: &[impl AsRef<str>]) -> osdl::Result<Vec<Drawing>> {
    names.iter().map(|name| Ok(sheet.part(name.as_ref())?)).collect()
}

impl Pictures {
    pub(super) fn load(assets: &Assets, crystal: &Drawing) -> osdl::Result<Self> {
        let sheet = |name| assets.get::<VectorSheet>(&format!("art/{name}.svg")).map(|it| it.get());
        let (gates, upgrades) = (sheet("gates")?, sheet("upgrades")?);
        let symbols = Gate::ALL.map(|gate| gate.name().to_lowercase());
        let icons = [&Upgrade::ALL.map(Upgrade::key)[..], &["navigation-1-vertical"]].concat();
        Ok(Self {
            signs: parts(&*sheet("board")?, SIGNS)?,
            gates: [
                parts(&gates, &symbols)?,
                parts(&gates.styled(GREY)?, &symbols)?,
                parts(&gates.styled(WHITE)?, &symbols)?,
            ],
            upgrades: [parts(&upgrades, &icons)?, parts(&upgrades.styled(GREY)?, &icons)?],
            robot: upgrades.part("robot")?,
            crystal: crystal.clone(),
        })
    }

    pub fn sign(&self, sign: Sign) -> &Drawing {
        &self.signs[sign as usize]
    }

    pub fn gate(&self, gate: Gate, finish: Finish) -> &Drawing {
        &self.gates[finish as usize][gate as usize]
    }

    /// `axis` matters only to Navigation 1.
    pub fn upgrade(&self, upgrade: Upgrade, axis: Option<Axis>, finish: Finish) -> &Drawing {
        let vertical = (upgrade, axis) == (Upgrade::Navigation1, Some(Axis::Vertical));
        let index = if vertical { Upgrade::ALL.len() } else { upgrade as usize };
        &self.upgrades[usize::from(finish != Finish::Colour)][index]
    }

    /// A white sign in `ink`, on a disc of `color`.
    pub fn badge(&self, list: &mut DrawList, sign: Sign, at: Vec2, color: Color, ink: Color) {
        list.circle(at, 12.0, ink);
        list.circle(at, 10.0, color);
        self.sign(sign).draw(list, at).tint(ink);
    }
}
