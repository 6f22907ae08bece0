dark-arts-token =
    .attack = Attacco
    .health = Salute
    .influence = Influenza
    .savings = Influenza accantonata
    .spaces_back = caselle indietro
dark-arts-card-type =
    .spell = Incantesimo
    .item = Oggetto
    .ally = Alleato
    .hex = Fattura
dark-arts-a-card =
    .none = una carta
    .spell = un Incantesimo
    .item = un Oggetto
    .ally = un Alleato
    .hex = una Fattura
dark-arts-zone =
    .deck =
        { $form ->
            [from] dal mazzo di { $owner }
           *[other] nel mazzo di { $owner }
        }
    .deck_top =
        { $form ->
            [from] dalla cima del mazzo di { $owner }
           *[other] in cima al mazzo di { $owner }
        }
    .hand =
        { $form ->
            [from] dalla mano di { $owner }
           *[other] nella mano di { $owner }
        }
    .played =
        { $form ->
            [from] dalle carte giocate di { $owner }
           *[other] tra le carte giocate di { $owner }
        }
    .allies =
        { $form ->
            [from] dagli Alleati in gioco di { $owner }
           *[other] tra gli Alleati in gioco di { $owner }
        }
    .resolved =
        { $form ->
            [from] dalle Fatture risolte di { $owner }
           *[other] tra le Fatture risolte di { $owner }
        }
    .discard =
        { $form ->
            [from] dalla pila degli scarti di { $owner }
           *[other] nella pila degli scarti di { $owner }
        }
    .classroom =
        { $form ->
            [from] dalla Classe
           *[other] nella Classe
        }
    .library =
        { $form ->
            [from] dalla Biblioteca
           *[other] nella Biblioteca
        }
    .hogwarts_deck =
        { $form ->
            [from] dal mazzo di Hogwarts
           *[other] nel mazzo di Hogwarts
        }
    .hex_deck =
        { $form ->
            [from] dal mazzo delle Fatture
           *[other] nel mazzo delle Fatture
        }
    .banished =
        { $form ->
            [from] dalle carte esiliate
           *[other] tra le carte esiliate
        }
dark-arts-zone-owner = { SEAT($seat) }
dark-arts-own-zone =
    .hand = dalla tua mano
    .discard = dalla tua pila degli scarti
    .resolved = dalle tue Fatture risolte
    .classroom = dalla Classe

dark-arts-effect-sentence = { CAPITAL($step) }.
dark-arts-effect-instead = Invece: { $effect }
dark-arts-step-then = { $first }, poi { $rest }
dark-arts-step-pick-one =
    { $form ->
        [may] scegliere
       *[other] scegli
    } un effetto: { JOIN($branches, with: "; oppure ") }
dark-arts-step-may = puoi { $action }
dark-arts-step-may-then = puoi { $action }; se lo fai, { $then }
dark-arts-step-if = se { $condition }, { $then }
dark-arts-step-if-else = se { $condition }, { $then }; altrimenti { $otherwise }
dark-arts-step-for-each = per ogni { NAME($unit, kind: "dark-arts-unit") }, { $then }

dark-arts-step-gain =
    { $form ->
        [may] ottenere
       *[other] ottieni
    } { $count } { NAME($token, kind: "dark-arts-token") }
dark-arts-step-draw =
    { $form ->
        [may] pescare
       *[other] pesca
    } { $count } { $count ->
        [one] carta
       *[other] carte
    }
dark-arts-step-discard =
    { $form ->
        [may] scartare
       *[other] scarta
    } { NAME($kind, kind: "dark-arts-a-card") }
dark-arts-step-opponent-discards =
    { $form ->
        [may] far scartare all’avversario
       *[other] l’avversario scarta
    } una carta che non sia una Fattura
dark-arts-step-opponent-discards-at-random =
    { $form ->
        [may] far scartare all’avversario
       *[other] l’avversario scarta
    } una carta a caso
dark-arts-step-discard-ally =
    { $form ->
        [may] scartare
       *[other] scarta
    } { $whose ->
        [own] un tuo Alleato in gioco
       *[opp] un Alleato in gioco dell’avversario
    }
dark-arts-step-hex-to-hand =
    { $form ->
        [may] mettere
       *[other] metti
    } una Fattura { $whose ->
        [own] nella tua mano
       *[opp] nella mano dell’avversario
    }
dark-arts-step-hex-to-discard =
    { $form ->
        [may] mettere
       *[other] metti
    } una Fattura { $whose ->
        [own] nella tua pila degli scarti
       *[opp] nella pila degli scarti dell’avversario
    }
