//! Cells that say how a whole match ended: `Ines`, `Red`, `B+3.5`, `2`, `½`, `10:7` or `draw`.

use duelbook_domain::Wins;
use duelbook_messages::{Message, msg};

use super::Company;
use crate::Role;
use crate::collector::Game;
use crate::ranking::Seat;
use crate::sheet::apply::cells::{is_blank, mark_winners, unknown_winner};
use crate::sheet::apply::lists;
use crate::sheet::apply::table::Table;
use crate::sheet::words::{self, BLACK, LOSER, TEAM, WHITE, is_draw, is_drawn_flag, tokens};
use crate::text::{shortened, yes_or_no};

/// How a sheet's cells may refer to its sides.
pub(super) struct Verdicts {
    sides: Vec<Side>,
    /// Whether a bare 1 is the first side. It is not where the column counts from 0, nor where
    /// it may count teams.
    numbers_name_sides: bool,
    /// Whether a bare 1, ½ or 0 is what the first of two sides got.
    numbers_are_points: bool,
    /// Whether W is White. It is not where the column also has an L.
    initials_name_sides: bool,
}

struct Side {
    number: usize,
    /// The words of its first header that no other side's has.
    tags: Vec<String>,
}

impl Verdicts {
    pub(super) fn new(table: &Table, sides: &[u8]) -> Self {
        let header = |number: &u8| {
            let roles = [Role::Player, Role::Players].into_iter();
            let mut columns = roles.flat_map(|role| table.columns_of(role.of_side(*number)));
            tokens(columns.next().map_or("", |column| table.header.get(column)))
        };
        let tags = words::tags(&sides.iter().map(header).collect::<Vec<_>>());
        // A row of sums has no second side.
        let second = sides
            .get(1)
            .map(|side| Role::Player.of_side(*side))
            .filter(|_| table.has(Role::Player));
        let rows =
            table.rows().filter(|row| second.is_none_or(|it| !table.cell(*row, it).is_empty()));
        let cells =
            rows.flat_map(|row| [Role::Winner, Role::Result].map(|role| table.cell(row, role)));
        let has = |initial| cells.clone().any(|cell| cell.eq_ignore_ascii_case(initial));
        let initials_name_sides = !(has("w") && has("l"));
        let numbers = cells.filter_map(|cell| cell.parse::<f64>().ok());
        let (least, most) =
            numbers.fold((1.0_f64, 0.0_f64), |(least, most), it| (least.min(it), most.max(it)));
        let numbers_name_sides = least >= 1.0 && (sides.len() == 2 || most > 2.0);
        let numbers_are_points = most <= 1.0 && sides.len() == 2 && !table.has(Role::Winner);
        let sides = sides.iter().zip(tags).map(|(it, tags)| Side { number: (*it).into(), tags });
        let sides = sides.collect();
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
        let has_winner = company.seats.iter().any(|seat| seat.winner);
        let results = table.columns_of(Role::Result).map(|column| row.get(column));
        let results: Vec<&str> = results.filter(|cell| !is_blank(cell)).collect();
        let sets: Option<Vec<_>> = results.iter().map(|cell| lists::sets(cell)).collect();
        let sets = sets.map(|sets| sets.concat()).filter(|sets| sets.len() > 1);
        if is_draw(result) || yes_or_no(draw) == Some(true) || is_draw(draw) {
            company.seats.iter_mut().for_each(|seat| seat.winner = true);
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
        if let ([one, other], &[flagged]) = (&self.sides[..], &table.sides(&[Role::Winner])[..]) {
            let is_open = |seat: &Seat| !seat.winner && seat.score.is_none() && seat.rank.is_none();
            let flag = cells.get(row, Role::Winner.of_side(flagged));
            if company.seats.iter().all(is_open)
                && !is_blank(flag)
                && yes_or_no(flag) == Some(false)
            {
                let unflagged = if one.number == usize::from(flagged) { other } else { one };
                company.of_side(unflagged.number).for_each(|seat| seat.winner = true);
            }
        }
        Ok(())
    }

    fn mark(&self, cell: &str, wins: Option<Wins>, company: &mut Company) -> Result<(), Message> {
        if mark_winners(cell, &company.names, &mut company.seats) {
            return Ok(());
        }
        let flag = yes_or_no(cell);
        if wins == Some(Wins::Together) && flag.is_some() {
            company.seats.iter_mut().for_each(|seat| seat.winner = flag == Some(true));
        } else if let Some(side) = self.side_in(cell).filter(|side| company.sides.contains(side)) {
            company.of_side(side).for_each(|seat| seat.winner = true);
        } else if (is_drawn_flag(cell) || cell == "X") && self.sides.len() == 2 {
            company.seats.iter_mut().for_each(|seat| seat.winner = true);
        } else {
            return Err(unknown_winner(cell));
        }
        Ok(())
    }

    fn side_in(&self, cell: &str) -> Option<usize> {
        let only = |fits: &dyn Fn(&Side) -> bool| {
            let mut fitting = self.sides.iter().filter(|side| fits(side));
            fitting.next().filter(|_| fitting.next().is_none()).map(|side| side.number)
        };
        // Of two sides, a win or a loss is the first one's.
        let of_first = |won: Option<bool>| match &self.sides[..] {
            [first, second] => won.map(|won| if won { first } else { second }.number),
            _ => None,
        };
        if let Ok(number) = cell.replace(',', ".").parse::<f64>() {
            let named = only(&|side| self.numbers_name_sides && side.number as f64 == number);
            let is_whole = self.numbers_are_points && (number == 0.0 || number == 1.0);
            return named.or(of_first(is_whole.then_some(number == 1.0)));
        }
        // In Go, the margin follows: B+3.5.
        let said = cell.split('+').next().map(str::trim).filter(|said| said.len() <= 200)?;
        let (words, topics) = (tokens(said), words::topics(said));
        if topics & LOSER != 0 && words.len() > 1 || is_drawn_flag(said) {
            return None;
        }
        let by_tag = match &words[..] {
            [team, number]
                if topics & TEAM != 0 && team.len() > 1 && number.parse::<u8>().is_ok() =>
            {
                only(&|side| self.sides.len() == 2 && side.number.to_string() == *number)
            }
            [letter] if self.initials_name_sides && letter.chars().count() == 1 => {
                // Go writes B and W in any language.
                let colour = if letter == "b" { BLACK } else { WHITE * u32::from(letter == "w") };
                only(&|side| side.tags.iter().any(|tag| tag.starts_with(letter)))
                    .or(only(&|side| words::topics(&side.tags.join(" ")) & colour != 0))
            }
            _ => only(&|side| side.tags.iter().any(|tag| words.contains(tag))),
        };
        by_tag.or(of_first(yes_or_no(said))
            .filter(|_| !said.eq_ignore_ascii_case("x") && !is_blank(said)))
    }
}

impl Company<'_, '_> {
    /// Gives each side its part of `10:7`, from left to right.
    fn score(&mut self, cell: &str, line: &[&str], wins: Option<Wins>) -> Result<(), Message> {
        let (cells, sides) = (self.cells, self.side_numbers());
        let mut scores =
            line.iter().map(|score| cells.score(score)).collect::<Result<Vec<_>, _>>()?;
        if scores.len() != sides.len() {
            return Err(msg!("read-result-lacks-score", text = shortened(cell)));
        }
        let has_won = |side: &usize| self.of_side(*side).any(|seat| seat.winner);
        match sides.iter().map(has_won).collect::<Vec<bool>>()[..] {
            // A draw has to put one of its players under `winner` and one under `loser`.
            [_, _] if scores[0] == scores[1] => {
                let is_drawn = cells.table.has(Role::Loser);
                self.seats.iter_mut().for_each(|seat| seat.winner |= is_drawn);
            }
            // Beside a named winner, the score is often written with the winner's first.
            [first, second] if first != second => {
                let first_has_more = first != (wins == Some(Wins::Lowest));
                scores.sort_by(|one, other| one.unwrap_or(0.0).total_cmp(&other.unwrap_or(0.0)));
                scores.rotate_left(usize::from(first_has_more));
            }
            _ => {}
        }
        for (side, score) in sides.into_iter().zip(scores) {
            self.of_side(side).for_each(|seat| seat.score = seat.score.or(score));
        }
        Ok(())
    }
}
