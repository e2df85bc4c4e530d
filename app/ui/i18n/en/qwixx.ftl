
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

qwixx-setup-subtitle = Choose your players and sheet
qwixx-setup-learn = Learn with Fae
qwixx-setup-picture = Player { $seat } picture
qwixx-setup-change = Change
qwixx-setup-starter = Who rolls first is drawn by lot.
qwixx-setup-add = Add a player
qwixx-sheet = Sheet
qwixx-sheet-classic-about = Two rows count up and two count down. The best one to learn with.
qwixx-sheet-mixed-colours-about = Every row holds all four colours, so every die helps every row.
qwixx-sheet-mixed-numbers-about = The numbers are shuffled, so look before you cross.
qwixx-sheet-bonus-about = Roll a box you have already crossed to win the bonus box beside it.
qwixx-setup-game = Game
qwixx-setup-normal = Normal
qwixx-setup-per-choice = Per choice
qwixx-setup-time = Time
qwixx-setup-untimed = Everyone takes as long as they like.
qwixx-setup-credit = Qwixx is by Steffen Benndorf. This version is unofficial.

## Qwixx: the dice and the large card

qwixx-turn-yours = Turn { $turn } · Your roll
qwixx-turn = Turn { $turn } · { $name }’s roll
# Two short lines beside the number.
qwixx-white-sum =
    White
    sum
qwixx-cell-open = Open
qwixx-cell-lit-white = Can be crossed with the white sum
qwixx-cell-lit-colour = Can be crossed with a colour die
qwixx-cell-picked = Pencilled in
qwixx-cell-would-skip = Would be skipped
qwixx-cell-skipped = Skipped
qwixx-cell-crossed = Crossed
# Under the padlock of a row that somebody else locked. There is room for five letters.
qwixx-row-shut = shut
# Above the player's name.
qwixx-card-of = Card of
qwixx-penalties-cost = Penalties, −{ $cost } each
qwixx-score = Score
# What the pencilled crosses would add, under the score. There is little room.
qwixx-score-gain = +{ $gain } with this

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
qwixx-timed-out = Time ran out for { $name }.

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
qwixx-prompt-roll-in = The dice roll themselves in { $seconds }.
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

