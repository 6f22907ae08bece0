//! Cells that say how a whole match ended: `Ines`, `Red`, `B+3.5`, `2`, `½`, `10:7` or `draw`.

use std::collections::HashSet;

use duelbook_domain::Wins;
use duelbook_messages::{Message, msg};

use super::Company;
use crate::Role;
use crate::collector::Game;
use crate::sheet::apply::sides::mark_winners;
use crate::sheet::apply::{Table, is_blank, label, lists};
use crate::sheet::words::{self, BLACK, LOSER, TEAM, WHITE, is_draw, is_drawn_flag, tokens};
use crate::text::{shortened, yes_or_no};

/// How a sheet's cells may refer to its sides.
pub(super) struct Verdicts {
    /// Each side's number, and its tags: the words of its first header that no other side's has.
    sides: Vec<(usize, Vec<String>)>,
    /// Whether a bare 1 is the first side. It is not where the column counts from 0, nor where
    /// it may count teams.
    numbers_name_sides: bool,
    /// Whether a bare 1, ½ or 0 is what the first of two sides got.
    numbers_are_points: bool,
    /// Whether W is White. It is not where the column also has an L.
    initials_name_sides: bool,
}

impl Verdicts {
    pub(super) fn new(table: &Table, sides: &[u8]) -> Self {
        let header = |number: &u8| {
            let roles = [Role::Player, Role::Players].into_iter();
            let mut columns = roles.flat_map(|role| table.columns_of(role.of_side(*number)));
            tokens(columns.next().map_or("", |column| table.header.get(column)))
        };
        let tags = words::tags(&sides.iter().map(header).collect::<Vec<_>>());
        let cells = table.rows().flat_map(|row| table.cells_in(row, &[Role::Winner, Role::Result]));
        let said: HashSet<String> = cells.filter(|it| it.len() < 10).map(label).collect();
        let has = |any_of: &[&str]| any_of.iter().any(|it| said.contains(*it));
        let (is_duel, initials_name_sides) = (sides.len() == 2, !(has(&["w"]) && has(&["l"])));
        let numbers_name_sides = !has(&["-1", "0", "0.5"]) && (is_duel || has(&["3", "4"]));
        let numbers_are_points = is_duel && !has(&["-1", "2", "3"]) && !table.has(Role::Winner);
        let sides = sides.iter().map(|it| usize::from(*it)).zip(tags).collect();
        Self { sides, numbers_name_sides, numbers_are_points, initials_name_sides }
    }

    pub(super) fn apply(&self, game: &Game, company: &mut Company) -> Result<(), Message> {
        let Company { cells, row, .. } = *company;
        let table = cells.table;
        let has_seats = table.has(Role::Player) || table.has(Role::Players);
        let wins = cells.options.wins().or(cells.options.titles.get(&game.loose_key).copied());
        let winners = table.columns_of(Role::Winner).map(|column| row.get(column));
        for cell in winners.filter(|cell| has_seats && (*cell == "0" || !lists::is_nobody(cell))) {
            self.mark(cell, wins, company)?;
        }
        let (result, draw) = (cells.get(row, Role::Result), cells.get(row, Role::Draw));
        let has_winner = company.sides.iter().any(|side| side.seat.winner);
        let results = table.columns_of(Role::Result).map(|column| row.get(column));
        let results: Vec<&str> = results.filter(|cell| !is_blank(cell)).collect();
        let sets: Option<Vec<_>> = results.iter().map(|cell| lists::sets(cell)).collect();
        let sets = sets.map(|sets| sets.concat()).filter(|sets| sets.len() > 1);
        if is_draw(result) || yes_or_no(draw) == Some(true) || is_draw(draw) {
            company.crown(|_| true);
        } else if let Some(sets) = sets {
            let won = |side: usize| sets.iter().filter(|set| set[side] > set[1 - side]).count();
            let [one, other] = [0, 1].map(|side| won(side).to_string());
            company.score(result, &[&one, &other], wins)?;
        } else if results.len() > 1 {
            return Err(msg!("read-not-a-set", text = shortened(&results.join(" "))));
        } else if let Some(line) = lists::score_line(result) {
            company.score(result, &line, wins)?;
        } else if !is_blank(result) && has_seats && !has_winner {
            self.mark(result, wins, company)?;
        }
        // A no under "Player 1 won" is the other's win, if nothing else says how it ended.
        if let ([_, _], &[flagged]) = (&self.sides[..], &table.sides(&[Role::Winner])[..]) {
            let mut seats = company.sides.iter().map(|side| &side.seat);
            let is_open = seats.all(|it| !it.winner && it.score.is_none() && it.rank.is_none());
            let flag = cells.get(row, Role::Winner.of_side(flagged));
            let is_no = is_open && !is_blank(flag) && yes_or_no(flag) == Some(false);
            company.crown(|side| is_no && side != usize::from(flagged));
        }
        Ok(())
    }

