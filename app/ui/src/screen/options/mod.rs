//! The Options screen. Every change takes effect at once.

mod preview;
mod settings;
mod skins;

use super::online;
use crate::component::prelude::*;
use crate::games::preview::Demo;
use crate::preferences::Options;
use crate::sound::Sound;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Tab {
    #[default]
    Skins,
    Settings,
    Online,
}

#[derive(Debug)]
pub(crate) struct Screen {
    tab: Tab,
    demo: Demo,
    online: online::options::Page,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Back,
    Opened(Tab),
    SkinsChosen(Skins),
    Set(settings::Change),
    Online(online::options::Message),
    Touched(Sound),
}

#[derive(Debug)]
pub(crate) enum Action {
    Back,
    /// The options have changed, perhaps to something that can be heard.
    Remember(Option<Sound>),
    Play(Sound),
}

impl Screen {
    /// `loop_time` is the time on the clock for loops.
    pub(crate) fn new(loop_time: f32) -> Self {
        Self { tab: Tab::default(), demo: Demo::at_the_win(loop_time), online: Default::default() }
    }

    /// Whether the preview is in view, which must not come to rest.
    pub(crate) fn is_previewing(&self) -> bool {
        self.tab == Tab::Skins
    }

    pub(crate) fn update(
        &mut self,
        message: Message,
        options: &mut Options,
        loop_time: f32,
    ) -> Option<Action> {
        let mut sound = None;
        match message {
            Message::Back => return Some(Action::Back),
            Message::Touched(sound) => return Some(Action::Play(sound)),
            Message::Opened(tab) => {
                self.tab = tab;
                return None;
            }
            Message::SkinsChosen(skins) => {
                let before = std::mem::replace(&mut options.skins, skins);
                sound = if skins.win != before.win {
                    self.demo = Demo::at_the_win(loop_time);
                    Some(skins.win.sound)
                } else if skins.companion != before.companion {
                    Some(skins.companion.hello())
                } else if skins.marks != before.marks {
                    Some(skins.marks.sound)
                } else {
                    (skins.board != before.board).then_some(skins.board.sound)
                };
            }
            Message::Online(message) => self.online.update(message, &mut options.online),
            Message::Set(change) => change.apply(options),
        }
        Some(Action::Remember(sound))
    }

    pub(crate) fn view(
        &self,
        options: &Options,
        profiles: &[Player],
        context: Context,
    ) -> Layer<'static, Message> {
        let tabs = [
            (Tab::Skins, phrase!("options-skins"), Icon::Palette),
            (Tab::Settings, phrase!("options-settings"), Icon::Sliders),
            (Tab::Online, phrase!("options-online"), Icon::Wifi),
        ];
        let tabs = tabs.map(|(tab, words, symbol)| {
            let face = if tab == self.tab { Face::GOLD } else { Face::GREEN };
            let button = button(words, symbol, face).role(Role::Tab).selected(tab == self.tab);
            button.height(50).on_press(Message::Opened(tab)).into()
        });
        let title = header(tr!("options"), tr!("options-subtitle"), Message::Back);
        let top = row![title, right(row(tabs).spacing(14))].align_y(Center);
        let body = match self.tab {
            Tab::Skins => skins::view(self.demo, context),
            Tab::Online => {
                self.online.view(&options.online, profiles, context.fit).map(Message::Online)
            }
            Tab::Settings => settings::view(options, context.fit).map(Message::Set),
        };
        let body = center(container(body).max_width(1400).max_height(760));
        Layer::new("options", page(top, body, context.fit)).focus_on(phrase!("options-skins"))
    }
}
