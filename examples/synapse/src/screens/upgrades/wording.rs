//! What an upgrade is called, and what it does, in the player's language.

use osdl::Texts;

use crate::rules::{Axis, Upgrade};
use crate::view::tree::{branch_key, figure};

fn suffix(axis: Axis) -> &'static str {
    if axis == Axis::Horizontal { "horizontal" } else { "vertical" }
}

/// Navigation 1 is named with its axis, if it is given one.
pub fn name(texts: &Texts, upgrade: Upgrade, axis: Option<Axis>) -> String {
    let name = format!("upgrade-{}", upgrade.key());
    texts.get(&axis.map_or(name.clone(), |axis| format!("{name}.{}", suffix(axis))))
}

/// `axis` matters only to Navigation 1.
pub fn effect(texts: &Texts, upgrade: Upgrade, axis: Option<Axis>) -> String {
    let (branch, level) = (upgrade.branch(), upgrade.level());
    if upgrade.value().is_some() {
        let figures = [("from", level - 1), ("to", level)]
            .map(|(name, level)| (name, figure(texts, branch, level).into()));
        return texts.fill(&format!("effect-{}", branch_key(branch)), figures);
    }
    let axis = suffix(axis.unwrap_or(Axis::Horizontal));
    texts.fill(&format!("effect-{}", upgrade.key()), [("axis", axis.into())])
}
