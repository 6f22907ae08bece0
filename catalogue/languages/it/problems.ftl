problem-title =
    .malformed_request = Richiesta malformata
    .unauthorized = Accesso richiesto
    .forbidden = Non consentito
    .not_found = Non trovato
    .method_not_allowed = Metodo non consentito
    .request_timeout = Richiesta scaduta
    .stale_version = Versione superata
    .name_taken = Nome già in uso
    .already_given = Valore già indicato
    .id_taken = Id già in uso
    .merge_conflict = Conflitto nell’unione
    .player_has_matches = Il giocatore ha delle partite
    .title_in_use = Titolo in uso
    .ruleset_in_use = Set di valori in uso
    .season_closed = Stagione chiusa
    .no_result = Ancora nessun risultato
    .open_disputes = Contestazioni aperte
    .tournament_closed = Torneo chiuso
    .last_owner = Ultimo gestore
    .match_voided = Partita invalidata
    .round_open = Round in corso
    .tournament_over = Torneo concluso
    .table_closed = Tavolo chiuso
    .draft_outdated = Bozza superata
    .too_late = Troppo tardi
    .cursor_gone = Cursore non più valido
    .too_large = Troppo grande
    .unsupported_media_type = Tipo di contenuto non supportato
    .invalid_field = Campo non valido
    .invalid_setup = Preparazione non valida
    .invalid_rules = Regole non valide
    .invalid_sheet = Scheda non valida
    .invalid_placings = Piazzamenti non validi
    .variant_not_in_play = Variante non in gioco
    .unknown_player = Giocatore sconosciuto
    .duplicate_player = Giocatore ripetuto
    .wrong_game = Gioco sbagliato
    .idempotency_key_reused = Chiave di idempotenza riutilizzata
    .illegal_move = Mossa non ammessa
    .nothing_to_undo = Niente da annullare
    .invalid_import = Importazione non valida
    .rate_limited = Troppe richieste
    .internal = Errore interno
    .unavailable = Non disponibile
problem-internal = Duelbook ha avuto un errore. La causa è nel suo log, sotto l’X-Request-Id di questa risposta.
problem-unavailable = Il database è occupato o non risponde. Riprova tra poco.
problem-match-voided = La partita è invalidata. Prima ripristinala.
problem-stale-version = La partita è alla versione { $version }, non alla { $given }. Rileggila.

problem-needs-token = Invia un token valido, come `Authorization: Bearer …`.
    .page = Prima accedi.
problem-needs-admin = Serve il token di amministrazione.
problem-needs-role = Serve il ruolo `{ $needed }`; quello del token è `{ $held }`.
    .page =
        { $needed ->
            [owner] Può farlo solo un gestore.
            [scorer] Può farlo solo un segnapunti o un gestore.
           *[reader] Può farlo solo un socio.
        }
problem-search-needs-token = Solo i soci possono cercare nelle note e nei luoghi. Invia un token.

problem-not-json-type = Invia il corpo come JSON, con `Content-Type: application/json`.
problem-body-not-json = Il corpo non è JSON: { $cause }.
problem-body-too-large = Il corpo supera il limite di { $limit } MiB.
problem-body-compressed = Invia il corpo non compresso.
problem-body-cut-short = Il corpo è arrivato incompleto.
problem-body-too-slow = Il corpo non è arrivato entro { $limit } s.
problem-query-invalid = La query non è valida: { $cause }.
problem-query-not-utf8 = La query non è in UTF-8.
problem-unknown-parameter = `{ $parameter }` non è un parametro di questa route, che accetta { $known }.
problem-no-parameters = `{ $parameter }` non è un parametro di questa route, che non ne accetta nessuno.
problem-id-not-uuid = L’id nel percorso non è un UUID.
problem-date-beyond-calendar = Una data della richiesta è fuori dagli anni da 0 a 9999.
problem-time-beyond-calendar = Data e ora devono cadere negli anni da 1 a 9999.
problem-bad-cursor = `after` non è un cursore di questo elenco.
problem-cursor-gone = Il feed non ha più questo cursore: il database è stato ripristinato a un momento precedente. Scarta la tua copia e leggi il feed dall’inizio.
problem-wrong-method = Questo percorso accetta { $methods }.
problem-no-such-route = Questa route non esiste. L’elenco è in /docs.
problem-key-length = Una Idempotency-Key ha da 1 a { $limit } caratteri.
problem-key-reused = Questa Idempotency-Key è già arrivata con un’altra richiesta. Usane una nuova.
problem-key-of-deleted = Questa richiesta è riuscita la prima volta, e poi la sua risorsa è stata eliminata. Non viene salvato nulla di nuovo.

