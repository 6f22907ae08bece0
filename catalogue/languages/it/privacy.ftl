### Nomi pubblici, classifica incorporata, dati di un giocatore e forme simili nell’anonimizzazione.

privacy-name-shared = Più giocatori compaiono come { $name }. Indica l’id di quello che intendi.
privacy-anonymised = Una persona anonimizzata non ha un nome da nascondere. Prima assegnale un nome.
privacy-export-own-only = Solo un gestore o il giocatore stesso può esportare i dati di un giocatore.

privacy-public-name = Nome pubblico
privacy-public-name-hint = Per un minore, ad esempio. I visitatori, il sito del club e le chat vedono solo questo nome. Se lo lasci vuoto, vedono quello vero.
privacy-shown-as = In pubblico: { $name }
privacy-save-public-name = Imposta
privacy-download = Scarica i suoi dati
privacy-download-mine = Scarica i miei dati

anonymising-near = In questi testi il nome potrebbe comparire in un’altra forma. Spunta quelli da cambiare.
anonymising-near-all = Cambia tutte le forme simili ({ $count }), anche quelle non elencate

embed-not-shared = Questa classifica non è condivisa, oppure il suo link è stato revocato.
website-about = Mostra la classifica sul sito del club. Il riquadro contiene solo la classifica, con il nome pubblico di chi ne ha uno.
website-private = Il club è privato, quindi al riquadro serve un link apposito. Chiunque lo abbia vede la classifica, finché non lo revochi.
website-make = Crea un link
website-revoke = Revoca il link
website-revoke-question = Revocare il link? La classifica sparirà da ogni sito che lo usa.
website-season = Stagione
website-current-season = Quella in corso
website-code = Codice da incollare nel sito
website-preview = Guarda come appare
