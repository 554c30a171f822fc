/// How a camera closes on its target along one axis, in screen pixels and seconds.
///
/// The camera's speed is the target's distance from the dead zone, over `lag`. That equation is
/// solved exactly for a target that moves evenly during a step, so the path does not depend on how
/// the time is cut into steps.
pub(super) struct Chase {
    /// Half the dead zone.
    pub slack: f64,
    pub lag: f64,
}

impl Chase {
    /// How far the camera moves in `seconds`, while the target goes from `from` to `to`. Both are
    /// measured from where the camera starts.
    pub fn movement(&self, from: f64, to: f64, seconds: f64) -> f64 {
        /// Nearer than this, the camera arrives, so that a cached view comes to rest.
        const ARRIVED: f64 = 1.0 / 256.0;
        let Self { slack, lag } = *self;
        let needed = to - to.clamp(-slack, slack);
        if lag == 0.0 {
            return needed;
        } else if seconds == 0.0 || from.abs().max(to.abs()) <= slack {
            return 0.0;
        } else if to < from {
            return -self.movement(-from, -to, seconds);
        }
        let movement = to - self.gap_after(from, (to - from) / seconds, seconds);
        if from == to && (needed - movement).abs() < ARRIVED { needed } else { movement }
    }

    /// The target, whose `speed` is not negative, may start behind the dead zone, cross it, and
    /// then pull the camera along.
    fn gap_after(&self, mut gap: f64, speed: f64, mut seconds: f64) -> f64 {
        let Self { slack, lag } = *self;
        let trail = speed * lag;
        let settle =
            |excess: f64, seconds: f64| trail + (excess - trail) * libm::exp(-seconds / lag);
        if gap < -slack {
            let to_enter = lag * libm::log1p(-(gap + slack) / trail);
            if seconds <= to_enter {
                return settle(gap + slack, seconds) - slack;
            }
            (gap, seconds) = (-slack, seconds - to_enter);
        }
        if gap < slack {
            let to_cross = (slack - gap) / speed;
            if seconds <= to_cross {
                return gap + speed * seconds;
            }
            (gap, seconds) = (slack, seconds - to_cross);
        }
        settle(gap - slack, seconds) + slack
    }
}
