problem-title =
    .malformed_request = Błędne żądanie
    .unauthorized = Brak logowania
    .forbidden = Brak uprawnień
    .not_found = Nie znaleziono
    .method_not_allowed = Niedozwolona metoda
    .request_timeout = Minął czas żądania
    .stale_version = Nieaktualna wersja
    .name_taken = Nazwa zajęta
    .already_given = Już podano
    .id_taken = Identyfikator zajęty
    .merge_conflict = Konflikt przy scalaniu
    .player_has_matches = Gracz ma partie
    .title_in_use = Tytuł w użyciu
    .ruleset_in_use = Zestaw liczb w użyciu
    .season_closed = Sezon zamknięty
    .no_result = Brak wyniku
    .open_disputes = Nierozstrzygnięte spory
    .tournament_closed = Turniej zamknięty
    .last_owner = Ostatni gospodarz
    .match_voided = Partia unieważniona
    .round_open = Runda trwa
    .tournament_over = Turniej zakończony
    .table_closed = Stół zamknięty
    .draft_outdated = Projekt nieaktualny
    .too_late = Za późno
    .cursor_gone = Kursor wygasł
    .too_large = Za duży rozmiar
    .unsupported_media_type = Nieobsługiwany typ danych
    .invalid_field = Nieprawidłowe pole
    .invalid_setup = Nieprawidłowe ustawienie
    .invalid_rules = Nieprawidłowe zasady
    .invalid_sheet = Nieprawidłowe podliczenie
    .invalid_placings = Nieprawidłowa klasyfikacja
    .variant_not_in_play = Wariant poza grą
    .unknown_player = Nieznany gracz
    .duplicate_player = Powtórzony gracz
    .wrong_game = Niewłaściwa gra
    .idempotency_key_reused = Klucz idempotencji użyty ponownie
    .illegal_move = Niedozwolony ruch
    .nothing_to_undo = Nie ma czego cofnąć
    .invalid_import = Nieprawidłowy import
    .rate_limited = Za dużo żądań
    .internal = Błąd wewnętrzny
    .unavailable = Usługa niedostępna
problem-internal = W Duelbooku wystąpił błąd. Przyczyna jest w jego logu, pod X-Request-Id tej odpowiedzi.
problem-unavailable = Baza danych jest zajęta albo nie odpowiada. Spróbuj za chwilę.
problem-match-voided = Partia jest unieważniona. Najpierw ją przywróć.
problem-stale-version = Partia ma wersję { $version }, a nie { $given }. Wczytaj ją ponownie.

problem-needs-token = Wyślij ważny token jako `Authorization: Bearer …`.
    .page = Najpierw się zaloguj.
problem-needs-admin = Do tego potrzebny jest token administratora.
problem-needs-role = Do tego potrzebna jest rola `{ $needed }`, a token ma rolę `{ $held }`.
    .page =
        { $needed ->
            [owner] Może to zrobić tylko gospodarz.
            [scorer] Może to zrobić tylko sekretarz albo gospodarz.
           *[reader] Może to zrobić tylko członek klubu.
        }
problem-search-needs-token = Notatki i miejsca gry mogą przeszukiwać tylko członkowie. Wyślij token.

problem-not-json-type = Wyślij treść jako JSON, z nagłówkiem `Content-Type: application/json`.
problem-body-not-json = Treść nie jest JSON-em: { $cause }.
problem-body-too-large = Treść przekracza limit { $limit } MiB.
problem-body-compressed = Wyślij treść bez kompresji.
problem-body-cut-short = Treść została ucięta.
problem-body-too-slow = Treść nie dotarła w ciągu { $limit } s.
problem-query-invalid = Zapytanie jest nieprawidłowe: { $cause }.
problem-query-not-utf8 = Zapytanie nie jest w UTF-8.
problem-unknown-parameter = Ta ścieżka nie ma parametru `{ $parameter }`. Przyjmuje te: { $known }.
problem-no-parameters = Ta ścieżka nie ma parametru `{ $parameter }`. Nie przyjmuje żadnych.
problem-id-not-uuid = Identyfikator w ścieżce nie jest UUID.
problem-date-beyond-calendar = Data w żądaniu wykracza poza lata 0–9999.
problem-time-beyond-calendar = Czas musi mieścić się w latach 1–9999.
problem-bad-cursor = `after` nie jest kursorem tej listy.
problem-cursor-gone = Tego kursora nie ma już w strumieniu zmian: bazę przywrócono do wcześniejszego stanu. Usuń swoją kopię i czytaj strumień od początku.
problem-wrong-method = Ta ścieżka przyjmuje: { $methods }.
problem-no-such-route = Nie ma takiej ścieżki. Ich spis jest pod /docs.
problem-key-length = Idempotency-Key ma od 1 do { $limit } znaków.
problem-key-reused = Ten Idempotency-Key przyszedł już z innym żądaniem. Użyj nowego.
problem-key-of-deleted = To żądanie powiodło się za pierwszym razem, a jego zasób potem usunięto. Nic nie zostanie zapisane ponownie.

