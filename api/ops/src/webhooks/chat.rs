//! News as one line of text for Discord or Slack.
//!
//! A line is plain text and is escaped whole, so no name can be missed. It opens with a word of
//! ours, so none stands where a heading, a list or a quotation could begin.

use model::PlayerRef;
use serde_json::{Value, json};

use super::WebhookEvent;
use super::events::{ImportNews, RoundNews, SeasonNews};
use super::results::{ResultNews, ResultNewsSide};

/// In UTF-16 units. Discord takes 2,000, and a block of Slack's 3,000.
const LONGEST: usize = 1_990;
/// After an `@`, it keeps services that copy these formats from seeing a mention.
const ZERO_WIDTH_SPACE: char = '\u{200b}';
/// Discord's flag for a message without previews of links.
const SUPPRESS_EMBEDS: u32 = 1 << 2;

pub(super) fn for_discord(line: &str) -> Value {
    let content = escaped(line, |letter, next| match letter {
        '@' => format!("\\@{ZERO_WIDTH_SPACE}"),
        '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '>' | '#' | '[' | ']' | '/' => {
            format!("\\{letter}")
        }
        ':' if next != Some(' ') => "\\:".into(),
        _ => letter.into(),
    });
    json!({"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS})
}

pub(super) fn for_slack(line: &str) -> Value {
    let text = escaped(line, |letter, _| match letter {
        '&' => "&amp;".into(),
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '@' => format!("@{ZERO_WIDTH_SPACE}"),
        _ => letter.into(),
    });
    // The block is what a channel shows, and `text` what a notification does.
    let block =
        json!({"type": "section", "text": {"type": "plain_text", "text": text, "emoji": false}});
    json!({"text": text, "mrkdwn": false, "unfurl_links": false, "blocks": [block]})
}

/// `escape` is given each letter and the one after it. A long line is cut between two letters.
fn escaped(line: &str, escape: impl Fn(char, Option<char>) -> String) -> String {
    let is_break = |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
    let mut letters = line.chars().map(|it| if is_break(it) { ' ' } else { it }).peekable();
    let (mut text, mut length) = (String::new(), 0);
    while let Some(letter) = letters.next() {
        let piece = escape(letter, letters.peek().copied());
        length += piece.encode_utf16().count();
        if length > LONGEST {
            return text + "…";
        }
        text += &piece;
    }
    text
}

pub(super) fn line(event: &WebhookEvent) -> String {
    match event {
        WebhookEvent::ResultEntered { data, .. } => format!("Result: {}", result(data)),
        WebhookEvent::ResultCorrected { data, .. } => format!("Corrected: {}", result(data)),
        WebhookEvent::ResultVoided { data, .. } => {
            format!("Withdrawn: {}. The result was {}.", occasion(data), places(data))
        }
        WebhookEvent::SeasonClosed { data, .. } => season(data),
        WebhookEvent::RoundPublished { data, .. } => round(data),
        WebhookEvent::TournamentFinished { data, .. } => match &data.winners[..] {
            [] => format!("Finished: {}.", data.name),
            winners => format!("Finished: {}, won by {}.", data.name, names(winners)),
        },
        WebhookEvent::ImportFinished { data, .. } => import(data),
        WebhookEvent::Test { data, .. } => format!("Test: news of {} will come here.", data.name),
    }
}

fn occasion(news: &ResultNews) -> String {
    format!("{} on {}", news.title, news.played_on.format("%-d %b %Y"))
}

fn result(news: &ResultNews) -> String {
    let first = news.sides.iter().filter(|side| side.rank == 1);
    let winners = Vec::from_iter(first.clone().flat_map(|side| &side.players).map(name));
    let verdict = match (news.sides.len(), first.count()) {
        (1, 0) => "lost to the game".into(),
        (all @ 2.., level) if all == level => "drawn".into(),
        _ => format!("won by {}", and(&winners)),
    };
    let mut line = format!("{}, {verdict}. {}.", occasion(news), places(news));
    if !news.counts {
        line += " It does not count.";
    }
    if !news.assumed.is_empty() {
        line += " The scores rest on assumed numbers.";
    }
    line
}

/// "1. Ann (rating +3.4) with 61; 2. Bo (rating -1.8) with 58".
fn places(news: &ResultNews) -> String {
    let rated = |player: &Option<PlayerRef>| match news
        .ratings
        .iter()
        .find(|change| Some(&change.player) == player.as_ref())
    {
        Some(change) => {
            let tenths = ((change.after.ordinal - change.before.ordinal) * 10.0).round();
            format!("{} (rating {:+.1})", name(player), tenths / 10.0 + 0.0)
        }
        None => name(player).into(),
    };
    let place = |side: &ResultNewsSide| {
        let score = side.score.map_or_else(String::new, |score| format!(" with {}", score.0));
        format!("{}. {}{score}", side.rank, and(&Vec::from_iter(side.players.iter().map(rated))))
    };
    Vec::from_iter(news.sides.iter().map(place)).join("; ")
}

fn season(SeasonNews { name, podium, .. }: &SeasonNews) -> String {
    let places =
        podium.iter().map(|it| format!("{}. {} with {}", it.rank, it.player.name, it.points.0));
    match Vec::from_iter(places).join("; ").as_str() {
        "" => format!("Season closed: {name}."),
        places => format!("Season closed: {name}. {places}."),
    }
}

fn round(RoundNews { name, round, tables, byes, .. }: &RoundNews) -> String {
    let tables =
        (1..).zip(tables).map(|(n, table)| format!(" Table {n}: {}.", names(&table.players)));
    let byes = (!byes.is_empty()).then(|| format!(" Bye: {}.", names(byes)));
    format!("Round {round} of {name}.{}", String::from_iter(tables.chain(byes)))
}

fn import(ImportNews { created, updated, players_created, .. }: &ImportNews) -> String {
    format!(
        "Import finished. New matches: {created}. Updated matches: {updated}. \
         New players: {players_created}."
    )
}

fn name(player: &Option<PlayerRef>) -> &str {
    player.as_ref().map_or("a guest", |player| &player.name)
}

fn names(players: &[PlayerRef]) -> String {
    and(&Vec::from_iter(players.iter().map(|player| player.name.as_str())))
}

/// "a, b and c".
fn and<T: std::borrow::Borrow<str>>(items: &[T]) -> String {
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {}", rest.join(", "), last.borrow()),
        _ => items.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_cut_within_the_limit_and_never_inside_an_escape() {
        let content = for_discord(&format!("x{}", "*".repeat(3000)))["content"].clone();
        assert_eq!(content, format!("x{}…", "\\*".repeat(994)));
        assert_eq!(for_slack(&"&".repeat(3000))["text"], format!("{}…", "&amp;".repeat(398)));
        assert_eq!(for_discord(&"🎲".repeat(3000))["content"], format!("{}…", "🎲".repeat(995)));
    }

    #[test]
    fn a_line_stays_one_line() {
        assert_eq!(for_discord("a\n- b\u{2028}c")["content"], "a - b c");
    }
}
