//! The things that are not flat. Each looks east, and its lengths are in cells.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use osdl::Result;
use osdl::graphic::{Color, Model, Surface};
use osdl::linear::{Box3, Mat4, Vec3, vec3};

use super::studio::Studio;
use crate::rules::kinds::WHEEL_POSES;

/// A part that stands twice, crosswise, so as to show from every side.
fn crossed(studio: &Studio, name: &str, ahead: f32) -> Result<Model> {
    let flat = studio.upright(name, 0.0)?;
    let cross = flat.clone().transformed(Mat4::from_rotation_z(FRAC_PI_2)).with(flat);
    Ok(cross.transformed(Mat4::from_translation(Vec3::X * ahead)))
}

fn holder(studio: &Studio) -> Result<Model> {
    let arm = studio.upright("arm", 0.0)?.transformed(Mat4::from_rotation_z(FRAC_PI_2));
    Ok(studio.upright("sconce", 0.004)?.with(arm).with(crossed(studio, "stick", 0.08)?))
}

pub fn torch(studio: &Studio, pose: u32) -> Result<Model> {
    let fire =
        studio.upright("halo", 0.008)?.with(crossed(studio, &format!("flame-{pose}"), 0.08)?);
    Ok(fire.glowing().with(holder(studio)?))
}

pub fn dead_torch(studio: &Studio, _: u32) -> Result<Model> {
    Ok(holder(studio)?.with(crossed(studio, "embers", 0.08)?))
}

pub fn battlement(studio: &Studio, _: u32) -> Result<Model> {
    Ok(studio.upright("cornice", 0.012)?.with(studio.upright("merlons", 0.004)?))
}

pub fn window(studio: &Studio, _: u32) -> Result<Model> {
    let panes = studio.upright("window", 0.004)?.glowing();
    Ok(panes.with(studio.upright("window-frame", 0.008)?).with(battlement(studio, 0)?))
}

pub fn forge(studio: &Studio, pose: u32) -> Result<Model> {
    Ok(studio
        .upright(&format!("fire-{pose}"), 0.03)?
        .glowing()
        .with(studio.upright("forge", 0.01)?))
}

fn case(studio: &Studio, face: &str, pose: u32) -> Result<Model> {
    let (oak, bounds) = (studio.tile("oak", 64)?, block([0.0, -0.16, 0.41], [0.1, 0.16, 0.74]));
    let case = Model::new().cuboid(bounds, &oak, &oak).with(studio.upright(face, 0.104)?);
    Ok(case.with(studio.upright(&format!("pendulum-{pose}"), 0.06)?))
}

pub fn clock(studio: &Studio, pose: u32) -> Result<Model> {
    case(studio, "clock", pose)
}

pub fn cuckoo(studio: &Studio, pose: u32) -> Result<Model> {
    let bird =
        studio.upright(&format!("bird-{}", pose / 2), [0.2, 0.28, 0.3, 0.24][pose as usize])?;
    Ok(case(studio, "cuckoo", pose)?.with(bird))
}

pub fn stairs(studio: &Studio, _: u32) -> Result<Model> {
    let [tread, riser] = ["tread", "riser"].map(|name| studio.tile(name, 256));
    let (tread, riser, flank, step) = (tread?, riser?, studio.tile("flank", 128)?, 1.0 / 7.0);
    let mut stairs = Model::new().face(&flank, vec3(0.5, 0.5, 1.0), -Vec3::Y, -Vec3::Z);
    for top in (1..=7_u8).map(|count| f32::from(count) * step) {
        let (corner, back, down) = (vec3(top - 0.5, -0.5, top), -Vec3::X * step, -Vec3::Z * top);
        stairs = stairs
            .face(&tread, corner, Vec3::Y, back)
            .face(&riser, corner + back, Vec3::Y, -Vec3::Z * step)
            .face(&flank, corner, back, down)
            .face(&flank, corner + back + Vec3::Y, -back, down);
    }
    Ok(stairs)
}

pub fn altar(studio: &Studio, pose: u32) -> Result<Model> {
    let (top, side) = (studio.tile("altar-top", 128)?, studio.tile("altar-side", 256)?);
    let altar = Model::new().cuboid(block([-0.27, -0.27, 0.0], [0.27, 0.27, 0.36]), &top, &side);
    let gifts = crossed(studio, "candles", 0.0)?;
    let gifts = if pose == 0 { gifts.with(crossed(studio, "relic", 0.0)?) } else { gifts };
    Ok(altar.with(gifts.glowing().transformed(Mat4::from_translation(Vec3::Z * 0.36))))
}

/// Two rims and eight paddles, turned as far as the stream has pushed them.
pub fn wheel(studio: &Studio, pose: u32) -> Result<Model> {
    let (oak, hub) = (studio.tile("oak", 64)?, Vec3::Z * 0.8);
    let paddle = Model::new().panel(&oak, vec3(-0.22, 0.0, 0.92), Vec3::Z * -0.26, Vec3::X * 0.44);
    let rims = studio.upright("rim", 0.22)?.with(studio.upright("rim", -0.22)?);
    let turn = |eighths: f32| Mat4::from_rotation_x(eighths * FRAC_PI_4);
    let wheel = (0..8).fold(rims, |all, it| all.with(paddle.clone().transformed(turn(it as f32))));
    let placed = Mat4::from_translation(hub) * turn(pose as f32 / WHEEL_POSES as f32);
    let posts = [-0.36, 0.26].map(|x| block([x, -0.05, 0.0], [x + 0.1, 0.05, 0.87]));
    let wheel = wheel.transformed(placed);
    Ok(posts.into_iter().fold(wheel, |all, post| all.cuboid(post, &oak, &oak)))
}

/// Eight walls of stars under a lid. The towers and the moon are painted on the northern ones.
pub fn sky(studio: &Studio) -> Result<Model> {
    let lid = Surface::filled(1, 1, Color::hex(0x0a0e2c))?;
    let mut sky = Model::new().panel(&lid, vec3(-3.0, -3.0, 1.63), Vec3::X * 6.0, Vec3::Y * 6.0);
    for name in ["stars"; 6].into_iter().chain(["sky-towers", "sky-moon"]) {
        let (picture, corner) = (studio.tile(name, 512)?, vec3(2.0, -0.83, 1.64));
        sky = sky.face(&picture, corner, Vec3::Y * 1.66, Vec3::Z * -1.66);
        sky = sky.transformed(Mat4::from_rotation_z(-FRAC_PI_4));
    }
    Ok(sky.transformed(Mat4::from_rotation_z(-0.25)))
}

fn block(min: [f32; 3], max: [f32; 3]) -> Box3 {
    Box3 { min: min.into(), max: max.into() }
}
