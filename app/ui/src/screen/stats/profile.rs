//! Changing a profile: its name, back story, chibi and hat. Nothing changes until Save.

use crisscross_engine::{Name, NameError, Role};
use crisscross_progress::{NewEntry, Person, Statistics};
use iced::widget::{Row, bottom_right, column};

use super::Action;
use super::parts::caption;
use super::rewards::Reward;
use crate::art::{Hat, Outfit};
use crate::component::honours::describe;
use crate::component::prelude::*;
use crate::component::seat::{captioned, figure};
use crate::widget::{self, Field, dialog};

type Element = widget::Element<'static, Message>;

#[derive(Debug, Default)]
pub(super) struct Form {
    name: String,
    story: String,
    outfit: Outfit,
    failure: Option<String>,
    /// A hat that was asked for, but has not been earned.
    locked_hat: Option<Hat>,
    pub(super) is_deleting: bool,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    NameTyped(String),
    StoryTyped(String),
    IdeaWanted,
    FigureChosen(u8),
    HatChosen(Option<Hat>),
    Saved,
    DeleteAsked(bool),
    DeleteConfirmed,
}

/// What a profile is to become.
#[derive(Debug)]
pub(crate) struct Edit {
    pub(crate) name: Name,
    pub(crate) story: String,
    pub(crate) outfit: Outfit,
}

impl Form {
    pub(super) fn of(person: &Person) -> Self {
        let (name, story) = (person.player.name.to_string(), person.story.clone());
        Self { name, story, outfit: Outfit::of_role(person.player.role), ..Self::default() }
    }

    pub(super) fn update(
        &mut self,
        message: Message,
        person: &Person,
        statistics: &Statistics,
    ) -> Option<Action> {
        (self.failure, self.locked_hat) = (None, None);
        match message {
            Message::NameTyped(typed) => match Name::new(&typed) {
                Err(failure @ NameError::TooLong) => {
                    self.failure = Some(words::errors::name(failure))
                }
                _ => self.name = typed,
            },
            Message::StoryTyped(typed) => {
                self.story = typed.chars().take(NewEntry::LONGEST_STORY).collect()
            }
            Message::IdeaWanted => self.story = idea_after(&self.story),
            Message::FigureChosen(figure) => self.outfit.figure = figure,
            Message::HatChosen(hat) if may_wear(person, hat) => self.outfit.hat = hat,
            Message::HatChosen(hat) => self.locked_hat = hat,
            Message::Saved => match self.free_name(person, statistics) {
                Ok(name) => {
                    let edit = Edit { name, story: self.story.clone(), outfit: self.outfit };
                    return Some(Action::Edit(person.id, edit));
                }
                Err(failure) => self.failure = Some(failure),
            },
            Message::DeleteAsked(is_asked) => self.is_deleting = is_asked,
            Message::DeleteConfirmed => return Some(Action::Delete(person.player.name.clone())),
        }
        None
    }

    fn free_name(&self, person: &Person, statistics: &Statistics) -> Result<Name, String> {
        let name = Name::new(&self.name).map_err(words::errors::name)?;
        match statistics.profile(name.as_str()).filter(|holder| holder.id != person.id) {
            Some(holder) => {
                Err(tr!("profile-name-taken", name = words::full_name(&holder.player.name)))
            }
            None => Ok(name),
        }
    }

