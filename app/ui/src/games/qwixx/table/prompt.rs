//! The line that says what to do now, and the buttons that do it.

use crisscross_engine::coach::Hint;
use crisscross_engine::qwixx::{Card, Choice, Cross, Phase, Row};
use crisscross_engine::{Seat, Seats};
use iced::widget::{column, row};
use iced::{Center, Fill};

use super::seat_view::{Activity, SeatView};
use super::view::TableView;
use super::{Message, covers, large_card};
use crate::art::Icon;
use crate::component::end_screen;
use crate::component::table::Action;
use crate::fit::Fit;
use crate::games::qwixx::advice;
use crate::games::qwixx::card::crosses;
use crate::games::qwixx::terms;
use crate::palette::{BAR, GOLD, MINT};
use crate::widget::{Control, Element, Face, TextStyle, icon, icon_button, label, paragraph};
use crate::words;

/// It holds the focus while there is nothing to press, so that an early Enter does nothing.
const REST: &str = "Please wait";

/// The bar, and the name of the control that is most likely wanted next.
pub(super) fn view(table: &TableView<'_>) -> (Element<'static, Message>, String) {
    let TableView { seat_view, fit, .. } = *table;
    let (headline, detail) = lines(table);
    let (detail, paint) = match (table.recent.warning(table.now), table.attended) {
        (Some(warning), _) => (warning.words.clone(), GOLD),
        (None, Some(cross)) if seat_view.advised().all(|own| own != cross) => {
            (price(seat_view, cross), MINT)
        }
        (None, _) => (detail, MINT),
    };
    let words = column![
        label(headline, TextStyle::TITLE.sized(fit.pick(21.0, 17.0))),
        paragraph(detail, TextStyle::CAPTION.sized(fit.pick(15.0, 13.0)), paint).line_height(1.12),
    ];
    let height = fit.pick(62.0, 52.0);
    // A table that cannot be paused has this corner free.
    let corner = (table.capabilities.can_pause(seat_view.snapshot)
        && seat_view.activity != Activity::Paused)
        .then(|| {
            let pause = icon_button("Pause", Icon::Pause, Face::GREEN, height - 6.0).height(height);
            pause.on_press(Message::Asked(Action::SetPaused(true)))
        });
    let has_hints = table.capabilities.may_control
        && !seat_view.snapshot.yours.is_empty()
        && !seat_view.snapshot.is_guided;
    let hint = (has_hints && seat_view.activity != Activity::Over).then(|| {
        let hint = icon_button("Hint", Icon::Bulb, Face::GREEN, height - 6.0).height(height);
        hint.on_press_if(
            seat_view.activity == Activity::Choosing,
            Message::Asked(Action::Hint(None)),
        )
    });
    let (lead, focus) = lead(table);
    let advised = seat_view.advised().next().filter(|&cross| seat_view.lit.contains(cross));
    let focus = match advised {
        Some(cross) => large_card::name(seat_view.game.sheet(), cross),
        None if seat_view.is_told_to_pass() => "Pass".to_owned(),
        None => focus,
    };
    let bar = row![
        corner,
        hint,
        words.width(Fill),
        second(seat_view, fit).map(|button| button.width(fit.pick(140, 112)).height(height)),
        lead.map(|button| button.width(fit.pick(176, 132)).height(height)),
    ];
    (bar.spacing(fit.pick(12, 10)).align_y(Center).height(height).into(), focus)
}

fn button(
    name: &str,
    (symbol, words): (Option<Icon>, &str),
    note: Option<String>,
    face: Face,
    fit: Fit,
) -> Control<'static, Message> {
    let first = row![
        symbol.map(|symbol| icon(symbol, fit.pick(24.0, 20.0))),
        label(words, TextStyle::BUTTON.sized(fit.pick(20.0, 18.0)))
    ];
    let note = note.map(|note| label(note, TextStyle::BADGE.sized(13.0)));
    let content = column![first.spacing(8).align_y(Center), note].spacing(-2.0).align_x(Center);
    Control::new(name, face, content).padding([0, 6])
}

