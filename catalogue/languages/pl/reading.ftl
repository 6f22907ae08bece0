read-place-file = plik
read-place-all-rows = wszystkie wiersze
read-place-row = wiersz { $row }
read-place-row-range = wiersze { $first }–{ $last }
read-place-rows = wiersze { $rows }
read-place-column = kolumna { $column }
read-place-cell = komórka { $column }{ $row }
read-place-sheet = arkusz { $name }
read-place-in-sheet = arkusz { $name }, { $within }
read-place-play = partia { $id }
read-place-play-number = partia nr { $number }
read-text-in-place = „{ $text }” ({ $place })
import-at-place = { $place }: { $detail }

read-empty = Plik jest pusty.
read-gzip = Plik jest spakowany gzipem. Najpierw go rozpakuj.
read-pdf = To plik PDF. Wyślij arkusz, z którego go wydrukowano.
read-picture = To obrazek. Wyślij arkusz, który na nim widać.
read-not-text = Plik nie jest ani tekstem, ani skoroszytem. Zapisz go jako xlsx albo CSV i wyślij ponownie.
read-bad-encoding = Plik nie jest poprawnym tekstem w kodowaniu { $encoding }. Zapisz go w UTF-8 albo ustaw { OPTION("encoding") }.
read-unknown-encoding = Nieznane { OPTION("encoding") }: { $label }. Spróbuj utf-8 albo windows-1250.
read-too-many =
    .bytes = Plik przekracza limit bajtów: { $limit }.
    .bytes_of_text = Plik przekracza limit bajtów tekstu: { $limit }.
    .bytes_when_unpacked = Plik przekracza limit bajtów po rozpakowaniu: { $limit }.
    .bytes_of_text_when_unpacked = Plik przekracza limit bajtów tekstu po rozpakowaniu: { $limit }.
    .bytes_of_styles_when_unpacked = Plik przekracza limit bajtów stylów po rozpakowaniu: { $limit }.
    .bytes_in_one_cell = Plik przekracza limit bajtów w jednej komórce: { $limit }.
    .bytes_in_one_row = Plik przekracza limit bajtów w jednym wierszu: { $limit }.
    .cells = Plik przekracza limit komórek: { $limit }.
    .cells_in_one_row = Plik przekracza limit komórek w jednym wierszu: { $limit }.
    .merged_or_hidden_cells = Plik przekracza limit scalonych lub ukrytych komórek: { $limit }.
    .columns = Plik przekracza limit kolumn: { $limit }.
    .rows = Plik przekracza limit wierszy: { $limit }.
    .sheets = Plik przekracza limit arkuszy: { $limit }.
    .parts = Plik przekracza limit części: { $limit }.
    .levels_of_nesting = Plik przekracza limit poziomów zagnieżdżenia: { $limit }.
    .players = Plik przekracza limit graczy: { $limit }.
    .plays = Plik przekracza limit partii: { $limit }.
read-bad-workbook = Nie da się odczytać pliku jako skoroszytu xlsx, ods ani xls: { $cause }. Zapisz go jako xlsx bez hasła albo jako CSV.
read-part-too-large = jedna z części jest po rozpakowaniu większa, niż deklaruje
read-part-cut-short = jedna z części kończy się za wcześnie
read-xls-damaged = jest uszkodzony
read-xls-password = jest chroniony hasłem
read-xls-two-tables = ma dwie tablice tekstów
read-row-too-long = Wiersz { $row } przekracza limit bajtów: { $limit }. Czy nie brakuje zamykającego cudzysłowu?
read-quote-left-open = Cudzysłów w wierszu { $row } nie został zamknięty.
read-cells-out-of-order = Komórki w okolicy wiersza { $row } nie są po kolei.
read-no-such-sheet = { OPTION("sheet") } to { $given }, a w pliku są arkusze: { $sheets }.
read-hidden-sheet = Arkusz jest ukryty i zostanie odczytany tylko wtedy, gdy wskażesz go w { OPTION("sheet") }.
read-no-cells = W pliku nie ma żadnej wypełnionej komórki.
read-sheet-not-read = Ten arkusz pominięto.
read-in-sheet = Arkusz { $name }: { $detail } Aby zaimportować tylko inny arkusz, ustaw { OPTION("sheet") }.

