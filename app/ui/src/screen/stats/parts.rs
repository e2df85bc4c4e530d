//! What the tabs have in common.

use std::ops::Range;

use crisscross_progress::{Period, Person, PersonKind, Record, Variant};
use iced::widget::{Column, column};

use super::{Element, Message};
use crate::component::prelude::*;
use crate::widget;
use crate::words::progress::{number, title, variant};

pub(super) const WON: Paint = BLUE;
pub(super) const LOST: Paint = RED;
pub(super) const DRAWN: Paint = PAPER_LIP;

/// Small, grey text.
pub(super) fn caption<'a, Message: 'a>(words: impl Into<String>) -> widget::Element<'a, Message> {
    label(words, TextStyle::CAPTION).paint(MUTED).into()
}

/// The heading of a column.
pub(super) fn heading(words: String) -> Element {
    label(words, TextStyle::BADGE).paint(MUTED).into()
}

/// A figure, or a dash if there is none.
pub(super) fn or_dash(figure: Option<impl ToString>) -> String {
    figure.map_or_else(|| "–".to_owned(), |figure| figure.to_string())
}

/// The line under somebody's name.
pub(super) fn subtitle(person: &Person) -> String {
    let title = title(person.career.earned_title());
    match (person.kind, person.player.level()) {
        (_, Some(level)) => tr!("stats-computer", level = words::level(level).text, title),
        (PersonKind::Guest, _) => tr!("stats-guest"),
        (PersonKind::Deleted, _) => tr!("stats-deleted"),
        _ => title,
    }
}

/// A portrait, a name and the line under it.
pub(super) fn identity(person: &Person, side: f32) -> Element {
    let words = column![
        label(words::called(&person.player), TextStyle::BUTTON.sized(18.0)),
        label(subtitle(person), TextStyle::CAPTION).paint(MUTED).whole(),
    ];
    let content = row![portrait(&person.player, side), words.spacing(-2.0).width(Fill)];
    content.spacing(12).align_y(Center).into()
}

/// "Lv 12", on gold.
pub(super) fn level<'a, Message: 'a>(level: u64) -> widget::Element<'a, Message> {
    let words = label(tr!("stats-level-short", level), TextStyle::BADGE.sized(13.0));
    surface(Face::flat(GOLD, INK, 10.0), container(words).padding([1, 8]))
}

/// A bar that is `done` of the way to `goal`.
pub(super) fn progress_bar(done: u64, goal: u64, paint: Paint, height: f32) -> Element {
    drawing(Fill, height, move |renderer, look, track| {
        fill(renderer, track, height / 2.0, look.colour(PAPER_LIP).scale_alpha(0.55));
        let width = track.width * done as f32 / goal.max(1) as f32;
        let width = if done == 0 { 0.0 } else { width.max(height) };
        fill(renderer, Rectangle { width, ..track }, height / 2.0, look.colour(paint));
    })
}

/// Wins, draws and losses in words, above a bar of their shares.
pub(super) fn record_bar(record: Record) -> Element {
    column![caption(tally(record)), shares(record)].spacing(3).width(Fill).into()
}

/// A bar of the shares of wins, draws and losses.
pub(super) fn shares(record: Record) -> Element {
    const GAP: f32 = 2.0;
    drawing(Fill, 10, move |renderer, look, track| {
        if record.games() == 0 {
            return fill(renderer, track, 5.0, look.colour(PAPER_LIP).scale_alpha(0.35));
        }
        let mut x = track.x;
        for (games, paint) in [(record.wins, WON), (record.draws, DRAWN), (record.losses, LOST)] {
            let width = (track.width + GAP) * games as f32 / record.games() as f32;
            fill(renderer, Rectangle { x, width: width - GAP, ..track }, 5.0, look.colour(paint));
            x += width;
        }
    })
}

/// "3 won · 1 drawn · 2 lost".
pub(super) fn tally(record: Record) -> String {
    let [won, drawn, lost] = [record.wins, record.draws, record.losses].map(number);
    match record.games() {
        0 => tr!("stats-tally-empty"),
        _ => tr!("stats-tally", won, drawn, lost),
    }
}

/// The sheet on which `people` have played most in `period`: the first, of equals.
pub(super) fn usual_sheet<'a>(people: impl Iterator<Item = &'a Person>, period: Period) -> Variant {
    let totals: Vec<_> = people.map(|person| person.career.totals(period)).collect();
    let games = |sheet: &Variant| totals.iter().map(|it| it.of(*sheet).games).sum::<u32>();
    Variant::SHEETS.iter().copied().rev().max_by_key(games).unwrap_or(Variant::ClassicSheet)
}

