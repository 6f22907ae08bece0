common-save = Salva
common-cancel = Annulla
common-back = Indietro
common-add = Aggiungi
common-edit = Modifica
common-delete = Elimina
common-remove = Togli
common-merge = Unisci
common-discard = Scarta
common-discard-mine = Scarta i miei dati
common-keep-mine = Tieni i miei dati

common-edit-named = Modifica { $name }
common-remove-named = Togli { $name }

common-name = Nome
common-date = Data
common-location = Luogo
common-notes = Note
common-game = Gioco
common-player = Giocatore
common-points = Punti
common-score = Punteggio
common-result = Risultato
common-nobody = Nessuno
common-choose = Scegli…

common-saved = Salvato.
common-added = Hai aggiunto { $name }.
common-archived = In archivio
common-and-more = E ancora { $count }.
common-delete-for-good = Eliminare { $name }? Non si può annullare.
common-no-results = Ancora nessun risultato.

common-round = Round { $round }
common-round-of = Round { $round } di { $rounds }
common-place = Posizione { $rank }
common-place-unseen = Posizione
common-points-unseen =
    { $points ->
        [one] punto
       *[other] punti
    }
house-initial =
    .gryffindor = G
    .hufflepuff = T
    .ravenclaw = C
    .slytherin = S

common-points-for =
    .win = Vittoria
    .draw = Pareggio
    .loss = Sconfitta
common-points-and-tie-breaks = Punti e criteri di spareggio
