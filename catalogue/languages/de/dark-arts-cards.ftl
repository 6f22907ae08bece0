dark-arts-token =
    .attack = Angriff
    .health = Gesundheit
    .influence = Einfluss
    .savings = Erspartes
    .spaces_back = Felder zurück
dark-arts-card-type =
    .spell = Zauber
    .item = Gegenstand
    .ally = Verbündeter
    .hex = Fluch
dark-arts-a-card =
    .none = eine Karte
    .spell = einen Zauber
    .item = einen Gegenstand
    .ally = einen Verbündeten
    .hex = einen Fluch
dark-arts-zone =
    .deck =
        { $form ->
            [from] aus dem
            [to] in den
           *[in] im
        } Stapel von { $owner }
    .deck_top =
        { $form ->
            [from] oben vom
            [to] oben auf den
           *[in] oben auf dem
        } Stapel von { $owner }
    .hand =
        { $form ->
            [from] aus der
            [to] auf die
           *[in] auf der
        } Hand von { $owner }
    .played =
        { $form ->
            [from] aus
            [to] zu
           *[in] bei
        } den ausgespielten Karten von { $owner }
    .allies =
        { $form ->
            [from] aus
            [to] zu
           *[in] bei
        } den ausliegenden Verbündeten von { $owner }
    .resolved =
        { $form ->
            [from] aus
            [to] zu
           *[in] bei
        } den abgehandelten Flüchen von { $owner }
    .discard =
        { $form ->
            [from] vom
            [to] auf den
           *[in] im
        } Ablagestapel von { $owner }
    .classroom =
        { $form ->
            [from] aus dem
            [to] ins
           *[in] im
        } Klassenzimmer
    .library =
        { $form ->
            [from] aus der
            [to] in die
           *[in] in der
        } Bibliothek
    .hogwarts_deck =
        { $form ->
            [from] aus dem
            [to] in den
           *[in] im
        } Hogwarts-Stapel
    .hex_deck =
        { $form ->
            [from] aus dem
            [to] in den
           *[in] im
        } Fluchstapel
    .banished =
        { $form ->
            [from] aus
            [to] zu
           *[in] bei
        } den verbannten Karten
dark-arts-zone-owner = { SEAT($seat) }
dark-arts-own-zone =
    .hand = deiner Hand
    .discard = deinem Ablagestapel
    .resolved = deinen abgehandelten Flüchen
    .classroom = dem Klassenzimmer
dark-arts-effect-sentence = { CAPITAL($step) }.
dark-arts-effect-instead = Stattdessen: { $effect }
dark-arts-step-then = { $first }, dann { $rest }
dark-arts-step-pick-one = wähle eins: { JOIN($branches, with: "; oder ") }
dark-arts-step-may = wenn du willst, { $action }
dark-arts-step-may-then = wenn du willst, { $action }; tust du es, { $then }
dark-arts-step-if = falls { $condition }: { $then }
dark-arts-step-if-else = falls { $condition }: { $then }; sonst: { $otherwise }
dark-arts-step-for-each = pro { NAME($unit, kind: "dark-arts-unit") }: { $then }
dark-arts-step-gain = erhalte { $count } { NAME($token, kind: "dark-arts-token") }
dark-arts-step-draw =
    ziehe { $count } { $count ->
        [one] Karte
       *[other] Karten
    }
dark-arts-step-discard = wirf { NAME($kind, kind: "dark-arts-a-card") } ab
dark-arts-step-opponent-discards = lass deinen Gegner eine Karte abwerfen, die kein Fluch ist
dark-arts-step-opponent-discards-at-random = lass deinen Gegner eine zufällige Karte abwerfen
dark-arts-step-discard-ally =
    { $whose ->
        [own] wirf einen deiner ausliegenden Verbündeten ab
       *[opp] wirf einen ausliegenden Verbündeten deines Gegners ab
    }
dark-arts-step-hex-to-hand =
    { $whose ->
        [own] nimm einen Fluch auf die Hand
       *[opp] gib deinem Gegner einen Fluch auf die Hand
    }
