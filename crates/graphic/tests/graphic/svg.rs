use osdl_graphic::{Color, Error, Surface};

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
