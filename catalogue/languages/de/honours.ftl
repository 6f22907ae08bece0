honours-heading = Ehrungen
honours-seasons = Saisons
honours-no-seasons = Sobald der Vorstand eine Saison abschließt, steht hier ihr Siegertreppchen.
honours-records = Rekorde
honours-no-results = Noch keine Ergebnisse.
honours-season-days = { DATE($from) } bis { DATE($to) }
honours-points =
    { $points ->
        [one] Punkt
       *[other] Punkte
    }
honours-house-cup = Hauspokal
