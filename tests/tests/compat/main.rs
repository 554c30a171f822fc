//! What the first release promised: the programs of `tests/compat` work, and its files open.

mod files;
mod programs;
