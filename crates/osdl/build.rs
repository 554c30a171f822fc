//! Writes each picture of the guide as a Markdown link that holds it whole, since rustdoc copies no
//! file beside its pages.

use std::path::Path;
use std::{env, fs, io};

use base64::prelude::{BASE64_STANDARD, Engine};

const PICTURES: &str = "src/guide/pictures";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={PICTURES}");
    let out = env::var_os("OUT_DIR").expect("cargo names a folder for build scripts");
    for entry in fs::read_dir(PICTURES)? {
        let path = entry?.path();
        let kind = match path.extension().and_then(|end| end.to_str()) {
            Some("svg") => "svg+xml",
            Some("webp") => "webp",
            _ => continue,
        };
        let name = path.file_stem().unwrap_or_default().display();
        let data = BASE64_STANDARD.encode(fs::read(&path)?);
        let link = format!("\n[{name}-picture]: data:image/{kind};base64,{data}\n");
        fs::write(Path::new(&out).join(format!("{name}.md")), link)?;
    }
    Ok(())
}
