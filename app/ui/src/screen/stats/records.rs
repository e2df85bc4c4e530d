//! One player's figures for each game: by the kind of board, or by the sheet.

use crisscross_progress::{Career, Period, Scores, Variant, VariantTotals};
use iced::widget::column;

use super::Element;
use super::parts::{self, caption, heading, or_dash};
use crate::component::prelude::*;
use crate::games::{Game, Info};
use crate::words::progress::{self, decimal, number};

pub(super) fn view(career: &Career, fit: Fit) -> Element {
    let games = row(Game::ALL.map(|game| game_card(game.info(), career, fit)));
    let note = parts::footnote(tr!("stats-records-note"));
    column![games.spacing(fit.pick(16, 10)).height(Fill), note].spacing(fit.pick(8, 4)).into()
}

fn game_card(game: &Info, career: &Career, fit: Fit) -> Element {
    let totals = career.totals(Period::AllTime);
    let title =
        row![icon(game.symbol, 22.0).paint(BLUE), label((game.title)().text, TextStyle::BUTTON)];
    let tally = caption(parts::tally((game.record)(career.by_game())));
    let head = column![title.spacing(8).align_y(Center), tally].spacing(-2.0).padding([0, 10]);
    let lines = game.variants.iter().map(|&variant| {
        let figures = totals.of(variant);
        let content = match variant.is_scored() {
            true => sheet(variant, figures, career.scores_on(variant), fit),
            false => board(variant, figures, fit),
        };
        let content = container(content).center_y(Fill).padding([0, fit.pick(14, 10)]);
        surface(Face::flat(PAPER, INK, 12.0), content)
    });
    let content = column![head].extend(lines).spacing(fit.pick(8, 4)).padding(fit.pick(10, 6));
    surface(Face::WELL.radius(16.0), content.width(Fill).height(Fill))
}

fn name(variant: Variant, VariantTotals { games, .. }: VariantTotals, fit: Fit) -> Element {
    let name = label(progress::variant(variant).text, TextStyle::LABEL.sized(fit.pick(18.0, 16.0)));
    name.whole().paint(if games == 0 { MUTED } else { INK }).into()
}

fn board(variant: Variant, figures: VariantTotals, fit: Fit) -> Element {
    let words = column![name(variant, figures, fit), caption(parts::tally(figures.record))];
    let bar = container(parts::shares(figures.record)).width(fit.pick(120, 70));
    row![words.spacing(-2.0).width(Fill), bar].spacing(8).align_y(Center).into()
}

fn sheet(variant: Variant, figures: VariantTotals, scores: &Scores, fit: Fit) -> Element {
    let VariantTotals { games, record, .. } = figures;
    let played =
        tr!("stats-sheet-games", count = games, number = number(games), won = number(record.wins));
    let figure = |what, value: String, paint| {
        let value = label(value, fit.pick(TextStyle::TITLE, TextStyle::BUTTON)).paint(paint);
        column![value, heading(what)].spacing(-5.0).align_x(Center).width(fit.pick(80, 66))
    };
    let average = or_dash(scores.average().map(|mean| decimal(mean, 1)));
    row![
        column![name(variant, figures, fit), caption(played)].spacing(-2.0).width(Fill),
        figure(tr!("stats-best"), or_dash(scores.best()), BLUE),
        figure(tr!("stats-average"), average, INK),
    ]
    .align_y(Center)
    .into()
}
