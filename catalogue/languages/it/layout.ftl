layout-skip = Vai al contenuto
layout-navigation = Principale

layout-standings = Classifica
layout-matches = Partite
layout-honours = Albo
layout-tournaments = Tornei
layout-play = Gioca
layout-manage = Gestisci
layout-sign-in = Accedi
layout-new-club = Nuovo club

layout-disclaimer = { $duelbook } non è affiliato agli editori dei giochi.
layout-language = Lingua
layout-api = API
layout-sign-out = Esci

layout-no-such-page = A questo indirizzo non c’è nessuna pagina.
layout-bad-address = Questo indirizzo è danneggiato o scritto male.
layout-to-standings = Vai alla classifica
layout-to-first-page = Vai alla pagina iniziale
layout-members-only = Solo per i soci
layout-members-only-why = Se qui c’è un club, mostra i suoi risultati solo a chi ha fatto l’accesso.
layout-opening = Caricamento…
layout-only-for-owners = Questa pagina è per i gestori del club. Il tuo accesso potrebbe essere scaduto o revocato. { $link }.
layout-only-for-scorers = Questa pagina è per chi segna i punti nel club. Il tuo accesso potrebbe essere scaduto o revocato. { $link }.
layout-role-not-owner = Questa pagina è per i gestori del club, e il tuo accesso ha il ruolo «{ NAME($role, kind: "tokens-role") }». { $link }.
layout-role-not-scorer = Questa pagina è per chi segna i punti nel club, e il tuo accesso ha il ruolo «{ NAME($role, kind: "tokens-role") }». { $link }.
layout-sign-in-otherwise = Accedi con un altro token
layout-not-loaded = Impossibile caricare la pagina. Ricaricala.

layout-leaving-unsent = Un inserimento non è ancora stato inviato e andrà perso.
layout-leaving-as-owner = Per accedere di nuovo ti servirà un token da gestore.
layout-leaving-question = Vuoi uscire?
