//! `--renderer`, in a real window.

use std::path::Path;
use std::process::Command;

use osdl::graphic::{Color, Surface};
use osdl_tests::{Display, Process, Window, wait_until};
use tempfile::tempdir;

use crate::likeness::is_within;

const NO_LIBRARY: (&str, &str) = ("SDL_OPENGL_LIBRARY", "missing.so");
const NO_DRIVER: (&str, &str) = ("LIBGL_DRIVERS_PATH", "/missing");

fn probe(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_probe"));
    command.current_dir(folder).args(["--seed", "1"]).args(args.split_whitespace());
    command.env_remove("DISPLAY").env_remove("SDL_RENDER_DRIVER");
    command
}

fn headless(folder: &Path, args: &str) -> Surface {
    let args = format!("{args} --headless --ticks 1 --screenshot headless.png");
    assert!(probe(folder, &args).output().unwrap().status.success());
    Surface::load(folder.join("headless.png")).unwrap()
}

/// Has Mesa write over the top of each frame that it shows, so that its frames can be told.
const OVERLAY: (&str, &str) = ("GALLIUM_HUD", "fps");

fn what_draws(window: &Window, plain: &Surface) -> &'static str {
    wait_until("a frame shows", || {
        window.picture().pixel(399, 299) == Some(Color::hex(0xFF_00_00))
    });
    if is_within(&window.picture(), plain, 16) { "cpu" } else { "opengl" }
}

#[test]
fn a_resized_window_shows_the_cpus_picture_in_each_scaling() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    for scaling in ["fit", "expand", "integer", "stretch"] {
        let args = format!("--scaling {scaling} --renderer gpu");
        let window =
            display.launch(&mut probe(folder.path(), &format!("{args} --screenshot end.png")));
        let mut expected = Surface::new(0, 0).unwrap();
        for (width, height) in [(400, 300), (1201, 750), (333, 411)] {
            window.resize(width, height);
            expected = headless(folder.path(), &format!("{args} --size {width}x{height}"));
            wait_until("it shows the same", || is_within(&window.picture(), &expected, 2));
        }
        assert!(window.close().status.success());
        let screenshot = Surface::load(folder.path().join("end.png")).unwrap();
        assert!(screenshot == expected, "{scaling}: the screenshot is not the CPU's");
    }
}

#[test]
fn auto_takes_only_hardware_and_shows_one_window() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let plain = headless(folder.path(), "");
    // Naming a driver makes `auto` try OpenGL even on a machine with no graphics device.
    let tried = ("SDL_RENDER_DRIVER", "opengl");
    let renamed = ("force_gl_renderer", "Mesa Intel(R) UHD Graphics 620");
    for (args, variables, expected) in [
        ("", vec![], "cpu"),
        ("", vec![tried], "cpu"),
        ("", vec![tried, renamed], "opengl"),
        ("--renderer auto", vec![tried, renamed, NO_LIBRARY], "cpu"),
        ("--renderer auto", vec![tried, renamed, NO_DRIVER], "cpu"),
        ("--renderer cpu", vec![tried, renamed], "cpu"),
        ("--wants-gpu", vec![], "opengl"),
        ("--wants-gpu --renderer cpu", vec![], "cpu"),
        ("--renderer GPU", vec![], "opengl"),
    ] {
        let mut game = probe(folder.path(), args);
        let window = display.launch(game.envs(variables.clone()).envs([OVERLAY]));
        assert_eq!(what_draws(&window, &plain), expected, "{args} {variables:?}");
        assert!(window.close().status.success());
        assert_eq!(display.take_windows_shown(), 1, "{args} {variables:?}");
    }
}

#[test]
fn asking_for_a_gpu_that_is_not_there_is_a_clear_error() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    for variable in [NO_LIBRARY, NO_DRIVER, ("SDL_RENDER_DRIVER", "software")] {
        let mut game = probe(folder.path(), "--renderer gpu --record run");
        let output = Process::start(display.direct(&mut game).envs([variable])).wait();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{complaint}");
        assert!(
            complaint.contains("no GPU") && complaint.contains("--renderer cpu"),
            "{complaint}"
        );
        assert!(!folder.path().join("run").exists());
        assert_eq!(display.take_windows_shown(), 0);
    }
}

#[test]
fn an_unknown_renderer_is_refused_with_the_choices() {
    let output = probe(tempdir().unwrap().path(), "--renderer vulkan").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("auto, cpu or gpu"));
}
