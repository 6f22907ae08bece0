chat-entered = Risultato: { $result }
chat-corrected = Correzione: { $result }
chat-result-won =
    { $title }, { DATE($date) }: { $count ->
        [one] vince
       *[other] vincono
    } { AND($winners) }. { JOIN($places, with: "; ") }.
chat-result-drawn = { $title }, { DATE($date) }: pareggio. { JOIN($places, with: "; ") }.
chat-result-lost = { $title }, { DATE($date) }: vince il gioco. { JOIN($places, with: "; ") }.
chat-voided = Partita invalidata: { $title }, { DATE($date) }. Il risultato era { JOIN($places, with: "; ") }.
chat-does-not-count = Non vale per la classifica.
chat-assumed = I punteggi si basano su valori ipotizzati.
chat-place = { $rank }. { AND($names) }
chat-place-with-score = { $rank }. { AND($names) } con { $score }
chat-rated = { $name } (rating { $change })
chat-guest = un ospite

chat-season = Stagione chiusa: { $name }.
chat-season-with-podium = Stagione chiusa: { $name }. { JOIN($places, with: "; ") }.

chat-round = Round { $round } di { $name }.
chat-table = Tavolo { $table }: { AND($names) }.
chat-byes = Bye: { AND($names) }.
chat-finished = Torneo concluso: { $name }.
chat-won =
    Torneo concluso: { $name }. { $count ->
        [one] Vince
       *[other] Vincono
    } { AND($winners) }.

chat-import = Importazione conclusa. Nuove partite: { $created }. Partite aggiornate: { $updated }. Nuovi giocatori: { $players_created }.
chat-test = Prova: le notizie di { $name } arriveranno qui.
