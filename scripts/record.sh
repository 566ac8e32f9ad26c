#!/usr/bin/env bash
# Records the pictures in media/ from a real run of the game. It needs Linux, vhs 0.10, Chromium and DejaVu Sans Mono.
set -euo pipefail
cd "$(dirname "$0")/.."

node scripts/prepare.js --if-stale
HANGWHEEL_HOME=$(mktemp -d)
trap 'rm -rf "$HANGWHEEL_HOME"' EXIT
export HANGWHEEL_HOME

# vhs listens on every interface for a moment, so it gets a network of its own that has only loopback.
# It is root in there, and Chromium has no sandbox for root.
unshare --map-root-user --net sh -c 'ip link set lo up && VHS_NO_SANDBOX=true vhs scripts/demo.tape'
