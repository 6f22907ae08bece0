wall-start-match = Partie starten
wall-down-to-standings = Weiter zur Tabelle des Clubs
wall-standings = Tabelle
wall-recent = Letzte Partien
wall-running = Gerade am Tisch
wall-house-cup = Hauspokal
wall-television = Auf dem Fernseher zeigen
television-won-of = { $won } von { $played } gewonnen
television-turn = { $turn } von { $turns }
standings-rank = Platz
standings-played = Partien
standings-won = Siege
standings-drawn = Remis
standings-lost = Verloren
standings-rating = Stärke
standings-too-few = Zu wenige Partien für einen Platz
standings-behind = Hinter { $name } ({ NAME($tie_break, kind: "standings-tie-break") }: { $own } zu { $theirs })
standings-behind-among = Hinter { $name } ({ NAME($tie_break, kind: "standings-tie-break") } unter allen { $count } Punktgleichen: { $own } zu { $theirs })
standings-tie-break =
    .wins = Siege
    .head_to_head = direkter Vergleich
    .buchholz = Buchholz
    .sonneborn_berger = Sonneborn-Berger
    .fewest_played = weniger Partien
    .rating = Spielstärke
standings-penalty =
    Mit { FIGURE($points) } { $points ->
        [one] Strafpunkt
       *[other] Strafpunkten
    }
standings-bonus =
    Mit { FIGURE($points) } { $points ->
        [one] Bonuspunkt
       *[other] Bonuspunkten
    }
standings-final = Die Saison ist abgeschlossen, und diese Tabelle ist endgültig.
standings-best-of =
    { $count ->
        [one] Pro Spieler bringt nur das beste Ergebnis Punkte.
       *[other] Pro Spieler bringen nur die besten { $count } Ergebnisse Punkte.
    }
standings-won-of = { $won } von { $played } gewonnen
standings-mean = { FIGURE($points) } pro Partie
standings-duels = Duelle { $won }:{ $lost }
filters-season-and-game = Saison und Spiel
filters-all-time = Alle Saisons
filters-all-games = Alle Spiele
filters-other-games = Andere Spiele
filters-all-titles = Alle { $count } Titel
filters-earlier-seasons = Frühere Saisons
filters-season-gone = Die Saison aus dieser Adresse wurde gelöscht.
filters-player-and-month = Spieler und Monat
filters-player = Spieler: { $name }
filters-player-any = Spieler: alle
filters-rival = Gegner: { $name }
filters-rival-any = Gegner: alle
filters-anyone = Alle
filters-month = Monat: { $month }
filters-month-any = Monat: alle
filters-any-month = Alle Monate
filters-month-name = { NAME($month, kind: "month") } { $year }
player-page-place =
    Platz { $rank } von { $ranked }, mit { $points } { $count ->
        [one] Punkt
       *[other] Punkten
    }
player-page-no-place =
    Zu wenige Partien für einen Platz, mit { $points } { $count ->
        [one] Punkt
       *[other] Punkten
    }
player-page-record = Bilanz
player-page-won-together = Gemeinsame Siege (von { $count })
player-page-run-won = In Folge gewonnen
player-page-run-drawn = Remis in Folge
player-page-run-lost = In Folge verloren
player-page-rating-hint = Eine vorsichtige Schätzung der Spielstärke nach jeder Partie. Alle beginnen bei 0.
player-page-rating-sample = Bei so vielen Partien zeigen Kurve und Zahlen eine gleichmäßige Auswahl.
player-page-rating-plot = Die Spielstärke nach jeder Partie
player-page-match = Partie
player-page-all-matches = Alle Partien
player-page-by-game = Nach Spiel
player-page-scored =
    { $count ->
        [1] Punktzahl: { FIGURE($score) }
       *[other] Punktzahl: jedes Mal { FIGURE($score) }
    }
player-page-scores = Punktzahlen von { FIGURE($lowest) } bis { FIGURE($highest) }, im Schnitt { FIGURE($mean) }
player-page-head-to-head = Direkter Vergleich
player-page-meetings = Partien gegen { $name }: { $count }
player-page-against = Gegen
player-page-met = Partien
player-page-ahead = Vorn
player-page-level = Gleich
player-page-behind = Hinten
plot-start = Start
plot-numbers = Die Zahlen
