//! The options for sound, the screen and Mastermind.

use iced::widget::{Column, column};

use crate::component::language;
use crate::component::prelude::*;
use crate::component::seat::on_tint;
use crate::preferences::Options;
use crate::widget::volume;
use crate::words::Language;
use crate::words::progress::decimal;

const ZOOMS: [u8; 5] = [85, 100, 110, 120, 130];
const THINKING_TENTHS: [u8; 5] = [0, 3, 10, 30, 100];

#[derive(Debug, Clone, Copy)]
pub(crate) enum Change {
    Language(Language),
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
    pub(super) fn apply(self, options: &mut Options) {
        match self {
            Self::Language(language) => options.choose_language(language),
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

type Rows = Column<'static, Change, Look>;

pub(super) fn view(options: &Options, fit: Fit) -> Element<'static, Change> {
    let card = |title, symbol, rows: Rows| {
        let title = row![icon(symbol, 26.0).paint(BLUE), label(title, TextStyle::TITLE)];
        let content = column![title.spacing(12).align_y(Center), rows.spacing(fit.pick(12, 8))];
        surface(Face::CARD, content.spacing(fit.gap()).padding(fit.pick(24, 16)).width(Fill))
    };
    let language = row![
        icon(Icon::Globe, 26.0).paint(BLUE),
        setting(tr!("language"), language::list(Change::Language))
    ];
    let language = language.spacing(12).align_y(Center).padding(fit.pick([14, 24], [8, 16]));
    let left = column![
        surface(Face::CARD, language),
        card(tr!("options-sound"), Icon::Speaker, sound(options, fit)),
        card(words::level(Level::Mastermind).text, Icon::Bulb, thinking(options)),
    ];
    let right = card(tr!("options-screen"), Icon::Sliders, screen(options, fit));
    row![left.spacing(fit.gap()), right].spacing(fit.gap()).into()
}

fn sound(&Options { music_percent, effects_percent, mute, .. }: &Options, fit: Fit) -> Rows {
    let volume = |name: Phrase, percent, change: fn(u8) -> Change| {
        setting(&name.text, volume(&name, percent, change))
    };
    // The figure takes up whatever room is left, and shows what the options above it come to.
    let mood = match music_percent {
        _ if mute => Mood::Sulk,
        0 => Mood::Think,
        1..=60 => Mood::Wave,
        61..=90 => Mood::Cheer,
        _ => Mood::Surprised,
    };
    column![
        volume(phrase!("options-music"), music_percent, Change::Music),
        volume(phrase!("options-effects"), effects_percent, Change::Effects),
        switch(phrase!("options-mute"), Icon::Mute, tr!("options-mute-about"), mute, Change::Mute),
        fit.pick(on_tint(Character::Headphones, mood, 6, Fill), space().height(Fill).into()),
    ]
}

fn thinking(options: &Options) -> Rows {
    let name = phrase!("options-thinking");
    let time = |tenths| match tenths {
        0 => (tenths, phrase!("options-glance")),
        _ => {
            let seconds = decimal(f64::from(tenths) / 10.0, usize::from(tenths % 10 > 0));
            (tenths, Phrase { id: tenths.to_string(), text: tr!("options-seconds", seconds) })
        }
    };
    let times = THINKING_TENTHS.map(time);
    column![setting(&name.text, segments(&name, times, options.thinking_tenths, Change::Thinking))]
}

fn screen(options: &Options, fit: Fit) -> Rows {
    let (name, zooms) = (phrase!("options-zoom"), ZOOMS.map(|zoom| (zoom, words::percent(zoom))));
    let about =
        if fit.is_as_wished { tr!("options-zoom-about") } else { tr!("options-zoom-no-room") };
    let zoom = column![
        setting(&name.text, segments(&name, zooms, options.zoom_percent, Change::Zoom)),
        setting("", label(about, TextStyle::CAPTION).paint(MUTED)),
    ];
    let switch = |(name, about): (Phrase, String), symbol, is_on, change: fn(bool) -> Change| {
        switch(name, symbol, about, is_on, change).height(Fill)
    };
    let full_screen = (phrase!("options-full-screen"), tr!("options-full-screen-about"));
    let motion = (phrase!("options-reduced-motion"), tr!("options-reduced-motion-about"));
    let intro = (phrase!("options-intro"), tr!("options-intro-about"));
    let tips = (phrase!("options-tips"), tr!("options-tips-about"));
    let software = (phrase!("options-software"), tr!("options-software-about"));
    column![
        zoom.spacing(4),
        switch(full_screen, Icon::Grid, options.full_screen, Change::FullScreen),
        switch(motion, Icon::Pause, options.reduced_motion, Change::ReducedMotion),
        switch(intro, Icon::Play, options.intro, Change::Intro),
        switch(tips, Icon::Bulb, options.tips, Change::Tips),
        switch(software, Icon::Robot, options.software_rendering, Change::SoftwareRendering),
    ]
}
