### Everything that a player reads. See docs/words.md.

## The language

# What the language calls itself, on one line.
language-name = English
language = Language

## Letter keys. The English ones work in every language, so a language's own are either the same or
## letters that English does not use. See docs/words.md.

# These two answer “Continue your last game?”.
key-yes = Y
key-no = N
# These nine are used at a table, and must all differ.
key-red = R
key-yellow = Y
key-green = G
key-blue = B
key-confirm = C
key-pass = P
key-hint = H
key-next-roll = N
key-enlarge = E
# At an online table it takes the place of key-enlarge.
key-emote = E
key-next-mistake = M

## Words that many screens share

undo = Undo
review = Review
home = Home
timed = Timed
carry-on = Carry on
pause = Pause
hint = Hint
redo = Redo
review-graph = The graph
back = Back
single-game = Single game
best-of-rounds = Best of { $rounds }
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
remove = Remove

## Parts of controls, lists and times

control-less = less
control-more = more
control-on = On
control-off = Off
control-part = { $whole }: { $part }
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
percent = { $percent }%
list = { $others } and { $last }

## Levels

level-idiot = Idiot
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-impossible = Impossible
level-mastermind = Mastermind
level-about =
    { $level ->
        [idiot] Picks a square whenever he sneezes.
        [easy] Learned the rules this morning.
        [medium] A baker, trained on hot cross buns.
        [hard] X has always marked her spot.
        [impossible] Built to win. Has one loose screw.
       *[mastermind] Already knows how this one ends.
    }
# Those who play at each level. A name has up to 14 letters.
level-character =
    { $level ->
        [idiot] Bo
        [easy] Pip
        [medium] Marlo
        [hard] Captain Vera
        [impossible] Bolt
       *[mastermind] Nana Max
    }
proven = Proven
best-found = Best found

## The games

tictactoe-board = The board
tictactoe-square-fading = { $mark }, about to vanish
tictactoe-square-rock = Rock
tictactoe-square-empty = Empty
tictactoe = Tic Tac Toe
tictactoe-tagline = Three, four or five in a row
tictactoe-timer = { $time } a move
qwixx = Qwixx
qwixx-tagline = For one to five, phones too
qwixx-timer = { $time } a choice
qwixx-learn = Learn Qwixx with Fae
qwixx-sheet-classic = Classic
qwixx-sheet-mixed-colours = Mixed colours
qwixx-sheet-mixed-numbers = Mixed numbers
qwixx-sheet-bonus = Bonus points

## The menu bar, and notices

window-title-in-game = { $game } – Crisscross
window-title = Crisscross
menu-file = File
menu-game = Game
menu-help = Help
menu-unmute = Unmute
menu-mute = Mute
menu-new = New
menu-open = Open
menu-export = Export
menu-type-name = Type a file name
menu-leave = Leave the game
menu-restart = Start over
menu-swap = Swap seat { $seat }: { $name }
menu-manual = Manual
menu-save-manual = Save the manual
menu-about = About
menu-speaker = Speaker
menu-sliders = Sliders
key-command = Cmd+{ $key }
key-control = Ctrl+{ $key }
key-escape = Esc
notice = Notice
all-saved = Everything is saved now.
computer-failed = Something went wrong while the computer was thinking. It may not have found its best move.
review-failed = Something went wrong, so the review leaves a move out.
history-damaged =
    { $count ->
        [1] One damaged entry is left out.
       *[other] { $count } damaged entries are left out.
    }
history-result-stands = The first result stays in the stats. From here on, it is just for fun.
history-unfetched = The moves of that game could not be opened. { $why }
history-counting = Counting…
history-newer = Entries from a newer Crisscross are left out.

## The app’s questions

offer-later-notice = That game is on the shelf, and is offered again when Crisscross next starts.
offer-others =
    { $count ->
        [1] One older game is waiting too.
       *[other] { $count } older games are waiting too.
    }
offer-later = Later
offer-no = No
offer-yes = Yes
offer-title = Continue your last game?
offer-online = Online game
offer-forfeits = “No” gives this game up, as a loss. “Later” keeps it for the next time.
offer-deletes = “No” deletes this game. “Later” keeps it for the next time.
dialog-unfinished = Your { $game } game with { $names } is not finished.
exit-body = Exit throws it away. To carry on another time, keep it.
exit-title = Exit without saving?
keep-and-exit = Keep and exit
unkept-close = Close anyway
unkept-body = { $why } You can put that right and close again, save the game somewhere else, or close and lose the latest moves.
unkept-title = This game could not be kept
swap = Swap
swap-title = Who takes this seat?
who-i-am = I am { $name }
who-new = Or somebody new
who-about = Your wins and trophies are kept under this name.
who-not-now = Not now
who-me = That’s me
who-title = Who is playing?
about-title = About Crisscross
about-version = Version { $version }
about-credits =
    Qwixx is a dice game by Steffen Benndorf, published by NSV and Gamewright. This is an unofficial version, with its own art and words.
    Crisscross is free software under the MIT licence. Its letters are Nunito, under the SIL Open Font License.
    The translations are model-written, and not yet checked by native speakers.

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
        [2] { $names } share round { $round }!
       *[other] { $count } players share round { $round }!
    }
