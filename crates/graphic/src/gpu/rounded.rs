//! Boxes with smooth round corners. Only the blocks that the outline crosses are baked.

use std::{iter, ops::Range};

use osdl_linear::{UVec2, Vec2};

use super::{
    Outcome,
    band::BLOCK,
    painter::{Painter, gray},
};
use crate::draw::{Area, RoundedBox};

impl Painter {
    pub fn rounded(&mut self, shape: &RoundedBox, area: Area, color: u32) -> Outcome {
        for (rows, height) in cut(shape, 1, area.top..area.bottom) {
            for (columns, width) in cut(shape, 0, area.left..area.right) {
                let (left, top) = (columns.start, rows.start);
                let block = Area { left, top, right: columns.end, bottom: rows.end };
                self.rounded_block(shape, block, UVec2::new(width, height), color)?;
            }
        }
        Ok(())
    }

    /// The first `size` pixels of `area` stand for all of it.
    fn rounded_block(
        &mut self,
        shape: &RoundedBox,
        area: Area,
        size: UVec2,
        color: u32,
    ) -> Outcome {
        let first = UVec2::new(area.left.into(), area.top.into());
        let last = first + size - 1;
        let coverage = |pixel: UVec2| coverage(shape, pixel);
        let corners = [first, first.with_x(last.x), last, first.with_y(last.y)];
        if corners.into_iter().all(|corner| coverage(corner) == u8::MAX) {
            self.batch.fill(area, color)
        } else if coverage(shape.center.as_uvec2().clamp(first, last)) == 0 {
            Ok(())
        } else {
            self.batch.bake(&mut self.cache.pages, (area, color), size, |y, row| {
                for (x, pixel) in (0..).zip(row) {
                    *pixel = gray(coverage(first + UVec2::new(x, y)));
                }
            })
        }
    }
}

/// In 255ths, from the distance between the pixel's centre and the outline.
#[inline]
fn coverage(shape: &RoundedBox, pixel: UVec2) -> u8 {
    let beyond = (pixel.as_ivec2().as_vec2() + 0.5 - shape.center).abs() - shape.inner;
    let distance = beyond.max(Vec2::ZERO).length_squared().sqrt() + beyond.max_element().min(0.0);
    // What is thinner than a pixel fades with its width.
    let strength = (2.0 * (shape.inner + shape.radius)).min(Vec2::ONE).element_product();
    ((shape.radius + 0.5 - distance).clamp(0.0, 1.0) * strength * 255.0 + 0.5) as u8
}

/// Cuts the columns or rows `rest` into runs, each with how many of them differ: one between the
/// corners, and otherwise all.
fn cut(
    shape: &RoundedBox,
    axis: usize,
    mut rest: Range<u16>,
) -> impl Iterator<Item = (Range<u16>, u32)> {
    let (center, inner) = (f64::from(shape.center[axis]), f64::from(shape.inner[axis]));
    let alike = (center - inner + 1.5) as u16..(center + inner - 0.5) as u16;
    iter::from_fn(move || {
        let start = rest.clone().next()?;
        let is_alike = alike.contains(&start);
        let end = match is_alike {
            true => alike.end,
            false if start < alike.start && !alike.is_empty() => {
                alike.start.min(start + BLOCK as u16)
            }
            false => start + BLOCK as u16,
        };
        rest.start = end.min(rest.end);
        Some((start..rest.start, if is_alike { 1 } else { (rest.start - start).into() }))
    })
}
