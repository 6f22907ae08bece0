stupefy-aims-at-self = { SEAT($seat) } nie może celować w siebie. Wskaż kogoś innego albo nikogo.
stupefy-friendly-fire = { SEAT($seat) } rzuca Drętwotę, a jej celem jest { SEAT($target) } z tego samego domu.

stupefy-sheet-too-many-cards =
    Na takie liczby trzeba co najmniej { $count } { $count ->
        [one] karty
        [few] kart
       *[many] kart
    }, a w całej grze odkrywa się tylko { $limit }.
stupefy-entry-for-each-seat =
    { $part ->
        [sheet] Podliczenie musi mieć w `seats` pozycję dla każdego z { $limit } graczy, a ma ich { $count }.
       *[declaration] deklaracja musi mieć w `seats` pozycję dla każdego z { $limit } graczy, a ma ich { $count }.
    }
stupefy-house-not-playing =
    { $part ->
        [sheet] W podliczeniu jest { NAME($house, kind: "house") }, a ten dom nie gra.
       *[declaration] w deklaracji jest { NAME($house, kind: "house") }, a ten dom nie gra.
    }
stupefy-points-not-in-cards =
    { $part ->
        [sheet] { NAME($house, kind: "house") } ma w podliczeniu { $points } pkt, a z kart po 10, 20 i 40 nie da się tyle złożyć.
       *[declaration] { NAME($house, kind: "house") } ma w deklaracji { $points } pkt, a z kart po 10, 20 i 40 nie da się tyle złożyć.
    }
stupefy-sheet-many-tokens =
    { SEAT($seat, form: "start") } ma { $count } { $count ->
        [one] żeton
        [few] żetony
       *[many] żetonów
    } spóźnienia, a pozostali dostali tylko { $limit } { $limit ->
        [one] kartę
        [few] karty
       *[many] kart
    } Drętwoty.
stupefy-sheet-many-tokens-in-all =
    Gracze mają { $count } { $count ->
        [one] żeton
        [few] żetony
       *[many] żetonów
    } spóźnienia, a dostali tylko { $limit } { $limit ->
        [one] kartę
        [few] karty
       *[many] kart
    } Drętwoty.
stupefy-sheet-empty = Nikt nie ma karty punktów, eliksiru ani przychylności. Czy podliczenie jest puste?
stupefy-sheet-beyond-deck =
    { $what ->
        [points] W podliczeniu jest { $count } pkt na kartach, a w talii klubu tylko { $limit }.
        [potions] Eliksirów jest w podliczeniu { $count }, a w talii klubu tylko { $limit }.
       *[favours] Kart przychylności jest w podliczeniu { $count }, a w talii klubu tylko { $limit }.
    }

stupefy-spell =
    .stupefy =
        { $form ->
            [acc] Drętwotę
            [gen] Drętwoty
           *[other] Drętwota
        }
    .misspell =
        { $form ->
            [gen] Przejęzyczenia
           *[other] Przejęzyczenie
        }
    .protego = Protego
stupefy-reward =
    .points_10 = 10 punktów
    .points_20 = 20 punktów
    .points_40 = 40 punktów
    .potion = udany eliksir
    .favour = przychylność
    .private_lesson = zajęcia indywidualne
    .time_turner = zmieniacz czasu
    .prefect = prymus

stupefy-unusual-hand = { SEAT($seat) } zużywa więcej kart { NAME($card, kind: "stupefy-spell", form: "gen") }, niż wynika z zapisu.
stupefy-card-not-in-hand = { SEAT($seat) } nie ma już kart { NAME($card, kind: "stupefy-spell", form: "gen") } (było ich { $count }). Sprawdź zaklęcie albo wpisz całą rundę.
stupefy-spell-for-each-seat = podaj po jednym zaklęciu dla każdego z { $limit } graczy, a nie { $count }.
stupefy-card-without-protego = { SEAT($seat) } nie może rzucić { NAME($spell, kind: "stupefy-spell", form: "gen") } kartą { NAME($card, kind: "stupefy-spell", form: "gen") }. Pole `card` podaje się tylko przy Protego.
stupefy-aims-at-no-seat = { SEAT($seat) } wskazuje cel, którym jest { SEAT($target) }, a gracze mają numery od 0 do { $last }.
stupefy-declares-too-many-cards =
    na taką deklarację trzeba co najmniej { $count } { $count ->
        [one] karty
        [few] kart
       *[many] kart
    }, a na stole było ich tylko { $limit }. Podaj zdobycze z tej rundy, a nie sumy.
stupefy-prefect-card-to-no-seat = kartę prymusa dostaje { SEAT($seat) }, a gracze mają numery od 0 do { $last }.
stupefy-many-tokens =
    { SEAT($seat) } bierze { $count } { $count ->
        [one] żeton
        [few] żetony
       *[many] żetonów
    } spóźnienia, a pozostali rzucają tylko { $limit } { $limit ->
        [one] zaklęcie
        [few] zaklęcia
       *[many] zaklęć
    }.
stupefy-many-tokens-in-all =
    wzięto { $count } { $count ->
        [one] żeton
        [few] żetony
       *[many] żetonów
    } spóźnienia, a rzucono tylko { $limit } { $limit ->
        [one] zaklęcie
        [few] zaklęcia
       *[many] zaklęć
    }.
