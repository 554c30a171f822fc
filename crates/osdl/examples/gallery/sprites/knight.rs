//! A knight whose legs, cape, head and arm each keep their own time.

use std::f32::consts::PI;
use std::time::Duration;

use osdl::graphic::{
    Animation, Color, DrawList, Emitter, Gradient, Part, Particles, Puppet, SpriteSheet, Surface,
};
use osdl::linear::{Rect, Vec2, vec2};

use super::palette;

/// Pixels of the art for each unit of its SVG file.
const DETAIL: f32 = 2.0;
/// The side of a cell of the art, in pixels.
const CELL: u32 = 192;
const HIPS: Vec2 = vec2(270.0, 122.0);
const GROUND: f32 = 160.0;
/// How fast the ground goes by, in logical pixels a second.
const PACE: f32 = 190.0;

pub struct Knight {
    pub atlas: SpriteSheet,
    puppet: Puppet,
    dust: Particles,
    sparks: Particles,
}

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

fn atlas() -> osdl::Result<SpriteSheet> {
    let art = Surface::from_svg(include_str!("../art/knight.svg"), DETAIL)?;
    let grid = SpriteSheet::grid(&art, CELL, CELL)?;
    let cells =
        grid.frames().iter().map(|cell| art.cropped(cell.corner.x, cell.corner.y, CELL, CELL));
    let mut atlas =
        SpriteSheet::pack(cells.enumerate().map(|(index, cell)| (index.to_string(), cell)))?;

    atlas.set_animation("run", Animation::new(0..8, ms(70)).event(1, "step").event(5, "step"))?;
    atlas.set_animation("flap", Animation::new(8..13, ms(75)))?;
    atlas.set_animation("body", Animation::new([13], ms(1000)))?;
    atlas.set_animation("blink", Animation::timed([(14, ms(2300)), (15, ms(130))]))?;
    atlas.set_animation("carry", Animation::new(16..18, ms(140)).repeat(6))?;
    let swing = Animation::timed((18..24).zip([70, 130, 45, 90, 130, 90].map(ms)));
    atlas.set_animation("swing", swing.once().event(3, "hit"))?;
    Ok(atlas)
}

fn puppet(atlas: &SpriteSheet) -> osdl::Result<Puppet> {
    let part =
        |name, animation| Part::new(name, atlas, animation).map(|it| it.anchor(Vec2::splat(0.5)));
    let mut body = part("body", "body")?.attached_to("legs");
    for (frame, bob) in [0.0, 3.0, 0.0, -3.0].into_iter().cycle().take(8).enumerate() {
        body = body.shift_on(frame, vec2(0.0, bob));
    }
    let mut puppet = Puppet::new();
    puppet.add(part("legs", "run")?)?;
    puppet.add(body)?;
    puppet.add(part("cape", "flap")?.attached_to("body").offset(vec2(-12.0, -36.0)).order(-1))?;
    puppet.add(part("head", "blink")?.attached_to("body").offset(vec2(0.0, -38.0)))?;
    puppet.add(part("arm", "carry")?.attached_to("body").offset(vec2(-4.0, -25.0)))?;
    puppet.pose_mut("body")?.rotation = 0.12;
    Ok(puppet)
}

impl Knight {
    pub fn new() -> osdl::Result<Self> {
        let atlas = atlas()?;
        let dust = Emitter::new()
            .life(ms(350)..=ms(750))
            .direction(PI + 0.15, 0.35)
            .speed(110.0..=240.0)
            .drag(1.2)
            .size(8.0..=17.0)
            .scale_over_life([0.4, 1.0, 0.9, 0.0])
            .color_over_life([palette::TEXT.with_opacity(0.8), palette::MUTED.with_opacity(0.3)]);
        let sparks = Emitter::new()
            .life(ms(200)..=ms(520))
            .direction(-0.6, 2.2)
            .speed(200.0..=700.0)
            .drag(4.0)
            .gravity(vec2(-300.0, 500.0))
            .sprite(&Surface::filled(8, 1, Color::WHITE)?)
            .aligned()
            .size(12.0..=22.0)
            .scale_over_life([1.0, 0.2])
            .color_over_life([palette::GOLD, palette::GOLD, palette::CORAL]);
        Ok(Self {
            puppet: puppet(&atlas)?,
            atlas,
            dust: Particles::new(dust, vec2(HIPS.x, GROUND - 2.0), 1),
            sparks: Particles::new(sparks, HIPS + vec2(70.0, 10.0), 2),
        })
    }

    pub fn update(&mut self, time: Duration) {
        self.dust.advance(time);
        self.sparks.advance(time);
        self.puppet.advance(time, |_part, event| match event {
            "step" => self.dust.burst(7),
            _ => self.sparks.burst(36),
        });
        if self.puppet.is_done("arm").expect("the knight has an arm") {
            let swung = self.puppet.poses().any(|(_, pose)| pose.animator.animation() == "swing");
            self.puppet
                .play("arm", if swung { "carry" } else { "swing" })
                .expect("both are in the atlas");
        }
    }

    pub fn draw(&self, list: &mut DrawList, size: Vec2, time: f32) {
        draw_scenery(list, size, time);
        list.ellipse(vec2(HIPS.x, GROUND + 3.0), vec2(30.0, 5.0), palette::INK.with_opacity(0.4));
        self.dust.draw(list);
        self.puppet.draw(list, HIPS);
        self.sparks.draw(list);
    }
}

fn draw_scenery(list: &mut DrawList, size: Vec2, time: f32) {
    let sky = Gradient::linear(Vec2::ZERO, vec2(0.0, GROUND), [0x3b3486, 0xff9a7a].map(Color::hex));
    list.rect(Rect::from_min_size(Vec2::ZERO, size), sky.stop(0.55, Color::hex(0xa45fb0)));
    list.circle(vec2(470.0, 84.0), 34.0, Color::hex(0xffe9b8));
    // Things `gap` apart that go by at `share` of the pace: the number and the place of each.
    let row = |gap: f32, share: f32| {
        let passed = time * PACE * share / gap;
        (-1..(size.x / gap) as i32 + 3)
            .map(move |n| (n + passed as i32, (n as f32 - passed.fract()) * gap))
    };
    let height = |n: i32| (n * 7).rem_euclid(5) as f32;
    for (n, x) in row(130.0, 0.08) {
        let peak =
            [vec2(x - 120.0, GROUND), vec2(x, 66.0 + 11.0 * height(n)), vec2(x + 120.0, GROUND)];
        list.polygon(&peak, Color::hex(0x7a4f9e));
    }
    for (n, x) in row(46.0, 0.35) {
        let top = 104.0 + 8.0 * height(n);
        for (down, half) in [(0.0, 11.0), (13.0, 16.0), (27.0, 20.0)] {
            let tip = vec2(x, top + down);
            list.polygon(
                &[tip, tip + vec2(half, 30.0), tip + vec2(-half, 30.0)],
                Color::hex(0x4a3a7c),
            );
        }
    }
    list.rect(Rect::new(0.0, GROUND - 4.0, size.x, 12.0), Color::hex(0x3fae8a));
    list.rect(Rect::new(0.0, GROUND + 8.0, size.x, size.y), Color::hex(0x2a2550));
    for (n, x) in row(34.0, 1.0) {
        list.ellipse(vec2(x, GROUND + 8.0), vec2(18.0, 2.0 + height(n)), Color::hex(0x3fae8a));
    }
}
