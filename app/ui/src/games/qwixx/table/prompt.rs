//! The line that says what to do now, and the buttons that do it.

use crisscross_engine::coach::Hint;
use crisscross_engine::qwixx::{Card, Choice, Cross, Phase};
use iced::widget::column;

use super::seat_view::{Activity, SeatView};
use super::view::TableView;
use super::{Message, dice_entry, results};
use crate::component::prelude::*;
use crate::component::table::Action;
use crate::games::qwixx::card::crosses;
use crate::games::qwixx::{advice, has_locked_row, terms};

/// A headline, and the detail under it.
type Prompt = (String, String);
type Button = Control<'static, Message>;

/// The bar, and the name of the control that is most likely wanted next.
pub(super) fn view(table: &TableView<'_>) -> (Element<'static, Message>, Phrase) {
    let TableView { seat_view, fit, .. } = *table;
    let (headline, detail) = prompt(table);
    // A screen reader hears what there is to do, and is spared the explanations.
    let is_news = seat_view.activity == Activity::Stuck
        || seat_view.has_pick()
        || hinting(seat_view).is_some();
    let is_idle = seat_view.is_tumbling
        || seat_view.activity == Activity::Waiting
        || seat_view.activity == Activity::Rolling && !seat_view.may_roll();
    let (detail, paint, is_live) = match (table.recent.warning(table.context.now), table.pointed_at)
    {
        (Some(warning), _) => (warning.words.clone(), GOLD, true),
        (None, Some((_, cross))) if seat_view.advised().all(|own| own != cross) => {
            (skipped_boxes(seat_view, cross), MINT, false)
        }
        (None, _) => (detail, MINT, is_news && !is_idle),
    };
    let headline = label(headline, TextStyle::TITLE.sized(fit.pick(21.0, 17.0))).paint(PAPER);
    let detail = paragraph(detail, TextStyle::CAPTION.sized(fit.pick(15.0, 13.0)), paint);
    let text =
        column![headline.whole().live_if(!is_idle), detail.line_height(1.12).live_if(is_live)];
    let height = fit.pick(62.0, 52.0);
    let (primary, focus) = primary_button(table);
    let focus = match seat_view.advised().next().filter(|&cross| seat_view.lit.contains(cross)) {
        Some(cross) => seat_view.box_name(cross),
        None if seat_view.is_told_to_pass() => phrase!("qwixx-pass"),
        None => focus,
    };
    let bar = row(small_buttons(table, height)).push(text.width(Fill));
    let bar = bar.push(
        secondary_button(seat_view, fit).map(|it| it.width(fit.pick(140, 112)).height(height)),
    );
    let bar = bar.push(primary.map(|it| it.width(fit.pick(176, 132)).height(height)));
    (bar.spacing(fit.pick(12, 10)).align_y(Center).height(height).into(), focus)
}

/// Pause and Hint, where the table has them.
pub(super) fn small_buttons(
    table: &TableView<'_>,
    height: f32,
) -> impl Iterator<Item = Element<'static, Message>> + use<> {
    let (capabilities, &SeatView { snapshot, activity, .. }) =
        (table.context.capabilities, table.seat_view);
    let small = |name, symbol| icon_button(name, symbol, Face::GREEN, height - 6.0).height(height);
    let pause = (capabilities.can_pause(snapshot) && activity != Activity::Paused).then(|| {
        small(phrase!("pause"), Icon::Pause).on_press(Message::Asked(Action::SetPaused(true)))
    });
    let has_hints = capabilities.may_control && !snapshot.yours.is_empty() && !snapshot.is_guided;
    let hint = (has_hints && activity != Activity::Over).then(|| {
        let hint = small(phrase!("hint"), Icon::Bulb);
        hint.on_press_if(activity == Activity::Choosing, Message::Asked(Action::Hint(None)))
    });
    [pause, hint].into_iter().flatten().map(Element::from)
}

