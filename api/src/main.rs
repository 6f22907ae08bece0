fn main() -> std::process::ExitCode {
    duelbook::cli::main()
}
