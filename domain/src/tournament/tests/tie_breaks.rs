use super::*;

fn reference_event() -> (Tournament, Value) {
    let file: Value = serde_json::from_str(include_str!("tie-breaks.json")).unwrap();
    let entrant = |seed: &Value| seed.as_u64().unwrap() as usize - 1;
    let mut swiss = event(Format::Swiss, 16, |rules| rules.rounds = Some(5));
    for (index, round) in file["rounds"].as_array().unwrap().iter().enumerate() {
        let list = |name: &str| round[name].as_array().unwrap().iter().map(entrant).collect();
        let tables = round["tables"].as_array().unwrap();
        swiss.next_with(&Wishes {
            tables: tables.iter().map(|it| vec![entrant(&it[0]), entrant(&it[1])]).collect(),
            byes: list("byes"),
            excused: list("excused"),
            absent: list("absent"),
        });
        for (at, table) in tables.iter().enumerate() {
            match table[2].as_str().unwrap() {
                "1-0" => swiss.play(index, at, &[1, 2]),
                "0-1" => swiss.play(index, at, &[2, 1]),
                "draw" => swiss.play(index, at, &[1, 1]),
                "first forfeits" => swiss.forfeit(index, at, &[entrant(&table[0])]).unwrap(),
                _ => swiss.forfeit(index, at, &[entrant(&table[1])]).unwrap(),
            }
        }
    }
    (swiss, file["expected"].clone())
}

#[test]
fn the_reference_crosstable_gets_the_reference_values() {
    let (swiss, expected) = reference_event();
    assert_eq!(swiss.rows().len(), 16);
    for row in swiss.rows() {
        let expected = &expected[(row.entrant + 1).to_string()];
        assert_eq!(row.points, expected["points"], "P{}", row.entrant + 1);
        for (at, name) in ["buchholz_cut_1", "buchholz", "sonneborn_berger"].iter().enumerate() {
            assert_eq!(row.tie_breaks[at], expected[name], "{name} of P{}", row.entrant + 1);
            let shares: f64 = row.rounds.iter().map(|cell| cell.tie_breaks[at]).sum();
            assert_eq!(shares, expected[name]);
        }
    }
}

#[test]
fn each_row_says_what_put_it_below_the_one_above() {
    // On 3½ points the cut Buchholz is 13 for P3, 11½ for P4, and 11 for P1 and P16. Those two also
    // have the same Buchholz, and then 8 against 7¼.
    let top = reference_event().0.rows().into_iter().take(5);
    let top: Vec<_> = top.map(|row| (row.rank, row.entrant + 1, row.decided_by)).collect();
    let (cut, berger) = (Some(TieBreak::BuchholzCut1), Some(TieBreak::SonnebornBerger));
    assert_eq!(top, [(1, 2, None), (2, 3, None), (3, 4, cut), (4, 1, cut), (5, 16, berger)]);
}

#[test]
fn head_to_head_waits_until_all_who_are_level_have_met() {
    let mut swiss = event(Format::Swiss, 4, |rules| rules.tie_breaks = vec![TieBreak::HeadToHead]);
    // P1 beats P2 and P3 beats P4; then P4 beats P1 and P2 beats P3. All have a point.
    for tables in [vec![vec![0, 1], vec![2, 3]], vec![vec![3, 0], vec![1, 2]]] {
        swiss.next_with(&Wishes { tables, ..Wishes::default() });
        swiss.play_all(|_| vec![1, 2]);
    }
    assert_eq!(swiss.each(|row| (row.rank, row.tie_breaks[0])), [(1, 0.0); 4]);
    assert_eq!(seeds(&swiss.winners(&swiss.progress())), [1, 2, 3, 4]);
}

#[test]
fn a_low_total_is_better_in_a_game_that_the_lowest_score_wins() {
    let mut tables = event(Format::Tables, 7, |rules| rules.rounds = Some(1));
    tables
        .next_with(&Wishes { tables: vec![vec![0, 1, 2, 3], vec![4, 5, 6]], ..Wishes::default() });
    tables.favourites_win();
    // P4 and P7 came last, with scores of 40 and 30.
    let last = |tables: &Tournament| tables.rows()[6].entrant + 1;
    assert_eq!(last(&tables), 7);
    tables.lowest_score_wins = true;
    assert_eq!(last(&tables), 4);
}
