//! `sokoban --terminal`, run as a player runs it.

use std::io::{BufRead, BufReader, Seek, Write};
use std::process::{Command, Stdio};

use tempfile::NamedTempFile;

const FIRST_LEVEL: &str = include_str!("../first.txt");
const SOLUTION: &str = include_str!("../first.solution");

fn sokoban(input: &[u8]) -> Command {
    let mut typed = tempfile::tempfile().unwrap();
    typed.write_all(input).unwrap();
    typed.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_sokoban"));
    command.arg("--terminal").stdin(typed);
    command
}

/// The exit code and the output.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> (i32, String) {
    let output = sokoban(input.as_ref()).args(arguments).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

/// Plays `level` from a file, whose name is `FILE` in the output.
fn play(level: &str, language: &str, input: impl AsRef<[u8]>) -> (i32, String) {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(level.as_bytes()).unwrap();
    let path = file.path().to_str().unwrap();
    let (code, output) = run(&[path, "--lang", language], input);
    (code, output.replace(path, "FILE"))
}

#[test]
fn one_long_line_wins_the_built_in_level_in_262_moves() {
    let (code, output) = run(&[], SOLUTION);
    assert_eq!(code, 0);
    assert!(output.starts_with(&format!("\n{FIRST_LEVEL}> ")));
    assert_eq!(output.matches("\n\n########################\n").count(), 262);
    assert!(output.ends_with("#\nFélicitations, vous avez gagné en 262 coups !\n"));
}

#[test]
fn a_target_is_hidden_by_a_box_or_the_player_and_comes_back() {
    let grids = "\nSOo..\n> \n\n.SO..\n";
    assert!(play("SOo..", "fr", "d").1.starts_with(grids));
    let grids = "\nSOo.Oo\n> \n\n.SO.Oo\n\n..SOOo\n> \n\n.SoOOo\n> \n";
    assert_eq!(play("SOo.Oo", "fr", "dd\ng\n"), (0, grids.into()));
}

#[test]
fn only_the_moves_that_took_effect_are_counted() {
    let (code, output) = play("#SOo#", "fr", "gghadg");
    assert_eq!(code, 0);
    assert_eq!(output.matches("Déplacement impossible : il y a un mur.\n").count(), 3);
    assert!(output.ends_with("\n#.SO#\nFélicitations, vous avez gagné en 1 coup !\n"));
}

#[test]
fn a_stuck_box_is_told_apart_from_a_wall() {
    let (_, output) = play("oSO#", "fr", "d");
    assert_eq!(output, "\noSO#\n> \nDéplacement impossible : la caisse est bloquée.\n\noSO#\n");
}

#[test]
fn other_characters_are_ignored() {
    assert_eq!(play("S.O.o", "fr", b"x D\xff\0\x1b[C\xc3\xa9d\r\n"), play("S.O.o", "fr", "d\n"));
}

#[test]
fn q_and_the_end_of_input_quit_with_0() {
    for input in ["qd", ""] {
        assert_eq!(play("SOo", "fr", input), (0, "\nSOo\n> \n".into()));
    }
}

#[test]
fn a_gives_the_legend_and_the_commands() {
    let (_, output) = run(&[], "a");
    let legend = ["# mur", "S Sokoban", "O caisse", "o cible", ". case vide"];
    for line in
        legend.iter().chain(&["h haut", "b bas", "g gauche", "d droite", "a aide", "q quitter"])
    {
        assert!(output.contains(&format!("\n  {line}\n")), "{line}");
    }
}

#[test]
fn no_player_exits_with_1_before_the_grid_is_checked() {
    for level in ["#Oo#", "", "#O#\n##"] {
        assert_eq!(play(level, "fr", ""), (1, "Pas de sokoban !\n".into()));
    }
}

#[test]
fn a_bad_grid_gives_its_cause_and_exits_with_2() {
    let (wide, huge) = (format!("{:.<101}", "SOo"), "#".repeat(9 << 20));
    for (level, cause) in [
        ("#SOo#\n####", "la ligne 2 a une longueur de 4 au lieu de 5"),
        ("#S.o#", "il n'y a aucune caisse (O)"),
        ("#SOOo#", "2 caisses (O) mais 1 cible (o)"),
        ("#SOoo#", "1 caisse (O) mais 2 cibles (o)"),
        ("#SO#", "1 caisse (O) mais 0 cible (o)"),
        ("#SOoS#", "ligne 1, colonne 5 : un deuxième sokoban, alors qu'il n'en faut qu'un"),
        ("#SO\x1bo#", r"ligne 1, colonne 4 : le symbole '\u{1b}' n'est pas l'un de # S O o ."),
        (&wide, "la grille fait 101 × 1 cases, pour un maximum de 100 × 100"),
        (&huge, "le fichier dépasse 8\u{202f}388\u{202f}608 octets"),
    ] {
        assert_eq!(
            play(level, "fr", ""),
            (2, format!("FILE : {cause}\nGrille initiale incorrecte !\n"))
        );
    }
}

#[test]
fn a_missing_file_is_named_without_its_control_characters() {
    let (code, output) = run(&["no\x1b[2Jlevel.txt"], "");
    assert_eq!(code, 3);
    assert!(output.starts_with("Impossible de lire no\u{fffd}[2Jlevel.txt : "), "{output}");
}

#[test]
fn lang_en_speaks_english() {
    let (_, output) = play("#S.Oo#", "en", "agdd");
    assert!(output.contains("  h up\n") && output.contains("Cannot move: there is a wall.\n"));
    assert!(output.ends_with("Congratulations, you won in 2 moves!\n"));
    assert_eq!(play("#Oo#", "en", ""), (1, "No player!\n".into()));
    let refusal = "FILE: 2 boxes (O) but 1 target (o)\nInvalid starting grid!\n";
    assert_eq!(play("#SOOo#", "en", ""), (2, refusal.into()));
}

#[test]
fn a_closed_output_pipe_ends_the_game_quietly() {
    // Far more grids than a pipe holds, so the game is still writing when the reader leaves.
    let mut command = sokoban("dg".repeat(10_000).as_bytes());
    let mut game = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(game.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = game.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
