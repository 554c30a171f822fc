//! The pictures of the title and of the ending: the same knoll at dusk, and on the night that the
//! hub wakes.

use osdl::Frame;
use osdl::graphic::{Color, DrawList, Drawing, Gradient, Result, VectorSheet};
use osdl::linear::{Rect, Vec2, vec2};

use super::Art;
use super::motion::{around, hump, nth_dice, thrown, wave};
use super::sprites::{
    Arms, Crystal, EngineerPose, EngineerSprites, Facing, HubSprites, Mood, RobotPose, Sprites,
    Tree,
};

/// What the scenery is laid out on. It covers the window, and loses its edges if it must.
const STAGE: Vec2 = vec2(1280.0, 720.0);
/// The top of the knoll on the stage. The figures are placed from there.
const KNOLL: Vec2 = vec2(930.0, 500.0);
/// Where the hub stands.
const BASE: Vec2 = vec2(0.0, 44.0);
/// How much larger than in the game the figures are.
const CLOSE_UP: f32 = 1.45;

#[derive(Debug)]
pub(super) struct Scenery {
    logo: Drawing,
    pulse: Drawing,
    moon: Drawing,
    wisp: Drawing,
    star: Drawing,
    hills: Drawing,
    knoll: Drawing,
    network: Drawing,
}

impl Scenery {
    pub fn new(sheet: &VectorSheet) -> Result<Self> {
        Ok(Self {
            logo: sheet.part("logo")?,
            pulse: sheet.part("pulse")?,
            moon: sheet.part("moon")?,
            wisp: sheet.part("wisp")?,
            star: sheet.part("star")?,
            hills: sheet.part("hills")?,
            knoll: sheet.part("knoll")?,
            network: sheet.part("network")?,
        })
    }

    fn draw_sky(&self, list: &mut DrawList, [top, middle, low]: [u32; 3], stars: usize, time: f32) {
        let colors = [Color::hex(top), Color::hex(low)];
        let sky =
            Gradient::linear(Vec2::ZERO, vec2(0.0, 440.0), colors).stop(0.55, Color::hex(middle));
        list.clear(Color::hex(low));
        list.rect(Rect::new(-2.0, -2.0, STAGE.x + 4.0, 442.0), sky);
        for index in 0..stars {
            let at = vec2(nth_dice(index, 20), nth_dice(index, 21)) * vec2(STAGE.x, 330.0);
            let twinkle = 0.65 + 0.35 * wave(time * 0.3 + nth_dice(index, 22));
            let star = self.star.scaled([0.4, 0.55, 0.4, 0.9][index % 4]);
            star.draw(list, at).opacity(twinkle * (1.0 - at.y / 380.0));
        }
    }
}

impl Art {
    /// Fills the frame with the title's backdrop, whose left third is calm enough for buttons.
    pub fn draw_title(&self, frame: &mut Frame, seconds: f32) {
        let (scenery, sprites) = (self.scenery(), self.sprites(false));
        on_stage(frame, |list| {
            scenery.draw_sky(list, [0x1f2350, 0x6a4c9c, 0xffab7a], 70, seconds);
            scenery.moon.draw(list, vec2(1130.0, 130.0));
            for (index, y) in [300.0, 215.0, 345.0].into_iter().enumerate() {
                let x = (index as f32 * 520.0 + 300.0 + seconds * (4.0 + index as f32)) % 1560.0;
                scenery.wisp.draw(list, vec2(x - 140.0, y)).opacity(0.22);
            }
            scenery.hills.draw(list, Vec2::ZERO);
            scenery.knoll.draw(list, Vec2::ZERO);
            list.transformed(KNOLL, CLOSE_UP, |list| {
                draw_grove(list, sprites, 3.0, seconds);
                draw_workers(list, sprites, seconds);
                draw_fireflies(list, sprites, seconds);
            });
        });
    }

