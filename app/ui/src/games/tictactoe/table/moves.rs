//! The list of the latest moves, beside a larger board.

use crisscross_engine::tictactoe::{Board, Mark};
use iced::widget::{Column, column, container, responsive, row};
use iced::{Center, Fill};

use crate::games::tictactoe::marks;
use crate::palette::MUTED;
use crate::widget::{Element, Face, TextStyle, icon, label, paragraph, surface};

const ROW_HEIGHT: f32 = 42.0;

pub(super) fn view<'a, Message: 'a>(board: &'a Board) -> Element<'a, Message> {
    let pairs = board.moves().len().div_ceil(2);
    let list = responsive(move |room| {
        if pairs == 0 {
            return paragraph(
                "Each move is listed here, by its column’s letter and its row’s number.",
                TextStyle::CAPTION,
                MUTED,
            )
            .into();
        }
        let first = pairs.saturating_sub((room.height / ROW_HEIGHT) as usize);
        Column::with_children((first..pairs).map(|pair| line(board, pair))).into()
    });
    surface(
        Face::CARD,
        column![label("Moves", TextStyle::TITLE), list]
            .spacing(10)
            .padding(16)
            .width(Fill)
            .height(Fill),
    )
}

/// X's move and O's answer.
fn line<'a, Message: 'a>(board: &Board, pair: usize) -> Element<'a, Message> {
    let entry = |index: usize, mark| {
        let entry = board.moves().get(index).map(|&cell| {
            let symbol = icon(marks::icon(mark), 20.0).paint(marks::paint(mark));
            row![symbol, label(board.rules().size().name(cell), TextStyle::BUTTON)]
                .spacing(8)
                .align_y(Center)
        });
        container(entry).width(Fill)
    };
    let number = label((pair + 1).to_string(), TextStyle::CAPTION).paint(MUTED).width(38);
    let face = match pair {
        _ if 2 * pair + 2 >= board.moves().len() => Face::CHOSEN_ROW,
        _ if pair.is_multiple_of(2) => Face::WELL,
        _ => Face::OPTION,
    };
    surface(
        face,
        row![number, entry(2 * pair, Mark::X), entry(2 * pair + 1, Mark::O)]
            .align_y(Center)
            .height(ROW_HEIGHT)
            .padding([0, 12]),
    )
}
