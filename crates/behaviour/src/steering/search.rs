//! Looking for what was lost.

use std::f32::consts::TAU;
use std::time::Duration;

use osdl_linear::{IVec3, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::{Legs, Navigator, cell_of, direction, middle};
use crate::NavGrid;
use crate::bounds::{self, brought_near, up_to};

/// A search round a last known position: go there and look about, then do the same at a few spots
/// within a walk of it, each as far from the others as can be.
///
/// ```
/// use osdl_behaviour::{NavGrid, Navigator, Search, Legs};
/// use osdl_linear::{uvec3, vec3};
/// use std::time::Duration;
///
/// let (cellar, tick) = (NavGrid::from_fn(uvec3(12, 12, 1), |_| true)?, Duration::from_millis(16));
/// let (mut navigator, mut guard) = (Navigator::new(), Legs::new(vec3(1.5, 1.5, 0.0)));
///
/// let mut search = Search::new(vec3(7.5, 6.5, 0.0), 3.0);
/// while let Some(velocity) = search.steer(&mut navigator, &cellar, &mut guard, tick) {
///     guard.step(&cellar, velocity, tick);
/// }
/// # Ok::<(), osdl_behaviour::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search {
    #[serde(deserialize_with = "bounds::point")]
    center: Vec3,
    #[serde(deserialize_with = "bounds::amount::<256, _>")]
    radius: f32,
    count: u8,
    pause: Duration,
    looked: Duration,
    is_planned: bool,
    /// Those still to visit, the next one last.
    #[serde(deserialize_with = "bounds::points")]
    spots: Vec<Vec3>,
}

impl Search {
    /// Round `center`, within a walk of `radius` cells, up to 256. NaN counts as 0.
    ///
    /// It tries three more spots, and looks about for 1.5 seconds at each.
    pub fn new(center: Vec3, radius: f32) -> Self {
        Self {
            center: brought_near(center),
            radius: up_to(radius, 256),
            count: 3,
            pause: Duration::from_millis(1500),
            looked: Duration::ZERO,
            is_planned: false,
            spots: Vec::new(),
        }
    }

    /// It tries `count` spots after the centre, and takes `pause` to turn right round at each.
    #[must_use]
    pub fn with_spots(self, count: u8, pause: Duration) -> Self {
        Self { count, pause, ..self }
    }

    /// The position that it searches round, in cells.
    pub fn center(&self) -> Vec3 {
        self.center
    }

    /// The velocity for a tick of `elapsed`, or `None` once it has looked everywhere. It looks about
    /// from where it stands in place of a spot that it cannot reach.
    pub fn steer(
        &mut self,
        navigator: &mut Navigator,
        nav: &NavGrid,
        legs: &mut Legs,
        elapsed: Duration,
    ) -> Option<Vec2> {
        if !std::mem::replace(&mut self.is_planned, true) {
            self.plan(navigator, nav);
        }
        let spot = *self.spots.last()?;
        // Once it has begun to look, being jostled does not send it back.
        if self.looked.is_zero()
            && let Some(velocity) = navigator.go_to(nav, legs, spot)
        {
            return Some(velocity);
        }
        self.looked = self.looked.saturating_add(elapsed);
        if self.looked >= self.pause {
            self.looked = Duration::ZERO;
            self.spots.pop();
        } else {
            let turn = (TAU * elapsed.div_duration_f32(self.pause)).min(3.0);
            legs.look_at(legs.position + direction(legs.heading() + turn).extend(0.0));
        }
        Some(Vec2::ZERO)
    }

    fn plan(&mut self, navigator: &mut Navigator, nav: &NavGrid) {
        // A noise may come from a door or a wall: the search then starts beside it.
        let around = [IVec3::ZERO, IVec3::X, IVec3::Y, IVec3::NEG_X, IVec3::NEG_Y];
        let cells = around.map(|step| cell_of(self.center) + step);
        let start = cells.into_iter().find(|&cell| nav.is_open(cell)).unwrap_or(cells[0]);
        navigator.reach.update(nav, start, self.radius.into());
        self.spots = vec![if start == cells[0] { self.center } else { middle(start) }];
        for _ in 0..self.count {
            let remoteness = |cell: IVec3| {
                self.spots
                    .iter()
                    .map(|&spot| (cell_of(spot) - cell).as_i64vec3().length_squared())
                    .min()
            };
            let cells =
                navigator.reach.cells().map(|(cell, _)| (remoteness(cell), cell.to_array()));
            let Some((Some(1..), cell)) = cells.max() else { break };
            self.spots.push(middle(cell.into()));
        }
        self.spots.reverse();
    }
}
