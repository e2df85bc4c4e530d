//! The list of the latest moves, beside a larger board.

use crisscross_engine::tictactoe::{Board, Mark};
use iced::widget::{column, responsive};

use crate::component::prelude::*;
use crate::games::tictactoe::marks;

const ROW_HEIGHT: f32 = 42.0;

pub(super) fn view<'a, Message: 'a>(board: &'a Board) -> Element<'a, Message> {
    let pairs = board.moves().len().div_ceil(2);
    let list = responsive(move |room| {
        if pairs == 0 {
            return paragraph(tr!("tictactoe-moves-empty"), TextStyle::CAPTION, MUTED).into();
        }
        let first = pairs.saturating_sub((room.height / ROW_HEIGHT) as usize);
        column((first..pairs).map(|pair| line(board, pair))).into()
    });
    let content = column![label(tr!("tictactoe-moves"), TextStyle::TITLE), list];
    surface(Face::CARD, content.spacing(10).padding(16).width(Fill).height(Fill))
}

/// X's move and O's answer.
fn line<'a, Message: 'a>(board: &Board, pair: usize) -> Element<'a, Message> {
    let entry = |index: usize, mark| {
        let entry = board.moves().get(index).map(|&cell| {
            let symbol = icon(marks::icon(mark), 20.0).paint(marks::paint(mark));
            let name = label(board.rules().size().name(cell), TextStyle::BUTTON);
            row![symbol, name].spacing(8).align_y(Center)
        });
        container(entry).width(Fill)
    };
    let number = label((pair + 1).to_string(), TextStyle::CAPTION).paint(MUTED).width(38);
    let content = row![number, entry(2 * pair, Mark::X), entry(2 * pair + 1, Mark::O)];
    let face = marks::row_face(pair, 2 * pair + 2 >= board.moves().len());
    surface(face, content.align_y(Center).height(ROW_HEIGHT).padding([0, 12]))
}
