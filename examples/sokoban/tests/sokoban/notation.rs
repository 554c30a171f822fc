//! Level files as people save them.

use osdl_sokoban::collection::{Collection, Fault, MAX_BYTES, MAX_LINES};
use osdl_sokoban::rules::{Level, MAX_SIDE, Puzzle};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const CLEAN: &str = "######\n#SO.o#\n######\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<String, Fault> {
    Level::parse(bytes.as_ref()).map(|level| Puzzle::new(level).to_string())
}

#[test]
fn any_line_ends_give_the_same_level() {
    for end in ["\n", "\r\n", "\r", "\n\n", " \t\r\n", "\u{a0}\n  "] {
        assert_eq!(read(CLEAN.replace('\n', end)).as_deref(), Ok(CLEAN), "{end:?}");
    }
    assert_eq!(read(CLEAN.trim()).as_deref(), Ok(CLEAN));
}

#[test]
fn a_byte_order_mark_is_obeyed() {
    let marked = format!("\u{feff}{CLEAN}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(marked).as_deref(), Ok(CLEAN));
    assert_eq!(read(utf16).as_deref(), Ok(CLEAN));
}

#[test]
fn titles_and_notes_are_skipped() {
    for text in [&b"Solo"[..], b"# Level 1", b"; 1", b"No. 3", b"Premi\xe8re salle", b"1."] {
        let file = [text, b"\n\n", CLEAN.as_bytes(), text].concat();
        assert_eq!(read(file).as_deref(), Ok(CLEAN), "{}", text.escape_ascii());
    }
}

#[test]
fn a_small_s_is_the_player() {
    assert_eq!(read(CLEAN.replace('S', "s")).as_deref(), Ok(CLEAN));
}

#[test]
fn a_slip_in_any_row_is_reported_where_it_is() {
    let unknown = |line, column, symbol| Err(Fault::UnknownSymbol { line, column, symbol });
    assert_eq!(read("##x###\n#SO.o#\n######"), unknown(1, 3, 'x'));
    assert_eq!(read("Title\r\n\r\n  ######\r\n  #SO o#\r\n  ######"), unknown(4, 6, ' '));
    assert_eq!(read("######\n#SO.o#\n#####é"), unknown(3, 6, 'é'));
    assert_eq!(read("######\n#SO.o#\n###### and a long note"), unknown(3, 7, ' '));
    assert_eq!(read("#xxxx#\n#SO.o#\n######"), unknown(1, 2, 'x'));
}

#[test]
fn two_levels_in_one_file_are_not_merged() {
    let collection = Collection::parse(format!("{CLEAN}\n{CLEAN}").as_bytes()).unwrap();
    assert_eq!(collection.entries.iter().map(|entry| entry.line).collect::<Vec<_>>(), [1, 5]);
    assert_eq!(read(CLEAN.repeat(2)), Err(Fault::SecondPlayer { line: 5, column: 2 }));
}

#[test]
fn the_limits_are_exact() {
    let grid = |columns: usize, rows: usize| {
        format!("{:.<columns$}\n{}", "SOo", format!("{:.<columns$}\n", "").repeat(rows - 1))
    };
    assert!(read(grid(MAX_SIDE, MAX_SIDE)).is_ok());
    for (columns, rows) in [(MAX_SIDE + 1, 1), (3, MAX_SIDE + 1)] {
        assert_eq!(read(grid(columns, rows)), Err(Fault::GridTooLarge { columns, rows }));
    }
    let padded = CLEAN.to_owned() + &"\n".repeat(MAX_LINES - 3);
    assert!(read(&padded).is_ok());
    assert_eq!(read(padded + "\n"), Err(Fault::TooManyLines));
    let padded = CLEAN.to_owned() + &" ".repeat(MAX_BYTES - CLEAN.len());
    assert!(read(&padded).is_ok());
    assert_eq!(read(padded + "\n"), Err(Fault::FileTooLarge));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(262),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_file_is_refused_or_is_a_playable_level(
        edits in prop::collection::vec((0..CLEAN.len(), prop::sample::select(&b"#.SOo \n\r\0\xff"[..])), 1..4),
    ) {
        let mut file = CLEAN.as_bytes().to_vec();
        for (at, byte) in edits {
            file[at] = byte;
        }
        if let Ok(grid) = read(&file) {
            prop_assert_eq!(grid.matches('S').count(), 1);
            prop_assert!(grid.contains('O'));
            prop_assert_eq!(grid.matches('O').count(), grid.matches('o').count());
            prop_assert_eq!(read(&grid), Ok(grid));
        }
    }
}
