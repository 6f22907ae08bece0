dark-arts-prompt-turn = { SEAT($seat) } ist am Zug.
dark-arts-prompt-open-round = { SEAT($seat) } wurde betäubt und bestimmt, wer die nächste Runde beginnt.
dark-arts-prompt-over = Die Partie ist vorbei.
dark-arts-answer-turn = Zug eintragen
dark-arts-answer-open-round = { SEAT($seat) } beginnt
dark-arts-move-open-round = { $name } beginnt die Runde
dark-arts-move-declare-round = { $name } gewinnt die Runde
dark-arts-move-turn = { $name } { AND($deeds) }
dark-arts-deed-attacks = greift mit { $count } an
dark-arts-deed-heals = heilt sich um { $count }
dark-arts-deed-buys = kauft { AND(NAME($cards, kind: "dark-arts-card")) }
dark-arts-move-play = { $name } spielt { AND(NAME($cards, kind: "dark-arts-card")) }
dark-arts-move-use-ally = { $name } nutzt { NAME($card, kind: "dark-arts-card") }
dark-arts-move-buy = { $name } kauft { NAME($card, kind: "dark-arts-card") }
dark-arts-move-attack =
    { $count ->
        [none] { $name } greift an
       *[other] { $name } greift mit { $count } an
    }
dark-arts-move-heal =
    { $count ->
        [none] { $name } heilt sich
       *[other] { $name } heilt sich um { $count }
    }
dark-arts-move-choose = { $name } wählt: { $option }
dark-arts-move-chance-none = Der Zufall bringt keine Karte
dark-arts-move-chance = Der Zufall bringt { AND(NAME($cards, kind: "dark-arts-card")) }
dark-arts-move-end-turn = { $name } beendet den Zug
dark-arts-move-correct-tokens = Korrektur: Marker von { $name }
dark-arts-move-correct-card = Korrektur: { NAME($card, kind: "dark-arts-card") } kommt { $from } { $to }
dark-arts-move-skip-step = Korrektur: Der anstehende Schritt entfällt
dark-arts-option =
    .nothing = nichts
    .attack = Angriff
    .health = Gesundheit
    .influence = Einfluss
    .draw = ziehen
    .hex = Fluch
    .discard = abwerfen
    .discard_ally = Verbündeten abwerfen
    .discard_top = oberste Karte abwerfen
    .opponent_discards = Gegner wirft ab
    .opponent_discards_at_random = Gegner wirft zufällig ab
    .banish = verbannen
    .banish_top = oberste Karte verbannen
    .recover = zurückholen
    .give_discard = abgelegte Karte abgeben
    .copy_spell = Zauber wiederholen
    .copy_own_ally = eigenen Verbündeten kopieren
    .copy_opponent_ally = gegnerischen Verbündeten kopieren
    .store = sparen
    .take_stored = Erspartes nehmen
dark-arts-prompt-action = { SEAT($seat) } spielt Karten, gibt Marker aus oder beendet den Zug.
dark-arts-prompt-opponent-discards = Wegen { NAME($card, kind: "dark-arts-card") } wählt { SEAT($seat) } eine Karte zum Abwerfen, aber keinen Fluch.
dark-arts-prompt-choice = Für { NAME($card, kind: "dark-arts-card") } entscheidet { SEAT($seat) }: { CAPITAL($step) }.
dark-arts-prompt-hex-order = { SEAT($seat) } wählt, ob als Nächstes { OR($hexes) } abgehandelt wird.
dark-arts-prompt-report-for-card = Nenne für { NAME($card, kind: "dark-arts-card") } { $wanted }.
dark-arts-prompt-report = Nenne { $wanted }.
dark-arts-wanted-draw =
    die { $count ->
        [one] Karte
       *[other] { $count } Karten
    }, die { SEAT($seat) } zieht
