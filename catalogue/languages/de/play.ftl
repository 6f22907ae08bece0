house =
    .gryffindor = Gryffindor
    .hufflepuff = Hufflepuff
    .ravenclaw = Ravenclaw
    .slytherin = Slytherin
play-in-round = Runde { $round }: { $detail }
play-game-over = Die Partie ist vorbei. Nimm den letzten Zug zurück, um weiterzuspielen.
play-too-many-moves = Ein Protokoll fasst { $limit } Züge. Trage das Ergebnis von Hand ein.
play-warnings-left-out = Nur die letzten { $limit } Hinweise bleiben erhalten. Ausgelassen: { $count }.
play-needs-setup = { $title } braucht ein `setup`, außer bei Platzierungen.
    .page = { $title } braucht eine Aufstellung, außer bei Platzierungen.
play-log-empty = Das Protokoll ist leer.
play-log-too-short = { $count } Züge lassen sich nicht zurücknehmen: Das Protokoll hat nur { $limit }.
play-entered-by-hand = Das Ergebnis wurde von Hand eingetragen. Ersetze den Spielverlauf, um ein Protokoll zu führen.
play-wrong-game = Das ist eine Partie `{ $game }`, nicht `{ $given }`.
play-result-needs-account = Ein Ergebnis ist ein `sheet` oder `placings`.
play-one-account = Eine Partie hat höchstens eines von `moves`, `sheet` und `placings`.
play-title-not-taken = Nur `other` hat einen `title`.
play-title-needed = `other` braucht einen `title` mit 1 bis { $limit } Zeichen.
    .page = Das Spiel braucht einen Titel mit 1 bis { $limit } Zeichen.
play-does-not-fit = Mit den Werten des Clubs lässt sich die Partie nicht werten. Korrigiere sie, oder trage sie neu ein.
play-needs-numbers = Die Wertung braucht { AND($settings) } aus der Spielschachtel. Gib die Werte mit `POST /numbers` für den Club an oder in den `rules` der Partie. Mit `"stand_ins": true` gelten dort Duelbooks Ersatzwerte.
play-setting = `{ $setting }`
play-unknown-game = `game` muss eines von { $games } sein.
play-too-many-points = `{ $setting }` hat { $count } Punkte; erlaubt sind höchstens { $limit }.
    .page = Bei „{ NAME($setting, kind: "setting-name") }“ stehen { $count } Punkte; erlaubt sind höchstens { $limit }.
play-unparsed = `{ $field }` ist ungültig: { $cause }.
    .page = Dieser Eintrag ist ungültig.
placings-empty-side = Partei { $side } hat keinen Sitz. Jede Partei braucht mindestens einen.
placings-too-many-seats = Die Platzierungen haben { $count } Sitze; eine Partie hat höchstens { $limit }.
placings-seat-twice = { SEAT($seat) } ist doppelt platziert. Jeder Sitz gehört zu genau einer Partei.
placings-seat-missing = { SEAT($seat) } ist nicht platziert. Sitze zählen lückenlos ab 0.
placings-score-too-large = Eine Punktzahl liegt außerhalb von ±{ $limit }.
placings-no-such-rank = Rang { $rank } gibt es nicht. Der Sieger hat Rang 1.
    .page = Platz { $rank } gibt es nicht. Der Sieger hat Platz 1.
placings-some-ranks = Nur manche Parteien haben einen Rang. Gib allen einen oder keiner.
    .page = Gib entweder allen einen Platz oder niemandem.
placings-together-needs-rank = Dieses Spiel gewinnen oder verlieren alle gemeinsam, und die Punktzahl verrät nicht, was davon. Gib Platz 1 für gewonnen an oder 2 für verloren.
placings-needs-scores = Ohne Ränge braucht jede Partei eine Punktzahl.
    .page = Gib allen einen Platz oder allen eine Punktzahl.
placings-seat-count = { $title } hat { $allowed } Sitze, die Platzierungen haben aber { $count }.
placings-side-count = { $title } hat { $allowed } Parteien, die Platzierungen haben aber { $count }.
number-range = { $least } bis { $most }
placings-house-twice = { NAME($house, kind: "house") } ist doppelt platziert. Ein Haus ist eine Partei.
placings-side-missing =
    In der Aufstellung gibt es eine Partei aus { $count ->
        [one] Sitz
       *[other] den Sitzen
    } { $seats }, die in den Platzierungen fehlt.
    .page = In der Aufstellung gibt es eine Partei aus { AND(SEAT($seats)) }, die in den Platzierungen fehlt.
placings-other-house =
    Laut Aufstellung { $count ->
        [one] gehört Sitz
       *[other] gehören die Sitze
    } { $seats } zu { NAME($house, kind: "house") }, nicht zu { NAME($placed, kind: "house") }.
    .page =
        Laut Aufstellung { $count ->
            [one] gehört
           *[other] gehören
        } { AND(SEAT($seats)) } zu { NAME($house, kind: "house") }, nicht zu { NAME($placed, kind: "house") }.
placings-extra-seats = Die Platzierungen haben Sitze, die in der Aufstellung fehlen.
