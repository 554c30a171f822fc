//! Walking a round.

use std::time::Duration;

use osdl_linear::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::{Legs, Navigator};
use crate::NavGrid;
use crate::bounds::{self, brought_near};

/// A round of posts, walked again and again. After an interruption it goes on to the same post.
///
/// ```
/// use osdl_behaviour::{NavGrid, Navigator, Patrol, Legs};
/// use osdl_linear::{uvec3, vec3};
/// use std::time::Duration;
///
/// let (yard, tick) = (NavGrid::from_fn(uvec3(9, 9, 1), |_| true)?, Duration::from_millis(16));
/// let (mut navigator, mut guard) = (Navigator::new(), Legs::new(vec3(1.5, 1.5, 0.0)));
/// let mut round = Patrol::new([vec3(7.5, 1.5, 0.0), vec3(7.5, 7.5, 0.0)]).with_pause(Duration::from_secs(2));
///
/// let velocity = round.steer(&mut navigator, &yard, &mut guard, tick);
/// guard.step(&yard, velocity, tick);
/// assert!(guard.position().x > 1.5);
/// # Ok::<(), osdl_behaviour::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Patrol {
    #[serde(deserialize_with = "bounds::points")]
    posts: Vec<Vec3>,
    next: usize,
    pause: Duration,
    waited: Duration,
}

impl Patrol {
    /// From each of `posts` to the next, in cells, and from the last to the first. With none, it stands still.
    pub fn new(posts: impl IntoIterator<Item = Vec3>) -> Self {
        let posts = posts.into_iter().map(brought_near).collect();
        Self { posts, next: 0, pause: Duration::ZERO, waited: Duration::ZERO }
    }

    /// It waits this long at each post.
    #[must_use]
    pub fn with_pause(self, pause: Duration) -> Self {
        Self { pause, ..self }
    }

    /// From the last post it comes back by the others.
    #[must_use]
    pub fn back_and_forth(mut self) -> Self {
        let between = self.posts.iter().skip(1).rev().skip(1).copied().collect::<Vec<_>>();
        self.posts.extend(between);
        self
    }

    /// The velocity for a tick of `elapsed`. A post that cannot be reached is passed over, after its pause.
    pub fn steer(
        &mut self,
        navigator: &mut Navigator,
        nav: &NavGrid,
        legs: &mut Legs,
        elapsed: Duration,
    ) -> Vec2 {
        let Some(index) = self.next.checked_rem(self.posts.len()) else { return Vec2::ZERO };
        if let Some(velocity) = navigator.go_to(nav, legs, self.posts[index]) {
            return velocity;
        }
        self.waited = self.waited.saturating_add(elapsed);
        if self.waited >= self.pause {
            (self.next, self.waited) = (index + 1, Duration::ZERO);
        }
        Vec2::ZERO
    }
}
