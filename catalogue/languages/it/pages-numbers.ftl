setting-name =
    .favour_table = tabella dei favori
    .potion_master_points = punti del maestro di pozioni
    .potion_master_tie = parità nelle pozioni
    .latecomer_penalty = penalità del ritardatario
    .delay_token_penalty = penalità per segnalino ritardo
    .time_turner_tokens = segnalini della GiraTempo
    .reward_deck = mazzo delle ricompense
    .track_honoris = Honoris del tracciato
    .marker_honoris = Honoris dei segnalini round
    .gold_steps = passi del gettone dorato
    .equal_spells = incantesimi di pari forza
    .spaces_to_stun = caselle per stordire
    .stuns_to_win = stordimenti per vincere
    .allies_ready = attivazione degli Alleati

numbers-assumed = Questi punteggi si basano su valori ipotizzati, non su quelli dell’editore: { NAME($settings, kind: "setting-name") }. { $link }.
numbers-enter-yours = Inserisci i valori della tua scatola
numbers-assumed-short = Valori ipotizzati
numbers-enter = Inserisci i valori
numbers-give = Indica i valori
numbers-waiting =
    { $count ->
        [one] { $count } partita attende i valori della scatola, e non vale ancora.
       *[other] { $count } partite attendono i valori della scatola, e non valgono ancora.
    }
numbers-missing = A questo punteggio mancano dei valori della scatola: { NAME($settings, kind: "setting-name") }. Finché non si conoscono, non vince nessuno.

numbers-question =
    .favour_table = punti per i favori
    .potion_master_points = punti per il maestro di pozioni
    .potion_master_tie = regola per la parità nelle pozioni
    .latecomer_penalty = punti che perde il ritardatario
    .delay_token_penalty = punti persi per ogni segnalino ritardo
    .time_turner_tokens = segnalini ritardo restituiti con una GiraTempo
    .track_honoris = Honoris lungo il tracciato
    .marker_honoris = Honoris per i segnalini round
    .gold_steps = passi per un gettone dorato
numbers-where =
    .favour_table = La tabella sulla scatola delle quattro Case. Copiala fino all’ultima riga.
    .potion_master_points = Per chi ha più pozioni. Vedi il conteggio finale nel regolamento.
    .potion_master_tie = Quando più giocatori sono in testa. Vedi il maestro di pozioni nel regolamento.
    .latecomer_penalty = Per chi ha più segnalini ritardo. Vedi le carte ritardatario, o il conteggio finale. 0 se non ne perde.
    .delay_token_penalty = Vedi il conteggio finale nel regolamento. 0 se perde punti solo il ritardatario.
    .time_turner_tokens = Vedi la carta, o l’elenco delle ricompense nel regolamento. 99 se li fa restituire tutti.
    .track_honoris = Parti dal centro del tracciato e copia un lato fino in fondo. Compariranno altri campi.
    .marker_honoris = Vedi i cinque segnalini round, o il conteggio finale nel regolamento.
    .gold_steps = Solo per la variante gran mago. Vedi la sua parte del regolamento.
numbers-not-known = Non si sa ancora
numbers-gap = Il campo «{ $entry }» è ancora vuoto.
numbers-tie-nobody = Punti a nessuno
numbers-tie-everyone = Punti a ognuno
numbers-track-middle = Centro
numbers-favours =
    { $count } { $count ->
        [one] favore
       *[other] favori
    }
numbers-track-steps =
    { $count } { $count ->
        [one] passo
       *[other] passi
    }

