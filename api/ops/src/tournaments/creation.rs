//! Setting up a tournament.

use std::collections::{BTreeMap, HashMap};

use duelbook_domain::schema::GameId;
use duelbook_domain::standings::{Points, Rating, ResultPoints};
use duelbook_domain::tournament::{Entry, Format, Lot, Pairing, Rules, TieBreak, Tournament};
use duelbook_domain::{Profile, Wins, games};
use duelbook_messages::msg;
use model::activity::Line;
use model::{
    AppError, AppResult, Caller, PlayerId, ScopeFilter, StoredTournament, by_number_of_sides,
    fields,
};
use serde::Deserialize;
use store::Writer;
use store::{ClubWrite, Db};
use utoipa::ToSchema;

use super::qualifying::{self, Qualifiers};
use crate::cache::Cache;
use crate::standings::table::standings;

/// The largest seed that the spec allows, so that a request can give a drawn one again.
const MAX_SEED: u32 = i32::MAX as u32;

/// A tournament to set up. A setting that its format lacks is refused.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTournament {
    #[schema(min_length = 1, max_length = 200)]
    pub name: String,
    #[schema(value_type = GameId)]
    pub game: String,
    /// For the game `other`, the title that every table plays. If left out, each table chooses.
    #[schema(min_length = 1, max_length = 200)]
    pub title: Option<String>,
    pub format: Format,
    /// Ids or names, in seed order. They come after any `qualifiers`.
    #[schema(max_items = 512)]
    pub entrants: Option<Vec<String>>,
    /// The top or the bottom of earlier tournaments or of seasons. The best from each are seeded
    /// first, then the second best, and so on.
    #[schema(max_items = 64)]
    pub qualifiers: Option<Vec<Qualifiers>>,
    /// `given` if left out.
    pub seeding: Option<Seeding>,
    /// Of a Swiss, enough to leave one player who has won every game if left out; of `tables`, 3.
    #[schema(minimum = 1, maximum = 126)]
    pub rounds: Option<usize>,
    /// How often each pair meets in a round robin; once if left out.
    #[schema(minimum = 1, maximum = 2)]
    pub legs: Option<usize>,
    /// The most players at a table of `tables`. If left out, the game's most, or 4 for `other`.
    #[schema(minimum = 2, maximum = 16)]
    pub table_size: Option<usize>,
    /// For `tables`: every table has exactly `table_size` players, and the rest sit out in turn.
    pub exact: Option<bool>,
    /// For `tables`; `mix` if left out.
    pub pairing: Option<Pairing>,
    /// Makes each table of two a series of at most this many games. Odd in a knockout.
    #[schema(minimum = 1, maximum = 15)]
    pub best_of: Option<usize>,
    /// The same for a knockout's final alone, or its grand final. `best_of` if left out.
    #[schema(minimum = 1, maximum = 15)]
    pub final_best_of: Option<usize>,
    /// Whether the beaten semi-finalists of a `knockout` play for third place.
    pub third_place: Option<bool>,
    /// Whether a double knockout's grand final is played again if it is its loser's first defeat.
    /// True if left out.
    pub grand_final_reset: Option<bool>,
    /// 1, ½ and 0 if left out. Larger tables spread them from first place to last.
    pub points: Option<ResultPoints>,
    /// For `tables`: for a number of sides, the points of each place, as in `{"4": [5, 3, 1, 0]}`.
    /// The longest list is stretched to any other number of sides.
    pub points_by_rank: Option<BTreeMap<String, Vec<Points>>>,
    /// In order, each at most once. Each format has its own default.
    #[schema(max_items = 64)]
    pub tie_breaks: Option<Vec<TieBreak>>,
    /// False keeps its matches out of the club's standings and ratings. True if left out.
    pub counts: Option<bool>,
    /// The number from which its lots are drawn; a random one if left out.
    #[schema(minimum = 0)]
    pub seed: Option<u32>,
}

/// The order of the seeds: as `given`, by the club's all-time `rating`, or by `lot`.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Seeding {
    Given,
    Rating,
    Lot,
}

/// What a new tournament takes from the club's standings. It is read before the write begins.
#[derive(Default)]
struct Background {
    qualified: Vec<PlayerId>,
    ratings: HashMap<PlayerId, Rating>,
}

impl Background {
    async fn read(db: &Db, cache: &Cache, caller: Caller, new: &NewTournament) -> AppResult<Self> {
        let sources = new.qualifiers.as_deref().unwrap_or_default();
        Ok(Self {
            qualified: qualifying::qualified(db, cache, caller, sources).await?,
            ratings: match new.seeding {
                Some(Seeding::Rating) => ratings(db, cache, caller).await?,
                _ => HashMap::new(),
            },
        })
    }
}

