//! One SVG file that holds many drawings.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

use resvg::usvg::{self, roxmltree};

use super::{Drawing, parse, refused, trimmed};
use crate::{Error, Result, image::check_text};

const NAMESPACE: &str = "http://www.w3.org/2000/svg";
/// The `id` of the group that is added to show each part, since usvg drops what is only defined.
const SHOWN: &str = "osdl-parts";
const DRAWN: [&str; 9] =
    ["g", "use", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"];

/// An SVG file of named parts, each of which is a [`Drawing`] that is sharp at any window size.
///
/// A part is a shape, a `<g>` or a `<use>` that has an `id` and lies directly in the file's
/// `<defs>`. It is drawn round its own origin, in logical pixels. Parts may use each other, and all
/// that [`Surface::from_svg`](crate::Surface::from_svg) draws. Clones share their pixels.
///
/// ```
/// # use osdl_graphic::{DrawList, Vec2, VectorSheet};
/// let sheet = VectorSheet::from_svg(
///     r#"<svg xmlns="http://www.w3.org/2000/svg"><defs>
///          <circle id="coin" class="metal" r="12" fill="gold"/>
///        </defs></svg>"#,
/// )?;
/// let gold = sheet.part("coin")?;
/// let silver = sheet.styled(".metal { fill: silver }")?.part("coin")?;
///
/// let mut list = DrawList::new();
/// gold.draw(&mut list, Vec2::new(40.0, 40.0));
/// silver.draw(&mut list, Vec2::new(80.0, 40.0)).opacity(0.5);
/// # Ok::<(), osdl_graphic::Error>(())
/// ```
#[derive(Clone)]
pub struct VectorSheet {
    source: Arc<str>,
    parts: Arc<BTreeMap<String, Drawing>>,
}

impl VectorSheet {
    /// Reads the parts of an SVG document. None is turned into pixels until it is drawn.
    ///
    /// # Errors
    /// The document is refused by [`Surface::from_svg`](crate::Surface::from_svg), has no part, or
    /// has two of one name.
    pub fn from_svg(svg: &str) -> Result<Self> {
        check_text(svg)?;
        let svg = trimmed(svg);
        let names = part_names(svg)?;
        let mut shown = String::new();
        for (index, name) in names.iter().enumerate() {
            let name = escaped(name);
            let _ = write!(shown, r##"<g id="{}"><use href="#{name}"/></g>"##, wrapper(index));
        }
        let tree = parse(&appended(svg, &format!(r#"<g id="{SHOWN}">{shown}</g>"#))?)?;
        let wrappers = match tree.node_by_id(SHOWN) {
            Some(usvg::Node::Group(group)) => group.children(),
            _ => &[],
        };
        let found: BTreeMap<_, _> = wrappers.iter().map(|node| (node.id(), node)).collect();

        let mut parts = BTreeMap::new();
        for (index, name) in names.into_iter().enumerate() {
            let drawing = Drawing::new(found.get(wrapper(index).as_str()).map(|&it| it.clone()));
            if parts.insert(name.clone(), drawing).is_some() {
                return Err(Error::Format(format!("two parts are named {name:?}: rename one")));
            }
        }
        Ok(Self { source: svg.into(), parts: Arc::new(parts) })
    }

    /// The part whose `id` is `name`.
    ///
    /// # Errors
    /// The sheet has none.
    pub fn part(&self, name: &str) -> Result<Drawing> {
        let missing = || Error::Format(format!("the SVG sheet has no part {name:?} in its <defs>"));
        self.parts.get(name).cloned().ok_or_else(missing)
    }

    /// The names of the parts, sorted.
    pub fn parts(&self) -> impl Iterator<Item = &str> {
        self.parts.keys().map(String::as_str)
    }

    /// The same parts under a further CSS style sheet, which comes after the file's own: another
    /// team's colours, or a palette for colour-blind players.
    ///
    /// # Errors
    /// `css` holds a control character that XML forbids. Rules that are not valid are skipped.
    pub fn styled(&self, css: &str) -> Result<Self> {
        Self::from_svg(&appended(&self.source, &format!("<style>{}</style>", escaped(css)))?)
    }
}

impl std::fmt::Debug for VectorSheet {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("VectorSheet").field(&self.parts.keys()).finish()
    }
}

fn wrapper(index: usize) -> String {
    format!("{SHOWN}-{index}")
}

fn xml(svg: &str) -> Result<roxmltree::Document<'_>> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    roxmltree::Document::parse_with_options(svg, options)
        .map_err(|cause| refused(usvg::Error::ParsingFailed(cause)))
}

fn part_names(svg: &str) -> Result<Vec<String>> {
    let document = xml(svg)?;
    let defs = document.root_element().children().filter(|node| node.has_tag_name("defs"));
    let parts = defs.flat_map(|defs| defs.children());
    let parts = parts.filter(|node| DRAWN.contains(&node.tag_name().name()));
    let names: Vec<_> = parts.filter_map(|node| Some(node.attribute("id")?.to_owned())).collect();
    if names.is_empty() {
        let remedy = "put each in its <defs>, as a <g> with an id";
        return Err(Error::Format(format!("the SVG document has no part: {remedy}")));
    }
    Ok(names)
}

/// `svg`, whose root has children, with `markup` after the last.
fn appended(svg: &str, markup: &str) -> Result<String> {
    let root_end = xml(svg)?.root_element().range().end;
    let (before, after) = svg.split_at(svg[..root_end].rfind("</").unwrap_or(root_end));
    Ok(format!(r#"{before}<g xmlns="{NAMESPACE}">{markup}</g>{after}"#))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