numbers-save = Salva i valori
numbers-none-typed = Non hai ancora inserito nessun valore.
numbers-spare = Non servono per questa partita, ma per le prossime
numbers-leave-out = Lascia vuoto ciò che non trovi. Solo un gestore può cambiare un valore già salvato.
numbers-given-meanwhile = Nel frattempo qualcuno ha indicato un altro valore per «{ $numbers }». Dei tuoi non è stato salvato nulla. Un gestore può cambiare un valore.
numbers-at-end = Chi ha vinto? Lo decide la tua scatola
numbers-at-end-why = La partita è finita ed è salvata. Per il punteggio servono valori che si trovano solo nella scatola.
numbers-at-start = Che valori riporta la tua scatola?
numbers-at-start-why = Per il punteggio servono valori che si trovano solo nella scatola. Il club li indica una volta sola, ora o a fine partita.
numbers-later = Più tardi
numbers-left-out = Per ora il punteggio non comprende: { $numbers }. { $link }.
numbers-give-yours = Indica i valori della tua scatola
numbers-page-title = Che valori riporta la tua scatola di { $title }?
numbers-page-why = Duelbook non conosce questi valori, e non proclama un vincitore tirando a indovinare. Il club li indica una volta sola.
numbers-page-all-given = Il club ha indicato tutti i valori di { $title }
numbers-page-complete = Non manca nulla
numbers-page-back = Torna indietro
numbers-page-change = Cambia un valore già indicato
numbers-page-waiting =
    { $count ->
        [one] { $link } è finita, e attende i suoi valori.
       *[other] { $link } sono finite, e attendono i loro valori.
    }
numbers-page-matches =
    { $count } { $count ->
        [one] partita
       *[other] partite
    }
numbers-page-finished =
    Ora { $count } { $count ->
        [one] partita ha
       *[other] partite hanno
    } un risultato.

box-source =
    .assumed = Ipotizzato
    .reported = Da una recensione
    .printed = Come stampato
    .club = Dalla nostra scatola
box-about =
    .reward_deck = Le copie di ogni carta ricompensa. Se il club le indica, le carte rivelate devono rispettarle.
    .equal_spells = Se il secondo giocatore può rispondere con la stessa forza, punto su cui le recensioni non concordano: con avviso, vietato o permesso.
    .spaces_to_stun = A quante caselle dalla casella inizio un giocatore è stordito.
    .stuns_to_win = Quanti stordimenti servono per vincere la partita.
    .allies_ready = Se un Alleato agisce subito o dal turno dopo. Nell’esempio del regolamento agisce subito, e «Subito» accetta partite giocate in entrambi i modi.
box-option =
    .warn = Con avviso
    .forbidden = Vietato
    .allowed = Permesso
    .at_once = Subito
    .next_turn = Dal turno dopo
box-yes = Sì
box-value = Valore
box-given = È il valore della nostra scatola
box-stand-in = Si usa il valore provvisorio: { $value }.
box-not-given = Non indicato. Le partite a cui serve restano in attesa.
box-intro = Copia i valori dalla tua scatola. Un’anteprima mostra che cosa cambierebbero nelle partite precedenti.
box-stand-ins = Usa valori provvisori per i campi vuoti
box-stand-ins-hint = Sono ipotesi di Duelbook, non i valori dell’editore, e spesso danno un altro vincitore.
box-saved-name = La nostra scatola, { DATE($date) }
box-saved = Valori salvati finora
box-default = Per le nuove partite
box-delete-question = Eliminare { $name }?
box-delete-named = Elimina { $name }

box-preview = Anteprima del ricalcolo
box-preview-title = Che cosa farebbe un ricalcolo
box-preview-counts =
    { $changed } { $changed ->
        [one] partita cambierebbe
       *[other] partite cambierebbero
    }, { $unchanged } no, e { $skipped } { $skipped ->
        [one] verrebbe saltata
       *[other] verrebbero saltate
    }.
box-preview-finished =
    { $count ->
        [one] { $count } partita uscirebbe dall’attesa, e avrebbe un risultato.
       *[other] { $count } partite uscirebbero dall’attesa, e avrebbero un risultato.
    }
box-preview-waiting =
    { $count } { $count ->
        [one] partita resterebbe
       *[other] partite resterebbero
    } senza risultato, per via di un valore lasciato vuoto.
box-place-moves = posizione { $before } → { $after }
box-places-change = Cambiano le posizioni
box-skipped = Saltate
box-only-new = Solo per le nuove partite
box-rescore = Usali e ricalcola
box-adopted = Le partite nuove e quelle in attesa usano questi valori.
box-adopted-and-rescored =
    Le partite nuove e quelle in attesa usano questi valori. { $count } { $count ->
        [one] partita ricalcolata
       *[other] partite ricalcolate
    }.
