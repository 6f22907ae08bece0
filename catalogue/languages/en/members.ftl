### Members: their tokens, what they may do, confirming and disputing, and their own page.

token-needs-player = A member's token needs a `player`.
    .page = Choose the player whose token this is.
token-player-anonymised = This player is anonymised, and can have no token.
token-player-is-last-owner = This player holds the club's last lasting owner's token, which would end. Make an owner's token for someone else first.
