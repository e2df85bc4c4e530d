name: Test

on:
  push:
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    env:
      CARGO_INCREMENTAL: 0
      # As in .ci/common.sh.
      CARGO_PROFILE_DEV_DEBUG_ASSERTIONS: true
      CARGO_PROFILE_DEV_OVERFLOW_CHECKS: true
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - name: Install what the tests in real windows need
        if: runner.os == 'Linux'
        run: |
          source .ci/common.sh
          install_test_tools
          npm --prefix net/page ci --ignore-scripts
          # The tests make network namespaces, which Ubuntu otherwise forbids.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: cargo test
