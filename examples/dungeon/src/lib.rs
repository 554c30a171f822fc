//! A paladin steals a relic from a keep: a small game that uses every OSDL service.

pub mod rules;
