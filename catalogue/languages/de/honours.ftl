honours-heading = Ehrungen
honours-seasons = Saisons
honours-no-seasons = Sobald der Vorstand eine Saison abschließt, steht hier ihr Siegertreppchen.
honours-records = Rekorde
honours-season-days = { DATE($from) } bis { DATE($to) }
honours-house-cup = Hauspokal