read-bad-json = Nie da się odczytać JSON-a: { $cause }.
read-unknown-json = Ten JSON nie jest eksportem ani z Duelbooka, ani z BG Stats, który ma `games` i `plays`.
read-bad-play = Nie da się odczytać partii: { $cause }.
read-id-twice = Identyfikator „{ $id }” występuje w pliku dwa razy.
read-unknown-id =
    W pliku nie ma { $what ->
        [game] gry
        [player] gracza
       *[location] miejsca gry
    } o identyfikatorze „{ $id }”.
read-score-left-out = Pominięto wynik „{ $score }”.
read-unknown-scoring = `scoringSetting` ma nieznaną wartość „{ $scoring }”, więc o miejscach decyduje zasada tej gry.
read-bad-xml = Nie da się odczytać XML-a w linii { $line }: { $cause }.
read-xml-cut-short = XML urywa się przed ostatnim `</plays>`.
read-xml-of-other-kind = XML zaczyna się od „{ $element }”, a nie od `plays` z BoardGameGeek.
read-play-in-play = W XML-u jedna partia jest wewnątrz drugiej.
read-pages-missing = Plik zawiera { $count } z { $total } partii. Zaimportuj też pozostałe strony.
read-bad-attribute = Jeden z atrybutów nie jest poprawnym XML-em.
read-entity = `{ $attribute }` { $value } zawiera encję, a encje nie są rozwijane.
read-expansion-repeats = Ten dodatek powtarza inny wpis ({ $place }), więc nie liczy się drugi raz.
read-like-other-play = Ma tę samą datę, grę, graczy i wynik co { $place }. Jeśli to jedna partia, unieważnij którąś.
read-reply-of-bgg = W pliku nie ma partii, tylko taka odpowiedź BoardGameGeek: „{ $message }”. Sprawdź nazwę użytkownika i wyślij token zarejestrowanej aplikacji jako `Authorization: Bearer TOKEN`.

read-name-missing =
    Brakuje { $what ->
        [game] gry
       *[name] imienia
    }.
read-name-too-long =
    { $what ->
        [game] Tytuł
       *[name] Imię
    } „{ $name }” ma więcej niż { $limit } { $limit ->
        [one] znak
        [few] znaki
       *[many] znaków
    }.
read-name-has-controls =
    { $what ->
        [game] Tytuł
       *[name] Imię
    } „{ $name }” zawiera znak sterujący.
read-name-like-id = Imię „{ $name }” wygląda jak UUID.
read-two-seats = { $name } zajmuje dwa miejsca przy stole.
read-too-many-seats = Partia ma więcej niż { $limit } graczy.
read-date-missing = Brakuje daty.
read-date-lacks-year = Nie da się odczytać daty { $text }, bo nie ma roku. Ustaw { OPTION("year") }.
read-date-unreadable = Nie da się odczytać daty { $text }.
read-text-cut =
    { $what ->
        [location] Miejsce gry
        [role] Rolę
       *[comment] Komentarz
    } skrócono do { $limit } znaków.
