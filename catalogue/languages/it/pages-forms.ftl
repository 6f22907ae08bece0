shell-title =
    .calculator = Calcola il punteggio
    .sign-in = Accedi
    .new-club = Crea un club
    .confirm = Conferma o contesta
    .members = Codici dei soci
    .new-match = Inizia una partita
    .table = Al tavolo
    .correct = Correggi una partita
    .log = Il registro
    .numbers = I valori della nostra scatola
    .new-tournament = Crea un torneo
    .run = Dirigi il torneo
    .pairing = Il tuo tavolo
    .seating = Forma i tavoli di stasera
    .players = Giocatori
    .tokens = Accessi e token
    .seasons = Stagioni
    .titles = Titoli
    .box = I valori della nostra scatola
    .files = Importa ed esporta
    .webhooks = Chat e webhook
    .website = Il nostro sito
    .club = Il club
    .activity = Chi ha cambiato cosa
shell-needs-script = Questa pagina richiede JavaScript.
shell-how-to-sign-in = Inquadra il codice QR o apri il link che ti mostra un gestore, oppure incolla un token.

welcome-heading = Il quaderno dei punti per le serate di gioco
welcome-about = Duelbook controlla la partita, spiega il punteggio e tiene la classifica del tuo club.
welcome-sign-in = Accedi al tuo club
welcome-no-account = Non serve un account, e il server non conserva nulla.
qr-code-too-long = Un codice QR contiene al massimo 1000 byte.

connection-lost = Nessuna connessione. Non si perde nulla; nuovo tentativo in corso…
connection-not-sent = Non è stato inviato.
connection-status = Il server ha risposto con lo stato { $status }.
form-failed = La pagina ha avuto un errore. Ricaricala: quello che hai scritto resta.
form-signed-out = Questo accesso è scaduto o è stato revocato. { $link }.
form-sign-in-again = Accedi di nuovo

field-alone = Il campo «{ $field }»
field-of-player = Il campo «{ $field }» di { $name }
field-of-house = Il campo «carte punti» di { NAME($house, kind: "house") }
field-name =
    .adjustment = Honoris dalle carte
    .attack = Attacco
    .best_of = migliori risultati che contano
    .delay_tokens = segnalini ritardo
    .draw = punti per il pareggio
    .entrants = iscritti
    .entry = voce
    .events = annunci
    .favours = favori
    .from = primo giorno
    .health = Salute
    .honoris = Honoris
    .influence = Influenza
    .location = luogo
    .loss = punti per la sconfitta
    .markers = segnalini round
    .min_played = partite minime
    .name = nome
    .names = nomi
    .note = nome della carta
    .notes = note
    .opponent_health = Salute dell’avversario
    .played_on = data
    .players = giocatori
    .points = punti
    .points_by_rank = punti per posizione
    .position = pedina
    .potions = pozioni
    .rank = posizione
    .reason = motivo
    .rewards = carte
    .rounds = round
    .score = punteggio
    .slug = nome breve
    .steps = passi
    .table_size = giocatori per tavolo
    .time_zone = fuso orario
    .title = titolo
    .to = ultimo giorno
    .top = numero di qualificati
    .url = URL
    .win = punti per la vittoria

edit-clash = Nel frattempo qualcun altro ha cambiato { AND($changes) }. Salva di nuovo per far valere la tua versione.
edit-clash-field = «{ NAME($field, kind: "edit-field") }»
edit-clash-field-to = «{ NAME($field, kind: "edit-field") }» in { $value }
edit-field =
    .name = Nome
    .time_zone = Fuso orario
    .language = Lingua
    .public = Pubblico
    .from = Primo giorno
    .to = Ultimo giorno
    .games = Giochi
    .titles = Titoli
    .points = Punti
    .points_by_rank = Punti per posizione
    .best_of = Migliori risultati che contano
    .min_played = Partite minime per la classifica
    .tie_breaks = Criteri di spareggio
    .wins = Chi vince
    .other_names = Altri nomi
    .rounds = Round

control-whose = { $field }, { $name }
control-less = Meno: { $field }
control-more = Più: { $field }
control-plus = Più
control-minus = Meno

outbox-about = { $what } ({ AND($names) })
outbox-an-entry = Un inserimento
outbox-not-sent = Ancora da inviare: { $about }
outbox-not-saved = Non salvato: { $about }
outbox-sent = Inviato: { $about }
outbox-see-why = Vedi perché
outbox-draft = Questa è una bozza ({ $time }). Non è stata inviata.

