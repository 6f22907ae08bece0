use super::*;

#[track_caller]
fn assert_invalid<T>(refused: Result<T>, at: &str, way_out: &str) {
    let Err(TournamentError::Invalid { pointer, detail }) = refused else { panic!("not invalid") };
    assert!(pointer == at && detail.to_string().contains(way_out), "{pointer}: {detail}");
}

#[test]
fn an_impossible_set_up_is_refused_with_the_way_out() {
    use Format::*;
    type Case = (&'static str, Format, usize, fn(&mut Rules), &'static str, &'static str);
    let cases: [Case; 13] = [
        ("other", Swiss, 4, |it| it.rounds = Some(4), "/rounds", "round robin"),
        ("other", RoundRobin, 4, |it| it.rounds = Some(4), "/rounds", "has 3 rounds"),
        ("other", RoundRobin, 65, |_| {}, "/entrants", "groups"),
        ("other", Swiss, 513, |_| {}, "/entrants", "512"),
        ("other", Knockout, 1, |_| {}, "/entrants", "2 entrants"),
        ("other", Knockout, 4, |it| it.best_of = 2, "/best_of", "odd"),
        ("other", Knockout, 4, |it| it.rounds = Some(2), "/rounds", "Leave it out"),
        ("other", Swiss, 8, |it| it.table_size = 4, "/table_size", "`tables`"),
        ("other", Swiss, 8, |it| it.points.loss = it.points.win, "/points", "more than a loss"),
        ("stupefy", Swiss, 8, |_| {}, "/format", "`tables`"),
        ("stupefy", Tables, 3, |_| {}, "/entrants", "4 entrants"),
        ("stupefy", Tables, 8, |it| it.table_size = 3, "/table_size", "4 to 8"),
        ("magistrar", Tables, 8, |_| {}, "/format", "Swiss"),
    ];
    for (game, format, entrants, change, pointer, way_out) in cases {
        assert_invalid(try_event(game, format, entrants, change), pointer, way_out);
    }
}

#[test]
fn wishes_that_cannot_be_met_are_refused() {
    let mut swiss = event(Format::Swiss, 4, |_| {});
    swiss.withdraw(3).unwrap();
    let mut pair = |tables: &[&[Entrant]], absent: &[Entrant]| {
        let tables = tables.iter().map(|table| table.to_vec()).collect();
        swiss.pair(&Wishes { tables, absent: absent.to_vec(), ..Wishes::default() })
    };
    assert_invalid(pair(&[&[0, 0]], &[]), "/tables/0/1", "P1 is named twice");
    assert_invalid(pair(&[&[0, 1]], &[1]), "/tables/0/1", "P2 is named twice");
    assert_invalid(pair(&[&[0, 3]], &[]), "/tables/0/1", "P4 has withdrawn");
    assert_invalid(pair(&[&[0, 1, 2]], &[]), "/tables/0", "seats 2 players");
    assert_invalid(pair(&[], &[0, 1, 2]), "/absent", "Too few");
    assert!(swiss.rounds.is_empty());
}

#[test]
fn a_draft_is_not_published_once_the_entrants_have_changed() {
    let mut swiss = event(Format::Swiss, 4, |_| {});
    swiss.pair(&Wishes::default()).unwrap();
    assert!(matches!(swiss.pair(&Wishes::default()), Err(TournamentError::RoundOpen(_))));
    assert!(matches!(swiss.admit(0, 0, &[0, 2], None), Err(TournamentError::TableClosed(_))));
    swiss.withdraw(0).unwrap();
    let detail = "P1 withdrew after round 1 was drafted. Pair it again.";
    assert_eq!(swiss.publish(0).unwrap_err().to_string(), detail);
    swiss.pair_again(0, &Wishes::default()).unwrap();
    swiss.enter(Entry::new("P5")).unwrap();
    assert!(swiss.publish(0).unwrap_err().to_string().starts_with("P5 entered"));
}

#[test]
fn a_table_takes_one_result_and_its_round_then_stands() {
    let mut swiss = event(Format::Swiss, 4, |_| {});
    swiss.next();
    assert_invalid(swiss.admit(0, 0, &[0, 1], None), "/players", "is for P1 and P3");
    assert!(matches!(swiss.admit(0, 0, &[2, 0], Some(2)), Err(TournamentError::TableClosed(_))));
    swiss.play(0, 0, &[1, 2]);
    assert!(matches!(swiss.admit(0, 0, &[2, 0], None), Err(TournamentError::TableClosed(_))));
    assert!(matches!(swiss.forfeit(0, 0, &[0]), Err(TournamentError::TableClosed(_))));
    assert!(matches!(swiss.unpair(0), Err(TournamentError::TooLate(_))));
}

#[test]
fn a_damaged_round_is_found_before_it_is_used() {
    type Damage = fn(&mut Round);
    let damage: [(Format, Damage); 5] = [
        (Format::Swiss, |round| round.tables[0].players[1] = round.tables[0].players[0]),
        (Format::Swiss, |round| round.byes.push(99)),
        (Format::RoundRobin, |round| round.tables[0].games.push(game(&[0, 1], &[1, 2]))),
        (Format::Knockout, |round| round.tables[0].fixture = Some(99)),
        (Format::Tables, |round| round.tables[0].forfeits.push(99)),
    ];
    for (format, damage) in damage {
        let mut event = event(format, 4, |_| {});
        event.next();
        event.validate().unwrap();
        damage(&mut event.rounds[0]);
        assert_invalid(event.validate(), "/rounds/0", "Round 1");
    }
}
