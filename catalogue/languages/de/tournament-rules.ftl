tournament-round-robin-rounds =
    Ein Rundenturnier mit { $count } Teilnehmern hat { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    }, mit Rückrunde doppelt so viele. Lass die Rundenzahl weg, oder wähle das Schweizer System.
tournament-swiss-too-long =
    Bei { $count } Teilnehmern hat jeder nur { $opponents } Gegner, im Schweizer System gibt es also höchstens { $limit } { $limit ->
        [one] Runde
       *[other] Runden
    }. Für mehr Partien wähle ein Rundenturnier mit Rückrunde.
tournament-round-count = Ein Turnier hat 1 bis { $limit } Runden.
tournament-leg-count = Ein Rundenturnier hat einen oder zwei Durchgänge.
tournament-series-length = Eine Serie hat 1 bis { $limit } Partien.
tournament-series-is-even = Im K.-o.-System braucht eine Serie einen Sieger. Wähle eine ungerade Zahl von Partien.
tournament-setting-not-taken = Der Modus `{ $format }` hat kein `{ $field }`. Lass es weg.
tournament-setting-needed = `{ $format }` braucht `{ $field }`.
tournament-game-for-two = { $title } ist ein Spiel für zwei. Wähle Schweizer System, Rundenturnier oder K.-o.-System.
tournament-game-for-more = { $title } braucht mindestens { $limit } Spieler am Tisch. Wähle `tables`.
    .page = { $title } braucht mindestens { $limit } Spieler am Tisch. Wähle den Modus „Tische“.
tournament-format-seats-two = In diesem Modus spielt man zu zweit. Für mehr wähle `tables`.
    .page = In diesem Modus spielt man zu zweit. Für mehr wähle den Modus „Tische“.
tournament-tables-seat-more = Bei `tables` sitzen drei oder mehr am Tisch. Für zwei wähle das Schweizer System.
    .page = Im Modus „Tische“ sitzen drei oder mehr zusammen. Für zwei wähle das Schweizer System.
tournament-too-few-entrants = Für einen Tisch braucht es { $limit } Teilnehmer. Melde mehr Spieler.
tournament-too-many-entrants = Ein Turnier hat höchstens { $limit } Teilnehmer.
tournament-round-robin-too-large = Ein Rundenturnier hat höchstens { $limit } Teilnehmer. Teile das Feld in Gruppen, oder wähle das Schweizer System.
tournament-points-out-of-order = Ein Sieg muss mehr bringen als eine Niederlage, und ein Unentschieden muss dazwischen liegen.
tournament-side-count = Ein Tisch hat 2 bis { $limit } Parteien.
tournament-points-for-each-place = Bei { $sides } Parteien gibt es { $sides } Plätze, nicht { $count }.
tournament-tie-break-twice = Diese Feinwertung ist doppelt angegeben. Jede wird nur einmal angewendet.
tournament-sonneborn-berger-for-two = Sonneborn-Berger ist für Zweiertische. Nimm für größere `buchholz`.
    .page = Sonneborn-Berger ist für Zweiertische. Nimm für größere Buchholz.
tournament-table-size = An einem Tisch dieses Spiels sitzen { $sizes } Spieler, nicht { $count }.
tournament-seating-size = Eine Tischeinteilung für dieses Spiel braucht { $least } bis { $limit } Spieler.
tournament-rounds-already-paired = Es sind schon { $count } Runden ausgelost. Nimm zuerst die letzte zurück.
tournament-title-not-taken = Nur das Spiel `other` hat einen Titel.
tournament-title-won-together = { $title } gewinnt oder verliert man gemeinsam, es gibt also keine Rangfolge. Einteilen kannst du die Spieler unter „Tische für heute Abend“.
tournament-bracket-full = Im Turnierbaum ist kein Platz mehr: Eine Nachmeldung kann nur ein Freilos der ersten Runde übernehmen. Nimm die Runden zurück, um neu auszulosen.
tournament-seeding-fixed = Sobald eine Runde ausgelost ist, steht die Setzliste fest. Nimm die Runden zurück, oder melde Spieler einzeln an und ab.
tournament-entrants-stay = Das Turnier ist vorbei, die Teilnehmer bleiben also, wie sie sind.
tournament-not-entered = { $name } ist für dieses Turnier nicht gemeldet.
tournament-source-not-finished = { $name } ist noch nicht beendet, also hat sich dort noch niemand qualifiziert.
tournament-one-source = Gib entweder `tournament` oder `season` an.
tournament-too-few-qualify =
    Dort { $limit ->
        [one] kann sich nur eine Person
       *[other] können sich nur { $limit }
    } qualifizieren, nicht { $count }.
tournament-qualifiers-level = Der Schnitt nach Platz { $count } würde Gleichplatzierte trennen: { $names }. Nimm mehr oder weniger, und melde die übrigen einzeln.
tournament-entered-after-draft =
    { AND($names) } { $count ->
        [one] wurde
       *[other] wurden
    } nach dem Entwurf von Runde { $round } gemeldet. Lose die Runde neu aus.
