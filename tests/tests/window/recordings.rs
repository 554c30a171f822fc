//! What a window records, and what it replays.

use super::*;

#[test]
fn a_headless_replay_needs_nothing_else_to_give_the_same_bytes() {
    let (display, home, away) = (Display::start(), tempdir().unwrap(), tempdir().unwrap());
    fs::write(home.path().join("note"), b"caf\xE9\r\n").unwrap();
    let mut live = probe(home.path(), "note --scaling expand --record run --screenshot end.png");
    let window = display.launch(live.env("LANGUAGE", "fr_CA").arg("--threads=2"));
    window.xdotool("keydown Right sleep 0.2 keydown Up sleep 0.1 keyup Right keyup Up");
    window.click(33, 44);
    window.resize(901, 417);
    window.process().wait_for("size 648.2");
    window.click(777, 333);
    // Still held at the end, so that one tick more or less would show.
    window.xdotool("keydown d sleep 0.1");
    let live = printed(window.close());
    assert!(live.contains("fr-CA caf\\xe9\\r\\n") && live.matches("click").count() == 2, "{live}");

    fs::rename(home.path().join("run"), away.path().join("run")).unwrap();
    let mut replay = probe(away.path(), "--headless --replay run --screenshot end.png --threads 1");
    assert_eq!(printed(replay.env("LANGUAGE", "de_DE").output().unwrap()), live);
    let screenshot = |folder: &Path| fs::read(folder.join("end.png")).unwrap();
    assert!(screenshot(home.path()) == screenshot(away.path()));
}

#[test]
fn a_watched_replay_ignores_the_keyboard_and_the_windows_size() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let replay = "osdl-replay 1\nseed 1\nargument --scaling=expand\n2 press D\n9999999 end";
    fs::write(folder.path().join("run"), replay).unwrap();
    let window = display.launch(&mut probe(folder.path(), "--replay run --screenshot live.png"));
    window.press(["Up", "Escape"]);
    window.resize(1000, 300);
    wait_until("the replay is shown between bars", || {
        let shown = window.picture();
        [299, 300].map(|x| shown.pixel(x, 100)) == [Some(Color::BLACK), Some(BLUE)]
    });
    window.process().wait_for("Released East");
    assert_eq!(presses(&printed(window.close())), ["East"]);
    let headless = "--headless --replay run --ticks 3 --screenshot headless.png";
    printed(probe(folder.path(), headless).output().unwrap());
    assert!(rgba(&folder.path().join("live.png")) == rgba(&folder.path().join("headless.png")));
}

#[test]
fn ctrl_c_and_sigterm_finish_the_recording_and_the_screenshot() {
    let display = Display::start();
    for signal in [Signal::INT, Signal::TERM] {
        let folder = tempdir().unwrap();
        let window = display.launch(&mut probe(folder.path(), "--record run --screenshot a.png"));
        window.xdotool("keydown Right");
        window.process().wait_for("Pressed East");
        window.process().signal(signal);
        window.xdotool("sleep 0.1 keyup Right");
        printed(window.wait());
        assert!(fs::read_to_string(folder.path().join("run")).unwrap().ends_with(" end\n"));
        printed(
            probe(folder.path(), "--headless --replay run --screenshot b.png").output().unwrap(),
        );
        assert!(rgba(&folder.path().join("a.png")) == rgba(&folder.path().join("b.png")));
    }
}

#[test]
fn a_killed_game_leaves_a_replay_of_all_it_saw() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let window = display.launch(&mut probe(folder.path(), "--record run"));
    window.press(["Up", "u"]);
    window.process().wait_for("Released Undo");
    window.process().signal(Signal::KILL);
    window.wait();
    let replayed = printed(probe(folder.path(), "--headless --replay run").output().unwrap());
    assert_eq!(presses(&replayed), ["North", "Undo"]);
}

#[test]
fn a_job_runs_beside_the_game_and_with_dropped_files_replays_to_the_tick() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let window = display.launch(&mut probe(folder.path(), "--record run"));
    fs::write(folder.path().join("été"), [1, 255]).unwrap();
    window.drop_file(&folder.path().join("été"));
    window.process().wait_for("dropped été Ok([1, 255])");
    window.drop_file(folder.path());
    window.process().wait_for("not a plain file");
    fs::File::create(folder.path().join("large")).unwrap().set_len((16 << 20) + 1).unwrap();
    window.drop_file(&folder.path().join("large"));
    window.process().wait_for("at most 16 MiB");
    window.press(["F7"]);
    window.process().wait_for("worked 42");
    let played = printed(window.close());
    assert!(fs::read_to_string(folder.path().join("run")).unwrap().contains("job 1 0%"));
    fs::remove_file(folder.path().join("été")).unwrap();
    assert_eq!(printed(probe(folder.path(), "--headless --replay run").output().unwrap()), played);
}
