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
        system: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm

      - name: Test
        if: runner.os != 'Linux'
        run: npm test

      # Only root can install the .deb, which that test then starts as an ordinary user, inside the sandbox.
      - name: Test, with the .deb
        if: runner.os == 'Linux'
        run: |
          sudo --preserve-env=CI,TRIO_ELECTRON,TRIO_CHROMIUM env "PATH=$PATH" npm test
          sudo chown -R "$USER" .
        env:
          TRIO_CHROMIUM: /usr/bin/google-chrome

      - name: Check format, lint and types
        if: runner.os == 'Linux'
        run: npm run -s format:check && npm run -s lint && npm run -s typecheck

      - name: Package
        run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: trio-arcade-${{ matrix.system }}
          path: release/
          if-no-files-found: error
