//! Reaching a player who started the game with no terminal.

/// On Windows, lets a program that opens no console of its own use the one that it was started
/// from. Streams that are redirected stay so. Elsewhere it does nothing.
#[allow(unsafe_code)]
pub fn join_console() {
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        // SAFETY: it takes no pointer, and only fails if there is a console already, or none to join.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
}

/// Shows `text` in a dialog, and waits for the player, unless someone reads standard error: a
/// terminal, a pipe or a file. It needs the feature `sdl`.
pub fn alert_unless_heard(title: &str, text: &str) {
    #[cfg(feature = "sdl")]
    if !is_heard() {
        use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};
        _ = show_simple_message_box(MessageBoxFlag::ERROR, title, text, None);
    }
    let _ = (title, text);
}

#[cfg(feature = "sdl")]
fn is_heard() -> bool {
    cfg_select! {
        unix => {
            use std::io::IsTerminal;
            use std::os::unix::fs::FileTypeExt;
            let kind = std::fs::metadata("/dev/stderr").map(|it| it.file_type());
            kind.is_ok_and(|kind| kind.is_fifo() || kind.is_file()) || std::io::stderr().is_terminal()
        }
        _ => {
            use std::os::windows::io::AsRawHandle;
            !std::io::stderr().as_raw_handle().is_null()
        }
    }
}