    fn mark(&self, cell: &str, wins: Option<Wins>, company: &mut Company) -> Result<(), Message> {
        let Err(unknown) = mark_winners(cell, &mut company.sides) else { return Ok(()) };
        let is_seated = |number: &usize| company.sides.iter().any(|it| it.number == *number);
        let is_drawn = is_drawn_flag(cell) || cell == "X";
        match (yes_or_no(cell), self.side_in(cell).filter(is_seated)) {
            (Some(has_won), _) if wins == Some(Wins::Together) => company.crown(|_| has_won),
            (_, Some(named)) => company.crown(|side| side == named),
            _ if is_drawn && self.sides.len() == 2 => company.crown(|_| true),
            _ => return Err(unknown),
        }
        Ok(())
    }

    fn side_in(&self, cell: &str) -> Option<usize> {
        let only = |fits: &dyn Fn(usize, &[String]) -> bool| {
            let mut fitting = self.sides.iter().filter(|(number, tags)| fits(*number, tags));
            fitting.next().filter(|_| fitting.next().is_none()).map(|(number, _)| *number)
        };
        // Of two sides, a win or a loss is the first one's.
        let duel = Some(&self.sides).filter(|sides| sides.len() == 2);
        let of_first = |won: Option<bool>| Some(duel?[usize::from(!won?)].0);
        if let Ok(number) = cell.replace(',', ".").parse::<f64>() {
            let named = only(&|side, _| self.numbers_name_sides && side as f64 == number);
            let is_whole = self.numbers_are_points && (number == 0.0 || number == 1.0);
            return named.or(of_first(is_whole.then_some(number == 1.0)));
        }
        // In Go, the margin follows: B+3.5.
        let said = cell.split('+').next().map(str::trim).filter(|said| said.len() <= 200)?;
        let (words, topics) = (tokens(said), words::topics(said));
        if topics & LOSER != 0 && words.len() > 1 || is_drawn_flag(said) {
            return None;
        }
        let is_team = |word: &str| topics & TEAM != 0 && word.len() > 1;
        let by_tag = match &words[..] {
            [team, number] if is_team(team) && number.parse::<u8>().is_ok() => {
                only(&|side, _| self.sides.len() == 2 && side.to_string() == *number)
            }
            [letter] if self.initials_name_sides && letter.chars().count() == 1 => {
                // Go writes B and W in any language.
                let colour = if letter == "b" { BLACK } else { WHITE * u32::from(letter == "w") };
                only(&|_, tags| tags.iter().any(|tag| tag.starts_with(letter)))
                    .or(only(&|_, tags| words::topics(&tags.join(" ")) & colour != 0))
            }
            _ => only(&|_, tags| tags.iter().any(|tag| words.contains(tag))),
        };
        by_tag.or(of_first(yes_or_no(said))
            .filter(|_| !said.eq_ignore_ascii_case("x") && !is_blank(said)))
    }
}

impl Company<'_, '_> {
    /// Makes winners of the sides of whose numbers this holds.
    fn crown(&mut self, has_won: impl Fn(usize) -> bool) {
        self.sides.iter_mut().for_each(|side| side.seat.winner |= has_won(side.number));
    }

    /// Gives each side its part of `10:7`, from left to right.
    fn score(&mut self, cell: &str, line: &[&str], wins: Option<Wins>) -> Result<(), Message> {
        let cells = self.cells;
        let mut scores = line.iter().map(|it| cells.score(it)).collect::<Result<Vec<_>, _>>()?;
        if scores.len() != self.sides.len() {
            return Err(msg!("read-result-lacks-score", text = shortened(cell)));
        }
        match Vec::from_iter(self.sides.iter().map(|side| side.seat.winner))[..] {
            // A draw has to put one of its players under `winner` and one under `loser`.
            [_, _] if scores[0] == scores[1] => self.crown(|_| cells.table.has(Role::Loser)),
            // Beside a named winner, the score is often written with the winner's first.
            [first, second] if first != second => {
                let first_has_more = first != (wins == Some(Wins::Lowest));
                scores.sort_by(|one, other| one.unwrap_or(0.0).total_cmp(&other.unwrap_or(0.0)));
                scores.rotate_left(usize::from(first_has_more));
            }
            _ => {}
        }
        let seats = self.sides.iter_mut().map(|side| &mut side.seat);
        seats.zip(scores).for_each(|(seat, score)| seat.score = seat.score.or(score));
        Ok(())
    }
}
