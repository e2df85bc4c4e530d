# Building for Windows on Debian, and running the result under Wine.

target=x86_64-pc-windows-gnu
wine_cache="$caches/crisscross-wine"

# Where rustup cannot fetch the target's standard library, it is built from its source.
build_standard_library() {
    local version sysroot source library object
    version="$(rustc --version | cut -d ' ' -f 2)"
    sysroot="$wine_cache/sysroot-$version"
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUST{,DOC}FLAGS="--sysroot=$sysroot"
    library="$sysroot/lib/rustlib/$target/lib"
    [[ -f $library/libstd.rlib ]] && return

    micromamba create --quiet --yes --no-deps --channel conda-forge --prefix "$sysroot" "rust-src=$version"
    source="$sysroot/lib/rustlib/src/rust/library"
    mkdir -p "$library"
    for object in rsbegin rsend; do
        RUSTC_BOOTSTRAP=1 rustc --target "$target" --emit obj -o "$library/$object.o" "$source/rtstartup/$object.rs"
    done
    RUSTC_BOOTSTRAP=1 RUSTFLAGS="--sysroot=$sysroot -Zforce-unstable-if-unmarked -Cembed-bitcode=yes" \
        cargo build --release --manifest-path "$source/sysroot/Cargo.toml" --features backtrace \
        --target "$target" --target-dir "$sysroot/target"
    cp "$sysroot/target/$target/release/deps/"*.rlib "$library"
    rm -r "$sysroot/target"
}

# Makes the Windows installation that .ci/wine-run copies.
make_wine_template() {
    export CRISSCROSS_WINE_TEMPLATE="$wine_cache/template"
    local random="$CRISSCROSS_WINE_TEMPLATE/drive_c/windows/system32/bcryptprimitives.dll"
    [[ -f $random ]] && return
    WINEPREFIX="$CRISSCROSS_WINE_TEMPLATE" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' \
        on_loopback_only sh -c '/usr/lib/wine/wine64 winecfg -v win10 && /usr/lib/wine/wineserver --wait'
    # Its Documents and the like would lead to the real ones.
    find "$CRISSCROSS_WINE_TEMPLATE/drive_c/users" -type l -delete -exec mkdir {} \;
    # Wine 8 lacks the library that Rust takes random numbers from.
    x86_64-w64-mingw32-gcc -shared -o "$random" -x c - <<'C'
unsigned char SystemFunction036(void *bytes, unsigned long count);
int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
C
}

prepare_for_windows() {
    install_packages wine wine64 gcc-mingw-w64-x86-64-win32 nsis
    mkdir -p "$wine_cache"
    if command -v micromamba >/dev/null; then
        build_standard_library
    else
        rustup target add "$target"
    fi
    make_wine_template
}
