name: Test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  TRIO_ELECTRON: official

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: ubuntu-24.04
            chromium: /usr/bin/google-chrome
          - system: windows-latest
            chromium: C:\Program Files\Google\Chrome\Application\chrome.exe
          - system: macos-latest
            chromium: /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    env:
      TRIO_CHROMIUM: ${{ matrix.chromium }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm

      - name: Enlarge the screen from 1024×768
        if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force

      # Ubuntu 24.04 denies them to a program with no AppArmor profile, and Chromium's sandbox is built on them.
      - name: Allow user namespaces
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - name: Test
        if: runner.os != 'Linux'
        run: npm test -- all

      # Only root can install the .deb, which that test then starts as an ordinary user, inside the sandbox.
      - name: Test, with the .deb
        if: runner.os == 'Linux'
        run: |
          sudo --preserve-env=CI,TRIO_ELECTRON,TRIO_CHROMIUM env "PATH=$PATH" npm test -- all
          sudo chown -R "$USER" .

      - name: Check format, lint and types
        if: runner.os == 'Linux'
        run: npm run -s format:check && npm run -s lint && npm run -s typecheck

      - name: Check that the benchmark runs
        if: runner.os == 'Linux'
        run: npm run -s bench -- --quick

      - name: Package
        run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: trio-arcade-${{ matrix.system }}
          path: release/
          if-no-files-found: error
