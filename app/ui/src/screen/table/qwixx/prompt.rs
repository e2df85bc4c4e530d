//! The line that says what to do now, and the buttons that do it.

use crisscross_engine::coach::Hint;
use crisscross_engine::qwixx::{Card, Choice, Cross, Phase, Row};
use crisscross_engine::{Seat, Seats};
use iced::widget::{column, row};
use iced::{Center, Fill};

use super::sight::{Sight, Step, crosses};
use super::view::Scene;
use super::{Message, advice, card, covers};
use crate::art::Icon;
use crate::fit::Fit;
use crate::look::{BAR, GOLD, MINT};
use crate::screen::table::Action;
use crate::screen::words;
use crate::widget::{Control, Element, Face, Type, icon, icon_button, label, paragraph};

/// It holds the focus while there is nothing to press, so that an early Enter does nothing.
const REST: &str = "Please wait";

/// The bar, and the name of the control that is most likely wanted next.
pub(super) fn view(scene: &Scene<'_>) -> (Element<'static, Message>, String) {
    let Scene { sight, fit, .. } = *scene;
    let (headline, detail) = lines(scene);
    let (detail, paint) = match (scene.news.warning(scene.now), scene.attended) {
        (Some(warning), _) => (warning.words.clone(), GOLD),
        (None, Some(cross)) if sight.advised().all(|own| own != cross) => {
            (price(sight, cross), MINT)
        }
        (None, _) => (detail, MINT),
    };
    let words = column![
        label(headline, Type::TITLE.sized(fit.pick(21.0, 17.0))),
        paragraph(detail, Type::CAPTION.sized(fit.pick(15.0, 13.0)), paint).line_height(1.12),
    ];
    let height = fit.pick(62.0, 52.0);
    // A table that cannot be paused has this corner free.
    let corner = (scene.terms.can_pause(sight.snapshot) && sight.step != Step::Paused).then(|| {
        let pause = icon_button("Pause", Icon::Pause, Face::GREEN, height - 6.0).height(height);
        pause.on_press(Message::Asked(Action::SetPaused(true)))
    });
    let has_hints =
        scene.terms.may_steer && !sight.snapshot.yours.is_empty() && !sight.snapshot.is_guided;
    let hint = (has_hints && sight.step != Step::Over).then(|| {
        let hint = icon_button("Hint", Icon::Bulb, Face::GREEN, height - 6.0).height(height);
        hint.on_press_if(sight.step == Step::Choosing, Message::Asked(Action::Hint(None)))
    });
    let (lead, focus) = lead(scene);
    let advised = sight.advised().next().filter(|&cross| sight.lit.contains(cross));
    let focus = match advised {
        Some(cross) => card::name(sight.game.sheet(), cross),
        None if sight.is_told_to_pass() => "Pass".to_owned(),
        None => focus,
    };
    let bar = row![
        corner,
        hint,
        words.width(Fill),
        second(sight, fit).map(|button| button.width(fit.pick(140, 112)).height(height)),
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
        label(words, Type::BUTTON.sized(fit.pick(20.0, 18.0)))
    ];
    let note = note.map(|note| label(note, Type::BADGE.sized(13.0)));
    let content = column![first.spacing(8).align_y(Center), note].spacing(-2.0).align_x(Center);
    Control::new(name, face, content).padding([0, 6])
}