end-series-ends =
    { $count ->
        [0] Round { $round } is a draw. The series ends { $score }.
        [1] { $names } wins round { $round }. The series ends { $score }.
       *[other] Round { $round } is shared. The series ends { $score }.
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
end-play-again = Play again
end-next-round = Next round
end-forfeit = { $name } gave up.
end-practice = That was practice, so the stats leave it out.
end-agreed-draw = The players agreed on a draw.
end-watching = You are watching
end-rematch-closed = The game is closed
end-scores = { $name } scores { $score }!
# A game alone that ended with no points, or fewer.
end-scores-nothing = { $name } scores { $score } this time.
end-wins-series = { $name } wins the series!
end-series-tied = The series is tied!
end-series-level = The series is level at { $score }.
end-series-lead = { $name } leads { $score }.
# These three are for three players or more.
end-series-shared =
    { $count ->
        [2] { $names } share the series!
       *[other] { $count } players share the series!
    }
end-last-round =
    { $count ->
        [1] { $names } wins the last round.
        [2] { $names } share the last round.
       *[other] { $count } players share the last round.
    }
end-series-leaders =
    { $count ->
        [1]
            { $wins ->
                [one] { $names } leads with { $wins } round.
               *[other] { $names } leads with { $wins } rounds.
            }
        [2] { $names } share the lead.
       *[other] { $count } players share the lead.
    }
# The tally through Play again. $games is two or more, and $count the number of leaders.
end-games-alone = That was game { $games }.
end-games-of-two =
    { $count ->
        [1] { $name } leads { $score } after { $games } games.
       *[other] It’s { $score } after { $games } games.
    }
end-games-leaders =
    { $count ->
        [1] { $names } leads after { $games } games.
        [2] { $names } lead after { $games } games.
       *[other] { $count } players lead after { $games } games.
    }
# Small badges for what a game has brought somebody.
honour-series = Series won!
honour-best = New best: { $score }!
honour-level = Level { $level } reached!
tictactoe-round-winner = Round won
qwixx-end-penalty = { $name } took a fourth penalty.
qwixx-end-lock = A second row was locked.
tictactoe-end-misere = { $name } made { $line } in a row.
tictactoe-end-line = { $line } in a row. Another game?
tictactoe-end-repetition = The same position came up three times.
tictactoe-end-full = The board is full. Another game?
qwixx-see-cards = See the cards
# A player’s tally through Play again: of single games, or of rounds in several series.
qwixx-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
qwixx-wins-in-all = { $count } in all
# Three highlights share a line under the scores.
qwixx-highlight-rolls =
    { $count ->
        [one] { $count } roll
       *[other] { $count } rolls
    }
qwixx-highlight-crosses =
    { $players ->
        [1] Crosses: { $count }
       *[other] Most crosses: { $name }, with { $count }
    }
qwixx-highlight-locks =
    { $count ->
        [one] { $name } locked a row
       *[other] { $name } locked { $count } rows
    }

## Fae’s tips. One at a table has room for about 70 letters.

tip-themes = Fancy a beach or a chalkboard? Try the themes under Options.
tip-close = Close the window whenever you like. I will keep your game.
tip-review = After a game, click Review to see where it was won and lost.
tip-touch = Run the mouse over a board, or tap its frame, and see what stirs.
tip-lost = Curious where it turned? Review shows you, move by move.
tip-too-easy = Too easy? Swap in a stronger rival, from the Game menu.
tip-decider = This round could decide the series!
tip-hint = Stuck? Hint shows you the best move, and tells you why.
tip-assisted = A game with hints or undo wins no trophies against the computer.
tips-off = No more tips, then. You can ask for them again in Options.
tictactoe-tip-fork = Make two threats at once. Your rival can only block one!
tictactoe-tip-bigger-board = Careful players always draw on 3 × 3. Try a bigger board!
tictactoe-tip-vanishing = The pale mark is about to vanish, so do not count on it.
tictactoe-tip-gravity = Every mark is a step for your rival. Look at the square above!
tictactoe-tip-misere = Spread your marks out, so that no two share a line.
tictactoe-tip-exact = A line that grows too long is worth nothing here.
tictactoe-tip-rocks = A line that runs into a rock needs no blocking at that end.
tictactoe-tip-open-three = Three in a row with both ends open soon wins. Add to yours, or block theirs.
tictactoe-tip-digits = The keys 1 to 9 mark the squares too, in reading order.
tictactoe-tip-columns = The number keys drop a mark too: 1 is the left column.
qwixx-tip-learn = New to Qwixx? Choose it, click Learn with Fae, and I will show you how.
qwixx-tip-review = That was Qwixx! Review shows what was luck and what was you.
qwixx-tip-three-penalties = Three penalties! One more ends the game at once.
qwixx-tip-one-lock = One row is locked. A second lock ends the game.
qwixx-tip-may-lock = Five crosses! Now the last number can lock that row.
qwixx-tip-rival-may-lock = A rival has five crosses in a row, and may soon lock it.
qwixx-tip-big-jumps = Big jumps cost a lot. When others roll, passing is free.
qwixx-tip-penalty = A penalty costs 5 points, but a really big jump can cost more.
qwixx-tip-long-rows = One long row scores more than two short ones.

## The intro

intro-skip = Click or press any key to skip

## The home screen

home-online = Play online
home-create = Create game
home-join = Join game
home-stats = Player stats
home-continue = Continue
home-saved-game = { $game }: { $names }
# Beside the arrow keys, which move the focus. The Enter key chooses.
home-key-move = Move
home-key-enter = Enter
home-key-choose = Choose
home-tip = Fae’s tip
home-fae = Fae
home-greeting = What shall we play today?

## The shelf of unfinished games

shelf = Shelf
shelf-count =
    { $count ->
        [0] No unfinished games
        [one] One unfinished game
       *[other] { $count } unfinished games
    }
shelf-empty = The shelf is empty. When you start another game, the one that you were playing waits here.
shelf-put-notice = Your earlier { $game } game is on the shelf. You will find it on the home screen.
# The name of a game’s card, for a screen reader. The last played is number 1.
shelf-game = Game { $number }
shelf-played = { $date }, { $time }
# $score is the rounds that each player has won, such as 1–0.
shelf-in-round =
    { $round ->
        [1] Round 1
       *[other] { $score } in round { $round }
    }
shelf-after-round = { $score } after round { $round }
shelf-seat-kept = Your seat is kept
shelf-page = Page { $page } of { $pages }
shelf-newer = Newer games
shelf-older = Older games
shelf-throw-away = Throw away
shelf-keep = Keep it
shelf-throw-away-title = Throw this game away?
shelf-throw-away-body = You cannot get it back.
shelf-throw-away-forfeits = That gives it up, as a loss.
tictactoe-progress =
    { $count ->
        [0] No moves yet
        [one] One move made
       *[other] { $count } moves made
    }
qwixx-progress = Turn { $turn }

## How to play. A card has room for about 260 letters.

help-which-game = Which game would you like to learn?
help-title = How to play { $game }
help-place = { $card } of { $count }
help-previous = Previous
help-next = Next
help-done = Got it
help-manual = Manual
tictactoe-help-turns = Take turns
tictactoe-help-turns-about = One of you is X, and the other is O. X goes first. On your turn, click an empty square.
tictactoe-help-line = { $line } in a row
tictactoe-help-line-about =
    { $mode ->
        [misere] A line is { $line } of your marks side by side: across, down or on a slant. In this game, you do not want one!
       *[classic] Get { $line } of your marks side by side, and you win. The line can run across, down or on a slant.
    }
tictactoe-help-mode =
    { $mode ->
       *[classic] There is no twist: the first line of { $line } wins. If the board has room for a longer line, that counts too.
        [exact] Only a line of exactly { $line } wins. A longer one, like this, does not count.
        [misere] Whoever makes { $line } in a row loses, as O has here. Spread your marks out, and leave your rival no safe square.
        [gravity] Marks fall. Click any empty square in a column, and yours drops as far as it can.
        [vanishing] Only your last { $line } marks stay. The pale one vanishes with the next move. If the same position comes up three times, it is a draw.
        [rocks] Some squares have rocks on them. Nobody can play there, and no line can pass through one.
    }
tictactoe-help-block = Watch your rival
tictactoe-help-block-about = Is your rival one mark short of a line? Take that square first. Better still, make two threats of your own at once.
tictactoe-help-draw = A draw
tictactoe-help-draw-about = If the board fills up and nobody has a line, it is a draw. Play again, and the other player starts.
# $name is that of a sheet, such as Mixed colours.
qwixx-help-sheet = Your sheet: { $name }
qwixx-help-sheet-about =
    { $sheet ->
       *[classic] Cross off as many numbers as you can, always from left to right. You may jump over boxes, but those are lost for good.
        [mixedcolours] Cross from left to right: boxes that you jump over are lost. Every row holds all four colours, and a coloured die must match the colour of the box.
        [mixednumbers] Cross from left to right: boxes that you jump over are lost. The numbers are shuffled, so look before you cross.
        [bonus] Cross from left to right: boxes that you jump over are lost. Roll a box that you have already crossed, and you may cross the round one beside it, which scores in both rows.
    }
qwixx-help-white = Everybody plays on every roll
qwixx-help-white-about = Add up the two white dice. Everybody may cross that number in one row, or pass.
qwixx-help-roller = When you roll
qwixx-help-roller-about = After the white sum, you may also add one white die to a coloured die, and cross that number in its colour. If you cross nothing at all, a penalty costs you 5 points.
qwixx-help-lock = Locks, and the end
qwixx-help-lock-about = Once a row has five crosses, you may cross its last box, which locks it for everybody. The game ends at the second locked row, or anyone’s fourth penalty, and the highest score wins.
qwixx-help-score = More crosses, more points
qwixx-help-score-about = In each row, one cross scores 1, two score 3, three score 6, and so on. A lock counts as a cross, and each penalty takes away 5.
qwixx-help-open = Around one table
qwixx-help-open-about =
    Click a box on your own card to pencil it in, and again to rub it out. Crossing nothing is passing, and Next roll settles the turn for everybody.
    Keys: 1 to 5 choose a card, { key-red }, { key-yellow }, { key-green } and { key-blue } pencil, and { key-next-roll } is Next roll.
qwixx-help-next-roll = Next roll
qwixx-help-real = Real dice
qwixx-help-real-about = Roll your own dice, then click or type their faces in this order, and press Enter. A slip of the finger? Undo lets you correct them.

## Choosing who sits in a seat

# What somebody who has typed no name is called.
seat-default-name = Player { $seat }
seat-name-field = Player { $seat } name
# The names of a seat’s controls, for a screen reader. $seat counts from 1.
seat-kind = Player { $seat }
seat-human = Human
seat-computer = Computer
# The button that lists the known players.
seat-names = Player { $seat } names
seat-pictures = Player { $seat } picture
seat-levels = Player { $seat } level
seat-level-option = Player { $seat } { $level }
seat-level = Level
seat-picture = Picture
seat-name = Name

## Tic Tac Toe: levels and rules

# $percent is how often that level plays with care.
tictactoe-level = { $level } { $percent }%
tictactoe-mode-classic = Classic
tictactoe-mode-exact = Exact length
tictactoe-mode-misere = Reverse
tictactoe-mode-gravity = Gravity
tictactoe-mode-vanishing = Vanishing
tictactoe-mode-rocks = Rocks
# One line above the board. $line is the length of a line, from 3 up.
tictactoe-rule-about =
    { $mode ->
       *[classic] { $line } in a row wins.
        [exact] Exactly { $line } in a row wins. More does not count.
        [misere] Whoever makes { $line } in a row loses.
        [gravity] Marks fall down. { $line } in a row wins.
        [vanishing] { $line } in a row wins, but only your last { $line } marks stay.
        [rocks] { $line } in a row wins. Rocks are in the way.
        [ultimate] Win three small boards in a row.
    }

## Tic Tac Toe: the menu, Solo and Two players

tictactoe-solo = Solo
tictactoe-two = Two players
tictactoe-custom = Custom
# Each of these three has room for two short lines.
tictactoe-solo-about =
    You against the computer.
    Choose from six rivals.
tictactoe-two-about =
    You and a friend,
    at this computer.
tictactoe-custom-about =
    Any board, other rules,
    a series, any players.
puzzles-about =
    Learn the tricks with Fae,
    then find the win.
tictactoe-preset-about =
    { $preset ->
       *[classic] The one that everybody knows.
        [four] Drop marks into seven columns.
        [five] Anywhere on a big board.
        [ultimate] Nine boards in one.
    }
tictactoe-menu-subtitle = Choose a board, and how to play.
tictactoe-solo-title = Choose your rival
# $game is a board’s name, such as Four in a row.
tictactoe-solo-subtitle = { $game }. The percentage is how often they play with care.
# The player’s record against a rival, on this board.
tictactoe-solo-record = You won { $wins }, drew { $draws }, lost { $losses }
# Fae says it, on one rival’s card.
tictactoe-solo-next = Try next!
tictactoe-two-subtitle = { $game }. What are your names?

## Tic Tac Toe: the Custom page

tictactoe-preset-classic = Classic 3 × 3
tictactoe-preset-four = Four in a row
tictactoe-preset-five = Five in a row
tictactoe-preset-ultimate = Ultimate
tictactoe-preset-own = Your own
# The names of settings have room for about 12 letters.
tictactoe-preset = Board
tictactoe-rule = Rule
tictactoe-line-too-long = A line of { $line } needs a bigger board.
tictactoe-width = Width
tictactoe-height = Height
tictactoe-line = Line length
tictactoe-rule-locked = This board’s rule is on in Options.
tictactoe-custom-subtitle = Choose your players and board
tictactoe-moves-first = Moves first
tictactoe-moves-second = Moves second

## Tic Tac Toe: the table

tictactoe-moves-empty = Each move is listed here, by its column’s letter and its row’s number.
tictactoe-moves = Moves
tictactoe-your-turn = Your turn
tictactoe-thinking = Thinking
tictactoe-swap = Swap Player { $seat }
# $mark is X or O.
tictactoe-plays = Plays { $mark }
# Rounds. The three share one narrow line.
tictactoe-won = { $count } won
tictactoe-drawn = { $count } drawn
tictactoe-lost = { $count } lost
tictactoe-is-thinking = { $name } is thinking…
tictactoe-turn = { $name }’s turn
tictactoe-looking-back = Click the board to return to the game.

## The clock and the tip at any table

# It follows the time, as in “0:30 left”.
clock-left = left
timed-out = Time ran out for { $name }.
tip-card-stop = No more tips
tip-card-close = Close the tip

## Tic Tac Toe: what a move does, and hints

# These are short, and have no full stop: they stand in a list, and are the $does of other messages.
tictactoe-does-win = Makes { $line } in a row
tictactoe-does-lose = Makes { $line } in a row, and loses
tictactoe-does-draw = Ends in a draw
tictactoe-does-allow = Allows a win at { $square }
tictactoe-does-block-one = Blocks, but { $square } is open
tictactoe-does-block =
    { $line ->
        [5] Blocks a four
       *[other] Blocks a winning line
    }
tictactoe-does-block-open-three =
    { $line ->
        [4] Blocks an open two
        [5] Blocks an open three
       *[other] Blocks a line with open ends
    }
# In these and below, $threat is a tictactoe-threat-… message.
tictactoe-does-make = Makes { $threat }
tictactoe-does-block-and-make = Blocks, and makes { $threat }
tictactoe-does-prevent = Prevents { $threat }
# What a move makes, as the object of a sentence. $line is the length of a winning line.
tictactoe-threat-open-four =
    { $line ->
        [4] an open three
        [5] an open four
       *[other] a threat at both ends
    }
tictactoe-threat-double = two threats at once
tictactoe-threat-stacked = two threats, one above the other
tictactoe-threat-four-three =
    { $line ->
        [4] a threat and an open two
        [5] a four and an open three
       *[other] a threat and an open line
    }
tictactoe-threat-double-three =
    { $line ->
        [4] two open twos
        [5] two open threes
       *[other] two open lines
    }
tictactoe-threat-four =
    { $line ->
        [5] a four
       *[other] a threat at { $square }
    }
tictactoe-threat-open-three =
    { $line ->
        [4] an open two
        [5] an open three
       *[other] a line with open ends
    }
tictactoe-threat-fork = room for two threats at { $square }
tictactoe-threat-waiting = a trap at { $square }, not to be played under
tictactoe-does-take-centre = Takes the centre
tictactoe-does-take-corner = Takes a corner
tictactoe-hint-pending = Thinking of a hint…
tictactoe-hint-pending-about = It takes a second at most.
tictactoe-does = { $does }.
tictactoe-hint-wins = { $does }. You can force a win.
tictactoe-hint-draws = { $does }. It holds the draw.
tictactoe-hint-loses = { $does }. You lose unless your rival slips.
tictactoe-hint-unproven = { $does }. It looks best.
tictactoe-hint = Hint: { $square }
# $spelt is $count as a word, from tictactoe-number.
tictactoe-does-cut =
    { $count ->
        [1] Blocks a line
       *[other] Blocks { $spelt } lines at once
    }
tictactoe-does-build =
    { $count ->
        [1] Builds on a line
       *[other] Builds { $spelt } lines at once
    }
tictactoe-does-open =
    { $count ->
        [0] Waits
        [1] Could start one line
       *[other] Could start { $spelt } lines
    }
# Where a line loses. $count is how many squares the rival can still mark safely.
tictactoe-does-stay-safe =
    { $count ->
        [0] Leaves no safe square
        [1] Leaves one safe square
        [2] Leaves two safe squares
        [3] Leaves three safe squares
       *[other] Makes no line
    }
# How many lines, or mistakes.
tictactoe-number =
    { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
# The $square of a hint on a 3 × 3 board, in reading order. Elsewhere $square is a name such as b2.
tictactoe-place =
    { $number ->
        [1] the top left
        [2] the top middle
        [3] the top right
        [4] the middle left
        [5] the centre
        [6] the middle right
        [7] the bottom left
        [8] the bottom middle
       *[9] the bottom right
    }

## Ultimate Tic Tac Toe. $place is a small board’s name from tictactoe-place, such as “the top left”.

ultimate-about = Nine small boards make one big one. The square that you mark sends your rival to the board in that same place.
# One line above the board.
ultimate-play-in = The next mark goes in { $place } board.
ultimate-play-first = Start anywhere. Three small boards in a row win.
ultimate-play-anywhere = A free move: any open board will do.
ultimate-end-line = Three boards in a row. Another game?
ultimate-end-closed = No board is left to play in. Another game?
ultimate-set-up-help = Click the moves in order. A click on a mark goes back to before it.
ultimate-tip-rule = Mark a top left square, and your rival must play in the top left board.
ultimate-tip-sending = Before you click, look at the dashed frame: your rival plays there next.
ultimate-refusal-other-board = The last move sends you to another small board.
ultimate-refusal-board-closed = That small board is finished.
ultimate-rules-fixed = Ultimate is always played on 9x9x3, with no other mode.
ultimate-help-nine = Nine boards in one
ultimate-help-nine-about = Nine small boards make one big one. X starts on any square. From then on, you play in the small board that is lit up.
ultimate-help-send = Your square sends your rival
ultimate-help-send-about = Mark the bottom left square of a small board, and your rival must play in the bottom left board. Point at a square, and a dashed frame shows where it would send them.
ultimate-help-take = Win small boards
ultimate-help-take-about = Three in a row wins a small board, and it gets your big mark. A board that fills up without a line is nobody’s. Either way, it is finished.
ultimate-help-free = A free move
ultimate-help-free-about = If you are sent to a finished board, you may play in any open one. That is a big help, so think twice before you give your rival a free move.
ultimate-help-win = Three boards in a row
ultimate-help-win-about = Win three small boards in a row, across, down or on a slant, and the game is yours. If no board is left and nobody has a line, it is a draw.
# What a move does, without a full stop. $gain is what it does in its own board.
ultimate-does-win = Makes three boards in a row
ultimate-does-send =
    { $gain ->
        [board] Wins a board, and sends the rival to { $place }
        [block] Blocks a line, and sends the rival to { $place }
        [pair] Makes two in a row, and sends the rival to { $place }
       *[nothing] Sends the rival to { $place } board
    }
ultimate-does-offer =
    { $gain ->
        [board] Wins a board, but lets the rival win { $place }
        [block] Blocks a line, but lets the rival win { $place }
        [pair] Makes two in a row, but lets the rival win { $place }
       *[nothing] Lets the rival win { $place } board
    }
ultimate-does-free =
    { $gain ->
        [board] Wins a board, but gives the rival a free move
        [block] Blocks a line, but gives the rival a free move
        [pair] Makes two in a row, but gives the rival a free move
       *[nothing] Gives the rival a free move
    }
# The same in a list, which has room for about 30 letters.
ultimate-brief-board = Wins a small board
ultimate-brief-free = Gives a free move
ultimate-brief-offer = Gives up { $place }
ultimate-brief-send = Sends to { $place }
# What a mistake allowed. $other is the opponent, and $reply a square.
ultimate-fault-sends =
    { $prize ->
        [game] It sends { $other } to { $place }, where { $reply } wins the game.
        [board] It sends { $other } to { $place }, where { $reply } wins that board.
       *[move] It sends { $other } to { $place }, where { $reply } is a strong move.
    }
ultimate-fault-frees =
    { $prize ->
        [game] It gives { $other } a free move, and { $reply } wins the game.
        [board] It gives { $other } a free move, and { $reply } wins a board.
       *[move] It gives { $other } a free move, and { $reply } is a strong one.
    }

## The review of any game

review-grade-best = Good
review-grade-fine = Not the best
review-grade-mistake = Mistake
review-grade-blunder = Big mistake
review-timed-out = Out of time
review-pending = I am still thinking about this one…
# The opposite of Proven.
review-estimate = Estimate
review-retry = Try again
review-unfinished = The game so far
review-solo = The whole game
review-draw = A draw
review-won = { $name } won
review-shared-win = A shared win
# The position before the first move.
review-start = Start
# In its place, where the first page shows how the game ended.
review-overview = Overview
review-highlights = Moments that mattered
review-no-highlights = Nothing stands out yet.
# The name of one of them, for a screen reader. $number counts moves or turns.
review-highlight = Moment { $number }
review-progress = Thinking… { $percent }%
review-play-on = Play on from here
review-next-mistake = Next mistake
review-to-start = To the start
review-step-back = Step back
review-step-forward = Step forward
review-to-end = To the end
review-turn = Turn { $number } of { $last }
review-to-game = To the game
review-practice = This is practice, so it counts for nobody.
review-rounds = Rounds
review-round = Round { $number }

## Tic Tac Toe: the review

tictactoe-review-place = Move { $number } of { $last }
tictactoe-review-variation-place = Move { $number }, tried
# Before the moves that were tried in place of those played.
tictactoe-review-variation = Or:
tictactoe-review-variation-move = Move { $moment } of variation { $line }
# $marks counts the winner’s own marks.
tictactoe-wins-in = { $name } wins in { $marks }
# What a mistake allowed. $other is the opponent, and $reply and $key are squares.
tictactoe-fault-open = It leaves { $square } open, where { $other } wins.
tictactoe-fault-under = It plays under { $square }, where { $other } now wins.
tictactoe-fault-missed = It passes up a win.
tictactoe-fault-put-off = It passes up a quick win.
tictactoe-fault-blocked = Its threat comes to nothing: { $other } just blocks at { $square }.
tictactoe-fault-reply = It leaves { $other } a strong move at { $reply }.
tictactoe-fault-threat = It lets { $other } play { $reply }, which makes { $threat }.
tictactoe-fault-plan = It lets { $other } play { $reply } and later { $key }, which makes { $threat }.
# What the better move does about it. These are the $why below, and never sound like a fault.
tictactoe-remedy-wins-in = { $does }. That wins in { $marks }.
tictactoe-remedy-wins = { $does }. That wins by force.
tictactoe-remedy-takes = It takes that square first.
tictactoe-remedy-takes-and = { $does }, and gets there first.
tictactoe-remedy-other-end = That is the better place to block.
tictactoe-remedy-column = It keeps out of that column.
tictactoe-remedy-time = It makes { $threat }, which { $other } must answer first.
tictactoe-remedy-defuses = { $does }, and takes the sting out of { $square }.
tictactoe-review-needed = The only move was { $square }. { $does }.
tictactoe-review-better = Better: { $square }. { $why }
tictactoe-review-probably-better = Probably better: { $square }. { $why }
tictactoe-review-show = Show me
tictactoe-retry-asked = Find a better move for { $name } than { $square }, and click its square.
tictactoe-retry-right = That’s it!
tictactoe-retry-wrong = Not yet
tictactoe-review-clock = The clock: { $square }
tictactoe-review-timed-out = { $mover }’s time ran out, so the clock chose at random.
tictactoe-review-title = { $mover }: { $square }
# What is proven is said flatly. What is estimated only “looks” or “seems” so.
tictactoe-verdict-winning = { $mover } can force a win.
tictactoe-verdict-win-to-draw = With best play it is now only a draw.
tictactoe-verdict-win-to-loss = { $mover } had a certain win. Now { $other } has.
tictactoe-verdict-draw-to-loss = It throws away a draw: now { $other } can force a win.
tictactoe-verdict-already-lost = { $other } could already force a win.
tictactoe-verdict-losing-move = It looks like the losing move: now { $other } can force a win.
tictactoe-verdict-little-hope = Now { $other } can force a win, but { $mover } already seemed lost.
tictactoe-verdict-drawn = With best play it is a draw.
tictactoe-verdict-win-slips = I find no certain win after it.
tictactoe-verdict-best = I see nothing better.
tictactoe-verdict-fine = It looks a little weaker than the best move.
tictactoe-verdict-mistake = It looks like a mistake.
tictactoe-verdict-blunder = It looks like a serious mistake.
tictactoe-review-found = I found { $first }, and { $second }.
tictactoe-review-found-so-far = So far I have found { $first }, and { $second }.
tictactoe-review-help = Step through the game with the arrows, or click a square to try a move.
tictactoe-review-move = Move { $moment }
# The $first and the $second of tictactoe-review-found. $spelt is from tictactoe-number.
tictactoe-review-mistakes =
    { $count ->
        [one] { $spelt } mistake by { $name }
       *[other] { $spelt } mistakes by { $name }
    }

## Tic Tac Toe: the analysis board

tictactoe-analysis = Analysis board
tictactoe-analysis-help = Click a square to try a move, for either side. Set up places marks by hand, or takes moves that you paste.
tictactoe-best = Best moves for { $name }
tictactoe-best-none = Best moves
tictactoe-best-thinking = Thinking…
tictactoe-best-shown = On the board
tictactoe-best-hidden = No peeking! They are hidden while you try.
tictactoe-best-over = The game is over here. Step back to try another move.
tictactoe-best-played = Played
# A row of the list, for a screen reader. $letter is A, B or C.
tictactoe-best-move = Best move { $letter }
tictactoe-best-leads-to = Leads to { $threat }
tictactoe-best-allows = Allows { $threat }
# What a move comes to. Over a column a short one has 7 letters, and a tiny one 3. $marks is 0 if
# the length is not known.
tictactoe-value-win =
    { $room ->
        [tiny]
            { $marks ->
                [0] +
               *[other] +{ $marks }
            }
        [short]
            { $marks ->
                [0] Win
               *[other] Win { $marks }
            }
       *[long]
            { $marks ->
                [0] Wins
               *[other] Wins in { $marks }
            }
    }
tictactoe-value-loss =
    { $room ->
        [tiny]
            { $marks ->
                [0] −
               *[other] −{ $marks }
            }
        [short]
            { $marks ->
                [0] Loss
               *[other] Loss { $marks }
            }
       *[long]
            { $marks ->
                [0] Loses
               *[other] Loses in { $marks }
            }
    }
tictactoe-value-draw =
    { $room ->
        [tiny] =
       *[long] Draw
    }
tictactoe-value-estimate =
    { $room ->
        [tiny] { $percent }
        [short] { $percent }%
       *[long] { $percent }% chance
    }
tictactoe-set-up = Set up
tictactoe-set-up-help = Click a square to place a mark, and again to take it away.
tictactoe-set-up-brush = Place
tictactoe-set-up-in-turn = In turn
# $example is a few moves, such as h8 i9.
tictactoe-set-up-paste = Type or paste, like { $example }
tictactoe-set-up-clear = Clear
tictactoe-set-up-done = Analyse
# $mark is X or O.
tictactoe-set-up-to-move = { $mark } is to move.
tictactoe-set-up-too-few =
    { $count ->
        [one] The sides take turns, so { $mark } needs one more mark.
       *[other] The sides take turns, so { $mark } needs { $count } more marks.
    }
tictactoe-set-up-too-many = Only { $line } marks of each side stay on this board.
tictactoe-set-up-finished = This game is over. Take a mark away.
tictactoe-set-up-no-order = These marks cannot have been played in turn, with X first.

## Tic Tac Toe: puzzles. $mark and $other are X and O. Fae’s card holds about 190 letters.

puzzles = Puzzles
puzzles-subtitle = Each board begins with a short course, and then gets harder as you solve.
puzzle-course = Fae’s course: lesson { $number } of { $count }
puzzle-course-again = Fae’s course
puzzle-level = Level { $level } · { $count } solved
puzzle-daily = Puzzle of the day
# $game is a board’s name, such as Four in a row.
puzzle-daily-about = Today it is { $game }, and the same for everybody.
puzzle-daily-solved = Solved! There is a new one tomorrow.
puzzle-mistakes = Your own mistakes
puzzle-mistakes-searching = Looking through your games…
puzzle-mistakes-about =
    { $count ->
        [0] None is waiting. I look for a missed win or defence in your games.
        [one] One from your latest games is waiting.
       *[other] { $count } from your latest games are waiting.
    }
puzzle-side = You are { $mark }
puzzle-win = Win in { $marks }
puzzle-defend = Find the only defence
puzzle-solved = Solved!
puzzle-win-about =
    { $marks ->
        [one] One move wins. Which?
       *[other] You can win with { $marks } more marks, whatever { $other } does.
    }
puzzle-defend-about =
    { $marks ->
        [one] Every move but one lets { $other } win at once.
       *[other] { $other } is about to get a winning attack. Just one move stops it.
    }
puzzle-right = That’s right! Keep going.
puzzle-slower = That wins too, though there was a quicker way. Keep going.
puzzle-won = There was no stopping you.
puzzle-defended = Every other move would have lost.
puzzle-wrong-over = That ends the game, but not with a win.
puzzle-wrong-lost = Not that one: { $other } answers { $square }, and has won.
puzzle-wrong-loses = Not that one: { $other } answers { $square }, and can force a win.
puzzle-wrong-draws = Not that one: { $other } answers { $square }, and holds the draw.
puzzle-wrong-unclear = Not that one: { $other } answers { $square }, and then I find no forced win.
puzzle-skip = Skip
puzzle-next = Next puzzle
puzzle-more = More puzzles
puzzle-lesson-line = Two in a row with the third square free is a threat. You both have one, but it is your move: winning comes before blocking.
puzzle-lesson-block = X threatens to make three in a row. You have no win of your own, so block.
puzzle-lesson-fork = One threat can be blocked. Find a square that makes two threats at once: that is a fork.
puzzle-lesson-floor = Three in a row with both ends open cannot be stopped. Look along the floor.
puzzle-lesson-two-threats = One mark can add to two lines, and a slant is easy to overlook. Make two threats at once.
puzzle-lesson-stacked = Every mark is a step for the next. Make a threat that has another right above it: when O blocks, you land on top.
puzzle-lesson-foresee = Now O has that trick in mind: two threats, one above the other. See it coming, and get there first.
puzzle-lesson-open-four = Three in a row with room at both ends is an open three. Make it an open four: X can block only one end.
puzzle-lesson-four-three = A four must be blocked at once. Make a four and an open three with one mark, and O has no time for the three.
puzzle-lesson-double-three = An open three must be blocked too. Make two of them with one mark.
puzzle-lesson-right-end = An open three can be blocked in more than one place. Here only one of them also spoils what O would do next.

## Options: skins

options-skins = Skins
options-settings = Settings
options-online = Online
options-subtitle = Changes work at once, and are remembered.
# On two sample buttons that do nothing.
options-sample = Sample
options-marks = Marks
options-win = Win effect
options-board = Board
options-card = Qwixx card
options-crosses = Crosses
options-dice = Dice
options-background = Background
options-menu = Main menu
options-chibi = Chibi
options-board-rule = Play by this board’s rule

## Options: settings

options-sound = Sound
options-screen = Screen
options-music = Music
options-effects = Effects
options-mute = Mute
options-mute-about = Turns all sound off.
options-thinking = Thinks for
# $seconds is a number that has been written out already, such as 0.3.
options-seconds = { $seconds } s
# The shortest time to think, in one short word.
options-glance = Glance
options-zoom = Zoom
options-zoom-about = Makes words and buttons larger or smaller.
options-zoom-no-room = That zoom needs a larger window.
options-full-screen = Full screen
options-full-screen-about = Fills the whole display.
options-reduced-motion = Reduced motion
options-reduced-motion-about = Nothing drifts, flashes or pulses.
options-intro = Intro
options-intro-about = A short show when Crisscross starts.
options-tips = Fae’s tips
options-tips-about = A word of advice now and then.
options-software = Software rendering
options-software-about = For a faulty picture. Needs a restart.

## The skins. A board’s rule is told in one line, as it comes about on that board.

skin-theme-casino = Casino
skin-theme-classroom = Classroom
skin-theme-seaside = Seaside
skin-theme-twilight = Twilight
skin-theme-cabin = Log cabin
skin-theme-contrast = High contrast
skin-marks-bold = Bold
skin-marks-scribbles = Scribbles
skin-marks-seaside = Starfish and buoys
skin-marks-garden = Wings and petals
skin-marks-counters = Counters
skin-win-confetti = Confetti
skin-win-stars = Gold stars
skin-win-balloons = Balloons
skin-win-fireworks = Fireworks
skin-win-bunting = Bunting
skin-board-paper = Paper
skin-board-paper-rule = Paper is precise: too long a line does not count.
skin-board-chalkboard = Chalkboard
skin-board-chalkboard-rule = Nobody wants to write lines: making one loses.
skin-board-beach = Beach
skin-board-beach-rule = Vanishing: the tide takes your oldest mark.
skin-board-pond = Pond
skin-board-pond-rule = Rocks stand in the water, and are in the way.
skin-board-rack = Wooden rack
skin-board-rack-rule = Gravity: marks fall to the bottom of the rack.
skin-board-ink = Ink
skin-board-ink-rule = It is all there in black and white: no twist.
skin-background-dice = Falling dice
skin-background-doodles = Doodles
skin-background-waves = Waves
skin-background-fireflies = Fireflies
skin-background-leaves = Autumn leaves
skin-background-plain = Plain
skin-menu-cards = Cards
skin-menu-slates = Slates
skin-menu-tickets = Tickets
skin-menu-pebbles = Pebbles
skin-menu-signposts = Signposts
skin-card-printed = Printed
skin-card-blackboard = Blackboard
skin-card-deckchair = Deckchair
skin-card-lanterns = Lanterns
skin-card-planks = Planks
skin-card-poster = Poster
skin-crosses-marker = Marker
skin-crosses-chalk = Chalk
skin-crosses-rope = Rope
skin-crosses-starlight = Starlight
skin-crosses-carved = Carved
skin-dice-classic = Classic
skin-dice-blocks = Blocks
skin-dice-sea-glass = Sea glass
skin-dice-jewels = Jewels
skin-dice-wooden = Wooden

## Qwixx: a box within a sentence

qwixx-box =
    { $colour ->
        [red] red { $number }
        [yellow] yellow { $number }
        [green] green { $number }
        [blue] blue { $number }
       *[bonus] bonus { $number }
    }

## Qwixx: boxes and counts
##
## In every Qwixx message, $boxes is a list of qwixx-box, such as “red 4 and blue 10”. $subject is
## the same for the start of a sentence: its first item is a qwixx-box-name. $name is a player,
## $sum is that of the white dice, and $cost is the 5 points of a penalty.

qwixx-box-name =
    { $colour ->
        [red] Red { $number }
        [yellow] Yellow { $number }
        [green] Green { $number }
        [blue] Blue { $number }
       *[bonus] Bonus { $number }
    }
qwixx-box-upper-bonus = Upper bonus { $number }
qwixx-box-lower-bonus = Lower bonus { $number }
# The next three are used only by other messages, and read the $count of those.
qwixx-number =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
qwixx-box-count =
    { $count ->
        [one] one box
       *[other] { qwixx-number } boxes
    }
qwixx-mistake-count =
    { $count ->
        [0] no mistakes
        [one] one mistake
       *[other] { qwixx-number } mistakes
    }

## Qwixx: setting up

qwixx-setup-subtitle = Choose the players
qwixx-setup-learn = Learn with Fae
qwixx-setup-change = Change
qwixx-setup-starter = Who rolls first is drawn by lot.
qwixx-setup-add = Add a player
qwixx-sheet = Sheet
qwixx-sheet-about =
    { $sheet ->
       *[classic] Two rows count up and two count down. The best one to learn with.
        [mixedcolours] Every row holds all four colours, so every die helps every row.
        [mixednumbers] The numbers are shuffled, so look before you cross.
        [bonus] Roll a box you have already crossed to win the bonus box beside it.
    }
qwixx-setup-game = Game
qwixx-setup-normal = Normal
qwixx-setup-per-choice = Per choice
qwixx-setup-time = Time
qwixx-setup-credit = Qwixx is by Steffen Benndorf. This version is unofficial.
# The large figure above a seat, which leads to the other faces.
qwixx-setup-figure = Player { $seat } figure
# How two or more people at one computer share it.
qwixx-setup-table = Table
qwixx-setup-open = Open table
qwixx-setup-open-about = All the cards are in view, and everybody crosses at once.
qwixx-setup-secret = Secret choices
qwixx-setup-secret-about = You take the big card in turn, and choose while the others look away.
qwixx-setup-dice = Dice
qwixx-dice-on-screen = On screen
qwixx-dice-real = Real dice
qwixx-rivals-title = Choose your rival
qwixx-rivals-subtitle = None of them can see your choice, or the dice to come.
qwixx-level-about =
    { $level ->
        [idiot] Crosses a box when he sneezes.
        [easy] Keen, but often jumps too far.
        [medium] A baker who weighs boxes by eye.
        [hard] Plots a course, and seldom strays.
        [impossible] Works out every row. Well, almost.
       *[mastermind] Hurries the end when she is ahead.
    }
qwixx-pictures-title = Choose a picture
qwixx-pictures-subtitle = Which one is { $name }?
qwixx-house-rules = House rules
# How many house rules are switched on.
qwixx-house-rules-on =
    { $count ->
        [0] None on
       *[other] { $count } on
    }
qwixx-house-subtitle = Play your family’s way. The rules are kept for next time.
qwixx-house-wait = The dice wait
qwixx-house-wait-about = Nothing happens until the roller clicks Roll.
qwixx-house-wait-real = This changes nothing now, since real dice always wait for you.
qwixx-house-skip = Cross without Confirm
qwixx-house-skip-about = A click is final, unless you could still add a second cross. The open table never needs Confirm.
qwixx-house-moves = Do your own sums
qwixx-house-moves-about = No boxes light up, so children add up the dice and find the box themselves.
qwixx-house-scores = Hide the scores
qwixx-house-scores-about = Nobody sees who is winning until the game is over.
qwixx-house-starter = Who rolls first?
qwixx-house-done = Done
qwixx-starter-lot = Draw lots
# The button that lets this player roll first.
qwixx-starter = { $name } rolls first
qwixx-starter-is = { $name } rolls first.

## Qwixx: the dice and the large card

qwixx-turn-yours = Turn { $turn } · Your roll
qwixx-turn = Turn { $turn } · { $name }’s roll
# Two short lines beside the number.
qwixx-white-sum =
    White
    sum
qwixx-cell =
    { $state ->
        [open] Open
        [litwhite] Can be crossed with the white sum
        [litcolour] Can be crossed with a colour die
        [picked] Pencilled in
        [alternative] The pencilled cross can move here
        [atrisk] Would be skipped
        [skipped] Skipped
        [fresh] Crossed
       *[crossed] Crossed
    }
# Under the padlock of a row that somebody else locked. There is room for five letters.
qwixx-row-shut = shut
# Above the player's name.
qwixx-card-of = Card of
qwixx-penalties-cost = Penalties, −{ $cost } each
qwixx-score = Score
# What the pencilled crosses would add, under the score. There is little room.
qwixx-score-gain = +{ $gain } with this
# Two very short captions, above each other: how many crosses a row has, and what they score.
qwixx-worth-crosses = Crosses
qwixx-worth-points = Points

## Qwixx: announcements

qwixx-you-roll-first = You roll first
qwixx-rolls-first = { $name } rolls first
qwixx-hand-over = Over to { $name }
qwixx-no-peeking = Everyone else, no peeking!
qwixx-take-card = Take the card
qwixx-row-locked =
    { $count ->
        [one] { $names } locked a row!
       *[other] { $names } locked a row!
    }
qwixx-die-leaves =
    { $colour ->
        [red] The red die leaves.
        [yellow] The yellow die leaves.
        [green] The green die leaves.
       *[blue] The blue die leaves.
    }
qwixx-penalty-taken = { $name } crossed nothing: a penalty

## Qwixx: the buttons under the card

qwixx-start-now = Start now
qwixx-roll = Roll
qwixx-pass = Pass
qwixx-pass-cost = Lose { $cost } points
qwixx-take-back = Take back
qwixx-confirm = Confirm
qwixx-confirm-both = Confirm both
qwixx-please-wait = Please wait
qwixx-results = Results

## Qwixx: the prompt under the card. A headline has one line, and its detail two.

qwixx-prompt-ready = Get ready!
qwixx-prompt-any-key = Press any key to start now.
qwixx-prompt-starts-together = The game starts for everyone at once.
qwixx-prompt-your-roll = Your roll!
qwixx-prompt-roll = { $name }’s roll!
qwixx-prompt-no-hurry = Take your time.
qwixx-prompt-roll-in =
    { $seconds ->
        [one] The dice roll themselves in 1 second.
       *[other] The dice roll themselves in { $seconds } seconds.
    }
qwixx-prompt-about-to-roll = { $name } is about to roll.
qwixx-prompt-rolling = The dice are rolling…
qwixx-prompt-white-for-all = Everyone may use the white dice.
qwixx-prompt-next = { $name } is next to choose.
qwixx-prompt-hidden = Choices stay hidden until all have chosen.
qwixx-prompt-cross-two = Cross one raised box, or two.
qwixx-prompt-white-then-colour = First the white { $sum }, then one white die + one colour die.
qwixx-prompt-cross = Cross a raised box.
qwixx-prompt-colour-only = You have no { $sum } to cross, so use one white die + one colour die.
qwixx-prompt-cross-white = Cross a raised { $sum }, or pass.
qwixx-prompt-free-pass = { $name } rolled, so passing costs you nothing.
qwixx-add-up-again = Not quite. Add up the dice again.
qwixx-white-first = The white sum is crossed first, so { $colour } cannot go with { $white }.
qwixx-prompt-add-up = Add up the dice, and cross.
qwixx-prompt-add-up-roller = First both white dice, then one white die + one colour die.
qwixx-prompt-add-up-white = Cross what the white dice make, or pass for free.
qwixx-prompt-add-up-more = Cross another box, or confirm.
qwixx-prompt-enter = Roll the real dice.
qwixx-prompt-tap-or-type = Click what each die shows, or type it from the top down.
qwixx-prompt-choose-again = A row is locked: choose again.
qwixx-prompt-colour-or-pass = Cross one white die + one colour die, or pass.
qwixx-prompt-add-colour = Now cross a raised box, or confirm.
qwixx-prompt-colour-next = You picked { $boxes }. Next: one white die + one colour die.
qwixx-prompt-add-white = Cross a raised { $sum } too, or confirm.
qwixx-prompt-confirm-or-take-back = Confirm, or take it back.
qwixx-prompt-picked = You picked { $boxes }.
qwixx-prompt-hint =
    { $kind ->
        [pass] Hint: pass
        [penalty] Hint: a penalty
       *[cross] Hint: { $boxes }
    }
qwixx-prompt-confirm = Now confirm.
qwixx-prompt-nothing-fits = Nothing fits: you lose { $cost } points.
qwixx-prompt-penalty = You rolled, and no dice make an open box. That is a penalty.
qwixx-prompt-no-colour = No colour sum fits.
qwixx-prompt-white-stands = Your white cross stands, so there is no penalty.
qwixx-prompt-no-white = You have no { $sum } to cross.
qwixx-prompt-pass-is-free = Passing costs nothing.
qwixx-prompt-pass-soon = You pass in a moment. It costs nothing.
qwixx-prompt-waiting =
    { $count ->
        [0] Done.
        [1] Waiting for { $names }…
       *[other] Waiting for { $count } players…
    }
qwixx-prompt-roller-choosing = The roller is choosing a colour cross.
qwixx-prompt-stuck =
    { $count ->
        [one] { $names } can cross nothing this time.
       *[other] { $names } can cross nothing this time.
    }
qwixx-prompt-stuck-penalty = { $name } can cross nothing, and loses { $cost } points.
qwixx-prompt-paused = Nothing happens until you carry on.
qwixx-prompt-over = The game is over.

## Qwixx: what the box under the pointer would skip. Up to four $numbers are listed.

qwixx-skips =
    { $count ->
        [0] { $subject } gives up nothing.
       *[other] { $subject } gives up the { $numbers }.
    }
qwixx-skips-many = { $subject } gives up { $count } boxes.
qwixx-locks-and-skips =
    { $count ->
        [0] { $subject } locks the row, and gives up nothing.
       *[other] { $subject } locks the row, and gives up the { $numbers }.
    }
qwixx-locks-and-skips-many = { $subject } locks the row, and gives up { $count } boxes.

## Qwixx: the other players' cards, and the rules beside them

qwixx-rival-rolling = Rolling
qwixx-rival-choosing = Choosing
qwixx-rival-done = Done
qwixx-rival-crossed = Last: { $boxes }
qwixx-rival-penalty = Last: a penalty
qwixx-rival-passed = Last: passed
qwixx-penalties = Penalties
qwixx-rule-white = Everyone may cross the white sum.
qwixx-rule-colour = The roller may also cross one white die plus one colour die.
qwixx-rule-order = Cross from left to right. A skipped box is lost.
qwixx-rule-penalty = A roller who crosses nothing loses { $cost } points.
qwixx-rule-end = Two locked rows, or a fourth penalty, end the game.

## Qwixx: the open table

qwixx-open-round = Round { $round }
qwixx-open-turn = Turn { $turn }
# It takes the place of Next roll where others choose on their own phones or computers.
qwixx-open-done = Done
qwixx-open-next-roll = Next roll
# The next four are small print on that button.
qwixx-open-rolls-next = { $name } rolls next
qwixx-open-again = { $name } chooses again
qwixx-open-ends = Ends the game
qwixx-open-loses = { $name } loses { $cost }
# The next seven stand beside a player's name, with room for about 20 letters.
qwixx-open-cross-or-lose = Cross, or lose { $cost }
qwixx-open-may-cross-sum =
    { $sum ->
        [8] May cross an 8
        [11] May cross an 11
       *[other] May cross a { $sum }
    }
qwixx-open-may-cross = May cross
qwixx-open-stuck = Nothing to cross
qwixx-open-stuck-penalty = No box fits: −{ $cost }
qwixx-open-spoilt = Spoilt by a lock
qwixx-open-choose-again = Choose again
qwixx-open-enlarge = Enlarge
qwixx-open-all-cards = All cards
# The next four have two lines under the cards.
qwixx-open-countdown = { $name } rolls first. Starting in { $seconds }…
qwixx-open-guide = Click a box to cross it, and again to rub it out.
qwixx-open-penalty-taken = { $name } crossed nothing, and lost { $cost } points. A slip? Undo takes it back.
qwixx-open-guide-again = A row was locked, so { $name } chooses a colour cross again.

## Qwixx: real dice

qwixx-entry-heading = What did { $name } roll?
qwixx-entry-for-computer = Roll for { $name }
qwixx-entry-white = White die { $number }
qwixx-entry-die =
    { $colour ->
        [red] Red die
        [yellow] Yellow die
        [green] Green die
       *[blue] Blue die
    }
qwixx-entry-submit = Use dice
qwixx-entry-correct = Correct the dice
qwixx-entry-no-such-face = A die shows 1 to 6, not { $digit }.
qwixx-entry-too-many = There are only { $count } dice. Backspace takes one back.
qwixx-entry-missing =
    { $count ->
        [one] One die is still missing.
       *[other] { $count } dice are still missing.
    }

## Qwixx: the coach's reasons. $crosses counts the boxes crossed, and $count those skipped.

qwixx-advice-lock = { $subject } locks the row, and the lock counts as a cross too.
qwixx-advice-free =
    { $crosses ->
        [one] { $subject } gives up nothing.
       *[other] { $subject } give up nothing.
    }
qwixx-advice-cheap =
    { $crosses ->
        [one] { $subject } gives up just { qwixx-box-count }.
       *[other] { $subject } give up just { qwixx-box-count }.
    }
qwixx-advice-beats-penalty =
    { $crosses ->
        [one] { $subject } gives up { qwixx-box-count }, which beats a penalty.
       *[other] { $subject } give up { qwixx-box-count }, which beats a penalty.
    }
qwixx-advice-points =
    { $crosses ->
        [one] { $subject } gives up { qwixx-box-count }, but the points count for more now.
       *[other] { $subject } give up { qwixx-box-count }, but the points count for more now.
    }
qwixx-advice-nothing = There is nothing to cross.
qwixx-advice-end-ahead = A fourth penalty ends the game while this card is ahead.
qwixx-advice-worse-chances = Even { $boxes } would leave worse chances.
qwixx-advice-worse-than-penalty = Even { $boxes } gives up { qwixx-box-count }, which is worse.
qwixx-advice-free-pass = Even { $boxes } gives up { qwixx-box-count }, and passing is free.

## Qwixx: the review. An $amount is a percent or a qwixx-points.

qwixx-review-rolled = { $name } rolled
qwixx-review-penalties =
    { $count ->
        [0] no penalties
        [one] one penalty
       *[other] { qwixx-number } penalties
    }
qwixx-review-score = Score { $score }
qwixx-review-final-card = { $name }’s card at the end
qwixx-review-card-so-far = { $name }’s card so far
qwixx-review-total-crosses = Crosses
qwixx-review-total-skipped = Boxes skipped
qwixx-review-total-locks = Rows locked
qwixx-review-chance = { $name }’s chance to win
qwixx-review-expected = The score that { $name } can expect
qwixx-review-pending = I am going through the turns…
qwixx-review-overview =
    { $luck ->
        [good] The dice were kind to { $name }, who seems to have made { qwixx-mistake-count }.
        [bad] The dice were unkind to { $name }, who seems to have made { qwixx-mistake-count }.
       *[fair] The dice were fair to { $name }, who seems to have made { qwixx-mistake-count }.
    }
qwixx-review-how = Click a moment that mattered, or step through the turns with the arrows.
qwixx-review-title =
    { $kind ->
        [pass] Pass
        [penalty] A penalty
       *[cross] { $subject }
    }
qwixx-review-timed-out = The time ran out, so the clock settled this turn.
qwixx-review-forced = There was nothing to cross.
qwixx-review-best = It looks as good as any choice.
qwixx-review-roll =
    { $luck ->
        [good] The roll was a lucky one.
        [bad] The roll was an unlucky one.
       *[fair] The roll was an ordinary one.
    }
qwixx-review-better =
    { $kind ->
        [pass] Probably better: passing.
        [penalty] Probably better: a penalty.
        [alone] Probably better: { $boxes } alone.
       *[cross] Probably better: { $boxes }.
    }
qwixx-review-card = Card { $seat }
# After a player's name, in the list.
qwixx-review-choice =
    { $kind ->
        [pass] pass
        [penalty] a penalty
       *[cross] { $boxes }
    }
# The two panels under the card, each with a line below that says what the choice does.
qwixx-review-played =
    { $kind ->
        [pass] { $name } passed
        [penalty] { $name } took a penalty
       *[cross] { $name } crossed { $boxes }
    }
qwixx-review-advised =
    { $kind ->
        [pass] Fae would pass
        [penalty] Fae would take a penalty
       *[cross] Fae would cross { $boxes }
    }
qwixx-review-agrees = Fae agrees
qwixx-review-none-better = Nothing looks better
qwixx-review-no-choice = No box could be crossed
qwixx-review-thinking = Fae is thinking
qwixx-review-one-moment = One moment, please
qwixx-review-costs-penalty = Costs { $cost } points
qwixx-review-costs-nothing = Costs nothing, and earns nothing
qwixx-review-skips =
    { $count ->
        [0] Skips nothing
       *[other] Skips { qwixx-box-count }
    }
qwixx-review-locks =
    { $count ->
        [0] Locks the row
       *[other] Locks the row, and skips { qwixx-box-count }
    }
# Fae says why her choice is better than the player’s.
qwixx-why-end = My choice would have ended the game, and this was a good moment to stop.
qwixx-why-play-on = That ended the game, when it was better to play on.
qwixx-why-lock = Locking a row earns an extra cross, and the last crosses in a row are worth the most.
qwixx-why-no-lock = A lock shuts the row and takes its die away, and it was too soon for that.
qwixx-why-no-penalty =
    { $count ->
        [0] A penalty costs { $cost } points, and there was a cross that skips nothing.
       *[other] A penalty costs { $cost } points, which is worse than skipping { qwixx-box-count } here.
    }
qwixx-why-penalty = Skipping { qwixx-box-count } loses more in the end than the { $cost } points of a penalty.
qwixx-why-fewer-crosses =
    { $count ->
        [one] A skipped box is gone for good, and here even one is too much to pay for a cross.
       *[other] Skipped boxes are gone for good, and { qwixx-box-count } are too many to pay for a cross.
    }
qwixx-why-more-crosses =
    { $count ->
        [0] One more cross was there for free, and each cross makes the next in its row worth more.
       *[other] Each cross makes the next in its row worth more, so another was worth skipping { qwixx-box-count }.
    }
qwixx-why-fewer-skips = My choice skips { qwixx-box-count } fewer, which leaves more to cross later.
qwixx-why-long-row =
    { $count ->
        [one] Crosses are worth more in a long row: my choice earns { $gain } points instead of one.
       *[other] Crosses are worth more in a long row: my choice earns { $gain } points instead of { $count }.
    }
qwixx-why-rare-numbers = My choice skips numbers that are rolled less often, so they are missed less.
qwixx-why-later = My choice seems to leave better chances for the rolls to come.
# In the list of moments that mattered: the turn, and what the player did in it.
qwixx-review-turn = Turn { $number }
qwixx-moment-clock = The clock chose
qwixx-moment-lock = Locked a row
qwixx-moment-penalty = Took a penalty
qwixx-moment-two-crosses = Made two crosses
qwixx-moment-missed-lock = Missed a lock
qwixx-moment-early-lock = Locked too soon
qwixx-moment-missed-cross = Missed a cross
qwixx-moment-skipped = Skipped { qwixx-box-count }
qwixx-moment-other-box = Missed a better choice

## Qwixx: the guided game. Fae's card holds about 200 letters.

qwixx-stop-guiding = Stop guiding
qwixx-lesson-title =
    { $lesson ->
        [welcome] Welcome to Qwixx!
        [crosses] Your roll: two crosses
        [everybody] Everybody plays
        [order] Left to right
        [long-rows] Long rows pay
        [roller] The roller must cross
        [odds] Not all boxes are equal
        [padlock] The padlock
        [locking] Locking a row
        [end] How it ends
       *[done] You know it all!
        [penalty] A penalty
        [nothing-fits] Nothing fits
        [lock] You can lock a row!
        [pencilled] Pencilled in
        [free-pass] Passing is free
        [last-penalty] The end is near
        [last-lock] The end is near
    }
qwixx-lesson =
    { $lesson ->
        [welcome] The big card is yours. You cross numbers off it, and the more you cross in a row, the more you score. I will mark my choice with a light bulb. Click Roll!
        [crosses] First you may cross the sum of the two white dice, in any row. Then you may add one white die to a colour die, and cross that in its colour. Click a raised box.
        [everybody] It is not your roll, but everybody may cross the white sum, in any one row. The colour dice are only for whoever rolled them.
        [order] In each row you can only go on to the right. A box that you jump over is lost for good, so small jumps are good and big ones cost a lot.
        [long-rows] Each cross in a row scores more than the one before. Three crosses make 6 points, six make 21 and nine make 45.
        [roller] On your own roll you need at least one cross. Without one you take a penalty, which costs 5 points.
        [odds] Two dice make 6, 7 and 8 often, but 2 and 12 hardly ever. So jumping over a 2 costs little, and jumping over a 7 costs a lot.
        [padlock] The last number of a row needs five crosses before it. The padlock counts them for you, and springs open when you have enough.
        [locking] Crossing the last number locks the row. The padlock scores as one more cross. Nobody can use that row again, and its die leaves the game.
        [end] The game ends when two rows are locked, or when somebody takes a fourth penalty. The highest score wins.
       *[done] Those are all the rules. I will go on marking my choice, or you can click Stop guiding and play the rest by yourself.
        [penalty] Whoever rolls has to cross something, or lose 5 points. Sometimes that is the best there is, and this is one of those times. Click Pass.
        [nothing-fits] The dice make no box that is still open on your card. It happens to everybody, and this time it costs nothing. Click Pass.
        [lock] Cross the last number, and the padlock is yours: it scores as one more cross. The row then shuts for everybody, and its die leaves the game.
        [pencilled] Nothing is final yet. Any boxes that you would jump over are struck out. Click Confirm when you are happy, or Take back to choose again.
        [free-pass] When somebody else rolls, you need not cross anything. This white sum is not worth the boxes that it jumps over, so I would click Pass.
        [last-penalty] Somebody has three penalties, and a fourth ends the game at once. Boxes that you are saving may never be used, so take points while you can.
        [last-lock] One row is locked, and a second lock ends the game. Boxes that you are saving may never be used, so take points while you can.
    }

## Playing online: creating and joining a game

create-server = On our server
create-server-who = They have the same server in Options.
create-server-about = The game is kept on { $server }.
create-nearby = On this network
create-nearby-who = They use the same Wi-Fi as you.
create-nearby-about = Nothing leaves your network.
create-wrong-relay = The relay in Options is not right.
create-question = Where are your friends?
create-anywhere = Anywhere
create-anywhere-who = In another home, or some here and some there.
create-title = Create game
create-subtitle = You get a token to tell your friends
join-token = Token
join-token-placeholder = Type or paste
join-caption = Your friend’s token or invite
join = Join
join-title = Join game
join-subtitle = Type a token, or pick an open game
join-no-server = On this network. No answer from { $host }
join-with-server = On this network and on { $host }
join-open-games = Open games
join-earlier = Earlier games
join-page = { $page } of { $pages }
join-more = More games
join-none-advice = A game shows up here by itself when its host lists it. For a private game, ask your friend for the token.
join-none = No open games just now
join-untimed = Not timed
join-that = Join { $token }
join-seats = { $taken } of { $seats } seats
join-nearby = On this network
connecting-join = Looking for game { $token }…
connecting-anywhere = Looking for your friend’s game…
connecting-rejoin = Going back to your game…
connecting-host = Opening your game…
connecting-knocking = Waiting for { $host } to let you in…
connecting-knocking-about = If nothing happens, ask them to click “Let in” on their screen.
connecting-rejoin-about = Crisscross keeps trying for as long as you wait. If you cancel, it asks again the next time that it starts.
connecting-about = This takes a few seconds at most.
connecting-step-online = Go online
connecting-step-find = Find the game
connecting-step-knock = Knock
connecting-step-sit = Sit down
online-wrong-server = The server address in Options is not right, so only this network is used.
online-seat-unkept = You can play on, but you cannot come back if Crisscross closes. { $why }
online-relay = The relay { $relay } helps to make the connection.
online-options-on-server = The games that you create are kept on { $server }.
online-options-given-relay = Until Crisscross closes, { $relay } is used.
online-options-own-relay = Games played Anywhere use only { $relay }.
online-options-about = Most people leave these empty. If your club or family runs a game server, or a relay of its own for games played Anywhere, everybody types its address here.
online-options-title = Server and relay
online-options-server = Server address
online-options-relay = Relay address
online-options-emotes-about = Shows and plays the faces that others send.
online-options-emotes = Emotes
online-options-you = You
online-options-none = None
online-public-relays = Public relays help to make the connection.
online-options-here = The games that you create are kept on this computer.
online-options-public-relays = Games played Anywhere use the public relays.

## Playing online: the lobby

lobby-no-timer = No timer
lobby-token-copied = The token is copied: { $token }
lobby-invite-copied = The invite is copied: { $invite }
lobby-listed-about = It shows under Open games, for anybody to join.
lobby-private-about = Only somebody with the token can join.
lobby-anywhere-guest = The host lets each newcomer in.
lobby-anywhere-listed = On this network it also shows under Open games.
lobby-anywhere-private = On this network, { $token } is enough.
lobby-private = Private
lobby-listed = Listed
lobby-who-can-join = Who can join
lobby-token = This game’s token
lobby-copy-token = Copy token
lobby-copy-invite = Copy invite
lobby-unreachable = Friends elsewhere cannot reach you just now.
lobby-ready = I am ready
lobby-title = Lobby
lobby-alone = Tell a friend the token, and wait for them here.
lobby-press-ready = Press “I am ready” when the game suits you.
lobby-waiting-for-ready = Waiting for { $names } to be ready.
lobby-waiting-for-start = Waiting for { $name } to start.
lobby-waiting-for-host = Waiting for the host to start.
lobby-seat-ready = Ready
lobby-seat-unready = Not yet
lobby-you-host = You, the host
lobby-you = You
lobby-host = Host
lobby-guest = Guest
lobby-your-tick = Your tick
lobby-add-computer = Add a computer
lobby-add-person = Add person
lobby-watchers = Watchers
lobby-watchers-no = No
lobby-watchers-yes = Welcome
lobby-watching = You are watching. The others will start when they are ready.
lobby-watching-free = You are watching. A seat is free, if you would like to play.
lobby-free-seat = Free seat
lobby-seats = Seats
lobby-game = Game
lobby-timer = Timer
lobby-length = Length
lobby-start-anyway = Start anyway
lobby-change-board = Change the board
lobby-risk-title = This board may not work
lobby-risk = Your guest uses another program, which may show another board, and then you both wait for ever. Choose sides of up to 7, and a line no longer than the shorter side.
lobby-computer-title = Who takes the free seat?
lobby-risk-in-brief = Your guest may see another board. Choose sides of up to 7, and a line that fits both.
lobby-risky = Your guest’s program may not know this board.
lobby-press-start = Everybody is ready. Press Start!
lobby-waiting-for-return = Waiting for everybody to be back.
knock-who = { $name } wants to join
knock-about = They have typed your token. Let them in if you are expecting them.
knock-turn-away = Turn away
knock-let-in = Let in
knock-title = Knock, knock!

## Playing with phones

phones-open = With phones
phones-title = { $game } with phones
phones-point = Point your phone’s camera here
# $address is such as 192.168.1.20:7447.
phones-or-type = Or type { $address }
phones-same-wifi = Phones need the same Wi-Fi.
phones-anywhere = The link works from anywhere.
phones-no-network = Only this computer can reach that address.
phones-trouble = Phone can’t find it?
phones-show-code = Code for phones
phones-code-about = It opens this game in the phone’s browser, with nothing to install. Somebody who has closed the page finds their seat again, in the same browser.
phones-copy-link = Copy link
phones-link-copied = { $link } is copied. Paste it into a message.
phones-advice-wifi = Put the phone on the same Wi-Fi as this computer, and turn any VPN off.
phones-advice-guest = A guest or hotel Wi-Fi often keeps its devices apart. Use the main one, or put everybody on one phone’s hotspot.
phones-advice-firewall = If this computer asks about its firewall, allow Crisscross. On Windows, make the network a private one.
phones-advice-address = A computer can have several addresses. Try the next, and point the camera again.
phones-address-count = Address { $number } of { $count }
phones-next-address = Try the next address
phones-ready-count = { $ready } of { $count } ready
phones-too-few = It takes two or more to play.
phones-scan = Scan to sit here
phones-play-here = Play here
phones-add-rival = Add rival
phones-seat-here = At this computer
phones-seat-phone = On a phone
phones-seat-asleep = The phone is asleep
phones-seat-elsewhere = At another computer

## Resigning, draws and moves taken back

resign = Resign
resign-title = Resign this game?
resign-title-who = Who resigns?
resign-who = { $name } resigns
resign-loses = It ends at once, and counts as a loss.
resign-plays-on = The others play on, and a computer takes over the card.
resign-cancel = Play on
ask-draw = Offer a draw
ask-take-back = Take back
ask-take-back-menu = Ask to take back
ask-title =
    { $kind ->
        [draw] { $name } offers a draw
       *[takeback] { $name } asks to take a move back
    }
ask-about =
    { $kind ->
        [draw] If you agree, this round ends and nobody wins it.
       *[takeback] If everybody agrees, the game goes back to that move, and is marked as helped.
    }
ask-waiting = Waiting for an answer…
ask-withdraw = Never mind
ask-refuse = No
ask-accept = Agree

## Playing online: in a room

room-leave = Leave
room-unkept = { $why } If you close now, you leave this game for good.
room-stay = Stay
room-remove-body = { $name } will not be able to join this game again.
room-remove-title = Remove this player?
room-left-title = Opponent left
room-left-open = { $name } has left the game. Somebody else can join with the same token.
room-see-table = See the table
room-left-plays-on = { $name } has left the game. A computer plays on for them.
room-host-offline = The host’s computer cannot be reached. It may be asleep, or your own connection may be down. The game carries on by itself as soon as you are both back.
room-offline = The connection has dropped. Check your network. Crisscross keeps trying, and takes you back to your seat by itself.
room-later = Keep for later
room-wait-on = Wait on
room-overdue-title = Your opponent has not come back
room-overdue = { $name } has been away for a while. You can take the win now, or wait on and take it later.
room-leave-seat = Your seat is given up for good.
room-leave-host = You are the host, so the game closes for everybody.
room-leave-over = The others will be told that you have left.
room-leave-stand-in = A computer plays on in your place, and you cannot come back.
room-leave-loss = The game is not finished, so your opponent wins.
room-exit-title = Leave this game for good?
room-exit = { $cost } To come back to it the next time, keep it.
room-leave-title = Leave this game?
room-you-win = You win! { $why }
room-closed = This game is closed
room-reconnecting = Reconnecting…
room-waiting-for-host = Waiting for { $name }…
room-is-waiting = { $name } is waiting
room-token = Online game { $token }
room-watched =
    { $count ->
        [one] Online game { $token } · One is watching
       *[other] Online game { $token } · { $count } are watching
    }
room-watching = You are watching
room-only-shows = This computer only shows the game.
room-asleep = Waiting for { $name }. Wake up your phone!
room-seat-resigned = Resigned
room-computer-plays = Let a computer play
room-stop-waiting = Stop waiting
room-remove-in-game = { $name } gives up the seat. This round ends, and counts for nobody.
room-remove-phone = { $name } gives up the seat, and can scan the code again.
room-change-game = Change the game
room-to-lobby = Back to the lobby
room-away = Waiting for { $name }, who has lost the connection.
room-claim = Claim the win
room-away-stand-in = Waiting for { $name }, who has lost the connection. A computer stands in after { $left }.
room-stand-in = Stand in now
room-away-kept = Waiting for { $name }, who has lost the connection. The seat is kept for { $left }.
room-moves-lost = The computer that keeps this game has lost the last moves. Results still count.
room-result-unsaved = The computer that keeps this game could not save the result. It still counts here.
room-left = { $name } has left.
room-left-stand-in = { $name } has left. A computer plays on for them.
room-now-host = You are the host now.
room-game-changed = The host has changed the game. Have a look, and say again that you are ready.
room-back-in-lobby = The host has taken everybody back to the lobby.
room-seat-stand-in = Stand-in
room-seat-left = Has left
away = Away
emote = Emote
emotes-keys = Or press 1 to 6.
emotes-too-many = That is a lot of emotes! Wait a moment.
emotes-mute = Mute emotes
emotes-mute-about = Hides and silences the faces that others send.
emotes-title = Send an emote
emote-hello = Hello
emote-laugh = Ha ha
emote-wow = Wow
emote-think = Hmm
emote-oops = Oops
emote-well-played = Well played
emote-love = Love it
emote-cool = Cool
emote-party = Party
emote-sleepy = Zzz

## Titles, numbers and dates

# What players are called for their wins and losses, from the worst record to the best.
title =
    { $title ->
       *[newcomer] Newcomer
        [peacemaker] Peacemaker
        [unbeaten] Unbeaten
        [pluckyunderdog] Plucky Underdog
        [keenapprentice] Keen Apprentice
        [keenroller] Keen Roller
        [risingchallenger] Rising Challenger
        [rowrunner] Row Runner
        [worthyrival] Worthy Rival
        [cornertactician] Corner Tactician
        [dicetactician] Dice Tactician
        [linewizard] Line Wizard
        [lockwizard] Lock Wizard
        [tablechampion] Table Champion
        [livinglegend] Living Legend
    }
# A kind of board or a sheet, which has figures of its own.
variant =
    { $variant ->
        [threebythree] 3 × 3
        [fourinarow] { tictactoe-preset-four }
        [fiveinarow] { tictactoe-preset-five }
        [ultimate] { tictactoe-preset-ultimate }
       *[otherboard] Other boards
        [classicsheet] { qwixx-sheet-classic }
        [mixedcolours] { qwixx-sheet-mixed-colours }
        [mixednumbers] { qwixx-sheet-mixed-numbers }
        [bonussheet] { qwixx-sheet-bonus }
    }
# As in 1.75.
number-decimal = { $whole }.{ $fraction }
# As in 12,345: $rest is the last three digits.
number-thousands = { $thousands },{ $rest }
# $month is date-month.
date = { $day } { $month } { $year }
date-month =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
        [12] Dec
       *[other] ?
    }

## The badge at the top of the window

badge-stats = Your stats
badge-news = News
badge-ratio = win/loss
# $won and $lost are numbers.
badge-tally = { $won } won · { $lost } lost
badge-change-player = Change player
badge-new-level = Level { $level }!
# $trophy is the name of a trophy.
badge-new-trophy = { $trophy }!
badge-new-trophies =
    { $count ->
        [one] { $count } new trophy!
       *[other] { $count } new trophies!
    }

## Player stats

# Tabs: a player’s five share one row with the name, so keep them short.
stats-leaderboard = Leaderboard
stats-past-games = Past games
stats-title = Player stats
stats-overview = Overview
stats-rivals = Rivals
stats-trophies = Trophies
stats-games = Games
stats-profile = Profile
# The line under a name. $level is a level-… message, and $title a title-… one.
stats-computer = { $level } computer · { $title }
stats-guest = Met online
stats-deleted = Deleted profile
stats-level-short = Lv { $level }
stats-tally-empty = No games yet
stats-tally = { $won } won · { $drawn } drawn · { $lost } lost
stats-page = Page { $page } of { $pages }
stats-previous-page = Previous page
stats-next-page = Next page
# Buttons that turn $size pages at once.
stats-jump-back = −{ $size }
stats-jump-on = +{ $size }
# $number is $count, with its thousands separated.
stats-games-so-far =
    { $count ->
        [one] { $number } game so far
       *[other] { $number } games so far
    }

## Player stats: the leaderboard

# Headings of narrow columns: about ten letters.
stats-level = Level
stats-won = Won
stats-drawn = Drawn
stats-lost = Lost
stats-ratio = Win/loss
stats-best-score = Best Qwixx
stats-rank-wins = Wins
stats-rank-ratio = Ratio
stats-rank-score = Qwixx
stats-who = Who is playing?
stats-rank-by = Rank by
stats-period = Period
stats-all-time = All time
stats-this-month = This month
stats-show = Show
stats-family = Family
stats-with-computers = With computers
stats-sheet = Sheet
stats-no-players = Nobody is here yet. Play a game, and you will be the first.
stats-player-row = Player: { $name }
stats-computer-row = Computer: { $name }

## Player stats: past games

stats-no-games = No games yet. Finish one, and I will keep it here.
stats-game-row = Game { $number }
stats-games-note = Choose a game to go through it again.
# Small badges on a game’s row.
stats-game-won = Won
stats-game-lost = Lost
stats-game-drawn = Drawn
stats-game-aided = With help
stats-game-online = Online
stats-game-real-dice = Real dice
stats-result-alone = { $name } played alone
stats-result-draw = A draw
stats-result-walkover = { $name } won by walkover
stats-result-win = { $name } won
stats-result-tie = { $names } tied

## Player stats: the overview and its chart

chart-no-results = The chart begins with the first game.
chart-no-scores = The chart begins with the first game on this sheet.
chart-results = Wins and losses
chart-scores = Qwixx scores
chart-lost = Lost so far
chart-won = Won so far
chart-each-score = Score in each game
stats-streak = Streak
stats-best-streak = Best streak
stats-level-number = Level { $level }
stats-no-story = Every legend needs a back story. Write one under Profile.
stats-play-as = That’s me
stats-average = Average
stats-best = Best
stats-records = Records
stats-records-note = Games with help count for no best or average.
# $number is $count, and $won a number too, with their thousands separated.
stats-sheet-games =
    { $count ->
        [0] No games yet
        [one] { $number } game · { $won } won
       *[other] { $number } games · { $won } won
    }
stats-online = Online games
# $number is $count, with its thousands separated.
chart-averages =
    { $count ->
        [one] Average of every { $number } game or so
       *[other] Average of every { $number } games or so
    }

## Player stats: rivals

stats-no-rivals = No rivals yet. Who will be the first?
stats-against = Against
stats-head-to-head = Head to head
stats-rivals-note = In Qwixx, finishing ahead of somebody counts as a win against them.
# How the player stands against one rival.
stats-ahead = Ahead { $won } – { $lost }
stats-behind = Behind { $won } – { $lost }
stats-even = Level { $won } – { $lost }

## Player stats: trophies

stats-reward-hat = Hat
stats-reward-emote = Emote
stats-trophies-won = { $won } of { $all } won
stats-trophies-note = Against the computer, games with help or real dice win no trophies.
stats-trophy-new = New!
stats-trophy-won = Won
# Each trophy’s name, and what it takes in at most two short rows.
trophy-off-the-mark = Off the mark
trophy-off-the-mark-task = Win a game.
trophy-hat-trick = Hat trick
trophy-hat-trick-task = Win three games in a row.
trophy-on-fire = On fire
trophy-on-fire-task = Win seven games in a row.
trophy-regular = Part of the furniture
trophy-regular-task = Finish fifty games.
trophy-good-company = Good company
trophy-good-company-task = Play with four different people.
trophy-pen-pal = Pen pal
trophy-pen-pal-task = Finish an online game with a friend.
trophy-ladder-climber = Ladder climber
trophy-ladder-climber-task = Beat five different computer rivals.
trophy-turnaround = Turnaround
trophy-turnaround-task = Win a series after losing its first round.
trophy-fork = Fork in the road
trophy-fork-task = Win by making two threats at once.
trophy-two-birds = Two birds
trophy-two-birds-task = Finish two lines with one mark.
trophy-goalkeeper = Goalkeeper
trophy-goalkeeper-task = Block three winning moves, then win.
trophy-last-word = The last word
trophy-last-word-task = Win with the very last free square.
trophy-outsider = Outsider
trophy-outsider-task = Win on 3 × 3 after your rival takes the middle.
trophy-big-picture = The big picture
trophy-big-picture-task = Make five in a row on 13 × 13 or larger.
trophy-all-rounder = All-rounder
trophy-all-rounder-task = Win Tic Tac Toe under all six rules.
trophy-nanas-equal = Nana’s equal
trophy-nanas-equal-task = Draw with Mastermind in Tic Tac Toe, or win.
trophy-locksmith = Locksmith
trophy-locksmith-task = Lock two rows in one game of Qwixx.
trophy-spotless = Spotless
trophy-spotless-task = Win Qwixx without a penalty.
trophy-rainbow = Rainbow
trophy-rainbow-task = Get six crosses in each of the four rows.
trophy-century = Century
trophy-century-task = Score 100 points in Qwixx.
trophy-photo-finish = Photo finish
trophy-photo-finish-task = Win Qwixx by one or two points.
trophy-dark-horse = Dark horse
trophy-dark-horse-task = Win Qwixx after falling 15 points behind.
trophy-collector = Collector
trophy-collector-task = Finish Qwixx on all four sheets.
trophy-out-knitted = Out-knitted
trophy-out-knitted-task = Beat Mastermind at Qwixx.

## Player stats: changing a profile

hat =
    { $hat ->
        [party] Party hat
        [top] Top hat
        [crown] Crown
        [wizard] Wizard’s hat
        [viking] Viking helmet
        [flowers] Flower crown
        [cowboy] Cowboy hat
       *[bobble] Bobble hat
    }
profile-name-taken = There is already a player called { $name }.
profile-story-placeholder = Once upon a time…
profile-name-field = Profile name
profile-story-field = Story
profile-idea = Surprise me
profile-delete = Delete
profile-save = Save
profile-name = Name
profile-story = Back story
profile-chibi = Chibi
profile-hat = Hat
profile-chibi-number = Chibi { $number }
profile-no-hat = No hat
# A locked hat, and the trophy-…-task that earns it.
profile-hat-task = { $hat }: { $task }
profile-hats-note = Trophies bring hats. Try a locked one to see what it takes.
profile-keep = Keep
profile-delete-confirm = Delete for good
profile-delete-warning = { $name } will lose their figures, level, trophies and hats for good. The games that others played against them still count for those others.
profile-delete-title = Delete this profile?

## Back stories

story =
    { $level ->
        [idiot] Bo came in to borrow a saucepan, put it on to keep his hands free, and sat down at the wrong table. He is still waiting for the soup.
        [easy] Pip planted an X in a flowerpot to see what would grow. Something came up in her hair instead. She is nearly five, and gets better every day.
        [medium] Marlo has piped crosses on buns and holes in doughnuts for thirty years. One slow morning he set them out in rows, and burnt the bread.
        [hard] Captain Vera dug up every X on every map of the seven seas. When there were none left, she came ashore to make some of her own.
        [impossible] Bolt was built to sort buttons, and finished in an afternoon. He has studied games ever since, and would be perfect but for one loose screw.
       *[mastermind] Nana Max broke codes for a living, though she says it was only knitting patterns. She taught all the others, but not everything she knows.
    }
# One on each line, and as many as you like.
story-ideas =
    Raised by a family of dice, and still rolls out of bed.
    Once drew a perfect circle. Has been trying to do it again ever since.
    Came for the biscuits, and stayed for the rematch.
    A retired dragon tamer, looking for something a little more dangerous.
    Practises on steamed-up windows, waffles and other people’s chequered shirts.
    Was told to think outside the box. Prefers to cross it.
    A secret agent. This is all a cover, so please act naturally.
    Undefeated champion of the back seat, on every long drive since records began.

## Chibis

companion-cat = Miso the cat
companion-dragon = Ember the dragon
companion-fairy = Fae the fairy
companion-fox = Rusty the fox
companion-penguin = Waddles the penguin
companion-name =
    { $companion ->
       *[fairy] Fae
        [cat] Miso
        [fox] Rusty
        [dragon] Ember
        [penguin] Waddles
    }
chibi-poke = Poke { $name }

# What each character says: one remark on each line, of at most 28 letters, and as many as you like.
# The voice ends high after ! or ?, and droops after …. A companion (fairy to penguin) speaks of its
# player's game. "pleased" is a good move, "oops" a penalty, a refused move or a clock that ran out,
# and "poked" a click on the character, which needs at least two remarks.
chibi-fairy =
    { $occasion ->
        [greeting]
            Hello! Let’s play!
            I brought extra sparkle!
        [thinking]
            Take your time.
            My wand is tingling…
            You’ll think of something!
        [pleased]
            Ooh, magical!
            That one sparkled!
        [oops]
            Whoops-a-daisy!
            Even fairies slip.
        [won]
            You did it!
            And no magic needed!
        [lost]
            Next time, I just know it.
            My wings are drooping…
        [drew]
            Perfectly balanced!
            Half a wish each!
       *[poked]
            Hee hee, that tickles!
            Mind the wings!
            One wish at a time!
            Now you’re all glittery!
    }
chibi-cat =
    { $occasion ->
        [greeting]
            Meow. You may begin.
            Is this seat warm?
        [thinking]
            Wake me when you move…
            Have you tried a nap?
            Wait for it… then pounce!
        [pleased]
            Purr-fect!
            Sharp as a claw!
        [oops]
            I saw nothing.
            Say you meant to.
        [won]
            The cat gets the cream!
            I taught you that.
        [lost]
            We have eight lives left.
            I shall be in my box…
        [drew]
            Cat’s game. So I win!
            Time to wash my ears.
       *[poked]
            Mrrp?
            Behind the ears, please.
            Purrrr…
            Not the tail!
    }
chibi-fox =
    { $occasion ->
        [greeting]
            Psst! I have a plan.
            Let’s outfox them!
        [thinking]
            Look for the sneaky move.
            I smell a trap…
            What would a fox do?
        [pleased]
            Oh, very sly!
            They never saw it coming!
        [oops]
            All part of the plan.
            Quick, act natural!
        [won]
            Outfoxed!
            Just as we planned!
        [lost]
            Back to the den…
            I need a better plan.
        [drew]
            Two foxes, one hen.
            A cunning stalemate.
       *[poked]
            Yip!
            It wasn’t me!
            Hands off the brush!
            You found me!
    }
chibi-dragon =
    { $occasion ->
        [greeting]
            Rawr! That means hello.
            I’m all fired up!
        [thinking]
            Shall I toast the board?
            Steam is coming out…
            I’ll guard your treasure.
        [pleased]
            Scorching!
            Red hot!
        [oops]
            Oops, a bit singed.
            That was a hiccup.
        [won]
            Gold for the hoard!
            Hear us roar!
        [lost]
            My flame went out…
            Only a puff of smoke…
        [drew]
            We’ll split the treasure.
            Lukewarm!
       *[poked]
            Rawr!
            Careful, I might sneeze!
            I’m very fierce, you know.
            Hic! Sorry. Sparks.
    }
chibi-penguin =
    { $occasion ->
        [greeting]
            Ice to see you!
            I dressed up for this.
        [thinking]
            Keep a cool head.
            Is it fish o’clock yet?
            No rush. I’m chilling.
        [pleased]
            Cool move!
            Smooth as ice!
        [oops]
            Slippery there!
            Up you get!
        [won]
            Flippers in the air!
            Fish for everyone!
        [lost]
            That was a cold one…
            We were on thin ice…
        [drew]
            Frozen solid!
            Let’s huddle instead.
       *[poked]
            Honk!
            Don’t, I’ll topple!
            Was that a fish?
            Your finger is so warm!
    }
chibi-bo =
    { $occasion ->
        [greeting]
            Is this the soup game?
            I wore my best pan!
        [thinking]
            Ah… ah… ah…
            Which one am I again?
            Eeny, meeny, um…
        [pleased]
            Atchoo! That one.
            I like that one’s shape!
        [oops]
            Was that bad?
            My pan slipped.
        [won]
            I won? What did I do?
            Do I get a spoon?
        [lost]
            Hooray! Oh. No?
            Second! My best yet!
        [drew]
            Did we both win?
            Is it over already?
       *[poked]
            Bonk!
            Who’s there?
            It echoes in here.
            Atchoo!
    }
chibi-pip =
    { $occasion ->
        [greeting]
            I know the rules now!
            Can I go? Can I go?
        [thinking]
            Umm, wait, wait…
            I’m counting!
            Is it my go?
        [pleased]
            I did it by myself!
            Look, look!
        [oops]
            Uh-oh!
            That doesn’t count!
        [won]
            I won! I’m telling Nana!
            I grew a whole inch!
        [lost]
            Again! Again!
            My leaf is wilting…
        [drew]
            We’re twins!
            Sharing is nice.
       *[poked]
            Tee hee!
            I’m nearly five!
            Don’t pick my leaf!
            Boop you back!
    }
chibi-marlo =
    { $occasion ->
        [greeting]
            Fresh from the oven!
            Aprons on!
        [thinking]
            Let it rise a moment…
            A pinch of this…
            Where’s my recipe?
        [pleased]
            Piece of cake!
            Done to a turn!
        [oops]
            Burnt it!
            That was half-baked.
        [won]
            The icing on the cake!
            Buns all round!
        [lost]
            Oh, crumbs. One more?
            My soufflé has sunk…
        [drew]
            Half a loaf each.
            Evenly baked!
       *[poked]
            Mind the flour!
            I’m not dough!
            Smell that? Cinnamon.
            Ho ho, you knead me?
    }
chibi-vera =
    { $occasion ->
        [greeting]
            Ahoy! All aboard!
            Ready to be boarded?
        [thinking]
            Let me see the map…
            Wind’s changing…
            Steady as she goes.
        [pleased]
            Right on the spot!
            A shot across yer bow!
        [oops]
            Barnacles!
            We’ve sprung a leak!
        [won]
            The treasure be mine!
            Yo ho ho!
        [lost]
            Sunk, by thunder!
            Ye’d make a fine pirate.
        [drew]
            A truce, for now.
            Becalmed, the pair of us.
       *[poked]
            Arr!
            That be mutiny!
            Hands off the hat!
            Fancy the plank, do ye?
    }
chibi-bolt =
    { $occasion ->
        [greeting]
            Greetings, human.
            Loading victory.
        [thinking]
            Computing…
            Beep. Boop. Beep.
            Counting to a zillion.
        [pleased]
            As calculated.
            Optimal.
        [oops]
            Error. Error.
            It was the screw.
        [won]
            Victory: confirmed.
            Running happy dance.
        [lost]
            Does not compute…
            Who has a screwdriver?
        [drew]
            Result: acceptable.
            You are my equal. Odd.
       *[poked]
            That is not a button.
            Tickle detected.
            Do not touch the screw.
            Rebooting. Only joking.
    }
chibi-nana-max =
    { $occasion ->
        [greeting]
            Sit down, dearie.
            I’ve put the kettle on.
        [thinking]
            Knit one, purl two…
            Now, where was I?
            Just as I remember it.
        [pleased]
            There we are, dear.
            A stitch in time.
        [oops]
            Dropped a stitch.
            Oh, fiddlesticks.
        [won]
            All sewn up, dear.
            Have a biscuit, love.
        [lost]
            Well, I never!
            I’m so proud of you.
        [drew]
            Nicely played, dear.
            A matching pair.
       *[poked]
            Mind my needles!
            Have you eaten?
            Ooh, cold hands!
            You need a scarf.
    }
chibi-auburn =
    { $occasion ->
        [greeting]
            Ready when you are!
        [thinking]
            Let me see…
        [pleased]
            That’s the one!
        [oops]
            Oh, bother!
        [won]
            Yes! I did it!
            What a game!
        [lost]
            So close…
            Well played!
        [drew]
            Neck and neck!
       *[poked]
            Hey, that’s me!
            I’m concentrating!
            Do you like my clip?
    }
chibi-cap =
    { $occasion ->
        [greeting]
            Game on!
        [thinking]
            Time out…
        [pleased]
            Nailed it!
        [oops]
            Fumbled it!
        [won]
            Home run!
            Back of the net!
        [lost]
            Rematch!
            Struck out…
        [drew]
            Extra time?
       *[poked]
            Watch the cap!
            Tag, you’re it!
            High five!
    }
chibi-plaits =
    { $occasion ->
        [greeting]
            This will be fun!
        [thinking]
            Ooh, tricky…
        [pleased]
            Ta-da!
        [oops]
            Oopsie!
        [won]
            Hip hip hooray!
            I could do a cartwheel!
        [lost]
            Oh, fiddle…
            Best of three?
        [drew]
            Snap!
       *[poked]
            No pulling plaits!
            That tickles!
            Peekaboo!
    }
chibi-headphones =
    { $occasion ->
        [greeting]
            Turn it up!
        [thinking]
            Feeling the beat…
        [pleased]
            Smooth!
        [oops]
            Wrong note.
        [won]
            Top of the charts!
            Encore!
        [lost]
            Now I’ve got the blues…
            Play it again?
        [drew]
            In harmony!
       *[poked]
            Did you say something?
            This is the good bit!
            Boom, tss!
    }
chibi-ponytail =
    { $occasion ->
        [greeting]
            Shall we?
        [thinking]
            Decisions, decisions…
        [pleased]
            That will do nicely.
        [oops]
            Never mind.
        [won]
            Still got it!
            What a lovely game!
        [lost]
            You earned that.
            Next one’s mine.
        [drew]
            Fair’s fair.
       *[poked]
            Yes? Can I help?
            Careful, my tea!
            I knitted this scarf!
    }
chibi-bow-tie =
    { $occasion ->
        [greeting]
            A pleasure, as ever.
        [thinking]
            In my day…
        [pleased]
            Splendid!
        [oops]
            Dash it all!
        [won]
            Life in the old dog yet!
            Capital!
        [lost]
            Bravo, bravo.
            I must polish my tactics.
        [drew]
            Honours even.
       *[poked]
            I was resting my eyes.
            Is my tie straight?
            I say!
    }
chibi-waves =
    { $occasion ->
        [greeting]
            Phones away, everyone!
        [thinking]
            Give me a moment…
        [pleased]
            Oh, that’s handy.
        [oops]
            Oh, sugar!
        [won]
            Winner skips the dishes!
            And I wasn’t even trying.
        [lost]
            Who taught you that?
            I’ll allow it. This once.
        [drew]
            Nobody has to sulk.
       *[poked]
            Five minutes’ peace?
            Have you washed that hand?
            Yes, sweetheart?
    }
chibi-hoodie =
    { $occasion ->
        [greeting]
            Fine. One game.
        [thinking]
            Loading…
        [pleased]
            Too easy.
        [oops]
            That was lag.
        [won]
            Good game, I guess.
            Okay, that was fun.
        [lost]
            Wasn’t even ready.
            Whatever. Again?
        [drew]
            Meh. A tie.
       *[poked]
            Seriously?
            Not the hair.
            Is there any food?
    }
chibi-streak =
    { $occasion ->
        [greeting]
            Okay, let’s do this.
        [thinking]
            Wait, wait, wait…
        [pleased]
            Iconic.
        [oops]
            Nobody saw that.
        [won]
            Somebody take a photo!
            I’m telling everyone.
        [lost]
            That is so unfair.
            Okay, respect.
        [drew]
            Twins!
       *[poked]
            Um, excuse me?
            I dyed it myself.
            You’re so embarrassing.
    }
chibi-beard =
    { $occasion ->
        [greeting]
            Right, who’s ready?
        [thinking]
            Measure twice…
        [pleased]
            Textbook.
        [oops]
            I meant to do that.
        [won]
            Time for my victory dance!
            Put that on the fridge!
        [lost]
            I taught you too well.
            Put it there, champ.
        [drew]
            Shake on it?
       *[poked]
            Mind the beard!
            Who left the lights on?
            Ooh, my back!
    }
chibi-silver-curls =
    { $occasion ->
        [greeting]
            Budge up, my darlings.
        [thinking]
            Don’t rush me, pet…
        [pleased]
            Bingo!
        [oops]
            Oh, my giddy aunt!
        [won]
            Sharp as a tack, me!
            Cake all round!
        [lost]
            Aren’t you clever!
            Come here for a hug.
        [drew]
            Two peas in a pod.
       *[poked]
            My, how you’ve grown!
            I’ve just had it set!
            Fancy a toffee?
    }
chibi-glasses =
    { $occasion ->
        [greeting]
            I’ve read the rules twice.
        [thinking]
            I need a spreadsheet…
        [pleased]
            All going to plan.
        [oops]
            Wrong glasses.
        [won]
            I’m on a roll! Get it?
            No autographs, please.
        [lost]
            I demand a recount.
            Back to the shed, then.
        [drew]
            A tie? It suits me!
       *[poked]
            Want to hear a joke?
            You’ve smudged my specs.
            This jumper is a classic.
    }

## Opening and saving, and what the disk says

file-manual-name = Crisscross manual
file-saved = Saved as “{ $file }”.
file-unread = “{ $file }” could not be opened. { $why }
file-exists = There is already a file called “{ $file }”. Change the name, or replace it.
file-unwritten = “{ $file }” could not be saved. { $why }
file-online = An online game can be saved once it has ended. Until then it keeps itself.
file-no-game-yet = There is no game to save yet.
file-no-game = There is no game to save.
file-name = File name
file-name-body = Type the file’s folder and name.
file-replace = Replace
export-title = Export as what?
export-body = Copy takes just the moves, to paste anywhere. Text is for Crisscross, and most other five-in-a-row programs open SGF. Piskvork has files of its own.
export-text = Text
export-copy = Copy
export-copied = The moves are copied.
export-sgf = SGF
export-psq = Piskvork
save-as = Save as
disk-not-found = There is no such file or folder.
disk-not-allowed = Crisscross is not allowed to use that place.
disk-read-only = The disk is read-only.
disk-full = The disk is full.
disk-not-a-file = That is not the name of a file.
disk-other = The system says: { $error }.

## The system’s file dialogs

file-open-heading = Open a game
file-save-heading = Save this game
file-export-heading = Export this game as text
file-manual-heading = Save a copy of the manual
file-sgf-heading = Export this game as SGF
file-psq-heading = Export this game for Piskvork
file-open-verb = Open
file-save-verb = Save
file-export-verb = Export

## Slips in typing

name-empty = A name cannot be empty.
name-too-long = A name can have up to { $most } letters.
net-token-malformed = A token has six letters and digits, or seventeen in four groups.
net-token-mistyped = That token has a slip in it. Check each letter and digit.
net-address-malformed = An address looks like wss://games.example.org or 192.168.1.20:7447.
net-relay-malformed = A relay’s address looks like https://relay.example.org.
# $why is net-relay-malformed.
net-relay-in-options = The relay in Options is not right. { $why }

## Online failures. $host is the name of a server, such as games.example.org.

net-not-found = No game with that token was found. Check the token, and that you are both on the same network. Or ask your friend to press Copy invite, and paste that here. A friend in another home has to create the game for Anywhere.
net-nobody-home = No game with that token is open. Ask your friend if they are still in the lobby. If one of you has set a relay in Options, both need the same.
net-no-internet = The internet cannot be reached. Check your connection. If that works, try later or update Crisscross. You can still play on this network.
net-no-relay = The relay { $host } cannot be reached. Check your connection, and the relay’s address. You can still play on this network.
net-host-out-of-reach = The connection to your friend broke off. Check that the game is open, and try again.
net-turned-away = The host did not let you in. Tell them that it is you, and try again.
net-unanswered = The host has not answered. Ask them to look at their screen, and try again.
net-anywhere-not-built = This copy of Crisscross was built without Anywhere. You can still play on this network.
net-tls-not-built = This copy of Crisscross was built without wss://. Use a ws:// address, or a full copy.
net-unreachable = Nobody answered at { $host }. Check the address and your connection, and that the game is still open.
net-busy = { $host } is too busy just now. Try again in a minute.
net-insecure = A safe connection to { $host } could not be made. Check the address and this computer's date, or tell whoever runs the server.
net-garbled = The other side said something that Crisscross does not understand. Check the address, and that you both have the newest version.
net-cannot-listen = The game cannot be opened at { $address }. Another program may be using it, so try another.
net-invalid-settings = That game cannot be played with those seats or that timer. Choose others.
net-no-discovery = Games cannot be found by themselves on this network. Use Copy invite instead.
net-offline = You are not connected just now. Try again once the connection is back.
net-host-left = { $name } has left, so the game is closed. You can create a new one.
net-removed = The host has removed you from this game. You can join another, or create your own.
net-replaced = You have joined this game in another window. Carry on there.
net-idle = The game was closed because nobody played for a long time. You can create a new one.
net-closed = The game has been closed. You can create a new one.
net-damaged = The saved online game is damaged, so it cannot be reopened. Please create a new one.
net-cannot-start = Online play could not be started. Close some other programs, and try again.
net-banned = You are not allowed into this game. Join another, or create your own.
net-already-in-room = You are in a game already. Leave it first.
net-invalid-room = No game has that token. Check it, or ask if the game is still open.
net-room-full = That game is full. Ask its host for a seat, or join another.
net-not-your-turn = It is not your turn. Wait for the others.
net-illegal-move = That move is not allowed. Try another.
net-unexpected-turn = No game is being played just now. Wait for the next to start.
net-unsupported-version = The other side has another version of Crisscross. Update both, and try again.
net-seat-gone = Your seat in that game is no longer kept. Join again, or create a new game.
net-older-client = Somebody here has a program that cannot do that. Ask them to update.
net-name-taken = Somebody at this table has that name. Choose another.
net-offer-refused = The answer is no. Play on.
net-not-host = Only the host can do that. Ask them.
net-not-ready = The game starts once two or more players are here and all are ready.
net-classic-only = The other player's program knows only classic Tic Tac Toe without a timer. Choose that.
net-too-few-seats = There would not be a seat for everyone. Remove a player first.
net-invalid-seat = That player is no longer there. Look at the seats again.
net-stale-move = The game had already moved on. Look again, and make your move.
net-too-fast = That was a little too quick. Wait a moment, and try again.
net-too-many-emotes = That is a lot of emotes! Wait a moment before the next.
net-too-many-guesses = Too many wrong tokens were tried. Wait a minute, and try again.
net-server-full = The server has no room for another game. Try again later.
net-not-now = That cannot be done just now. Try again in a moment.

## Moves that are refused

refusal-not-your-turn = It is not your turn.
refusal-game-over = The game is over.
refusal-round-not-over = This round is not over yet.
refusal-paused = The game is paused.
refusal-out-of-place = That cannot be played now.
refusal-no-such-seat = There is no such seat.
refusal-no-such-move = There is no move to go to.
tictactoe-refusal-off-board = That square is not on the board.
tictactoe-refusal-taken = That square is taken.
tictactoe-refusal-rock = There is a rock on that square.
tictactoe-refusal-fading = That mark is still fading, so pick another square.
tictactoe-refusal-column-full = That column is full.
tictactoe-refusal-floating = A mark falls to the lowest free square of its column.
# In the messages below $label is a qwixx-box-name, unless they say otherwise.
qwixx-refusal-not-rolled = The dice have not been rolled yet.
qwixx-refusal-already-rolled = The dice have already been rolled.
qwixx-refusal-die-missing =
    { $colour ->
        [red] The red die is still in the game, so it must be rolled.
        [yellow] The yellow die is still in the game, so it must be rolled.
        [green] The green die is still in the game, so it must be rolled.
       *[blue] The blue die is still in the game, so it must be rolled.
    }
qwixx-refusal-die-gone =
    { $colour ->
        [red] The red die left the game when its row was locked.
        [yellow] The yellow die left the game when its row was locked.
        [green] The green die left the game when its row was locked.
       *[blue] The blue die left the game when its row was locked.
    }
qwixx-refusal-no-such-seat = Nobody sits in that seat.
qwixx-refusal-already-chosen = You have already chosen for this roll.
qwixx-refusal-not-roller = Only the player who rolled may use the coloured dice.
qwixx-refusal-white-is-over = It is too late to cross the white sum.
qwixx-refusal-ends-first = A second locked row ends the game before the coloured dice are used.
qwixx-refusal-no-bonus-rows = This sheet has no bonus boxes.
qwixx-refusal-locked = { $label } is in a locked row.
qwixx-refusal-crossed = { $label } is already crossed.
qwixx-refusal-skipped = { $label } was skipped, and crosses only go from left to right.
# $colour is that of the row, unless the row has several.
qwixx-refusal-too-few-crosses =
    { $colour ->
        [red] { $label } needs five red crosses first.
        [yellow] { $label } needs five yellow crosses first.
        [green] { $label } needs five green crosses first.
        [blue] { $label } needs five blue crosses first.
       *[other] { $label } needs five crosses in its row first.
    }
qwixx-refusal-nothing-beside = { $label } needs a cross in a box beside it first.
# $label is a qwixx-box, such as “red 5”.
qwixx-refusal-not-white-sum = The white dice make { $sum }, so they cannot cross { $label }.
qwixx-refusal-not-colour-sum =
    { $colour ->
        [red] Neither white die makes { $number } with the red die.
        [yellow] Neither white die makes { $number } with the yellow die.
        [green] Neither white die makes { $number } with the green die.
       *[blue] Neither white die makes { $number } with the blue die.
    }

## Files that cannot be opened. “It” is the file, which the sentence before has named.

format-foreign = It is not a Crisscross file.
format-damaged = It is damaged or incomplete.
format-newer = It was saved by a newer version of Crisscross.
format-too-large = It is too large to be a Crisscross file.
# $error is the JSON reader’s own account, in English.
format-damaged-json = It is damaged: { $error }.
record-kinds = Crisscross opens its own saves and text records, five in a row (.psq, .sgf, or moves like h8i9) and four in a row (columns like 4453).
record-file-too-large = It is too large: a game file can have up to { $megabytes } MB. { record-kinds }
record-too-large = It is too large: a game record can have up to { $megabytes } MB. { record-kinds }

## Mistakes in a text record. What a record itself says (game:, players:, tictactoe, classic, R5…) is never translated.

record-no-game = It is not a game record: no line says "game: tictactoe" or "game: qwixx". { record-kinds }
record-no-players = It needs a line such as "players: Ann, Bob" above the moves.
# $why is one of the messages below, or a refusal.
record-line = There is a mistake on line { $number }: { $why }
record-line-quoted = There is a mistake on line { $number }: "{ $quote }": { $why }
record-unknown-game = The game is tictactoe or qwixx. { record-kinds }
record-second-game = A record holds only one game.
record-header-below-moves = The header goes above the moves.
record-moves-above-header = Moves go below the header.
record-unknown-key = This game's header has only: { $keys }. Start a comment with #.
record-repeated-key = This was already given on line { $line }.
record-setting-in-title = If this gives the { $key }, write it after "{ $key }:". Start a comment with #.
record-starter-in-title = List the starter first. Start a comment with #.
record-unreadable-names = These names cannot be read. Save the file as UTF-8.
record-missing-name = A name is missing; put one comma between each two names.
record-quotes = Double quotes go round a whole name, and one inside it is written twice.
record-wrong-result = The moves give another result. Check them, and the header.
record-player-count =
    { $most ->
        [one] { $game } is for { $most } player, not { $found }.
       *[other] { $game } is for { $most } players, not { $found }.
    }
record-player-range = { $game } is for { $fewest } to { $most } players, not { $found }.
tictactoe-rules-notation = A board is written as width, height and line, like 7x6x4.
tictactoe-rules-side = A side of the board can have { $fewest } to { $most } squares.
tictactoe-rules-line = A line needs at least { $fewest } marks, and this board fits { $longest }.
tictactoe-rules-unknown-mode = A mode is classic, exact, misere, gravity, vanishing, rocks or ultimate.
tictactoe-rules-unwanted-rocks = Only the rocks mode has rocks.
tictactoe-rules-rock-off-board = The rock at { $square } is not on the board.
tictactoe-rules-no-room = The rocks leave no square to play on.
tictactoe-record-square = A square is written like 1,2.
tictactoe-record-column-refused = Move { $number }: { $why }
tictactoe-record-too-many-moves = A record can have up to { $most } moves.
tictactoe-record-caro-blocked = In Caro, five in a row with both ends blocked does not win. Crisscross does not have that rule.
tictactoe-record-psq-move = A move is a column, a row and a time, like 10,11,250.
tictactoe-record-sgf-other-game = This SGF file holds another game. { record-kinds }
tictactoe-record-sgf-size = A board's size is a number, like 15.
tictactoe-record-sgf-move = A move is two letters, like hh.
tictactoe-record-sgf-setup-in-play = Stones cannot be added or removed in play.
tictactoe-record-sgf-out-of-turn = The players take turns.
tictactoe-record-sgf-too-deep = Variations can nest up to { $most } deep.
tictactoe-record-sgf-early-end = The game ends here, but moves follow. In a comment, write ] as \].
tictactoe-record-sgf-stray-character = This does not belong in an SGF file.
tictactoe-record-sgf-cut-short = The file ends in the middle of the game.
qwixx-dice-face = A die shows 1 to 6, not { $face }.
qwixx-dice-white-missing = Both white dice are always rolled.
qwixx-notation-not-a-box = "{ $text }" is not a box: write R, Y, G or B and a number from 2 to 12, such as R5.
qwixx-notation-repeated = "{ $text }" is on the card twice.
qwixx-notation-penalties = Penalties are written once, as P0 to P4.
qwixx-record-unknown-sheet = a sheet is classic, mixed-colours, mixed-numbers or bonus.
qwixx-record-turn-parts = A turn has three parts: dice | white crosses | colour cross.
qwixx-record-dice-count = A turn starts with six dice: white, white, red, yellow, green and blue.
qwixx-record-not-a-die = A die is 1 to 6, or - once it has left the game.
qwixx-record-white-count = Each player needs one white cross, or - for a pass: that is { $players }, not { $found }.
qwixx-record-colour-count = A turn ends with one colour cross, or - for a pass.
# $cross is as the record has it, such as R5.
qwixx-record-cross-refused = { $cross } by { $name }: { $why }

