### Öffentliche Namen, die eingebettete Tabelle, die Daten eines Spielers und ähnliche Schreibweisen.

privacy-name-shared = Mehrere Spieler erscheinen als { $name }. Gib die ID der gemeinten Person an.
privacy-anonymised = Eine anonymisierte Person hat keinen Namen, der sich verbergen ließe. Gib ihr zuerst einen.
privacy-export-own-only = Diese Daten darf nur der Vorstand oder die Person selbst exportieren.

privacy-public-name = Öffentlicher Name
privacy-public-name-hint = Etwa für ein Kind. Besucher, eure Website und Chats sehen nur diesen Namen. Bleibt das Feld leer, sehen sie den echten.
privacy-shown-as = Öffentlich: { $name }
privacy-save-public-name = Festlegen
privacy-download = Daten herunterladen
privacy-download-mine = Meine Daten herunterladen

anonymising-near = In diesen Texten steht der Name vielleicht in anderer Form. Setze ein Häkchen, wo er verschwinden soll.
anonymising-near-all = Alle ähnlichen Stellen ändern ({ $count }), auch die nicht aufgeführten

embed-not-shared = Diese Tabelle ist nicht freigegeben, oder ihr Link wurde widerrufen.
website-about = Zeige die Tabelle auf der Website eures Clubs. Der Rahmen enthält nur die Tabelle, und wer einen öffentlichen Namen hat, steht dort unter diesem.
website-private = Euer Club ist privat, deshalb braucht der Rahmen einen eigenen Link. Wer ihn hat, sieht die Tabelle, bis du ihn widerrufst.
website-make = Link erstellen
website-revoke = Link widerrufen
website-revoke-question = Den Link widerrufen? Die Tabelle verschwindet von jeder Website, die ihn nutzt.
website-season = Saison
website-current-season = Die jeweils laufende
website-code = Code zum Einfügen in eure Website
website-preview = Vorschau ansehen
