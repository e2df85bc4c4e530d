//! The main menu's buttons, in a menu skin.

use iced::widget::container;
use iced::{Fill, Padding};

use super::{Control, Element, Face, painted, surface};
use crate::palette::CLEAR;
use crate::skin::menu::{Menu, Plate, Rank};
use crate::skin::sketch;
use crate::words::Phrase;

impl Menu {
    /// A button of this style, as wide as there is room for.
    pub(crate) fn button<'a, Message: Clone + 'a>(
        &self,
        name: impl Into<Phrase>,
        rank: Rank,
        content: impl Into<Element<'a, Message>>,
        padding: Padding,
    ) -> Control<'a, Message> {
        let (face, content) = self.face_and_content(rank, content.into(), padding);
        Control::new(name, face, content).width(Fill)
    }

    /// The picture of a button.
    pub(crate) fn plate<'a, Message: 'a>(
        &self,
        rank: Rank,
        content: impl Into<Element<'a, Message>>,
        padding: Padding,
    ) -> Element<'a, Message> {
        let (face, content) = self.face_and_content(rank, content.into(), padding);
        surface(face, content)
    }

    fn face_and_content<'a, Message: 'a>(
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
