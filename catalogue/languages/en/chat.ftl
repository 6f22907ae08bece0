### News for a club's channel on Discord or Slack, in the club's language.
### Each line must open with a word of ours, since a name at the start could be taken for markup.

# $result is one of the three messages below.
chat-entered = Result: { $result }
# $result is one of the three messages below.
chat-corrected = Corrected: { $result }
# $title is a game, $winners a list of $count names, and $places a list of the places below.
chat-result-won = { $title } on { DATE($date) }, won by { AND($winners) }. { JOIN($places, with: "; ") }.
chat-result-drawn = { $title } on { DATE($date) }, drawn. { JOIN($places, with: "; ") }.
# The players of a co-operative game have lost together.
chat-result-lost = { $title } on { DATE($date) }, lost to the game. { JOIN($places, with: "; ") }.
chat-voided = Voided: { $title } on { DATE($date) }. The result was { JOIN($places, with: "; ") }.
chat-does-not-count = It does not count.
chat-assumed = The scores rest on assumed numbers.

chat-place = { $rank }. { AND($names) }
chat-place-with-score = { $rank }. { AND($names) } with { $score }
# $change has its sign, as in +3.4.
chat-rated = { $name } (rating { $change })
# This stands among players' names.
chat-guest = a guest

## $name is a season's.

chat-season = Season closed: { $name }.
chat-season-with-podium = Season closed: { $name }. { JOIN($places, with: "; ") }.

## $name is a tournament's.

chat-round = Round { $round } of { $name }.
chat-table = Table { $table }: { AND($names) }.
chat-byes = Bye: { AND($names) }.
chat-finished = Finished: { $name }.
# $winners is a list of $count names.
chat-won = Finished: { $name }, won by { AND($winners) }.

## Other news.

chat-import = Import finished. New matches: { $created }. Updated matches: { $updated }. New players: { $players_created }.
# $name is the club's.
chat-test = Test: news of { $name } will come here.
