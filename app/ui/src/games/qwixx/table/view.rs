//! Laying the table out.

use std::time::Duration;

use crisscross_engine::qwixx::{Cross, Game, Phase};
use iced::FillPortion;
use iced::widget::column;

use super::recent::{LastTurn, Recent};
use super::seat_view::{Activity, SeatView};
use super::{Message, Screen, covers, large_card, prompt, results, rivals, tray};
use crate::component::clock::{self, Reading};
use crate::component::prelude::*;
use crate::component::table::Action;
use crate::component::{chibi, tip};
use crate::games;
use crate::games::qwixx::card::CardPicture;

/// All that the parts of the table are drawn from.
#[derive(Clone, Copy)]
pub(super) struct TableView<'a> {
    pub(super) seat_view: &'a SeatView<'a>,
    pub(super) recent: &'a Recent,
    pub(super) pointed_at: Option<Cross>,
    /// The seconds until the dice roll themselves.
    pub(super) roll_in: u64,
    pub(super) fit: Fit,
    pub(super) context: Context,
}

impl TableView<'_> {
    pub(super) fn last_turn(&self, seat: Seat) -> Option<LastTurn> {
        self.recent.last_turn(&self.seat_view.game, seat)
    }

    /// The card of `seat`. On the large one, the last crosses make way for the next choice.
    pub(super) fn card_picture(&self, seat: Seat) -> CardPicture {
        let is_busy = seat == self.seat_view.seat && self.seat_view.activity == Activity::Choosing;
        let fresh = self.last_turn(seat).filter(|_| !is_busy).unwrap_or_default().crosses;
        CardPicture::of(&self.seat_view.game, seat).with_fresh(fresh)
    }

    /// Whose penalty is flashing, and how strongly.
    pub(super) fn penalty(&self) -> Option<(Seat, f32)> {
        let (seat, strength) = self.recent.penalty(self.context.now)?;
        Some((seat, if self.context.reduced_motion { 1.0 } else { strength }))
    }
}

impl Screen {
    /// `age` is the time that has passed at the table since the snapshot.
    pub(crate) fn view<'a>(
        &self,
        snapshot: &'a Snapshot,
        game: &Game,
        age: Duration,
        context: Context,
    ) -> Layer<'a, Message> {
        let Context { fit, now, reduced_motion, .. } = context;
        let seat_view = SeatView::new(snapshot, game, &self.holder);
        let reading = Reading::new(snapshot, seat_view.seat, age);
        // A key that is typed ahead may already have picked a box.
        let is_tumbling = !reduced_motion
            && self.recent.tumble(now) < 1.0
            && game.phase() == Phase::White
            && seat_view.activity != Activity::Paused
            && !seat_view.has_pick();
        let seat_view = &if is_tumbling { seat_view.tumbling() } else { seat_view };
        let result = snapshot.winners.filter(|_| !self.shows_cards && !self.recent.is_ending(now));
        let featured = rivals::featured(seat_view, fit).filter(|_| result.is_none());
        let unseen = featured.map_or(game.seats(), |seat| game.seats().without(seat));
        let roll_in = snapshot.roll.map_or(0, |roll| words::seconds(roll.left_after(age)).max(1));
        let (recent, pointed_at) = (&self.recent, self.pointed_at);
        let table = &TableView { seat_view, recent, pointed_at, roll_in, fit, context };
        let top = top(table, unseen, reading).map(Message::Asked);
        if let Some(winners) = result {
            return results::view(snapshot, game, winners, top, context);
        }

        let (bar, focus) = prompt::view(table);
        let gap = fit.pick(12, 8);
        let own =
            column![tray::view(table), stack![large_card::view(table), covers::view(table)], bar];
        let others = container(rivals::view(table).map(Message::Asked)).width(FillPortion(3));
        let body = row![own.spacing(gap).width(FillPortion(7)), others];
        let (width, height) = fit.pick((1520, 760), (1200, 580));
        let body = container(body.spacing(fit.gap())).max_width(width).max_height(height);
        let margins = Padding::new(fit.margin()).top(fit.pick(8, 6)).bottom(fit.pick(26, 12));
        let page = column![top, center(body)].spacing(6).padding(margins);

        let is_ours =
            |&(seat, _): &(Seat, f32)| snapshot.yours.contains(seat) || seat == seat_view.seat;
        let flash = table.penalty().filter(is_ours).map(|(seat, strength)| {
            let caption = tr!("qwixx-penalty-taken", name = seat_view.name(seat));
            covers::penalty(Some(caption), fit.pick(440.0, 320.0), strength)
        });
        Layer::new("qwixx table", clock::edged(stack![page, flash].into(), reading, reduced_motion))
            .focus_on(focus)
            .pending_if(is_tumbling && seat_view.may_choose())
    }
}

/// The title, the chibis or a tip, the clock and the buttons.
fn top(table: &TableView<'_>, unseen: Seats, clock: Option<Reading>) -> Element<'static, Action> {
    let TableView { seat_view, fit, context, .. } = *table;
    let SeatView { snapshot, game, .. } = seat_view;
    let side = fit.pick(68.0, 56.0);
    let visitor = chibi::visitor(snapshot, unseen, side, context);
    // Fae borrows the chibis' place, whenever none of them is speaking.
    let tip = context.tip.filter(|_| !context.chibis.is_anyone_speaking(context.now));
    let chibis_or_tip: Element<'_, _> = match tip {
        Some(words) => {
            let card = container(tip::card(words).map(Action::Tip)).max_width(720);
            container(card.padding([3, 0])).align_right(Fill).height(side).into()
        }
        None => row![visitor, chibi::companion(snapshot, side, context)].into(),
    };

    let subtitle = match seat_view.activity {
        Activity::Countdown | Activity::Over => games::options(&snapshot.setup),
        _ if seat_view.is_you(game.roller()) => tr!("qwixx-turn-yours", turn = game.turn_number()),
        _ => tr!("qwixx-turn", turn = game.turn_number(), name = seat_view.name(game.roller())),
    };
    // With a clock and emotes too, a small window has no room left for a tip.
    let is_crowded = fit.compact && clock.is_some() && context.capabilities.has_emotes;
    let name = phrase!("how-to-play");
    let words =
        (!is_crowded).then(|| label(&name.text, fit.pick(TextStyle::BUTTON, TextStyle::LABEL)));
    let help = row![icon(Icon::Book, 22.0), words];
    let help = Control::new(name, Face::GREEN, help.spacing(8).align_y(Center));
    let help = help.on_press(Action::HowToPlay).height(50).padding([0, fit.pick(18, 12)]);
    let title = header(tr!("qwixx"), subtitle, Action::Home);
    let (clock, emote) =
        (clock.map(|it| it.pill(fit)), context.capabilities.emote_button(snapshot));
    row![title, chibis_or_tip, clock, emote, help].spacing(12).align_y(Center).into()
}
