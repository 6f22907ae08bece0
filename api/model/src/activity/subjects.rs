//! What the activity tells of each kind of thing. A field that is added here needs only its label,
//! in the catalogue's `activity-field`.

use std::collections::BTreeMap;

use duelbook_domain::standings::{Points, ResultPoints};
use duelbook_domain::tournament::Entrant;
use duelbook_domain::{Score, games};
use duelbook_messages::{Language, Message, msg, named};
use uuid::Uuid;

use super::{Aspects, FactValue, Line, Subject, When, pads};
use crate::webhook::StoredWebhook;
use crate::{Adjustment, Club, Player, Ruleset, Season, StoredTournament, Title, Token};

impl Subject for Club {
    const KIND: &str = "club";

    fn id(&self) -> Uuid {
        self.id.into()
    }

    fn aspects(&self) -> Aspects {
        let language = Language::find(&self.language).map_or(self.language.clone(), Language::name);
        Aspects::named(&self.name)
            .words("time_zone", Message::verbatim(&self.time_zone))
            .words("language", Message::verbatim(language))
            .flag("public", self.public)
            .flag("requires_confirmation", self.requires_confirmation)
    }
}

impl Subject for Token {
    const KIND: &str = "token";

    fn id(&self) -> Uuid {
        self.id.into()
    }

    fn aspects(&self) -> Aspects {
        Aspects::named(&self.name)
            .words("role", named("tokens-role", self.role.as_ref()))
            .players("player", self.player.as_ref().map(|player| player.id))
            .with("expires_at", self.expires_at.map(FactValue::Time))
    }
}

impl Subject for Player {
    const KIND: &str = "player";

    fn id(&self) -> Uuid {
        self.id.into()
    }

    fn aspects(&self) -> Aspects {
        Aspects::named(&self.name)
            .text("public_name", self.public_name.as_deref())
            .flag("archived", self.archived)
    }
}

impl Subject for Title {
    const KIND: &str = "title";

    fn id(&self) -> Uuid {
        self.id.into()
    }

    fn aspects(&self) -> Aspects {
        let rows = self.pad.as_ref().map(pads::row_names);
        Aspects::named(&self.name)
            .words("wins", named("activity-wins", self.wins.as_ref()))
            .text("pad", rows.as_deref().filter(|names| !names.is_empty()))
            .list("pad_scoring", self.pad.iter().flat_map(pads::scoring))
    }
}

impl Subject for Ruleset {
    const KIND: &str = "ruleset";

    fn id(&self) -> Uuid {
        self.id.into()
    }

    fn aspects(&self) -> Aspects {
        Aspects::named(&self.name)
            .words("game", game_name(&self.game))
            .flag("default", self.default)
            .settings(&self.rules)
    }
}

/// Its URL lets anyone post to a chat, so the activity does not keep it.
impl Subject for StoredWebhook {
    const KIND: &str = "webhook";

    fn id(&self) -> Uuid {
        self.id.into()
    }

    fn aspects(&self) -> Aspects {
        Aspects::default()
            .words("format", Message::verbatim(self.format.as_ref()))
            .list("events", self.events.iter().map(|event| Message::verbatim(event.as_ref())))
    }
}

impl Subject for Season {
    const KIND: &str = "season";

    fn id(&self) -> Uuid {
        self.id.into()
    }

    fn aspects(&self) -> Aspects {
        let tie_breaks = self.tie_breaks.iter().map(|it| <&str>::from(*it));
        Aspects::named(&self.name)
            .day("from", self.from)
            .day("to", self.to)
            .list("games", self.games.iter().flatten().map(|game| game_name(game)))
            .text("titles", self.titles.as_ref().map(|titles| titles.join(", ")).as_deref())
            .players("players", self.players.iter().flatten().copied())
            .points(self.points, &self.points_by_rank)
            .count("best_of", self.best_of.unwrap_or(0) as usize)
            .count("min_played", self.min_played as usize)
            .list("tie_breaks", tie_breaks.map(|it| named("standings-tie-break", it)))
    }
}

impl Subject for StoredTournament {
    const KIND: &str = "tournament";

    fn id(&self) -> Uuid {
        self.id.into()
    }

    fn aspects(&self) -> Aspects {
        let (rules, rounds) = (&self.event.rules, &self.event.rounds);
        let ids =
            |entrants: &[Entrant]| Vec::from_iter(entrants.iter().map(|&it| self.players[it]));
        let tables = || rounds.iter().flat_map(|round| &round.tables);
        let entries = self.players.iter().zip(&self.event.entrants);
        let tie_breaks = rules.tie_breaks.iter().map(|it| <&str>::from(*it));
        Aspects::named(&self.name)
            .words("game", self.event.game.profile().name())
            .text("title", self.title.as_deref())
            .words("format", named("tourney-format", <&str>::from(rules.format)))
            .count("rounds", rules.rounds.unwrap_or(0))
            .points(rules.points, &rules.points_by_rank)
            .list("tie_breaks", tie_breaks.map(|it| named("crosstable-tie-break", it)))
            .players("entrants", self.players.iter().copied())
            .players("withdrawn", entries.filter(|(_, it)| it.withdrawn).map(|(id, _)| *id))
            .count("rounds_paired", rounds.len())
            .count("rounds_published", rounds.iter().filter(|round| round.published).count())
            .tables("pairings", tables().map(|table| ids(&table.players)))
            .players("forfeits", tables().flat_map(|table| ids(&table.forfeits)))
            .tables("let_stand", tables().map(|table| ids(&table.standing)))
    }
}

impl Line {
    /// One for each penalty or bonus that differs, and one for anything else.
    pub fn of_tournament(before: &StoredTournament, after: &StoredTournament) -> Vec<Self> {
        let only_in = |one: &StoredTournament, other: &StoredTournament, is_given: bool| {
            let is_own = |it: &&Adjustment| other.adjustments.iter().all(|same| same.id != it.id);
            let own = one.adjustments.iter().filter(is_own);
            Vec::from_iter(own.map(|it| Self::of_adjustment(after.id, it, is_given)))
        };
        let mut lines = [only_in(before, after, false), only_in(after, before, true)].concat();
        let rest = Self::changed(before, after);
        if lines.is_empty() || rest.facts.iter().flatten().any(|fact| fact.when != When::Both) {
            lines.insert(0, rest);
        }
        lines
    }

    /// A penalty or a bonus that is given, or else taken back. Its subject is its season or its tournament.
    pub fn of_adjustment(within: impl Into<Uuid>, adjustment: &Adjustment, is_given: bool) -> Self {
        let values = Aspects::default()
            .players("player", [adjustment.player])
            .words("adjustment", msg!("a-figure", number = figure(adjustment.points)))
            .text("reason", adjustment.reason.as_str());
        if is_given {
            Self::bare("adjustment", within, "created").between(Aspects::default(), values)
        } else {
            Self::bare("adjustment", within, "deleted").between(values, Aspects::default())
        }
    }
}

impl Aspects {
    fn points(self, points: ResultPoints, by_rank: &BTreeMap<usize, Vec<Points>>) -> Self {
        let series = |points: &[Points]| {
            msg!("activity-points", points = Vec::from_iter(points.iter().copied().map(figure)))
        };
        self.words("points", series(&[points.win, points.draw, points.loss]))
            .list("points_by_rank", by_rank.values().map(|places| series(places)))
    }
}

fn figure(points: Points) -> f64 {
    Score::from(points).0
}

/// A game that this program does not have goes by its id.
pub fn game_name(id: &str) -> Message {
    games::find(id).map_or_else(|_| Message::verbatim(id), |game| game.profile().name())
}
