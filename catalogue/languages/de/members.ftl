### member Mitglied, confirm bestätigen, dispute Einspruch, disputed strittig.

token-needs-player = Das Token eines Mitglieds braucht `player`.
    .page = Wähle, wem das Token gehört.
token-player-anonymised = Diese Person ist anonymisiert und kann kein Token haben.
token-player-is-last-owner = Dieser Person gehört das letzte dauerhafte Vorstands-Token des Clubs, und es würde enden. Erstelle zuerst ein Vorstands-Token für jemand anderen.
