use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::mem::{self, MaybeUninit};
use std::ptr::NonNull;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use sdl2::sys::{self, SDL_EventType, SDL_RendererFlags};
use sdl2::video::Window;

use super::check;
use crate::Error;

/// Owns an `SDL_Renderer`. Textures share it, so that it outlives them, as its window outlives it.
pub(super) struct Renderer {
    raw: NonNull<sys::SDL_Renderer>,
    pub window: Window,
    /// Set by an event watch, so that a loss is seen whoever reads the events.
    lost: Arc<AtomicBool>,
}

impl Renderer {
    /// With OpenGL if it works, unless `SDL_RENDER_DRIVER` names another driver.
    pub fn new(window: &Window) -> Result<Self, Error> {
        const FLAGS: u32 = SDL_RendererFlags::SDL_RENDERER_ACCELERATED as u32
            | SDL_RendererFlags::SDL_RENDERER_TARGETTEXTURE as u32;
        const SDLS_CHOICE: c_int = -1;
        let opengl = sdl2::render::drivers().position(|driver| driver.name == "opengl");
        let preferred = opengl.filter(|_| !is_driver_named()).map(|index| index as c_int);
        // SAFETY: the window is alive, and a clone of it is kept for as long as the renderer.
        let create = |index| unsafe { sys::SDL_CreateRenderer(window.raw(), index, FLAGS) };
        let mut tries = preferred.into_iter().chain([SDLS_CHOICE]);
        let raw = tries.find_map(|index| NonNull::new(create(index)));
        let raw = raw.ok_or_else(|| Error::NoGpu(sdl2::get_error()))?;

        let renderer = Self { raw, window: window.clone(), lost: Arc::default() };
        // SAFETY: the watch is removed before the flag is freed.
        unsafe { sys::SDL_AddEventWatch(Some(watch), renderer.flag()) };
        Ok(renderer)
    }

    pub fn raw(&self) -> *mut sys::SDL_Renderer {
        self.raw.as_ptr()
    }

    /// Its name and the longest side of its textures. No other renderer may have been used since
    /// this one was made.
    pub fn describe(&self) -> Result<(String, u32), Error> {
        let mut info = MaybeUninit::zeroed();
        // SAFETY: the renderer is alive. On success SDL fills `info`, whose name is a static string.
        let (info, driver) = unsafe {
            check("ask about the GPU", sys::SDL_GetRendererInfo(self.raw(), info.as_mut_ptr()))?;
            let info = info.assume_init();
            (info, CStr::from_ptr(info.name).to_string_lossy())
        };
        let name = driver.starts_with("opengl").then(|| self.opengl_name()).flatten();
        // Zero means no limit.
        let side = u32::try_from(info.max_texture_width.min(info.max_texture_height)).ok();
        let side = side.filter(|&side| side > 0).unwrap_or(u32::MAX);
        Ok((name.unwrap_or_else(|| driver.into_owned()), side))
    }

    fn opengl_name(&self) -> Option<String> {
        const GL_RENDERER: c_uint = 0x1F01;
        type GetString = unsafe extern "system" fn(c_uint) -> *const c_char;
        let address = self.window.subsystem().gl_get_proc_address("glGetString");
        // SAFETY: this is the signature of `glGetString`, and a new renderer's context is current.
        // It gives null or a string that lasts as long as the context.
        unsafe {
            let name = mem::transmute::<*const (), Option<GetString>>(address)?(GL_RENDERER);
            (!name.is_null()).then(|| CStr::from_ptr(name).to_string_lossy().into_owned())
        }
    }

    pub fn take_loss(&self) -> bool {
        self.lost.swap(false, Ordering::Relaxed)
    }

    fn flag(&self) -> *mut c_void {
        Arc::as_ptr(&self.lost).cast_mut().cast()
    }
}

impl Drop for Renderer {
    fn drop(&mut self) {
        // SAFETY: the watch is the one that `new` added, and no texture is left.
        unsafe {
            sys::SDL_DelEventWatch(Some(watch), self.flag());
            sys::SDL_DestroyRenderer(self.raw());
        }
    }
}

pub(super) fn is_driver_named() -> bool {
    sdl2::hint::get("SDL_RENDER_DRIVER").is_some_and(|name| !name.is_empty())
}

/// SDL calls it on whichever thread sends an event.
unsafe extern "C" fn watch(flag: *mut c_void, event: *mut sys::SDL_Event) -> c_int {
    const LOSSES: [u32; 2] = [
        SDL_EventType::SDL_RENDER_DEVICE_RESET as u32,
        SDL_EventType::SDL_RENDER_TARGETS_RESET as u32,
    ];
    // SAFETY: every event starts with its type, and `flag` is a live renderer's.
    unsafe {
        if LOSSES.contains(&(*event).type_) {
            (*flag.cast::<AtomicBool>()).store(true, Ordering::Relaxed);
        }
    }
    0
}
