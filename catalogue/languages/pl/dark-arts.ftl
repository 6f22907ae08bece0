dark-arts-prompt-turn = { SEAT($seat, form: "start") } rozgrywa turę.
dark-arts-prompt-open-round = { SEAT($seat, form: "start") } po oszołomieniu wskazuje, kto zaczyna następną rundę.
dark-arts-prompt-over = Gra się skończyła.

dark-arts-answer-turn = Zapisz turę
dark-arts-answer-open-round = Zaczyna { SEAT($seat) }

dark-arts-move-open-round = { $name } zaczyna rundę
dark-arts-move-declare-round = { $name } wygrywa rundę
dark-arts-move-turn = { $name } { AND($deeds) }
dark-arts-deed-attacks = atakuje za { $count }
dark-arts-deed-heals = leczy się za { $count }
dark-arts-deed-buys = kupuje: { AND(NAME($cards, kind: "dark-arts-card")) }
dark-arts-move-play = { $name } zagrywa: { AND(NAME($cards, kind: "dark-arts-card")) }
dark-arts-move-use-ally = { $name } używa karty { NAME($card, kind: "dark-arts-card") }
dark-arts-move-buy = { $name } kupuje kartę { NAME($card, kind: "dark-arts-card") }
dark-arts-move-attack =
    { $count ->
        [none] { $name } atakuje
       *[other] { $name } atakuje za { $count }
    }
dark-arts-move-heal =
    { $count ->
        [none] { $name } leczy się
       *[other] { $name } leczy się za { $count }
    }
dark-arts-move-choose = { $name } wybiera: { $option }
dark-arts-move-chance-none = Los nie daje żadnej karty
dark-arts-move-chance = Los daje: { AND(NAME($cards, kind: "dark-arts-card")) }
dark-arts-move-end-turn = { $name } kończy turę
dark-arts-move-correct-tokens = Poprawka żetonów: { $name }
dark-arts-move-correct-card = Poprawka: { NAME($card, kind: "dark-arts-card") } trafia { $from } { $to }
dark-arts-move-skip-step = Poprawka: oczekiwany krok zostaje pominięty
dark-arts-option =
    .nothing = nic
    .attack = atak
    .health = zdrowie
    .influence = wpływy
    .draw = dobranie karty
    .hex = urok
    .discard = odrzucenie karty
    .discard_ally = odrzucenie sojusznika
    .discard_top = odrzucenie wierzchniej karty
    .opponent_discards = przeciwnik odrzuca kartę
    .opponent_discards_at_random = przeciwnik odrzuca losową kartę
    .banish = wygnanie karty
    .banish_top = wygnanie wierzchniej karty
    .recover = odzyskanie karty
    .give_discard = oddanie odrzuconej karty
    .copy_spell = powtórzenie zaklęcia
    .copy_own_ally = efekt własnego sojusznika
    .copy_opponent_ally = efekt sojusznika przeciwnika
    .store = odłożenie wpływów
    .take_stored = wzięcie odłożonych wpływów

dark-arts-prompt-action = { SEAT($seat, form: "start") } zagrywa karty, wydaje żetony albo kończy turę.
dark-arts-prompt-opponent-discards = Karta { NAME($card, kind: "dark-arts-card") }: { SEAT($seat) } wybiera do odrzucenia kartę inną niż urok.
dark-arts-prompt-choice = Karta { NAME($card, kind: "dark-arts-card") }, decyduje { SEAT($seat) }: { $step }.
dark-arts-prompt-hex-order = { SEAT($seat, form: "start") } wybiera, który urok rozpatrzyć teraz: { OR($hexes) }.
dark-arts-prompt-report-for-card = Karta { NAME($card, kind: "dark-arts-card") }: podaj { $wanted }.
dark-arts-prompt-report = Podaj { $wanted }.
dark-arts-wanted-draw =
    { $count } { $count ->
        [one] kartę, którą
        [few] karty, które
       *[many] kart, które
    } dobiera { SEAT($seat) }
