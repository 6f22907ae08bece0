//! The `table` of a request that enters or changes a match.

use duelbook_messages::msg;
use model::activity::{Aspects, FactValue};
use model::{AppError, AppResult, MatchId, StoredMatch, TableId, TableLink};
use store::ClubWrite;

/// A table that a match is about to be attached to, or none. With none, nothing here asks the
/// database.
#[derive(Default)]
pub struct Attachment {
    /// With whether games there count in the club's standings.
    table: Option<(TableLink, bool)>,
    game_number: Option<usize>,
}

impl Attachment {
    pub async fn to(
        write: &mut ClubWrite,
        table: Option<TableId>,
        game_number: Option<usize>,
    ) -> AppResult<Self> {
        let table = match (table, game_number) {
            (Some(id), _) => Some(store::tournaments::table(write, id).await?),
            (None, None) => None,
            (None, Some(_)) => {
                return Err(AppError::invalid_field(
                    "/table_game",
                    msg!("tournament-game-needs-table"),
                ));
            }
        };
        Ok(Self { table, game_number })
    }

    /// Takes a locked match from its table, if the request names another or null.
    pub async fn changed(
        write: &mut ClubWrite,
        id: MatchId,
        change: Option<Option<TableId>>,
    ) -> AppResult<Self> {
        let Some(wanted) = change else { return Ok(Self::default()) };
        let present = store::tournaments::link_of(write, id).await?;
        if present.map(|link| link.table) == wanted {
            return Ok(Self::default());
        }
        if let Some(link) = present {
            store::tournaments::detach(write, id, link).await?;
        }
        let attachment = Self::to(write, wanted, None).await?;
        let [was, is] = [present, attachment.table.map(|(link, _)| link)].map(|link| {
            Aspects::default()
                .with("tournament", link.map(|it| FactValue::Tournament(it.tournament)))
        });
        write.note_of_match(was, is);
        Ok(attachment)
    }

    pub fn may_count(&self) -> bool {
        self.table.is_none_or(|(_, counts)| counts)
    }

    /// Call this once the match is saved.
    pub async fn make(self, write: &mut ClubWrite, game: &StoredMatch) -> AppResult<()> {
        let Some((link, _)) = self.table else { return Ok(()) };
        store::tournaments::attach(write, game, link, self.game_number).await
    }
}
