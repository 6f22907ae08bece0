upload-about = Arkusz (CSV, xlsx, ods lub xls) albo eksport z BG Stats, BoardGameGeek lub Duelbooka. Drugi import tego samego pliku niczego nie dodaje, a import można cofnąć.
upload-file = Plik
upload-preview = Podgląd
upload-import = Importuj
upload-open-columns = Wskaż, co zawierają zaznaczone kolumny, albo pomiń resztę.
upload-no-file = Najpierw wybierz plik.
upload-too-large = Plik przekracza limit 64 MiB.
upload-too-many-answers = Te odpowiedzi są za długie, by wysłać je naraz. Podziel plik i zaimportuj każdą część osobno albo użyj wiersza poleceń.
upload-file-gone = Plik się zmienił albo został przeniesiony. Wybierz go ponownie.

upload-options = Więcej opcji
upload-automatic = Automatycznie
upload-option-game = Gra (game)
upload-option-date = Data (date)
upload-option-year = Rok (year)
upload-option-scores = Wyniki (scores)
upload-scores-highest = Wygrywa najwyższy (highest)
upload-scores-lowest = Wygrywa najniższy (lowest)
upload-scores-places = Miejsca (places)
upload-scores-running = Sumy narastające (running)
upload-option-date-order = Zapis daty (date_order)
upload-order-dmy = Najpierw dzień (dmy)
upload-order-mdy = Najpierw miesiąc (mdy)
upload-option-decimal = Znak dziesiętny (decimal)
upload-decimal-point = Kropka (point)
upload-decimal-comma = Przecinek (comma)
upload-option-encoding = Kodowanie (encoding)
upload-option-sheet = Arkusz (sheet)
upload-option-repeats = Powtórzenia (repeats)
upload-repeats-mend = Popraw wcześniejsze partie (mend)
upload-repeats-add = Dodaj kolejne partie (add)

upload-game-hint = Dla wierszy, które jej nie podają.
upload-date-hint = Dla arkusza bez dat.
upload-year-hint = Dla dat bez roku.
upload-encoding-hint = Gdy polskie litery wyglądają źle. Np. windows-1250.
upload-sheet-hint = Z całego skoroszytu zostanie odczytany tylko ten arkusz.

upload-reading = Odczyt (reading)
upload-reading-of = Odczyt (reading) arkusza { $name }
upload-layout = Układ
upload-layout-row-per-match = Wiersz na partię, imiona w komórkach
upload-layout-row-per-seat = Wiersz na gracza w każdej partii
upload-layout-column-per-player = Kolumna wyników na gracza
upload-layout-column-per-match = Kolumna na partię, daty u góry
upload-layout-crosstable = Tabela krzyżowa, każdy z każdym
upload-layout-ignore = Pomiń ten arkusz
upload-header-row = Wiersz nagłówka
upload-row = Wiersz { $row }
upload-no-header = Brak
upload-hidden-rows = Ukryte wiersze: { $count }
upload-hidden-read = Odczytaj je
upload-hidden-skip = Pomiń je
upload-empty-rows = Pusty wiersz między graczami
upload-empty-separate = Zaczyna nową partię
upload-empty-ignore = Nic nie znaczy
upload-columns = Kolumny
upload-column = Kolumna { $number }
upload-column-headed = Kolumna { $number }, { $header }
upload-mark-open = Do ustalenia
upload-mark-guessed = Domysł
upload-mark-hidden = Ukryta
upload-columns-cut =
    Pokazano tylko { $count } { $count ->
        [one] pierwszą kolumnę
        [few] pierwsze kolumny
       *[many] pierwszych kolumn
    }.
upload-say-columns =
    Wskaż, co jest w { $count } { $count ->
        [one] nieustalonej kolumnie
        [few] nieustalonych kolumnach
       *[many] nieustalonych kolumnach
    }.
upload-ignore-rest = Pomiń resztę
upload-check-guesses = Sprawdź domysły i tabelę, która z nich wychodzi. Import je potwierdza, a klub je zapamięta.
upload-remembered = Ten odczyt klub potwierdził już wcześniej.

upload-holds-nothing = Pomiń
upload-holds-winner = Zwycięzca
upload-holds-loser = Przegrany
upload-holds-match = Numer partii
upload-holds-table = Stół lub runda
upload-holds-counts = Czy się liczy
upload-holds-location = Miejsce gry
upload-holds-a-match = Partia
upload-holds-results-against = Wyniki z tym graczem
upload-holds-scores-of-player = Punkty jednego gracza
upload-holds-rank = Zajęte miejsce
upload-holds-team = Drużyna
upload-holds-house = Dom
upload-holds-opponent = Przeciwnik
upload-holds-opponent-score = Punkty przeciwnika
upload-holds-winner-score = Punkty zwycięzcy
upload-holds-loser-score = Punkty przegranego
upload-holds-result = Wynik, np. 3:1, ½, B+R
upload-holds-draw = Czy remis
upload-holds-players = Wszyscy gracze
upload-holds-scores = Wszystkie punkty
upload-holds-of-side =
    .player = Gracz { $side }
    .score = Punkty { $side }
    .place = Kto na miejscu { $side }
    .players = Gracze strony { $side }
    .rank = Miejsce strony { $side }
    .winner = Czy wygrała strona { $side }
    .team = Drużyna strony { $side }
    .house = Dom strony { $side }

