//! Says what to do, when it matters, with the buttons of the device in the player's hands.

use osdl::graphic::Stride;
use osdl::linear::{IVec3, Rect, Vec2};
use osdl::{Texts, Tick};

use super::{Shared, controls::Action};
use crate::rules::{Area, Creature, Keep, kinds};
use crate::view::word;

/// The blanks that messages may have.
const BLANKS: [(&str, Action); 13] = [
    ("forward", Action::Go(Stride::Forward)),
    ("back", Action::Go(Stride::Backward)),
    ("left", Action::Go(Stride::Left)),
    ("right", Action::Go(Stride::Right)),
    ("turn-left", Action::Go(Stride::TurnLeft)),
    ("turn-right", Action::Go(Stride::TurnRight)),
    ("sneak", Action::Sneak),
    ("throw", Action::Throw),
    ("use", Action::Use),
    ("armour", Action::Armour),
    ("view", Action::View),
    ("overlay", Action::Overlay),
    ("pause", Action::Pause),
];

/// A message, with its buttons named. Those that have a name in the player's language take it.
pub fn with_buttons(message: &str, texts: &Texts, tick: &Tick) -> String {
    let button = |action| tick.actions::<Action>().prompt(0, action).unwrap_or_default();
    let name = |action| texts.fill("button", [("name", button(action).replace(' ', "").into())]);
    texts.fill(message, BLANKS.map(|(blank, action)| (blank, name(action).into())))
}

pub fn goal(keep: &Keep) -> &'static str {
    match (keep.paladin.has_relic, keep.area) {
        (false, Area::Courtyard) => "goal-enter",
        (false, Area::Cellars) => "goal-descend",
        (false, Area::Crypt) => "goal-take",
        (true, Area::Courtyard) => "goal-leave",
        (true, _) => "goal-climb",
    }
}

/// The most pressing thing to tell, if any.
pub fn hint(Shared { keep, time, .. }: &Shared) -> Option<String> {
    if let Some(usable) = keep.usable() {
        return Some(format!("use-{}", word(usable)));
    }
    let (paladin, world) = (&keep.paladin, keep.world());
    let ahead = paladin.cell() + paladin.facing().offset().extend(0);
    let lies = |kind, at: IVec3| {
        let mut things = world.things_in(Rect::from_min_size(at.truncate().as_vec2(), Vec2::ONE));
        things.any(|(_, thing)| thing.kind == kind && thing.cell() == at && thing.pose == 0)
    };
    let is_rotten = world.cell(ahead).is_some_and(|cell| cell.floor == Some(kinds::BOARDS));
    let hint = match time.as_secs() {
        _ if is_rotten && paladin.is_armoured => "hint-boards",
        _ if lies(kinds::HELMET, ahead) => "hint-helmet",
        _ if lies(kinds::ARMOUR, paladin.cell()) => "hint-armour",
        _ if keep.creatures.iter().any(Creature::is_hunting) => "hint-hunted",
        0..7 => "hint-creep",
        7..14 => "hint-walk",
        14..20 => "hint-sneak",
        20..26 => "hint-throw",
        26..32 => "hint-view",
        _ => return None,
    };
    Some(hint.into())
}
