//! Files that are neither text nor a workbook.

use std::collections::BTreeSet;

use duelbook_messages::msg;
use encoding_rs::Encoding;

use crate::{Options, ReadError};

const PICTURES: [&[u8]; 5] = [b"\x89PNG", b"\xFF\xD8\xFF", b"GIF8", b"II*\0", b"MM\0*"];

/// Refuses such a file for what it is, before it can be taken for damaged CSV.
pub(crate) fn refuse(file: &[u8], options: &Options) -> Result<(), ReadError> {
    let is_picture = PICTURES.iter().any(|magic| file.starts_with(magic))
        || matches!(file.get(8..12), Some(b"WEBP" | b"heic" | b"avif"));
    // Half the bytes of UTF-16 may look like control characters.
    let may_be_wide = Encoding::for_bom(file).is_some() || options.encoding.is_some();
    if file.starts_with(b"\x1F\x8B") {
        Err(ReadError::new(msg!("read-gzip")))
    } else if file.starts_with(b"%PDF-") {
        Err(ReadError::new(msg!("read-pdf")))
    } else if is_picture {
        Err(ReadError::new(msg!("read-picture")))
    } else if !may_be_wide && has_many_controls(file) {
        Err(ReadError::new(msg!("read-not-text")))
    } else {
        Ok(())
    }
}

/// Text may have a stray control character or two, but other data soon has many different ones.
fn has_many_controls(file: &[u8]) -> bool {
    let start = file.iter().take(1 << 14);
    let controls = start.filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    controls.collect::<BTreeSet<_>>().len() > 5
}
