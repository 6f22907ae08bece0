layout-skip = Przejdź do treści
layout-navigation = Menu główne

layout-standings = Tabela
layout-matches = Partie
layout-honours = Laury
layout-tournaments = Turnieje
layout-play = Graj
layout-manage = Klub
layout-sign-in = Zaloguj się
layout-new-club = Nowy klub

layout-disclaimer = { $duelbook } nie jest powiązany z wydawcami gier.
layout-language = Język
layout-api = API
layout-sign-out = Wyloguj się

layout-no-such-page = Pod tym adresem nie ma żadnej strony.
layout-bad-address = Ten adres jest uszkodzony albo ma literówkę.
layout-to-standings = Przejdź do tabeli
layout-to-first-page = Przejdź na stronę główną
layout-members-only = Tylko dla członków
layout-members-only-why = Jeśli jest tu jakiś klub, pokazuje wyniki tylko zalogowanym.
layout-opening = Wczytywanie…
layout-only-for-owners = Ta strona jest dla gospodarzy klubu. Twój dostęp mógł wygasnąć albo zostać odwołany. { $link }.
layout-only-for-scorers = Ta strona jest dla osób, które zapisują wyniki w klubie. Twój dostęp mógł wygasnąć albo zostać odwołany. { $link }.
layout-role-not-owner = Ta strona jest dla gospodarzy klubu, a twój dostęp ma rolę „{ NAME($role, kind: "tokens-role") }”. { $link }.
layout-role-not-scorer = Ta strona jest dla osób, które zapisują wyniki w klubie, a twój dostęp ma rolę „{ NAME($role, kind: "tokens-role") }”. { $link }.
layout-sign-in-otherwise = Zaloguj się innym tokenem
layout-not-loaded = Nie udało się wczytać strony. Odśwież ją.

layout-leaving-unsent = Jeden z wpisów nie został jeszcze wysłany i przepadnie.
layout-leaving-as-owner = Do ponownego zalogowania potrzebny będzie token gospodarza.
layout-leaving-question = Wylogować się?