    pub(super) fn view(&self, person: &Person, fit: Fit) -> Element {
        let dressed = Player { role: Role::Human(self.outfit.portrait()), ..person.player.clone() };
        let preview = column![
            figure(&dressed, Mood::Cheer, Length::Fill),
            paragraph(self.story.clone(), fit.pick(TextStyle::BODY, TextStyle::CAPTION), INK),
        ];
        let placeholder = tr!("profile-story-placeholder");
        let field = |name, value, placeholder, failure, on_input: fn(String) -> Message| {
            Field { name, value, placeholder, failure }.view(on_input, Some(Message::Saved))
        };
        let (name, failure) = (phrase!("profile-name-field"), self.failure.clone());
        let name = field(name, &self.name, "", failure, Message::NameTyped);
        let story = phrase!("profile-story-field");
        let story = field(story, &self.story, &placeholder, None, Message::StoryTyped);
        let idea = button(phrase!("profile-idea"), Icon::Sparkle, Face::SAND).height(46);
        let story = row![story, idea.on_press(Message::IdeaWanted)];
        let delete = button(phrase!("profile-delete"), Icon::Trash, Face::SAND);
        let save = button(phrase!("profile-save"), Icon::Check, Face::GOLD.on_paper()).width(220);
        let buttons = row![
            delete.height(fit.pick(56, 48)).on_press(Message::DeleteAsked(true)),
            space().width(Fill),
            save.height(fit.pick(56, 48)).on_press(Message::Saved)
        ];
        let side = fit.pick(80.0, 58.0);
        let form = column![
            captioned(tr!("profile-name"), name),
            captioned(tr!("profile-story"), story.spacing(10).into()),
            captioned(tr!("profile-chibi"), self.figures(fit.pick(62.0, 48.0))),
            captioned(tr!("profile-hat"), self.hats(person, side)),
            space().height(Fill),
            buttons,
        ];
        let preview = preview.spacing(10).padding(fit.gap()).width(fit.pick(380, 280));
        let form = form.spacing(fit.pick(16, 6)).padding(fit.pick(24, 14)).width(Fill);
        row![surface(Face::CARD, preview), surface(Face::CARD, form)].spacing(fit.gap()).into()
    }

    fn figures(&self, side: f32) -> Element {
        let options = (0..).zip(Character::PLAYABLE).map(|(figure, &character)| {
            let name = phrase!("profile-chibi-number", number = figure + 1);
            let is_chosen = figure == self.outfit.figure;
            let portrait = picture(Art::Portrait(character), side - 8.0, side - 8.0).into();
            option(name, portrait, is_chosen, side).on_press(Message::FigureChosen(figure)).into()
        });
        Row::with_children(options).spacing(2).into()
    }

    fn hats(&self, person: &Person, side: f32) -> Element {
        let options = std::iter::once(None).chain(Hat::ALL.map(Some)).map(|hat| {
            let art = Art::Portrait(Outfit { hat, ..self.outfit }.character());
            let padlock = (!may_wear(person, hat)).then(|| {
                let disc = container(icon(Icon::Lock, 14.0)).center(24);
                bottom_right(surface(Face::flat(MUTED, PAPER, 12.0).outline(PAPER, 2.0), disc))
            });
            let content = stack![picture(art, side - 8.0, side - 8.0), padlock];
            let name = hat.map_or_else(|| phrase!("profile-no-hat"), Hat::title);
            let option = option(name, content.into(), hat == self.outfit.hat, side);
            option.on_press(Message::HatChosen(hat)).into()
        });
        let hint = match self.locked_hat.and_then(|hat| Some((hat, Reward::Hat(hat).trophy()?))) {
            Some((hat, trophy)) => {
                let (hat, (.., task)) = (hat.title().text, describe(trophy));
                label(tr!("profile-hat-task", hat, task), TextStyle::BADGE).paint(BLUE).into()
            }
            None => caption(tr!("profile-hats-note")),
        };
        column![Row::with_children(options).spacing(8).align_y(Center), hint].spacing(4).into()
    }
}

/// The back story on offer that follows `story`, or else the first.
fn idea_after(story: &str) -> String {
    let ideas = tr!("story-ideas");
    let next = ideas.lines().skip_while(|&idea| idea != story).nth(1);
    next.or_else(|| ideas.lines().next()).unwrap_or_default().to_owned()
}

fn may_wear(person: &Person, hat: Option<Hat>) -> bool {
    hat.is_none_or(|hat| Reward::Hat(hat).is_earned(&person.career))
}

fn option(name: Phrase, content: Element, is_chosen: bool, side: f32) -> Control<'static, Message> {
    let face = Face::flat(if is_chosen { INK } else { CLEAR }, INK, side).on_paper();
    let option = Control::new(name, face, content).role(widget::Role::Option);
    option.selected(is_chosen).width(side).height(side)
}

/// The question before `person` is deleted. Enter keeps them.
pub(super) fn confirm(person: &Person) -> Layer<'static, Message> {
    let warning = tr!("profile-delete-warning", name = words::full_name(&person.player.name));
    let delete = dialog::danger(phrase!("profile-delete-confirm"), Message::DeleteConfirmed);
    let keep = dialog::gold(phrase!("profile-keep"), Message::DeleteAsked(false));
    dialog::ask("delete", tr!("profile-delete-title"), 580.0, dialog::say(warning), [delete, keep])
}
