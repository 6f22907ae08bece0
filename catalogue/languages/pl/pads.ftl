pad-too-many-rows =
    Notes może mieć najwyżej { $limit } { $limit ->
        [one] wiersz
        [few] wiersze
       *[many] wierszy
    }.
pad-no-rows = Notes musi mieć wiersz, który daje punkty.
pad-end-without-rounds = Tylko notes z `by_round` przyjmuje `ends_at` lub `rounds`.
pad-end-beyond = Próg punktów może wynosić od 1 do { $points }, a liczba rund od 1 do { $rounds }.
pad-row-twice = Dwa wiersze nazywają się { $name }. Zmień nazwę jednego.
pad-row-name =
    Każdy wiersz musi mieć nazwę w jednej linii, nie dłuższą niż { $limit } { $limit ->
        [one] znak
        [few] znaki
       *[many] znaków
    }.
pad-row-two-ways = Wiersz { $name } może mieć tylko jedno z pól `each`, `table`, `most`, `fewest` i `tie_break`.
pad-row-needs-tie = Wiersz { $name } musi podać w `tie`, kto punktuje przy remisie: `nobody`, `everyone`, `shared` lub `shared_up`.
    .page = Wybierz, kto punktuje przy remisie w wierszu { $name }.
pad-row-stray-tie = Wiersz { $name } ma `tie`, ale nie ma ani `most`, ani `fewest`.
pad-row-table = Tabela w wierszu { $name } musi mieć od 1 do { $limit } pozycji.
pad-row-beyond = Punkty w wierszu { $name } wykraczają poza ±{ $limit }.
pad-needs-wins = To nowy tytuł, więc podaj w `wins`, czy wygrywa wynik najwyższy (`highest`), czy najniższy (`lowest`).
    .page = To nowy tytuł, więc wybierz, jak się w nim wygrywa.
pad-other-wins = Klub ma dla gry { $title } inną zasadę, kto wygrywa. Może to zmienić gospodarz.
pad-exists = Tytuł { $title } ma już notes. Może go zmienić gospodarz.
pad-won-together = W tej grze wygrywa się lub przegrywa wspólnie, a tego notes nie rozstrzyga. Wpisz wynik jako miejsca.
pad-sides = W notesie mieści się od 2 do { $limit } graczy lub drużyn. Inne partie wpisz jako miejsca.
pad-other-sides = Gracze lub drużyny w podliczeniu nie zgadzają się z ustawieniem partii.
pad-side-count = Podaj listę wartości dla każdej strony. Strony: { $limit }; listy: { $count }.
pad-value-count = { SEAT($seat, form: "start") } potrzebuje wartości w każdym wierszu notesu. Wiersze: { $limit }; wartości: { $count }.
pad-value-beyond = { SEAT($seat, form: "start") } ma wartość spoza zakresu ±{ $limit }.
pad-value-negative = { SEAT($seat, form: "start") } nie może mieć mniej niż zero w wierszu { $name }.
pad-takes-no-sheet = Ten notes w każdej rundzie daje punkty według tabeli lub za przewagę, więc same sumy nie wystarczą. Wpisz rundy albo miejsca.
pad-not-by-round = Ten notes wypełnia się raz, na końcu. Wpisz wynik jako podliczenie.
pad-nothing-scored = Nie zapisano jeszcze żadnej rundy. Wpisz rundę albo unieważnij partię.
pad-too-many-rounds =
    Partia może mieć najwyżej { $limit } { $limit ->
        [one] rundę
        [few] rundy
       *[many] rund
    }. Zakończ ją teraz.
pad-ended-early = Partię zakończono wcześniej, niż przewiduje notes.
pad-label-round = Runda: { JOIN($sides, with: " / ") }
pad-label-side = { JOIN($values, with: ", ") }
pad-label-finish = Koniec partii
pad-minutes = { $count } min
pad-row-statistics = średnio { FIGURE($mean) }, najwięcej { FIGURE($highest) }
match-text-for-each-seat = `{ $field }` wymaga pozycji dla każdego gracza, z null tam, gdzie jej brak. Gracze: { $limit }; pozycje: { $count }.
match-guest-is-a-player = { SEAT($seat, form: "start") } należy do klubu, więc nie może mieć imienia gościa.
