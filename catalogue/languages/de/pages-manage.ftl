manage-players-none = Noch keine Spieler.
manage-players-add-many = Mehrere auf einmal anlegen
manage-players-one-a-line = Ein Name pro Zeile
manage-players-add-all = Alle anlegen
manage-players-added = { $count } Spieler angelegt.
manage-players-rename = Umbenennen
manage-players-name = Name
manage-players-same-as = Dieselbe Person wie
manage-players-merge-question = Alle Partien von { $name } auf { $into } übertragen? Das lässt sich nicht rückgängig machen.
manage-players-merge-twice = Beide stehen in einer Abschlusstabelle, und die bleibt, wie sie war: { JOIN($seasons, with: ", ") }. { $name } steht dort zweimal, vielleicht auch auf dem Podest, bis du die Saison öffnest und erneut abschließt.
manage-players-merge-voided = annulliert
manage-players-archive = Archivieren
manage-players-bring-back = Zurückholen
manage-players-anonymise = Anonymisieren
anonymising-intro = Die Ergebnisse von { $name } bleiben unter einem erfundenen Namen erhalten. Das lässt sich nicht rückgängig machen.
anonymising-mentions = Auch diese Texte ändern sich. Entferne das Häkchen, wo etwas anderes gemeint ist.
anonymising-place =
    .token = Token
    .season = Saison
    .adjustments = Strafen und Boni
    .ruleset = Regelsatz
    .tournament = Turnier
    .notes = Notizen
    .location = Ort
    .guests = Gäste
    .roles = Rollen
    .moves = Züge
    .reasons = Grund einer Korrektur
    .activity = Wer hat was geändert
anonymising-more =
    { $count ->
        [one] Und ein weiterer Text, der sich auch ändert.
       *[other] Und { $count } weitere, die sich alle ändern.
    }
anonymising-action = Namen löschen
tokens-invite = Die Spielrunde einladen
tokens-they-may = Eingeladene dürfen
tokens-may-score = Punkte eintragen
tokens-may-read = Nur lesen
tokens-for = Gültig für
tokens-half-day = 12 Stunden
tokens-week = 1 Woche
tokens-year = 1 Jahr
tokens-invitation-name = Name im Änderungsverlauf der Partien
tokens-game-night = Spieleabend
tokens-show-link = Link und QR-Code zeigen
tokens-powers =
    .reader = Mit diesem Zugang kann man nur lesen
    .scorer = Mit diesem Zugang kann man Punkte eintragen
    .owner = Mit diesem Zugang darf man alles
tokens-code = QR-Code des Anmeldelinks
tokens-link = Anmeldelink
tokens-link-until = Wer den Link hat, ist bis { $time } angemeldet.
tokens-link-local = Dieser Link funktioniert nur auf diesem Computer. Für Handys öffne diese Seite unter der Adresse, die der Computer in eurem Netzwerk hat.
tokens-heading = Tokens
tokens-role =
    .member = Mitglied
    .reader = Leser
    .scorer = Schreiber
    .owner = Vorstand
