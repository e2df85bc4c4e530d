//! Telling the table how real dice have fallen, by tapping or typing their faces.

use crisscross_engine::Step;
use crisscross_engine::qwixx::{Colour, Dice, Game};
use iced::widget::{Column, column, opaque};

use crate::art::DieColour;
use crate::component::prelude::*;
use crate::games::qwixx::card::colours::RowColours;
use crate::games::qwixx::terms;
use crate::key::Key;

const WHITE_DICE: usize = 2;

/// The faces so far, in the order of [`Dice::new`].
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct DiceEntry {
    pub(super) faces: [Option<u8>; 6],
    /// The die that the next digit is for is the first in the game from here on.
    cursor: usize,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Message {
    Tapped { die: usize, face: u8 },
    Typed(u8),
    Erased,
    Submitted,
}

impl Message {
    pub(super) const fn of(key: Key) -> Option<Self> {
        match key {
            Key::Digit(digit) | Key::Pad(digit) => Some(Self::Typed(digit)),
            Key::Backspace => Some(Self::Erased),
            _ => None,
        }
    }
}

fn colour(die: usize) -> Option<Colour> {
    Some(Colour::ALL[die.checked_sub(WHITE_DICE)?])
}

/// The dice that are still in the game.
fn dice(game: &Game) -> impl DoubleEndedIterator<Item = usize> {
    (0..WHITE_DICE + Colour::ALL.len()).filter(|&die| colour(die).is_none_or(|it| game.has_die(it)))
}

impl DiceEntry {
    /// It begins with the roll that was taken back, if any, to be corrected or used again.
    pub(super) fn new(undone: Option<Step>, game: &Game) -> Self {
        let mut entry = Self::default();
        if let Some(Step::Roll(undone)) = undone {
            dice(game).for_each(|die| entry.faces[die] = undone.faces()[die]);
        }
        entry
    }

    fn next_die(&self, game: &Game) -> Option<usize> {
        dice(game).find(|&die| die >= self.cursor)
    }

    /// Gives the roll once it is submitted, or else what is wrong, as a sentence.
    pub(super) fn update(&mut self, message: Message, game: &Game) -> Result<Option<Dice>, String> {
        match message {
            Message::Tapped { die, face } => (self.faces[die], self.cursor) = (Some(face), die + 1),
            Message::Typed(face @ 1..=6) => {
                let count = dice(game).count();
                let die = self.next_die(game).ok_or_else(|| tr!("qwixx-entry-too-many", count))?;
                return self.update(Message::Tapped { die, face }, game);
            }
            Message::Typed(digit) => return Err(tr!("qwixx-entry-no-such-face", digit)),
            Message::Erased => {
                let is_filled = |&die: &usize| self.faces[die].is_some();
                let before = dice(game).rfind(|&die| die < self.cursor);
                if let Some(die) = before.or(dice(game).rfind(is_filled)) {
                    (self.faces[die], self.cursor) = (None, die);
                }
            }
            Message::Submitted => {
                let count = dice(game).filter(|&die| self.faces[die].is_none()).count();
                let roll = Dice::new(self.faces).ok().filter(|_| count == 0);
                return roll.map(Some).ok_or_else(|| tr!("qwixx-entry-missing", count));
            }
        }
        Ok(None)
    }

    /// Every face of every die, to lie over the cards.
    pub(super) fn view(&self, game: &Game, roller: &Player, fit: Fit) -> Element<'static, Message> {
        let name = words::name(roller);
        let heading = match roller.level() {
            Some(_) => tr!("qwixx-entry-for-computer", name),
            None => tr!("qwixx-entry-heading", name),
        };
        let side = fit.pick(56.0, 42.0);
        let heading = label(heading, TextStyle::TITLE.sized(fit.pick(22.0, 18.0)));
        let heading = row![portrait(roller, 0.7 * side), heading].spacing(8).align_y(Center);
        let rows = Column::with_children(dice(game).map(|die| self.faces_of(die, game, side)));
        let panel = column![heading, rows.spacing(2)].spacing(fit.pick(10, 6)).align_x(Center);
        let panel = panel.width(fit.pick(480, 380)).padding(fit.pick(16, 10));
        opaque(painted(center(surface(Face::CARD, panel)), |renderer, look, bounds| {
            fill(renderer, bounds, 20.0, look.felt.lip.scale_alpha(0.35));
        }))
    }

    fn faces_of(&self, die: usize, game: &Game, side: f32) -> Element<'static, Message> {
        let colours = RowColours::of(colour(die));
        let (name, art, shape) = match colour(die) {
            None => (phrase!("qwixx-entry-white", number = die + 1), DieColour::White, Icon::Dice),
            own => (
                phrase!("qwixx-entry-die", colour = terms::selector(own)),
                colours.die,
                colours.shape,
            ),
        };
        let faces = (1..=6).map(|face| {
            let is_chosen = self.faces[die] == Some(face);
            let opacity = if is_chosen || self.faces[die].is_none() { 1.0 } else { 0.35 };
            let picture = drawing(Fill, Fill, move |renderer, look, bounds| {
                draw_art(renderer, look, Art::Die(art, face), bounds, Radians(0.0), opacity);
            });
            let ground = Face::flat(if is_chosen { INK } else { CLEAR }, INK, 12.0).on_paper();
            let option = Control::new(name.part(&Phrase::verbatim(face)), ground, picture);
            // The keyboard has its digits, and Enter stays with the roll's button.
            let option = option.role(Role::Option).selected(is_chosen).mouse_only();
            option.width(side).height(side).on_press(Message::Tapped { die, face }).into()
        });
        let content = row![icon(shape, 0.45 * side).paint(colours.dark)].extend(faces);
        let ground = if self.next_die(game) == Some(die) { GOLD_PALE } else { CLEAR };
        surface(Face::flat(ground, INK, 12.0), content.spacing(6).align_y(Center).padding([1, 10]))
    }
}
