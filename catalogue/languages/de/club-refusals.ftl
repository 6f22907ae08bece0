club-slug-taken = Es gibt schon einen Club mit dem Kürzel `{ $slug }`.
    .page = Es gibt schon einen Club mit dem Kürzel „{ $slug }“.
club-unknown-time-zone = `{ $given }` ist keine IANA-Zeitzone wie Europe/Berlin.
    .page = „{ $given }“ ist keine Zeitzone wie Europe/Berlin.
club-erase-needs-slug = Um den Club endgültig zu löschen, muss `confirm` sein Kürzel `{ $slug }` wiederholen.
    .page = Um den Club endgültig zu löschen, gib sein Kürzel „{ $slug }“ ein.
token-first-owner = Erster Vorstand
token-others-expire = Alle anderen Vorstands-Tokens des Clubs laufen binnen { $limit } Minuten ab. Erstelle zuerst eines, das länger gilt.
token-last-owner = Das ist das letzte Vorstands-Token des Clubs. Erstelle zuerst ein weiteres.
player-name-like-id = Ein Spielername darf nicht wie eine UUID aussehen, denn ein Sitz nimmt beides an.
player-name-too-long = Der Name ist zu lang.
player-name-taken = Im Club gibt es schon jemanden namens { $name }.
player-listed-twice = { $name } steht zweimal in der Liste. Streiche einen Eintrag oder unterscheide die beiden.
player-unknown =
    { $nearest ->
        [none] Im Club heißt niemand „{ $name }“. Lege die Person zuerst an.
       *[other] Im Club heißt niemand „{ $name }“. Meinst du { $nearest }? Sonst lege die Person zuerst an.
    }
player-unknown-in-seat =
    { $nearest ->
        [none] Im Club heißt niemand „{ $name }“. Lege die Person zuerst an, oder gib null für einen Gast an.
       *[other] Im Club heißt niemand „{ $name }“. Meinst du { $nearest }? Sonst lege die Person zuerst an, oder gib null für einen Gast an.
    }
player-gone = { $unknown }
    .page = Einer dieser Spieler wurde inzwischen zusammengeführt oder gelöscht.
player-seated-twice = { $name } belegt sowohl { SEAT($earlier) } als auch { SEAT($seat) }.
    .page = { $name } sitzt zweimal am Tisch.
player-named-twice = { $name } ist doppelt genannt.
player-has-matches = { $name } hat Partien, deren Ergebnisse bleiben. Du kannst die Person stattdessen archivieren, anonymisieren oder zusammenführen.
player-in-final-table = { $name } steht in der Abschlusstabelle einer Saison. Du kannst die Person stattdessen archivieren, anonymisieren oder zusammenführen.
player-has-adjustment = { $name } hat in einer Saison Straf- oder Bonuspunkte. Du kannst die Person stattdessen archivieren, anonymisieren oder zusammenführen.
player-has-entered = { $name } ist für das Turnier { $tournament } gemeldet. Du kannst die Person stattdessen archivieren, anonymisieren oder zusammenführen.
player-merged-into-self = Ein Spieler lässt sich nicht mit sich selbst zusammenführen.
player-merge-shared-matches =
    { $name } und { $other } saßen in { $count } { $count ->
        [one] Partie
       *[other] Partien
    } am selben Tisch, annullierte mitgezählt. Korrigiere dort zuerst die Spieler.
player-merge-shared-tournament = { $name } und { $other } sind beide für das Turnier { $tournament } gemeldet. Streiche einen der Namen dort, oder lösche das Turnier.
player-anonymous = Anonym { $code }
player-place-unknown = `{ $parameter }` enthält „{ $given }“. Gib einen `place` aus dem Probelauf an oder eines von { $kinds }.
season-is-closed = Die Saison ist abgeschlossen und behält ihre Abschlusstabelle. Öffne sie zuerst wieder.
season-ends-before-start = Die Saison endet am { $to }, also vor ihrem Beginn am { $from }.
    .page = Der letzte Tag ({ DATE($to) }) liegt vor dem ersten ({ DATE($from) }).
season-points-key = Ein Schlüssel von `points_by_rank` ist eine Anzahl von Parteien, 2 bis { $limit }.
season-adjustment-of-nothing = 0 Straf- oder Bonuspunkte ändern nichts.
season-adjustment-reason = Der Grund ist eine Zeile mit 1 bis 200 Zeichen.
season-too-many-adjustments = Eine Saison hat höchstens { $limit } Strafen und Boni.
title-merged-into-self = Ein Titel lässt sich nicht mit sich selbst zusammenführen.
title-in-use = Eine Saison, ein Turnier oder eine – vielleicht annullierte – Partie nutzt diesen Titel. Führe ihn stattdessen mit einem anderen zusammen.
title-unknown =
    { $nearest ->
        [none] Der Club hat keinen Titel „{ $name }“. Lege ihn zuerst an.
       *[other] Der Club hat keinen Titel „{ $name }“. Meinst du { $nearest }?
    }
title-name-taken = „{ $name }“ steht schon für den Titel { $title }. Wenn es dasselbe Spiel ist, führe beide zusammen.
title-too-many = Ein Club hat höchstens { $limit } Titel. Führe welche zusammen, oder lösche einige.
ruleset-first-name = Unsere Schachtel
ruleset-no-numbers = `rules` braucht mindestens eine Einstellung.
    .page = Gib mindestens einen Wert an.
ruleset-already-given = Der Club hat für `{ $setting }` schon einen anderen Wert angegeben. Der Vorstand kann ihn mit einem neuen Regelsatz und einer Neuwertung ändern.
    .page = Der Club hat für „{ NAME($setting, kind: "setting-name") }“ schon einen anderen Wert angegeben. Der Vorstand kann ihn mit einem neuen Regelsatz und einer Neuwertung ändern.
ruleset-in-use = Mit diesen Werten wurden Partien eingetragen oder neu gewertet, deshalb bleiben sie.
ruleset-of-other-game = Der Regelsatz gilt für `{ $game }`, nicht für `{ $given }`.
ruleset-reset-unknown = `reset` enthält „{ $given }“. Für die Wertung dieses Spiels zählen diese Einstellungen: { $known }.
ruleset-nothing-to-reset = `reset` enthält „{ $given }“. Die Wertung dieses Spiels hängt von keiner Einstellung ab.
ruleset-game-not-over = Die Partie läuft noch. Werte sie neu, sobald sie zu Ende ist.
ruleset-log-does-not-end = Nach diesen Regeln ist die Partie am Ende des Protokolls nicht vorbei.
webhook-not-an-address = Das ist keine Webadresse ({ $cause }). Sie muss mit https:// oder http:// beginnen.
webhook-other-scheme = Das ist keine Webadresse (anderes Schema). Sie muss mit https:// oder http:// beginnen.
webhook-host-not-allowed = Dieser Server sendet nur an { $hosts }.
webhook-private-address = { $address } ist keine öffentliche Adresse. Wer den Server betreibt, kann ihr Netz mit DUELBOOK_WEBHOOK_NETWORKS freigeben.
webhook-too-many = Ein Club hat höchstens { $limit } Webhooks. Lösche zuerst einen.