tokens-until = bis { $time }
tokens-expired = abgelaufen am { $time }
tokens-this-device = dieses Gerät
tokens-revoke = Widerrufen
tokens-revoke-named = { $name } widerrufen
tokens-revoke-question = „{ $name }“ widerrufen? Wer es hat, wird sofort abgemeldet.
tokens-revoke-own-question = „{ $name }“ widerrufen? Dieses Gerät wird sofort abgemeldet.
tokens-last-owner = Es ist das letzte Vorstands-Token, das nicht abläuft. Ohne ein solches kommt der Vorstand nur mit dem Admin-Token des Servers wieder hinein.
tokens-lasting = Ein Token, das nicht abläuft
tokens-holder = Für wen oder was?
tokens-it-may = Das Token darf
tokens-may-all = Alles
tokens-make = Token erstellen
tokens-secret = Das Token, nur dieses eine Mal sichtbar
seasons-none = Noch keine Saisons. Bis es eine gibt, zeigt die Clubseite die ewige Tabelle.
seasons-add = Saison anlegen
seasons-closed = Abgeschlossen
seasons-differs = Ergebnisse seither geändert
seasons-final-table = Abschlusstabelle
seasons-final-table-of = Abschlusstabelle von { $name }
seasons-adjust = Anpassen oder abschließen
seasons-adjust-named = { $name } anpassen oder abschließen
seasons-first-day = Erster Tag
seasons-last-day = Letzter Tag
seasons-games = Welche Spiele zählen? Ohne Auswahl alle
seasons-games-beside-titles = Spiele, die neben den Titeln zählen
seasons-some-titles = Nur bestimmte Titel
seasons-only-titles = Nur { $titles }
seasons-titles = Titel, die zählen
seasons-points-by-place = Stattdessen Punkte nach Platz, bei so vielen Spielern oder Teams
seasons-with-sides = Bei { $count } Parteien
seasons-sides = { $count } Parteien
seasons-best-of = Beste Ergebnisse, die zählen
seasons-best-of-hint = 0 = alle
seasons-min-played = Mindestzahl an Partien
seasons-tie-breaks = Feinwertung: der Reihe nach antippen
seasons-closed-hint = Die Saison ist abgeschlossen. Öffne sie wieder, um mehr als den Namen zu ändern.
seasons-save = Saison speichern
seasons-delete-question = Diese Saison löschen? Ihre Partien bleiben.
seasons-delete-with-adjustments = Diese Saison löschen? Ihre Partien bleiben, aber ihre Strafen und Boni ({ $count }) werden mit gelöscht.
season-table-open = Läuft. { $link }
season-table-closed = Abgeschlossen am { $time }. { $link }
season-table-link = Zur Tabelle
season-table-excel = Tabelle für Excel
season-table-close = Saison abschließen
season-table-close-question = Tabelle und Hauspokal so festhalten, wie sie jetzt sind?
season-table-close-waiting-question =
    { $count ->
        [one] { $count } Partie wartet noch auf die Werte aus der Schachtel und würde in der Abschlusstabelle fehlen. Die Saison ohne sie abschließen?
       *[other] { $count } Partien warten noch auf die Werte aus der Schachtel und würden in der Abschlusstabelle fehlen. Die Saison ohne sie abschließen?
    }
season-table-close-done = Die Saison ist abgeschlossen und steht bei den Ehrungen.
season-table-reopen = Saison wieder öffnen
season-table-reopen-question = Die Abschlusstabelle verwerfen? Die Tabelle wird dann aus den jetzigen Ergebnissen berechnet.
season-table-reopen-done = Die Saison ist wieder offen.
season-table-differences = Was sich beim Öffnen ändern würde
season-table-no-differences = Nur Spielstärken, Feinwertungen oder Duelle. Plätze und Punkte bleiben.
season-table-late =
    { $count } { $count ->
        [one] Partie
       *[other] Partien
    } seither geändert
season-table-row = Platz { $rank }, { $points } Pkt., { $played } gespielt
season-table-row-unranked = kein Platz, { $points } Pkt., { $played } gespielt
season-table-no-row = nicht dabei
adjustments-heading = Strafen und Boni
adjustments-none = Keine in dieser Saison.
adjustments-row = { $points } für { $name }
adjustments-remove = { $points } für { $name } entfernen
adjustments-remove-question = { $points } für { $name } zurücknehmen?
adjustments-hint = Unter 0 für eine Strafe
adjustments-reason = Grund
adjustments-add = Eintragen
manage-titles-none = Noch keine Titel. Wer eine Partie eines neuen Titels einträgt, legt ihn hier an.
manage-titles-new = Neuer Titel
manage-titles-who-wins = Wer gewinnt
manage-titles-choose = Wähle, wer gewinnt.
manage-titles-matches =
    { $count } { $count ->
        [one] Partie
       *[other] Partien
    }
