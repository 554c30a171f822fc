//! The pictures: textures that the look bakes into blocks, and two people drawn at each frame.

use osdl::graphic::{
    Cap, Color, Cutout, DrawList, Figure, Gradient, IsoLook, Mat3, Result, Surface,
};
use osdl::linear::{Kind, Rect, Vec2, Vec3, vec2, vec3};
use osdl::simulation::Body;

pub const PAVING: Kind = Kind::new(0);
pub const CARPET: Kind = Kind::new(1);
pub const STRAW: Kind = Kind::new(2);
pub const PLANKS: Kind = Kind::new(3);
pub const ROTTEN: Kind = Kind::new(4);
pub const STONE: Kind = Kind::new(5);
pub const JOIST: Kind = Kind::new(6);
pub const POST: Kind = Kind::new(7);
pub const CHEST: Kind = Kind::new(8);
pub const BANNER: Kind = Kind::new(9);
pub const TORCH: Kind = Kind::new(10);
pub const WINDOW: Kind = Kind::new(11);
pub const DOOR: Kind = Kind::new(12);

pub const JOIST_SIZE: Vec3 = vec3(1.0, 1.0, 0.07);
pub const POST_SIZE: Vec3 = vec3(0.14, 0.14, 0.93);
pub const CHEST_SIZE: Vec3 = vec3(0.5, 0.5, 0.26);
const INK: Color = Color::hex(0x211c33);
const CRIMSON: Color = Color::hex(0xc8384a);

pub fn look() -> Result<IsoLook> {
    let mut look = IsoLook::new(vec2(120.0, 60.0), 122.0);
    let (planks, timber) =
        (laid(0xe3a862, 0x8d5a32, 4, 1)?, Surface::filled(8, 8, Color::hex(0xa06a3c))?);
    let mut rotten = laid(0x8a8656, 0x35331f, 4, 1)?;
    rotten.draw(|list| {
        for (x, y, radius) in [(22.0, 30.0, 13.0), (66.0, 70.0, 16.0), (78.0, 18.0, 8.0)] {
            list.circle(vec2(x, y), radius, Color::hex(0x4f7a3c).with_opacity(0.7));
        }
        let crack = [(4.0, 62.0), (26.0, 48.0), (40.0, 58.0), (62.0, 36.0), (92.0, 46.0)];
        list.polyline(&crack.map(Vec2::from), INK).stroke(3.5);
    });
    let mut straw = Surface::filled(96, 96, Color::hex(0xb8903c))?;
    straw.draw(|list| {
        for stalk in (0..120_u8).map(f32::from) {
            let at = (vec2(0.755, 0.57) * stalk).fract() * 96.0;
            list.line(at, at + Vec2::from_angle(stalk * 2.4) * 20.0, Color::hex(0xf4d878))
                .stroke(2.0);
        }
    });
    let mut carpet = Surface::filled(96, 96, CRIMSON.mix(INK, 0.15))?;
    carpet.draw(|list| {
        for y in [9.0, 87.0] {
            list.line(vec2(0.0, y), vec2(96.0, y), Color::GOLD).stroke(4.0);
        }
        list.polygon(
            &[(48.0, 28.0), (68.0, 48.0), (48.0, 68.0), (28.0, 48.0)].map(Vec2::from),
            Color::GOLD,
        )
        .stroke(3.0);
    });
    let paving = laid(0x9d9ab8, 0x6c6988, 2, 2)?;
    for (kind, texture) in [
        (PAVING, &paving),
        (CARPET, &carpet),
        (STRAW, &straw),
        (PLANKS, &planks),
        (ROTTEN, &rotten),
    ] {
        look.set(kind, look.floor(texture)?);
    }
    look.set(
        STONE,
        look.block(Vec3::ONE, &laid(0x5d5a7e, 0x4c4a6a, 1, 1)?, &laid(0xb9b2cc, 0x827c9e, 2, 6)?)?,
    );
    for (kind, size, texture) in
        [(JOIST, JOIST_SIZE, &timber), (POST, POST_SIZE, &timber), (CHEST, CHEST_SIZE, &planks)]
    {
        look.set(kind, look.block(size, texture, texture)?);
    }
    for (kind, draw) in
        [(BANNER, banner as fn(&mut DrawList)), (TORCH, torch), (WINDOW, window), (DOOR, door)]
    {
        look.set(kind, on_a_wall(draw)?);
    }
    Ok(look)
}

