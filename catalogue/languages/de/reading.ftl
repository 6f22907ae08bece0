read-place-file = Datei
read-place-all-rows = alle Zeilen
read-place-row = Zeile { $row }
read-place-row-range = Zeilen { $first }–{ $last }
read-place-rows = Zeilen { $rows }
read-place-column = Spalte { $column }
read-place-cell = Zelle { $column }{ $row }
read-place-sheet = Blatt { $name }
read-place-in-sheet = Blatt { $name }, { $within }
read-place-play = Partie { $id }
read-place-play-number = Partie Nr. { $number }
read-text-in-place = „{ $text }“ ({ $place })
import-at-place = { $place }: { $detail }
read-empty = Die Datei ist leer.
read-gzip = Die Datei ist mit gzip gepackt. Entpacke sie zuerst.
read-pdf = Die Datei ist ein PDF. Sende die Tabellendatei, aus der es gedruckt wurde.
read-picture = Die Datei ist ein Bild. Sende die Tabellendatei, die es zeigt.
read-not-text = Die Datei ist weder Text noch eine Arbeitsmappe. Speichere sie als xlsx oder CSV, und sende das.
read-bad-encoding = Die Datei ist kein gültiger { $encoding }-Text. Speichere sie als UTF-8, oder setze { OPTION("encoding") }.
read-unknown-encoding = { OPTION("encoding") } { $label } ist unbekannt. Versuch es mit utf-8 oder windows-1252.
read-too-many =
    .bytes = Die Datei überschreitet die Grenze von { $limit } Bytes.
    .bytes_of_text = Die Datei überschreitet die Grenze von { $limit } Bytes Text.
    .bytes_when_unpacked = Die Datei überschreitet entpackt die Grenze von { $limit } Bytes.
    .bytes_of_text_when_unpacked = Die Datei überschreitet entpackt die Grenze von { $limit } Bytes Text.
    .bytes_of_styles_when_unpacked = Die Datei überschreitet entpackt die Grenze von { $limit } Bytes Formatierungen.
    .bytes_in_one_cell = Die Datei überschreitet die Grenze von { $limit } Bytes in einer Zelle.
    .bytes_in_one_row = Die Datei überschreitet die Grenze von { $limit } Bytes in einer Zeile.
    .cells = Die Datei überschreitet die Grenze von { $limit } Zellen.
    .cells_in_one_row = Die Datei überschreitet die Grenze von { $limit } Zellen in einer Zeile.
    .merged_or_hidden_cells = Die Datei überschreitet die Grenze von { $limit } verbundenen oder ausgeblendeten Zellen.
    .columns = Die Datei überschreitet die Grenze von { $limit } Spalten.
    .rows = Die Datei überschreitet die Grenze von { $limit } Zeilen.
    .sheets = Die Datei überschreitet die Grenze von { $limit } Blättern.
    .parts = Die Datei überschreitet die Grenze von { $limit } Teilen.
    .levels_of_nesting = Die Datei überschreitet die Grenze von { $limit } Verschachtelungsebenen.
    .players = Die Datei überschreitet die Grenze von { $limit } Spielern.
    .plays = Die Datei überschreitet die Grenze von { $limit } Partien.
