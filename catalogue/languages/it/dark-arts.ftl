dark-arts-prompt-turn = { SEAT($seat, form: "start") } gioca il suo turno.
dark-arts-prompt-open-round = { SEAT($seat, form: "start") } ha subito lo stordimento e decide chi inizia il prossimo round.
dark-arts-prompt-over = La partita è finita.

dark-arts-answer-turn = Registra il turno
dark-arts-answer-open-round = Inizia { SEAT($seat) }

dark-arts-move-open-round = { $name } inizia il round
dark-arts-move-declare-round = { $name } vince il round
dark-arts-move-turn = { $name } { AND($deeds) }
dark-arts-deed-attacks = attacca per { $count }
dark-arts-deed-heals = recupera { $count } Salute
dark-arts-deed-buys = acquista { AND(NAME($cards, kind: "dark-arts-card")) }
dark-arts-move-play = { $name } gioca { AND(NAME($cards, kind: "dark-arts-card")) }
dark-arts-move-use-ally = { $name } usa { NAME($card, kind: "dark-arts-card") }
dark-arts-move-buy = { $name } acquista { NAME($card, kind: "dark-arts-card") }
dark-arts-move-attack =
    { $count ->
        [none] { $name } attacca
       *[other] { $name } attacca per { $count }
    }
dark-arts-move-heal =
    { $count ->
        [none] { $name } recupera Salute
       *[other] { $name } recupera { $count } Salute
    }
dark-arts-move-choose = { $name } sceglie { $option }
dark-arts-move-chance-none = Non esce nessuna carta
dark-arts-move-chance = Carte uscite: { AND(NAME($cards, kind: "dark-arts-card")) }
dark-arts-move-end-turn = { $name } termina il turno
dark-arts-move-correct-tokens = Correzione: i segnalini di { $name }
dark-arts-move-correct-card = Correzione: { NAME($card, kind: "dark-arts-card") } esce { $from } e va { $to }
dark-arts-move-skip-step = Correzione: si salta il passaggio atteso
dark-arts-option =
    .nothing = di non fare nulla
    .attack = Attacco
    .health = Salute
    .influence = Influenza
    .draw = di pescare
    .hex = la Fattura
    .discard = di scartare
    .discard_ally = di scartare un Alleato
    .discard_top = di scartare la prima carta del mazzo
    .opponent_discards = di far scartare l’avversario
    .opponent_discards_at_random = di far scartare l’avversario a caso
    .banish = di esiliare
    .banish_top = di esiliare la prima carta del mazzo
    .recover = di riprendere una carta
    .give_discard = di cedere uno scarto
    .copy_spell = di copiare un Incantesimo
    .copy_own_ally = di copiare un proprio Alleato
    .copy_opponent_ally = di copiare un Alleato avversario
    .store = di accantonare Influenza
    .take_stored = di prendere l’Influenza accantonata

dark-arts-prompt-action = { SEAT($seat, form: "start") } gioca carte, spende segnalini o termina il turno.
dark-arts-prompt-opponent-discards = Per effetto di { NAME($card, kind: "dark-arts-card") }, { SEAT($seat) } sceglie una carta da scartare che non sia una Fattura.
dark-arts-prompt-choice = Per effetto di { NAME($card, kind: "dark-arts-card") }, decide { SEAT($seat) }: { $step }.
dark-arts-prompt-hex-order = { SEAT($seat, form: "start") } sceglie se risolvere prima { OR($hexes) }.
dark-arts-prompt-report-for-card = Per effetto di { NAME($card, kind: "dark-arts-card") }, indica { $wanted }.
dark-arts-prompt-report = Indica { $wanted }.
dark-arts-wanted-draw =
    { $count ->
        [one] la carta
       *[other] le { $count } carte
    } che { SEAT($seat) } pesca
dark-arts-wanted-reveal = la prima carta del mazzo di { SEAT($seat) }
dark-arts-wanted-random-discard = la carta che { SEAT($seat) } scarta a caso
dark-arts-wanted-refill =
    { $count ->
        [one] la carta che entra
       *[other] le { $count } carte che entrano
    } nella Classe
dark-arts-wanted-hex-to-hand =
    { $count ->
        [one] la Fattura che finisce
       *[other] le { $count } Fatture che finiscono
    } nella mano di { SEAT($seat) }
dark-arts-wanted-hex-to-discard =
    { $count ->
        [one] la Fattura che finisce
       *[other] le { $count } Fatture che finiscono
    } nella pila degli scarti di { SEAT($seat) }

dark-arts-answer-attack = Attacca per { $count }
dark-arts-answer-heal = Recupera { $count } Salute
dark-arts-answer-end-turn = Termina il turno
dark-arts-answer-play-plain =
    Gioca { $count ->
        [one] la carta che dà
       *[other] le { $count } carte che danno
    } solo segnalini
