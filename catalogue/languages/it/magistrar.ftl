magistrar-chip =
    .light = chiaro
    .dark = scuro
    .special = speciale
    .gold = dorato
magistrar-spell =
    .none = nessuno
    .weak = debole
    .medium = medio
    .strong = forte

magistrar-move-draw = { $name } pesca i gettoni: { AND(NAME($chips, kind: "magistrar-chip")) }
magistrar-move-place = { $name } piazza gli incantesimi: { AND(NAME($spells, kind: "magistrar-spell")) }
magistrar-move-direct = { $name } usa i gettoni speciali come { AND(NAME($towards, kind: "magistrar-chip")) }
magistrar-move-adjust = Per effetto di una carta, { $name } { $pawn } e ottiene { $honoris } Honoris
magistrar-move-declare-round = Il round finisce: { JOIN($pawns, with: "; ") }; { $name } prende il segnalino
magistrar-move-declare-drawn-round = Il round finisce: { JOIN($pawns, with: "; ") }; nessuno prende il segnalino
magistrar-pawn-of = { $name } { $pawn }
magistrar-pawn-stays = non si muove
magistrar-pawn-to-light = si muove di { $count } verso il chiaro
magistrar-pawn-to-dark = si muove di { $count } verso lo scuro

magistrar-steps-for-each-pawn = indica `steps` per ognuna delle 2 pedine, non per { $count }.
magistrar-too-many-steps = la pedina di { SEAT($seat) } non può muoversi di { $steps } in { $limit } duelli. Indica i passi di questo round, non la posizione della pedina.
magistrar-marker-to-no-seat = il segnalino va a { SEAT($seat) }, ma i posti sono numerati da 0 a { $last }.
magistrar-adjust-needs-cards = `adjust` richiede `mage_cards` o `duel_cards` tra le `variants` della preparazione.
    .page = questo inserimento richiede una variante con le carte.
magistrar-card-for-no-seat = la carta è giocata per { SEAT($seat) }, ma i posti sono numerati da 0 a { $last }.
magistrar-gold-needs-grand-mage = un gettone dorato richiede `grand_mage` tra le `variants` della preparazione.
    .page = un gettone dorato richiede la variante Gran mago.
magistrar-too-many-special-chips =
    { SEAT($seat) } pesca { $count } { $count ->
        [one] gettone speciale
       *[other] gettoni speciali
    }, ma nel suo sacchetto ne { $left ->
        [one] resta
       *[other] restano
    } { $left } su { $limit }.
magistrar-too-many-plain-chips =
    { SEAT($seat) } pesca { $count } { $count ->
        [one] gettone chiaro o scuro
       *[other] gettoni chiari o scuri
    }, ma nel suo sacchetto ne { $left ->
        [one] resta
       *[other] restano
    } { $left } su { $limit }.
magistrar-unusual-bag =
    { SEAT($seat) } ha ormai pescato { $count } { $count ->
        [one] gettone
       *[other] gettoni
    } di tipo { NAME($chip, kind: "magistrar-chip") }; si ipotizza che un sacchetto ne contenga { $limit }.
magistrar-one-direction-a-chip =
    { SEAT($seat) } ha vinto { $count } { $count ->
        [one] gettone speciale
       *[other] gettoni speciali
    }. Indica una direzione per gettone, non { $given }.
magistrar-spell-required = { SEAT($seat) } deve piazzare un incantesimo nel duello { $duel }: nessuno dei due gettoni è speciale, e ha abbastanza incantesimi per riempire la fila.
magistrar-equal-spell-forbidden = nel duello { $duel } { SEAT($seat) } risponde a un incantesimo { NAME($spell, kind: "magistrar-spell") } con uno { NAME($spell, kind: "magistrar-spell") }, e il club lo vieta. Usa un’altra forza.
magistrar-equal-spell = nel duello { $duel } { SEAT($seat) } risponde a un incantesimo { NAME($spell, kind: "magistrar-spell") } con uno { NAME($spell, kind: "magistrar-spell") }, e alcune versioni delle regole lo vietano.
magistrar-no-spell-left = { SEAT($seat) } non ha più nessun incantesimo { NAME($spell, kind: "magistrar-spell") } per il duello { $duel }. Lì registra `none`.
    .page = { SEAT($seat) } non ha più nessun incantesimo { NAME($spell, kind: "magistrar-spell") } per il duello { $duel }. Lì scegli «Nessuno».
