//! The trophy cabinet: what is won, how near the rest are, and what they bring.

use crisscross_progress::{Person, Trophy};
use iced::widget::column;

use super::parts::{self, Pager};
use super::rewards::Reward;
use super::{Element, StatsData};
use crate::art::Outfit;
use crate::component::honours::{Honour, describe};
use crate::component::prelude::*;

pub(super) fn view(data: StatsData<'_>, person: &Person, page: usize, fit: Fit) -> Element {
    // What has just been won comes first, so that it is on the page that opens.
    let is_new = |trophy: Trophy| data.news.contains(&(person.id, Honour::Trophy(trophy)));
    let mut trophies = Trophy::ALL;
    trophies.sort_by_key(|&trophy| !is_new(trophy));

    let trophy_rows: Vec<_> = trophies.chunks(3).collect();
    let pager = Pager::new(page, 4, trophy_rows.len());
    let gap = fit.pick(10.0, 6.0);
    let rows = pager.rows(|index| {
        let cards =
            trophy_rows[index].iter().map(|&trophy| card(trophy, person, is_new(trophy), fit));
        row(cards).spacing(gap + 2.0).height(Fill).padding([gap / 2.0, 0.0]).into()
    });
    let (won, all) = (person.career.trophies().count(), Trophy::ALL.len());
    let count = label(tr!("stats-trophies-won", won, all), TextStyle::BUTTON);
    let footer = row![count, parts::footnote(tr!("stats-trophies-note")),];
    parts::card_with_footer(rows, footer.spacing(8).align_y(Center), pager, fit)
}

fn card(trophy: Trophy, person: &Person, is_new: bool, fit: Fit) -> Element {
    let (symbol, title, task) = describe(trophy);
    let progress = person.career.progress(trophy);
    let (is_won, side) = (progress.is_complete(), fit.pick(64.0, 44.0));
    let (face, medal) = if is_won {
        let face = Face { fill: GOLD_PALE, ..Face::WELL };
        (face.outline(GOLD, 2.0), Face::flat(GOLD, INK, side).lip(GOLD_LIP, 4.0))
    } else {
        (Face::WELL, Face::flat(PAPER, PAPER_LIP, side))
    };
    let status: Element = match (is_won, progress.goal) {
        (true, _) if is_new => label(tr!("stats-trophy-new"), TextStyle::BADGE).paint(RED).into(),
        (true, _) => {
            let won = label(tr!("stats-trophy-won"), TextStyle::BADGE);
            row![icon(Icon::Check, 14.0), won].spacing(4).align_y(Center).into()
        }
        (false, goal) => {
            let progress_bar = parts::progress_bar(progress.done.into(), goal.into(), BLUE, 8.0);
            let count = parts::heading(format!("{} / {goal}", progress.done));
            row![progress_bar, count].spacing(8).align_y(Center).into()
        }
    };
    let words = column![
        label(title, fit.pick(TextStyle::BUTTON, TextStyle::LABEL)).paint(INK).whole(),
        paragraph(task, TextStyle::CAPTION.sized(fit.pick(15.0, 13.0)), MUTED).line_height(1.15),
        status,
    ];
    let reward = Reward::of(trophy).map(|reward| {
        let (art, side) =
            (reward.art(Outfit::of_role(person.player.role).figure), fit.pick(54, 38));
        let kind = label(reward.kind(), TextStyle::CAPTION.sized(13.0)).paint(MUTED);
        column![picture(art, side, side), kind].align_x(Center)
    });
    let medal = surface(medal, container(icon(symbol, side * 0.55)).center(side));
    let content = row![medal, words.spacing(fit.pick(4, 1)).width(Fill), reward,];
    let content = content.spacing(fit.pick(14, 8)).align_y(Center).padding([0, fit.pick(14, 8)]);
    surface(face.radius(16.0), content.width(Fill).height(Fill))
}
