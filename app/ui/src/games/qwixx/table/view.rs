//! Laying the table out.

use std::time::Duration;

use crisscross_engine::qwixx::{Choice, Cross, Game, Phase};
use iced::FillPortion;
use iced::widget::column;

use super::dice_entry::DiceEntry;
use super::holder::CardHolder;
use super::recent::{LastTurn, Recent};
use super::seat_view::{Activity, SeatView};
use super::{Message, Screen, covers, large_card, open, prompt, results, rivals, tray};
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
    holder: &'a CardHolder,
    pub(super) entry: &'a DiceEntry,
    pub(super) pointed_at: Option<(Seat, Cross)>,
    /// The seconds until the dice roll themselves.
    pub(super) roll_in: u64,
    pub(super) fit: Fit,
    pub(super) context: Context,
}

impl<'a> TableView<'a> {
    /// The table from the card of `seat`.
    pub(super) fn seat(&self, seat: Seat) -> SeatView<'a> {
        let SeatView { snapshot, game, is_tumbling, .. } = self.seat_view;
        let own = SeatView::at(seat, snapshot, game, self.holder);
        if *is_tumbling { own.tumbling() } else { own }
    }

    pub(super) fn last_turn(&self, seat: Seat) -> Option<LastTurn> {
        self.recent.last_turn(&self.seat_view.game, seat)
    }

    /// The card of `seat`, with its last crosses standing out.
    pub(super) fn card_with_fresh(&self, seat: Seat) -> CardPicture {
        let fresh = self.last_turn(seat).unwrap_or_default().crosses;
        CardPicture::of(&self.seat_view.game, seat).with_fresh(fresh)
    }

    /// The card of `seat_view`, where the last crosses make way for the next choice.
    pub(super) fn card_picture(&self, seat_view: &SeatView<'_>) -> CardPicture {
        let SeatView { snapshot, ref game, seat, activity, .. } = *seat_view;
        // At an open table people saw their crosses as they made them.
        let is_known = open::is_open(snapshot) && snapshot.yours.contains(seat);
        if is_known || activity == Activity::Choosing {
            CardPicture::of(game, seat)
        } else {
            self.card_with_fresh(seat)
        }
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
        let is_open = open::is_open(snapshot);
        // An open table's clocks all show the same.
        let timed = snapshot.waiting().and(snapshot.yours).iter().find(|_| is_open);
        let reading = Reading::new(snapshot, timed.unwrap_or(seat_view.seat), age);
        // A key that is typed ahead may already have picked a box.
        let has_pick = seat_view.has_pick()
            || is_open && game.seats().iter().any(|seat| game.pick(seat) != Choice::default());
        let is_tumbling = !reduced_motion
            && self.recent.tumble(now) < 1.0
            && game.phase() == Phase::White
            && seat_view.activity != Activity::Paused
            && !has_pick;
        let seat_view = &if is_tumbling { seat_view.tumbling() } else { seat_view };
        let roll_in = snapshot.roll.map_or(0, |roll| words::seconds(roll.left_after(age)).max(1));
        let Self { recent, holder, entry, pointed_at, .. } = self;
        let table = &TableView {
            seat_view,
            recent,
            holder,
            entry,
            pointed_at: *pointed_at,
            roll_in,
            fit,
            context,
        };
        if let Some(winners) =
            snapshot.winners.filter(|_| !self.shows_cards && !recent.is_ending(now))
        {
            let top = top(table, game.seats(), None, None).map(Message::Asked);
            return results::view(snapshot, game, winners, top, context);
        }
        let (page, focus) = if is_open {
            open::view(table, self.is_enlarged, reading)
        } else {
            one_card(table, reading)
        };
        Layer::new("qwixx table", clock::edged(page, reading, reduced_motion))
            .focus_on(focus)
            .pending_if(is_tumbling && (seat_view.may_choose() || is_open))
    }
}

/// The page with one large card, and the name of the control that is most likely wanted next.
fn one_card(table: &TableView<'_>, clock: Option<Reading>) -> (Element<'static, Message>, Phrase) {
    let TableView { seat_view, fit, .. } = *table;
    let SeatView { snapshot, game, .. } = seat_view;
    let featured = rivals::featured(seat_view, fit);
    let unseen = featured.map_or(game.seats(), |seat| game.seats().without(seat));
    let has_undo = snapshot.setup.house_rules().undo_past_roll && !snapshot.yours.is_empty();
    let undo = has_undo.then(|| undo_button(snapshot, false).height(50));
    let top = top(table, unseen, clock, undo).map(Message::Asked);

    let (bar, focus) = prompt::view(table);
    let gap = fit.pick(12, 8);
    let tray = tray::view(table, fit.pick(84.0, 60.0));
    let own = column![tray, covered(large_card::view(table), covers::view(table)), bar];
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
    (stack![page, flash].into(), focus)
}

pub(super) fn undo_button(snapshot: &Snapshot, has_word: bool) -> Control<'static, Action> {
    let undo = match has_word {
        true => button(phrase!("undo"), Icon::Undo, Face::GREEN),
        false => icon_button(phrase!("undo"), Icon::Undo, Face::GREEN, 48.0),
    };
    undo.repeating().on_press_if(snapshot.can_undo, Action::Undo)
}

/// The title, the chibis or a tip, the clock and the buttons.
fn top(
    table: &TableView<'_>,
    unseen: Seats,
    clock: Option<Reading>,
    undo: Option<Control<'static, Action>>,
) -> Element<'static, Action> {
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
    // With a clock and another button too, a small window has no room left for a tip.
    let is_crowded =
        fit.compact && clock.is_some() && (context.capabilities.has_emotes || undo.is_some());
    let name = phrase!("how-to-play");
    let words =
        (!is_crowded).then(|| label(&name.text, fit.pick(TextStyle::BUTTON, TextStyle::LABEL)));
    let help = row![icon(Icon::Book, 22.0), words];
    let help = Control::new(name, Face::GREEN, help.spacing(8).align_y(Center));
    let help = help.on_press(Action::HowToPlay).height(50).padding([0, fit.pick(18, 12)]);
    let title = header(tr!("qwixx"), subtitle, Action::Home);
    let (clock, emote) =
        (clock.map(|it| it.pill(fit)), context.capabilities.emote_button(snapshot));
    row![title, chibis_or_tip, clock, emote, undo, help].spacing(12).align_y(Center).into()
}
