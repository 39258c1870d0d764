#!/bin/sh
# Installs the editor that the tests drive, from conda-forge into an ignored folder.
set -eu
prefix="$(cd "$(dirname "$0")/.." && pwd)/.cache/code-server"
[ -f "$prefix/share/code-server/out/node/entry.js" ] ||
  micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge code-server=4.114
