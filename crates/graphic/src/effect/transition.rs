use osdl_linear::{Rect, Vec2};

use super::dissolve;
use crate::{Blend, Color, DrawList, Gradient, Surface};

/// A way to pass from one scene or picture to another.
///
/// It holds no clock: give [`draw`](Self::draw) the progress, eased if you like. At 0 only the
/// first scene is drawn, and at 1 only the second. Scenes may be translucent.
///
/// ```
/// use osdl_graphic::{Color, Rect, Surface, Transition};
///
/// let screen = Rect::new(0.0, 0.0, 320.0, 180.0);
/// let mut frame = Surface::new(320, 180)?;
/// frame.draw(|list| {
///     Transition::wipe(0.0, 16.0).draw(
///         list,
///         screen,
///         0.5,
///         |menu| drop(menu.rect(screen, Color::BLUE)),
///         |level| drop(level.rect(screen, Color::GREEN)),
///     );
/// });
/// assert_eq!(frame.pixel(100, 90), Some(Color::GREEN));
/// assert_eq!(frame.pixel(220, 90), Some(Color::BLUE));
/// # Ok::<(), osdl_graphic::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transition(Style);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Fade(Color),
    CrossFade,
    Wipe { direction: Vec2, softness: f32 },
    Dissolve { grain: f32 },
}

impl Transition {
    /// The first scene fades to `color`, which is all that shows half way, and the second comes out
    /// of it. With a transparent colour, they fade to what lies behind.
    pub fn fade(color: Color) -> Self {
        Self(Style::Fade(color))
    }

    /// The first scene fades out while the second fades in.
    pub fn cross_fade() -> Self {
        Self(Style::CrossFade)
    }

    /// A straight edge sweeps across, with the second scene behind it. It travels along `angle`, in
    /// radians from +x toward +y, and is `softness` logical pixels wide. Either counts as 0 unless
    /// it is finite.
    pub fn wipe(angle: f32, softness: f32) -> Self {
        let [angle, softness] =
            [angle, softness].map(|value| if value.is_finite() { value } else { 0.0 });
        Self(Style::Wipe { direction: Vec2::from_angle(angle), softness })
    }

    /// Squares of `grain` logical pixels turn to the second scene one by one, in a scattered order
    /// that is always the same. They are made larger where more than 131,072 would be needed.
    pub fn dissolve(grain: f32) -> Self {
        Self(Style::Dissolve { grain })
    }

    /// Draws the passage from the scene of `from` to that of `to`, clipped to `rect`, which must be
    /// finite for anything to show. `progress` is kept from 0 to 1, and NaN counts as 0. A scene
    /// that does not show is not called.
    pub fn draw(
        &self,
        list: &mut DrawList,
        rect: Rect,
        progress: f32,
        from: impl FnOnce(&mut DrawList),
        to: impl FnOnce(&mut DrawList),
    ) {
        if !rect.size().is_finite() {
            return;
        }
        list.clipped(rect, |list| match self.0 {
            _ if progress <= 0.0 || progress.is_nan() => list.layer().draw(from),
            _ if progress >= 1.0 => list.layer().draw(to),
            Style::Fade(color) if progress < 0.5 => fade(list, color, 2.0 * progress, from),
            Style::Fade(color) => fade(list, color, 2.0 - 2.0 * progress, to),
            Style::CrossFade => cross_fade(list, progress, from, to),
            Style::Wipe { direction, softness } => {
                let width = softness.max(1.0 / list.pixel_scale());
                share(list, from, to, |mask, turned| match turned {
                    true => swept(mask, rect, direction, width, progress),
                    false => swept(mask, rect, -direction, width, 1.0 - progress),
                });
            }
            Style::Dissolve { grain } => share(list, from, to, |mask, turned| {
                dissolve::mask(mask, rect, grain, progress, turned);
            }),
        });
    }

    /// As [`draw`](Self::draw), between two pictures that are each stretched over `rect`.
    pub fn draw_pictures(
        &self,
        list: &mut DrawList,
        rect: Rect,
        progress: f32,
        from: &Surface,
        to: &Surface,
    ) {
        let [from, to] = [from, to].map(|picture| {
            move |list: &mut DrawList| drop(list.sprite(picture, rect.min).size(rect.size()))
        });
        self.draw(list, rect, progress, from, to);
    }
}

fn fade(list: &mut DrawList, color: Color, amount: f32, scene: impl FnOnce(&mut DrawList)) {
    let veil = |list: &mut DrawList, color| drop(list.rect(list.visible_rect(), color));
    if color.a < u8::MAX {
        return cross_fade(list, amount, scene, |list| veil(list, color));
    }
    list.layer().draw(scene);
    list.blended(Blend::Normal, |list| veil(list, color.with_opacity(amount)));
}

/// Fills what an edge of `width` has passed. Only the box round that is drawn, so that the layer
/// which it masks is no larger.
fn swept(mask: &mut DrawList, rect: Rect, direction: Vec2, width: f32, progress: f32) {
    let sign = direction.signum();
    let start = Vec2::select(sign.cmplt(Vec2::ZERO), rect.max, rect.min);
    let travelled = (rect.size().dot(direction.abs()) + width) * progress;
    let reach = (travelled / direction.abs()).min(2.0 * rect.size()) * sign;
    let [behind, ahead] = [travelled - width, travelled].map(|along| start + direction * along);
    let edge = Gradient::linear(behind, ahead, [Color::WHITE, Color::TRANSPARENT]);
    mask.rect(Rect::around([start, start + reach]), edge);
}

// The two scenes are weighted and added. One drawn over the other would leave the lower one whole
// under the upper one's holes, until it vanished at the last frame.

fn cross_fade(
    list: &mut DrawList,
    progress: f32,
    from: impl FnOnce(&mut DrawList),
    to: impl FnOnce(&mut DrawList),
) {
    // In whole levels, so that two opaque scenes add up to an opaque one.
    let level = (progress * 255.0).round();
    list.layer().draw(|list| {
        if level < 255.0 {
            list.layer().opacity((255.0 - level) / 255.0).draw(from);
        }
        if level > 0.0 {
            list.layer().opacity(level / 255.0).blend(Blend::Add).draw(to);
        }
    });
}

/// `mask` covers what has turned to the second scene, or all the rest.
fn share(
    list: &mut DrawList,
    from: impl FnOnce(&mut DrawList),
    to: impl FnOnce(&mut DrawList),
    mask: impl Fn(&mut DrawList, bool),
) {
    list.layer().draw(|list| {
        list.layer().draw_masked(|list| mask(list, false), from);
        list.layer().blend(Blend::Add).draw_masked(|list| mask(list, true), to);
    });
}
