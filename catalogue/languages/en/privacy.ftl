### Public names, embedded standings, a player's data, and near matches in anonymising.

privacy-name-shared = Several players are shown as { $name }. Give the id of the one you mean.
privacy-anonymised = An anonymised player has no name to hide. Give them a name first.
privacy-export-own-only = Only an owner, or the player themselves, may export a player's data.

privacy-public-name = Public name
privacy-public-name-hint = For a child, say. Visitors, your website and chats see only this. If it is empty, they see the name.
privacy-shown-as = Shown publicly as { $name }
privacy-save-public-name = Set
privacy-download = Download their data
privacy-download-mine = Download my data

# Texts that may hold the name in another form, such as an inflected one.
anonymising-near = These may name them too, in another form. Tick those that should change.
anonymising-near-all = Change all near matches ({ $count }), also those that are not listed

## The standings in a frame on the club's own site.

embed-not-shared = These standings are not shared, or their link has been revoked.
website-about = Show the standings on your club’s own website. The frame has the table and nothing else, with public names where players have them.
website-private = Your club is private, so the frame needs a link of its own. Whoever has that link sees the standings, until you revoke it.
website-make = Make a link
website-revoke = Revoke the link
website-revoke-question = Revoke the link? Every site that uses it stops showing the standings.
website-season = Season
website-current-season = Whichever is on
website-code = Code to paste into your website
website-preview = See how it looks
