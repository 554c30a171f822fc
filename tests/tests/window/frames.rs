//! What the window shows, and when.

use super::*;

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
