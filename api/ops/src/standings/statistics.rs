//! One player's statistics.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use chrono::NaiveDate;
use duelbook_domain::schema::GameId;
use duelbook_domain::standings::{
    Career, Cooperative, GameRecord, Meetings, Occasion, Rating, Roles, ScoreSum, Streaks, WinLoss,
};
use duelbook_domain::{Score, Wins, games};
use duelbook_messages::Message;
use model::{AppResult, Caller, ClubId, MatchId, PlayerId, PlayerRef, ScopeFilter};
use serde::Serialize;
use store::results::{self, Assumed, GameKey, Mark, WholeResult};
use store::{Connection, Db, Json};
use utoipa::ToSchema;

use super::names::Names;
use crate::cache::{Answer, Cache};

/// What one player's counted matches come to.
#[derive(Debug, Serialize, ToSchema)]
pub struct PlayerStatistics {
    pub player: PlayerRef,
    pub record: WinLoss,
    pub cooperative: Cooperative,
    /// As in the standings with the same filters. Null before the first match.
    #[schema(required)]
    pub rating: Option<Rating>,
    pub streaks: Streaks,
    /// The most played first.
    pub games: Vec<GameStatistics>,
    /// The most often met first.
    pub head_to_head: Vec<OpponentRecord>,
    /// The rating after each match, oldest first.
    pub ratings: Vec<RatingStep>,
    /// The settings behind the player's results that are Duelbook's placeholders. Sorted by name.
    pub assumed: Vec<String>,
}

/// A player's matches of one game.
#[derive(Debug, Serialize, ToSchema)]
pub struct GameStatistics {
    #[schema(value_type = GameId)]
    pub game: String,
    /// The game's name. `other` has an entry for each title.
    #[schema(value_type = String)]
    pub title: Message,
    pub record: WinLoss,
    /// What the game itself counts. A figure that none of the matches has is left out.
    pub figures: Vec<FigureStatistics>,
    /// Null if none of the matches has scores.
    #[schema(required)]
    pub scores: Option<ScoreStatistics>,
    /// The most played first. Absent if the player has had none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub roles: Vec<RoleStatistics>,
}

/// A player's matches in one role.
#[derive(Debug, Serialize, ToSchema)]
pub struct RoleStatistics {
    pub role: String,
    pub record: WinLoss,
}

/// The scores of a player's side, over the matches of one game that have them.
#[derive(Debug, Serialize, ToSchema)]
pub struct ScoreStatistics {
    pub matches: u32,
    #[schema(value_type = f64)]
    pub total: Score,
    #[schema(value_type = f64)]
    pub mean: Score,
    #[schema(value_type = f64)]
    pub highest: Score,
    #[schema(value_type = f64)]
    pub lowest: Score,
}

impl From<&ScoreSum> for ScoreStatistics {
    fn from(sum: &ScoreSum) -> Self {
        let [total, mean, highest, lowest] =
            [sum.total(), sum.mean(), sum.highest, sum.lowest].map(Score);
        Self { matches: sum.matches, total, mean, highest, lowest }
    }
}

/// Something that a game counts for each player, over the matches whose log or sheet tells it.
#[derive(Debug, Serialize, ToSchema)]
pub struct FigureStatistics {
    /// Such as `potion_master_titles`, `favours`, `honoris` or `stuns_dealt`. For `other`, the name of
    /// a pad's row, whose values are counted as they were entered.
    pub name: String,
    #[schema(value_type = String)]
    pub label: Message,
    pub matches: u32,
    #[schema(value_type = f64)]
    pub total: Score,
    #[schema(value_type = f64)]
    pub mean: Score,
    /// The most in one match.
    pub highest: i64,
}

/// How often a player was ranked above, level with and below one opponent.
#[derive(Debug, Serialize, ToSchema)]
pub struct OpponentRecord {
    pub opponent: PlayerRef,
    pub played: u32,
    pub above: u32,
    pub level: u32,
    pub below: u32,
}

/// A player's rating after one match.
#[derive(Debug, Serialize, ToSchema)]
pub struct RatingStep {
    pub match_id: MatchId,
    pub played_on: NaiveDate,
    pub rating: Rating,
}

pub async fn statistics(
    db: &Db,
    cache: &Cache,
    caller: Caller,
    player: PlayerId,
    filter: &ScopeFilter,
) -> AppResult<Arc<Answer<PlayerStatistics>>> {
    let work_out =
        async |conn: &mut Connection| work_out(conn, caller.club_id, player, filter).await;
    cache.answer(db, caller, &(player, filter), work_out).await
}

struct Following {
    player: PlayerId,
    cooperative: Cooperative,
    scores: BTreeMap<GameKey, ScoreSum>,
    roles: BTreeMap<GameKey, Roles<PlayerId, ()>>,
    career: Career<PlayerId, GameKey, Mark>,
    assumed: Assumed,
    /// The player's latest match of each title, which has the spelling to show.
    titled: BTreeMap<String, MatchId>,
}

