//! Putting ids and values into words, with the names of today.

use std::collections::HashMap;

use chrono_tz::Tz;
use duelbook_messages::{Message, Wording, msg, named};
use model::activity::{Fact, FactValue, Subject, When};
use model::{AppResult, ClubId, Player, PlayerId, PlayerRef};
use store::Connection;
use uuid::Uuid;

use super::ActivityDifference;

pub(super) struct Words {
    names: HashMap<Uuid, String>,
    heirs: HashMap<PlayerId, PlayerId>,
    zone: Tz,
}

impl Words {
    /// For the things with these ids.
    pub async fn load(
        conn: &mut Connection,
        club_id: ClubId,
        mut ids: Vec<Uuid>,
    ) -> AppResult<Self> {
        let heirs = store::players::merges(conn, club_id).await?;
        ids.extend(heirs.values().copied().map(Uuid::from));
        ids.sort_unstable();
        ids.dedup();
        let names = store::activity::names(conn, club_id, &ids).await?;
        let zone = store::clubs::get(conn, club_id).await?.time_zone.parse().unwrap_or(Tz::UTC);
        Ok(Self { names, heirs, zone })
    }

    /// The player, or the one whom they have been merged into.
    pub fn player(&self, id: PlayerId) -> PlayerRef {
        let id = self.heirs.get(&id).copied().unwrap_or(id);
        let name = self.names.get(&Uuid::from(id)).cloned();
        PlayerRef { id, name: name.unwrap_or_else(|| msg!("story-former-player").to_string()) }
    }

    /// Something that has been deleted goes by the name that its line has kept.
    pub fn subject(&self, kind: &str, id: Uuid, facts: &[Fact]) -> Message {
        let kept = facts.iter().rev().find_map(|fact| match &fact.value {
            FactValue::Text(name) if fact.field == Fact::NAME => Some(name),
            _ => None,
        });
        let name = match kind {
            Player::KIND => Some(self.player(id.into()).name),
            _ => self.names.get(&id).or(kept).cloned(),
        };
        let kind = named("activity-kind", kind);
        name.map_or(kind.clone(), |name| msg!("activity-subject", kind, name))
    }

    pub fn differences(&self, facts: Vec<Fact>) -> Vec<ActivityDifference> {
        let mut differences: Vec<ActivityDifference> = Vec::new();
        for Fact { field, when, value } in facts.into_iter().filter(|it| it.when != When::Both) {
            let value = Some(self.value(value));
            if let Some(last) = differences.last_mut().filter(|last| last.field == field) {
                last.new = value;
                continue;
            }
            let label = match field.strip_prefix(Fact::SETTING) {
                Some(duelbook_domain::STAND_INS) => named("activity-field", "stand_ins"),
                Some(field @ ("wins" | "pad")) => named("activity-field", field),
                Some(setting) => msg!("activity-setting", setting),
                None => named("activity-field", &field),
            };
            let (old, new) = if when == When::Before { (value, None) } else { (None, value) };
            differences.push(ActivityDifference { field, label, old, new });
        }
        differences
    }

    fn value(&self, value: FactValue) -> Message {
        match value {
            FactValue::Text(text) => Message::verbatim(text),
            FactValue::Words(Wording(words)) => words,
            FactValue::Time(time) => {
                let time = time.with_timezone(&self.zone);
                let (date, time) = (time.date_naive(), time.format("%H:%M").to_string());
                msg!("activity-time", date, time)
            }
            FactValue::Players(tables) => {
                let table = |ids: Vec<PlayerId>| {
                    let names = Vec::from_iter(ids.into_iter().map(|id| self.player(id).name));
                    msg!("activity-table", names)
                };
                msg!("activity-list", items = Vec::from_iter(tables.into_iter().map(table)))
            }
            FactValue::Tournament(id) => {
                let name = self.names.get(&Uuid::from(id));
                name.map_or_else(|| msg!("activity-tournament-gone"), Message::verbatim)
            }
        }
    }
}
