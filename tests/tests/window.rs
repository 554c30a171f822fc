//! The loop in a real window, with real key presses.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use osdl::graphic::{Color, Surface};
use osdl_tests::{Display, Signal, Window, example, example_with, wait_until};
use tempfile::tempdir;

const BLUE: Color = Color::rgb(0x20, 0x40, 0x80);

fn probe(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_probe"));
    command.current_dir(folder).args(args.split_whitespace()).env_remove("DISPLAY");
    command
}

#[track_caller]
fn printed(output: Output) -> String {
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn presses(printed: &str) -> Vec<&str> {
    after("Pressed ", printed)
}

/// The rest of each line that begins with `start`.
fn after<'a>(start: &str, printed: &'a str) -> Vec<&'a str> {
    printed.lines().filter_map(|line| line.strip_prefix(start)).collect()
}

/// What the window shows once the probe has drawn all the input so far, and stands still.
fn settled(window: &Window) -> Surface {
    let frames = report(window).1;
    wait_until("more frames are shown", || report(window).1 > frames + 1);
    window.picture()
}

/// The probe's counts of ticks and frames, and its label for the key above S.
fn report(window: &Window) -> (u64, u64, String) {
    let count = || window.process().stdout().matches("Released Report").count();
    let before = count();
    window.press(["F1"]);
    wait_until("the probe reports", || count() > before);
    reports_in(&window.process().stdout()).pop().unwrap()
}

fn reports_in(printed: &str) -> Vec<(u64, u64, String)> {
    let lines = printed.lines().filter_map(|line| line.strip_prefix("report "));
    let words = lines.map(|line| line.split(' ').collect::<Vec<_>>());
    words.map(|w| (w[0].parse().unwrap(), w[1].parse().unwrap(), w[2].into())).collect()
}

fn rgba(png: &Path) -> Vec<u8> {
    Surface::load(png).unwrap().to_rgba()
}

#[test]
fn fast_typing_loses_no_press_and_keeps_the_order() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let window = display.launch(&mut probe(folder.path(), ""));
    window.press(["Up", "Up", "d", "u", "ctrl+z", "z"].repeat(30));
    window.press(["Escape"]);
    let mut expected = ["North", "North", "East", "Undo", "Undo"].repeat(30);
    expected.push("Quit");
    assert_eq!(presses(&printed(window.wait())), expected);
}

#[test]
fn on_azerty_keys_keep_their_places_and_letters_their_meaning() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    display.set_layout("fr");
    let window = display.launch(&mut probe(folder.path(), "--record run"));
    window.press(["z", "w", "ctrl+z", "ctrl+w", "u"]);
    assert_eq!(report(&window).2, "Z");
    display.set_layout("us");
    wait_until("the label follows the layout", || report(&window).2 == "W");

    let live = printed(window.close());
    assert_eq!(presses(&live)[..4], ["North", "Undo", "Undo", "Report"]);
    let replayed = printed(probe(folder.path(), "--headless --replay run").output().unwrap());
    assert_eq!(presses(&replayed), presses(&live));
}

#[test]
fn text_is_typed_in_the_players_layout_pasted_from_the_clipboard_and_replayed() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    display.set_layout("fr");
    // X composes dead keys by the rules of the locale.
    let window = display.launch(probe(folder.path(), "--record run").env("LC_ALL", "C.UTF-8"));
    window.press(["A", "eacute", "dead_circumflex", "e", "Return", "ctrl+ampersand", "F5"]);
    window.process().wait_for("Released Copy");
    // A round through the loop, which hands the text to the clipboard.
    report(&window);
    for keys in ["ctrl+v", "shift+Insert"] {
        window.press([keys]);
        report(&window);
    }
    let live = printed(window.close());
    let replayed = printed(probe(folder.path(), "--headless --replay run").output().unwrap());
    for printed in [live, replayed] {
        assert_eq!(after("typed ", &printed), ["A", "é", "ê"]);
        assert_eq!(after("pasted ", &printed), [r#""déjà\nvu""#; 2]);
    }
}

#[test]
fn the_wheel_scrolls_four_ways_and_a_drag_goes_past_the_windows_edge() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let window = display.launch(&mut probe(folder.path(), ""));
    window.xdotool("mousemove --window WINDOW 50 60");
    // X's buttons 4 to 7 scroll up, down, left and right.
    for (button, by) in [(4, "0 -1"), (5, "0 1"), (6, "-1 0"), (7, "1 0")] {
        window.xdotool(&format!("click {button}"));
        window.process().wait_for(&format!("wheel {by}\n"));
    }
    window.xdotool("mousedown 1");
    window.process().wait_for("click 50 60");
    window.xdotool("mousemove --window WINDOW 450 80 mouseup 1");
    window.process().wait_for("dragged");
    let printed = printed(window.close());
    assert_eq!(after("wheel ", &printed), ["0 -1", "0 1", "-1 0", "1 0"]);
    assert_eq!(after("dragged ", &printed), ["[50, 60] [450, 80]"]);
}

