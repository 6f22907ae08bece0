setting-name =
    .favour_table = Gefallen-Tabelle
    .potion_master_points = Punkte für den Tränkemeister
    .potion_master_tie = Gleichstand bei Tränken
    .latecomer_penalty = Abzug für Nachzügler
    .delay_token_penalty = Abzug pro Verspätung
    .time_turner_tokens = Marker pro Zeitumkehrer
    .reward_deck = Belohnungsstapel
    .track_honoris = Honoris der Magieleiste
    .marker_honoris = Honoris der Duellmarker
    .gold_steps = Schritte für Superenergie
    .equal_spells = Gleich starke Sprüche
    .spaces_to_stun = Felder bis zur Betäubung
    .stuns_to_win = Betäubungen zum Sieg
    .allies_ready = Wann Verbündete wirken
numbers-assumed = Diese Punkte beruhen auf Ersatzwerten, nicht auf den Werten des Verlags: { NAME($settings, kind: "setting-name") }. { $link }.
numbers-enter-yours = Werte aus eurer Schachtel eintragen
numbers-assumed-short = Ersatzwerte
numbers-enter = Werte eintragen
numbers-give = Werte angeben
numbers-waiting =
    { $count } { $count ->
        [one] Partie wartet auf die Werte aus der Schachtel und zählt
       *[other] Partien warten auf die Werte aus der Schachtel und zählen
    } noch nicht.
numbers-missing = In diesem Stand fehlen Werte aus der Schachtel: { NAME($settings, kind: "setting-name") }. Solange sie unbekannt sind, gewinnt niemand.
numbers-question =
    .favour_table = Punkte für Gefallen
    .potion_master_points = Punkte für den Tränkemeister
    .potion_master_tie = Regel bei gleich vielen Tränken
    .latecomer_penalty = Minuspunkte für den Nachzügler
    .delay_token_penalty = Minuspunkte pro Verspätung
    .time_turner_tokens = Marker, die ein Zeitumkehrer zurückgibt
    .track_honoris = Honoris auf der Magieleiste
    .marker_honoris = Honoris für die Duellmarker
    .gold_steps = Schritte für eine Superenergie
numbers-where =
    .favour_table = Die Tabelle auf der Vier-Häuser-Box. Schreib sie bis zur letzten Zeile ab.
    .potion_master_points = Für die meisten Zaubertränke. Siehe die Schlusswertung in der Anleitung.
    .potion_master_tie = Wenn mehrere die meisten Tränke haben. Siehe „Tränkemeister“ in der Anleitung.
    .latecomer_penalty = Für die meisten Verspätungsmarker. Siehe die Nachzügler-Karten oder die Schlusswertung. 0, wenn es keine gibt.
    .delay_token_penalty = Siehe die Schlusswertung in der Anleitung. 0, wenn nur der Nachzügler Punkte verliert.
    .time_turner_tokens = Siehe die Karte oder die Liste der Belohnungen in der Anleitung. 99, wenn er alle zurückgibt.
    .track_honoris = Beginne in der Mitte der Magieleiste und schreib eine Seite bis ganz zum Ende ab. Weitere Felder erscheinen von selbst.
    .marker_honoris = Siehe die fünf Duellmarker oder die Schlusswertung in der Anleitung.
    .gold_steps = Nur im Großmagierspiel. Siehe den Abschnitt dazu in der Anleitung.
numbers-not-known = Noch unbekannt
numbers-gap = „{ $entry }“ ist noch leer.
numbers-tie-nobody = Niemand punktet
numbers-tie-everyone = Alle Beteiligten punkten
numbers-track-middle = Mitte
numbers-favours = { $count } Gefallen
numbers-track-steps =
    { $count } { $count ->
        [one] Schritt
       *[other] Schritte
    }
