//! The behaviours that follow a route: going, pursuing and fleeing.

use osdl_linear::{IVec3, Vec2, Vec3};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::collision::beyond;
use super::{Legs, cell_of, middle};
use crate::bounds::is_near;
use crate::{FlowField, NavGrid, Pathfinder, Reach};

/// The furthest ahead that a pursuer guesses, in seconds.
const FORESIGHT: f32 = 1.0;
/// A cornered fugitive looks for a new way out once in this many calls.
const PATIENCE: u8 = 30;

/// The route that a walker is on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Course {
    aim: Aim,
    /// The cells to head for, the next one last.
    turns: Vec<IVec3>,
    /// Where the walker last was as it followed them.
    last: IVec3,
    /// How many times it has been found cornered at their end.
    waits: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Aim {
    #[default]
    Nothing,
    Toward(IVec3),
    /// With the bits of the range.
    AwayFrom(SmallVec<[IVec3; 1]>, u32),
}

/// The memory for planning routes. One serves any number of walkers, whose [`Legs`] keep their
/// routes, so it need not be saved.
///
/// A walker plans again when its goal or a threat changes cell, when it meets a wall that its route
/// does not allow for, and when it comes back to a route after going elsewhere. At a ladder or a portal,
/// it is put down at the other end.
///
/// ```
/// use osdl_behaviour::{NavGrid, Navigator, Legs};
/// use osdl_linear::{uvec3, vec3};
///
/// let corridor = NavGrid::from_fn(uvec3(30, 1, 1), |_| true)?;
/// let (mut rat, cat) = (Legs::new(vec3(9.5, 0.5, 0.0)), vec3(6.5, 0.5, 0.0));
/// let velocity = Navigator::new().flee(&corridor, &mut rat, [cat], 12.0).unwrap();
/// assert!(velocity.x > 0.0);
/// # Ok::<(), osdl_behaviour::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Navigator {
    pub(super) finder: Pathfinder<IVec3>,
    pub(super) reach: Reach<IVec3>,
    field: FlowField,
}

impl Navigator {
    /// It takes no memory until it is used.
    pub fn new() -> Self {
        Self::default()
    }

    /// Along a cheapest route to `goal`, slowing so as to stop there.
    ///
    /// `None` once it [is there](Legs::is_at), or as near as the walls let it, and if there is no way.
    pub fn go_to(&mut self, nav: &NavGrid, legs: &mut Legs, goal: Vec3) -> Option<Vec2> {
        if !is_near(goal) {
            return None;
        }
        if legs.cell() != cell_of(goal) {
            return self.head_for(nav, legs, cell_of(goal));
        }
        let goal = off_the_walls(nav, legs, goal);
        (!legs.is_at(goal)).then(|| legs.arrive(goal))
    }

    /// At full speed toward where `quarry` will be, up to a second ahead, if it keeps its `velocity`
    /// and no wall stops it. `None` if there is no way to it.
    pub fn pursue(
        &mut self,
        nav: &NavGrid,
        legs: &mut Legs,
        quarry: Vec3,
        velocity: Vec2,
    ) -> Option<Vec2> {
        if !is_near(quarry) {
            return None;
        }
        let time = (legs.position.distance(quarry) / legs.speed).min(FORESIGHT);
        let ahead = quarry + (velocity * time).extend(0.0);
        let is_open = is_near(ahead) && nav.is_straight(cell_of(quarry), cell_of(ahead));
        let goal = if is_open { ahead } else { quarry };
        if legs.cell() == cell_of(goal) {
            return Some(legs.seek(goal));
        }
        self.head_for(nav, legs, cell_of(goal))
    }