#[test]
fn a_captured_mouse_moves_further_than_the_screen_is_wide() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let window = display.launch(&mut probe(folder.path(), "--record run"));
    window.press(["F6"]);
    window.process().wait_for("Released Capture");
    report(&window);
    for step in 1..=3 {
        window.xdotool(&format!("mousemove_relative 900 {step}"));
        window.process().wait_for(&format!("motion 900 {step}\n"));
    }
    let live = printed(window.close());
    let replayed = printed(probe(folder.path(), "--headless --replay run").output().unwrap());
    assert_eq!(after("motion ", &live), ["900 1", "900 2", "900 3"]);
    assert_eq!(after("motion ", &replayed), after("motion ", &live));
}

#[test]
fn a_held_key_repeats_until_focus_is_lost() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let window = display.launch(&mut probe(folder.path(), ""));
    window.xdotool("keydown Right");
    // Long enough for the X server's own repeat to start too.
    window.process().wait_for(&"Repeated East\n".repeat(10));
    window.xdotool("windowunmap WINDOW");
    window.process().wait_for("Released East");
    assert_eq!(presses(&printed(window.close())), ["East"]);
}

#[test]
fn in_each_scaling_clicks_are_logical_and_the_screenshot_is_what_the_window_shows() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    // The game's area is 400×300, and the window becomes 1200×750.
    for (scaling, click, corner) in [
        ("fit", "click 80 70", Color::BLACK),
        ("expand", "click 120 70", BLUE),
        ("integer", "click 50 50", Color::BLACK),
        ("stretch", "click 100 70", BLUE),
    ] {
        let args = format!("--scaling {scaling} --record run --screenshot end.png");
        let window = display.launch(&mut probe(folder.path(), &args));
        window.resize(1200, 750);
        let recording = || fs::read_to_string(folder.path().join("run")).unwrap_or_default();
        report(&window);
        wait_until("the game has the new size", || recording().contains("resize 1200x750"));
        window.click(300, 175);
        let shown = settled(&window);
        let output = printed(window.close());

        assert!(output.lines().any(|line| line == click), "{scaling}: {output}");
        assert_eq!(shown.pixel(0, 400), Some(corner), "{scaling}");
        assert!(shown.pixel(300, 175).unwrap().r > 128, "{scaling}: no mark under the pointer");
        assert!(shown.to_rgba() == rgba(&folder.path().join("end.png")), "{scaling}");
    }
}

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
fn a_hidden_window_goes_on_ticking_without_drawing() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    // At 100 ticks a second, it reports on every tenth tick.
    let reports: String = (0..10_000).map(|n| format!("{} press F1\n", n * 10)).collect();
    fs::write(folder.path().join("run"), format!("osdl-replay 1\ntick-rate 100\n{reports}"))
        .unwrap();
    let window = display.launch(&mut probe(folder.path(), "--replay run"));
    let is_drawing = || {
        let reports = reports_in(&window.process().stdout());
        assert!(reports.iter().all(|(ticks, frames, _)| frames <= ticks), "frames are not capped");
        reports.last_chunk::<10>().map(|last| last[0].1 != last[9].1)
    };
    wait_until("it draws", || is_drawing() == Some(true));
    window.xdotool("windowunmap WINDOW");
    wait_until("it stops drawing", || is_drawing() == Some(false));
    window.xdotool("windowmap WINDOW");
    wait_until("it draws again", || is_drawing() == Some(true));
}

#[test]
fn a_16_bit_display_shows_the_same_picture_in_its_own_colours() {
    let (display, folder) = (Display::with_depth(16), tempdir().unwrap());
    let window = display.launch(&mut probe(folder.path(), "--screenshot end.png"));
    window.resize(601, 333);
    let shown = settled(&window).to_rgba();
    printed(window.close());
    let exact = rgba(&folder.path().join("end.png"));
    assert_eq!((shown.len(), exact.len()), (601 * 333 * 4, 601 * 333 * 4));
    assert!(shown.iter().zip(&exact).all(|(a, b)| a.abs_diff(*b) <= 8), "five bits a channel");
}

#[test]
fn frames_are_drawn_into_memory_shared_with_the_x_server() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let window = display.launch(&mut probe(folder.path(), "--renderer cpu"));
    settled(&window);
    let maps = fs::read_to_string(format!("/proc/{}/maps", window.process().id())).unwrap();
    assert!(maps.contains("/SYSV"), "no shared memory:\n{maps}");
    assert!(!maps.contains("libGL"), "frames go through a GL texture:\n{maps}");
}

#[test]
fn the_first_program_moves_its_ball() {
    let display = Display::start();
    let window = display.launch(&mut example("ball"));
    wait_until("the ball shows", || window.picture().pixel(200, 200) == Some(Color::GOLD));
    window.xdotool("keydown Right");
    wait_until("the ball leaves", || window.picture().pixel(200, 200) == Some(Color::BLACK));
    printed(window.close());
}

