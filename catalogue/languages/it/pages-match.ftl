match-list-heading = Partite
match-list-voided = Partite invalidate
match-list-unfinished = Partite non finite
match-list-waiting = Partite in attesa dei valori
match-list-all = Tutte le partite
match-list-newer = Partite più recenti
match-list-older = Partite precedenti
match-list-empty = Qui non ci sono partite.
match-list-won = Vittoria:
match-page-keep-score = Segna i punti

match-mark-voided = Invalidata
match-mark-running = In corso
match-mark-not-counted = Fuori classifica
match-mark-won-together = Vinta contro il gioco
match-mark-lost-together = Persa contro il gioco
match-mark-waiting = Mancano i valori

match-page-in-tournament = In un torneo
match-page-restore = Ripristina
match-page-correct = Correggi o invalida
match-page-back-to-table = Torna al tavolo
match-page-play-again = Gioca ancora
match-page-result = Il risultato
match-page-so-far = Il punteggio finora
match-page-move-by-move = Mossa per mossa
match-page-only-placings = Questo risultato è stato inserito come piazzamenti, senza il dettaglio dei punti.
match-page-round-by-round = Round per round
match-page-rounds-plot = Il punteggio di ogni schieramento dopo ogni round
match-page-round = Round
match-page-rounds-hint = Il punteggio che si avrebbe se la partita fosse finita a quel round.
match-page-by-hand = Il risultato vero e proprio è stato inserito a mano.
match-page-warnings = Da ricontrollare
match-page-see-other = Vedi l’altra
match-page-ratings = Rating
match-page-ratings-hint = Prima e dopo questa partita, su tutti i giochi del club.

score-line =
    .point_cards = Carte punti
    .favours = Favori
    .potion_master = Maestro di pozioni
    .latecomer = Ritardatario
    .delay_tokens = Segnalini ritardo
    .track = Tracciato
    .round_marker = Segnalino
    .adjustment = Rettifica
    .stuns = Stordimenti
    .points = Punti
    .row = Riga
    .tie_break = Spareggio
score-line-round = del round { $round }

replay-start = Rivedi la partita
replay-unfit = Il registro non è più compatibile con la preparazione della partita.
replay-move-of = Mossa { $number } di { $last }
replay-moves = Mosse
replay-step =
    .first = Inizio
    .back = Indietro
    .next = Avanti
    .last = Fine

editor-tab-moves = Mosse
editor-tab-round = Round
editor-tab-card = Carta
editor-tab-sheet = Scheda
editor-tab-placings = Posizioni
editor-tab-details = Dettagli
editor-tab-set-up = Preparazione
editor-tab-title-and-seats = Titolo e posti
editor-tab-seats = Posti
editor-tab-void = Invalida

editor-overtaken = Nel frattempo la partita è cambiata, quindi questo non è stato salvato.
editor-moved-on = La partita è andata avanti da quando hai scritto i dati qui sotto
editor-elsewhere = Su un altro telefono
editor-repeat = Un altro telefono ha appena inserito questo: { $move }. I tuoi dati verrebbero dopo. Inserirli comunque?
editor-replace = Sostituisci con i miei dati
editor-blank = Questo modulo è vuoto. Registrarlo anche se è vuoto?
editor-nothing-to-save = Non hai inserito né cambiato nulla, quindi non è stato salvato niente.
editor-end-early = La partita non è finita. Chiuderla ora, con il punteggio attuale?
editor-once-more = Hai appena inserito questo: { $move }. Inserirlo un’altra volta?

at-table-enter-by = Modo di inserimento
at-table-undo = Annulla mossa
at-table-undone-result = Hai annullato il risultato inserito a mano.
at-table-undone-correction = Hai annullato l’ultima correzione del risultato.
at-table-undo-more = Hai appena annullato qualcosa. Annullare anche questo: { $step }?
at-table-undo-after-undo = Un altro telefono ha già annullato qualcosa. Annullare anche questo: { $step }?
at-table-undo-after-change = L’ultima modifica viene da un altro telefono. Annullare questo: { $step }?
at-table-round-saved = Round { $round } salvato.
at-table-undone = Hai annullato: { $move }.
at-table-undone-in-round = Hai annullato, nel round { $round }: { $move }.
at-table-finished = Finita
at-table-voided = Questa partita è invalidata.
at-table-earlier-remarks =
    { $count } { $count ->
        [one] avviso precedente
       *[other] avvisi precedenti
    }
