//! Keys, text and the mouse.

use super::*;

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
