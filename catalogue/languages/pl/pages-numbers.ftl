setting-name =
    .favour_table = tabela przychylności
    .potion_master_points = punkty mistrza eliksirów
    .potion_master_tie = remis w eliksirach
    .latecomer_penalty = kara spóźnialskiego
    .delay_token_penalty = kara za żeton spóźnienia
    .time_turner_tokens = żetony za zmieniacz czasu
    .reward_deck = talia nagród
    .track_honoris = Honoris na torze
    .marker_honoris = Honoris za znaczniki
    .gold_steps = ruch za złoty żeton
    .equal_spells = równe zaklęcia
    .spaces_to_stun = pola do oszołomienia
    .stuns_to_win = oszołomienia do zwycięstwa
    .allies_ready = gotowość sojuszników

numbers-assumed = Te wyniki policzono z liczb zastępczych, które nie pochodzą od wydawcy: { NAME($settings, kind: "setting-name") }. { $link }.
numbers-enter-yours = Wpisz liczby ze swojego pudełka
numbers-assumed-short = Liczby zastępcze
numbers-enter = Wpisz liczby
numbers-give = Podaj liczby
numbers-waiting =
    { $count } { $count ->
        [one] partia czeka na liczby z pudełka i jeszcze się nie liczy.
        [few] partie czekają na liczby z pudełka i jeszcze się nie liczą.
       *[many] partii czeka na liczby z pudełka i jeszcze się nie liczy.
    }
numbers-missing = Ten wynik pomija liczby z pudełka: { NAME($settings, kind: "setting-name") }. Dopóki nie są znane, nikt nie wygrywa.

numbers-question =
    .favour_table = punkty za przychylność
    .potion_master_points = punkty dla mistrza eliksirów
    .potion_master_tie = zasada przy remisie w eliksirach
    .latecomer_penalty = punkty, które traci spóźnialski
    .delay_token_penalty = punkty tracone za każdy żeton spóźnienia
    .time_turner_tokens = żetony spóźnienia oddawane za zmieniacz czasu
    .track_honoris = Honoris na torze
    .marker_honoris = Honoris za znaczniki rund
    .gold_steps = pola za złoty żeton
numbers-where =
    .favour_table = Tabela na pudełku 4 domów. Przepisz ją całą, aż po ostatni wiersz.
    .potion_master_points = Za najwięcej udanych eliksirów. Zobacz końcową punktację w instrukcji.
    .potion_master_tie = Gdy kilka osób ma ich najwięcej. Zobacz w instrukcji opis mistrza eliksirów.
    .latecomer_penalty = Za najwięcej żetonów spóźnienia. Zobacz karty spóźnialskiego albo końcową punktację. Jeśli nic nie traci, wpisz 0.
    .delay_token_penalty = Zobacz końcową punktację w instrukcji. Jeśli punkty traci tylko spóźnialski, wpisz 0.
    .time_turner_tokens = Zobacz kartę albo spis nagród w instrukcji. Jeśli oddaje się wszystkie, wpisz 99.
    .track_honoris = Zacznij od środka toru i przepisz jedną stronę do samego końca. Kolejne pola pojawią się same.
    .marker_honoris = Zobacz pięć znaczników rund albo końcową punktację w instrukcji.
    .gold_steps = Tylko w wariancie wielkiego maga. Zobacz jego opis w instrukcji.
numbers-not-known = Jeszcze nie wiadomo
numbers-gap = Pole „{ $entry }” jest jeszcze puste.
numbers-tie-nobody = Nikt nie punktuje
numbers-tie-everyone = Każdy z nich punktuje
numbers-track-middle = Środek
numbers-favours =
    { $count } { $count ->
        [one] przych.
        [few] przych.
       *[many] przych.
    }
numbers-track-steps =
    { $count } { $count ->
        [one] pole
        [few] pola
       *[many] pól
    }

