
## The system’s file dialogs

file-open-heading = Open a game
file-save-heading = Save this game
file-export-heading = Export this game as text
file-manual-heading = Save a copy of the manual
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
# A box at the start of a sentence. It is $label in the messages below, unless they say otherwise.
qwixx-refusal-box =
    { $colour ->
        [red] Red { $number }
        [yellow] Yellow { $number }
        [green] Green { $number }
        [blue] Blue { $number }
       *[bonus] Bonus { $number }
    }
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
tictactoe-rules-unknown-mode = A mode is classic, exact, misere, gravity, vanishing or rocks.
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