read-same-id = Ma ten sam identyfikator co { $place }.
read-team-scores-differ = Gracze z jednej drużyny mają różne wyniki. Wpisz każdemu wynik drużyny.
read-team-best-taken = Gracze z jednej drużyny mają różne wyniki lub miejsca. Drużynie przypisano najlepszy.
read-some-ranks = Tylko część graczy ma miejsce, a nikt nie ma punktów, więc partia się nie liczy.
read-no-result = Partia nie ma wyniku, więc się nie liczy.
read-lowest-wins = W grze { $title } zwycięzcy mają najmniej punktów, więc tak ułożono miejsca we wszystkich jej partiach. Jeśli to błąd, ustaw { OPTION("scores") } na highest.
read-perhaps-lowest-wins = Zwycięzca ma najmniej punktów, a w grze { $title } liczy się najwyższy wynik. Jeśli wygrywa najniższy, ustaw { OPTION("scores") } na lowest.
read-winner-has-worst-score = Zwycięzca ma najgorszy wynik. Sprawdź tę i dalsze partie gry { $title }.
read-together-without-result = W grze { $title } wygrywa się lub przegrywa wspólnie, a nie wiadomo, jak było: partia się nie liczy.

read-bad-columns = W { OPTION("columns") } jest „{ $given }”. Wpisz znaczenie:nagłówek, gdzie znaczenie to jedno z: { $meanings }.
read-unknown-meaning = „{ $given }” nie jest znaczeniem kolumny. Znaczenia to: { $meanings }, a niektóre przyjmują numer strony, jak score_2.
read-reading-of-other-sheet = { OPTION("reading") } dotyczy arkusza „{ $name }”, którego nie ma wśród odczytywanych.
read-no-such-header = { OPTION("columns") } wskazuje „{ $name }”, a nagłówki to: { $headers }.
read-no-header = Nie znaleziono nagłówka. Obsługiwane formaty to CSV, TSV, xlsx, ods, xls, JSON z BG Stats, XML z BoardGameGeek i eksport Duelbooka.
read-holds-no-matches = Wygląda na to, że nie ma tu partii. Potwierdź { OPTION("reading") }, który pomija ten arkusz, albo go zmień.
read-columns-unassigned = Nie wiadomo, co zawierają te kolumny: { $columns }. Nadaj każdej znaczenie w { OPTION("reading") } albo ją pomiń.
read-hidden-rows = Wiersze ukryte lub odfiltrowane: { $count }. Wskaż w { OPTION("reading") }, czy je odczytać.
read-empty-row-in-doubt = Wiersz { $row } dzieli od graczy powyżej tylko odstęp, więc mogła to być jedna partia albo dwie. Wskaż w { OPTION("reading") }, czy pusty wiersz zaczyna nową partię.
read-columns-unsure = Nie ma pewności, co zawierają te kolumny: { $columns }. Potwierdź proponowany { OPTION("reading") } albo go zmień.
read-empty-header-row = { OPTION("reading") } wskazuje jako nagłówek wiersz { $row }, który jest pusty.
read-meaning-not-in-layout = Kolumnę { $column } uznano za `{ $meaning }`, a w układzie `{ $layout }` nie ma takiego znaczenia.
read-too-many-alike =
    Arkusz może mieć najwyżej { $limit } { $limit ->
        [one] stronę
        [few] strony
       *[many] stron
    } i { $alike } { $alike ->
        [one] kolumnę
        [few] kolumny
       *[many] kolumn
    } o jednym znaczeniu, a kolumnę { $column } uznano za `{ $meaning }`.
read-meaning-twice = Obie kolumny, { $one } i { $other }, uznano za `{ $meaning }`.
read-holds-no-names = Kolumnę { $column } uznano za `{ $meaning }`, ale nie ma w niej imion.
read-player-without-header = Żaden nagłówek nie mówi, czyja jest kolumna { $column }.
read-meaning-lacking = Układ `{ $layout }` wymaga kolumny `{ $role }`, a takiej nie ma.
read-one-side-only = Arkusz nigdzie nie wymienia przegranego ani pozostałych graczy: kolumny z imionami nie obejmują dwóch stron.
read-side-without-player = Jest `{ $role }_{ $side }`, ale nie ma `player_{ $side }`.
read-some-sides-only = Tylko część stron ma `{ $role }`: brakuje `{ $role }_{ $side }`. Graczom z jednej drużyny daj ten sam numer.
read-no-result-column = Żadna kolumna nie zawiera punktów, miejsca ani zwycięzcy, więc żadna partia nie ma wyniku.
read-no-date-column = Nie ma kolumny z datą. Podaj dzień partii w { OPTION("date") }.
read-no-game-column = Nie ma kolumny `game`. Podaj tytuł gry w { OPTION("game") }.
read-second-header = Wiersz { $row } to drugi, inny nagłówek. Zaimportuj każdą tabelę osobno.
read-running-needs-columns = { OPTION("scores") } ma wartość running, a to wymaga kolumny na gracza albo kolumny na partię.
read-mostly-unreadable = Nie da się odczytać { $count } z { $all } partii, więc arkusz nie jest tym, za co go uznano. Pierwszy błąd ({ $place }): { $detail }
read-too-many-rows =
    Przy kolumnie na partię arkusz może mieć najwyżej { $limit } { $limit ->
        [one] wiersz
        [few] wiersze
       *[many] wierszy
    }.
