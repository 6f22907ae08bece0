entry-round-title = Co przyniosła runda { $round }?
entry-round-action = Zapisz rundę
entry-round-adopt = Mój wpis to runda { $round }
entry-round-begun = Część rundy { $round } wpisano ruch po ruchu. Ten wpis zastąpi te ruchy, więc podaj wszystko, co przyniosła runda.
entry-round-replaces = To zastąpi ruchy wpisane już w rundzie { $round }. Czy twoje liczby obejmują całą rundę?

stupefy-form-houses = Domy
stupefy-form-house-of = { $name }: dom
stupefy-form-first-prefect = Pierwszy prymus
stupefy-form-twins-fold = Bliźniacy (wyrównują szanse przy nieparzystej liczbie graczy)
stupefy-form-say-twins = Wskaż, kto zaczyna jako bliźniak
stupefy-form-twins = Bliźniacy

stupefy-form-sheet-title = Co kto ma na koniec gry?
stupefy-form-point-cards = Karty punktów
stupefy-form-column =
    .potions = Eliksiry
    .favours = Przychylność
    .delay_tokens = Spóźnienia
stupefy-form-prefect-after = Prymus po tej rundzie
stupefy-form-same-prefect = Bez zmian
stupefy-form-gains-hint = Tylko zdobycze z tej rundy. Oddane żetony spóźnienia wpisz z minusem.
stupefy-form-holdings = Co kto ma
stupefy-form-delay = Spóźn.
stupefy-form-mark =
    .prefect = prymus
    .stunned = oszołomienie
    .protected = Protego

stupefy-form-reward =
    .points_10 = 10 punktów
    .points_20 = 20 punktów
    .points_40 = 40 punktów
    .potion = udany eliksir
    .favour = przychylność
    .private_lesson = zajęcia indywidualne
    .time_turner = zmieniacz czasu
    .prefect = prymus
stupefy-form-reveal-title = Jakie karty odkryto?
stupefy-form-reveal = Odkryj
stupefy-form-revealed = { $count } z { OR($wanted) } kart, nie licząc karty prymusa
stupefy-form-cast-title = Kto co rzuca?
stupefy-form-cast = Rzuć zaklęcia
stupefy-form-spell = Zaklęcie
stupefy-form-target = Cel
stupefy-form-unaimed =
    Czy { AND($names) } { $count ->
        [1] rzuca
       *[other] rzucają
    } Drętwotę bez wskazania celu?
stupefy-form-take-title = { $name } wybiera kartę
stupefy-form-left = na stole: { $count }

stupefy-log-reveal = Odkryto: { $cards }
stupefy-log-copies = { $count } × { NAME($reward, kind: "stupefy-form-reward") }
stupefy-log-cast = { $name } rzuca { NAME($spell, kind: "stupefy-spell", form: "acc") }
stupefy-log-cast-at = { $name } rzuca { NAME($spell, kind: "stupefy-spell", form: "acc") } (cel: { $target })
stupefy-log-cast-at-nobody = { $name } rzuca Drętwotę (bez celu)
stupefy-log-take = { $name } bierze kartę „{ NAME($reward, kind: "stupefy-form-reward") }”
stupefy-log-house-gain = { NAME($house, kind: "house") }: { $points } pkt
stupefy-log-player-gain = { $name }: { AND($gains) }
stupefy-count-potions =
    { $count } { $count ->
        [one] eliksir
        [few] eliksiry
       *[many] eliksirów
    }
stupefy-count-favours =
    { $count } { $count ->
        [one] przychylność
        [few] przychylności
       *[many] przychylności
    }
stupefy-count-delay-tokens =
    { $count } { $count ->
        [one] żeton
        [few] żetony
       *[many] żetonów
    } spóźnienia
stupefy-log-prefect = { $name } zostaje prymusem
stupefy-log-no-gains = Nikt nic nie zdobywa

magistrar-form-colours = { $white } gra białymi, a { $black } czarnymi.
magistrar-form-first = Zaczyna rundę 1
magistrar-form-variants = Warianty
magistrar-variant =
    .mage_cards = karty magów
    .duel_cards = karty pojedynków
    .grand_mage = wielki mag
magistrar-form-standing =
    Pionek: { $position } · { $count } { $count ->
        [one] znacznik
        [few] znaczniki
       *[many] znaczników
    }
magistrar-form-light = { $steps } w jasną stronę
magistrar-form-dark = { $steps } w ciemną stronę
magistrar-form-duels = Runda { $round }: { JOIN($wins, with: "; ") }.
magistrar-form-duels-won =
    { $name } wygrywa { $count } { $count ->
        [one] pojedynek
        [few] pojedynki
       *[many] pojedynków
    } ({ AND($duels) })
magistrar-form-no-duels-won = { $name } nie wygrywa żadnego pojedynku

magistrar-form-steps = Ruch pionka
magistrar-form-pawn-hint = Jasna strona to plus, ciemna to minus
magistrar-form-marker-taker = Bierze znacznik rundy
magistrar-form-card-title = Co zrobiła karta?
magistrar-form-card-action = Zapisz kartę
magistrar-form-card-target = Kogo dotyczy
magistrar-form-honoris = Honoris
magistrar-form-card-name = Nazwa karty
magistrar-form-sheet-title = Jak wygląda plansza na koniec?
magistrar-form-pawn = Pionek
magistrar-form-markers = Znaczniki rund
magistrar-form-card-honoris = Honoris z kart

