sign-in-token = Token
sign-in-club = Krótka nazwa klubu
sign-in-action = Zaloguj się
sign-in-done = Zalogowano.
sign-in-unknown = Ten token lub link jest nieznany, wygasł albo został odwołany. Poproś gospodarza o nowy.
sign-in-which-club = To token administratora, który otwiera każdy klub. Podaj który.