read-bad-workbook = Die Datei ist nicht als xlsx, ods oder xls lesbar: { $cause }. Speichere sie als xlsx ohne Passwort oder als CSV.
read-part-too-large = Ein Teil ist entpackt größer als angegeben
read-part-cut-short = Ein Teil endet zu früh
read-xls-damaged = Sie ist beschädigt
read-xls-password = Sie hat ein Passwort
read-xls-two-tables = Sie hat zwei Texttabellen
read-row-too-long = Zeile { $row } überschreitet die Grenze von { $limit } Bytes. Fehlt ein schließendes Anführungszeichen?
read-quote-left-open = Ein Anführungszeichen in Zeile { $row } wird nie geschlossen.
read-cells-out-of-order = Die Zellen um Zeile { $row } stehen in falscher Reihenfolge.
read-no-such-sheet = { OPTION("sheet") } ist { $given }, die Blätter heißen aber { $sheets }.
read-hidden-sheet = Das Blatt ist ausgeblendet und wird nur gelesen, wenn { OPTION("sheet") } es nennt.
read-no-cells = Die Datei hat keine gefüllte Zelle.
read-sheet-not-read = Das Blatt wird nicht gelesen.
read-in-sheet = Blatt { $name }: { $detail } Um nur ein anderes Blatt zu importieren, setze { OPTION("sheet") }.
read-bad-json = Das JSON ist nicht lesbar: { $cause }.
read-unknown-json = Das JSON ist weder ein Export aus Duelbook noch einer aus BG Stats, der `games` und `plays` hätte.
read-bad-play = Die Partie ist nicht lesbar: { $cause }.
read-id-twice = Die Datei verwendet die ID „{ $id }“ doppelt.
read-unknown-id =
    Die Datei hat { $what ->
        [game] kein Spiel
        [player] keinen Spieler
       *[location] keinen Ort
    } mit der ID „{ $id }“.
read-score-left-out = Die Punktzahl „{ $score }“ wird ausgelassen.
read-unknown-scoring = Das `scoringSetting` „{ $scoring }“ ist unbekannt, daher werden die Punkte wie sonst bei diesem Spiel gewertet.
read-bad-xml = Das XML ist in Zeile { $line } nicht lesbar: { $cause }.
read-xml-cut-short = Das XML endet vor seinem letzten `</plays>`.
read-xml-of-other-kind = Das XML beginnt mit „{ $element }“, nicht mit den `plays` von BoardGameGeek.
read-play-in-play = Das XML hat eine Partie in einer Partie.
read-pages-missing = Die Datei enthält { $count } von { $total } Partien. Importiere auch die anderen Seiten.
read-bad-attribute = Ein Attribut ist kein wohlgeformtes XML.
read-entity = `{ $attribute }` { $value } enthält eine Entität, und Entitäten werden nicht aufgelöst.
read-expansion-repeats = Diese Erweiterung wiederholt { $place } und zählt daher nicht noch einmal.
read-like-other-play = Datum, Spiel, Spieler und Ergebnis sind dieselben wie bei { $place }. Ist es dieselbe Partie, annulliere eine der beiden.
read-reply-of-bgg = Die Datei enthält keine Partien, sondern diese Antwort von BoardGameGeek: „{ $message }“. Prüfe den Benutzernamen, und sende das Token einer registrierten Anwendung als `Authorization: Bearer TOKEN`.
read-name-missing =
    { $what ->
        [game] Das Spiel
       *[name] Der Name
    } fehlt.
read-name-too-long =
    { $what ->
        [game] Der Titel
       *[name] Der Name
    } „{ $name }“ ist länger als { $limit } Zeichen.
read-name-has-controls =
    { $what ->
        [game] Der Titel
       *[name] Der Name
    } „{ $name }“ enthält ein Steuerzeichen.
read-name-like-id = Der Name „{ $name }“ sieht aus wie eine UUID.
read-two-seats = { $name } hat zwei Sitze.
read-too-many-seats = Die Partie hat mehr als { $limit } Sitze.
read-date-missing = Das Datum fehlt.
read-date-lacks-year = Das Datum { $text } ist nicht lesbar, weil das Jahr fehlt. Setze { OPTION("year") }.
read-date-unreadable = Das Datum { $text } ist nicht lesbar.
read-text-cut =
    { $what ->
        [location] Der Ort
        [role] Eine Rolle
       *[comment] Der Kommentar
    } wird auf { $limit } Zeichen gekürzt.