## What the program around the interface has to say

# The last words name the File menu and an item of it.
shell-no-file-chosen = No file was chosen. If no window appeared, use File > Type a file name.
# This and most of the following are followed by a sentence that says why.
shell-file-unread = { $path } could not be opened.
shell-saved-game-unread = A saved game could not be opened.
shell-settings-unread = Your settings could not be opened.
shell-file-set-aside = The file is now in { $folder }.
shell-file-left = The file was left as it is.
shell-settings-wrong = These settings in { $file } are not right, and have their usual values: { $keys }.
shell-history-unread = Your earlier games could not be read.
shell-history-unwritten = Your stats are not being saved.
shell-game-unwritten = You can play on, but this game is not being saved.
shell-left-game-unwritten = The game that you left could not be kept.
shell-shelf-unwritten = A game on the shelf is not saved yet.
shell-not-on-shelf = That game has left the shelf. Another Crisscross window may have it.
shell-settings-unwritten = Your choices could not be saved.
shell-game-undeleted = The saved game could not be deleted.
shell-game-deleted = The saved game was deleted.
shell-manual-unwritten = The manual could not be unpacked.
# It becomes the $error of disk-other.
shell-manual-not-built = this copy of Crisscross was built without its manual
shell-no-pdf-viewer = No program for reading PDF files was found. The manual is here: { $path }
shell-graphics-card-failed = The graphics card had trouble last time, so Crisscross now draws without it. You can change this in Options.
shell-panicked = Something went wrong, and that could not be finished.
# When a game was left, such as “Tuesday 29 December 2026, 15:30”.
shell-date =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }, { $time }

