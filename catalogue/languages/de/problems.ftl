problem-title =
    .malformed_request = Fehlerhafte Anfrage
    .unauthorized = Nicht angemeldet
    .forbidden = Nicht erlaubt
    .not_found = Nicht gefunden
    .method_not_allowed = Methode nicht erlaubt
    .request_timeout = Zeit überschritten
    .stale_version = Veraltete Version
    .name_taken = Name vergeben
    .already_given = Schon angegeben
    .id_taken = ID vergeben
    .merge_conflict = Konflikt beim Zusammenführen
    .player_has_matches = Spieler hat Partien
    .title_in_use = Titel in Gebrauch
    .ruleset_in_use = Regelsatz in Gebrauch
    .season_closed = Saison abgeschlossen
    .no_result = Noch kein Ergebnis
    .open_disputes = Offene Einsprüche
    .tournament_closed = Turnier abgeschlossen
    .last_owner = Letzter Vorstand
    .match_voided = Partie annulliert
    .round_open = Runde noch offen
    .tournament_over = Turnier beendet
    .table_closed = Tisch geschlossen
    .draft_outdated = Entwurf veraltet
    .too_late = Zu spät
    .cursor_gone = Cursor verfallen
    .too_large = Zu groß
    .unsupported_media_type = Medientyp nicht unterstützt
    .invalid_field = Ungültiges Feld
    .invalid_setup = Ungültige Aufstellung
    .invalid_rules = Ungültige Regeln
    .invalid_sheet = Ungültiger Wertungsbogen
    .invalid_placings = Ungültige Platzierungen
    .variant_not_in_play = Variante nicht im Spiel
    .unknown_player = Unbekannter Spieler
    .duplicate_player = Doppelter Spieler
    .wrong_game = Falsches Spiel
    .idempotency_key_reused = Idempotenzschlüssel schon benutzt
    .illegal_move = Unerlaubter Zug
    .nothing_to_undo = Nichts zurückzunehmen
    .invalid_import = Ungültiger Import
    .rate_limited = Zu viele Anfragen
    .internal = Interner Fehler
    .unavailable = Nicht verfügbar
problem-internal = In Duelbook ist ein Fehler aufgetreten. Die Ursache steht im Server-Log unter der X-Request-Id dieser Antwort.
problem-unavailable = Die Datenbank ist ausgelastet oder antwortet nicht. Versuch es gleich noch einmal.
problem-match-voided = Die Partie ist annulliert. Stelle sie zuerst wieder her.
problem-stale-version = Die Partie hat Version { $version }, nicht { $given }. Lade sie neu.
problem-needs-token = Sende ein gültiges Token als `Authorization: Bearer …`.
    .page = Melde dich zuerst an.
problem-needs-admin = Dafür ist das Admin-Token nötig.
problem-needs-role = Dafür ist die Rolle `{ $needed }` nötig; das Token hat `{ $held }`.
    .page =
        { $needed ->
            [owner] Das kann nur der Vorstand.
            [scorer] Das können nur Schreiber und Vorstand.
           *[reader] Das können nur Mitglieder.
        }
