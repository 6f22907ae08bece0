### How this language writes seats, lists, numbers and dates. The catalogue's functions use these.

# The language's name for itself, in the menu of languages.
language-name = English
# The tag by which a browser writes dates, times and lists in this language.
language-locale = en-GB
# A full stop or a comma.
decimal-sign = { "." }

# What SEAT gives in the API. On a page it gives the player's name instead, which has no forms.
# $number counts from 0. $form is "start" at the start of a sentence; a language may add others.
seat =
    { $form ->
        [start] Seat { $number }
       *[other] seat { $number }
    }
# The only guest at a table.
guest = Guest
# One of several guests. $number counts the guests, from 1.
guest-numbered = Guest { $number }

# $others is all but the $last of a list, with commas between them.
list-and = { $others } and { $last }
# $others is all but the $last of a list, with commas between them.
list-or = { $others } or { $last }

# Whole sentences, one after another.
sentences = { JOIN($sentences, with: " ") }

# What DATE gives on the pages that the server renders. Write it as a browser writes a date of
# medium length. $day is 1 to 31 and $month is a short name; $dd and $mm have two digits each.
date = { $day } { $month } { $year }
month =
    .m01 = Jan
    .m02 = Feb
    .m03 = Mar
    .m04 = Apr
    .m05 = May
    .m06 = Jun
    .m07 = Jul
    .m08 = Aug
    .m09 = Sep
    .m10 = Oct
    .m11 = Nov
    .m12 = Dec

## A number or a day that stands alone, as in a table.

a-figure = { FIGURE($number) }
a-day = { DATE($date) }

## Choosing a club's language.

language-of-club = Language of the television and the chat
# $given and $languages are tags, such as pl.
language-unknown = Duelbook does not speak `{ $given }`. It speaks { AND($languages) }.

## Typing a number.

# A browser says this beside a field whose text is no number.
number-how-to-type = A number such as 1200 or { FIGURE(7.5) }, with nothing between the thousands, or a sum such as 38+12-9
