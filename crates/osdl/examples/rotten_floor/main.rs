//! A page crosses the gallery safely. The prince follows in full armour, and the boards give way.
//!
//! `cargo run -p osdl --example rotten_floor`

mod art;
mod keep;

use osdl::graphic::{Color, DrawList, Gradient, IsoLook, IsoView};
use osdl::input::Key;
use osdl::linear::{Rect, Vec2, vec2, vec3};
use osdl::{App, Frame, Game, Tick};

use keep::{GRAVITY, Keep, STRENGTH};

const NIGHT: Color = Color::hex(0x15172b);

struct Tale {
    keep: Keep,
    look: IsoLook,
}

impl Game for Tale {
    fn update(&mut self, tick: &mut Tick) {
        let undresses = tick.input().pressed(Key::Space);
        let result = match undresses || self.keep.clock > 12.0 {
            true => Keep::new(self.keep.is_armoured ^ undresses).map(|keep| self.keep = keep),
            false => self.keep.advance(tick.duration()).map_err(osdl::Error::game),
        };
        if let Err(error) = result {
            tick.fail(error);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let (keep, middle) = (&self.keep, vec2(650.0, 336.0));
        frame.clear(NIGHT);
        frame.circle(middle, 560.0, Gradient::radial(middle, 560.0, [Color::hex(0x3a3560), NIGHT]));
        let view = IsoView::new().looking_at(vec3(4.5, 2.0, 0.85), middle).zoom(0.96);
        let mut scene = view.scene(&keep.world, &self.look);
        let people = [keep.page, keep.prince].map(|id| keep.simulation.body(id));
        for (key, body) in people.iter().enumerate().filter_map(|(key, body)| Some((key, (*body)?)))
        {
            scene = scene.custom(body.bounds(), key);
        }
        for splinter in keep.splinters.iter().filter_map(|&id| keep.simulation.body(id)) {
            scene = scene.custom(splinter.bounds(), 2 + splinter.tag() as usize);
        }
        scene.draw_with(frame, |list, key, feet| {
            list.transformed(feet, 1.0, |list| match people.get(key) {
                Some(Some(body)) => art::person(list, body, key == 1, keep.is_armoured, keep.clock),
                _ => art::splinter(list, key),
            });
        });
        gauge(keep, frame);
    }
}

fn gauge(keep: &Keep, list: &mut DrawList) {
    let (title, color) = match keep.collapse {
        Some(_) => ("The boards give way", Color::hex(0xff7a6b)),
        None => ("The boards hold", Color::hex(0x8fdc8a)),
    };
    let load = keep.collapse.map(|collapse| collapse.load).or(keep.load()).unwrap_or(0.0);
    list.rounded_rect(
        Rect::new(24.0, 476.0, 330.0, 180.0),
        14.0,
        Color::hex(0x0c0d1a).with_opacity(0.75),
    );
    list.text(title, vec2(44.0, 490.0)).size(22.0).bold().color(color);
    let bar = Rect::new(44.0, 532.0, 290.0, 14.0);
    list.rounded_rect(bar, 7.0, Color::WHITE.with_opacity(0.12));
    list.rounded_rect(
        Rect::from_min_size(bar.min, bar.size() * vec2(load / STRENGTH * 0.75, 1.0)),
        7.0,
        color,
    );
    let mark = bar.center() + Vec2::X * bar.width() / 4.0;
    list.line(mark - Vec2::Y * 11.0, mark + Vec2::Y * 11.0, Color::WHITE).stroke(2.0);
    let [page, prince] =
        [keep.page, keep.prince].map(|id| keep.simulation.body(id).map_or(0.0, |body| body.mass()));
    let verb = if keep.is_armoured { "take off" } else { "put on" };
    let lines = format!(
        "Load {:.0} kg, strength {:.0} kg\nThe page weighs {page} kg, the prince {prince} kg\n\nSpace: {verb} his armour",
        load / GRAVITY,
        STRENGTH / GRAVITY
    );
    list.text(&lines, vec2(44.0, 560.0)).size(15.0).opacity(0.85);
}

fn main() -> osdl::Result<()> {
    App::from_args("Rotten floor")
        .size(1120, 680)
        .run(|_| Ok(Tale { keep: Keep::new(true)?, look: art::look()? }))
}