magistrar-spell-exhausted = { SEAT($seat) } non ha più nessun incantesimo { NAME($spell, kind: "magistrar-spell") } per il duello { $duel }. Usane uno { OR(NAME($strengths, kind: "magistrar-spell")) }.
magistrar-row-of-chips = una fila di gettoni ha { $limit } elementi, non { $count }.
magistrar-row-of-spells = una fila di incantesimi ha { $limit } elementi, non { $count }.
magistrar-pawn-beyond-bag = la pedina di { SEAT($seat) } è a { $position }, ma si ipotizza che un sacchetto contenga solo { $limit } gettoni che la muovono in quella direzione.
magistrar-steps-and-marker = { $limit } duelli non possono muovere le pedine di { $white } e { $black } passi e dare il segnalino a { SEAT($seat) }.
magistrar-steps-and-no-marker = { $limit } duelli non possono muovere le pedine di { $white } e { $black } passi senza che nessuno prenda il segnalino.
magistrar-much-honoris = { SEAT($seat) } ottiene { $honoris } Honoris da una sola carta.
magistrar-pawn-too-far = la pedina di { SEAT($seat) } si muove di { $steps }, e un’intera partita ha solo { $limit } duelli.

magistrar-wrong-phase =
    { $action ->
        [draw] non è il momento di pescare. { $next }
        [place] non è il momento di piazzare. { $next }
       *[direct] non è il momento di scegliere le direzioni. { $next }
    }
magistrar-no-such-seat = { SEAT($seat) } non esiste. { $next }
magistrar-already-drawn = { SEAT($seat) } ha già pescato. { $next }
magistrar-already-placed = { SEAT($seat) } ha già piazzato. { $next }
magistrar-answers-later = in questo round { SEAT($seat) } risponde, dopo chi inizia. { $next }
magistrar-no-special-chip = { SEAT($seat) } non ha vinto nessun gettone speciale. { $next }
magistrar-already-directed = { SEAT($seat) } ha già scelto le direzioni. { $next }
magistrar-next = Ora serve un `{ $action }` di { OR(SEAT($seats)) }.
    .page =
        { $action ->
            [draw] Ora tocca a { OR(SEAT($seats)) } pescare.
            [place] Ora tocca a { OR(SEAT($seats)) } piazzare.
           *[direct] Ora tocca a { OR(SEAT($seats)) } scegliere le direzioni.
        }

magistrar-empty-track = `track_honoris` richiede almeno gli Honoris per una pedina a 0.
    .page = Il tracciato richiede almeno gli Honoris per una pedina a 0.
magistrar-honoris-for-each-marker = `marker_honoris` richiede una voce per ognuno dei { $limit } round, non { $count }.
    .page = Indica gli Honoris per il segnalino di ognuno dei { $limit } round, non di { $count }.
magistrar-first-is-no-seat = `first` è { SEAT($seat) }, ma i posti sono numerati da 0 a { $last }.
magistrar-sheet-adjustment-needs-cards = L’`adjustment` di { SEAT($seat) } richiede `mage_cards` o `duel_cards` tra le `variants` della preparazione.
    .page = Il valore inserito per { SEAT($seat) } richiede una variante con le carte.
magistrar-sheet-two-seats = La scheda richiede 2 voci in `seats`, non { $count }.
magistrar-sheet-off-track = La pedina di { SEAT($seat) } è a { $position }, ma il tracciato del club va da -{ $limit } a { $limit }.
magistrar-sheet-no-such-marker = Il segnalino { $round } non esiste: i round vanno da 1 a { $limit }.
magistrar-sheet-marker-twice = Il segnalino del round { $round } è assegnato due volte.
magistrar-sheet-beyond-reach = La pedina di { SEAT($seat) } è a { $position }, ma con questi segnalini round i duelli la portano al massimo a { $limit } dal centro.
magistrar-sheet-beyond-bag = La pedina di { SEAT($seat) } è a { $position }, ma si ipotizza che un sacchetto contenga solo { $limit } gettoni che la muovono in quella direzione.
magistrar-sheet-much-honoris = { SEAT($seat, form: "start") } ha { $honoris } Honoris solo dalle carte.
