use std::{fs, time::Duration};

use osdl_graphic::{Color, SpriteSheet, Surface, Vec2};

use crate::{picture, pixels, surface};

/// Three frames of 4×4, each with a block of 2×2 in its middle.
fn strip() -> Surface {
    let colors = [Color::RED, Color::GREEN, Color::BLUE];
    surface(12, 4, |x, y| {
        let inside = matches!((x % 4, y), (1 | 2, 1 | 2));
        if inside { colors[x as usize / 4] } else { Color::TRANSPARENT }
    })
}

/// The blocks were trimmed from canvases of 8×6, and given a pixel of padding.
fn json(hash: bool, meta: &str) -> String {
    let frames = ["9", "10", "a"].into_iter().enumerate().map(|(index, name)| {
        let start =
            if hash { format!("\"{name}\": {{") } else { format!("{{ \"filename\": \"{name}\",") };
        let (x, left, duration) = (4 * index, 3 * index, 10 * (index + 1));
        format!(
            r#"{start} "frame": {{ "x": {x}, "y": 0, "w": 4, "h": 4 }}, "rotated": false,
            "spriteSourceSize": {{ "x": {left}, "y": 3, "w": 2, "h": 2 }},
            "sourceSize": {{ "w": 8, "h": 6 }}, "duration": {duration} }}"#
        )
    });
    let (frames, [open, close]) =
        (frames.collect::<Vec<_>>().join(",\n"), if hash { ['{', '}'] } else { ['[', ']'] });
    format!("{{ \"frames\": {open}{frames}{close},\n\"meta\": {{ {meta} }} }}")
}

fn tagged(tags: &str) -> osdl_graphic::Result<SpriteSheet> {
    SpriteSheet::from_aseprite(&json(true, &format!("\"frameTags\": [{tags}]")), &strip())
}

#[test]
fn both_forms_keep_the_order_names_and_times_of_the_file() {
    let windows = format!("\u{feff}{}\r\n", json(true, "").replace('\n', "\r\n"));
    for text in [json(true, ""), json(false, ""), windows] {
        let sheet = SpriteSheet::from_aseprite(&text, &strip()).unwrap();
        assert_eq!(["9", "10", "a"].map(|name| sheet.frame_named(name).unwrap()), [0, 1, 2]);
        let all: Vec<_> = sheet.animation("all").unwrap().frames().collect();
        assert_eq!(all, [(0, 10), (1, 20), (2, 30)].map(|(n, ms)| (n, Duration::from_millis(ms))));
    }
}

#[test]
fn a_trimmed_and_padded_frame_lands_where_it_was_painted() {
    let sheet = SpriteSheet::from_aseprite(&json(false, ""), &strip()).unwrap();
    for (frame, flip, left, color) in [
        (0, false, 0, Color::RED),
        (0, true, 6, Color::RED),
        (1, true, 3, Color::GREEN),
        (2, false, 6, Color::BLUE),
    ] {
        let drawn = picture(8, 6, Color::BLACK, |list| {
            sheet.draw(list, frame, Vec2::new(4.0, 6.0)).anchor(Vec2::new(0.5, 1.0)).flip_x(flip);
        });
        for (x, y, found) in pixels(&drawn) {
            let inside = (left..left + 2).contains(&x) && (3..5).contains(&y);
            assert_eq!(
                found,
                if inside { color } else { Color::BLACK },
                "frame {frame} at {x}, {y}"
            );
        }
    }
}

