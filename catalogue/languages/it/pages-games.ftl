entry-round-title = Com’è andato il round { $round }?
entry-round-action = Registra il round
entry-round-adopt = I miei dati sono del round { $round }
entry-round-begun = Una parte del round { $round } è stata inserita mossa per mossa. Questo sostituisce quelle mosse, quindi indica tutti i guadagni del round.
entry-round-replaces = Questo sostituisce le mosse già inserite per il round { $round }. I tuoi numeri coprono tutto il round?

stupefy-form-houses = Case
stupefy-form-house-of = Casa di { $name }
stupefy-form-first-prefect = Primo prefetto
stupefy-form-twins-fold = Gemelli, per bilanciare un tavolo dispari
stupefy-form-say-twins = Indica chi inizia come gemello
stupefy-form-twins = Gemelli

stupefy-form-sheet-title = Che cosa ha ognuno alla fine?
stupefy-form-point-cards = Carte punti
stupefy-form-column =
    .potions = Pozioni
    .favours = Favori
    .delay_tokens = Segnalini ritardo
stupefy-form-prefect-after = Prefetto dopo questo round
stupefy-form-same-prefect = Non cambia
stupefy-form-gains-hint = Solo i guadagni di questo round. Per i segnalini ritardo restituiti usa un numero negativo.
stupefy-form-holdings = Che cosa ha ogni giocatore
stupefy-form-delay = Ritardi
stupefy-form-mark =
    .prefect = prefetto
    .stunned = fuori gioco
    .protected = al riparo

stupefy-form-reward =
    .points_10 = 10 punti
    .points_20 = 20 punti
    .points_40 = 40 punti
    .potion = pozione
    .favour = favore
    .private_lesson = lezione privata
    .time_turner = GiraTempo
    .prefect = prefetto
stupefy-form-reveal-title = Quali carte sono uscite?
stupefy-form-reveal = Rivela
stupefy-form-revealed =
    { $count } { $count ->
        [one] carta
       *[other] carte
    } su { JOIN($wanted, with: " o ") }, oltre alla carta prefetto
stupefy-form-cast-title = Chi ha lanciato cosa?
stupefy-form-cast = Lancia
stupefy-form-spell = Incantesimo
stupefy-form-target = Contro
stupefy-form-unaimed =
    { AND($names) } { $count ->
        [one] ha
       *[other] hanno
    } lanciato Stupeficium a vuoto?
stupefy-form-take-title = { $name } sceglie una carta
stupefy-form-left = ancora { $count }

stupefy-log-reveal = Carte rivelate: { $cards }
stupefy-log-copies = { $count } × { NAME($reward, kind: "stupefy-form-reward") }
stupefy-log-cast = { $name } ha lanciato { NAME($spell, kind: "stupefy-spell") }
stupefy-log-cast-at = { $name } ha lanciato { NAME($spell, kind: "stupefy-spell") } contro { $target }
stupefy-log-cast-at-nobody = { $name } ha lanciato Stupeficium a vuoto
stupefy-log-take = { $name } ha scelto la carta «{ NAME($reward, kind: "stupefy-form-reward") }»
stupefy-log-house-gain = { NAME($house, kind: "house") } { $points } punti
stupefy-log-player-gain = { $name } { AND($gains) }
stupefy-count-potions =
    { $count } { $count ->
        [one] pozione
       *[other] pozioni
    }
stupefy-count-favours =
    { $count } { $count ->
        [one] favore
       *[other] favori
    }
stupefy-count-delay-tokens =
    { $count } { $count ->
        [one] segnalino ritardo
       *[other] segnalini ritardo
    }
stupefy-log-prefect = { $name } ha la carta prefetto
stupefy-log-no-gains = Nessuno ha guadagnato nulla

magistrar-form-colours = { $white } ha il bianco, { $black } il nero.
magistrar-form-first = Inizia il round 1
magistrar-form-variants = Varianti
magistrar-variant =
    .mage_cards = carte mago
    .duel_cards = carte duello
    .grand_mage = gran mago
magistrar-form-standing =
    Pedina: { $position } · { $count } { $count ->
        [one] segnalino
       *[other] segnalini
    }
magistrar-form-light = { $steps } verso il chiaro
magistrar-form-dark = { $steps } verso lo scuro
magistrar-form-duels = Round { $round }: { JOIN($wins, with: "; ") }.
magistrar-form-duels-won =
    { $name } ha vinto { $count } { $count ->
        [one] duello
       *[other] duelli
    } ({ AND($duels) })
magistrar-form-no-duels-won = { $name } non ha vinto duelli

magistrar-form-steps = Passi
magistrar-form-pawn-hint = + verso il chiaro, − verso lo scuro
magistrar-form-marker-taker = Prende il segnalino round
magistrar-form-card-title = Che effetto ha avuto la carta?
magistrar-form-card-action = Registra la carta
magistrar-form-card-target = Su chi
magistrar-form-honoris = Honoris
magistrar-form-card-name = Nome della carta
magistrar-form-sheet-title = Com’è la plancia alla fine?
magistrar-form-pawn = Pedina
magistrar-form-markers = Segnalini round
magistrar-form-card-honoris = Honoris dalle carte

magistrar-form-row =
    .draw = Gettoni
    .place = Incantesimi
    .direct = Direzioni
