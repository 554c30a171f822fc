//! Paints with `osdl_graphic` alone: a postcard that it saves and reads back, zones and a world.

use osdl_graphic::linear::{Block, Direction, Kind, Thing, World, ivec3, uvec3, vec2, vec3};
use osdl_graphic::{Anchor, Animation, Animator, Blend, Camera, Color, ColorMatrix, Compositor};
use osdl_graphic::{DrawList, Effect, Emitter, Filter, Gradient, ImageFormat, Light, Lighting};
use osdl_graphic::{FirstPersonLook, FirstPersonTarget, FirstPersonView, Stride, Walker};
use osdl_graphic::{IsoLook, IsoTarget, IsoView, Particles, Rect, Result, SpriteSheet, Surface};
use osdl_graphic::{TextLayout, TextStyle, UVec2, Vec2, Vec3, Zone, Zones};
use std::f32::consts::PI;
use std::time::Duration;
use std::{env, fs, process};

const NIGHT: Color = Color::hex(0x141a3c);
const CAPTION: &str = "Wish you were here";
const SCREEN: Rect = Rect::new(0.0, 0.0, 320.0, 180.0);
const GRASS: Kind = Kind::new(0);
const ROCK: Kind = Kind::new(1);
const HERO: Kind = Kind::new(2);

type Outcome = Result<(), Box<dyn std::error::Error>>;

/// Each point lies well inside an area of one colour, which need only be near `color`.
#[track_caller]
fn assert_looks(picture: &Surface, point: Vec2, color: Color) {
    let found = picture.pixel(point.x as _, point.y as _).expect("the point is in the picture");
    let pairs = [(found.r, color.r), (found.g, color.g), (found.b, color.b)];
    assert!(pairs.iter().all(|&(a, b)| a.abs_diff(b) < 40), "{found:?} is unlike {color:?}");
}

fn signal() -> Result<SpriteSheet> {
    let lamps = [Color::RED, Color::GOLD, Color::GREEN];
    let strip = Surface::from_fn(24, 8, |x, _| lamps[x as usize / 8])?;
    assert_eq!(strip.flipped_x().cropped(0, 0, 8, 8), Surface::filled(8, 8, Color::GREEN)?);
    assert_eq!(strip.turned(1).size(), UVec2::new(8, 24));
    let mut sheet = SpriteSheet::grid(&strip, 8, 8)?;
    let change = Animation::new(0..3, Duration::from_millis(100)).once().event(2, "go");
    sheet.set_animation("change", change)?;
    Ok(sheet)
}

fn postcard() -> Result<DrawList> {
    let mut list = DrawList::new();
    list.clear(NIGHT);
    let dusk = Gradient::linear(vec2(0.0, 100.0), vec2(0.0, 160.0), [NIGHT, Color::RED]);
    list.rect(Rect::new(0.0, 100.0, 320.0, 80.0), dusk);
    list.ordered(1, |list| {
        list.circle(vec2(280.0, 40.0), 12.0, Color::WHITE);
    });
    list.rounded_rect(Rect::new(250.0, 20.0, 60.0, 40.0), 8.0, Color::GRAY);
    list.polygon(&[[0.0, 180.0], [50.0, 110.0], [100.0, 180.0]].map(Vec2::from), Color::BLUE);
    list.clipped(Rect::new(40.0, 160.0, 10.0, 10.0), |list| {
        list.circle(vec2(50.0, 165.0), 30.0, Color::RED).blend(Blend::Add);
    });
    list.layer().effect(&Effect::color(ColorMatrix::INVERT)).draw(|list| {
        list.rect(Rect::new(200.0, 20.0, 20.0, 20.0), Color::BLUE);
    });

    let sheet = signal()?;
    let mut animator = Animator::new(&sheet, "change")?;
    let events: Vec<_> = animator.advance(&sheet, Duration::from_millis(350)).collect();
    assert!(events == ["go"] && animator.is_done(&sheet));
    let mut camera = Camera::new(SCREEN.size());
    camera.set_zoom(2.0);
    camera.set_center(Vec2::splat(1000.0));
    camera.advance(Duration::from_millis(20));
    assert_eq!(camera.to_screen(vec2(1010.0, 1000.0)), vec2(180.0, 90.0));
    camera.view(&mut list, |list| {
        animator.draw(list, &sheet, camera.center()).anchor(Anchor::Center);
    });

    let life = Duration::from_secs(1)..=Duration::from_secs(2);
    let sparks = Emitter::new().life(life).speed(10.0..=30.0).size(2.0..=3.0);
    let mut firework = Particles::new(sparks, Vec2::ZERO, 7);
    firework.teleport(vec2(240.0, 130.0));
    firework.burst(30);
    firework.burst_at(vec2(280.0, 130.0), 10);
    firework.advance(Duration::from_millis(500));
    assert_eq!(firework.len(), 40);
    firework.draw(&mut list);

    let caption = TextLayout::new(CAPTION, &TextStyle::new().size(20.0).wrap(110.0));
    let lines: Vec<_> = caption.lines().map(|line| CAPTION[line].trim_end()).collect();
    assert!(lines.len() > 1 && lines.join(" ") == CAPTION);
    list.text_layout(&caption, Vec2::splat(10.0));
    list.text("1", vec2(310.0, 80.0)).anchor(Anchor::Center);
    Ok(list)
}

