upload-about = Un foglio di calcolo (CSV, xlsx, ods o xls), oppure un’esportazione di BG Stats, BoardGameGeek o Duelbook. Importare due volte lo stesso file non aggiunge nulla, e un’importazione si può annullare.
upload-file = File
upload-preview = Anteprima
upload-import = Importa
upload-open-columns = Indica che cosa sono le colonne evidenziate, o ignora le restanti.
upload-no-file = Prima scegli un file.
upload-too-large = Il file supera il limite di 64 MiB.
upload-too-many-answers = Queste risposte sono troppo lunghe per inviarle insieme. Dividi il file e importa una parte alla volta, oppure usa la riga di comando.
upload-file-gone = Il file è stato modificato o spostato. Sceglilo di nuovo.

upload-options = Altre opzioni
upload-automatic = Automatico
upload-option-game = Gioco (game)
upload-option-date = Data (date)
upload-option-year = Anno (year)
upload-option-scores = Punteggi (scores)
upload-scores-highest = Vince il più alto (highest)
upload-scores-lowest = Vince il più basso (lowest)
upload-scores-places = Posizioni (places)
upload-scores-running = Totali progressivi (running)
upload-option-date-order = Ordine della data (date_order)
upload-order-dmy = Prima il giorno (dmy)
upload-order-mdy = Prima il mese (mdy)
upload-option-decimal = Decimali (decimal)
upload-decimal-point = Punto (point)
upload-decimal-comma = Virgola (comma)
upload-option-encoding = Codifica (encoding)
upload-option-sheet = Foglio (sheet)
upload-option-repeats = Ripetizioni (repeats)
upload-repeats-mend = Correggi le precedenti (mend)
upload-repeats-add = Aggiungi altre partite (add)

upload-game-hint = Per le righe che non lo indicano.
upload-date-hint = Per un foglio senza date.
upload-year-hint = Per le date che non ce l’hanno.
upload-encoding-hint = Se gli accenti sono sbagliati. Per esempio windows-1252.
upload-sheet-hint = L’unico foglio da leggere in una cartella di lavoro.

upload-reading = Lettura del file (reading)
upload-reading-of = Lettura del foglio { $name } (reading)
upload-layout = Struttura
upload-layout-row-per-match = Una riga per partita, con i nomi
upload-layout-row-per-seat = Una riga per giocatore e partita
upload-layout-column-per-player = Una colonna per giocatore
upload-layout-column-per-match = Una colonna per partita (date in alto)
upload-layout-crosstable = Una tabella incrociata
upload-layout-ignore = Ignora questo foglio
upload-header-row = Riga di intestazione
upload-row = Riga { $row }
upload-no-header = Nessuna
upload-hidden-rows = Righe nascoste: { $count }
upload-hidden-read = Leggile
upload-hidden-skip = Saltale
upload-empty-rows = Una riga vuota tra i giocatori
upload-empty-separate = Apre una nuova partita
upload-empty-ignore = Non significa nulla
upload-columns = Colonne
upload-column = Colonna { $number }
upload-column-headed = Colonna { $number }, { $header }
upload-mark-open = Da assegnare
upload-mark-guessed = Ipotesi
upload-mark-hidden = Nascosta
upload-columns-cut = Sono mostrate solo le prime { $count } colonne.
upload-say-columns =
    Indica che cosa c’è in { $count } { $count ->
        [one] colonna
       *[other] colonne
    } da assegnare.
upload-ignore-rest = Ignora le restanti
upload-check-guesses = Controlla le ipotesi e la classifica che ne risulta. Importando le confermi, e il club le ricorderà.
upload-remembered = Questa è la lettura che il club ha già confermato.

upload-holds-nothing = Ignora
upload-holds-winner = Vincitore
upload-holds-loser = Perdente
upload-holds-match = Numero della partita
upload-holds-table = Tavolo o round
upload-holds-counts = In classifica, sì o no
upload-holds-location = Luogo
upload-holds-a-match = Una partita
upload-holds-results-against = Risultati contro questo giocatore
upload-holds-scores-of-player = Punteggi di un giocatore
upload-holds-rank = Posizione
upload-holds-team = Squadra
upload-holds-house = Casa
upload-holds-opponent = Avversario
upload-holds-opponent-score = Punteggio avversario
upload-holds-winner-score = Punteggio del vincitore
upload-holds-loser-score = Punteggio del perdente
upload-holds-result = Risultato, come 3:1, ½ o B+R
upload-holds-draw = Pareggio, sì o no
upload-holds-players = Tutti i giocatori
upload-holds-scores = Tutti i punteggi
upload-holds-of-side =
    .player = Giocatore { $side }
    .score = Punteggio { $side }
    .place = { $side }º classificato
    .players = Giocatori dello schieramento { $side }
    .rank = Posizione di { $side }
    .winner = Se { $side } ha vinto
    .team = Squadra di { $side }
    .house = Casa di { $side }

