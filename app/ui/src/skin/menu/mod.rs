//! The shapes of the main menu's buttons.

use iced::widget::container;
use iced::{Color, Fill, Padding};

use super::sketch::{self, Sketch, Spot};
use crate::look::{CLEAR, Paint};
use crate::widget::{Control, Element, Face, painted, surface};

super::skins! { Menu:
    cards,
    slates,
    tickets,
    pebbles,
    signposts,
}

pub(crate) struct Menu {
    name: &'static str,
    /// The colours and the corners for the leading game, the other games and the small buttons.
    pub(super) faces: [Face; 3],
    /// Draws a button in place of its plain face, with the origin in its middle.
    shape: Option<fn(&mut Sketch<'_>, Plate)>,
}

/// How much a button stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rank {
    Leading,
    Game,
    Small,
}

/// A button to draw. Its lip hangs below its size.
#[derive(Clone, Copy)]
struct Plate {
    size: Spot,
    fill: Color,
    lip: Color,
    lip_height: f32,
}

impl Plate {
    /// Draws `outline` as the lip, and again as the top.
    fn raise(self, sketch: &mut Sketch<'_>, outline: impl Fn(&mut Sketch<'_>, Color)) {
        outline(&mut sketch.at((0.0, self.lip_height), 1.0), self.lip);
        outline(sketch, self.fill);
    }
}

impl Menu {
    /// A button of this style, as wide as there is room for.
    pub(crate) fn button<'a, Message: Clone + 'a>(
        &self,
        name: &str,
        rank: Rank,
        content: impl Into<Element<'a, Message>>,
        padding: Padding,
    ) -> Control<'a, Message> {
        let (face, content) = self.dress(rank, content.into(), padding);
        Control::new(name, face, content).width(Fill)
    }

    /// The picture of a button.
    pub(crate) fn plate<'a, Message: 'a>(
        &self,
        rank: Rank,
        content: impl Into<Element<'a, Message>>,
        padding: Padding,
    ) -> Element<'a, Message> {
        let (face, content) = self.dress(rank, content.into(), padding);
        surface(face, content)
    }

    fn dress<'a, Message: 'a>(
        &self,
        rank: Rank,
        content: Element<'a, Message>,
        padding: Padding,
    ) -> (Face, Element<'a, Message>) {
        let face = self.faces[rank as usize];
        let content = container(content).padding(padding).width(Fill).center_y(Fill);
        let Some(shape) = self.shape else { return (face, content.into()) };
        let shaped = painted(content, move |renderer, look, bounds| {
            let plate = Plate {
                size: (bounds.width, bounds.height),
                fill: look.colour(face.fill),
                lip: look.colour(face.lip),
                lip_height: face.lip_height,
            };
            sketch::draw(renderer, bounds.expand(face.lip_height + 3.0), |sketch| {
                shape(&mut sketch.at((bounds.center_x(), bounds.center_y()), 1.0), plate);
            });
        });
        (Face { fill: CLEAR, sheen: None, lip: CLEAR, ..face }, shaped)
    }
}

const fn face(fill: Paint, lip: Paint, text: Paint, radius: f32) -> Face {
    Face::flat(fill, text, radius).lip(lip, 5.0)
}