manage-titles-also = auch { $names }
manage-titles-other-names = Weitere Namen, unter denen man ihn findet
manage-titles-same-as = Dasselbe Spiel wie
manage-titles-merge-question = Alle Partien von { $title } zu { $into } verschieben? Das lässt sich nicht rückgängig machen.
manage-titles-save = Titel speichern
manage-titles-would-change =
    { $count } { $count ->
        [one] Partie hätte
       *[other] Partien hätten
    } andere Plätze.
manage-titles-typed-stay =
    Von Hand eingetragene Plätze bleiben: { $count } { $count ->
        [one] Partie
       *[other] Partien
    }.
manage-titles-skipped =
    Punkte allein sagen nicht, ob gewonnen oder verloren wurde. Korrigiere { $count } { $count ->
        [one] Partie
       *[other] Partien
    } von Hand.
manage-titles-save-and-rank = Speichern und neu platzieren
manage-titles-merge = Endgültig zusammenführen
manage-titles-ranked =
    { $count } { $count ->
        [one] Partie
       *[other] Partien
    } neu platziert.
webhooks-none = Ein Webhook meldet Ergebnisse, Paarungen und Sieger sofort in euren Chat.
webhooks-new = Neuer Webhook
webhooks-post-to = Senden an
webhooks-app = Eine App
webhooks-url = URL des Webhooks
webhooks-url-hint = Bei Discord steht sie in den Kanaleinstellungen unter „Integrationen“, bei Slack unter „Incoming Webhooks“.
webhooks-announce = Was wird gemeldet?
webhooks-results = Ergebnisse
webhooks-corrections = Korrekturen
webhooks-voided = Annullierungen
webhooks-seasons = Saisonabschlüsse
webhooks-pairings = Paarungen
webhooks-winners = Turniersieger
webhooks-imports = Importe
webhooks-add = Webhook anlegen
webhooks-added = Angelegt. Sende einen Test, um zu sehen, ob er ankommt.
webhooks-repeat-question = Der Club sendet schon an diese URL. Noch einmal anlegen? Meldungen können dann doppelt ankommen.
webhooks-left-out = Der Chat hat die letzte Nachricht abgelehnt, sie wurde ausgelassen. Spätere werden weiter gesendet.
webhooks-title = { $format } auf { $host }
webhooks-secret = Der Signaturschlüssel, nur dieses eine Mal sichtbar
webhooks-send-test = Test senden
webhooks-tested = Test: { $outcome }.
webhooks-paused =
    Pausiert seit { $time }, nach { $count } { $count ->
        [one] Fehlversuch
       *[other] Fehlversuchen
    }. Es wird nichts gesendet.
webhooks-failing =
    { $count } { $count ->
        [one] Fehlversuch
       *[other] Fehlversuche
    } in Folge. Nächster Versuch: { $time }.
webhooks-resume = Fortsetzen
webhooks-resume-skipping = Fortsetzen, Verpasstes auslassen
webhooks-resumed = Fortgesetzt.
webhooks-delete-question = Den Webhook für { $title } löschen? Dorthin wird dann nichts mehr gesendet.
webhooks-deliveries = Letzte Zustellungen
webhooks-no-deliveries = Noch keine.
webhooks-test = Test
webhooks-outcome =
    .delivered = Zugestellt
    .rejected = Abgelehnt mit Status { $status }
    .timed_out = Keine rechtzeitige Antwort
    .unreachable = Nicht erreichbar
    .tls_failed = Keine sichere Verbindung
    .not_allowed = Dieser Server darf nicht an diese Adresse senden
    .pending = Noch offen
files-import = Import
files-export = Export
files-json = Alles als JSON
files-csv = Die Ergebnisse als CSV
files-hint = Die JSON-Datei enthält alles außer den Tokens und stellt den Club auf jedem Server wieder her.