## What only a screen reader says. It is heard on every move, so it is brief. $mark is X or O, and
## $square a name such as b2.

reader-keys-tictactoe = F2 reads the last move, F3 the turn, F4 the wins, F5 the board, F6 and F7 the marks of X and O, and F8 the free squares.
reader-keys-qwixx = F2 reads the last turn, F3 the dice, F4 the scores, and F5 to F8 the rows of your card.
# A square or a list, and what is in it: “b2, X”.
reader-named-value = { $name }, { $value }
reader-undone = Undone.
reader-seconds-left = { $seconds } seconds left.
reader-no-move = Nobody has moved yet.
reader-marked = { $name }: { $mark } on { $square }.
reader-vanished = { $square } is free again.
reader-lands = Falls to { $square }
reader-turn = { $name } is to play { $mark }.
reader-wins =
    { $count ->
        [one] { $name }: { $count } win.
       *[other] { $name }: { $count } wins.
    }
reader-board-empty = The board is empty.
# $place is from tictactoe-place.
reader-board-won = { $mark } has { $place } board.
reader-board-drawn = Nobody gets { $place } board.
reader-squares-of =
    { $count ->
        [0] { $mark } has no marks.
       *[other] { $mark }: { $squares }.
    }
reader-free = Free: { $squares }.
reader-free-count = Free squares: { $count }.
# $first and $second are the white dice.
reader-rolled = { $name } rolls white { $first } and { $second }, sum { $sum }.
reader-rolled-unadded = { $name } rolls white { $first } and { $second }.
reader-die =
    { $colour ->
        [red] Red { $face }
        [yellow] Yellow { $face }
        [green] Green { $face }
       *[blue] Blue { $face }
    }
