read-place-file = file
read-place-all-rows = tutte le righe
read-place-row = riga { $row }
read-place-row-range = righe { $first }-{ $last }
read-place-rows = righe { $rows }
read-place-column = colonna { $column }
read-place-cell = cella { $column }{ $row }
read-place-sheet = foglio { $name }
read-place-in-sheet = foglio { $name }, { $within }
read-place-play = partita { $id }
read-place-play-number = partita numero { $number }
read-text-in-place = «{ $text }» ({ $place })
import-at-place = { $place }: { $detail }

read-empty = Il file è vuoto.
read-gzip = Il file è compresso con gzip. Prima decomprimilo.
read-pdf = Il file è un PDF. Invia il foglio di calcolo da cui è stato stampato.
read-picture = Il file è un’immagine. Invia il foglio di calcolo che mostra.
read-not-text = Il file non è né testo né una cartella di lavoro. Salvalo come xlsx o CSV, e invia quello.
read-bad-encoding = Il file non è un testo { $encoding } valido. Salvalo in UTF-8, o imposta { OPTION("encoding") }.
read-unknown-encoding = L’{ OPTION("encoding") } { $label } è sconosciuto. Prova utf-8 o windows-1252.
read-too-many =
    .bytes = Il file supera il limite di { $limit } byte.
    .bytes_of_text = Il file supera il limite di { $limit } byte di testo.
    .bytes_when_unpacked = Una volta decompresso, il file supera il limite di { $limit } byte.
    .bytes_of_text_when_unpacked = Una volta decompresso, il file supera il limite di { $limit } byte di testo.
    .bytes_of_styles_when_unpacked = Una volta decompresso, il file supera il limite di { $limit } byte di stili.
    .bytes_in_one_cell = Il file supera il limite di { $limit } byte in una cella.
    .bytes_in_one_row = Il file supera il limite di { $limit } byte in una riga.
    .cells = Il file supera il limite di { $limit } celle.
    .cells_in_one_row = Il file supera il limite di { $limit } celle in una riga.
    .merged_or_hidden_cells = Il file supera il limite di { $limit } celle unite o nascoste.
    .columns = Il file supera il limite di { $limit } colonne.
    .rows = Il file supera il limite di { $limit } righe.
    .sheets = Il file supera il limite di { $limit } fogli.
    .parts = Il file supera il limite di { $limit } parti.
    .levels_of_nesting = Il file supera il limite di { $limit } livelli di annidamento.
    .players = Il file supera il limite di { $limit } giocatori.
    .plays = Il file supera il limite di { $limit } partite.
read-bad-workbook = Impossibile leggere il file come cartella di lavoro xlsx, ods o xls: { $cause }. Salvalo come xlsx senza password, o come CSV.
read-part-too-large = una parte, decompressa, è più grande di quanto dichiara
read-part-cut-short = una parte finisce troppo presto
read-xls-damaged = è danneggiato
read-xls-password = ha una password
read-xls-two-tables = ha due tabelle di stringhe
read-row-too-long = La riga { $row } supera il limite di { $limit } byte. Ci sono virgolette rimaste aperte?
read-quote-left-open = Nella riga { $row } ci sono virgolette mai chiuse.
read-cells-out-of-order = Le celle intorno alla riga { $row } non sono in ordine.
read-no-such-sheet = { OPTION("sheet") } è { $given }, ma i fogli sono { $sheets }.
read-hidden-sheet = È nascosto, e viene letto solo se è indicato in { OPTION("sheet") }.
read-no-cells = Il file non ha nessuna cella compilata.
read-sheet-not-read = Il foglio non viene letto.
read-in-sheet = Foglio { $name }: { $detail } Per importare solo un altro foglio, imposta { OPTION("sheet") }.

read-bad-json = Impossibile leggere il JSON: { $cause }.
read-unknown-json = Il JSON non è un’esportazione di Duelbook né di BG Stats, che contiene `games` e `plays`.
read-bad-play = Impossibile leggere la partita: { $cause }.
read-id-twice = Il file usa due volte l’id «{ $id }».
read-unknown-id =
    Nel file non c’è nessun { $what ->
        [game] gioco
        [player] giocatore
       *[location] luogo
    } con l’id «{ $id }».
