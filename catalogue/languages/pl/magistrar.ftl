magistrar-chip =
    .light = jasny
    .dark = ciemny
    .special = specjalny
    .gold = złoty
magistrar-spell =
    .none = brak
    .weak =
        { $form ->
            [gen] słabego
           *[other] słabe
        }
    .medium =
        { $form ->
            [gen] średniego
           *[other] średnie
        }
    .strong =
        { $form ->
            [gen] silnego
           *[other] silne
        }

magistrar-move-draw = { $name } losuje żetony: { AND(NAME($chips, kind: "magistrar-chip")) }
magistrar-move-place = { $name } wykłada zaklęcia: { AND(NAME($spells, kind: "magistrar-spell")) }
magistrar-move-direct = { $name } wybiera kierunki żetonów specjalnych: { AND(NAME($towards, kind: "magistrar-chip")) }
magistrar-move-adjust = Za sprawą karty { $name } { $pawn } i dostaje { $honoris } Honoris
magistrar-move-declare-round = Koniec rundy: { JOIN($pawns, with: "; ") }; znacznik bierze { $name }
magistrar-move-declare-drawn-round = Koniec rundy: { JOIN($pawns, with: "; ") }; nikt nie bierze znacznika
magistrar-pawn-of = { $name } { $pawn }
magistrar-pawn-stays = stoi w miejscu
magistrar-pawn-to-light = przesuwa się o { $count } w jasną stronę
magistrar-pawn-to-dark = przesuwa się o { $count } w ciemną stronę

magistrar-steps-for-each-pawn = podaj w `steps` 2 wartości, po jednej na pionek, a nie { $count }.
magistrar-too-many-steps =
    { SEAT($seat) } nie może przesunąć pionka o { $steps } w { $limit } { $limit ->
        [one] pojedynku
        [few] pojedynkach
       *[many] pojedynkach
    }. Podaj ruch z tej rundy, a nie pozycję pionka.
magistrar-marker-to-no-seat = znacznik dostaje { SEAT($seat) }, a gracze mają numery od 0 do { $last }.
magistrar-adjust-needs-cards = `adjust` wymaga `mage_cards` albo `duel_cards` w polu `variants` ustawienia.
    .page = ten wpis wymaga wariantu z kartami.
magistrar-card-for-no-seat = celem karty jest { SEAT($seat) }, a gracze mają numery od 0 do { $last }.
magistrar-gold-needs-grand-mage = złoty żeton wymaga `grand_mage` w polu `variants` ustawienia.
    .page = złoty żeton wymaga wariantu „Wielki mag”.
magistrar-too-many-special-chips =
    { SEAT($seat) } losuje { $count } { $count ->
        [one] żeton specjalny
        [few] żetony specjalne
       *[many] żetonów specjalnych
    }, a w woreczku zostało { $left } z { $limit }.
magistrar-too-many-plain-chips =
    { SEAT($seat) } losuje { $count } { $count ->
        [one] jasny lub ciemny żeton
        [few] jasne lub ciemne żetony
       *[many] jasnych lub ciemnych żetonów
    }, a w woreczku zostało { $left } z { $limit }.
magistrar-unusual-bag =
    { SEAT($seat) } ma już { $count } { $count ->
        [one] wylosowany żeton
        [few] wylosowane żetony
       *[many] wylosowanych żetonów
    } rodzaju „{ NAME($chip, kind: "magistrar-chip") }”, a przyjęto, że w woreczku jest ich { $limit }.
magistrar-one-direction-a-chip =
    { SEAT($seat) } zdobywa { $count } { $count ->
        [one] żeton specjalny
        [few] żetony specjalne
       *[many] żetonów specjalnych
    }. Podaj po jednym kierunku na żeton, a nie { $given }.
magistrar-spell-required = { SEAT($seat) } musi wyłożyć zaklęcie w pojedynku { $duel }: żaden z żetonów nie jest specjalny, a zaklęć wystarczy na cały rząd.
magistrar-equal-spell-forbidden = w pojedynku { $duel } na { NAME($spell, kind: "magistrar-spell") } zaklęcie { SEAT($seat) } odpowiada takim samym, czego klub zabrania. Wybierz inną siłę.
magistrar-equal-spell = w pojedynku { $duel } na { NAME($spell, kind: "magistrar-spell") } zaklęcie { SEAT($seat) } odpowiada takim samym, czego niektóre opisy zasad zabraniają.
magistrar-no-spell-left = { SEAT($seat) } nie ma już { NAME($spell, kind: "magistrar-spell", form: "gen") } zaklęcia na pojedynek { $duel }. Wpisz tam `none`.
    .page = { SEAT($seat) } nie ma już { NAME($spell, kind: "magistrar-spell", form: "gen") } zaklęcia na pojedynek { $duel }. Wybierz tam „Brak”.
