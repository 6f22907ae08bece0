tournament-round-robin-rounds =
    Przy { $count } uczestnikach system kołowy ma { $rounds } { $rounds ->
        [one] rundę
        [few] rundy
       *[many] rund
    }, a z rewanżami dwa razy tyle. Nie podawaj liczby rund albo wybierz system szwajcarski.
tournament-swiss-too-long =
    Każdy z { $count } uczestników ma tylko { $opponents } { $opponents ->
        [one] przeciwnika
        [few] przeciwników
       *[many] przeciwników
    }, więc system szwajcarski może mieć najwyżej { $limit } { $limit ->
        [one] rundę
        [few] rundy
       *[many] rund
    }. Jeśli chcesz więcej partii, wybierz system kołowy z rewanżami.
tournament-round-count = Turniej ma od 1 do { $limit } rund.
tournament-leg-count = W systemie kołowym każdy gra z każdym raz albo dwa razy.
tournament-series-length = Seria ma od 1 do { $limit } partii.
tournament-series-is-even = W systemie pucharowym seria musi mieć zwycięzcę. Podaj nieparzystą liczbę partii.
tournament-setting-not-taken = System `{ $format }` nie ma pola `{ $field }`. Pomiń je.
tournament-setting-needed = `{ $format }` wymaga pola `{ $field }`.
tournament-game-for-two = { $title } to gra dla dwóch osób. Wybierz system szwajcarski, kołowy albo pucharowy.
tournament-game-for-more = Gra { $title } wymaga co najmniej { $limit } osób przy stole. Wybierz `tables`.
    .page = Gra { $title } wymaga co najmniej { $limit } osób przy stole. Wybierz „Stoły”.
tournament-format-seats-two = W tym systemie gra się we dwoje. Dla większej liczby wybierz `tables`.
    .page = W tym systemie gra się we dwoje. Dla większej liczby wybierz „Stoły”.
tournament-tables-seat-more = W `tables` przy stole siedzą co najmniej trzy osoby. Dla dwóch wybierz system szwajcarski.
    .page = W systemie „Stoły” grają co najmniej trzy osoby. Dla dwóch wybierz system szwajcarski.
tournament-too-few-entrants = Do jednego stołu trzeba { $limit } uczestników. Zapisz więcej graczy.
tournament-too-many-entrants = Turniej może mieć najwyżej { $limit } uczestników.
tournament-round-robin-too-large = W systemie kołowym gra najwyżej { $limit } uczestników. Podziel ich na grupy albo wybierz system szwajcarski.
tournament-points-out-of-order = Wygrana musi dawać więcej niż porażka, a remis coś pomiędzy.
tournament-side-count = Przy stole jest od 2 do { $limit } stron.
tournament-points-for-each-place = Przy { $sides } stronach miejsc jest { $sides }, a nie { $count }.
tournament-tie-break-twice = To kryterium podano dwa razy. Każde stosuje się raz.
tournament-sonneborn-berger-for-two = Sonneborn-Berger nadaje się do stołów dwuosobowych. Przy większych użyj `buchholz`.
    .page = Sonneborn-Berger nadaje się do stołów dwuosobowych. Przy większych użyj Buchholza.
tournament-table-size = Liczba graczy przy stole w tej grze to { $sizes }, a nie { $count }.
tournament-seating-size = Do rozsadzenia w tej grze trzeba od { $least } do { $limit } graczy.
tournament-rounds-already-paired =
    Skojarzono już { $count } { $count ->
        [one] rundę
        [few] rundy
       *[many] rund
    }. Najpierw cofnij ostatnią.
tournament-title-not-taken = Tytuł ma tylko gra `other`.
tournament-title-won-together = W grze { $title } wygrywa się lub przegrywa wspólnie, więc nie daje ona klasyfikacji. Aby podzielić graczy na stoły, wybierz „Rozsadź graczy na dziś”.

tournament-bracket-full = W drabince nie ma już miejsca: spóźniony uczestnik może zająć tylko wolny los z 1. rundy. Cofnij rundy, aby ułożyć ją od nowa.
tournament-seeding-fixed = Po skojarzeniu rundy rozstawienia nie można zmienić. Cofnij rundy albo dopisuj i wycofuj graczy pojedynczo.
tournament-entrants-stay = Turniej się skończył, więc lista uczestników zostaje bez zmian.
tournament-not-entered = { $name } nie gra w tym turnieju.
tournament-source-not-finished = Turniej { $name } jeszcze trwa, więc nikt z niego nie awansował.
tournament-one-source = Podaj albo `tournament`, albo `season`.
tournament-too-few-qualify = Awansować stąd może najwyżej { $limit }, a nie { $count }.
tournament-qualifiers-level = Granica po miejscu { $count } rozdzieliłaby graczy, którzy remisują: { $names }. Weź więcej albo mniej, a pozostałych dopisz jako uczestników.

