use osdl_graphic::{
    Color, Compositor, DrawList, Drawing, Error, Rect, Surface, UVec2, Vec2, VectorSheet,
};

use crate::surface;

const FLAG: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" width="10" height="5">
    <rect width="5" height="5" fill="#ff8000"/><rect x="5" width="5" height="5" fill="blue" opacity="0.2"/>
</svg>"##;

#[test]
fn a_document_is_drawn_at_the_scale_asked_for() {
    let expected =
        surface(
            30,
            15,
            |x, _| if x < 15 { Color::hex(0xff8000) } else { Color::rgba(0, 0, 255, 51) },
        );
    assert_eq!(Surface::from_svg(FLAG, 3.0).unwrap(), expected);
    assert_eq!(
        Surface::from_svg(&format!("\u{feff}{}", FLAG.replace('\n', "\r\n")), 3.0).unwrap(),
        expected
    );
    for width in 1..300 {
        assert_eq!(Surface::from_svg(FLAG, width as f32 / 10.0).unwrap().width(), width);
    }
}

#[test]
fn bad_documents_and_scales_are_errors() {
    assert!(Surface::from_svg("<svg", 1.0).unwrap_err().to_string().contains("not valid"));
    for scale in [0.0, -1.0, f32::NAN] {
        assert!(Surface::from_svg(FLAG, scale).unwrap_err().to_string().contains("above 0"));
    }
    assert!(matches!(Surface::from_svg(FLAG, 1e6), Err(Error::TooLarge { .. })));
}

#[test]
fn nesting_is_drawn_up_to_the_limit_and_refused_past_it() {
    let nested = |depth: usize| {
        let groups = "<g>".repeat(depth) + "<rect";
        FLAG.replacen("<rect", &groups, 1).replace("</svg>", &("</g>".repeat(depth) + "</svg>"))
    };
    assert_eq!(
        Surface::from_svg(&nested(1000), 1.0).unwrap(),
        Surface::from_svg(FLAG, 1.0).unwrap()
    );
    for depth in [1025, 100_000] {
        assert!(
            Surface::from_svg(&nested(depth), 1.0).unwrap_err().to_string().contains("1,024 deep")
        );
    }
}

#[test]
fn a_document_cannot_pull_in_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("flag.svg");
    std::fs::write(&path, FLAG).unwrap();
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="10" height="5"><image href="{}" width="10" height="5"/></svg>"#,
        path.display()
    );
    assert_eq!(Surface::from_svg(&svg, 1.0).unwrap(), Surface::new(10, 5).unwrap());
}

#[test]
fn a_file_is_read_at_any_scale_or_found_by_its_content() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("flag.png");
    std::fs::write(&path, format!("\u{feff}\r\n<?xml version=\"1.0\"?>\r\n{FLAG}")).unwrap();
    assert_eq!(Surface::load_svg(&path, 2.5).unwrap(), Surface::from_svg(FLAG, 2.5).unwrap());
    assert_eq!(Surface::load(&path).unwrap(), Surface::from_svg(FLAG, 1.0).unwrap());
    std::fs::write(&path, b"<svg><!-- \xe9t\xe9 --></svg>").unwrap();
    let message = Surface::load_svg(&path, 1.0).unwrap_err().to_string();
    assert!(message.contains("flag.png") && message.contains("UTF-8"), "{message}");
}

