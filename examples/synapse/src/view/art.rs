//! The game's pictures, read once and shared.

use std::sync::{Arc, OnceLock};

use osdl::Assets;
use osdl::graphic::{Drawing, Rect, Surface, TileMap, VectorSheet};

use super::ground::Terrain;
use super::sprites::{Sheets, Sprites};
use super::title::Scenery;

/// Crystals that differ in lightness as well as in hue, and no red against green.
const COLOUR_BLIND: &str = ".cyan { fill: #a5f2ff } .violet { fill: #5b5fe0 } \
    .orange { fill: #f0b400 } .good { fill: #4db2ff } .bad { fill: #d5500f }";

/// A small picture for the HUD and the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    /// Resources.
    Crystal,
    /// Resources a minute.
    Income,
    /// The hub's next stage.
    Milestone,
    /// The fleet.
    Robot,
    /// Time played.
    Clock,
    /// The hub.
    Hub,
    /// Puzzles.
    Gate,
}

/// All that `assets/art` holds for the valley, the title and the HUD. A clone is cheap.
#[derive(Clone, Debug)]
pub struct Art(Arc<Loaded>);

#[derive(Debug)]
struct Loaded {
    sheets: Sheets,
    standard: Sprites,
    colour_blind: OnceLock<Sprites>,
    scenery: Scenery,
    map: TileMap,
    terrain: OnceLock<Terrain>,
}

impl Art {
    /// Reads the sheets and the map. Nothing is turned into pixels until it is drawn.
    ///
    /// # Errors
    /// A file is missing or damaged, or a sheet lacks a part.
    pub fn load(assets: &Assets) -> osdl::Result<Self> {
        let sheet = |name: &str| -> osdl::Result<VectorSheet> {
            Ok(VectorSheet::clone(&assets.get(&format!("art/{name}.svg"))?.get()))
        };
        let sheets = Sheets {
            player: sheet("player")?,
            robot: sheet("robot")?,
            hub: sheet("hub")?,
            nature: sheet("nature")?,
            marks: sheet("marks")?,
        };
        Ok(Self(Arc::new(Loaded {
            standard: Sprites::new(&sheets)?,
            sheets,
            colour_blind: OnceLock::new(),
            scenery: Scenery::new(&sheet("title")?)?,
            map: TileMap::clone(&assets.get("map/valley.tmx")?.get()),
            terrain: OnceLock::new(),
        })))
    }

    /// An icon, 32 pixels wide and centred on its origin.
    pub fn icon(&self, icon: Icon) -> &Drawing {
        &self.0.standard.marks.icons[icon as usize]
    }

    /// The picture for the window's title bar.
    pub fn window_icon(&self) -> Surface {
        self.0.standard.marks.window_icon.surface(Rect::new(-32.0, -32.0, 64.0, 64.0), 2.0)
    }

    pub(super) fn sprites(&self, colour_blind: bool) -> &Sprites {
        if !colour_blind {
            return &self.0.standard;
        }
        self.0.colour_blind.get_or_init(|| {
            let sprites = self.0.sheets.styled(COLOUR_BLIND).and_then(|it| Sprites::new(&it));
            sprites.expect("a style sheet removes no part")
        })
    }

    pub(super) fn scenery(&self) -> &Scenery {
        &self.0.scenery
    }

    pub(super) fn terrain(&self) -> &Terrain {
        self.0.terrain.get_or_init(|| Terrain::new(&self.0.map))
    }
}
