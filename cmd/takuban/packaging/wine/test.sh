#!/bin/bash
# Runs the packaged Windows program under Wine, on a Japanese system: test.sh FOLDER SCREENSHOT
set -euo pipefail
package=$(realpath "$1")
screenshot=$(realpath "$2")
here=$(dirname "$(realpath "$0")")
work=$(mktemp -d)
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
openbox &
manager=$!
trap 'wineserver -k || true; kill $manager; rm -rf "$work"' EXIT

mkdir "$work/locales"
localedef -i ja_JP -f UTF-8 "$work/locales/ja_JP.UTF-8"
export LOCPATH=$work/locales
{ export LC_ALL=ja_JP.UTF-8; } 2>/dev/null # The shell itself does not look in LOCPATH.
wineboot -i >/dev/null 2>&1
wine winecfg -v win10
x86_64-w64-mingw32-gcc -shared -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" "$here/random.c" -ladvapi32

folder="$WINEPREFIX/drive_c/卓 #1"
mkdir "$folder"
database='C:\卓 #1\記録.db'
takuban() { wine "$package/takuban.com" --db "$database" "$@"; }
expect() {
  local wanted=$1 output
  shift
  output=$("$@" 2>&1) || true
  grep -qF -- "$wanted" <<<"$output" || { echo "FAIL: $* lacks \"$wanted\": $output" >&2; exit 1; }
  echo "ok: $*"
}

# A real Windows has no LC_ALL, so the language must come from the system.
printf '@set LC_ALL=\r\n@set LANG=\r\n@%%*\r\n' >"$WINEPREFIX/drive_c/bare.bat"
expect 'ダイス' wine cmd /c 'C:\bare.bat' "$(winepath -w "$package/takuban.com")" --help
expect '12' takuban roll '2D6+3' 4 5

wine "$package/takuban.exe" --db "$database" --demo cthulhu &
# A search fails if one of Wine's passing windows goes while it looks.
for _ in $(seq 60); do
  sleep 2
  window=$(xdotool search --onlyvisible --name 'Takuban|卓盤' 2>/dev/null | head -n 1) && break
done
sleep 10
import -window root "$screenshot"
colours=$(identify -format %k "$screenshot")
[ "$colours" -gt 100 ] || { echo "FAIL: the window has only $colours colours" >&2; exit 1; }
xdotool windowactivate --sync "$window" key ctrl+q
wait $!
echo "ok: the window, in $screenshot"

expect '水瀬' takuban list --campaign demo-cthulhu
expect '記録.db' takuban check
takuban backup 'C:\卓 #1\控え.db'
takuban export --format pdf --campaign demo-cthulhu --out 'C:\卓 #1\探索者.pdf'
expect '%PDF-' head -c 5 "$folder/探索者.pdf"
takuban export --format takuban --campaign demo-cthulhu --out 'C:\卓 #1\卓.takuban'
takuban import 'C:\卓 #1\卓.takuban'
expect 'SQLite' head -c 6 "$folder/控え.db"
echo 'All passed under Wine.'