upload-previewed = Anteprima: non è ancora salvato nulla
upload-imported =
    { $count ->
        [one] Importata { $count } nuova partita
       *[other] Importate { $count } nuove partite
    }
upload-created = Nuove partite
upload-updated = Aggiornate
upload-unchanged = Già presenti
upload-skipped = Saltate
upload-new-players = Nuovi giocatori
upload-played-on = Giocate in data { DATE($date) }.
upload-played-between = Giocate nel periodo { DATE($from) } – { DATE($to) }.
upload-read-as = Letto come { $encoding }.
upload-table = La classifica di questo file
upload-table-games = Partite
upload-table-wins = Vinte
upload-table-cut = Questi sono i primi { $count } giocatori.
upload-sample = Le prime partite, così come lette
upload-sample-match = { $title }, { DATE($date) }: { $sides }
upload-sample-uncounted = { $title }, { DATE($date) }: { $sides } (fuori classifica)
upload-sample-side = { $place } { JOIN($names, with: " e ") }
upload-sample-side-scored = { $place } { JOIN($names, with: " e ") } ({ $score })
upload-sample-won = Vittoria:
upload-sample-lost = Sconfitta:
upload-overwritten = Sovrascritte
upload-would-overwrite = Verrebbero sovrascritte
upload-match-of = La partita ({ $where })
upload-warnings = Da controllare

upload-new-titles = Nuovi titoli
upload-how-won = { $title }: come si vince
upload-highest-wins = Vince il punteggio più alto
upload-lowest-wins = Vince il punteggio più basso
upload-won-together = Si vince o si perde insieme
upload-similar-title = È forse { $other }? Potrai unirli in seguito.
upload-names-and-more = { $names } e altri
upload-doubtful = Forse sono già nel club
upload-similar-player = { $name }: è forse { $other }?
upload-same-player = { $name } è { $other }
upload-mapped = Nomi attribuiti ad altri giocatori
upload-keep-apart = Tieni { $name } a parte
upload-map = Attribuisci un nome a un altro giocatore
upload-name-in-file = Nome nel file
upload-name-is = { $name } è

uploads-heading = Importazioni precedenti
uploads-counts =
    { $created } { $created ->
        [one] nuova partita
       *[other] nuove partite
    }, { $updated } { $updated ->
        [one] aggiornata
       *[other] aggiornate
    }
uploads-origin = { $time }, da { $source }
uploads-origin-of-day = { $time }, da { $source }, partite in data { DATE($date) }
uploads-origin-of-days = { $time }, da { $source }, partite del periodo { DATE($from) } – { DATE($to) }
uploads-from-export = un’esportazione di Duelbook
uploads-from-spreadsheet = un foglio di calcolo
uploads-remembered = Il club ne ricorda la lettura.
uploads-undone = Annullata
uploads-undo = Annulla
uploads-undo-rest = Annulla il resto
uploads-undo-of = Annulla l’importazione ({ $time })
uploads-undo-rest-of = Annulla il resto dell’importazione ({ $time })

uploads-would-undo = Così elimineresti per sempre { AND($gone) }, e ripristineresti { AND($back) }.
uploads-did-undo = Hai eliminato { AND($gone) }, e ripristinato { AND($back) }.
uploads-matches =
    { $count } { $count ->
        [one] partita
       *[other] partite
    }
uploads-overwritten =
    { $count } { $count ->
        [one] partita sovrascritta
       *[other] partite sovrascritte
    }
uploads-players =
    { $count } { $count ->
        [one] giocatore
       *[other] giocatori
    }
uploads-titles =
    { $count } { $count ->
        [one] titolo
       *[other] titoli
    }
uploads-seasons =
    { $count } { $count ->
        [one] stagione
       *[other] stagioni
    }
uploads-tournaments =
    { $count } { $count ->
        [one] torneo
       *[other] tornei
    }
uploads-rulesets = { $count } set di valori
uploads-stays = { $name } resta. { $reason }
uploads-keep = Tienila
uploads-confirm = Annullala
