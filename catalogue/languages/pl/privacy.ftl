### Nazwy publiczne, osadzona tabela, dane gracza i podobne zapisy przy anonimizacji.

privacy-name-shared = Pod nazwą „{ $name }” występuje więcej niż jeden gracz. Podaj id właściwej osoby.
privacy-anonymised = Zanonimizowany gracz nie ma imienia do ukrycia. Najpierw nadaj mu imię.
privacy-export-own-only = Dane gracza może wyeksportować tylko gospodarz albo sam gracz.

privacy-public-name = Nazwa publiczna
privacy-public-name-hint = Na przykład dla dziecka. Odwiedzający, wasza strona i czaty widzą tylko tę nazwę. Gdy pole jest puste, widzą prawdziwe imię.
privacy-shown-as = Publicznie: { $name }
privacy-save-public-name = Ustaw
privacy-download = Pobierz dane gracza
privacy-download-mine = Pobierz moje dane

anonymising-near = W tych tekstach imię może występować w innej formie. Zaznacz te, które mają się zmienić.
anonymising-near-all = Zmień wszystkie podobne zapisy ({ $count }), także te spoza listy

embed-not-shared = Ta tabela nie jest udostępniona albo link do niej został odwołany.
website-about = Pokaż tabelę na stronie internetowej klubu. W ramce jest tylko tabela, a kto ma nazwę publiczną, występuje pod nią.
website-private = Klub jest prywatny, więc ramka potrzebuje własnego linku. Każdy, kto go ma, widzi tabelę, dopóki go nie odwołasz.
website-make = Utwórz link
website-revoke = Odwołaj link
website-revoke-question = Odwołać link? Tabela zniknie z każdej strony, która go używa.
website-season = Sezon
website-current-season = Ten, który trwa
website-code = Kod do wklejenia na stronę
website-preview = Zobacz, jak wygląda
