club-slug-taken = Esiste già un club con lo slug `{ $slug }`.
    .page = Esiste già un club con il nome breve «{ $slug }».
club-unknown-time-zone = `{ $given }` non è un fuso orario IANA, come Europe/Rome.
    .page = «{ $given }» non è un fuso orario, come Europe/Rome.
club-erase-needs-slug = Per cancellare il club per sempre, `confirm` deve ripeterne lo slug, `{ $slug }`.
    .page = Per cancellare il club per sempre, scrivi il suo nome breve, «{ $slug }».
token-first-owner = Primo gestore
token-others-expire = Gli altri token da gestore del club scadono tutti entro { $limit } minuti. Prima creane uno che duri di più.
token-last-owner = Questo è l’ultimo token da gestore del club. Prima creane un altro.

player-name-like-id = Il nome di un giocatore non può sembrare un UUID, perché i posti accettano l’uno e l’altro.
player-name-too-long = Il nome è troppo lungo.
player-name-taken = Nel club c’è già qualcuno che si chiama { $name }.
player-listed-twice = { $name } compare due volte nell’elenco. Togli un nome, o distingui i due.
player-unknown =
    { $nearest ->
        [none] Nel club non c’è il giocatore «{ $name }». Prima aggiungilo.
       *[other] Nel club non c’è il giocatore «{ $name }». Intendevi { $nearest }? Altrimenti prima aggiungilo.
    }
player-unknown-in-seat =
    { $nearest ->
        [none] Nel club non c’è il giocatore «{ $name }». Prima aggiungilo, o indica un ospite con null.
       *[other] Nel club non c’è il giocatore «{ $name }». Intendevi { $nearest }? Altrimenti prima aggiungilo, o indica un ospite con null.
    }
player-gone = { $unknown }
    .page = Uno di questi giocatori è stato unito a un altro o eliminato.
player-seated-twice = { $name } occupa due posti: { SEAT($earlier) } e { SEAT($seat) }.
    .page = { $name } occupa due posti.
player-named-twice = { $name } compare due volte.
player-has-matches = { $name } ha delle partite, i cui risultati restano. Puoi invece archiviare, anonimizzare o unire il giocatore.
player-in-final-table = { $name } è nella classifica finale di una stagione chiusa. Puoi invece archiviare, anonimizzare o unire il giocatore.
player-has-adjustment = { $name } ha una penalità o un bonus in una stagione. Puoi invece archiviare, anonimizzare o unire il giocatore.
player-has-entered = { $name } è tra gli iscritti al torneo { $tournament }. Puoi invece archiviare, anonimizzare o unire il giocatore.
player-merged-into-self = Non si può unire un giocatore a sé stesso.
player-merge-shared-matches =
    { $name } e { $other } erano allo stesso tavolo in { $count } { $count ->
        [one] partita
       *[other] partite
    } del club, contando anche quelle invalidate. Prima correggine i giocatori.
player-merge-shared-tournament = Sia { $name } sia { $other } sono tra gli iscritti al torneo { $tournament }. Togli uno dei due nomi dall’elenco, o elimina il torneo.
player-anonymous = Anonimo { $code }
player-place-unknown = `{ $parameter }` contiene «{ $given }». Indica un `place` della simulazione, o uno tra { $kinds }.

season-is-closed = La stagione è chiusa e conserva la sua classifica finale. Prima riaprila.
season-ends-before-start = La fine della stagione, { $to }, viene prima dell’inizio, { $from }.
    .page = L’ultimo giorno, { DATE($to) }, viene prima del primo, { DATE($from) }.
season-points-key = Una chiave di `points_by_rank` è un numero di schieramenti, da 2 a { $limit }.
season-adjustment-of-nothing = Una penalità o un bonus di 0 punti non cambia nulla.
season-adjustment-reason = Il motivo è una sola riga, da 1 a 200 caratteri.
season-too-many-adjustments = Una stagione ha al massimo { $limit } tra penalità e bonus.

title-merged-into-self = Non si può unire un titolo a sé stesso.
title-in-use = Questo titolo è usato da una stagione, un torneo o una partita, magari invalidata. Puoi invece unirlo a un altro.
title-unknown =
    { $nearest ->
        [none] Nel club non c’è il titolo «{ $name }». Prima aggiungilo.
       *[other] Nel club non c’è il titolo «{ $name }». Intendevi { $nearest }?
    }
title-name-taken = «{ $name }» indica già il titolo { $title }. Se sono lo stesso gioco, uniscili.
title-too-many = Un club ha al massimo { $limit } titoli. Uniscine o eliminane qualcuno.

ruleset-first-name = La nostra scatola
ruleset-no-numbers = `rules` richiede almeno un’impostazione.
    .page = Indica almeno un valore.
ruleset-already-given = Il club ha già indicato un altro valore per `{ $setting }`. Un gestore può cambiarlo, con un nuovo set di valori e un ricalcolo.
    .page = Il club ha già indicato un altro valore per «{ NAME($setting, kind: "setting-name") }». Un gestore può cambiarlo, con un nuovo set di valori e un ricalcolo.
ruleset-in-use = Ci sono partite inserite o ricalcolate con questi valori, che quindi restano.
ruleset-of-other-game = Il set di valori è per `{ $game }`, non per `{ $given }`.
ruleset-reset-unknown = `reset` contiene «{ $given }». Le impostazioni che incidono sul punteggio di questo gioco sono: { $known }.
ruleset-nothing-to-reset = `reset` contiene «{ $given }». Nessuna impostazione incide sul punteggio di questo gioco.
ruleset-game-not-over = La partita non è finita. Ripeti il ricalcolo quando lo sarà.
ruleset-log-does-not-end = Con queste regole il registro non arriva alla fine della partita.

webhook-not-an-address = Questo non è un indirizzo web ({ $cause }). Deve iniziare con https:// o http://.
webhook-other-scheme = Questo non è un indirizzo web (lo schema è un altro). Deve iniziare con https:// o http://.
webhook-host-not-allowed = Questo server invia solo a { $hosts }.
webhook-private-address = { $address } non è un indirizzo pubblico. Chi amministra questo server può consentirne la rete con DUELBOOK_WEBHOOK_NETWORKS.
webhook-too-many = Un club ha al massimo { $limit } webhook. Prima eliminane uno.
