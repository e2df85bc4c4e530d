//! Player stats: the leaderboard and the past games, and a page for each player.

pub(crate) mod badge;
mod chart;
mod games;
mod leaderboard;
mod overview;
mod parts;
mod preview;
mod profile;
mod records;
pub(crate) mod rewards;
mod rivals;
mod trophies;

use crisscross_engine::Name;
use crisscross_progress::{
    Month, MovesLocation, Person, PersonId, PersonKind, Skipped, Statistics, Variant,
};

use crate::component::honours::Honour;
use crate::component::prelude::*;
use crate::words::progress::number;
pub(crate) use profile::Edit;

type Element = crate::widget::Element<'static, Message>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Tab {
    #[default]
    Leaderboard,
    AllGames,
    Of(PersonId, PlayerTab),
}

/// One tab of a player's page.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PlayerTab {
    Overview,
    Rivals,
    Trophies,
    Games,
    Profile,
}

#[derive(Debug, Default)]
pub(crate) struct Screen {
    tab: Tab,
    /// Which page of the tab's list is shown. The view keeps it within bounds.
    page: usize,
    leaderboard: leaderboard::Choices,
    panel: overview::Panel,
    /// The sheet whose scores are shown, once one is chosen. Until then it is the one played most.
    sheet: Option<Variant>,
    /// The past game that was last pointed at, by its index in the history.
    pointed_at: Option<usize>,
    form: profile::Form,
    /// Whether it was opened from the table, which Back then leads straight to.
    is_from_table: bool,
}

/// What the screen shows.
#[derive(Clone, Copy)]
pub(crate) struct StatsData<'a> {
    pub(crate) statistics: &'a Statistics,
    /// What had to be left out of the history, once that has been read.
    pub(crate) skipped: Option<Skipped>,
    /// Who is playing at this computer.
    pub(crate) player: Option<PersonId>,
    /// What the latest game brought.
    pub(crate) news: &'a [(PersonId, Honour)],
    /// The present month, once the host has told it.
    pub(crate) month: Option<Month>,
    /// The answer to the last [`Action::Preview`]: how that game ended.
    pub(crate) preview: Option<&'a (MovesLocation, Position)>,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Back,
    Opened(Tab),
    PageTurned(usize),
    Ranked(leaderboard::Choices),
    PanelChosen(overview::Panel),
    SheetChosen(Variant),
    /// The pointer or the focus ring has come to that past game, or has left one.
    PointedAt(Option<usize>),
    PreviewShown(MovesLocation),
    Profile(profile::Message),
    AskedWho,
    PlayedAs(PersonId),
    Reviewed(MovesLocation),
}

#[derive(Debug)]
pub(crate) enum Action {
    Leave,
    AskWho,
    PlayAs(Player),
    Review(MovesLocation),
    Preview(MovesLocation),
    Edit(PersonId, Edit),
    Delete(Name),
}

impl Screen {
    pub(crate) fn new(tab: Tab, is_from_table: bool, statistics: &Statistics) -> Self {
        let mut screen = Self { is_from_table, ..Self::default() };
        screen.open(tab, statistics);
        screen
    }

    pub(crate) fn open(&mut self, tab: Tab, statistics: &Statistics) {
        (self.tab, self.page, self.pointed_at) = (tab, 0, None);
        self.form = match tab {
            Tab::Of(person, PlayerTab::Profile) => profile::Form::of(&statistics[person]),
            _ => profile::Form::default(),
        };
    }

    pub(crate) fn update(&mut self, message: Message, statistics: &Statistics) -> Option<Action> {
        match (message, self.tab) {
            (Message::Back, _) if self.form.is_deleting => self.form.is_deleting = false,
            (Message::Back, Tab::Of(..)) if !self.is_from_table => {
                self.open(Tab::Leaderboard, statistics);
            }
            (Message::Back, _) => return Some(Action::Leave),
            (Message::Opened(tab), _) => self.open(tab, statistics),
            (Message::PageTurned(page), _) => self.page = page,
            (Message::Ranked(choices), _) => (self.leaderboard, self.page) = (choices, 0),
            (Message::PanelChosen(panel), _) => self.panel = panel,
            (Message::SheetChosen(sheet), _) => self.sheet = Some(sheet),
            (Message::PointedAt(game), _) => self.pointed_at = game.or(self.pointed_at),
            (Message::PreviewShown(moves), _) => return Some(Action::Preview(moves)),
            (Message::AskedWho, _) => return Some(Action::AskWho),
            (Message::PlayedAs(id), _) => {
                return Some(Action::PlayAs(statistics[id].player.clone()));
            }
            (Message::Reviewed(moves), _) => return Some(Action::Review(moves)),
            (Message::Profile(message), Tab::Of(id, PlayerTab::Profile)) => {
                let action = self.form.update(message, &statistics[id], statistics)?;
                let is_gone = matches!(action, Action::Delete(_));
                let tab = if is_gone { Tab::Leaderboard } else { Tab::Of(id, PlayerTab::Overview) };
                self.open(tab, statistics);
                return Some(action);
            }
            (Message::Profile(_), _) => {}
        }
        None
    }

