### Defence Against the Dark Arts: the cards' names, their places, and what they do in Duelbook's own words.

# What a player gains, and the two other figures that a correction can set. A number may stand before the first three.
dark-arts-token =
    .attack = attack
    .health = health
    .influence = influence
    .savings = savings
    .spaces_back = spaces back
dark-arts-card-type =
    .spell = spell
    .item = item
    .ally = ally
    .hex = hex
# Any one card, or one of a type, as the object of a verb.
dark-arts-a-card =
    .none = a card
    .spell = a spell
    .item = an item
    .ally = an ally
    .hex = a hex
# $owner is a player's name or "seat 1". $form is the word that English puts before the place: "from", "to" or "in".
dark-arts-zone =
    .deck = { $owner }'s deck
    .deck_top = the top of { $owner }'s deck
    .hand = { $owner }'s hand
    .played = { $owner }'s played cards
    .allies = { $owner }'s allies in play
    .resolved = { $owner }'s resolved hexes
    .discard = { $owner }'s discard pile
    .classroom = the Classroom
    .library = the Library
    .hogwarts_deck = the Hogwarts deck
    .hex_deck = the hex deck
    .banished = the banished cards
dark-arts-zone-owner = { SEAT($seat) }
# A place from which the player chooses a card. It always follows "from".
dark-arts-own-zone =
    .hand = your hand
    .discard = your discard pile
    .resolved = your resolved hexes
    .classroom = the Classroom

## A card's effect is made of steps. Each step is an order to the player, with a small first letter and no full stop.

dark-arts-effect-sentence = { CAPITAL($step) }.
# $effect is whole sentences: a house line that replaces the card's usual effect.
dark-arts-effect-instead = Instead: { $effect }
dark-arts-step-then = { $first }, then { $rest }
dark-arts-step-pick-one = pick one: { JOIN($branches, with: "; or ") }
dark-arts-step-may = you may { $action }
dark-arts-step-may-then = you may { $action }; if you do, { $then }
dark-arts-step-if = if { $condition }, { $then }
dark-arts-step-if-else = if { $condition }, { $then }; otherwise { $otherwise }
dark-arts-step-for-each = for each { NAME($unit, kind: "dark-arts-unit") }, { $then }

## After "you may", each of these steps is given $form, as "may", so that it can choose an infinitive. $whose is "own" or "opp".

dark-arts-step-gain = gain { $count } { NAME($token, kind: "dark-arts-token") }
dark-arts-step-draw =
    draw { $count } { $count ->
        [one] card
       *[other] cards
    }
dark-arts-step-discard = discard { NAME($kind, kind: "dark-arts-a-card") }
dark-arts-step-opponent-discards = your opponent discards a card other than a hex
dark-arts-step-opponent-discards-at-random = your opponent discards a card at random
dark-arts-step-discard-ally =
    { $whose ->
        [own] discard one of your allies in play
       *[opp] discard one of your opponent's allies in play
    }
dark-arts-step-hex-to-hand =
    { $whose ->
        [own] put a hex into your hand
       *[opp] put a hex into your opponent's hand
    }
dark-arts-step-hex-to-discard =
    { $whose ->
        [own] put a hex on your discard pile
       *[opp] put a hex on your opponent's discard pile
    }
dark-arts-step-banish = banish { NAME($kind, kind: "dark-arts-a-card") } from { JOIN(NAME($zones, kind: "dark-arts-own-zone"), with: " or ") }
dark-arts-step-banish-top = banish the top card of your deck
dark-arts-step-banish-self = banish this card
dark-arts-step-reveal = reveal the top card of your deck
dark-arts-step-discard-top = discard the top card of your deck
dark-arts-step-recover = take { NAME($kind, kind: "dark-arts-a-card") } from your discard pile into your hand
dark-arts-step-give-discard = move a card from your discard pile to your opponent's
dark-arts-step-topdeck-buys = each { NAME($kind, kind: "dark-arts-card-type") } that you buy this turn may go on top of your deck
dark-arts-step-copy-spell = repeat a spell that you played this turn
dark-arts-step-copy-ally =
    { $whose ->
        [own] repeat the effect of one of your allies in play
       *[opp] repeat the effect of one of your opponent's allies in play
    }
dark-arts-step-store = save 1 of your influence on this ally
dark-arts-step-take-stored = take all the influence saved on this ally
dark-arts-step-self-to-library = return this card to the Library
dark-arts-step-cap = this turn you may { $allowed }
dark-arts-step-surcharge = this turn each purchase costs 1 more

## What a hex allows, as an infinitive. It follows "this turn you may" and "Conjunctivitis! lets seat 1".

dark-arts-cap-attack =
    { $limit ->
        [0] gain no attack
       *[other] gain at most { $limit } attack
    }
dark-arts-cap-health =
    { $limit ->
        [0] gain no health
       *[other] gain at most { $limit } health
    }
