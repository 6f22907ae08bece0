upload-about = Eine Tabellendatei (CSV, xlsx, ods oder xls) oder ein Export aus BG Stats, BoardGameGeek oder Duelbook. Importierst du dieselbe Datei zweimal, entsteht nichts doppelt, und jeder Import lässt sich rückgängig machen.
upload-file = Datei
upload-preview = Vorschau
upload-import = Importieren
upload-open-columns = Gib an, was in den markierten Spalten steht, oder ignoriere den Rest.
upload-no-file = Wähle zuerst eine Datei.
upload-too-large = Die Datei überschreitet die Grenze von 64 MiB.
upload-too-many-answers = Diese Angaben sind zu lang, um sie auf einmal zu senden. Teile die Datei auf und importiere jeden Teil einzeln, oder nimm die Kommandozeile.
upload-file-gone = Die Datei wurde geändert oder verschoben. Wähle sie noch einmal.
upload-options = Weitere Optionen
upload-automatic = Automatisch
upload-option-game = Spiel (game)
upload-option-date = Datum (date)
upload-option-year = Jahr (year)
upload-option-scores = Punktzahlen (scores)
upload-scores-highest = Höchste gewinnt (highest)
upload-scores-lowest = Niedrigste gewinnt (lowest)
upload-scores-places = Plätze (places)
upload-scores-running = Laufende Summen (running)
upload-option-date-order = Datumsformat (date_order)
upload-order-dmy = Tag zuerst (dmy)
upload-order-mdy = Monat zuerst (mdy)
upload-option-decimal = Dezimalzeichen (decimal)
upload-decimal-point = Punkt (point)
upload-decimal-comma = Komma (comma)
upload-option-encoding = Zeichensatz (encoding)
upload-option-sheet = Blatt (sheet)
upload-option-repeats = Wiederholungen (repeats)
upload-repeats-mend = Frühere Partien korrigieren (mend)
upload-repeats-add = Weitere Partien anlegen (add)
upload-game-hint = Für Zeilen, die keines nennen.
upload-date-hint = Für ein Blatt ohne Datumsangaben.
upload-year-hint = Für Datumsangaben ohne Jahr.
upload-encoding-hint = Falls Umlaute falsch aussehen. Zum Beispiel windows-1252.
upload-sheet-hint = Nur dieses Blatt der Arbeitsmappe lesen.
upload-reading = Lesart (reading)
upload-reading-of = Lesart des Blatts { $name }
upload-layout = Aufbau
upload-layout-row-per-match = Eine Zeile pro Partie
upload-layout-row-per-seat = Eine Zeile pro Spieler und Partie
upload-layout-column-per-player = Eine Punktespalte pro Spieler
upload-layout-column-per-match = Eine Spalte pro Partie, Datum oben
upload-layout-crosstable = Eine Kreuztabelle, jeder gegen jeden
upload-layout-ignore = Dieses Blatt ignorieren
upload-header-row = Kopfzeile
upload-row = Zeile { $row }
upload-no-header = Keine
upload-hidden-rows = Ausgeblendete Zeilen: { $count }
upload-hidden-read = Mitlesen
upload-hidden-skip = Auslassen
upload-empty-rows = Eine leere Zeile zwischen Spielern
upload-empty-separate = Beginnt eine neue Partie
upload-empty-ignore = Bedeutet nichts
upload-columns = Spalten
upload-column = Spalte { $number }
upload-column-headed = Spalte { $number }, { $header }
upload-mark-open = Offen
upload-mark-guessed = Vermutet
upload-mark-hidden = Ausgeblendet
upload-columns-cut = Nur die ersten { $count } Spalten werden angezeigt.
upload-say-columns =
    Gib an, was in { $count } { $count ->
        [one] offenen Spalte
       *[other] offenen Spalten
    } steht.
upload-ignore-rest = Rest ignorieren
upload-check-guesses = Prüfe die vermuteten Spalten und die Tabelle, die sich daraus ergibt. Mit dem Import bestätigst du diese Lesart, und der Club merkt sie sich.
upload-remembered = Diese Lesart hat der Club schon früher bestätigt.
upload-holds-nothing = Ignorieren
upload-holds-winner = Sieger
upload-holds-loser = Verlierer
upload-holds-match = Nummer der Partie
upload-holds-table = Tisch oder Runde
upload-holds-counts = Zählt, ja oder nein
upload-holds-location = Ort
upload-holds-a-match = Eine Partie
upload-holds-results-against = Ergebnisse gegen diesen Spieler
upload-holds-scores-of-player = Punkte eines Spielers
upload-holds-rank = Platz
upload-holds-team = Team
upload-holds-house = Haus
upload-holds-opponent = Gegner
upload-holds-opponent-score = Punkte des Gegners
upload-holds-winner-score = Punkte des Siegers
upload-holds-loser-score = Punkte des Verlierers
upload-holds-result = Ergebnis, etwa 3:1, ½ oder B+R
upload-holds-draw = Remis, ja oder nein
upload-holds-players = Alle Spieler
upload-holds-scores = Alle Punktzahlen
upload-holds-of-side =
    .player = Spieler { $side }
    .score = Punkte { $side }
    .place = Wer auf Platz { $side } kam
    .players = Spieler der Partei { $side }
    .rank = Platz von Spieler { $side }
    .winner = Ob Spieler { $side } gewonnen hat
    .team = Team von Spieler { $side }
    .house = Haus von Spieler { $side }
