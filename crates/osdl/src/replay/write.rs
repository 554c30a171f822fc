use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::words::{quoted, text};
use super::{FORMAT, Happening, Header, SIGNATURE};
use crate::crash::BlackBox;
use crate::{Error, Result, Saves};

/// Writes a replay as it is played. Each tick is one unbuffered write of whole lines, so the file
/// is a valid replay at every moment, even if the process is killed.
pub(crate) struct Recorder {
    file: Option<(File, PathBuf)>,
    /// It gets all but the `end` line.
    black_box: Option<BlackBox>,
    /// The last tick begun, until the `end` line is written.
    last_tick: Option<u64>,
    last_hash: Option<u64>,
    saves: Saves,
}

impl Recorder {
    pub fn create(
        path: Option<PathBuf>,
        black_box: Option<BlackBox>,
        header: &Header,
        saves: Saves,
    ) -> Result<Self> {
        let create = |path: &PathBuf| File::create(path).map_err(Error::write(path));
        let file = path.as_ref().map(create).transpose()?.zip(path);
        let mut recorder = Self { file, black_box, last_tick: None, last_hash: None, saves };
        recorder.write(header_lines(header))?;
        Ok(recorder)
    }

    pub fn record(&mut self, tick: u64, happenings: &[Happening]) -> Result<()> {
        self.last_tick = Some(tick);
        self.write(happenings.iter().flat_map(|happening| happening_lines(tick, happening)))
    }

    /// Adds what the tick's update brought: the saves that it read, and a new `hash` of the state.
    pub fn end_tick(&mut self, tick: u64, hash: Option<u64>) -> Result<()> {
        let hash = hash.filter(|&hash| self.last_hash.replace(hash) != Some(hash));
        self.write_after_saves(hash.map(|hash| format!("{tick} hash {hash:016x}")))
    }

    pub fn end(&mut self) -> Result<()> {
        let Some(tick) = self.last_tick else { return Ok(()) };
        let saved = self.write_after_saves(None);
        (self.last_tick, self.black_box) = (None, None);
        saved.and_then(|()| self.write([format!("{tick} end")]))
    }

    fn write_after_saves(&mut self, line: Option<String>) -> Result<()> {
        let found = self.saves.take_found();
        let saves = found.iter().flat_map(|(name, bytes)| file_lines("saved", name, bytes));
        self.write(saves.chain(line))
    }

    fn write(&mut self, lines: impl IntoIterator<Item = String>) -> Result<()> {
        let text: String = lines.into_iter().map(|line| line + "\n").collect();
        self.black_box.iter().for_each(|black_box| black_box.record(&text, self.last_tick));
        let Some((file, path)) = &mut self.file else { return Ok(()) };
        file.write_all(text.as_bytes()).map_err(Error::write(path))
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
    lines.extend(header.fullscreen.then(|| "fullscreen".into()));
    lines.extend(header.tick_rate.map(|rate| format!("tick-rate {rate}")));
    lines.extend(header.language.iter().map(|tag| format!("language {}", text(tag))));
    lines.extend(header.arguments.iter().map(|word| format!("argument {}", text(word))));
    lines.extend(header.files.iter().flat_map(|(name, bytes)| file_lines("file", name, bytes)));
    lines.extend(header.saves.iter().flat_map(|(name, bytes)| file_lines("saved", name, bytes)));
    lines.push(String::new());
    lines
}

fn file_lines(word: &str, name: &str, bytes: &[u8]) -> Vec<String> {
    [format!("{word} {}", text(name))].into_iter().chain(content_lines(bytes)).collect()
}

fn content_lines(bytes: &[u8]) -> Vec<String> {
    let base64 = |chunk| format!("  bytes {}", BASE64_STANDARD.encode(chunk));
    match str::from_utf8(bytes) {
        Ok(it) => it.split_inclusive('\n').map(|line| format!("  text {}", quoted(line))).collect(),
        Err(_) => bytes.chunks(57).map(base64).collect(),
    }
}

fn happening_lines(tick: u64, happening: &Happening) -> Vec<String> {
    let Some(words) = happening.words() else {
        log::error!("replays have no line for {happening:?}");
        return Vec::new();
    };
    let mut lines = vec![format!("{tick} {words}")];
    if let Happening::Dropped(file) = happening {
        match &file.content {
            Ok(bytes) => lines.extend(content_lines(bytes)),
            Err(cause) => lines.push(format!("  unreadable {}", text(cause))),
        }
    }
    lines
}
