//! What a token may do to one match. A scorer may do anything but dispute a match of others, so
//! nearly all of this is about members. It needs only the match, and so costs a move no query.

use duelbook_messages::{Message, msg};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Action, Confirmation, Revision, StoredMatch};
use crate::{Actor, AppError, AppResult, Code, Role, fields};

/// `keep_score`: add moves to a running game, take them back, or end it by hand. `correct`: change
/// anything about the match, void it or restore it. `confirm` and `dispute`: its result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MatchRight {
    KeepScore,
    Correct,
    Confirm,
    Dispute,
}

fn forbidden<T>(detail: Message) -> AppResult<T> {
    Err(AppError::new(Code::Forbidden, detail))
}

impl StoredMatch {
    pub fn seat_of(&self, actor: Actor) -> Option<usize> {
        let player = actor.player?;
        self.details.players.iter().position(|seated| *seated == Some(player))
    }

    /// What the actor may do to the match as it is now.
    pub fn rights_of(&self, actor: Actor) -> Vec<MatchRight> {
        let is_running = !self.record.is_over();
        let is_confirmed = self.approval.confirmation == Some(Confirmation::Confirmed);
        let rights = [
            (MatchRight::KeepScore, is_running && self.check_scorable(actor, None).is_ok()),
            (MatchRight::Correct, self.check_correctable(actor).is_ok()),
            (MatchRight::Confirm, !is_confirmed && self.check_confirmable(actor, None).is_ok()),
            (MatchRight::Dispute, self.check_disputable(actor, None).is_ok()),
        ];
        let held = rights.into_iter().filter(|(_, is_held)| *is_held && actor.role >= Role::Member);
        held.map(|(right, _)| right).collect()
    }

    /// [`Self::check_changeable`] for a change to the log or the result. A member at the table
    /// hears first that the game has moved on, as when another phone has ended it.
    pub fn check_scorable(&self, actor: Actor, seen: Option<i32>) -> AppResult<()> {
        if actor.role != Role::Member {
            return self.check_changeable(seen);
        }
        self.check_seated(actor)?;
        self.check_changeable(seen)?;
        if self.record.is_over() { self.check_correctable(actor) } else { self.check_in_time() }
    }

    pub fn check_correctable(&self, actor: Actor) -> AppResult<()> {
        if actor.role != Role::Member {
            return Ok(());
        }
        let seat = self.check_seated(actor)?;
        if self.approval.confirmation == Some(Confirmation::Confirmed) {
            return forbidden(msg!("member-match-confirmed"));
        }
        if self.approval.corrector != Some(seat) {
            return forbidden(msg!("member-not-enterer"));
        }
        self.check_in_time()
    }

    pub fn check_confirmable(&self, actor: Actor, seen: Option<i32>) -> AppResult<()> {
        if actor.role == Role::Member {
            let (seat, reporter) = (self.check_seated(actor)?, self.approval.reporter);
            let mut sides = self.record.outcome.iter().flat_map(|outcome| &outcome.sides);
            let own = sides.find(|side| side.seats.contains(&seat));
            if own.zip(reporter).is_some_and(|(own, reporter)| own.seats.contains(&reporter)) {
                return forbidden(msg!("member-confirms-own"));
            }
        }
        self.check_has_result(seen)
    }

    /// Gives the actor's seat.
    pub fn check_disputable(&self, actor: Actor, seen: Option<i32>) -> AppResult<usize> {
        let seat = self.seat_of(actor).map_or_else(|| forbidden(msg!("dispute-needs-seat")), Ok)?;
        self.check_has_result(seen).map(|()| seat)
    }

    fn check_seated(&self, member: Actor) -> AppResult<usize> {
        self.seat_of(member).map_or_else(|| forbidden(msg!("member-not-seated")), Ok)
    }

    fn check_in_time(&self) -> AppResult<()> {
        match self.approval.open_until {
            Some(end) if end <= fields::now() => forbidden(msg!("member-day-passed")),
            _ => Ok(()),
        }
    }

    fn check_has_result(&self, seen: Option<i32>) -> AppResult<()> {
        self.check_changeable(seen)?;
        match self.record.outcome {
            Some(_) => Ok(()),
            None => Err(AppError::new(Code::NoResult, msg!("match-has-no-result"))),
        }
    }
}

impl Revision {
    /// Refuses whatever this would do beyond a member's rights, by whichever route it has come.
    pub fn hold_to_rights_of(&mut self, actor: Actor) -> AppResult<()> {
        if actor.role != Role::Member {
            return Ok(());
        }
        match &self.before {
            Some(before) if self.only_keeps_score(before) => before.check_scorable(actor, None)?,
            Some(before) => before.check_correctable(actor)?,
            None => {}
        }
        if self.after.seat_of(actor).is_none() {
            return Err(AppError::new(Code::Forbidden, msg!("member-must-sit")).at("/players"));
        }
        // Settings that only repeat the club's are dropped, or they would outlast a rescore.
        let given = self.after.record.rules();
        let earlier = self.before.as_ref().map(|before| before.record.basis.settings.own.clone());
        self.after.record.basis.settings.own = earlier.unwrap_or_default();
        if self.after.record.rules() != given {
            return Err(AppError::new(Code::Forbidden, msg!("member-own-rules")).at("/play/rules"));
        }
        Ok(())
    }

    fn only_keeps_score(&self, before: &StoredMatch) -> bool {
        fn terms(it: &StoredMatch) -> impl PartialEq {
            (&it.details, it.voided, &it.record.title)
        }
        let keeps_setup = before.record.basis.setup == self.after.record.basis.setup;
        let is_same_game =
            keeps_setup || self.action == Action::ResultSet && !before.record.binds_setup();
        !before.voided && terms(before) == terms(&self.after) && is_same_game
    }
}