read-column-without-row = „{ $name }” ma w tabeli krzyżowej kolumnę, ale nie ma wiersza.
read-hidden-column = Kolumna jest ukryta i odczyt ją pomija.
read-hidden-rows-left-out = Ukryte wiersze pominięte w odczycie, począwszy od tego: { $count }.

read-dates-lack-year = W datach nie ma roku. Ustaw { OPTION("year") }.
read-year-turns = Tutaj chyba zaczyna się nowy rok, ale wszystkim datom bez roku przypisano { $year }.
read-date-orders-differ = Daty { $one } i { $other } mają dzień i miesiąc w różnej kolejności. Ustaw { OPTION("date_order") } na dmy albo mdy.
read-date-order-unsure = W dacie { $cell } pierwszy może być dzień albo miesiąc. Ustaw { OPTION("date_order") } na dmy albo mdy.
read-decimal-unsure = W wyniku { $cell } separator może oddzielać ułamek albo tysiące. Ustaw { OPTION("decimal") } na point albo comma.
read-lowest-won-before = Przy tych nagłówkach wygrywał dotąd najniższy wynik, ale nie o każdym z tych tytułów to wiadomo. Wskaż w { OPTION("scores") }, co wygrywa.
read-numbers-changed-kind = Liczby pod tymi nagłówkami były dotąd miejscami albo sumami narastającymi, a teraz na to nie wyglądają. Wskaż w { OPTION("scores") }, czym są.
read-all-ones = Wszystkie liczby to 1, jak na liście obecności. Jeśli każda partia naprawdę skończyła się remisem, ustaw { OPTION("scores") } na highest.
read-like-totals = Liczby graczy rosną z wiersza na wiersz, jak sumy. Jeśli to sumy, ustaw { OPTION("scores") } na running, a jeśli wyniki, na highest albo lowest.
read-like-places = W każdej partii liczby graczy idą od 1 w górę, jak miejsca. Jeśli to miejsca, ustaw { OPTION("scores") } na places, a jeśli wyniki, na highest albo lowest.
read-zeros-like-absence = Żadna komórka nie jest pusta, a każde 0 odstaje od sąsiednich wyników, jakby oznaczało, że ktoś nie grał. Wyczyść te komórki albo, jeśli to wyniki, ustaw { OPTION("scores") } na highest lub lowest.
read-scores-only-grow = Wyniki każdego gracza tylko rosną, jak sumy narastające, ale odczytano je jako wyniki poszczególnych partii. Sumy da się odczytać tylko przy kolumnie na gracza.

