//! The card with the sheet, the dice, the series and the timer.

use crisscross_engine::qwixx::Sheet;
use iced::widget::column;

use super::{Choices, Message};
use crate::component::prelude::*;
use crate::component::setup::{self, TIMERS};
use crate::games::qwixx::card::CardPicture;
use crate::games::qwixx::terms;

pub(super) fn view(choices: &Choices, fit: Fit) -> Element<'static, Message> {
    let about = tr!("qwixx-sheet-about", sheet = words::selector(choices.sheet));
    let dice = choices.allows_real_dice().then(|| {
        let kinds = [(false, phrase!("qwixx-dice-on-screen")), (true, phrase!("qwixx-dice-real"))];
        let name = phrase!("qwixx-setup-dice");
        setting(&name.text, segments(&name, kinds, choices.real_dice, Message::RealDiceChosen))
    });
    let kinds = [(false, phrase!("qwixx-setup-normal")), (true, phrase!("timed"))];
    let kind = segments(phrase!("qwixx-setup-game"), kinds, choices.is_timed, Message::TimedChosen);
    let content = column![
        CardPicture::preview(choices.sheet, fit),
        sheet_setting(choices.sheet, Message::SheetChosen),
        paragraph(about, TextStyle::CAPTION, MUTED).line_height(1.15).height(34),
        dice,
        choices.allows_series().then(|| setup::series(choices.best_of, Message::BestOfChosen)),
        setting(tr!("qwixx-setup-game"), kind),
        if choices.is_timed { timer(choices.seconds) } else { credit() },
    ];
    surface(Face::CARD, content.spacing(fit.pick(10, 4)).padding(fit.gap()))
}

fn timer(seconds: u64) -> Element<'static, Message> {
    let timers = TIMERS.map(|seconds| (seconds, words::duration(seconds)));
    let timers = dropdown(phrase!("qwixx-setup-time"), timers, seconds, Message::SecondsChosen);
    setting(tr!("qwixx-setup-per-choice"), timers)
}

/// It is as tall as the timer, whose place it has, so that nothing moves under the pointer.
fn credit() -> Element<'static, Message> {
    let words = paragraph(tr!("qwixx-setup-credit"), TextStyle::CAPTION.sized(13.0), MUTED);
    container(words).center_y(44).into()
}

pub(in crate::games::qwixx) fn sheet_setting<Message: Clone + 'static>(
    chosen: Sheet,
    on_choose: fn(Sheet) -> Message,
) -> Element<'static, Message> {
    let sheets = Sheet::ALL.map(|sheet| (sheet, terms::sheet(sheet)));
    setting(tr!("qwixx-sheet"), dropdown(phrase!("qwixx-sheet"), sheets, chosen, on_choose))
}
