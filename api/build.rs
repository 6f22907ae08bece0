fn main() {
    // `embed_migrations!` reads the folder without telling cargo.
    println!("cargo::rerun-if-changed=migrations");
}
