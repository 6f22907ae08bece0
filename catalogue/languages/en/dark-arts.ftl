### Defence Against the Dark Arts: its refusals, warnings, prompts and moves.

## What the game waits for.

dark-arts-prompt-turn = { SEAT($seat, form: "start") } takes a turn.
dark-arts-prompt-open-round = { SEAT($seat, form: "start") } was stunned, and says who opens the next round.
dark-arts-prompt-over = The game is over.

## The buttons that answer it.

dark-arts-answer-turn = Record the turn
dark-arts-answer-open-round = { SEAT($seat, form: "start") } opens

## A move in the log. $name is the player's.

dark-arts-move-open-round = { $name } opens the round
dark-arts-move-declare-round = { $name } wins the round
