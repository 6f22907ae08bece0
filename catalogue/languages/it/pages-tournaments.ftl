tourney-format =
    .swiss = Alla svizzera
    .round_robin = Girone all’italiana
    .knockout = Eliminazione diretta
    .double_knockout = Doppia eliminazione
    .tables = Tavoli
tourney-caption-best-of = al meglio di { $count }
tourney-players =
    { $count } { $count ->
        [one] giocatore
       *[other] giocatori
    }
tourney-not-started = Non iniziato
tourney-no-winner = Concluso, senza vincitore
tourney-won-by = Vinto da { $names }
tourney-name-and-round = { $name }, round { $round }
tourney-name-and-state = { $name } · { $state }

tourney-list-heading = Tornei
tourney-list-empty = Ancora nessun torneo.
tourney-list-open = In corso
tourney-list-finished = Conclusi

tourney-run-it = Dirigi il torneo
tourney-rounds = Round
tourney-to-print = Abbinamenti e referti da stampare
tourney-bracket = Tabellone
tourney-conflict =
    Al tavolo { $table } del round { $round } { $count ->
        [one] ha
       *[other] hanno
    } giocato { $names }, ma una correzione ha cambiato chi ci arriva. Deciderà un gestore.

tourney-table = Tavolo { $table }
tourney-play = Gioca
tourney-play-at = Gioca al tavolo { $table }
tourney-open = Apri
tourney-open-table = Apri il tavolo { $table }
tourney-open-table-of = Apri il tavolo di { $name }
tourney-find-table = Trova il tuo tavolo
tourney-table-status =
    .waiting = In attesa
    .playing = In corso
    .drawn = Pareggio
    .walkover = A tavolino
    .conflict = In dubbio
    .cancelled = Non giocato
tourney-away =
    .rests = Riposo
    .sits_out = In pausa
    .bye = Bye
    .no_table = Senza tavolo
    .excused = Assenza giustificata
    .absent = Assente
tourney-forfeit = forfait
tourney-ordinal = { $rank }º

bracket-winners = Tabellone vincenti
bracket-losers = Tabellone perdenti
bracket-third-place = Terzo posto
bracket-grand-final = Finalissima
bracket-reset = Bella
bracket-final = Finale
bracket-semi-finals = Semifinali
bracket-quarter-finals = Quarti di finale
bracket-bye = Bye
bracket-undecided = Da definire

crosstable-of = Tabella dei risultati di { $name }
crosstable-round = R{ $round }
crosstable-result =
    .won = Vinta
    .drawn = Pari
    .lost = Persa
    .walkover = A tavolino
    .forfeit = Forfait
    .bye = Bye
    .excused = Giustif.
    .absent = Assente
crosstable-versus = vs
crosstable-points = Punti: { FIGURE($points) }
crosstable-withdrawn = Ritiro
crosstable-behind = { NAME($tie_break, kind: "crosstable-tie-break") }: { FIGURE($own) } contro { FIGURE($theirs) }
crosstable-knockout = Le posizioni dipendono da fin dove è arrivato ciascuno nel tabellone.
crosstable-key = Come funzionano i criteri di spareggio
crosstable-tie-break =
    .buchholz_cut_1 = Buchholz cut 1
    .buchholz = Buchholz
    .sonneborn_berger = Sonneborn-Berger
    .head_to_head = Scontri diretti
    .wins = Vittorie
    .score = Punteggio
    .score_difference = Differenza punti
crosstable-tie-break-short =
    .buchholz_cut_1 = BH−1
    .buchholz = BH
    .sonneborn_berger = SB
    .head_to_head = SD
    .wins = Vitt.
    .score = Punt.
    .score_difference = Diff.
crosstable-tie-break-meaning =
    .buchholz_cut_1 = i punti degli avversari, senza il round che vale meno.
    .buchholz = la somma dei punti degli avversari.
    .sonneborn_berger = i punti di ogni avversario, moltiplicati per i punti fatti contro di lui.
    .head_to_head = i punti tra tutti i giocatori a pari merito, quando si sono incontrati tutti.
    .wins = i tavoli vinti giocando.
    .score = la somma dei punteggi fatti nelle partite.
    .score_difference = i punteggi fatti nelle partite, meno quelli degli avversari.

