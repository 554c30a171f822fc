//! The words of machines and rules that are read from text, with their lines and columns.

use crate::{Error, Result};

/// The longest text that is read, in bytes.
const TEXT_LIMIT: usize = 1 << 20;

/// The longer of two that start alike comes first.
const SYMBOLS: [&str; 14] =
    ["->", ":-", "<=", ">=", "!=", "==", "<", ">", "=", "(", ")", ",", ".", "*"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Word,
    Number,
    Quoted,
    Symbol,
    LineEnd,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub kind: Kind,
    /// As it was written, with its quotes.
    pub text: &'a str,
    pub place: Place,
}

/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place(usize, usize);

impl Place {
    pub fn error(self, message: impl Into<String>) -> Error {
        Error::Syntax { line: self.0, column: self.1, cause: printable(&message.into()) }
    }
}

impl Token<'_> {
    /// Keywords are read in any letter case.
    pub fn is(&self, keyword: &str) -> bool {
        self.text.eq_ignore_ascii_case(keyword)
    }

    pub fn expected(&self, what: &str) -> Error {
        let found = match self.kind {
            Kind::LineEnd => "the end of the line".into(),
            Kind::End => "the end of the text".into(),
            _ => format!("`{}`", self.text.chars().take(40).collect::<String>()),
        };
        self.place.error(format!("expected {what}, found {found}"))
    }
}

/// Whether the end of a line is a token.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lines {
    Matter,
    Flow,
}

#[derive(Debug)]
pub(crate) struct Tokens<'a> {
    /// The last is `End`, and is never passed.
    list: Vec<Token<'a>>,
    next: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, lines: Lines) -> Result<Self> {
        let mut place = Place(1, 1);
        if text.len() > TEXT_LIMIT {
            return Err(place.error(format!("the text is over {TEXT_LIMIT} bytes long")));
        }
        let (mut rest, mut list) = (text, Vec::new());
        while let Some(first) = rest.chars().next() {
            let (kind, length) = measure(first, rest).map_err(|message| place.error(message))?;
            let text;
            (text, rest) = rest.split_at(length);
            if let Some(kind) = kind.filter(|&kind| kind != Kind::LineEnd || lines == Lines::Matter)
            {
                list.push(Token { kind, text, place });
            }
            match kind {
                Some(Kind::LineEnd) => place = Place(place.0 + 1, 1),
                _ if first == '\u{feff}' => {}
                _ => place.1 += text.chars().count(),
            }
        }
        // What is missing at the end is missing after the last word, not after the blank lines below it.
        let end = list
            .last()
            .map_or(place, |last| Place(last.place.0, last.place.1 + last.text.chars().count()));
        list.push(Token { kind: Kind::End, text: "", place: end });
        Ok(Self { list, next: 0 })
    }

    pub fn peek(&self) -> Token<'a> {
        self.list[self.next]
    }

    /// The token after the next.
    pub fn second(&self) -> Token<'a> {
        self.list[(self.next + 1).min(self.list.len() - 1)]
    }

    pub fn take(&mut self) -> Token<'a> {
        let token = self.peek();
        self.next += usize::from(token.kind != Kind::End);
        token
    }

    /// Takes the next token if it is this keyword or symbol.
    pub fn eat(&mut self, keyword: &str) -> bool {
        let found = self.peek().is(keyword);
        self.next += usize::from(found);
        found
    }

    pub fn require(&mut self, keyword: &str, what: &str) -> Result<()> {
        if self.eat(keyword) { Ok(()) } else { Err(self.peek().expected(what)) }
    }
}

/// The kind and the length in bytes of what `rest` starts with. Spaces and comments have no kind.
fn measure(first: char, rest: &str) -> Result<(Option<Kind>, usize), String> {
    let until = |stop: fn(char) -> bool| rest.find(stop).unwrap_or(rest.len());
    Ok(match first {
        '\n' | '\r' => (Some(Kind::LineEnd), if rest.starts_with("\r\n") { 2 } else { 1 }),
        '#' => (None, until(|c| c == '\n' || c == '\r')),
        '"' => (
            Some(Kind::Quoted),
            quoted_length(rest).ok_or("these quotes are not closed on their line")?,
        ),
        _ if first.is_whitespace() || first == '\u{feff}' => (None, first.len_utf8()),
        _ if starts_word(first) => (Some(Kind::Word), until(|c| !continues_word(c))),
        _ => {
            match (number_length(rest), SYMBOLS.iter().find(|symbol| rest.starts_with(**symbol))) {
                (Some(length), _) => (Some(Kind::Number), length),
                (None, Some(symbol)) => (Some(Kind::Symbol), symbol.len()),
                (None, None) => {
                    let code = u32::from(first);
                    return Err(format!(
                        "{first:?} (U+{code:04X}) has no meaning here: arrows are ->, quotes are \", and a comment starts with #"
                    ));
                }
            }
        }
    })
}

pub(crate) fn is_word(text: &str) -> bool {
    text.starts_with(starts_word) && text.chars().all(continues_word)
}

fn starts_word(c: char) -> bool {
    c.is_alphabetic() || c == '_'
}

fn continues_word(c: char) -> bool {
    // The second has the underscore, and the marks that go on letters.
    c.is_alphanumeric() || unicode_ident::is_xid_continue(c)
}

fn quoted_length(rest: &str) -> Option<usize> {
    let mut escaped = false;
    for (at, c) in rest.char_indices().skip(1) {
        match c {
            '\n' | '\r' => return None,
            '"' if !escaped => return Some(at + 1),
            _ => escaped = c == '\\' && !escaped,
        }
    }
    None
}

fn number_length(rest: &str) -> Option<usize> {
    let digits_after = |at: usize, marks: &[&str]| {
        marks.iter().find_map(|mark| {
            let digits =
                rest[at..].strip_prefix(mark)?.bytes().take_while(u8::is_ascii_digit).count();
            (digits > 0).then_some(at + mark.len() + digits)
        })
    };
    let whole = digits_after(0, &["", "-", "+"])?;
    let fraction = digits_after(whole, &["."]).unwrap_or(whole);
    Some(digits_after(fraction, &["e", "e-", "e+", "E", "E-", "E+"]).unwrap_or(fraction))
}

/// The text with its control characters spelled out, so that a terminal can show it.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if c.is_control() { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

#[test]
fn a_word_may_hold_combining_marks() {
    let words = ["E\u{301}veil", "लक्ष्य", "on_guard2", "\u{301}a", "a-b"];
    assert_eq!(words.map(is_word), [true, true, true, false, false]);
}
