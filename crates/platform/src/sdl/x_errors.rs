use std::ffi::{c_int, c_void};
use std::mem;
use std::ptr::NonNull;

use sdl2::{VideoSubsystem, sys};

type Handler = Option<unsafe extern "C" fn(*mut c_void, *mut c_void) -> c_int>;
type SetHandler = unsafe extern "C" fn(Handler) -> Handler;

/// Runs `start`, during which an X11 error does not end the process as it does by default. A
/// missing or mismatched OpenGL driver causes one, before SDL has a chance to report the failure.
pub(super) fn surviving_x_errors<T>(video: &VideoSubsystem, start: impl FnOnce() -> T) -> T {
    let _guard = (video.current_video_driver() == "x11").then(Ignoring::begin);
    start()
}

/// While it lives, X11 errors are passed over.
pub(super) struct Ignoring {
    library: NonNull<c_void>,
    set_handler: Option<SetHandler>,
    previous: Handler,
}

impl Ignoring {
    /// None where there is no Xlib.
    pub fn begin() -> Option<Self> {
        extern "C" fn ignore(_display: *mut c_void, _error: *mut c_void) -> c_int {
            0
        }
        // SAFETY: this is the library that SDL's x11 driver loads. The types are those of
        // `XSetErrorHandler`, which stays loaded until `drop`.
        unsafe {
            let library = NonNull::new(sys::SDL_LoadObject(c"libX11.so.6".as_ptr()))?;
            let address = sys::SDL_LoadFunction(library.as_ptr(), c"XSetErrorHandler".as_ptr());
            let set_handler = mem::transmute::<*mut c_void, Option<SetHandler>>(address);
            let previous = set_handler.and_then(|set| set(Some(ignore)));
            Some(Self { library, set_handler, previous })
        }
    }
}

impl Drop for Ignoring {
    fn drop(&mut self) {
        // SAFETY: this undoes `begin`, in the opposite order.
        unsafe {
            if let Some(set) = self.set_handler {
                set(self.previous);
            }
            sys::SDL_UnloadObject(self.library.as_ptr());
        }
    }
}
