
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

## Choosing who sits in a seat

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
tictactoe-rule-classic = { $line } in a row wins.
tictactoe-rule-exact = Exactly { $line } in a row wins. More does not count.
tictactoe-rule-misere = Whoever makes { $line } in a row loses.
tictactoe-rule-gravity = Marks fall down. { $line } in a row wins.
tictactoe-rule-vanishing = { $line } in a row wins, but only your last { $line } marks stay.
tictactoe-rule-rocks = { $line } in a row wins. Rocks are in the way.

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
    Bigger boards, other rules,
    a series, any two players.
tictactoe-menu-subtitle = How would you like to play?
tictactoe-solo-title = Choose your rival
tictactoe-solo-subtitle = The percentage is how often they play with care.
tictactoe-two-subtitle = What are your names?

## Tic Tac Toe: the Custom page

tictactoe-preset-classic = Classic 3 × 3
tictactoe-preset-four = Four in a row
tictactoe-preset-five = Five in a row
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

## The clock and the tip at any table

# It follows the time, as in “0:30 left”.
clock-left = left
tip-card-stop = No more tips
tip-card-close = Close the tip

## Tic Tac Toe: what a move does, and hints

# These are short, and have no full stop: they stand in a list, and are the $does of other messages.
tictactoe-does-win = Makes { $line } in a row
tictactoe-does-lose = Makes { $line } in a row, and loses
tictactoe-does-draw = Ends in a draw
tictactoe-does-allow = Allows a win at { $square }
tictactoe-does-block-one = Blocks, but { $square } is open
tictactoe-does-fork = Makes two threats at once
tictactoe-does-counter = Blocks, and threatens { $square }
tictactoe-does-block = Blocks a winning line
tictactoe-does-threaten = Threatens to win at { $square }
tictactoe-does-take-centre = Takes the centre
tictactoe-does-take-corner = Takes a corner
tictactoe-hint-pending = Thinking of a hint…
tictactoe-hint-pending-about = It takes a second at most.
tictactoe-does = { $does }.
tictactoe-hint-wins = { $does }. You can force a win.
tictactoe-hint-draws = { $does }. It holds the draw.
tictactoe-hint-loses = { $does }. Now hope for a slip.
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
        [1] Has room for one line
       *[other] Has room for { $spelt } lines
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
review-progress = Thinking… { $percent }%
review-play-on = Play on from here
review-next-mistake = Next mistake
review-to-start = To the start
review-step-back = Step back
review-step-forward = Step forward
review-to-end = To the end
review-place =
    { $unit ->
        [turn] Turn { $number } of { $last }
       *[move] Move { $number } of { $last }
    }

## Tic Tac Toe: the review

# $x and $o are the players’ names.
tictactoe-review-graph = Who is ahead: { $x } above the middle, { $o } below
tictactoe-review-better = Better: { $square }. { $does }.
tictactoe-review-probably-better = Probably better: { $square }. { $does }.
tictactoe-review-clock = The clock: { $square }
tictactoe-review-timed-out = { $mover }’s time ran out, so the clock chose at random.
tictactoe-review-title = { $mover }: { $square }
# What is proven is said flatly. What is estimated only “looks” or “seems” so.
tictactoe-verdict-winning = { $mover } can force a win.
tictactoe-verdict-win-to-draw = It gives a certain win away for a draw.
tictactoe-verdict-win-to-loss = { $mover } had a certain win. Now { $other } has.
tictactoe-verdict-draw-to-loss = It throws away a draw: now { $other } can force a win.
tictactoe-verdict-already-lost = { $other } could already force a win.
tictactoe-verdict-losing-move = It looks like the losing move: now { $other } can force a win.
tictactoe-verdict-little-hope = Now { $other } can force a win, but there seemed little hope.
tictactoe-verdict-drawn = With best play it is a draw.
tictactoe-verdict-win-slips = There was a certain win, and this seems to let it slip.
tictactoe-verdict-best = It looks as good as any move.
tictactoe-verdict-fine = It looks a little weaker than the best move.
tictactoe-verdict-mistake = It looks like a mistake.
tictactoe-verdict-blunder = It looks like a serious mistake.
tictactoe-review-found = I found { $first }, and { $second }.
tictactoe-review-found-so-far = So far I have found { $first }, and { $second }.
tictactoe-review-help = Step through the game with the arrows, or drag along the graph.
tictactoe-review-move = Move { $moment }
# The $first and the $second of tictactoe-review-found. $spelt is from tictactoe-number.
tictactoe-review-mistakes =
    { $count ->
        [one] { $spelt } mistake by { $name }
       *[other] { $spelt } mistakes by { $name }
    }

## Options: skins

options-skins = Skins
options-settings = Settings
options-online = Online
options-subtitle = Changes work at once, and are remembered.
# On two sample buttons that do nothing.
options-sample-play = Play
options-sample-more = More
options-marks = Marks
options-win = Win effect
options-board = Board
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
options-seconds = { $seconds } s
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
skin-background-dice = Falling dice
skin-background-doodles = Doodles
skin-background-waves = Waves
skin-background-fireflies = Fireflies
skin-background-leaves = Autumn leaves
skin-menu-cards = Cards
skin-menu-slates = Slates
skin-menu-tickets = Tickets
skin-menu-pebbles = Pebbles
skin-menu-signposts = Signposts