dark-arts-step-banish =
    { $form ->
        [may] esiliare
       *[other] esilia
    } { NAME($kind, kind: "dark-arts-a-card") } { JOIN(NAME($zones, kind: "dark-arts-own-zone"), with: " o ") }
dark-arts-step-banish-top =
    { $form ->
        [may] esiliare
       *[other] esilia
    } la prima carta del tuo mazzo
dark-arts-step-banish-self =
    { $form ->
        [may] esiliare
       *[other] esilia
    } questa carta
dark-arts-step-reveal =
    { $form ->
        [may] rivelare
       *[other] rivela
    } la prima carta del tuo mazzo
dark-arts-step-discard-top =
    { $form ->
        [may] scartare
       *[other] scarta
    } la prima carta del tuo mazzo
dark-arts-step-recover =
    { $form ->
        [may] riprendere
       *[other] riprendi
    } in mano { NAME($kind, kind: "dark-arts-a-card") } dalla tua pila degli scarti
dark-arts-step-give-discard =
    { $form ->
        [may] spostare
       *[other] sposta
    } una carta dalla tua pila degli scarti a quella dell’avversario
dark-arts-step-topdeck-buys =
    { $form ->
        [may] mettere
       *[other] puoi mettere
    } in cima al tuo mazzo ogni { NAME($kind, kind: "dark-arts-card-type") } che acquisti in questo turno
dark-arts-step-copy-spell =
    { $form ->
        [may] ripetere
       *[other] ripeti
    } un Incantesimo che hai giocato in questo turno
dark-arts-step-copy-ally =
    { $form ->
        [may] ripetere
       *[other] ripeti
    } l’effetto di { $whose ->
        [own] un tuo Alleato in gioco
       *[opp] un Alleato in gioco dell’avversario
    }
dark-arts-step-store =
    { $form ->
        [may] accantonare
       *[other] accantona
    } 1 tua Influenza su questo Alleato
dark-arts-step-take-stored =
    { $form ->
        [may] prendere
       *[other] prendi
    } tutta l’Influenza accantonata su questo Alleato
dark-arts-step-self-to-library =
    { $form ->
        [may] rimettere
       *[other] rimetti
    } questa carta nella Biblioteca
dark-arts-step-cap = in questo turno hai l’obbligo di { $allowed }
dark-arts-step-surcharge = in questo turno ogni acquisto costa 1 in più

dark-arts-cap-attack =
    { $limit ->
        [0] non ottenere Attacco
       *[other] non ottenere più di { $limit } Attacco
    }
dark-arts-cap-health =
    { $limit ->
        [0] non ottenere Salute
       *[other] non ottenere più di { $limit } Salute
    }
dark-arts-cap-spells =
    { $limit ->
        [0] non giocare Incantesimi
        [one] non giocare più di { $limit } Incantesimo
       *[other] non giocare più di { $limit } Incantesimi
    }
dark-arts-cap-items =
    { $limit ->
        [0] non giocare Oggetti
        [one] non giocare più di { $limit } Oggetto
       *[other] non giocare più di { $limit } Oggetti
    }
dark-arts-cap-allies =
    { $limit ->
        [0] non giocare Alleati
        [one] non giocare più di { $limit } Alleato
       *[other] non giocare più di { $limit } Alleati
    }
dark-arts-cap-ally-uses =
    { $limit ->
        [0] non usare Alleati
        [one] non usare più di { $limit } Alleato
       *[other] non usare più di { $limit } Alleati
    }
dark-arts-cap-draws =
    { $limit ->
        [0] non pescare carte extra
        [one] non pescare più di { $limit } carta extra
       *[other] non pescare più di { $limit } carte extra
    }

dark-arts-if-costs = costa { $count } o più
dark-arts-if-was-hex = era una Fattura
dark-arts-if-house = la Casa di questa carta vale per te
dark-arts-if-spells =
    in questo turno hai giocato almeno { $count } { $count ->
        [one] Incantesimo
       *[other] Incantesimi
    }
