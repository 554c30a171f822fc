#!/bin/sh
# Stands for cargo while maturin makes the test wheel, and reports the library that xtask has just
# built. maturin's own `cargo rustc` would pick other features than the workspace's, and so compile
# every service a second time.
if [ "$1" = rustc ]; then
    printf '%s\n' "$OSDL_ARTIFACT"
else
    exec "$OSDL_CARGO" "$@"
fi
