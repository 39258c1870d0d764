#!/bin/sh
# Installs Windows' Node.js from conda-forge, and a Wine prefix to run it in, into an ignored folder.
set -eu
folder="$(cd "$(dirname "$0")/.." && pwd)/.cache/windows"
command -v wine >/dev/null || {
  echo 'Wine is not on PATH. On Debian: apt-get install wine wine64' >&2
  exit 1
}
# Node 24 crashes at start under Wine 8.
[ -f "$folder/node/node.exe" ] ||
  micromamba create --yes --quiet --prefix "$folder/node" --platform win-64 --channel conda-forge nodejs=22
[ -f "$folder/wine/ready" ] || {
  # The overrides keep Wine from offering to download .NET and a browser engine.
  export WINEPREFIX="$folder/wine" WINEARCH=win64 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
  wine wineboot --init
  wine winecfg -v win10
  touch "$WINEPREFIX/ready"
}