magistrar-form-row =
    .draw = Żetony
    .place = Zaklęcia
    .direct = Kierunki
magistrar-form-row-of =
    .draw = { $name }: żetony
    .place = { $name }: zaklęcia
    .direct = { $name }: kierunki
magistrar-form-row-whose =
    .draw = Czyje żetony?
    .place = Czyje zaklęcia?
    .direct = Czyje kierunki?
magistrar-form-row-slot =
    .draw = Żeton { $number }
    .place = Zaklęcie { $number }
    .direct = Kierunek { $number }
magistrar-form-row-action =
    .draw = Zapisz żetony
    .place = Wyłóż zaklęcia
    .direct = Przesuń pionek
magistrar-form-row-hint = W takiej kolejności, w jakiej wypełnia się rząd.
magistrar-form-against = (rywal: { NAME($spell, kind: "magistrar-spell") } zaklęcie)
magistrar-form-against-none = (rywal: bez zaklęcia)
magistrar-form-stock = Na ręce: słabe { $weak }, średnie { $medium }, silne { $strong }.
magistrar-form-direct-hint = W którą stronę przesuwa pionek każdy zdobyty żeton specjalny?
magistrar-form-chip =
    .light = Jasny
    .dark = Ciemny
    .special = Specjalny
    .gold = Złoty

magistrar-log-draw = { $name } losuje żetony: { NAME($chips, kind: "magistrar-chip") }
magistrar-log-place = { $name } wykłada zaklęcia: { NAME($spells, kind: "magistrar-spell") }
magistrar-log-direct = { $name } wybiera kierunki: { NAME($towards, kind: "magistrar-chip") }
magistrar-log-moved = { $name } przesuwa pionek o { $distance }
magistrar-log-stayed = { $name } nie rusza pionka
magistrar-log-card = { $card }: { $pawn } i dostaje { $honoris } Honoris
magistrar-log-a-card = Karta
magistrar-log-round = { JOIN($pawns, with: "; ") }; znacznik bierze { $name }
magistrar-log-round-drawn = { JOIN($pawns, with: "; ") }; nikt nie bierze znacznika

dark-arts-form-house = Dom
dark-arts-form-pet = Zwierzątko
dark-arts-form-pets =
    .cat = Kot
    .toad = Ropucha
    .owl = Sowa
dark-arts-form-first = Zaczyna rundę 1
dark-arts-form-track = { $back } z { $spaces } pól od startu
dark-arts-form-turn-title = Teraz gra { $name }
dark-arts-form-end-turn = Zakończ turę
dark-arts-form-attack = Atak
dark-arts-form-health = Zdrowie
dark-arts-form-more = Zakupy i inne
dark-arts-form-influence = Wpływy
dark-arts-form-influence-hint = 0, jeśli nie liczycie
dark-arts-form-bought = Kupione karty
dark-arts-form-add-card = Dodaj kartę…
dark-arts-form-opponent-health = Zdrowie przeciwnika
dark-arts-form-opponent-health-hint = Za karty, które musiał odrzucić
dark-arts-form-round-title = Kto wygrał rundę { $round }?
dark-arts-form-sheet-title = Kto wygrał którą rundę?
dark-arts-form-fewer-rounds = Usuń ostatnią rundę
dark-arts-form-unfinished =
    Wybieraj zwycięzców kolejnych rund, aż ktoś wygra { $count } { $count ->
        [one] rundę
        [few] rundy
       *[many] rund
    }.

dark-arts-log-turn = { $name } w swojej turze: { $parts }
dark-arts-log-turn-attack = atak { $count }
dark-arts-log-turn-health = zdrowie { $count }
dark-arts-log-turn-influence = wpływy { $count }
dark-arts-log-turn-opponent-health = zdrowie przeciwnika { $count }
dark-arts-log-turn-bought = zakupy: { AND($cards) }
dark-arts-log-open = { $name } zaczyna
dark-arts-log-round = { $name } wygrywa rundę
dark-arts-log-play = { $name } zagrywa: { AND($cards) }
dark-arts-log-use = { $name } używa karty { $card }
dark-arts-log-buy = { $name } kupuje kartę { $card }
dark-arts-log-attack = { $name } atakuje
dark-arts-log-attack-for = { $name } atakuje za { $count }
dark-arts-log-heal = { $name } leczy się
dark-arts-log-heal-by = { $name } leczy się za { $count }
dark-arts-log-choose = { $name } wybiera: { $option }
dark-arts-log-chance = Los daje: { AND($cards) }
dark-arts-log-end-turn = { $name } kończy turę
dark-arts-log-correct-tokens = Poprawka żetonów: { $name }
dark-arts-log-correct-card = Poprawka ({ $name }): karta { $card }, { NAME($from, kind: "dark-arts-log-zone") } → { NAME($to, kind: "dark-arts-log-zone") }
dark-arts-log-zone =
    .deck = talia
    .deck_top = wierzch talii
    .hand = ręka
    .played = zagrane karty
    .allies = sojusznicy
    .resolved = rozpatrzone uroki
    .discard = stos odrzuconych
    .classroom = Klasa
    .library = Biblioteka
    .hogwarts_deck = talia Hogwartu
    .hex_deck = talia uroków
    .banished = wygnane karty
dark-arts-log-skip = Pominięto krok
