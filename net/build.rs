//! Lists the files of the page for the server to embed. Its own are served as they are written; its
//! words, art and font are the app's.

#[cfg(feature = "sockets")]
#[path = "page/bundle.rs"]
mod bundle;

#[cfg(feature = "sockets")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    bundle::write(std::env::var("OUT_DIR")?.as_ref())
}

#[cfg(not(feature = "sockets"))]
fn main() {
    println!("cargo::rerun-if-changed=build.rs");
}