    pub(crate) fn view(&self, data: StatsData<'_>, context: Context) -> Layer<'static, Message> {
        let (statistics, fit) = (data.statistics, context.fit);
        let (name, title, subtitle, tabs) = match self.tab {
            Tab::Leaderboard | Tab::AllGames => {
                let tabs = vec![
                    (Tab::Leaderboard, phrase!("stats-leaderboard"), Icon::Crown),
                    (Tab::AllGames, phrase!("stats-past-games"), Icon::Clock),
                ];
                let count = statistics.games().len() as u64;
                let played = tr!("stats-games-so-far", count, number = number(count));
                ("stats", tr!("stats-title"), history_notice(data.skipped).unwrap_or(played), tabs)
            }
            Tab::Of(id, _) => {
                let (person, name) = (&statistics[id], words::called(&statistics[id].player));
                ("player", name, parts::subtitle(person), player_tabs(person))
            }
        };
        let body = match self.tab {
            Tab::Leaderboard => {
                leaderboard::view(data, self.leaderboard, self.sheet, self.page, fit)
            }
            Tab::AllGames => games::view(data, None, self.pointed_at, self.page, fit),
            Tab::Of(id, side) => self.player_page(data, &statistics[id], side, fit),
        };
        let open_tab = tabs.iter().find(|(tab, ..)| *tab == self.tab);
        let focus = open_tab.map(|(_, name, _)| name.clone()).unwrap_or_default();
        let tabs = row(tabs.into_iter().map(|tab| self.tab_button(tab, fit)));
        let title = container(header(title, subtitle, Message::Back)).width(Fill);
        let top = row![title, tabs.spacing(fit.pick(14, 10))].spacing(12).align_y(Center);
        let body = center(container(body).max_width(1400).max_height(760));
        Layer::new(name, page(top, body, fit)).focus_on(focus)
    }

    /// The question before a profile is deleted, while it is open.
    pub(crate) fn cover(&self, statistics: &Statistics) -> Option<Layer<'static, Message>> {
        let Tab::Of(id, _) = self.tab else { return None };
        self.form.is_deleting.then(|| profile::confirm(&statistics[id]).map(Message::Profile))
    }

    fn player_page(
        &self,
        data: StatsData<'_>,
        person: &Person,
        side: PlayerTab,
        fit: Fit,
    ) -> Element {
        match side {
            PlayerTab::Overview => overview::view(data, person, self.panel, self.sheet, fit),
            PlayerTab::Rivals => rivals::view(data.statistics, person, self.page, fit),
            PlayerTab::Trophies => trophies::view(data, person, self.page, fit),
            PlayerTab::Games => games::view(data, Some(person), self.pointed_at, self.page, fit),
            PlayerTab::Profile => self.form.view(person, fit).map(Message::Profile),
        }
    }

    fn tab_button(&self, (tab, words, symbol): (Tab, Phrase, Icon), fit: Fit) -> Element {
        let face = if tab == self.tab { Face::GOLD } else { Face::GREEN };
        let symbol = (!fit.compact || !matches!(tab, Tab::Of(..))).then_some(symbol);
        let button = button(words, symbol, face).role(Role::Tab).selected(tab == self.tab);
        button.height(50).on_press(Message::Opened(tab)).into()
    }
}

/// Something to say about the history itself.
fn history_notice(skipped: Option<Skipped>) -> Option<String> {
    Some(match skipped {
        None => tr!("history-counting"),
        Some(Skipped { damaged: 0, newer: 0, .. }) => return None,
        Some(Skipped { damaged, newer: 0, .. }) => tr!("history-damaged", count = damaged),
        Some(_) => tr!("history-newer"),
    })
}

fn player_tabs(person: &Person) -> Vec<(Tab, Phrase, Icon)> {
    let is_profile = person.kind == PersonKind::Profile;
    let player_tabs = [
        Some((PlayerTab::Overview, phrase!("stats-overview"), Icon::Chart)),
        Some((PlayerTab::Rivals, phrase!("stats-rivals"), Icon::People)),
        is_profile.then_some((PlayerTab::Trophies, phrase!("stats-trophies"), Icon::Cup)),
        Some((PlayerTab::Games, phrase!("stats-games"), Icon::Clock)),
        is_profile.then_some((PlayerTab::Profile, phrase!("stats-profile"), Icon::Pencil)),
    ];
    let tab = |(side, words, symbol)| (Tab::Of(person.id, side), words, symbol);
    player_tabs.into_iter().flatten().map(tab).collect()
}