dark-arts-cap-spells =
    { $limit ->
        [0] play no spells
        [one] play at most { $limit } spell
       *[other] play at most { $limit } spells
    }
dark-arts-cap-items =
    { $limit ->
        [0] play no items
        [one] play at most { $limit } item
       *[other] play at most { $limit } items
    }
dark-arts-cap-allies =
    { $limit ->
        [0] play no allies
        [one] play at most { $limit } ally
       *[other] play at most { $limit } allies
    }
dark-arts-cap-ally-uses =
    { $limit ->
        [0] use no allies
        [one] use at most { $limit } ally
       *[other] use at most { $limit } allies
    }
dark-arts-cap-draws =
    { $limit ->
        [0] draw no extra cards
        [one] draw at most { $limit } extra card
       *[other] draw at most { $limit } extra cards
    }

## These follow "if".

dark-arts-if-costs = it costs { $count } or more
dark-arts-if-was-hex = it was a hex
dark-arts-if-house = this card's house applies to you
dark-arts-if-spells = you played { $count } or more spells this turn
dark-arts-if-item = you played an item this turn
dark-arts-if-hex = you resolved a hex this turn
dark-arts-if-health = you gained health this turn
dark-arts-if-any = there is any { NAME($unit, kind: "dark-arts-unit") }
dark-arts-if-several = there are { $count } or more of: { NAME($unit, kind: "dark-arts-unit") }
# One of what a card counts. It follows "for each" and "there is any".
dark-arts-unit =
    .spells_played = spell that you played this turn
    .items_played = item that you played this turn
    .hexes_resolved = hex that you resolved this turn
    .health_gained = health that you gained this turn
    .own_allies = ally that you have in play
    .opp_allies = ally that your opponent has in play
    .opp_discard_hexes = hex in your opponent's discard pile
    .ally_in_classroom = ally in the Classroom
    .top_cost = influence that the revealed card costs
    .banished_is_hex = hex just banished
    .house = house line that applies

## The cards' names. Most spells keep theirs in every language.

dark-arts-card =
    .books = Books
    .owl = Owl
    .cat = Cat
    .toad = Toad
    .wand = Wand
    .cauldron = Cauldron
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
    .scourgify = Scourgify!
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
    .butterbeer = Butterbeer
    .quick_quotes_quill = Quick Quotes Quill
    .potions_kit = Potions Kit
    .essence_of_dittany = Essence of Dittany
    .fizzing_whizbees = Fizzing Whizbees
    .sleeping_draught = Sleeping Draught
    .shrunken_head = Shrunken Head
    .ginny_weasley = Ginny Weasley
    .neville_longbottom = Neville Longbottom
    .rubeus_hagrid = Rubeus Hagrid
    .mad_eye_moody = Mad-Eye Moody
    .remus_lupin = Remus Lupin
    .albus_dumbledore = Albus Dumbledore
    .crystal_ball = Crystal Ball
    .spellotape = Spellotape
    .wingardium_leviosa = Wingardium Leviosa!
    .obliviate = Obliviate!
    .locomotor = Locomotor!
    .gilderoy_lockhart = Gilderoy Lockhart
    .luna_lovegood = Luna Lovegood
    .cho_chang = Cho Chang
    .filius_flitwick = Filius Flitwick
    .chocolate_frog = Chocolate Frog
    .sugared_butterfly_wings = Sugared Butterfly Wings
    .expelliarmus = Expelliarmus!
    .descendo = Descendo!
    .stupefy = Stupefy!
    .ron_weasley = Ron Weasley
    .hermione_granger = Hermione Granger
    .harry_potter = Harry Potter
    .minerva_mcgonagall = Minerva McGonagall
    .polyjuice_potion = Polyjuice Potion
    .peruvian_instant_darkness_powder = Peruvian Instant Darkness Powder
    .imperio = Imperio!
    .densaugeo = Densaugeo!
    .relashio = Relashio!
    .vincent_crabbe = Vincent Crabbe
    .gregory_goyle = Gregory Goyle
    .draco_malfoy = Draco Malfoy
    .severus_snape = Severus Snape
    .feather = Feather
    .mandrake = Mandrake
    .sonorus = Sonorus!
    .diffindo = Diffindo!
    .engorgio = Engorgio!
    .ernie_macmillan = Ernie Macmillan
    .nymphadora_tonks = Nymphadora Tonks
    .cedric_diggory = Cedric Diggory
    .pomona_sprout = Pomona Sprout
    .trip_jinx = Trip Jinx!
    .levicorpus = Levicorpus!
    .furnunculas = Furnunculas!
    .bat_bogey_hex = Bat Bogey Hex!
    .jelly_brain_jinx = Jelly-Brain Jinx!
    .toenail_growing_hex = Toenail Growing Hex!
    .slugulus_eructo = Slugulus Eructo!
    .geminio = Geminio!
    .conjunctivitis = Conjunctivitis!
    .stinging_jinx = Stinging Jinx!
    .confundus = Confundus!
    .sectumsempra = Sectumsempra!
