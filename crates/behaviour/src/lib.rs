//! Perception, state machines, inference and paths.