fn second(sight: &Sight<'_>, fit: Fit) -> Option<Control<'static, Message>> {
    let (words, note, message) = match sight.pick {
        _ if !sight.may_choose() => return None,
        Choice { white: None, colour: None } => {
            let cost = sight.pass_costs().then(|| format!("Lose {} points", Card::PENALTY_COST));
            ("Pass", cost, Message::Pass)
        }
        _ => ("Take back", None, Message::TakeBack),
    };
    let bulb = sight.is_told_to_pass().then_some(Icon::Bulb);
    Some(button(words, (bulb, words), note, Face::GREEN, fit).on_press(message))
}

/// The gold button, and where the focus belongs. Only a hint puts it on Pass.
fn lead(scene: &Scene<'_>) -> (Option<Control<'static, Message>>, String) {
    let Scene { sight, fit, .. } = *scene;
    let gold = |name: &str, symbol, words, message| {
        let button = button(name, (Some(symbol), words), None, Face::GOLD, fit);
        (Some(button.on_press_maybe(message)), name.to_owned())
    };
    let plain = |words, symbol, message| gold(words, symbol, words, Some(message));
    let rest = || {
        let rest = Control::new(REST, Face::flat(BAR, MINT, 14.0), icon(Icon::Dots, 28.0));
        (Some(rest.on_arrows(None, None)), REST.to_owned())
    };
    match (sight.step, crosses(sight.pick).count()) {
        (Step::Countdown, _) if sight.may_roll() => plain("Start now", Icon::Dice, Message::Roll),
        (Step::Rolling, _) if sight.may_roll() => plain("Roll", Icon::Dice, Message::Roll),
        (Step::HandOver, _) => (None, covers::TAKE_CARD.to_owned()),
        (Step::Choosing, _) if sight.is_tumbling => rest(),
        (Step::Choosing, 0) => {
            let first = sight.cheapest(|_| true).map(|cross| card::name(sight.game.sheet(), cross));
            (gold("Confirm", Icon::Check, "Confirm", None).0, first.unwrap_or_default())
        }
        (Step::Choosing, 1) => plain("Confirm", Icon::Check, Message::Confirm),
        // Under a new name it takes the focus again, after the second pick too.
        (Step::Choosing, _) => gold("Confirm both", Icon::Check, "Confirm", Some(Message::Confirm)),
        (Step::Paused, _) if scene.terms.may_steer => {
            plain("Carry on", Icon::Play, Message::Asked(Action::SetPaused(false)))
        }
        (Step::Over, _) if !scene.news.is_ending(scene.now) => {
            plain("Results", Icon::Crown, Message::LookBack(false))
        }
        _ => rest(),
    }
}

fn lines(scene: &Scene<'_>) -> (String, String) {
    let sight = scene.sight;
    let (roller, cost) = (sight.game.roller(), Card::PENALTY_COST);
    let own = |headline: &str, detail: &str| (headline.to_owned(), detail.to_owned());
    match sight.step {
        _ if sight.is_tumbling => own("The dice are rolling…", "Everyone may use the white dice."),
        Step::Countdown if sight.may_roll() => own("Get ready!", "Press any key to start now."),
        Step::Countdown => own("Get ready!", "The game starts for everyone at once."),
        Step::Rolling if sight.may_roll() && sight.snapshot.roll.is_none() => {
            (format!("{} roll!", sight.whose(roller)), "Take your time.".to_owned())
        }
        Step::Rolling if sight.may_roll() => (
            format!("{} roll!", sight.whose(roller)),
            format!("The dice roll themselves in {}.", scene.roll_in),
        ),
        Step::Rolling => (
            format!("{} is about to roll.", sight.name(roller)),
            "Everyone may use the white dice.".to_owned(),
        ),
        Step::HandOver => (
            format!("{} is next to choose.", sight.name(sight.seat)),
            stuck(sight).unwrap_or_else(|| "Choices stay hidden until all have chosen.".to_owned()),
        ),
        Step::Choosing => hinting(sight).unwrap_or_else(|| choosing(sight)),
        Step::Stuck if sight.pass_costs() => (
            format!("Nothing fits: you lose {cost} points."),
            "You rolled, and no dice make an open box. That is a penalty.".to_owned(),
        ),
        Step::Stuck if sight.game.phase() == Phase::Colour => {
            own("No colour sum fits.", "Your white cross stands, so there is no penalty.")
        }
        Step::Stuck if sight.snapshot.is_guided => (
            format!("You have no {} to cross.", white_sum(sight)),
            "Passing costs nothing.".to_owned(),
        ),
        Step::Stuck => (
            format!("You have no {} to cross.", white_sum(sight)),
            "You pass in a moment. It costs nothing.".to_owned(),
        ),
        Step::Waiting => (waiting_for(sight), stuck(sight).unwrap_or_else(|| picked(sight))),
        Step::Paused => own("Paused", "Nothing happens until you carry on."),
        Step::Over => ("The game is over.".to_owned(), super::results::reason(sight)),
    }
}

fn white_sum(sight: &Sight<'_>) -> u8 {
    sight.game.dice().map_or(0, |dice| dice.white_sum())
}

/// The hint, until it has been picked or something else has.
fn hinting(sight: &Sight<'_>) -> Option<(String, String)> {
    let Hint::Crosses(choice) = sight.hint()? else { return None };
    let is_followed = crosses(sight.pick).all(|picked| crosses(choice).any(|own| own == picked));
    let (game, seat) = (&sight.game, sight.seat);
    match sight.pick {
        _ if !is_followed => None,
        pick if pick != Choice::default() && sight.advised().next().is_none() => {
            Some(("Now confirm.".to_owned(), picked(sight)))
        }
        _ => Some((
            format!("Hint: {}", advice::deed(game, seat, choice)),
            advice::reason(game, seat, choice),
        )),
    }
}

fn choosing(sight: &Sight<'_>) -> (String, String) {
    const COLOUR_SUM: &str = "one white die + one colour die";
    let (game, seat, sum) = (&sight.game, sight.seat, white_sum(sight));
    let is_roller = seat == game.roller();
    let may_add = is_roller && game.phase() == Phase::White && !sight.lit.is_empty();
    let (headline, detail) = match sight.pick {
        Choice { white: None, colour: None } if game.phase() == Phase::Colour => {
            let has_lock = Row::COLOURED.into_iter().any(|row| game.is_locked(row));
            let headline =
                if has_lock { "A row is locked: choose again." } else { "Cross a raised box." };
            (headline.to_owned(), format!("Cross {COLOUR_SUM}, or pass."))
        }
        Choice { white: None, colour: None } if !is_roller => (
            format!("Cross a raised {sum}, or pass."),
            format!("{} rolled, so passing costs you nothing.", sight.name(game.roller())),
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
            format!("{} Next: {COLOUR_SUM}.", picked(sight)),
        ),
        _ if may_add => (format!("Cross a raised {sum} too, or confirm."), picked(sight)),
        _ => ("Confirm, or take it back.".to_owned(), picked(sight)),
    };
    (headline, detail)
}

fn picked(sight: &Sight<'_>) -> String {
    let boxes = crosses(sight.pick).map(|cross| sight.game.sheet().label(cross).to_string());
    match words::list(boxes) {
        _ if sight.game.phase() == Phase::Colour && sight.step == Step::Waiting => {
            "The roller is choosing a colour cross.".to_owned()
        }
        none if none.is_empty() => "Choices stay hidden until all have chosen.".to_owned(),
        boxes => format!("You picked {boxes}."),
    }
}

fn waiting_for(sight: &Sight<'_>) -> String {
    let waiting = sight.snapshot.waiting();
    let others = if sight.is_you(sight.seat) { waiting.without(sight.seat) } else { waiting };
    match others.iter().next() {
        Some(seat) if others.len() == 1 => format!("Waiting for {}…", sight.name(seat)),
        Some(_) => format!("Waiting for {} players…", others.len()),
        None => "Done.".to_owned(),
    }
}

/// Tells why people at this computer are not called to the card.
fn stuck(sight: &Sight<'_>) -> Option<String> {
    let game = &sight.game;
    let stuck: Seats = sight.snapshot.yours.iter().filter(|&seat| game.must_pass(seat)).collect();
    let pays = |&seat: &Seat| game.costs_penalty(seat, Choice::default());
    if let Some(seat) = stuck.iter().find(pays) {
        return Some(format!(
            "{} can cross nothing, and loses {} points.",
            sight.name(seat),
            Card::PENALTY_COST
        ));
    }
    let names = words::list(stuck.iter().map(|seat| sight.name(seat)));
    (!stuck.is_empty()).then(|| format!("{names} can cross nothing this time."))
}

fn price(sight: &Sight<'_>, cross: Cross) -> String {
    let sheet = sight.game.sheet();
    let lost: Vec<_> =
        sight.price_of(cross).iter().map(|lost| sheet.number(lost).to_string()).collect();
    let price = match lost.len() {
        0 => "nothing".to_owned(),
        1..=4 => format!("the {}", words::list(lost)),
        count => format!("{count} boxes"),
    };
    let lock = if cross.locks() { "locks the row, and " } else { "" };
    format!("{} {lock}gives up {price}.", sheet.label(cross).title())
}