dark-arts-wanted-reveal = die oberste Karte des Stapels von { SEAT($seat) }
dark-arts-wanted-random-discard = die Karte, die { SEAT($seat) } zufällig abwirft
dark-arts-wanted-refill =
    { $count ->
        [one] die Karte, die ins Klassenzimmer kommt
       *[other] die { $count } Karten, die ins Klassenzimmer kommen
    }
dark-arts-wanted-hex-to-hand =
    { $count ->
        [one] den Fluch, den
       *[other] die { $count } Flüche, die
    } { SEAT($seat) } auf die Hand bekommt
dark-arts-wanted-hex-to-discard =
    { $count ->
        [one] den Fluch, den
       *[other] die { $count } Flüche, die
    } { SEAT($seat) } auf den Ablagestapel bekommt
dark-arts-answer-attack = Mit { $count } angreifen
dark-arts-answer-heal = Um { $count } heilen
dark-arts-answer-end-turn = Zug beenden
dark-arts-answer-play-plain = Die { $count } Karten spielen, die nur Marker geben
dark-arts-answer-play = { NAME($card, kind: "dark-arts-card") } spielen
dark-arts-answer-use = { NAME($card, kind: "dark-arts-card") } nutzen
dark-arts-answer-buy = { NAME($card, kind: "dark-arts-card") } für { $price } kaufen
dark-arts-answer-buy-onto-deck = { NAME($card, kind: "dark-arts-card") } für { $price } kaufen, auf den Stapel
dark-arts-answer-card-from = { NAME($card, kind: "dark-arts-card") } aus { NAME($zone, kind: "dark-arts-own-zone") }
dark-arts-answer-step = { CAPITAL($step) }
dark-arts-answer-nothing = Nichts tun
dark-arts-hint-ally = Dank { NAME($card, kind: "dark-arts-card") } aus { NAME($house, kind: "house") }: { CAPITAL($line) }.
dark-arts-hint-house = Als { NAME($house, kind: "house") }: { CAPITAL($line) }.
dark-arts-no-spaces-to-stun = `spaces_to_stun` muss mindestens 1 sein.
    .page = Bis zur Betäubung muss es mindestens 1 Feld sein.
dark-arts-no-stuns-to-win = `stuns_to_win` muss mindestens 1 sein.
    .page = Zum Sieg muss mindestens 1 Betäubung nötig sein.
dark-arts-no-such-seat = { SEAT($seat) } gibt es nicht: Ein Duell hat die Sitze 0 und 1.
dark-arts-two-seats = Ein Duell hat 2 Sitze, nicht { $count }.
dark-arts-first-is-no-seat = `first` muss ein Sitz sein. { SEAT($seat) } gibt es nicht: Ein Duell hat die Sitze 0 und 1.
dark-arts-needs-house-and-pet = Für ein Protokoll Karte für Karte braucht { SEAT($seat) } `house` und `pet`.
    .page = Für ein Protokoll Karte für Karte braucht { SEAT($seat) } ein Haus und ein Haustier.
dark-arts-sheet-round-after-end = Die Partie war in Runde { $round } entschieden, es kann also keine weitere folgen.
dark-arts-sheet-nobody-won =
    Beim Stand von { $left } zu { $right } hat niemand gewonnen: Dazu braucht es { $limit } { $limit ->
        [one] Betäubung
       *[other] Betäubungen
    }.
dark-arts-kept-by-turns = Dieses Protokoll wird Zug für Zug geführt: Es nimmt `turn`, `open_round` und `declare_round` an.
    .page = Dieses Protokoll wird Zug für Zug geführt.
dark-arts-kept-by-cards = Dieses Protokoll wird Karte für Karte geführt. Einen `turn` nimmt es erst nach einem `declare_round` an.
    .page = Dieses Protokoll wird Karte für Karte geführt. Einen ganzen Zug nimmt es erst an, nachdem eine Runde als Ganzes eingetragen wurde.
dark-arts-out-of-turn = Runde { $round }: { SEAT($other) } ist am Zug, nicht { SEAT($seat) }.
dark-arts-round-not-open = Runde { $round } hat noch nicht begonnen. Wer betäubt wurde, bestimmt mit `open_round`, wer beginnt.
    .page = Runde { $round } hat noch nicht begonnen. Wer betäubt wurde, bestimmt, wer beginnt.
