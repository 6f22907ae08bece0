hall-still-open =
    { $count ->
        [one] Noch offen in Runde { $round }: Tisch { AND($tables) }
       *[other] Noch offen in Runde { $round }: Tische { AND($tables) }
    }
hall-in-doubt =
    { $count ->
        [one] Unklar in Runde { $round }: Tisch { AND($tables) }
       *[other] Unklar in Runde { $round }: Tische { AND($tables) }
    }
hall-more-rounds-open =
    { $count ->
        [one] Eine weitere Runde ist noch offen.
       *[other] { $count } weitere Runden sind noch offen.
    }
hall-against = gegen { $name }

clock-heading = Die Uhr für Runde { $round }
clock-minutes = Minuten
clock-start = Uhr starten
clock-pause = Anhalten
clock-resume = Weiter
clock-extend = +{ $minutes } Min.
clock-remove = Uhr entfernen
clock-remove-question = Die Uhr von allen Bildschirmen nehmen?
clock-paused = Angehalten
clock-time-up = Die Zeit ist um
clock-minutes-needed = Gib `minutes` bei `start` und `extend` an, und bei keiner anderen Aktion.
clock-not-started = Diese Runde hat keine Uhr. Starte sie zuerst.
clock-too-long = Eine Uhr kann höchstens { $limit } Minuten anzeigen.
clock-of-draft = Runde { $round } ist ein Entwurf. Veröffentliche sie, bevor du die Uhr startest.

hall-tonights-tables = Die Tische heute
hall-earlier-tables = Frühere Tische ohne Ergebnis
hall-table-status =
    .free = Frei
    .playing = Läuft
    .done = Fertig
hall-seat-next = Nächste Runde einteilen
hall-seat-again-hint = „Neu einteilen“ ersetzt diese Tische. Die nächste Runde zählt sie als gespielt.
hall-delete-seating = Diese Einteilung löschen
hall-delete-seating-question = Diese Tische von allen Bildschirmen nehmen? Ihre Partien bleiben.
hall-at-table = Das ist Tisch { $table } der Einteilung
no-such-seating = Diese Einteilung gibt es nicht.
kept-seating-gone = Diesen Tisch gibt es in keiner Einteilung. Vielleicht wurde neu eingeteilt.
kept-seating-begun = An einem Tisch gibt es schon eine Partie, darum lässt sich die Einteilung nicht ersetzen. Teile stattdessen die nächste Runde ein.
kept-seating-taken = An Tisch { $table } gibt es schon eine Partie.
kept-seating-not-yours = Du sitzt nicht an Tisch { $table }.
kept-seating-unsound = Die Einteilung wiederholt einen Spieler oder eine Tischnummer, oder ein Tisch hat nicht für jeden Spieler ein Haus.
