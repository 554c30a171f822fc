use resvg::{tiny_skia, usvg};

use crate::{Error, Result, Surface, surface::check_size};

impl Surface {
    /// Draws an SVG document at `scale` pixels to its unit; the surface's size is rounded up.
    /// Shapes, gradients, masks and filters are drawn. Text and linked files are not.
    ///
    /// # Errors
    /// The document is not valid SVG, is nested more than 1,024 deep or has more than a million
    /// elements; `scale` is not a positive number; or a side would be longer than [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn from_svg(svg: &str, scale: f32) -> Result<Self> {
        let mut resolvers = usvg::Resolvers::default();
        resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
        let tree =
            usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).map_err(refused)?;

        // A scale found by division lands a hair above the whole size that was meant.
        let pixels = |units: f32| (units * scale * (1.0 - 4.0 * f32::EPSILON)).ceil() as u32;
        let (width, height) = (pixels(tree.size().width()), pixels(tree.size().height()));
        check_size(width, height)?;
        let mut pixmap = tiny_skia::Pixmap::new(width, height).ok_or_else(|| {
            Error::Format(format!(
                "an SVG document cannot be drawn at scale {scale}: use one above 0"
            ))
        })?;
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());

        // Filters can round a channel to just above its alpha.
        let pixels = pixmap.data().as_chunks().0.iter();
        let pixels =
            pixels.map(|&[r, g, b, a]| u32::from_be_bytes([a, r.min(a), g.min(a), b.min(a)]));
        Self::from_pixels(width, height, pixels)
    }
}

fn refused(cause: usvg::Error) -> Error {
    Error::Format(match cause {
        usvg::Error::ParsingFailed(usvg::roxmltree::Error::NodesLimitReached) => {
            "the SVG document is nested more than 1,024 deep or has over a million elements: simplify it".into()
        }
        cause => format!("the SVG document is not valid: {cause}"),
    })
}
