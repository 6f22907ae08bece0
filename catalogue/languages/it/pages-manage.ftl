manage-players-none = Ancora nessun giocatore.
manage-players-add-many = Aggiungi più giocatori insieme
manage-players-one-a-line = Un nome per riga
manage-players-add-all = Aggiungili tutti
manage-players-added =
    { $count } { $count ->
        [one] giocatore aggiunto
       *[other] giocatori aggiunti
    }.
manage-players-rename = Rinomina
manage-players-name = Nome
manage-players-same-as = È la stessa persona di
manage-players-merge-question = Passare tutte le partite di { $name } a { $into }? Non si può annullare.
manage-players-merge-twice = Entrambi i nomi sono in una classifica finale, che resta com’era alla chiusura: { JOIN($seasons, with: ", ") }. { $name } vi comparirà due volte, forse anche sul podio, finché non riapri la stagione e la chiudi di nuovo.
manage-players-merge-voided = invalidata
manage-players-archive = Archivia
manage-players-bring-back = Riattiva
manage-players-anonymise = Anonimizza

anonymising-intro = I risultati di { $name } restano, sotto un nome inventato. Non si può annullare.
anonymising-mentions = Cambiano anche questi testi. Togli la spunta a quelli che si riferiscono ad altro.
anonymising-place =
    .token = Token
    .season = Stagione
    .adjustments = Penalità e bonus
    .ruleset = Set di valori
    .tournament = Torneo
    .notes = Note
    .location = Luogo
    .guests = Ospiti
    .roles = Ruoli
    .moves = Mosse
    .reasons = Motivo di una correzione
    .activity = Chi ha cambiato cosa
anonymising-more =
    { $count ->
        [one] E un altro, che cambia a sua volta.
       *[other] E altri { $count }, che cambiano tutti.
    }
anonymising-action = Cancella il nome

tokens-invite = Invita chi è al tavolo
tokens-they-may = Possono
tokens-may-score = Inserire punteggi
tokens-may-read = Solo leggere
tokens-for = Per
tokens-half-day = 12 ore
tokens-week = Una settimana
tokens-year = Un anno
tokens-invitation-name = Nome nella cronologia delle partite
tokens-game-night = Serata di gioco
tokens-show-link = Mostra link e codice QR
tokens-powers =
    .reader = Chi lo ha può solo leggere
    .scorer = Chi lo ha può inserire punteggi
    .owner = Chi lo ha può fare tutto
tokens-code = Codice QR del link di accesso
tokens-link = Link di accesso
tokens-link-until = Chiunque lo abbia può accedere. Scadenza: { $time }.
tokens-link-local = Questo link funziona solo su questo computer. Per i telefoni, apri la pagina con l’indirizzo che il computer ha nella tua rete.

tokens-heading = Token
tokens-role =
    .member = Socio
    .reader = Lettore
    .scorer = Segnapunti
    .owner = Gestore
tokens-until = scade: { $time }
tokens-expired = scaduto: { $time }
tokens-this-device = questo dispositivo
tokens-revoke = Revoca
tokens-revoke-named = Revoca { $name }
tokens-revoke-question = Revocare «{ $name }»? Chi lo usa perde subito l’accesso.
tokens-revoke-own-question = Revocare «{ $name }»? Questo dispositivo perde subito l’accesso.
tokens-last-owner = È l’ultimo token da gestore senza scadenza. Se non ne resta nessuno, un gestore può rientrare solo con il token di amministrazione del server.

tokens-lasting = Un token senza scadenza
tokens-holder = Chi o che cosa lo usa
tokens-it-may = Può
tokens-may-all = Fare tutto
tokens-make = Crea il token
tokens-secret = Il token, mostrato solo questa volta

seasons-none = Ancora nessuna stagione. Finché non ce n’è una, la pagina del club mostra la classifica di sempre.
seasons-add = Aggiungi una stagione
seasons-closed = Chiusa
seasons-differs = Risultati cambiati dopo
seasons-final-table = Classifica finale
seasons-final-table-of = Classifica finale di { $name }
seasons-adjust = Rettifica o chiudi
seasons-adjust-named = Rettifica o chiudi { $name }

seasons-first-day = Primo giorno
seasons-last-day = Ultimo giorno
seasons-games = Giochi validi (tutti, se non ne scegli nessuno)
seasons-games-beside-titles = Giochi validi oltre ai titoli
seasons-some-titles = Solo alcuni titoli
seasons-only-titles = Solo { $titles }
seasons-titles = Titoli validi
seasons-points-by-place = Oppure punti per posizione, quando i giocatori (o le squadre) sono
seasons-with-sides = Con { $count } giocatori o squadre
seasons-sides = { $count } giocatori o squadre
seasons-best-of = Migliori risultati che contano
seasons-best-of-hint = 0 per tutti
seasons-min-played = Partite minime per la classifica
seasons-tie-breaks = Criteri di spareggio, nell’ordine in cui li tocchi
seasons-closed-hint = La stagione è chiusa. Riaprila per cambiare altro oltre al nome.
seasons-save = Salva la stagione
seasons-delete-question = Eliminare questa stagione? Le sue partite restano.
seasons-delete-with-adjustments = Eliminare questa stagione? Le sue partite restano, ma penalità e bonus ({ $count }) vengono eliminati con lei.

season-table-open = Aperta. { $link }
season-table-closed = Chiusa in data { $time }. { $link }
season-table-link = Vedi la classifica
season-table-excel = La classifica, per Excel
season-table-close = Chiudi la stagione
season-table-close-question = Fissare la classifica e la Coppa delle Case così come sono ora?
season-table-close-waiting-question =
    { $count ->
        [one] { $count } partita attende ancora i valori della scatola, e resterebbe fuori dalla classifica finale. Chiudere lo stesso la stagione?
       *[other] { $count } partite attendono ancora i valori della scatola, e resterebbero fuori dalla classifica finale. Chiudere lo stesso la stagione?
    }
