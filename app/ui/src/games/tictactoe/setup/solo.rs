//! The rivals of Solo, with the player's record against each.

use crisscross_progress::{Career, Record};
use iced::widget::{bottom_right, column};

use super::{Message, story};
use crate::component::prelude::*;
use crate::component::{setup, tip};
use crate::games::tictactoe::terms;

/// `game` is what is about to be played, and `title` its name.
pub(super) fn view(
    last: Level,
    title: String,
    game: crisscross_progress::Game,
    career: Option<&Career>,
    fit: Fit,
) -> Layer<'static, Message> {
    let record = |level| career.map(|career| career.against(level, game)).unwrap_or_default();
    let suggested = suggestion(record);
    let notes = |level| {
        let Record { wins, draws, losses } = record(level);
        let tally = (record(level).games() > 0)
            .then(|| badge(tr!("tictactoe-solo-record", wins, draws, losses), PAPER, INK));
        let advice = (level == suggested).then(|| {
            let words =
                container(label(tr!("tictactoe-solo-next"), TextStyle::BADGE)).padding([3, 8]);
            let side = fit.pick(64, 48);
            column![
                picture(Art::Chibi(Character::Fae, Mood::Wave), side, side),
                surface(tip::CARD, words)
            ]
            .align_x(iced::Right)
        });
        Some(
            container(stack![container(tally).width(Fill).height(Fill), bottom_right(advice)])
                .padding(6)
                .into(),
        )
    };
    let body = setup::rivals(terms::level, story, notes, None, Message::LevelPicked, fit);
    let top = header(
        tr!("tictactoe-solo-title"),
        tr!("tictactoe-solo-subtitle", game = title),
        Message::Back,
    );
    Layer::new("solo", page(top, body, fit)).focus_on(terms::level(last))
}

/// The level above the best one that the player is ahead of. Whoever keeps losing to Easy gets Idiot.
fn suggestion(record: impl Fn(Level) -> Record) -> Level {
    const DISCOURAGING: u32 = 3;
    let is_ahead = |&level: &Level| record(level).wins > record(level).losses;
    match Level::ALL.iter().rposition(is_ahead) {
        Some(best) => Level::ALL.get(best + 1).copied().unwrap_or(Level::Mastermind),
        None if record(Level::Easy).losses >= record(Level::Easy).wins + DISCOURAGING => {
            Level::Idiot
        }
        None => Level::Easy,
    }
}

#[test]
fn fae_suggests_the_level_above_the_best_that_the_player_is_ahead_of() {
    let after = |level, wins, losses| {
        suggestion(
            |own| if own == level { Record { wins, losses, draws: 0 } } else { Record::default() },
        )
    };
    assert_eq!([after(Level::Easy, 0, 0), after(Level::Easy, 0, 3)], [Level::Easy, Level::Idiot]);
    assert_eq!(
        [after(Level::Medium, 2, 1), after(Level::Medium, 1, 1)],
        [Level::Hard, Level::Easy]
    );
    assert_eq!(after(Level::Mastermind, 1, 0), Level::Mastermind);
}
