manage-players-none = Nie ma jeszcze graczy.
manage-players-add-many = Dodaj wielu naraz
manage-players-one-a-line = Jedno imię w wierszu
manage-players-add-all = Dodaj wszystkich
manage-players-added =
    Dodano { $count } { $count ->
        [one] gracza
        [few] graczy
       *[many] graczy
    }.
manage-players-rename = Zmień imię
manage-players-name = Imię
manage-players-same-as = To ta sama osoba co
manage-players-merge-question = { $name } odda wszystkie swoje partie, a przejmie je { $into }. Scalić? Tego nie da się cofnąć.
manage-players-merge-twice = Obie osoby są w tabeli końcowej, która zostaje taka jak przy zamknięciu: { JOIN($seasons, with: ", ") }. { $name } wystąpi w niej dwa razy, być może także na podium, dopóki nie otworzysz sezonu i nie zamkniesz go ponownie.
manage-players-merge-voided = unieważniona
manage-players-archive = Archiwizuj
manage-players-bring-back = Przywróć
manage-players-anonymise = Anonimizuj

anonymising-intro = { $name } dostanie pseudonim, a wyniki zostaną. Tego nie da się cofnąć.
anonymising-mentions = Te teksty też się zmienią. Odznacz te, w których chodzi o coś innego.
anonymising-place =
    .token = Token
    .season = Sezon
    .adjustments = Kary i premie
    .ruleset = Zestaw liczb
    .tournament = Turniej
    .notes = Notatki
    .location = Miejsce gry
    .guests = Goście
    .roles = Role
    .moves = Ruchy
    .reasons = Powód poprawki
    .activity = Kto co zmienił
anonymising-more = I jeszcze { $count }. Wszystkie się zmienią.
anonymising-action = Wymaż imię

tokens-invite = Wpuść graczy
tokens-they-may = Mogą
tokens-may-score = Wpisywać wyniki
tokens-may-read = Tylko oglądać
tokens-for = Na jak długo
tokens-half-day = 12 godzin
tokens-week = Tydzień
tokens-year = Rok
tokens-invitation-name = Podpis w historii partii
tokens-game-night = Wieczór gier
tokens-show-link = Pokaż link i kod QR
tokens-powers =
    .reader = Kto to ma, może tylko oglądać
    .scorer = Kto to ma, może wpisywać wyniki
    .owner = Kto to ma, może wszystko
tokens-code = Kod QR z linkiem do logowania
tokens-link = Link do logowania
tokens-link-until = Każdy, kto go ma, będzie zalogowany do { $time }.
tokens-link-local = Ten link działa tylko na tym komputerze. Aby działał na telefonach, otwórz tę stronę pod adresem komputera w waszej sieci.

tokens-heading = Tokeny
tokens-role =
    .member = Członek klubu
    .reader = Widz
    .scorer = Sekretarz
    .owner = Gospodarz
tokens-until = do { $time }
tokens-expired = wygasł { $time }
tokens-this-device = to urządzenie
tokens-revoke = Odwołaj
tokens-revoke-named = Odwołaj: { $name }
tokens-revoke-question = Odwołać token „{ $name }”? Kto go ma, zostanie od razu wylogowany.
tokens-revoke-own-question = Odwołać token „{ $name }”? To urządzenie zostanie od razu wylogowane.
tokens-last-owner = To ostatni bezterminowy token gospodarza. Bez niego gospodarza wpuści z powrotem tylko token administratora serwera.

tokens-lasting = Token bezterminowy
tokens-holder = Dla kogo lub czego
tokens-it-may = Może
tokens-may-all = Robić wszystko
tokens-make = Utwórz token
tokens-secret = Token, widoczny tylko ten jeden raz

seasons-none = Nie ma jeszcze sezonów. Do tego czasu tabela obejmuje wszystkie partie.
seasons-add = Dodaj sezon
seasons-closed = Zamknięty
seasons-differs = Wyniki się zmieniły
seasons-final-table = Końcowa tabela
seasons-final-table-of = Końcowa tabela: { $name }
seasons-adjust = Skoryguj lub zamknij
seasons-adjust-named = Skoryguj lub zamknij: { $name }