# $points is $count with its sign.
qwixx-points =
    { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
qwixx-review-before = Before the first roll
qwixx-review-rolled = { $name } rolled
qwixx-review-penalties =
    { $count ->
        [0] no penalties
        [one] one penalty
       *[other] { qwixx-number } penalties
    }
qwixx-review-score = Score { $score }
qwixx-review-start = At the start
qwixx-review-dice = All the dice
qwixx-review-own = Own choices
qwixx-review-clock = The clock
qwixx-review-rivals = Rivals’ choices
qwixx-review-end = In the end
qwixx-review-chance = { $name }’s chance to win
qwixx-review-expected = The score that { $name } can expect
qwixx-review-pending = I am going through the turns…
qwixx-review-overview =
    { $luck ->
        [good] The dice were kind to { $name }, who seems to have made { qwixx-mistake-count }.
        [bad] The dice were unkind to { $name }, who seems to have made { qwixx-mistake-count }.
       *[fair] The dice were fair to { $name }, who seems to have made { qwixx-mistake-count }.
    }
qwixx-review-luck = About { $amount } of the result was luck.
qwixx-review-how = Step through the game with the arrows, or drag along the graph.
qwixx-review-title =
    { $kind ->
        [pass] Pass
        [penalty] A penalty
       *[cross] { $subject }
    }
qwixx-review-timed-out = The time ran out, so the clock settled this turn.
qwixx-review-forced = There was nothing to cross.
qwixx-review-best = It looks as good as any choice.
qwixx-review-cost-chance = It cost about { $amount } in chances to win.
qwixx-review-cost-points = It cost about { $amount } of the final score.
qwixx-review-average = The roll was an average one.
qwixx-review-lucky = The roll was lucky, by about { $amount }.
qwixx-review-unlucky = The roll was unlucky, by about { $amount }.
qwixx-review-better-alone = Probably better: { $boxes } alone.
# $reason is one of the coach's sentences. Here it names the boxes itself.
qwixx-review-better-because = Probably better: { $reason }
qwixx-review-better =
    { $kind ->
        [pass] Probably better: pass. { $reason }
        [penalty] Probably better: a penalty. { $reason }
       *[cross] Probably better: { $boxes }. { $reason }
    }
qwixx-review-card = Card { $seat }
# After a player's name, in the list.
qwixx-review-choice =
    { $kind ->
        [pass] pass
        [penalty] a penalty
       *[cross] { $boxes }
    }

## Qwixx: the guided game. Fae's card holds about 200 letters.

qwixx-stop-guiding = Stop guiding
qwixx-lesson-welcome-title = Welcome to Qwixx!
qwixx-lesson-welcome = The big card is yours. You cross numbers off it, and the more you cross in a row, the more you score. I will mark my choice with a light bulb. Click Roll!
qwixx-lesson-pencilled-title = Pencilled in
qwixx-lesson-pencilled = Nothing is final yet. Any boxes that you would jump over are struck out. Click Confirm when you are happy, or Take back to choose again.
qwixx-lesson-free-pass-title = Passing is free
qwixx-lesson-free-pass = When somebody else rolls, you need not cross anything. This white sum is not worth the boxes that it jumps over, so I would click Pass.
qwixx-lesson-penalty-title = A penalty
qwixx-lesson-penalty = Whoever rolls has to cross something, or lose 5 points. Sometimes that is the best there is, and this is one of those times. Click Pass.
qwixx-lesson-nothing-fits-title = Nothing fits
qwixx-lesson-nothing-fits = The dice make no box that is still open on your card. It happens to everybody, and this time it costs nothing. Click Pass.
qwixx-lesson-lock-title = You can lock a row!
qwixx-lesson-lock = Cross the last number, and the padlock is yours: it scores as one more cross. The row then shuts for everybody, and its die leaves the game.
qwixx-lesson-near-end-title = The end is near
qwixx-lesson-last-penalty = Somebody has three penalties, and a fourth ends the game at once. Boxes that you are saving may never be used, so take points while you can.
qwixx-lesson-last-lock = One row is locked, and a second lock ends the game. Boxes that you are saving may never be used, so take points while you can.
qwixx-lesson-crosses-title = Your roll: two crosses
qwixx-lesson-crosses = First you may cross the sum of the two white dice, in any row. Then you may add one white die to a colour die, and cross that in its colour. Click a raised box.
qwixx-lesson-everybody-title = Everybody plays
qwixx-lesson-everybody = It is not your roll, but everybody may cross the white sum, in any one row. The colour dice are only for whoever rolled them.
qwixx-lesson-order-title = Left to right
qwixx-lesson-order = In each row you can only go on to the right. A box that you jump over is lost for good, so small jumps are good and big ones are dear.
qwixx-lesson-long-rows-title = Long rows pay
qwixx-lesson-long-rows = Each cross in a row scores more than the one before. Three crosses make 6 points, six make 21 and nine make 45.
qwixx-lesson-roller-title = The roller must cross
qwixx-lesson-roller = On your own roll you need at least one cross. Without one you take a penalty, which costs 5 points.
qwixx-lesson-odds-title = Not all boxes are equal
qwixx-lesson-odds = Two dice make 6, 7 and 8 often, but 2 and 12 hardly ever. So jumping over a 2 costs little, and jumping over a 7 costs a lot.
qwixx-lesson-padlock-title = The padlock
qwixx-lesson-padlock = The last number of a row needs five crosses before it. The padlock counts them for you, and springs open when you have enough.
qwixx-lesson-end-title = How it ends
qwixx-lesson-end = The game ends when two rows are locked, or when somebody takes a fourth penalty. The highest score wins.
qwixx-lesson-done-title = You know it all!
qwixx-lesson-done = Those are all the rules. I will go on marking my choice, or you can click Stop guiding and play the rest by yourself.
