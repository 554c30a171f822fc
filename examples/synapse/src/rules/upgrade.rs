//! The tree of upgrades, from `assets/data/upgrades.toml`.

use std::{collections::BTreeMap, iter::successors, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::circuit::Puzzle;
use super::tuning::{TOP_SPEED, TUNING, within};
use super::{Invalid, require};

static TREE: LazyLock<Vec<Node>> = LazyLock::new(|| {
    parse(include_str!("../../assets/data/upgrades.toml"))
        .unwrap_or_else(|error| panic!("assets/data/upgrades.toml: {error}"))
});

/// An improvement that one robot can be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
#[expect(missing_docs, reason = "each is a branch and a level")]
pub enum Upgrade {
    Capacity1,
    Capacity2,
    Capacity3,
    Collect1,
    Collect2,
    Collect3,
    Navigation1,
    Navigation2,
    Navigation3,
    Speed1,
    Speed2,
    Speed3,
}

/// What an upgrade improves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Branch {
    /// How much a robot holds.
    Capacity,
    /// How fast it collects.
    Collect,
    /// How well it finds its way.
    Navigation,
    /// How fast it drives.
    Speed,
}

/// Where one robot stands with one upgrade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The upgrade before it is not completed.
    Unavailable,
    /// It can be bought.
    Available,
    /// It is paid for, and its puzzle is open.
    Bought,
    /// Its puzzle is solved, and it has its effect.
    Completed,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Node {
    price: u32,
    requires: Option<Upgrade>,
    value: Option<f32>,
}

impl Branch {
    /// The capacity, the resources a second or the cells a second of a robot at a level from 0 to 3.
    /// Navigation has no number.
    pub fn value(self, level: u8) -> Option<f32> {
        match (self, level) {
            (Self::Capacity, 0) => Some(TUNING.robot.capacity.into()),
            (Self::Collect, 0) => Some(TUNING.robot.rate),
            (Self::Speed, 0) => Some(TUNING.robot.speed),
            (_, 1..=3) => self.upgrades()[usize::from(level) - 1].value(),
            _ => None,
        }
    }

    pub(super) fn upgrades(self) -> &'static [Upgrade] {
        &Upgrade::ALL[self as usize * 3..][..3]
    }
}

impl Upgrade {
    /// Branch after branch, each from its first level.
    pub const ALL: [Self; 12] = {
        use Upgrade::*;
        [
            Capacity1,
            Capacity2,
            Capacity3,
            Collect1,
            Collect2,
            Collect3,
            Navigation1,
            Navigation2,
            Navigation3,
            Speed1,
            Speed2,
            Speed3,
        ]
    };

    /// Its name in data files, texts and saves, such as `capacity-1`.
    pub fn key(self) -> &'static str {
        const KEYS: [[&str; 3]; 4] = [
            ["capacity-1", "capacity-2", "capacity-3"],
            ["collect-1", "collect-2", "collect-3"],
            ["navigation-1", "navigation-2", "navigation-3"],
            ["speed-1", "speed-2", "speed-3"],
        ];
        KEYS.as_flattened()[self as usize]
    }

    /// What it improves.
    pub fn branch(self) -> Branch {
        [Branch::Capacity, Branch::Collect, Branch::Navigation, Branch::Speed][self as usize / 3]
    }

    /// Its place in its branch, from 1 to 3.
    pub fn level(self) -> u8 {
        self as u8 % 3 + 1
    }

    /// Its row in the tree, from 1.
    pub fn tier(self) -> u8 {
        self.lineage().count() as u8
    }

    /// What it costs to open its puzzle.
    pub fn price(self) -> u64 {
        TREE[self as usize].price.into()
    }

    /// The upgrade that must be completed first.
    pub fn requires(self) -> Option<Self> {
        TREE[self as usize].requires
    }

    /// The capacity, the resources a second or the cells a second that it gives.
    pub fn value(self) -> Option<f32> {
        TREE[self as usize].value
    }

    /// The puzzle that completes it.
    pub fn puzzle(self) -> &'static Puzzle {
        Puzzle::find(self.key()).expect("the tree was checked when it was read")
    }

    /// Itself, and all that it requires.
    pub(super) fn lineage(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |upgrade| upgrade.requires())
    }
}

impl From<Upgrade> for &str {
    fn from(upgrade: Upgrade) -> Self {
        upgrade.key()
    }
}

impl TryFrom<String> for Upgrade {
    type Error = Invalid;

    fn try_from(key: String) -> Result<Self, Invalid> {
        let found = Self::ALL.into_iter().find(|upgrade| upgrade.key() == key);
        found.ok_or_else(|| Invalid(format!("there is no upgrade named {key:?}")))
    }
}

/// The nodes, in the order of [`Upgrade::ALL`].
fn parse(text: &str) -> Result<Vec<Node>, Invalid> {
    let nodes: BTreeMap<Upgrade, Node> =
        toml::from_str(text).map_err(|error| Invalid(error.to_string()))?;
    for upgrade in Upgrade::ALL {
        let key = upgrade.key();
        let node = nodes.get(&upgrade).ok_or_else(|| Invalid(format!("{key} is missing")))?;
        require(Puzzle::find(key).is_some(), format_args!("{key} has no puzzle"))?;
        let mut lineage = successors(Some(upgrade), |step| nodes.get(step)?.requires);
        require(lineage.nth(12).is_none(), format_args!("what {key} requires goes in a circle"))?;
        let (name, value) = (format!("{key}.value"), node.value.unwrap_or(0.0));
        match upgrade.branch() {
            Branch::Capacity | Branch::Collect => within(&name, value, 1.0, 10_000.0),
            Branch::Speed => within(&name, value, 1.0, TOP_SPEED),
            Branch::Navigation => {
                require(node.value.is_none(), format_args!("{key} takes no value"))
            }
        }?;
        if upgrade.level() > 1 {
            let before = Upgrade::ALL[upgrade as usize - 1];
            let follows = node.requires == Some(before) && node.value >= nodes[&before].value;
            require(follows, format_args!("{key} must require {}, and be no worse", before.key()))?;
        }
    }
    Ok(nodes.into_values().collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_mistake_in_the_tree_is_named() {
        let text = include_str!("../../assets/data/upgrades.toml");
        for (right, wrong, told) in [
            ("[speed-3]", "[speed-4]", "no upgrade named \"speed-4\""),
            ("[capacity-1]", "[capacity-1]\nrequires = \"capacity-3\"", "goes in a circle"),
            ("requires = \"collect-2\"", "", "collect-3 must require collect-2"),
            ("[navigation-1]", "[navigation-1]\nvalue = 2", "navigation-1 takes no value"),
            ("\nvalue = ", "\nvalue = -", "capacity-1.value is -"),
            (text, "", "capacity-1 is missing"),
        ] {
            let error = super::parse(&text.replace(right, wrong)).unwrap_err().to_string();
            assert!(error.contains(told), "{error}");
        }
    }
}
