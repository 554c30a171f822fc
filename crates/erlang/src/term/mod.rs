//! The part of Erlang's external term format that requests and replies use.
//!
//! It is read straight into a request's own type. So nothing is nested deeper than that type, no
//! declared length reserves memory, and nothing is inflated. A general decoder does all three.

mod deserializer;
mod read;
mod write;

pub(crate) use deserializer::from_bytes;
pub(crate) use write::Writer;

const VERSION: u8 = 131;
const NEW_FLOAT: u8 = 70;
const COMPRESSED: u8 = 80;
const SMALL_INTEGER: u8 = 97;
const INTEGER: u8 = 98;
const ATOM: u8 = 100;
const SMALL_TUPLE: u8 = 104;
const NIL: u8 = 106;
const STRING: u8 = 107;
const LIST: u8 = 108;
const BINARY: u8 = 109;
const SMALL_BIG: u8 = 110;
const SMALL_ATOM: u8 = 115;
const MAP: u8 = 116;
const ATOM_UTF8: u8 = 118;
const SMALL_ATOM_UTF8: u8 = 119;