stupefy-stunned-takes-card = { SEAT($seat) } bierze żeton spóźnienia i kartę, a oszołomiony gracz nie wybiera nagród.
stupefy-stunned-house-takes-points = { NAME($house, kind: "house") } bierze karty punktów, a wszyscy jego gracze są oszołomieni.
stupefy-prefect-not-revealed = karta prymusa zawsze leży na stole. Podaj tylko pozostałe karty.
stupefy-reveal-count = kart nagród ma być { OR($counts) }, a nie { $count }.
stupefy-reward-exhausted =
    podano { $count } { $count ->
        [one] kartę
        [few] karty
       *[many] kart
    } „{ NAME($card, kind: "stupefy-reward") }”, a według `reward_deck` klubu zostało ich { $limit }. Sprawdź karty albo talię.
    .page =
        podano { $count } { $count ->
            [one] kartę
            [few] karty
           *[many] kart
        } „{ NAME($card, kind: "stupefy-reward") }”, a w talii nagród klubu zostało ich { $limit }. Sprawdź karty albo talię.
stupefy-reward-unavailable = na stole nie ma karty „{ NAME($card, kind: "stupefy-reward") }”. Do wyboru: { OR(NAME($cards, kind: "stupefy-reward")) }.
stupefy-no-such-picker = { SEAT($seat) } nie istnieje. Teraz wybiera { SEAT($picker) }.
stupefy-stunned-cannot-pick = { SEAT($seat) } jest pod działaniem Drętwoty i nie wybiera. Teraz wybiera { SEAT($picker) }.
stupefy-protected-cannot-pick = { SEAT($seat) } chroni się za Protego i nie wybiera. Teraz wybiera { SEAT($picker) }.
stupefy-must-wait = { SEAT($seat) } musi poczekać. Teraz wybiera { SEAT($picker) }.
stupefy-reveal-first = nagrody nie są jeszcze odkryte. Najpierw zapisz `reveal`.
    .page = nagrody nie są jeszcze odkryte. Najpierw zapisz odkryte karty.
stupefy-cast-next = nagrody leżą na stole. Teraz zapisz zaklęcia wszystkich graczy ruchem `cast`.
    .page = nagrody leżą na stole. Teraz zapisz zaklęcia wszystkich graczy.
stupefy-draft-is-on = trwa wybieranie nagród. Teraz wybiera { SEAT($seat) }.

stupefy-empty-favour-table = W `favour_table` muszą być co najmniej punkty za jedną przychylność.
    .page = Podaj co najmniej punkty za jedną przychylność.
stupefy-seat-count = W Mistrza Pojedynków gra od 4 do 8 osób, a w `houses` jest ich { $count }.
    .page = W Mistrza Pojedynków gra od 4 do 8 osób, a nie { $count }.
stupefy-one-house = Wszyscy są w domu { NAME($house, kind: "house") }. Muszą grać co najmniej dwa domy.
stupefy-prefect-has-no-seat = Prymusem jest { SEAT($seat) }, a gracze mają numery od 0 do { $last }.
stupefy-twin-has-no-seat = Bliźniakiem jest { SEAT($seat) }, a gracze mają numery od 0 do { $last }.
stupefy-twin-twice = { SEAT($seat, form: "start") } występuje w `twins` dwa razy.
stupefy-unusual-houses = Podział graczy na domy ({ AND($sizes) }) jest nietypowy, więc gra może być nierówna.
stupefy-assumed-twins = Przyjęto, że w najliczniejszym domu, { NAME($house, kind: "house") }, każdy zaczyna z żetonem spóźnienia. Podaj w `twins`, kto wziął utrudnienie, albo pustą listę, jeśli nikt.
    .page = Przyjęto, że w najliczniejszym domu, { NAME($house, kind: "house") }, każdy zaczyna z żetonem spóźnienia.

stupefy-move-reveal = Nagrody: { AND($kinds) }
stupefy-copies = { $count } × { NAME($card, kind: "stupefy-reward") }
stupefy-move-cast = { JOIN($casts, with: "; ") }
stupefy-casts-protego = { $name } rzuca Protego
stupefy-casts-at = { $name } rzuca { NAME($spell, kind: "stupefy-spell", form: "acc") } (cel: { $other })
stupefy-casts-at-nobody = { $name } rzuca { NAME($spell, kind: "stupefy-spell", form: "acc") } (bez celu)
stupefy-move-take = { $name } bierze kartę „{ NAME($card, kind: "stupefy-reward") }”
stupefy-move-declare-nothing = Runda kończy się bez zdobyczy
stupefy-move-declare-round = Koniec rundy: { JOIN($gains, with: "; ") }
stupefy-house-gains = { NAME($house, kind: "house") } { SIGNED($count) } pkt
stupefy-is-prefect = { $name } zostaje prymusem
stupefy-player-gains = { $name }: { AND($gains) }
stupefy-gains-potions = eliksiry { SIGNED($count) }
stupefy-gains-favours = przychylność { SIGNED($count) }
stupefy-gains-delay-tokens = żetony spóźnienia { SIGNED($count) }
