name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  # Run by hand, it also builds the installers, and keeps them as the run's artifacts.
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

# The default on Windows, PowerShell, carries on after a command has failed.
defaults:
  run:
    shell: bash

env:
  # Electron's installer needs 22.12 or later.
  NODE_VERSION: 22

jobs:
  check:
    name: Lint, types and unit tests
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: '${{ env.NODE_VERSION }}', cache: npm }
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test

  end-to-end:
    name: Real Electron on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: '${{ env.NODE_VERSION }}', cache: npm }
      - run: npm ci
      - name: Download Electron, without which the tests would use the stand-in
        run: node node_modules/electron/install.js
      - name: Install Chromium, for the browser's tests
        run: |
          npx playwright install --with-deps --no-shell chromium
          echo "CHROMIUM_PATH=$(node -p 'require("@playwright/test").chromium.executablePath()')" >> "$GITHUB_ENV"
      - name: Let Electron's sandbox make the namespaces that Ubuntu 24.04 restricts
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Start a display, with a window manager to focus, minimise and enlarge windows
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends xvfb x11-utils openbox
          export DISPLAY=:99
          Xvfb "$DISPLAY" -screen 0 1920x1080x24 &> /dev/null &
          timeout 30 bash -c 'until xdpyinfo &> /dev/null; do sleep 0.2; done'
          openbox &> /dev/null &
          echo "DISPLAY=$DISPLAY" >> "$GITHUB_ENV"
      - run: npm run test:e2e
      - run: npm run test:package
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: test-results-${{ matrix.os }}
          path: test-results
          if-no-files-found: ignore

  installers:
    name: Installers on ${{ matrix.os }}
    # By hand, a failed test does not hold them back: they may be wanted to look into it.
    if: >-
      (github.ref_type == 'tag' && success()) ||
      (github.event_name == 'workflow_dispatch' && !cancelled())
    needs: [check, end-to-end]
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: '${{ env.NODE_VERSION }}', package-manager-cache: false }
      - name: Check that the tag names the package's version
        if: github.ref_type == 'tag'
        run: |
          expected="v$(node -p 'require("./package.json").version')"
          if [ "$GITHUB_REF_NAME" != "$expected" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json says $expected."
            exit 1
          fi
      - run: npm ci
      - run: npm run dist
      - run: npm pack --pack-destination release
        if: runner.os == 'Linux'
      - uses: actions/upload-artifact@v7
        with:
          name: installers-${{ matrix.os }}
          path: |
            release/*.AppImage
            release/*.deb
            release/*.dmg
            release/*.exe
            release/*.tgz
          if-no-files-found: error

  release:
    name: Draft a release
    if: github.ref_type == 'tag'
    needs: [check, end-to-end, installers]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with: { pattern: installers-*, merge-multiple: true, path: release }
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes release/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
