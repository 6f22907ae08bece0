stupefy-aims-at-self = { SEAT($seat) } non può puntarsi la bacchetta addosso. Indica un altro bersaglio, o nessuno.
stupefy-friendly-fire = { SEAT($seat) } ha lanciato Stupeficium contro { SEAT($target) }, della sua stessa Casa.

stupefy-sheet-too-many-cards = Per questi numeri servono almeno { $count } carte, ma in una partita se ne rivelano solo { $limit }.
stupefy-entry-for-each-seat =
    { $part ->
        [sheet] La scheda
       *[declaration] la dichiarazione
    } richiede una voce in `seats` per ogni giocatore: { $limit }, non { $count }.
stupefy-house-not-playing =
    { $part ->
        [sheet] La scheda
       *[declaration] la dichiarazione
    } elenca { NAME($house, kind: "house") }, che non è in gioco.
stupefy-points-not-in-cards =
    { $part ->
        [sheet] La scheda
       *[declaration] la dichiarazione
    } dà { $points } a { NAME($house, kind: "house") }, un totale impossibile con carte da 10, 20 e 40.
stupefy-sheet-many-tokens = { SEAT($seat, form: "start") } ha { $count } segnalini ritardo, ma gli altri hanno ricevuto solo { $limit } carte Stupeficium.
stupefy-sheet-many-tokens-in-all = I giocatori hanno { $count } segnalini ritardo, ma hanno ricevuto solo { $limit } carte Stupeficium.
stupefy-sheet-empty = Nessuno ha carte punti, pozioni o favori. La scheda è vuota?
stupefy-sheet-beyond-deck =
    { $what ->
        [points] Sulla scheda i punti in carte sono
        [potions] Sulla scheda le pozioni sono
       *[favours] Sulla scheda i favori sono
    } { $count }, ma il mazzo del club ne ha solo { $limit }.

stupefy-spell =
    .stupefy = Stupeficium
    .misspell = Cilecca
    .protego = Protego
stupefy-reward =
    .points_10 = 10 punti
    .points_20 = 20 punti
    .points_40 = 40 punti
    .potion = pozione
    .favour = favore
    .private_lesson = lezione privata
    .time_turner = GiraTempo
    .prefect = prefetto

stupefy-unusual-hand = { SEAT($seat) } ha usato più carte { NAME($card, kind: "stupefy-spell") } di quante ne risultino dal registro.
stupefy-card-not-in-hand = { SEAT($seat) } ha già usato tutte le sue carte { NAME($card, kind: "stupefy-spell") } ({ $count }). Controlla il suo incantesimo, o inserisci a mano il round.
stupefy-spell-for-each-seat = indica un incantesimo per ogni posto: { $limit }, non { $count }.
stupefy-card-without-protego = { SEAT($seat) } non può lanciare { NAME($spell, kind: "stupefy-spell") } con una carta { NAME($card, kind: "stupefy-spell") }. Indica `card` solo con Protego.
stupefy-aims-at-no-seat = { SEAT($seat) } mira a { SEAT($target) }, ma i posti sono numerati da 0 a { $last }.
stupefy-declares-too-many-cards = per questi guadagni servono almeno { $count } carte, ma sul tavolo ce n’erano solo { $limit }. Indica i guadagni di questo round, non i totali.
stupefy-prefect-card-to-no-seat = la dichiarazione dà la carta prefetto a { SEAT($seat) }, ma i posti sono numerati da 0 a { $last }.
stupefy-many-tokens = { SEAT($seat) } prende { $count } segnalini ritardo, ma solo altri { $limit } giocatori lanciano un incantesimo.
stupefy-many-tokens-in-all = si prendono { $count } segnalini ritardo, ma si lanciano solo { $limit } incantesimi.
stupefy-stunned-takes-card = { SEAT($seat) } prende un segnalino ritardo e una carta, ma un giocatore stordito non sceglie ricompense.
stupefy-stunned-house-takes-points = { NAME($house, kind: "house") } prende carte punti, ma tutti i suoi giocatori erano storditi.
stupefy-prefect-not-revealed = la carta prefetto è sempre sul tavolo. Elenca solo le altre carte.
stupefy-reveal-count = servono { OR($counts) } carte ricompensa, non { $count }.
stupefy-reward-exhausted =
    hai elencato { $count } { $count ->
        [one] carta
       *[other] carte
    } «{ NAME($card, kind: "stupefy-reward") }», ma nel `reward_deck` del club ne { $limit ->
        [one] resta
       *[other] restano
    } { $limit }. Controlla le carte, o il mazzo.
    .page =
        hai elencato { $count } { $count ->
            [one] carta
           *[other] carte
        } «{ NAME($card, kind: "stupefy-reward") }», ma nel mazzo delle ricompense del club ne { $limit ->
            [one] resta
           *[other] restano
        } { $limit }. Controlla le carte, o il mazzo.
