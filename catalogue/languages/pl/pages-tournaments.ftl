tourney-format =
    .swiss = Szwajcarski
    .round_robin = Kołowy
    .knockout = Pucharowy
    .double_knockout = Do dwóch porażek
    .tables = Stoły
tourney-caption-best-of = seria { $count } partii
tourney-players =
    { $count } { $count ->
        [one] gracz
        [few] graczy
       *[many] graczy
    }
tourney-not-started = Jeszcze się nie zaczął
tourney-no-winner = Zakończony bez zwycięzcy
tourney-won-by =
    { $count ->
        [1] Wygrywa
       *[other] Wygrywają
    } { $names }
tourney-name-and-round = { $name }, runda { $round }
tourney-name-and-state = { $name } · { $state }

tourney-list-heading = Turnieje
tourney-list-empty = Nie ma jeszcze turniejów.
tourney-list-open = Trwające
tourney-list-finished = Zakończone

tourney-run-it = Prowadź turniej
tourney-rounds = Rundy
tourney-to-print = Wydrukuj kojarzenia i kartki na wyniki
tourney-bracket = Drabinka
tourney-conflict = Przy stole { $table } w rundzie { $round } zapisano partię ({ $names }), ale po poprawce dochodzi tam ktoś inny. Rozstrzygnie to gospodarz.

tourney-table = Stół { $table }
tourney-play = Graj
tourney-play-at = Graj przy stole { $table }
tourney-open = Otwórz
tourney-open-table = Otwórz stół { $table }
tourney-open-table-of = Otwórz stół, przy którym gra { $name }
tourney-find-table = Znajdź swój stół
tourney-table-status =
    .waiting = Czeka
    .playing = Gra trwa
    .drawn = Remis
    .walkover = Walkower
    .conflict = Do wyjaśnienia
    .cancelled = Bez gry
tourney-away =
    .rests = Pauza
    .sits_out = Pauza
    .bye = Wolny los
    .no_table = Bez stołu
    .excused = Usprawiedliwienie
    .absent = Nieobecność
tourney-forfeit = walkower
tourney-ordinal = { $rank }.

bracket-winners = Drabinka wygranych
bracket-losers = Drabinka przegranych
bracket-third-place = O trzecie miejsce
bracket-grand-final = Wielki finał
bracket-reset = Decydująca partia
bracket-final = Finał
bracket-semi-finals = Półfinały
bracket-quarter-finals = Ćwierćfinały
bracket-bye = Wolny los
bracket-undecided = Do ustalenia

crosstable-of = Tabela turnieju { $name }
crosstable-round = R{ $round }
crosstable-result =
    .won = Wygrana
    .drawn = Remis
    .lost = Porażka
    .walkover = Walkower +
    .forfeit = Walkower −
    .bye = Wolny los
    .excused = Uspr.
    .absent = Nieob.
crosstable-versus = vs
crosstable-points = Punkty { FIGURE($points) }
crosstable-withdrawn = Poza turniejem
crosstable-behind = { NAME($tie_break, kind: "crosstable-tie-break") }: { FIGURE($own) } wobec { FIGURE($theirs) }
crosstable-knockout = O miejscu decyduje to, jak daleko kto doszedł.
crosstable-key = Co decyduje przy równej liczbie punktów
crosstable-tie-break =
    .buchholz_cut_1 = Buchholz bez najsłabszego
    .buchholz = Buchholz
    .sonneborn_berger = Sonneborn-Berger
    .head_to_head = Partie bezpośrednie
    .wins = Wygrane
    .score = Małe punkty
    .score_difference = Różnica małych punktów
crosstable-tie-break-short =
    .buchholz_cut_1 = BchC1
    .buchholz = Bch
    .sonneborn_berger = SB
    .head_to_head = Bezp.
    .wins = Wygr.
    .score = M. pkt
    .score_difference = Różn.