fn button(
    name: &Phrase,
    symbol: Option<Icon>,
    note: Option<String>,
    face: Face,
    fit: Fit,
) -> Button {
    let first = row![
        symbol.map(|symbol| icon(symbol, fit.pick(24.0, 20.0))),
        label(&name.text, TextStyle::BUTTON.sized(fit.pick(20.0, 18.0)))
    ];
    let small = note.as_ref().map(|note| label(note, TextStyle::BADGE.sized(13.0)));
    let content = column![first.spacing(8).align_y(Center), small].spacing(-2.0).align_x(Center);
    note.into_iter().fold(Control::new(name, face, content).padding([0, 6]), Control::value)
}

fn secondary_button(seat_view: &SeatView<'_>, fit: Fit) -> Option<Button> {
    let (name, note, message) = if seat_view.has_pick() {
        (phrase!("qwixx-take-back"), None, Message::TakeBack)
    } else {
        let cost = || tr!("qwixx-pass-cost", cost = Card::PENALTY_COST);
        (phrase!("qwixx-pass"), seat_view.pass_costs().then(cost), Message::Pass)
    };
    let bulb = seat_view.is_told_to_pass().then_some(Icon::Bulb);
    seat_view.may_choose().then(|| button(&name, bulb, note, Face::GREEN, fit).on_press(message))
}

/// The gold button, and where the focus belongs. Only a hint puts it on Pass.
pub(super) fn primary_button(table: &TableView<'_>) -> (Option<Button>, Phrase) {
    let TableView { seat_view, fit, .. } = *table;
    let gold = |name: &Phrase, symbol| button(name, Some(symbol), None, Face::GOLD, fit);
    let focused = |name, symbol, message| (Some(gold(&name, symbol).on_press(message)), name);
    let confirm = || gold(&phrase!("qwixx-confirm"), Icon::Check);
    // It holds the focus while there is nothing to press, so that an early Enter does nothing.
    let placeholder = || {
        let name = phrase!("qwixx-please-wait");
        let control = Control::new(&name, Face::flat(BAR, MINT, 14.0), icon(Icon::Dots, 28.0));
        (Some(control.on_arrows(None, None)), name)
    };
    match (seat_view.activity, crosses(seat_view.pick).count()) {
        (Activity::Countdown, _) if seat_view.may_roll() => {
            focused(phrase!("qwixx-start-now"), Icon::Dice, Message::Roll)
        }
        _ if seat_view.may_roll() => focused(phrase!("qwixx-roll"), Icon::Dice, Message::Roll),
        (Activity::Entering, _) => focused(
            phrase!("qwixx-entry-submit"),
            Icon::Check,
            Message::Entry(dice_entry::Message::Submitted),
        ),
        (Activity::HandOver, _) => (None, phrase!("qwixx-take-card")),
        (Activity::Choosing, _) if seat_view.is_tumbling => placeholder(),
        (Activity::Choosing, 0) => (
            Some(confirm()),
            seat_view.first_box().map(|it| seat_view.box_name(it)).unwrap_or_default(),
        ),
        (Activity::Choosing, 1) => focused(phrase!("qwixx-confirm"), Icon::Check, Message::Confirm),
        // Under a new name it takes the focus again, after the second pick too.
        (Activity::Choosing, _) => {
            let name = phrase!("qwixx-confirm-both");
            (Some(confirm().named(&name).on_press(Message::Confirm)), name)
        }
        (Activity::Paused, _) if table.context.capabilities.may_control => {
            focused(phrase!("carry-on"), Icon::Play, Message::Asked(Action::SetPaused(false)))
        }
        (Activity::Over, _) if !table.recent.is_ending(table.context.now) => {
            focused(phrase!("qwixx-results"), Icon::Crown, Message::ShowCards(false))
        }
        _ => placeholder(),
    }
}

