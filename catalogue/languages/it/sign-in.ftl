sign-in-token = Token
sign-in-club = Nome breve del club
sign-in-action = Accedi
sign-in-done = Accesso effettuato.
sign-in-unknown = Questo token o link è sconosciuto, revocato o scaduto. Chiedine uno nuovo a un gestore.
sign-in-which-club = Questo è il token di amministrazione, che apre qualsiasi club. Indica quale.