slips-back = Torna al torneo
slips-how-to-print = Stampa questa pagina dal menu del browser. I referti iniziano su un nuovo foglio.
slips-plays-first = Inizia
slips-house = Casa
slips-games-won = Partite vinte
slips-signed = Firma
slips-place = Posizione

organise-any-title = Senza titolo, ogni tavolo sceglie il proprio gioco.
organise-format = Formato
organise-format-about =
    .swiss = Tutti giocano ogni round, contro chi ha più o meno gli stessi punti.
    .round_robin = Tutti giocano contro tutti.
    .knockout = Una sconfitta e sei fuori.
    .double_knockout = Sei fuori alla seconda sconfitta.
    .tables = Tre o più per tavolo, con punti per ogni posizione.
organise-entrants =
    { $count } { $count ->
        [one] iscritto
       *[other] iscritti
    }
organise-qualifiers = Qualificati da una fase precedente
organise-qualify-from = Si qualificano da
organise-qualify-top = Quanti da ciascuno
organise-tap-players = Tocca i giocatori, partendo dalla prima testa di serie
organise-seeding = Teste di serie
organise-seeding-given = Nell’ordine scelto
organise-seeding-rating = Per rating
organise-seeding-lot = Per sorteggio
organise-how = Come si gioca
organise-who-together = Come formare i tavoli
organise-mix = Facce nuove a ogni round
organise-by-points = Vicini in classifica
organise-meeting = Ogni incontro
organise-one-game = Partita secca
organise-best-of = Al meglio di { $count }
organise-twice = Andata e ritorno
organise-third-place = Finale per il terzo posto
organise-reset = Rigioca la finalissima se per chi perde è la prima sconfitta
organise-counts = Le partite valgono per la classifica del club
organise-action = Crea il torneo
organise-needs-name = Dai un nome al torneo.
organise-needs-players = Tocca i giocatori iscritti.
organise-table-size = Massimo per tavolo
organise-exact = Solo tavoli pieni: gli altri riposano a turno
organise-points-by-place = Punti per posizione
organise-points-by-place-hint = Dal primo all’ultimo, separati da spazi, come 5 3 1 0. Se lasci vuoto, scendono in modo uniforme da 1 a 0.
organise-not-points = I punti sono numeri come 3 o 0,5, e «{ $text }» non lo è.
organise-tie-breaks = Criteri di spareggio, in ordine
organise-usual-tie-breaks = Se non ne scegli nessuno, valgono quelli abituali del formato.
organise-tie-break-score = Punteggio nelle partite
organise-delete = Elimina il torneo
organise-delete-question = Eliminare { $name }? Le sue partite restano, ma round e classifica andranno persi.

run-to-tournament = Abbinamenti e classifica
run-print = Stampa il round
run-settings = Impostazioni
run-pair = Abbina il round { $round }
run-draft = Round { $round }: bozza
run-draft-hint = La vedono solo i gestori finché non la pubblichi.
run-draft-outdated = La bozza non tiene ancora conto di queste modifiche.
run-draft-deleted = La bozza è stata eliminata.
run-pair-again = Riabbina
run-paired-again = Abbinamenti rifatti.
run-discard = Scarta le mie modifiche
run-overtaken = I round sono cambiati, e non contengono le tue modifiche per il round { $round }.
run-publish = Pubblica
run-published = Il round { $round } è pubblicato.
run-unfinished = Round { $round }: ancora da finire
run-take-back = Annulla il round { $round }
run-take-back-question = I giocatori l’hanno già visto. Annullarlo?
run-taken-back = Annullato.
run-next-stage = Crea la fase successiva
run-conflict =
    Al tavolo { $table } del round { $round } { $count ->
        [one] ha
       *[other] hanno
    } giocato { $names }. Dopo una correzione, quel tavolo spettava a { $instead }.