stupefy-reward-unavailable = sul tavolo non c’è nessuna carta «{ NAME($card, kind: "stupefy-reward") }». Puoi prendere: { OR(NAME($cards, kind: "stupefy-reward")) }.
stupefy-no-such-picker = { SEAT($seat) } non esiste. Tocca a { SEAT($picker) } scegliere.
stupefy-stunned-cannot-pick = { SEAT($seat) } ha subito uno Stupeficium e non può scegliere. Tocca a { SEAT($picker) }.
stupefy-protected-cannot-pick = { SEAT($seat) } ha lanciato Protego e non può scegliere. Tocca a { SEAT($picker) }.
stupefy-must-wait = { SEAT($seat) } deve aspettare. Tocca a { SEAT($picker) } scegliere.
stupefy-reveal-first = le ricompense non sono ancora state rivelate. Prima registra il `reveal`.
    .page = le ricompense non sono ancora state rivelate. Prima registra le carte rivelate.
stupefy-cast-next = le ricompense sono sul tavolo. Ora registra il `cast` di tutti.
    .page = le ricompense sono sul tavolo. Ora registra gli incantesimi di tutti.
stupefy-draft-is-on = si stanno scegliendo le ricompense. Tocca a { SEAT($seat) }.

stupefy-empty-favour-table = `favour_table` richiede almeno i punti per un favore.
    .page = La tabella dei favori richiede almeno i punti per un favore.
stupefy-seat-count =
    A Stupeficium! si gioca da 4 a 8, ma `houses` elenca { $count } { $count ->
        [one] giocatore
       *[other] giocatori
    }.
    .page = Stupeficium! è per 4–8 giocatori, non per { $count }.
stupefy-one-house = Sono tutti in { NAME($house, kind: "house") }. Servono almeno due Case.
stupefy-prefect-has-no-seat = Il prefetto è { SEAT($seat) }, ma i posti sono numerati da 0 a { $last }.
stupefy-twin-has-no-seat = Uno dei gemelli è { SEAT($seat) }, ma i posti sono numerati da 0 a { $last }.
stupefy-twin-twice = { SEAT($seat, form: "start") } compare due volte in `twins`.
stupefy-unusual-houses = Case da { AND($sizes) } giocatori sono una divisione insolita, quindi la partita può essere sbilanciata.
stupefy-assumed-twins = Si ipotizza che { NAME($house, kind: "house") }, la Casa più numerosa, inizi con un segnalino ritardo a testa. Indica con `twins` chi ha preso lo svantaggio, o dai una lista vuota se non l’ha preso nessuno.
    .page = Si ipotizza che { NAME($house, kind: "house") }, la Casa più numerosa, inizi con un segnalino ritardo a testa.

stupefy-move-reveal = Le ricompense sono { AND($kinds) }
stupefy-copies = { $count } × { NAME($card, kind: "stupefy-reward") }
stupefy-move-cast = { JOIN($casts, with: "; ") }
stupefy-casts-protego = { $name } lancia Protego
stupefy-casts-at = { $name } lancia { NAME($spell, kind: "stupefy-spell") } contro { $other }
stupefy-casts-at-nobody = { $name } lancia { NAME($spell, kind: "stupefy-spell") } a vuoto
stupefy-move-take = { $name } prende la carta «{ NAME($card, kind: "stupefy-reward") }»
stupefy-move-declare-nothing = Il round finisce senza guadagni
stupefy-move-declare-round = Il round finisce: { JOIN($gains, with: "; ") }
stupefy-house-gains = { NAME($house, kind: "house") } { SIGNED($count) } punti
stupefy-is-prefect = { $name } ha la carta prefetto
stupefy-player-gains = { $name } { AND($gains) }
stupefy-gains-potions =
    { SIGNED($count) } { $count ->
        [one] pozione
       *[other] pozioni
    }
stupefy-gains-favours =
    { SIGNED($count) } { $count ->
        [one] favore
       *[other] favori
    }
stupefy-gains-delay-tokens =
    { SIGNED($count) } { $count ->
        [one] segnalino ritardo
       *[other] segnalini ritardo
    }
