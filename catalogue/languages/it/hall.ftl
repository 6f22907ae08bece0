hall-still-open =
    { $count ->
        [one] Ancora aperto nel round { $round }: tavolo { AND($tables) }
       *[other] Ancora aperti nel round { $round }: tavoli { AND($tables) }
    }
hall-in-doubt =
    { $count ->
        [one] In dubbio nel round { $round }: tavolo { AND($tables) }
       *[other] In dubbio nel round { $round }: tavoli { AND($tables) }
    }
hall-more-rounds-open =
    { $count ->
        [one] Un altro round è ancora aperto.
       *[other] Altri { $count } round sono ancora aperti.
    }
hall-against = vs { $name }

clock-heading = Il timer del round { $round }
clock-minutes = Minuti
clock-start = Avvia il timer
clock-pause = Metti in pausa
clock-resume = Riprendi
clock-extend = +{ $minutes } min
clock-remove = Togli il timer
clock-remove-question = Togliere il timer da tutti gli schermi?
clock-paused = In pausa
clock-time-up = Tempo scaduto
clock-minutes-needed = Indica `minutes` con `start` ed `extend`, e con nessun’altra azione.
clock-not-started = Questo round non ha un timer. Prima avvialo.
clock-too-long = Un timer può segnare al massimo { $limit } minuti.
clock-of-draft = Il round { $round } è una bozza. Pubblicalo prima di avviare il timer.

hall-tonights-tables = I tavoli di stasera
hall-earlier-tables = Tavoli precedenti senza risultato
hall-table-status =
    .free = Libero
    .playing = In corso
    .done = Finito
hall-seat-next = Forma i tavoli del prossimo round
hall-seat-again-hint = Se rifai i tavoli, questi vengono sostituiti. Il prossimo round li considera già giocati.
hall-delete-seating = Elimina questi tavoli
hall-delete-seating-question = Togliere questi tavoli da tutti gli schermi? Le partite restano.
hall-at-table = Questo è il tavolo { $table } della serata
no-such-seating = Questa disposizione dei tavoli non esiste.
kept-seating-gone = Quel tavolo non c’è più. Forse i tavoli sono stati rifatti.
kept-seating-begun = Uno di quei tavoli ha già una partita, quindi non si possono rifare. Forma invece i tavoli del prossimo round.
kept-seating-taken = Il tavolo { $table } ha già una partita.
kept-seating-not-yours = Il tavolo { $table } non è il tuo.
kept-seating-unsound = La disposizione ripete un giocatore o il numero di un tavolo, oppure un tavolo non ha una Casa per ogni giocatore.