dark-arts-if-item = in questo turno hai giocato un Oggetto
dark-arts-if-hex = in questo turno hai risolto una Fattura
dark-arts-if-health = in questo turno hai ottenuto Salute
dark-arts-if-any = c’è almeno 1 { NAME($unit, kind: "dark-arts-unit") }
dark-arts-if-several = arrivi almeno a { $count } contando ogni { NAME($unit, kind: "dark-arts-unit") }
dark-arts-unit =
    .spells_played = Incantesimo che hai giocato in questo turno
    .items_played = Oggetto che hai giocato in questo turno
    .hexes_resolved = Fattura che hai risolto in questo turno
    .health_gained = Salute che hai ottenuto in questo turno
    .own_allies = Alleato che hai in gioco
    .opp_allies = Alleato che l’avversario ha in gioco
    .opp_discard_hexes = Fattura nella pila degli scarti dell’avversario
    .ally_in_classroom = Alleato nella Classe
    .top_cost = Influenza nel costo della carta rivelata
    .banished_is_hex = Fattura appena esiliata
    .house = bonus della Casa che si applica

dark-arts-card =
    .books = Libro
    .owl = Gufo
    .cat = Gatto
    .toad = Rospo
    .wand = Bacchetta
    .cauldron = Calderone
    .alohomora = Alohomora!
    .revelio = Revelio!
    .rictusempra = Rictusempra!
    .petrificus_totalus = Petrificus Totalus!
    .bombarda = Bombarda!
    .accio = Accio!
    .aguamenti = Aguamenti!
    .reparo = Reparo!
    .arresto_momentum = Arresto Momentum!
    .protego = Protego!
    .scourgify = Gratta e Netta!
    .incendio = Incendio!
    .ascendio = Ascendio!
    .priori_incantatem = Prior Incantatio!
    .flagrante = Flagrante!
    .oppugno = Oppugno!
    .expecto_patronum = Expecto Patronum!
    .lumos = Lumos!
    .cave_inimicum = Cave Inimicum!
    .langlock = Languelingua!
    .impedimenta = Impedimenta!
    .muffliato = Muffliato!
    .crucio = Crucio!
    .tarantallegra = Tarantallegra!
    .flipendo = Flipendo!
    .butterbeer = Burrobirra
    .quick_quotes_quill = Penna Prendiappunti
    .potions_kit = Kit per Pozioni
    .essence_of_dittany = Essenza di Dittamo
    .fizzing_whizbees = Api Frizzole
    .sleeping_draught = Pozione Soporifera
    .shrunken_head = Testa Rimpicciolita
    .ginny_weasley = Ginny Weasley
    .neville_longbottom = Neville Paciock
    .rubeus_hagrid = Rubeus Hagrid
    .mad_eye_moody = Malocchio Moody
    .remus_lupin = Remus Lupin
    .albus_dumbledore = Albus Silente
    .crystal_ball = Sfera di Cristallo
    .spellotape = Magiscotch
    .wingardium_leviosa = Wingardium Leviosa!
    .obliviate = Oblivion!
    .locomotor = Locomotor!
    .gilderoy_lockhart = Gilderoy Allock
    .luna_lovegood = Luna Lovegood
    .cho_chang = Cho Chang
    .filius_flitwick = Filius Vitious
    .chocolate_frog = Cioccorana
    .sugared_butterfly_wings = Ali di Farfalla Zuccherate
    .expelliarmus = Expelliarmus!
    .descendo = Descendo!
    .stupefy = Stupeficium!
    .ron_weasley = Ron Weasley
    .hermione_granger = Hermione Granger
    .harry_potter = Harry Potter
    .minerva_mcgonagall = Minerva McGranitt
    .polyjuice_potion = Pozione Polisucco
    .peruvian_instant_darkness_powder = Polvere Buiopesto Peruviana
    .imperio = Imperio!
    .densaugeo = Densaugeo!
    .relashio = Relascio!
    .vincent_crabbe = Vincent Tiger
    .gregory_goyle = Gregory Goyle
    .draco_malfoy = Draco Malfoy
    .severus_snape = Severus Piton
    .feather = Piuma
    .mandrake = Mandragola
    .sonorus = Sonorus!
    .diffindo = Diffindo!
    .engorgio = Engorgio!
    .ernie_macmillan = Ernie Macmillan
    .nymphadora_tonks = Ninfadora Tonks
    .cedric_diggory = Cedric Diggory
    .pomona_sprout = Pomona Sprite
    .trip_jinx = Fattura d’Inciampo!
    .levicorpus = Levicorpus!
    .furnunculas = Furnunculus!
    .bat_bogey_hex = Fattura Orcovolante!
    .jelly_brain_jinx = Fattura Cervello di Gelatina!
    .toenail_growing_hex = Fattura Allungaunghie!
    .slugulus_eructo = Mangia Lumache!
    .geminio = Geminio!
    .conjunctivitis = Conjunctivitus!
    .stinging_jinx = Fattura Pungente!
    .confundus = Confundo!
    .sectumsempra = Sectumsempra!
