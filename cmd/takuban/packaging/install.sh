#!/bin/sh
# Puts Takuban in your own ~/.local, or under the folder given, and in the menu.
set -eu
prefix=${1:-$HOME/.local}
mkdir -p "$prefix"
prefix=$(cd "$prefix" && pwd)
cd "$(dirname "$0")"

install -Dm755 takuban "$prefix/bin/takuban"
install -Dm644 io.github.takuban.png "$prefix/share/icons/hicolor/256x256/apps/io.github.takuban.png"
install -Dm644 LICENCES.txt "$prefix/share/doc/takuban/LICENCES.txt"

# The menu's PATH may lack ~/.local/bin, so the entry names the program in full.
program=$(printf '%s' "$prefix/bin/takuban" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
mkdir -p "$prefix/share/applications"
{
  grep -v '^Exec=' io.github.takuban.desktop
  printf 'Exec="%s"\n' "$program"
} >"$prefix/share/applications/io.github.takuban.desktop"
echo "Installed $prefix/bin/takuban"
