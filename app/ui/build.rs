//! Makes Cargo notice a new language's folder, which no source file names.

fn main() {
    println!("cargo::rerun-if-changed=i18n");
}
