//! What an export must keep beyond its schema. Nothing is judged again: a match has only to parse
//! into its game's types, and to agree with itself as far as the rest of the program relies on it.

use std::collections::HashSet;
use std::hash::Hash;

use chrono::{DateTime, Utc};
use duelbook_domain::games::other::Pad;
use duelbook_domain::{Outcome, Packed, PartKind, PlayError, Referee, Score, games};
use duelbook_messages::{Message, msg};
use model::{PlayerName, fields};
use serde_json::Value;

use super::parse::Head;
use crate::export::format::{
    ExportedMatch, ExportedPlayer, ExportedRuleset, ExportedSeason, ExportedTitle,
};
use crate::import::roster::seats_one_twice;

type Checked = Result<(), Message>;

fn require(holds: bool, otherwise: Message) -> Checked {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn are_distinct<T: Eq + Hash>(mut items: impl Iterator<Item = T>) -> bool {
    let mut seen = HashSet::new();
    items.all(|item| seen.insert(item))
}

fn times<'t>(times: impl IntoIterator<Item = &'t mut DateTime<Utc>>) -> Checked {
    for time in times {
        *time = fields::time(Some(*time), "")
            .map_err(|refusal| refusal.detail().clone())?
            .unwrap_or(*time);
    }
    Ok(())
}

fn referee(game: &str) -> Result<&'static dyn Referee, Message> {
    games::find(game).map_err(|cause| cause.detail())
}

pub(super) fn player(player: &mut ExportedPlayer) -> Checked {
    let others = player.public_name.iter_mut().chain(&mut player.earlier_names);
    for name in others.chain([&mut player.name]) {
        *name = PlayerName::stored(name)?.shown;
    }
    times([&mut player.created_at])
}

pub(super) fn ruleset(ruleset: &mut ExportedRuleset) -> Checked {
    ruleset.name = fields::stored_name(&ruleset.name)?;
    let rules = Value::Object(ruleset.rules.clone());
    referee(&ruleset.game)?
        .check_shape(PartKind::Rules, &rules)
        .map_err(|refusal| refusal.detail())?;
    times([&mut ruleset.created_at])
}

pub(super) fn season(season: &mut ExportedSeason) -> Checked {
    season.games.iter().flatten().try_for_each(|game| referee(game).map(drop))?;
    season.to_season().map_err(|refusal| refusal.detail().clone())?;
    season.titles.iter_mut().flatten().try_for_each(title_name)?;
    let adjusted = season.adjustments.iter_mut().map(|adjustment| &mut adjustment.created_at);
    let closed = season.final_table.as_mut().map(|table| &mut table.closed_at);
    times(adjusted.chain(closed).chain(&mut season.updated_at).chain([&mut season.created_at]))
}

pub(super) fn title(title: &mut ExportedTitle) -> Checked {
    title.other_names.iter_mut().chain([&mut title.name]).try_for_each(title_name)?;
    title.pad.iter().try_for_each(Pad::check)?;
    times([&mut title.created_at, &mut title.updated_at])
}

fn title_name(name: &mut String) -> Checked {
    *name = duelbook_domain::names::tidy(name);
    let fits = (1..=fields::MAX_NAME_CHARS).contains(&name.chars().count());
    require(fits, msg!("export-title-length"))
}

pub(super) fn head(Head { players, rulesets, titles, seasons, .. }: &Head) -> Checked {
    let names = players.iter().map(|player| duelbook_domain::names::key(&player.name));
    let defaults = rulesets.iter().filter(|ruleset| ruleset.default).map(|ruleset| &ruleset.game);
    require(are_distinct(names), msg!("export-namesakes"))?;
    require(are_distinct(defaults), msg!("export-two-defaults"))?;
    let has_distinct_ids = are_distinct(players.iter().map(|player| player.id))
        && are_distinct(rulesets.iter().map(|ruleset| ruleset.id))
        && are_distinct(titles.iter().map(|title| title.id))
        && are_distinct(seasons.iter().flat_map(|season| &season.adjustments).map(|it| it.id))
        && are_distinct(seasons.iter().map(|season| season.id));
    require(has_distinct_ids, msg!("export-id-twice"))
}

