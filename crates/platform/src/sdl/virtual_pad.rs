//! SDL's virtual joysticks, through which tests reach all the code that a real pad does.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ffi::{c_int, c_void};
use std::ptr::NonNull;
use std::rc::Rc;

use sdl2::hint::{self, Hint};
use sdl2::{JoystickSubsystem, sys};

use super::refused;
use crate::Error;

type Rumbles = RefCell<Vec<[u16; 2]>>;

/// A pad that a test holds, with 6 axes and 15 buttons. Dropping it unplugs it. It needs SDL 2.24.
///
/// A change shows at the window's next poll, and only the last of each part before a poll does.
#[derive(Debug)]
pub struct VirtualPad {
    raw: NonNull<sys::SDL_Joystick>,
    rumbles: Rc<Rumbles>,
    _joysticks: JoystickSubsystem,
}

impl VirtualPad {
    /// Makes the next window open on no display, and hear pads although it has no focus.
    pub fn need_no_display() {
        hint::set_with_priority("SDL_VIDEODRIVER", "dummy", &Hint::Override);
        hint::set_with_priority("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", &Hint::Override);
    }

    /// Plugs in a game controller, whose parts are numbered as [`Part::Known`](crate::Part::Known).
    /// Its triggers rest at the lowest value.
    pub fn controller() -> Result<Self, Error> {
        Self::plug(sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER, 0)
    }

    /// Plugs in a flight stick, whose layout SDL does not know. It has a hat.
    pub fn joystick() -> Result<Self, Error> {
        Self::plug(sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_FLIGHT_STICK, 1)
    }

    fn plug(kind: sys::SDL_JoystickType, hats: u16) -> Result<Self, Error> {
        const ACTION: &str = "plug in a virtual pad";
        let joysticks = sdl2::init().and_then(|sdl| sdl.joystick()).map_err(refused(ACTION))?;
        let rumbles = Rc::<Rumbles>::default();
        // SAFETY: SDL asks for a zeroed description, which it copies. `rumbles` outlives the pad.
        // An index that failed is refused by `SDL_JoystickOpen`.
        let raw = unsafe {
            let description = sys::SDL_VirtualJoystickDesc {
                version: 1,
                type_: kind as u16,
                naxes: 6,
                nbuttons: 15,
                nhats: hats,
                userdata: Rc::as_ptr(&rumbles).cast_mut().cast(),
                Rumble: Some(rumble),
                ..std::mem::zeroed()
            };
            sys::SDL_JoystickOpen(sys::SDL_JoystickAttachVirtualEx(&description))
        };
        let raw = NonNull::new(raw).ok_or_else(|| refused(ACTION)(sdl2::get_error()))?;
        Ok(Self { raw, rumbles, _joysticks: joysticks })
    }

    /// Presses or releases a button.
    pub fn set_button(&self, button: u8, down: bool) {
        // SAFETY: the joystick is open, and SDL checks the number.
        unsafe { sys::SDL_JoystickSetVirtualButton(self.raw.as_ptr(), button.into(), down.into()) };
    }

    /// Moves an axis.
    pub fn set_axis(&self, axis: u8, value: i16) {
        // SAFETY: the joystick is open, and SDL checks the number.
        unsafe { sys::SDL_JoystickSetVirtualAxis(self.raw.as_ptr(), axis.into(), value) };
    }

    /// Moves the hat: the sum of 1 for up, 2 for right, 4 for down and 8 for left.
    pub fn set_hat(&self, bits: u8) {
        // SAFETY: the joystick is open, and SDL checks that it has a hat.
        unsafe { sys::SDL_JoystickSetVirtualHat(self.raw.as_ptr(), 0, bits) };
    }

    /// The strengths that its low and high motors were set to since the last call, in order.
    pub fn take_rumbles(&self) -> Vec<[u16; 2]> {
        self.rumbles.take()
    }
}

impl Drop for VirtualPad {
    fn drop(&mut self) {
        // SAFETY: the joystick is open. Once it is detached, SDL calls `rumble` no more.
        unsafe {
            let id = sys::SDL_JoystickInstanceID(self.raw.as_ptr());
            let mut indices = 0..sys::SDL_NumJoysticks();
            if let Some(index) = indices.find(|&it| sys::SDL_JoystickGetDeviceInstanceID(it) == id)
            {
                sys::SDL_JoystickDetachVirtual(index);
            }
            sys::SDL_JoystickClose(self.raw.as_ptr());
        }
    }
}

unsafe extern "C" fn rumble(rumbles: *mut c_void, low: u16, high: u16) -> c_int {
    // SAFETY: they are those of a pad that is plugged in, and SDL runs on that pad's thread alone.
    unsafe { &*rumbles.cast::<Rumbles>() }.borrow_mut().push([low, high]);
    0
}
