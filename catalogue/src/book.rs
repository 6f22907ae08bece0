//! Words messages in one language. `lib/language.js` does the same on the pages.

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;

use duelbook_messages::{Arg, Message, Phrasebook};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;
use serde_json::Value;

use crate::functions::{self, List};
use crate::{PSEUDO, source};

type Bundle = FluentBundle<FluentResource>;

/// Fluent's numbers are floats, which hold no larger integer exactly.
const LARGEST_EXACT: f64 = (1u64 << 53) as f64;

thread_local! {
    /// The players' names, while a message is worded for a page. Fluent hands a function nothing
    /// but its arguments, so this is how `SEAT` learns them.
    static NAMES: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

pub(crate) struct Book {
    tag: &'static str,
    source: OnceLock<String>,
    bundle: OnceLock<Bundle>,
}

impl Book {
    pub fn new(tag: &'static str) -> Self {
        Self { tag, source: OnceLock::new(), bundle: OnceLock::new() }
    }

    /// The name of the player in a seat, if a page has given one.
    pub fn player(seat: usize) -> Option<String> {
        NAMES.with_borrow(|names| names.as_ref()?.get(seat).cloned())
    }

    /// `kind.id` is an attribute. What the catalogue lacks stands for itself.
    pub fn format(&'static self, id: &str, args: &FluentArgs) -> String {
        match self.pattern(id) {
            Some(pattern) => self.bundle().format_pattern(pattern, Some(args), &mut vec![]).into(),
            None => id.split_once('.').map_or(id, |(_, attribute)| attribute).to_owned(),
        }
    }

    fn pattern(&'static self, id: &str) -> Option<&'static Pattern<&'static str>> {
        let (id, attribute) = id.split_once('.').map_or((id, None), |(id, it)| (id, Some(it)));
        let message = self.bundle().get_message(id)?;
        let attribute_named = |name| Some(message.get_attribute(name)?.value());
        match attribute {
            Some(name) => attribute_named(name),
            None if NAMES.with_borrow(Option::is_some) => {
                attribute_named("page").or(message.value())
            }
            None => message.value(),
        }
    }

    fn word(&'static self, message: &Message) -> String {
        let args = message.args().map(|(name, arg)| (name, self.value(arg)));
        self.format(message.id(), &args.collect())
    }

    fn value<'m>(&'static self, arg: &'m Arg) -> FluentValue<'m> {
        match arg {
            Arg::Plain(Value::String(text)) => text.as_str().into(),
            Arg::Plain(Value::Null) => "none".into(),
            Arg::Plain(other) => match other.as_f64() {
                Some(number) if number.abs() <= LARGEST_EXACT => number.into(),
                _ => other.to_string().into(),
            },
            Arg::List(items) => List::of(items.iter().map(|item| self.value(item).into_owned())),
            Arg::Message(message) => self.word(message).into(),
        }
    }

    fn bundle(&'static self) -> &'static Bundle {
        self.bundle.get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(Vec::from_iter(self.tag.parse().ok()));
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.source().to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(parsed, _)| parsed));
            let sign = bundle.get_message("decimal-sign").and_then(|message| message.value());
            if sign.is_some_and(|sign| bundle.format_pattern(sign, None, &mut vec![]) == ",") {
                bundle.set_formatter(Some(|value, _| match value {
                    FluentValue::Number(number) => Some(number.as_string().replace('.', ",")),
                    _ => None,
                }));
            }
            for (name, function) in functions::ALL {
                let added = bundle.add_function(name, move |values, options| {
                    values.first().map_or(FluentValue::Error, |it| function(self, it, options))
                });
                added.expect("no message has the name of a function");
            }
            bundle
        })
    }
}

impl Phrasebook for Book {
    fn tag(&self) -> &str {
        self.tag
    }

    fn is_offered(&self) -> bool {
        self.tag != PSEUDO
    }

    fn knows(&'static self, id: &str) -> bool {
        self.pattern(id).is_some()
    }

    fn say(&'static self, message: &Message, names: Option<&[String]>) -> String {
        NAMES.set(names.map(<[String]>::to_vec));
        self.word(message)
    }

    fn source(&'static self) -> &'static str {
        self.source.get_or_init(|| source::of(self.tag))
    }

    fn edition(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        source::files(self.tag).for_each(|file| file.hash(&mut hasher));
        hasher.finish()
    }
}
