//! Pairing a round, on a thread of its own.

use std::sync::LazyLock;

use duelbook_domain::tournament::Wishes;
use duelbook_messages::msg;
use model::{AppError, AppResult, ClubId, Code, PlayerRef, StoredTournament, TournamentId};
use serde::Deserialize;
use store::Writer;
use store::{ClubWrite, Share, Shares};
use tokio::sync::oneshot;
use utoipa::ToSchema;

use super::changes;

/// Pairing the largest Swiss takes about 40 MB, so this bounds the server's memory.
const PAIRINGS_AT_ONCE: usize = 2;

static TURNS: LazyLock<Shares<ClubId>> = LazyLock::new(|| Shares::with(PAIRINGS_AT_ONCE, 1));

/// How to pair a round. Players go by id or by name. Whoever is not named is placed by the format.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RoundWishes {
    /// Whether players see it at once. If not, it is a draft.
    pub publish: Option<bool>,
    /// The number that the round is meant to have. If given, any other is a 409.
    #[schema(minimum = 1)]
    pub number: Option<usize>,
    /// They miss the round and score a draw.
    #[schema(max_items = 512)]
    pub excused: Option<Vec<String>>,
    /// They miss the round and score nothing.
    #[schema(max_items = 512)]
    pub absent: Option<Vec<String>>,
    /// Tables made by hand, each in seat order. They come first.
    #[schema(max_items = 256)]
    pub tables: Option<Vec<Vec<String>>>,
    #[schema(max_items = 512)]
    pub byes: Option<Vec<String>>,
}

/// Leave to search for a pairing or a seating. A club has one at a time. A write waits for it
/// only once it has its club's lock, since a club that waits for an import would keep it from others.
pub struct Turn(Share<ClubId>);

impl Turn {
    pub async fn wait(club_id: ClubId) -> Self {
        Self(TURNS.take(club_id).await)
    }

    /// The thread is new each time, because the matching library frees its buffers only when its
    /// thread ends. It keeps the turn even if the request is dropped.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> AppResult<T> {
        let (sender, result) = oneshot::channel();
        let thread = std::thread::Builder::new().name("pairing".into()).spawn(move || {
            let Self(_share) = self;
            _ = sender.send(work());
        });
        thread.map_err(AppError::internal)?;
        result.await.map_err(|_| AppError::internal("the pairing thread panicked"))
    }
}

/// Which round to pair.
#[derive(Clone, Copy)]
enum Target {
    /// The one after the rounds that there were when the request came.
    After(usize),
    /// The last, with this number, once more.
    Again(usize),
}

/// Pairs the next round. Gives the tournament, and the round's number.
pub async fn pair_next(
    writer: Writer,
    id: TournamentId,
    asked: RoundWishes,
) -> AppResult<(StoredTournament, usize)> {
    // Counted before any wait, so that two owners who ask at once make one round.
    let club_id = writer.club_id;
    let seen =
        store::tournaments::round_count(&mut *writer.db.connect().await?, club_id, id).await?;
    let (mut write, turn) = (writer.begin().await?, Turn::wait(club_id).await);
    Ok(match write.claim_with(&(seen + 1)).await? {
        Some(number) => (store::tournaments::get(write.conn(), club_id, id).await?, number),
        None => (pair(write, turn, id, Target::After(seen), asked).await?, seen + 1),
    })
}

pub async fn pair_again(
    writer: Writer,
    id: TournamentId,
    number: usize,
    asked: RoundWishes,
) -> AppResult<StoredTournament> {
    let (write, turn) = (writer.begin().await?, Turn::wait(writer.club_id).await);
    pair(write, turn, id, Target::Again(number), asked).await
}

async fn pair(
    mut write: ClubWrite,
    turn: Turn,
    id: TournamentId,
    target: Target,
    asked: RoundWishes,
) -> AppResult<StoredTournament> {
    let club_id = write.club_id;
    let lists = Lists::resolve(&mut write, &asked).await?;
    let before = store::tournaments::get(write.conn(), club_id, id).await?;
    let (mut after, wishes) = (before.clone(), lists.wishes(&before)?);
    let round = match target {
        Target::After(_) => before.event.rounds.len(),
        Target::Again(number) => before.round(number)?,
    };
    let is_overtaken = matches!(target, Target::After(seen) if seen != round);
    if is_overtaken || asked.number.is_some_and(|number| number != round + 1) {
        let paired = before.event.rounds.len();
        let detail = msg!("tournament-round-overtaken", round = paired);
        return Err(AppError::new(Code::RoundOpen, detail));
    }
    let paired = turn.run(move || {
        match target {
            Target::After(_) => after.event.pair(&wishes)?,
            Target::Again(_) => after.event.pair_again(round, &wishes)?,
        }
        after.tables.truncate(round);
        if asked.publish == Some(true) {
            after.event.publish(round)?;
        }
        AppResult::Ok(after)
    });
    changes::commit(write, &before, paired.await??).await
}

/// The players whom a request names: the excused, the absent, the byes, then each table.
struct Lists(Vec<(String, Vec<PlayerRef>)>);

impl Lists {
    async fn resolve(write: &mut ClubWrite, asked: &RoundWishes) -> AppResult<Self> {
        let club_id = write.club_id;
        let fixed = [("excused", &asked.excused), ("absent", &asked.absent), ("byes", &asked.byes)];
        let fixed = fixed.map(|(name, list)| (format!("/{name}"), list.as_deref().unwrap_or(&[])));
        let tables = asked.tables.iter().flatten().enumerate();
        let tables = tables.map(|(at, table)| (format!("/tables/{at}"), table.as_slice()));
        let mut lists = Vec::new();
        for (pointer, given) in fixed.into_iter().chain(tables) {
            let players =
                store::players::seating::find_all(write.conn(), club_id, given, &pointer).await?;
            lists.push((pointer, players));
        }
        Ok(Self(lists))
    }

    fn wishes(&self, stored: &StoredTournament) -> AppResult<Wishes> {
        let lists = self.0.iter().map(|(pointer, players)| stored.entrants(players, pointer));
        let mut lists = lists.collect::<AppResult<Vec<_>>>()?.into_iter();
        let mut wishes = Wishes::default();
        for list in [&mut wishes.excused, &mut wishes.absent, &mut wishes.byes] {
            *list = lists.next().unwrap_or_default();
        }
        wishes.tables = lists.collect();
        Ok(wishes)
    }
}