    /// Away from `threats`, until the way from each is `range` cells long, up to 1,000.
    ///
    /// It passes dead ends, even those that reach beyond that range, for the way that leaves it for
    /// [the most room](FlowField::away_from). `None` once it is that far, or cornered. One that
    /// is cornered looks for a new way out, such as an opened door, at every 30th call.
    pub fn flee(
        &mut self,
        nav: &NavGrid,
        legs: &mut Legs,
        threats: impl IntoIterator<Item = Vec3>,
        range: f32,
    ) -> Option<Vec2> {
        let range = crate::bounds::up_to(range, 1000);
        let threats = threats.into_iter().filter(|&threat| is_near(threat));
        let threats: SmallVec<_> = threats.map(cell_of).collect();
        let room = |point: Vec3| {
            let distances = threats.iter().map(|&threat| middle(threat).distance(point));
            distances.fold(f32::INFINITY, f32::min)
        };
        let is_pressed = room(middle(legs.cell())) < range;
        if !nav.is_open(legs.cell()) {
            return way_out(nav, legs, |exit| -room(exit)).filter(|_| is_pressed);
        }
        if is_pressed && legs.course.turns == [legs.cell()] {
            legs.course.waits = legs.course.waits.saturating_add(1);
        }
        let aim = Aim::AwayFrom(threats.clone(), range.to_bits());
        if legs.course.aim != aim || legs.course.waits >= PATIENCE || is_lost(nav, legs) {
            legs.course.waits = 0;
            self.field = std::mem::take(&mut self.field).with_range(range.into());
            self.field.away_from(nav, threats);
            let turns = &mut legs.course.turns;
            turns.clear();
            turns.push(cell_of(legs.position));
            turns.extend(self.field.follow(turns[0]));
            turns.reverse();
            legs.course.aim = aim;
        }
        follow(nav, legs)
    }

    fn head_for(&mut self, nav: &NavGrid, legs: &mut Legs, goal: IVec3) -> Option<Vec2> {
        let here = legs.cell();
        if !nav.is_open(here) {
            return way_out(nav, legs, |exit| exit.distance(legs.position));
        }
        if legs.course.aim != Aim::Toward(goal) || is_lost(nav, legs) {
            legs.course.aim = Aim::Nothing;
            legs.course.turns = self.finder.find(nav, here, goal)?.smoothed(nav);
            legs.course.turns.reverse();
            legs.course.aim = Aim::Toward(goal);
        }
        follow(nav, legs).or(Some(Vec2::ZERO))
    }
}

/// Whether it has been elsewhere since it followed its route, or the next leg can no longer be walked.
fn is_lost(nav: &NavGrid, legs: &Legs) -> bool {
    let here = legs.cell();
    let has_strayed = (here.as_i64vec3() - legs.course.last.as_i64vec3()).abs().max_element() > 1;
    has_strayed
        || legs.course.turns.last().is_none_or(|&next| {
            let is_doubtful = legs.is_hindered || next.z != here.z;
            is_doubtful
                && next != here
                && nav.step_cost(here, next).is_none()
                && !nav.is_straight(here, next)
        })
}

/// `None` at the end of the route.
fn follow(nav: &NavGrid, legs: &mut Legs) -> Option<Vec2> {
    loop {
        let here = legs.cell();
        legs.course.last = here;
        match legs.course.turns[..] {
            [.., next, passed] if passed == here => {
                legs.course.turns.pop();
                if is_leap(nav, here, next) {
                    legs.position = middle(next);
                }
            }
            [.., next] if next != here => return Some(legs.seek(middle(next))),
            _ => return None,
        }
    }
}

/// Whether only a link that cannot be walked leads from one cell to the other.
fn is_leap(nav: &NavGrid, from: IVec3, to: IVec3) -> bool {
    let is_ramp = || {
        let step = (to - from).with_z(0);
        step.abs().element_sum() == 1 && beyond(nav, from, step) == Some(to)
    };
    nav.step_cost(from, to).is_some() && !nav.is_straight(from, to) && !is_ramp()
}

/// Out of a cell that has been blocked under its feet, by the exit of least `cost`.
fn way_out(nav: &NavGrid, legs: &Legs, cost: impl Fn(Vec3) -> f32) -> Option<Vec2> {
    let around = [IVec3::X, IVec3::Y, IVec3::NEG_X, IVec3::NEG_Y].map(|step| legs.cell() + step);
    let exits = around.into_iter().filter(|&cell| nav.is_open(cell)).map(middle);
    exits.min_by(|&a, &b| cost(a).total_cmp(&cost(b))).map(|exit| legs.seek(exit))
}

/// The point nearest to `goal`, in its cell, where the walker's disc fits.
fn off_the_walls(nav: &NavGrid, legs: &Legs, goal: Vec3) -> Vec3 {
    let mut point = middle(cell_of(goal));
    let way = (goal - point).truncate();
    super::collision::slide(nav, &mut point, way, legs.clearance());
    point
}
