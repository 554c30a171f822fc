//! The text between boards: titles, authors, comments and saved solutions.

use super::{Collection, Entry, Fault, Room};
use crate::rules::{MAX_MOVES, Puzzle, runs};

/// The most characters kept of a title or an author.
const MAX_NAME: usize = 200;

/// What some lines say.
#[derive(Default)]
struct Notes {
    title: String,
    author: String,
    text: String,
}

/// Gives each gap's text to the board above or below it. There is one more gap than entries.
pub(super) fn share_out(
    gaps: &[&[&str]],
    collection: &mut Collection,
    room: &mut Room,
) -> Result<(), Fault> {
    let has_title = |gap: &[&str]| gap.iter().any(|line| value(line, "title").is_some());
    // `Title:` follows its board, except in a file that has one before each and none at the end.
    let titles_lead = gaps
        .split_last()
        .is_some_and(|(end, rest)| !has_title(end) && rest.iter().all(|gap| has_title(gap)));
    let mut heading: &[&str] = &[];
    for (index, gap) in gaps.iter().enumerate() {
        let mut previous = index.checked_sub(1).map(|index| &mut collection.entries[index]);
        let (mut lines, free) = match &mut previous {
            Some(entry) => take_solutions(gap, entry, room)?,
            None => (gap.to_vec(), gap.len()),
        };
        let is_last = index + 1 == gaps.len();
        let length =
            if is_last { 0 } else { heading_length(gap, index == 0, titles_lead).min(free) };
        lines.truncate(lines.len() - length);
        let notes = read(&lines, if previous.is_some() { "title" } else { "collection" });
        match previous {
            Some(entry) => describe(entry, heading, notes, gap.first().copied()),
            None => {
                let first =
                    lines.first().filter(|line| line.starts_with(';') && !line.contains(':'));
                let names = [
                    notes.title,
                    read(&lines, "title").title,
                    name(first.map_or("", |line| bare(line))),
                ];
                collection.title = first_given(names);
                (collection.author, collection.notes) = (notes.author, notes.text);
            }
        }
        heading = &gap[gap.len() - length..];
    }
    Ok(())
}

fn describe(entry: &mut Entry, heading: &[&str], below: Notes, under: Option<&str>) {
    let above = read(heading, "title");
    let is_named = !above.title.is_empty();
    let (line, rest) = match above.text.split_once('\n') {
        _ if is_named => ("", &*above.text),
        Some(parts) => parts,
        None => (&*above.text, ""),
    };
    // A name in quotes may follow the number.
    let (line, rest) = match rest.starts_with('\'') && !rest.contains('\n') {
        true => (format!("{line} {rest}"), ""),
        false => (line.to_owned(), rest),
    };
    let under = under.filter(|line| line.starts_with(';') && below.text == bare(line));
    entry.notes = [rest, &below.text].join("\n").trim().into();
    entry.title =
        first_given([below.title, above.title, name(&line), name(under.map_or("", bare))]);
    entry.author = first_given([below.author, above.author]);
}

/// How many lines at the end of a gap are about the board below it.
fn heading_length(gap: &[&str], is_first: bool, titles_lead: bool) -> usize {
    let is_blank = |line: &&str| {
        !bare(line).contains(char::is_alphanumeric) && !line.contains(['?', '!'])
            || line.starts_with("::")
    };
    let Some(last) = gap.iter().rposition(|line| !is_blank(line)) else { return 0 };
    let first = gap[..last].iter().rposition(is_blank).map_or(0, |blank| blank + 1);
    let (touches_above, touches_below) = (first == 0 && !is_first, last + 1 == gap.len());
    let start = if titles_lead {
        gap.iter().rposition(|line| value(line, "title").is_some())
    } else if first == last {
        (!is_property(gap[last]) && (touches_below || !touches_above)).then_some(last)
    } else if touches_above {
        (touches_below && !is_property(gap[last]) && is_property(gap[last - 1])).then_some(last)
    } else {
        // A paragraph that opens with a name, such as `; 12`, and goes on with a few remarks.
        let is_short = last - first < 4 && bare(gap[first]).chars().count() <= 60;
        let opens = gap[first].starts_with(';') || touches_below && !gap[last].starts_with('\t');
        (is_short && opens && !is_property(gap[first])).then_some(first)
    };
    start.map_or(0, |start| gap.len() - start)
}

