use osdl_graphic::Placement;
pub use osdl_graphic::Scaling;
use osdl_linear::{UVec2, Vec2};

/// The most device pixels along one side of a window or a screenshot.
pub(crate) const MAX_SIDE: u32 = 8192;

/// Where the logical area lies in the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    asked: Vec2,
    scaling: Scaling,
    /// The window's size in device pixels.
    pub window: UVec2,
    /// The area's size in logical pixels.
    pub size: Vec2,
    /// The area's top left corner, on a whole device pixel.
    pub offset: Vec2,
    /// Device pixels for each logical pixel. The two differ only when stretched.
    pub scale: Vec2,
}

impl Viewport {
    pub fn new(asked: Vec2, scaling: Scaling, window: UVec2) -> Self {
        let window = window.max(UVec2::ONE);
        let Placement { size, offset, scale, .. } = scaling.place(asked, window.as_vec2());
        Self { asked, scaling, window, size, offset, scale }
    }

    /// The viewport of the same game once its window is resized.
    pub fn resized(&self, window: UVec2) -> Self {
        Self::new(self.asked, self.scaling, window)
    }

    /// This very logical area shown in another window, as when a replay is watched.
    #[cfg(any(feature = "sdl", test))]
    pub fn shown_in(&self, window: UVec2) -> Self {
        match self.scaling {
            Scaling::Expand if window != self.window => Self::new(self.size, Scaling::Fit, window),
            _ => self.resized(window),
        }
    }

    #[cfg(any(feature = "sdl", test))]
    pub fn to_logical(self, device: Vec2) -> Vec2 {
        (device - self.offset) / self.scale
    }

    /// The scale at which shapes and text are rasterised.
    pub fn pixel_scale(&self) -> f32 {
        self.scale.min_element()
    }
}

/// Reads `WIDTHxHEIGHT`.
pub(crate) fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)))
        .ok_or_else(|| format!("a size is like 1280x720, with each side from 1 to {MAX_SIDE}"))
}

#[cfg(test)]
mod tests {
    use osdl_linear::{uvec2, vec2};
    use proptest::prelude::*;

    use super::*;

    const AREA: Vec2 = vec2(320.0, 180.0);

    #[test]
    fn pointer_arrives_in_logical_pixels_in_every_scaling() {
        let at =
            |scaling, x, y| Viewport::new(AREA, scaling, uvec2(800, 900)).to_logical(vec2(x, y));
        assert_eq!(at(Scaling::Fit, 25.0, 250.0), vec2(10.0, 10.0));
        assert_eq!(at(Scaling::Fit, 0.0, 0.0), vec2(0.0, -90.0));
        assert_eq!(at(Scaling::Expand, 25.0, 250.0), vec2(10.0, 100.0));
        assert_eq!(at(Scaling::Integer, 100.0, 290.0), vec2(10.0, 10.0));
        assert_eq!(at(Scaling::Stretch, 25.0, 50.0), vec2(10.0, 10.0));
    }

    #[test]
    fn a_replay_watched_in_another_window_keeps_its_logical_area() {
        let recorded = Viewport::new(AREA, Scaling::Expand, uvec2(640, 640));
        let watched = recorded.shown_in(uvec2(1000, 320));
        assert_eq!((watched.size, watched.offset), (vec2(320.0, 320.0), vec2(340.0, 0.0)));
        assert_eq!(recorded.shown_in(uvec2(640, 640)), recorded);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_area_is_centred_inside_any_window(
            asked in (1..=MAX_SIDE, 1..=MAX_SIDE),
            window in (1..=MAX_SIDE, 1..=MAX_SIDE),
        ) {
            let (asked, window) = (UVec2::from(asked).as_vec2(), UVec2::from(window));
            for scaling in [Scaling::Fit, Scaling::Expand, Scaling::Integer, Scaling::Stretch] {
                let view = Viewport::new(asked, scaling, window);
                let after = window.as_vec2() - view.offset - (view.size * view.scale).round();
                prop_assert!(view.offset.min_element() >= 0.0 && view.size.cmpge(asked).all());
                prop_assert!((after - view.offset).abs().max_element() <= 1.0);
                match scaling {
                    Scaling::Fit => prop_assert_eq!(after.min_element(), 0.0),
                    Scaling::Integer => prop_assert!(view.scale.x < 1.0 || view.scale.x.fract() == 0.0),
                    _ => prop_assert_eq!(after, Vec2::ZERO),
                }
            }
        }
    }
}
