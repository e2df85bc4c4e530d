//! A player's card: their figure, name, mark and tally, and at the end their honours.

use crisscross_engine::BestOf;
use crisscross_engine::tictactoe::Game;
use iced::widget::column;

use crate::component::prelude::*;
use crate::component::table::Action;
use crate::component::{chibi, end_screen, honours};
use crate::games::tictactoe::{marks, terms};

type Element = crate::widget::Element<'static, Action>;

/// A card that `is_tall` has its side of the window to itself.
pub(super) fn card(
    snapshot: &Snapshot,
    game: &Game,
    seat: Seat,
    is_tall: bool,
    context: Context,
) -> Element {
    let Context { capabilities, fit, .. } = context;
    let (player, mark) = (snapshot.setup.player(seat), game.mark(seat));
    let is_series = snapshot.setup.best_of() != BestOf::One;
    let is_to_move = snapshot.waiting().contains(seat);
    let (absence, colour) = (capabilities.seats[seat.index()].absence, marks::paint(seat));
    let champions = honours::champions(snapshot);
    let (mood, state) = match snapshot.winners {
        // The series outweighs its last round, and a round is not yet the series.
        _ if champions.contains(seat) => (Mood::Cheer, Some(tr!("winner"))),
        Some(winners) if winners.contains(seat) && is_series => {
            (Mood::Cheer, Some(tr!("tictactoe-round-winner")))
        }
        Some(winners) if winners.contains(seat) => (Mood::Cheer, Some(tr!("winner"))),
        Some(Seats::NONE) => (Mood::Surprised, None),
        Some(_) => (Mood::Sulk, None),
        None if absence.is_some() => (Mood::Idle, None),
        None if !is_to_move || snapshot.paused => (Mood::Idle, words::certainty(snapshot, seat)),
        None if snapshot.yours.contains(seat) => (Mood::Think, Some(tr!("tictactoe-your-turn"))),
        None => (Mood::Think, Some(tr!("tictactoe-thinking"))),
    };
    let swap = phrase!("tictactoe-swap", seat = seat.index() + 1);
    let swap = icon_button(swap, Icon::Swap, Face::KEY, 28.0).on_press(Action::Swap(seat));
    let state = match absence {
        Some(absence) => Some(badge(absence(), INK, PAPER)),
        None => state.map(|state| badge(state, GOLD, INK)),
    };

    let plays = || tr!("tictactoe-plays", mark = format!("{mark:?}"));
    let role = player.level().map_or_else(plays, |level| terms::level(level).text);
    let role = label(role, TextStyle::CAPTION).paint(MUTED).width(Fill);
    let role = row![role, capabilities.may_control.then_some(swap)].align_y(Center);
    let symbol = container(marks::symbol(mark, marks::are_swapped(game), 38.0)).center(44);
    let name = column![label(words::called(player), TextStyle::TITLE).whole(), role].width(Fill);
    let identity = row![surface(Face::flat(colour, WHITE, 12.0), symbol), name];
    let figure = stack![chibi::player(snapshot, seat, mood, context), container(state).padding(8)];
    let pips = || end_screen::pips(snapshot, seat, colour, fit.pick(26.0, 22.0));
    let content = column![
        capabilities.with_emote(figure, seat, fit.pick(120.0, 96.0)),
        honours::view(&context.honours.of(snapshot, seat), if is_tall { 4 } else { 1 }, fit),
        identity.spacing(10).align_y(Center),
        tally(snapshot, seat),
        is_series.then(|| container(pips()).center_x(Fill)),
    ];
    let face = if is_to_move {
        Face { fill: GOLD_PALE, ..Face::CARD.lip(GOLD_LIP, 6.0).outline(GOLD, 4.0) }
    } else {
        Face::CARD
    };
    surface(face, content.spacing(8).padding(12).width(Fill).height(Fill))
}

fn tally(snapshot: &Snapshot, seat: Seat) -> Element {
    let tally = &snapshot.tally;
    let counts = [
        tr!("tictactoe-won", count = tally.wins(seat)),
        tr!("tictactoe-drawn", count = tally.draws()),
        tr!("tictactoe-lost", count = tally.losses(seat)),
    ];
    let counts = counts.map(|it| container(label(it, TextStyle::BADGE)).center_x(Fill).into());
    surface(Face::WELL, row(counts).padding([8, 2]))
}
