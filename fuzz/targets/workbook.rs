//! xlsx and ods. The input is the XML of the parts, between form feeds: a changed archive would
//! hardly ever get past its checksums.
#![no_main]

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const PARTS: [&str; 6] = [
    "xl/worksheets/sheet1.xml",
    "xl/sharedStrings.xml",
    "xl/styles.xml",
    "xl/workbook.xml",
    "xl/_rels/workbook.xml.rels",
    "_rels/.rels",
];

libfuzzer_sys::fuzz_target!(|parts: &[u8]| {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let is_ods = parts.starts_with(b"<office");
    let names = if is_ods { &["content.xml"][..] } else { &PARTS };
    for (name, xml) in names.iter().zip(parts.split(|byte| *byte == b'\x0c')) {
        archive.start_file(*name, stored).expect("a part");
        archive.write_all(xml).expect("room in memory");
    }
    duelbook_fuzz::check_file(archive.finish().expect("an archive").get_ref());
});
