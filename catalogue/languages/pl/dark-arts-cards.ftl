dark-arts-token =
    .attack =
        { $form ->
            [gen] ataku
           *[other] atak
        }
    .health =
        { $form ->
            [gen] zdrowia
           *[other] zdrowie
        }
    .influence =
        { $form ->
            [gen] wpływów
           *[other] wpływy
        }
    .savings =
        { $form ->
            [gen] oszczędności
           *[other] oszczędności
        }
    .spaces_back =
        { $form ->
            [gen] pól od startu
           *[other] pola od startu
        }
dark-arts-card-type =
    .spell =
        { $form ->
            [gen] zaklęcia
           *[other] zaklęcie
        }
    .item =
        { $form ->
            [gen] przedmiotu
           *[other] przedmiot
        }
    .ally =
        { $form ->
            [gen] sojusznika
           *[other] sojusznik
        }
    .hex =
        { $form ->
            [gen] uroku
           *[other] urok
        }
dark-arts-a-card =
    .none = kartę
    .spell = zaklęcie
    .item = przedmiot
    .ally = sojusznika
    .hex = urok
dark-arts-zone =
    .deck =
        { $form ->
            [from] z talii
            [to] do talii
           *[in] w talii
        } ({ $owner })
    .deck_top =
        { $form ->
            [from] z wierzchu talii
            [to] na wierzch talii
           *[in] na wierzchu talii
        } ({ $owner })
    .hand =
        { $form ->
            [from] z ręki
            [to] na rękę
           *[in] na ręce
        } ({ $owner })
    .played =
        { $form ->
            [from] z zagranych kart
            [to] do zagranych kart
           *[in] wśród zagranych kart
        } ({ $owner })
    .allies =
        { $form ->
            [from] z sojuszników w grze
            [to] do sojuszników w grze
           *[in] wśród sojuszników w grze
        } ({ $owner })
    .resolved =
        { $form ->
            [from] z rozpatrzonych uroków
            [to] do rozpatrzonych uroków
           *[in] wśród rozpatrzonych uroków
        } ({ $owner })
    .discard =
        { $form ->
            [from] ze stosu odrzuconych
            [to] na stos odrzuconych
           *[in] na stosie odrzuconych
        } ({ $owner })
    .classroom =
        { $form ->
            [from] z Klasy
            [to] do Klasy
           *[in] w Klasie
        }
    .library =
        { $form ->
            [from] z Biblioteki
            [to] do Biblioteki
           *[in] w Bibliotece
        }
    .hogwarts_deck =
        { $form ->
            [from] z talii Hogwartu
            [to] do talii Hogwartu
           *[in] w talii Hogwartu
        }
    .hex_deck =
        { $form ->
            [from] z talii uroków
            [to] do talii uroków
           *[in] w talii uroków
        }
    .banished =
        { $form ->
            [from] z wygnanych kart
            [to] do wygnanych kart
           *[in] wśród wygnanych kart
        }
dark-arts-zone-owner = { SEAT($seat) }
dark-arts-own-zone =
    .hand = z ręki
    .discard = ze swojego stosu odrzuconych
    .resolved = ze swoich rozpatrzonych uroków
    .classroom = z Klasy

dark-arts-effect-sentence = { CAPITAL($step) }.
dark-arts-effect-instead = Zamiast tego: { $effect }
dark-arts-step-then = { $first }, a potem { $rest }
dark-arts-step-pick-one = wybierz jedno: { JOIN($branches, with: "; albo ") }
dark-arts-step-may = możesz { $action }
dark-arts-step-may-then = możesz { $action }; jeśli to zrobisz, { $then }
dark-arts-step-if = jeśli { $condition }, { $then }
dark-arts-step-if-else = jeśli { $condition }, { $then }; w przeciwnym razie { $otherwise }
dark-arts-step-for-each = za { NAME($unit, kind: "dark-arts-unit", form: "each") } { $then }

dark-arts-step-gain =
    { $form ->
        [may] zyskać
       *[other] zyskaj
    } { $count } pkt { NAME($token, kind: "dark-arts-token", form: "gen") }
