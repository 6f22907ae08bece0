//! The records of each game and title, over all of a club's results or some of them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use chrono::NaiveDate;
use duelbook_domain::schema::GameId;
use duelbook_domain::standings::{Best, Feat, Records, RoleSummary, Roles, WinLoss};
use duelbook_domain::{Profile, Score, games};
use duelbook_messages::{Message, msg};
use model::{AppResult, ClubId, MatchId, PlayerId, PlayerRef, Scope, Title};
use serde::Serialize;
use store::Connection;
use store::results::{self, Assumed, GameKey, Mark, WholeResult};
use utoipa::ToSchema;

use super::names::Names;

/// The records of one game or title.
#[derive(Debug, Serialize, ToSchema)]
pub struct GameHonours {
    #[schema(value_type = GameId)]
    pub game: String,
    /// The game's name. `other` has an entry for each title.
    #[schema(value_type = String)]
    pub title: Message,
    /// How many of its matches count.
    pub matches: u32,
    pub records: Vec<ClubRecord>,
    /// The most played first. Absent if no seat has had one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub roles: Vec<RoleHonours>,
}

/// How one role of a game has fared, and the best that members have done in it.
#[derive(Debug, Serialize, ToSchema)]
pub struct RoleHonours {
    pub role: String,
    /// It counts each seat that had the role, a guest's too.
    pub record: WinLoss,
    pub records: Vec<ClubRecord>,
}

/// The best that any member has done, and everyone who has done it.
#[derive(Debug, Serialize, ToSchema)]
pub struct ClubRecord {
    pub feat: Feat,
    /// With `most_in_a_match` and `most_in_total`: the game's figure, such as `potions`, or the
    /// name of a pad's row.
    #[schema(required)]
    pub figure: Option<String>,
    /// The feat and the figure in words.
    #[schema(value_type = String)]
    pub label: Message,
    #[schema(value_type = f64)]
    pub value: Score,
    /// The first to reach the value first.
    pub holders: Vec<RecordHolder>,
}

/// A player who holds a record, and the match in which they first reached it.
#[derive(Debug, Serialize, ToSchema)]
pub struct RecordHolder {
    pub player: PlayerRef,
    pub match_id: MatchId,
    pub played_on: NaiveDate,
}

struct Following {
    /// By their keys.
    titles: HashMap<String, Title>,
    /// Each with its number of matches.
    games: BTreeMap<GameKey, (Records<PlayerId, Mark>, u32)>,
    roles: HashMap<GameKey, Roles<PlayerId, Mark>>,
    assumed: Assumed,
}

impl Following {
    fn add(&mut self, (seats, mark, game, figures, scores, assumed, roles): WholeResult) {
        let title = game.1.as_ref().and_then(|key| self.titles.get(key));
        let wins = title.map(|title| title.wins).unwrap_or_default();
        let seats = seats.seatings();
        if let Some(roles) = roles {
            let of_game = self.roles.entry(game.clone()).or_insert_with(|| Roles::new(wins));
            of_game.add(mark, &seats, &scores, &roles.0);
        }
        let (records, matches) = self.games.entry(game).or_insert_with(|| (Records::new(wins), 0));
        records.add(mark, &seats, &scores, &figures.map_or_else(Vec::new, |json| json.0));
        *matches += 1;
        self.assumed.add(assumed);
    }
}

pub(super) async fn of_club(
    conn: &mut Connection,
    club_id: ClubId,
    scope: &Scope,
) -> AppResult<(Vec<GameHonours>, Assumed)> {
    let titles = store::titles::all(conn, club_id).await?;
    let titles = titles.into_iter().map(|title| (title.key(), title)).collect();
    let (games, roles, assumed) = Default::default();
    let start = Following { titles, games, roles, assumed };
    let Following { titles, games, roles, assumed } =
        results::fold_whole(conn, club_id, scope, None, start, Following::add).await?;

    let bests: Vec<_> =
        games.into_iter().map(|(key, (it, count))| (key, it.bests(), count)).collect();
    let mut roles: HashMap<_, _> =
        roles.into_iter().map(|(key, it)| (key, it.summaries())).collect();
    let of_roles = roles.values().flatten().flat_map(|role| &role.bests);
    let holders =
        bests.iter().flat_map(|(_, bests, _)| bests).chain(of_roles).flat_map(|best| &best.holders);
    let ids: HashSet<PlayerId> = holders.map(|(id, _)| *id).collect();
    let names = Names::load(conn, club_id, &Vec::from_iter(ids)).await?;
    let held = bests.into_iter().filter(|(_, bests, _)| !bests.is_empty());
    let games = held.filter_map(|(key, bests, matches)| {
        let (roles, (game, title_key)) = (roles.remove(&key).unwrap_or_default(), key);
        let profile = games::find(&game).ok()?.profile();
        let title = title_key.and_then(|key| titles.get(&key));
        let title = title.map_or_else(|| profile.name(), |title| Message::verbatim(&title.name));
        let records = |bests: Vec<_>| {
            bests.into_iter().filter_map(|best| record(best, profile, &names)).collect()
        };
        let roles = roles.into_iter().map(|RoleSummary { role, record, bests }| RoleHonours {
            role,
            record,
            records: records(bests),
        });
        Some(GameHonours { game, title, matches, records: records(bests), roles: roles.collect() })
    });
    let mut games: Vec<_> = games.collect();
    games.sort_by_key(|game| Reverse(game.matches));
    Ok((games, assumed))
}

/// None for a figure that the game no longer counts.
fn record(best: Best<PlayerId, Mark>, game: &Profile, names: &Names) -> Option<ClubRecord> {
    let counted = || game.figure_label(best.figure.as_deref()?);
    let label = match best.feat {
        Feat::BestScore => msg!("record-best-score"),
        Feat::MostWins => msg!("record-most-wins"),
        Feat::LongestWinningRun => msg!("record-longest-run"),
        Feat::MostInAMatch => msg!("record-in-one-match", figure = counted()?),
        _ => msg!("record-in-total", figure = counted()?),
    };
    let holders = best.holders.iter().map(|&(id, (match_id, played_on))| RecordHolder {
        player: names.player(id),
        match_id,
        played_on,
    });
    let (holders, value) = (holders.collect(), Score(best.value));
    Some(ClubRecord { feat: best.feat, figure: best.figure, label, value, holders })
}
