//! The trophy cabinet: what is won, how near the rest are, and what they bring.

use crisscross_progress::{Person, Trophy};
use iced::widget::{Row, column, container, row};
use iced::{Center, Fill};

use super::parts::{self, Pager};
use super::rewards::Reward;
use super::{Message, StatsData};
use crate::art::{Icon, Outfit};
use crate::fit::Fit;
use crate::palette::{BLUE, GOLD, GOLD_LIP, GOLD_PALE, INK, MUTED, PAPER, PAPER_LIP, RED};
use crate::widget::{Element, Face, TextStyle, icon, label, paragraph, picture, surface};

pub(super) fn view(
    data: StatsData<'_>,
    person: &Person,
    page: usize,
    fit: Fit,
) -> Element<'static, Message> {
    // What has just been won comes first, so that it is on the page that opens.
    let is_new = |trophy: Trophy| data.new_trophies.contains(&(person.id, trophy));
    let mut trophies = Trophy::ALL;
    trophies.sort_by_key(|&trophy| !is_new(trophy));

    let shelves: Vec<_> = trophies.chunks(3).collect();
    let pager = Pager::new(page, 4, shelves.len());
    let gap = fit.pick(10.0, 6.0);
    let rows = pager.rows(|shelf| {
        let cards = shelves[shelf].iter().map(|&trophy| card(trophy, person, is_new(trophy), fit));
        Row::with_children(cards).spacing(gap + 2.0).height(Fill).padding([gap / 2.0, 0.0]).into()
    });
    let won = person.career.trophies().count();
    let foot = row![
        label(format!("{won} of {} won", Trophy::ALL.len()), TextStyle::BUTTON),
        parts::footnote("Against the computer, games with a hint or an undo win no trophies."),
    ];
    parts::sheet(rows, foot.spacing(8).align_y(Center), pager, fit)
}

fn card(trophy: Trophy, person: &Person, is_new: bool, fit: Fit) -> Element<'static, Message> {
    let progress = person.career.progress(trophy);
    let (is_won, side) = (progress.is_complete(), fit.pick(64.0, 44.0));
    let (face, medal) = if is_won {
        let face = Face { fill: GOLD_PALE, ..Face::WELL };
        (face.outline(GOLD, 2.0), Face::flat(GOLD, INK, side).lip(GOLD_LIP, 4.0))
    } else {
        (Face::WELL, Face::flat(PAPER, PAPER_LIP, side))
    };
    let status: Element<'_, _> = match (is_won, progress.goal) {
        (true, _) if is_new => label("New!", TextStyle::BADGE).paint(RED).into(),
        (true, _) => row![icon(Icon::Check, 14.0), label("Won", TextStyle::BADGE)]
            .spacing(4)
            .align_y(Center)
            .into(),
        (false, goal) => {
            let meter = parts::meter(progress.done.into(), goal.into(), BLUE, 8.0);
            let count = label(format!("{} / {goal}", progress.done), TextStyle::BADGE).paint(MUTED);
            row![meter, count].spacing(8).align_y(Center).into()
        }
    };
    let words = column![
        label(trophy.title(), fit.pick(TextStyle::BUTTON, TextStyle::LABEL)),
        paragraph(trophy.task(), TextStyle::CAPTION.sized(fit.pick(15.0, 13.0)), MUTED)
            .line_height(1.15),
        status,
    ];
    let reward = Reward::of(trophy).map(|reward| {
        let (art, side) =
            (reward.art(Outfit::of_role(person.player.role).figure), fit.pick(54, 38));
        let kind = label(reward.kind(), TextStyle::CAPTION.sized(13.0)).paint(MUTED);
        column![picture(art, side, side), kind].align_x(Center)
    });
    let content = row![
        surface(medal, container(icon(symbol(trophy), side * 0.55)).center(side)),
        words.spacing(fit.pick(4, 1)).width(Fill),
        reward,
    ];
    let content = content.spacing(fit.pick(14, 8)).align_y(Center).padding([0, fit.pick(14, 8)]);
    surface(face.radius(16.0), content.width(Fill).height(Fill))
}

const fn symbol(trophy: Trophy) -> Icon {
    match trophy {
        Trophy::OffTheMark => Icon::Cup,
        Trophy::HatTrick => Icon::Star,
        Trophy::OnFire => Icon::Flame,
        Trophy::Regular => Icon::Home,
        Trophy::GoodCompany => Icon::People,
        Trophy::PenPal => Icon::Wifi,
        Trophy::LadderClimber => Icon::Robot,
        Trophy::Turnaround => Icon::Again,
        Trophy::Fork => Icon::Swap,
        Trophy::TwoBirds => Icon::Cross,
        Trophy::Goalkeeper => Icon::Shield,
        Trophy::LastWord => Icon::Pencil,
        Trophy::Outsider => Icon::Ring,
        Trophy::BigPicture => Icon::Grid,
        Trophy::AllRounder => Icon::Sliders,
        Trophy::NanasEqual => Icon::Bulb,
        Trophy::Locksmith => Icon::Lock,
        Trophy::Spotless => Icon::Sparkle,
        Trophy::Rainbow => Icon::Palette,
        Trophy::Century => Icon::Dice,
        Trophy::PhotoFinish => Icon::Clock,
        Trophy::DarkHorse => Icon::Chart,
        Trophy::Collector => Icon::Copy,
        Trophy::OutKnitted => Icon::Crown,
    }
}
