//! The board and its rule, in an online lobby.

use crisscross_engine::Rules;
use crisscross_engine::tictactoe::{self, Board};
use iced::widget::column;

use super::board::BoardView;
use super::preset::Preset;
use super::setup::board;
use super::{example_rules, terms};
use crate::component::prelude::*;
use crate::games::RulesView;

/// The longest side that the existing browser client draws.
const BROWSER_SIDE: u8 = 7;

impl RulesView for tictactoe::Rules {
    fn own_title(&self) -> Option<String> {
        Preset::named_by(self).map(|preset| preset.name().text)
    }

    /// A game's own name stands for its usual rule.
    fn summary(&self) -> String {
        match Preset::named_by(self) {
            Some(preset) if preset.mode() == self.mode() => terms::board(self.size()),
            _ => format!("{} · {}", terms::mode(self.mode()).text, terms::board(self.size())),
        }
    }

    fn lobby_controls(&self, fit: Fit) -> Vec<Element<'static, Rules>> {
        let (size, mode) = (self.size(), self.mode());
        let on_choose = |size, mode| Rules::TicTacToe(example_rules(size, mode));
        let preview = (!fit.compact).then(|| board::preview(size, mode, fit));
        preview.into_iter().chain([board::options(size, mode, None, fit, on_choose)]).collect()
    }

    /// A guest sees the very board, with its rocks.
    fn lobby_facts(&self, _: Fit) -> Vec<Element<'static, Rules>> {
        let content = column![
            center(BoardView::picture(Board::new(self.clone()))),
            label(terms::board(self.size()), TextStyle::TITLE),
            paragraph(terms::rule(self), TextStyle::BADGE, GOLD).center(),
        ];
        vec![
            surface(Face::BAR.radius(14.0), content.spacing(4).padding(12).align_x(Center)),
            fact(tr!("tictactoe-rule"), terms::rule_name(self).text),
        ]
    }

    fn misleads_plain_clients(&self) -> bool {
        let (width, height) = (self.size().width(), self.size().height());
        width.max(height) > BROWSER_SIDE || self.size().line() > width.min(height)
    }
}