dark-arts-wanted-reveal = wierzchnią kartę talii, którą odkrywa { SEAT($seat) }
dark-arts-wanted-random-discard = kartę, którą losowo odrzuca { SEAT($seat) }
dark-arts-wanted-refill =
    { $count } { $count ->
        [one] kartę wyłożoną
        [few] karty wyłożone
       *[many] kart wyłożonych
    } do Klasy
dark-arts-wanted-hex-to-hand =
    { $count ->
        [one] urok, który
        [few] { $count } uroki, które
       *[many] { $count } uroków, które
    } { SEAT($seat) } dostaje na rękę
dark-arts-wanted-hex-to-discard =
    { $count ->
        [one] urok, który
        [few] { $count } uroki, które
       *[many] { $count } uroków, które
    } { SEAT($seat) } dostaje na stos odrzuconych

dark-arts-answer-attack = Atakuj za { $count }
dark-arts-answer-heal = Lecz się za { $count }
dark-arts-answer-end-turn = Zakończ turę
dark-arts-answer-play-plain =
    Zagraj { $count } { $count ->
        [one] kartę dającą
        [few] karty dające
       *[many] kart dających
    } tylko żetony
dark-arts-answer-play = Zagraj: { NAME($card, kind: "dark-arts-card") }
dark-arts-answer-use = Użyj: { NAME($card, kind: "dark-arts-card") }
dark-arts-answer-buy = Kup za { $price }: { NAME($card, kind: "dark-arts-card") }
dark-arts-answer-buy-onto-deck = Kup za { $price } na wierzch talii: { NAME($card, kind: "dark-arts-card") }
dark-arts-answer-card-from = { NAME($card, kind: "dark-arts-card") } { NAME($zone, kind: "dark-arts-own-zone") }
dark-arts-answer-step = { CAPITAL($step) }
dark-arts-answer-nothing = Nic nie rób
dark-arts-hint-ally = Dzięki sojusznikowi z domu { NAME($house, kind: "house") } ({ NAME($card, kind: "dark-arts-card") }): { $line }.
dark-arts-hint-house = Twój dom to { NAME($house, kind: "house") }, więc { $line }.

dark-arts-no-spaces-to-stun = `spaces_to_stun` musi wynosić co najmniej 1.
    .page = Do oszołomienia trzeba co najmniej 1 pola.
dark-arts-no-stuns-to-win = `stuns_to_win` musi wynosić co najmniej 1.
    .page = Do zwycięstwa trzeba co najmniej 1 oszołomienia.
dark-arts-no-such-seat = { SEAT($seat, form: "start") } nie istnieje: w pojedynku są gracze 0 i 1.
dark-arts-two-seats = W pojedynku jest 2 graczy, a nie { $count }.
dark-arts-first-is-no-seat = `first` musi wskazywać gracza. { SEAT($seat, form: "start") } nie istnieje: w pojedynku są gracze 0 i 1.
dark-arts-needs-house-and-pet = W zapisie karta po karcie { SEAT($seat) } musi mieć `house` i `pet`.
    .page = W zapisie karta po karcie { SEAT($seat) } musi mieć dom i zwierzątko.
dark-arts-sheet-round-after-end = Gra rozstrzygnęła się w rundzie { $round }, więc nie może być następnej.
dark-arts-sheet-nobody-won =
    Przy stanie { $left }:{ $right } nikt jeszcze nie wygrał: trzeba { $limit } { $limit ->
        [one] oszołomienia
        [few] oszołomień
       *[many] oszołomień
    }.

dark-arts-kept-by-turns = Ten zapis prowadzi się tura po turze: przyjmuje `turn`, `open_round` i `declare_round`.
    .page = Ten zapis prowadzi się tura po turze.
dark-arts-kept-by-cards = Ten zapis prowadzi się karta po karcie. Przyjmuje `turn` dopiero po `declare_round`.
    .page = Ten zapis prowadzi się karta po karcie. Całą turę przyjmuje dopiero po wpisaniu wyniku rundy.
