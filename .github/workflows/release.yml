name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old system, since a program needs a C library as new as the one it was built with.
          - { system: ubuntu-latest, container: "ubuntu:22.04" }
          - { system: windows-latest }
          - { system: macos-latest }
          - { system: macos-15-intel }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - name: Install the tools that the container lacks
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends build-essential ca-certificates curl dpkg-dev git
          curl --proto '=https' --silent --show-error --fail https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - if: runner.os == 'Linux'
        run: cargo install --locked cargo-deb --version ^3
      - if: runner.os == 'macOS'
        run: cargo install --locked cargo-packager --version ^0.11
      - if: runner.os == 'Windows'
        run: |
          choco install --yes nsis
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - run: app/package/build
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          if-no-files-found: error
          path: |
            target/packages/*.deb
            target/packages/*.tar.gz
            target/packages/*.exe
            target/packages/*.dmg

  publish:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          path: packages
          merge-multiple: true
      - run: awk '/^## /{entry++} entry==1' CHANGELOG.md | gh release create "$GITHUB_REF_NAME" --draft --notes-file - packages/*
        env:
          GH_TOKEN: ${{ github.token }}
