stupefy-aims-at-self = { SEAT($seat) } kann nicht auf sich selbst zielen. Wähle ein anderes Ziel oder keines.
stupefy-friendly-fire = { SEAT($seat) } hat Stupor auf { SEAT($target) } aus dem eigenen Haus gewirkt.
stupefy-sheet-too-many-cards = Dafür wären mindestens { $count } Karten nötig, in einer Partie werden aber nur { $limit } aufgedeckt.
stupefy-entry-for-each-seat =
    { $part ->
        [sheet] Der Wertungsbogen
       *[declaration] Das Rundenergebnis
    } braucht in `seats` einen Eintrag für jeden der { $limit } Spieler, nicht { $count }.
stupefy-house-not-playing =
    { $part ->
        [sheet] Der Wertungsbogen
       *[declaration] Das Rundenergebnis
    } nennt { NAME($house, kind: "house") }, aber dieses Haus spielt nicht mit.
stupefy-points-not-in-cards =
    { $part ->
        [sheet] Der Wertungsbogen
       *[declaration] Das Rundenergebnis
    } gibt { NAME($house, kind: "house") } { $points } Punkte, was mit Karten zu 10, 20 und 40 nicht geht.
stupefy-sheet-many-tokens = { SEAT($seat) } hat { $count } Verspätungsmarker, die anderen hatten aber nur { $limit } Stupor-Karten.
stupefy-sheet-many-tokens-in-all = Die Spieler haben zusammen { $count } Verspätungsmarker, hatten aber nur { $limit } Stupor-Karten.
stupefy-sheet-empty = Niemand hat eine Punktekarte, einen Zaubertrank oder einen Gefallen. Ist der Wertungsbogen leer?
stupefy-sheet-beyond-deck =
    Der Wertungsbogen hat { $count } { $what ->
        [points] Punkte auf Karten
        [potions] Zaubertränke
       *[favours] Gefallen
    }, der Stapel des Clubs aber nur { $limit }.
stupefy-spell =
    .stupefy = Stupor
    .misspell = Fehlzauber
    .protego = Protego
stupefy-reward =
    .points_10 = 10 Punkte
    .points_20 = 20 Punkte
    .points_40 = 40 Punkte
    .potion = Zaubertrank
    .favour = Gefallen
    .private_lesson = Privatstunde
    .time_turner = Zeitumkehrer
    .prefect = Vertrauensschüler
stupefy-unusual-hand = { SEAT($seat) } hat mehr { NAME($card, kind: "stupefy-spell") }-Karten verbraucht, als laut Protokoll auf der Hand waren.
stupefy-card-not-in-hand = { SEAT($seat) } hat schon alle { $count } { NAME($card, kind: "stupefy-spell") }-Karten verbraucht. Prüfe den Zauber, oder trage die Runde als Ganzes ein.
stupefy-spell-for-each-seat = Gib für jeden der { $limit } Sitze einen Zauber an, nicht { $count }.
stupefy-card-without-protego = { SEAT($seat) } kann { NAME($spell, kind: "stupefy-spell") } nicht mit einer { NAME($card, kind: "stupefy-spell") }-Karte wirken. Gib `card` nur bei Protego an.
stupefy-aims-at-no-seat = { SEAT($seat) } zielt auf { SEAT($target) }, die Sitze sind aber von 0 bis { $last } nummeriert.
stupefy-declares-too-many-cards = Dafür wären mindestens { $count } Karten nötig, auf dem Tisch lagen aber nur { $limit }. Gib an, was diese Runde gebracht hat, nicht den Gesamtstand.
stupefy-prefect-card-to-no-seat = Die Vertrauensschüler-Karte geht an { SEAT($seat) }, die Sitze sind aber von 0 bis { $last } nummeriert.
stupefy-many-tokens = { SEAT($seat) } bekommt { $count } Verspätungsmarker, aber nur { $limit } andere haben gezaubert.
stupefy-many-tokens-in-all = Es werden { $count } Verspätungsmarker verteilt, aber nur { $limit } Zauber gewirkt.
stupefy-stunned-takes-card = { SEAT($seat) } bekommt einen Verspätungsmarker und eine Karte, doch wer betäubt ist, darf keine Karte nehmen.
stupefy-stunned-house-takes-points = { NAME($house, kind: "house") } bekommt Punktekarten, obwohl alle aus diesem Haus betäubt waren.
stupefy-prefect-not-revealed = Die Vertrauensschüler-Karte liegt immer auf dem Tisch. Nenne nur die anderen Karten.
stupefy-reveal-count = Nenne { OR($counts) } Belohnungskarten, nicht { $count }.
stupefy-reward-exhausted = Hier steht { $count }-mal „{ NAME($card, kind: "stupefy-reward") }“, im `reward_deck` des Clubs gibt es aber nur noch { $limit }. Prüfe die Karten oder den Stapel.
    .page = Hier steht { $count }-mal „{ NAME($card, kind: "stupefy-reward") }“, im Belohnungsstapel des Clubs gibt es aber nur noch { $limit }. Prüfe die Karten oder den Stapel.
