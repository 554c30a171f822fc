//! Trees, rocks, deposits, plants, bridges and what flies over them.

use osdl::graphic::{Drawing, Result, VectorSheet};

use super::flipbook::{Flipbook, each, numbered};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tree {
    Oak,
    Fir,
    Blossom,
    Parasol,
}

impl Tree {
    /// One that grows on that bank of the river, by a `dice` from 0 to 1.
    pub fn pick(is_beyond: bool, dice: f32) -> Self {
        match is_beyond {
            false if dice < 0.58 => Self::Oak,
            false => Self::Fir,
            true if dice < 0.5 => Self::Blossom,
            true => Self::Parasol,
        }
    }
}

/// Where there are two of a thing, the first is for the hub's bank and the second for the other.
#[derive(Debug)]
pub struct Nature {
    trees: Vec<Flipbook>,
    pub tree_shadow: Drawing,
    pub rocks: Vec<Drawing>,
    pub crag: Drawing,
    pub buttresses: Vec<Drawing>,
    pub deposits: Vec<Drawing>,
    pub deposit_glow: Drawing,
    pub tufts: Vec<Drawing>,
    pub pebbles: Vec<Drawing>,
    pub flowers: [Vec<Drawing>; 2],
    pub bushes: Vec<Drawing>,
    pub mushrooms: Vec<Drawing>,
    pub reeds: Flipbook,
    pub lilies: Vec<Drawing>,
    pub ripples: Vec<Drawing>,
    pub span: Drawing,
    pub rail: Drawing,
    pub post: Drawing,
    pub cloud: Drawing,
    pub firefly: Drawing,
    pub butterfly: Flipbook,
}

impl Nature {
    pub fn new(sheet: &VectorSheet) -> Result<Self> {
        // A swing lingers at its ends, as a pendulum does.
        let swing = (0..8).chain((1..=8).rev());
        let swing = swing.map(|frame| (frame, [420, 200, 150, 125, 115][frame.min(8 - frame)]));
        Ok(Self {
            trees: each(&["oak", "fir", "blossom", "parasol"], |name| {
                Ok(Flipbook::new(sheet, name, 150)?.timed(swing.clone()))
            })?,
            tree_shadow: sheet.part("tree-shadow")?,
            rocks: numbered(sheet, "rock")?,
            crag: sheet.part("crag")?,
            buttresses: numbered(sheet, "buttress")?,
            deposits: each(&["0", "1", "2", "3"], |it| sheet.part(&format!("deposit-{it}")))?,
            deposit_glow: sheet.part("deposit-glow")?,
            tufts: numbered(sheet, "tuft")?,
            pebbles: numbered(sheet, "pebbles")?,
            flowers: [numbered(sheet, "flowers")?, numbered(sheet, "bells")?],
            bushes: each(&["bush-0", "bush-1"], |it| sheet.part(it))?,
            mushrooms: each(&["mushrooms-0", "mushrooms-1"], |it| sheet.part(it))?,
            reeds: Flipbook::new(sheet, "reeds", 220)?.ping_pong(),
            lilies: numbered(sheet, "lily")?,
            ripples: numbered(sheet, "ripple")?,
            span: sheet.part("span")?,
            rail: sheet.part("rail")?,
            post: sheet.part("post")?,
            cloud: sheet.part("cloud")?,
            firefly: sheet.part("firefly")?,
            butterfly: Flipbook::new(sheet, "butterfly", 60)?.ping_pong(),
        })
    }

    pub fn tree(&self, tree: Tree, seconds: f32) -> &Drawing {
        self.trees[tree as usize].at(seconds)
    }
}
