magistrar-chip =
    .light = hell
    .dark = dunkel
    .special = Sonderenergie
    .gold = Superenergie
magistrar-spell =
    .none = keiner
    .weak = schwach
    .medium = mittel
    .strong = stark
magistrar-move-draw = { $name } zieht { AND(NAME($chips, kind: "magistrar-chip")) }
magistrar-move-place = { $name } legt { AND(NAME($spells, kind: "magistrar-spell")) }
magistrar-move-direct = { $name } nutzt Sonderenergie als { AND(NAME($towards, kind: "magistrar-chip")) }
magistrar-move-adjust = Durch eine Karte: { $name } { $pawn } und erhält { $honoris } Honoris
magistrar-move-declare-round = Die Runde endet: { JOIN($pawns, with: "; ") }; { $name } bekommt den Duellmarker
magistrar-move-declare-drawn-round = Die Runde endet: { JOIN($pawns, with: "; ") }; niemand bekommt den Duellmarker
magistrar-pawn-of = { $name } { $pawn }
magistrar-pawn-stays = bleibt stehen
magistrar-pawn-to-light = zieht { $count } Richtung hell
magistrar-pawn-to-dark = zieht { $count } Richtung dunkel
magistrar-steps-for-each-pawn = Gib `steps` für beide Wertungskegel an, nicht für { $count }.
magistrar-too-many-steps = Der Wertungskegel von { SEAT($seat) } kann in { $limit } Duellen nicht { $steps } Schritte ziehen. Gib die Schritte dieser Runde an, nicht sein Feld.
magistrar-marker-to-no-seat = Der Duellmarker geht an { SEAT($seat) }, die Sitze sind aber von 0 bis { $last } nummeriert.
magistrar-adjust-needs-cards = `adjust` setzt `mage_cards` oder `duel_cards` in den `variants` der Aufstellung voraus.
    .page = Dieser Eintrag setzt eine Variante mit Karten voraus.
magistrar-card-for-no-seat = Die Karte wird für { SEAT($seat) } gespielt, die Sitze sind aber von 0 bis { $last } nummeriert.
magistrar-gold-needs-grand-mage = Superenergie setzt `grand_mage` in den `variants` der Aufstellung voraus.
    .page = Superenergie gibt es nur im Großmagierspiel.
magistrar-too-many-special-chips =
    { SEAT($seat) } zieht { $count } { $count ->
        [one] Sonderenergie
       *[other] Sonderenergien
    }, hat aber nur noch { $left } von { $limit } im Beutel.
magistrar-too-many-plain-chips =
    { SEAT($seat) } zieht { $count } { $count ->
        [one] helles oder dunkles
       *[other] helle oder dunkle
    } Energieplättchen, hat aber nur noch { $left } von { $limit } im Beutel.
magistrar-unusual-bag = { SEAT($seat) } hat nun { $count } Energieplättchen der Sorte „{ NAME($chip, kind: "magistrar-chip") }“ gezogen; ein Beutel enthält vermutlich nur { $limit }.
magistrar-one-direction-a-chip =
    { SEAT($seat) } hat { $count } { $count ->
        [one] Sonderenergie
       *[other] Sonderenergien
    } gewonnen. Gib für jede eine Richtung an, nicht { $given }.
magistrar-spell-required = { SEAT($seat) } muss in Duell { $duel } einen Zauberspruch legen: Dort liegt keine Sonderenergie, und die Zaubersprüche reichen für die ganze Reihe.
magistrar-equal-spell-forbidden = { SEAT($seat) } antwortet in Duell { $duel } auf „{ NAME($spell, kind: "magistrar-spell") }“ mit „{ NAME($spell, kind: "magistrar-spell") }“, was der Club verbietet. Nimm eine andere Stärke.
magistrar-equal-spell = { SEAT($seat) } antwortet in Duell { $duel } auf „{ NAME($spell, kind: "magistrar-spell") }“ mit „{ NAME($spell, kind: "magistrar-spell") }“, was laut manchen Regelbeschreibungen verboten ist.
magistrar-no-spell-left = { SEAT($seat) } hat für Duell { $duel } keinen Zauberspruch der Stärke „{ NAME($spell, kind: "magistrar-spell") }“ mehr. Trage dort `none` ein.
    .page = { SEAT($seat) } hat für Duell { $duel } keinen Zauberspruch der Stärke „{ NAME($spell, kind: "magistrar-spell") }“ mehr. Wähle dort „Keiner“.
