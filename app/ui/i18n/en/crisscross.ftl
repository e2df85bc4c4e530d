### Everything that a player reads. See docs/words.md.

## The end of a round

# $count is the number of winners.
end-wins =
    { $count ->
        [0] It’s a draw!
        [1] { $names } wins!
        [2] { $names } share the win!
       *[other] { $count } players share the win!
    }
end-wins-round =
    { $count ->
        [0] Round { $round } is a draw!
        [1] { $names } wins round { $round }!
       *[other] { $count } players share round { $round }!
    }
end-series-ends =
    { $count ->
        [1] { $names } wins round { $round }. The series ends { $score }.
       *[other] Round { $round } is a draw. The series ends { $score }.
    }
end-rematch-asked =
    { $count ->
        [1] Waiting for opponent
       *[other] Waiting for { $count } players
    }
end-rematch-offered =
    { $count ->
        [1] Opponent is ready
       *[other] { $count } players are ready
    }

## Times and counts

duration-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
duration-seconds =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
history-damaged =
    { $count ->
        [1] One damaged entry is left out.
       *[other] { $count } damaged entries are left out.
    }

## The app

file-manual-name = Crisscross manual
file-saved = Saved as “{ $file }”.
file-unread = “{ $file }” could not be opened. { $why }
file-exists = There is already a file called “{ $file }”. Change the name, or replace it.
file-unwritten = “{ $file }” could not be saved. { $why }
online-wrong-relay = The relay in Options is not right. { $why }.
online-wrong-server = The server address in Options is not right, so only this network is used.
online-seat-unkept = You can play on, but you cannot come back if Crisscross closes. { $why }
history-unfetched = The moves of that game could not be opened. { $why }
tip-themes = Fancy a beach or a chalkboard? Try the themes under Options.
tip-close = Close the window whenever you like. I will keep your game.
tip-review = After a game, click Review to see where it was won and lost.
tip-touch = Run the mouse over a board, or tap its frame, and see what stirs.
tip-lost = Curious where it turned? Review shows you, move by move.
tip-too-easy = Too easy? Swap in a stronger rival, from the Game menu.
tip-decider = This round could decide the series!
tip-hint = Stuck? Hint shows you the best move, and tells you why.
tip-assisted = A game with hints or undo wins no trophies against the computer.
file-online = An online game keeps itself. If Crisscross closes, start it again to go back.
file-no-game-yet = There is no game to save yet.
computer-failed = Something went wrong while the computer was thinking. It may not have found its best move.
all-saved = Everything is saved now.
tips-off = No more tips, then. You can ask for them again in Options.
review-failed = Something went wrong, so the review leaves a move out.
offer-later-notice = That game is offered again when Crisscross next starts.
file-no-game = There is no game to save.
window-title-in-game = { $game } – Crisscross
window-title = Crisscross
end-play-again = Play again
end-next-round = Next round
end-forfeit = { $name } left the game.
undo = Undo
review = Review
home = Home
end-rematch-closed = The game is closed
end-scores = { $name } scores { $score }!
end-wins-series = { $name } wins the series!
end-series-tied = The series is tied!
end-rounds-won = Rounds won so far: { $wins }.
end-series-level = The series is level at { $score }.
end-series-lead = { $name } leads { $score }.
emote = Emote
timed = Timed
qwixx = Qwixx
qwixx-tagline = Dice for one to five
qwixx-timer = { $time } a choice
qwixx-learn = Learn Qwixx with Fae
qwixx-end-penalty = { $name } took a fourth penalty.
qwixx-end-lock = A second row was locked.
qwixx-see-cards = See the cards
qwixx-tip-learn = New to Qwixx? Choose it, click Learn with Fae, and I will show you how.
qwixx-tip-review = That was Qwixx! Review shows what was luck and what was you.
qwixx-tip-three-penalties = Three penalties! One more ends the game at once.
qwixx-tip-one-lock = One row is locked. A second lock ends the game.
qwixx-tip-may-lock = Five crosses! Now the last number can lock that row.
qwixx-tip-rival-may-lock = A rival has five crosses in a row, and may soon lock it.
qwixx-tip-big-jumps = Big jumps are dear. When others roll, passing is free.
qwixx-tip-penalty = A penalty costs 5 points, but a really big jump can cost more.
qwixx-tip-long-rows = One long row scores more than two short ones.
tictactoe-board = The board
tictactoe-square-fading = { $mark }, about to vanish
tictactoe-square-rock = Rock
tictactoe-square-empty = Empty
tictactoe = Tic Tac Toe
tictactoe-tagline = Any board size, six rivals
tictactoe-timer = { $time } a move
tictactoe-tip-fork = Make two threats at once. Your rival can only block one!
carry-on = Carry on
pause = Pause
hint = Hint
redo = Redo
tictactoe-end-misere = { $name } made { $line } in a row.
tictactoe-end-line = { $line } in a row. Another game?
tictactoe-end-repetition = The same position came up three times.
tictactoe-end-full = The board is full. Another game?
tictactoe-tip-bigger-board = Careful players always draw on 3 × 3. Try a bigger board!
tictactoe-tip-vanishing = The pale mark is about to vanish, so do not count on it.
tictactoe-tip-gravity = Every mark is a step for your rival. Look at the square above!
tictactoe-tip-misere = Spread your marks out, so that no two share a line.
tictactoe-tip-exact = A line that grows too long is worth nothing here.
tictactoe-tip-rocks = A line that runs into a rock needs no blocking at that end.
tictactoe-tip-open-three = Three in a row with both ends open must be blocked at once.
tictactoe-tip-digits = The keys 1 to 9 mark the squares too, in reading order.
lobby-no-timer = No timer
lobby-token-copied = The token is copied: { $token }
lobby-invite-copied = The invite is copied: { $invite }
review-graph = The graph
history-counting = Counting…
history-newer = Entries from a newer Crisscross are left out.
control-less = less
control-more = more
back = Back
control-on = On
control-off = Off
disk-not-found = There is no such file or folder.
disk-not-allowed = Crisscross is not allowed to use that place.
disk-read-only = The disk is read-only.
disk-full = The disk is full.
disk-not-a-file = That is not the name of a file.
disk-other = The system says: { $error }.
percent = { $percent }%
control-part = { $whole }: { $part }

qwixx-box =
    { $colour ->
        [red] red { $number }
        [yellow] yellow { $number }
        [green] green { $number }
        [blue] blue { $number }
       *[bonus] bonus { $number }
    }

## Terms that many screens share

qwixx-sheet-classic = Classic
qwixx-sheet-mixed-colours = Mixed colours
qwixx-sheet-mixed-numbers = Mixed numbers
qwixx-sheet-bonus = Bonus points
level-idiot = Idiot
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-impossible = Impossible
level-mastermind = Mastermind
level-idiot-about = Picks a square whenever he sneezes.
level-easy-about = Learned the rules this morning.
level-medium-about = A baker, trained on hot cross buns.
level-hard-about = X has always marked her spot.
level-impossible-about = Built to win. Has one loose screw.
level-mastermind-about = Already knows how this one ends.
proven = Proven
best-found = Best found
single-game = Single game
best-of-rounds = Best of { $rounds }
list = { $others } and { $last }

cancel = Cancel
close = Close
exit = Exit
start = Start
how-to-play = How to play
options = Options
best-of = Best of
winner = Winner
paused = Paused
your-name = Your name
your-picture = Your picture
remove-seat = Remove Player { $seat }
slogan = Tic Tac Toe and Qwixx, at one table.
