//! The examples, as a user first meets them.

use super::*;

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
fn the_menu_keeps_its_options_and_asks_before_it_quits() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let mut menu = example("menu");
    let window = display.launch(menu.env("LANGUAGE", "en").arg("--data-dir").arg(folder.path()));
    window.xdotool("key --delay 150 Down Return Right Down z o Down Escape");
    let options = || fs::read_to_string(folder.path().join("options.toml")).unwrap_or_default();
    wait_until("the options are saved", || options().contains("name = \"zo\"\nlanguage = \"fr\""));
    let moon = |window: &Window| window.picture().pixel(1200, 690).unwrap().r;
    let lit = moon(&window);
    window.ask_to_close();
    wait_until("a dialog dims the screen", || moon(&window) < lit);
}

#[test]
fn hello_and_actions_show_their_first_frame() {
    for (name, ink) in [("hello", Color::GOLD), ("actions", Color::WHITE)] {
        let (display, folder) = (Display::start(), tempdir().unwrap());
        let window = display.launch(example(name).arg("--data-dir").arg(folder.path()));
        let is_ink = |pixel: &[u8]| pixel[0] > 230 && pixel[2].abs_diff(ink.b) < 25;
        wait_until("its text shows", || window.picture().to_rgba().chunks(4).any(is_ink));
        printed(window.close());
    }
}