upload-previewed = Podgląd: nic jeszcze nie zapisano
upload-imported =
    Zaimportowano { $count } { $count ->
        [one] nową partię
        [few] nowe partie
       *[many] nowych partii
    }
upload-created = Nowe partie
upload-updated = Zmienione
upload-unchanged = Już są
upload-skipped = Pominięte
upload-new-players = Nowi gracze
upload-played-on = Rozegrane { DATE($date) }.
upload-played-between = Rozegrane od { DATE($from) } do { DATE($to) }.
upload-read-as = Odczytano jako { $encoding }.
upload-table = Tabela z tego pliku
upload-table-games = Partie
upload-table-wins = Wygrane
upload-table-cut = Pokazano pierwszych { $count } graczy.
upload-sample = Tak odczytano pierwsze partie
upload-sample-match = { $title }, { DATE($date) }: { $sides }
upload-sample-uncounted = { $title }, { DATE($date) }: { $sides } (nie liczy się)
upload-sample-side = { $place } { AND($names) }
upload-sample-side-scored = { $place } { AND($names) } ({ $score })
upload-sample-won = Wygrana:
upload-sample-lost = Porażka:
upload-overwritten = Nadpisane
upload-would-overwrite = Zostaną nadpisane
upload-match-of = Partia ({ $where })
upload-warnings = Warto sprawdzić

upload-new-titles = Nowe tytuły
upload-how-won = { $title }: kto wygrywa
upload-highest-wins = Wygrywa najwyższy wynik
upload-lowest-wins = Wygrywa najniższy wynik
upload-won-together = Wszyscy wygrywają lub przegrywają razem
upload-similar-title = Czy to { $other }? Możesz je potem scalić.
upload-names-and-more = { $names } i inni
upload-doubtful = Może wcale nie nowi
upload-similar-player = { $name }: czy to { $other }?
upload-same-player = { $name } to { $other }
upload-mapped = Gracze przypisani do innych
upload-keep-apart = { $name } to osobny gracz
upload-map = Któreś imię należy do kogoś innego
upload-name-in-file = Imię w pliku
upload-name-is = { $name } to

uploads-heading = Wcześniejsze importy
uploads-counts =
    { $created } { $created ->
        [one] nowa partia
        [few] nowe partie
       *[many] nowych partii
    }, { $updated } { $updated ->
        [one] zmieniona
        [few] zmienione
       *[many] zmienionych
    }
uploads-origin = { $time }, źródło: { $source }
uploads-origin-of-day = { $time }, źródło: { $source }, partie z { DATE($date) }
uploads-origin-of-days = { $time }, źródło: { $source }, partie od { DATE($from) } do { DATE($to) }
uploads-from-export = eksport Duelbooka
uploads-from-spreadsheet = arkusz
uploads-remembered = Klub pamięta jego odczyt.
uploads-undone = Cofnięty
uploads-undo = Cofnij
uploads-undo-rest = Cofnij resztę
uploads-undo-of = Cofnij import z { $time }
uploads-undo-rest-of = Cofnij resztę importu z { $time }

uploads-would-undo = To usunie na zawsze { AND($gone) }, a przywróci { AND($back) }.
uploads-did-undo = Usunięto { AND($gone) }, a przywrócono { AND($back) }.
uploads-matches =
    { $count } { $count ->
        [one] partię
        [few] partie
       *[many] partii
    }
uploads-overwritten =
    { $count } { $count ->
        [one] nadpisaną partię
        [few] nadpisane partie
       *[many] nadpisanych partii
    }
uploads-players =
    { $count } { $count ->
        [one] gracza
        [few] graczy
       *[many] graczy
    }
uploads-titles =
    { $count } { $count ->
        [one] tytuł
        [few] tytuły
       *[many] tytułów
    }
uploads-seasons =
    { $count } { $count ->
        [one] sezon
        [few] sezony
       *[many] sezonów
    }
uploads-tournaments =
    { $count } { $count ->
        [one] turniej
        [few] turnieje
       *[many] turniejów
    }
uploads-rulesets =
    { $count } { $count ->
        [one] zestaw
        [few] zestawy
       *[many] zestawów
    } liczb
uploads-stays = { $name } zostaje. { $reason }
uploads-keep = Zostaw
uploads-confirm = Cofnij import
