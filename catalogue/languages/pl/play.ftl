house =
    .gryffindor = Gryffindor
    .hufflepuff = Hufflepuff
    .ravenclaw = Ravenclaw
    .slytherin = Slytherin
play-in-round = Runda { $round }: { $detail }
play-game-over = Gra się skończyła. Aby ją wznowić, cofnij ostatni ruch.
play-too-many-moves =
    Zapis mieści { $limit } { $limit ->
        [one] ruch
        [few] ruchy
       *[many] ruchów
    }. Wpisz wynik ręcznie.
play-warnings-left-out = Zostają tylko najnowsze ostrzeżenia (limit: { $limit }). Pominięto: { $count }.
play-needs-setup = Gra { $title } wymaga pola `setup`, chyba że podajesz same miejsca.
    .page = Gra { $title } wymaga ustawienia, chyba że podajesz same miejsca.
play-log-empty = Zapis jest pusty.
play-log-too-short =
    Nie da się cofnąć { $count } { $count ->
        [one] ruchu
        [few] ruchów
       *[many] ruchów
    }: w zapisie jest ich tylko { $limit }.
play-entered-by-hand = Wynik wpisano ręcznie. Aby prowadzić zapis, zastąp rozgrywkę.
play-wrong-game = To partia gry `{ $game }`, a nie `{ $given }`.
play-result-needs-account = Wynik to `sheet` albo `placings`.
play-one-account = Rozgrywka ma najwyżej jedno z pól `moves`, `sheet` i `placings`.
play-title-not-taken = Pole `title` przyjmuje tylko gra `other`.
play-title-needed = Gra `other` wymaga pola `title` o długości od 1 do { $limit } znaków.
    .page = Gra musi mieć tytuł o długości od 1 do { $limit } znaków.
play-does-not-fit = Tej partii nie da się podliczyć według liczb klubu. Popraw ją albo wpisz od nowa.
play-needs-numbers = Do wyniku potrzeba liczb z pudełka: { AND($settings) }. Podaj je klubowi przez `POST /numbers` albo w polu `rules` rozgrywki. Wpis `"stand_ins": true` wybiera tam liczby zastępcze Duelbooka.
play-setting = `{ $setting }`
play-unknown-game = `game` musi mieć jedną z wartości: { $games }.
play-too-many-points = `{ $setting }` ma { $count } pkt, a może mieć najwyżej { $limit }.
    .page = W polu „{ NAME($setting, kind: "setting-name") }” jest { $count } pkt, a może być najwyżej { $limit }.
play-unparsed = Pole `{ $field }` jest nieprawidłowe: { $cause }.
    .page = Ten wpis jest nieprawidłowy.

placings-empty-side = Strona { $side } nie ma graczy. Każda musi mieć co najmniej jednego.
placings-too-many-seats = W klasyfikacji jest { $count } graczy, a w partii gra najwyżej { $limit }.
placings-seat-twice = { SEAT($seat, form: "start") } występuje w klasyfikacji dwa razy. Każdy należy do jednej strony.
placings-seat-missing = { SEAT($seat, form: "start") } nie występuje w klasyfikacji. Graczy numeruje się od 0, bez przerw.
placings-score-too-large = Któryś wynik wykracza poza ±{ $limit }.
placings-no-such-rank = Nie ma miejsca { $rank }. Zwycięzca zajmuje miejsce 1.
    .page = Nie ma miejsca { $rank }. Zwycięzca zajmuje miejsce 1.
placings-some-ranks = Tylko część stron ma miejsce. Podaj je wszystkim albo żadnej.
    .page = Podaj miejsce wszystkim albo nikomu.
placings-together-needs-rank = W tej grze wygrywa się lub przegrywa wspólnie, a z punktów to nie wynika. Podaj miejsce 1 za wygraną albo 2 za porażkę.
placings-needs-scores = Gdy nie ma miejsc, każda strona musi mieć punkty.
    .page = Podaj wszystkim miejsca albo wszystkim punkty.
placings-seat-count = Liczba graczy w grze { $title } to { $allowed }, a w klasyfikacji jest ich { $count }.
placings-side-count = Liczba stron w grze { $title } to { $allowed }, a w klasyfikacji jest ich { $count }.
number-range = od { $least } do { $most }
placings-house-twice = { NAME($house, kind: "house") } występuje w klasyfikacji dwa razy. Gracze z jednego domu to jedna strona.
placings-side-missing =
    W klasyfikacji brakuje strony z ustawienia: { $count ->
        [1] gracz
       *[other] gracze
    } { $seats }.
    .page = W klasyfikacji brakuje strony z ustawienia: { AND(SEAT($seats)) }.
placings-other-house =
    Według ustawienia { $count ->
        [1] gracz { $seats } gra
       *[other] gracze { $seats } grają
    } w domu { NAME($house, kind: "house") }, a nie { NAME($placed, kind: "house") }.
    .page =
        Według ustawienia { AND(SEAT($seats)) } { $count ->
            [1] gra
           *[other] grają
        } w domu { NAME($house, kind: "house") }, a nie { NAME($placed, kind: "house") }.
placings-extra-seats = W klasyfikacji są gracze, których nie ma w ustawieniu.
