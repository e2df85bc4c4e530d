//! Words that a screen reader gets in place of a drawing.

use std::cell::Cell;

use iced::Rectangle;
use iced::advanced::Shell;
use iced::advanced::widget::Operation;

use super::decorator::{Decorator, Overlay, decorated};
use super::{Element, Landmark, TextRole};

thread_local! {
    /// Whether a screen reader has asked about this thread's window.
    static IS_NARRATED: Cell<bool> = const { Cell::new(false) };
}

/// From now on, views have their words for a screen reader.
pub(crate) fn narrate() {
    IS_NARRATED.set(true);
}

/// What only a screen reader needs, once there is one.
pub(super) fn if_narrated<T: Default>(make: impl FnOnce() -> T) -> T {
    if IS_NARRATED.get() { make() } else { T::default() }
}

struct Spoken(Option<Landmark>);

/// `content`, whose texts a screen reader passes over for `words`. Its controls stay.
pub(crate) fn spoken<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    words: impl FnOnce() -> String,
    role: TextRole,
) -> Element<'a, Message> {
    decorated(content, Spoken(Some(Landmark::Instead(if_narrated(words), role))))
}

/// `content` under any `cover`. A screen reader then finds none of it, as its taps would land on that.
pub(crate) fn covered<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    cover: Option<Element<'a, Message>>,
) -> Element<'a, Message> {
    let hidden = cover.is_some().then(|| Landmark::Instead(String::new(), TextRole::Cover));
    iced::widget::stack![decorated(content, Spoken(hidden)), cover].into()
}

impl<Message> Decorator<Message> for Spoken {
    type Inner = Message;
    type State = ();

    fn operate(&mut self, (): &mut (), bounds: Rectangle, operation: &mut dyn Operation) {
        if let Some(landmark) = &mut self.0 {
            operation.custom(None, bounds, landmark);
            Landmark::Open.offer(operation);
        }
    }

    fn operated(&self, operation: &mut dyn Operation) {
        if self.0.is_some() {
            Landmark::Close.offer(operation);
        }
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
