//! The file of an import, from a request or from disk.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::PathBuf;

use bytes::Bytes;
use duelbook_messages::msg;
use duelbook_readers::limits::FILE_BYTES;
use model::{AppError, AppResult};

use crate::import::invalid;

/// It can be read any number of times.
#[derive(Clone)]
pub enum Upload {
    Body(Bytes),
    File(PathBuf),
}

impl Upload {
    pub(super) fn open(&self) -> AppResult<Box<dyn Read + Send>> {
        Ok(match self {
            Self::Body(bytes) => Box::new(Cursor::new(bytes.clone())),
            Self::File(path) => Box::new(File::open(path).map_err(unreadable)?),
        })
    }

    pub(super) fn size(&self) -> u64 {
        match self {
            Self::Body(bytes) => bytes.len() as u64,
            Self::File(path) => path.metadata().map_or(0, |metadata| metadata.len()),
        }
    }

    /// All of it, or enough to show that it is over the limit.
    pub(super) fn contents(&self) -> AppResult<Bytes> {
        if let Self::Body(bytes) = self {
            return Ok(bytes.clone());
        }
        let mut bytes = Vec::new();
        self.open()?.take(FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        Ok(bytes.into())
    }
}

pub(super) fn unreadable(cause: io::Error) -> AppError {
    invalid(msg!("import-unreadable", cause = cause.to_string()))
}
