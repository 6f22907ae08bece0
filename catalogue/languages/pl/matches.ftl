match-date-early = Data { $date } wypada przed rokiem { $limit }. Czy to nie literówka?
match-date-in-future = Data { $date } była w chwili wpisu jeszcze w przyszłości. Czy to nie literówka?
match-archived-player = { SEAT($seat, form: "start") } jest w archiwum. Czy to właściwa osoba?
match-similar-title = { $title } to nowy tytuł, a klub ma już tytuł { $similar }. Jeśli to ta sama gra, gospodarz może je scalić.
match-possible-duplicate = Wcześniejsza partia ma tę samą datę, grę, graczy i miejsca. Jeśli wpisano ją dwa razy, unieważnij jedną z nich.
match-season-closed = Ten wynik wpisano lub zmieniono po zamknięciu sezonu. Liczy się w tabeli wszech czasów, ale w końcowej tabeli sezonu tylko wtedy, gdy gospodarz otworzy go ponownie.
match-report-season-closed = Część tych wyników należy do zamkniętego sezonu. Zmiana liczy się w tabeli wszech czasów, ale w końcowej tabeli sezonu dopiero po jego ponownym otwarciu.
match-title-like-game = Tytuł { $title } nie jest liczony razem z grą { $game }, którą Duelbook zna. Jeśli to ta sama gra, unieważnij tę partię i wpisz ją jako `{ $tag }`.
    .page = Tytuł { $title } nie jest liczony razem z grą { $game }, którą Duelbook zna. Jeśli to ta sama gra, unieważnij tę partię i wpisz ją jako tamtą grę.

match-player-for-each-seat =
    Przy stole { $limit ->
        [one] jest
        [few] są
       *[many] jest
    } { $limit } { $limit ->
        [one] miejsce
        [few] miejsca
       *[many] miejsc
    }, a `players` ma { $count }. Podaj po jednym wpisie na miejsce, a dla gościa null.
    .page =
        Przy stole { $limit ->
            [one] jest
            [few] są
           *[many] jest
        } { $limit } { $limit ->
            [one] miejsce
            [few] miejsca
           *[many] miejsc
        }, a wskazano { $count } { $count ->
            [one] gracza
            [few] graczy
           *[many] graczy
        }.
match-id-taken = Klub ma już partię o tym identyfikatorze.
match-too-many-players = W partii gra najwyżej { $limit } graczy.
match-side-needs-player = Każda strona musi mieć gracza.
match-log-no-longer-fits = Zapis nie pasuje do obecnego ustawienia lub zasad partii. { $detail }