dark-arts-step-hex-to-discard =
    { $whose ->
        [own] lege einen Fluch auf deinen Ablagestapel
       *[opp] lege einen Fluch auf den Ablagestapel deines Gegners
    }
dark-arts-step-banish = verbanne { NAME($kind, kind: "dark-arts-a-card") } aus { JOIN(NAME($zones, kind: "dark-arts-own-zone"), with: " oder ") }
dark-arts-step-banish-top = verbanne die oberste Karte deines Stapels
dark-arts-step-banish-self = verbanne diese Karte
dark-arts-step-reveal = decke die oberste Karte deines Stapels auf
dark-arts-step-discard-top = wirf die oberste Karte deines Stapels ab
dark-arts-step-recover = nimm { NAME($kind, kind: "dark-arts-a-card") } von deinem Ablagestapel auf die Hand
dark-arts-step-give-discard = lege eine Karte von deinem Ablagestapel auf den deines Gegners
dark-arts-step-topdeck-buys = lege in diesem Zug gekaufte Karten der Art „{ NAME($kind, kind: "dark-arts-card-type") }“ wahlweise oben auf deinen Stapel
dark-arts-step-copy-spell = wiederhole einen Zauber, den du in diesem Zug gespielt hast
dark-arts-step-copy-ally =
    { $whose ->
        [own] wiederhole den Effekt eines deiner ausliegenden Verbündeten
       *[opp] wiederhole den Effekt eines ausliegenden Verbündeten deines Gegners
    }
dark-arts-step-store = spare 1 Einfluss auf diesem Verbündeten
dark-arts-step-take-stored = nimm allen Einfluss, der auf diesem Verbündeten gespart ist
dark-arts-step-self-to-library = lege diese Karte zurück in die Bibliothek
dark-arts-step-cap = du darfst in diesem Zug { $allowed }
dark-arts-step-surcharge = zahle in diesem Zug für jeden Kauf 1 mehr
dark-arts-cap-attack =
    { $limit ->
        [0] keinen Angriff erhalten
       *[other] höchstens { $limit } Angriff erhalten
    }
dark-arts-cap-health =
    { $limit ->
        [0] keine Gesundheit erhalten
       *[other] höchstens { $limit } Gesundheit erhalten
    }
dark-arts-cap-spells =
    { $limit ->
        [0] keine Zauber spielen
       *[other] höchstens { $limit } Zauber spielen
    }
dark-arts-cap-items =
    { $limit ->
        [0] keine Gegenstände spielen
        [one] höchstens { $limit } Gegenstand spielen
       *[other] höchstens { $limit } Gegenstände spielen
    }
dark-arts-cap-allies =
    { $limit ->
        [0] keine Verbündeten spielen
        [one] höchstens { $limit } Verbündeten spielen
       *[other] höchstens { $limit } Verbündete spielen
    }
dark-arts-cap-ally-uses =
    { $limit ->
        [0] keine Verbündeten nutzen
        [one] höchstens { $limit } Verbündeten nutzen
       *[other] höchstens { $limit } Verbündete nutzen
    }
dark-arts-cap-draws =
    { $limit ->
        [0] keine zusätzlichen Karten ziehen
        [one] höchstens { $limit } zusätzliche Karte ziehen
       *[other] höchstens { $limit } zusätzliche Karten ziehen
    }
dark-arts-if-costs = sie { $count } oder mehr kostet
dark-arts-if-was-hex = es ein Fluch war
dark-arts-if-house = das Haus dieser Karte für dich gilt
dark-arts-if-spells = du in diesem Zug mindestens { $count } Zauber gespielt hast
dark-arts-if-item = du in diesem Zug einen Gegenstand gespielt hast
dark-arts-if-hex = du in diesem Zug einen Fluch abgehandelt hast
dark-arts-if-health = du in diesem Zug Gesundheit erhalten hast
dark-arts-if-any = es mindestens 1 { NAME($unit, kind: "dark-arts-unit") } gibt
dark-arts-if-several = es mindestens { $count } × { NAME($unit, kind: "dark-arts-unit") } gibt
dark-arts-unit =
    .spells_played = in diesem Zug gespielten Zauber
    .items_played = in diesem Zug gespielten Gegenstand
    .hexes_resolved = in diesem Zug abgehandelten Fluch
    .health_gained = in diesem Zug erhaltene Gesundheit
    .own_allies = Verbündeten in deiner Auslage
    .opp_allies = Verbündeten in der Auslage deines Gegners
    .opp_discard_hexes = Fluch im Ablagestapel deines Gegners
    .ally_in_classroom = Verbündeten im Klassenzimmer
    .top_cost = Einfluss, den die aufgedeckte Karte kostet
    .banished_is_hex = soeben verbannten Fluch
    .house = geltenden Hausbonus