dark-arts-step-draw =
    { $form ->
        [may] dobrać
       *[other] dobierz
    } { $count } { $count ->
        [one] kartę
        [few] karty
       *[many] kart
    }
dark-arts-step-discard =
    { $form ->
        [may] odrzucić
       *[other] odrzuć
    } { NAME($kind, kind: "dark-arts-a-card") }
dark-arts-step-opponent-discards =
    { $form ->
        [may] kazać przeciwnikowi odrzucić
       *[other] przeciwnik odrzuca
    } kartę inną niż urok
dark-arts-step-opponent-discards-at-random =
    { $form ->
        [may] kazać przeciwnikowi odrzucić
       *[other] przeciwnik odrzuca
    } losową kartę
dark-arts-step-discard-ally =
    { $form ->
        [may] odrzucić
       *[other] odrzuć
    } { $whose ->
        [own] swojego sojusznika z gry
       *[opp] z gry sojusznika przeciwnika
    }
dark-arts-step-hex-to-hand =
    { $whose ->
        [own] { $form ->
                [may] wziąć
               *[other] weź
            } urok na rękę
       *[opp] { $form ->
                [may] dać
               *[other] daj
            } przeciwnikowi urok na rękę
    }
dark-arts-step-hex-to-discard =
    { $form ->
        [may] położyć
       *[other] połóż
    } urok na { $whose ->
        [own] swoim stosie odrzuconych
       *[opp] stosie odrzuconych przeciwnika
    }
dark-arts-step-banish =
    { $form ->
        [may] wygnać
       *[other] wygnaj
    } { NAME($kind, kind: "dark-arts-a-card") } { JOIN(NAME($zones, kind: "dark-arts-own-zone"), with: " lub ") }
dark-arts-step-banish-top =
    { $form ->
        [may] wygnać
       *[other] wygnaj
    } wierzchnią kartę swojej talii
dark-arts-step-banish-self =
    { $form ->
        [may] wygnać
       *[other] wygnaj
    } tę kartę
dark-arts-step-reveal =
    { $form ->
        [may] odkryć
       *[other] odkryj
    } wierzchnią kartę swojej talii
dark-arts-step-discard-top =
    { $form ->
        [may] odrzucić
       *[other] odrzuć
    } wierzchnią kartę swojej talii
dark-arts-step-recover =
    { $form ->
        [may] wziąć
       *[other] weź
    } na rękę { NAME($kind, kind: "dark-arts-a-card") } ze swojego stosu odrzuconych
dark-arts-step-give-discard =
    { $form ->
        [may] przełożyć
       *[other] przełóż
    } kartę ze swojego stosu odrzuconych na stos przeciwnika
dark-arts-step-topdeck-buys = każdą kupioną w tej turze kartę { NAME($kind, kind: "dark-arts-card-type", form: "gen") } możesz położyć na wierzchu swojej talii
dark-arts-step-copy-spell =
    { $form ->
        [may] powtórzyć
       *[other] powtórz
    } zaklęcie zagrane w tej turze
dark-arts-step-copy-ally =
    { $form ->
        [may] powtórzyć
       *[other] powtórz
    } efekt { $whose ->
        [own] swojego sojusznika w grze
       *[opp] sojusznika, którego ma w grze przeciwnik
    }
dark-arts-step-store =
    { $form ->
        [may] odłożyć
       *[other] odłóż
    } na tym sojuszniku 1 pkt swoich wpływów
dark-arts-step-take-stored =
    { $form ->
        [may] wziąć
       *[other] weź
    } wszystkie wpływy odłożone na tym sojuszniku
dark-arts-step-self-to-library =
    { $form ->
        [may] zwrócić
       *[other] zwróć
    } tę kartę do Biblioteki
dark-arts-step-cap = w tej turze { $allowed }
dark-arts-step-surcharge = w tej turze każdy zakup kosztuje o 1 więcej

