### The page for signing in.

sign-in-token = Token
sign-in-club = The club’s short name
sign-in-action = Sign in
sign-in-done = Signed in.
sign-in-unknown = This token or link is unknown, revoked or expired. Ask an owner for a new one.
sign-in-which-club = That is the admin token, which opens any club. Say which.
