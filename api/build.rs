fn main() {
    // `embed_migrations!` and `include_dir!` read their folders without telling cargo.
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=src/web/assets");
}