/// Gives the entry the moves that solve it. Returns the lines that are not moves or their names,
/// and how many of those come after the last moves.
fn take_solutions<'a>(
    gap: &[&'a str],
    entry: &mut Entry,
    room: &mut Room,
) -> Result<(Vec<&'a str>, usize), Fault> {
    let names_moves = |line: &str| {
        let line = line.to_ascii_lowercase();
        let mut words =
            line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).take(2);
        words.any(|word| matches!(word, "solution" | "savegame" | "snapshot"))
    };
    let is_moves = |line: &str| {
        line.contains(char::is_alphabetic)
            && line
                .chars()
                .all(|c| c.is_whitespace() || c.is_ascii_digit() || "lurdLURD()*[]".contains(c))
    };
    let (mut lines, mut settled, mut rest) = (Vec::new(), 0, gap);
    let mut puzzle = None;
    while let Some((&line, after)) = rest.split_first() {
        let inline =
            line.split_once(':').filter(|&(key, moves)| names_moves(key) && is_moves(moves));
        if inline.is_none() && !is_moves(line) {
            lines.push(line);
            rest = after;
            continue;
        }
        let (more, after) = after.split_at(after.iter().take_while(|line| is_moves(line)).count());
        let written =
            [inline.map_or(line, |(_, moves)| moves)].into_iter().chain(more.iter().copied());
        let written: Vec<u8> = written
            .flat_map(str::bytes)
            .filter(|byte| byte.is_ascii_graphic() && *byte != b'*')
            .collect();
        let letters = runs::expand(&written, MAX_MOVES).unwrap_or_default();
        room.take_symbols(letters.len())?;
        let mut solves = false;
        if let Ok(level) = &entry.level {
            let puzzle = puzzle.get_or_insert_with(|| Puzzle::new(level.clone()));
            solves = puzzle.play_lurd(&letters).is_ok() && puzzle.is_solved();
            if solves {
                entry.solutions.push(puzzle.steps().iter().map(|step| step.direction).collect());
            }
            while puzzle.undo().is_some() {}
        }
        let is_named = inline.is_none()
            && lines.len() > settled
            && lines.last().is_some_and(|line| names_moves(line));
        // A short word in these letters, such as `Dull`, may be the next title.
        if solves || is_named || inline.is_some() || written.len() > 12 {
            lines.truncate(lines.len() - usize::from(is_named));
            settled = lines.len();
        } else {
            lines.extend(&rest[..=more.len()]);
        }
        rest = after;
    }
    entry.solutions.sort_by_key(Vec::len);
    let free = lines.len() - settled;
    Ok((lines, free))
}

fn read(lines: &[&str], title_key: &str) -> Notes {
    let (mut notes, mut in_comment) = (Notes::default(), false);
    let is_closed = lines.iter().any(|line| value(line, "comment-end").is_some());
    for line in lines.iter().filter(|line| !line.starts_with("::")) {
        let field = |key, known: &str| value(line, key).filter(|_| known.is_empty() && !in_comment);
        if let Some(title) = field(title_key, &notes.title) {
            notes.title = name(title);
        } else if let Some(author) = field("author", &notes.author) {
            notes.author = name(author);
        } else if value(line, "comment-end").is_some() {
            in_comment = false;
        } else {
            let comment = value(line, "comment");
            in_comment |= is_closed && comment == Some("");
            let text = printable(comment.unwrap_or(bare(line)));
            if !text.is_empty() || !notes.text.ends_with("\n\n") {
                notes.text.extend([&text, "\n"]);
            }
        }
    }
    notes.text = notes.text.trim().into();
    notes
}

/// A line without the marks of a comment.
fn bare(line: &str) -> &str {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == ';');
    if line.starts_with('#') { line.trim_end().trim_matches('#').trim() } else { line.trim_end() }
}

fn value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (found, value) = bare(line).split_once(':')?;
    found.trim_end().eq_ignore_ascii_case(key).then(|| value.trim())
}

fn is_property(line: &str) -> bool {
    let keys = "title author collection comment comment-end copyright date description id time";
    keys.split(' ').any(|key| value(line, key).is_some()) || line.trim_end().ends_with(['{', '['])
}

fn first_given<const N: usize>(names: [String; N]) -> String {
    names.into_iter().find(|name| !name.is_empty()).unwrap_or_default()
}

/// A title or an author, on one line of bounded length.
pub fn name(text: &str) -> String {
    printable(&text.trim().chars().take(MAX_NAME).collect::<String>())
}

/// Tabs and line ends become spaces, and other control characters are shown as unknown.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' | '\n' | '\u{2028}' | '\u{2029}' => ' ',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(shown).collect()
}
