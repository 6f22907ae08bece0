//! Turns English into the pseudo-language.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const SMALL: &str = "áƀçđéƒĝĥíĵķļɱñóƥɋŕšţúṽŵẋýž";
const CAPITAL: &str = "ÁƁÇĐÉƑĜĤÍĴĶĻṀÑÓƤɊŔŠŢÚṼŴẊÝŽ";

/// The one message that is read by a program and not by a person.
const LOCALE: &str = "language-locale";

pub(crate) fn disguise(entry: &mut Entry<String>) {
    let (value, attributes) = match entry {
        Entry::Message(message) if message.id.name != LOCALE => {
            (message.value.as_mut(), &mut message.attributes)
        }
        Entry::Term(term) => (Some(&mut term.value), &mut term.attributes),
        _ => return,
    };
    value.into_iter().chain(attributes.iter_mut().map(|it| &mut it.value)).for_each(pattern);
}

fn pattern(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => accent(value),
            PatternElement::Placeable { expression: Expression::Inline(inline) } => joints(inline),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| self::pattern(&mut variant.value));
            }
        }
    }
}

/// The words that `JOIN` puts between its items.
fn joints(inline: &mut InlineExpression<String>) {
    let InlineExpression::FunctionReference { arguments, .. } = inline else { return };
    arguments.positional.iter_mut().for_each(joints);
    for option in arguments.named.iter_mut().filter(|option| option.name.name == "with") {
        if let InlineExpression::StringLiteral { value } = &mut option.value {
            accent(value);
        }
    }
}

fn accent(text: &mut String) {
    let accented = |letter: char| match letter {
        'a'..='z' => SMALL.chars().nth(letter as usize - 'a' as usize),
        'A'..='Z' => CAPITAL.chars().nth(letter as usize - 'A' as usize),
        _ => None,
    };
    *text = text.chars().map(|letter| accented(letter).unwrap_or(letter)).collect();
}