fn render(list: &DrawList, threads: usize) -> Result<Surface> {
    let mut picture = Surface::new(320, 180)?;
    Compositor::new().with_threads(threads).render(list, &mut picture);
    Ok(picture)
}

fn post() -> Outcome {
    let list = postcard()?;
    let picture = render(&list, 1)?;
    assert!(render(&list, 2)? == picture);

    let folder = env::temp_dir().join(format!("osdl-postcard-{}", process::id()));
    fs::create_dir_all(&folder)?;
    picture.save(folder.join("postcard.png"))?;
    let mut card = Surface::load(folder.join("postcard.png"))?;
    fs::remove_dir_all(&folder)?;
    assert_eq!(card, picture);
    assert_eq!(Surface::decode(&card.encode(ImageFormat::Bmp)?)?, picture);

    assert_looks(&card, vec2(160.0, 10.0), NIGHT);
    assert_looks(&card, vec2(160.0, 175.0), Color::RED);
    assert_looks(&card, vec2(280.0, 40.0), Color::WHITE);
    assert_looks(&card, vec2(45.0, 165.0), Color::rgb(255, 0, 255));
    assert_looks(&card, vec2(55.0, 165.0), Color::BLUE);
    assert_looks(&card, vec2(210.0, 30.0), Color::rgb(255, 255, 0));
    assert_looks(&card.resized(640, 360, Filter::Nearest)?, vec2(320.0, 180.0), Color::GREEN);
    assert_eq!(serde_json::from_str::<Color>(&serde_json::to_string(&NIGHT)?)?, NIGHT);
    assert_ne!(card.cropped(10, 10, 110, 50), Surface::filled(110, 50, NIGHT)?);

    let mut lighting = Lighting::new(Color::BLACK);
    lighting.add_segment(vec2(180.0, 0.0), vec2(180.0, 180.0));
    let lamp = Light::point(vec2(160.0, 90.0), 200.0, Color::WHITE);
    card.draw(|list| lighting.draw(list, [lamp]));
    assert_looks(&card, SCREEN.center(), Color::GREEN);
    assert_looks(&card, vec2(210.0, 30.0), Color::BLACK);

    // The beam reaches half a radian to each side of west.
    let mut wall = Surface::filled(320, 180, Color::WHITE)?;
    let beam = Light::cone(SCREEN.center(), PI, 1.0, 400.0, Color::WHITE);
    wall.draw(|list| lighting.draw(list, [beam]));
    assert!(wall.pixel(80, 110).is_some_and(|lit| lit.g > 60));
    assert_looks(&wall, SCREEN.center() + 80.0 * Vec2::from_angle(PI + 0.75), Color::BLACK);
    Ok(())
}