const SHEET: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" width="300" height="300" viewBox="7 7 30 30">
    <style>.cloth { fill: #f00 }</style>
    <defs>
        <linearGradient id="unused"/>
        <rect id="pole" x="0" y="-8" width="2" height="8" fill="#00f"/>
        <g id="flag"><use href="#pole"/><rect class="cloth" x="2" y="-8" width="4" height="2"/></g>
        <g id="nothing"/>
    </defs>
    <use href="#flag"/>
</svg><!-- </svg> -->"##;

/// What is painted on 48×48 pixels, with `scale` of them to a logical one.
fn painted(scale: f32, draw: impl FnOnce(&mut DrawList)) -> Surface {
    let (mut list, mut target) = (DrawList::new(), Surface::new(48, 48).unwrap());
    list.set_device_transform(Vec2::ZERO, scale);
    draw(&mut list);
    Compositor::new().render(&list, &mut target);
    target
}

/// The flag of `SHEET`, planted at (24, 36). `scale.x` is negative if it flies to the left.
fn flag(scale: Vec2, cloth: Color) -> Surface {
    surface(48, 48, |x, y| {
        let at = (Vec2::new(x as f32, y as f32) + 0.5 - Vec2::new(24.0, 36.0)) / scale;
        if Rect::new(0.0, -8.0, 2.0, 8.0).contains(at) {
            Color::hex(0x0000ff)
        } else if Rect::new(2.0, -8.0, 4.0, 2.0).contains(at) {
            cloth
        } else {
            Color::TRANSPARENT
        }
    })
}

#[test]
fn a_part_is_sharp_at_every_scale_and_flips_about_its_origin() {
    let sheet = VectorSheet::from_svg(SHEET).unwrap();
    assert_eq!(sheet.parts().collect::<Vec<_>>(), ["flag", "nothing", "pole"]);
    let (part, red) = (sheet.part("flag").unwrap(), Color::hex(0xff0000));
    assert_eq!(part.bounds(), Rect::new(0.0, -8.0, 6.0, 8.0));
    for scale in [1.0, 1.5, 3.0, 1.0] {
        let (foot, size) = (Vec2::new(24.0, 36.0) / scale, Vec2::splat(scale));
        assert_eq!(painted(scale, |list| _ = part.draw(list, foot)), flag(size, red));
        let flipped = painted(scale, |list| _ = part.draw(list, foot).flip_x(true));
        assert_eq!(flipped, flag(size.with_x(-scale), red));
        let (larger, cutout) = (part.scaled(scale), part.cutout(scale));
        assert_eq!(painted(1.0, |list| _ = larger.draw(list, foot * scale)), flag(size, red));
        assert_eq!(painted(1.0, |list| _ = cutout.draw(list, foot * scale)), flag(size, red));
        assert_eq!(part.surface(Rect::from_min_size(-foot, 48.0 / size), scale), flag(size, red));
    }
}

#[test]
fn a_style_overrides_the_files_own() {
    let sheet = VectorSheet::from_svg(&format!("\u{feff}{}", SHEET.replace('\n', "\r\n"))).unwrap();
    let green = sheet.styled("/* </style> & */ .cloth { fill: #0f0 }").unwrap();
    let whole = Rect::new(-24.0, -36.0, 48.0, 48.0);
    assert_eq!(
        green.part("flag").unwrap().surface(whole, 1.0),
        flag(Vec2::ONE, Color::hex(0xff00))
    );
}

#[test]
fn a_part_that_is_drawn_again_is_not_painted_again() {
    let part = VectorSheet::from_svg(SHEET).unwrap().part("flag").unwrap();
    let fingerprint = |part: &Drawing| {
        let mut list = DrawList::new();
        part.draw(&mut list, Vec2::splat(20.0));
        list.fingerprint()
    };
    let first = fingerprint(&part);
    assert_ne!(fingerprint(&part.scaled(2.0)), first);
    assert_eq!(fingerprint(&part.clone()), first);
}

#[test]
fn odd_parts_and_scales_draw_nothing_and_bad_sheets_say_why() {
    let sheet = VectorSheet::from_svg(SHEET).unwrap();
    let (part, clear) = (sheet.part("flag").unwrap(), Surface::new(48, 48).unwrap());
    let odd = [0.0, -1.0, f32::NAN, f32::INFINITY].map(|factor| part.scaled(factor));
    for part in odd.iter().chain([&sheet.part("nothing").unwrap()]) {
        assert_eq!(painted(1.0, |list| _ = part.draw(list, Vec2::splat(24.0))), clear);
    }
    assert_eq!(part.surface(Rect::new(0.0, 0.0, 0.0, 1e9), f32::NAN).size(), UVec2::ONE);

    assert!(sheet.part("unused").unwrap_err().to_string().contains("no part \"unused\""));
    let refusal = |svg: &str| VectorSheet::from_svg(svg).unwrap_err().to_string();
    assert!(refusal(FLAG).contains("has no part"));
    assert!(refusal(&SHEET.replace("nothing", "pole")).contains("two parts are named \"pole\""));
    assert!(refusal(&SHEET[..99]).contains("not valid"));
}