read-score-left-out = Il punteggio «{ $score }» viene omesso.
read-unknown-scoring = Il suo `scoringSetting` «{ $scoring }» è sconosciuto, quindi i punteggi sono ordinati come quelli del suo gioco.
read-bad-xml = Impossibile leggere l’XML alla riga { $line }: { $cause }.
read-xml-cut-short = L’XML finisce prima dell’ultimo `</plays>`.
read-xml-of-other-kind = L’XML inizia con «{ $element }», non con il `plays` di BoardGameGeek.
read-play-in-play = L’XML ha una partita dentro un’altra.
read-pages-missing =
    Contiene { $count } { $count ->
        [one] partita
       *[other] partite
    } su { $total }. Importa anche le altre pagine.
read-bad-attribute = Un attributo non è XML ben formato.
read-entity = L’attributo `{ $attribute }` { $value } contiene un’entità, e le entità non vengono espanse.
read-expansion-repeats = Questa espansione ripete un’altra voce ({ $place }), quindi non conta di nuovo.
read-like-other-play = Coincide con un’altra ({ $place }) per data, gioco, giocatori e risultato. Se sono la stessa partita, invalidane una.
read-reply-of-bgg = Il file non contiene partite, ma questa risposta di BoardGameGeek: «{ $message }». Controlla il nome utente, e invia il token di un’applicazione registrata come `Authorization: Bearer TOKEN`.

read-name-missing =
    { $what ->
        [game] Manca il gioco.
       *[name] Manca il nome.
    }
read-name-too-long =
    Il { $what ->
        [game] gioco
       *[name] nome
    } «{ $name }» supera i { $limit } caratteri.
read-name-has-controls =
    Il { $what ->
        [game] gioco
       *[name] nome
    } «{ $name }» contiene un carattere di controllo.
read-name-like-id = Il nome «{ $name }» ha la forma di un UUID.
read-two-seats = { $name } occupa due posti.
read-too-many-seats = Ha più di { $limit } posti.
read-date-missing = Manca la data.
read-date-lacks-year = Impossibile leggere la data { $text }, perché non ha l’anno. Imposta { OPTION("year") }.
read-date-unreadable = Impossibile leggere la data { $text }.
read-text-cut =
    Il { $what ->
        [location] luogo
        [role] ruolo
       *[comment] commento
    } viene troncato a { $limit } caratteri.
read-same-id = Ha lo stesso id di un’altra ({ $place }).
read-team-scores-differ = I compagni di squadra hanno punteggi diversi. Dai a ognuno quello della squadra.
read-team-best-taken = I compagni di squadra hanno punteggi o posizioni diversi. Per la squadra vale il migliore.
read-some-ranks = Solo alcuni giocatori hanno una posizione, e nessuno un punteggio, quindi la partita resta fuori classifica.
read-no-result = Non ha un risultato, quindi resta fuori classifica.
read-lowest-wins = Chi vince a { $title } ha i punteggi più bassi, quindi tutte le sue partite sono ordinate così. Se è sbagliato, imposta { OPTION("scores") } su highest.
read-perhaps-lowest-wins = Chi ha vinto ha il punteggio più basso, ma a { $title } vince il più alto. Se vince il più basso, imposta { OPTION("scores") } su lowest.
read-winner-has-worst-score = Chi ha vinto ha il punteggio peggiore. Controlla questa partita a { $title } e le successive.
read-together-without-result = A { $title } si vince o si perde insieme, e nulla dice com’è andata: la partita resta fuori classifica.

