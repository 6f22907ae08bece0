club-slug-taken = Jest już klub o krótkiej nazwie `{ $slug }`.
    .page = Jest już klub o krótkiej nazwie „{ $slug }”.
club-unknown-time-zone = `{ $given }` nie jest strefą czasową IANA, taką jak Europe/Warsaw.
    .page = „{ $given }” nie jest strefą czasową, taką jak Europe/Warsaw.
club-erase-needs-slug = Aby usunąć klub na zawsze, powtórz w `confirm` jego krótką nazwę: `{ $slug }`.
    .page = Aby usunąć klub na zawsze, wpisz jego krótką nazwę: „{ $slug }”.
token-first-owner = Pierwszy gospodarz
token-others-expire =
    Pozostałe tokeny gospodarzy wygasną w ciągu { $limit } { $limit ->
        [one] minuty
        [few] minut
       *[many] minut
    }. Najpierw utwórz taki, który będzie ważny dłużej.
token-last-owner = To ostatni token gospodarza w klubie. Najpierw utwórz inny.

player-name-like-id = Imię gracza nie może wyglądać jak UUID, bo gracza wskazuje się jednym albo drugim.
player-name-too-long = Imię jest za długie.
player-name-taken = W klubie jest już gracz o imieniu { $name }.
player-listed-twice = { $name } jest na liście dwa razy. Usuń jeden wpis albo je rozróżnij.
player-unknown =
    { $nearest ->
        [none] W klubie nie ma gracza „{ $name }”. Najpierw go dodaj.
       *[other] W klubie nie ma gracza „{ $name }”. Czy to { $nearest }? Jeśli nie, najpierw go dodaj.
    }
player-unknown-in-seat =
    { $nearest ->
        [none] W klubie nie ma gracza „{ $name }”. Najpierw go dodaj albo posadź gościa, podając null.
       *[other] W klubie nie ma gracza „{ $name }”. Czy to { $nearest }? Jeśli nie, najpierw go dodaj albo posadź gościa, podając null.
    }
player-gone = { $unknown }
    .page = Jednego z tych graczy scalono albo usunięto.
player-seated-twice = { $name } siedzi przy stole dwa razy: jako { SEAT($earlier) } i { SEAT($seat) }.
    .page = { $name } siedzi przy stole dwa razy.
player-named-twice = { $name } występuje dwa razy.
player-has-matches = { $name } ma partie, a ich wyniki zostają. Zamiast usuwać gracza, zarchiwizuj go, zanonimizuj albo scal.
player-in-final-table = { $name } jest w końcowej tabeli zamkniętego sezonu. Zamiast usuwać gracza, zarchiwizuj go, zanonimizuj albo scal.
player-has-adjustment = { $name } ma w którymś sezonie karę lub premię. Zamiast usuwać gracza, zarchiwizuj go, zanonimizuj albo scal.
player-has-entered = { $name } jest na liście turnieju { $tournament }. Zamiast usuwać gracza, zarchiwizuj go, zanonimizuj albo scal.
player-merged-into-self = Nie można scalić gracza z nim samym.
player-merge-shared-matches =
    { $name } i { $other } siedzą przy jednym stole w { $count } { $count ->
        [one] partii
        [few] partiach
       *[many] partiach
    }, wliczając unieważnione. Najpierw popraw w nich graczy.
player-merge-shared-tournament = { $name } i { $other } są razem na liście turnieju { $tournament }. Skreśl z niej jedną z tych osób albo usuń turniej.
player-anonymous = Anonim { $code }
player-place-unknown = W `{ $parameter }` jest „{ $given }”. Podaj `place` z próbnego przebiegu albo jedno z: { $kinds }.

season-is-closed = Sezon jest zamknięty i zachowuje końcową tabelę. Najpierw otwórz go ponownie.
season-ends-before-start = Sezon kończy się { $to }, czyli przed { $from }.
    .page = Ostatni dzień ({ DATE($to) }) wypada przed pierwszym ({ DATE($from) }).
season-points-key = Kluczem w `points_by_rank` jest liczba stron, od 2 do { $limit }.
season-adjustment-of-nothing = Kara lub premia o wartości 0 niczego nie zmienia.
season-adjustment-reason = Powód to jeden wiersz, od 1 do 200 znaków.
season-too-many-adjustments = Limit kar i premii w sezonie to { $limit }.

title-merged-into-self = Nie można scalić tytułu z nim samym.
title-in-use = Ten tytuł jest używany w sezonie, turnieju albo partii, być może unieważnionej. Zamiast go usuwać, scal go z innym.
title-unknown =
    { $nearest ->
        [none] Klub nie ma tytułu „{ $name }”. Najpierw go dodaj.
       *[other] Klub nie ma tytułu „{ $name }”. Czy chodzi o tytuł { $nearest }?
    }
title-name-taken = „{ $name }” oznacza już tytuł { $title }. Jeśli to ta sama gra, scal je.
title-too-many =
    Klub może mieć najwyżej { $limit } { $limit ->
        [one] tytuł
        [few] tytuły
       *[many] tytułów
    }. Scal albo usuń niektóre.

ruleset-first-name = Nasze pudełko
ruleset-no-numbers = W `rules` musi być co najmniej jedno ustawienie.
    .page = Podaj co najmniej jedną liczbę.
ruleset-already-given = Klub podał już inną wartość `{ $setting }`. Gospodarz może ją zmienić, dodając nowy zestaw liczb i przeliczając partie.
    .page = Klub podał już inną wartość w polu „{ NAME($setting, kind: "setting-name") }”. Gospodarz może ją zmienić, dodając nowy zestaw liczb i przeliczając partie.
ruleset-in-use = Według tych liczb wpisano lub przeliczono partie, więc muszą zostać.
ruleset-of-other-game = Ten zestaw liczb jest do gry `{ $game }`, a nie `{ $given }`.
ruleset-reset-unknown = W `reset` jest „{ $given }”. Na wynik tej gry wpływają ustawienia: { $known }.
ruleset-nothing-to-reset = W `reset` jest „{ $given }”. Na wynik tej gry nie wpływa żadne ustawienie.
ruleset-game-not-over = Gra jeszcze trwa. Przelicz ją, gdy się skończy.
ruleset-log-does-not-end = Według tych zasad zapis nie kończy gry.

webhook-not-an-address = To nie jest adres internetowy ({ $cause }). Adres zaczyna się od https:// albo http://.
webhook-other-scheme = To nie jest adres internetowy (inny protokół). Adres zaczyna się od https:// albo http://.
webhook-host-not-allowed = Ten serwer wysyła wiadomości tylko do: { $hosts }.
webhook-private-address = { $address } nie jest adresem publicznym. Administrator serwera może dopuścić tę sieć przez DUELBOOK_WEBHOOK_NETWORKS.
webhook-too-many =
    Klub może mieć najwyżej { $limit } { $limit ->
        [one] webhook
        [few] webhooki
       *[many] webhooków
    }. Najpierw usuń któryś.