dark-arts-answer-play = Gioca { NAME($card, kind: "dark-arts-card") }
dark-arts-answer-use = Usa { NAME($card, kind: "dark-arts-card") }
dark-arts-answer-buy = Acquista { NAME($card, kind: "dark-arts-card") } per { $price }
dark-arts-answer-buy-onto-deck = Acquista { NAME($card, kind: "dark-arts-card") } per { $price }, in cima al mazzo
dark-arts-answer-card-from = { NAME($card, kind: "dark-arts-card") } { NAME($zone, kind: "dark-arts-own-zone") }
dark-arts-answer-step = { CAPITAL($step) }
dark-arts-answer-nothing = Non fare nulla
dark-arts-hint-ally = Grazie a { NAME($card, kind: "dark-arts-card") }, tuo Alleato di { NAME($house, kind: "house") }, { $line }.
dark-arts-hint-house = Come { NAME($house, kind: "house") }, { $line }.

dark-arts-no-spaces-to-stun = `spaces_to_stun` deve essere almeno 1.
    .page = Per stordire deve servire almeno 1 casella.
dark-arts-no-stuns-to-win = `stuns_to_win` deve essere almeno 1.
    .page = Per vincere deve servire almeno 1 stordimento.
dark-arts-no-such-seat = { SEAT($seat, form: "start") } non esiste: un duello ha i posti 0 e 1.
dark-arts-two-seats = Un duello ha 2 posti, non { $count }.
dark-arts-first-is-no-seat = `first` deve essere un posto. { SEAT($seat, form: "start") } non esiste: un duello ha i posti 0 e 1.
dark-arts-needs-house-and-pet = Per giocare carta per carta, { SEAT($seat) } deve avere `house` e `pet`.
    .page = Per giocare carta per carta, { SEAT($seat) } deve avere una Casa e un animale.
dark-arts-sheet-round-after-end = La partita è stata vinta nel round { $round }, quindi non possono seguirne altri.
dark-arts-sheet-nobody-won =
    Con un punteggio di { $left } a { $right } non ha vinto nessuno: { $limit ->
        [one] serve { $limit } stordimento
       *[other] servono { $limit } stordimenti
    }.

dark-arts-kept-by-turns = Questo registro è tenuto turno per turno: accetta `turn`, `open_round` e `declare_round`.
    .page = Questo registro è tenuto turno per turno.
dark-arts-kept-by-cards = Questo registro è tenuto carta per carta. Accetta un `turn` solo dopo un `declare_round`.
    .page = Questo registro è tenuto carta per carta. Accetta un turno intero solo dopo che è stato dichiarato un round.
dark-arts-out-of-turn = Round { $round }: tocca a { SEAT($other) }, non a { SEAT($seat) }.
dark-arts-round-not-open = Il round { $round } non è ancora iniziato. Il giocatore stordito decide chi lo inizia, con `open_round`.
    .page = Il round { $round } non è ancora iniziato. Il giocatore stordito decide chi lo inizia.
dark-arts-round-already-open = Il round { $round } è già iniziato, e tocca a { SEAT($seat) }.
dark-arts-unusual-turn = { SEAT($seat, form: "start") } ottiene { $count } { NAME($token, kind: "dark-arts-token") } in un solo turno. È un errore di battitura?
dark-arts-cannot-afford-all = Acquistare { $prices } costa { $cost } Influenza, e { SEAT($seat) } ne ha { $influence }.
dark-arts-card-with-price = { NAME($card, kind: "dark-arts-card") } ({ $cost })
dark-arts-too-many-purchases = Dopo il round { $round }, un registro contiene al massimo { $limit } acquisti in tutto. Ometti `bought`.
    .page = Dopo il round { $round }, un registro contiene al massimo { $limit } acquisti in tutto. Ometti le carte acquistate.
dark-arts-bought-too-often = La carta { NAME($card, kind: "dark-arts-card") } è stata acquistata { $count } volte, e l’elenco delle carte ne ha { $limit }.
dark-arts-unknown-card = Nessuna carta ha l’id `{ $id }`.
dark-arts-never-for-sale = La carta { NAME($card, kind: "dark-arts-card") } non è in vendita: si possono acquistare solo le carte Hogwarts e i Libri.

dark-arts-hex-first = Una Fattura si risolve prima di ogni altra cosa. { $prompt }
dark-arts-answer-first = Prima serve un’altra risposta. { $prompt }
dark-arts-no-report-awaited = Non c’è nessuna carta uscita a sorte da indicare. Un passaggio con una sola risposta possibile si compie senza mossa.
dark-arts-no-choice-awaited = Non c’è nessuna scelta da fare. Un passaggio con una sola risposta possibile si compie senza mossa.
dark-arts-wrong-count =
    Hai indicato { $count } { $count ->
        [one] carta
       *[other] carte
    }. { $prompt }
dark-arts-book-in-classroom = La carta { NAME($card, kind: "dark-arts-card") } è uscita nella Classe, e non nella Biblioteca.
dark-arts-not-in-pile = La carta { NAME($card, kind: "dark-arts-card") } non può venire { $pile }: lì non ce ne sono più.
dark-arts-one-copy-more =
    L’elenco delle carte ha { $limit } { $limit ->
        [one] copia
       *[other] copie
    } di { NAME($card, kind: "dark-arts-card") }, e questa è una in più.
