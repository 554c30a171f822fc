//! What is painted on the ground once: tufts, flowers, shadows, decks and the forest on the cliffs.

use osdl::graphic::{Color, DrawList, Drawing};
use osdl::linear::{IVec2, Rect, Vec2, vec2};

use super::{CLIFF, Lie, Thing, all_cells};
use crate::view::CELL;
use crate::view::motion::{dice, scatter};
use crate::view::sprites::{Nature, Tree};

/// The farthest that a piece reaches from its origin, in pixels.
const REACH: f32 = 125.0;
/// Between the trees of the forest, in pixels.
const SPACING: Vec2 = vec2(60.0, 44.0);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Tuft,
    Pebbles,
    Flowers,
    Mushrooms,
    Shadow,
    Span,
    Buttress,
    Crag,
    Bush,
    Forest,
}

#[derive(Debug)]
struct Piece {
    kind: Kind,
    at: Vec2,
    is_beyond: bool,
}

/// From back to front.
#[derive(Debug)]
pub struct Litter(Vec<Piece>);

impl Litter {
    pub fn new(lie: &Lie, things: &[Thing], bridges: &[Rect]) -> Self {
        let mut flat = meadow(lie);
        flat.extend(things.iter().filter_map(|thing| match thing.class.as_str() {
            "flowers" => Some((Kind::Flowers, thing.at)),
            "mushrooms" => Some((Kind::Mushrooms, thing.at)),
            "tree" => Some((Kind::Shadow, thing.at)),
            _ => None,
        }));
        for deck in bridges {
            let spans = 0..=(deck.width() / CELL) as usize;
            let place = |span| vec2(deck.min.x + span as f32 * CELL, deck.center().y);
            flat.extend(spans.map(|span| (Kind::Span, place(span))));
        }
        let mut upright = cliffs(lie);
        upright.extend(forest(lie));
        upright.sort_by(|a, b| a.1.y.total_cmp(&b.1.y));
        let piece = |(kind, at)| Piece { kind, at, is_beyond: lie.beyond.at(at) > 0.5 };
        Self(flat.into_iter().chain(upright).map(piece).collect())
    }

    pub fn paint(&self, list: &mut DrawList, nature: &Nature) {
        let near = list.visible_rect().grown(REACH);
        for &Piece { kind, at, is_beyond } in self.0.iter().filter(|it| near.contains(it.at)) {
            let (luck, bank) = (dice(at.as_ivec2(), 4), usize::from(is_beyond));
            let any = |choice| one_of(choice, luck);
            let drawing = match kind {
                Kind::Tuft => any(&nature.tufts),
                Kind::Pebbles => any(&nature.pebbles),
                Kind::Flowers => any(&nature.flowers[bank]),
                Kind::Mushrooms => &nature.mushrooms[bank],
                Kind::Shadow => &nature.tree_shadow,
                Kind::Span => &nature.span,
                Kind::Buttress => any(&nature.buttresses),
                Kind::Crag => &nature.crag,
                Kind::Bush => &nature.bushes[bank],
                Kind::Forest => nature.tree(Tree::pick(is_beyond, luck), 0.95),
            };
            let sprite = drawing.draw(list, at);
            if kind == Kind::Forest {
                sprite.flash(Color::hex(0x232a5c), 0.12 + 0.22 * dice(at.as_ivec2(), 5));
            }
        }
    }
}

fn one_of(choice: &[Drawing], luck: f32) -> &Drawing {
    &choice[(luck * choice.len() as f32) as usize]
}

fn meadow(lie: &Lie) -> Vec<(Kind, Vec2)> {
    let piece = |cell: IVec2| {
        let (at, luck) = ((cell.as_vec2() + scatter(cell, 6)) * CELL, dice(cell, 7));
        match lie.path.at(at) {
            _ if lie.water.at(at) > 0.15 || lie.cliff.at(at) > 0.25 => None,
            0.7.. if luck < 0.55 => Some((Kind::Pebbles, at)),
            ..0.3 if luck < 0.85 => Some((Kind::Tuft, at)),
            _ => None,
        }
    };
    all_cells(lie.cells).filter_map(piece).collect()
}

/// Columns of rock on the faces that show, and boulders and bushes along the other edges.
fn cliffs(lie: &Lie) -> Vec<(Kind, Vec2)> {
    let piece = |foot: Vec2| {
        let (inward, luck) = (lie.cliff.uphill(foot), dice(foot.as_ivec2(), 8));
        let has_face = lie.plateau.at(foot - vec2(0.0, CLIFF - 10.0)) < 0.5;
        match inward.y {
            ..-0.3 if has_face => Some((Kind::Buttress, foot - vec2(0.0, 4.0 * luck))),
            _ if luck > 0.7 => Some((Kind::Crag, foot + inward * 4.0)),
            -0.2.. if luck < 0.2 => Some((Kind::Bush, foot + inward * 30.0)),
            _ => None,
        }
    };
    lie.cliff.rings(0.5).into_iter().flatten().step_by(2).filter_map(piece).collect()
}

/// Trees wherever the whole of one fits on the plateau, so that none hides the player.
fn forest(lie: &Lie) -> impl Iterator<Item = (Kind, Vec2)> {
    let spot = |cell: IVec2| {
        let stagger = vec2(0.5 * (cell.y % 2) as f32, 0.0);
        (cell.as_vec2() - 1.0 + stagger + 0.55 * scatter(cell, 9)) * SPACING
    };
    let crown = [vec2(0.0, -88.0), vec2(-30.0, -55.0), vec2(30.0, -55.0)];
    let fits = move |&at: &Vec2| {
        lie.plateau.at(at) > 0.9 && crown.iter().all(|&edge| lie.cliff.at(at + edge) > 0.5)
    };
    let spots = (lie.cells.as_vec2() * CELL / SPACING).as_ivec2() + 4;
    all_cells(spots).map(spot).filter(fits).map(|at| (Kind::Forest, at))
}