dark-arts-round-already-open = Runde { $round } läuft schon, und { SEAT($seat) } ist am Zug.
dark-arts-unusual-turn = Das sind { $count } { NAME($token, kind: "dark-arts-token") } für { SEAT($seat) } in einem Zug. Ein Tippfehler?
dark-arts-cannot-afford-all = Der Kauf von { $prices } kostet { $cost } Einfluss, { SEAT($seat) } hat aber { $influence }.
dark-arts-card-with-price = { NAME($card, kind: "dark-arts-card") } ({ $cost })
dark-arts-too-many-purchases = Nach Runde { $round } fasst ein Protokoll insgesamt { $limit } Käufe. Lass `bought` weg.
    .page = Nach Runde { $round } fasst ein Protokoll insgesamt { $limit } Käufe. Lass die gekauften Karten weg.
dark-arts-bought-too-often = { NAME($card, kind: "dark-arts-card") } wurde { $count }-mal gekauft, steht aber nur { $limit }-mal in der Kartenliste.
dark-arts-unknown-card = Keine Karte hat die ID `{ $id }`.
dark-arts-never-for-sale = { NAME($card, kind: "dark-arts-card") } kann man nicht kaufen: Das geht nur mit Hogwarts-Karten und Büchern.
dark-arts-hex-first = Ein Fluch wird vor allem anderen abgehandelt. { $prompt }
dark-arts-answer-first = Zuerst steht eine andere Antwort aus. { $prompt }
dark-arts-no-report-awaited = Gerade ist keine zufällige Karte zu nennen. Ein Schritt mit nur einer möglichen Antwort geschieht von selbst.
dark-arts-no-choice-awaited = Gerade steht keine Wahl an. Ein Schritt mit nur einer möglichen Antwort geschieht von selbst.
dark-arts-wrong-count =
    Hier { $count ->
        [one] ist { $count } Karte
       *[other] sind { $count } Karten
    } genannt. { $prompt }
