//! Copies of a plan side by side, with marks on them, as SVG. One unit is a cell.

use std::io::{self, Write};

use osdl_linear::{Grid, IVec2, IVec3, Vec2, ivec2};

pub const BLUE: &str = "#2f6fd0";
pub const RED: &str = "#d1453b";
pub const GOLD: &str = "#f2b705";
const INK: &str = "#39404d";
const COLUMNS: i32 = 3;
const PIXELS_A_CELL: i32 = 16;

pub struct Sheet<'a> {
    plan: &'a Grid<char>,
    /// The elements of each panel.
    panels: Vec<String>,
}

impl<'a> Sheet<'a> {
    pub fn new(plan: &'a Grid<char>) -> Self {
        Self { plan, panels: Vec::new() }
    }

    /// Starts the next copy of the plan, which the marks then go on.
    pub fn panel(&mut self, title: &str) {
        let [width, height] = self.plan.size().to_array();
        self.panels.push(format!(
            r##"<text y="-.5" font-size=".85" fill="{INK}">{title}</text><rect width="{width}" height="{height}" fill="#f1ede4"/>"##
        ));
        for (tile, shape, colour) in [
            ('#', "h1v1h-1z", INK),
            ('~', "h1v1h-1z", "#a9c9a4"),
            ('>', "l1 .5l-1 .5z", "#9aa1ad"),
            ('v', "m0 .85h1v.15h-.25l-.25 .25l-.25 -.25h-.25z", "#9a6b3f"),
            ('|', "m.9 0h.2v1h-.2z", "#9a6b3f"),
        ] {
            let cells = self.plan.iter().filter(|(_, found)| **found == tile);
            let outline: String =
                cells.map(|(at, _)| format!("M{} {}{shape}", at.x, at.y)).collect();
            self.add(format!(r#"<path d="{outline}" fill="{colour}"/>"#));
        }
    }

    pub fn tint(&mut self, at: IVec3, colour: &str) {
        self.add(format!(r#"<path d="M{} {}h1v1h-1z" fill="{colour}" opacity=".4"/>"#, at.x, at.y));
    }

    pub fn token(&mut self, at: IVec3, side: i32, colour: &str) {
        let half = side as f32 / 2.0;
        let (Vec2 { x, y }, radius) = (at.truncate().as_vec2() + half, half - 0.1);
        self.add(format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>"#));
    }

    pub fn line(&mut self, cells: &[IVec3], colour: &str) {
        let points: String = cells.iter().map(|at| format!("{}.5,{}.5 ", at.x, at.y)).collect();
        self.add(format!(
            r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width=".16"/>"#
        ));
    }

    /// An arrowhead on each cell of the ground storey that has a next one.
    pub fn arrows(&mut self, next: impl Fn(IVec3) -> Option<IVec3>) {
        let arrows = self.plan.iter().filter_map(|(at, _)| {
            let way = (next(at.extend(0))?.truncate() - at).as_vec2().normalize() * 0.3;
            let corners = [way, way.perp() * 0.5 - way, way.perp() * -0.5 - way];
            let [a, b, c] = corners
                .map(|corner| at.as_vec2() + 0.5 + corner)
                .map(|it| format!("{:.2} {:.2}", it.x, it.y));
            Some(format!("M{a} {b} {c}z"))
        });
        self.add(format!(r##"<path d="{}" fill="#6f7888"/>"##, arrows.collect::<String>()));
    }

    pub fn write(&self, mut to: impl Write) -> io::Result<()> {
        let pitch = self.plan.size().as_ivec2() + ivec2(1, 2);
        let size = pitch * ivec2(COLUMNS, (self.panels.len() as i32 + COLUMNS - 1) / COLUMNS) + 1;
        let (IVec2 { x, y }, [width, height]) = (size, (size * PIXELS_A_CELL).to_array());
        writeln!(
            to,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {x} {y}" font-family="sans-serif"><rect width="{x}" height="{y}" fill="white"/>"#
        )?;
        for (index, panel) in (0..).zip(&self.panels) {
            let IVec2 { x, y } = ivec2(index % COLUMNS, index / COLUMNS) * pitch + ivec2(1, 2);
            writeln!(to, r#"<g transform="translate({x} {y})">{panel}</g>"#)?;
        }
        writeln!(to, "</svg>")
    }

    fn add(&mut self, element: String) {
        self.panels.last_mut().expect("a panel was started").push_str(&element);
    }
}
