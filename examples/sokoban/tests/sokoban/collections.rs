//! Files of levels, as players bring them.

use osdl_sokoban::collection::{Collection, Fault, MAX_LEVELS, Notation};
use osdl_sokoban::rules::Direction::{Down, Left, Right, Up};
use osdl_sokoban::rules::Level;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const BOARD: &str = "  ####\n###  #\n#+$* #\n#    #\n######\n";
const SMALL: &str = "#####\n#@$.#\n#####\n";
const XML: &str = r#"<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE SokobanLevels SYSTEM "SokobanLev.dtd">
<SokobanLevels><Title>Tom &amp; Co</Title><Description> Two levels </Description>
<LevelCollection Copyright="Zo&#233;">
<Level Id="Pré&#9;1"><L>  ####</L><L>###  #</L><L>#+$* #</L><L>#    #</L><L>######</L><L/></Level>
<Level Id="2" Copyright="Al">
<L>#####</L><L>#&#64;$.#</L><L>#####</L></Level>
</LevelCollection></SokobanLevels>"#;

fn read(text: &str) -> Collection {
    Collection::parse(text.as_bytes()).unwrap()
}

fn xsb(text: &str) -> Result<String, Fault> {
    Level::parse(text.as_bytes()).map(|level| level.to_xsb())
}

fn titles(text: &str) -> Vec<String> {
    read(&text.replace('%', SMALL)).entries.into_iter().map(|entry| entry.title).collect()
}

#[test]
fn every_way_to_write_xsb_gives_the_same_level() {
    let each_line =
        |before: &str, after: &str| BOARD.lines().flat_map(|line| [before, line, after]).collect();
    for text in [
        BOARD.into(),
        BOARD.replace(' ', "-"),
        BOARD.replace(' ', "_"),
        BOARD.replace(' ', "\u{a0}"),
        BOARD.replace("+$*", "PbB"),
        format!("\u{feff}# Level 1\n-----\n{BOARD}-----\n### 2 ###\n"),
        "2-4#|3#2-#|#+$*-#|#2(2-)#|2(3#)|".into(),
        "--4#|3#--#\n#+$* #|\n#4-#\n6#".into(),
        each_line("\t", "   \r\n"),
        each_line("    ", "\r"),
        each_line("", "\n\n"),
        each_line(" \"", "\",\n"),
        format!("```\n{BOARD}```"),
    ] {
        assert_eq!(xsb(&text).as_deref(), Ok(BOARD), "{text}");
    }
}

#[test]
fn the_letters_may_be_pasted_from_a_program_or_a_web_page() {
    for text in [
        "Grille initiale = {\n\u{a0}\"#####\",\n\u{a0}\"#SOo#\",\n\u{a0}\"#####\"\n};",
        "char grid[3][6] = {\"#####\", \"#SOo#\", \"#####\"};",
        "['#####',\n '#SOo#',\n '#####']",
        "«\u{a0}#####\u{a0}»\n“#SOo#”\n\"#####\\n\"",
        "#####,\n#SOo# ,\n#####",
        "\"#####\",   #####\n\"#SOo#\",   #..o#\n\"#####\"    #####",
    ] {
        assert_eq!(xsb(text).as_deref(), Ok(SMALL), "{text}");
    }
}

#[test]
fn the_other_symbols_of_each_level_say_what_a_dot_is() {
    let collection = read(&format!("{SMALL}so...\n\n######\n#S.Oo#\n######\n\nSOS\n{SMALL}"));
    let seen = collection
        .entries
        .iter()
        .map(|entry| (entry.notation, entry.level.as_ref().unwrap().to_xsb()));
    let expected = [
        (Notation::Xsb, SMALL),
        (Notation::Letters, "######\n#@ $.#\n######\n"),
        (Notation::Xsb, SMALL),
    ];
    assert_eq!(seen.collect::<Vec<_>>(), expected.map(|(notation, text)| (notation, text.into())));
}

#[test]
fn a_title_is_found_above_or_below_its_board() {
    for text in [
        "A\n%\nB\n%",
        "; Set\n\n; Long remarks\n;\n; A\n\n%\n; B\n\n%",
        ";1\n%Title: A\n\n;2\n%TITLE:B\n",
        "Title: Set\n\n%Title: A\n\n%Author: Al\nTitle: B",
        "Title: A\nAuthor: Al\n%\nTitle: B\n\n%",
        "%; A\n\n%; B\n",
        "A\n\n%\nSolution\nR\n\nB\n\n%",
        "; A\n%; B\n%",
    ] {
        assert_eq!(titles(text), ["A", "B"], "{text}");
    }
    assert_eq!(titles("%a remark\n\n%\nDull\n\n%\n; 4\n'Four'\n\n%"), ["", "", "Dull", "4 'Four'"]);
    assert_eq!(titles("a\tb\x1b[2J\n%"), ["a b\u{fffd}[2J"]);
}

#[test]
fn a_heading_between_hashes_is_not_a_level() {
    assert_eq!(titles("### Map ###\n\n%\n### Set ###\n\n%\n#3\n%"), ["Map", "Set", "3"]);
}

#[test]
fn authors_and_comments_go_to_the_collection_or_the_level() {
    let collection = read(&format!(
        ":: hidden\nCollection: Set\nAuthor: Al\nFor fun.\n\nOne\n{SMALL}Author: Bo\nComment:\nTitle: no\nComment-End:\n\nTwo\n{SMALL}"
    ));
    assert_eq!(
        [&collection.title, &collection.author, &collection.notes],
        ["Set", "Al", "For fun."]
    );
    let said: Vec<_> = collection
        .entries
        .iter()
        .map(|entry| [&entry.title, &entry.author, &entry.notes])
        .collect();
    assert_eq!(said, [["One", "Bo", "Title: no"], ["Two", "Al", ""]]);
}

