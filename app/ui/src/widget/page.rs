//! The frame that every page shares.

use iced::widget::{column, container, row};
use iced::{Center, Fill, Padding, Rectangle};

use super::{Element, Face, Type, fill, icon_button, label, painted};
use crate::art::Icon;
use crate::fit::Fit;
use crate::look::{MINT, mix};

/// `content` on the table's felt.
pub(crate) fn felt<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
) -> Element<'a, Message> {
    // Flat strips look like the gradient, and cost the software renderer a fraction of it.
    const STRIPS: u8 = 32;
    painted(container(content).width(Fill).height(Fill), |renderer, look, bounds| {
        let edge = |strip: u8| {
            ((bounds.y + bounds.height * f32::from(strip) / f32::from(STRIPS)) * look.density)
                .round()
                / look.density
        };
        for strip in 0..STRIPS {
            let colour =
                mix(look.felt.top, look.felt.bottom, f32::from(strip) / f32::from(STRIPS - 1));
            fill(
                renderer,
                Rectangle { y: edge(strip), height: edge(strip + 1) - edge(strip), ..bounds },
                0.0,
                colour,
            );
        }
    })
}

/// The Back button, a title and a line under it.
pub(crate) fn header<'a, Message: Clone + 'a>(
    title: &str,
    subtitle: impl Into<String>,
    on_back: Message,
) -> Element<'a, Message> {
    let words = column![label(title, Type::TITLE), label(subtitle, Type::CAPTION).paint(MINT)];
    let back = icon_button("Back", Icon::Back, Face::GREEN, 48.0).on_press(on_back);
    row![back, words].spacing(16).align_y(Center).into()
}

/// `top` above `body`, within the page's margins.
pub(crate) fn page<'a, Message: 'a>(
    top: impl Into<Element<'a, Message>>,
    body: impl Into<Element<'a, Message>>,
    fit: Fit,
) -> Element<'a, Message> {
    let margins = Padding::new(fit.margin()).top(fit.gap()).bottom(fit.pick(26.0, 12.0));
    column![top.into(), container(body).width(Fill).height(Fill)]
        .spacing(fit.gap())
        .padding(margins)
        .into()
}
