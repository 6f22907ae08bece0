//! A club's titles and seasons, as the export has them.

use std::collections::HashSet;

use model::{AppResult, ClubId, NewSeason, PlayerId, Season, Title};
use store::Connection;

use super::format::{ExportedSeason, ExportedTitle};

pub async fn titles(conn: &mut Connection, club_id: ClubId) -> AppResult<Vec<ExportedTitle>> {
    let titles = store::titles::all(conn, club_id).await?;
    let other_names = store::titles::other_names(conn, club_id, &titles).await?;
    let exported = titles.into_iter().zip(other_names).map(|(title, other_names)| {
        let Title { id, name, wins, pad, created_at, updated_at } = title;
        ExportedTitle { id, name, wins, pad, other_names, created_at, updated_at }
    });
    Ok(exported.collect())
}

pub(super) async fn seasons(
    conn: &mut Connection,
    club_id: ClubId,
) -> AppResult<Vec<ExportedSeason>> {
    let mut exported = Vec::new();
    for season in store::seasons::all(conn, club_id).await? {
        exported.push(ExportedSeason::of(conn, club_id, season).await?);
    }
    Ok(exported)
}

impl ExportedTitle {
    pub fn to_title(&self) -> Title {
        let Self { id, wins, created_at, updated_at, .. } = *self;
        Title { id, name: self.name.clone(), wins, pad: self.pad.clone(), created_at, updated_at }
    }
}

impl ExportedSeason {
    pub async fn of(conn: &mut Connection, club_id: ClubId, season: Season) -> AppResult<Self> {
        let final_table = store::seasons::final_tables::get(conn, club_id, &season).await?;
        let adjustments = store::seasons::adjustments::all(conn, club_id, season.id).await?;
        let late = store::matches::late_in(conn, club_id, season.id).await?;
        let by_sides = season.points_by_rank.into_iter();
        Ok(Self {
            id: season.id,
            name: season.name,
            from: season.from,
            to: season.to,
            games: season.games,
            titles: season.titles,
            players: season.players,
            points: season.points,
            points_by_rank: by_sides.map(|(sides, places)| (sides.to_string(), places)).collect(),
            best_of: season.best_of,
            min_played: season.min_played,
            tie_breaks: season.tie_breaks,
            created_at: season.created_at,
            updated_at: Some(season.updated_at),
            adjustments: adjustments.into_iter().map(|(adjustment, _)| adjustment).collect(),
            final_table,
            late_matches: late.into_iter().map(|(id, _)| id).collect(),
        })
    }

    /// The season, open. It refuses what creating the season would.
    pub fn to_season(&self) -> AppResult<Season> {
        let season = Season::named(
            super::stored_name(&self.name)?,
            NewSeason {
                name: self.name.clone(),
                from: self.from,
                to: self.to,
                games: self.games.clone(),
                titles: self.titles.clone(),
                players: None,
                points: Some(self.points),
                points_by_rank: Some(self.points_by_rank.clone()),
                best_of: self.best_of,
                min_played: Some(self.min_played),
                tie_breaks: Some(self.tie_breaks.clone()),
            },
        )?;
        let Self { id, created_at, updated_at, .. } = *self;
        let mut players = self.players.clone();
        let mut seen = HashSet::new();
        players.iter_mut().for_each(|players| players.retain(|id| seen.insert(*id)));
        Ok(Season {
            id,
            players,
            created_at,
            updated_at: updated_at.unwrap_or(created_at),
            ..season
        })
    }

    /// Every place that has a player's id.
    pub fn player_ids(&mut self) -> impl Iterator<Item = &mut PlayerId> {
        let rows = self.final_table.iter_mut().flat_map(|table| &mut table.rows);
        let adjusted = self.adjustments.iter_mut().map(|adjustment| &mut adjustment.player);
        adjusted.chain(rows.map(|row| &mut row.player)).chain(self.players.iter_mut().flatten())
    }
}
