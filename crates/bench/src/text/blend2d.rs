//! Blend2D, through the C interface of its shared library. It shapes text itself.
#![allow(unsafe_code)]

use std::{ffi::c_void, path::Path, ptr};

use anyhow::{Context, Result, ensure};
use libloading::{Library, library_filename};

use super::{BACKGROUND, FONT, HEIGHT, INK, LEFT, SIZE, WIDTH, Writer, with_baselines};

const FORMAT_PRGB32: u32 = 1;
const READ_WRITE: u32 = 3;
const FLUSH_SYNC: u32 = 0x8000_0000;
const PIXELS: usize = (WIDTH * HEIGHT) as usize;

/// An image, a context or a font: 16 opaque bytes that may be moved.
type Object = [u64; 2];
type Null = *const c_void;
type Init = unsafe extern "C" fn(*mut Object) -> u32;
type Call<A> = unsafe extern "C" fn(*mut Object, A) -> u32;
type Call2<A, B> = unsafe extern "C" fn(*mut Object, A, B) -> u32;
type FromBytes = unsafe extern "C" fn(*mut Object, *const u8, usize, Null, Null) -> u32;
type FromPixels =
    unsafe extern "C" fn(*mut Object, i32, i32, u32, *mut u32, isize, u32, Null, Null) -> u32;
type FillText =
    unsafe extern "C" fn(*mut Object, *const [f64; 2], *const Object, *const u8, usize, u32) -> u32;

/// The library and its objects are kept until the process ends.
pub struct Blend2d {
    fill_all: Call<u32>,
    fill_text: FillText,
    flush: Call<u32>,
    font: Object,
    context: Object,
    frame: *mut u32,
}

impl Blend2d {
    /// With no `threads` it draws at once. With one it queues commands, and runs them in bands.
    pub fn new(folder: &Path, threads: u32) -> Result<Self> {
        let name = library_filename("blend2d");
        let built = [folder.join(&name), folder.join("build").join(&name)];
        let path = built.iter().find(|path| path.exists());
        let path = path.with_context(|| format!("{name:?} is not in BLEND2D_DIR, {folder:?}"))?;
        let memory = vec![0_u32; PIXELS + 16].leak();
        let start = memory.as_ptr().align_offset(64);
        let frame = memory[start..].as_mut_ptr();
        let (mut image, mut context, null) = ([0; 2], [0; 2], ptr::null());
        // SAFETY: the user named this library as Blend2D, and the signatures are those of its
        // headers. `frame` holds the image's pixels, and is never freed.
        unsafe {
            let library = Box::leak(Box::new(Library::new(path)?));
            let (width, height, stride) = (WIDTH as i32, HEIGHT as i32, WIDTH as isize * 4);
            let wrap = library.get::<FromPixels>(b"bl_image_init_as_from_data")?;
            let format = FORMAT_PRGB32;
            check(wrap(&mut image, width, height, format, frame, stride, READ_WRITE, null, null))?;
            let begin =
                library.get::<Call2<*mut Object, *const [u32; 8]>>(b"bl_context_init_as")?;
            check(begin(&mut context, &mut image, &[0, threads, 0, 0, 0, 0, 0, 0]))?;
            Ok(Self {
                fill_all: *library.get(b"bl_context_fill_all_rgba32")?,
                fill_text: *library.get(b"bl_context_fill_utf8_text_d_rgba32")?,
                flush: *library.get(b"bl_context_flush")?,
                font: font(library)?,
                context,
                frame,
            })
        }
    }
}

/// # Safety
/// `library` is Blend2D.
unsafe fn font(library: &Library) -> Result<Object> {
    let ([mut data, mut face, mut font], null) = ([[0; 2]; 3], ptr::null());
    // SAFETY: the signatures are those of its headers, each object is initialised before it is
    // used, and the font's bytes are static.
    unsafe {
        check(library.get::<Init>(b"bl_font_data_init")?(&mut data))?;
        check(library.get::<Init>(b"bl_font_face_init")?(&mut face))?;
        check(library.get::<Init>(b"bl_font_init")?(&mut font))?;
        let create = library.get::<FromBytes>(b"bl_font_data_create_from_data")?;
        check(create(&mut data, FONT.as_ptr(), FONT.len(), null, null))?;
        let create = library.get::<Call2<*const Object, u32>>(b"bl_font_face_create_from_data")?;
        check(create(&mut face, &data, 0))?;
        let create = library.get::<Call2<*const Object, f32>>(b"bl_font_create_from_face")?;
        check(create(&mut font, &face, SIZE.into()))?;
    }
    Ok(font)
}

impl Writer for Blend2d {
    fn draw(&mut self, lines: &[String]) -> Result<()> {
        let context = &raw mut self.context;
        // SAFETY: the context and the font are live, and Blend2D shapes each text before it returns.
        unsafe {
            check((self.fill_all)(context, BACKGROUND))?;
            for (line, baseline) in with_baselines(lines) {
                let pen = [LEFT.into(), baseline.into()];
                check((self.fill_text)(context, &pen, &self.font, line.as_ptr(), line.len(), INK))?;
            }
            check((self.flush)(context, FLUSH_SYNC))
        }
    }

    fn green(&self) -> Vec<u8> {
        // SAFETY: the frame has this many pixels, and `draw` waited for the last write to them.
        let pixels = unsafe { std::slice::from_raw_parts(self.frame, PIXELS) };
        pixels.iter().map(|pixel| (pixel >> 8) as u8).collect()
    }
}

fn check(status: u32) -> Result<()> {
    ensure!(status == 0, "Blend2D failed with status {status:#x}");
    Ok(())
}
