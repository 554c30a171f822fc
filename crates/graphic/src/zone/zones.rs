use std::{
    ops::{Index, IndexMut},
    time::Duration,
};

use osdl_linear::Vec2;

use super::Zone;
use crate::DrawList;

/// The [`Zone`]s of a screen, from back to front, each under its own name.
///
/// ```
/// use std::time::Duration;
/// use osdl_graphic::{Color, DrawList, Rect, Vec2, Zone, Zones};
///
/// let mut zones = Zones::from_iter([
///     Zone::new("world", Rect::new(0.0, 0.0, 960.0, 500.0)),
///     Zone::new("status", Rect::new(0.0, 500.0, 960.0, 40.0)).with_background(Color::BLACK),
/// ]);
///
/// // Each tick:
/// let hero = Vec2::new(2000.0, 700.0);
/// zones["world"].camera_mut().follow(hero);
/// zones.advance(Duration::from_millis(16));
/// let under_pointer = zones.at(Vec2::new(30.0, 520.0));
/// assert_eq!(under_pointer.map(Zone::name), Some("status"));
///
/// // Each frame:
/// # let mut list = DrawList::new();
/// zones.draw(&mut list, |zone, list| {
///     if zone.name() == "world" {
///         list.circle(hero, 12.0, Color::GOLD);
///     } else {
///         list.text("3 lives", Vec2::new(12.0, 8.0));
///     }
/// });
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Zones(Vec<Zone>);

impl Zones {
    /// No zone.
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts `zone` in front of the others. If one has the same name, it takes that one's place
    /// instead, and returns it.
    pub fn insert(&mut self, zone: Zone) -> Option<Zone> {
        match self.get_mut(zone.name()) {
            Some(namesake) => return Some(std::mem::replace(namesake, zone)),
            None => self.0.push(zone),
        }
        None
    }

    /// Takes out the zone called `name`.
    pub fn remove(&mut self, name: &str) -> Option<Zone> {
        self.position(name).map(|index| self.0.remove(index))
    }

    /// The zone called `name`. `zones[name]` is the same, but panics if there is none.
    pub fn get(&self, name: &str) -> Option<&Zone> {
        self.position(name).map(|index| &self.0[index])
    }

    /// The zone called `name`, to change it.
    pub fn get_mut(&mut self, name: &str) -> Option<&mut Zone> {
        self.position(name).map(|index| &mut self.0[index])
    }

    /// The frontmost zone at the screen's `point`, such as the pointer.
    pub fn at(&self, point: Vec2) -> Option<&Zone> {
        self.0.iter().rfind(|zone| zone.contains(point))
    }

    /// From back to front.
    pub fn iter(&self) -> impl Iterator<Item = &Zone> {
        self.0.iter()
    }

    /// Advances every zone's camera by `step`.
    pub fn advance(&mut self, step: Duration) {
        self.0.iter_mut().for_each(|zone| zone.camera_mut().advance(step));
    }

    /// Draws each zone in turn. `draw` works in the coordinates of that zone's world.
    pub fn draw(&self, list: &mut DrawList, mut draw: impl FnMut(&Zone, &mut DrawList)) {
        for zone in &self.0 {
            zone.draw(list, |list| draw(zone, list));
        }
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|zone| zone.name() == name)
    }

    #[track_caller]
    fn known_position(&self, name: &str) -> usize {
        let Some(index) = self.position(name) else {
            let names: Vec<_> = self.iter().map(Zone::name).collect();
            panic!("there is no zone {name:?}, only {names:?}")
        };
        index
    }
}

impl FromIterator<Zone> for Zones {
    fn from_iter<I: IntoIterator<Item = Zone>>(zones: I) -> Self {
        let mut all = Self::new();
        for zone in zones {
            all.insert(zone);
        }
        all
    }
}

impl Index<&str> for Zones {
    type Output = Zone;

    fn index(&self, name: &str) -> &Zone {
        &self.0[self.known_position(name)]
    }
}

impl IndexMut<&str> for Zones {
    fn index_mut(&mut self, name: &str) -> &mut Zone {
        let index = self.known_position(name);
        &mut self.0[index]
    }
}