upload-previewed = Vorschau: Noch ist nichts gespeichert
upload-imported =
    { $count } neue { $count ->
        [one] Partie
       *[other] Partien
    } importiert
upload-created = Neue Partien
upload-updated = Aktualisiert
upload-unchanged = Schon da
upload-skipped = Ausgelassen
upload-new-players = Neue Spieler
upload-played-on = Gespielt am { DATE($date) }.
upload-played-between = Gespielt vom { DATE($from) } bis zum { DATE($to) }.
upload-read-as = Gelesen als { $encoding }.
upload-table = Tabelle laut dieser Datei
upload-table-games = Partien
upload-table-wins = Siege
upload-table-cut = Das sind die ersten { $count } Spieler.
upload-sample = Die ersten Partien, wie sie gelesen wurden
upload-sample-match = { $title }, { DATE($date) }: { $sides }
upload-sample-uncounted = { $title }, { DATE($date) }: { $sides } (zählt nicht)
upload-sample-side = { $place } { JOIN($names, with: " und ") }
upload-sample-side-scored = { $place } { JOIN($names, with: " und ") } ({ $score })
upload-sample-won = Gewonnen:
upload-sample-lost = Verloren:
upload-overwritten = Überschrieben
upload-would-overwrite = Würde überschrieben
upload-match-of = Die Partie aus { $where }
upload-warnings = Bitte prüfen
upload-new-titles = Neue Titel
upload-how-won = Wie man { $title } gewinnt
upload-highest-wins = Die höchste Punktzahl gewinnt
upload-lowest-wins = Die niedrigste Punktzahl gewinnt
upload-won-together = Alle gewinnen oder verlieren gemeinsam
upload-similar-title = Ist das { $other }? Du kannst beide danach zusammenführen.
upload-names-and-more = { $names } und weitere
upload-doubtful = Vielleicht nicht neu
upload-similar-player = { $name }: Ist das { $other }?
upload-same-player = { $name } ist { $other }
upload-mapped = Zugeordnete Spieler
upload-keep-apart = { $name } getrennt lassen
upload-map = Einen Namen jemandem zuordnen
upload-name-in-file = Name in der Datei
upload-name-is = { $name } ist
uploads-heading = Frühere Importe
uploads-counts =
    { $created } neue { $created ->
        [one] Partie
       *[other] Partien
    }, { $updated } aktualisiert
uploads-origin = { $time }, aus { $source }
uploads-origin-of-day = { $time }, aus { $source }, gespielt am { DATE($date) }
uploads-origin-of-days = { $time }, aus { $source }, gespielt vom { DATE($from) } bis zum { DATE($to) }
uploads-from-export = einem Duelbook-Export
uploads-from-spreadsheet = einer Tabellendatei
uploads-remembered = Der Club merkt sich die Lesart.
uploads-undone = Rückgängig gemacht
uploads-undo = Rückgängig
uploads-undo-rest = Rest rückgängig
uploads-undo-of = Import vom { $time } rückgängig machen
uploads-undo-rest-of = Rest des Imports vom { $time } rückgängig machen
uploads-would-undo = Endgültig entfernt würden: { AND($gone) }. Wiederhergestellt würden: { AND($back) }.
uploads-did-undo = Entfernt: { AND($gone) }. Wiederhergestellt: { AND($back) }.
uploads-matches =
    { $count } { $count ->
        [one] Partie
       *[other] Partien
    }
uploads-overwritten =
    { $count } überschriebene { $count ->
        [one] Partie
       *[other] Partien
    }
uploads-players = { $count } Spieler
uploads-titles = { $count } Titel
uploads-seasons =
    { $count } { $count ->
        [one] Saison
       *[other] Saisons
    }
uploads-tournaments =
    { $count } { $count ->
        [one] Turnier
       *[other] Turniere
    }
uploads-rulesets =
    { $count } { $count ->
        [one] Regelsatz
       *[other] Regelsätze
    }
uploads-stays = { $name } bleibt. { $reason }
uploads-keep = Behalten
uploads-confirm = Rückgängig machen