tournament-withdrew-after-draft =
    { AND($names) } { $count ->
        [one] ist
       *[other] sind
    } nach dem Entwurf von Runde { $round } ausgestiegen. Lose die Runde neu aus.
tournament-only-last-round = Nur die letzte Runde lässt sich ändern. Nimm zuerst Runde { $round } zurück.
tournament-round-has-game = An Tisch { $table } in Runde { $round } gibt es eine Partie oder einen Nichtantritt. Löse zuerst die Partie vom Tisch, oder nimm den Nichtantritt zurück.
tournament-too-few-left = Für einen Tisch sind zu wenige Spieler übrig. Lose die Runde aus, wenn mehr da sind.
tournament-still-a-draft = Runde { $round } ist noch ein Entwurf. Veröffentliche, ändere oder lösche ihn.
tournament-over = Das Turnier ist vorbei: Die letzte Runde ist gespielt.
tournament-conflict-first = An Tisch { $table } in Runde { $round } hat jemand gespielt, der nicht mehr so weit kommt. Löse die Partien vom Tisch, oder lass sie gelten.
tournament-result-first = Tisch { $table } in Runde { $round } ({ AND($names) }) hat noch kein Ergebnis. Trage die Partie oder einen Nichtantritt ein.
tournament-nobody-excused = In diesem Modus fehlt niemand entschuldigt, weil der Gegner sonst keine Partie hätte. Lass den Tisch für später offen, oder trage die Person als abwesend ein.
tournament-bracket-decides = Im K.-o.-System bestimmt der Turnierbaum Tische und Freilose. Um ihn zu ändern, ordne die Teilnehmer vor Runde 1 anders an.
tournament-table-seats = An einem Tisch sitzen { $sizes } Spieler.
tournament-named-twice = { $name } ist doppelt genannt. Jeder hat pro Runde nur einen Platz.
tournament-has-withdrawn = { $name } ist ausgestiegen und muss erst zurückgeholt werden.
tournament-no-game-left = { AND($names) } haben keine Partie mehr gegeneinander offen.
tournament-rematch = { AND($names) } sind schon einmal aufeinandergetroffen.
tournament-second-bye = { $name } hatte schon ein Freilos.
tournament-third-first-seat = { $name } beginnt zum dritten Mal in Folge.
tournament-third-second-seat = { $name } überlässt dem Gegner zum dritten Mal in Folge den ersten Zug.
tournament-round-overtaken = Die zuletzt ausgeloste Runde ist jetzt Runde { $round }. Sieh sie dir zuerst an.
tournament-draft-not-last = Runde { $round } ist ein Entwurf, aber nicht die letzte.
tournament-round-after-last = Runde { $round } kommt nach der letzten.
tournament-round-names-twice = Runde { $round } nennt jemanden doppelt oder jemanden, der nicht gemeldet ist.
tournament-round-has-unfit-table = Runde { $round } hat einen Tisch, dessen Spieler nicht zum Spiel oder zu seinen Partien passen.
tournament-round-outside-bracket = Runde { $round } passt nicht zum Turnierbaum.
tournament-not-at-table = { $name } sitzt nicht an diesem Tisch.
tournament-table-is-for = Tisch { $table } in Runde { $round } ist für { AND($names) }. Ist jemand nicht erschienen, trage den Nichtantritt ein.
tournament-not-next-game =
    Dieser Tisch hat bisher { $count } { $count ->
        [one] Partie
       *[other] Partien
    }, die nächste ist also nicht Partie { $number }.
tournament-no-conflict = An diesem Tisch gibt es keinen Konflikt.
tournament-table-in-draft = Tisch { $table } in Runde { $round } gehört zu einem Entwurf. Veröffentliche zuerst die Runde.
tournament-table-waiting = Tisch { $table } in Runde { $round } wartet auf das Ergebnis eines früheren Tisches.
tournament-table-playing = An Tisch { $table } in Runde { $round } läuft noch eine Partie. Beende oder annulliere sie.
tournament-table-walkover = Tisch { $table } in Runde { $round } wurde kampflos entschieden. Nimm zuerst den Nichtantritt zurück.
tournament-table-conflict = An Tisch { $table } in Runde { $round } gibt es einen Konflikt. Löse die Partien vom Tisch, oder lass sie gelten.
tournament-table-cancelled = Tisch { $table } in Runde { $round } entfällt, weil niemand so weit kommt.
tournament-table-finished = Tisch { $table } in Runde { $round } hat schon sein Ergebnis. Korrigiere stattdessen diese Partie.
tournament-game-needs-table = `table_game` braucht ein `table`.
tournament-table-gone = Diesen Tisch gibt es nicht. Vielleicht wurde seine Runde neu ausgelost oder zurückgenommen.
tournament-other-game = Im Turnier { $name } wird { $title } gespielt, und diese Partie gehört zu einem anderen Spiel.
tournament-games-do-not-count = Die Partien im Turnier { $name } zählen nicht. Löse diese zuerst von ihrem Tisch.
