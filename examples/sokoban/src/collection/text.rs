//! Finding the boards in a text file.

use super::board::Board;
use super::rows::{self, Row};
use super::{Collection, Fault, Notation, Room, notes};

pub(super) fn read(text: &str, room: &mut Room) -> Result<Collection, Fault> {
    let lines: Vec<&str> = text.split('\n').collect();
    let (mut boards, mut run) = (Vec::new(), Vec::new());
    for (line, text) in (1..).zip(lines.iter().chain([&""])) {
        let rows = if text.trim().is_empty() { Vec::new() } else { rows::on_line(line, text) };
        if rows.first().is_some_and(|row| row.is_candidate() || row.is_unwalled_xsb()) {
            run.extend(rows);
        } else if !run.is_empty() {
            run.push(Row { line, offset: 0, text: "" });
            // Blank lines stay in a run, as they may lie between the rows of one board.
            if !text.trim().is_empty() {
                split(&run, &mut boards);
                run.clear();
            }
        }
    }
    split(&run, &mut boards);
    if boards.iter().any(|board| !may_be_a_note(board) && board.players() > 0) {
        boards.retain(|board| !may_be_a_note(board));
    }

    let (mut collection, mut gaps, mut next) = (Collection::default(), Vec::new(), 0);
    for board in boards {
        let has_box = || board.rows.iter().any(|row| row.text.contains(['$', 'O']));
        if board.players() > 0 {
            let entry = board.entry(room)?;
            gaps.push(&lines[next.min(entry.line - 1)..entry.line - 1]);
            next = board.rows.last().map_or(next, |row| row.line);
            collection.entries.push(entry);
        } else if has_box() {
            collection.strays.push(board.entry(room)?);
        }
    }
    gaps.push(&lines[next..]);
    notes::share_out(&gaps, &mut collection, room)?;
    Ok(collection)
}

/// Beside real boards, a line such as `so...` or `### Map ###` is not one.
fn may_be_a_note(board: &Board) -> bool {
    let is_prose = |row: &Row| !row.text.contains('|') && board.unknown_symbol(*row).is_some();
    matches!(&board.rows[..], [row] if is_prose(row))
        || !board.rows.iter().any(|row| row.text.contains(['#', '*', 'B']))
}

/// Adds the boards in a run of lines that may be rows, and blank ones.
fn split<'a>(run: &[Row<'a>], boards: &mut Vec<Board<'a>>) {
    let mut blocks: Vec<_> =
        run.split(|row| row.text.is_empty()).filter(|rows| !rows.is_empty()).collect();
    let all: Vec<_> = blocks.concat();
    let whole = Board { notation: rows::notation(&all), rows: all };
    // One grid with blank lines in it: a web page or a mail has spaced its rows out.
    let spaced = whole.notation == Notation::Letters
        || blocks.iter().all(|rows| matches!(rows, [row] if !row.text.contains('|')));
    let players = whole.rows.iter().filter(|row| row.is_xsb() || row.is_letters());
    if spaced && (Board { rows: players.copied().collect(), ..whole }).players() <= 1 {
        blocks = vec![&whole.rows];
    }
    for block in blocks {
        match rows::notation(block) {
            Notation::Xsb => split_xsb(block, boards),
            Notation::Letters => boards.extend(letters(block)),
        }
    }
}

fn split_xsb<'a>(block: &[Row<'a>], boards: &mut Vec<Board<'a>>) {
    for rows in block.split(|row| !(row.is_xsb() || row.is_floor() || row.is_unwalled_xsb())) {
        if let Some(first) = rows.iter().position(|row| row.is_xsb())
            && let Some(last) = rows.iter().rposition(|row| row.is_xsb())
        {
            boards.push(Board { notation: Notation::Xsb, rows: rows[first..=last].to_vec() });
        }
    }
}

/// The lines from the first that looks like a row to the last.
fn letters<'a>(block: &[Row<'a>]) -> Option<Board<'a>> {
    let width = block.iter().find(|row| row.is_letters())?.text.trim().chars().count();
    // A wall, and as long as the rows: a row with a note after it, or with many slips.
    let fits =
        |word: &str| word.starts_with('#') && word.len() > 1 && word.chars().count() == width;
    let is_row =
        |row: &Row| row.is_letters() || row.text.split_whitespace().next().is_some_and(fits);
    let (first, last) = (block.iter().position(is_row)?, block.iter().rposition(is_row)?);
    Some(Board { notation: Notation::Letters, rows: block[first..=last].to_vec() })
}