stupefy-reward-unavailable = Auf dem Tisch liegt keine Karte „{ NAME($card, kind: "stupefy-reward") }“. Zur Wahl stehen: { OR(NAME($cards, kind: "stupefy-reward")) }.
stupefy-no-such-picker = { SEAT($seat) } gibt es nicht. { SEAT($picker) } ist an der Reihe.
stupefy-stunned-cannot-pick = { SEAT($seat) } ist betäubt und darf nicht wählen. { SEAT($picker) } ist an der Reihe.
stupefy-protected-cannot-pick = { SEAT($seat) } hat Protego gewirkt und darf nicht wählen. { SEAT($picker) } ist an der Reihe.
stupefy-must-wait = { SEAT($seat) } muss warten. { SEAT($picker) } ist an der Reihe.
stupefy-reveal-first = Die Belohnungen sind noch nicht aufgedeckt. Trage zuerst das `reveal` ein.
    .page = Die Belohnungen sind noch nicht aufgedeckt. Trage zuerst das Aufdecken ein.
stupefy-cast-next = Die Belohnungen liegen aus. Trage als Nächstes den `cast` aller Spieler ein.
    .page = Die Belohnungen liegen aus. Trage als Nächstes die Zauber aller Spieler ein.
stupefy-draft-is-on = Die Karten werden gerade verteilt. { SEAT($seat) } ist an der Reihe.
stupefy-empty-favour-table = `favour_table` braucht mindestens die Punkte für einen Gefallen.
    .page = Die Gefallen-Tabelle braucht mindestens die Punkte für einen Gefallen.
stupefy-seat-count = Stupor! ist für 4 bis 8 Spieler, `houses` nennt aber { $count }.
    .page = Stupor! ist für 4 bis 8 Spieler, nicht für { $count }.
stupefy-one-house = Alle sind in { NAME($house, kind: "house") }. Es müssen mindestens zwei Häuser mitspielen.
stupefy-prefect-has-no-seat = Der Vertrauensschüler hat { SEAT($seat) }, die Sitze sind aber von 0 bis { $last } nummeriert.
stupefy-twin-has-no-seat = Ein Zwilling hat { SEAT($seat) }, die Sitze sind aber von 0 bis { $last } nummeriert.
stupefy-twin-twice = { SEAT($seat) } steht doppelt in `twins`.
stupefy-unusual-houses = Häuser mit { AND($sizes) } Spielern sind keine übliche Aufteilung, die Partie könnte also unausgewogen sein.
stupefy-assumed-twins = Als größtes Haus beginnt { NAME($house, kind: "house") } vermutlich mit einem Verspätungsmarker pro Spieler. Gib mit `twins` an, wer das Handicap hatte, oder eine leere Liste für niemanden.
    .page = Als größtes Haus beginnt { NAME($house, kind: "house") } vermutlich mit einem Verspätungsmarker pro Spieler.
stupefy-move-reveal = Die Belohnungen sind { AND($kinds) }
stupefy-copies = { $count } × { NAME($card, kind: "stupefy-reward") }
stupefy-move-cast = { JOIN($casts, with: "; ") }
stupefy-casts-protego = { $name } wirkt Protego
stupefy-casts-at = { $name } wirkt { NAME($spell, kind: "stupefy-spell") } auf { $other }
stupefy-casts-at-nobody = { $name } wirkt { NAME($spell, kind: "stupefy-spell") } ins Leere
stupefy-move-take = { $name } nimmt die Karte „{ NAME($card, kind: "stupefy-reward") }“
stupefy-move-declare-nothing = Die Runde endet ohne Ausbeute
stupefy-move-declare-round = Die Runde endet: { JOIN($gains, with: "; ") }
stupefy-house-gains = { NAME($house, kind: "house") } { SIGNED($count) } Punkte
stupefy-is-prefect = { $name } ist Vertrauensschüler
stupefy-player-gains = { $name } { AND($gains) }
stupefy-gains-potions =
    { SIGNED($count) } { $count ->
        [one] Zaubertrank
       *[other] Zaubertränke
    }
stupefy-gains-favours = { SIGNED($count) } Gefallen
stupefy-gains-delay-tokens = { SIGNED($count) } Verspätungsmarker
