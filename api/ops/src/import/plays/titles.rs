//! The club's title for each play, and the play judged under it.

use std::collections::HashMap;

use duelbook_domain::{Judgement, Record, Wins, games, names};
use duelbook_messages::msg;
use duelbook_readers::Play;
use model::{AppResult, Code};
use store::ClubWrite;
use store::titles::Catalogue;

use crate::import::invalid;

pub(super) struct Titles {
    catalogue: Catalogue,
    /// The name and `wins` of the title of each spelling that [`Self::make_new`] has met.
    by_spelling: HashMap<String, (String, Wins)>,
}

impl Titles {
    pub(super) async fn load(write: &mut ClubWrite) -> AppResult<Self> {
        let club_id = write.club_id;
        Ok(Self {
            catalogue: Catalogue::load(write.conn(), club_id).await?,
            by_spelling: HashMap::new(),
        })
    }

    /// A new title is won as `told` has it by its loose key, else in the way that its source says
    /// for most of its plays.
    pub(super) async fn make_new<'p>(
        &mut self,
        write: &mut ClubWrite,
        plays: impl Iterator<Item = &'p Play>,
        told: &HashMap<String, Wins>,
    ) -> AppResult<()> {
        const WAYS: [Wins; 3] = [Wins::Together, Wins::Lowest, Wins::Highest];
        let (mut spellings, mut votes) = (Vec::new(), HashMap::new());
        for play in plays.filter(|play| play.game == games::OTHER) {
            let counts = votes.entry(&play.title).or_insert_with(|| {
                spellings.push(&play.title);
                [0_usize; 3]
            });
            let said = play.wins.unwrap_or_default();
            counts.iter_mut().zip(WAYS).for_each(|(count, way)| *count += usize::from(way == said));
        }
        for spelling in spellings {
            let most = votes[spelling].iter().zip(WAYS).max_by_key(|(count, _)| **count);
            let wins = most.map_or_else(Wins::default, |(_, way)| way);
            let wins = told.get(&names::loose_key(spelling)).copied().unwrap_or(wins);
            let title =
                self.catalogue.find_or_add(write, spelling, wins).await.map_err(|refusal| {
                    match refusal.code() {
                        Code::InvalidField => invalid(refusal.detail().clone()),
                        _ => refusal,
                    }
                })?;
            self.by_spelling.insert(spelling.clone(), (title.name, title.wins));
        }
        Ok(())
    }

    /// Whether a stored match is of this play's game, under whichever name.
    pub(super) fn is_game_of(&self, play: &Play, record: &Record) -> bool {
        play.game == record.game
            && record.title.as_deref().map(|title| self.key(title)) == self.key_of(play)
    }

    /// The key of the play's title, unless its game has rules.
    pub(super) fn key_of(&self, play: &Play) -> Option<String> {
        (play.game == games::OTHER).then(|| self.key(&play.title))
    }

    fn key(&self, name: &str) -> String {
        self.catalogue.find(name).map_or_else(|| names::key(name), |title| title.key())
    }

    pub(super) fn judge(&self, play: &Play) -> AppResult<Judgement> {
        let title = self.by_spelling.get(&play.title).filter(|_| play.game == games::OTHER);
        let (name, of_title) =
            title.map_or((&play.title, Wins::Highest), |(name, wins)| (name, *wins));
        let mut placings = play.placings.clone();
        let wins = match play.ranked_by.filter(|_| title.is_some()) {
            // Without ranks, a rescore of the title can still turn them round.
            Some(wins) => {
                placings.iter_mut().for_each(|side| side.rank = None);
                wins
            }
            None if of_title == Wins::Together && placings.len() > 1 => Wins::Highest,
            None => of_title,
        };
        let record = games::find(play.game)
            .and_then(|referee| Record::of_imported(referee, name, placings, wins));
        let mut record = record.map_err(|cause| {
            invalid(msg!("import-at-place", place = play.place, detail = cause.detail()))
        })?;
        if wins != of_title {
            record.basis.settings.own.insert("wins".into(), wins.as_ref().into());
        }
        Ok(Judgement::of_same_log(record))
    }
}
