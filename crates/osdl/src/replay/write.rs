use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use base64::prelude::{BASE64_STANDARD, Engine};
use osdl_input::Event;

use super::{FORMAT, Happening, Header, SIGNATURE};
use crate::{Error, Result};

/// Writes a replay as it is played. Each tick is one unbuffered write of whole lines, so the file
/// is a valid replay at every moment, even if the process is killed.
pub(crate) struct Recorder {
    path: PathBuf,
    file: File,
    /// The last tick begun, until the `end` line is written.
    last_tick: Option<u64>,
}

impl Recorder {
    pub fn create(path: PathBuf, header: &Header) -> Result<Self> {
        let file = File::create(&path).map_err(Error::write(&path))?;
        let mut recorder = Self { path, file, last_tick: None };
        recorder.write(header_lines(header))?;
        Ok(recorder)
    }

    pub fn record(&mut self, tick: u64, happenings: &[Happening]) -> Result<()> {
        self.last_tick = Some(tick);
        self.write(happenings.iter().filter_map(words).map(|words| format!("{tick} {words}")))
    }

    pub fn end(&mut self) -> Result<()> {
        let end = self.last_tick.take().map(|tick| format!("{tick} end"));
        self.write(end)
    }

    fn write(&mut self, lines: impl IntoIterator<Item = String>) -> Result<()> {
        let text: String = lines.into_iter().map(|line| line + "\n").collect();
        self.file.write_all(text.as_bytes()).map_err(Error::write(&self.path))
    }
}

/// When the game panics, the replay still reaches the tick of the panic.
impl Drop for Recorder {
    fn drop(&mut self) {
        self.end().unwrap_or_else(|error| log::error!("{error}"));
    }
}

fn header_lines(header: &Header) -> Vec<String> {
    let mut lines = vec![format!("{SIGNATURE} {FORMAT}")];
    lines.extend(header.game.iter().map(|id| format!("game {}", text(id))));
    lines.extend(header.version.iter().map(|version| format!("version {}", text(version))));
    lines.extend(header.seed.map(|seed| format!("seed {seed}")));
    lines.extend(header.size.map(|size| format!("size {}x{}", size.x, size.y)));
    lines.extend(header.tick_rate.map(|rate| format!("tick-rate {rate}")));
    lines.extend(header.language.iter().map(|tag| format!("language {}", text(tag))));
    lines.extend(header.arguments.iter().map(|word| format!("argument {}", text(word))));
    for (name, bytes) in &header.files {
        lines.push(format!("file {}", text(name)));
        match str::from_utf8(bytes) {
            Ok(content) => lines.extend(
                content.split_inclusive('\n').map(|line| format!("  text {}", quoted(line))),
            ),
            Err(_) => lines.extend(
                bytes.chunks(57).map(|chunk| format!("  bytes {}", BASE64_STANDARD.encode(chunk))),
            ),
        }
    }
    lines.push(String::new());
    lines
}

fn words(happening: &Happening) -> Option<String> {
    Some(match happening {
        Happening::Resize(size) => format!("resize {}x{}", size.x, size.y),
        Happening::SoundClock(frames) => format!("sound-clock {frames:+}"),
        Happening::Input(Event::Down(control)) => format!("down {control}"),
        Happening::Input(Event::Up(control)) => format!("up {control}"),
        Happening::Input(Event::PointerMoved(to)) => format!("pointer {} {}", to.x, to.y),
        Happening::Input(Event::PointerLeft) => "pointer-left".into(),
        Happening::Input(Event::FocusLost) => "focus-lost".into(),
        Happening::Input(Event::Layout(key, letter)) => {
            format!("layout {key} {}", text(&letter.to_string()))
        }
        Happening::Input(other) => {
            log::error!("replays have no line for {other:?}");
            return None;
        }
    })
}

/// `value` as it is, if it reads back the same, or else quoted.
fn text(value: &str) -> String {
    let needs_quotes = |c: char| c == '"' || c.is_whitespace() || c.is_control();
    if value.is_empty() || value.contains(needs_quotes) { quoted(value) } else { value.into() }
}

/// A JSON string. JSON itself leaves DEL and the C1 controls raw, and a terminal obeys those.
fn quoted(value: &str) -> String {
    let json = serde_json::Value::from(value).to_string();
    let escape = |c: char| format!("\\u{:04x}", u32::from(c));
    json.chars().map(|c| if c.is_control() { escape(c) } else { c.to_string() }).collect()
}