problem-rate-limited = Za dużo żądań. Spróbuj ponownie za { $seconds } s.
problem-too-many-bodies = Za dużo dużych treści naraz. Spróbuj ponownie za 5 s.
problem-busy-with-imports = Serwer jest zajęty innymi importami. Spróbuj później.
problem-busy-with-exports = Serwer jest zajęty innymi eksportami. Spróbuj później.
problem-listeners-of-address = Brak miejsca dla kolejnych połączeń z tego adresu. Spróbuj ponownie za 30 s.
problem-listeners-of-club = Brak miejsca dla kolejnych połączeń z tym klubem. Spróbuj ponownie za 30 s.

no-such-adjustment = Nie ma takiej kary ani premii.
no-such-club = Nie ma takiego klubu.
no-such-delivery = Nie ma takiej wysyłki.
no-such-entrant = Nie ma takiego uczestnika.
no-such-file = Nie ma takiego pliku.
no-such-month = Nie ma takiego miesiąca.
no-such-game = Nie ma takiej gry.
no-such-import = Nie ma takiego importu.
no-such-match = Nie ma takiej partii.
no-such-player = Nie ma takiego gracza.
no-such-round = Nie ma takiej rundy.
no-such-ruleset = Nie ma takiego zestawu liczb.
no-such-season = Nie ma takiego sezonu.
no-such-table = Nie ma takiego stołu.
no-such-title = Nie ma takiego tytułu.
no-such-token = Nie ma takiego tokenu.
no-such-tournament = Nie ma takiego turnieju.
no-such-webhook = Nie ma takiego webhooka.

field-path = Pole `{ $field }`
field-body = Ciało żądania
field-missing = { $subject } jest wymagane.
field-unknown = { $subject } jest nieznane.
    .page = { $subject } jest nieprawidłowe.
field-wrong-type = { $subject } musi być typu { JOIN($types, with: " lub ") }.
    .page =
        { $number ->
            [integer] { $subject } musi zawierać liczbę całkowitą.
            [number] { $subject } musi zawierać liczbę.
           *[none] { $subject } jest nieprawidłowe.
        }
field-not-an-option = { $subject } musi mieć jedną z wartości: { $options }.
field-too-small = { $subject } musi wynosić co najmniej { $limit }.
field-too-large = { $subject } może wynosić najwyżej { $limit }.
field-empty = { $subject } nie może być puste.
field-too-short =
    { $subject } musi mieć co najmniej { $limit } { $limit ->
        [one] znak
        [few] znaki
       *[many] znaków
    }.
field-too-long =
    { $subject } może mieć najwyżej { $limit } { $limit ->
        [one] znak
        [few] znaki
       *[many] znaków
    }.
field-too-few =
    { $subject } musi mieć co najmniej { $limit } { $limit ->
        [one] pozycję
        [few] pozycje
       *[many] pozycji
    }.
field-too-many =
    { $subject } może mieć najwyżej { $limit } { $limit ->
        [one] pozycję
        [few] pozycje
       *[many] pozycji
    }.
field-pattern = { $subject } musi pasować do wzorca { $pattern }.
    .page = { $subject } jest nieprawidłowe.
field-not-a-date = { $subject } musi zawierać datę, np. 2026-03-14.
field-not-a-time = { $subject } musi zawierać czas według RFC 3339, np. 2026-03-14T19:30:00+01:00.
field-format = { $subject } musi mieć format { $format }.
field-invalid = { $subject } jest nieprawidłowe: { $cause }.
    .page = { $subject } jest nieprawidłowe.
field-nul = { $subject } zawiera znak NUL, którego nie da się zapisać.
field-nul-in-query = `{ $field }` zawiera znak NUL.
field-name-blank = Nazwa nie może być pusta.
field-name-too-long =
    Nazwa ma najwyżej { $limit } { $limit ->
        [one] znak
        [few] znaki
       *[many] znaków
    }.
field-name-has-controls = Nazwa nie może zawierać końców wiersza ani innych znaków sterujących.
