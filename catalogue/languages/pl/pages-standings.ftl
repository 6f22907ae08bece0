wall-start-match = Zacznij partię
wall-down-to-standings = Przejdź do tabeli klubu
wall-standings = Tabela
wall-recent = Ostatnie partie
wall-running = Teraz przy stole
wall-house-cup = Puchar Domów
wall-television = Pokaż na telewizorze

television-won-of = wygrane: { $won } z { $played }
television-turn = { $turn } z { $turns }

standings-rank = Miejsce
standings-played = Partie
standings-won = Wygrane
standings-drawn = Remisy
standings-lost = Porażki
standings-rating = Ranking

standings-too-few = Za mało partii do klasyfikacji
standings-behind = Wyżej jest { $name }. { CAPITAL(NAME($tie_break, kind: "standings-tie-break")) }: { $own } wobec { $theirs }
standings-behind-among = Wyżej jest { $name }. { CAPITAL(NAME($tie_break, kind: "standings-tie-break")) } wśród { $count } remisujących: { $own } wobec { $theirs }
standings-tie-break =
    .wins = wygrane
    .head_to_head = partie bezpośrednie
    .buchholz = Buchholz
    .sonneborn_berger = Sonneborn-Berger
    .fewest_played = mniej partii
    .rating = ranking
standings-penalty = W tym kara: { FIGURE($points) }
standings-bonus = W tym premia: { FIGURE($points) }

standings-final = Sezon jest zamknięty, a ta tabela ostateczna.
standings-best-of =
    { $count ->
        [one] Punkty daje tylko najlepszy wynik każdego gracza.
        [few] Punkty dają tylko { $count } najlepsze wyniki każdego gracza.
       *[many] Punkty daje tylko { $count } najlepszych wyników każdego gracza.
    }

standings-won-of = Wygrane: { $won } z { $played }
standings-mean = { FIGURE($points) } na partię
standings-duels = pojedynki { $won }–{ $lost }

filters-season-and-game = Sezon i gra
filters-all-time = Od początku
filters-all-games = Wszystkie gry
filters-other-games = Inne gry
filters-all-titles = Wszystkie tytuły ({ $count })
filters-earlier-seasons = Wcześniejsze sezony
filters-season-gone = Sezon z tego adresu został usunięty.

filters-player-and-month = Gracz i miesiąc
filters-player = Gracz: { $name }
filters-player-any = Gracz: dowolny
filters-rival = Rywal: { $name }
filters-rival-any = Rywal: dowolny
filters-anyone = Dowolny
filters-month = Miesiąc: { $month }
filters-month-any = Miesiąc: dowolny
filters-any-month = Dowolny miesiąc
filters-month-name = { NAME($month, kind: "month") } { $year }

player-page-place =
    Miejsce { $rank } na { $ranked }, { $points } { $count ->
        [one] punkt
        [few] punkty
        [many] punktów
       *[other] punktu
    }
player-page-no-place =
    Za mało partii do klasyfikacji; { $points } { $count ->
        [one] punkt
        [few] punkty
        [many] punktów
       *[other] punktu
    }
player-page-record = Bilans
player-page-won-together = Wspólne wygrane (z { $count })

player-page-run-won = Seria wygranych
player-page-run-drawn = Seria remisów
player-page-run-lost = Seria porażek

player-page-rating-hint = Ostrożna ocena siły gry po każdej partii. Każdy zaczyna od 0.
player-page-rating-sample = Przy tylu partiach wykres i liczby pokazują równomierną próbkę.
player-page-rating-plot = Ranking po każdej partii
player-page-match = Partia
player-page-all-matches = Wszystkie partie gracza
player-page-by-game = Według gier
player-page-scored =
    { $count ->
        [1] Wynik: { FIGURE($score) }
       *[other] Za każdym razem wynik { FIGURE($score) }
    }
player-page-scores = Wyniki od { FIGURE($lowest) } do { FIGURE($highest) }, średnio { FIGURE($mean) }
player-page-head-to-head = Bilans z rywalami
player-page-meetings =
    { $name }: { $count } { $count ->
        [one] wspólna partia
        [few] wspólne partie
       *[many] wspólnych partii
    }

player-page-against = Rywal
player-page-met = Partie
player-page-ahead = Wyżej
player-page-level = Remis
player-page-behind = Niżej

plot-start = Start
plot-numbers = Dane wykresu
