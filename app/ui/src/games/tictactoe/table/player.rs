//! A player's card: their figure, name, mark and tally.

use crisscross_engine::BestOf;
use crisscross_engine::tictactoe::Game;
use iced::widget::column;

use crate::component::chibi;
use crate::component::prelude::*;
use crate::component::table::Action;
use crate::games::tictactoe::{marks, terms};

type Element = crate::widget::Element<'static, Action>;

pub(super) fn card(snapshot: &Snapshot, game: &Game, seat: Seat, context: Context) -> Element {
    let Context { capabilities, fit, .. } = context;
    let (player, mark) = (snapshot.setup.player(seat), game.mark(seat));
    let is_to_move = snapshot.waiting().contains(seat);
    let (absence, colour) = (capabilities.seats[seat.index()].absence, marks::paint(mark));
    let (mood, state) = match snapshot.winners {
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
    let symbol = container(icon(marks::icon(mark), 28.0)).center(44);
    let name = column![label(player.name.as_str(), TextStyle::TITLE), role].width(Fill);
    let identity = row![surface(Face::flat(colour, WHITE, 12.0), symbol), name];
    let figure = stack![chibi::player(snapshot, seat, mood, context), container(state).padding(8)];
    let content = column![
        capabilities.with_emote(figure, seat, fit.pick(120.0, 96.0)),
        identity.spacing(10).align_y(Center),
        tally(snapshot, seat),
        (snapshot.setup.best_of() != BestOf::One).then(|| series(snapshot, seat, colour, fit)),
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

/// One pip for each round of the series: a star for a win.
fn series(snapshot: &Snapshot, seat: Seat, colour: Paint, fit: Fit) -> Element {
    let side = fit.pick(26.0, 22.0);
    let pips = (0..snapshot.setup.best_of().rounds()).map(|round| {
        let (face, symbol) = match snapshot.tally.series().get(round) {
            Some(winners) if winners.contains(seat) => {
                (Face::flat(colour, WHITE, side), Some(Icon::Star))
            }
            Some(&Seats::NONE) => (Face::flat(PAPER_LIP, INK, side), Some(Icon::Dash)),
            Some(_) => (Face::flat(PAPER_LIP, INK, side), Some(Icon::Close)),
            None => (Face::flat(CLEAR, INK, side).outline(PAPER_LIP, 2.0), None),
        };
        surface(face, container(symbol.map(|symbol| icon(symbol, side * 0.62))).center(side))
    });
    container(row(pips).spacing(fit.pick(6, 4))).center_x(Fill).into()
}