at-table-standings = Vedi la classifica
at-table-match-page = La pagina della partita
at-table-log = Leggi o correggi il registro
at-table-restore = Ripristinala
at-table-another = Iniziane un’altra

correct-back = Torna alla partita
correct-what = Che cosa correggere
correct-details = Quando, dove e chi
correct-save-details = Salva i dettagli
correct-seat-of = Posto di { $name }
correct-guest = Un ospite
correct-void = Invalida la partita
correct-void-action = Invalidala
correct-void-hint = Classifiche e rating saranno come se non fosse mai stata inserita. Si può ripristinare.
correct-voided = Questa partita è invalidata
correct-restore = Ripristina la partita
correct-result = Il risultato attuale
correct-waiting = Questa partita non ha ancora un risultato. { $link }.
correct-waiting-link = Attende i valori della tua scatola
correct-history = Chi ha cambiato cosa
correct-set-up = Com’era preparato il tavolo
correct-save-set-up = Salva la preparazione
correct-players = I giocatori, in senso orario intorno al tavolo
correct-reseat = Aggiungi o togli giocatori
correct-seats-fixed = Le mosse sono state fatte da questi posti, quindi non se ne possono aggiungere o togliere.
correct-other-winner = Così cambia chi vince: { $result }. Salvare?
correct-not-saved = Non è stato salvato nulla.
correct-unusual-date = La data della partita è davvero { DATE($date) }?

log-empty = Questa partita non ha mosse.
log-unreadable = Questa partita non si può più leggere qui.
log-unknown-move = Una mossa
log-by-hand = Il risultato è stato inserito a mano, quindi non dipende da queste mosse.
log-reopen = Annulla quel risultato
log-reopen-question = Il risultato inserito a mano verrà tolto, e la partita tornerà dove l’hanno lasciata le mosse. Toglierlo?
log-mend = Correggi
log-mend-move = Correggi nel round { $round }: { $move }
log-mend-round = Correggi il round { $round }
log-enter-round = Inserisci a mano il round { $round }
log-stands-as = Ora risulta: { JOIN($moves, with: ". ") }.
log-will-be = Diventerà: { $move }.
log-take-out = Elimina: non è mai successo
log-preview = Il punteggio dopo la correzione
log-working = Calcolo in corso…
log-later-move = Una mossa successiva non tornerebbe più: «{ $move }». { $refusal } Prima inserisci a mano quel round.
log-would-reopen = La partita risulterebbe di nuovo in corso.
log-would-wait = La partita resterebbe in attesa dei valori della tua scatola.
log-save = Salva la correzione
log-mended = Correzione salvata.

story-action =
    .created = Inserimento
    .moves_added = Inserimento
    .undone = Annullamento
    .play_replaced = Registro corretto
    .result_set = Risultato inserito
    .edited = Correzione
    .voided = Partita invalidata
    .restored = Ripristino
    .rescored = Ricalcolo
    .confirmed = Conferma
    .disputed = Contestazione
    .let_stand = Risultato mantenuto
    .confirmation_waived = In classifica senza conferma
    .numbers_given = Valori della scatola indicati
    .players_merged = Due giocatori uniti
    .anonymised = Anonimizzazione
    .imported = Importazione
    .retitled = Titolo cambiato
    .player_deleted = Giocatore eliminato
    .reverted = Ritorno a una versione precedente

story-side-scored = { $rank }. { JOIN($names, with: " e ") } { $score }
story-side = { $rank }. { JOIN($names, with: " e ") }
story-no-result = nessun risultato
story-quoted = «{ $text }»
story-none = niente
story-no-house = nessuna Casa
story-other-set-up = Un’altra preparazione
story-counts = vale per la classifica
story-does-not-count = fuori classifica
story-former-player = un ex giocatore
story-moves =
    { $count } { $count ->
        [one] mossa
       *[other] mosse
    }
story-nothing = niente
story-in-round = Round { $round }: { $change }