pub(super) fn whole_match(entry: &mut ExportedMatch) -> Checked {
    let referee = referee(&entry.game)?;
    require(entry.title.is_some() != referee.has_rules(), msg!("export-title-not-taken"))?;
    entry.title.iter_mut().try_for_each(title_name)?;
    require(!seats_one_twice(&entry.players), msg!("export-player-twice"))?;
    let accounts = [entry.position.is_some(), entry.sheet.is_some(), entry.placings.is_some()];
    let is_one = accounts.iter().filter(|is_given| **is_given).count() == 1;
    require(is_one, msg!("export-one-account"))?;
    require(entry.setup.is_some() || entry.placings.is_some(), msg!("export-lacks-setup"))?;
    match &entry.outcome {
        Some(outcome) => sides(outcome, entry.players.len())?,
        None if entry.sheet.is_some() && !entry.needs.is_empty() => {}
        None => require(entry.position.is_some(), msg!("export-lacks-outcome"))?,
    }
    if !entry.needs.is_empty() {
        let unknown = entry.basis().settings.unknown(referee.profile());
        let lacks_them = entry.needs.iter().all(|name| unknown.contains(&name.as_str()));
        require(lacks_them && entry.outcome.is_none(), msg!("export-stray-needs"))?;
    }
    let seated = entry.setup.as_ref().and_then(|_| referee.seat(&entry.basis()).ok());
    let seats = seated.map(|(teams, _)| teams.iter().map(|team| team.seats.len()).sum::<usize>());
    let has_its_seats = seats.is_none_or(|seats| seats == entry.players.len());
    require(has_its_seats, msg!("export-seats-differ"))?;
    let is_seated = entry.figures.iter().all(|figure| figure.seat < entry.players.len());
    require(is_seated, msg!("export-stray-figure"))?;
    versions(entry)?;
    shapes(entry, referee)?;
    if let Some(position) = &entry.position {
        let resumed =
            referee.follow(&entry.basis(), Some((&Packed::of(position), entry.moves.len())), &[]);
        // Any other error is no refusal: the rules may have changed since.
        if let Err(PlayError::Unreadable(fault)) = resumed {
            return Err(Message::verbatim(fault));
        }
    }

    let earlier = entry.history.iter_mut().flat_map(|version| {
        let played_at = version.before.as_mut().and_then(|before| before.played_at.as_mut());
        [Some(&mut version.changed_at), played_at]
    });
    let own = [Some(&mut entry.created_at), Some(&mut entry.updated_at), entry.played_at.as_mut()];
    let disputed = entry.disputes.iter_mut().map(|dispute| &mut dispute.created_at);
    times(disputed.chain(&mut entry.approval.open_until))?;
    times(own.into_iter().chain(earlier).flatten())
}

fn sides(outcome: &Outcome, seat_count: usize) -> Checked {
    let sides = &outcome.sides;
    let mut seats: Vec<usize> = sides.iter().flat_map(|side| side.seats.clone()).collect();
    seats.sort_unstable();
    let is_whole = seats.into_iter().eq(0..seat_count) && sides.iter().all(|s| !s.seats.is_empty());
    require(is_whole, msg!("export-seats-not-placed"))?;
    let is_ranked = sides.iter().enumerate().all(|(above, side)| {
        side.rank == above + 1 || above > 0 && side.rank == sides[above - 1].rank
    });
    let is_lone_loss = matches!(&sides[..], [lone] if lone.rank == 2);
    require(is_ranked || is_lone_loss, msg!("export-ranks-out-of-order"))?;
    let mut scores = sides.iter().filter_map(|side| side.score);
    require(scores.all(|score| score.0.abs() <= Score::LIMIT), msg!("export-score-too-large"))
}

fn versions(entry: &ExportedMatch) -> Checked {
    let history = entry.history.iter().map(|version| version.version);
    require(history.eq(1..=entry.version), msg!("export-bad-history"))?;
    let is_dated = entry.move_versions.len() == entry.moves.len()
        && entry.move_versions.iter().all(|version| (1..=entry.version).contains(version));
    require(is_dated, msg!("export-bad-move-versions"))?;
    let earlier = entry.history.iter().filter_map(|version| version.before.as_ref());
    let mut games = (entry.history.iter().map(|version| &version.game))
        .chain(earlier.map(|before| &before.play.game));
    games.try_for_each(|game| referee(game).map(drop))
}

fn shapes(entry: &ExportedMatch, referee: &dyn Referee) -> Checked {
    let layers = [&entry.default_rules, &entry.ruleset_rules, &entry.own_rules];
    let rules = layers.map(|layer| Value::Object(layer.clone()));
    let parts: [(PartKind, &[Value]); 7] = [
        (PartKind::Setup, entry.setup.as_slice()),
        (PartKind::Rules, &rules),
        (PartKind::Move, &entry.moves),
        (PartKind::Round, &entry.rounds),
        (PartKind::Position, entry.position.as_slice()),
        (PartKind::State, entry.state.as_slice()),
        (PartKind::Sheet, entry.sheet.as_slice()),
    ];
    for (kind, values) in parts {
        let parsed = values.iter().try_for_each(|value| referee.check_shape(kind, value));
        parsed.map_err(|cause| cause.detail())?;
    }
    Ok(())
}
