fn main() {
    // `embed_migrations!` reads its folder without telling cargo.
    println!("cargo::rerun-if-changed=migrations");
}
