//! The live preview: every chosen skin, around a game that plays itself.

use iced::widget::column;

use super::Message;
use crate::component::prelude::*;
use crate::games::preview::Demo;
use crate::skin::background::Presence;
use crate::skin::menu::Rank;
use crate::widget::backdrop;

const RIM: f32 = 6.0;

pub(super) fn view(demo: Demo, context: Context) -> Element<'static, Message> {
    let Context { fit, skins, loop_time, .. } = context;
    let (board, is_won) = demo.view(Message::Touched(skins.board.sound), context);
    let mood = if is_won { Mood::Cheer } else { Mood::Think };

    let sample = |words, symbol, rank| {
        let content =
            row![icon(symbol, 22.0), label(words, TextStyle::LABEL)].spacing(8).align_y(Center);
        container(skins.menu.plate(rank, content, [0, 16].into())).height(fit.pick(54, 44))
    };
    let side = column![
        sample(tr!("options-sample-play"), Icon::Play, Rank::Leading),
        sample(tr!("options-sample-more"), Icon::Dots, Rank::Small),
        picture(skins.companion.art(mood), Fill, Fill),
    ];
    let content =
        row![container(board).padding([4, 8]), side.spacing(10).width(fit.pick(200, 150))];
    let framed =
        painted(content.spacing(fit.gap()).padding(fit.pick(28, 20)), |renderer, look, bounds| {
            outline(renderer, bounds, 20.0, 1.5 * RIM, look.colour(BAR));
        });
    let ground = container(backdrop(Presence::Bright, loop_time)).padding(RIM);
    stack![ground, framed].into()
}