dark-arts-cap-attack =
    { $limit ->
        [0] nie można zyskiwać ataku
       *[other] można zyskać najwyżej { $limit } pkt ataku
    }
dark-arts-cap-health =
    { $limit ->
        [0] nie można zyskiwać zdrowia
       *[other] można zyskać najwyżej { $limit } pkt zdrowia
    }
dark-arts-cap-spells =
    { $limit ->
        [0] nie można zagrywać zaklęć
       *[other] można zagrać najwyżej { $limit } { $limit ->
                [one] zaklęcie
                [few] zaklęcia
               *[many] zaklęć
            }
    }
dark-arts-cap-items =
    { $limit ->
        [0] nie można zagrywać przedmiotów
       *[other] można zagrać najwyżej { $limit } { $limit ->
                [one] przedmiot
                [few] przedmioty
               *[many] przedmiotów
            }
    }
dark-arts-cap-allies =
    { $limit ->
        [0] nie można zagrywać sojuszników
       *[other] można zagrać najwyżej { $limit } { $limit ->
                [one] sojusznika
                [few] sojuszników
               *[many] sojuszników
            }
    }
dark-arts-cap-ally-uses =
    { $limit ->
        [0] nie można używać sojuszników
       *[other] można użyć najwyżej { $limit } { $limit ->
                [one] sojusznika
                [few] sojuszników
               *[many] sojuszników
            }
    }
dark-arts-cap-draws =
    { $limit ->
        [0] nie można dobierać dodatkowych kart
       *[other] można dobrać najwyżej { $limit } { $limit ->
                [one] dodatkową kartę
                [few] dodatkowe karty
               *[many] dodatkowych kart
            }
    }

dark-arts-if-costs = kosztuje co najmniej { $count }
dark-arts-if-was-hex = był to urok
dark-arts-if-house = dotyczy cię dom tej karty
dark-arts-if-spells =
    w tej turze zagrano co najmniej { $count } { $count ->
        [one] zaklęcie
        [few] zaklęcia
       *[many] zaklęć
    }
dark-arts-if-item = w tej turze zagrano przedmiot
dark-arts-if-hex = w tej turze rozpatrzono urok
dark-arts-if-health = w tej turze przybyło ci zdrowia
dark-arts-if-any = jest choć { NAME($unit, kind: "dark-arts-unit", form: "any") }
dark-arts-if-several = liczba { NAME($unit, kind: "dark-arts-unit") } wynosi co najmniej { $count }
dark-arts-unit =
    .spells_played =
        { $form ->
            [each] każde zaklęcie zagrane
            [any] jedno zaklęcie zagrane
           *[other] zaklęć zagranych
        } w tej turze
    .items_played =
        { $form ->
            [each] każdy przedmiot zagrany
            [any] jeden przedmiot zagrany
           *[other] przedmiotów zagranych
        } w tej turze
    .hexes_resolved =
        { $form ->
            [each] każdy urok rozpatrzony
            [any] jeden urok rozpatrzony
           *[other] uroków rozpatrzonych
        } w tej turze
    .health_gained =
        { $form ->
            [each] każdy punkt zdrowia zyskany
            [any] jeden punkt zdrowia zyskany
           *[other] punktów zdrowia zyskanych
        } w tej turze
    .own_allies =
        { $form ->
            [each] każdego swojego sojusznika
            [any] jeden twój sojusznik
           *[other] twoich sojuszników
        } w grze
    .opp_allies =
        { $form ->
            [each] każdego sojusznika
            [any] jeden sojusznik
           *[other] sojuszników
        } przeciwnika w grze
    .opp_discard_hexes =
        { $form ->
            [each] każdy urok
            [any] jeden urok
           *[other] uroków
        } na stosie odrzuconych przeciwnika
    .ally_in_classroom =
        { $form ->
            [each] każdego sojusznika
            [any] jeden sojusznik
           *[other] sojuszników
        } w Klasie
    .top_cost =
        { $form ->
            [each] każdy punkt
            [any] jeden punkt
           *[other] punktów
        } kosztu odkrytej karty
    .banished_is_hex =
        { $form ->
            [each] każdy wygnany właśnie urok
            [any] jeden wygnany właśnie urok
           *[other] wygnanych właśnie uroków
        }
    .house =
        { $form ->
            [each] każdy działający efekt
            [any] jeden działający efekt
           *[other] działających efektów
        } domu

