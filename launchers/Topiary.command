#!/bin/sh
# Double-click this on macOS.
cd "$(dirname "$0")/.." || exit
if ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    echo "Topiary needs a recent Python. Install it from the page that now opens, and double-click this again."
    open https://www.python.org/downloads/
    exit 1
fi
exec python3 start.py "$@"
