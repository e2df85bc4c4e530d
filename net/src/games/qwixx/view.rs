//! The dice and cards as a page shows them, and each thing that a tap could do.

use crisscross_engine::qwixx::Move::{Confirm, Pick};
use crisscross_engine::qwixx::{BoxState, Card, Choice, Colour, Cross, Crosses, Game, Phase, Row};
use crisscross_engine::{Move, Seat, Seats};
use serde::Serialize;

use crate::protocol::field::Field;

/// A box is named as in a move, by `COLUMN,ROW`.
#[derive(Serialize)]
pub(crate) struct View {
    phase: &'static str,
    turn: usize,
    roller: usize,
    /// White, white, red, yellow, green and blue.
    dice: Option<[Option<u8>; 6]>,
    white_sum: Option<u8>,
    /// From the top of the card down.
    rows: Vec<RowView>,
    cards: Vec<CardView>,
    /// What the receiver has pencilled in or confirmed in this turn.
    picked: Vec<String>,
    roll: Option<String>,
    choice: Option<ChoiceView>,
}

#[derive(Serialize)]
struct RowView {
    index: usize,
    /// That of its lock. A bonus row has none.
    colour: Option<String>,
    is_locked: bool,
    numbers: Vec<u8>,
    colours: Vec<Option<String>>,
}

#[derive(Serialize)]
struct CardView {
    score: i32,
    penalties: u8,
    rows: Vec<CardRowView>,
    /// What the last finished turn added.
    last_crosses: Vec<String>,
    had_penalty: bool,
}

#[derive(Serialize)]
struct CardRowView {
    /// One letter for each box: `x` is crossed, `-` skipped and `.` open.
    boxes: String,
    crosses: u8,
    has_lock: bool,
    points: i32,
}

#[derive(Serialize)]
struct ChoiceView {
    /// What the pick adds to the score, and the boxes that it gives up.
    gain: i32,
    given_up: Vec<String>,
    /// The moves that end the choice.
    confirm: Option<String>,
    pass: String,
    pass_costs: bool,
    /// The boxes of the card that can be tapped.
    taps: Vec<Tap>,
    /// A button for each colour: with the white sum, and with each white die.
    white: Vec<Button>,
    colour: Vec<Vec<Button>>,
}

#[derive(Serialize)]
struct Tap {
    cross: String,
    play: String,
    /// Whether it is, or would be, the cross of the white sum.
    is_white: bool,
    is_picked: bool,
    locks: bool,
    /// The numbers that it gives up.
    skips: Vec<u8>,
}

#[derive(Serialize)]
struct Button {
    colour: String,
    /// There is none for a die that has left.
    number: Option<u8>,
    /// Whether the white cross has taken its box.
    is_used: bool,
    tap: Option<Tap>,
}

impl View {
    pub(in crate::games) fn of(game: &Game, yours: Seats, chooser: Option<Seat>) -> Self {
        let sheet = game.sheet();
        let row = |&row: &Row| RowView {
            index: row.index(),
            colour: sheet.lock_colour(row).map(|colour| colour.to_string()),
            is_locked: game.is_locked(row),
            numbers: row.boxes().map(|cross| sheet.number(cross)).collect(),
            colours: row.boxes().map(|it| sheet.colour(it).map(|it| it.to_string())).collect(),
        };
        let is_rolling = game.phase() == Phase::Rolling;
        let dice = game.dice().filter(|_| !is_rolling);
        Self {
            phase: match game.phase() {
                Phase::Rolling => "rolling",
                Phase::White => "white",
                Phase::Colour => "colour",
                Phase::Over => "over",
            },
            turn: game.turn_number(),
            roller: game.roller().index(),
            dice: dice.map(|dice| dice.faces()),
            white_sum: dice.map(|dice| dice.white_sum()),
            rows: sheet.rows().iter().map(row).collect(),
            cards: game.seats().iter().map(|seat| CardView::of(game, seat)).collect(),
            picked: yours.iter().next().map(|you| names(game.pick(you))).unwrap_or_default(),
            roll: chooser.filter(|_| is_rolling).map(|_| Move::Roll.write()),
            choice: chooser.filter(|_| !is_rolling).map(|seat| Chooser { game, seat }.view()),
        }
    }
}

impl CardView {
    fn of(game: &Game, seat: Seat) -> Self {
        let (card, last) = (game.card(seat), game.turns().last());
        let letter = |cross| match card.state(cross) {
            BoxState::Crossed => 'x',
            BoxState::Skipped => '-',
            BoxState::Open => '.',
        };
        let row = |&row: &Row| CardRowView {
            boxes: row.boxes().map(letter).collect(),
            crosses: card.crosses_in(row),
            has_lock: card.has_lock(row),
            points: card.points(row),
        };
        Self {
            score: card.score(),
            penalties: card.penalties(),
            rows: game.sheet().rows().iter().map(row).collect(),
            last_crosses: last.map(|turn| names(turn.choice(seat))).unwrap_or_default(),
            had_penalty: last.is_some_and(|turn| turn.penalty() && turn.roller() == seat),
        }
    }
}