dark-arts-card =
    .books = Księgi
    .owl = Sowa
    .cat = Kot
    .toad = Ropucha
    .wand = Różdżka
    .cauldron = Kociołek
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
    .scourgify = Chłoszczyść!
    .incendio = Incendio!
    .ascendio = Ascendio!
    .priori_incantatem = Priori Incantatem!
    .flagrante = Flagrante!
    .oppugno = Oppugno!
    .expecto_patronum = Expecto Patronum!
    .lumos = Lumos!
    .cave_inimicum = Cave Inimicum!
    .langlock = Jęzlep!
    .impedimenta = Impedimenta!
    .muffliato = Muffliato!
    .crucio = Crucio!
    .tarantallegra = Tarantallegra!
    .flipendo = Flipendo!
    .butterbeer = Piwo kremowe
    .quick_quotes_quill = Samopiszące pióro
    .potions_kit = Zestaw do eliksirów
    .essence_of_dittany = Esencja dyptamu
    .fizzing_whizbees = Musy-świstusy
    .sleeping_draught = Eliksir nasenny
    .shrunken_head = Skurczona głowa
    .ginny_weasley = Ginny Weasley
    .neville_longbottom = Neville Longbottom
    .rubeus_hagrid = Rubeus Hagrid
    .mad_eye_moody = Szalonooki Moody
    .remus_lupin = Remus Lupin
    .albus_dumbledore = Albus Dumbledore
    .crystal_ball = Kryształowa kula
    .spellotape = Magiczna taśma
    .wingardium_leviosa = Wingardium Leviosa!
    .obliviate = Obliviate!
    .locomotor = Locomotor!
    .gilderoy_lockhart = Gilderoy Lockhart
    .luna_lovegood = Luna Lovegood
    .cho_chang = Cho Chang
    .filius_flitwick = Filius Flitwick
    .chocolate_frog = Czekoladowa żaba
    .sugared_butterfly_wings = Cukrowe skrzydła motyla
    .expelliarmus = Expelliarmus!
    .descendo = Descendo!
    .stupefy = Drętwota!
    .ron_weasley = Ron Weasley
    .hermione_granger = Hermiona Granger
    .harry_potter = Harry Potter
    .minerva_mcgonagall = Minerwa McGonagall
    .polyjuice_potion = Eliksir wielosokowy
    .peruvian_instant_darkness_powder = Peruwiański proszek natychmiastowej ciemności
    .imperio = Imperio!
    .densaugeo = Densaugeo!
    .relashio = Relashio!
    .vincent_crabbe = Vincent Crabbe
    .gregory_goyle = Gregory Goyle
    .draco_malfoy = Draco Malfoy
    .severus_snape = Severus Snape
    .feather = Pióro
    .mandrake = Mandragora
    .sonorus = Sonorus!
    .diffindo = Diffindo!
    .engorgio = Engorgio!
    .ernie_macmillan = Ernie Macmillan
    .nymphadora_tonks = Nimfadora Tonks
    .cedric_diggory = Cedrik Diggory
    .pomona_sprout = Pomona Sprout
    .trip_jinx = Zaklęcie potknięcia!
    .levicorpus = Levicorpus!
    .furnunculas = Furnunculas!
    .bat_bogey_hex = Upiorogacek!
    .jelly_brain_jinx = Galaretowaty mózg!
    .toenail_growing_hex = Urok rosnących paznokci!
    .slugulus_eructo = Slugulus Eructo!
    .geminio = Geminio!
    .conjunctivitis = Conjunctivitis!
    .stinging_jinx = Zaklęcie żądlące!
    .confundus = Confundus!
    .sectumsempra = Sectumsempra!
