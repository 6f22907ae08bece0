//! News as one line of text for Discord or Slack.
//!
//! A line is plain text and is escaped whole, so no name can be missed. It opens with a word of
//! ours, so none stands where a heading, a list or a quotation could begin.

use duelbook_messages::{Message, msg};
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

pub(super) fn line(event: &WebhookEvent) -> Message {
    match event {
        WebhookEvent::ResultEntered { data, .. } => msg!("chat-entered", result = result(data)),
        WebhookEvent::ResultCorrected { data, .. } => msg!("chat-corrected", result = result(data)),
        WebhookEvent::ResultVoided { data, .. } => {
            msg!("chat-voided", title = data.title, date = data.played_on, places = places(data))
        }
        WebhookEvent::SeasonClosed { data, .. } => season(data),
        WebhookEvent::RoundPublished { data, .. } => round(data),
        WebhookEvent::TournamentFinished { data, .. } => match &data.winners[..] {
            [] => msg!("chat-finished", name = data.name),
            all => msg!("chat-won", name = data.name, count = all.len(), winners = names(all)),
        },
        WebhookEvent::ImportFinished { data, .. } => {
            let ImportNews { created, updated, players_created, .. } = data;
            msg!("chat-import", created, updated, players_created)
        }
        WebhookEvent::Test { data, .. } => msg!("chat-test", name = data.name),
    }
}

fn result(news: &ResultNews) -> Message {
    let (title, date, places) = (&news.title, news.played_on, places(news));
    let first = news.sides.iter().filter(|side| side.rank == 1);
    let winners = Vec::from_iter(first.clone().flat_map(|side| &side.players).map(name));
    let verdict = match (news.sides.len(), first.count()) {
        (1, 0) => msg!("chat-result-lost", title, date, places),
        (all @ 2.., level) if all == level => msg!("chat-result-drawn", title, date, places),
        _ => msg!("chat-result-won", title, date, places, count = winners.len(), winners),
    };
    let uncounted = (!news.counts).then(|| msg!("chat-does-not-count"));
    let assumed = (!news.assumed.is_empty()).then(|| msg!("chat-assumed"));
    sentences([verdict].into_iter().chain(uncounted).chain(assumed))
}

fn places(news: &ResultNews) -> Vec<Message> {
    let rated = |player: &Option<PlayerRef>| match news
        .ratings
        .iter()
        .find(|change| Some(&change.player) == player.as_ref())
    {
        Some(change) => {
            let tenths = ((change.after.ordinal - change.before.ordinal) * 10.0).round();
            let digits = format!("{:+.1}", tenths / 10.0 + 0.0);
            let change = digits.replace('.', &msg!("decimal-sign").to_string());
            msg!("chat-rated", name = name(player), change)
        }
        None => name(player),
    };
    let place = |side: &ResultNewsSide| {
        let (rank, names) = (side.rank, Vec::from_iter(side.players.iter().map(rated)));
        match side.score {
            Some(score) => msg!("chat-place-with-score", rank, names, score = score.0),
            None => msg!("chat-place", rank, names),
        }
    };
    news.sides.iter().map(place).collect()
}

fn season(SeasonNews { name, podium, .. }: &SeasonNews) -> Message {
    let places = Vec::from_iter(podium.iter().map(|it| {
        msg!("chat-place-with-score", rank = it.rank, names = it.player.name, score = it.points.0)
    }));
    if places.is_empty() {
        msg!("chat-season", name)
    } else {
        msg!("chat-season-with-podium", name, places)
    }
}

fn round(RoundNews { name, round, tables, byes, .. }: &RoundNews) -> Message {
    let tables = (1_usize..).zip(tables);
    let tables = tables.map(|(table, at)| msg!("chat-table", table, names = names(&at.players)));
    let byes = (!byes.is_empty()).then(|| msg!("chat-byes", names = names(byes)));
    sentences([msg!("chat-round", round, name)].into_iter().chain(tables).chain(byes))
}

fn sentences(all: impl Iterator<Item = Message>) -> Message {
    msg!("sentences", sentences = Vec::from_iter(all))
}

fn name(player: &Option<PlayerRef>) -> Message {
    player.as_ref().map_or_else(|| msg!("chat-guest"), |player| Message::verbatim(&player.name))
}

fn names(players: &[PlayerRef]) -> Vec<&str> {
    players.iter().map(|player| player.name.as_str()).collect()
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