crosstable-tie-break-meaning =
    .buchholz_cut_1 = punkty przeciwników, bez najmniej wartej rundy.
    .buchholz = suma punktów przeciwników.
    .sonneborn_berger = punkty każdego przeciwnika pomnożone przez punkty zdobyte w grze z nim.
    .head_to_head = punkty z partii między remisującymi, gdy każdy grał już z każdym.
    .wins = stoły wygrane w grze, a nie walkowerem.
    .score = suma punktów zdobytych w samych partiach.
    .score_difference = punkty zdobyte w partiach minus punkty rywali.

slips-back = Wróć do turnieju
slips-how-to-print = Wydrukuj tę stronę z menu przeglądarki. Kartki na wyniki zaczynają się od nowej strony.
slips-plays-first = Zaczyna
slips-house = Dom
slips-games-won = Wygrane partie
slips-signed = Podpis
slips-place = Miejsce

organise-any-title = Bez tytułu każdy stół sam wybiera grę.
organise-format = System
organise-format-about =
    .swiss = Każdy gra w każdej rundzie z kimś, kto ma podobną liczbę punktów.
    .round_robin = Każdy gra z każdym.
    .knockout = Jedna porażka i odpadasz.
    .double_knockout = Odpadasz po drugiej porażce.
    .tables = Przy stole siedzą co najmniej trzy osoby, a punkty są za miejsca.
organise-entrants =
    { $count } { $count ->
        [one] uczestnik
        [few] uczestników
       *[many] uczestników
    }
organise-qualifiers = Awans z wcześniejszego etapu
organise-qualify-from = Skąd awansują
organise-qualify-top = Ilu z każdego
organise-tap-players = Wybierz graczy, od najwyżej rozstawionego
organise-seeding = Rozstawienie
organise-seeding-given = Wg kolejności
organise-seeding-rating = Wg rankingu
organise-seeding-lot = Losowo
organise-how = Jak się gra
organise-who-together = Kto siedzi razem
organise-mix = Co rundę nowe twarze
organise-by-points = Sąsiedzi z tabeli
organise-meeting = Każde spotkanie
organise-one-game = Jedna partia
organise-best-of = Seria { $count } partii
organise-twice = Z rewanżami
organise-third-place = Mecz o trzecie miejsce
organise-reset = Powtórz wielki finał, jeśli przegra go ktoś dotąd niepokonany
organise-counts = Partie liczą się do tabeli klubu
organise-action = Załóż turniej
organise-needs-name = Nadaj turniejowi nazwę.
organise-needs-players = Wybierz graczy, którzy się zapisali.
organise-table-size = Maks. osób przy stole
organise-exact = Tylko pełne stoły: reszta pauzuje na zmianę
organise-points-by-place = Punkty za miejsca
organise-points-by-place-hint = Od pierwszego do ostatniego, ze spacjami, np. 5 3 1 0. Gdy pole jest puste, punkty maleją równo od 1 do 0.
organise-not-points = Punkty to liczby takie jak 3 albo 0,5, a „{ $text }” nią nie jest.
organise-tie-breaks = Kryteria pomocnicze, po kolei
organise-usual-tie-breaks = Nie wybieraj nic, aby użyć typowych dla tego systemu.
organise-tie-break-score = Małe punkty
organise-delete = Usuń turniej
organise-delete-question = Usunąć turniej { $name }? Partie zostaną, ale rundy i tabela przepadną.

run-to-tournament = Kojarzenia i tabela
run-print = Drukuj rundę
run-settings = Ustawienia
run-pair = Skojarz rundę { $round }
run-draft = Runda { $round }: projekt
run-draft-hint = Dopóki jej nie ogłosisz, widzą ją tylko gospodarze.
run-draft-outdated = Projekt nie uwzględnia jeszcze tych zmian.
run-draft-deleted = Projekt usunięto.
run-pair-again = Skojarz ponownie
run-paired-again = Skojarzono ponownie.
run-discard = Odrzuć moje zmiany
run-overtaken = Rundy się zmieniły i nie ma w nich twoich zmian do rundy { $round }.
run-publish = Ogłoś
run-published = Ogłoszono rundę { $round }.
run-unfinished = Runda { $round }: do dokończenia
run-take-back = Cofnij rundę { $round }
run-take-back-question = Gracze już ją widzieli. Cofnąć?
run-taken-back = Cofnięto.
run-next-stage = Załóż następny etap
run-conflict = Przy stole { $table } w rundzie { $round } zapisano partię: { $names }. Po poprawce to miejsce zajmuje kto inny: { $instead }.
run-conflict-nobody = Przy stole { $table } w rundzie { $round } zapisano partię: { $names }. Po poprawce nikt tam nie dochodzi.
run-replay = Rozegraj ponownie
run-replayed = Stół jest znów otwarty. Jego partie zostają w zeszycie klubu.
run-let-stand = Uznaj wynik
run-stands = Partie zostały uznane.

