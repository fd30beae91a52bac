#!/bin/sh
# Adds Tornos, in the folder where it is now, to your desktop's menu. --remove takes it out.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
if [ "${1:-}" = --remove ]; then
    rm -f "$menu/tornos.desktop"
    exit
fi
mkdir -p "$menu"
# An entry has escapes of its own: in any value, and before those in a command.
value() { sed 's/\\/\\\\/g'; }
program=$(printf %s "$here/tornos" | sed 's/["`$\\]/\\&/g; s/%/%%/g' | value)
icon=$(printf %s "$here/tornos.png" | value)
cat > "$menu/tornos.desktop" <<END
[Desktop Entry]
Type=Application
Name=Tornos
Comment=Walk the tokens home through the turnstiles
Comment[es]=Lleva las fichas a casa a través de los tornos
Exec="$program"
Icon=$icon
Terminal=false
Categories=Game;LogicGame;
StartupWMClass=Tornos
END
echo "Tornos is in your menu: $menu/tornos.desktop"
