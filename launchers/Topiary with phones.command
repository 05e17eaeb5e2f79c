#!/bin/sh
# Double-click this on macOS, to let in phones on this network too.
exec sh "$(dirname "$0")/Topiary.command" --lan
