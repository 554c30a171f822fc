use std::{fs, time::Duration};

use osdl::graphic::{SpriteSheet, Surface};
use osdl::linear::{uvec2, vec2};

use crate::{corpus, images::means};

/// The rows of a table without its heading, grouped under the sheet that their first cell names.
fn sheets(table: &str) -> Vec<(SpriteSheet, Vec<Vec<String>>)> {
    let folder = corpus("images").join("aseprite");
    let table = fs::read_to_string(folder.join(table)).unwrap();
    let rows: Vec<Vec<_>> =
        table.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty());
    let load = |name: &str| SpriteSheet::load_aseprite(folder.join(name)).unwrap();
    rows.chunk_by(|a, b| a[0] == b[0]).map(|rows| (load(&rows[0][0]), rows.to_vec())).collect()
}

#[test]
#[ignore = "needs the corpora"]
fn every_frame_has_its_name_time_place_and_pixels() {
    for (sheet, rows) in sheets("frames.tsv") {
        let times: Vec<_> = sheet.animation("all").unwrap().frames().map(|frame| frame.1).collect();
        assert_eq!(sheet.frames().len(), rows.len());
        for (index, row) in rows.iter().enumerate() {
            let [ms, x, y, width, height, left, top, across, down] =
                std::array::from_fn(|cell| row[3 + cell].parse::<u32>().unwrap());
            assert_eq!(sheet.frame_named(&row[2]).unwrap(), index);
            assert_eq!(times[index], Duration::from_millis(ms.into()));
            assert_eq!(sheet.frames()[index].canvas, uvec2(across, down));

            // The table gives where the pixels begin; this sheet has one of padding before them.
            let padding = u32::from(row[0] == "paladin.json");
            let mut canvas = Surface::new(across + 2, down + 2).unwrap();
            canvas.draw(|list| drop(sheet.draw(list, index, vec2(1.0, 1.0))));
            let drawn = canvas.cropped(left + 1 - padding, top + 1 - padding, width, height);
            assert_eq!(drawn, sheet.surface().cropped(x, y, width, height), "{row:?}");
            for (found, expected) in means(&drawn, width, height).iter().zip(&row[12..]) {
                assert!((found - expected.parse::<f64>().unwrap()).abs() <= 0.6, "{row:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs the corpora"]
fn every_tag_plays_its_cycle() {
    for (sheet, rows) in sheets("tags.tsv") {
        assert_eq!(sheet.animation_names().filter(|&name| name != "all").count(), rows.len());
        for row in rows {
            let animation = sheet.animation(&row[1]).unwrap();
            let (mut time, mut cycle) = (Duration::ZERO, Vec::new());
            for (_, duration) in animation.frames() {
                cycle.push(animation.frame_at(time).to_string());
                time += duration;
            }
            assert_eq!([cycle.join(","), time.as_millis().to_string()], row[6..], "{row:?}");
            assert_eq!(animation.duration(), row[5].parse::<u32>().ok().map(|count| time * count));
        }
    }
}