seasons-first-day = Pierwszy dzień
seasons-last-day = Ostatni dzień
seasons-games = Gry, które się liczą (jeśli nic nie wybierzesz, wszystkie)
seasons-games-beside-titles = Gry, które liczą się obok tych tytułów
seasons-some-titles = Tylko wybrane tytuły
seasons-only-titles = Tylko: { $titles }
seasons-titles = Tytuły, które się liczą
seasons-points-by-place = Przy ilu stronach w partii dawać zamiast tego punkty za miejsca
seasons-with-sides = Przy { $count } stronach
seasons-sides =
    { $count } { $count ->
        [one] strona
        [few] strony
       *[many] stron
    }
seasons-best-of = Ile najlepszych wyników liczyć
seasons-best-of-hint = 0, jeśli wszystkie
seasons-min-played = Minimum partii do klasyfikacji
seasons-tie-breaks = Kryteria pomocnicze, w kolejności wybierania
seasons-closed-hint = Sezon jest zamknięty. Aby zmienić coś poza nazwą, otwórz go ponownie.
seasons-save = Zapisz sezon
seasons-delete-question = Usunąć ten sezon? Jego partie zostaną.
seasons-delete-with-adjustments = Usunąć ten sezon? Jego partie zostaną, ale kary i premie ({ $count }) znikną razem z nim.

season-table-open = Otwarty. { $link }
season-table-closed = Zamknięty { $time }. { $link }
season-table-link = Zobacz tabelę
season-table-excel = Tabela do Excela
season-table-close = Zamknij sezon
season-table-close-question = Zachować tabelę i Puchar Domów w obecnym stanie?
season-table-close-waiting-question =
    { $count ->
        [one] { $count } partia wciąż czeka na liczby z pudełka i nie trafi do tabeli końcowej. Zamknąć sezon bez niej?
        [few] { $count } partie wciąż czekają na liczby z pudełka i nie trafią do tabeli końcowej. Zamknąć sezon bez nich?
       *[many] { $count } partii wciąż czeka na liczby z pudełka i nie trafi do tabeli końcowej. Zamknąć sezon bez nich?
    }
season-table-close-done = Sezon jest zamknięty, a jego podium widać w zakładce „Laury”.
season-table-reopen = Otwórz sezon ponownie
season-table-reopen-question = Zrezygnować z końcowej tabeli? Zostanie wyliczona od nowa z obecnych wyników.
season-table-reopen-done = Sezon jest znów otwarty.
season-table-differences = Co zmieni ponowne otwarcie
season-table-no-differences = Tylko rankingi, kryteria pomocnicze albo pojedynki. Miejsca i punkty zostaną.
season-table-late =
    Od zamknięcia zmieniono { $count } { $count ->
        [one] partię
        [few] partie
       *[many] partii
    }

season-table-row =
    miejsce { $rank }, { $points } pkt, { $played } { $played ->
        [one] partia
        [few] partie
       *[many] partii
    }
season-table-row-unranked =
    bez miejsca, { $points } pkt, { $played } { $played ->
        [one] partia
        [few] partie
       *[many] partii
    }
season-table-no-row = poza tabelą

adjustments-heading = Kary i premie
adjustments-none = W tym sezonie nie ma żadnych.
adjustments-row = { $name }: { $points }
adjustments-remove = Usuń wpis „{ $name }: { $points }”
adjustments-remove-question = Cofnąć wpis „{ $name }: { $points }”?
adjustments-hint = Kara to liczba ujemna
adjustments-reason = Powód
adjustments-add = Dodaj

manage-titles-none = Nie ma jeszcze tytułów. Tytuł trafia tu, gdy wpiszesz jego pierwszą partię.
manage-titles-new = Nowy tytuł
manage-titles-who-wins = Kto wygrywa
manage-titles-choose = Wybierz, kto wygrywa.
manage-titles-matches =
    { $count } { $count ->
        [one] partia
        [few] partie
       *[many] partii
    }
