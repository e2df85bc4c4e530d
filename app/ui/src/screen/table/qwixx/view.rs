//! Laying the table out.

use std::time::{Duration, Instant};

use crisscross_engine::qwixx::{Choice, Cross, Game, Phase};
use crisscross_engine::{Seat, Snapshot};
use iced::widget::{center, column, container, row, stack};
use iced::{Center, Fill, FillPortion, Padding};

use super::news::{Deed, News};
use super::sight::{Sight, Step};
use super::{Message, Paper, Screen, card, covers, prompt, results, rivals, tray};
use crate::art::Icon;
use crate::chibi;
use crate::fit::Fit;
use crate::screen::table::{Action, Terms};
use crate::screen::{Context, words};
use crate::tips;
use crate::widget::{Control, Element, Face, Layer, Type, header, icon, label};

/// All that the parts of the table are drawn from.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub(super) sight: &'a Sight<'a>,
    pub(super) news: &'a News,
    pub(super) attended: Option<Cross>,
    /// The seconds until the dice roll themselves.
    pub(super) roll_in: u64,
    pub(super) fit: Fit,
    pub(super) now: Instant,
    pub(super) calm: bool,
    pub(super) terms: Terms,
}

impl Scene<'_> {
    pub(super) fn deed(&self, seat: Seat) -> Option<Deed> {
        self.news.deed(&self.sight.game, seat)
    }

    /// The card of `seat`. On the large one, the last crosses make way for the next choice.
    pub(super) fn paper(&self, seat: Seat) -> Paper {
        let is_busy = seat == self.sight.seat && self.sight.step == Step::Choosing;
        let fresh = self.deed(seat).filter(|_| !is_busy).unwrap_or_default().crosses;
        Paper::of(&self.sight.game, seat).with_fresh(fresh)
    }

    /// Whose penalty is flashing, and how strongly.
    pub(super) fn penalty(&self) -> Option<(Seat, f32)> {
        let (seat, strength) = self.news.penalty(self.now)?;
        Some((seat, if self.calm { 1.0 } else { strength }))
    }
}

impl Screen {
    /// `age` is the time that has passed at the table since the snapshot.
    pub(in crate::screen::table) fn view(
        &self,
        (snapshot, game): (&Snapshot, &Game),
        age: Duration,
        clock: Option<Element<'static, Message>>,
        context: Context,
    ) -> Layer<'static, Message> {
        let Context { fit, now, calm, terms, .. } = context;
        let sight = self.sight(snapshot, game);
        // A key that is typed ahead may already have picked a box.
        let is_tumbling = !calm
            && self.news.tumble(now) < 1.0
            && game.phase() == Phase::White
            && sight.step != Step::Paused
            && sight.pick == Choice::default();
        let sight = &if is_tumbling { sight.tumbling() } else { sight };
        let result = snapshot.winners.filter(|_| !self.looks_back && !self.news.is_ending(now));
        let featured = rivals::featured(sight, fit).filter(|_| result.is_none());
        let unseen = featured.map_or(game.seats(), |seat| game.seats().without(seat));
        let side = fit.pick(68.0, 56.0);
        let chibis = row![
            chibi::visitor(snapshot, unseen, side, context),
            chibi::companion(snapshot, side, context)
        ];
        // Fae borrows the chibis' place, whenever none of them is speaking.
        let company: Element<'_, _> =
            match context.tip.filter(|_| !context.chibis.is_anyone_speaking(now)) {
                Some(words) => {
                    let card = container(tips::card(words).map(Action::Tip)).max_width(720);
                    container(card.padding([3, 0])).align_right(Fill).height(side).into()
                }
                None => chibis.into(),
            };
        let top = top(sight, company.map(Message::Asked), clock, terms, fit);
        if let Some(winners) = result {
            return results::view(sight, winners, top, terms, fit);
        }

        let roll_in = snapshot.roll.map_or(0, |roll| words::seconds(roll.left_after(age)).max(1));
        let scene = &Scene {
            sight,
            news: &self.news,
            attended: self.attended,
            roll_in,
            fit,
            now,
            calm,
            terms,
        };
        let (bar, focus) = prompt::view(scene);
        let gap = fit.pick(12, 8);
        let own = column![tray::view(scene), stack![card::view(scene), covers::view(scene)], bar];
        let body = row![
            own.spacing(gap).width(FillPortion(7)),
            container(rivals::view(scene, context).map(Message::Asked)).width(FillPortion(3)),
        ];
        let body = container(body.spacing(fit.gap()))
            .max_width(fit.pick(1520, 1200))
            .max_height(fit.pick(760, 580));
        let margins = Padding::new(fit.margin()).top(fit.pick(8, 6)).bottom(fit.pick(26, 12));
        let page = column![top, center(body)].spacing(6).padding(margins);

        let is_ours =
            |&(seat, _): &(Seat, f32)| snapshot.yours.contains(seat) || seat == sight.seat;
        let flash = scene.penalty().filter(is_ours).map(|(seat, strength)| {
            let caption = format!("{} crossed nothing: a penalty", sight.name(seat));
            covers::penalty(Some(caption), fit.pick(440.0, 320.0), strength)
        });
        Layer::new("qwixx table", stack![page, flash])
            .focus_on(focus)
            .pending_if(is_tumbling && sight.may_choose())
    }
}

fn top(
    sight: &Sight<'_>,
    chibis: Element<'static, Message>,
    clock: Option<Element<'static, Message>>,
    terms: Terms,
    fit: Fit,
) -> Element<'static, Message> {
    let (game, setup) = (&sight.game, &sight.snapshot.setup);
    let subtitle = match sight.step {
        Step::Countdown | Step::Over => words::options(setup),
        _ => format!("Turn {} · {} roll", game.turn_number(), sight.whose(game.roller())),
    };
    // With a clock and emotes too, a small window has no room left for a tip.
    let is_crowded = fit.compact && clock.is_some() && terms.has_emotes;
    let words = (!is_crowded).then(|| label("How to play", fit.pick(Type::BUTTON, Type::LABEL)));
    let help = row![icon(Icon::Book, 22.0), words];
    let help = Control::new("How to play", Face::GREEN, help.spacing(8).align_y(Center))
        .on_press(Message::Asked(Action::HowToPlay))
        .height(50)
        .padding([0, fit.pick(18, 12)]);
    let title = header(setup.rules().title(), subtitle, Message::Asked(Action::Home));
    let emote =
        terms.emote_button(sight.snapshot).map(|button| Element::from(button).map(Message::Asked));
    row![title, chibis, clock, emote, help].spacing(12).align_y(Center).into()
}
