match-date-early = La data, { $date }, è precedente al { $limit }. È un errore di battitura?
match-date-in-future = La data, { $date }, era ancora nel futuro quando è stata inserita. È un errore di battitura?
match-archived-player = { SEAT($seat, form: "start") } è tra i giocatori archiviati. È la persona giusta?
match-similar-title = { $title } è un titolo nuovo, e il club ha già { $similar }. Se sono lo stesso gioco, un gestore può unirli.
match-possible-duplicate = Una partita precedente coincide per data, gioco, giocatori e posizioni. Se è stata inserita due volte, invalida una delle due.
match-season-closed = Questo risultato è stato inserito o modificato dopo la chiusura della sua stagione. Vale per la classifica di sempre, ma non per quella finale della stagione, a meno che un gestore non la riapra.
match-report-season-closed = Alcuni di questi risultati sono in una stagione chiusa. La modifica vale per la classifica di sempre, ma non per quella finale della stagione, a meno che non venga riaperta.
match-title-like-game = Il titolo { $title } non viene contato insieme al gioco { $game }, che Duelbook conosce. Se sono lo stesso gioco, invalida questa partita e inseriscila come `{ $tag }`.
    .page = Il titolo { $title } non viene contato insieme al gioco { $game }, che Duelbook conosce. Se sono lo stesso gioco, invalida questa partita e inseriscila con quel gioco.

match-player-for-each-seat =
    La partita ha { $limit } { $limit ->
        [one] posto
       *[other] posti
    }, ma `players` ne elenca { $count }. Indica un giocatore per ogni posto, con null per un ospite.
    .page =
        La partita ha { $limit } { $limit ->
            [one] posto
           *[other] posti
        }, ma { $count ->
            [one] è indicato { $count } giocatore
           *[other] sono indicati { $count } giocatori
        }.
match-id-taken = Il club ha già una partita con questo id.
match-too-many-players = Una partita ha al massimo { $limit } giocatori.
match-side-needs-player = Ogni schieramento deve avere un giocatore.
match-log-no-longer-fits = Il registro non è compatibile con la preparazione o le impostazioni attuali della partita. { $detail }
