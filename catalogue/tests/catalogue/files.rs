//! What the tests need to know of a language's files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::parser;

pub type Names = BTreeSet<String>;

#[derive(Default)]
pub struct Language {
    pub tag: String,
    /// By id. A term's has its `-`.
    pub entries: BTreeMap<String, Entry>,
    /// What is wrong with the files in themselves.
    pub faults: Vec<String>,
}

#[derive(Default)]
pub struct Entry {
    /// The value, under `""`, and each attribute.
    pub texts: BTreeMap<String, Text>,
    /// The arguments that its comment names.
    pub noted: Names,
}

#[derive(Default)]
pub struct Text {
    pub arguments: Names,
    /// The arguments that it shows, each with the function that says what it is: `SEAT($seat)`.
    pub shown: Names,
    /// Other messages and terms.
    pub references: Names,
    /// The keys of each choice, with the default one last.
    pub choices: Vec<Vec<String>>,
    pub faults: Vec<String>,
}

impl Entry {
    pub fn arguments(&self) -> Names {
        let used = self.texts.values().flat_map(|text| &text.arguments);
        used.chain(&self.noted).cloned().collect()
    }
}

pub fn all_languages() -> Vec<Language> {
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("languages")).unwrap();
    let read = |folder: &Path| {
        let files = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
        let texts = Vec::from_iter(files.map(|file| fs::read_to_string(file).unwrap()));
        Language::parse(folder.file_name().unwrap().to_str().unwrap(), &texts)
    };
    folders.map(|folder| read(&folder.unwrap().path())).collect()
}

impl Language {
    pub fn parse(tag: &str, files: &[impl AsRef<str>]) -> Self {
        let mut language = Self { tag: tag.into(), ..Self::default() };
        for file in files {
            let parsed = parser::parse(file.as_ref()).unwrap_or_else(|(parsed, _)| parsed);
            parsed.body.into_iter().for_each(|entry| language.add(entry));
        }
        language
    }

    fn add(&mut self, entry: ast::Entry<&str>) {
        let (id, value, attributes, comment) = match entry {
            ast::Entry::Message(it) => (it.id.name.into(), it.value, it.attributes, it.comment),
            ast::Entry::Term(it) => {
                (format!("-{}", it.id.name), Some(it.value), it.attributes, it.comment)
            }
            ast::Entry::Junk { content } => {
                return self.faults.push(format!("{}: does not parse: {content}", self.tag));
            }
            _ => return,
        };
        let note = comment.map(|comment| comment.content.join(" ")).unwrap_or_default();
        let name =
            |rest: &str| rest.chars().take_while(|it| crate::sources::in_name(*it)).collect();
        let mut entry =
            Entry { noted: note.split('$').skip(1).map(name).collect(), ..Entry::default() };
        let attributes = attributes.into_iter().map(|it| (it.id.name, it.value));
        for (name, pattern) in value.map(|value| ("", value)).into_iter().chain(attributes) {
            let text = entry.texts.entry(name.into()).or_default();
            text.read(&pattern);
            self.faults.extend(text.faults.iter().map(|it| format!("{}: {id} {it}", self.tag)));
        }
        if self.entries.insert(id.clone(), entry).is_some() {
            self.faults.push(format!("{}: {id} is there twice", self.tag));
        }
    }
}

impl Text {
    fn read(&mut self, pattern: &ast::Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } if value.contains('\n') => {
                    self.faults.push("has a line break: write it on one line".into());
                }
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression } => self.expression(expression),
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => {
                let shown = self.inline(inline);
                self.shown.extend(shown);
            }
            Expression::Select { selector, variants } => {
                self.inline(selector);
                let mut variants = Vec::from_iter(variants);
                variants.sort_by_key(|variant| variant.default);
                let keys = variants.iter().map(|variant| match variant.key {
                    VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key } => key.into(),
                });
                self.choices.push(keys.collect());
                variants.iter().for_each(|variant| self.read(&variant.value));
            }
        }
    }

    /// Gives the argument that the expression shows.
    fn inline(&mut self, inline: &InlineExpression<&str>) -> Option<String> {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name.into());
                return Some(format!("${}", id.name));
            }
            InlineExpression::FunctionReference { id, arguments } => {
                let kind = arguments.named.iter().find_map(|option| match option.value {
                    InlineExpression::StringLiteral { value } if option.name.name == "kind" => {
                        Some(value)
                    }
                    _ => None,
                });
                self.references.extend(kind.map(String::from));
                let inner = self.inline(arguments.positional.first()?)?;
                return Some(match (id.name, kind) {
                    ("NAME", Some(kind)) => format!("NAME({inner}, {kind})"),
                    ("SEAT" | "DATE" | "FIGURE" | "SIGNED", _) => format!("{}({inner})", id.name),
                    ("CAPITAL" | "AND" | "OR" | "JOIN" | "OPTION", _) => inner,
                    (unknown, _) => {
                        self.faults
                            .push(format!("calls {unknown}, which is unknown or lacks `kind`"));
                        inner
                    }
                });
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name.into());
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(format!("-{}", id.name));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
        None
    }
}
