# Runs the README's two commands on the systems that .ci/run does not cover.
name: Try Windows and macOS

on:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  start:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, python: "3.11" }
          - { os: windows-latest, python: "3.14" }
          - { os: macos-latest, python: "3.14" }
          - { os: macos-15-intel, python: "3.13" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
        working-directory: 桌面
    steps:
      - uses: actions/checkout@v7
        with:
          path: 桌面
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Start the companion, and score the sample
        run: |
          python start.py --no-browser --port 8425 &
          curl --silent --show-error --fail --retry 120 --retry-delay 5 --retry-connrefused \
            --form start=sample http://127.0.0.1:8425/api/games
          kill $!
      # On Windows the companion outlives start.py, and holds files that the next step may replace.
      - if: runner.os == 'Windows'
        shell: pwsh
        run: >
          Get-NetTCPConnection -LocalPort 8425 -State Listen -ErrorAction Ignore |
          ForEach-Object { Stop-Process -Id $_.OwningProcess }
      - name: Run the tests
        run: python start.py test
