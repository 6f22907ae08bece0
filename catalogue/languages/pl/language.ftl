### Polish. A name is never declined and has no known gender, so sentences about one are in the
### present tense, or set it after a colon or in brackets. The reader is addressed as "ty".
###
### game: gra; match: partia; round: runda; move: ruch; log: zapis; table: stół; side: strona;
### seat: gracz 2, miejsce przy stole; rank: miejsce; score: wynik, punkty; draw: remis;
### score sheet: podliczenie; set-up: ustawienie; title: tytuł; ruleset: zestaw liczb;
### stand-in: liczba zastępcza; to void: unieważnić; to undo: cofnąć; draft: szkic, projekt rundy;
### season: sezon; standings: tabela; rating: ranking; tie-break: kryterium pomocnicze;
### bye: wolny los; forfeit, walkover: walkower; bracket: drabinka; entrant: uczestnik;
### owner: gospodarz; scorer: sekretarz; reader: widz; spreadsheet: arkusz; reading: odczyt;
### chip: żeton; marker: znacznik; track: tor; hex: urok; ally: sojusznik; to banish: wygnać;
### loss: porażka; to revoke: odwołać; to keep score: liczyć punkty; best of 3: seria 3 partii.
###
### `numbers-favours` is abbreviated, since it labels narrow fields.

language-name = Polski
language-locale = pl
decimal-sign = { "," }
seat =
    { $form ->
        [start] Gracz { $number }
       *[other] gracz { $number }
    }
guest = Gość
guest-numbered = Gość { $number }
list-and = { $others } i { $last }
list-or = { $others } lub { $last }
sentences = { JOIN($sentences, with: " ") }
date = { $day } { $month } { $year }
month =
    .m01 = sty
    .m02 = lut
    .m03 = mar
    .m04 = kwi
    .m05 = maj
    .m06 = cze
    .m07 = lip
    .m08 = sie
    .m09 = wrz
    .m10 = paź
    .m11 = lis
    .m12 = gru

a-figure = { FIGURE($number) }
a-day = { DATE($date) }

language-of-club = Język telewizora i czatu
language-unknown = Duelbook nie zna języka `{ $given }`. Zna te: { AND($languages) }.

number-how-to-type = Liczba, np. 1200 albo 7,5, bez odstępów między tysiącami, lub działanie, np. 38+12-9
