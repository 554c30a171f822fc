use std::process::Command;

use rustix::process::Signal;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    self, ChangeWindowAttributesAux, ConnectionExt, EventMask, MapState,
};
use x11rb::rust_connection::RustConnection;

use crate::{Process, Window, eventually, wait_until};

/// A private X server of 1920×1200 pixels, with no window manager. It stops when dropped.
#[derive(Debug)]
pub struct Display {
    name: String,
    server: Process,
    pub(crate) connection: RustConnection,
}

impl Display {
    /// A server with 24-bit colour and a US keyboard.
    pub fn start() -> Self {
        Self::with_depth(24)
    }

    /// A server with `bits` of colour to a pixel.
    pub fn with_depth(bits: u8) -> Self {
        // The server picks a free number, and prints it when it is ready. It ends with its last
        // client, so it does not outlive a test that is killed.
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-terminate", "-screen", "0"]);
        let mut server = Process::start(xvfb.arg(format!("1920x1200x{bits}")));
        wait_until("Xvfb is ready", || server.has_ended() || server.stdout().ends_with('\n'));
        assert!(!server.has_ended(), "Xvfb did not start. {}", server.transcript());
        let name = format!(":{}", server.stdout().trim());
        let (connection, _) = x11rb::connect(Some(&name)).expect("cannot reach Xvfb");
        let wish = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
        let asked = connection.change_window_attributes(connection.setup().roots[0].root, &wish);
        asked.expect("cannot reach Xvfb").check().expect("cannot watch the windows");
        Self { name, server, connection }
    }

    /// Changes the keyboard to an XKB layout: `fr` is AZERTY.
    pub fn set_layout(&self, layout: &str) {
        // The server makes xdotool's keyboard the current one at its first key, with the map it had.
        self.run("xdotool", &["key", "shift"]);
        self.run("setxkbmap", &[layout]);
    }

    /// Starts a game, waits for its window, and gives that the keyboard. Only one runs at a time.
    #[track_caller]
    pub fn launch(&self, command: &mut Command) -> Window<'_> {
        let mut process = Process::start(self.direct(command));
        eventually(|| process.has_ended() || shown_window(&self.connection).is_some());
        let Some(id) = shown_window(&self.connection) else {
            panic!("{command:?} showed no window. {}", process.transcript());
        };
        self.run("xdotool", &["windowfocus", "--sync", &id.to_string()]);
        Window { display: self, id, process }
    }

    /// Makes `command` open its windows on this server.
    pub fn direct<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("DISPLAY", &self.name).env("SDL_VIDEODRIVER", "x11")
    }

    /// How many times a window has appeared since the last call.
    pub fn take_windows_shown(&self) -> usize {
        // A round trip, so that every earlier event has arrived.
        shown_window(&self.connection);
        let next = || self.connection.poll_for_event().expect("cannot reach Xvfb");
        std::iter::from_fn(next).filter(|event| matches!(event, Event::MapNotify(_))).count()
    }

    /// Runs one of X's tools on this server.
    #[track_caller]
    pub(crate) fn run(&self, tool: &str, args: &[&str]) {
        let output =
            Process::start(Command::new(tool).args(args).env("DISPLAY", &self.name)).wait();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{tool} {args:?} failed: {complaint}");
    }
}

pub(crate) fn shown_window(connection: &RustConnection) -> Option<xproto::Window> {
    let root = connection.setup().roots[0].root;
    let windows = connection.query_tree(root).ok()?.reply().ok()?.children;
    let state = |id| connection.get_window_attributes(id).ok()?.reply().ok();
    windows.into_iter().find(|&id| state(id).is_some_and(|s| s.map_state == MapState::VIEWABLE))
}

impl Drop for Display {
    fn drop(&mut self) {
        // Asked, not killed, so that it removes its socket.
        if !self.server.has_ended() {
            self.server.signal(Signal::TERM);
            eventually(|| self.server.has_ended());
        }
    }
}
