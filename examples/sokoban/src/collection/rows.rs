//! Telling the rows of a board from the text round them.

use super::Notation;

const QUOTES: [char; 10] = ['"', '\'', '`', '“', '”', '„', '‘', '’', '«', '»'];

/// A row as the file has it, without any quotes. In XSB it may be several, with `|` between them.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub line: usize,
    /// How many characters of the line come before `text`.
    pub offset: usize,
    pub text: &'a str,
}

impl<'a> Row<'a> {
    /// Without the spaces round it.
    pub fn trimmed(self) -> Self {
        let indent = self.text.chars().take_while(|c| c.is_whitespace()).count();
        Self { offset: self.offset + indent, text: self.text.trim(), ..self }
    }

    /// Each symbol with its column in the file.
    pub fn columns(self) -> impl Iterator<Item = (usize, char)> + 'a {
        (self.offset + 1..).zip(self.text.chars())
    }

    fn marks(self) -> impl Iterator<Item = char> + 'a {
        self.text.chars().filter(|c| !c.is_whitespace())
    }

    /// Whether it may be a row in some notation.
    pub fn is_candidate(self) -> bool {
        self.is_xsb()
            || self.is_floor()
            || self.is_letters()
            || self.text.trim_start().starts_with('#')
    }

    /// Whether it is XSB from wall to wall, or nearly: taking a row with a slip in it for a title
    /// would drop it without a word.
    pub fn is_xsb(self) -> bool {
        let known = self.marks().filter(|&c| is_xsb(c)).count();
        let all = self.marks().count();
        let text = self.text.trim();
        self.is_walled()
            && !text.ends_with(|c: char| c.is_ascii_digit())
            && text != "B"
            && !has_number(text)
            && (known == all || text.matches('#').count() >= 2 && known * 3 >= all * 2)
    }

    /// Whether it is a row that lacks a wall at one end.
    pub fn is_unwalled_xsb(self) -> bool {
        let text = self.text.trim();
        let known = self.marks().filter(|&c| is_xsb(c) && !c.is_ascii_digit()).count();
        text.contains('#') && !has_number(text) && known * 4 >= self.marks().count() * 3
    }

    /// Whether each row in it starts and ends with a wall or a box on a target.
    pub fn is_walled(self) -> bool {
        let is_wall = |c| matches!(c, '#' | '*' | 'B');
        let is_filler =
            |c: char| is_floor(c) || c.is_whitespace() || c.is_ascii_digit() || "()".contains(c);
        let mut rows = self.text.split('|').map(|row| row.trim_matches(is_filler));
        self.text.contains(is_wall)
            && rows.all(|row| row.is_empty() || row.starts_with(is_wall) && row.ends_with(is_wall))
    }

    /// Whether it is floor alone, which goes on with a board but starts none.
    pub fn is_floor(self) -> bool {
        self.text.trim_end().trim_end_matches([')', '|']).ends_with(['-', '_'])
            && self.marks().all(|c| is_floor(c) || c.is_ascii_digit() || "()|".contains(c))
    }

    /// Whether it is in the symbols `# S O o .`, or is mostly walls and floor.
    pub fn is_letters(self) -> bool {
        let ground = self.marks().filter(|c| matches!(c, '#' | '.')).count();
        let (known, all) = (self.marks().filter(|&c| is_letter(c)).count(), self.marks().count());
        all > 0 && known == all || ground >= 2 && known * 3 >= all * 2 && !has_number(self.text)
    }
}

/// Whether a number stands as a word, as in the heading `### 12 ###`.
fn has_number(text: &str) -> bool {
    text.split_whitespace().skip(1).any(|word| word.bytes().all(|byte| byte.is_ascii_digit()))
}

/// The rows on a line: the strings of a pasted array, or else the line without a last comma.
pub fn on_line(line: usize, text: &str) -> Vec<Row<'_>> {
    let (mut rows, mut offset) = (Vec::new(), 0);
    let before = text.split(QUOTES).next().unwrap_or(text).trim_end();
    if before.is_empty() || before.ends_with(['{', '[', '(', '=']) {
        for (index, text) in text.split(QUOTES).enumerate() {
            let row = Row { line, offset, text: text.trim_end_matches("\\n") };
            if index % 2 == 1 {
                if !row.is_candidate() {
                    break;
                }
                rows.push(row);
            }
            offset += text.chars().count() + 1;
        }
    }
    // A title in quotes has no ground.
    if !rows.iter().any(|row| row.text.contains(['#', '.'])) {
        let text = text.trim_end_matches(|c: char| c.is_whitespace() || c == ',');
        rows = vec![Row { line, offset: 0, text }];
    }
    rows
}

/// `.` is in both notations, so the symbols that only one has decide.
pub fn notation(rows: &[Row]) -> Notation {
    let votes = |voters: &dyn Fn(&Row) -> bool| {
        let marks = || rows.iter().filter(|row| voters(row)).flat_map(|row| row.marks());
        let count = |symbols: &str| marks().filter(|&c| symbols.contains(c)).count();
        count("SsOo").cmp(&count("@+$*pPbB"))
    };
    let walled = votes(&|row| row.text.contains('#') && (row.is_xsb() || row.is_letters()));
    let by_any = || votes(&|row| row.is_xsb() || row.is_letters());
    if walled.then_with(by_any).is_gt() { Notation::Letters } else { Notation::Xsb }
}

/// `s` can only mean the player, whereas the case of `O` and `o` matters.
pub fn is_letter(symbol: char) -> bool {
    matches!(symbol, '#' | '.' | 'O' | 'o' | 'S' | 's')
}

pub fn is_xsb(symbol: char) -> bool {
    is_floor(symbol) || symbol.is_ascii_digit() || "#@+$*.pPbB()|".contains(symbol)
}

/// Web pages and French word processors turn spaces into ones that do not break.
pub fn is_floor(symbol: char) -> bool {
    matches!(symbol, ' ' | '-' | '_' | '\u{a0}' | '\u{202f}' | '\u{2007}')
}