/// Stones or boards, laid in a bond.
fn laid(face: u32, joint: u32, columns: u8, rows: u8) -> Result<Surface> {
    let size = 96.0 / vec2(columns.into(), rows.into());
    let mut texture = Surface::filled(96, 96, Color::hex(joint))?;
    texture.draw(|list| {
        for index in 0..rows * (columns + 1) {
            let (row, column) = (index / (columns + 1), index % (columns + 1));
            let corner = vec2(f32::from(column) - f32::from(row % 2) * 0.5, row.into()) * size;
            let shade = Color::hex(face)
                .mix(Color::hex(joint), f32::from((column % columns * 2 + row * 3) % 4) * 0.09);
            list.rounded_rect(Rect::from_min_size(corner, size).grown(-1.0), 2.5, shade);
        }
    });
    Ok(texture)
}

/// Drawn upright from its foot, and slanted to lie on a wall.
fn on_a_wall(draw: fn(&mut DrawList)) -> Result<Figure> {
    let (size, foot) = (vec2(96.0, 160.0), vec2(48.0, 136.0));
    let mut surface = Surface::new(96, 160)?;
    let slant = Mat3::from_cols(vec3(1.0, -0.5, 0.0), Vec3::Y, foot.extend(1.0));
    surface.draw(|list| list.transformed_by(slant, draw));
    let picture = Cutout::from(surface).anchor(foot / size);
    Ok(Figure::diagonal(picture.clone(), picture))
}

fn banner(list: &mut DrawList) {
    let cloth = [(-17.0, -108.0), (17.0, -108.0), (17.0, -42.0), (0.0, -28.0), (-17.0, -42.0)];
    list.polygon(&cloth.map(Vec2::from), Color::hex(0x3b56b0));
    crown(list, vec2(0.0, -66.0));
    list.line(vec2(-21.0, -108.0), vec2(21.0, -108.0), INK).stroke(4.0).cap(Cap::Round);
}

fn torch(list: &mut DrawList) {
    let (flame, fire) = (vec2(0.0, -86.0), Color::hex(0xffc25a));
    list.circle(
        flame,
        30.0,
        Gradient::radial(flame, 30.0, [fire.with_opacity(0.8), fire.with_opacity(0.0)]),
    );
    list.line(vec2(0.0, -78.0), vec2(0.0, -56.0), INK).stroke(5.0).cap(Cap::Round);
    list.ellipse(flame, vec2(6.5, 11.0), Color::hex(0xff7a30));
    list.ellipse(flame + Vec2::Y * 3.0, vec2(3.5, 6.5), Color::hex(0xfff3b8));
}

fn window(list: &mut DrawList) {
    let pane = Rect::new(-14.0, -104.0, 28.0, 62.0);
    list.rounded_rect(
        pane,
        14.0,
        Gradient::linear(pane.min, pane.max, [0x27306c, 0x7fa6e8].map(Color::hex)),
    );
    list.line(vec2(0.0, -104.0), vec2(0.0, -42.0), INK).stroke(2.0);
    list.line(vec2(-14.0, -76.0), vec2(14.0, -76.0), INK).stroke(2.0);
    list.rounded_rect(pane, 14.0, Color::hex(0xe0dbee)).stroke(4.0);
}

fn door(list: &mut DrawList) {
    for (color, half) in [(INK, 23.0), (Color::hex(0x9a6238), 20.0)] {
        list.circle(vec2(0.0, -72.0), half, color);
        list.rect(Rect::new(-half, -72.0, 2.0 * half, 72.0), color);
    }
    for y in [-66.0, -20.0] {
        list.line(vec2(-20.0, y), vec2(20.0, y), INK.with_opacity(0.7)).stroke(4.0);
    }
    list.circle(vec2(11.0, -42.0), 4.0, Color::GOLD).stroke(2.0);
}

fn crown(list: &mut DrawList, base: Vec2) {
    let points = [
        (-10.0, 0.0),
        (-12.0, -14.0),
        (-5.0, -8.0),
        (0.0, -17.0),
        (5.0, -8.0),
        (12.0, -14.0),
        (10.0, 0.0),
    ];
    let points = points.map(|point| base + Vec2::from(point));
    list.polygon(&points, Color::GOLD);
    list.polygon(&points, INK).stroke(1.5);
}