#[test]
fn a_tag_has_its_direction_and_counts_each_way_of_a_ping_pong() {
    let cases = [
        (r#""direction": "forward", "repeat": "2""#, &[0, 1, 2][..], Some(120), 2),
        (r#""direction": "reverse", "repeat": 1"#, &[2, 1, 0], Some(60), 0),
        (r#""direction": "pingpong", "repeat": "1""#, &[0, 1, 2, 1], Some(60), 2),
        (r#""direction": "pingpong", "repeat": "2""#, &[0, 1, 2, 1], Some(90), 0),
        (r#""direction": "pingpong_reverse", "repeat": "3""#, &[2, 1, 0, 1], Some(140), 0),
        (r#""repeat": "0""#, &[0, 1, 2], None, 0),
    ];
    for (fields, frames, duration, last) in cases {
        let sheet =
            tagged(&format!(r#"{{ "name": "é t", "from": 0, "to": 2, {fields} }}"#)).unwrap();
        let animation = sheet.animation("é t").unwrap();
        assert_eq!(animation.frames().map(|frame| frame.0).collect::<Vec<_>>(), frames);
        assert_eq!(animation.duration(), duration.map(Duration::from_millis), "{fields}");
        assert_eq!(animation.frame_at(Duration::from_secs(6)), last, "{fields}");
    }
}

#[test]
fn tags_of_one_name_are_all_kept() {
    let tag = |name, frame| format!(r#"{{ "name": "{name}", "from": {frame}, "to": {frame} }}"#);
    let sheet = tagged(&[tag("run", 0), tag("run", 1), tag("run (2)", 2), tag("all", 1)].join(","))
        .unwrap();
    let first = |name| (name, sheet.animation(name).unwrap().frame_at(Duration::ZERO));
    let found: Vec<_> = sheet.animation_names().map(first).collect();
    assert_eq!(found, [("all", 1), ("run", 0), ("run (2)", 2), ("run (3)", 1)]);
}

#[test]
fn the_picture_is_found_where_it_is_named_or_beside_the_data() {
    let cases = [
        ("hero.json", r#""image": "art/sheet.png""#, "art/sheet.png"),
        ("hero.json", r#""image": "art\\sheet.png""#, "art/sheet.png"),
        ("hero.json", r#""image": "../gone/sheet.png""#, "sheet.png"),
        ("hero.json", r#""image": "C:\\Users\\me\\sheet.png""#, "sheet.png"),
        ("hero.json", r#""image": "/home/me/sheet.png""#, "sheet.png"),
        ("hero.json", r#""image": "old-name.png""#, "hero.png"),
        ("hero.JSON", "", "hero.png"),
        ("hero.aseprite.json", "", "hero.png"),
    ];
    for (data, meta, image) in cases {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(data);
        fs::create_dir(folder.path().join("art")).unwrap();
        fs::write(&path, json(true, meta)).unwrap();
        let message = SpriteSheet::load_aseprite(&path).unwrap_err().to_string();
        assert!(message.contains(data) && message.contains(".png"), "{message}");
        strip().save(folder.path().join(image)).unwrap();
        assert_eq!(SpriteSheet::load_aseprite(&path).unwrap().surface(), &strip(), "{meta}");
    }
}

#[test]
fn data_that_cannot_be_used_is_refused_with_its_cause() {
    let good = json(
        true,
        r#""size": { "w": 12, "h": 4 }, "frameTags": [{ "name": "t", "from": 1, "to": 2 }]"#,
    );
    let cases = [
        ("\"rotated\": false", "\"rotated\": true", "frame 0 (\"9\") is rotated"),
        ("\"x\": 8", "\"x\": 9", "frame 2 (\"a\") reaches outside"),
        ("\"x\": 4", "\"x\": -4", "frame 1 (\"10\") reaches outside"),
        ("\"w\": 12", "\"w\": 24", "a picture of 24×4, not 12×4"),
        ("\"to\": 2", "\"to\": 3", "tag \"t\" goes from frame 1 to 3"),
        ("\"to\": 2", "\"to\": 0", "tag \"t\" goes from frame 1 to 0"),
        ("\"to\": 2", "\"to\": 2, \"repeat\": \"often\"", "`repeat` is not a whole number"),
        ("\"to\": 2", "\"to\": 2, \"direction\": \"up\\u001b\"", "`pingpong`"),
        ("\"duration\": 20", "\"duration\": -1", "line 6"),
        ("\"frames\"", "\"cels\"", "missing field `frames`"),
    ];
    for (from, to, cause) in cases {
        let refused = SpriteSheet::from_aseprite(&good.replacen(from, to, 1), &strip());
        let message = refused.unwrap_err().to_string();
        assert!(message.contains(cause) && !message.contains(char::is_control), "{message}");
    }
    for length in 0..good.len() {
        assert!(SpriteSheet::from_aseprite(&good[..length], &strip()).is_err());
    }
}

#[test]
fn tags_cannot_multiply_a_small_file_into_a_huge_sheet() {
    let frames = [r#"{ "frame": { "x": 0, "y": 0, "w": 1, "h": 1 } }"#; 2000].join(",");
    let tags = [r#"{ "name": "t", "from": 0, "to": 1999 }"#; 2000].join(",");
    let text = format!(r#"{{ "frames": [{frames}], "meta": {{ "frameTags": [{tags}] }} }}"#);
    assert!(
        SpriteSheet::from_aseprite(&text, &strip()).unwrap_err().to_string().contains("at most")
    );
}

#[test]
fn frames_whose_keys_were_sorted_as_text_go_back_to_their_numbers() {
    let frame =
        |x: u32| format!(r#""hero {x}.ase": {{"frame": {{"x": {x}, "y": 0, "w": 1, "h": 1}}}}"#);
    let columns = |order: &[u32]| -> Vec<u32> {
        let frames: Vec<_> = order.iter().copied().map(frame).collect();
        let json = format!(r#"{{"frames": {{{}}}}}"#, frames.join(","));
        let sheet = SpriteSheet::from_aseprite(&json, &Surface::new(12, 1).unwrap()).unwrap();
        sheet.frames().iter().map(|frame| frame.corner.x).collect()
    };
    assert_eq!(columns(&[0, 1, 10, 11, 2]), [0, 1, 2, 10, 11]);
    assert_eq!(columns(&[2, 10, 1]), [2, 10, 1]);
}
