//! What a player who downloaded a game gets: its archive, and the report of a crash.

use osdl_tests::workspace;

use super::*;

#[test]
fn a_crash_leaves_a_log_and_a_replay_in_the_data_folder_and_says_where() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let window = display.launch(&mut probe(folder.path(), "--data-dir saves"));
    window.press(["Up", "u"]);
    window.process().wait_for("Released Undo");
    window.press(["F2"]);
    let crash = window.wait();
    let said = String::from_utf8(crash.stderr).unwrap();
    assert_eq!(crash.status.code(), Some(101));
    assert!(said.ends_with("Its log and a replay are in\nsaves/crash\n"), "{said}");

    let panic = said.lines().skip_while(|line| !line.contains("panicked at")).nth(1).unwrap();
    let log = fs::read_to_string(folder.path().join("saves/crash/crash.log")).unwrap();
    assert!(log.contains(panic) && log.contains("probe::main"), "{log}");
    let again =
        probe(folder.path(), "--headless --replay saves/crash/crash.replay").output().unwrap();
    assert_eq!(again.stdout, crash.stdout);
    assert!(String::from_utf8_lossy(&again.stderr).contains(panic));
}

#[test]
fn a_game_that_ends_well_leaves_no_report() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    printed(display.launch(&mut probe(folder.path(), "--data-dir saves")).close());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
#[ignore = "builds SDL and the games in release"]
fn long_each_archive_runs_from_any_folder_without_sdl_and_holds_its_licences() {
    for game in ["sokoban", "synapse", "dungeon"] {
        let mut xtask = Command::new(env!("CARGO"));
        let archive =
            printed(xtask.args(["xtask", "dist", game]).current_dir(workspace()).output().unwrap());
        let (unpacked, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
        let mut tar = Command::new("tar");
        tar.args(["--extract", "--strip-components=1", "--file", archive.trim()]);
        printed(tar.current_dir(&unpacked).output().unwrap());

        let licences = fs::read_to_string(unpacked.path().join("LICENSES.txt")).unwrap();
        for sign in ["Sam Lantinga", "SIL OPEN FONT LICENSE", "resvg v", &format!("osdl-{game} v")]
        {
            assert!(licences.contains(sign), "{sign}");
        }

        let (display, mut program) = (Display::start(), Command::new(unpacked.path().join(game)));
        let window = display.launch(program.current_dir(&elsewhere).args(["--data-dir", "saves"]));
        wait_until("the game shows", || window.picture().pixel(640, 360) != Some(Color::BLACK));
        let loaded = fs::read_to_string(format!("/proc/{}/maps", window.process().id())).unwrap();
        assert!(loaded.contains("libX11") && !loaded.contains("libSDL"), "{loaded}");
        printed(window.close());
    }
}