dark-arts-book-in-classroom = Die Karte { NAME($card, kind: "dark-arts-card") } ist im Klassenzimmer aufgetaucht statt in der Bibliothek.
dark-arts-not-in-pile = Die Karte { NAME($card, kind: "dark-arts-card") } kann nicht { $pile } kommen: Dort liegt keine mehr.
dark-arts-one-copy-more = Die Karte { NAME($card, kind: "dark-arts-card") } steht { $limit }-mal in der Kartenliste, und das ist eine mehr.
dark-arts-not-in-hand = { SEAT($seat) } hat { NAME($card, kind: "dark-arts-card") } nicht auf der Hand.
dark-arts-hex-not-played = { SEAT($seat) } hat { NAME($card, kind: "dark-arts-card") } nicht auf der Hand. Ein Fluch wird abgehandelt, ohne dass man ihn spielt.
dark-arts-ally-not-in-play = { NAME($card, kind: "dark-arts-card") } gehört nicht zu den ausliegenden Verbündeten von { SEAT($seat) }.
dark-arts-ally-not-ready = { NAME($card, kind: "dark-arts-card") } wurde gerade erst gespielt und wirkt ab dem nächsten Zug.
dark-arts-ally-used = { NAME($card, kind: "dark-arts-card") } wurde schon genutzt, und Verbündete wirken nur einmal pro Zug.
dark-arts-ally-idle = { NAME($card, kind: "dark-arts-card") } kann noch nichts tun und bleibt bereit. { $rule }
dark-arts-hexed = Wegen { NAME($hex, kind: "dark-arts-card") } darf { SEAT($seat) } in diesem Zug { $allowed }. Das schließt { NAME($card, kind: "dark-arts-card") } aus.
dark-arts-perhaps-hexed = Wegen { NAME($hex, kind: "dark-arts-card") } darf { SEAT($seat) } in diesem Zug { $allowed }. { NAME($card, kind: "dark-arts-card") } geht nur, wenn die Karten davor nicht mitzählen.
dark-arts-not-on-offer = Die Karte { NAME($card, kind: "dark-arts-card") } liegt weder im Klassenzimmer noch in der Bibliothek.
dark-arts-cannot-topdeck = Die Karte { NAME($card, kind: "dark-arts-card") } kommt auf den Ablagestapel: Keine Karte dieses Zuges erlaubt es, einen Kauf der Art „{ NAME($kind, kind: "dark-arts-card-type") }“ oben auf den Stapel zu legen.
dark-arts-cannot-afford = Die Karte { NAME($card, kind: "dark-arts-card") } kostet { $price }, und { SEAT($seat) } hat { $held } Einfluss.
dark-arts-cannot-afford-hexed = Die Karte { NAME($card, kind: "dark-arts-card") } kostet mit den Flüchen dieses Zuges { $price }, und { SEAT($seat) } hat { $held } Einfluss.
dark-arts-surcharges-add-up = Die Karte { NAME($card, kind: "dark-arts-card") } kostet mit den Flüchen dieses Zuges { $price }, und { SEAT($seat) } hat { $held } Einfluss. Das reicht nur, wenn sich Aufschläge nicht addieren.
dark-arts-not-enough-tokens = { SEAT($seat) } hat { $held } { NAME($token, kind: "dark-arts-token") } und kann nicht { $amount } ausgeben.
dark-arts-not-their-choice = Diese Wahl liegt nicht bei { SEAT($seat) }. { $prompt }
dark-arts-option-in-two-zones = Die Option `{ $option }` gibt es an zwei Orten. Gib mit `from` an, welcher gemeint ist. { $prompt }
dark-arts-not-an-option = Die Option `{ $option }` steht nicht zur Wahl. Möglich sind: `{ $options }`. { $prompt }
dark-arts-not-an-option-there = Die Option `{ $option }` steht dort nicht zur Wahl. Möglich sind: `{ $options }`. { $prompt }
dark-arts-unspent-tokens = Am Ende des Zuges hat { SEAT($seat) } noch { $count } { NAME($token, kind: "dark-arts-token") } übrig.
dark-arts-no-tokens-between-rounds = Zwischen den Runden gibt es keine Marker, und beide Figuren stehen auf dem Startfeld.
dark-arts-tokens-of-other = In diesem Zug kann nur { SEAT($seat) } { NAME($token, kind: "dark-arts-token") } haben.
dark-arts-no-saving-ally = Keiner der ausliegenden Verbündeten von { SEAT($seat) } spart Einfluss.
dark-arts-too-far-back =
    In diesem Zug steht { SEAT($seat) } höchstens { $limit } { $limit ->
        [one] Feld
       *[other] Felder
    } zurück.
dark-arts-empty-correction = Eine Korrektur der Marker nennt mindestens eine Zahl.
dark-arts-corrected-tokens = Korrigiert für { SEAT($seat) }: { $changes }.
dark-arts-corrected-figure = { NAME($figure, kind: "dark-arts-token") } von { $from } auf { $to }
dark-arts-never-in-zone = Die Karte { NAME($card, kind: "dark-arts-card") } kann nie { $zone } liegen.
dark-arts-not-in-zone = Die Karte { NAME($card, kind: "dark-arts-card") } liegt nicht { $zone }.
dark-arts-corrected-card = Korrigiert: Die Karte { NAME($card, kind: "dark-arts-card") } kam { $from } { $to }.
dark-arts-hex-not-skipped = Soll ein Fluch nicht abgehandelt werden, verschiebe ihn mit `correct_card`.
    .page = Soll ein Fluch nicht abgehandelt werden, verschiebe ihn mit einer Korrektur.
dark-arts-nothing-to-skip = Es steht weder eine Wahl noch eine Karte aus, also gibt es nichts zu überspringen.
dark-arts-step-skipped = Ein Schritt wurde übersprungen. { $prompt }
