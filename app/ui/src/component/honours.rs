//! What a round has brought its players besides its result.

use crisscross_engine::BestOf;
use crisscross_progress::{Trophy, Variant};

use super::prelude::*;

/// One thing to celebrate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Honour {
    Series,
    /// The highest score on that sheet.
    Best(Variant, i32),
    Level(u64),
    Trophy(Trophy),
}

/// What the history has given each seat for one round.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Honours([Gains; Seat::LIMIT]);

#[derive(Debug, Clone, Copy, Default)]
struct Gains {
    best: Option<(Variant, i32)>,
    level: Option<u64>,
    /// For each of [`Trophy::ALL`].
    trophies: [bool; Trophy::ALL.len()],
}

impl Honours {
    pub(crate) const fn add(&mut self, seat: Seat, honour: Honour) {
        let gains = &mut self.0[seat.index()];
        match honour {
            Honour::Best(sheet, score) => gains.best = Some((sheet, score)),
            Honour::Level(level) => gains.level = Some(level),
            Honour::Trophy(trophy) => gains.trophies[trophy as usize] = true,
            // The table knows who holds the series, also if that is a computer or a guest.
            Honour::Series => {}
        }
    }

    /// All that `seat` has to celebrate at the end of `game`, the greatest first.
    pub(crate) fn of(&self, game: &Snapshot, seat: Seat) -> Vec<Honour> {
        let Gains { best, level, trophies } = self.0[seat.index()];
        let series = champions(game).contains(seat).then_some(Honour::Series);
        let best = best.map(|(sheet, score)| Honour::Best(sheet, score));
        let trophies = Trophy::ALL.into_iter().filter(|&trophy| trophies[trophy as usize]);
        let firsts = [series, best, level.map(Honour::Level)].into_iter().flatten();
        firsts.chain(trophies.map(Honour::Trophy)).collect()
    }
}

/// Whoever has won a series against others with this round.
pub(crate) fn champions(game: &Snapshot) -> Seats {
    let is_series = game.setup.best_of() != BestOf::One && game.setup.players().len() > 1;
    game.tally
        .series_winners()
        .filter(|_| is_series && game.winners.is_some())
        .unwrap_or(Seats::NONE)
}

impl Honour {
    fn words(self) -> String {
        match self {
            Self::Series => tr!("honour-series"),
            Self::Best(_, score) => tr!("honour-best", score),
            Self::Level(level) => tr!("honour-level", level),
            Self::Trophy(trophy) => describe(trophy).1,
        }
    }

    fn chip<'a, Message: 'a>(self, size: f32) -> Element<'a, Message> {
        let (symbol, fill, text) = match self {
            Self::Series => (Icon::Crown, INK, GOLD),
            Self::Best(..) => (Icon::Sparkle, GREEN, WHITE),
            Self::Level(_) => (Icon::Up, BLUE, WHITE),
            Self::Trophy(_) => (Icon::Cup, GOLD, INK),
        };
        let content =
            row![icon(symbol, size + 1.0), label(self.words(), TextStyle::BADGE.sized(size))];
        surface(Face::flat(fill, text, size), content.spacing(5).align_y(Center).padding([2, 9]))
    }
}

/// A chip for each of `honours`, if there are any. More than `most_chips` share one ribbon, which
/// takes less room and still names them all.
pub(crate) fn view<'a, Message: 'a>(
    honours: &[Honour],
    most_chips: usize,
    fit: Fit,
) -> Option<Element<'a, Message>> {
    let size = fit.pick(15.0, 13.0);
    if honours.len() > most_chips {
        let words: Vec<_> = honours.iter().map(|honour| honour.words()).collect();
        let words = paragraph(words.join(" · "), TextStyle::BADGE.sized(size - 1.0), INK);
        let content = row![icon(Icon::Cup, size + 1.0), words.line_height(1.15)];
        let content = content.spacing(6).align_y(Center).padding([3, 9]);
        return Some(surface(Face::flat(GOLD, INK, 11.0), content));
    }
    let chips = row(honours.iter().map(|honour| honour.chip(size)));
    (!honours.is_empty()).then(|| chips.spacing(4).wrap().into())
}

/// A trophy's icon, its name, and what it takes.
pub(crate) fn describe(trophy: Trophy) -> (Icon, String, String) {
    use Trophy::*;
    match trophy {
        OffTheMark => (Icon::Cup, tr!("trophy-off-the-mark"), tr!("trophy-off-the-mark-task")),
        HatTrick => (Icon::Star, tr!("trophy-hat-trick"), tr!("trophy-hat-trick-task")),
        OnFire => (Icon::Flame, tr!("trophy-on-fire"), tr!("trophy-on-fire-task")),
        Regular => (Icon::Home, tr!("trophy-regular"), tr!("trophy-regular-task")),
        GoodCompany => (Icon::People, tr!("trophy-good-company"), tr!("trophy-good-company-task")),
        PenPal => (Icon::Wifi, tr!("trophy-pen-pal"), tr!("trophy-pen-pal-task")),
        LadderClimber => {
            (Icon::Robot, tr!("trophy-ladder-climber"), tr!("trophy-ladder-climber-task"))
        }
        Turnaround => (Icon::Again, tr!("trophy-turnaround"), tr!("trophy-turnaround-task")),
        Fork => (Icon::Swap, tr!("trophy-fork"), tr!("trophy-fork-task")),
        TwoBirds => (Icon::Cross, tr!("trophy-two-birds"), tr!("trophy-two-birds-task")),
        Goalkeeper => (Icon::Shield, tr!("trophy-goalkeeper"), tr!("trophy-goalkeeper-task")),
        LastWord => (Icon::Pencil, tr!("trophy-last-word"), tr!("trophy-last-word-task")),
        Outsider => (Icon::Ring, tr!("trophy-outsider"), tr!("trophy-outsider-task")),
        BigPicture => (Icon::Grid, tr!("trophy-big-picture"), tr!("trophy-big-picture-task")),
        AllRounder => (Icon::Sliders, tr!("trophy-all-rounder"), tr!("trophy-all-rounder-task")),
        NanasEqual => (Icon::Bulb, tr!("trophy-nanas-equal"), tr!("trophy-nanas-equal-task")),
        Locksmith => (Icon::Lock, tr!("trophy-locksmith"), tr!("trophy-locksmith-task")),
        Spotless => (Icon::Sparkle, tr!("trophy-spotless"), tr!("trophy-spotless-task")),
        Rainbow => (Icon::Palette, tr!("trophy-rainbow"), tr!("trophy-rainbow-task")),
        Century => (Icon::Dice, tr!("trophy-century"), tr!("trophy-century-task")),
        PhotoFinish => (Icon::Clock, tr!("trophy-photo-finish"), tr!("trophy-photo-finish-task")),
        DarkHorse => (Icon::Chart, tr!("trophy-dark-horse"), tr!("trophy-dark-horse-task")),
        Collector => (Icon::Copy, tr!("trophy-collector"), tr!("trophy-collector-task")),
        OutKnitted => (Icon::Crown, tr!("trophy-out-knitted"), tr!("trophy-out-knitted-task")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_english_is_that_of_the_command_line() {
        for trophy in Trophy::ALL {
            let (_, title, task) = describe(trophy);
            assert_eq!([title, task], [trophy.title(), trophy.task()]);
        }
    }
}
