// @generated automatically by Diesel CLI.

diesel::table! {
    activity (club_id, number) {
        club_id -> Uuid,
        number -> Int8,
        changed_at -> Timestamptz,
        token_id -> Nullable<Uuid>,
        kind -> Text,
        subject_id -> Uuid,
        action -> Text,
        version -> Nullable<Int4>,
        correction -> Bool,
        match_count -> Int4,
        facts -> Nullable<Json>,
    }
}

diesel::table! {
    adjustments (club_id, id) {
        club_id -> Uuid,
        id -> Uuid,
        season_id -> Uuid,
        player_id -> Uuid,
        points -> Float8,
        reason -> Text,
        created_at -> Timestamptz,
    }
}

diesel::table! {
    admin_token (only_one) {
        only_one -> Bool,
        hash -> Bytea,
    }
}

diesel::table! {
    changes (club_id, seq) {
        club_id -> Uuid,
        seq -> Int8,
        stamp -> Uuid,
        kind -> Text,
        id -> Uuid,
        action -> Text,
        version -> Nullable<Int4>,
        merged_into -> Nullable<Uuid>,
        cause -> Nullable<Text>,
        import_id -> Nullable<Uuid>,
        round -> Nullable<Int4>,
        created_at -> Nullable<Timestamptz>,
    }
}

diesel::table! {
    clubs (id) {
        id -> Uuid,
        slug -> Text,
        name -> Text,
        time_zone -> Text,
        public -> Bool,
        created_at -> Timestamptz,
        language -> Text,
        requires_confirmation -> Bool,
    }
}

diesel::table! {
    earlier_states (club_id, import_id, kind, id) {
        club_id -> Uuid,
        import_id -> Uuid,
        kind -> Text,
        id -> Uuid,
        name -> Nullable<Text>,
        adjustments -> Json,
        bearers -> Array<Nullable<Uuid>>,
        rest -> Json,
    }
}

diesel::table! {
    embed_links (club_id) {
        club_id -> Uuid,
        key -> Uuid,
    }
}

diesel::table! {
    feeds (club_id) {
        club_id -> Uuid,
        seq -> Int8,
        stamp -> Uuid,
    }
}

diesel::table! {
    final_rows (club_id, season_id, place) {
        club_id -> Uuid,
        season_id -> Uuid,
        place -> Int4,
        player_id -> Uuid,
        figures -> Json,
    }
}

diesel::table! {
    final_tables (club_id, season_id) {
        club_id -> Uuid,
        season_id -> Uuid,
        assumed -> Json,
        house_cup -> Json,
        doubt -> Nullable<Uuid>,
    }
}

diesel::table! {
    history (club_id, match_id, version) {
        club_id -> Uuid,
        match_id -> Uuid,
        version -> Int4,
        action -> Text,
        changed_at -> Timestamptz,
        token_id -> Nullable<Uuid>,
        move_count -> Int4,
        before -> Nullable<Json>,
        removed_moves -> Nullable<Json>,
        reason -> Nullable<Text>,
    }
}

diesel::table! {
    idempotency_keys (club_id, key_hash) {
        club_id -> Uuid,
        key_hash -> Bytea,
        request_hash -> Bytea,
        receipt -> Nullable<Json>,
        created_at -> Timestamptz,
    }
}

diesel::table! {
    import_steps (club_id, import_id, number) {
        club_id -> Uuid,
        import_id -> Uuid,
        number -> Int4,
        step -> Json,
    }
}

diesel::table! {
    imported_matches (source_hash, club_id) {
        club_id -> Uuid,
        source_hash -> Bytea,
        content_hash -> Bytea,
        match_id -> Uuid,
        first_import -> Nullable<Uuid>,
    }
}

diesel::table! {
    imported_players (club_id, source_hash) {
        club_id -> Uuid,
        source_hash -> Bytea,
        player_id -> Uuid,
    }
}

diesel::table! {
    imports (club_id, id) {
        club_id -> Uuid,
        id -> Uuid,
        format -> Text,
        file_hash -> Nullable<Bytea>,
        created -> Int4,
        updated -> Int4,
        unchanged -> Int4,
        players_created -> Int4,
        first_day -> Nullable<Date>,
        last_day -> Nullable<Date>,
        created_at -> Timestamptz,
        undone_at -> Nullable<Timestamptz>,
        readings -> Json,
    }
}

diesel::table! {
    late_matches (match_id, club_id, season_id) {
        club_id -> Uuid,
        match_id -> Uuid,
        season_id -> Uuid,
        changed_at -> Timestamptz,
    }
}

