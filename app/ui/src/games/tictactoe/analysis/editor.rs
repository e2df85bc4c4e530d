//! Setting a position up by hand, or from pasted moves.

use crisscross_engine::record::LoadError;
use crisscross_engine::tictactoe::{
    ArrangementError, Board, Cell, Mark, Mode, Rules, Size, read_moves,
};
use iced::widget::column;

use crate::component::prelude::*;
use crate::games;
use crate::games::tictactoe::board::{BoardView, Notes};
use crate::games::tictactoe::{example_rules, setup};
use crate::widget::Field;

#[derive(Debug)]
pub(super) struct Editor {
    rules: Rules,
    marks: Vec<(Cell, Mark)>,
    /// What a click puts down, if not whichever mark is to move.
    brush: Option<Mark>,
    typed: String,
    /// The game in what is typed, which is shown in place of the marks, or why there is none.
    pasted: Option<Result<Board, String>>,
    /// The game that leads to the marks. Finding it takes a search, so it is kept.
    arranged: Result<Board, ArrangementError>,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Clicked(Cell),
    BrushChosen(Option<Mark>),
    BoardChosen(Size, Mode),
    Cleared,
    Typed(String),
    Done,
}

fn marks_of(board: &Board) -> Vec<(Cell, Mark)> {
    let mut marks: Vec<(Cell, Mark)> = Vec::new();
    // Where marks vanish, only the last move on a square is still there.
    for &cell in board.moves().iter().rev() {
        marks.extend(board.get(cell).map(|mark| (cell, mark)).filter(|it| !marks.contains(it)));
    }
    marks.reverse();
    marks
}

fn example_moves(rules: &Rules) -> String {
    let (size, mut board) = (rules.size(), Board::new(rules.clone()));
    for x in [size.width() / 2, size.width() / 2 + 1] {
        // A rock in the way only makes the example shorter.
        _ = board.play(board.landing(Cell { x, y: size.height() / 2 }));
    }
    crate::games::tictactoe::names_of_moves(&board)
}

fn board_view(rules: &Rules, placed: Vec<(Cell, Mark)>) -> BoardView<'static, Message> {
    let (board, placed) = if rules.is_ultimate() {
        let mut board = Board::new(rules.clone());
        let refusal = placed.iter().try_for_each(|&(cell, _)| board.play(cell));
        debug_assert_eq!(refusal, Ok(()));
        (board, Vec::new())
    } else {
        // Without gravity, so that a click means the very square.
        let still = Rules::new(rules.size(), Mode::Rocks, rules.rocks()).unwrap_or_default();
        (Board::new(still), placed)
    };
    BoardView {
        on_choose: Some(Message::Clicked),
        has_names: true,
        accepts_moves: rules.is_ultimate(),
        notes: Some(Notes { placed, ..Notes::default() }),
        ..BoardView::picture(board)
    }
}

impl Editor {
    pub(super) fn new(board: &Board) -> Self {
        let marks = marks_of(board);
        Self {
            rules: board.rules().clone(),
            arranged: Board::arranged(board.rules(), &marks),
            marks,
            brush: None,
            typed: String::new(),
            pasted: None,
        }
    }

    /// Once it is done: the game, and how many of its moves only set the position up.
    pub(super) fn update(&mut self, message: Message) -> Option<(Board, usize)> {
        match message {
            Message::Clicked(cell) => {
                if let Some(Ok(board)) = &self.pasted {
                    *self = Self { brush: self.brush, ..Self::new(board) };
                }
                self.toggle(cell);
                self.arranged = Board::arranged(&self.rules, &self.marks);
            }
            Message::BrushChosen(brush) => self.brush = brush,
            Message::BoardChosen(size, mode) => self.clear(example_rules(size, mode)),
            Message::Cleared => self.clear(self.shown_rules().clone()),
            Message::Typed(typed) => {
                let why =
                    |error| words::errors::load(&LoadError::Record(error), games::record_error);
                self.pasted = (!typed.trim().is_empty())
                    .then(|| read_moves(&self.rules, &typed).map_err(why));
                self.typed = typed;
            }
            Message::Done => return self.result().ok(),
        }
        None
    }

    fn clear(&mut self, rules: Rules) {
        *self = Self { brush: self.brush, ..Self::new(&Board::new(rules)) };
    }