read-formula-not-computed = Pod nagłówkiem „{ $header }” jest formuła, której nigdy nie obliczono. Najpierw otwórz plik w arkuszu kalkulacyjnym i zapisz go.
read-error-cell = Pod nagłówkiem „{ $header }” jest błąd { $cell }, a nie liczba, imię czy data.
read-date-in-other-order = Data „{ $text }” ma dzień i miesiąc w odwrotnej kolejności.
read-bad-score = Wynik „{ $text }” nie jest liczbą z zakresu ±10¹².
read-bad-rank = „{ $text }” nie jest miejscem od 1 wzwyż.
read-row-too-wide = Wiersz { $row } ma więcej komórek niż nagłówek. Komórkę z separatorem ujmij w cudzysłów.
read-bad-counts = W `counts` jest „{ $text }”, czyli ani tak, ani nie.
read-one-player = Partia ma tylko jednego gracza, więc tabela ją pomija.
read-all-zero = Wszyscy mają 0 punktów, więc wszyscy wygrywają. Czy ta partia się odbyła?
read-duel-half-scored = Jedna z dwóch stron nie ma punktów, więc wynik jest nieznany: partia się nie liczy.
read-score-missing = Jeden z graczy nie ma punktów i trafia na ostatnie miejsce.
read-same-as-row = Partia jest taka sama jak ta w wierszu { $row } i liczą się obie.
read-unknown-winner = Zwycięzcy „{ $name }” nie ma wśród graczy.
read-rows-lie-apart = Wiersze z tą samą datą i grą nie sąsiadują ze sobą, więc każdy jest partią jednego gracza. Posortuj arkusz według daty i gry albo ponumeruj partie w kolumnie `match`.
read-row-of-sums = Te liczby to sumy albo średnie z wierszy powyżej.
read-in-column = Kolumna „{ $name }”: { $detail }
read-row-of-no-player = Nie uznano tego za wiersz gracza.
read-bad-crosstable-cell = { $text } nie jest wynikiem albo nie zgadza się z komórką przeciwnika.
read-opponent-disagrees = Przeciwnik nie ma zgodnego z tym wiersza, choć większość ma.
read-not-two-players = Nie podano dwóch graczy.
read-opponent-without-result = Nie wiadomo, jaki wynik ma „{ $name }”.
read-confirm-doubt = { CAPITAL($place) }: { $detail } Jeśli tak ma być, potwierdź { OPTION("reading") }.
read-confirm-winner = { CAPITAL($place) }: zwycięzca ma najgorszy wynik. Podaj w { OPTION("titles") }, jak wygrywa się w grze { $title }, albo potwierdź { OPTION("reading") }, jeśli zwycięzca się zgadza.
read-unknown-house = „{ $text }” nie jest żadnym z czterech domów, więc Puchar Domów to pomija.
read-total-unreadable = Nie da się odczytać wcześniejszej sumy, więc nie wiadomo, ile dodała ta partia.
read-totals-unchanged = Żadna suma się nie zmienia, więc nie uznano tego za partię.
read-totals-fall = Sumy tylko maleją, jak przy liczeniu od nowa, więc nie uznano tego za partię.
read-marked-as-sum = „{ $text }” wskazuje, że to suma innych wierszy albo uwaga do nich.
read-number-the-matches = { $doubt } Dla pewności ponumeruj partie w kolumnie `match`.
read-places-start-again = W tych wierszach miejsca zaczynają się od nowa, ale odczytano je jako jedną partię.
read-row-copied = Wiersz { $row } jest taki sam jak poprzedni i odczytano go jako część innej partii.
read-draw-for-name = Zamiast imienia gracza jest „{ $text }”.
read-no-winner = Nie podano zwycięzcy.
read-no-loser = Nie podano przegranego.
read-place-without-seat = „{ $name }” ma miejsce w klasyfikacji, ale nie siedzi przy stole.
read-no-players = Nie podano żadnych graczy.
read-bad-win-flag = „{ $text }” nie mówi, czy to wygrana, czy nie.
read-scores-do-not-fit = Wyników „{ $text }” nie da się rozdzielić po jednym na gracza lub drużynę.
read-one-name-or-two = „{ $text }” uznano za jedno imię. Jeśli to dwa, wstaw między nie &.
read-not-a-set = Wynik „{ $text }” nie jest jednym z kilku setów.
read-result-lacks-score = Wynik „{ $text }” nie podaje punktów każdej ze stron.
