//! The columns that name a match's players.

use duelbook_domain::names;

use super::{Sides, Tie};
use crate::numbers::Number;
use crate::sheet::apply::lists;
use crate::sheet::propose::header::Head;
use crate::sheet::side_header::{Mark, Outcome, SideHeader};
use crate::text::quoted;
use crate::{Meaning, Role};

const PLAYERS: &str = "players names participants playernames whoplayed teams spieler mitspieler \
    teilnehmer giocatori gracze";
const SCORES: &str = "scores finalscores points results punkte punteggi wyniki";

impl<'s, 'g> Sides<'s, 'g> {
    /// The marked columns of names, where `wanted` holds.
    fn names(&self, wanted: impl Fn(&SideHeader) -> bool) -> Vec<(&'s Head<'g>, SideHeader)> {
        let holds_names = |(head, side): &&(&Head, SideHeader)| {
            let is_text =
                head.content.is_empty() || head.content.is_text() && !head.content.is_ranks();
            is_text
                && !side.says_score
                && !side.says_house
                && wanted(side)
                && self.proposal.is_free(head)
        };
        self.marked.iter().filter(holds_names).copied().collect()
    }

    /// `player1` and `player2`, `Black` and `White`, `red_1` to `blue_2`.
    pub(super) fn choose_seats(&mut self, only_players: bool) -> bool {
        let names_winner =
            self.marked.iter().any(|(_, side)| side.outcome == Some(Outcome::Winner));
        let has_first =
            self.marked.iter().any(|(_, it)| it.is_ordinal && it.mark == Some(Mark::Number(1)));
        let mut seats = self.names(|side| {
            // "First" and "Second" are the order of play where another column says who won.
            let is_seat = !side.is_ordinal || side.says_player || names_winner && has_first;
            side.outcome.is_none()
                && !side.says_rank
                && is_seat
                && (side.says_player || !only_players)
        });
        seats.retain(|(_, side)| side.marks_team || !side.says_team);
        // Of `Player 1`, `Player 2`, `Black` and `First player`, the numbered ones are the seats.
        let family = |side: &SideHeader| match side.mark {
            _ if side.is_ordinal => 3,
            Some(Mark::Number(_)) => 0,
            Some(Mark::Letter(_)) => 1,
            _ => 2,
        };
        let filled_marks = |seats: &[(&Head, SideHeader)], wanted| {
            let filled = seats
                .iter()
                .filter(|(head, side)| family(side) == wanted && !head.content.is_empty());
            let marks: Vec<_> = filled.map(|(_, side)| side.mark).collect();
            marks.iter().any(|mark| *mark != marks[0])
        };
        let chosen = (0..4).find(|wanted| filled_marks(&seats, *wanted));
        seats.retain(|(_, side)| {
            family(side) == chosen.unwrap_or(0) && (chosen.is_some() || side.says_player)
        });
        // Beside a side's players, its team is a label.
        let with_players: Vec<_> = seats
            .iter()
            .filter(|(_, it)| !it.says_team || it.says_player)
            .map(|(_, it)| it.mark)
            .collect();
        seats.retain(|(_, side)| {
            !side.says_team || side.says_player || !with_players.contains(&side.mark)
        });

        let mut columns: Vec<(&Head, Tie, bool)> = (seats.iter())
            .filter_map(|(head, it)| {
                Some((*head, Tie::Mark(it.mark?), it.says_team && !it.says_player))
            })
            .collect();
        // `Player, Score, Player, Score`, or `Player` beside `Player 2`.
        let has_first = columns.iter().any(|(_, tie, _)| *tie == Tie::Mark(Mark::Number(1)));
        if chosen.is_none() || chosen == Some(0) && !has_first {
            let plain: Vec<&Head> =
                self.survey.claimants(Role::Player).filter(|it| it.mapped.is_none()).collect();
            let is_alike = |head: &&&Head| names::key(head.text) == names::key(plain[0].text);
            columns.extend(plain.iter().filter(is_alike).map(|head| (*head, Tie::Order, false)));
            columns.sort_by_key(|(head, ..)| head.column);
        }
        if columns.iter().filter(|(head, ..)| head.content.is_text()).count() < 2 {
            return false;
        }
        for (head, tie, is_team) in columns {
            let known = self.sides.iter().position(|(own, _)| *own == tie && tie != Tie::Order);
            let side = u8::try_from(known.unwrap_or(self.sides.len()) + 1).unwrap_or(u8::MAX);
            self.sides.extend(known.is_none().then_some((tie, Role::Score.of_side(side))));
            self.proposal
                .set(head, if is_team { Role::Players } else { Role::Player }.of_side(side));
        }

        true
    }

