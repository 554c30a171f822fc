use std::{f32::consts::FRAC_PI_2, time::Duration};

use osdl_graphic::{Animation, Color, Filter, Part, Pose, Puppet, SpriteSheet, Surface, Vec2};

use crate::{picture, pixels, surface};

const TICK: Duration = Duration::from_millis(10);
const COLORS: [Color; 4] = [Color::RED, Color::GOLD, Color::GREEN, Color::BLUE];

/// Four flat frames of 4×2.
fn sheet() -> SpriteSheet {
    let mut sheet =
        SpriteSheet::grid(&surface(16, 2, |x, _| COLORS[x as usize / 4]), 4, 2).unwrap();
    sheet.set_animation("walk", Animation::new(0..2, TICK).event(1, "step")).unwrap();
    sheet.set_animation("rest", Animation::new(2..3, TICK)).unwrap();
    sheet.set_animation("swing", Animation::new(2..4, 2 * TICK).once().event(1, "hit")).unwrap();
    sheet
}

fn knight() -> Puppet {
    let (sheet, mut knight) = (sheet(), Puppet::new());
    knight.add(Part::new("body", &sheet, "walk").unwrap().offset(Vec2::X)).unwrap();
    let arm = Part::new("arm", &sheet, "rest").unwrap().attached_to("body");
    let arm = arm.anchor(Vec2::new(0.25, 0.5)).offset(Vec2::new(4.0, 1.0)).shift_on(1, Vec2::Y);
    knight.add(arm).unwrap();
    knight
}

fn drawn(puppet: &Puppet) -> Surface {
    picture(40, 40, Color::BLACK, |list| {
        drop(puppet.draw(list, Vec2::splat(20.0)).filter(Filter::Nearest))
    })
}

/// The left, top, right and bottom edges of `color`, from the puppet's position.
fn edges(puppet: &Puppet, color: Color) -> Option<[i32; 4]> {
    let picture = drawn(puppet);
    let cells = pixels(&picture).filter(|pixel| pixel.2 == color);
    let cells = cells.map(|(x, y, _)| [x, y, x + 1, y + 1].map(|edge| edge as i32 - 20));
    cells.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
}

#[test]
fn parts_play_their_own_animations_and_report_their_events() {
    let (mut knight, mut heard) = (knight(), Vec::new());
    knight.advance(TICK, |part, event| heard.push(format!("{part} {event}")));
    knight.play("arm", "swing").unwrap();
    knight.advance(3 * TICK, |part, event| heard.push(format!("{part} {event}")));
    assert_eq!(heard, ["body step", "body step", "arm hit"]);
    assert_eq!(COLORS.map(|color| edges(&knight, color).is_some()), [true, false, false, true]);
    assert!(!knight.is_done("arm").unwrap());
    knight.advance(TICK, |_, _| ());
    assert!(knight.is_done("arm").unwrap() && !knight.is_done("body").unwrap());
}

#[test]
fn a_part_follows_its_parents_place_frame_turn_and_scale() {
    let mut knight = knight();
    assert_eq!(edges(&knight, Color::GREEN), Some([4, 0, 8, 2]));
    knight.advance(TICK, |_, _| ());
    assert_eq!(edges(&knight, Color::GREEN), Some([4, 1, 8, 3]));
    let body = knight.pose_mut("body").unwrap();
    (body.rotation, body.scale) = (FRAC_PI_2, 2.0);
    assert_eq!(edges(&knight, Color::GREEN), Some([-5, 6, -1, 14]));
    knight.pose_mut("arm").unwrap().rotation = -FRAC_PI_2;
    assert_eq!(edges(&knight, Color::GREEN), Some([-5, 6, 3, 10]));
}

#[test]
fn order_puts_a_part_behind_and_hiding_a_parent_hides_it() {
    let mut knight = knight();
    assert_eq!(edges(&knight, Color::RED), Some([1, 0, 4, 2]));
    knight.pose_mut("arm").unwrap().order = -1;
    assert_eq!(edges(&knight, Color::RED), Some([1, 0, 5, 2]));
    knight.pose_mut("body").unwrap().visible = false;
    assert_eq!(drawn(&knight), Surface::filled(40, 40, Color::BLACK).unwrap());
}

#[test]
fn a_whole_puppet_is_mirrored_turned_scaled_and_tinted_as_its_picture_would_be() {
    let mut knight = knight();
    knight.pose_mut("arm").unwrap().rotation = FRAC_PI_2;
    let ours = picture(80, 80, Color::BLACK, |list| {
        let puppet = knight.draw(list, Vec2::splat(40.0)).filter(Filter::Nearest);
        puppet.flip_x(true).rotation(FRAC_PI_2).scale(2.0).tint(Color::GREEN);
    });
    let expected = drawn(&knight).flipped_x().turned(1).resized(80, 80, Filter::Nearest).unwrap();
    assert_eq!(ours, expected.mapped(|color| Color::rgb(0, color.g, 0)));
    let flashed = picture(9, 2, Color::BLACK, |list| {
        drop(knight.draw(list, Vec2::ZERO).flash(Color::WHITE, 1.0))
    });
    assert_eq!(flashed.pixel(2, 1), Some(Color::WHITE));
}

#[test]
fn saved_poses_restore_a_puppet() {
    let mut played = knight();
    played.play("arm", "swing").unwrap();
    played.pose_mut("arm").unwrap().rotation = 1.0;
    played.advance(3 * TICK, |_, _| ());
    let saved = serde_json::to_string(&played.poses().collect::<Vec<_>>()).unwrap();

    let mut restored = knight();
    assert_ne!(drawn(&restored), drawn(&played));
    for (part, pose) in serde_json::from_str::<Vec<(String, Pose)>>(&saved).unwrap() {
        *restored.pose_mut(&part).unwrap() = pose;
    }
    assert_eq!(drawn(&restored), drawn(&played));
}

#[test]
fn wrong_names_and_too_many_parts_are_refused() {
    let (mut knight, sheet) = (knight(), sheet());
    let part = |name: &str| Part::new(name, &sheet, "rest").unwrap();
    let message = |result: osdl_graphic::Result<()>| result.unwrap_err().to_string();
    assert_eq!(
        message(knight.play("leg", "walk")),
        r#"there is no part "leg", only "body", "arm""#
    );
    assert!(message(knight.play("arm", "wave")).contains("no animation \"wave\""));
    assert!(message(knight.add(part("arm"))).contains("two parts"));
    assert!(message(knight.add(part("hat").attached_to("hat"))).contains("no part \"hat\""));
    (2..Puppet::MAX_PARTS).for_each(|n| knight.add(part(&n.to_string())).unwrap());
    assert!(message(knight.add(part("hat"))).contains("at most 256"));
    assert!(edges(&knight, Color::GREEN).is_some());
}

#[test]
fn playing_and_drawing_allocate_nothing() {
    let mut knight = knight();
    let count = crate::allocation::once_warm(|list, progress| {
        knight.play("arm", if progress < 0.5 { "swing" } else { "rest" }).unwrap();
        knight.advance(TICK, |_, _| ());
        knight.draw(list, Vec2::splat(40.0)).rotation(progress).scale(3.0);
    });
    assert_eq!(count, 0);
}
