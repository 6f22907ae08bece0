//! The column that names each row's opponent.

use super::chosen;
use super::tables::{self, Runs};
use crate::Role;
use crate::sheet::apply::lists;
use crate::sheet::propose::header::Head;
use crate::sheet::propose::{Proposal, Survey};
use crate::sheet::words::{bare, is_in, tokens};
use crate::text::quoted;

const OPPONENT: &str = "opponent opponents opp vs versus against gegner avversario przeciwnik";
/// What may stand beside one of those in the header of an opponent's name.
const OF_OPPONENT: &str = "name names player played s 1 2 3";
const OPPONENT_SCORE: &str = "opponentscore opponentsscore opponentpoints oppscore opppoints \
    opppts theirscore scoreagainst pointsagainst gegnerpunkte punktegegner";

/// Without such a column, others have to tell the matches apart.
pub(super) fn choose(survey: &Survey, proposal: &mut Proposal) {
    let names_opponent = |head: &&Head| {
        let mut words = tokens(bare(head.text));
        words.retain(|word| !is_in(OF_OPPONENT, word));
        let is_called = matches!(&words[..], [word] if is_in(OPPONENT, word));
        is_called && head.mapped.is_none() && !head.content.is_empty()
    };
    let opponents: Vec<&Head> = survey.heads.iter().filter(names_opponent).collect();
    let players = chosen(survey, proposal, Role::Player).map(|head| head.content.names());
    let are_seated = |head: &Head| players.as_ref().is_some_and(|it| head.content.is_among(it));
    let team = chosen(survey, proposal, Role::Team);
    if let [head] = opponents[..]
        && head.content.is_text()
        && head.content.sample.iter().all(|cell| lists::names(cell, true).len() <= 1)
        && team.is_none_or(|team| are_seated(head) && !has_mates(survey, proposal, team))
    {
        proposal.set(head, Role::Opponent);
        // In a duel, a team is what a player fields.
        team.into_iter().for_each(|head| proposal.set(head, Role::Ignore));
        let score = survey.heads.iter().find(|head| head.is_called(OPPONENT_SCORE));
        return score.into_iter().for_each(|head| proposal.set(head, Role::OpponentScore));
    }
    tables::choose(survey, proposal);
    let is_grouped = team.is_some() || proposal.has(Role::Match);
    let Some(head) = opponents.iter().find(|head| !is_grouped && !are_seated(head)) else { return };
    if head.content.is_text() {
        proposal.doubt(format!(
            "{} names players who have no row of their own. Give each row's sides, as in \
             `columns=player_1:HEADER,player_2:HEADER`, or leave it out with \
             `columns=ignore:HEADER`.",
            quoted(head.text)
        ));
    } else if has_crowds(survey, proposal) {
        proposal.doubt(format!(
            "{} holds no names, so it cannot pair the rows. Put the opponents' names there, \
             or leave it out with `columns=ignore:HEADER`.",
            quoted(head.text)
        ));
    }
}

/// Whether more than two rows, on average, have one date, game and table.
fn has_crowds(survey: &Survey, proposal: &Proposal) -> bool {
    let parting =
        survey.heads.iter().filter(|it| matches!(proposal.of(it).role, Role::Date | Role::Table));
    let runs = parting.take(8).map(|head| Runs::of(survey, proposal, head).count).max();
    survey.grid.rows_below(survey.header).count() > 2 * runs.unwrap_or(1)
}

/// Whether team-mates mostly stand in neighbouring rows, or a `match` value gathers them.
fn has_mates(survey: &Survey, proposal: &Proposal, team: &Head) -> bool {
    let runs = Runs::of(survey, proposal, team);
    proposal.has(Role::Match) || 2 * runs.lone <= runs.count
}
