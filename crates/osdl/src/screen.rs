//! From a game's `draw` to pixels. The window and screenshots share it, so they cannot differ.

use osdl_graphic::{Color, Compositor, Filter, Surface};
use osdl_linear::{Rect, UVec2, Vec2};
use osdl_ui::UiView;

use crate::stats::Stats;
use crate::viewport::Viewport;
use crate::{Frame, Game, Result};

/// All that decides a frame.
pub(crate) struct Shot<'a> {
    pub game: &'a dyn Game,
    pub widgets: &'a UiView,
    pub view: Viewport,
    /// How far it is from the last tick but one to the last.
    pub fraction: f32,
    pub stats: Option<&'a Stats>,
}

pub(crate) struct Screen {
    #[cfg_attr(
        not(feature = "sdl"),
        expect(dead_code, reason = "only a GPU has another compositor")
    )]
    threads: Option<usize>,
    compositor: Compositor,
    frame: Frame,
    /// In device pixels: the window's, unless the frame is stretched.
    size: UVec2,
    /// The frame in proportion, before it is stretched.
    unstretched: Option<Surface>,
}

impl Screen {
    pub fn new(threads: Option<usize>) -> Self {
        let (frame, size) = (Frame::default(), UVec2::ONE);
        Self { threads, compositor: compositor(threads), frame, size, unstretched: None }
    }

    /// Another compositor with as many threads.
    #[cfg(feature = "sdl")]
    pub fn compositor(&self) -> Compositor {
        compositor(self.threads)
    }

    /// Whether the last frame was drawn between ticks.
    #[cfg(feature = "sdl")]
    pub fn is_smooth(&self) -> bool {
        self.frame.moment.is_smooth.get()
    }

    /// Equal for recorded frames that give the same pixels in the same window.
    #[cfg(feature = "sdl")]
    pub fn fingerprint(&self) -> u64 {
        self.frame.fingerprint()
    }

    /// Draws the recorded frame over the `pixels` of a `window`.
    pub fn paint(&mut self, pixels: &mut [u32], window: UVec2, stride: usize) -> Result<()> {
        if self.size != window {
            self.stretch(self.size, window)?;
        }
        self.compositor.render_to_buffer(&self.frame, pixels, window, stride)?;
        self.release();
        Ok(())
    }

    /// Shows the recorded frame in the GPU's window.
    #[cfg(feature = "sdl")]
    pub fn show(&mut self, gpu: &mut osdl_graphic::Gpu) -> Result<()> {
        gpu.present(&self.frame, self.size)?;
        self.release();
        Ok(())
    }

    /// What a window would show, which is always opaque.
    pub fn capture(&mut self, shot: &Shot<'_>) -> Result<Surface> {
        let UVec2 { x: width, y: height } = shot.view.window;
        let mut pixels = vec![0; width as usize * height as usize];
        self.record(shot);
        self.paint(&mut pixels, shot.view.window, width as usize)?;
        let rgba: Vec<_> =
            pixels.into_iter().map(|argb| (argb << 8 | 0xFF).to_be_bytes()).collect();
        Ok(Surface::from_rgba(width, height, rgba.as_flattened())?)
    }

    /// Has the game fill the frame, which is then to be painted, shown or released.
    pub fn record(&mut self, shot: &Shot<'_>) {
        let view = &shot.view;
        let is_stretched = view.scale.x != view.scale.y;
        self.size = if is_stretched {
            (view.size * view.pixel_scale()).round().as_uvec2().max(UVec2::ONE)
        } else {
            view.window
        };
        self.begin(view.offset, view.pixel_scale());
        self.frame.set_device_size(self.size);
        let moment = &mut self.frame.moment;
        (moment.size, moment.fraction) = (view.size, shot.fraction);
        moment.is_smooth.set(false);
        self.frame.widgets = Some(shot.widgets.clone());
        shot.game.draw(&mut self.frame);
        self.frame.draw_ui_on_top();
        if !is_stretched {
            self.cover_bars(view);
        }
        if let Some(stats) = shot.stats {
            self.frame.set_device_transform(Vec2::ZERO, (view.window.y as f32 / 720.0).max(1.0));
            self.frame.ordered(i16::MAX, |list| stats.draw(list));
        }
    }

    /// Lets go of the game's surfaces, which it would otherwise have to copy to change them.
    pub fn release(&mut self) {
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
    use osdl_graphic::DrawList;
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
        let widgets = &UiView::default();
        let shot = Shot { game: &game, widgets, view, fraction: 1.0, stats: None };
        let picture = screen.capture(&shot).unwrap();
        assert_eq!([9, 10].map(|x| picture.pixel(x, 0).unwrap()), [Color::BLACK, Color::RED]);
        assert_eq!(format!("{:?}", screen.frame.list), format!("{:?}", DrawList::new()));
    }
}