dark-arts-not-in-hand = { SEAT($seat, form: "start") } non ha in mano { NAME($card, kind: "dark-arts-card") }.
dark-arts-hex-not-played = { SEAT($seat, form: "start") } non ha in mano { NAME($card, kind: "dark-arts-card") }. Una Fattura si risolve senza giocarla.
dark-arts-ally-not-in-play = { NAME($card, kind: "dark-arts-card") } non è tra gli Alleati in gioco di { SEAT($seat) }.
dark-arts-ally-not-ready = La carta { NAME($card, kind: "dark-arts-card") } è appena stata giocata, e agisce dal prossimo turno.
dark-arts-ally-used = { NAME($card, kind: "dark-arts-card") } ha già agito, e un Alleato agisce una sola volta per turno.
dark-arts-ally-idle = { NAME($card, kind: "dark-arts-card") } non può ancora fare nulla, e resta disponibile. { $rule }
dark-arts-hexed = In questo turno { NAME($hex, kind: "dark-arts-card") } impone a { SEAT($seat) } di { $allowed }, il che esclude { NAME($card, kind: "dark-arts-card") }.
dark-arts-perhaps-hexed = In questo turno { NAME($hex, kind: "dark-arts-card") } impone a { SEAT($seat) } di { $allowed }. La carta { NAME($card, kind: "dark-arts-card") } è ammessa solo se le precedenti non contano.
dark-arts-not-on-offer = La carta { NAME($card, kind: "dark-arts-card") } non è né nella Classe né nella Biblioteca.
dark-arts-cannot-topdeck = La carta { NAME($card, kind: "dark-arts-card") } va nella pila degli scarti: nessuna carta giocata in questo turno permette di mettere in cima al mazzo un acquisto di tipo { NAME($kind, kind: "dark-arts-card-type") }.
dark-arts-cannot-afford = La carta { NAME($card, kind: "dark-arts-card") } costa { $price }, e { SEAT($seat) } ha { $held } Influenza.
dark-arts-cannot-afford-hexed = Con le Fatture di questo turno la carta { NAME($card, kind: "dark-arts-card") } costa { $price }, e { SEAT($seat) } ha { $held } Influenza.
dark-arts-surcharges-add-up = Con le Fatture di questo turno la carta { NAME($card, kind: "dark-arts-card") } costa { $price }, e { SEAT($seat) } ha { $held } Influenza: basta solo se i sovrapprezzi non si sommano.
dark-arts-not-enough-tokens = { SEAT($seat, form: "start") } ha { $held } { NAME($token, kind: "dark-arts-token") }, e non può spenderne { $amount }.
dark-arts-not-their-choice = Questa scelta non spetta a { SEAT($seat) }. { $prompt }
dark-arts-option-in-two-zones = L’opzione `{ $option }` è in due zone: indica quale con `from`. { $prompt }
dark-arts-not-an-option = Non si può scegliere l’opzione `{ $option }`: le scelte sono `{ $options }`. { $prompt }
dark-arts-not-an-option-there = Da lì non si può scegliere l’opzione `{ $option }`: le scelte sono `{ $options }`. { $prompt }
dark-arts-unspent-tokens = Il turno finisce con { $count } { NAME($token, kind: "dark-arts-token") } che { SEAT($seat) } non ha speso.

dark-arts-no-tokens-between-rounds = Tra un round e l’altro non ci sono segnalini, ed entrambe le pedine sono sulla casella inizio.
dark-arts-tokens-of-other = In questo turno solo { SEAT($seat) } può avere { NAME($token, kind: "dark-arts-token") }.
dark-arts-no-saving-ally = Nessun Alleato in gioco di { SEAT($seat) } accantona Influenza.
dark-arts-too-far-back =
    In questo turno { SEAT($seat) } è indietro al massimo di { $limit } { $limit ->
        [one] casella
       *[other] caselle
    }.
dark-arts-empty-correction = Una correzione dei segnalini deve indicare almeno un valore.
dark-arts-corrected-tokens = Correzione per { SEAT($seat) }: { $changes }.
dark-arts-corrected-figure = { NAME($figure, kind: "dark-arts-token") } da { $from } a { $to }
dark-arts-never-in-zone = La carta { NAME($card, kind: "dark-arts-card") } non può mai trovarsi { $zone }.
dark-arts-not-in-zone = La carta { NAME($card, kind: "dark-arts-card") } non si trova { $zone }.
dark-arts-corrected-card = Correzione: la carta { NAME($card, kind: "dark-arts-card") } è stata tolta { $from } e messa { $to }.
dark-arts-hex-not-skipped = Per non risolvere una Fattura, spostala con `correct_card`.
    .page = Per non risolvere una Fattura, spostala con una correzione.
dark-arts-nothing-to-skip = Non c’è nulla da scegliere o da indicare, quindi nessun passaggio da saltare.
dark-arts-step-skipped = È stato saltato un passaggio. { $prompt }