numbers-save = Zapisz liczby
numbers-none-typed = Nie wpisano jeszcze żadnej liczby.
numbers-spare = Niepotrzebne w tej partii, ale przydadzą się później
numbers-leave-out = Czego nie znajdziesz, zostaw puste. Zapisaną liczbę może zmienić tylko gospodarz.
numbers-given-meanwhile = Ktoś podał w międzyczasie inną wartość w polu „{ $numbers }”. Nic z twojego wpisu nie zapisano. Liczbę może zmienić gospodarz.
numbers-at-end = Kto wygrał? Rozstrzygnie pudełko
numbers-at-end-why = Gra jest skończona i zapisana. Do wyniku potrzeba liczb, które są tylko w pudełku.
numbers-at-start = Co mówi wasze pudełko?
numbers-at-start-why = Do wyniku potrzeba liczb, które są tylko w pudełku. Klub podaje je raz: teraz albo po grze.
numbers-later = Później
numbers-left-out = W dotychczasowym wyniku brakuje tych liczb: { $numbers }. { $link }.
numbers-give-yours = Podaj liczby ze swojego pudełka
numbers-page-title = { $title }: co mówi wasze pudełko?
numbers-page-why = Duelbook nie zna tych liczb i nie zgaduje, kto wygrał. Klub podaje je tylko raz.
numbers-page-all-given = Klub podał wszystkie liczby do gry { $title }
numbers-page-complete = Komplet
numbers-page-back = Wróć
numbers-page-change = Zmień podaną liczbę
numbers-page-waiting =
    { $link } { $count ->
        [one] jest skończona i czeka
        [few] są skończone i czekają
       *[many] jest skończonych i czeka
    } na liczby.
numbers-page-matches =
    { $count } { $count ->
        [one] partia
        [few] partie
       *[many] partii
    }
numbers-page-finished =
    { $count } { $count ->
        [one] partia ma
        [few] partie mają
       *[many] partii ma
    } już wynik.

box-source =
    .assumed = Zastępcze
    .reported = Z recenzji
    .printed = Z instrukcji
    .club = Z naszego pudełka
box-about =
    .reward_deck = Liczba egzemplarzy każdej karty nagrody. Gdy klub ją poda, odkrywane karty muszą się w niej mieścić.
    .equal_spells = Czy drugi gracz może odpowiedzieć zaklęciem tej samej siły. Recenzje opisują to różnie.
    .spaces_to_stun = Po cofnięciu o ile pól gracz zostaje oszołomiony.
    .stuns_to_win = Ile oszołomień daje zwycięstwo.
    .allies_ready = Czy sojusznik działa od razu, czy od następnej tury. W przykładzie z instrukcji działa od razu, a „Od razu” przyjmuje partię rozegraną na oba sposoby.
box-option =
    .warn = Ostrzegaj
    .forbidden = Nie wolno
    .allowed = Wolno
    .at_once = Od razu
    .next_turn = Od następnej tury
box-yes = Tak
box-value = Wartość
box-given = Tak jest w naszym pudełku
box-stand-in = Na razie obowiązuje wartość zastępcza: { $value }.
box-not-given = Nie podano. Partia, która tego potrzebuje, poczeka.
box-intro = Przepisz liczby ze swojego pudełka. Podgląd pokaże, co zmieniłyby we wcześniejszych partiach.
box-stand-ins = W pustych polach użyj liczb zastępczych
box-stand-ins-hint = To domysły Duelbooka, a nie liczby wydawcy, i często wskazują innego zwycięzcę.
box-saved-name = Nasze pudełko, { DATE($date) }
box-saved = Zapisane zestawy liczb
box-default = Do nowych partii
box-delete-question = Usunąć zestaw „{ $name }”?
box-delete-named = Usuń: { $name }

box-preview = Podgląd przeliczenia
box-preview-title = Co zmieni przeliczenie
box-preview-counts =
    { $changed ->
        [one] Zmieni
        [few] Zmienią
       *[many] Zmieni
    } się { $changed } { $changed ->
        [one] partia
        [few] partie
       *[many] partii
    }. Bez zmian: { $unchanged }. Pominięte: { $skipped }.
box-preview-finished =
    { $count } { $count ->
        [one] partia przestanie czekać i dostanie
        [few] partie przestaną czekać i dostaną
       *[many] partii przestanie czekać i dostanie
    } wynik.
box-preview-waiting =
    { $count } { $count ->
        [one] partia zostanie
        [few] partie zostaną
       *[many] partii zostanie
    } bez wyniku, bo jedno z pól jest puste.
box-place-moves = miejsce { $before } → { $after }
box-places-change = Zmiana miejsc
box-skipped = Pominięte
box-only-new = Tylko do nowych partii
box-rescore = Użyj ich i przelicz
box-adopted = Nowe i czekające partie korzystają z tych liczb.
box-adopted-and-rescored =
    Nowe i czekające partie korzystają z tych liczb. Przeliczono { $count } { $count ->
        [one] partię
        [few] partie
       *[many] partii
    }.
