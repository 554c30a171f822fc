//! The game words its faults in each language, so these look at the fault itself.

use osdl_sokoban::collection::{Collection, Fault};
use osdl_sokoban::rules::Level;

use crate::nested;

fn fault(board: &str) -> Option<Fault> {
    Level::parse(board.as_bytes()).err()
}

#[test]
fn a_line_has_40_000_squares() {
    assert_eq!(fault("#@$.39996#"), Some(Fault::GridTooLarge { columns: 40_000, rows: 1 }));
    assert_eq!(fault("#@$.39997#"), Some(Fault::RowTooLong { line: 1 }));
}

#[test]
fn a_boards_brackets_nest_16_deep() {
    let with = |depth| fault(&format!("#@$.#{}", nested("(", "#", ")", depth)));
    assert_eq!([with(16), with(17)], [None, Some(Fault::RowTooLong { line: 1 })]);
}

#[test]
fn a_file_has_32_million_cells_and_moves() {
    // Each board has 8 cells, and its moves bring it to a million.
    let parse = |last_moves: u32| {
        let text = "#@$.4#\n999992l\n\n".repeat(31) + &format!("#@$.4#\n{last_moves}l\n");
        Collection::parse(text.as_bytes()).map(|all| all.entries.len())
    };
    assert_eq!([parse(999_992), parse(999_993)], [Ok(32), Err(Fault::TooManySymbols)]);
}

#[test]
fn a_title_is_cut_to_200_characters() {
    let text = format!("#@$.#\nTitle: {}", "é".repeat(201));
    assert_eq!(Collection::parse(text.as_bytes()).unwrap().entries[0].title, "é".repeat(200));
}

#[test]
fn the_wall_that_is_written_round_an_open_board_counts_when_it_is_read_back() {
    let again = |columns: usize| {
        let level = Level::parse(format!("SOo{}", ".".repeat(columns - 3)).as_bytes()).unwrap();
        Level::parse(level.to_xsb().as_bytes()).map(|again| again.key() == level.key())
    };
    assert_eq!(again(98), Ok(true));
    assert_eq!(again(99), Err(Fault::GridTooLarge { columns: 101, rows: 3 }));
}
