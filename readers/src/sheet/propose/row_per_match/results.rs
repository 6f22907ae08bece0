//! The columns that say how each side did, and how the match ended.

use super::{Sides, Tie};
use crate::sheet::propose::Proposal;
use crate::sheet::propose::header::Head;
use crate::sheet::side_header::{Mark, Outcome, SideHeader};
use crate::sheet::words::is_draw;
use crate::text::{quoted, yes_or_no};
use crate::{Meaning, Role, numbers};

const RESULT: &str = "result outcome resultat ergebnis risultato wynik";
const DRAW: &str = "draw drawn isdraw tie tied unentschieden remis";

impl Sides<'_, '_> {
    /// Each side's score, rank, team and house, and whether it won.
    pub(super) fn choose_details(&mut self) {
        let has_places = self.proposal.has(Role::Place) && !self.proposal.has(Role::Player);
        for (head, header) in self.marked.clone() {
            let tie = match (header.mark, header.outcome) {
                (Some(Mark::Number(1)), None)
                    if has_places && !self.is_tied(Tie::Mark(Mark::Number(1))) =>
                {
                    Tie::Outcome(Outcome::Winner)
                }
                (None, Some(Outcome::Winner))
                    if has_places && !self.is_tied(Tie::Outcome(Outcome::Winner)) =>
                {
                    Tie::Mark(Mark::Number(1))
                }
                (Some(mark), _) => Tie::Mark(mark),
                (None, Some(outcome)) => Tie::Outcome(outcome),
                (None, None) => continue,
            };
            let found = self.sides.iter().find(|(own, _)| *own == tie).map(|(_, score)| *score);
            let has_seats = self.proposal.has(Role::Player) && !header.is_ordinal;
            let is_stray = found.is_none() && header.says_score && header.mark.is_some();
            if has_seats && is_stray && head.content.is_numbers() {
                self.proposal.doubt(format!(
                    "{} is the score of a side whose players were not found. Name their column, \
                     as in `columns=player_3:HEADER`, or leave it out with `columns=ignore:HEADER`.",
                    quoted(head.text)
                ));
            }
            let Some(score) = found.filter(|_| self.proposal.is_free(head)) else { continue };
            let (content, has_won) =
                (&head.content, header.mark.is_some() && header.outcome == Some(Outcome::Winner));
            let has_lost = header.mark.is_some() && header.outcome == Some(Outcome::Loser);
            let role = match () {
                // "1st place score" beside `Player 1` is not that player's.
                () if header.is_ordinal && !has_places && !header.says_player => continue,
                // "Points lost" are the other side's gain.
                () if has_lost && has_seats => continue,
                () if header.says_score
                    || has_won && content.is_numbers() && !content.is_flags() =>
                {
                    score.role
                }
                () if score.side.is_none() || has_places => continue,
                () if has_won && (content.is_flags() || content.is_empty()) => Role::Winner,
                () if header.outcome.is_some() => continue,
                () if header.says_house => Role::House,
                () if header.says_rank && holds_places(head, self.sides.len()) => Role::Rank,
                () if header.says_team
                    && !header.says_rank
                    && (content.is_text() || !header.marks_team) =>
                {
                    Role::Team
                }
                () => continue,
            };
            self.proposal.set(head, Meaning { role, side: score.side });
        }
        self.choose_scores_by_order();
    }

    fn is_tied(&self, tie: Tie) -> bool {
        self.sides.iter().any(|(own, _)| *own == tie)
    }

    /// Columns that are all called `Score` go to the sides that have none, from left to right.
    fn choose_scores_by_order(&mut self) {
        let is_plain = |head: &&Head| self.proposal.is_free(head) && !head.content.is_score_lines();
        let plain: Vec<&Head> = self.survey.claimants(Role::Score).filter(is_plain).collect();
        let column_of = |proposal: &Proposal, score| {
            proposal.reading.columns.iter().position(|it| *it == score)
        };
        let scores = || self.sides.iter().map(|(_, score)| *score);
        let lacking: Vec<Meaning> =
            scores().filter(|it| column_of(&self.proposal, *it).is_none()).collect();
        if plain.is_empty() || plain.len() != lacking.len() {
            return;
        }
        plain.iter().zip(lacking).for_each(|(head, score)| self.proposal.set(head, score));
        if !scores().map(|score| column_of(&self.proposal, score)).is_sorted() {
            self.proposal.doubt(format!(
                "It is not clear whose score {} is. Say so, as in `columns=score_1:HEADER`.",
                quoted(plain[0].text)
            ));
        }
    }

    /// The columns that tell how the whole match ended.
    pub(super) fn choose_results(&mut self) {
        let names_finishers = self.proposal.has(Role::Loser) || self.proposal.has(Role::Place);
        for head in &self.survey.heads {
            let header = SideHeader::parse(head.text);
            let names_winner = header.is_some_and(|it| {
                it.outcome == Some(Outcome::Winner)
                    && !it.says_score
                    && !it.says_rank
                    && head.content.is_text()
            });
            let role = if names_winner || head.claims(Role::Winner) {
                Some(Role::Winner).filter(|_| !names_finishers)
            } else if head.is_called(RESULT)
                || head.claims(Role::Score) && head.content.is_score_lines()
            {
                Some(Role::Result).filter(|_| {
                    !self.proposal.has(Role::Result)
                        && (!names_finishers
                            || head.content.is_score_lines()
                            || head.content.sample.iter().any(|cell| is_draw(cell)))
                })
            } else {
                Some(Role::Draw).filter(|_| {
                    head.is_called(DRAW) && (head.content.is_flags() || head.content.is_empty())
                })
            };
            if let Some(role) = role.filter(|_| self.proposal.is_free(head)) {
                self.proposal.set(head, role);
                if role != Role::Draw && header.is_none_or(|it| it.mark.is_none()) {
                    self.check_whose_win(head);
                }
            }
        }
    }

    /// Beside two players, "Win" may be the first one's, or that of both in a co-operative game.
    fn check_whose_win(&mut self, head: &Head) {
        let are_seats = matches!(self.sides[..], [_, (Tie::Mark(Mark::Number(_)), _)]);
        if are_seats && head.content.is_text() && head.content.mostly(|it| yes_or_no(it).is_some())
        {
            let reason = "A win or a loss is taken for the first player's, unless the game's title \
                          is won `together`.";
            self.proposal.warn(self.survey, head, reason);
        }
    }
}

/// A `rank` may also be a player's grade or their place in the league.
fn holds_places(head: &Head, sides: usize) -> bool {
    let is_place = |cell: &&str| numbers::rank(cell).is_some_and(|rank| rank <= sides as f64);
    head.content.sample.iter().all(is_place)
}