    /// Takes the mark on `cell` away, or puts one there. Under gravity the column then settles.
    fn toggle(&mut self, cell: Cell) {
        let count = |side| self.marks.iter().filter(|&&(_, mark)| mark == side).count();
        let mark = self
            .brush
            .filter(|_| !self.rules.is_ultimate())
            .unwrap_or(if count(Mark::X) > count(Mark::O) { Mark::O } else { Mark::X });
        let is_legal = self.arranged.as_ref().is_ok_and(|board| board.check(cell).is_ok());
        match self.marks.iter().position(|&(at, _)| at == cell) {
            // There each mark depends on the one before it.
            Some(index) if self.rules.is_ultimate() => self.marks.truncate(index),
            None if self.rules.is_ultimate() && !is_legal => {}
            Some(index) => _ = self.marks.remove(index),
            None if self.rules.rocks().contains(&cell) => {}
            None => self.marks.push((cell, mark)),
        }
        if self.rules.mode() == Mode::Gravity {
            let mut column: Vec<_> =
                self.marks.iter_mut().map(|(at, _)| at).filter(|at| at.x == cell.x).collect();
            column.sort_by_key(|at| std::cmp::Reverse(at.y));
            column
                .into_iter()
                .zip((0..self.rules.size().height()).rev())
                .for_each(|(at, y)| at.y = y);
        }
    }

    fn shown_rules(&self) -> &Rules {
        if let Some(Ok(board)) = &self.pasted { board.rules() } else { &self.rules }
    }

    fn result(&self) -> Result<(Board, usize), String> {
        if let Some(pasted) = &self.pasted {
            return pasted.clone().map(|board| (board, 0));
        }
        let board = self.arranged.clone().map_err(|why| match why {
            ArrangementError::TooFew(mark, count) => {
                tr!("tictactoe-set-up-too-few", mark = mark.to_string(), count)
            }
            ArrangementError::TooMany => {
                tr!("tictactoe-set-up-too-many", line = self.rules.size().line())
            }
            ArrangementError::Finished => tr!("tictactoe-set-up-finished"),
            ArrangementError::NoOrder => tr!("tictactoe-set-up-no-order"),
        })?;
        Ok((board, self.marks.len()))
    }

    pub(super) fn view<Outer: Clone + 'static>(
        &self,
        fit: Fit,
        outer: fn(Message) -> Outer,
        on_back: Outer,
    ) -> Layer<'_, Outer> {
        let (rules, result) = (self.shown_rules(), self.result());
        let placed =
            if let Some(Ok(board)) = &self.pasted { marks_of(board) } else { self.marks.clone() };
        let board = board_view(rules, placed);
        let brushes = [
            (None, phrase!("tictactoe-set-up-in-turn")),
            (Some(Mark::X), Phrase::verbatim("X")),
            (Some(Mark::O), Phrase::verbatim("O")),
        ];
        let (brush, moves) = (phrase!("tictactoe-set-up-brush"), phrase!("tictactoe-moves"));
        let field = Field {
            name: moves.clone(),
            value: &self.typed,
            placeholder: &tr!("tictactoe-set-up-paste", example = example_moves(rules)),
            failure: None,
        };
        let (state, paint) = match &result {
            Ok((board, _)) => {
                (tr!("tictactoe-set-up-to-move", mark = board.turn().to_string()), MUTED)
            }
            Err(why) => (why.clone(), RED_DARK),
        };
        let form = column![
            (!rules.is_ultimate()).then(|| setting(
                &brush.text,
                segments(&brush, brushes, self.brush, Message::BrushChosen)
            )),
            setting(&moves.text, field.view(Message::Typed, Some(Message::Done))),
            container(paragraph(state, TextStyle::CAPTION, paint).center().live()).center(Fill),
            setup::board::options(rules.size(), rules.mode(), None, fit, Message::BoardChosen),
        ];
        let form = surface(
            Face::CARD,
            form.spacing(fit.pick(10, 4)).padding(fit.gap()).width(fit.pick(480, 440)),
        );
        let body = Element::from(row![board, form].spacing(fit.gap())).map(outer);

        let clear = button(phrase!("tictactoe-set-up-clear"), Icon::Trash, Face::GREEN)
            .on_press(outer(Message::Cleared));
        let done = button(phrase!("tictactoe-set-up-done"), Icon::Lens, Face::GOLD)
            .on_press_if(result.is_ok(), outer(Message::Done));
        let help = if rules.is_ultimate() {
            tr!("ultimate-set-up-help")
        } else {
            tr!("tictactoe-set-up-help")
        };
        let title = container(header(tr!("tictactoe-set-up"), help, on_back)).width(Fill);
        let top = row![title, clear.height(50), done.height(50)].spacing(12).align_y(Center);
        let body = container(container(body).max_width(1520).max_height(900)).center(Fill);
        Layer::new("set up", page(top, body, fit)).focus_on(moves)
    }
}
