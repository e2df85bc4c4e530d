//! The live preview: every chosen skin, around a game that plays itself and a score card.

use iced::FillPortion;
use iced::widget::column;

use super::Message;
use crate::component::prelude::*;
use crate::games::card_preview;
use crate::games::preview::Demo;
use crate::skin::menu::Rank;
use crate::widget::{backdrop, sketched};

const RIM: f32 = 6.0;

pub(super) fn view(demo: Demo, context: Context) -> Element<'static, Message> {
    let Context { fit, skins, loop_time, .. } = context;
    let (board, is_won) = demo.view(Message::Touched(skins.board.sound), context);
    let mood = if is_won { Mood::Cheer } else { Mood::Think };

    let sample = |symbol, rank| {
        let symbol = (!fit.compact).then(|| icon(symbol, 22.0));
        let words = label(tr!("options-sample"), TextStyle::LABEL).whole();
        let content = row![symbol, words].spacing(8).align_y(Center);
        container(skins.menu.plate(rank, content, [0, 16].into())).height(fit.pick(54, 44))
    };
    let buttons = row![sample(Icon::Sparkle, Rank::Leading), sample(Icon::Palette, Rank::Small)];
    let left = column![container(board).padding([4, 8]), buttons.spacing(10)];
    let dice = surface(Face::BAR, container(card_preview::dice(fit.pick(50.0, 36.0))).padding(5));
    let company = row![dice, picture(skins.companion.art(mood), Fill, Fill)].align_y(Center);
    let right = column![
        container(card_preview::card(fit)).height(FillPortion(5)),
        company.height(FillPortion(3))
    ];
    let content =
        row![left.spacing(10).width(FillPortion(3)), right.spacing(6).width(FillPortion(5))];
    // An `outline` would have the software renderer blend nothing into every pixel inside it.
    let frame = sketched(Fill, (), |sketch, look, bounds| {
        let (centre, width) = ((bounds.center_x(), bounds.center_y()), 1.5 * RIM);
        let size = (bounds.width - width, bounds.height - width);
        sketch.frame(centre, size, 20.0 - width / 2.0, width, look.colour(BAR));
    });
    let ground = container(backdrop(loop_time)).padding(RIM);
    stack![ground, frame, content.spacing(fit.gap()).padding(fit.pick(24, 18))].into()
}