/// Drawn from the feet. One who falls throws up his arms.
pub fn person(
    list: &mut DrawList,
    body: &Body<Vec3>,
    is_prince: bool,
    has_armour: bool,
    clock: f32,
) {
    let (steel, skin, is_armoured) =
        (Color::hex(0xd5deee), Color::hex(0xffd2ac), is_prince && has_armour);
    let cloth =
        if is_armoured { steel } else { Color::hex(if is_prince { 0x8a5cd8 } else { 0x4fb872 }) };
    let (is_falling, swing) =
        (body.ground().is_none(), Vec2::from_angle(clock * 9.0).y * body.velocity().x * 8.0);
    let limb = |list: &mut DrawList, from: Vec2, to: Vec2, color: Color| {
        list.line(from, to, INK).stroke(10.0).cap(Cap::Round);
        list.line(from, to, color).stroke(6.5).cap(Cap::Round);
    };
    let solid = |list: &mut DrawList, rect: Rect, radius: f32, color: Color| {
        list.rounded_rect(
            rect,
            radius,
            Gradient::linear(
                rect.min,
                rect.max,
                [color.mix(Color::WHITE, 0.3), color.mix(INK, 0.3)],
            ),
        );
        list.rounded_rect(rect, radius, INK).stroke(2.0);
    };
    list.transformed(Vec2::ZERO, if is_prince { 1.0 } else { 0.82 }, |list| {
        if !is_falling {
            list.ellipse(Vec2::ZERO, vec2(20.0, 9.0), INK.with_opacity(0.35));
        }
        if is_prince {
            let hem = if is_falling {
                [(-34.0, -66.0), (-20.0, -34.0)]
            } else {
                [(-25.0, -14.0), (4.0, -10.0)]
            };
            let cape = [(8.0, -50.0), (-10.0, -52.0), hem[0], hem[1]].map(Vec2::from);
            list.polygon(&cape, CRIMSON);
            list.polygon(&cape, INK).stroke(2.0);
        }
        for side in [-1.0, 1.0] {
            let spread = if is_falling { 13.0 } else { 6.0 - swing };
            limb(list, vec2(side * 6.0, -22.0), vec2(side * spread, -3.0), cloth.mix(INK, 0.35));
            let hand = if is_falling {
                vec2(side * 26.0, -66.0)
            } else {
                vec2(side * 17.0 + swing * 0.6, -27.0)
            };
            limb(list, vec2(side * 12.0, -45.0), hand, cloth.mix(INK, 0.12));
        }
        solid(list, Rect::new(-13.0, -52.0, 26.0, 33.0), 9.0, cloth);
        list.line(vec2(-12.0, -28.0), vec2(12.0, -28.0), if is_prince { Color::GOLD } else { INK })
            .stroke(3.0);
        solid(
            list,
            Rect::new(-13.0, -76.0, 26.0, 26.0),
            12.0,
            if is_armoured { steel } else { skin },
        );
        if is_armoured {
            list.rounded_rect(Rect::new(-5.0, -67.0, 18.0, 9.0), 4.0, INK);
        }
        for x in [1.0, 8.0] {
            list.circle(vec2(x, -62.5), 2.0, if is_armoured { Color::WHITE } else { INK });
        }
        if is_prince {
            crown(list, vec2(0.0, -72.0));
        } else {
            list.line(vec2(-5.0, -78.0), vec2(-17.0, -91.0), Color::WHITE)
                .stroke(5.0)
                .cap(Cap::Round);
            solid(list, Rect::new(-15.0, -81.0, 31.0, 12.0), 6.0, CRIMSON);
        }
    });
}

pub fn splinter(list: &mut DrawList, number: usize) {
    let half =
        Vec2::from_angle(number as f32 * 1.3) * vec2(1.0, 0.6) * (6.0 + (number % 4) as f32 * 3.0);
    list.line(-half, half, INK).stroke(7.0).cap(Cap::Square);
    list.line(-half, half, Color::hex(0xa39c66)).stroke(4.5).cap(Cap::Square);
}