magistrar-spell-exhausted = { SEAT($seat) } nie ma już { NAME($spell, kind: "magistrar-spell", form: "gen") } zaklęcia na pojedynek { $duel }. Wybierz { OR(NAME($strengths, kind: "magistrar-spell")) }.
magistrar-row-of-chips =
    rząd żetonów ma { $limit } { $limit ->
        [one] pozycję
        [few] pozycje
       *[many] pozycji
    }, a nie { $count }.
magistrar-row-of-spells =
    rząd zaklęć ma { $limit } { $limit ->
        [one] pozycję
        [few] pozycje
       *[many] pozycji
    }, a nie { $count }.
magistrar-pawn-beyond-bag = { SEAT($seat) } ma pionek na polu { $position }, a przyjęto, że żetonów, które przesuwają go w tę stronę, jest w woreczku tylko { $limit }.
magistrar-steps-and-marker =
    po { $limit } { $limit ->
        [one] pojedynku
        [few] pojedynkach
       *[many] pojedynkach
    } nie może być tak, że pionki przesuwają się o { $white } i { $black }, a znacznik bierze { SEAT($seat) }.
magistrar-steps-and-no-marker =
    po { $limit } { $limit ->
        [one] pojedynku
        [few] pojedynkach
       *[many] pojedynkach
    } nie może być tak, że pionki przesuwają się o { $white } i { $black }, a znacznika nie bierze nikt.
magistrar-much-honoris = { SEAT($seat) } dostaje { $honoris } Honoris z jednej karty.
magistrar-pawn-too-far =
    { SEAT($seat) } przesuwa pionek o { $steps }, a cała gra ma tylko { $limit } { $limit ->
        [one] pojedynek
        [few] pojedynki
       *[many] pojedynków
    }.

magistrar-wrong-phase =
    { $action ->
        [draw] to nie pora na losowanie żetonów. { $next }
        [place] to nie pora na wykładanie zaklęć. { $next }
       *[direct] to nie pora na wybór kierunków. { $next }
    }
magistrar-no-such-seat = { SEAT($seat) } nie istnieje. { $next }
magistrar-already-drawn = { SEAT($seat) } ma już wylosowane żetony. { $next }
magistrar-already-placed = { SEAT($seat) } ma już wyłożone zaklęcia. { $next }
magistrar-answers-later = { SEAT($seat) } w tej rundzie odpowiada, po graczu rozpoczynającym. { $next }
magistrar-no-special-chip = { SEAT($seat) } nie ma zdobytego żetonu specjalnego. { $next }
magistrar-already-directed = { SEAT($seat) } ma już wybrane kierunki. { $next }
magistrar-next = Teraz ruch `{ $action }` wykonuje { OR(SEAT($seats)) }.
    .page =
        { $action ->
            [draw] Teraz żetony losuje { OR(SEAT($seats)) }.
            [place] Teraz zaklęcia wykłada { OR(SEAT($seats)) }.
           *[direct] Teraz kierunki wybiera { OR(SEAT($seats)) }.
        }

magistrar-empty-track = W `track_honoris` musi być co najmniej Honoris za pionek na polu 0.
    .page = Podaj co najmniej Honoris za pionek na środku toru.
magistrar-honoris-for-each-marker = `marker_honoris` musi mieć pozycję dla każdej z { $limit } rund, a ma ich { $count }.
    .page = Podaj Honoris za znacznik każdej z { $limit } rund. Teraz wpisów jest { $count }.
magistrar-first-is-no-seat = `first` to { SEAT($seat) }, a gracze mają numery od 0 do { $last }.
magistrar-sheet-adjustment-needs-cards = { SEAT($seat, form: "start") } ma `adjustment`, a to wymaga `mage_cards` albo `duel_cards` w polu `variants` ustawienia.
    .page = { SEAT($seat) } ma wpis, który wymaga wariantu z kartami.
magistrar-sheet-two-seats = Podliczenie musi mieć w `seats` 2 pozycje, a nie { $count }.
magistrar-sheet-off-track = { SEAT($seat, form: "start") } ma pionek na polu { $position }, a tor klubu biegnie od -{ $limit } do { $limit }.
magistrar-sheet-no-such-marker = Nie ma znacznika { $round }: rundy mają numery od 1 do { $limit }.
magistrar-sheet-marker-twice = Znacznik rundy { $round } podano dwa razy.
magistrar-sheet-beyond-reach = { SEAT($seat, form: "start") } ma pionek na polu { $position }, a przy tych znacznikach pojedynki odsuną go od środka najwyżej o { $limit }.
magistrar-sheet-beyond-bag = { SEAT($seat, form: "start") } ma pionek na polu { $position }, a przyjęto, że żetonów, które przesuwają go w tę stronę, jest w woreczku tylko { $limit }.
magistrar-sheet-much-honoris = { SEAT($seat, form: "start") } ma { $honoris } Honoris z samych kart.
