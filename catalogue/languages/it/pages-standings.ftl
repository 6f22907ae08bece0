wall-start-match = Inizia una partita
wall-down-to-standings = Vai alla classifica del club
wall-standings = Classifica
wall-recent = Partite recenti
wall-running = Ora al tavolo
wall-house-cup = Coppa delle Case
wall-television = Mostra su una TV

television-won-of =
    { $won } { $won ->
        [one] vinta
       *[other] vinte
    } su { $played }
television-turn = { $turn } di { $turns }

standings-rank = Posizione
standings-played = Partite
standings-won = Vinte
standings-drawn = Pari
standings-lost = Perse
standings-rating = Rating

standings-too-few = Troppo poche partite per la classifica
standings-behind = Segue { $name } per { NAME($tie_break, kind: "standings-tie-break") }: { $own } contro { $theirs }
standings-behind-among = Segue { $name } per { NAME($tie_break, kind: "standings-tie-break") } tra { $count } giocatori a pari punti: { $own } contro { $theirs }
standings-tie-break =
    .wins = vittorie
    .head_to_head = scontri diretti
    .buchholz = Buchholz
    .sonneborn_berger = Sonneborn-Berger
    .fewest_played = minor numero di partite
    .rating = rating
standings-penalty = Con una penalità di { FIGURE($points) }
standings-bonus = Con un bonus di { FIGURE($points) }

standings-final = La stagione è chiusa, e questa classifica è definitiva.
standings-best-of =
    { $count ->
        [one] Dà punti solo il miglior risultato di ogni giocatore.
       *[other] Danno punti solo i migliori { $count } risultati di ogni giocatore.
    }

standings-won-of =
    { $won } { $won ->
        [one] vinta
       *[other] vinte
    } su { $played }
standings-mean = { FIGURE($points) } a partita
standings-duels = duelli { $won }–{ $lost }

filters-season-and-game = Stagione e gioco
filters-all-time = Di sempre
filters-all-games = Tutti i giochi
filters-other-games = Altri giochi
filters-all-titles = Tutti i titoli ({ $count })
filters-earlier-seasons = Stagioni precedenti
filters-season-gone = La stagione di questo indirizzo è stata eliminata.

filters-player-and-month = Giocatore e mese
filters-player = Giocatore: { $name }
filters-player-any = Giocatore: tutti
filters-rival = Rivale: { $name }
filters-rival-any = Rivale: tutti
filters-anyone = Tutti
filters-month = Mese: { $month }
filters-month-any = Mese: tutti
filters-any-month = Tutti i mesi
filters-month-name = { NAME($month, kind: "month") } { $year }

player-page-place =
    Posizione { $rank } su { $ranked }, con { $points } { $count ->
        [one] punto
       *[other] punti
    }
player-page-no-place =
    Troppo poche partite per la classifica, con { $points } { $count ->
        [one] punto
       *[other] punti
    }
player-page-record = Bilancio
player-page-won-together = Vinte insieme, su { $count }

player-page-run-won = Vinte di fila
player-page-run-drawn = Pareggi di fila
player-page-run-lost = Perse di fila

player-page-rating-hint = Una stima prudente dell’abilità, dopo ogni partita. Tutti partono da 0.
player-page-rating-sample = Con così tante partite, il grafico e i suoi numeri ne mostrano un campione uniforme.
player-page-rating-plot = Il rating dopo ogni partita
player-page-match = Partita
player-page-all-matches = Tutte le sue partite
player-page-by-game = Per gioco
player-page-scored =
    { $count ->
        [1] Punteggio: { FIGURE($score) }
       *[other] Punteggio: sempre { FIGURE($score) }
    }
player-page-scores = Punteggi da { FIGURE($lowest) } a { FIGURE($highest) }, in media { FIGURE($mean) }
player-page-head-to-head = Scontri diretti
player-page-meetings = { $count } con { $name }

player-page-against = Contro
player-page-met = Sfide
player-page-ahead = Davanti
player-page-level = Pari
player-page-behind = Dietro

plot-start = Inizio
plot-numbers = I dati del grafico
