//! The game as a dialogue in text.

use std::io::{self, BufRead, BufWriter, ErrorKind, IsTerminal, Write};
use std::ops::ControlFlow;

use osdl::Texts;

use crate::rules::{Blocked, Direction, Level, Puzzle};

/// Plays `level` on standard input and output, until it is won, the player quits, the input ends
/// or nobody reads the output any more.
pub fn play(level: Level, texts: &Texts) -> io::Result<()> {
    let (input, output) = (io::stdin().lock(), io::stdout().lock());
    let echoes = input.is_terminal() && output.is_terminal();
    let output = BufWriter::new(output);
    match (Dialogue { puzzle: Puzzle::new(level), texts, output, echoes }).run(input) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

struct Dialogue<'a, W> {
    puzzle: Puzzle,
    texts: &'a Texts,
    output: W,
    /// Whether the player's Enter key shows in the output, where it ends the prompt's line.
    echoes: bool,
}

impl<W: Write> Dialogue<'_, W> {
    /// Commands are taken a byte at a time, so a line can be of any length and in any encoding.
    fn run(&mut self, input: impl BufRead) -> io::Result<()> {
        self.show_grid()?;
        self.prompt()?;
        let mut at_prompt = true;
        for byte in input.bytes() {
            let byte = byte?;
            if at_prompt && !self.echoes {
                writeln!(self.output)?;
            }
            at_prompt = byte == b'\n';
            if self.obey(byte)?.is_break() {
                break;
            }
        }
        if at_prompt {
            writeln!(self.output)?;
        }
        self.output.flush()
    }

    fn obey(&mut self, command: u8) -> io::Result<ControlFlow<()>> {
        match command {
            b'h' => return self.walk(Direction::Up),
            b'b' => return self.walk(Direction::Down),
            b'g' => return self.walk(Direction::Left),
            b'd' => return self.walk(Direction::Right),
            b'q' => return Ok(ControlFlow::Break(())),
            b'a' => {
                self.say("help")?;
                self.show_grid()?;
            }
            b'\n' => self.prompt()?,
            _ => {}
        }
        Ok(ControlFlow::Continue(()))
    }

    fn walk(&mut self, direction: Direction) -> io::Result<ControlFlow<()>> {
        match self.puzzle.step(direction) {
            Ok(_) => {}
            Err(Blocked::Wall) => self.say("blocked-by-wall")?,
            Err(Blocked::Box(_)) => self.say("blocked-by-box")?,
        }
        self.show_grid()?;
        if !self.puzzle.is_solved() {
            return Ok(ControlFlow::Continue(()));
        }
        let praise = self.texts.fill("won", [("moves", self.puzzle.moves().into())]);
        writeln!(self.output, "{praise}")?;
        Ok(ControlFlow::Break(()))
    }

    fn say(&mut self, message: &str) -> io::Result<()> {
        writeln!(self.output, "{}", self.texts.get(message))
    }

    fn show_grid(&mut self) -> io::Result<()> {
        write!(self.output, "\n{}", self.puzzle)
    }

    fn prompt(&mut self) -> io::Result<()> {
        write!(self.output, "> ")?;
        self.output.flush()
    }
}
