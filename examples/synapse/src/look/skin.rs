//! Panels that are chips, and buttons that are keys, on a circuit board.

use osdl::graphic::{Color, DrawList};
use osdl::linear::{Rect, Vec2, vec2};
use osdl::ui::Plate;

use super::Palette;

const OUTLINE: f32 = 2.0;
/// From one of a chip's legs to the next.
const LEG_PITCH: f32 = 30.0;

pub fn draw(list: &mut DrawList, rect: Rect, plate: Plate, palette: &Palette) {
    match plate {
        Plate::Menu => chip(list, rect, palette),
        Plate::Button { enabled: false, .. } => {
            list.rounded_rect(rect, 11.0, palette.panel.mix(palette.night, 0.4));
            list.rounded_rect(rect, 11.0, palette.panel_light).stroke(OUTLINE);
        }
        Plate::Button { face, glow, pressed, .. } => {
            button(list, rect, face, glow, pressed, palette)
        }
        Plate::Tooltip => card(list, rect, 9.0, palette.night, palette.muted, palette),
        _ => card(list, rect, 16.0, palette.panel, palette.panel_light, palette),
    }
}

fn card(list: &mut DrawList, rect: Rect, radius: f32, face: Color, rim: Color, palette: &Palette) {
    list.rounded_rect(rect.grown(OUTLINE), radius + OUTLINE, palette.ink);
    list.rounded_rect(rect, radius, rim);
    list.rounded_rect(rect.grown(-OUTLINE), radius - OUTLINE, face);
}

fn chip(list: &mut DrawList, rect: Rect, palette: &Palette) {
    let legs = ((rect.height() - 60.0) / LEG_PITCH).max(0.0).floor();
    let metal = palette.gold.mix(palette.panel, 0.25);
    for leg in 0..=legs as u32 {
        let y = (rect.center().y + (leg as f32 - legs / 2.0) * LEG_PITCH).round();
        for x in [rect.min.x - 3.0, rect.max.x + 3.0] {
            let leg = Rect::from_center_size(vec2(x, y), vec2(14.0, 12.0));
            list.rounded_rect(leg.grown(OUTLINE), 5.0, palette.ink);
            list.rounded_rect(leg, 3.0, metal.mix(palette.ink, 0.35));
            list.rounded_rect(Rect { max: leg.max - Vec2::Y * 4.0, ..leg }, 3.0, metal);
        }
    }
    card(list, rect, 22.0, palette.panel, palette.panel_light.mix(palette.muted, 0.15), palette);
    // The notch that tells which way up a chip goes.
    let notch = Rect::from_center_size(vec2(rect.center().x, rect.min.y + 3.0), vec2(64.0, 10.0));
    list.rounded_rect(notch, 5.0, palette.ink);
    list.rounded_rect(notch.grown(-3.0), 2.0, palette.cyan);
}

fn button(
    list: &mut DrawList,
    rect: Rect,
    face: Color,
    glow: f32,
    pressed: bool,
    palette: &Palette,
) {
    let (sunk, lip) = if pressed { (3.0, 1.0) } else { (0.0, 4.0) };
    let body = Rect { min: rect.min + Vec2::Y * sunk, ..rect };
    let top = Rect { max: body.max - Vec2::Y * lip, ..body };
    list.rounded_rect(body.grown(OUTLINE), 11.0 + OUTLINE, palette.night);
    list.rounded_rect(body, 11.0, face.mix(palette.night, 0.42));
    list.rounded_rect(top, 11.0, face.mix(Color::WHITE, 0.24));
    list.rounded_rect(Rect { min: top.min + Vec2::Y * 2.0, ..top }, 10.0, face);
    // A lamp at each end, where the text leaves room.
    if rect.width() >= 300.0 && rect.height() <= 60.0 {
        for x in [top.min.x + 18.0, top.max.x - 18.0] {
            let lamp = vec2(x, top.center().y + 1.0);
            list.circle(lamp, 5.5, face.mix(palette.night, 0.6));
            list.circle(lamp, 3.5, face.mix(palette.night, 0.25).mix(palette.cyan, glow));
        }
    }
}
