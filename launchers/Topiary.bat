@echo off
rem Double-click this on Windows.
cd /d "%~dp0.."
set python=python
where /q py && set python=py -3
%python% --version >nul 2>&1 || (
  echo Topiary needs Python 3.14. Install that version, not a newer one, from the page that now opens, and double-click this again.
  start https://www.python.org/downloads/windows/
  pause
  exit /b 1
)
%python% start.py %* || pause