read-bad-columns = { OPTION("columns") } contiene «{ $given }». Scrivi significato:intestazione, dove il significato è uno tra { $meanings }.
read-unknown-meaning = «{ $given }» non è un significato di colonna. I significati sono { $meanings }, e alcuni accettano il numero di uno schieramento, come in score_2.
read-reading-of-other-sheet = { OPTION("reading") } è per un foglio «{ $name }», che non è tra quelli letti.
read-no-such-header = { OPTION("columns") } nomina «{ $name }», ma le intestazioni sono { $headers }.
read-no-header = Nessuna intestazione trovata. I formati sono CSV, TSV, xlsx, ods, xls, JSON di BG Stats, XML di BoardGameGeek e l’esportazione di Duelbook.
read-holds-no-matches = Sembra che non contenga partite. Conferma la lettura ({ OPTION("reading") }) che lo esclude, o modificala.
read-columns-unassigned = Queste colonne non sono assegnate: { $columns }. Dai a ognuna un significato in { OPTION("reading") }, o ignorala.
read-hidden-rows = Righe nascoste o escluse da un filtro: { $count }. Indica in { OPTION("reading") } se vanno lette.
read-empty-row-in-doubt = Solo uno stacco separa la riga { $row } dai giocatori sopra, quindi potrebbe essere una partita o due. Indica in { OPTION("reading") } se una riga vuota apre una nuova partita.
read-columns-unsure = Non è certo che cosa contengano queste colonne: { $columns }. Conferma la lettura ({ OPTION("reading") }) proposta, o modificala.
read-empty-header-row = { OPTION("reading") } indica come intestazione la riga { $row }, che è vuota.
read-meaning-not-in-layout = La colonna { $column } è letta come `{ $meaning }`, che `{ $layout }` non prevede.
read-too-many-alike = Un foglio ha al massimo { $limit } schieramenti e { $alike } colonne con lo stesso significato, ma la colonna { $column } è letta come `{ $meaning }`.
read-meaning-twice = Le colonne { $one } e { $other } sono lette entrambe come `{ $meaning }`.
read-holds-no-names = La colonna { $column } è letta come `{ $meaning }`, ma non contiene nomi.
read-player-without-header = Nessuna intestazione dà il nome del giocatore della colonna { $column }.
read-meaning-lacking = `{ $layout }` richiede una colonna `{ $role }`, e non ce n’è nessuna.
read-one-side-only = Il foglio non nomina mai chi perde o gli altri giocatori: meno di due schieramenti hanno una colonna di nomi.
read-side-without-player = C’è `{ $role }_{ $side }`, ma manca `player_{ $side }`.
read-some-sides-only = Solo alcuni schieramenti hanno `{ $role }`: manca `{ $role }_{ $side }`. Dai lo stesso numero ai compagni di squadra.
read-no-result-column = Nessuna colonna contiene un punteggio, una posizione o il vincitore, quindi nessuna partita ha un risultato.
read-no-date-column = Manca la colonna della data. Indica il giorno delle partite con { OPTION("date") }.
read-no-game-column = Manca la colonna `game`. Indica il gioco con { OPTION("game") }.
read-second-header = La riga { $row } è una seconda intestazione, diversa dalla prima. Importa ogni tabella separatamente.
read-running-needs-columns = { OPTION("scores") } è running, che richiede una colonna per giocatore o una per partita.
read-mostly-unreadable =
    { $count ->
        [one] Non si può leggere { $count } partita
       *[other] Non si possono leggere { $count } partite
    } su { $all }, quindi il foglio non è quello che sembrava. La prima ({ $place }): { $detail }
read-too-many-rows = Con una colonna per partita, un foglio ha al massimo { $limit } righe.
read-column-without-row = «{ $name }» ha una colonna nella tabella incrociata, ma non una riga.
read-hidden-column = È nascosta, e la lettura la esclude.
read-hidden-rows-left-out = Righe nascoste che la lettura esclude, da questa in poi: { $count }.

read-dates-lack-year = Le date non hanno l’anno. Imposta { OPTION("year") }.
read-year-turns = Qui sembra cambiare l’anno, ma tutte le date che non lo indicano sono messe nel { $year }.
read-date-orders-differ = Le date { $one } e { $other } hanno giorno e mese in ordine diverso. Imposta { OPTION("date_order") } su dmy o mdy.
read-date-order-unsure = La data { $cell } potrebbe avere prima il giorno o prima il mese. Imposta { OPTION("date_order") } su dmy o mdy.
read-decimal-unsure = Il punteggio { $cell } potrebbe avere decimali o migliaia. Imposta { OPTION("decimal") } su point o comma.
read-lowest-won-before = Con queste intestazioni prima vinceva il punteggio più basso, ma non risulta che sia così per tutti questi titoli. Indica con { OPTION("scores") } quale vince.
read-numbers-changed-kind = Prima i numeri sotto queste intestazioni erano posizioni o totali progressivi, e ora non lo sembrano. Indica con { OPTION("scores") } che cosa sono.
read-all-ones = Tutti i numeri sono 1, come in un elenco di presenze. Se ogni partita è davvero finita in pareggio, imposta { OPTION("scores") } su highest.
read-like-totals = I numeri dei giocatori si accumulano di riga in riga, come dei totali. Se lo sono imposta { OPTION("scores") } su running; se sono punteggi, su highest o lowest.
read-like-places = In ogni partita i numeri dei giocatori vanno da 1 in su, come delle posizioni. Se lo sono imposta { OPTION("scores") } su places; se sono punteggi, su highest o lowest.
read-zeros-like-absence = Nessuna cella è vuota, e ogni 0 è lontano dai punteggi accanto, come se indicasse chi non ha giocato. Svuota quelle celle o, se sono punteggi, imposta { OPTION("scores") } su highest o lowest.
read-scores-only-grow = I punteggi di ogni giocatore non fanno che crescere, come dei totali progressivi, ma sono letti come punteggi delle singole partite. I totali si possono leggere solo con una colonna per giocatore.

