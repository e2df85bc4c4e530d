//! The frame that every page shares.

use iced::Padding;
use iced::widget::{column, container, row};

use super::prelude::*;

/// The Back button, a title and a line under it.
pub(crate) fn header<'a, Message: Clone + 'a>(
    title: impl Into<String>,
    subtitle: impl Into<String>,
    on_back: Message,
) -> Element<'a, Message> {
    let words = column![
        label(title, TextStyle::TITLE).whole().heading(),
        label(subtitle, TextStyle::CAPTION).paint(MINT).whole().live()
    ];
    let back = icon_button(phrase!("back"), Icon::Back, Face::GREEN, 48.0).on_press(on_back);
    row![back, words].spacing(16).align_y(Center).into()
}

/// `top` above `body`, within the page's margins.
pub(crate) fn page<'a, Message: 'a>(
    top: impl Into<Element<'a, Message>>,
    body: impl Into<Element<'a, Message>>,
    fit: Fit,
) -> Element<'a, Message> {
    let margins = Padding::new(fit.margin()).top(fit.gap()).bottom(fit.pick(26.0, 12.0));
    let body = container(body).width(Fill).height(Fill);
    column![top.into(), body].spacing(fit.gap()).padding(margins).into()
}
