house =
    .gryffindor = Grifondoro
    .hufflepuff = Tassorosso
    .ravenclaw = Corvonero
    .slytherin = Serpeverde
play-in-round = Round { $round }: { $detail }
play-game-over = La partita è finita. Annulla l’ultima mossa per riaprirla.
play-too-many-moves = Un registro contiene al massimo { $limit } mosse. Inserisci il risultato a mano.
play-warnings-left-out = Si conservano solo gli ultimi { $limit } avvisi. Omessi: { $count }.
play-needs-setup = { $title } richiede un `setup`, tranne che con i piazzamenti.
    .page = { $title } richiede una preparazione, tranne che con i piazzamenti.
play-log-empty = Il registro è vuoto.
play-log-too-short =
    Impossibile annullare { $count } { $count ->
        [one] mossa
       *[other] mosse
    }: il registro ne ha solo { $limit }.
play-entered-by-hand = Il risultato è stato inserito a mano. Per tenere un registro, sostituisci lo svolgimento della partita.
play-wrong-game = Questa partita è di `{ $game }`, non di `{ $given }`.
play-result-needs-account = Un risultato si dà con `sheet` o con `placings`.
play-one-account = Una partita ha al massimo uno tra `moves`, `sheet` e `placings`.
play-title-not-taken = Solo `other` accetta un `title`.
play-title-needed = `other` richiede un `title` da 1 a { $limit } caratteri.
    .page = Il gioco deve avere un titolo da 1 a { $limit } caratteri.
play-does-not-fit = Con i valori del club non si può calcolare il punteggio della partita. Correggila, o inseriscila di nuovo.
play-needs-numbers = Il punteggio richiede { AND($settings) } dalla scatola del gioco. Dai i valori al club con `POST /numbers`, o nelle `rules` della partita. Lì `"stand_ins": true` sceglie i valori provvisori di Duelbook.
play-setting = `{ $setting }`
play-unknown-game = `game` deve essere uno tra { $games }.
play-too-many-points = `{ $setting }` ha { $count } punti; il massimo è { $limit }.
    .page = La voce «{ NAME($setting, kind: "setting-name") }» ha { $count } punti; il massimo è { $limit }.
play-unparsed = `{ $field }` non è valido: { $cause }.
    .page = Questo inserimento non è valido.

placings-empty-side = Lo schieramento { $side } non ha posti. Danne almeno uno a ogni schieramento.
placings-too-many-seats = I piazzamenti hanno { $count } posti; una partita ne ha al massimo { $limit }.
placings-seat-twice = { SEAT($seat, form: "start") } ha due piazzamenti. Ogni posto sta in un solo schieramento.
placings-seat-missing = { SEAT($seat, form: "start") } non ha un piazzamento. I posti si contano da 0, senza salti.
placings-score-too-large = Un punteggio supera ±{ $limit }.
placings-no-such-rank = La posizione { $rank } non esiste. Chi vince ha la posizione 1.
    .page = La posizione { $rank } non esiste. Chi vince ha la posizione 1.
placings-some-ranks = Solo alcuni schieramenti hanno una posizione. Indicala per tutti, o per nessuno.
    .page = Dai una posizione a tutti, o a nessuno.
placings-together-needs-rank = In questo gioco si vince o si perde insieme, e il punteggio non dice com’è andata. Dai la posizione 1 per la vittoria, o 2 per la sconfitta.
placings-needs-scores = Senza posizioni, ogni schieramento deve avere un punteggio.
    .page = Dai a tutti una posizione, o a tutti un punteggio.
placings-seat-count = { $title } ha { $allowed } posti, ma i piazzamenti ne hanno { $count }.
placings-side-count = { $title } ha { $allowed } schieramenti, ma i piazzamenti ne hanno { $count }.
number-range = da { $least } a { $most }
placings-house-twice = { NAME($house, kind: "house") } ha due piazzamenti. I compagni di Casa sono un solo schieramento.
placings-side-missing =
    La preparazione ha uno schieramento con { $count ->
        [one] il posto
       *[other] i posti
    } { $seats }, che manca nei piazzamenti.
    .page = La preparazione ha uno schieramento con { AND(SEAT($seats)) }, che manca nei piazzamenti.
placings-other-house =
    La preparazione mette { $count ->
        [one] il posto
       *[other] i posti
    } { $seats } in { NAME($house, kind: "house") }, non in { NAME($placed, kind: "house") }.
    .page = La preparazione mette { AND(SEAT($seats)) } in { NAME($house, kind: "house") }, non in { NAME($placed, kind: "house") }.
placings-extra-seats = I piazzamenti hanno posti che mancano nella preparazione.
