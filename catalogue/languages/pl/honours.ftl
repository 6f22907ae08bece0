honours-heading = Galeria sław
honours-seasons = Sezony
honours-no-seasons = Podium sezonu pojawi się tutaj, gdy gospodarz go zamknie.
honours-records = Rekordy
honours-season-days = od { DATE($from) } do { DATE($to) }
honours-house-cup = Puchar Domów