run-conflict-nobody =
    Al tavolo { $table } del round { $round } { $count ->
        [one] ha
       *[other] hanno
    } giocato { $names }. Dopo una correzione, quel tavolo non spettava a nessuno.
run-replay = Fai rigiocare
run-replayed = Il tavolo è di nuovo aperto. Le sue partite restano tra quelle del club.
run-let-stand = Conferma così
run-stands = Le partite sono confermate.

run-withdraw = Ritira
run-withdraw-named = Ritira { $name }
run-withdraw-question = Ritirare { $name }?
run-withdrawn = { $name } ha lasciato il torneo.
run-bring-back = Riammetti
run-bring-back-named = Riammetti { $name }
run-back = { $name } è di nuovo in gara.
run-late-entry = Iscrizione tardiva
run-choose-player = Scegli un giocatore
run-enter = Iscrivi { $name }
run-entered = { $name } ora è in gara.
run-newcomer = Qualcuno di nuovo? Prima { $link }.
run-newcomer-link = aggiungilo al club

wishes-away = Assenti in questo round
wishes-absent = Assente, senza punti
wishes-excused = Assenza giustificata, vale un pareggio
wishes-by-hand = Abbina a mano
wishes-tap-table = Tocca i giocatori di un tavolo, partendo da chi inizia
wishes-table-done = Il tavolo è completo
wishes-rests = Riposa
wishes-bye = Ha un bye
wishes-others = Tutti gli altri sono abbinati come al solito.

pairing-missing = Questo tavolo non esiste. Forse il suo round è stato riabbinato o annullato.
pairing-waiting = Questo tavolo attende il risultato di uno precedente.
pairing-playing = A questo tavolo c’è una partita in corso.
pairing-to-game = Vai alla partita
pairing-won = Ha vinto { $name }.
pairing-drawn = È finita in pareggio.
pairing-walkover = Vittoria a tavolino per { $name }.
pairing-nobody-came = Non si è presentato nessuno.
pairing-conflict = Dopo una correzione, qualcuno che ha giocato qui non ci arriva più. Decide un gestore.
pairing-cancelled = Questo tavolo non si gioca.
pairing-the-game = La partita
pairing-game = Partita { $number }
pairing-no-show = Qualcuno non si è presentato
pairing-who-no-show = Chi non si è presentato?
pairing-forfeit = Registra il forfait
pairing-undo-forfeit = Annulla il forfait
pairing-stray = Questi giocatori hanno una partita ({ $time }) non collegata a nessun tavolo: { $result }.
pairing-attach = È di questo tavolo
pairing-wrong-game = Una partita non è di questo tavolo
pairing-detach = Stacca la partita { $number } dal tavolo
pairing-detach-question = Resta tra le partite del club, ma qui non vale più.

report-game = Partita { $number }: inizia { $name }
report-enter = Come inserire il risultato
report-here = Segna i punti qui
report-winner = Solo il vincitore
report-places = Posizioni e punteggi
report-set-up = Cambia la preparazione
report-who-won = Chi ha vinto?
report-drawn = Pareggio
report-needs-winner = Tocca chi ha vinto, o Pareggio.
report-saved = Il risultato è salvato.
report-theirs = Un altro telefono ha appena inserito la partita { $number }.
report-is-yours = La tua è la partita { $number }?
report-overtaken = Il tavolo è andato avanti da quando hai scritto i dati qui sotto, che non sono stati salvati.
report-correct-theirs = Correggi quella già inserita

tonight-who = Chi c’è?
tonight-aim = Obiettivo
tonight-mix = Facce nuove
tonight-balance = Tavoli equilibrati
tonight-seat = Forma i tavoli
tonight-seat-again = Rifai i tavoli
tonight-tables = I tavoli
tonight-outdated = Questi tavoli non tengono conto delle tue modifiche qui sopra. Rifalli.
tonight-sitting-out = In pausa: { $names }
