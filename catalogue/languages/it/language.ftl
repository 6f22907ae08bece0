### Italian, model-written. People are addressed as "tu", and buttons are imperatives.
###
### match, one game of a series: partita · game: gioco · title: titolo · round, also a tournament's: round
### turn: turno · move: mossa · log: registro · set-up: preparazione · sheet: scheda (a workbook's: foglio)
### table: tavolo · seat: posto · side: schieramento (in forms: giocatore o squadra) · team: squadra · guest: ospite
### season: stagione · standings: classifica · place, rank: posizione · placings: piazzamenti
### score: punteggio · draw: pareggio · tie-break: criterio di spareggio · rating: rating · honours: albo d’oro
### does not count: fuori classifica (a bare "non vale" means "that's cheating")
### void: invalidare · undo, take back: annullare · restore: ripristinare · merge: unire · rescore: ricalcolare
### owner: gestore · scorer: segnapunti · reader: lettore · token: token · short name: nome breve
### a box's numbers: valori · ruleset: set di valori · stand-in: valore provvisorio · assumed: ipotizzato
### entrant: iscritto · pairing: abbinamento · draft: bozza · bracket: tabellone · seeding: teste di serie
### bye: bye · forfeit: forfait · walkover: vittoria a tavolino · round robin: girone all’italiana
###
### Dark Arts: Casa, Classe, Biblioteca, Libro, Fattura, Incantesimo, Oggetto, Alleato, Attacco, Salute,
### Influenza, esiliare, pila degli scarti, stordito, casella inizio; a token is a segnalino.
### Stupefy!: Stupeficium, Cilecca (Misspell), prefetto, ricompensa, favore, segnalino ritardo, GiraTempo.
### Magistrar: gettone (chip), incantesimo, pedina, tracciato, passo, segnalino round.
### Houses, people and things have the names of the books' first Italian edition.
###
### "Posto 2" has a capital and no article, so that it fits wherever a player's name does.
### The places of Dark Arts' cards bring their own preposition, which merges with the article.
### A refusal's $subject is always masculine and singular: "Il campo «data»".

language-name = Italiano
language-locale = it-IT
decimal-sign = { "," }
seat = Posto { $number }
guest = Ospite
guest-numbered = Ospite { $number }
list-and = { $others } e { $last }
list-or = { $others } o { $last }
sentences = { JOIN($sentences, with: " ") }
date = { $day } { $month } { $year }
month =
    .m01 = gen
    .m02 = feb
    .m03 = mar
    .m04 = apr
    .m05 = mag
    .m06 = giu
    .m07 = lug
    .m08 = ago
    .m09 = set
    .m10 = ott
    .m11 = nov
    .m12 = dic

a-figure = { FIGURE($number) }
a-day = { DATE($date) }

language-of-club = Lingua della TV e della chat
language-unknown = Duelbook non parla `{ $given }`. Parla { AND($languages) }.

number-how-to-type = Un numero come 1200 o { FIGURE(7.5) }, senza separatore delle migliaia, oppure una somma come 38+12-9
