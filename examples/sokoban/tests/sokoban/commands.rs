//! `sokoban list`, `sokoban solve` and `--level`, run as a player runs them.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::oracle::CROWD;

const FILE: &str = "One\n6#|#@-$.#|6#\n\nTwo\n6#|#@$$.#|6#\n\nThree\n5#|#@.$#|5#\n\n4#|#$.#|4#\n";

/// The exit code, the output and the errors, with `levels` in a file called `f`.
fn run(levels: &str, arguments: &str) -> (i32, String, String) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("f"), levels).unwrap();
    let mut sokoban = Command::new(env!("CARGO_BIN_EXE_sokoban"));
    let output = sokoban.current_dir(&folder).args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn list_prints_a_line_for_each_board_with_a_player() {
    let lines = "1\tOne\t6x3\t1\tok\n2\tTwo\t6x3\t2\tline 5: 2 boxes ($) but 1 target (.)\n3\tThree\t5x3\t1\tok\n";
    assert_eq!(run(FILE, "list f"), (0, lines.into(), "f: skipped, line 10: No player!\n".into()));
    assert!(
        run(FILE, "list f --lang fr").1.contains("\tligne 5 : 2 caisses ($) mais 1 cible (.)\n")
    );
}

#[test]
fn solve_prints_a_verdict_and_the_moves() {
    let (code, output, errors) = run(FILE, "solve f");
    assert_eq!((code, &*output), (0, "1\tsolved\trR\n2\tinvalid\t\n3\tunsolvable\t\n"));
    assert!(errors.starts_with("f: level 2, line 5: 2 boxes ($) but 1 target (.)\n"));
    assert_eq!(run(FILE, "solve f --level 3").1, "3\tunsolvable\t\n");
}

#[test]
fn running_out_of_time_or_memory_is_a_timeout() {
    assert_eq!(run(CROWD, "solve f --seconds 0"), (0, "1\ttimeout\t\n".into(), String::new()));
    let reason = "f: level 1, the search reached its limit of 1 MB\n";
    assert_eq!(
        run(CROWD, "solve f --memory 1 --seconds 1e9"),
        (0, "1\ttimeout\t\n".into(), reason.into())
    );
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    for (arguments, code, cause) in [
        ("solve f --level 4", 2, "f: there is no level 4: they go from 1 to 3"),
        ("solve f --level 0", 2, "there is no level 0"),
        ("solve f --level 2", 2, "f: level 2, line 5: 2 boxes"),
        ("solve f --seconds NaN", 2, "expected a number of seconds"),
        ("solve f --seconds=-1", 2, "expected a number of seconds"),
        ("list missing", 3, "Cannot read missing"),
    ] {
        let (seen, output, errors) = run(FILE, arguments);
        assert!(
            seen == code && output.is_empty() && errors.contains(cause),
            "{arguments}: {errors}"
        );
    }
}

#[test]
fn the_terminal_plays_the_level_asked_for() {
    assert_eq!(run(FILE, "f --terminal").1, "\n######\n#S.Oo#\n######\n> \n");
    assert_eq!(run(FILE, "f --terminal --level 3").1, "\n#####\n#SoO#\n#####\n> \n");
    let refusal =
        "f : niveau 2, ligne 5 : 2 caisses ($) mais 1 cible (.)\nGrille initiale incorrecte !\n";
    assert_eq!(run(FILE, "f --terminal --level 2"), (2, refusal.into(), String::new()));
}

#[test]
fn generate_prints_a_collection_with_a_seed_for_each_level() {
    let both = run("", "generate 4 --count 2 --difficulty easy").1;
    assert!(
        both.starts_with("; Easy 4\n")
            && both.ends_with(&run("", "generate 5 --difficulty easy").1)
    );
    assert_eq!(run(&both, "solve f").1.matches("\tsolved\t").count(), 2);
}

#[test]
fn the_window_refuses_a_bad_level_as_the_terminal_does() {
    let refusal = "f: 2 boxes (O) but 1 target (o)\nInvalid starting grid!\n";
    assert_eq!(run("#SOOo#", "f --headless --ticks 1 --lang en"), (2, "".into(), refusal.into()));
    assert_eq!(run("", "missing --headless --ticks 1").0, 3);
    assert_eq!(run(FILE, "f --headless --ticks 1").0, 0);
    assert_eq!(run(FILE, "f --level 2 --headless --ticks 1").0, 2);
}
