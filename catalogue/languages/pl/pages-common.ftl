common-save = Zapisz
common-cancel = Anuluj
common-back = Wstecz
common-add = Dodaj
common-edit = Edytuj
common-delete = Usuń
common-remove = Usuń
common-merge = Scal
common-discard = Odrzuć
common-discard-mine = Odrzuć mój wpis
common-keep-mine = Zachowaj mój wpis

common-edit-named = Edytuj: { $name }
common-remove-named = Usuń: { $name }

common-name = Nazwa
common-date = Data
common-location = Miejsce gry
common-notes = Notatki
common-game = Gra
common-player = Gracz
common-points = Punkty
common-score = Punkty
common-result = Wynik
common-nobody = Nikt
common-choose = Wybierz…

common-saved = Zapisano.
common-added = Dodano: { $name }.
common-archived = W archiwum
common-and-more = I jeszcze { $count }.
common-delete-for-good = Usunąć „{ $name }”? Tego nie da się cofnąć.
common-no-results = Nie ma tu jeszcze wyników.

common-round = Runda { $round }
common-round-of = Runda { $round } z { $rounds }
common-place = Miejsce { $rank }
common-place-unseen = Miejsce
common-points-unseen =
    { $points ->
        [one] punkt
        [few] punkty
        [many] punktów
       *[other] punktu
    }
house-initial =
    .gryffindor = G
    .hufflepuff = H
    .ravenclaw = R
    .slytherin = S

common-points-for =
    .win = Wygrana
    .draw = Remis
    .loss = Porażka
common-points-and-tie-breaks = Punkty i kryteria pomocnicze
