### The frame of every page, and the pages that stand in for one that cannot be shown.

layout-skip = Skip to the content
# The name of the bar of links, for those who cannot see it.
layout-navigation = Main

## The links of that bar. Six share one line on a phone, so they must be short.

layout-standings = Standings
layout-matches = Matches
layout-honours = Honours
layout-tournaments = Tournaments
layout-play = Play
layout-manage = Manage
layout-sign-in = Sign in
layout-new-club = New club

## The foot of the page.

# $duelbook is the product's name, as a link.
layout-disclaimer = { $duelbook } is not affiliated with the games’ publishers.
layout-language = Language
layout-api = API
layout-sign-out = Sign out

## Failures.

layout-no-such-page = There is no page at this address.
layout-bad-address = This address is damaged or mistyped.
layout-to-standings = Go to the standings
layout-to-first-page = Go to the first page
layout-members-only = Members only
layout-members-only-why = If there is a club here, it shows its results only to those who are signed in.
layout-opening = Loading…
# $link leads to the page for signing in.
layout-only-for-owners = This page is for the club’s owners. Your sign-in may have expired or been revoked. { $link }.
# $link leads to the page for signing in.
layout-only-for-scorers = This page is for those who keep scores in the club. Your sign-in may have expired or been revoked. { $link }.
# $role is the role of the reader's sign-in, and $link leads to the page for signing in.
layout-role-not-owner = This page is for the club’s owners, and your sign-in has the role “{ NAME($role, kind: "tokens-role") }”. { $link }.
layout-role-not-scorer = This page is for those who keep scores in the club, and your sign-in has the role “{ NAME($role, kind: "tokens-role") }”. { $link }.
layout-sign-in-otherwise = Sign in with another token
layout-not-loaded = This page could not be loaded. Reload it.

## Whichever of these sentences apply are asked before signing out.

layout-leaving-unsent = An entry has not been sent yet, and will be lost.
layout-leaving-as-owner = You need an owner’s token to sign in again.
layout-leaving-question = Sign out?
