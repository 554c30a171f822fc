use std::path::Path;
use std::{env, fs};

use osdl_graphic::Surface;

/// Of 255. The libraries that rasterise glyphs and SVG may round otherwise on another processor.
const TOLERANCE: u8 = 2;

/// Checks that `picture` is the one in the PNG file `golden`, within 2 of 255 in each channel.
///
/// With the variable `OSDL_RENEW` set, it writes the file instead if that is missing or differs.
/// Look at it before you commit it.
///
/// # Panics
/// If they differ. The picture is then left beside the golden one, as `NAME.new.png`.
#[track_caller]
pub fn assert_golden(picture: &Surface, golden: impl AsRef<Path>) {
    let golden = golden.as_ref();
    let Err(fault) = compare(picture, golden) else { return };
    let renews = env::var_os("OSDL_RENEW").is_some();
    let path = if renews { golden.into() } else { golden.with_extension("new.png") };
    // If this fails, saving says why.
    _ = path.parent().map(fs::create_dir_all);
    if let Err(error) = picture.save(&path) {
        panic!("{}: {fault}, and {error}", golden.display());
    }
    let (golden, path) = (golden.display(), path.display());
    assert!(renews, "{golden}: {fault}. See {path}; to keep it, run again with OSDL_RENEW=1");
}

fn compare(picture: &Surface, golden: &Path) -> Result<(), String> {
    let golden = Surface::load(golden).map_err(|error| error.to_string())?;
    if golden.size() != picture.size() {
        return Err(format!("its size is {}, and the picture's {}", golden.size(), picture.size()));
    }
    let [ours, theirs] = [picture, &golden].map(Surface::to_rgba);
    let differs =
        |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > TOLERANCE);
    match ours.chunks(4).zip(theirs.chunks(4)).filter(differs).count() {
        0 => Ok(()),
        count => Err(format!("{count} pixels differ")),
    }
}