season-table-close-done = La stagione è chiusa, ed è nell’albo d’oro.
season-table-reopen = Riapri la stagione
season-table-reopen-question = Rinunciare alla classifica finale? Verrà ricalcolata dai risultati così come sono ora.
season-table-reopen-done = La stagione è di nuovo aperta.
season-table-differences = Che cosa cambierebbe riaprendola
season-table-no-differences = Solo rating, criteri di spareggio o duelli. Posizioni e punti restano.
season-table-late =
    { $count } { $count ->
        [one] partita cambiata
       *[other] partite cambiate
    } dopo la chiusura

season-table-row =
    posizione { $rank }, { $points } { $points ->
        [one] punto
       *[other] punti
    }, { $played } { $played ->
        [one] partita
       *[other] partite
    }
season-table-row-unranked =
    senza posizione, { $points } { $points ->
        [one] punto
       *[other] punti
    }, { $played } { $played ->
        [one] partita
       *[other] partite
    }
season-table-no-row = non presente

adjustments-heading = Penalità e bonus
adjustments-none = In questa stagione non ce ne sono.
adjustments-row = { $points } per { $name }
adjustments-remove = Togli { $points } per { $name }
adjustments-remove-question = Annullare { $points } per { $name }?
adjustments-hint = Negativi per una penalità
adjustments-reason = Motivo
adjustments-add = Aggiungi

manage-titles-none = Ancora nessun titolo. Quando registri una partita a un titolo nuovo, compare qui.
manage-titles-new = Nuovo titolo
manage-titles-who-wins = Chi vince
manage-titles-choose = Scegli chi vince.
manage-titles-matches =
    { $count } { $count ->
        [one] partita
       *[other] partite
    }
manage-titles-also = anche { $names }
manage-titles-other-names = Altri nomi con cui trovarlo
manage-titles-same-as = È lo stesso gioco di
manage-titles-merge-question = Spostare tutte le partite di { $title } in { $into }? Non si può annullare.
manage-titles-save = Salva il titolo
manage-titles-would-change =
    { $count } { $count ->
        [one] partita avrebbe
       *[other] partite avrebbero
    } posizioni diverse.
manage-titles-typed-stay =
    Le posizioni inserite a mano restano: { $count } { $count ->
        [one] partita
       *[other] partite
    }.
manage-titles-skipped =
    I soli punteggi non dicono se si è vinto o perso. Correggi a mano { $count } { $count ->
        [one] partita
       *[other] partite
    }.
manage-titles-save-and-rank = Salva e ricalcola le posizioni
manage-titles-merge = Unisci per sempre
manage-titles-ranked =
    Posizioni ricalcolate in { $count } { $count ->
        [one] partita
       *[other] partite
    }.

webhooks-none = Un webhook pubblica in tempo reale nella tua chat risultati, abbinamenti e vincitori.
webhooks-new = Un nuovo webhook
webhooks-post-to = Pubblica su
webhooks-app = Un’app
webhooks-url = URL del webhook
webhooks-url-hint = Su Discord è nelle impostazioni del canale, alla voce Integrazioni; su Slack in Incoming Webhooks.
webhooks-announce = Annuncia
webhooks-results = Risultati
webhooks-corrections = Correzioni
webhooks-voided = Risultati invalidati
webhooks-seasons = Stagioni chiuse
webhooks-pairings = Abbinamenti
webhooks-winners = Vincitori dei tornei
webhooks-imports = Importazioni
webhooks-add = Aggiungi il webhook
webhooks-added = Aggiunto. Invia una prova per vedere se funziona.
webhooks-repeat-question = Il club invia già a questo URL. Aggiungerlo di nuovo? Le notizie potrebbero arrivare due volte.
webhooks-left-out = La chat ha rifiutato l’ultimo messaggio, che è stato saltato. I successivi vengono inviati comunque.

webhooks-title = { $format } su { $host }
webhooks-secret = Il segreto di firma, mostrato solo questa volta
webhooks-send-test = Invia una prova
webhooks-tested = Prova: { $outcome }.
webhooks-paused =
    Messo in pausa in data { $time }, dopo { $count } { $count ->
        [one] tentativo fallito
       *[other] tentativi falliti
    }. Non viene pubblicato nulla.
webhooks-failing =
    { $count } { $count ->
        [one] tentativo fallito
       *[other] tentativi falliti di fila
    }. Il prossimo: { $time }.
webhooks-resume = Riprendi
webhooks-resume-skipping = Riprendi senza gli arretrati
webhooks-resumed = Di nuovo attivo.
webhooks-delete-question = Eliminare il webhook per { $title }? Lì non verrà più pubblicato nulla.
webhooks-deliveries = Invii recenti
webhooks-no-deliveries = Ancora nessuno.
webhooks-test = Prova
webhooks-outcome =
    .delivered = Consegna riuscita
    .rejected = Consegna rifiutata con lo stato { $status }
    .timed_out = Nessuna risposta in tempo
    .unreachable = Indirizzo irraggiungibile
    .tls_failed = Nessuna connessione sicura
    .not_allowed = Questo server non può inviare a quell’indirizzo
    .pending = Ancora nessun esito

files-import = Importa
files-export = Esporta
files-json = Tutto, in JSON
files-csv = I risultati, in CSV
files-hint = Il file JSON contiene tutto tranne i token, e ripristina il club su qualsiasi server.
