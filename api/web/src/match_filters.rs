//! The filters that only the list of matches has: a player, their rival, and a month.

use chrono::{Datelike, Months, NaiveDate};
use duelbook_messages::msg;
use maud::{Markup, html};
use model::{
    Alphabet, AppError, AppResult, MatchFilter, Player, PlayerId, ScopeFilter, Status, Voided,
};

use super::choice::{Choice, folded};
use super::filters::Filters;
use super::visit::Visit;

pub struct MatchFilters {
    pub scope: ScopeFilter,
    pub filter: MatchFilter,
    /// The page's query, from its first page on.
    here: Choice,
    players: Vec<Player>,
    /// The first day of each month in which the other filters find a match, the latest first.
    months: Vec<NaiveDate>,
}

impl MatchFilters {
    pub async fn of(visit: &Visit, filters: &Filters) -> AppResult<Self> {
        let here = Choice { after: None, ..filters.choice.clone() };
        let first_day = |month: &String| {
            let day = format!("{month}-01").parse::<NaiveDate>().ok();
            day.filter(|day| (0..=9999).contains(&day.year()))
                .ok_or_else(|| AppError::not_found(msg!("no-such-month")))
        };
        let from = here.month.as_ref().map(first_day).transpose()?;
        let to = from.and_then(|first| first.checked_add_months(Months::new(1))?.pred_opt());
        let filter = MatchFilter {
            player: here.player,
            second_player: here.rival,
            status: (here.unfinished == Some(true)).then_some(Status::InProgress),
            waiting: here.waiting.filter(|waiting| *waiting),
            disputed: here.disputed.filter(|disputed| *disputed),
            unconfirmed: here.unconfirmed.filter(|unconfirmed| *unconfirmed),
            voided: (here.voided == Some(true)).then_some(Voided::True),
            ..MatchFilter::default()
        };
        let mut conn = visit.db.connect().await?;
        let mut players = store::players::all(&mut conn, visit.club.id).await?;
        Alphabet::sort(&mut players, |player| &player.name);
        let scope =
            store::matches::scope::resolve(&mut conn, visit.club.id, &filters.scope()).await?;
        let months = store::matches::months(&mut conn, visit.club.id, &scope, &filter).await?;
        Ok(Self {
            scope: ScopeFilter { from, to, ..filters.scope() },
            filter,
            here,
            players,
            months,
        })
    }

    fn name(&self, id: Option<PlayerId>) -> Option<&str> {
        let found = self.players.iter().find(|player| Some(player.id) == id);
        found.map(|player| player.name.as_str())
    }

    /// A chip for anyone, and one for each player but `except`.
    fn player_chips(
        &self,
        chosen: Option<PlayerId>,
        except: Option<PlayerId>,
        choose: impl Fn(Option<PlayerId>) -> Choice,
    ) -> Vec<Markup> {
        let others = self.players.iter().filter(|player| Some(player.id) != except);
        let named = others.map(|player| (Some(player.id), player.name.as_str()));
        let anyone = msg!("filters-anyone").to_string();
        let all = std::iter::once((None, anyone.as_str())).chain(named);
        all.map(|(id, name)| choose(id).chip(name, id == chosen)).collect()
    }

    pub fn links(&self) -> Markup {
        let here = &self.here;
        let players = self.player_chips(here.player, None, |player| Choice {
            player,
            rival: None,
            ..here.clone()
        });
        let rivals =
            self.player_chips(here.rival, here.player, |rival| Choice { rival, ..here.clone() });
        let month_name = |first: NaiveDate| {
            let [month, year] = ["m%m", "%Y"].map(|part| first.format(part).to_string());
            msg!("filters-month-name", month, year)
        };
        let any_month = Choice { month: None, ..here.clone() };
        let months = self.months.iter().map(|&first| {
            let choice = Choice { month: Some(first.format("%Y-%m").to_string()), ..here.clone() };
            choice.chip(month_name(first), self.scope.from == Some(first))
        });
        let months =
            std::iter::once(any_month.chip(msg!("filters-any-month"), here.month.is_none()))
                .chain(months);
        let month = (self.scope.from.map(month_name))
            .map_or(msg!("filters-month-any"), |month| msg!("filters-month", month));
        let player = (self.name(here.player))
            .map_or(msg!("filters-player-any"), |name| msg!("filters-player", name));
        let rival = (self.name(here.rival))
            .map_or(msg!("filters-rival-any"), |name| msg!("filters-rival", name));
        html! {
            nav.filters aria-label=(msg!("filters-player-and-month")) {
                (folded(player, players))
                @if here.player.is_some() {
                    (folded(rival, rivals))
                }
                (folded(month, months))
            }
        }
    }
}