    /// Draws the game's name, about 480 by 150 pixels, round `center`.
    pub fn draw_logo(&self, list: &mut DrawList, center: Vec2, seconds: f32) {
        let scenery = self.scenery();
        scenery.logo.draw(list, center);
        // A signal runs along the wire under the letters, and through its gate.
        let run = (seconds * 0.3).fract();
        let x = 428.0 * (run - 0.5);
        let y = 56.0 - 0.9 * (150.0 - x.abs()).clamp(0.0, 10.0);
        scenery.pulse.draw(list, center + vec2(x, y)).opacity((x.abs() - 16.0) / 10.0);
    }

    /// Fills the frame with the ending's picture, whose left half is calm enough for the totals.
    pub fn draw_ending(&self, frame: &mut Frame, seconds: f32) {
        let (scenery, sprites) = (self.scenery(), self.sprites(false));
        on_stage(frame, |list| {
            scenery.draw_sky(list, [0x0f1230, 0x252c6b, 0x6b55b0], 130, seconds);
            scenery.network.draw(list, Vec2::ZERO).opacity(0.8 + 0.2 * wave(seconds * 0.4));
            (0..3).for_each(|rocket| draw_firework(list, sprites, rocket, seconds));
            scenery.hills.draw(list, Vec2::ZERO).tint(Color::hex(0x8088c0));
            scenery.knoll.draw(list, Vec2::ZERO).tint(Color::hex(0xb4c4ec));
            list.transformed(KNOLL, CLOSE_UP, |list| {
                draw_grove(list, sprites, 5.0, seconds);
                draw_crowd(list, sprites, seconds);
                draw_fireflies(list, sprites, seconds);
            });
        });
    }
}

fn on_stage(frame: &mut Frame, draw: impl FnOnce(&mut DrawList)) {
    let size = frame.size();
    let scale = (size / STAGE).max_element();
    frame.transformed((size - STAGE * scale) * vec2(0.75, 0.7), scale, draw);
}

fn draw_grove(list: &mut DrawList, sprites: &Sprites, growth: f32, seconds: f32) {
    let Sprites { nature, hub, .. } = sprites;
    let trees = [
        (Tree::Fir, vec2(-186.0, 54.0)),
        (Tree::Oak, vec2(-140.0, 38.0)),
        (Tree::Parasol, vec2(156.0, 40.0)),
        (Tree::Blossom, vec2(212.0, 62.0)),
    ];
    for (index, (tree, at)) in trees.into_iter().enumerate() {
        nature.tree_shadow.draw(list, at + vec2(-6.0, 6.0));
        nature.tree(tree, seconds + index as f32 * 0.7).draw(list, at);
    }
    hub.dais.draw(list, BASE);
    hub.draw_tower(list, BASE, growth, 0.0, seconds);
    nature.bushes[0].draw(list, vec2(-222.0, 80.0));
    nature.rocks[0].draw(list, vec2(-258.0, 118.0));
    nature.flowers[0][0].draw(list, vec2(-205.0, 132.0));
    nature.flowers[0][1].draw(list, vec2(62.0, 134.0));
    nature.flowers[1][0].draw(list, vec2(160.0, 66.0));
    nature.deposits[2].draw(list, vec2(104.0, 48.0));
}

fn draw_robot(list: &mut DrawList, sprites: &Sprites, at: Vec2, height: f32, pose: &RobotPose) {
    sprites.robot.shadow.draw(list, at);
    sprites.robot.draw(list, at - vec2(0.0, height), pose);
}

