//! Pans and zooms over the map as Tiled draws it.

use std::time::Duration;

use osdl::graphic::{Camera, Color, DrawList, MapShape, TileMap};
use osdl::input::MouseButton;
use osdl::linear::Vec2;
use osdl::{Frame, Game, Tick};

use crate::{Action, BACKDROP, status_bar, zoom_or_quit};

/// In the screen's pixels a second.
const PAN_SPEED: f32 = 600.0;

pub struct Viewer {
    map: TileMap,
    camera: Camera,
    time: Duration,
    pointer: Option<Vec2>,
    outlines: bool,
}

impl Viewer {
    pub fn new(map: TileMap, size: Vec2) -> Self {
        let mut camera = Camera::new(size);
        camera.set_center(map.bounds().center());
        camera.set_zoom((0.85 * size / map.bounds().size()).min_element().clamp(0.25, 4.0));
        Self { map, camera, time: Duration::ZERO, pointer: None, outlines: false }
    }

    fn draw_outlines(&self, list: &mut DrawList, width: f32) {
        for layer in self.map.layers() {
            let groups =
                |layer: &&osdl::graphic::MapLayer| Some(&self.map.layers()[layer.group()?]);
            let offset = std::iter::successors(Some(layer), groups).map(|it| it.offset).sum();
            list.transformed(offset, 1.0, |list| {
                for object in layer.objects() {
                    let (points, color) = (self.map.outline(object), Color::GOLD);
                    match object.shape {
                        MapShape::Point => drop(list.circle(points[0], 3.0 * width, color)),
                        MapShape::Polyline(_) => drop(list.polyline(&points, color).stroke(width)),
                        _ => drop(list.polygon(&points, color).stroke(width)),
                    }
                }
            });
        }
    }
}

impl Game for Viewer {
    fn update(&mut self, tick: &mut Tick) {
        let zoom = zoom_or_quit(tick, self.camera.zoom());
        let (input, pointer) = (tick.input(), tick.input().pointer());
        let mut pan = input.direction() * PAN_SPEED * tick.seconds();
        if input.held(MouseButton::Left)
            && let Some(from) = input.clicks(MouseButton::Left).last().or(self.pointer)
        {
            pan += from - pointer.unwrap_or(from);
        }
        self.camera.set_size(tick.size());
        self.camera.set_center(self.camera.center() + pan / self.camera.zoom());
        if zoom != self.camera.zoom() {
            self.camera.zoom_about(pointer.unwrap_or(tick.size() / 2.0), zoom);
        }
        self.outlines ^= tick.actions::<Action>().pressed(Action::Outlines);
        (self.pointer, self.time) = (pointer, tick.time());
    }

    fn draw(&self, frame: &mut Frame) {
        let (grid, zoom) = (self.map.grid(), self.camera.zoom());
        let cell = self.pointer.map(|pointer| grid.cell_at(self.camera.to_world(pointer)));
        frame.clear(self.map.background.map_or(BACKDROP, |color| Color { a: 255, ..color }));
        self.camera.view(frame, |list| {
            self.map.view().time(self.time).draw(list);
            if self.outlines {
                self.draw_outlines(list, 1.5 / zoom);
            }
            let corners: Vec<_> =
                cell.into_iter().flat_map(|cell| grid.cell_outline(cell)).collect();
            list.polygon(&corners, Color::WHITE).stroke(1.5 / zoom);
        });
        let place =
            cell.map(|cell| format!("cell {}, {}  ·  ", cell.x, cell.y)).unwrap_or_default();
        let help = "Arrows or drag: pan  ·  + and −: zoom  ·  O: objects  ·  Esc: quit";
        status_bar(frame, help, &format!("{place}{:.0}%", 100.0 * zoom));
    }
}
