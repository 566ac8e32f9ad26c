#!/usr/bin/env bash
# Installs the package in every way that the README names, outside the checkout, and plays a game from each.
# The git installs take the last commit.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export HANGWHEEL_HOME=$scratch/home npm_config_loglevel=error
# npm 12 refuses a git URL without this.
export npm_config_allow_git=all
printf 'otter\n' > "$scratch/words.txt"

fail() { echo "check-package: $*" >&2; exit 1; }

# The hint needs the dictionary and the second game the built-in words, so both must have been packed.
plays() {
  local name=$1 own builtin
  shift
  own=$(printf '?\notter\n' | "$@" --lang en --words "$scratch/words.txt")
  builtin=$("$@" --lang fi < /dev/null)
  [[ $own == *'Try T'*'You won'* && $builtin == *'Sana: '* ]] || fail "$name does not play: $own $builtin"
  [[ $("$@" solve _nibus --lang pt-BR) == *ônibus* ]] || fail "$name lacks the Brazilian dictionary"
  echo "ok: $name"
}

(cd "$checkout" && npm pack --pack-destination "$scratch" > /dev/null)
tarball=$(echo "$scratch"/hangwheel-*.tgz)
size=$(wc -c < "$tarball")
((size <= 5000000)) || fail "the tarball has $size bytes"
echo "ok: the tarball has $size bytes"
packed=$(tar --list --file "$tarball")
for file in LICENSE LICENSES.md $(cd "$checkout" && echo words/*/*); do
  grep -qxF "package/$file" <<< "$packed" || fail "the tarball lacks $file"
done
echo "ok: the tarball has every language and licence"

for kind in tarball git; do
  source=$tarball
  [[ $kind == git ]] && source=git+file://$checkout
  mkdir "$scratch/$kind" && cd "$scratch/$kind"
  plays "npx, $kind" npx --yes "${source/#\//file:/}"

  npm install --global --prefix "$PWD/global" "$source" > /dev/null
  plays "npm install -g, $kind" global/bin/hangwheel

  echo '{ "type": "module" }' > package.json
  npm install "$source" > /dev/null
  plays "npm install, $kind" node_modules/.bin/hangwheel
  [[ $(ls node_modules) == hangwheel ]] || fail "it has runtime dependencies"
  grep -q '^ink ' node_modules/hangwheel/dist/THIRD-PARTY-LICENSES.txt || fail "Ink's licence is missing"
done

cat > use.ts <<'TS'
import { GameStateException, Solver, WheelGame, WordGame, type WordGameState } from 'hangwheel';

const game = WordGame.fromWords(['otter']);
game.initGame(0, 6);
const state: WordGame.WordGameState = game.guess('t');
const same: WordGameState = state;
// @ts-expect-error: a snapshot has no public constructor
const forge = () => new (null as unknown as typeof WordGameState)();
const board: string = new WheelGame({ phrase: 'a b', players: ['A', { name: 'B', gender: 'f' }] }).getState().board;
const { letter } = new Solver(['otter']).suggest({ pattern: '_tte_', missed: '', mistakesLeft: 1 });
console.log(same.getWord(), board, letter?.length, new GameStateException('x').name, typeof forge);
TS
"$checkout/node_modules/.bin/tsc" --strict --module nodenext --target es2022 use.ts
[[ $(node use.js) == '_tt__ _ _ 1 GameStateException function' ]] || fail "the library does not work"
echo "ok: the library and its types"
