tournament-round-robin-rounds = Un girone all’italiana a { $count } ha { $rounds } round, o il doppio con andata e ritorno. Ometti il numero di round, o scegli un torneo alla svizzera.
tournament-swiss-too-long =
    Con { $count } iscritti ognuno ha solo { $opponents } { $opponents ->
        [one] avversario
       *[other] avversari
    }, quindi un torneo alla svizzera può avere al massimo { $limit } round. Per giocare di più, scegli un girone all’italiana con andata e ritorno.
tournament-round-count = Un torneo ha da 1 a { $limit } round.
tournament-leg-count = Un girone all’italiana è di sola andata, o di andata e ritorno.
tournament-series-length = Una serie ha da 1 a { $limit } partite.
tournament-series-is-even = Nell’eliminazione diretta una serie deve avere un vincitore. Scegli un numero dispari di partite.
tournament-setting-not-taken = Il formato `{ $format }` non ha `{ $field }`. Omettilo.
tournament-setting-needed = `{ $format }` richiede `{ $field }`.
tournament-game-for-two = { $title } si gioca in due. Scegli un torneo alla svizzera, all’italiana o a eliminazione diretta.
tournament-game-for-more = { $title } richiede almeno { $limit } giocatori per tavolo. Scegli `tables`.
    .page = { $title } richiede almeno { $limit } giocatori per tavolo. Scegli «Tavoli».
tournament-format-seats-two = In questo formato si gioca in due. Per più giocatori, scegli `tables`.
    .page = In questo formato si gioca in due. Per più giocatori, scegli «Tavoli».
tournament-tables-seat-more = Con `tables` si gioca in tre o più. Per due, scegli un torneo alla svizzera.
    .page = Con «Tavoli» si gioca in tre o più. Per due, scegli un torneo alla svizzera.
tournament-too-few-entrants = Servono { $limit } iscritti per riempire un tavolo. Iscrivi altri giocatori.
tournament-too-many-entrants = Un torneo ha al massimo { $limit } iscritti.
tournament-round-robin-too-large = Un girone all’italiana ha al massimo { $limit } iscritti. Dividili in gruppi, o scegli un torneo alla svizzera.
tournament-points-out-of-order = Una vittoria deve valere più di una sconfitta, e un pareggio stare tra le due.
tournament-side-count = Un tavolo ha da 2 a { $limit } schieramenti.
tournament-points-for-each-place = Con { $sides } schieramenti le posizioni sono { $sides }, non { $count }.
tournament-tie-break-twice = Questo criterio di spareggio è indicato due volte. Ognuno si applica una volta sola.
tournament-sonneborn-berger-for-two = Il Sonneborn-Berger è per i tavoli da due. Per quelli più grandi usa `buchholz`.
    .page = Il Sonneborn-Berger è per i tavoli da due. Per quelli più grandi usa il Buchholz.
tournament-table-size = Un tavolo di questo gioco ha { $sizes } giocatori, non { $count }.
tournament-seating-size = Per formare i tavoli di questo gioco servono da { $least } a { $limit } giocatori.
tournament-rounds-already-paired =
    { $count ->
        [one] È già abbinato { $count } round
       *[other] Sono già abbinati { $count } round
    }. Prima annulla l’ultimo.
tournament-title-not-taken = Solo il gioco `other` ha un titolo.
tournament-title-won-together = A { $title } si vince o si perde insieme, quindi non dà una classifica. Per dividere i giocatori, usa invece «Forma i tavoli di stasera».

tournament-bracket-full = Nel tabellone non c’è più posto: chi si iscrive tardi può prendere solo un bye del round 1. Annulla i round per rifarlo.
tournament-seeding-fixed = Dopo il primo abbinamento le teste di serie non cambiano. Annulla i round, oppure iscrivi e ritira i giocatori uno alla volta.
tournament-entrants-stay = Il torneo è concluso, quindi gli iscritti restano quelli che sono.
tournament-not-entered = { $name } non è tra gli iscritti a questo torneo.
tournament-source-not-finished = Il torneo { $name } non è concluso, quindi non ci sono ancora qualificati.
tournament-one-source = Indica `tournament` oppure `season`.
tournament-too-few-qualify =
    Da lì se ne { $limit ->
        [one] può
       *[other] possono
    } qualificare solo { $limit }, non { $count }.
tournament-qualifiers-level = Qualificarne { $count } separerebbe giocatori a pari merito: { $names }. Prendine di più o di meno, e iscrivi gli altri per nome.