secret-copy = Copia
club-form-name = Nome del club
club-form-time-zone = Fuso orario
club-form-public = Pubblico: chiunque può vederne giocatori, partite e classifiche
club-form-short-name = Nome breve
club-form-short-name-hint = Serve per l’indirizzo del club e non cambia più: lettere minuscole, cifre e trattini.
club-form-admin-token = Token di amministrazione
club-form-admin-token-hint = Duelbook l’ha mostrato al primo avvio.
club-form-not-admin = Questo non è il token di amministrazione di questo server.
club-form-action = Crea il club
club-form-owner = Gestore
club-form-ready = Il club { $name } è pronto
club-form-keep-token = Hai fatto l’accesso su questo dispositivo. Conserva il token da gestore in un posto sicuro: non si potrà più mostrare.
club-form-owner-token = Token da gestore
club-form-add-players = Aggiungi i giocatori

calculator-open-club = Apri { $club }
calculator-player = Giocatore { $number }
calculator-players = Giocatori
calculator-clear = Azzera i conteggi
calculator-score = Il punteggio
calculator-see-lines = Vedi il dettaglio
calculator-box = I valori della nostra scatola
calculator-remembers = Questo browser li ricorda.
calculator-stand-ins-for-empty = Prova con valori provvisori per i campi vuoti
calculator-stand-ins = Prova con valori provvisori
calculator-needs = Chi ha vinto? Per saperlo servono valori che trovi solo nella tua scatola: { $numbers }.
calculator-needs-short = Per il punteggio servono i valori della tua scatola

seating-find = Cerca un giocatore
seating-more =
    { $count ->
        [one] E un altro
       *[other] E altri { $count }
    }: scrivi parte di un nome.
seating-not-found = Qui nessuno si chiama «{ $text }».
seating-not-seated = Hai scritto «{ $text }», ma al tavolo non c’è nessuno con questo nome. Continuare senza?
seating-add-guest = Aggiungi un ospite
seating-everyone = Tutti
seating-someone-new = Qualcuno di nuovo?
seating-new-name = Nome del nuovo giocatore
seating-add = Aggiungi al tavolo

title-form-title = Titolo
title-form-needed = Indica il titolo del gioco.
title-form-more =
    { $count ->
        [one] E un altro
       *[other] E altri { $count }
    }: scrivi parte di un titolo.
title-form-how-won = Come si vince?
title-form-highest = Punteggio più alto
title-form-lowest = Punteggio più basso
title-form-together = Tutti insieme
title-form-new = Questo titolo è nuovo per il club, che ricorderà la risposta.
title-form-choose = { $title } è un titolo nuovo per il club. Scegli come si vince.

start-tap-players = Tocca i giocatori, in senso orario intorno al tavolo
start-seats-exactly =
    { $title } richiede { $min } { $min ->
        [one] giocatore
       *[other] giocatori
    }; al tavolo ne hai { $seated }.
start-seats-between = { $title } richiede da { $min } a { $max } giocatori; al tavolo ne hai { $seated }.
start-particulars = Data, luogo e altro
start-numbers = Valori
start-usual-numbers = Quelli del club
start-counts = Vale per la classifica
start-action = Inizia la partita
entry-save-result = Salva il risultato
start-new-match = Una nuova partita
start-back-to-table = Torna al tavolo del torneo

placings-title = Com’è finita?
placings-hint-highest = Indica la posizione di ogni giocatore o squadra, o solo il punteggio: in quel caso vince il più alto.
placings-hint-lowest = Indica la posizione di ogni giocatore o squadra, o solo il punteggio: in quel caso vince il più basso.
placings-teams = Abbiamo giocato a squadre
placings-team-of = Squadra di { $name }
placings-place = Posizione
placings-no-place = 0 per nessuna
placings-by-score = Ai punti
placings-won = Vittoria
placings-lost = Sconfitta
placings-neither = Non hai scelto né Vittoria né Sconfitta. Salvare come vittoria?
placings-all-lost = Nessuno ha la posizione 1, ma in questo titolo non si vince insieme. Salvare come pareggio?
placings-doubt = { $side }: punteggio { $score } e posizione { $rank }. Ma { $other }: punteggio { $other_score } e posizione { $other_rank }. Decidono le posizioni. Salvare così?