fn draw_workers(list: &mut DrawList, sprites: &Sprites, seconds: f32) {
    let plain = RobotPose { seconds, ..RobotPose::default() };
    let (deposit, miner) = (vec2(170.0, 112.0), vec2(122.0, 114.0));
    sprites.nature.deposits[1].draw(list, deposit);
    let mood = Mood::Collecting;
    let pose = RobotPose { facing: Facing::Right, mood, load: 0.6, navigation: 2, ..plain };
    draw_robot(list, sprites, miner, 0.0, &RobotPose { capacity: 1, collect: 1, ..pose });
    let flight = (seconds * 0.5).fract();
    let gem = thrown(miner - vec2(0.0, 36.0), BASE + HubSprites::CORE, 60.0, flight);
    sprites.marks.gems[0].draw(list, gem).opacity(3.0 * hump(flight));

    let pose = RobotPose { navigation: 1, speed: 1, seconds: seconds + 1.0, ..plain };
    draw_robot(list, sprites, vec2(10.0, 112.0), 0.0, &pose);

    let feet = vec2(-84.0, 132.0);
    let times = EngineerPose { legs_time: seconds, arms_time: seconds / 3.0, ..Default::default() };
    sprites.engineer.shadow.draw(list, feet);
    sprites.engineer.draw(list, feet, &EngineerPose { arms: Arms::Carrying, ..times });
    let held = RobotPose { mood: Mood::Full, load: 1.0, ..plain };
    sprites.robot.draw(list, feet + EngineerSprites::HANDS, &held);
}

fn draw_crowd(list: &mut DrawList, sprites: &Sprites, seconds: f32) {
    let places = [(-150, 78), (-98, 72), (92, 84), (164, 100), (-168, 124), (-112, 118)];
    let places = places.into_iter().chain([(-56, 112), (56, 112), (112, 126)]);
    for (index, (x, y)) in places.enumerate() {
        let level = |salt| 1 + (nth_dice(index, salt) * 3.0) as u8;
        let pose = RobotPose {
            mood: Mood::Full,
            load: 1.0,
            crystal: Crystal::ALL[index % 3],
            capacity: level(23),
            navigation: level(24),
            speed: level(25) - 1,
            seconds: seconds + nth_dice(index, 26),
            ..RobotPose::default()
        };
        let hop = 9.0 * wave(pose.seconds * 0.8).max(0.0);
        draw_robot(list, sprites, vec2(x as f32, y as f32), hop, &pose);
    }
    let feet = vec2(0.0, 128.0);
    let cheering = EngineerPose { arms: Arms::Carrying, arms_time: seconds, ..Default::default() };
    sprites.engineer.shadow.draw(list, feet);
    sprites.engineer.draw(list, feet - vec2(0.0, 12.0 * wave(seconds).max(0.0)), &cheering);
}

fn draw_fireflies(list: &mut DrawList, sprites: &Sprites, seconds: f32) {
    for index in 0..14 {
        let home = vec2(nth_dice(index, 27) * 560.0 - 320.0, nth_dice(index, 28) * 170.0 - 70.0);
        let turns = seconds * 0.07 + nth_dice(index, 29);
        let at = home + vec2(26.0 * wave(turns), 14.0 * wave(turns * 1.7));
        sprites.nature.firefly.draw(list, at).opacity(0.5 + 0.5 * wave(turns * 5.0));
    }
}

fn draw_firework(list: &mut DrawList, sprites: &Sprites, rocket: usize, seconds: f32) {
    let time = seconds * 0.4 + rocket as f32 / 3.0;
    let (shot, age) = (time as usize * 3 + rocket, time.fract());
    let center = vec2([720.0, 1150.0, 1060.0][rocket], [210.0, 240.0, 90.0][rocket]);
    let center = center + 40.0 * around(nth_dice(shot, 30));
    let radius = 95.0 * (1.0 - (1.0 - age) * (1.0 - age) * (1.0 - age));
    for spark in 0..28 {
        let way = around(spark as f32 / 28.0) * if spark % 2 == 0 { 1.0 } else { 0.6 };
        let at = center + way * radius + vec2(0.0, 30.0 * age * age);
        let sparkle = sprites.marks.sparkle.draw(list, at);
        sparkle.tint(Crystal::ALL[shot % 3].glow()).opacity(2.0 * (1.0 - age));
    }
}