    /// Doubts seats that seem to lack their first, or to have the wrong team-mates.
    pub(super) fn check_seats(&mut self) {
        let is_seat = |it: Meaning| matches!(it.role, Role::Player | Role::Players);
        if self.survey.heads.iter().any(|head| head.mapped.is_some_and(is_seat)) {
            return;
        }
        let mut seats = self.marked.clone();
        seats.retain(|(head, _)| is_seat(self.proposal.of(head)));
        let lowest = self.sides.iter().map(|(tie, _)| match tie {
            Tie::Mark(Mark::Number(number)) => *number,
            _ => 1,
        });
        let Some((first, _)) = seats.first() else { return };
        if lowest.min() > Some(1) {
            self.proposal.doubt(format!(
                "The seats start with {}, so the first player's column is not known. \
                 Name it, as in `columns=player_{}:HEADER`.",
                quoted(first.text),
                self.sides.len() + 1
            ));
        }
        let sides = seats.iter().map(|(head, _)| self.proposal.of(head).side);
        if seats.iter().any(|(_, header)| header.has_rival_mark) && !sides.is_sorted() {
            self.proposal.doubt(format!(
                "It is not clear who the team-mates of {} are. Give them one number, as in \
                 `columns=player_1:HEADER,player_1:HEADER,player_2:HEADER,player_2:HEADER`.",
                quoted(first.text)
            ));
        }
    }

    /// `Players`, with several names in a cell.
    pub(super) fn choose_list(&mut self, has_seats: bool) -> bool {
        let heads = &self.survey.heads;
        let is_list = |head: &&Head| {
            let content = &head.content;
            head.is_called(PLAYERS)
                && content.is_text()
                && content.mostly(|it| lists::sides(it).len() > 1)
        };
        let Some(list) = heads.iter().find(is_list) else { return false };
        let scores = heads.iter().find(|head| head.is_called(SCORES) || head.claims(Role::Score));
        let is_listed =
            |cell: &str| lists::score_items(cell).len() > 1 && Number::parse(cell).is_none();
        let lists_scores = scores.is_some_and(|head| head.content.mostly(is_listed));
        // "Spieler" is also the singular, and "Lind, Ann" or a fixed pair may have one seat's row.
        let has_flags = self.survey.claimants(Role::Winner).any(|head| head.content.is_flags());
        if !lists_scores
            && (has_seats || has_flags && self.survey.claimants(Role::Player).next().is_some())
        {
            return false;
        }
        self.proposal.set(list, Role::Players);
        scores.into_iter().for_each(|head| self.proposal.set(head, Role::Scores));
        true
    }

    /// `1st Place` and `2nd Place`, or `winner` and `loser`. Tells whether they name two sides.
    pub(super) fn choose_finishers(&mut self, has_names: bool) -> bool {
        let mut places = self.names(|side| {
            side.outcome.is_none() && (side.says_rank || side.is_ordinal && !side.says_player)
        });
        places.retain(|(_, side)| matches!(side.mark, Some(Mark::Number(1..))));
        let named = |outcome| {
            let mut columns = self.names(|side| side.outcome == Some(outcome) && !side.says_rank);
            columns.retain(|(head, side)| side.mark.is_none() || !head.content.is_flags());
            // Beside the winner's name, the winner's team is a label.
            let has_player = columns.iter().any(|(_, side)| !side.says_team);
            columns.retain(|(_, side)| !side.says_team || !has_player);
            columns
        };
        let (winners, losers) = (named(Outcome::Winner), named(Outcome::Loser));
        let is_filled = |columns: &[(&Head, SideHeader)]| {
            columns.iter().any(|(head, _)| head.content.is_text())
        };
        let has_later_place = places
            .iter()
            .any(|(head, side)| side.mark != Some(Mark::Number(1)) && head.content.is_text());
        let has_first = places.iter().any(|(_, side)| side.mark == Some(Mark::Number(1)));

        let mut chosen: Vec<(&Head, Meaning, Tie, Meaning)> = Vec::new();
        if has_later_place && (has_first || is_filled(&winners)) {
            for (head, side) in places.iter().chain(winners.iter().filter(|_| !has_first)) {
                let (place, tie) = match (side.outcome, side.mark) {
                    (None, Some(Mark::Number(place))) => (place, Tie::Mark(Mark::Number(place))),
                    _ => (1, Tie::Outcome(Outcome::Winner)),
                };
                chosen.push((head, Role::Place.of_side(place), tie, Role::Score.of_side(place)));
            }
            // Beside places, the loser is whoever came last.
            chosen.extend(losers.iter().map(|(head, _)| {
                (*head, Role::Loser.into(), Tie::Outcome(Outcome::Loser), Role::LoserScore.into())
            }));
        } else if is_filled(&winners) && is_filled(&losers) {
            let winner = (Role::Winner, Outcome::Winner, Role::WinnerScore);
            for (columns, (role, outcome, score)) in
                [(&winners, winner), (&losers, (Role::Loser, Outcome::Loser, Role::LoserScore))]
            {
                chosen.extend(
                    columns
                        .iter()
                        .map(|(head, _)| (*head, role.into(), Tie::Outcome(outcome), score.into())),
                );
            }
        }
        chosen.sort_by_key(|(head, ..)| head.column);
        for (head, meaning, tie, score) in &chosen {
            self.proposal.set(head, *meaning);
            if !has_names && !self.sides.contains(&(*tie, *score)) {
                self.sides.push((*tie, *score));
            }
        }
        !chosen.is_empty()
    }
}
