# What the scripts in this folder share, so that each reuses what the other has built.

caches="${XDG_CACHE_HOME:-$HOME/.cache}"
# With CI set, a test whose tools are missing fails instead of being skipped.
export CI=true
# Outside the clone, so that a later run builds only what has changed.
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$caches/crisscross-ci}"
export CARGO_INCREMENTAL=0
# `cargo run` leaves these checks out for speed.
export CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=true CARGO_PROFILE_DEV_OVERFLOW_CHECKS=true

install_packages() {
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    if ((${#missing[@]})); then
        ((EUID == 0)) || as_root=(sudo)
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
    fi
}

install_test_tools() {
    local packages=(
        # A display for real windows, and the libraries that a window loads.
        xvfb openbox wmctrl xdotool libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1
        # lavapipe, the emulated graphics card that most computers without a real one have.
        mesa-vulkan-drivers libvulkan1
        # Letters and emoji that the bundled fonts lack.
        fonts-dejavu-core fonts-noto-color-emoji
        # The buses that a screen reader listens on.
        dbus at-spi2-core
        # Reading the manual back.
        qpdf
        # A sound server with no loudspeaker, to record the app from.
        pulseaudio pulseaudio-utils libasound2-plugins
        # Network namespaces with routers, and a reverse proxy with a certificate.
        iproute2 nftables nginx-light openssl
        # A browser for the phone page, and a camera and a reader for its QR code.
        chromium x11-apps zbar-tools
    )
    command -v npm >/dev/null || packages+=(nodejs npm)
    install_packages "${packages[@]}"
    cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
    cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
}

# Runs a command in a network namespace that has only loopback, so that a browser reaches nothing else.
on_loopback_only() {
    unshare -rn sh -c 'ip link set lo up && exec "$@"' sh "$@"
}

# Makes `cargo clippy -- -D warnings` part of every later build. Run apart, it would go through
# every dependency a second time, which takes five minutes.
lint_while_building() {
    RUSTC_WORKSPACE_WRAPPER="$(command -v clippy-driver)"
    export RUSTC_WORKSPACE_WRAPPER CLIPPY_ARGS=-Dwarnings
}
