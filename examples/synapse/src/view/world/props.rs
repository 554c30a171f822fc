//! What stands in one place: trees, rocks, deposits, bushes, reeds and the bridges' rails.

use osdl::graphic::DrawList;
use osdl::linear::{Rect, Vec2, vec2};

use super::Stage;
use crate::rules::Game;
use crate::view::CELL;
use crate::view::ground::{Terrain, Thing};
use crate::view::motion::{dice, fade, hump, nth_dice, wave};
use crate::view::sprites::{Crystal, Tree};

/// Where a tree would hide the player's feet, from its own foot.
const BEHIND: Rect = Rect { min: vec2(-48.0, -92.0), max: vec2(48.0, -4.0) };

#[derive(Clone, Copy, Debug)]
enum Kind {
    Tree(Tree),
    Rock,
    Deposit { richness: f32 },
    Bush { is_beyond: bool },
    Reeds,
    Rail,
    Post,
}

#[derive(Clone, Copy, Debug)]
struct Prop {
    kind: Kind,
    at: Vec2,
    /// From 0 to 1, when the player shows through it.
    veiled: f32,
}

#[derive(Debug)]
pub struct Props(Vec<Prop>);

impl Props {
    pub fn new(terrain: &Terrain, game: &Game) -> Self {
        let kind = |thing: &Thing| {
            let is_beyond = terrain.is_beyond(thing.at);
            let kind = match thing.class.as_str() {
                "tree" => Kind::Tree(Tree::pick(is_beyond, dice(thing.at.as_ivec2(), 50))),
                "rock" => Kind::Rock,
                "bush" => Kind::Bush { is_beyond },
                "reeds" => Kind::Reeds,
                _ => return None,
            };
            Some((kind, thing.at))
        };
        let mut props: Vec<_> = terrain.things.iter().filter_map(kind).collect();
        for deposit in game.map().deposits() {
            props.push((Kind::Deposit { richness: deposit.richness }, deposit.position * CELL));
        }
        for deck in &terrain.bridges {
            for y in [deck.min.y + 2.0, deck.max.y] {
                let along = |cell| vec2(deck.min.x + (cell as f32 + 0.5) * CELL, y);
                props.extend((0..(deck.width() / CELL) as usize).map(|it| (Kind::Rail, along(it))));
                props.extend([deck.min.x, deck.max.x].map(|x| (Kind::Post, vec2(x, y + 1.0))));
            }
        }
        Self(props.into_iter().map(|(kind, at)| Prop { kind, at, veiled: 0.0 }).collect())
    }

    pub fn update(&mut self, game: &Game, step: f32) {
        let feet = game.player().position() * CELL;
        for tree in self.0.iter_mut().filter(|prop| matches!(prop.kind, Kind::Tree(_))) {
            fade(&mut tree.veiled, BEHIND.contains(feet - tree.at), step * 5.0);
        }
    }

    pub fn feet(&self) -> impl Iterator<Item = (usize, Vec2)> {
        self.0.iter().map(|prop| prop.at).enumerate()
    }

    pub fn draw_glows(&self, list: &mut DrawList, stage: Stage, near: Rect) {
        for (index, prop) in self.0.iter().enumerate().filter(|it| near.contains(it.1.at)) {
            if let Kind::Deposit { richness } = prop.kind {
                let pulse = 0.8 + 0.2 * wave(stage.seconds * 0.35 + nth_dice(index, 51));
                let glow = stage.sprites.nature.deposit_glow.draw(list, prop.at);
                glow.tint(Crystal::of(richness).glow()).opacity(pulse);
            }
        }
    }

    pub fn draw(&self, list: &mut DrawList, stage: Stage, index: usize) {
        let (Prop { kind, at, veiled }, nature) = (self.0[index], &stage.sprites.nature);
        // The wind crosses the valley from the west.
        let wind = stage.seconds + 20.0 - at.x / 400.0 + 0.6 * nth_dice(index, 52);
        let drawing = match kind {
            Kind::Tree(tree) => nature.tree(tree, wind),
            Kind::Rock => &nature.rocks[index % nature.rocks.len()],
            Kind::Deposit { richness } => &nature.deposits[Crystal::grade(richness)],
            Kind::Bush { is_beyond } => &nature.bushes[usize::from(is_beyond)],
            Kind::Reeds => nature.reeds.at(wind),
            Kind::Rail => &nature.rail,
            Kind::Post => &nature.post,
        };
        drawing.draw(list, at).opacity(1.0 - 0.6 * veiled);
        if let Kind::Deposit { .. } = kind {
            let time = stage.seconds * 0.55 + nth_dice(index, 53);
            let facet = [vec2(-3.0, -24.0), vec2(14.0, -12.0), vec2(-15.0, -10.0)];
            let size = hump(time.fract() * 2.5);
            stage.sprites.marks.sparkle.draw(list, at + facet[time as usize % 3]).scale(size);
        }
    }
}
