chat-entered = Wynik: { $result }
chat-corrected = Poprawka: { $result }
chat-result-won =
    { $title }, { DATE($date) }, { $count ->
        [1] wygrywa
       *[other] wygrywają
    } { AND($winners) }. { JOIN($places, with: "; ") }.
chat-result-drawn = { $title }, { DATE($date) }, remis. { JOIN($places, with: "; ") }.
chat-result-lost = { $title }, { DATE($date) }, wspólna porażka. { JOIN($places, with: "; ") }.
chat-voided = Unieważniono: { $title }, { DATE($date) }. Wynik był taki: { JOIN($places, with: "; ") }.
chat-does-not-count = Nie liczy się do tabeli.
chat-assumed = Punktacja opiera się na liczbach zastępczych.
chat-place = { $rank }. { AND($names) }
chat-place-with-score = { $rank }. { AND($names) } z wynikiem { $score }
chat-rated = { $name } (ranking { $change })
chat-guest = gość

chat-season = Sezon zamknięty: { $name }.
chat-season-with-podium = Sezon zamknięty: { $name }. { JOIN($places, with: "; ") }.

chat-round = Runda { $round } turnieju { $name }.
chat-table = Stół { $table }: { AND($names) }.
chat-byes = Wolny los: { AND($names) }.
chat-finished = Koniec turnieju: { $name }.
chat-won =
    Koniec turnieju: { $name }. { $count ->
        [1] Wygrywa
       *[other] Wygrywają
    } { AND($winners) }.

chat-import = Import zakończony. Nowe partie: { $created }. Zmienione partie: { $updated }. Nowi gracze: { $players_created }.
chat-test = Test: tu będą trafiać wieści z klubu { $name }.