read-formula-not-computed = Sotto «{ $header }» c’è una formula mai calcolata. Prima apri il file in un programma per fogli di calcolo e salvalo.
read-error-cell = Sotto «{ $header }» c’è l’errore { $cell }, che non è un numero, un nome o una data.
read-date-in-other-order = La data «{ $text }» ha giorno e mese nell’ordine opposto.
read-bad-score = Il punteggio «{ $text }» non è un numero entro ±10¹².
read-bad-rank = «{ $text }» non è una posizione da 1 in su.
read-row-too-wide = La riga { $row } ha più celle dell’intestazione. Metti tra virgolette le celle che contengono un separatore.
read-bad-counts = `counts` è «{ $text }», che non è né sì né no.
read-one-player = Ha un solo giocatore, quindi resta fuori dalle classifiche.
read-all-zero = Tutti i punteggi sono 0, quindi vincono tutti a pari merito. È stata giocata?
read-duel-half-scored = Uno dei due schieramenti non ha un punteggio, quindi il risultato è ignoto: la partita resta fuori classifica.
read-score-missing = Un giocatore non ha un punteggio, e finisce ultimo.
read-same-as-row = È uguale alla partita della riga { $row }, e valgono entrambe.
read-unknown-winner = Il vincitore «{ $name }» non è tra i giocatori.
read-rows-lie-apart = Le righe con la stessa data e lo stesso gioco non sono vicine, quindi ognuna è una partita con un solo giocatore. Ordina il foglio per data e gioco, o numera le partite in una colonna `match`.
read-row-of-sums = I suoi numeri sono le somme o le medie delle righe sopra.
read-in-column = Colonna «{ $name }»: { $detail }
read-row-of-no-player = Non è considerata la riga di un giocatore.
read-bad-crosstable-cell = { $text } non è un risultato, o la cella dell’avversario non concorda.
read-opponent-disagrees = L’avversario non ha una riga che concordi con questa, mentre quasi tutti ce l’hanno.
read-not-two-players = Non nomina due giocatori.
read-opponent-without-result = Nulla dice com’è andata a «{ $name }».
read-confirm-doubt = { CAPITAL($place) }: { $detail } Se è giusto, conferma la lettura ({ OPTION("reading") }).
read-confirm-winner = { CAPITAL($place) }: chi ha vinto ha il punteggio peggiore. Indica con { OPTION("titles") } come si vince a { $title }, oppure conferma la lettura ({ OPTION("reading") }) se il vincitore è giusto.
read-unknown-house = «{ $text }» non è una delle quattro Case, quindi resta fuori dalla Coppa delle Case.
read-total-unreadable = Un totale precedente è illeggibile, quindi non si sa quanto abbia aggiunto questa partita.
read-totals-unchanged = Nessun totale cambia, quindi non è considerata una partita.
read-totals-fall = I totali scendono soltanto, come quando si riparte da capo, quindi non è considerata una partita.
read-marked-as-sum = «{ $text }» la indica come somma di altre righe, o come nota su di esse.
read-number-the-matches = { $doubt } Per sicurezza, numera le partite in una colonna `match`.
read-places-start-again = In queste righe le posizioni ripartono da capo, ma sono lette come una sola partita.
read-row-copied = La riga { $row } è uguale a quella sopra, ed è letta come parte di un’altra partita.
read-draw-for-name = Ha «{ $text }» al posto del nome di un giocatore.
read-no-winner = Non dice chi ha vinto.
read-no-loser = Non dice chi ha perso.
read-place-without-seat = «{ $name }» ha una posizione, ma non un posto al tavolo.
read-no-players = Non nomina nessun giocatore.
read-bad-win-flag = «{ $text }» non è né un sì né un no per la vittoria.
read-scores-do-not-fit = I punteggi «{ $text }» non sono uno per ogni giocatore o squadra.
read-one-name-or-two = «{ $text }» è considerato un solo nome. Se sono due, separali con &.
read-not-a-set = Il risultato «{ $text }» non è uno di più set.
read-result-lacks-score = Il risultato «{ $text }» non ha un punteggio per ogni schieramento.
