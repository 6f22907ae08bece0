//! Each check runs on the real catalogue, and on a small one that has the fault it looks for.

use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::files::{Entry, Language, Names, all_languages};
use crate::sources::{Use, all_uses, uses_in};

/// What the catalogue's own functions use. A language takes of their arguments what it needs.
const BUILT_IN: [&str; 6] = ["seat", "list-and", "list-or", "date", "month", "decimal-sign"];

/// The argument by which `SEAT` and `NAME` ask for a grammatical form.
const FORM: &str = "form";

fn lacking(english: &Language, other: &Language) -> Vec<String> {
    let ids = |language: &Language| -> Names {
        let messages = language.entries.iter().filter(|(id, _)| !id.starts_with('-'));
        let texts = messages.flat_map(|(id, it)| it.texts.keys().map(move |key| [&**id, key]));
        texts.map(|parts| parts.join(".").trim_end_matches('.').to_owned()).collect()
    };
    let (wanted, had, tag) = (ids(english), ids(other), &other.tag);
    let missing = wanted.difference(&had).map(|id| format!("{tag} lacks {id}"));
    missing.chain(had.difference(&wanted).map(|id| format!("only {tag} has {id}"))).collect()
}

fn differing(english: &Language, other: &Language) -> Vec<String> {
    let mut faults = Vec::new();
    for (id, original) in &english.entries {
        let texts = other.entries.get(id).into_iter().flat_map(|entry| &entry.texts);
        for (key, text) in texts {
            let given = original.arguments();
            let unknown = text.arguments.iter().filter(|it| !given.contains(*it) && *it != FORM);
            faults.extend(unknown.map(|name| format!("{}: {id} is given no ${name}", other.tag)));
            let shown = original.texts.get(key).filter(|_| !BUILT_IN.contains(&&**id));
            let dropped = shown.into_iter().flat_map(|it| it.shown.difference(&text.shown));
            faults.extend(dropped.map(|name| format!("{}: {id} does not show {name}", other.tag)));
        }
    }
    faults
}

/// A choice by number may leave one of the language's forms to its default.
fn missing_plurals(language: &Language) -> Vec<String> {
    let tag: LanguageIdentifier = language.tag.split('-').next().unwrap().parse().unwrap();
    let rules = PluralRules::create(tag, PluralRuleType::CARDINAL).unwrap();
    let form = |count: usize| format!("{:?}", rules.select(count).unwrap()).to_lowercase();
    let forms: Names = (0..200).map(form).collect();
    let is_short = |keys: &Vec<String>| {
        let chosen = &keys[..keys.len() - 1];
        chosen.iter().any(|key| forms.contains(key))
            && forms.iter().filter(|form| !chosen.contains(form)).count() > 1
    };
    let has_short = |entry: &Entry| entry.texts.values().flat_map(|it| &it.choices).any(is_short);
    let short = language.entries.iter().filter(|(_, entry)| has_short(entry));
    short.map(|(id, _)| format!("{}: {id} needs the forms {forms:?}", language.tag)).collect()
}

fn references(language: &Language) -> impl Iterator<Item = &String> {
    language.entries.values().flat_map(|it| it.texts.values()).flat_map(|it| &it.references)
}

fn dangling(language: &Language) -> Vec<String> {
    let unknown = references(language).filter(|id| !language.entries.contains_key(*id));
    unknown
        .map(|id| format!("{}: a message refers to {id}, which is missing", language.tag))
        .collect()
}

fn unused(english: &Language, uses: &[Use]) -> Vec<String> {
    let used: Names =
        uses.iter().flat_map(|it| &it.id).chain(references(english)).cloned().collect();
    let idle =
        english.entries.keys().filter(|id| !used.contains(*id) && !BUILT_IN.contains(&&***id));
    idle.map(|id| format!("nothing uses {id}")).collect()
}

fn misused(english: &Language, uses: &[Use]) -> Vec<String> {
    let fault = |Use { place, id, arguments }: &Use| {
        let Some(id) = id else { return Some(format!("{place}: the id is not written out")) };
        let entry = english.entries.get(id);
        let Some(entry) = entry.filter(|it| arguments.is_none() || it.texts.contains_key(""))
        else {
            return Some(format!("{place}: English lacks {id}"));
        };
        let (given, wanted) = (arguments.as_ref()?, entry.arguments());
        (*given != wanted).then(|| format!("{place}: {id} takes {wanted:?}, not {given:?}"))
    };
    uses.iter().filter_map(fault).collect()
}

fn english() -> Language {
    all_languages().into_iter().find(|language| language.tag == "en").unwrap()
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

fn small(tag: &str, text: &str) -> Language {
    Language::parse(tag, &[text])
}

#[test]
fn every_file_parses_and_refers_only_to_what_there_is() {
    assert_none(all_languages().iter().flat_map(|it| [it.faults.clone(), dangling(it)].concat()));

    let broken = small("en", "b = One\n    two\nb = { SHOUT($it) } { -c }\na = {");
    assert_eq!((broken.faults.len(), dangling(&broken).len()), (4, 1), "{:?}", broken.faults);
}

#[test]
fn every_language_has_every_message() {
    let english = english();
    assert_none(all_languages().iter().flat_map(|language| lacking(&english, language)));

    let faults = lacking(&small("en", "a = A\nb = B\n  .page = P"), &small("pl", "b = B\nc = C"));
    assert_eq!(faults, ["pl lacks a", "pl lacks b.page", "only pl has c"]);
}

#[test]
fn every_language_has_the_arguments_that_english_has() {
    let english = english();
    assert_none(all_languages().iter().flat_map(|language| differing(&english, language)));

    let english = small("en", "# $count\na = { SEAT($seat) }");
    let faults = differing(&english, &small("pl", "a = { $seat } { $count } { $card }"));
    assert_eq!(faults, ["pl: a is given no $card", "pl: a does not show SEAT($seat)"]);
}

#[test]
fn every_plural_has_the_forms_of_its_language() {
    assert_none(all_languages().iter().flat_map(missing_plurals));

    let cards = |few| format!("a = {{ $n ->\n [one] karta\n{few} *[many] kart\n}}");
    assert_eq!(missing_plurals(&small("pl", &cards(""))).len(), 1);
    assert_none(missing_plurals(&small("pl", &cards(" [few] karty\n"))));
}

#[test]
fn every_message_is_used() {
    assert_none(unused(&english(), &all_uses()));

    let english = small("en", "a = { NAME($it, kind: \"b\") }\nb =\n  .x = X\nc = C\nd = D");
    let uses = uses_in("a.js", "t(\"a\", { it });\n// t(\"c\")\nformat(\"d\");");
    assert_eq!(unused(&english, &uses), ["nothing uses c", "nothing uses d"]);
}

#[test]
fn the_code_asks_only_for_messages_that_there_are_and_gives_their_arguments() {
    assert_none(misused(&english(), &all_uses()));

    let english = small("en", "a = { $one } { $two }");
    let rust = "msg!(\"a\", one, two = f(',', \")\", b));\nmsg!(\"a\", one);\nnamed(\"b\", id)";
    let script = "t(\"a\", { one: [1, 2], two });\nt(id);\n[...rich(\"a\")]";
    let uses = Vec::from_iter(uses_in("a.rs", rust).into_iter().chain(uses_in("a.js", script)));
    let expected = [
        r#"a.rs:2: a takes {"one", "two"}, not {"one"}"#,
        "a.rs:3: English lacks b",
        "a.js:2: the id is not written out",
        r#"a.js:3: a takes {"one", "two"}, not {}"#,
    ];
    assert_eq!(misused(&english, &uses), expected);
}
