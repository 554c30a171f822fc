//! Seeded randomness, names, stories and places.