impl Following {
    fn add(&mut self, (seats, mark, game, figures, scores, assumed, roles): WholeResult) {
        let seats = seats.seatings();
        self.cooperative.add(&self.player, &seats);
        self.career.add(&seats, || {
            let own = seats.iter().find(|seat| seat.player == Some(self.player));
            if let Some(score) = own.and_then(|seat| *scores.get(usize::from(seat.side))?) {
                let sum = self.scores.entry(game.clone()).and_modify(|sum| *sum = sum.and(score));
                sum.or_insert(ScoreSum::of(score));
            }
            if let Some(Json(roles)) = roles {
                let is_own = seats.iter().map(|seat| seat.player == Some(self.player));
                let own = Vec::from_iter(
                    roles.into_iter().zip(is_own).map(|(role, own)| role.filter(|_| own)),
                );
                let of_game = self.roles.entry(game.clone());
                of_game.or_insert_with(|| Roles::new(Wins::default())).add((), &seats, &[], &own);
            }
            self.assumed.add(assumed);
            self.titled.extend(game.1.clone().map(|title_key| (title_key, mark.0)));
            Occasion { game, mark, figures: figures.map_or_else(Vec::new, |json| json.0) }
        });
    }
}

pub(crate) async fn work_out(
    conn: &mut Connection,
    club_id: ClubId,
    id: PlayerId,
    filter: &ScopeFilter,
) -> AppResult<PlayerStatistics> {
    let name = store::players::get(conn, club_id, id).await?.name;
    let scope = store::matches::scope::resolve(conn, club_id, filter).await?;
    let (cooperative, scores, roles, assumed, titled) = Default::default();
    let start = Following {
        player: id,
        cooperative,
        scores,
        roles,
        career: Career::new(id),
        assumed,
        titled,
    };
    let Following { cooperative, scores, roles, career, assumed, titled, .. } =
        results::fold_whole(conn, club_id, &scope, Some(id), start, Following::add).await?;
    let found = career.statistics();
    let titles =
        store::matches::titles_by_key(conn, club_id, titled.into_values().collect()).await?;
    let steps = found.ratings.iter();
    Ok(PlayerStatistics {
        player: PlayerRef { id, name },
        record: found.record,
        cooperative,
        rating: found.ratings.last().map(|(_, rating)| *rating),
        streaks: found.streaks,
        games: by_game(found.games, &scores, roles, &titles),
        head_to_head: head_to_head(conn, club_id, found.opponents).await?,
        ratings: steps
            .map(|&((match_id, played_on), rating)| RatingStep { match_id, played_on, rating })
            .collect(),
        assumed: assumed.names(),
    })
}

fn by_game(
    records: BTreeMap<GameKey, GameRecord>,
    scores: &BTreeMap<GameKey, ScoreSum>,
    mut roles: BTreeMap<GameKey, Roles<PlayerId, ()>>,
    titles: &HashMap<String, String>,
) -> Vec<GameStatistics> {
    let entries = records.into_iter().filter_map(|(key, played)| {
        let scores = scores.get(&key).map(ScoreStatistics::from);
        let roles = roles.remove(&key).into_iter().flat_map(Roles::summaries);
        let roles = roles.map(|it| RoleStatistics { role: it.role, record: it.record }).collect();
        let (game, title_key) = key;
        let profile = games::find(&game).ok()?.profile();
        let title = title_key
            .and_then(|key| titles.get(&key))
            .map_or_else(|| profile.name(), Message::verbatim);
        let mut figures = Vec::from_iter(played.figures);
        figures.sort_by_key(|(name, _)| profile.figures.iter().position(|kind| kind.name == name));
        let figures = figures.into_iter().filter_map(|(name, sum)| {
            Some(FigureStatistics {
                label: profile.figure_label(&name)?,
                name,
                matches: sum.matches,
                total: Score(sum.total as f64),
                mean: Score(sum.mean()),
                highest: sum.highest,
            })
        });
        let figures = figures.collect();
        Some(GameStatistics { game, title, record: played.record, figures, scores, roles })
    });
    let mut entries: Vec<_> = entries.collect();
    entries.sort_by_key(|entry| Reverse(entry.record.played));
    entries
}

async fn head_to_head(
    conn: &mut Connection,
    club_id: ClubId,
    opponents: Vec<(PlayerId, Meetings)>,
) -> AppResult<Vec<OpponentRecord>> {
    let ids: Vec<PlayerId> = opponents.iter().map(|(id, _)| *id).collect();
    let names = Names::load(conn, club_id, &ids).await?;
    let records =
        opponents.into_iter().map(|(id, Meetings { above, level, below })| OpponentRecord {
            opponent: names.player(id),
            played: above + level + below,
            above,
            level,
            below,
        });
    let mut records: Vec<_> = records.collect();
    records.sort_by_key(|record| (Reverse(record.played), names.key(record.opponent.id)));
    Ok(records)
}