tournament-entered-after-draft =
    { $count ->
        [one] L’iscrizione di { AND($names) } è arrivata
       *[other] Le iscrizioni di { AND($names) } sono arrivate
    } dopo la bozza del round { $round }. Rifai gli abbinamenti.
tournament-withdrew-after-draft = Il ritiro di { AND($names) } è arrivato dopo la bozza del round { $round }. Rifai gli abbinamenti.
tournament-only-last-round = Si può cambiare solo l’ultimo round. Prima annulla il round { $round }.
tournament-round-has-game = Il tavolo { $table } del round { $round } ha una partita o un forfait. Prima stacca la partita o annulla il forfait.
tournament-too-few-left = Restano troppo pochi giocatori per un tavolo. Abbina il round quando ce ne saranno di più.
tournament-still-a-draft = Il round { $round } è ancora una bozza. Pubblicala, modificala o eliminala.
tournament-over = Il torneo è concluso: l’ultimo round è stato giocato.
tournament-conflict-first = Al tavolo { $table } del round { $round } ha giocato qualcuno che non ci arriva più. Stacca le sue partite, o confermale.
tournament-result-first = Il tavolo { $table } del round { $round } ({ AND($names) }) non ha ancora un risultato. Inserisci la partita o un forfait.
tournament-nobody-excused = In questo formato non ci sono assenze giustificate, perché l’avversario resterebbe senza partita. Lascia il tavolo aperto per giocarlo più tardi, o segna il giocatore come assente.
tournament-bracket-decides = Nell’eliminazione diretta è il tabellone a decidere tavoli e bye. Per cambiarlo, riordina gli iscritti prima del round 1.
tournament-table-seats = Un tavolo ha { $sizes } giocatori.
tournament-named-twice = { $name } compare due volte. Ogni iscritto ha un solo posto in un round.
tournament-has-withdrawn = { $name } ha lasciato il torneo. Prima annulla il ritiro.
tournament-no-game-left = { AND($names) } non hanno più partite da giocare.
tournament-rematch = L’abbinamento tra { AND($names) } c’è già stato.
tournament-second-bye = { $name } ha già avuto un bye.
tournament-third-first-seat = { $name } inizia per la terza volta di fila.
tournament-third-second-seat = { $name } lascia la prima mossa all’avversario per la terza volta di fila.
tournament-round-overtaken = Ora l’ultimo round abbinato è il round { $round }. Prima leggilo.
tournament-draft-not-last = Il round { $round } è una bozza, ma non è l’ultimo.
tournament-round-after-last = Il round { $round } viene dopo l’ultimo.
tournament-round-names-twice = Il round { $round } nomina qualcuno due volte, o qualcuno che non è iscritto.
tournament-round-has-unfit-table = Il round { $round } ha un tavolo i cui giocatori non corrispondono al gioco o alle sue partite.
tournament-round-outside-bracket = Il round { $round } non corrisponde al tabellone.

tournament-not-at-table = { $name } non è a questo tavolo.
tournament-table-is-for = Il tavolo { $table } del round { $round } è per { AND($names) }. Se qualcuno non si è presentato, inserisci il forfait.
tournament-not-next-game =
    Finora questo tavolo ha { $count } { $count ->
        [one] partita
       *[other] partite
    }, quindi la prossima non è la numero { $number }.
tournament-no-conflict = Questo tavolo non ha conflitti.
tournament-table-in-draft = Il tavolo { $table } del round { $round } è in una bozza. Prima pubblica il round.
tournament-table-waiting = Il tavolo { $table } del round { $round } attende il risultato di un tavolo precedente.
tournament-table-playing = Il tavolo { $table } del round { $round } ha una partita ancora in corso. Finiscila o invalidala.
tournament-table-walkover = Il tavolo { $table } del round { $round } è stato vinto a tavolino. Prima annulla il forfait.
tournament-table-conflict = Il tavolo { $table } del round { $round } ha un conflitto. Stacca le sue partite o confermale.
tournament-table-cancelled = Il tavolo { $table } del round { $round } non si gioca, perché non ci arriva nessuno.
tournament-table-finished = Il tavolo { $table } del round { $round } ha già il suo risultato. Correggi piuttosto quella partita.
tournament-game-needs-table = `table_game` richiede `table`.
tournament-table-gone = Questo tavolo non esiste. Forse il suo round è stato riabbinato o annullato.
tournament-other-game = Ai tavoli di { $name } si gioca a { $title }, e questa partita è di un altro gioco.
tournament-games-do-not-count = Le partite di { $name } non valgono per la classifica. Prima stacca questa dal suo tavolo.