manage-titles-also = także: { $names }
manage-titles-other-names = Inne nazwy tego tytułu
manage-titles-same-as = To ta sama gra co
manage-titles-merge-question = Przenieść wszystkie partie z tytułu { $title } do tytułu { $into }? Tego nie da się cofnąć.
manage-titles-save = Zapisz tytuł
manage-titles-would-change =
    Miejsca zmienią się w { $count } { $count ->
        [one] partii
        [few] partiach
       *[many] partiach
    }.
manage-titles-typed-stay =
    Miejsca wpisane ręcznie zostają: { $count } { $count ->
        [one] partia
        [few] partie
       *[many] partii
    }.
manage-titles-skipped =
    Z samych punktów nie wynika, czy to wygrana. Popraw ręcznie { $count } { $count ->
        [one] partię
        [few] partie
       *[many] partii
    }.
manage-titles-save-and-rank = Zapisz i przelicz miejsca
manage-titles-merge = Scal na stałe
manage-titles-ranked =
    Przeliczono miejsca w { $count } { $count ->
        [one] partii
        [few] partiach
       *[many] partiach
    }.

webhooks-none = Webhook na bieżąco wysyła na wasz czat wyniki, kojarzenia i zwycięzców.
webhooks-new = Nowy webhook
webhooks-post-to = Dokąd wysyłać
webhooks-app = Aplikacja
webhooks-url = Adres URL webhooka
webhooks-url-hint = W Discordzie znajdziesz go w ustawieniach kanału, w Integracjach, a w Slacku pod Incoming Webhooks.
webhooks-announce = Co ogłaszać
webhooks-results = Wyniki
webhooks-corrections = Poprawki
webhooks-voided = Unieważnione wyniki
webhooks-seasons = Zamknięte sezony
webhooks-pairings = Kojarzenia
webhooks-winners = Zwycięzcy turniejów
webhooks-imports = Importy
webhooks-add = Dodaj webhook
webhooks-added = Dodano. Wyślij test, żeby sprawdzić, czy działa.
webhooks-repeat-question = Klub już wysyła pod ten adres. Dodać go ponownie? Wiadomości mogą wtedy przychodzić podwójnie.
webhooks-left-out = Czat odrzucił ostatnią wiadomość, więc ją pominięto. Kolejne są nadal wysyłane.

webhooks-title = { $format } ({ $host })
webhooks-secret = Sekret do podpisów, widoczny tylko ten jeden raz
webhooks-send-test = Wyślij test
webhooks-tested = Test: { $outcome }.
webhooks-paused =
    Wstrzymany od { $time }, po { $count } { $count ->
        [one] nieudanej próbie
        [few] nieudanych próbach
       *[many] nieudanych próbach
    }. Nic nie jest wysyłane.
webhooks-failing =
    { $count } { $count ->
        [one] nieudana próba
        [few] nieudane próby
       *[many] nieudanych prób
    } z rzędu. Następna: { $time }.
webhooks-resume = Wznów
webhooks-resume-skipping = Wznów bez zaległości
webhooks-resumed = Wznowiono.
webhooks-delete-question = Usunąć webhook { $title }? Nic już nie będzie tam wysyłane.
webhooks-deliveries = Ostatnie wysyłki
webhooks-no-deliveries = Jeszcze żadnych.
webhooks-test = Test
webhooks-outcome =
    .delivered = Dostarczono
    .rejected = Odrzucono z kodem { $status }
    .timed_out = Brak odpowiedzi na czas
    .unreachable = Nie udało się połączyć
    .tls_failed = Brak bezpiecznego połączenia
    .not_allowed = Ten serwer nie może wysyłać pod ten adres
    .pending = Jeszcze bez wyniku

files-import = Import
files-export = Eksport
files-json = Wszystko jako JSON
files-csv = Wyniki jako CSV
files-hint = Plik JSON zawiera wszystko poza tokenami i pozwala odtworzyć klub na dowolnym serwerze.
