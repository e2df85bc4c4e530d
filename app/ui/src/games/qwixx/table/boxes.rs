//! The rows of a card that can be crossed on, with a control for each box.

use crisscross_engine::qwixx::{Cross, Crosses, Row};
use iced::FillPortion;

use super::seat_view::SeatView;
use super::view::TableView;
use super::{Message, prompt};
use crate::component::prelude::*;
use crate::games::qwixx::card::square::{Square, State, draw_advice};
use crate::games::qwixx::card::{CardPicture, crosses, portion};

/// One seat's card, and what lies on it besides its crosses.
pub(super) struct Boxes<'a> {
    seat_view: &'a SeatView<'a>,
    picture: CardPicture,
    picked: Crosses,
    at_risk: Crosses,
    /// The boxes that invite a cross, and those of them that the white sum makes.
    raised: Crosses,
    white: Crosses,
    /// Where a pencilled cross could go instead.
    alternatives: Crosses,
    outlined: [Option<Cross>; 2],
}

impl<'a> Boxes<'a> {
    pub(super) fn new(table: &TableView<'_>, seat_view: &'a SeatView<'a>) -> Self {
        let SeatView { ref game, seat, pick, .. } = *seat_view;
        let own = |(owner, cross): (Seat, Cross)| (owner == seat).then_some(cross);
        let pointed_at = table.pointed_at.and_then(own);
        let refused = table.recent.warning(table.context.now).and_then(|it| own(it.cross?));
        let would_skip = pointed_at.map(|cross| seat_view.skipped_by(cross)).unwrap_or_default();
        let (raised, alternatives) = seat_view.shown_moves();
        Self {
            seat_view,
            picture: table.card_picture(seat_view),
            picked: crosses(pick).collect(),
            at_risk: seat_view.given_up_by(pick).iter().chain(would_skip.iter()).collect(),
            raised,
            // With the white cross picked, a roller is offered only colour crosses.
            white: match pick.white {
                Some(_) if seat == game.roller() => Crosses::default(),
                _ => game.white_crosses(seat),
            },
            alternatives,
            outlined: [refused, pointed_at],
        }
    }

    /// The band of `row`, with its boxes `inset` from their cells and rounded by `radius`.
    pub(super) fn row(&self, row: Row, inset: Vector, radius: f32) -> Element<'static, Message> {
        let picture = self.picture;
        let controls = row.boxes().map(|cross| {
            let square = self.square(cross);
            let lift = if square.state.is_lit() { inset.y.min(2.0) } else { 0.0 };
            container(self.control(square, radius)).padding([inset.y - lift, inset.x]).into()
        });
        let cells = row![space().width(Fill)].extend(controls).push(space().width(Fill));
        painted(cells.height(FillPortion(portion(row))), move |renderer, look, bounds| {
            picture.draw_band(renderer, look, (row, bounds));
            if !row.is_bonus() {
                picture.draw_lock(renderer, look, (row, bounds), inset);
            }
        })
    }

    fn square(&self, cross: Cross) -> Square {
        let square = self.picture.square(cross);
        let state = match self.raised.contains(cross) {
            _ if self.picked.contains(cross) => State::Picked,
            true if self.white.contains(cross) => State::LitWhite,
            true => State::LitColour,
            false if self.alternatives.contains(cross) => State::Alternative,
            false if self.at_risk.contains(cross) => State::AtRisk,
            false => square.state,
        };
        Square { state, ..square }
    }

    /// What crossing it would give up, or that it cannot be crossed, unless that is for the player to find.
    fn detail(&self, Square { cross, state, .. }: Square) -> Option<String> {
        if state.is_offered() {
            Some(prompt::skipped_boxes(self.seat_view, cross))
        } else {
            let is_out_of_reach =
                matches!(state, State::Open | State::AtRisk) && !self.seat_view.hides_moves();
            is_out_of_reach.then(|| tr!("reader-box-not-now"))
        }
    }

    fn control(&self, square: Square, radius: f32) -> Control<'static, Message> {
        let Square { cross, state, .. } = square;
        let seat_view @ &SeatView { seat, .. } = self.seat_view;
        let is_advised = seat_view.advised().any(|own| own == cross);
        let face = square.face(radius, is_advised);
        let face = if self.outlined.contains(&Some(cross)) { face.outline(INK, 3.5) } else { face };
        let content = drawing(Fill, Fill, move |renderer, look, bounds| {
            square.draw(renderer, look, bounds);
            if is_advised {
                draw_advice(renderer, look, bounds);
            }
        });
        let control = Control::new(seat_view.box_name(cross), face, content)
            .role(Role::Cell)
            .value(tr!("qwixx-cell", state = words::selector(state)))
            .detail(|| self.detail(square))
            .selected(square.is_crossed())
            .on_press(Message::Pressed(seat, cross))
            .width(Fill)
            .height(Fill);
        match state {
            _ if state.is_offered() => {
                control.on_attention(Message::PointedAt(seat, cross), Message::Left(seat, cross))
            }
            State::Picked if seat_view.may_choose() => control,
            // Stopping only at the legal boxes would give them away.
            State::Open | State::AtRisk if seat_view.hides_moves() && seat_view.may_choose() => {
                control
            }
            _ => control.mouse_only(),
        }
    }
}
