//! Where things lie on the tree's [stage](crate::view::bench::STAGE).

use osdl::linear::{Rect, Vec2, vec2};

use crate::rules::{Axis, Branch, Upgrade};

/// The robot's card, from which the tree hangs.
pub const ROOT: Rect = Rect::new(330.0, 12.0, 620.0, 88.0);
/// The side of an icon's plate.
pub const SIDE: f32 = 80.0;

/// An icon of the tree. Navigation 1 has two, one for each axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    /// What it buys.
    pub upgrade: Upgrade,
    /// Only for Navigation 1.
    pub axis: Option<Axis>,
}

impl Node {
    /// All thirteen.
    pub fn all() -> impl Iterator<Item = Self> {
        Upgrade::ALL.into_iter().flat_map(|upgrade| {
            let axes: &[_] = match upgrade {
                Upgrade::Navigation1 => &[Some(Axis::Horizontal), Some(Axis::Vertical)],
                _ => &[None],
            };
            axes.iter().map(move |&axis| Self { upgrade, axis })
        })
    }

    /// Its plate.
    pub fn rect(self) -> Rect {
        let aside =
            self.axis.map_or(0.0, |axis| if axis == Axis::Horizontal { -56.0 } else { 56.0 });
        Rect::from_center_size(middle(self.upgrade) + Vec2::X * aside, Vec2::splat(SIDE))
    }
}

/// The middle of an upgrade's icon, or of its two.
pub(super) fn middle(upgrade: Upgrade) -> Vec2 {
    let x = match upgrade.branch() {
        Branch::Capacity => 210.0,
        Branch::Collect => 480.0,
        Branch::Navigation => 780.0,
        Branch::Speed => 1070.0,
    };
    vec2(x, 82.0 + 138.0 * f32::from(upgrade.tier()))
}