dark-arts-out-of-turn = Runda { $round }: teraz gra { SEAT($other) }, a nie { SEAT($seat) }.
dark-arts-round-not-open = Runda { $round } jeszcze się nie zaczęła. Oszołomiony gracz wskazuje ruchem `open_round`, kto ją zaczyna.
    .page = Runda { $round } jeszcze się nie zaczęła. Oszołomiony gracz wskazuje, kto ją zaczyna.
dark-arts-round-already-open = Runda { $round } już trwa i teraz gra { SEAT($seat) }.
dark-arts-unusual-turn = { SEAT($seat, form: "start") } ma { $count } pkt { NAME($token, kind: "dark-arts-token", form: "gen") } w jednej turze. Czy to nie literówka?
dark-arts-cannot-afford-all = Te zakupy ({ $prices }) kosztują { $cost } pkt wpływów, a { SEAT($seat) } ma { $influence }.
dark-arts-card-with-price = { NAME($card, kind: "dark-arts-card") } ({ $cost })
dark-arts-too-many-purchases =
    Po rundzie { $round } zapis mieści łącznie { $limit } { $limit ->
        [one] zakup
        [few] zakupy
       *[many] zakupów
    }. Pomiń `bought`.
    .page =
        Po rundzie { $round } zapis mieści łącznie { $limit } { $limit ->
            [one] zakup
            [few] zakupy
           *[many] zakupów
        }. Pomiń kupione karty.
dark-arts-bought-too-often =
    Kartę { NAME($card, kind: "dark-arts-card") } kupiono { $count } { $count ->
        [one] raz
        [few] razy
       *[many] razy
    }, a w spisie kart jest ich { $limit }.
dark-arts-unknown-card = Żadna karta nie ma identyfikatora `{ $id }`.
dark-arts-never-for-sale = Karty { NAME($card, kind: "dark-arts-card") } nie można kupić: kupuje się tylko karty Hogwartu i Księgi.

dark-arts-hex-first = Urok rozpatruje się przed wszystkim innym. { $prompt }
dark-arts-answer-first = Najpierw trzeba odpowiedzieć na coś innego. { $prompt }
dark-arts-no-report-awaited = Gra nie czeka na wynik losowania. Krok z jedną możliwą odpowiedzią wykonuje się bez ruchu.
dark-arts-no-choice-awaited = Gra nie czeka na wybór. Krok z jedną możliwą odpowiedzią wykonuje się bez ruchu.
dark-arts-wrong-count =
    Podano { $count } { $count ->
        [one] kartę
        [few] karty
       *[many] kart
    }. { $prompt }
