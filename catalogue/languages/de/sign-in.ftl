sign-in-token = Token
sign-in-club = Kürzel des Clubs
sign-in-action = Anmelden
sign-in-done = Angemeldet.
sign-in-unknown = Dieses Token oder dieser Link ist unbekannt, widerrufen oder abgelaufen. Bitte den Vorstand um Ersatz.
sign-in-which-club = Das ist das Admin-Token, das jeden Club öffnet. Welcher soll es sein?