fn split_screen() -> Result<()> {
    let mut zones = Zones::new();
    zones.insert(Zone::new("left", Rect::new(0.0, 0.0, 160.0, 180.0)).with_background(Color::RED));
    let mut right = Zone::new("right", Rect::new(160.0, 0.0, 160.0, 180.0));
    let buoy = vec2(500.0, 500.0);
    right.camera_mut().follow(buoy);
    zones.insert(right);
    zones.advance(Duration::from_secs(10));
    assert_eq!(zones.at(vec2(200.0, 20.0)).map(Zone::name), Some("right"));

    let mut list = DrawList::new();
    zones.draw(&mut list, |_, list| {
        list.circle(buoy, 20.0, Color::GOLD);
    });
    let picture = render(&list, 1)?;
    assert_looks(&picture, vec2(80.0, 90.0), Color::RED);
    assert_looks(&picture, vec2(240.0, 90.0), Color::GOLD);
    Ok(())
}

fn island() -> Outcome {
    let mut world = World::from_fn(uvec3(5, 5, 2), |at, cell| {
        cell.floor = (at.z == 0).then_some(GRASS);
    })?;
    let (rock, marked, bare) = (ivec3(0, 2, 0), ivec3(2, 2, 0), ivec3(2, 4, 0));
    world[rock].block = Block::Wall(ROCK);
    let hero = Thing::new(HERO, vec3(4.5, 0.5, 0.0), vec3(0.5, 0.5, 1.0)).facing(PI);
    let hero = world.add_thing(hero);

    let stone = Surface::filled(16, 16, Color::GRAY)?;
    let mut look = IsoLook::new(vec2(48.0, 24.0), 24.0);
    look.set(GRASS, look.floor(&Surface::filled(16, 16, Color::GREEN)?)?);
    look.set(ROCK, look.block(Vec3::ONE, &stone, &stone)?);
    look.set(HERO, Surface::filled(12, 24, Color::BLUE)?);
    for quarters in 0..4 {
        let view = IsoView::new().looking_at(vec3(2.5, 2.5, 0.0), SCREEN.center());
        let view = view.viewpoint(quarters);
        let place = |point| view.projection(&look).to_screen(point);
        let ground = |cell| world.standing_point(cell).map(place).ok_or("no ground");
        let mut list = DrawList::new();
        view.scene(&world, &look).highlights([marked], Color::RED).draw(&mut list);
        let picture = render(&list, 1)?;
        let chest = place(vec3(4.5, 0.5, 0.4));
        assert_looks(&picture, ground(marked)?, Color::RED);
        assert_looks(&picture, ground(bare)?, Color::GREEN);
        assert_looks(&picture, chest, Color::BLUE);

        let pick = |point| view.scene(&world, &look).pick(point).ok_or("nothing is there");
        assert_eq!(pick(chest)?.target, IsoTarget::Thing(hero));
        assert_eq!(pick(ground(bare)?)?.standing_cell(&world), bare);
        let summit = pick(ground(rock.with_z(1))?)?;
        assert_eq!((summit.cell, summit.standing_cell(&world)), (rock, rock.with_z(1)));
    }

    let mut look = FirstPersonLook::new();
    look.set(HERO, Surface::filled(12, 24, Color::BLUE)?);
    let mut walker = Walker::new(ivec3(1, 0, 0), Direction::East);
    walker.push(Stride::Forward);
    walker.advance(&world, Walker::STEP * 2);
    assert_eq!((walker.cell(), walker.is_moving()), (ivec3(2, 0, 0), false));
    let view = FirstPersonView::new(SCREEN, walker.eye());
    let ahead = view.scene(&world, &look).pick(SCREEN.center()).ok_or("nothing is ahead")?;
    assert_eq!(ahead.target, FirstPersonTarget::Thing(hero));
    Ok(())
}

pub fn main() -> Outcome {
    post()?;
    split_screen()?;
    island()
}
