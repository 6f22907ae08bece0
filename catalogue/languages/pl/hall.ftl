hall-still-open =
    { $count ->
        [one] Bez wyniku w rundzie { $round }: stół { AND($tables) }
        [few] Bez wyniku w rundzie { $round }: stoły { AND($tables) }
        [many] Bez wyniku w rundzie { $round }: stoły { AND($tables) }
       *[other] Bez wyniku w rundzie { $round }: stoły { AND($tables) }
    }
hall-in-doubt =
    { $count ->
        [one] Do wyjaśnienia w rundzie { $round }: stół { AND($tables) }
        [few] Do wyjaśnienia w rundzie { $round }: stoły { AND($tables) }
        [many] Do wyjaśnienia w rundzie { $round }: stoły { AND($tables) }
       *[other] Do wyjaśnienia w rundzie { $round }: stoły { AND($tables) }
    }
hall-more-rounds-open =
    { $count ->
        [one] Niedokończona jest jeszcze jedna runda.
        [few] Niedokończone są jeszcze { $count } rundy.
        [many] Niedokończonych jest jeszcze { $count } rund.
       *[other] Niedokończonych jest jeszcze { $count } rund.
    }
hall-against = vs { $name }

clock-heading = Zegar rundy { $round }
clock-minutes = Minuty
clock-start = Włącz zegar
clock-pause = Wstrzymaj
clock-resume = Wznów
clock-extend = +{ $minutes } min
clock-remove = Usuń zegar
clock-remove-question = Usunąć zegar ze wszystkich ekranów?
clock-paused = Wstrzymany
clock-time-up = Koniec czasu
clock-minutes-needed = Podaj `minutes` przy `start` i `extend`, a przy innych akcjach je pomiń.
clock-not-started = Ta runda nie ma zegara. Najpierw go włącz.
clock-too-long = Zegar może pokazywać najwyżej { $limit } min.
clock-of-draft = Runda { $round } to dopiero projekt. Ogłoś ją, zanim włączysz zegar.

hall-tonights-tables = Dzisiejsze stoły
hall-earlier-tables = Wcześniejsze stoły bez wyniku
hall-table-status =
    .free = Wolny
    .playing = Gra trwa
    .done = Po grze
hall-seat-next = Rozsadź kolejną rundę
hall-seat-again-hint = Ponowne rozsadzenie zastąpi te stoły. Kolejna runda uzna je za rozegrane.
hall-delete-seating = Usuń to rozsadzenie
hall-delete-seating-question = Usunąć te stoły ze wszystkich ekranów? Partie zostaną.
hall-at-table = To stół { $table } z rozsadzenia
no-such-seating = Nie ma takiego rozsadzenia.
kept-seating-gone = Tego stołu nie ma w żadnym rozsadzeniu. Być może graczy rozsadzono ponownie.
kept-seating-begun = Przy jednym ze stołów jest już partia, więc tego rozsadzenia nie da się zastąpić. Rozsadź kolejną rundę.
kept-seating-taken = Stół { $table } ma już partię.
kept-seating-not-yours = Nie siedzisz przy stole { $table }.
kept-seating-unsound = W rozsadzeniu powtarza się gracz lub numer stołu albo przy którymś stole nie każdy gracz ma jeden dom.