/// Chooses the sheet whose scores are shown.
pub(super) fn sheet_choice(chosen: Variant, fit: Fit) -> Element {
    let sheets = Variant::SHEETS.iter().map(|&sheet| (sheet, variant(sheet)));
    let sheets = dropdown(phrase!("stats-sheet"), sheets, chosen, Message::SheetChosen);
    let name = label(tr!("stats-sheet"), TextStyle::LABEL);
    row![name, container(sheets).width(fit.pick(220, 190))].spacing(10).align_y(Center).into()
}

/// Fae, explaining why there is nothing to see.
pub(super) fn fairy(words: String, fit: Fit) -> Element {
    let side = fit.pick(190, 130);
    let fairy = picture(Art::Chibi(Character::Fae, Mood::Wave), side, side);
    let body = column![fairy, paragraph(words, TextStyle::BODY, INK).center()].spacing(10);
    center(body.align_x(Center)).into()
}

/// A card with only the [`fairy`] on it.
pub(super) fn nothing_yet(words: String, fit: Fit) -> Element {
    card_with_footer(fairy(words, fit), space(), Pager::new(0, 1, 0), fit)
}

/// One page of a list that may be too long for its card.
#[derive(Debug, Clone, Copy)]
pub(super) struct Pager {
    page: usize,
    per_page: usize,
    length: usize,
}

impl Pager {
    /// The page nearest to `wanted` that the list has.
    pub(super) fn new(wanted: usize, per_page: usize, length: usize) -> Self {
        Self { page: wanted.min(length.saturating_sub(1) / per_page), per_page, length }
    }

    pub(super) fn shown(self) -> Range<usize> {
        self.page * self.per_page..self.length.min((self.page + 1) * self.per_page)
    }

    /// The rows of this page, each as high as on a full one.
    pub(super) fn rows(self, line: impl FnMut(usize) -> Element) -> Element {
        let blanks = (self.shown().len()..self.per_page).map(|_| space().height(Fill).into());
        Column::with_children(self.shown().map(line).chain(blanks)).spacing(2).height(Fill).into()
    }

    /// The buttons that turn the pages, if there are several. A long list also gets jumps.
    pub(super) fn view(self) -> Option<Element> {
        let last = self.length.saturating_sub(1) / self.per_page;
        let size = 10.max(last / 20);
        let to = |page: usize| {
            (page.min(last) != self.page).then(|| Message::PageTurned(page.min(last)))
        };
        let step = |name, symbol, page| {
            icon_button(name, symbol, Face::KEY, 38.0).repeating().on_press_maybe(to(page)).into()
        };
        let jump = |name: Phrase, page| {
            let text = label(&name.text, TextStyle::BADGE);
            let button = Control::new(name, Face::KEY, text).repeating();
            (last > size)
                .then(|| button.height(39.5).padding([0, 10]).on_press_maybe(to(page)).into())
        };
        let [page, pages] = [self.page, last].map(|index| number(index as u64 + 1));
        let place = tr!("stats-page", page, pages);
        let parts = [
            jump(phrase!("stats-jump-back", size), self.page.saturating_sub(size)),
            Some(step(phrase!("stats-previous-page"), Icon::Back, self.page.saturating_sub(1))),
            Some(container(label(place, TextStyle::BADGE)).padding([0, 6]).into()),
            Some(step(phrase!("stats-next-page"), Icon::Forward, self.page + 1)),
            jump(phrase!("stats-jump-on", size), self.page + size),
        ];
        (last > 0).then(|| row(parts.into_iter().flatten()).spacing(8).align_y(Center).into())
    }
}

/// The face of the row with this index. Every other one is tinted, to lead the eye across.
pub(super) const fn stripe(index: usize) -> Face {
    Face::flat(if index.is_multiple_of(2) { SAND } else { CLEAR }, INK, 12.0).on_paper()
}

/// A card that fills the tab, with `footer` and the pager under `body`.
pub(super) fn card_with_footer(
    body: impl Into<Element>,
    footer: impl Into<Element>,
    pager: Pager,
    fit: Fit,
) -> Element {
    let footer = row![container(footer).width(Fill), pager.view()].spacing(16).align_y(Center);
    let content = column![body.into(), footer.height(44)].spacing(fit.pick(10, 6));
    surface(Face::CARD, content.padding(fit.gap()).width(Fill).height(Fill))
}

/// Small print for the footer of a [`card_with_footer`].
pub(super) fn footnote(words: impl Into<String>) -> Element {
    container(caption(words)).padding([0, 8]).into()
}
