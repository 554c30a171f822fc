//! Colours, and what the pixels show.

use osdl_graphic::{Color, ColorBlindness, Compositor, DrawList, Effect, Rect, Surface, Vec2};
use osdl_input::{Event, Key};
use osdl_ui::{Icon, Palette, Theme, Ui};

use crate::rig::{Options, Rig, options};

const SIGHTS: [Option<ColorBlindness>; 4] = [
    None,
    Some(ColorBlindness::Protanopia),
    Some(ColorBlindness::Deuteranopia),
    Some(ColorBlindness::Tritanopia),
];

fn seen(color: Color, sight: Option<ColorBlindness>) -> [f64; 3] {
    let mut pixel = Surface::filled(1, 1, color).unwrap();
    if let Some(sight) = sight {
        pixel.apply(&Effect::color_blindness(sight));
    }
    linear(pixel.pixel(0, 0).unwrap())
}

fn linear(color: Color) -> [f64; 3] {
    [color.r, color.g, color.b].map(|channel| match f64::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    })
}

/// As WCAG 2 defines it, from 1 to 21.
fn contrast(a: [f64; 3], b: [f64; 3]) -> f64 {
    let [a, b] = [a, b].map(|[r, g, b]| 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05);
    a.max(b) / a.min(b)
}

/// CIE 1976 ΔE*, under D65. About 2 is just noticeable.
fn difference(a: [f64; 3], b: [f64; 3]) -> f64 {
    let [a, b] = [a, b].map(|[r, g, b]| {
        let x = (0.4124 * r + 0.3576 * g + 0.1805 * b) / 0.9505;
        let z = (0.0193 * r + 0.1192 * g + 0.9505 * b) / 1.089;
        let [x, y, z] = [x, 0.2126 * r + 0.7152 * g + 0.0722 * b, z].map(f64::cbrt);
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    });
    (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f64>().sqrt()
}

#[test]
fn text_and_focus_stand_out_in_every_palette() {
    assert!((contrast(linear(Color::BLACK), linear(Color::WHITE)) - 21.0).abs() < 1e-9);
    let normal = [Palette::DARK, Palette::LIGHT].map(|palette| (palette, None));
    for (p, sight) in normal.into_iter().chain(SIGHTS.map(|sight| (Palette::COLOR_BLIND, sight))) {
        let check = |fronts: &[Color], backs: &[Color], least| {
            for (&front, &back) in fronts.iter().flat_map(|f| backs.iter().map(move |b| (f, b))) {
                let ratio = contrast(seen(front, sight), seen(back, sight));
                assert!(ratio >= least, "{front:?} on {back:?} is {ratio:.2} with {sight:?}");
            }
        };
        check(&[p.text, p.muted], &[p.panel, p.control, p.well], 4.5);
        check(&[p.accent, p.good, p.bad], &[p.panel], 4.5);
        check(&[p.on_accent], &[p.accent, p.good, p.bad], 4.5);
        check(&[p.focus, p.accent], &[p.panel, p.control], 3.0);
    }
}

#[test]
fn signals_of_the_safe_palette_stay_apart_where_those_of_the_default_do_not() {
    let closest = |p: Palette| {
        let pairs = SIGHTS.into_iter().flat_map(|sight| {
            let colors = [p.accent, p.good, p.bad, p.focus].map(|color| seen(color, sight));
            (0..4).flat_map(move |a| (0..a).map(move |b| difference(colors[a], colors[b])))
        });
        pairs.fold(f64::MAX, f64::min)
    };
    assert!(closest(Palette::COLOR_BLIND) > 30.0, "{}", closest(Palette::COLOR_BLIND));
    assert!(closest(Palette::DARK) < 15.0, "{}", closest(Palette::DARK));
}

fn small(screen: impl Fn(&mut Ui, &mut bool) + 'static) -> Rig<bool> {
    Rig::with(Theme::default(), Vec2::new(420.0, 200.0), false, screen)
}

/// How many pixels differ in lightness alone by a contrast of 2 or more.
fn changed_in_grey(a: &Surface, b: &Surface) -> usize {
    let pixels = (0..a.height()).flat_map(|y| (0..a.width()).map(move |x| (x, y)));
    let pairs = pixels.map(|(x, y)| (a.pixel(x, y).unwrap(), b.pixel(x, y).unwrap()));
    pairs.filter(|&(a, b)| a != b && contrast(linear(a), linear(b)) >= 2.0).count()
}

#[test]
fn no_state_is_shown_by_hue_alone() {
    let screens: [fn(&mut Ui, &mut bool); 4] = [
        |ui, on| _ = ui.toggle("Fog", on),
        |ui, on| _ = ui.button("Easy").selected(*on),
        |ui, on| _ = ui.button("Buy").primary().enabled(*on),
        |ui, on| {
            ui.button("One");
            ui.button("Two").take_focus(*on);
        },
    ];
    for screen in screens {
        let mut rig = small(screen);
        let off = rig.picture();
        rig.state = true;
        assert!(changed_in_grey(&off, &rig.wait(20).picture()) > 400);
    }
}

#[test]
fn animations_move_and_then_settle_for_good() {
    let mut rig = Rig::with(Theme::default(), Vec2::new(640.0, 300.0), Options::default(), options);
    rig.tap(Key::Down).tap(Key::Down).tap(Key::Down).tap(Key::Enter);
    let moving = rig.picture();
    assert!(moving != rig.wait(2).picture());
    let settled = rig.tap(Key::Up).tap(Key::Up).wait(30).picture();
    assert!((0..5).all(|_| settled == rig.wait(13).picture()));
}

#[test]
fn pressed_button_sinks_until_the_key_is_up() {
    let mut rig = small(|ui, _| _ = ui.button("Play"));
    let raised = rig.picture();
    assert!(raised != rig.tick([Event::down(Key::Enter)]).wait(20).picture());
    assert!(raised == rig.tick([Event::up(Key::Enter)]).picture());
}

#[test]
fn pictures_and_the_games_drawing_show_in_their_rectangles_only() {
    let mut rig = small(|ui, _| {
        let green = Surface::filled(4, 4, Color::GREEN).unwrap();
        ui.row(|ui| {
            ui.card("Card", |ui| _ = ui.picture(&green, Vec2::splat(40.0)));
            ui.icon_button(&green, "Icon");
            ui.area("Area", Vec2::splat(30.0))
                .paint(|list, rect| _ = list.rect(rect.grown(50.0), Color::RED));
            ui.canvas(Vec2::splat(20.0), |list, rect| _ = list.rect(rect, Color::BLUE));
        });
    });
    let picture = rig.wait(1).picture();
    let at = |label| rig.rect(label).center().as_uvec2();
    assert!(
        ["Card", "Icon"].map(at).iter().all(|at| picture.pixel(at.x, at.y) == Some(Color::GREEN))
    );
    let count =
        |color: [u8; 4]| picture.to_rgba().chunks(4).filter(|pixel| *pixel == color).count();
    assert_eq!((count([255, 0, 0, 255]), count([0, 0, 255, 255])), (900, 400));
}

#[test]
fn progress_bar_is_filled_in_proportion() {
    let filled = |fraction| {
        let picture = small(move |ui, _| _ = ui.progress("", fraction).good()).picture();
        (0..420).filter(|&x| picture.pixel(x, 100) == Some(Palette::DARK.good)).count()
    };
    assert!(filled(0.0) == 0 && filled(1.0) > 150 && filled(1.0).abs_diff(4 * filled(0.25)) < 8);
}

#[test]
fn each_icon_has_its_own_shape_within_its_rectangle() {
    use Icon::*;
    let icons = [
        Close, Check, Left, Right, Up, Down, Plus, Minus, Lock, Play, Pause, Undo, Redo, Restart,
        Gear, Star, Erase, Space,
    ];
    let pictures = icons.clone().map(|icon| {
        let (mut list, mut picture) = (DrawList::new(), Surface::new(68, 68).unwrap());
        icon.draw(&mut list, Rect::new(10.0, 10.0, 48.0, 48.0), Color::WHITE);
        Compositor::new().render(&list, &mut picture);
        picture
    });
    let ink = |bytes: Vec<u8>| bytes.chunks(4).filter(|pixel| pixel[3] > 127).count();
    for (rank, picture) in pictures.iter().enumerate() {
        let inside = (10..58).flat_map(|y| (10..58).map(move |x| (x, y)));
        let inside = inside.filter(|&(x, y)| picture.pixel(x, y).unwrap().a > 127).count();
        assert!(inside > 150 && inside == ink(picture.to_rgba()), "{:?}", icons[rank]);
        assert!(!pictures[..rank].contains(picture));
    }
}

#[test]
fn roundness_of_zero_gives_square_corners() {
    let corner = |theme: Theme| {
        let rig = Rig::with(theme, Vec2::splat(400.0), (), |ui, ()| {
            ui.button("Focused");
            ui.button("Play");
        });
        let at = rig.rect("Play").min.as_uvec2() + 1;
        rig.picture().pixel(at.x, at.y) == Some(rig.ui.theme().palette().panel)
    };
    assert!(corner(Theme::default()) && !corner(Theme::default().with_roundness(0.0)));
}
