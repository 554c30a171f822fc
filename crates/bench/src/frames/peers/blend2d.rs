//! Blend2D, through the C interface of its shared library (version 0.20 or later).
#![allow(unsafe_code)]

use std::{ffi::c_void, path::Path, ptr};

use anyhow::{Context, Result, ensure};
use libloading::{Library, library_filename};

use crate::frames::{BACKGROUND, HEIGHT, PIXELS, Placed, Pose, Renderer, Scene, WIDTH};

const FORMAT_PRGB32: u32 = 1;
const READ_WRITE: u32 = 3;
const TRANSFORM_ASSIGN: u32 = 1;
const FLUSH_SYNC: u32 = 0x8000_0000;

/// An image or a context: 16 opaque bytes that may be moved.
type Object = [u64; 2];
/// `BLContextCreateInfo`, whose second field is the thread count.
type CreateInfo = [u32; 8];
type Null = *const c_void;

struct Api {
    image:
        unsafe extern "C" fn(*mut Object, i32, i32, u32, *mut u32, isize, u32, Null, Null) -> u32,
    context: unsafe extern "C" fn(*mut Object, *mut Object, *const CreateInfo) -> u32,
    fill_all: unsafe extern "C" fn(*mut Object, u32) -> u32,
    blit: unsafe extern "C" fn(*mut Object, *const [i32; 2], *const Object, Null) -> u32,
    blit_scaled: unsafe extern "C" fn(*mut Object, *const [i32; 4], *const Object, Null) -> u32,
    transform: unsafe extern "C" fn(*mut Object, u32, *const [f64; 6]) -> u32,
    flush: unsafe extern "C" fn(*mut Object, u32) -> u32,
}

/// The library and its objects are kept until the process ends.
pub struct Blend2d {
    api: Api,
    pictures: Vec<Object>,
    context: Object,
    frame: *mut u32,
    pose: Pose,
}

impl Api {
    fn load(folder: &Path) -> Result<Self> {
        let name = library_filename("blend2d");
        let built = [folder.join(&name), folder.join("build").join(&name)];
        let path = built.iter().find(|path| path.exists());
        let path = path.with_context(|| {
            format!(
                "BLEND2D_DIR is {folder:?}, but {name:?} is neither there nor in its `build` folder"
            )
        })?;
        // SAFETY: the user named this library as Blend2D, and the signatures are those of its headers.
        unsafe {
            let library = Box::leak(Box::new(Library::new(path)?));
            Ok(Self {
                image: *library.get(b"bl_image_init_as_from_data")?,
                context: *library.get(b"bl_context_init_as")?,
                fill_all: *library.get(b"bl_context_fill_all_rgba32")?,
                blit: *library.get(b"bl_context_blit_image_i")?,
                blit_scaled: *library.get(b"bl_context_blit_scaled_image_i")?,
                transform: *library.get(b"bl_context_apply_transform_op")?,
                flush: *library.get(b"bl_context_flush")?,
            })
        }
    }

    /// An image of `pixels`, and where they now lie: on a cache line, as in Blend2D's own images.
    fn image(&self, width: u32, pixels: &[u32]) -> Result<(Object, *mut u32)> {
        let memory = vec![0_u32; pixels.len() + 16].leak();
        let start = memory.as_ptr().align_offset(64);
        let memory = &mut memory[start..][..pixels.len()];
        memory.copy_from_slice(pixels);
        let (mut image, data) = (Object::default(), memory.as_mut_ptr());
        let (width, height) = (width as i32, pixels.len() as i32 / width as i32);
        let (stride, null) = (width as isize * 4, ptr::null());
        // SAFETY: `data` holds `height` rows of `stride` bytes, and is never freed.
        check(unsafe {
            (self.image)(
                &mut image,
                width,
                height,
                FORMAT_PRGB32,
                data,
                stride,
                READ_WRITE,
                null,
                null,
            )
        })?;
        Ok((image, data))
    }
}

impl Blend2d {
    /// With no `threads` it draws at once. With one or more it queues commands, and runs them in
    /// bands on that many threads, the caller's included.
    pub fn new(folder: &Path, scene: &Scene, threads: u32) -> Result<Self> {
        let api = Api::load(folder)?;
        let pictures = scene
            .pictures
            .iter()
            .map(|picture| Ok(api.image(picture.width, &picture.premultiplied())?.0));
        let pictures = pictures.collect::<Result<_>>()?;
        let (mut image, frame) = api.image(WIDTH, &vec![0; (WIDTH * HEIGHT) as usize])?;
        let mut context = Object::default();
        // SAFETY: `image` was just made, and the context takes its own reference to it.
        check(unsafe { (api.context)(&mut context, &mut image, &[0, threads, 0, 0, 0, 0, 0, 0]) })?;
        Ok(Self { api, pictures, context, frame, pose: scene.pose })
    }
}

impl Renderer for Blend2d {
    fn draw(&mut self, sprites: &[Placed]) -> Result<()> {
        let (api, context) = (&self.api, &raw mut self.context);
        // SAFETY: the context and the pictures are live, and Blend2D copies points and rectangles.
        unsafe {
            check((api.fill_all)(context, BACKGROUND))?;
            for sprite @ &Placed { picture, corner, size, .. } in sprites {
                let (picture, whole) = (&self.pictures[picture], ptr::null());
                check(match self.pose {
                    Pose::Plain => (api.blit)(context, &corner.to_array(), picture, whole),
                    Pose::Scaled => (api.blit_scaled)(
                        context,
                        &[corner.x, corner.y, size.x, size.y],
                        picture,
                        whole,
                    ),
                    Pose::Rotated => {
                        check((api.transform)(
                            context,
                            TRANSFORM_ASSIGN,
                            &sprite.transform().to_cols_array(),
                        ))?;
                        (api.blit)(context, &[0, 0], picture, whole)
                    }
                })?;
            }
            check((api.flush)(context, FLUSH_SYNC))
        }
    }

    fn picture(&self) -> Vec<u32> {
        // SAFETY: the frame has this many pixels, and `draw` waited for the last write to them.
        unsafe { std::slice::from_raw_parts(self.frame, PIXELS) }.to_vec()
    }
}

fn check(status: u32) -> Result<()> {
    ensure!(status == 0, "Blend2D failed with status {status:#x}");
    Ok(())
}
