#!/usr/bin/env bash
# Plays, saves and resumes with Windows' own Node, under Wine. It needs Debian's wine and wine64, micromamba, and a
# build. Only line mode is played, since Wine garbles the full screen. Name a folder to keep the set-up between runs.
set -euo pipefail

WINDOWS_NODE=22

checkout=$(cd "$(dirname "$0")/.." && pwd)
fail() { echo "check-windows: $*" >&2; exit 1; }
for tool in wine micromamba; do command -v $tool > /dev/null || fail "install $tool first"; done
[[ -d $checkout/dist/cli ]] || fail 'run "npm run build" first'

scratch=$(mktemp -d)
setup=$(realpath -m "${1:-$scratch/setup}")
export WINEPREFIX=$setup/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=' LC_CTYPE=C.UTF-8
unset HANGWHEEL_HOME LANG LC_ALL LC_MESSAGES
trap 'wineserver --wait; rm -rf "$scratch"' EXIT

[[ -f $setup/node/node.exe ]] ||
  micromamba create --yes --quiet --prefix "$setup/node" --platform win-64 --channel conda-forge "nodejs=$WINDOWS_NODE"
if [[ ! -d $WINEPREFIX ]]; then
  wine wineboot --init &> /dev/null
  wine winecfg -v win10
fi

# The game finds its own data folder, as it would on Windows.
data() { find "$WINEPREFIX/drive_c/users" -type d -path '*/AppData/Local/hangwheel'; }
[[ -z $(data) ]] || rm -r "$(data)"

game="$scratch/Program Files/hangwheel"
mkdir -p "$game"
cp -r "$checkout"/{bin,dist,words,package.json} "$game"
cd "$scratch"

# check NAME MOVES EXPECTED ARGS...: input and output are files, since Node cannot read a Unix pipe under Wine.
check() {
  local name=$1 moves=$2 expected=$3
  shift 3
  printf '%b' "$moves" > in.txt
  wine "$setup/node/node.exe" "$game/bin/hangwheel.js" "$@" < in.txt > out.txt 2> err.txt ||
    fail "$name: exit code $?: $(cat out.txt err.txt)"
  [[ $(< out.txt) =~ $expected && ! -s err.txt ]] || fail "$name: expected $expected in: $(cat out.txt err.txt)"
  echo "ok: $name"
}

printf 'otter\r\n' > 'my words.txt'
printf 'järvi\r\n' > sanat.txt
printf 'abba\r\n' > phrases.txt

check 'hangman is played halfway' 't\r\nz\r\n' '_tt__ \(1/6' --words 'my words.txt'
[[ -n $(data) ]] || fail 'nothing was saved under AppData\Local'
check 'it is resumed and won' 'otter\r\n' '_tt__ \(1/6.*You won' resume
check 'the win is counted' '' '"played":1,"won":1' stats --json

check 'the wheel is played halfway' 'spin\r\nb\r\n' '_bb_' \
  wheel --phrases phrases.txt --rules classic --players Ana,Rui --seed 1
check 'it is resumed and won' 'spin\r\na\r\n' '_bb_.*abba.*Ana wins' resume

check 'Finnish letters are read and written' 'ä\r\n' '_ä___' --lang fi --words sanat.txt --no-save
check 'a regional folder is found' '' 'ônibus' solve _nibus --lang pt-BR
check 'a built-in word is dealt' '' 'Word: _' --pack kids --no-save
