//! The source's side of XDND, the protocol by which a file manager drops a file on a window.

use std::error::Error;
use std::path::Path;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent,
};
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{CURRENT_TIME, NONE};

use crate::{Window, wait_until};

impl Window<'_> {
    /// Drops the file at this absolute path on the window.
    #[track_caller]
    pub fn drop_file(&self, path: &Path) {
        let bytes = path.as_os_str().as_encoded_bytes().iter();
        let escape = |&byte: &u8| if byte == b'/' { "/".into() } else { format!("%{byte:02X}") };
        let list = format!("file://{}\r\n", bytes.map(escape).collect::<String>());
        self.drop_list(&list).expect("cannot drop a file");
    }

    fn drop_list(&self, list: &str) -> Result<(), Box<dyn Error>> {
        const VERSION: u32 = 5;
        let x = &self.display.connection;
        let atom = |name: &str| -> Result<u32, Box<dyn Error>> {
            Ok(x.intern_atom(false, name.as_bytes())?.reply()?.atom)
        };
        // Any window can stand for the source.
        let (source, kind) = (x.setup().roots[0].root, atom("text/uri-list")?);
        x.set_selection_owner(source, atom("XdndSelection")?, CURRENT_TIME)?.check()?;
        for (name, data) in [
            ("XdndEnter", [source, VERSION << 24, kind, NONE, NONE]),
            ("XdndPosition", [source, 0, 0, CURRENT_TIME, atom("XdndActionCopy")?]),
            ("XdndDrop", [source, 0, CURRENT_TIME, 0, 0]),
        ] {
            let message = ClientMessageEvent::new(32, self.id, atom(name)?, data);
            x.send_event(false, self.id, EventMask::NO_EVENT, message)?.check()?;
        }

        let mut request = None;
        wait_until("the window asks for the file's name", || {
            request =
                std::iter::from_fn(|| x.poll_for_event().ok()?).find_map(|event| match event {
                    Event::SelectionRequest(request) => Some(request),
                    _ => None,
                });
            request.is_some()
        });
        let request = request.ok_or("no request came")?;
        let (requestor, property) = (request.requestor, request.property);
        x.change_property8(PropMode::REPLACE, requestor, property, kind, list.as_bytes())?
            .check()?;
        let answer = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time: request.time,
            requestor,
            selection: request.selection,
            target: request.target,
            property,
        };
        Ok(x.send_event(false, requestor, EventMask::NO_EVENT, answer)?.check()?)
    }
}
