//! The home screen.

use crisscross_engine::Snapshot;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill, Point, Radians, Rectangle, Renderer, Size};

use super::{Context, words};
use crate::Look;
use crate::art::{Art, Character, DieColour, Icon, Mood};
use crate::fit::Fit;
use crate::look::{BLUE, INK, MINT};
use crate::widget::{
    Control, Element, Face, Layer, Type, draw_art, icon, label, painted, paragraph, picture,
    surface, tile,
};

/// The home screen has no state, so each message is also what its parent is to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Message {
    Continue,
    TicTacToe,
    Qwixx,
    HowToPlay,
    Exit,
}

/// `kept` is the game that waits behind the Continue button.
pub(crate) fn view(
    kept: Option<&Snapshot>,
    Context { fit, ambient, .. }: Context,
) -> Layer<'static, Message> {
    let side = fit.pick(72, 54);
    let lead = if kept.is_some() { "Continue" } else { "Tic Tac Toe" };
    let big = |title, about: String, art: Element<'static, Message>, message| {
        tile(title, about, art, if title == lead { Face::GOLD } else { Face::CARD }, fit)
            .on_press(message)
    };
    let resume = kept.map(|game| {
        let play = container(icon(Icon::Play, side as f32 / 2.0)).center(side);
        let about =
            format!("{}: {}", game.setup.rules().title(), words::names(game.setup.players()));
        big("Continue", about, surface(Face::BAR.radius(14.0), play), Message::Continue)
    });
    let buttons = column![
        resume,
        big(
            "Tic Tac Toe",
            "Any board size, six rivals".into(),
            picture(Art::TicTacToeTile, side, side).into(),
            Message::TicTacToe
        ),
        big(
            "Qwixx",
            "Dice for one to five".into(),
            picture(Art::QwixxTile, side, side).into(),
            Message::Qwixx
        ),
        entry("How to play", Icon::Book, fit).on_press(Message::HowToPlay),
        entry("Exit", Icon::Exit, fit).on_press(Message::Exit),
    ];
    let content =
        row![welcome(fit, ambient), buttons.spacing(fit.pick(16, 12)).width(fit.pick(368, 310))];
    let page =
        container(content.spacing(fit.pick(72, 36)).align_y(Center).width(fit.pick(1160, 896)))
            .center(Fill);
    Layer::new("home", painted(page, scatter_pieces)).focus_on(lead)
}

fn entry(words: &'static str, symbol: Icon, fit: Fit) -> Control<'static, Message> {
    let content = row![icon(symbol, 26.0).paint(MINT), label(words, Type::BUTTON)];
    let control =
        Control::new(words, Face::GREEN, content.spacing(fit.pick(39, 26)).align_y(Center));
    control.align_left().width(Fill).height(fit.pick(59, 48)).padding([0, fit.pick(37, 24)])
}

fn welcome(fit: Fit, ambient: f32) -> Element<'static, Message> {
    let heading =
        row![icon(Icon::Bulb, 22.0).paint(BLUE), label("Fae’s tip", Type::LABEL).paint(BLUE)];
    let tip = paragraph(
        "Make two threats at once. Your rival can only block one!",
        fit.pick(Type::BUTTON, Type::BODY),
        INK,
    );
    let bubble =
        column![heading.spacing(8).align_y(Center), tip].spacing(10).padding([18, 24]).width(Fill);
    let side = fit.pick(330, 240);
    let fairy = picture(Art::Chibi(Character::Fae, Mood::Wave), side, side);
    let bob = 6.0 * (std::f32::consts::TAU * ambient / 2.4).sin();
    let fairy = container(fairy).padding(iced::Padding::ZERO.top(6.0 + bob).bottom(6.0 - bob));
    column![
        picture(Art::Logo, Fill, fit.pick(160, 124)),
        container(
            label("Tic Tac Toe and Qwixx, at one table.", Type::BODY.sized(fit.pick(24.0, 20.0)))
                .paint(MINT)
        )
        .padding([12, 18]),
        space().height(fit.pick(24, 12)),
        row![fairy, surface(Face::CARD, bubble)].spacing(fit.gap()).align_y(Center),
    ]
    .width(Fill)
    .into()
}

/// Dice and marks strewn along the top and bottom of the felt.
fn scatter_pieces(renderer: &mut Renderer, look: &Look, bounds: Rectangle) {
    // Across and down as parts of the page, the side as a part of its height, and the turn.
    const PIECES: [(Art, f32, f32, f32, f32); 7] = [
        (Art::MarkO, 0.11, 0.08, 0.06, 0.0),
        (Art::Die(DieColour::Red, 5), 0.27, 0.085, 0.095, -0.35),
        (Art::Die(DieColour::White, 3), 0.55, 0.095, 0.1, 0.4),
        (Art::Die(DieColour::Green, 4), 0.42, 0.055, 0.06, -0.4),
        (Art::Die(DieColour::Blue, 2), 0.37, 0.89, 0.08, 0.45),
        (Art::MarkX, 0.465, 0.86, 0.06, 0.3),
        (Art::Die(DieColour::Yellow, 6), 0.56, 0.9, 0.1, -0.3),
    ];
    for (art, across, down, side, turn) in PIECES {
        let side = side * bounds.height;
        let corner = Point::new(
            bounds.x + across * bounds.width - side / 2.0,
            bounds.y + down * bounds.height - side / 2.0,
        );
        draw_art(
            renderer,
            look,
            art,
            Rectangle::new(corner, Size::new(side, side)),
            Radians(turn),
            1.0,
        );
    }
}