run-withdraw = Wycofaj
run-withdraw-named = Wycofaj: { $name }
run-withdraw-question = Czy { $name } wycofuje się z turnieju?
run-withdrawn = { $name } nie gra już w turnieju.
run-bring-back = Przywróć
run-bring-back-named = Przywróć: { $name }
run-back = { $name } wraca do turnieju.
run-late-entry = Spóźniony uczestnik
run-choose-player = Wybierz gracza
run-enter = Dopisz: { $name }
run-entered = { $name } dołącza do turnieju.
run-newcomer = Ktoś nowy? Najpierw { $link }.
run-newcomer-link = dodaj tę osobę do klubu

wishes-away = Kogoś nie ma w tej rundzie
wishes-absent = Nieobecni, bez punktów
wishes-excused = Usprawiedliwieni, z punktami za remis
wishes-by-hand = Skojarz ręcznie
wishes-tap-table = Wybierz graczy do jednego stołu: najpierw tego, kto zaczyna
wishes-table-done = To już cały stół
wishes-rests = Pauzuje
wishes-bye = Ma wolny los
wishes-others = Pozostali zostaną skojarzeni jak zwykle.

pairing-missing = Nie ma takiego stołu. Być może rundę skojarzono ponownie albo cofnięto.
pairing-waiting = Ten stół czeka na wynik wcześniejszego.
pairing-playing = Przy tym stole trwa partia.
pairing-to-game = Przejdź do partii
pairing-won = Wygrana: { $name }.
pairing-drawn = Remis.
pairing-walkover = Wygrana walkowerem: { $name }.
pairing-nobody-came = Nikt się nie zjawił.
pairing-conflict = Po poprawce ktoś, kto tu grał, już tu nie dochodzi. Rozstrzygnie to gospodarz.
pairing-cancelled = Przy tym stole się nie gra.
pairing-the-game = Partia
pairing-game = Partia { $number }
pairing-no-show = Ktoś się nie zjawił
pairing-who-no-show = Kto się nie zjawił?
pairing-forfeit = Zapisz walkower
pairing-undo-forfeit = Cofnij walkower
pairing-stray = Ci gracze mają partię z { $time }, która nie należy do żadnego stołu: { $result }.
pairing-attach = To partia z tego stołu
pairing-wrong-game = Któraś partia nie jest z tego stołu
pairing-detach = Odłącz partię { $number } od stołu
pairing-detach-question = Zostanie w zeszycie klubu, ale tutaj przestanie się liczyć.

report-game = Partia { $number }: zaczyna { $name }
report-enter = Jak wpisać
report-here = Licz punkty tutaj
report-winner = Tylko zwycięzca
report-places = Miejsca i punkty
report-set-up = Zmień ustawienie
report-who-won = Kto wygrał?
report-drawn = Remis
report-needs-winner = Wybierz zwycięzcę albo remis.
report-saved = Wynik zapisano.
report-theirs = Na innym telefonie właśnie wpisano partię { $number }.
report-is-yours = Czy twój wpis to partia { $number }?
report-overtaken = Przy stole zaszły zmiany, odkąd powstał twój wpis poniżej. Nie został zapisany.
report-correct-theirs = Popraw tamten wpis

tonight-who = Kto dziś jest?
tonight-aim = Cel
tonight-mix = Nowe twarze
tonight-balance = Wyrównane stoły
tonight-seat = Rozsadź
tonight-seat-again = Rozsadź ponownie
tonight-tables = Stoły
tonight-outdated = Te stoły są sprzed twoich zmian powyżej. Rozsadź graczy ponownie.
tonight-sitting-out = Pauza: { $names }
