
## Titles, numbers and dates

# What players are called for their wins and losses, from the worst record to the best.
title-newcomer = Newcomer
title-peacemaker = Peacemaker
title-unbeaten = Unbeaten
title-plucky-underdog = Plucky Underdog
title-keen-apprentice = Keen Apprentice
title-rising-challenger = Rising Challenger
title-worthy-rival = Worthy Rival
title-corner-tactician = Corner Tactician
title-line-wizard = Line Wizard
title-table-champion = Table Champion
title-living-legend = Living Legend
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
stats-result-alone = { $name } played alone
stats-result-draw = A draw
stats-result-walkover = { $name } won by walkover
stats-result-win = { $name } won
stats-result-tie = { $names } tied
stats-versus = { $one } against { $other }

## Player stats: the overview and its chart

chart-no-results = The chart begins with the first game.
chart-no-scores = The chart begins with the first game of Qwixx.
chart-results = Wins and losses
chart-scores = Qwixx scores
chart = Chart
chart-lost = Lost so far
chart-won = Won so far
chart-each-score = Score in each game
stats-streak = Streak
stats-best-streak = Best streak
stats-level-number = Level { $level }
stats-no-story = Every legend needs a back story. Write one under Profile.
stats-play-as = That’s me
stats-average = Average
stats-online = Of those, online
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
stats-trophies-note = Against the computer, games with a hint or an undo win no trophies.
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

hat-party = Party hat
hat-top = Top hat
hat-crown = Crown
hat-wizard = Wizard’s hat
hat-viking = Viking helmet
hat-flowers = Flower crown
hat-cowboy = Cowboy hat
hat-bobble = Bobble hat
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

story-idiot = Bo came in to borrow a saucepan, put it on to keep his hands free, and sat down at the wrong table. He is still waiting for the soup.
story-easy = Pip planted an X in a flowerpot to see what would grow. Something came up in her hair instead. She is nearly five, and gets better every day.
story-medium = Marlo has piped crosses on buns and holes in doughnuts for thirty years. One slow morning he set them out in rows, and burnt the bread.
story-hard = Captain Vera dug up every X on every map of the seven seas. When there were none left, she came ashore to make some of her own.
story-impossible = Bolt was built to sort buttons, and finished in an afternoon. He has studied games ever since, and would be perfect but for one loose screw.
story-mastermind = Nana Max broke codes for a living, though she says it was only knitting patterns. She taught all the others, but not everything she knows.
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
# Keep the first names: other messages use them untranslated.
companion-fairy = Fae the fairy
companion-fox = Rusty the fox
companion-penguin = Waddles the penguin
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
            Champion!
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
