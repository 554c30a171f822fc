//! A paladin steals a relic from a keep: a small game that uses every OSDL service.
//!
//! | Read | For |
//! |---|---|
//! | [`rules`] | What happens. It knows nothing of pixels or devices |
//! | `screens` | The title, the game and the menus, and how keys become an [`Intent`](rules::Intent) |
//! | `view` | How SVG files become the pictures of two views, and all that is drawn over them |
//! | `sounds` | What is heard, and from where |

pub mod rules;
mod screens;
mod sounds;
mod view;

pub use screens::Dungeon;
