//! The options for sound, the screen and Mastermind.

use iced::widget::{Column, column, container, row};
use iced::{Center, Fill};

use super::Message;
use crate::art::{Art, Character, Icon, Mood};
use crate::component::Context;
use crate::fit::Fit;
use crate::palette::{BLUE, INK, MUTED};
use crate::preferences::Options;
use crate::widget::{
    Element, Face, TextStyle, icon, label, picture, segments, setting, surface, switch, volume,
};

const ZOOMS: [u8; 5] = [85, 100, 110, 120, 130];
const THINKING_TENTHS: [u8; 4] = [3, 10, 30, 100];

#[derive(Debug, Clone, Copy)]
pub(crate) enum Change {
    Thinking(u8),
    Music(u8),
    Effects(u8),
    Mute(bool),
    Zoom(u8),
    FullScreen(bool),
    ReducedMotion(bool),
    Intro(bool),
    Tips(bool),
    SoftwareRendering(bool),
}

impl Change {
    pub(super) const fn apply(self, options: &mut Options) {
        match self {
            Self::Thinking(tenths) => options.thinking_tenths = tenths,
            Self::Music(percent) => options.music_percent = percent,
            Self::Effects(percent) => options.effects_percent = percent,
            Self::Mute(is_on) => options.mute = is_on,
            Self::Zoom(percent) => options.zoom_percent = percent,
            Self::FullScreen(is_on) => options.full_screen = is_on,
            Self::ReducedMotion(is_on) => options.reduced_motion = is_on,
            Self::Intro(is_on) => options.intro = is_on,
            Self::Tips(is_on) => options.tips = is_on,
            Self::SoftwareRendering(is_on) => options.software_rendering = is_on,
        }
    }
}

pub(super) fn view(options: &Options, Context { fit, .. }: Context) -> Element<'static, Message> {
    let left = column![
        card("Sound", Icon::Speaker, sound(options), fit).map(Message::Set),
        card("Mastermind", Icon::Bulb, thinking(options), fit).map(Message::Set)
    ];
    let right = card("Screen", Icon::Sliders, screen(options, fit), fit).map(Message::Set);
    row![left.spacing(fit.gap()), right].spacing(fit.gap()).into()
}

fn card<'a, Inner: 'a>(
    title: &str,
    symbol: Icon,
    rows: Column<'a, Inner, crate::widget::Look>,
    fit: Fit,
) -> Element<'a, Inner> {
    let title = row![icon(symbol, 26.0).paint(BLUE), label(title, TextStyle::TITLE)];
    let content = column![title.spacing(12).align_y(Center), rows.spacing(fit.pick(12, 8))];
    surface(Face::CARD, content.spacing(fit.gap()).padding(fit.pick(24, 16)).width(Fill))
}

/// A figure that takes up whatever room is left, and shows what the options above it come to.
fn listener(character: Character, mood: Mood) -> Element<'static, Change> {
    let figure = container(picture(Art::Chibi(character, mood), Fill, Fill)).padding(6);
    surface(Face::flat(character.tint().into(), INK, 14.0), figure)
}

fn sound(options: &Options) -> Column<'static, Change, crate::widget::Look> {
    let mood = match options.music_percent {
        _ if options.mute => Mood::Sulk,
        0 => Mood::Think,
        1..=60 => Mood::Wave,
        61..=90 => Mood::Cheer,
        _ => Mood::Surprised,
    };
    column![
        setting("Music", volume("Music", options.music_percent, Change::Music)),
        setting("Effects", volume("Effects", options.effects_percent, Change::Effects)),
        switch("Mute", Icon::Mute, "Turns all sound off.", options.mute, Change::Mute),
        listener(Character::Headphones, mood),
    ]
}

fn thinking(options: &Options) -> Column<'static, Change, crate::widget::Look> {
    let times = THINKING_TENTHS.map(|tenths| (tenths, format!("{} s", f32::from(tenths) / 10.0)));
    column![setting(
        "Thinks for",
        segments("Thinks for", times, options.thinking_tenths, Change::Thinking)
    )]
}

fn screen(options: &Options, fit: Fit) -> Column<'static, Change, crate::widget::Look> {
    let zooms = ZOOMS.map(|percent| (percent, format!("{percent}%")));
    let about_zoom = if fit.is_as_wished {
        "Makes words and buttons larger or smaller."
    } else {
        "That zoom needs a larger window."
    };
    let zoom = column![
        setting("Zoom", segments("Zoom", zooms, options.zoom_percent, Change::Zoom)),
        setting("", label(about_zoom, TextStyle::CAPTION).paint(MUTED)),
    ];
    let switches = [
        switch(
            "Full screen",
            Icon::Grid,
            "Fills the whole display.",
            options.full_screen,
            Change::FullScreen,
        ),
        switch(
            "Reduced motion",
            Icon::Pause,
            "Nothing drifts, flashes or pulses.",
            options.reduced_motion,
            Change::ReducedMotion,
        ),
        switch(
            "Intro",
            Icon::Play,
            "A short show when Crisscross starts.",
            options.intro,
            Change::Intro,
        ),
        switch(
            "Fae’s tips",
            Icon::Bulb,
            "A word of advice now and then.",
            options.tips,
            Change::Tips,
        ),
        switch(
            "Software rendering",
            Icon::Robot,
            "For a faulty picture. Needs a restart.",
            options.software_rendering,
            Change::SoftwareRendering,
        ),
    ];
    column![zoom.spacing(4)].extend(switches.map(|switch| switch.height(Fill).into()))
}
