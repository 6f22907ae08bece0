match-list-heading = Partie
match-list-voided = Unieważnione partie
match-list-unfinished = Niedokończone partie
match-list-waiting = Partie czekające na liczby
match-list-all = Wszystkie partie
match-list-newer = Nowsze partie
match-list-older = Starsze partie
match-list-empty = Nie ma tu żadnych partii.
match-list-won = Wygrana:
match-page-keep-score = Licz punkty

match-mark-voided = Unieważniona
match-mark-running = W toku
match-mark-not-counted = Nie liczy się
match-mark-won-together = Wspólna wygrana
match-mark-lost-together = Wspólna porażka
match-mark-waiting = Czeka na liczby

match-page-in-tournament = Partia turniejowa
match-page-restore = Przywróć
match-page-correct = Popraw lub unieważnij
match-page-back-to-table = Wróć do stołu
match-page-play-again = Zagraj jeszcze raz
match-page-result = Wynik
match-page-so-far = Dotychczasowy wynik
match-page-move-by-move = Ruch po ruchu
match-page-only-placings = Ten wynik wpisano jako same miejsca, bez rozpisanych punktów.
match-page-round-by-round = Runda po rundzie
match-page-rounds-plot = Punkty każdej strony po każdej rundzie
match-page-round = Runda
match-page-rounds-hint = Tak wyglądałby wynik, gdyby gra skończyła się po danej rundzie.
match-page-by-hand = Sam wynik wpisano ręcznie.
match-page-warnings = Warto sprawdzić
match-page-see-other = Zobacz tamtą
match-page-ratings = Rankingi
match-page-ratings-hint = Przed tą partią i po niej, ze wszystkich gier klubu.

score-line =
    .point_cards = Karty punktów
    .favours = Przychylność
    .potion_master = Mistrz eliksirów
    .latecomer = Spóźnialski
    .delay_tokens = Żetony spóźnienia
    .track = Tor
    .round_marker = Znacznik rundy
    .adjustment = Korekta
    .stuns = Oszołomienia
    .points = Punkty
    .row = Wiersz
    .tie_break = Rozstrzyga remis
score-line-round = nr { $round }

replay-start = Prześledź partię
replay-unfit = Zapis nie pasuje już do ustawienia partii.
replay-move-of = Ruch { $number } z { $last }
replay-moves = Ruchy
replay-step =
    .first = Początek
    .back = Wstecz
    .next = Dalej
    .last = Koniec

editor-tab-moves = Ruchy
editor-tab-round = Runda
editor-tab-card = Karta
editor-tab-sheet = Podliczenie
editor-tab-placings = Miejsca
editor-tab-details = Szczegóły
editor-tab-set-up = Ustawienie
editor-tab-title-and-seats = Tytuł i gracze
editor-tab-seats = Gracze
editor-tab-void = Unieważnij

editor-overtaken = Partia w międzyczasie się zmieniła, więc tego nie zapisano.
editor-moved-on = Partia poszła dalej, odkąd powstał twój wpis poniżej
editor-elsewhere = Na innym telefonie
editor-repeat = Na innym telefonie właśnie wpisano: { $move }. Twój wpis byłby następny. Dodać go również?
editor-replace = Zastąp moim wpisem
editor-blank = Ten formularz jest pusty. Zapisać pusty wpis?
editor-nothing-to-save = Niczego nie wpisano ani nie zmieniono, więc nic nie zapisano.
editor-end-early = Gra jeszcze trwa. Zakończyć ją teraz z dotychczasowym wynikiem?
editor-once-more = Przed chwilą wpisano: { $move }. Wpisać to jeszcze raz?

at-table-enter-by = Sposób wpisywania
at-table-undo = Cofnij
at-table-undone-result = Cofnięto wynik wpisany ręcznie.
at-table-undone-correction = Cofnięto ostatnią poprawkę wyniku.
at-table-undo-more = Przed chwilą coś już cofnięto. Cofnąć również to: { $step }?
at-table-undo-after-undo = Na innym telefonie coś już cofnięto. Cofnąć również to: { $step }?
at-table-undo-after-change = Ostatnia zmiana pochodzi z innego telefonu. Cofnąć to: { $step }?
at-table-round-saved = Zapisano rundę { $round }.
at-table-undone = Cofnięto: { $move }.
at-table-undone-in-round = Cofnięto z rundy { $round }: { $move }.
at-table-finished = Koniec gry
at-table-voided = Ta partia jest unieważniona.
at-table-earlier-remarks =
    { $count } { $count ->
        [one] wcześniejsza uwaga
        [few] wcześniejsze uwagi
       *[many] wcześniejszych uwag
    }
