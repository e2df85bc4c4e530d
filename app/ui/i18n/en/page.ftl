### What only the phone page says. It also uses messages of crisscross.ftl. See docs/page.md.

## Finding the table

page-finding = Finding the table…
page-finding-causes = The game on the computer may be closed, or your Wi-Fi may be down.
page-seat-safe = If the game is still open, it is waiting for you.
page-finding-advice = Use the same Wi-Fi as the computer, and check that the game is still open there. If that does not help, choose “Phone can’t find it?” on the computer, and try another address.
page-which-table = Which table?
page-token-about = Type the token from the host’s screen.
page-token-malformed = A token has six letters and digits.
page-find = Find a table

## Joining

page-table-of = { $game } at { $name }’s table
page-who = Tap your name
page-new-name = Or type a new name
page-name-needed = Type your name first.
page-join = Join the table
page-free-seats =
    { $count ->
        [0] No seat is free
        [one] One seat is free
       *[other] { $count } seats are free
    }
# The pictures to choose from, for a screen reader.
page-figure =
    { $figure ->
       *[auburn] A girl with an auburn bob
        [cap] A boy in a baseball cap
        [plaits] A girl with fair plaits
        [headphones] A boy with headphones
        [ponytail] A grown-up with a ponytail
        [bow-tie] A grandfather with a bow tie
        [waves] A grown-up with long wavy hair
        [hoodie] A teenager in a hooded top
        [streak] A teenager with a pink streak
        [beard] A grown-up with a black beard
        [silver-curls] A grandmother with silver curls
        [glasses] A grown-up with square glasses
    }
page-full = The table is full
page-started = The game has started
page-may-watch = You can watch, and take a seat when one is free.
page-wait-for-seat = Keep this page open. You can join as soon as a seat is free.
# $names are the players who are away, such as Ann or Bob.
page-other-browser = Are you { $names }? Open the link in the browser that you played in. Only that one gets your seat back.
page-watch = Watch
page-no-seat = There is no free seat just now.
page-seat-gone = Your seat is no longer kept.

## The lobby

page-board-size = { $width } × { $height }
page-not-ready = Wait for me
page-not-me = I am not { $name }
page-sit = Take a seat
page-watching = You are watching.
page-watchers =
    { $count ->
        [one] One person is watching.
       *[other] { $count } people are watching.
    }
page-waiting-for-players = Waiting for more players.
page-waiting-for-host = Waiting for the host to start.
page-waiting-for-computer = All ready? Click Start on the computer.

## At either table

page-menu = Emotes and menu
# $emote is the name of one, such as Well played.
page-emote = { $name } says: { $emote }
page-seconds-left =
    { $seconds ->
        [one] One second left
       *[other] { $seconds } seconds left
    }
page-timed-out = Your time ran out, so the clock moved for you.
page-paused = The game waits until the host is back.
page-stood-in = A computer stands in until { $name } is back.
page-stand-in = Let a computer play for { $name }
page-resign = Resign
page-resign-title = Give this game up?
page-resign-stand-in = A computer finishes this round for you. You keep your seat for the next.
page-resigned = { $name } has resigned, and a computer plays on.
page-you-resigned = A computer is finishing for you.
page-offer-draw = Offer a draw
page-ask-back = Ask to take a move back
page-offer =
    { $kind ->
        [draw] { $name } offers a draw. Do you agree?
       *[take-back] May { $name } take a move back?
    }
page-offer-waiting = Waiting for an answer…
page-taken-back = A move was taken back.
page-leave-watching = You can come back and watch again.

## Tic Tac Toe. $square is a name such as b2, and $mark is X or O.

page-tap-then-confirm = Tap a square, then confirm.
page-previewed = { $square } is chosen.
page-last-mark = { $mark } was played at { $square }.
page-nudge =
    { $way ->
        [back] Move left
        [up] Move up
        [down] Move down
       *[forward] Move right
    }

## Qwixx

page-your-roll = Your roll
page-roll-of = { $name }’s roll
page-first-roll-own = Get ready! You roll first.
page-first-roll = Get ready! { $name } rolls first.
page-die =
    { $colour ->
        [red] The red die shows { $face }.
        [yellow] The yellow die shows { $face }.
        [green] The green die shows { $face }.
        [blue] The blue die shows { $face }.
       *[white] A white die shows { $face }.
    }
page-card-of = { $name }’s card
page-card-score = { $name }’s card, score { $score }
page-row =
    { $state ->
        [locked] This row is locked. Crosses: { $crosses }. Points: { $points }.
       *[open] This row is open. Crosses: { $crosses }. Points: { $points }.
    }
page-penalties =
    { $count ->
        [0] No penalties
        [one] One penalty
       *[other] { $count } penalties
    }
page-cross-roller = Cross the white { $sum }, a colour sum, or both.
page-cross-white = Cross the white { $sum }, or pass.
page-add-colour = Add a colour cross, or confirm.
page-free-pass = Passing costs you nothing.
page-crossed = You crossed { $boxes }
page-passed = You passed.
page-passed-roller = You passed, which costs { $cost } points.
page-away = { $name } has lost the connection.
page-penalty-title = Take a penalty?
# $count is the penalties so far.
page-penalty-about =
    { $count ->
        [3] You rolled, so passing costs { $cost } points. It is your fourth penalty, which ends the game.
       *[other] You rolled, so passing costs { $cost } points.
    }
page-penalty-take = Take it
page-penalty-own = A penalty cost you { $cost } points
page-penalty-of = { $name } took a penalty.

# Headings above the buttons. Each shares a narrow line with one of the four hints that follow.
page-white-sum = White sum
page-colour-sum = White + colour
page-cross-one = You may cross one
page-cross-or-pass = Cross one, or pass
page-one-more = One more, if you like
page-rub-out = Tap again to rub out

# Small print on a button, with room for about 11 letters.
page-skips =
    { $count ->
        [0] No skip
        [1] Skips { $first }
        [2] Skips { $first }, { $last }
       *[other] { $count } skipped
    }
page-skips-run = Skips { $first }–{ $last }
page-sum-gone = Gone
page-sum-used = Used above
page-sum-white-first = White first
page-sum-locked = Locked
page-sum-no-die = No die
page-sum-too-soon = Needs 5 ×

## The end of a round

page-gave-up = { $name } gave the game up.
page-agreed-draw = Both players agreed to it.
page-board-full = The board is full.
# $score is the games that each has won, such as 1–1.
page-level = You are level at { $score }.
page-see-card = Tap a player to see their card.
page-save = Save game
# Small print on that button.
page-save-about = to review on a computer
page-unsaved = The computer that keeps this game could not save the result.
page-rematch-ready =
    { $count ->
        [one] One player is ready
       *[other] { $count } players are ready
    }
page-rematch-waiting = Waiting for { $names }

## A seat that is lost

page-not-seated = You are no longer at this table
page-elsewhere = Open somewhere else
page-play-here = Play here instead
page-host-left = The host has left. Thank you for playing!
page-removed = The host has taken you off this table.
page-banned = You are not allowed into this game.
page-idle = Nobody played for a long time.
page-closed = Ask the host to open another.
