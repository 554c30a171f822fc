use std::f32::consts::{PI, TAU};

use osdl_graphic::{Color, DrawList, Mat3, Path, Surface};
use osdl_linear::{Rect, Vec2, vec2};

/// A small picture for a button. The built-in ones take the colour of the text, and are sharp at
/// any size. A `&Surface` converts to one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Icon {
    /// A cross.
    Close,
    /// A tick.
    Check,
    /// An arrowhead to the left.
    Left,
    /// An arrowhead to the right.
    Right,
    /// An arrowhead up.
    Up,
    /// An arrowhead down.
    Down,
    /// A plus sign.
    Plus,
    /// A minus sign.
    Minus,
    /// A padlock.
    Lock,
    /// A triangle.
    Play,
    /// Two bars.
    Pause,
    /// An arrow that turns back to the left.
    Undo,
    /// An arrow that turns back to the right.
    Redo,
    /// An arrow in a circle.
    Restart,
    /// A cog.
    Gear,
    /// A five-pointed star.
    Star,
    /// A backspace key.
    Erase,
    /// A space bar.
    Space,
    /// The game's own picture, in its own colours.
    Picture(Surface),
}

impl From<&Surface> for Icon {
    fn from(surface: &Surface) -> Self {
        Self::Picture(surface.clone())
    }
}

impl Icon {
    /// Draws the icon as large as fits in `rect`. A picture takes only the alpha of `color`.
    pub fn draw(&self, list: &mut DrawList, rect: Rect, color: Color) {
        if let Self::Picture(surface) = self {
            let scale = (rect.size() / surface.size().as_vec2()).min_element();
            let sprite = list.sprite(surface, rect.center()).anchor(Vec2::splat(0.5)).scale(scale);
            sprite.opacity(f32::from(color.a) / 255.0);
            return;
        }
        let scale = rect.size().min_element() / 24.0;
        list.transformed(rect.center(), scale, |list| self.trace(list, color));
    }

    /// In a square from -12 to 12.
    fn trace(&self, list: &mut DrawList, color: Color) {
        const PEN: f32 = 3.0;
        let mut line = |points: &[Vec2]| drop(list.polyline(points, color).stroke(PEN));
        let mut arrowhead = |way: Vec2| {
            line(&[vec2(-3.0, -7.0), vec2(4.0, 0.0), vec2(-3.0, 7.0)].map(|at| way.rotate(at)));
        };
        match self {
            Self::Left => arrowhead(Vec2::NEG_X),
            Self::Right => arrowhead(Vec2::X),
            Self::Up => arrowhead(Vec2::NEG_Y),
            Self::Down => arrowhead(Vec2::Y),
            Self::Check => line(&[vec2(-7.5, 0.5), vec2(-2.5, 6.0), vec2(7.5, -6.0)]),
            Self::Space => {
                line(&[vec2(-10.0, 0.0), vec2(-10.0, 5.0), vec2(10.0, 5.0), vec2(10.0, 0.0)])
            }
            Self::Erase => {
                let key = [(-11.0, 0.0), (-4.5, -7.5), (10.5, -7.5), (10.5, 7.5), (-4.5, 7.5)];
                list.polygon(&key.map(Vec2::from), color).stroke(2.2);
                list.transformed(vec2(2.0, 0.0), 0.5, |list| Self::Close.trace(list, color));
            }
            Self::Minus => line(&[vec2(-8.0, 0.0), vec2(8.0, 0.0)]),
            Self::Plus | Self::Close => {
                let arm = if *self == Self::Plus { vec2(8.0, 0.0) } else { vec2(6.5, 6.5) };
                line(&[-arm, arm]);
                line(&[-arm.perp(), arm.perp()]);
            }
            Self::Play => {
                rounded(list, &[vec2(-5.0, -7.5), vec2(8.0, 0.0), vec2(-5.0, 7.5)], color)
            }
            Self::Pause => {
                list.rounded_rect(Rect::new(-7.5, -8.5, 5.5, 17.0), 1.5, color);
                list.rounded_rect(Rect::new(2.0, -8.5, 5.5, 17.0), 1.5, color);
            }
            Self::Lock => {
                let shackle = Path::new(vec2(-4.5, -1.0)).line_to(vec2(-4.5, -5.0));
                let shackle =
                    shackle.cubic_to(vec2(-4.5, -11.0), vec2(4.5, -11.0), vec2(4.5, -5.0));
                list.path(&shackle.line_to(vec2(4.5, -1.0)), color).stroke(2.6);
                list.rounded_rect(Rect::new(-8.5, -2.0, 17.0, 12.5), 2.5, color);
            }
            Self::Undo => {
                line(&[vec2(-3.5, -8.5), vec2(-8.5, -3.5), vec2(-3.5, 1.5)]);
                let bend = Path::new(vec2(-8.0, -3.5)).line_to(vec2(2.5, -3.5));
                let bend = bend.cubic_to(vec2(10.5, -3.5), vec2(10.5, 8.5), vec2(2.5, 8.5));
                list.path(&bend.line_to(vec2(-1.0, 8.5)), color).stroke(PEN);
            }
            Self::Redo => list.transformed_by(Mat3::from_scale(vec2(-1.0, 1.0)), |list| {
                Self::Undo.trace(list, color);
            }),
            Self::Restart => {
                list.arc(Vec2::ZERO, 8.0, [0.15 * PI, 1.8 * PI], color).stroke(PEN);
                rounded(list, &[vec2(9.0, -9.0), vec2(9.0, -2.5), vec2(2.5, -2.5)], color);
            }
            Self::Gear => {
                list.circle(Vec2::ZERO, 8.0, color).stroke(4.2);
                for tooth in 0..8 {
                    let way = Vec2::from_angle(tooth as f32 * TAU / 8.0);
                    let corners = [(6.5, -2.6), (11.0, -1.8), (11.0, 1.8), (6.5, 2.6)];
                    list.polygon(&corners.map(|corner| way.rotate(corner.into())), color);
                }
            }
            Self::Star => {
                let corners: [Vec2; 10] = std::array::from_fn(|corner| {
                    let way = Vec2::from_angle((corner as f32 / 10.0 - 0.25) * TAU);
                    way * if corner % 2 == 0 { 10.0 } else { 4.4 } + Vec2::Y
                });
                rounded(list, &corners, color);
            }
            Self::Picture(_) => {}
        }
    }
}

fn rounded(list: &mut DrawList, corners: &[Vec2], color: Color) {
    list.polygon(corners, color);
    list.polygon(corners, color).stroke(2.0);
}