at-table-standings = Zobacz tabelę
at-table-match-page = Strona partii
at-table-log = Przejrzyj lub popraw zapis
at-table-restore = Przywróć ją
at-table-another = Zacznij inną partię

correct-back = Wróć do partii
correct-what = Co poprawić
correct-details = Kiedy, gdzie i kto
correct-save-details = Zapisz szczegóły
correct-seat-of = Kto grał jako { $name }
correct-guest = Gość
correct-void = Unieważnij partię
correct-void-action = Unieważnij ją
correct-void-hint = Tabela i rankingi będą takie, jakby nigdy jej nie wpisano. Można ją później przywrócić.
correct-voided = Ta partia jest unieważniona
correct-restore = Przywrócenie partii
correct-result = Obecny wynik
correct-waiting = Ta partia nie ma jeszcze wyniku. { $link }.
correct-waiting-link = Czeka na liczby z waszego pudełka
correct-history = Kto co zmienił
correct-set-up = Jak ustawiono grę
correct-save-set-up = Zapisz ustawienie
correct-players = Gracze, zgodnie z ruchem wskazówek zegara
correct-reseat = Dodaj lub usuń graczy
correct-seats-fixed = Ruchy wykonali właśnie ci gracze, więc nie można nikogo dodać ani usunąć.
correct-other-winner = To zmienia zwycięzcę: { $result }. Zapisać?
correct-not-saved = Nic nie zapisano.
correct-unusual-date = Czy tę partię na pewno rozegrano { DATE($date) }?

log-empty = Ta partia nie ma ruchów.
log-unreadable = Tej partii nie można już tu odczytać.
log-unknown-move = Ruch
log-by-hand = Wynik wpisano ręcznie, więc te ruchy o nim nie decydują.
log-reopen = Cofnij ten wynik
log-reopen-question = Wynik wpisany ręcznie zniknie, a partia wróci do stanu wynikającego z ruchów. Cofnąć go?
log-mend = Popraw
log-mend-move = Popraw w rundzie { $round }: { $move }
log-mend-round = Popraw rundę { $round }
log-enter-round = Wpisz rundę { $round } ręcznie
log-stands-as = Obecny zapis: { JOIN($moves, with: ". ") }.
log-will-be = Po poprawce: { $move }.
log-take-out = Usuń: tego ruchu nie było
log-preview = Wynik po zapisaniu
log-working = Liczę…
log-later-move = Późniejszy ruch przestałby pasować: „{ $move }”. { $refusal } Najpierw wpisz tamtą rundę ręcznie.
log-would-reopen = Partia znów byłaby niedokończona.
log-would-wait = Partia czekałaby na liczby z waszego pudełka.
log-save = Zapisz poprawkę
log-mended = Poprawiono.

story-action =
    .created = Wpisano
    .moves_added = Wpisano
    .undone = Cofnięto
    .play_replaced = Poprawiono zapis
    .result_set = Ustalono wynik
    .edited = Poprawiono
    .voided = Unieważniono
    .restored = Przywrócono
    .rescored = Przeliczono
    .confirmed = Potwierdzono
    .disputed = Zgłoszono zastrzeżenie
    .let_stand = Utrzymano wynik
    .confirmation_waived = Zaliczono bez potwierdzenia
    .numbers_given = Podano liczby z pudełka
    .players_merged = Scalono dwóch graczy
    .anonymised = Zanonimizowano
    .imported = Zaimportowano
    .retitled = Zmieniono tytuł
    .player_deleted = Usunięto gracza
    .reverted = Przywrócono wcześniejszą wersję

story-side-scored = { $rank }. { AND($names) } { $score }
story-side = { $rank }. { AND($names) }
story-no-result = brak wyniku
story-quoted = „{ $text }”
story-none = brak
story-no-house = bez domu
story-other-set-up = Inne ustawienie
story-counts = liczy się
story-does-not-count = nie liczy się
story-former-player = dawny gracz
story-moves =
    { $count } { $count ->
        [one] ruch
        [few] ruchy
       *[many] ruchów
    }
story-nothing = nic
story-in-round = Runda { $round }: { $change }
