### German, model-written. People are addressed with "du", and a table of players with "ihr".
###
### match Partie, game Spiel, move and turn Zug, round Runde, table Tisch, seat Sitz, side Partei,
### place Platz, season Saison, standings Tabelle, title Titel, ruleset Regelsatz, log Protokoll,
### set-up Aufstellung, score sheet Wertungsbogen, a workbook's sheet Blatt, void annullieren,
### owner Vorstand, scorer Schreiber, reader Leser, bye Freilos, draw Unentschieden (Remis on labels),
### walkover kampflos, tie-break Feinwertung, rating Spielstärke (Stärke where room is short),
### final table Abschlusstabelle, a match's history Änderungsverlauf, a box's numbers Werte,
### stand-in and assumed number Ersatzwert.
### Magistrar keeps the words of its German rules. Their Energieplättchen is Plättchen, and their
### Wertungskegel Kegel, where room is short.

language-name = Deutsch
language-locale = de-DE
decimal-sign = ,
seat = Sitz { $number }
guest = Gast
guest-numbered = Gast { $number }
list-and = { $others } und { $last }
list-or = { $others } oder { $last }
sentences = { JOIN($sentences, with: " ") }
date = { $dd }.{ $mm }.{ $year }
month =
    .m01 = Jan.
    .m02 = Feb.
    .m03 = März
    .m04 = Apr.
    .m05 = Mai
    .m06 = Juni
    .m07 = Juli
    .m08 = Aug.
    .m09 = Sept.
    .m10 = Okt.
    .m11 = Nov.
    .m12 = Dez.
a-figure = { FIGURE($number) }
a-day = { DATE($date) }
language-of-club = Sprache für Fernseher und Chat
language-unknown = Duelbook spricht kein `{ $given }`, sondern { AND($languages) }.
number-how-to-type = Eine Zahl wie 1200 oder { FIGURE(7.5) }, ohne Tausenderpunkt, oder eine Summe wie 38+12-9
