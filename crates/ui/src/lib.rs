//! An immediate-mode kit for game menus.
