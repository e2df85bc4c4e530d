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
          # The oldest system on offer, since a program needs a C library as new as it was built on.
          - { system: ubuntu-22.04, packager: cargo-deb@3 }
          - { system: windows-latest, packager: cargo-packager@0.11 }
          - { system: macos-latest, packager: cargo-packager@0.11 }
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    env:
      PACKAGER: ${{ matrix.packager }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - run: cargo install --locked "${PACKAGER%@*}" --version "^${PACKAGER#*@}"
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
      - run: gh release create "$GITHUB_REF_NAME" --draft --notes-file CHANGELOG.md packages/*
        env:
          GH_TOKEN: ${{ github.token }}
