//! The time left for a decision: a coloured edge round the window, and the seconds in a pill.

use std::f32::consts::TAU;
use std::time::Duration;

use super::prelude::*;

/// One seat's clock, as it stands now.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Reading {
    left: Duration,
    urgency: Urgency,
    is_running: bool,
    is_yours: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Urgency {
    Green,
    Yellow,
    Orange,
    Red,
}

impl Urgency {
    /// Of two minutes, the colour changes with 60, 30 and 10 seconds left.
    fn new(left: Duration, full: Duration) -> Self {
        [(12, Self::Red), (4, Self::Orange), (2, Self::Yellow)]
            .into_iter()
            .find(|&(part, _)| left <= full / part)
            .map_or(Self::Green, |(_, urgency)| urgency)
    }

    const fn paint(self) -> Paint {
        Paint::hex(match self {
            Self::Green => 0x4ADE80,
            Self::Yellow => 0xFFD21F,
            Self::Orange => 0xFF9124,
            Self::Red => 0xFF5252,
        })
    }
}

impl Reading {
    /// The clock of `seat`, if it has one, `age` after the snapshot was taken.
    pub(crate) fn new(snapshot: &Snapshot, seat: Seat, age: Duration) -> Option<Self> {
        let clock = snapshot.clocks[seat.index()]?;
        let left = clock.left_after(age);
        Some(Self {
            left,
            urgency: Urgency::new(left, snapshot.setup.timer()?),
            is_running: clock.running,
            is_yours: snapshot.yours.contains(seat),
        })
    }

    pub(crate) fn pill<'a, Message: 'a>(self, fit: Fit) -> Element<'a, Message> {
        let paint = self.urgency.paint();
        let time = label(words::time(self.left), TextStyle::TITLE);
        let content = row![
            icon(if self.is_running { Icon::Clock } else { Icon::Pause }, 24.0).paint(paint),
            time.paint(paint),
            (!fit.compact).then(|| label(tr!("clock-left"), TextStyle::CAPTION).paint(MINT)),
        ];
        let content = container(content.spacing(8).align_y(Center));
        surface(Face::flat(BAR, paint, 24.0), content.center_x(fit.pick(148, 112)).center_y(48))
    }

    /// How bright the edge is, from 0 to 1.
    fn glow(self, reduced_motion: bool) -> f32 {
        if self.urgency == Urgency::Orange && self.is_running && !reduced_motion {
            0.7 + 0.3 * (TAU * self.left.as_secs_f32()).cos()
        } else {
            1.0
        }
    }
}

/// `content`, within the coloured edge while it is the viewer's time that is counted.
pub(crate) fn edged<'a, Message: 'a>(
    content: Element<'a, Message>,
    reading: Option<Reading>,
    reduced_motion: bool,
) -> Element<'a, Message> {
    // Flat bands look like the gradient, and cost the software renderer far less.
    const BANDS: [(f32, f32); 8] = [
        (5.0, 1.0),
        (2.0, 0.52),
        (2.0, 0.43),
        (2.0, 0.34),
        (2.0, 0.26),
        (2.0, 0.18),
        (2.0, 0.11),
        (3.0, 0.05),
    ];
    painted(container(content).width(Fill).height(Fill), move |renderer, look, mut bounds| {
        let Some(reading) = reading.filter(|reading| reading.is_yours) else { return };
        let colour = look.colour(reading.urgency.paint()).scale_alpha(reading.glow(reduced_motion));
        for (width, opacity) in BANDS {
            frame(renderer, bounds, width, colour.scale_alpha(opacity));
            bounds = bounds.shrink(width);
        }
    })
}

/// Four strips rather than one outline, so that a pulse does not repaint all that lies within.
fn frame(renderer: &mut Renderer, bounds: Rectangle, width: f32, colour: Color) {
    let across = Rectangle { height: width, ..bounds };
    let down =
        Rectangle { y: bounds.y + width, width, height: bounds.height - 2.0 * width, ..bounds };
    let bottom = Rectangle { y: bounds.y + bounds.height - width, ..across };
    for strip in [across, bottom, down, Rectangle { x: bounds.x + bounds.width - width, ..down }] {
        fill(renderer, strip, 0.0, colour);
    }
}

#[cfg(test)]
mod tests {
    use super::Urgency::*;
    use super::*;

    #[test]
    fn the_colours_change_at_a_half_a_quarter_and_a_twelfth_of_any_length() {
        let urgency =
            |left, full| Urgency::new(Duration::from_secs(left), Duration::from_secs(full));
        let expected = [Green, Yellow, Yellow, Orange, Orange, Red];
        assert_eq!([61, 60, 31, 30, 11, 10].map(|left| urgency(left, 120)), expected);
        assert_eq!([31, 30, 16, 15, 6, 5].map(|left| urgency(left, 60)), expected);
    }
}