/// The all-time rating of everyone who has a result.
pub(super) async fn ratings(
    db: &Db,
    cache: &Cache,
    caller: Caller,
) -> AppResult<HashMap<PlayerId, Rating>> {
    let table = standings(db, cache, caller, &ScopeFilter::default()).await?;
    Ok(table.rows.iter().map(|row| (row.player.id, row.rating)).collect())
}

pub async fn create(
    writer: Writer,
    cache: &Cache,
    caller: Caller,
    new: NewTournament,
) -> AppResult<StoredTournament> {
    let background = Background::read(&writer.db, cache, caller, &new).await;
    let (club_id, mut write) = (writer.club_id, writer.begin().await?);
    if let Some(id) = write.claim().await? {
        return store::tournaments::get(write.conn(), club_id, id).await;
    }
    let Background { qualified, ratings } = background?;
    let game = games::find(&new.game)?;
    let qualified: Vec<String> = qualified.iter().map(PlayerId::to_string).collect();
    let mut players =
        store::players::seating::find_all(write.conn(), club_id, &qualified, "/qualifiers").await?;
    let mut listed = store::players::seating::find_all(
        write.conn(),
        club_id,
        new.entrants.as_deref().unwrap_or(&[]),
        "/entrants",
    )
    .await?;
    listed.retain(|player| !players.contains(player));
    players.extend(listed);
    let seed = new.seed.unwrap_or_else(|| fastrand::u32(..=MAX_SEED));
    match new.seeding.unwrap_or(Seeding::Given) {
        Seeding::Given => {}
        Seeding::Lot => Lot::new(seed).shuffle(&mut players),
        Seeding::Rating => {
            // A player with no result has the ordinal 0.
            let ordinal = |id| ratings.get(&id).map_or(0.0, |rating| rating.ordinal);
            players.sort_by(|one, other| ordinal(other.id).total_cmp(&ordinal(one.id)));
        }
    }
    let entrants = players.iter().map(|player| Entry::new(&player.name)).collect();
    let event = Tournament::new(game, new.rules(game.profile(), players.len())?, entrants, seed)?;
    let (name, players) = (fields::name(&new.name)?, players.into_iter().map(|player| player.id));
    let sources = new.qualifiers.iter().flatten();
    let stored = StoredTournament {
        title: title(&mut write, &new).await?,
        counts: new.counts.unwrap_or(true),
        earlier_stages: sources.filter_map(Qualifiers::earlier_stage).collect(),
        ..StoredTournament::new(name, event, players.collect())
    };
    store::tournaments::save(&mut write, None, &stored).await?;
    write.note(Line::created(&stored));
    write.keep(&stored.id).await?;
    write.commit().await?;
    Ok(stored)
}

async fn title(write: &mut ClubWrite, new: &NewTournament) -> AppResult<Option<String>> {
    let Some(title) = &new.title else { return Ok(None) };
    if new.game != games::OTHER {
        return Err(AppError::invalid_field("/title", msg!("tournament-title-not-taken")));
    }
    let name = fields::tidy_name(title).map_err(|why| AppError::invalid_field("/title", why))?;
    let title = store::titles::for_match(write, &name, Wins::default()).await?.title;
    if title.wins == Wins::Together {
        let detail = msg!("tournament-title-won-together", title = title.name);
        return Err(AppError::invalid_field("/title", detail));
    }
    Ok(Some(title.name))
}

impl NewTournament {
    fn rules(&self, game: &Profile, entrants: usize) -> AppResult<Rules> {
        let mut rules = Rules::usual(self.format, game, entrants);
        rules.rounds = self.rounds.or(rules.rounds);
        rules.legs = self.legs.or(rules.legs);
        rules.table_size = self.table_size.unwrap_or(rules.table_size);
        rules.exact = self.exact.unwrap_or(rules.exact);
        rules.pairing = self.pairing.or(rules.pairing);
        rules.best_of = self.best_of.unwrap_or(rules.best_of);
        rules.final_best_of = self.final_best_of;
        rules.third_place = self.third_place.unwrap_or(rules.third_place);
        rules.grand_final_reset = self.grand_final_reset.or(rules.grand_final_reset);
        rules.points = self.points.unwrap_or(rules.points);
        rules.points_by_rank = by_number_of_sides(self.points_by_rank.clone())?;
        rules.tie_breaks = self.tie_breaks.clone().unwrap_or(rules.tie_breaks);
        Ok(rules)
    }
}