reader-crossed = { $name } crosses { $boxes }.
reader-passed = { $name } passes.
reader-penalty = { $name } takes a penalty.
reader-penalties = Penalties: { $count }.
# $name is a player, or a reader-row-name.
reader-score = { $name }: { $score }.
reader-row-name =
    { $colour ->
        [red] Red row
        [yellow] Yellow row
        [green] Green row
        [blue] Blue row
       *[bonus] Bonus row
    }
reader-row =
    { $count ->
        [0] { $name }: no crosses.
       *[other] { $name }: crossed { $numbers }.
    }
reader-row-next = Open from { $number }.
reader-row-locked = Locked.
reader-box-not-now = Cannot be crossed now

## The manual's cover and fixed words, and the desktop entry

manual-title = How to play
manual-subtitle = A picture guide for the whole family, with Fae the fairy
manual-contents = Contents
manual-link = “{ $title }” on page { $page }
manual-scratch-here = SCRATCH HERE
# What is printed on a key. Any that is not listed has its English name.
manual-key-cap =
    { $key ->
        [Ctrl] Ctrl
        [Shift] Shift
        [Enter] Enter
        [Space] Space
        [Esc] Esc
        [Backspace] Backspace
       *[other] { $key }
    }
# For the menu of a Linux desktop. Translate only what follows each =.
desktop-entry =
    GenericName=Board and dice games
    Comment=Play Tic Tac Toe and Qwixx with family and friends
    Keywords=tic tac toe;noughts and crosses;gomoku;qwixx;dice;