/// What to do now.
pub(super) fn prompt(table: &TableView<'_>) -> Prompt {
    let seat_view @ SeatView { snapshot, game, .. } = table.seat_view;
    let (name, sum) = (seat_view.name(game.roller()), white_sum(seat_view));
    match seat_view.activity {
        _ if seat_view.is_tumbling => {
            (tr!("qwixx-prompt-rolling"), tr!("qwixx-prompt-white-for-all"))
        }
        Activity::Countdown if seat_view.may_roll() => {
            (tr!("qwixx-prompt-ready"), tr!("qwixx-prompt-any-key"))
        }
        Activity::Countdown => (tr!("qwixx-prompt-ready"), tr!("qwixx-prompt-starts-together")),
        Activity::Rolling if seat_view.may_roll() => (
            match seat_view.is_you(game.roller()) {
                true => tr!("qwixx-prompt-your-roll"),
                false => tr!("qwixx-prompt-roll", name),
            },
            match snapshot.roll {
                Some(_) => tr!("qwixx-prompt-roll-in", seconds = table.roll_in),
                None => tr!("qwixx-prompt-no-hurry"),
            },
        ),
        Activity::Rolling => {
            (tr!("qwixx-prompt-about-to-roll", name), tr!("qwixx-prompt-white-for-all"))
        }
        Activity::Entering => (tr!("qwixx-prompt-enter"), tr!("qwixx-prompt-tap-or-type")),
        Activity::HandOver => (
            tr!("qwixx-prompt-next", name = seat_view.name(seat_view.seat)),
            stuck(seat_view).unwrap_or_else(|| tr!("qwixx-prompt-hidden")),
        ),
        Activity::Choosing => hinting(seat_view).unwrap_or_else(|| choosing(seat_view)),
        Activity::Stuck if seat_view.pass_costs() => (
            tr!("qwixx-prompt-nothing-fits", cost = Card::PENALTY_COST),
            tr!("qwixx-prompt-penalty"),
        ),
        Activity::Stuck if game.phase() == Phase::Colour => {
            (tr!("qwixx-prompt-no-colour"), tr!("qwixx-prompt-white-stands"))
        }
        Activity::Stuck if snapshot.is_guided => {
            (tr!("qwixx-prompt-no-white", sum), tr!("qwixx-prompt-pass-is-free"))
        }
        Activity::Stuck => (tr!("qwixx-prompt-no-white", sum), tr!("qwixx-prompt-pass-soon")),
        Activity::Waiting => {
            (waiting_for(seat_view), stuck(seat_view).unwrap_or_else(|| picked(seat_view)))
        }
        Activity::Paused => (tr!("paused"), tr!("qwixx-prompt-paused")),
        Activity::Over => (tr!("qwixx-prompt-over"), results::reason(snapshot, game)),
    }
}

fn white_sum(seat_view: &SeatView<'_>) -> u8 {
    seat_view.game.dice().map_or(0, |dice| dice.white_sum())
}

/// The hint, until it has been picked. A guide also lets a learner pick something else.
fn hinting(seat_view: &SeatView<'_>) -> Option<Prompt> {
    let Hint::Crosses(choice) = seat_view.hint()? else { return None };
    if !crosses(seat_view.pick).all(|picked| crosses(choice).any(|own| own == picked)) {
        return advice(seat_view).filter(|_| !seat_view.snapshot.is_guided);
    }
    if seat_view.has_pick() && seat_view.advised().next().is_none() {
        return Some((tr!("qwixx-prompt-confirm"), picked(seat_view)));
    }
    advice(seat_view)
}

/// What the hint is, and why.
pub(super) fn advice(seat_view: &SeatView<'_>) -> Option<Prompt> {
    let Hint::Crosses(choice) = seat_view.hint()? else { return None };
    let (game, seat) = (&seat_view.game, seat_view.seat);
    let (kind, boxes) = advice::describe(game, seat, choice);
    Some((tr!("qwixx-prompt-hint", kind, boxes), advice::reason(game, seat, choice)))
}

