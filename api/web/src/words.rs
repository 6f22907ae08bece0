//! Numbers, dates and houses, as the pages show them.

use chrono::NaiveDate;
use duelbook_domain::House;
use duelbook_domain::standings::WinLoss;
use duelbook_messages::{msg, named};
use maud::{Markup, html};

/// To two decimals at most, with a true minus sign.
pub fn figure(number: f64) -> String {
    msg!("a-figure", number).to_string()
}

/// Always to one decimal, so that a column of ratings lines up.
pub fn rating(ordinal: f64) -> String {
    let digits = format!("{:.1}", (ordinal * 10.0).round() / 10.0 + 0.0);
    digits.replace('-', "−").replace('.', &msg!("decimal-sign").to_string())
}

/// Whether a name has a word too long to stand beside a row of figures on a phone.
pub fn is_long(name: &str) -> bool {
    name.split([' ', '-']).any(|word| word.chars().count() > 10)
}

pub fn day(date: NaiveDate) -> String {
    msg!("a-day", date).to_string()
}

/// A number of points, with its unit for those who cannot see the heading.
pub fn points(points: f64) -> Markup {
    html! { (figure(points)) span.unseen { " " (msg!("common-points-unseen", points)) } }
}

pub fn won_of(WinLoss { won, played, .. }: WinLoss) -> String {
    msg!("standings-won-of", won, played).to_string()
}

/// A house's colour, with its initial.
pub fn crest(house: House) -> Markup {
    let initial = named("house-initial", house);
    html! { span.crest data-tone=(house.id()) data-initial=(initial) aria-hidden="true" {} }
}

pub fn house(house: House) -> Markup {
    html! { span.house { (crest(house)) (named("house", house)) } }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_has_no_needless_digits_and_no_negative_zero() {
        duelbook_catalogue::install();
        let figures = [100.0, 0.0, -50.0, 2.5, 1.0 / 3.0, -0.001].map(figure);
        assert_eq!(figures, ["100", "0", "−50", "2.5", "0.33", "0"]);
        assert_eq!([3.0, -1.26, -0.01].map(rating), ["3.0", "−1.3", "0.0"]);
    }
}
