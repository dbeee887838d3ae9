//! Tells the command's build script whether this build makes the plugin too.

fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    if cfg!(feature = "plugin") {
        println!("cargo::metadata=plugin=true");
    }
}