#[test]
fn saved_solutions_are_kept_if_they_solve_the_level() {
    let notes = "\nSolution/Moves\n2(rl)d2\nruL\n\nSavegame\nd\n\nWrong solution\nRRR\n\nSolution: durrrr\n";
    let entry =
        read(&format!("6#|#@$.-#|#4-#|6#\nSolution 5/1\n2(du)\nR\n{notes}")).entries.remove(0);
    assert_eq!(
        entry.solutions,
        [vec![Right], vec![Right], vec![Down, Up, Right], vec![Down, Up, Down, Up, Right]]
    );
    let split = read("#.-$10-@#\nlllllllll1\n1l").entries.remove(0);
    assert_eq!((split.solutions, &*split.notes), (vec![vec![Left; 12]], ""));
}

#[test]
fn a_bad_level_is_reported_with_its_line_and_the_others_load() {
    for (board, fault) in [
        ("#####\n#@$$#\n#####", Fault::Unbalanced { boxes: 2, targets: 0 }),
        ("####\n#@ #\n####", Fault::NoBox),
        ("######\n#@$.@#\n######", Fault::SecondPlayer { line: 6, column: 5 }),
        ("######\n#@$x.#\n######", Fault::UnknownSymbol { line: 6, column: 4, symbol: 'x' }),
        ("#####\n#@$.#\n## ##", Fault::Open { line: 7 }),
        ("#####\n#@$.#\n#   \n#####", Fault::Open { line: 6 }),
        ("5#\n#@$.#\n2(##", Fault::BadRun { line: 7 }),
        ("101#|#@$.#|5#", Fault::GridTooLarge { columns: 101, rows: 3 }),
        ("#@$.#|100(5#|)", Fault::GridTooLarge { columns: 5, rows: 101 }),
        ("#@$.99999999999999999999999#", Fault::RowTooLong { line: 5 }),
        ("#@$.#|999(999(999(999#)))", Fault::RowTooLong { line: 5 }),
    ] {
        let entries = read(&format!("{SMALL}\n{board}\n\n{SMALL}")).entries;
        let seen: Vec<_> = entries.iter().map(|entry| entry.level.as_ref().err()).collect();
        assert_eq!((seen, entries[1].line), (vec![None, Some(&fault), None], 5), "{board}");
    }
}

#[test]
fn a_board_with_no_player_takes_no_number_but_is_reported() {
    let collection = read(&format!("########\n\n####\n#$.#\n####\n\n{SMALL}"));
    let strays: Vec<_> = collection.strays.iter().map(|stray| (stray.line, &stray.level)).collect();
    assert_eq!((collection.entries.len(), strays), (1, vec![(3, &Err(Fault::NoPlayer))]));
}

#[test]
fn run_lengths_cannot_get_round_the_limits_of_a_file() {
    let parse = |board: &str, count| {
        Collection::parse(board.repeat(count).as_bytes()).map(|all| all.entries.len())
    };
    assert_eq!(parse("#@$.#\n\n", MAX_LEVELS), Ok(MAX_LEVELS));
    assert_eq!(parse("#@$.#\n\n", MAX_LEVELS + 1), Err(Fault::TooManyLevels));
    assert_eq!(parse("#@39000#\n\n", 900), Err(Fault::TooManySymbols));
    assert_eq!(parse("#@$.#\n999999l\n\n", 33), Err(Fault::TooManySymbols));
}

#[test]
fn xml_is_read_in_the_encoding_that_it_declares() {
    let collection = Collection::parse(&encoding_rs::WINDOWS_1252.encode(XML).0).unwrap();
    assert_eq!([&collection.title, &collection.notes], ["Tom & Co", "Two levels"]);
    let [one, two] = &collection.entries[..] else { panic!() };
    assert_eq!([&one.title, &one.author, &two.author], ["Pré 1", "Zoé", "Al"]);
    assert_eq!([one, two].map(|entry| entry.level.as_ref().unwrap().to_xsb()), [BOARD, SMALL]);
    assert_eq!((one.line, two.line), (5, 6));
}

#[test]
fn damaged_xml_keeps_the_levels_before_the_damage() {
    for text in [&XML[..XML.find("<L>#&").unwrap()], &XML.replace("$.#</L>", "$.#</X>")] {
        let collection = read(text);
        assert_eq!(
            (collection.entries.len(), &collection.strays[0].level),
            (1, &Err(Fault::DamagedXml { line: 7 }))
        );
    }
    assert_eq!(xsb("<?xml version=\"1.0\"?>\n<a>"), Err(Fault::DamagedXml { line: 2 }));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(155),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_loads_from_a_damaged_collection_is_a_sound_level(
        is_xml: bool,
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"#@$.*-| \t\n\n\"(3)<>/;:RS\xff"[..])), 1..8),
    ) {
        let text = format!("Title: Set\n\n; 1\n{BOARD}Author: Al\n\n5#|#pb.#|5#\nSolution\nR\n\n\"#SOo#\",\n");
        let mut file = if is_xml { XML.as_bytes().to_vec() } else { text.into_bytes() };
        for (at, byte) in edits {
            *at.get_mut(&mut file) = byte;
        }
        for entry in Collection::parse(&file).map_or(Vec::new(), |collection| collection.entries) {
            prop_assert!(!entry.title.contains(char::is_control));
            if let Ok(level) = entry.level {
                prop_assert_eq!(Level::parse(level.to_xsb().as_bytes()).map(|again| again.key()), Ok(level.key()));
            }
        }
    }
}
