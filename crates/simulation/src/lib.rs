//! Motion, characters, rigid bodies, zones and loads.
