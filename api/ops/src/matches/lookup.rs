//! What the club knows about a match that is being entered or corrected: its title, and what looks
//! wrong about it.

use chrono::{NaiveDate, Utc};
use chrono_tz::Tz;
use duelbook_domain::{Play, Record, RuleValues, Warning, Wins, games, names};
use duelbook_messages::msg;
use model::{AppResult, Doubt, Player, PlayerId, PlayerRef, Revision, StoredMatch, fields};
use store::ClubWrite;
use store::titles::FoundTitle;

/// The players and the title that a request names, as the club has them.
#[derive(Default)]
pub struct Lookup {
    title: Option<FoundTitle>,
    archived: Vec<PlayerId>,
    /// By seat, once they have been seated.
    pub players: Vec<Option<PlayerRef>>,
}

impl Lookup {
    /// The player in each seat, or none for a guest.
    pub async fn seat(
        &mut self,
        write: &mut ClubWrite,
        given: &[Option<String>],
    ) -> AppResult<Vec<Option<PlayerId>>> {
        let club_id = write.club_id;
        let seated = store::players::seating::seat(write.conn(), club_id, given).await?;
        let archived = seated.iter().flatten().filter(|player| player.archived);
        self.archived = archived.map(|player| player.id).collect();
        let named = |Player { id, name, .. }| PlayerRef { id, name };
        self.players = seated.into_iter().map(|player| player.map(named)).collect();
        Ok(self.players.iter().map(|player| player.as_ref().map(|player| player.id)).collect())
    }

    /// [`Self::seat`], if a correction gives players.
    pub async fn reseat(
        &mut self,
        write: &mut ClubWrite,
        given: Option<Vec<Option<String>>>,
    ) -> AppResult<Option<Vec<Option<PlayerId>>>> {
        let Some(given) = given else { return Ok(None) };
        self.seat(write, &given).await.map(Some)
    }

    /// Finds or makes the title of a play of `other`, and gives the play its present name. A new
    /// title is won as the play says. One that is not valid is left for the judging to refuse.
    pub async fn name_title(&mut self, write: &mut ClubWrite, play: &mut Play) -> AppResult<()> {
        if let Some(typed) = typed_title(play) {
            if let Err(why) = fields::tidy_name(&typed)
                && names::is_blank(&typed)
                && !store::titles::is_spelt(write, &typed).await?
            {
                return Err(model::AppError::invalid_field("/title", why));
            }
            let told = Wins::told_by(play);
            let wins = told.clone().unwrap_or_default();
            let found = store::titles::for_match(write, &typed, wins).await?;
            if found.is_new {
                told.map_err(model::AppError::of_play)?.leave_to_title(play);
            }
            play.title = Some(found.title.name.clone());
            self.title = Some(found);
        }
        Ok(())
    }

    /// The title's settings, which take the place of a ruleset's.
    pub fn title_rules(&self) -> Option<RuleValues> {
        self.title.as_ref().map(|found| found.title.rules())
    }

    /// A stored record, ready to judge a correction under the title's `wins` of today.
    pub fn under_title(&self, record: &Record) -> Record {
        match &self.title {
            Some(FoundTitle { title, .. }) => record.under_title(title.wins, title.pad.as_ref()),
            None => record.clone(),
        }
    }

    /// Gives the revision the warnings about its date, its players and its title. Where one of
    /// those has not changed, neither has its warning.
    pub(super) fn warn(&self, revision: &mut Revision, today: NaiveDate) {
        let (before, after) = (revision.before.as_ref(), &revision.after);
        let kept = |doubt: Doubt, is_same: &dyn Fn(&StoredMatch) -> bool| {
            let earlier = before.filter(|before| is_same(before))?.record.warnings.iter();
            Some(earlier.filter(|warning| doubt.is(warning)).cloned().collect::<Vec<_>>())
        };
        let played_on = after.details.played_on;
        let of_date = match kept(Doubt::UnusualDate, &|it| it.details.played_on == played_on) {
            Some(kept) => kept,
            None => Vec::from_iter(Doubt::about_date(played_on, today)),
        };
        let of_players =
            kept(Doubt::ArchivedPlayer, &|it| it.details.players == after.details.players)
                .unwrap_or_else(|| self.about_players(before, after));
        let of_title = kept(Doubt::SimilarTitle, &|it| it.record.title == after.record.title)
            .unwrap_or_else(|| Vec::from_iter(self.about_title()));

        let stored = [Doubt::UnusualDate, Doubt::ArchivedPlayer, Doubt::SimilarTitle];
        let warnings = &mut revision.after.record.warnings;
        warnings.retain(|warning| !stored.iter().any(|doubt| doubt.is(warning)));
        warnings.extend([of_date, of_players, of_title].concat());
    }

    /// A player who was archived only after they sat in the match is no cause for doubt.
    fn about_players(&self, before: Option<&StoredMatch>, after: &StoredMatch) -> Vec<Warning> {
        let unwarned = before.filter(|before| {
            !before.record.warnings.iter().any(|warning| Doubt::ArchivedPlayer.is(warning))
        });
        let is_doubtful = |player: &Option<PlayerId>| {
            player.is_some_and(|id| self.archived.contains(&id))
                && unwarned.is_none_or(|before| !before.details.players.contains(player))
        };
        let seats = after.details.players.iter().enumerate().filter(|(_, it)| is_doubtful(it));
        let message = |seat: usize| msg!("match-archived-player", seat);
        seats.map(|(seat, _)| Doubt::ArchivedPlayer.warning(message(seat))).collect()
    }

    fn about_title(&self) -> Option<Warning> {
        let FoundTitle { title, is_new, similar } = self.title.as_ref()?;
        let new = &title.name;
        // A title that only resembles a game may be another one, so it is doubted just once.
        let game = match games::recognise(new, None) {
            named if named.has_rules() => Some(named.profile()),
            _ => is_new.then(|| games::resembled_by(new)).flatten(),
        };
        if let Some(game) = game {
            return Some(Doubt::SimilarTitle.warning(msg!(
                "match-title-like-game",
                title = new,
                game = game.name(),
                tag = game.id
            )));
        }
        let similar = &similar.as_ref()?.name;
        Some(Doubt::SimilarTitle.warning(msg!("match-similar-title", title = new, similar)))
    }
}

/// None unless the play is of `other` and its title is valid.
fn typed_title(play: &Play) -> Option<String> {
    let typed = play.title.as_deref().filter(|_| play.game == games::OTHER).map(names::tidy);
    typed.filter(|name| (1..=fields::MAX_NAME_CHARS).contains(&name.chars().count()))
}

/// The date to hold `played_on` against. Only one that is ahead of UTC is worth asking the club's
/// time zone for.
pub(super) async fn today(write: &mut ClubWrite, played_on: NaiveDate) -> AppResult<NaiveDate> {
    let (now, club_id) = (Utc::now(), write.club_id);
    if played_on <= now.date_naive() {
        return Ok(now.date_naive());
    }
    let zone = store::clubs::get(write.conn(), club_id).await?.time_zone.parse::<Tz>();
    Ok(now.with_timezone(&zone.unwrap_or(Tz::UTC)).date_naive())
}