#[test]
fn the_gallery_turns_its_pages_by_flag_arrow_digit_and_click() {
    // The middle of the gold tab, along a row above its label.
    let open_tab = |picture: &Surface| {
        let is_gold = |&x: &u32| picture.pixel(x, 12) == Some(Color::hex(0xffc857));
        let gold: Vec<_> = (100..960).filter(is_gold).collect();
        gold.get(gold.len() / 2).copied()
    };
    let display = Display::start();
    let window =
        display.launch(example("gallery").args(["--page", "Sprites", "--renderer", "cpu"]));
    wait_until("a page is open", || open_tab(&window.picture()).is_some());
    let third = open_tab(&window.picture()).unwrap();
    let reaches = |tab| wait_until("the page turns", || open_tab(&window.picture()) == Some(tab));
    let pitch = 104;
    window.press(["1"]);
    reaches(third - 2 * pitch);
    window.press(["Right"]);
    reaches(third - pitch);
    window.click(third + pitch, 24);
    reaches(third + pitch);
    window.press(["Left"]);
    reaches(third);
    printed(window.close());
}

#[test]
fn a_sleeping_tool_wakes_for_a_key_and_for_a_dropped_file() {
    let display = Display::start();
    let window = display.launch(&mut example_with("osdl-input", "sdl", "device_monitor"));
    window.press(["space"]);
    window.process().wait_for("Down(Key(Space))\nText(\" \")\n");
    window.drop_file(Path::new("/levels/été 1.txt"));
    window.process().wait_for("Dropped(\"/levels/été 1.txt\")");
    assert!(printed(window.close()).contains("CloseRequested"));
}

#[test]
fn an_unchanged_frame_is_not_shown_again_until_the_window_asks() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let window = display.launch(&mut probe(folder.path(), ""));
    assert_eq!(settled(&window).pixel(300, 100), Some(BLUE));
    window.wipe(false);
    assert_eq!(settled(&window).pixel(300, 100), Some(Color::BLACK));
    window.wipe(true);
    assert_eq!(settled(&window).pixel(300, 100), Some(BLUE));
    window.wipe(false);
    window.press(["Right"]);
    assert_eq!(settled(&window).pixel(300, 100), Some(BLUE));
}

#[test]
fn only_a_game_that_draws_between_ticks_has_more_frames_than_ticks() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let window = display.launch(&mut probe(folder.path(), "--smooth"));
    wait_until(
        "frames outrun ticks",
        || matches!(report(&window), (ticks, frames, _) if frames > 2 * ticks + 2),
    );
    printed(window.close());
    let window = display.launch(&mut probe(folder.path(), ""));
    settled(&window);
    assert!(matches!(report(&window), (ticks, frames, _) if frames <= ticks));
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
    window.press(["F7"]);
    window.process().wait_for("worked 42");
    let played = printed(window.close());
    assert!(fs::read_to_string(folder.path().join("run")).unwrap().contains("job 1 0%"));
    fs::remove_file(folder.path().join("été")).unwrap();
    assert_eq!(printed(probe(folder.path(), "--headless --replay run").output().unwrap()), played);
}

#[test]
fn assets_beside_the_program_are_found_from_another_folder_and_reload() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let (program, sign) = (folder.path().join("probe"), folder.path().join("art/sign.txt"));
    fs::copy(env!("CARGO_BIN_EXE_probe"), &program).unwrap();
    fs::create_dir(folder.path().join("art")).unwrap();
    fs::write(&sign, "shut").unwrap();
    let window = display.launch(Command::new(program).current_dir("/").args(["--assets", "art"]));
    window.process().wait_for("sign shut");
    fs::write(&sign, "open").unwrap();
    window.process().wait_for("sign open");
}

#[test]
fn the_window_takes_a_title_and_an_icon() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let window = display.launch(&mut probe(folder.path(), ""));
    window.press(["F8"]);
    settled(&window);
    assert_eq!(window.property("_NET_WM_NAME"), "Déguisé".as_bytes());
    let icon = [2, 1, 0xFFFF_D700_u32, 0xFFFF_D700].map(u32::to_ne_bytes);
    assert_eq!(window.property("_NET_WM_ICON"), icon.as_flattened());
}

#[test]
fn stats_show_in_the_window_but_not_in_the_screenshot_and_are_summed_up() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let window = display.launch(&mut probe(folder.path(), "--stats --screenshot a.png"));
    assert_eq!(settled(&window).pixel(12, 60), Some(Color::hex(0x10141c)));
    assert!(String::from_utf8(window.close().stderr).unwrap().contains(" frames: median "));
    assert_eq!(Surface::load(folder.path().join("a.png")).unwrap().pixel(12, 60), Some(BLUE));
}
