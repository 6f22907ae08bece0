fn main() {
    // `include_dir!` reads its folder without telling cargo.
    println!("cargo::rerun-if-changed=languages");
}
