#!/bin/sh
# Double-click this on macOS. Any Python will do to run start.py, which looks for one that fits.
cd "$(dirname "$0")/.." || exit
for python in python3.13 python3.12 python3.11 python3; do
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 7))' 2>/dev/null && exec "$python" start.py "$@"
done
version=3.13
[ "$(sw_vers -productVersion | cut -d . -f 1)" -lt 13 ] && version=3.12
echo "Topiary needs Python $version. Install that version, not a newer one, from the page that now opens, and double-click this again."
echo "Topiary 需要 Python ${version}。請從接著開啟的網頁安裝這個版本（不要選更新的），然後再按兩下這個檔案。"
open https://www.python.org/downloads/macos/
exit 1