read-same-id = Die ID ist dieselbe wie bei { $place }.
read-team-scores-differ = Spieler eines Teams haben verschiedene Punktzahlen. Gib allen die des Teams.
read-team-best-taken = Spieler eines Teams haben verschiedene Punktzahlen oder Plätze. Für das Team gilt der beste Wert.
read-some-ranks = Nur manche Spieler haben einen Platz und keiner eine Punktzahl, daher zählt die Partie nicht.
read-no-result = Die Partie hat kein Ergebnis und zählt daher nicht.
read-lowest-wins = Bei { $title } haben die Sieger die wenigsten Punkte, daher werden alle Partien so gewertet. Ist das falsch, setze { OPTION("scores") } auf highest.
read-perhaps-lowest-wins = Der Sieger hat die wenigsten Punkte, aber bei { $title } gewinnt die höchste Punktzahl. Gewinnt die niedrigste, setze { OPTION("scores") } auf lowest.
read-winner-has-worst-score = Der Sieger hat die schlechteste Punktzahl. Prüfe diese und die späteren Partien von { $title }.
read-together-without-result = { $title } gewinnt oder verliert man gemeinsam, und nichts verrät, wie es ausging: Die Partie zählt nicht.
read-bad-columns = { OPTION("columns") } enthält „{ $given }“. Schreibe Bedeutung:Überschrift, mit einer dieser Bedeutungen: { $meanings }.
read-unknown-meaning = „{ $given }“ ist keine Bedeutung einer Spalte. Es gibt { $meanings }, manche mit der Nummer einer Partei, etwa score_2.
read-reading-of-other-sheet = { OPTION("reading") } gilt für ein Blatt „{ $name }“, das nicht unter den gelesenen ist.
read-no-such-header = { OPTION("columns") } nennt „{ $name }“, die Überschriften sind aber { $headers }.
read-no-header = Es wurde keine Kopfzeile gefunden. Mögliche Formate sind CSV, TSV, xlsx, ods, xls, JSON aus BG Stats, XML aus BoardGameGeek und Duelbooks Export.
read-holds-no-matches = Das Blatt enthält anscheinend keine Partien. Bestätige die Lesart ({ OPTION("reading") }), die es auslässt, oder ändere sie.
read-columns-unassigned = Diese Spalten sind nicht zugeordnet: { $columns }. Gib jeder in { OPTION("reading") } eine Bedeutung, oder ignoriere sie.
read-hidden-rows = Ausgeblendete oder weggefilterte Zeilen: { $count }. Gib in { OPTION("reading") } an, ob sie gelesen werden.
read-empty-row-in-doubt = Nur eine Lücke trennt Zeile { $row } von den Spielern darüber. Das kann eine Partie sein, oder es sind zwei. Gib in { OPTION("reading") } an, ob eine leere Zeile eine neue Partie beginnt.
read-columns-unsure = Es ist nicht sicher, was in diesen Spalten steht: { $columns }. Bestätige die vorgeschlagene Lesart ({ OPTION("reading") }), oder ändere sie.
read-empty-header-row = { OPTION("reading") } nennt als Kopfzeile die leere Zeile { $row }.
read-meaning-not-in-layout = { $column } wird als `{ $meaning }` gelesen, was es in `{ $layout }` nicht gibt.
read-too-many-alike = Ein Blatt hat höchstens { $limit } Parteien und { $alike } Spalten mit derselben Bedeutung, aber { $column } wird als `{ $meaning }` gelesen.
read-meaning-twice = Sowohl { $one } als auch { $other } wird als `{ $meaning }` gelesen.
read-holds-no-names = { $column } wird als `{ $meaning }` gelesen, enthält aber keine Namen.
read-player-without-header = Keine Überschrift nennt den Spieler der Spalte { $column }.
read-meaning-lacking = `{ $layout }` braucht eine Spalte für `{ $role }`, hat aber keine.
read-one-side-only = Das Blatt nennt nirgends den Verlierer oder die Mitspieler: Weniger als zwei Parteien haben eine Namensspalte.
read-side-without-player = Es gibt `{ $role }_{ $side }`, aber kein `player_{ $side }`.
read-some-sides-only = Nur manche Parteien haben `{ $role }`: Es gibt kein `{ $role }_{ $side }`. Gib den Spielern eines Teams dieselbe Nummer.
read-no-result-column = Keine Spalte enthält Punkte, Plätze oder den Sieger, daher hat keine Partie ein Ergebnis.
read-no-date-column = Es gibt keine Datumsspalte. Gib den Tag der Partien mit { OPTION("date") } an.
read-no-game-column = Es gibt keine Spalte `game`. Nenne das Spiel mit { OPTION("game") }.
read-second-header = Zeile { $row } ist eine zweite, andere Kopfzeile. Importiere jede Tabelle einzeln.
read-running-needs-columns = { OPTION("scores") } ist running, und das braucht eine Spalte pro Spieler oder pro Partie.
read-mostly-unreadable = { $count } von { $all } Partien sind nicht lesbar, das Blatt ist also anders aufgebaut als gedacht. Die erste ist { $place }: { $detail }
read-too-many-rows = Mit einer Spalte pro Partie hat ein Blatt höchstens { $limit } Zeilen.
read-column-without-row = „{ $name }“ hat in der Kreuztabelle eine Spalte, aber keine Zeile.
read-hidden-column = Die Spalte ist ausgeblendet, und die Lesart lässt sie aus.
read-hidden-rows-left-out = Ausgeblendete Zeilen, die die Lesart ab hier auslässt: { $count }.
read-dates-lack-year = Den Datumsangaben fehlt das Jahr. Setze { OPTION("year") }.
read-year-turns = Hier scheint ein Jahreswechsel zu liegen, aber jedes Datum ohne Jahr wird { $year } zugeordnet.
read-date-orders-differ = Bei { $one } und { $other } stehen Tag und Monat in verschiedener Reihenfolge. Setze { OPTION("date_order") } auf dmy oder mdy.
read-date-order-unsure = Beim Datum { $cell } könnte der Tag oder der Monat vorn stehen. Setze { OPTION("date_order") } auf dmy oder mdy.
read-decimal-unsure = Die Punktzahl { $cell } könnte Nachkommastellen oder Tausender haben. Setze { OPTION("decimal") } auf point oder comma.
read-lowest-won-before = Unter diesen Überschriften gewann bisher die niedrigste Punktzahl, aber das ist nicht von jedem Titel hier bekannt. Gib mit { OPTION("scores") } an, welche gewinnt.
read-numbers-changed-kind = Die Zahlen unter diesen Überschriften waren bisher Plätze oder laufende Summen, sehen jetzt aber nicht so aus. Gib mit { OPTION("scores") } an, was sie sind.
read-all-ones = Jede Zahl ist 1, wie in einer Anwesenheitsliste. War wirklich jede Partie ein Unentschieden, setze { OPTION("scores") } auf highest.
read-like-totals = Die Zahlen der Spieler wachsen von Zeile zu Zeile wie Summen. Sind es welche, setze { OPTION("scores") } auf running; sind es Punktzahlen, auf highest oder lowest.
read-like-places = Die Zahlen der Spieler laufen in jeder Partie von 1 aufwärts wie Plätze. Sind es welche, setze { OPTION("scores") } auf places; sind es Punktzahlen, auf highest oder lowest.
read-zeros-like-absence = Keine Zelle ist leer, und jede 0 liegt weit von den Punktzahlen daneben, als hätte dort jemand ausgesetzt. Leere diese Zellen, oder setze { OPTION("scores") } auf highest oder lowest, wenn es Punktzahlen sind.
read-scores-only-grow = Die Punktzahlen jedes Spielers steigen nur, wie laufende Summen, werden aber als Punkte der einzelnen Partien gelesen. Summen lassen sich nur mit einer Spalte pro Spieler lesen.
read-formula-not-computed = Unter „{ $header }“ steht eine Formel, die nie berechnet wurde. Öffne die Datei zuerst in einer Tabellenkalkulation, und speichere sie.
read-error-cell = Unter „{ $header }“ steht der Fehler { $cell }, der weder Zahl noch Name noch Datum ist.
read-date-in-other-order = Im Datum „{ $text }“ stehen Tag und Monat andersherum.
read-bad-score = Die Punktzahl „{ $text }“ ist keine Zahl innerhalb von ±10¹².
read-bad-rank = „{ $text }“ ist kein Platz ab 1.
read-row-too-wide = Zeile { $row } hat mehr Zellen als die Kopfzeile. Setze eine Zelle mit Trennzeichen in Anführungszeichen.
read-bad-counts = `counts` ist „{ $text }“, also weder ja noch nein.
read-one-player = Die Partie hat nur einen Spieler und zählt daher nicht für die Tabelle.
read-all-zero = Alle haben 0 Punkte und teilen sich den Sieg. Wurde überhaupt gespielt?
read-duel-half-scored = Eine der zwei Parteien hat keine Punktzahl, das Ergebnis ist also unbekannt: Die Partie zählt nicht.
read-score-missing = Ein Spieler hat keine Punktzahl und kommt auf den letzten Platz.
read-same-as-row = Die Partie gleicht der in Zeile { $row }, und beide zählen.
read-unknown-winner = Der Sieger „{ $name }“ gehört nicht zu den Spielern.
read-rows-lie-apart = Zeilen mit demselben Datum und Spiel liegen auseinander, daher wird jede zu einer Partie mit einem Spieler. Sortiere das Blatt nach Datum und Spiel, oder nummeriere die Partien in einer Spalte `match`.
read-row-of-sums = Die Zahlen sind die Summen oder Durchschnitte der Zeilen darüber.
read-in-column = Spalte „{ $name }“: { $detail }
read-row-of-no-player = Das wird nicht als Zeile eines Spielers gelesen.
read-bad-crosstable-cell = { $text } ist kein Ergebnis, oder die Zelle des Gegners widerspricht.
read-opponent-disagrees = Der Gegner hat keine passende Zeile, obwohl die meisten eine haben.
read-not-two-players = Hier sind keine zwei Spieler genannt.
read-opponent-without-result = Nirgends steht, wie „{ $name }“ abgeschnitten hat.
read-confirm-doubt = { CAPITAL($place) }: { $detail } Wenn das stimmt, bestätige die Lesart ({ OPTION("reading") }).
read-confirm-winner = { CAPITAL($place) }: Der Sieger hat die schlechteste Punktzahl. Gib mit { OPTION("titles") } an, wie man { $title } gewinnt, oder bestätige die Lesart ({ OPTION("reading") }), wenn der Sieger stimmt.
read-unknown-house = „{ $text }“ ist keines der vier Häuser und zählt daher nicht für den Hauspokal.
read-total-unreadable = Eine Summe davor ist nicht lesbar, daher ist unbekannt, was diese Partie gebracht hat.
read-totals-unchanged = Keine Summe ändert sich, daher gilt das nicht als Partie.
read-totals-fall = Die Summen sinken nur, wie bei einem Neubeginn, daher gilt das nicht als Partie.
read-marked-as-sum = „{ $text }“ weist das als Summe anderer Zeilen oder als Anmerkung dazu aus.
read-number-the-matches = { $doubt } Nummeriere die Partien zur Sicherheit in einer Spalte `match`.
read-places-start-again = Die Plätze beginnen in diesen Zeilen von vorn, sie werden aber als eine Partie gelesen.
read-row-copied = Zeile { $row } gleicht der Zeile darüber und wird einer anderen Partie zugerechnet.
read-draw-for-name = Statt eines Spielernamens steht hier „{ $text }“.
read-no-winner = Der Sieger ist nicht genannt.
read-no-loser = Der Verlierer ist nicht genannt.
read-place-without-seat = „{ $name }“ hat einen Platz, spielt aber nicht mit.
read-no-players = Es sind keine Spieler genannt.
read-bad-win-flag = „{ $text }“ ist weder ein Ja noch ein Nein zum Sieg.
read-scores-do-not-fit = Die Punktzahlen „{ $text }“ lassen sich nicht eins zu eins den Spielern oder Teams zuordnen.
read-one-name-or-two = „{ $text }“ gilt als ein Name. Sind es zwei, schreib & dazwischen.
read-not-a-set = Das Ergebnis „{ $text }“ ist keiner von mehreren Sätzen.
read-result-lacks-score = Das Ergebnis „{ $text }“ hat nicht für jede Partei eine Punktzahl.
