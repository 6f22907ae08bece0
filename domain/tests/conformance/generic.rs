//! What every game promises.

use std::collections::BTreeSet;
use std::fmt::{Debug, Display};
use std::slice::from_ref;

use duelbook_domain::{Packed, Play, PlayError, Record, RuleValues, Score, games};
use duelbook_messages::Language;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::run::{Conformant, Step, for_games, json};

pub fn profile_matches_the_types<G: Conformant>() {
    let referee = games::find(G::PROFILE.id).unwrap();
    let described: BTreeSet<_> = G::PROFILE.settings.iter().map(|s| s.name.to_owned()).collect();
    assert_eq!(described, referee.default_rules().keys().cloned().collect());
    assert_eq!(serde_json::from_str::<G::Rules>("{}").unwrap(), G::Rules::default());
    assert_eq!(G::check_rules(&G::Rules::default()), Ok(()));
    assert_eq!(games::recognise(G::PROFILE.title, None).profile().id, G::PROFILE.id);

    duelbook_catalogue::install();
    assert_eq!(G::PROFILE.name().to_string(), G::PROFILE.title);
    let descriptions = G::PROFILE.settings.iter().map(|setting| setting.description());
    for words in descriptions.chain(G::PROFILE.figures.iter().map(|figure| figure.label())) {
        assert!(duelbook_messages::Language::english().knows(&words), "{}", words.id());
    }
}

pub fn games_end_and_keep_their_invariants<G: Conformant>() {
    for_games::<G>(G::GAMES, |run, _| {
        for step in &run.steps {
            G::check_move(&run.terms, step, &run.rounds[..step.round_count]);
        }
        let teams = run.terms.teams();
        let mut seats: Vec<_> = teams.iter().flat_map(|team| team.seats.clone()).collect();
        seats.sort_unstable();
        assert_eq!(seats, (0..seats.len()).collect::<Vec<_>>());
        assert!(G::PROFILE.seats.contains(&seats.len()) && G::PROFILE.sides.contains(&teams.len()));

        let one_more = run.log_at(run.steps.len()).play(from_ref(&run.steps[0].made));
        assert!(matches!(one_more, Err(PlayError::IllegalMove { violation: "game_over", .. })));
    });
}

pub fn offered_moves_are_accepted<G: Conformant>() {
    for_games::<G>(G::GAMES, |run, rng| {
        for (count, step) in run.steps.iter().enumerate() {
            let offered = G::offered(&step.before, rng);
            assert!(!offered.is_empty(), "no way on from {:?}", step.before);
            for next in offered {
                if let Err(refusal) = run.log_at(count).play(from_ref(&next)) {
                    panic!("{next:?} is offered by {:?}, but: {refusal}", step.before);
                }
            }
        }
        assert_eq!(G::offered(&run.log_at(run.steps.len()).state(), rng), []);
    });
}

pub fn misplaced_moves_are_refused_in_a_sentence_and_change_nothing<G: Conformant>() {
    let mut refusals = 0;
    for_games::<G>(G::GAMES, |run, rng| {
        for (count, step) in run.steps.iter().enumerate() {
            let mut log = run.log_at(count);
            let stray = run.steps[rng.usize(..run.steps.len())].made.clone();
            let Err(refusal) = log.play(&[step.made.clone(), stray]) else { continue };
            assert!(matches!(refusal, PlayError::IllegalMove { move_index: 1, .. }), "{refusal:?}");
            assert_sentence(&refusal);
            assert_eq!((log.position(), log.move_count()), (run.log_at(count).position(), count));
            refusals += 1;
        }
        run.warnings.iter().for_each(|warning| assert_sentence(&warning.message));
    });
    assert!(refusals > 0);
}

pub fn json_round_trips<G: Conformant>() {
    for_games::<G>(G::GAMES / 4, |run, _| {
        round_trip(run.terms.setup());
        round_trip(run.terms.rules());
        round_trip(&run.rounds);
        round_trip(&run.final_sheet());
        round_trip(&run.judged_at(run.steps.len()).record);
        for step in &run.steps {
            round_trip(&step.made);
            round_trip(&step.position);
            round_trip(&step.after);
        }
    });
}