fn second(seat_view: &SeatView<'_>, fit: Fit) -> Option<Control<'static, Message>> {
    let (words, note, message) = match seat_view.pick {
        _ if !seat_view.may_choose() => return None,
        Choice { white: None, colour: None } => {
            let cost =
                seat_view.pass_costs().then(|| format!("Lose {} points", Card::PENALTY_COST));
            ("Pass", cost, Message::Pass)
        }
        _ => ("Take back", None, Message::TakeBack),
    };
    let bulb = seat_view.is_told_to_pass().then_some(Icon::Bulb);
    Some(button(words, (bulb, words), note, Face::GREEN, fit).on_press(message))
}

/// The gold button, and where the focus belongs. Only a hint puts it on Pass.
fn lead(table: &TableView<'_>) -> (Option<Control<'static, Message>>, String) {
    let TableView { seat_view, fit, .. } = *table;
    let gold = |name: &str, symbol, words, message| {
        let button = button(name, (Some(symbol), words), None, Face::GOLD, fit);
        (Some(button.on_press_maybe(message)), name.to_owned())
    };
    let plain = |words, symbol, message| gold(words, symbol, words, Some(message));
    let rest = || {
        let rest = Control::new(REST, Face::flat(BAR, MINT, 14.0), icon(Icon::Dots, 28.0));
        (Some(rest.on_arrows(None, None)), REST.to_owned())
    };
    match (seat_view.activity, crosses(seat_view.pick).count()) {
        (Activity::Countdown, _) if seat_view.may_roll() => {
            plain("Start now", Icon::Dice, Message::Roll)
        }
        (Activity::Rolling, _) if seat_view.may_roll() => plain("Roll", Icon::Dice, Message::Roll),
        (Activity::HandOver, _) => (None, covers::TAKE_CARD.to_owned()),
        (Activity::Choosing, _) if seat_view.is_tumbling => rest(),
        (Activity::Choosing, 0) => {
            let first = seat_view
                .cheapest(|_| true)
                .map(|cross| large_card::name(seat_view.game.sheet(), cross));
            (gold("Confirm", Icon::Check, "Confirm", None).0, first.unwrap_or_default())
        }
        (Activity::Choosing, 1) => plain("Confirm", Icon::Check, Message::Confirm),
        // Under a new name it takes the focus again, after the second pick too.
        (Activity::Choosing, _) => {
            gold("Confirm both", Icon::Check, "Confirm", Some(Message::Confirm))
        }
        (Activity::Paused, _) if table.capabilities.may_control => {
            plain("Carry on", Icon::Play, Message::Asked(Action::SetPaused(false)))
        }
        (Activity::Over, _) if !table.recent.is_ending(table.now) => {
            plain("Results", Icon::Crown, Message::LookBack(false))
        }
        _ => rest(),
    }
}

fn lines(table: &TableView<'_>) -> (String, String) {
    let seat_view = table.seat_view;
    let (roller, cost) = (seat_view.game.roller(), Card::PENALTY_COST);
    let own = |headline: &str, detail: &str| (headline.to_owned(), detail.to_owned());
    match seat_view.activity {
        _ if seat_view.is_tumbling => {
            own("The dice are rolling…", "Everyone may use the white dice.")
        }
        Activity::Countdown if seat_view.may_roll() => {
            own("Get ready!", "Press any key to start now.")
        }
        Activity::Countdown => own("Get ready!", "The game starts for everyone at once."),
        Activity::Rolling if seat_view.may_roll() && seat_view.snapshot.roll.is_none() => {
            (format!("{} roll!", seat_view.whose(roller)), "Take your time.".to_owned())
        }
        Activity::Rolling if seat_view.may_roll() => (
            format!("{} roll!", seat_view.whose(roller)),
            format!("The dice roll themselves in {}.", table.roll_in),
        ),
        Activity::Rolling => (
            format!("{} is about to roll.", seat_view.name(roller)),
            "Everyone may use the white dice.".to_owned(),
        ),
        Activity::HandOver => (
            format!("{} is next to choose.", seat_view.name(seat_view.seat)),
            stuck(seat_view)
                .unwrap_or_else(|| "Choices stay hidden until all have chosen.".to_owned()),
        ),
        Activity::Choosing => hinting(seat_view).unwrap_or_else(|| choosing(seat_view)),
        Activity::Stuck if seat_view.pass_costs() => (
            format!("Nothing fits: you lose {cost} points."),
            "You rolled, and no dice make an open box. That is a penalty.".to_owned(),
        ),
        Activity::Stuck if seat_view.game.phase() == Phase::Colour => {
            own("No colour sum fits.", "Your white cross stands, so there is no penalty.")
        }
        Activity::Stuck if seat_view.snapshot.is_guided => (
            format!("You have no {} to cross.", white_sum(seat_view)),
            "Passing costs nothing.".to_owned(),
        ),
        Activity::Stuck => (
            format!("You have no {} to cross.", white_sum(seat_view)),
            "You pass in a moment. It costs nothing.".to_owned(),
        ),
        Activity::Waiting => {
            (waiting_for(seat_view), stuck(seat_view).unwrap_or_else(|| picked(seat_view)))
        }
        Activity::Paused => own("Paused", "Nothing happens until you carry on."),
        Activity::Over => (
            "The game is over.".to_owned(),
            end_screen::forfeit(seat_view.snapshot)
                .unwrap_or_else(|| super::results::reason(seat_view)),
        ),
    }
}

fn white_sum(seat_view: &SeatView<'_>) -> u8 {
    seat_view.game.dice().map_or(0, |dice| dice.white_sum())
}

/// The hint, until it has been picked or something else has.
fn hinting(seat_view: &SeatView<'_>) -> Option<(String, String)> {
    let Hint::Crosses(choice) = seat_view.hint()? else { return None };
    let is_followed =
        crosses(seat_view.pick).all(|picked| crosses(choice).any(|own| own == picked));
    let (game, seat) = (&seat_view.game, seat_view.seat);
    match seat_view.pick {
        _ if !is_followed => None,
        pick if pick != Choice::default() && seat_view.advised().next().is_none() => {
            Some(("Now confirm.".to_owned(), picked(seat_view)))
        }
        _ => Some((
            format!("Hint: {}", advice::deed(game, seat, choice)),
            advice::reason(game, seat, choice),
        )),
    }
}

fn choosing(seat_view: &SeatView<'_>) -> (String, String) {
    const COLOUR_SUM: &str = "one white die + one colour die";
    let (game, seat, sum) = (&seat_view.game, seat_view.seat, white_sum(seat_view));
    let is_roller = seat == game.roller();
    let may_add = is_roller && game.phase() == Phase::White && !seat_view.lit.is_empty();
    let (headline, detail) = match seat_view.pick {
        Choice { white: None, colour: None } if game.phase() == Phase::Colour => {
            let has_lock = Row::COLOURED.into_iter().any(|row| game.is_locked(row));
            let headline =
                if has_lock { "A row is locked: choose again." } else { "Cross a raised box." };
            (headline.to_owned(), format!("Cross {COLOUR_SUM}, or pass."))
        }
        Choice { white: None, colour: None } if !is_roller => (
            format!("Cross a raised {sum}, or pass."),
            format!("{} rolled, so passing costs you nothing.", seat_view.name(game.roller())),
        ),
        Choice { white: None, colour: None } if game.white_crosses(seat).is_empty() => (
            "Cross a raised box.".to_owned(),
            format!("You have no {sum} to cross, so use {COLOUR_SUM}."),
        ),
        Choice { white: None, colour: None } => (
            "Cross one raised box, or two.".to_owned(),
            format!("First the white {sum}, then {COLOUR_SUM}."),
        ),
        Choice { colour: None, .. } if may_add => (
            "Now cross a raised box, or confirm.".to_owned(),
            format!("{} Next: {COLOUR_SUM}.", picked(seat_view)),
        ),
        _ if may_add => (format!("Cross a raised {sum} too, or confirm."), picked(seat_view)),
        _ => ("Confirm, or take it back.".to_owned(), picked(seat_view)),
    };
    (headline, detail)
}

fn picked(seat_view: &SeatView<'_>) -> String {
    let boxes =
        crosses(seat_view.pick).map(|cross| terms::label(seat_view.game.sheet().label(cross)));
    match words::list(boxes) {
        _ if seat_view.game.phase() == Phase::Colour && seat_view.activity == Activity::Waiting => {
            "The roller is choosing a colour cross.".to_owned()
        }
        none if none.is_empty() => "Choices stay hidden until all have chosen.".to_owned(),
        boxes => format!("You picked {boxes}."),
    }
}

fn waiting_for(seat_view: &SeatView<'_>) -> String {
    let waiting = seat_view.snapshot.waiting();
    let others =
        if seat_view.is_you(seat_view.seat) { waiting.without(seat_view.seat) } else { waiting };
    match others.iter().next() {
        Some(seat) if others.len() == 1 => format!("Waiting for {}…", seat_view.name(seat)),
        Some(_) => format!("Waiting for {} players…", others.len()),
        None => "Done.".to_owned(),
    }
}

/// Tells why people at this computer are not called to the card.
fn stuck(seat_view: &SeatView<'_>) -> Option<String> {
    let game = &seat_view.game;
    let stuck: Seats =
        seat_view.snapshot.yours.iter().filter(|&seat| game.must_pass(seat)).collect();
    let pays = |&seat: &Seat| game.costs_penalty(seat, Choice::default());
    if let Some(seat) = stuck.iter().find(pays) {
        return Some(format!(
            "{} can cross nothing, and loses {} points.",
            seat_view.name(seat),
            Card::PENALTY_COST
        ));
    }
    let names = words::list(stuck.iter().map(|seat| seat_view.name(seat)));
    (!stuck.is_empty()).then(|| format!("{names} can cross nothing this time."))
}

fn price(seat_view: &SeatView<'_>, cross: Cross) -> String {
    let sheet = seat_view.game.sheet();
    let lost: Vec<_> =
        seat_view.price_of(cross).iter().map(|lost| sheet.number(lost).to_string()).collect();
    let price = match lost.len() {
        0 => "nothing".to_owned(),
        1..=4 => format!("the {}", words::list(lost)),
        count => format!("{count} boxes"),
    };
    let lock = if cross.locks() { "locks the row, and " } else { "" };
    format!("{} {lock}gives up {price}.", sheet.label(cross).title())
}