magistrar-form-row-of =
    .draw = Gettoni di { $name }
    .place = Incantesimi di { $name }
    .direct = Direzioni di { $name }
magistrar-form-row-whose =
    .draw = Di chi sono i gettoni?
    .place = Di chi sono gli incantesimi?
    .direct = Chi sceglie le direzioni?
magistrar-form-row-slot =
    .draw = Gettone { $number }
    .place = Incantesimo { $number }
    .direct = Direzione { $number }
magistrar-form-row-action =
    .draw = Registra i gettoni
    .place = Piazza gli incantesimi
    .direct = Muovi la pedina
magistrar-form-row-hint = Nell’ordine in cui si riempie la fila.
magistrar-form-against = contro incantesimo { NAME($spell, kind: "magistrar-spell") }
magistrar-form-against-none = contro nessun incantesimo
magistrar-form-stock =
    In mano: { $weak } { $weak ->
        [one] debole
       *[other] deboli
    }, { $medium } { $medium ->
        [one] medio
       *[other] medi
    }, { $strong } { $strong ->
        [one] forte
       *[other] forti
    }.
magistrar-form-direct-hint = In che direzione muove la pedina ogni gettone speciale vinto?
magistrar-form-chip =
    .light = Chiaro
    .dark = Scuro
    .special = Speciale
    .gold = Dorato

magistrar-log-draw = { $name } ha pescato: { NAME($chips, kind: "magistrar-chip") }
magistrar-log-place = { $name } ha piazzato: { NAME($spells, kind: "magistrar-spell") }
magistrar-log-direct = { $name } ha scelto le direzioni: { NAME($towards, kind: "magistrar-chip") }
magistrar-log-moved = La pedina di { $name } si è mossa di { $distance }
magistrar-log-stayed = La pedina di { $name } è rimasta ferma
magistrar-log-card = { $card }: { $pawn }, con { $honoris } Honoris
magistrar-log-a-card = Una carta
magistrar-log-round = { JOIN($pawns, with: ". ") }. { $name } ha preso il segnalino
magistrar-log-round-drawn = { JOIN($pawns, with: ". ") }. Nessuno ha preso il segnalino

dark-arts-form-house = Casa
dark-arts-form-pet = Animale
dark-arts-form-pets =
    .cat = Gatto
    .toad = Rospo
    .owl = Gufo
dark-arts-form-first = Inizia il round 1
dark-arts-form-track = Indietro di { $back } su { $spaces }
dark-arts-form-turn-title = Turno di { $name }
dark-arts-form-end-turn = Termina il turno
dark-arts-form-attack = Attacco
dark-arts-form-health = Salute
dark-arts-form-more = Acquisti e altro
dark-arts-form-influence = Influenza
dark-arts-form-influence-hint = 0 se non la conti
dark-arts-form-bought = Acquisti
dark-arts-form-add-card = Aggiungi una carta…
dark-arts-form-opponent-health = Salute dell’avversario
dark-arts-form-opponent-health-hint = Dalle carte che ha dovuto scartare
dark-arts-form-round-title = Chi ha vinto il round { $round }?
dark-arts-form-sheet-title = Chi ha vinto ogni round?
dark-arts-form-fewer-rounds = Togli l’ultimo round
dark-arts-form-unfinished = Tocca chi ha vinto ogni round, finché qualcuno non arriva a { $count }.

dark-arts-log-turn = Turno di { $name }: { $parts }
dark-arts-log-turn-attack = { $count } Attacco
dark-arts-log-turn-health = { $count } Salute
dark-arts-log-turn-influence = { $count } Influenza
dark-arts-log-turn-opponent-health = { $count } Salute per l’avversario
dark-arts-log-turn-bought = ha acquistato { AND($cards) }
dark-arts-log-open = { $name } ha iniziato
dark-arts-log-round = { $name } ha vinto il round
dark-arts-log-play = { $name } ha giocato { AND($cards) }
dark-arts-log-use = { $name } ha usato { $card }
dark-arts-log-buy = { $name } ha acquistato { $card }
dark-arts-log-attack = { $name } ha attaccato
dark-arts-log-attack-for = { $name } ha attaccato per { $count }
dark-arts-log-heal = { $name } ha recuperato Salute
dark-arts-log-heal-by = { $name } ha recuperato { $count } Salute
dark-arts-log-choose = { $name } ha scelto { $option }
dark-arts-log-chance = Carte uscite: { AND($cards) }
dark-arts-log-end-turn = { $name } ha terminato il turno
dark-arts-log-correct-tokens = I segnalini di { $name } sono stati corretti
dark-arts-log-correct-card = La carta { $card } di { $name } è stata spostata: { NAME($from, kind: "dark-arts-log-zone") } → { NAME($to, kind: "dark-arts-log-zone") }
dark-arts-log-zone =
    .deck = mazzo
    .deck_top = cima del mazzo
    .hand = mano
    .played = carte giocate
    .allies = Alleati
    .resolved = Fatture risolte
    .discard = pila degli scarti
    .classroom = Classe
    .library = Biblioteca
    .hogwarts_deck = mazzo di Hogwarts
    .hex_deck = mazzo delle Fatture
    .banished = carte esiliate
dark-arts-log-skip = È stato saltato un passaggio
