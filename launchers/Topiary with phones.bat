@echo off
rem Double-click this on Windows, to let in phones on this network too.
call "%~dp0Topiary.bat" --lan