problem-search-needs-token = Nur Mitglieder können Notizen und Orte durchsuchen. Sende ein Token.
problem-not-json-type = Sende den Body als JSON, mit `Content-Type: application/json`.
problem-body-not-json = Der Body ist kein JSON: { $cause }.
problem-body-too-large = Der Body überschreitet die Grenze von { $limit } MiB.
problem-body-compressed = Sende den Body unkomprimiert.
problem-body-cut-short = Der Body ist unvollständig angekommen.
problem-body-too-slow = Der Body ist nicht innerhalb von { $limit } s angekommen.
problem-query-invalid = Die Query ist ungültig: { $cause }.
problem-query-not-utf8 = Die Query ist kein UTF-8.
problem-unknown-parameter = `{ $parameter }` ist kein Parameter dieser Route. Sie kennt { $known }.
problem-no-parameters = `{ $parameter }` ist kein Parameter dieser Route. Sie hat keine.
problem-id-not-uuid = Die ID im Pfad ist keine UUID.
problem-date-beyond-calendar = Ein Datum in der Anfrage liegt außerhalb der Jahre 0 bis 9999.
problem-time-beyond-calendar = Der Zeitpunkt muss in den Jahren 1 bis 9999 liegen.
problem-bad-cursor = `after` ist kein Cursor dieser Liste.
problem-cursor-gone = Der Feed kennt diesen Cursor nicht mehr: Die Datenbank wurde auf einen früheren Stand zurückgesetzt. Verwirf deine Kopie, und lies den Feed von vorn.
problem-wrong-method = Dieser Pfad erlaubt { $methods }.
problem-no-such-route = Diese Route gibt es nicht. Unter /docs stehen alle.
problem-key-length = Ein Idempotency-Key hat 1 bis { $limit } Zeichen.
problem-key-reused = Dieser Idempotency-Key kam schon mit einer anderen Anfrage. Nimm einen neuen.
problem-key-of-deleted = Diese Anfrage war beim ersten Mal erfolgreich, und ihre Ressource wurde inzwischen gelöscht. Es wird nichts erneut gespeichert.
problem-rate-limited = Zu viele Anfragen. Versuch es in { $seconds } s noch einmal.
problem-too-many-bodies = Gerade werden zu viele große Anfragen gleichzeitig gesendet. Versuch es in 5 s noch einmal.
problem-busy-with-imports = Der Server ist mit anderen Importen beschäftigt. Versuch es später noch einmal.
problem-busy-with-exports = Der Server ist mit anderen Exporten beschäftigt. Versuch es später noch einmal.
problem-listeners-of-address = Von dieser Adresse sind keine weiteren Live-Verbindungen möglich. Versuch es in 30 s noch einmal.
problem-listeners-of-club = Für diesen Club sind keine weiteren Live-Verbindungen möglich. Versuch es in 30 s noch einmal.
no-such-adjustment = Diese Straf- oder Bonuspunkte gibt es nicht.
no-such-club = Diesen Club gibt es nicht.
no-such-delivery = Diese Zustellung gibt es nicht.
no-such-entrant = Diesen Teilnehmer gibt es nicht.
no-such-file = Diese Datei gibt es nicht.
no-such-month = Diesen Monat gibt es nicht.
no-such-game = Dieses Spiel gibt es nicht.
no-such-import = Diesen Import gibt es nicht.
no-such-match = Diese Partie gibt es nicht.
no-such-player = Diesen Spieler gibt es nicht.
no-such-round = Diese Runde gibt es nicht.
no-such-ruleset = Diesen Regelsatz gibt es nicht.
no-such-season = Diese Saison gibt es nicht.
no-such-table = Diesen Tisch gibt es nicht.
no-such-title = Diesen Titel gibt es nicht.
no-such-token = Dieses Token gibt es nicht.
no-such-tournament = Dieses Turnier gibt es nicht.
no-such-webhook = Diesen Webhook gibt es nicht.
field-path = `{ $field }`
field-body = Der Body
field-missing = { $subject } fehlt.
field-unknown = { $subject } ist kein bekanntes Feld.
    .page = { $subject } ist ungültig.
field-wrong-type = { $subject } muss vom Typ { JOIN($types, with: " oder ") } sein.
    .page =
        { $number ->
            [integer] { $subject } muss eine ganze Zahl sein.
            [number] { $subject } muss eine Zahl sein.
           *[none] { $subject } ist ungültig.
        }
field-not-an-option = { $subject } muss eines von { $options } sein.
field-too-small = { $subject } muss mindestens { $limit } sein.
field-too-large = { $subject } darf höchstens { $limit } sein.
field-empty = { $subject } darf nicht leer sein.
field-too-short = { $subject } braucht mindestens { $limit } Zeichen.
field-too-long = { $subject } darf höchstens { $limit } Zeichen haben.
field-too-few = { $subject } braucht mindestens { $limit } Einträge.
field-too-many =
    { $subject } darf höchstens { $limit } { $limit ->
        [one] Eintrag
       *[other] Einträge
    } haben.
field-pattern = { $subject } muss zum Muster { $pattern } passen.
    .page = { $subject } ist ungültig.
field-not-a-date = { $subject } muss ein Datum wie 2026-03-14 sein.
field-not-a-time = { $subject } muss ein Zeitpunkt nach RFC 3339 sein, etwa 2026-03-14T19:30:00+01:00.
field-format = { $subject } muss das Format { $format } haben.
field-invalid = { $subject } ist ungültig: { $cause }.
    .page = { $subject } ist ungültig.
field-nul = { $subject } enthält ein NUL-Zeichen, das sich nicht speichern lässt.
field-nul-in-query = `{ $field }` enthält ein NUL-Zeichen.
field-name-blank = Ein Name darf nicht leer sein.
field-name-too-long = Ein Name hat höchstens { $limit } Zeichen.
field-name-has-controls = Ein Name darf keine Zeilenumbrüche oder anderen Steuerzeichen enthalten.
