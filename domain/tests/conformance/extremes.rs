//! Whatever parses is judged or refused: no value, however far out, may overflow or index past an end.

use duelbook_domain::{Play, PlayError, Record, RuleValues};
use serde_json::{Value, json};

use crate::run::{Conformant, Run, for_games, json};

pub fn no_number_or_list_causes_a_panic<G: Conformant>() {
    let mut refusals = 0;
    for_games::<G>(3, |run, rng| {
        let mut tally = |judged: Result<(), PlayError>| refusals += usize::from(judged.is_err());
        let sheet = Play { sheet: Some(json(&run.final_sheet())), ..run.blank_play() };
        let opening = run.moves().into_iter().take(6).collect();
        for play in distortions(&json(&sheet)) {
            let Ok(play) = serde_json::from_value::<Play>(play) else { continue };
            let log = Play { sheet: None, moves: Some(Vec::clone(&opening)), ..play.clone() };
            let without_numbers = [&play, &log].map(|it| Play { rules: None, ..it.clone() });
            for play in [play, log].into_iter().chain(without_numbers) {
                tally(Record::judge(play, RuleValues::new()).map(drop));
            }
        }
        for _ in 0..12 {
            distorted_moves(run, rng.usize(..run.steps.len())).for_each(&mut tally);
        }
    });
    assert!(refusals > 0);
}

/// Plays each distortion of the move that followed `count` others, and then the true next move.
fn distorted_moves<G: Conformant>(
    run: &Run<G>,
    count: usize,
) -> impl Iterator<Item = Result<(), PlayError>> {
    let moves = distortions(&json(&run.steps[count].made)).into_iter();
    moves.filter_map(|next| serde_json::from_value::<G::Move>(next).ok()).map(move |next| {
        let mut log = run.log_at(count);
        log.play(&[next])?;
        log.state();
        log.play(&Vec::from_iter(run.steps.get(count + 1).map(|step| step.made.clone()))).map(drop)
    })
}

/// Copies of `value`, each with one number pushed to an edge, or one list emptied or doubled.
fn distortions(value: &Value) -> Vec<Value> {
    match value {
        Value::Number(_) => {
            [json!(0), json!(i32::MIN), json!(i32::MAX), json!(u32::MAX), json!(u64::MAX)].into()
        }
        Value::Array(items) => {
            let resized = [json!([]), [items.as_slice(), items].concat().into()];
            // The first and the last item stand for the rest.
            let ends = (0..items.len()).filter(|&index| index == 0 || index + 1 == items.len());
            ends.flat_map(|index| distortions_at(value, index)).chain(resized).collect()
        }
        Value::Object(fields) => fields.keys().flat_map(|key| distortions_at(value, key)).collect(),
        _ => Vec::new(),
    }
}

fn distortions_at(whole: &Value, index: impl serde_json::value::Index) -> Vec<Value> {
    let put_back = |part| {
        let mut whole = whole.clone();
        whole[&index] = part;
        whole
    };
    distortions(&whole[&index]).into_iter().map(put_back).collect()
}