dark-arts-book-in-classroom = Karta { NAME($card, kind: "dark-arts-card") } pojawiła się w Klasie, a nie w Bibliotece.
dark-arts-not-in-pile = Karta { NAME($card, kind: "dark-arts-card") } nie może pochodzić { $pile }: już jej tam nie ma.
dark-arts-one-copy-more = Kart { NAME($card, kind: "dark-arts-card") } jest w spisie { $limit }, a to już o jedną więcej.
dark-arts-not-in-hand = { SEAT($seat, form: "start") } nie ma na ręce karty { NAME($card, kind: "dark-arts-card") }.
dark-arts-hex-not-played = { SEAT($seat, form: "start") } nie ma na ręce karty { NAME($card, kind: "dark-arts-card") }. Urok rozpatruje się bez zagrywania.
dark-arts-ally-not-in-play = { SEAT($seat, form: "start") } nie ma w grze sojusznika { NAME($card, kind: "dark-arts-card") }.
dark-arts-ally-not-ready = Karta { NAME($card, kind: "dark-arts-card") } została dopiero zagrana i działa od następnej tury.
dark-arts-ally-used = Karta { NAME($card, kind: "dark-arts-card") } została już użyta, a sojusznik działa raz na turę.
dark-arts-ally-idle = Karta { NAME($card, kind: "dark-arts-card") } nie może jeszcze nic zrobić i pozostaje gotowa. { $rule }
dark-arts-hexed = { SEAT($seat, form: "start") } jest pod urokiem { NAME($hex, kind: "dark-arts-card") }: w tej turze { $allowed }, co wyklucza kartę { NAME($card, kind: "dark-arts-card") }.
dark-arts-perhaps-hexed = { SEAT($seat, form: "start") } jest pod urokiem { NAME($hex, kind: "dark-arts-card") }: w tej turze { $allowed }. Karta { NAME($card, kind: "dark-arts-card") } mieści się w limicie tylko wtedy, gdy wcześniejsze się nie liczą.
dark-arts-not-on-offer = Karty { NAME($card, kind: "dark-arts-card") } nie ma w Klasie ani w Bibliotece.
dark-arts-cannot-topdeck = Karta { NAME($card, kind: "dark-arts-card") } trafia na stos odrzuconych: nic, co zagrano w tej turze, nie pozwala położyć kupionego { NAME($kind, kind: "dark-arts-card-type", form: "gen") } na wierzchu talii.
dark-arts-cannot-afford = Karta { NAME($card, kind: "dark-arts-card") } kosztuje { $price }, a { SEAT($seat) } ma { $held } pkt wpływów.
dark-arts-cannot-afford-hexed = Karta { NAME($card, kind: "dark-arts-card") } kosztuje z urokami tej tury { $price }, a { SEAT($seat) } ma { $held } pkt wpływów.
dark-arts-surcharges-add-up = Karta { NAME($card, kind: "dark-arts-card") } kosztuje z urokami tej tury { $price }, a { SEAT($seat) } ma { $held } pkt wpływów: wystarczy tylko wtedy, gdy dopłaty się nie sumują.
dark-arts-not-enough-tokens = { SEAT($seat, form: "start") } ma { $held } pkt { NAME($token, kind: "dark-arts-token", form: "gen") } i nie może wydać { $amount }.
dark-arts-not-their-choice = Tego wyboru nie dokonuje { SEAT($seat) }. { $prompt }
dark-arts-option-in-two-zones = Opcja `{ $option }` jest w dwóch strefach, więc wskaż jedną w `from`. { $prompt }
dark-arts-not-an-option = Nie można wybrać opcji `{ $option }`. Do wyboru: `{ $options }`. { $prompt }
dark-arts-not-an-option-there = Stamtąd nie można wybrać opcji `{ $option }`. Do wyboru: `{ $options }`. { $prompt }
dark-arts-unspent-tokens = { SEAT($seat, form: "start") } kończy turę, nie wydając { $count } pkt { NAME($token, kind: "dark-arts-token", form: "gen") }.

dark-arts-no-tokens-between-rounds = Między rundami nie ma żetonów, a oba pionki stoją na starcie.
dark-arts-tokens-of-other = Żetony { NAME($token, kind: "dark-arts-token", form: "gen") } może mieć w tej turze tylko { SEAT($seat) }.
dark-arts-no-saving-ally = { SEAT($seat, form: "start") } nie ma w grze sojusznika, który odkłada wpływy.
dark-arts-too-far-back =
    W tej turze { SEAT($seat) } stoi najwyżej { $limit } { $limit ->
        [one] pole
        [few] pola
       *[many] pól
    } od startu.
dark-arts-empty-correction = Poprawka żetonów musi zawierać co najmniej jedną liczbę.
dark-arts-corrected-tokens = Poprawka ({ SEAT($seat) }): { $changes }.
dark-arts-corrected-figure = { NAME($figure, kind: "dark-arts-token") } z { $from } na { $to }
dark-arts-never-in-zone = Karta { NAME($card, kind: "dark-arts-card") } nigdy nie może być { $zone }.
dark-arts-not-in-zone = Karty { NAME($card, kind: "dark-arts-card") } nie ma { $zone }.
dark-arts-corrected-card = Poprawka: karta { NAME($card, kind: "dark-arts-card") } trafiła { $from } { $to }.
dark-arts-hex-not-skipped = Aby nie rozpatrywać uroku, przenieś go ruchem `correct_card`.
    .page = Aby nie rozpatrywać uroku, przenieś go poprawką.
dark-arts-nothing-to-skip = Gra nie czeka na wybór ani na wynik losowania, więc nie ma czego pominąć.
dark-arts-step-skipped = Pominięto krok. { $prompt }
