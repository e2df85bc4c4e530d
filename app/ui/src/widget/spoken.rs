//! Words that a screen reader gets in place of a drawing.

use iced::Rectangle;
use iced::advanced::Shell;
use iced::advanced::widget::Operation;

use super::decorator::{Decorator, Overlay, decorated};
use super::{Element, Landmark, TextRole};

struct Spoken(Landmark);

/// `content`, whose texts a screen reader passes over for `words`. Its controls stay.
pub(crate) fn spoken<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    words: String,
    role: TextRole,
) -> Element<'a, Message> {
    decorated(content, Spoken(Landmark::Instead(words, role)))
}

impl<Message> Decorator<Message> for Spoken {
    type Inner = Message;
    type State = ();

    fn operate(&mut self, (): &mut (), bounds: Rectangle, operation: &mut dyn Operation) {
        operation.custom(None, bounds, &mut self.0);
        Landmark::Open.offer(operation);
    }

    fn operated(&self, operation: &mut dyn Operation) {
        Landmark::Close.offer(operation);
    }

    fn update(
        &self,
        (): &mut (),
        shell: &mut Shell<'_, Message>,
        pass_on: impl FnOnce(&mut Shell<'_, Message>),
    ) {
        pass_on(shell);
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