numbers-save = Werte speichern
numbers-none-typed = Noch ist kein Wert eingetragen.
numbers-spare = Für diese Partie nicht nötig, aber für spätere
numbers-leave-out = Lass weg, was du nicht findest. Einen gespeicherten Wert kann nur der Vorstand ändern.
numbers-given-meanwhile = Für „{ $numbers }“ hat inzwischen jemand einen anderen Wert angegeben. Von deinen Eingaben wurde nichts gespeichert. Der Vorstand kann einen Wert ändern.
numbers-at-end = Wer hat gewonnen? Eure Schachtel entscheidet
numbers-at-end-why = Die Partie ist zu Ende und gespeichert. Für die Wertung fehlen Werte, die nur in der Schachtel stehen.
numbers-at-start = Was steht in eurer Schachtel?
numbers-at-start-why = Die Wertung braucht Werte, die nur in der Schachtel stehen. Der Club gibt sie einmal an, jetzt oder am Ende der Partie.
numbers-later = Später
numbers-left-out = Im Zwischenstand fehlt noch: { $numbers }. { $link }.
numbers-give-yours = Werte aus eurer Schachtel angeben
numbers-page-title = { $title }: Was steht in eurer Schachtel?
numbers-page-why = Duelbook kennt diese Werte nicht und kürt keinen Sieger auf Verdacht. Der Club gibt sie einmal an.
numbers-page-all-given = Der Club hat alle Werte für { $title } angegeben
numbers-page-complete = Vollständig
numbers-page-back = Zurück
numbers-page-change = Einen angegebenen Wert ändern
numbers-page-waiting =
    { $link } { $count ->
        [one] ist zu Ende und wartet
       *[other] sind zu Ende und warten
    } auf die Werte.
numbers-page-matches =
    { $count } { $count ->
        [one] Partie
       *[other] Partien
    }
numbers-page-finished =
    { $count } { $count ->
        [one] Partie hat
       *[other] Partien haben
    } jetzt ein Ergebnis.
box-source =
    .assumed = Ersatzwert
    .reported = Laut Rezension
    .printed = Wie gedruckt
    .club = Aus unserer Schachtel
box-about =
    .reward_deck = Wie oft es jede Belohnungskarte gibt. Sobald ein Club das festlegt, wird beim Aufdecken darauf geprüft.
    .equal_spells = Ob man mit gleicher Stärke antworten darf. Die Rezensionen sind sich darin uneins.
    .spaces_to_stun = Wie viele Felder hinter dem Start man betäubt ist.
    .stuns_to_win = Wie viele Betäubungen zum Sieg nötig sind.
    .allies_ready = Ob ein Verbündeter sofort oder ab dem nächsten Zug wirkt. Im Beispiel der Anleitung wirkt er sofort, und „Sofort“ lässt beide Spielweisen zu.
box-option =
    .warn = Warnen
    .forbidden = Verboten
    .allowed = Erlaubt
    .at_once = Sofort
    .next_turn = Nächster Zug
box-yes = Ja
box-value = Wert
box-given = So steht es in unserer Schachtel
box-stand-in = Es gilt der Ersatzwert: { $value }.
box-not-given = Nicht angegeben. Eine Partie, die den Wert braucht, wartet.
box-intro = Schreib die Werte aus eurer Schachtel ab. Eine Vorschau zeigt, was sie an früheren Partien ändern würden.
box-stand-ins = Für leere Felder Ersatzwerte nehmen
box-stand-ins-hint = Sie sind von Duelbook geschätzt, stammen nicht vom Verlag und ergeben oft einen anderen Sieger.
box-saved-name = Unsere Schachtel, { DATE($date) }
box-saved = Bisher gespeicherte Werte
box-default = Für neue Partien
box-delete-question = { $name } löschen?
box-delete-named = { $name } löschen
box-preview = Vorschau der Neuwertung
box-preview-title = Was eine Neuwertung bewirken würde
box-preview-counts =
    { $changed } { $changed ->
        [one] Partie würde
       *[other] Partien würden
    } sich ändern. Unverändert: { $unchanged }. Ausgelassen: { $skipped }.
box-preview-finished =
    { $count } { $count ->
        [one] wartende Partie bekäme
       *[other] wartende Partien bekämen
    } ein Ergebnis.
box-preview-waiting =
    { $count } { $count ->
        [one] Partie hätte
       *[other] Partien hätten
    } kein Ergebnis, weil ein Wert leer bleibt.
box-place-moves = Platz { $before } → { $after }
box-places-change = Plätze ändern sich
box-skipped = Ausgelassen
box-only-new = Nur für neue Partien
box-rescore = Übernehmen und neu werten
box-adopted = Neue und wartende Partien nutzen diese Werte.
box-adopted-and-rescored =
    Neue und wartende Partien nutzen diese Werte. { $count } { $count ->
        [one] Partie
       *[other] Partien
    } neu gewertet.