problem-rate-limited = Troppe richieste. Riprova tra { $seconds } s.
problem-too-many-bodies = Troppe richieste di grandi dimensioni nello stesso momento. Riprova tra 5 s.
problem-busy-with-imports = Il server è occupato con altre importazioni. Riprova più tardi.
problem-busy-with-exports = Il server è occupato con altre esportazioni. Riprova più tardi.
problem-listeners-of-address = Non c’è spazio per altre connessioni in ascolto da questo indirizzo. Riprova tra 30 s.
problem-listeners-of-club = Non c’è spazio per altre connessioni in ascolto su questo club. Riprova tra 30 s.

no-such-adjustment = Questa penalità o questo bonus non esiste.
no-such-club = Questo club non esiste.
no-such-delivery = Questo invio non esiste.
no-such-entrant = Questo iscritto non esiste.
no-such-file = Questo file non esiste.
no-such-month = Questo mese non esiste.
no-such-game = Questo gioco non esiste.
no-such-import = Questa importazione non esiste.
no-such-match = Questa partita non esiste.
no-such-player = Questo giocatore non esiste.
no-such-round = Questo round non esiste.
no-such-ruleset = Questo set di valori non esiste.
no-such-season = Questa stagione non esiste.
no-such-table = Questo tavolo non esiste.
no-such-title = Questo titolo non esiste.
no-such-token = Questo token non esiste.
no-such-tournament = Questo torneo non esiste.
no-such-webhook = Questo webhook non esiste.

field-path = `{ $field }`
field-body = Il corpo
field-missing = { $subject } è obbligatorio.
field-unknown = { $subject } non è un campo conosciuto.
    .page = { $subject } non è valido.
field-wrong-type = { $subject } deve essere di tipo { JOIN($types, with: " o ") }.
    .page =
        { $number ->
            [integer] { $subject } deve essere un numero intero.
            [number] { $subject } deve essere un numero.
           *[none] { $subject } non è valido.
        }
field-not-an-option = { $subject } deve essere uno tra { $options }.
field-too-small = { $subject } deve essere almeno { $limit }.
field-too-large = { $subject } deve essere al massimo { $limit }.
field-empty = { $subject } non può essere vuoto.
field-too-short =
    { $subject } deve avere almeno { $limit } { $limit ->
        [one] carattere
       *[other] caratteri
    }.
field-too-long =
    { $subject } può avere al massimo { $limit } { $limit ->
        [one] carattere
       *[other] caratteri
    }.
field-too-few =
    { $subject } deve avere almeno { $limit } { $limit ->
        [one] voce
       *[other] voci
    }.
field-too-many =
    { $subject } può avere al massimo { $limit } { $limit ->
        [one] voce
       *[other] voci
    }.
field-pattern = { $subject } deve corrispondere al pattern { $pattern }.
    .page = { $subject } non è valido.
field-not-a-date = { $subject } deve essere una data, come 2026-03-14.
field-not-a-time = { $subject } deve essere una data e ora RFC 3339, come 2026-03-14T19:30:00+01:00.
field-format = { $subject } deve avere il formato { $format }.
field-invalid = { $subject } non è valido: { $cause }.
    .page = { $subject } non è valido.
field-nul = { $subject } contiene un carattere NUL, che non si può salvare.
field-nul-in-query = `{ $field }` contiene un carattere NUL.
field-name-blank = Un nome non può essere vuoto.
field-name-too-long = Un nome ha al massimo { $limit } caratteri.
field-name-has-controls = Un nome non può contenere ritorni a capo o altri caratteri di controllo.
