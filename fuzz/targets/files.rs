//! CSV, BG Stats and BoardGameGeek files.
#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| duelbook_fuzz::check_file(file));
