//! From a game's `draw` to pixels. The window and screenshots share it, so they cannot differ.

use osdl_graphic::{Color, Compositor, DrawList, Filter, Surface};
use osdl_linear::{Rect, UVec2, Vec2};

use crate::viewport::Viewport;
use crate::{Frame, Game, Result};

pub(crate) struct Screen {
    #[cfg_attr(
        not(feature = "sdl"),
        expect(dead_code, reason = "only a GPU has another compositor")
    )]
    threads: Option<usize>,
    compositor: Compositor,
    frame: Frame,
    /// The frame in proportion, before it is stretched.
    unstretched: Option<Surface>,
}

impl Screen {
    pub fn new(threads: Option<usize>) -> Self {
        let frame = Frame { list: DrawList::new(), size: Vec2::ZERO };
        Self { threads, compositor: compositor(threads), frame, unstretched: None }
    }

    /// Another compositor with as many threads.
    #[cfg(feature = "sdl")]
    pub fn compositor(&self) -> Compositor {
        compositor(self.threads)
    }

    /// Draws `game` over `pixels`, which have the size of the viewport's window.
    pub fn paint(
        &mut self,
        game: &dyn Game,
        view: &Viewport,
        pixels: &mut [u32],
        stride: usize,
    ) -> Result<()> {
        let size = self.record(game, view);
        if size != view.window {
            self.stretch(size, view.window)?;
        }
        self.compositor.render_to_buffer(&self.frame, pixels, view.window, stride)?;
        self.release();
        Ok(())
    }

    /// Shows `game` in the GPU's window, which is the viewport's.
    #[cfg(feature = "sdl")]
    pub fn show(
        &mut self,
        game: &dyn Game,
        view: &Viewport,
        gpu: &mut osdl_graphic::Gpu,
    ) -> Result<()> {
        let size = self.record(game, view);
        gpu.present(&self.frame, size)?;
        self.release();
        Ok(())
    }

    /// What a window would show, which is always opaque.
    pub fn capture(&mut self, game: &dyn Game, view: &Viewport) -> Result<Surface> {
        let UVec2 { x: width, y: height } = view.window;
        let mut pixels = vec![0; width as usize * height as usize];
        self.paint(game, view, &mut pixels, width as usize)?;
        let rgba: Vec<_> =
            pixels.into_iter().map(|argb| (argb << 8 | 0xFF).to_be_bytes()).collect();
        Ok(Surface::from_rgba(width, height, rgba.as_flattened())?)
    }

    /// Fills the frame, and returns its size in device pixels: the window's, unless it is stretched.
    fn record(&mut self, game: &dyn Game, view: &Viewport) -> UVec2 {
        let is_stretched = view.scale.x != view.scale.y;
        let size = if is_stretched {
            (view.size * view.pixel_scale()).round().as_uvec2().max(UVec2::ONE)
        } else {
            view.window
        };
        self.begin(view.offset, view.pixel_scale());
        self.frame.set_device_size(size);
        self.frame.size = view.size;
        game.draw(&mut self.frame);
        if !is_stretched {
            self.cover_bars(view);
        }
        size
    }

    /// Lets go of the game's surfaces, which it would otherwise have to copy to change them.
    fn release(&mut self) {
        self.frame.reset();
    }

    fn begin(&mut self, offset: Vec2, scale: f32) {
        self.frame.reset();
        self.frame.clear(Color::BLACK);
        self.frame.set_device_transform(offset, scale);
    }

    /// Bars go on last, so that nothing a game does to the clip or the order can reach them.
    fn cover_bars(&mut self, view: &Viewport) {
        self.frame.set_device_transform(Vec2::ZERO, 1.0);
        self.frame.set_clip(None);
        let (start, window) = (view.offset, view.window.as_vec2());
        let end = start + (view.size * view.scale).round();
        for (min, max) in [
            (Vec2::ZERO, window.with_x(start.x)),
            (Vec2::ZERO, window.with_y(start.y)),
            (Vec2::ZERO.with_x(end.x), window),
            (Vec2::ZERO.with_y(end.y), window),
        ] {
            if min.cmplt(max).all() {
                self.frame.ordered(i16::MAX, |list| {
                    list.rect(Rect { min, max }, Color::BLACK);
                });
            }
        }
    }

    /// Replaces the frame's commands by their picture, stretched over the window.
    fn stretch(&mut self, size: UVec2, window: UVec2) -> Result<()> {
        let mut picture = match self.unstretched.take() {
            Some(picture) if picture.size() == size => picture,
            _ => Surface::new(size.x, size.y)?,
        };
        self.compositor.render(&self.frame, &mut picture);
        self.begin(Vec2::ZERO, 1.0);
        self.frame.sprite(&picture, Vec2::ZERO).size(window.as_vec2()).filter(Filter::Bilinear);
        self.unstretched = Some(picture);
        Ok(())
    }
}

fn compositor(threads: Option<usize>) -> Compositor {
    match threads {
        Some(threads) => Compositor::new().with_threads(threads),
        None => Compositor::new(),
    }
}

#[cfg(test)]
mod tests {
    use osdl_linear::{uvec2, vec2};

    use super::*;
    use crate::{Scaling, Tick};

    /// Floods the window from above everything, with a surface.
    struct Flood(Surface);

    impl Game for Flood {
        fn update(&mut self, _tick: &mut Tick) {}

        fn draw(&self, frame: &mut Frame) {
            let visible = frame.visible_rect();
            assert_eq!(visible, Rect::new(-5.0, 0.0, 20.0, 10.0));
            frame.ordered(i16::MAX, |list| {
                list.sprite(&self.0, visible.min).size(visible.size());
            });
        }
    }

    #[test]
    fn a_frame_knows_its_window_keeps_its_bars_and_is_let_go_once_drawn() {
        let (mut screen, game) =
            (Screen::new(Some(1)), Flood(Surface::filled(1, 1, Color::RED).unwrap()));
        let view = Viewport::new(vec2(10.0, 10.0), Scaling::Fit, uvec2(40, 20));
        let picture = screen.capture(&game, &view).unwrap();
        assert_eq!([9, 10].map(|x| picture.pixel(x, 0).unwrap()), [Color::BLACK, Color::RED]);
        assert_eq!(format!("{:?}", screen.frame.list), format!("{:?}", DrawList::new()));
    }
}
