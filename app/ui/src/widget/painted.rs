//! Content with something drawn behind it: cards, badges, and plain drawings.

use iced::advanced::widget::Operation;
use iced::advanced::{Shell, renderer};
use iced::widget::{container, space};
use iced::{Color, Length, Padding, Rectangle, Renderer};

use super::decorator::{Decorator, Overlay, decorated};
use super::{Description, Element, Face, Look, TextStyle, label};
use crate::palette::Paint;

type Painter<'a> = Box<dyn Fn(&mut Renderer, &Look, Rectangle, Color) + 'a>;

#[derive(Default)]
struct Painted<'a> {
    painter: Option<Painter<'a>>,
    text: Option<Paint>,
    description: Option<Description>,
}

/// `content`, over whatever `painter` draws in its bounds.
pub(crate) fn painted<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    painter: impl Fn(&mut Renderer, &Look, Rectangle) + 'a,
) -> Element<'a, Message> {
    painted_in_text_colour(content, move |renderer, look, area, _| painter(renderer, look, area))
}

/// The same for a `painter` that is told the colour of the text around it.
pub(super) fn painted_in_text_colour<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    painter: impl Fn(&mut Renderer, &Look, Rectangle, Color) + 'a,
) -> Element<'a, Message> {
    decorated(content, Painted { painter: Some(Box::new(painter)), ..Painted::default() })
}

/// An area that `painter` draws in.
pub(crate) fn drawing<'a, Message: 'a>(
    width: impl Into<Length>,
    height: impl Into<Length>,
    painter: impl Fn(&mut Renderer, &Look, Rectangle) + 'a,
) -> Element<'a, Message> {
    painted(space().width(width).height(height), painter)
}

/// `content` on a face, which gives it the colour of its text. The lip is added below.
pub(crate) fn surface<'a, Message: 'a>(
    face: Face,
    content: impl Into<Element<'a, Message>>,
) -> Element<'a, Message> {
    let painter: Painter<'_> =
        Box::new(move |renderer, look, bounds, _| face.draw(renderer, look, bounds, 0.0));
    let content = container(content).padding(Padding::ZERO.bottom(face.lip_height));
    decorated(content, Painted { painter: Some(painter), text: Some(face.text), description: None })
}

/// One of iced's own widgets, which cannot describe itself.
pub(super) fn described<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    description: Description,
) -> Element<'a, Message> {
    decorated(content, Painted { description: Some(description), ..Painted::default() })
}

/// A word or two in a pill.
pub(crate) fn badge<'a, Message: 'a>(
    words: impl Into<String>,
    fill: Paint,
    text: Paint,
) -> Element<'a, Message> {
    let words = container(label(words, TextStyle::BADGE)).padding([5, 12]);
    surface(Face::flat(fill, text, 14.0), words)
}

impl<Message> Decorator<Message> for Painted<'_> {
    type Inner = Message;
    type State = ();

    fn operate(&mut self, (): &mut (), bounds: Rectangle, operation: &mut dyn Operation) {
        self.description.iter_mut().for_each(|description| description.offer(bounds, operation));
    }

    fn update(
        &self,
        (): &mut (),
        shell: &mut Shell<'_, Message>,
        pass_on: impl FnOnce(&mut Shell<'_, Message>),
    ) {
        pass_on(shell);
    }

    fn draw(
        &self,
        renderer: &mut Renderer,
        look: &Look,
        bounds: Rectangle,
        style: &mut renderer::Style,
    ) {
        self.painter.iter().for_each(|painter| painter(renderer, look, bounds, style.text_color));
        style.text_color = self.text.map_or(style.text_color, |text| look.colour(text));
    }

    fn overlay<'b>(
        &'b mut self,
        (): &'b mut (),
        _: Rectangle,
        own: Overlay<'b, Message>,
    ) -> Overlay<'b, Message> {
        own
    }
}
