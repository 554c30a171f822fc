//! A canvas as a window.

use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::no_gpu::{Device, absence};
use super::refused;
use crate::{Error, Event, Pixels};

#[wasm_bindgen(module = "/src/web/canvas.js")]
extern "C" {
    #[derive(Debug)]
    type Canvas;
    #[wasm_bindgen(constructor, catch)]
    fn new() -> Result<Canvas, JsValue>;
    #[wasm_bindgen(method, getter)]
    fn element(this: &Canvas) -> JsValue;
    #[wasm_bindgen(method)]
    fn size(this: &Canvas) -> Vec<u32>;
    #[wasm_bindgen(method)]
    fn show(this: &Canvas, rgba: &[u32], width: u32, height: u32);
    #[wasm_bindgen(method, js_name = setTitle)]
    fn set_title(this: &Canvas, title: &str);
    #[wasm_bindgen(method, js_name = setIcon)]
    fn set_icon(this: &Canvas, rgba: &[u8], width: u32, height: u32);
    #[wasm_bindgen(method, js_name = setFullscreen)]
    fn set_fullscreen(this: &Canvas, on: bool);
    #[wasm_bindgen(method, js_name = captureMouse)]
    fn capture_mouse(this: &Canvas, on: bool);
    #[wasm_bindgen(method, js_name = showCursor)]
    fn show_cursor(this: &Canvas, shown: bool);
    #[wasm_bindgen(method)]
    fn copy(this: &Canvas, text: &str);
    #[wasm_bindgen(method)]
    fn close(this: &Canvas);
}

#[wasm_bindgen(module = "/src/web/devices.js")]
extern "C" {
    #[derive(Debug)]
    type Devices;
    #[wasm_bindgen(constructor)]
    fn new(canvas: JsValue, on_drop: JsValue) -> Devices;
    /// The [`Event`]s since the last call, as JSON.
    #[wasm_bindgen(method)]
    fn take(this: &Devices) -> String;
    #[wasm_bindgen(method)]
    fn rumble(this: &Devices, slot: u8, low: f32, high: f32, milliseconds: f64);
    #[wasm_bindgen(method)]
    fn close(this: &Devices);
}

/// The page's `<canvas id="osdl">` or, if it has none, a new one that fills it. The page decides
/// its size. The methods are those of the SDL back end.
#[derive(Debug)]
pub struct Window {
    canvas: Canvas,
    devices: Devices,
    /// In device pixels, as last reported.
    size: (u32, u32),
    pixels: Vec<u32>,
}

#[allow(missing_docs, reason = "they mirror the SDL back end's")]
impl Window {
    pub fn open(title: &str, _width: u32, _height: u32) -> Result<Self, Error> {
        let canvas = Canvas::new().map_err(|it| Error::NoDisplay(refused(it).to_string()))?;
        canvas.set_title(title);
        let devices = Devices::new(canvas.element(), super::page::dropped_file_keeper());
        Ok(Self { canvas, devices, size: (0, 0), pixels: Vec::new() })
    }

    pub fn open_with_gpu(_title: &str, _width: u32, _height: u32) -> Result<(Self, Device), Error> {
        Err(absence())
    }

    pub fn open_with_best(
        title: &str,
        width: u32,
        height: u32,
    ) -> Result<(Self, Option<Device>), Error> {
        Ok((Self::open(title, width, height)?, None))
    }

    pub fn poll(&mut self) -> Result<Vec<Event>, Error> {
        let mut events: Vec<Event> =
            serde_json::from_str(&self.devices.take()).map_err(|cause| Error::Refused {
                action: "read the devices",
                cause: cause.to_string(),
            })?;
        if let [width, height] = self.canvas.size()[..]
            && std::mem::replace(&mut self.size, (width, height)) != (width, height)
        {
            events.insert(0, Event::Resized { width, height });
        }
        Ok(events)
    }

    /// A page cannot sleep, so this only polls.
    pub fn wait(&mut self, _timeout: Duration) -> Result<Vec<Event>, Error> {
        self.poll()
    }

    /// A hidden page gets no frame at all.
    pub fn is_visible(&self) -> bool {
        true
    }

    pub fn present<T>(&mut self, draw: impl FnOnce(Pixels<'_>) -> T) -> Result<T, Error> {
        let (width, height) = (self.size.0.max(1), self.size.1.max(1));
        self.pixels.resize(width as usize * height as usize, 0);
        let drawn = draw(Pixels { data: &mut self.pixels, width, height, stride: width as usize });
        // A canvas takes the bytes red, green, blue and alpha.
        for pixel in &mut self.pixels {
            *pixel = 0xFF00_0000 | *pixel & 0xFF00 | *pixel >> 16 & 0xFF | *pixel << 16;
        }
        self.canvas.show(&self.pixels, width, height);
        Ok(drawn)
    }

    pub fn set_title(&mut self, title: &str) {
        self.canvas.set_title(title);
    }

    pub fn set_icon(&mut self, width: u32, height: u32, rgba: &[u8]) {
        if !rgba.is_empty() && rgba.len() as u64 == 4 * u64::from(width) * u64::from(height) {
            self.canvas.set_icon(rgba, width, height);
        }
    }

    pub fn set_fullscreen(&mut self, on: bool) {
        self.canvas.set_fullscreen(on);
    }

    pub fn set_clipboard(&mut self, text: &str) {
        self.canvas.copy(text);
    }

    pub fn capture_mouse(&mut self, on: bool) {
        self.canvas.capture_mouse(on);
    }

    pub fn show_cursor(&mut self, shown: bool) {
        self.canvas.show_cursor(shown);
    }

    /// A canvas has no input method.
    pub fn use_input_method(&mut self, _on: bool) {}

    pub fn rumble(&mut self, slot: u8, low: f32, high: f32, time: Duration) {
        self.devices.rumble(slot, low, high, time.as_secs_f64() * 1000.0);
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.devices.close();
        self.canvas.close();
    }
}
