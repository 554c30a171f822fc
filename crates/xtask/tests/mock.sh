#!/bin/sh
# Plays the program that it is linked as, on a machine that is the one folder in PATH.
# A file there is a fact: "root", an installed thing such as "sdl2", or "fail-VERB".
machine=$PATH
program=${0##*/}

case "$program $*" in
"id -u") [ -e "$machine/root" ] && echo 0 || echo 1000; exit ;;
"pkg-config --exists "*) [ -e "$machine/$2" ]; exit ;;
"dpkg-query --status "*) [ -e "$machine/$2" ]; exit ;;
"cargo nextest --version") [ -e "$machine/nextest" ]; exit ;;
"git diff "*) exit ;;
"python3 -c "*version_info*) exit ;;
"python3 -c "*ensurepip*) [ -e "$machine/python3-venv" ]; exit ;;
"python3 -c "*Python.h*) [ -e "$machine/python3-dev" ]; exit ;;
"erl -noshell -eval "* | "python --version" | "python -c "* | "cargo build "*json) exit ;;
esac

echo "$program $*${OSDL_CORPORA:+ $OSDL_CORPORA}${OSDL_RENEW:+ $OSDL_RENEW}${OSDL_PORT:+ $OSDL_PORT}" >>"$machine/log"
[ -e "$machine/fail-$program" ] && exit 2
[ "$program" = sudo ] && shift
[ -e "$machine/fail-$1" ] && exit 2
[ "$1" = -m ] && [ -e "$machine/fail-$2" ] && exit 2

for last; do :; done
link() { [ -e "$1" ] || PATH=/usr/bin:/bin ln -s "$0" "$1"; }
case "$program $*" in
"python3 -m venv "*) PATH=/usr/bin:/bin mkdir -p "$last/bin" && link "$last/bin/python" ;;
"python -m maturin "*) PATH=/usr/bin:/bin mkdir -p "$last" && : >"$last/osdl.whl" ;;
"python benches/paths.py "*with-peer) echo 0.00005 0.002 ;;
"erl "*osdl_bench*) echo 0.001 0.0012 ;;
"python benches/paths.py "*alone) echo 0.00005 ;;
esac
[ "$1" = install ] || exit 0

echo "Unpacking…"
for package; do
    case $package in
    pkg-config | pkgconf) thing=pkg-config ;;
    libsdl2-dev | sdl2) thing=sdl2 ;;
    libasound2-dev | alsa-lib) thing=alsa ;;
    libpixman-1-dev | pixman) thing=pixman-1 ;;
    libsdl2-ttf-dev | sdl2_ttf) thing=SDL2_ttf ;;
    xvfb) thing=Xvfb ;;
    xdotool) thing=xdotool ;;
    x11-xkb-utils) thing=setxkbmap ;;
    vorbis-tools) thing=oggenc ;;
    *mesa* | *soundfont | python3*) thing=$package ;;
    python) link "$machine/python3-venv" && link "$machine/python3-dev" && thing=python3 ;;
    erlang-base) link "$machine/erlc" && thing=erl ;;
    erlang-dialyzer) thing=dialyzer ;;
    erlang) link "$machine/erlc" && link "$machine/dialyzer" && thing=erl ;;
    rebar3) thing=rebar3 ;;
    cargo-nextest*) thing=nextest ;;
    *) continue ;;
    esac
    link "$machine/$thing"
done