tournament-entered-after-draft =
    Po ułożeniu rundy { $round } do turnieju { $count ->
        [1] dołącza
       *[other] dołączają
    } { AND($names) }. Skojarz ją ponownie.
tournament-withdrew-after-draft =
    Po ułożeniu rundy { $round } z turnieju { $count ->
        [1] wycofuje
       *[other] wycofują
    } się { AND($names) }. Skojarz ją ponownie.
tournament-only-last-round = Zmienić można tylko ostatnią rundę. Najpierw cofnij rundę { $round }.
tournament-round-has-game = Stół { $table } w rundzie { $round } ma partię albo walkower. Najpierw odłącz partię albo cofnij walkower.
tournament-too-few-left = Graczy jest za mało nawet na jeden stół. Skojarz rundę, gdy będzie ich więcej.
tournament-still-a-draft = Runda { $round } to wciąż projekt. Ogłoś ją, zmień albo usuń.
tournament-over = Turniej się skończył: rozegrano ostatnią rundę.
tournament-conflict-first = Przy stole { $table } w rundzie { $round } grał ktoś, kto już tam nie dochodzi. Odłącz te partie albo je uznaj.
tournament-result-first = Stół { $table } w rundzie { $round } ({ AND($names) }) nie ma jeszcze wyniku. Wpisz partię albo walkower.
tournament-nobody-excused = W tym systemie nie ma usprawiedliwień, bo przeciwnik zostałby bez partii. Zostaw stół do rozegrania później albo wpisz nieobecność.
tournament-bracket-decides = W systemie pucharowym o stołach i wolnych losach decyduje drabinka. Aby ją zmienić, przestaw uczestników przed 1. rundą.
tournament-table-seats = Liczba graczy przy stole to { $sizes }.
tournament-named-twice = { $name } występuje dwa razy. Każdy uczestnik ma w rundzie jedno miejsce.
tournament-has-withdrawn = { $name } nie gra już w turnieju. Najpierw przywróć tę osobę.
tournament-no-game-left = { AND($names) } nie mają już partii do rozegrania.
tournament-rematch = { AND($names) } trafiają na siebie kolejny raz.
tournament-second-bye = { $name } ma wolny los kolejny raz.
tournament-third-first-seat = { $name } zaczyna trzeci raz z rzędu.
tournament-third-second-seat = { $name } trzeci raz z rzędu oddaje pierwszy ruch przeciwnikowi.
tournament-round-overtaken = Ostatnią skojarzoną rundą jest teraz runda { $round }. Najpierw ją wczytaj.
tournament-draft-not-last = Runda { $round } jest projektem, a nie jest ostatnia.
tournament-round-after-last = Runda { $round } wypada po ostatniej.
tournament-round-names-twice = W rundzie { $round } ktoś występuje dwa razy albo nie jest uczestnikiem.
tournament-round-has-unfit-table = W rundzie { $round } jest stół, którego gracze nie pasują do gry lub do jego partii.
tournament-round-outside-bracket = Runda { $round } nie pasuje do drabinki.

tournament-not-at-table = { $name } nie siedzi przy tym stole.
tournament-table-is-for = Przy stole { $table } w rundzie { $round } grają { AND($names) }. Jeśli ktoś się nie zjawił, wpisz walkower.
tournament-not-next-game =
    Ten stół ma na razie { $count } { $count ->
        [one] partię
        [few] partie
       *[many] partii
    }, więc następna nie ma numeru { $number }.
tournament-no-conflict = Przy tym stole nie ma konfliktu.
tournament-table-in-draft = Stół { $table } w rundzie { $round } jest dopiero w projekcie. Najpierw ogłoś rundę.
tournament-table-waiting = Stół { $table } w rundzie { $round } czeka na wynik wcześniejszego stołu.
tournament-table-playing = Przy stole { $table } w rundzie { $round } trwa partia. Dokończ ją albo unieważnij.
tournament-table-walkover = Przy stole { $table } w rundzie { $round } był walkower. Najpierw go cofnij.
tournament-table-conflict = Przy stole { $table } w rundzie { $round } jest konflikt. Odłącz jego partie albo je uznaj.
tournament-table-cancelled = Stół { $table } w rundzie { $round } nie gra, bo nikt tam nie dochodzi.
tournament-table-finished = Stół { $table } w rundzie { $round } ma już wynik. Popraw tamtą partię.
tournament-game-needs-table = `table_game` wymaga pola `table`.
tournament-table-gone = Nie ma takiego stołu. Być może rundę skojarzono ponownie albo cofnięto.
tournament-other-game = W turnieju { $name } gra się w grę { $title }, a to partia innej gry.
tournament-games-do-not-count = Partie turnieju { $name } nie liczą się do tabeli. Najpierw odłącz tę od stołu.