dark-arts-card =
    .books = Bücher
    .owl = Eule
    .cat = Katze
    .toad = Kröte
    .wand = Zauberstab
    .cauldron = Kessel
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
    .scourgify = Ratzeputz!
    .incendio = Incendio!
    .ascendio = Ascendio!
    .priori_incantatem = Priori Incantatem!
    .flagrante = Flagrante!
    .oppugno = Oppugno!
    .expecto_patronum = Expecto Patronum!
    .lumos = Lumos!
    .cave_inimicum = Cave Inimicum!
    .langlock = Langlock!
    .impedimenta = Impedimenta!
    .muffliato = Muffliato!
    .crucio = Crucio!
    .tarantallegra = Tarantallegra!
    .flipendo = Flipendo!
    .butterbeer = Butterbier
    .quick_quotes_quill = Flotte-Schreibe-Feder
    .potions_kit = Zaubertrank-Set
    .essence_of_dittany = Diptam-Essenz
    .fizzing_whizbees = Zischende Wissbies
    .sleeping_draught = Schlaftrunk
    .shrunken_head = Schrumpfkopf
    .ginny_weasley = Ginny Weasley
    .neville_longbottom = Neville Longbottom
    .rubeus_hagrid = Rubeus Hagrid
    .mad_eye_moody = Mad-Eye Moody
    .remus_lupin = Remus Lupin
    .albus_dumbledore = Albus Dumbledore
    .crystal_ball = Kristallkugel
    .spellotape = Zauberband
    .wingardium_leviosa = Wingardium Leviosa!
    .obliviate = Obliviate!
    .locomotor = Locomotor!
    .gilderoy_lockhart = Gilderoy Lockhart
    .luna_lovegood = Luna Lovegood
    .cho_chang = Cho Chang
    .filius_flitwick = Filius Flitwick
    .chocolate_frog = Schokofrosch
    .sugared_butterfly_wings = Gezuckerte Schmetterlingsflügel
    .expelliarmus = Expelliarmus!
    .descendo = Descendo!
    .stupefy = Stupor!
    .ron_weasley = Ron Weasley
    .hermione_granger = Hermine Granger
    .harry_potter = Harry Potter
    .minerva_mcgonagall = Minerva McGonagall
    .polyjuice_potion = Vielsafttrank
    .peruvian_instant_darkness_powder = Peruanisches Instant-Finsternispulver
    .imperio = Imperio!
    .densaugeo = Densaugeo!
    .relashio = Relaschio!
    .vincent_crabbe = Vincent Crabbe
    .gregory_goyle = Gregory Goyle
    .draco_malfoy = Draco Malfoy
    .severus_snape = Severus Snape
    .feather = Feder
    .mandrake = Alraune
    .sonorus = Sonorus!
    .diffindo = Diffindo!
    .engorgio = Engorgio!
    .ernie_macmillan = Ernie Macmillan
    .nymphadora_tonks = Nymphadora Tonks
    .cedric_diggory = Cedric Diggory
    .pomona_sprout = Pomona Sprout
    .trip_jinx = Stolperfluch!
    .levicorpus = Levicorpus!
    .furnunculas = Furnunculus!
    .bat_bogey_hex = Flederwichtfluch!
    .jelly_brain_jinx = Wabbelhirnfluch!
    .toenail_growing_hex = Zehennagelfluch!
    .slugulus_eructo = Schluck Schnecken!
    .geminio = Geminio!
    .conjunctivitis = Bindehautfluch!
    .stinging_jinx = Brandzauber!
    .confundus = Confundo!
    .sectumsempra = Sectumsempra!
