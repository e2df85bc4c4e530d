//! The list of the latest moves, beside a larger board. A click on one looks back at it.

use crisscross_engine::tictactoe::{Game, Mark};
use iced::widget::{column, responsive};

use crate::component::prelude::*;
use crate::component::table::Action;
use crate::games::tictactoe::marks;

const ROW_HEIGHT: f32 = 40.0;

/// `shown` is how many of the moves are on the board.
pub(super) fn view(game: &Game, shown: usize) -> Element<'_, Action> {
    let count = game.board().moves().len();
    let list = responsive(move |room| {
        if count == 0 {
            return paragraph(tr!("tictactoe-moves-empty"), TextStyle::CAPTION, MUTED).into();
        }
        let (rows, length) = (count.div_ceil(2), (room.height / ROW_HEIGHT) as usize);
        let first = rows.saturating_sub(length).min(shown.saturating_sub(1) / 2);
        let line = |index: usize| {
            row([1, 2]
                .map(|half| container(entry(game, 2 * index + half, shown)).width(Fill).into()))
        };
        column(
            (first..rows)
                .take(length)
                .map(|index| line(index).spacing(4).height(ROW_HEIGHT).into()),
        )
        .into()
    });
    let step = |name, symbol, to: usize| {
        let step = icon_button(name, symbol, Face::KEY, 30.0).repeating();
        step.on_press_if((1..=count).contains(&to), Action::LookBack(to))
    };
    let heading = row![
        label(tr!("tictactoe-moves"), TextStyle::TITLE).width(Fill),
        step(phrase!("review-step-back"), Icon::Back, shown.saturating_sub(1)),
        step(phrase!("review-step-forward"), Icon::Forward, shown + 1),
    ];
    let content = column![heading.spacing(6).align_y(Center), list];
    surface(Face::CARD, content.spacing(10).padding(16).width(Fill).height(Fill))
}

fn entry<'a>(game: &Game, moment: usize, shown: usize) -> Option<Control<'a, Action>> {
    let square = game.board().rules().size().name(*game.board().moves().get(moment - 1)?);
    let mark = if moment % 2 == 1 { Mark::X } else { Mark::O };
    let content = row![
        label(moment.to_string(), TextStyle::CAPTION).paint(MUTED).width(26),
        icon(marks::icon(mark), 18.0).paint(marks::paint(game.seat(mark))),
        label(&square, TextStyle::BUTTON),
    ];
    let face = if moment == shown { Face::CHOSEN_ROW } else { Face::WELL };
    let entry = Control::new(
        phrase!("tictactoe-review-move", moment),
        face,
        content.spacing(5).align_y(Center),
    );
    let entry = entry.role(Role::Option).selected(moment == shown).value(square).mouse_only();
    Some(
        entry
            .on_press(Action::LookBack(moment))
            .align_left()
            .width(Fill)
            .height(ROW_HEIGHT - 4.0)
            .padding([0, 8]),
    )
}
