honours-heading = Albo d’oro
honours-seasons = Stagioni
honours-no-seasons = Il podio di una stagione compare qui quando un gestore la chiude.
honours-records = Record
honours-season-days = { DATE($from) } – { DATE($to) }
honours-house-cup = Coppa delle Case
