//! Walks the top level of a JSON object without holding more than one entry of it.

use std::fmt;
use std::io::{BufRead, BufReader, Read};
use std::ops::ControlFlow;

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

/// What a [`Listener`] wants of a top-level field.
pub(super) enum Take {
    Nothing,
    Value,
    /// Each entry of a list, one at a time.
    Entries,
    /// Nothing more of the file.
    Stop,
}

pub(super) trait Listener {
    fn field(&mut self, name: &str) -> Take;

    /// `index` is none for a whole value.
    fn take(&mut self, name: &str, index: Option<usize>, json: &RawValue) -> ControlFlow<()>;
}

/// Fields may come in any order, since other programs sort them.
pub(super) fn walk(file: impl Read, listener: &mut dyn Listener) -> serde_json::Result<()> {
    const BOM: &[u8] = "\u{feff}".as_bytes();
    let mut file = BufReader::with_capacity(1 << 16, file);
    if file.fill_buf().map_err(serde_json::Error::io)?.starts_with(BOM) {
        file.consume(BOM.len());
    }
    let mut json = serde_json::Deserializer::from_reader(file);
    let mut walk = Walk { listener, field: String::new(), stopped: false };
    let walked = json.deserialize_map(&mut walk).and_then(|()| json.end());
    if walk.stopped { Ok(()) } else { walked }
}

struct Walk<'l> {
    listener: &'l mut dyn Listener,
    field: String,
    stopped: bool,
}

impl Walk<'_> {
    /// serde can only be stopped with an error.
    fn stop<E: de::Error>(&mut self) -> Result<(), E> {
        self.stopped = true;
        Err(E::custom("stopped"))
    }

    fn offer<E: de::Error>(&mut self, index: Option<usize>, json: &RawValue) -> Result<(), E> {
        match self.listener.take(&self.field, index, json) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => self.stop(),
        }
    }
}

impl<'de> Visitor<'de> for &mut Walk<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "`{}` to be a list", self.field)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(name) = fields.next_key()? {
            self.field = name;
            match self.listener.field(&self.field) {
                Take::Nothing => fields.next_value::<IgnoredAny>().map(drop)?,
                Take::Value => self.offer(None, &fields.next_value::<Box<RawValue>>()?)?,
                Take::Entries => fields.next_value_seed(&mut *self)?,
                Take::Stop => self.stop()?,
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let mut index = 0;
        while let Some(entry) = entries.next_element::<Box<RawValue>>()? {
            self.offer(Some(index), &entry)?;
            index += 1;
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for &mut Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}