/// A seat that has to choose.
#[derive(Clone, Copy)]
struct Chooser<'a> {
    game: &'a Game,
    seat: Seat,
}

impl Chooser<'_> {
    fn view(self) -> ChoiceView {
        let Self { game, seat } = self;
        let (pick, card) = (game.pick(seat), game.card(seat));
        let has_pick = pick != Choice::default();
        let boxes = game.sheet().rows().iter().flat_map(|row| row.boxes());
        let tap = |cross| Some(self.tap(cross, game.toggled(seat, cross).ok()?));
        let given_up = crosses(pick).flat_map(|cross| self.skipped(cross, pick).iter());
        let with_die = |die| Colour::ALL.map(|colour| self.colour_button(colour, die)).into();
        let whites = Colour::ALL.into_iter().filter(|_| game.phase() == Phase::White);
        ChoiceView {
            gain: if has_pick { game.card_after(seat, pick).score() - card.score() } else { 0 },
            given_up: given_up.map(|cross| cross.write()).collect(),
            confirm: has_pick.then(|| Confirm(pick).write()),
            pass: Confirm(Choice::default()).write(),
            pass_costs: game.costs_penalty(seat, Choice::default()),
            taps: boxes.filter_map(tap).collect(),
            white: whites.map(|colour| self.white_button(colour)).collect(),
            colour: (0..2).filter(|_| seat == game.roller()).map(with_die).collect(),
        }
    }

    /// The tap on `cross` that makes the pick `choice`.
    fn tap(self, cross: Cross, choice: Choice) -> Tap {
        let pick = self.game.pick(self.seat);
        let is_picked = crosses(choice).all(|own| own != cross);
        let shown = if is_picked { pick } else { choice };
        Tap {
            cross: cross.write(),
            play: Pick(choice).write(),
            is_white: shown.white == Some(cross),
            is_picked,
            locks: cross.locks(),
            skips: self
                .skipped(cross, shown)
                .iter()
                .map(|it| self.game.sheet().number(it))
                .collect(),
        }
    }

    /// The boxes that `cross` gives up as a part of `choice`, in which the white cross comes first.
    fn skipped(self, cross: Cross, choice: Choice) -> Crosses {
        self.after(choice.white.filter(|&white| white != cross)).given_up_by(cross)
    }

    fn after(self, white: Option<Cross>) -> Card {
        self.game.card_after(self.seat, Choice { white, colour: None })
    }

    fn white_button(self, colour: Colour) -> Button {
        let Self { game, seat } = self;
        let (pick, number) = (game.pick(seat), game.dice().map(|dice| dice.white_sum()));
        let cross = self.cross_for(colour, number, None, game.white_crosses(seat));
        let tap = cross.map(|cross| {
            let both = Choice { white: Some(cross).filter(|_| pick.white != Some(cross)), ..pick };
            let fits = game.check(seat, both).is_ok();
            self.tap(cross, if fits { both } else { Choice { colour: None, ..both } })
        });
        Button { colour: colour.to_string(), number, is_used: false, tap }
    }

    fn colour_button(self, colour: Colour, die: usize) -> Button {
        let Self { game, seat } = self;
        let pick = game.pick(seat);
        let sums = game.dice().and_then(|dice| dice.colour_sums(colour));
        let number = sums.filter(|_| game.has_die(colour)).map(|sums| sums[die]);
        let cross =
            self.cross_for(colour, number, pick.white, game.colour_crosses(seat, pick.white));
        let tap = cross.map(|cross| {
            let colour = Some(cross).filter(|_| pick.colour != Some(cross));
            self.tap(cross, Choice { colour, ..pick })
        });
        let printed = number.and_then(|number| game.sheet().find(colour, number));
        let is_used = tap.is_none() && printed.is_some() && printed == pick.white;
        Button { colour: colour.to_string(), number, is_used, tap }
    }

    /// Of the `legal` crosses, the box of this colour and number or, once that is crossed, the bonus
    /// box beside it.
    fn cross_for(
        self,
        colour: Colour,
        number: Option<u8>,
        white: Option<Cross>,
        legal: Crosses,
    ) -> Option<Cross> {
        let printed = self.game.sheet().find(colour, number?)?;
        let is_crossed = self.after(white).crosses().contains(printed);
        let is_beside = |cross: Cross| {
            let rows = Row::of(cross).neighbours();
            cross.column() == printed.column()
                && rows.is_some_and(|it| it.contains(&Row::of(printed)))
        };
        legal.iter().find(|&cross| cross == printed || (is_crossed && is_beside(cross)))
    }
}

fn crosses(choice: Choice) -> impl Iterator<Item = Cross> {
    [choice.white, choice.colour].into_iter().flatten()
}

fn names(choice: Choice) -> Vec<String> {
    crosses(choice).map(|cross| cross.write()).collect()
}
