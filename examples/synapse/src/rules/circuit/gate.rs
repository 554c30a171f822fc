use serde::{Deserialize, Serialize};

use super::catalogue::CATALOGUE;

/// A kind of logic gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Gate {
    /// On when its input is off.
    Not,
    /// On when both inputs are.
    And,
    /// On when at least one input is.
    Or,
    /// On when exactly one input is.
    Xor,
    /// Off only when both inputs are on.
    Nand,
    /// On only when both inputs are off.
    Nor,
    /// On when its inputs agree.
    Xnor,
}

impl Gate {
    /// All seven, in the order of the keys 1 to 7.
    pub const ALL: [Self; 7] =
        [Self::Not, Self::And, Self::Or, Self::Xor, Self::Nand, Self::Nor, Self::Xnor];

    /// Its standard name, which is the same in every language.
    pub fn name(self) -> &'static str {
        ["NOT", "AND", "OR", "XOR", "NAND", "NOR", "XNOR"][self as usize]
    }

    /// What one costs, in resources.
    pub fn price(self) -> u32 {
        CATALOGUE.price(self)
    }

    /// How many input pins it has.
    pub fn inputs(self) -> usize {
        if self == Self::Not { 1 } else { 2 }
    }

    /// Its output. NOT ignores `b`.
    pub fn apply(self, a: bool, b: bool) -> bool {
        match self {
            Self::Not => !a,
            Self::And => a && b,
            Self::Or => a || b,
            Self::Xor => a != b,
            Self::Nand => !(a && b),
            Self::Nor => !(a || b),
            Self::Xnor => a == b,
        }
    }
}

/// A set of gates: those that the player has unlocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Gates(u8);

impl Gates {
    /// NOT, AND and OR, which a game starts with.
    pub const BASIC: Self = Self(0).with(Gate::Not).with(Gate::And).with(Gate::Or);

    /// These, and `gate`.
    #[must_use]
    pub const fn with(self, gate: Gate) -> Self {
        Self(self.0 | 1 << gate as u8)
    }

    /// Whether `gate` is among them.
    pub fn contains(self, gate: Gate) -> bool {
        self.with(gate) == self
    }

    /// Each of them, in the order of [`Gate::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Gate> {
        Gate::ALL.into_iter().filter(move |&gate| self.contains(gate))
    }
}

impl FromIterator<Gate> for Gates {
    fn from_iter<I: IntoIterator<Item = Gate>>(gates: I) -> Self {
        gates.into_iter().fold(Self(0), Self::with)
    }
}
