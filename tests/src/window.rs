use std::process::Output;

use osdl::graphic::Surface;
use x11rb::errors::ReplyError;
use x11rb::protocol::xproto::{self, ClientMessageEvent, ConnectionExt, EventMask, ImageFormat};
use x11rb::rust_connection::RustConnection;

use crate::display::shown_window;
use crate::{Display, Process};

/// A game running in a window of a [`Display`].
#[derive(Debug)]
pub struct Window<'a> {
    pub(crate) display: &'a Display,
    pub(crate) id: xproto::Window,
    pub(crate) process: Process,
}

impl Window<'_> {
    /// The game's process, to read what it prints or send it a signal.
    pub fn process(&self) -> &Process {
        &self.process
    }

    /// Runs xdotool with these words, in which `WINDOW` stands for this window: `"keydown Right"`.
    #[track_caller]
    pub fn xdotool(&self, words: &str) {
        let words = words.replace("WINDOW", &self.id.to_string());
        self.display.run("xdotool", &words.split_whitespace().collect::<Vec<_>>());
    }

    /// Taps keys in order, faster than a game ticks. Names are X's: `Left`, `u`, `ctrl+z`, `Return`.
    #[track_caller]
    pub fn press(&self, keys: impl IntoIterator<Item = impl AsRef<str>>) {
        let keys: Vec<_> = keys.into_iter().map(|key| key.as_ref().to_owned()).collect();
        // Any faster, and a game with slow frames could take a second tap for auto-repeat.
        self.xdotool(&format!("key --delay 8 {}", keys.join(" ")));
    }

    /// Clicks the left button, this many device pixels from the window's top left corner.
    #[track_caller]
    pub fn click(&self, x: u32, y: u32) {
        self.xdotool(&format!("mousemove --window WINDOW {x} {y} click 1"));
    }

    /// Resizes the window, and moves it to the screen's corner so that all of it shows.
    #[track_caller]
    pub fn resize(&self, width: u32, height: u32) {
        self.xdotool(&format!("windowmove WINDOW 0 0 windowsize WINDOW {width} {height}"));
    }

    /// What the X server shows in the window now. It may hold parts of two frames.
    pub fn picture(&self) -> Surface {
        picture(&self.display.connection, self.id)
    }

    /// The value of one of the window's properties, such as `_NET_WM_NAME`.
    pub fn property(&self, name: &str) -> Vec<u8> {
        let read = || -> Result<_, ReplyError> {
            let x = &self.display.connection;
            let name = x.intern_atom(false, name.as_bytes())?.reply()?.atom;
            x.get_property(false, self.id, name, xproto::AtomEnum::ANY, 0, u32::MAX / 4)?.reply()
        };
        read().expect("cannot read the window's property").value
    }

    /// Paints the window black behind the game's back. If `exposes`, the game is told.
    pub fn wipe(&self, exposes: bool) {
        let wipe = || -> Result<_, ReplyError> {
            let x = &self.display.connection;
            let black = xproto::ChangeWindowAttributesAux::new().background_pixel(0);
            x.change_window_attributes(self.id, &black)?;
            x.clear_area(exposes, self.id, 0, 0, 0, 0)?.check()
        };
        wipe().expect("cannot wipe the window");
    }

    /// Closes the window as its close button would, and waits for the game to end.
    #[track_caller]
    pub fn close(self) -> Output {
        self.ask_to_close();
        self.wait()
    }

    /// Presses the window's close button.
    #[track_caller]
    pub fn ask_to_close(&self) {
        let ask = || -> Result<(), ReplyError> {
            let x = &self.display.connection;
            let protocols = x.intern_atom(false, b"WM_PROTOCOLS")?.reply()?.atom;
            let delete = x.intern_atom(false, b"WM_DELETE_WINDOW")?.reply()?.atom;
            let message = ClientMessageEvent::new(32, self.id, protocols, [delete, 0, 0, 0, 0]);
            x.send_event(false, self.id, EventMask::NO_EVENT, message)?.check()
        };
        if let Err(error) = ask() {
            panic!("cannot close the window: {error}. {}", self.process.transcript());
        }
    }

    /// Waits for the game to end by itself.
    #[track_caller]
    pub fn wait(self) -> Output {
        self.process.wait()
    }
}

/// What the one window on this process's own display shows now.
pub fn own_window_picture() -> Surface {
    let (connection, _) = x11rb::connect(None).expect("cannot reach the display");
    picture(&connection, shown_window(&connection).expect("no window shows"))
}

fn picture(x: &RustConnection, id: xproto::Window) -> Surface {
    let read = || -> Result<_, ReplyError> {
        let xproto::GetGeometryReply { width, height, .. } = x.get_geometry(id)?.reply()?;
        let image = x.get_image(ImageFormat::Z_PIXMAP, id, 0, 0, width, height, !0)?;
        Ok((width, height, image.reply()?))
    };
    let (width, height, image) = read().expect("cannot read the window");
    let rows = image.data.chunks(image.data.len() / usize::from(height));
    let bytes = if image.depth == 16 { 2 } else { 4 };
    let pixels = rows.flat_map(|row| row.chunks(bytes).take(width.into()));
    let rgba: Vec<u8> = pixels.flat_map(to_rgba).collect();
    Surface::from_rgba(width.into(), height.into(), &rgba).expect("a whole picture")
}

/// From one of a little-endian server's RGB565 or XRGB8888 pixels.
fn to_rgba(pixel: &[u8]) -> [u8; 4] {
    if let [low, high] = *pixel {
        let bits = u16::from_le_bytes([low, high]);
        let widen = |value: u16, max: u16| (value * 255 / max) as u8;
        return [widen(bits >> 11, 31), widen(bits >> 5 & 63, 63), widen(bits & 31, 31), 255];
    }
    [pixel[2], pixel[1], pixel[0], 255]
}
