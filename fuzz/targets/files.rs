//! CSV, xls, BG Stats and BoardGameGeek files.
#![no_main]

// libFuzzer's hook would abort on the panics of calamine's that the xls reader catches. One that
// nothing catches is still a finding.
libfuzzer_sys::fuzz_target!(init: drop(std::panic::take_hook()), |file: &[u8]| duelbook_fuzz::check_file(file));
