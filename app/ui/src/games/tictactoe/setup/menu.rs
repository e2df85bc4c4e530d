//! The menu: which board, and how to play on it.

use iced::widget::column;

use super::{Message, Page};
use crate::component::prelude::*;
use crate::component::setup;
use crate::games::tictactoe::board::BoardView;
use crate::games::tictactoe::preset::Preset;

pub(super) fn view(chosen: Preset, fit: Fit) -> Layer<'static, Message> {
    use Character::{Auburn, Bolt, Cap, Fae, Plaits};
    let option = |title: Phrase, about: String, cast: &[(Character, Mood)], face: Face, message| {
        let figures =
            cast.iter().map(|&(who, mood)| picture(Art::Chibi(who, mood), Fill, Fill).into());
        let backdrop = Face::flat(cast[0].0.tint().into(), INK, 14.0);
        let content = column![
            surface(
                backdrop,
                row(figures)
                    .spacing(fit.pick(-44.0, -32.0))
                    .padding([fit.pick(24, 12), 0])
                    .height(Fill)
            ),
            label(&title.text, TextStyle::RESULT.sized(fit.pick(32.0, 26.0))),
            paragraph(about, TextStyle::BODY.sized(fit.pick(17.0, 15.0)), INK)
                .center()
                .height(fit.pick(56, 46)),
        ];
        let card = Control::new(
            title,
            face.radius(24.0),
            content.spacing(fit.pick(10, 4)).align_x(Center),
        );
        card.on_press(message).width(Fill).height(Fill).padding(fit.pick(14, 10))
    };
    let (solo, two) = (phrase!("tictactoe-solo"), phrase!("tictactoe-two"));
    let rivals = [(Auburn, Mood::Wave), (Bolt, Mood::Think)];
    let friends = [(Cap, Mood::Cheer), (Plaits, Mood::Wave)];
    let (custom, fae) = (phrase!("tictactoe-custom"), [(Fae, Mood::Wave)]);
    let (puzzles, nana) = (phrase!("puzzles"), [(Character::NanaMax, Mood::Think)]);
    let options = row![
        option(
            solo.clone(),
            tr!("tictactoe-solo-about"),
            &rivals,
            Face::GOLD,
            Message::Opened(Page::Solo)
        ),
        option(
            two,
            tr!("tictactoe-two-about"),
            &friends,
            Face::CARD,
            Message::Opened(Page::TwoPlayers)
        ),
        option(
            custom,
            tr!("tictactoe-custom-about"),
            &fae,
            Face::CARD,
            Message::Opened(Page::Custom)
        ),
        option(puzzles, tr!("puzzles-about"), &nana, Face::CARD, Message::PuzzlesPressed),
    ];
    let gap = fit.pick(24, 16);
    let tiles = row(Preset::ALL.map(|preset| tile(preset, preset == chosen, fit).into()));
    let body =
        column![tiles.spacing(gap).height(fit.pick(130, 104)), options.spacing(gap)].spacing(gap);
    let body = center(container(body).max_width(1200).max_height(600).padding([0, 8]));
    let top = row![
        container(header(tr!("tictactoe"), tr!("tictactoe-menu-subtitle"), Message::Back))
            .width(Fill),
        setup::corner_button(phrase!("tictactoe-analysis"), Icon::Lens, Message::AnalysisPressed),
        setup::with_phones(Message::PhonesPressed),
    ];
    Layer::new("tic tac toe", page(top.spacing(12), body, fit)).focus_on(solo)
}

fn tile(preset: Preset, is_chosen: bool, fit: Fit) -> Control<'static, Message> {
    let about = tr!("tictactoe-preset-about", preset = words::selector(preset));
    let words = column![
        label(preset.name().text, TextStyle::TITLE.sized(fit.pick(21.0, 17.0))).whole(),
        paragraph(about, TextStyle::CAPTION, MUTED),
    ];
    let picture = surface(
        Face::BAR.radius(12.0),
        center(BoardView::picture(preset.emblem())).padding(4).width(fit.pick(104, 76)),
    );
    let tick = is_chosen.then(|| {
        surface(Face::flat(INK, PAPER, 12.0), container(icon(Icon::Check, 16.0)).center(24))
    });
    let content =
        stack![row![picture, words.width(Fill)].spacing(fit.pick(10, 8)).align_y(Center), tick];
    setup::card(preset.name(), content, is_chosen)
        .role(Role::Option)
        .padding(10)
        .on_press(Message::PresetChosen(preset))
}