diesel::table! {
    matches (club_id, id) {
        club_id -> Uuid,
        id -> Uuid,
        entry -> Int8,
        version -> Int4,
        played_on -> Date,
        played_at -> Nullable<Timestamptz>,
        counts -> Bool,
        location -> Nullable<Text>,
        notes -> Nullable<Text>,
        voided -> Bool,
        ruleset_id -> Nullable<Uuid>,
        game -> Text,
        title -> Nullable<Text>,
        title_key -> Nullable<Text>,
        basis -> Json,
        seat_count -> Int4,
        move_count -> Int4,
        round_count -> Int4,
        position -> Nullable<Json>,
        state -> Nullable<Json>,
        sheet -> Nullable<Json>,
        placings -> Nullable<Json>,
        warnings -> Json,
        outcome -> Nullable<Json>,
        figures -> Json,
        finished -> Bool,
        created_at -> Timestamptz,
        updated_at -> Timestamptz,
        needs -> Nullable<Json>,
        approval -> Nullable<Json>,
        disputes -> Nullable<Json>,
        extras -> Nullable<Json>,
    }
}

diesel::table! {
    moves (club_id, match_id, move_index, version) {
        club_id -> Uuid,
        match_id -> Uuid,
        move_index -> Int4,
        version -> Int4,
        body -> Json,
    }
}

diesel::table! {
    players (club_id, id) {
        club_id -> Uuid,
        id -> Uuid,
        name -> Text,
        name_key -> Text,
        archived -> Bool,
        anonymised -> Bool,
        created_at -> Timestamptz,
        hidden_name -> Nullable<Text>,
        earlier_names -> Array<Nullable<Text>>,
    }
}

diesel::table! {
    results (match_id, club_id) {
        club_id -> Uuid,
        match_id -> Uuid,
        played_on -> Date,
        played_at -> Nullable<Timestamptz>,
        entry -> Int8,
        game -> Text,
        title_key -> Nullable<Text>,
        players -> Array<Nullable<Uuid>>,
        sides -> Array<Nullable<Int2>>,
        ranks -> Array<Nullable<Int2>>,
        scores -> Array<Nullable<Float8>>,
        houses -> Array<Nullable<Text>>,
        assumed -> Array<Nullable<Text>>,
        figures -> Json,
        fingerprint -> Nullable<Int8>,
        roles -> Nullable<Json>,
    }
}

diesel::table! {
    round_clocks (club_id, tournament_id, round) {
        club_id -> Uuid,
        tournament_id -> Uuid,
        round -> Int4,
        milliseconds_left -> Int8,
        running_since -> Nullable<Timestamptz>,
    }
}

diesel::table! {
    rounds (club_id, match_id, number) {
        club_id -> Uuid,
        match_id -> Uuid,
        number -> Int4,
        summary -> Json,
    }
}

diesel::table! {
    rulesets (club_id, id) {
        club_id -> Uuid,
        id -> Uuid,
        game -> Text,
        name -> Text,
        rules -> Json,
        is_default -> Bool,
        created_at -> Timestamptz,
    }
}

diesel::table! {
    seasons (club_id, id) {
        club_id -> Uuid,
        id -> Uuid,
        name -> Text,
        first_day -> Date,
        last_day -> Date,
        games -> Nullable<Array<Nullable<Text>>>,
        scoring -> Json,
        created_at -> Timestamptz,
        titles -> Nullable<Array<Nullable<Text>>>,
        closed_at -> Nullable<Timestamptz>,
        updated_at -> Timestamptz,
        players -> Nullable<Array<Nullable<Uuid>>>,
    }
}

diesel::table! {
    seating_matches (match_id, club_id) {
        club_id -> Uuid,
        match_id -> Uuid,
        seating_id -> Uuid,
        table_number -> Int4,
    }
}

diesel::table! {
    seating_places (club_id, seating_id, player_id) {
        club_id -> Uuid,
        seating_id -> Uuid,
        player_id -> Uuid,
        table_number -> Nullable<Int4>,
        seat -> Int4,
        house -> Nullable<Text>,
    }
}

diesel::table! {
    seatings (club_id, id) {
        club_id -> Uuid,
        id -> Uuid,
        game -> Text,
        created_at -> Timestamptz,
    }
}

diesel::table! {
    seats (match_id, club_id, seat) {
        club_id -> Uuid,
        match_id -> Uuid,
        seat -> Int4,
        player_id -> Uuid,
    }
}

diesel::table! {
    table_matches (match_id, club_id) {
        club_id -> Uuid,
        match_id -> Uuid,
        table_id -> Uuid,
        tournament_id -> Uuid,
    }
}