magistrar-spell-exhausted = { SEAT($seat) } hat für Duell { $duel } keinen Zauberspruch der Stärke „{ NAME($spell, kind: "magistrar-spell") }“ mehr. Möglich ist noch: { OR(NAME($strengths, kind: "magistrar-spell")) }.
magistrar-row-of-chips = Eine Reihe hat { $limit } Energieplättchen, nicht { $count }.
magistrar-row-of-spells = Eine Reihe hat { $limit } Zaubersprüche, nicht { $count }.
magistrar-pawn-beyond-bag = Der Wertungskegel von { SEAT($seat) } steht auf { $position }, ein Beutel enthält aber vermutlich nur { $limit } Energieplättchen für diese Richtung.
magistrar-steps-and-marker = Mit { $limit } Duellen können die Wertungskegel nicht { $white } und { $black } Schritte ziehen, wenn { SEAT($seat) } den Duellmarker bekommt.
magistrar-steps-and-no-marker = Mit { $limit } Duellen können die Wertungskegel nicht { $white } und { $black } Schritte ziehen, wenn niemand den Duellmarker bekommt.
magistrar-much-honoris = { SEAT($seat) } erhält durch eine einzige Karte { $honoris } Honoris.
magistrar-pawn-too-far = Der Wertungskegel von { SEAT($seat) } zieht { $steps } Schritte, eine ganze Partie hat aber nur { $limit } Duelle.
magistrar-wrong-phase =
    { $action ->
        [draw] Jetzt wird nicht gezogen. { $next }
        [place] Jetzt wird nicht gelegt. { $next }
       *[direct] Jetzt wird keine Richtung gewählt. { $next }
    }
magistrar-no-such-seat = { SEAT($seat) } gibt es nicht. { $next }
magistrar-already-drawn = { SEAT($seat) } hat schon gezogen. { $next }
magistrar-already-placed = { SEAT($seat) } hat schon gelegt. { $next }
magistrar-answers-later = { SEAT($seat) } legt in dieser Runde erst nach dem Startspieler. { $next }
magistrar-no-special-chip = { SEAT($seat) } hat keine Sonderenergie gewonnen. { $next }
magistrar-already-directed = { SEAT($seat) } hat die Richtung schon gewählt. { $next }
magistrar-next = Als Nächstes kommt ein `{ $action }` von { OR(SEAT($seats)) }.
    .page =
        { $action ->
            [draw] Als Nächstes zieht { OR(SEAT($seats)) }.
            [place] Als Nächstes legt { OR(SEAT($seats)) }.
           *[direct] Als Nächstes wählt { OR(SEAT($seats)) } die Richtung.
        }
magistrar-empty-track = `track_honoris` braucht mindestens die Honoris für einen Wertungskegel auf 0.
    .page = Die Magieleiste braucht mindestens die Honoris für einen Wertungskegel auf 0.
magistrar-honoris-for-each-marker = `marker_honoris` braucht einen Eintrag für jede der { $limit } Runden, nicht { $count }.
    .page = Gib die Honoris für alle { $limit } Duellmarker an, nicht für { $count }.
magistrar-first-is-no-seat = `first` ist { SEAT($seat) }, die Sitze sind aber von 0 bis { $last } nummeriert.
magistrar-sheet-adjustment-needs-cards = Das `adjustment` von { SEAT($seat) } setzt `mage_cards` oder `duel_cards` in den `variants` der Aufstellung voraus.
    .page = Der Eintrag von { SEAT($seat) } setzt eine Variante mit Karten voraus.
magistrar-sheet-two-seats = Der Wertungsbogen braucht 2 Einträge in `seats`, nicht { $count }.
magistrar-sheet-off-track = Der Wertungskegel von { SEAT($seat) } steht auf { $position }, die Magieleiste des Clubs reicht aber nur von -{ $limit } bis { $limit }.
magistrar-sheet-no-such-marker = Duellmarker { $round } gibt es nicht: Die Runden gehen von 1 bis { $limit }.
magistrar-sheet-marker-twice = Der Duellmarker der Runde { $round } ist doppelt vergeben.
magistrar-sheet-beyond-reach = Der Wertungskegel von { SEAT($seat) } steht auf { $position }, mit diesen Duellmarkern kommt er aber höchstens { $limit } Schritte von der Mitte weg.
magistrar-sheet-beyond-bag = Der Wertungskegel von { SEAT($seat) } steht auf { $position }, ein Beutel enthält aber vermutlich nur { $limit } Energieplättchen für diese Richtung.
magistrar-sheet-much-honoris = { SEAT($seat) } hat allein durch Karten { $honoris } Honoris.
