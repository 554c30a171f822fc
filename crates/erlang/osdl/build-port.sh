#!/bin/sh
# Builds the port program into priv/bin, unless OSDL_PORT names one that is built already.
# This folder may be reached by a link, from a project's _checkouts.
[ -n "$OSDL_PORT" ] && exit
exec cargo install --quiet --locked --force --no-track --root priv --path "$(pwd -P)/.."