diesel::table! {
    title_spellings (club_id, key_hash) {
        club_id -> Uuid,
        key_hash -> Bytea,
        spelling -> Text,
        title_id -> Uuid,
    }
}

diesel::table! {
    titles (club_id, id) {
        club_id -> Uuid,
        id -> Uuid,
        name -> Text,
        name_key -> Text,
        wins -> Text,
        created_at -> Timestamptz,
        updated_at -> Timestamptz,
        pad -> Nullable<Json>,
    }
}

diesel::table! {
    tokens (club_id, id) {
        club_id -> Uuid,
        id -> Uuid,
        name -> Text,
        role -> Text,
        hash -> Bytea,
        created_at -> Timestamptz,
        expires_at -> Nullable<Timestamptz>,
        revoked_at -> Nullable<Timestamptz>,
        player_id -> Nullable<Uuid>,
    }
}

diesel::table! {
    tournament_entrants (club_id, tournament_id, entrant) {
        club_id -> Uuid,
        tournament_id -> Uuid,
        entrant -> Int4,
        player_id -> Uuid,
        withdrawn -> Bool,
    }
}

diesel::table! {
    tournament_rounds (club_id, tournament_id, number) {
        club_id -> Uuid,
        tournament_id -> Uuid,
        number -> Int4,
        pairings -> Json,
    }
}

diesel::table! {
    tournament_tables (id, club_id) {
        club_id -> Uuid,
        id -> Uuid,
        tournament_id -> Uuid,
        round -> Int4,
        number -> Int4,
    }
}

diesel::table! {
    tournaments (club_id, id) {
        club_id -> Uuid,
        id -> Uuid,
        name -> Text,
        game -> Text,
        title -> Nullable<Text>,
        counts -> Bool,
        rules -> Json,
        seed -> Int8,
        plan -> Json,
        created_at -> Timestamptz,
        updated_at -> Timestamptz,
        known_finished -> Bool,
        winners -> Nullable<Array<Nullable<Int4>>>,
        closed_at -> Nullable<Timestamptz>,
        lowest_score_wins -> Nullable<Bool>,
        adjustments -> Json,
        earlier_stages -> Json,
    }
}

diesel::table! {
    webhook_deliveries (club_id, webhook_id, id) {
        club_id -> Uuid,
        webhook_id -> Uuid,
        id -> Uuid,
        message_id -> Text,
        event -> Text,
        outcome -> Text,
        status -> Nullable<Int4>,
        created_at -> Timestamptz,
    }
}

diesel::table! {
    webhooks (club_id, id) {
        club_id -> Uuid,
        id -> Uuid,
        url -> Text,
        secret -> Text,
        format -> Text,
        events -> Array<Nullable<Text>>,
        created_at -> Timestamptz,
        seq -> Int8,
        failures -> Int4,
        paused_at -> Nullable<Timestamptz>,
        due_at -> Timestamptz,
        lease -> Nullable<Uuid>,
    }
}

diesel::joinable!(activity -> clubs (club_id));
diesel::joinable!(changes -> clubs (club_id));
diesel::joinable!(embed_links -> clubs (club_id));
diesel::joinable!(feeds -> clubs (club_id));
diesel::joinable!(idempotency_keys -> clubs (club_id));
diesel::joinable!(imports -> clubs (club_id));
diesel::joinable!(matches -> clubs (club_id));
diesel::joinable!(players -> clubs (club_id));
diesel::joinable!(rulesets -> clubs (club_id));
diesel::joinable!(seasons -> clubs (club_id));
diesel::joinable!(seatings -> clubs (club_id));
diesel::joinable!(titles -> clubs (club_id));
diesel::joinable!(tokens -> clubs (club_id));
diesel::joinable!(tournaments -> clubs (club_id));
diesel::joinable!(webhooks -> clubs (club_id));

diesel::allow_tables_to_appear_in_same_query!(
    activity,
    adjustments,
    admin_token,
    changes,
    clubs,
    earlier_states,
    embed_links,
    feeds,
    final_rows,
    final_tables,
    history,
    idempotency_keys,
    import_steps,
    imported_matches,
    imported_players,
    imports,
    late_matches,
    matches,
    moves,
    players,
    results,
    round_clocks,
    rounds,
    rulesets,
    seasons,
    seating_matches,
    seating_places,
    seatings,
    seats,
    table_matches,
    title_spellings,
    titles,
    tokens,
    tournament_entrants,
    tournament_rounds,
    tournament_tables,
    tournaments,
    webhook_deliveries,
    webhooks,
);
