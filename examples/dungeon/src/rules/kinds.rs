//! What the keep is built of, and what lies about in it.
#![allow(missing_docs, reason = "each name says what it is")]

use osdl::linear::Kind;

// Floors and ceilings.
pub const COBBLES: Kind = Kind::new(0);
pub const GRASS: Kind = Kind::new(1);
pub const WATER: Kind = Kind::new(2);
pub const FLAGS: Kind = Kind::new(3);
pub const SLABS: Kind = Kind::new(4);
pub const BOARDS: Kind = Kind::new(5);
pub const VAULT: Kind = Kind::new(6);

// Walls, ramps and doors.
pub const RAMPART: Kind = Kind::new(10);
pub const WATERFALL: Kind = Kind::new(11);
pub const BRICK: Kind = Kind::new(12);
pub const TOMB: Kind = Kind::new(13);
pub const STAIRS: Kind = Kind::new(14);
pub const DOOR: Kind = Kind::new(15);
pub const GATE: Kind = Kind::new(16);

// Decorations. The cuckoo is the clock with its bird out.
pub const TORCH: Kind = Kind::new(20);
pub const DEAD_TORCH: Kind = Kind::new(21);
pub const CLOCK: Kind = Kind::new(22);
pub const CUCKOO: Kind = Kind::new(23);
pub const FORGE: Kind = Kind::new(24);

// Things. A kicked helmet and an empty altar are in pose 1.
pub const HELMET: Kind = Kind::new(30);
pub const STONE: Kind = Kind::new(31);
pub const POTION: Kind = Kind::new(32);
pub const ARMOUR: Kind = Kind::new(33);
pub const ALTAR: Kind = Kind::new(34);
pub const BARREL: Kind = Kind::new(35);
pub const TREE: Kind = Kind::new(36);
pub const ANVIL: Kind = Kind::new(37);
pub const WHEEL: Kind = Kind::new(38);

/// In pose 0 with his armour, and 1 without.
pub const PALADIN: Kind = Kind::new(40);
// In pose 0 they stand, in 1 and 2 they walk, in 3 they strike, and in 4 the werewolf is half a man.
pub const GUARD: Kind = Kind::new(41);
pub const SMITH: Kind = Kind::new(42);
pub const MINSTREL: Kind = Kind::new(43);
pub const WEREWOLF: Kind = Kind::new(44);
pub const ORC: Kind = Kind::new(45);
pub const GOBLIN: Kind = Kind::new(46);
pub const HOUND: Kind = Kind::new(47);

/// How many poses the wheel goes through as one paddle takes the place of the next.
pub const WHEEL_POSES: u32 = 12;

/// Each thing's letter on a plan, and its width and height in cells.
pub(super) const THINGS: [(char, Kind, [f32; 2]); 9] = [
    ('n', HELMET, [0.26, 0.2]),
    ('*', STONE, [0.12, 0.1]),
    ('!', POTION, [0.16, 0.24]),
    ('a', ARMOUR, [0.4, 0.35]),
    ('$', ALTAR, [0.6, 0.7]),
    ('b', BARREL, [0.45, 0.5]),
    ('T', TREE, [0.9, 1.9]),
    ('A', ANVIL, [0.45, 0.35]),
    ('O', WHEEL, [1.0, 1.6]),
];