/// A match that is stored after each batch comes to what its whole log does, typed or as JSON.
pub fn replay_equals_live_state<G: Conformant>() {
    for_games::<G>(G::GAMES / 2, |run, rng| {
        let (moves, mut rounds) = (run.moves(), Vec::new());
        let mut live = run.judged_at(0).record;
        while live.move_count < moves.len() {
            let end = moves.len().min(live.move_count + rng.usize(1..8));
            let next = live.extend(G::PROFILE.id, moves[live.move_count..end].to_vec()).unwrap();
            assert_eq!((next.moves.kept, next.rounds.kept), (live.move_count, rounds.len()));
            let Step { position, after, .. } = &run.steps[end - 1];
            let worded = G::WORDED_STATE.map(|state_of| state_of(&run.terms, position));
            let shown = Packed::of(worded.as_ref().unwrap_or(after));
            assert_eq!(next.record.shown_state(), Some(shown));
            assert_eq!(next.record.state, next.record.is_over().then(|| Packed::of(after)));
            rounds.extend(next.rounds.added);
            live = next.record;
            if rng.bool() {
                live.position = live.position.map(|kept| Packed::of(&kept.to_value()));
            }
        }
        let replayed = run.judged_at(moves.len());
        assert_eq!(live, replayed.record);
        assert_eq!(rounds, replayed.rounds.added);
        assert_eq!(json(&rounds), json(&run.rounds));
        live.warnings.retain(|warning| warning.move_index.is_some());
        assert_eq!(live.warnings, run.warnings);
    });
}

pub fn undo_equals_the_shorter_log<G: Conformant>() {
    for_games::<G>(G::GAMES / 2, |run, rng| {
        let all = run.steps.len();
        let finished = run.judged_at(all).record;
        for kept in [all - 1, rng.usize(..all), 0] {
            let (undone, shorter) = (finished.undo(run.moves(), all - kept), run.judged_at(kept));
            let undone = undone.unwrap();
            assert_eq!(undone.record, shorter.record);
            assert_eq!(undone.record.outcome, None);
            assert_eq!((undone.moves.kept, undone.rounds.kept), (kept, shorter.rounds.added.len()));
            assert_eq!(json(&shorter.rounds.added), json(&&run.rounds[..undone.rounds.kept]));
        }
    });
}

/// The sheet is added up from the rounds: a game's own comes from the position that scores the log.
pub fn a_log_and_its_sheet_score_alike<G: Conformant>() {
    for_games::<G>(G::GAMES, |run, _| {
        let by_log = run.judged_at(run.steps.len()).record;
        let judged = |sheet| {
            let play = Play { sheet: Some(sheet), ..run.blank_play() };
            Record::judge(play, RuleValues::new()).unwrap().record
        };
        let mut figures = by_log.figures;
        if G::has_sheet(&run.terms) {
            let by_sheet = judged(G::add_up(&run.terms, &run.rounds));
            assert_eq!(by_sheet.outcome, by_log.outcome);
            assert_eq!(judged(json(&run.final_sheet())).outcome, by_sheet.outcome);
            figures.extend(by_sheet.figures);
        }

        let sides = by_log.outcome.unwrap().sides;
        assert_eq!(sides.len(), run.terms.teams().len());
        let described =
            json(&<duelbook_domain::Line as utoipa::PartialSchema>::schema()).to_string();
        for side in &sides {
            for line in &side.lines {
                assert!(described.contains(&format!("`{}`", line.kind)), "the spec lacks {line:?}");
            }
            let sum: i64 = side.lines.iter().map(|line| line.points).sum();
            assert_eq!(side.score, Some(Score(sum as f64)));
            assert_eq!(
                side.rank,
                1 + sides.iter().filter(|other| G::outranks(&run.terms, other, side)).count()
            );
        }
        for figure in &figures {
            assert!(G::counts(&run.terms, &figure.name), "{figure:?}");
            assert!(figure.seat < by_log.seat_count, "{figure:?}");
        }
    });
}

fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(part: &T) {
    assert_eq!(serde_json::from_str::<T>(&serde_json::to_string(part).unwrap()).unwrap(), *part);
}

/// It is a sentence, and all of it but what stands in backticks comes from the catalogue.
fn assert_sentence(message: &impl Display) {
    let pseudo = Language::find(duelbook_catalogue::PSEUDO).unwrap().speak(|| message.to_string());
    let mut prose = pseudo.split('`').step_by(2).flat_map(str::chars);
    assert!(!prose.any(|letter| letter.is_ascii_alphabetic()), "not in the catalogue: {pseudo}");
    let text = message.to_string();
    assert!(text.starts_with(char::is_uppercase) && text.ends_with('.'), "not a sentence: {text}");
}