fn choosing(seat_view: &SeatView<'_>) -> Prompt {
    let (game, seat, sum) = (&seat_view.game, seat_view.seat, white_sum(seat_view));
    let (is_roller, is_unlit) = (seat == game.roller(), seat_view.hides_moves());
    let may_add = is_roller && game.phase() == Phase::White && !seat_view.lit.is_empty();
    match (seat_view.has_pick(), game.phase()) {
        (false, Phase::Colour) if has_locked_row(game) => {
            (tr!("qwixx-prompt-choose-again"), tr!("qwixx-prompt-colour-or-pass"))
        }
        (false, Phase::Colour) if is_unlit => {
            (tr!("qwixx-prompt-add-up"), tr!("qwixx-prompt-colour-or-pass"))
        }
        (false, _) if is_unlit && is_roller => {
            (tr!("qwixx-prompt-add-up"), tr!("qwixx-prompt-add-up-roller"))
        }
        (false, _) if is_unlit => (tr!("qwixx-prompt-add-up"), tr!("qwixx-prompt-add-up-white")),
        _ if is_unlit && is_roller => (tr!("qwixx-prompt-add-up-more"), picked(seat_view)),
        (false, Phase::Colour) => (tr!("qwixx-prompt-cross"), tr!("qwixx-prompt-colour-or-pass")),
        (false, _) if !is_roller => (
            tr!("qwixx-prompt-cross-white", sum),
            tr!("qwixx-prompt-free-pass", name = seat_view.name(game.roller())),
        ),
        (false, _) if game.white_crosses(seat).is_empty() => {
            (tr!("qwixx-prompt-cross"), tr!("qwixx-prompt-colour-only", sum))
        }
        (false, _) => (tr!("qwixx-prompt-cross-two"), tr!("qwixx-prompt-white-then-colour", sum)),
        _ if may_add && seat_view.pick.colour.is_none() => {
            let boxes = terms::boxes(game.sheet(), crosses(seat_view.pick));
            (tr!("qwixx-prompt-add-colour"), tr!("qwixx-prompt-colour-next", boxes))
        }
        _ if may_add => (tr!("qwixx-prompt-add-white", sum), picked(seat_view)),
        _ => (tr!("qwixx-prompt-confirm-or-take-back"), picked(seat_view)),
    }
}

fn picked(seat_view: &SeatView<'_>) -> String {
    let SeatView { ref game, activity, pick, .. } = *seat_view;
    match (game.phase(), activity) {
        (Phase::Colour, Activity::Waiting) => tr!("qwixx-prompt-roller-choosing"),
        _ if !seat_view.has_pick() => tr!("qwixx-prompt-hidden"),
        _ => tr!("qwixx-prompt-picked", boxes = terms::boxes(game.sheet(), crosses(pick))),
    }
}

fn waiting_for(seat_view: &SeatView<'_>) -> String {
    let waiting = seat_view.snapshot.waiting();
    let others =
        if seat_view.is_you(seat_view.seat) { waiting.without(seat_view.seat) } else { waiting };
    tr!("qwixx-prompt-waiting", count = others.len(), names = seat_view.names(others))
}

/// Tells why people at this computer are not called to the card.
fn stuck(seat_view: &SeatView<'_>) -> Option<String> {
    let SeatView { snapshot, game, .. } = seat_view;
    let stuck: Seats = snapshot.yours.iter().filter(|&seat| game.must_pass(seat)).collect();
    if let Some(seat) = stuck.iter().find(|&seat| game.costs_penalty(seat, Choice::default())) {
        let name = seat_view.name(seat);
        return Some(tr!("qwixx-prompt-stuck-penalty", name, cost = Card::PENALTY_COST));
    }
    let (count, names) = (stuck.len(), seat_view.names(stuck));
    (count > 0).then(|| tr!("qwixx-prompt-stuck", count, names))
}

/// Tells what a press on `cross` would give up.
pub(super) fn skipped_boxes(seat_view: &SeatView<'_>, cross: Cross) -> String {
    let (sheet, skipped) = (seat_view.game.sheet(), seat_view.skipped_by(cross));
    let subject = terms::subject(sheet, [cross]);
    let numbers = words::list(skipped.iter().map(|it| sheet.number(it).to_string()));
    match (cross.locks(), skipped.iter().count()) {
        (false, count @ ..=4) => tr!("qwixx-skips", subject, count, numbers),
        (false, count) => tr!("qwixx-skips-many", subject, count),
        (true, count @ ..=4) => tr!("qwixx-locks-and-skips", subject, count, numbers),
        (true, count) => tr!("qwixx-locks-and-skips-many", subject, count),
    }
}
