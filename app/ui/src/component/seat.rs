//! The parts of a form for choosing who sits in a seat.

use crisscross_engine::{Name, NameError, Portrait, Role};
use crisscross_progress::is_same_name;
use iced::widget::{Column, column};

use super::prelude::*;
use super::seat_choice::SeatChoice;
use crate::art::Outfit;
use crate::widget::{self, Field, suggestions};

/// A longer list would not fit the smallest window. Typing narrows it down.
const MOST_OFFERED: usize = 8;
/// The portraits on offer are laid out in rows of this many.
pub(crate) const PORTRAITS_ACROSS: usize = 6;

#[derive(Debug, Clone)]
pub(crate) enum Message {
    KindChosen {
        is_computer: bool,
    },
    LevelChosen(Level),
    PortraitChosen(u8),
    HumanNamed(String),
    /// The name of a profile was typed or picked, which brings its chibi along.
    ProfileNamed(String, Portrait),
    ComputerNamed(String),
    /// Enter was pressed in the name field. The form leaves that to its page.
    Submitted,
}

/// What a seat's form holds beyond the choice itself.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Form {
    name_failure: Option<NameError>,
    /// Whether the computer has been named here, in a seat that has no person's name.
    has_named_computer: bool,
}

impl Form {
    pub(crate) fn update(&mut self, choice: &mut SeatChoice, message: Message) {
        self.name_failure = None;
        match message {
            Message::KindChosen { is_computer } => {
                // A name that was typed just before was meant for the person.
                if !is_computer && std::mem::take(&mut self.has_named_computer) {
                    choice.human_name = std::mem::take(&mut choice.computer_name);
                }
                choice.is_computer = is_computer;
            }
            Message::LevelChosen(level) => choice.level = level,
            Message::PortraitChosen(figure) => {
                choice.portrait = Outfit { figure, ..choice.outfit() }.portrait().0;
            }
            Message::HumanNamed(typed) => {
                choice.human_name = self.validated(typed);
                // A hat belongs to whoever won it.
                choice.portrait = Outfit { hat: None, ..choice.outfit() }.portrait().0;
            }
            Message::ProfileNamed(name, portrait) => {
                (choice.human_name, choice.portrait) = (name, portrait.0);
            }
            Message::ComputerNamed(typed) => {
                choice.computer_name = self.validated(typed);
                self.has_named_computer = choice.human_name.is_empty();
            }
            Message::Submitted => {}
        }
    }

    fn validated(&mut self, typed: String) -> String {
        self.name_failure = Name::new(&typed).err().filter(|&failure| failure != NameError::Empty);
        match self.name_failure {
            Some(_) => Name::shortened(&typed).map(|name| name.to_string()).unwrap_or_default(),
            None => typed,
        }
    }

    /// `profiles` are offered for the name, in that order.
    pub(crate) const fn parts<'a>(
        self,
        choice: &'a SeatChoice,
        seat: Seat,
        profiles: &'a [Player],
    ) -> Parts<'a> {
        Parts { form: self, choice, seat, profiles }
    }
}

/// The controls of one seat, for a page to arrange.
#[derive(Clone, Copy)]
pub(crate) struct Parts<'a> {
    form: Form,
    choice: &'a SeatChoice,
    seat: Seat,
    profiles: &'a [Player],
}

/// What a seat's name field is called, such as "Player 2 name".
pub(crate) fn name_field(seat: Seat) -> Phrase {
    phrase!("seat-name-field", seat = seat.index() + 1)
}

impl Parts<'_> {
    const fn number(self) -> usize {
        self.seat.index() + 1
    }

    pub(crate) fn kind(self) -> Element<'static, Message> {
        let name = phrase!("seat-kind", seat = self.number());
        let kinds = [(false, phrase!("seat-human")), (true, phrase!("seat-computer"))];
        let on_choose = |is_computer| Message::KindChosen { is_computer };
        segments(name, kinds, self.choice.is_computer, on_choose)
    }

    /// The name of whichever kind of player is chosen.
    pub(crate) fn name(self) -> Element<'static, Message> {
        let SeatChoice { is_computer, computer_name, level, .. } = self.choice;
        match is_computer {
            true => self.field(computer_name, &words::character(*level), Message::ComputerNamed),
            false => self.human_name(),
        }
    }

    pub(crate) fn human_name(self) -> Element<'static, Message> {
        let profiles = self.profiles.to_vec();
        let on_input = move |typed: String| match profiles.iter().find(|it| is_called(it, &typed)) {
            Some(profile) => on_profile(typed, profile),
            None => Message::HumanNamed(typed),
        };
        let field = self.field(&self.choice.human_name, &words::seat_name(self.seat), on_input);

        let typed = self.choice.human_name.trim().to_lowercase();
        let mut offered: Vec<_> = self.profiles.iter().collect();
        offered.sort_by_cached_key(|it| !it.name.as_str().to_lowercase().starts_with(&typed));
        let options = offered.into_iter().take(MOST_OFFERED).map(|profile| {
            let (name, portrait) = (profile.name.to_string(), Character::of(profile.role));
            (Phrase::verbatim(&name), Art::Portrait(portrait), on_profile(name, profile))
        });
        suggestions(phrase!("seat-names", seat = self.number()), field, options)
    }

    fn field(
        self,
        value: &str,
        placeholder: &str,
        on_input: impl Fn(String) -> Message + 'static,
    ) -> Element<'static, Message> {
        let failure = self.form.name_failure.map(words::errors::name);
        Field { name: name_field(self.seat), value, placeholder, failure }
            .view(on_input, Some(Message::Submitted))
    }

    pub(crate) fn portraits(self, side: f32) -> Element<'static, Message> {
        let count = Character::PLAYABLE.len() as u8;
        let chosen = self.choice.outfit().figure;
        let name = phrase!("seat-pictures", seat = self.number());
        let portraits = (0..).zip(Character::PLAYABLE).map(|(number, &character)| {
            let face = Face::flat(if number == chosen { INK } else { CLEAR }, INK, side).on_paper();
            let portrait = picture(Art::Portrait(character), side - 8.0, side - 8.0);
            let option = Control::new(name.part(&Phrase::verbatim(number + 1)), face, portrait);
            let option = option.role(widget::Role::Option).selected(number == chosen).mouse_only();
            let option = option.width(side).height(side).on_press(Message::PortraitChosen(number));
            container(option).center_x(Fill).into()
        });
        let step = |by: u8| Some(Message::PortraitChosen((chosen + by) % count));
        let portraits = in_rows(portraits, PORTRAITS_ACROSS, 0.0);
        let group = Control::new(&name, Face::OPTION, portraits).width(Fill).padding([2, 0]);
        let group = group.role(widget::Role::Choice).value((chosen + 1).to_string());
        group.on_arrows(step(count - 1), step(1)).into()
    }

    /// The levels in a drop-down list, each called what `title` says.
    fn level_list(self, title: fn(Level) -> Phrase) -> Element<'static, Message> {
        let levels = Level::ALL.map(|level| (level, title(level)));
        let name = phrase!("seat-levels", seat = self.number());
        dropdown(name, levels, self.choice.level, Message::LevelChosen)
    }

    /// The levels with their characters, sharing the height that there is.
    pub(crate) fn level_rows(
        self,
        title: fn(Level) -> Phrase,
        story: fn(Level) -> String,
    ) -> Element<'static, Message> {
        let rows = Level::ALL.map(|level| {
            let is_chosen = level == self.choice.level;
            let content = row![
                picture(Art::Portrait(Character::of(Role::Computer(level))), 56, 56),
                about_level(level, title(level), story(level), 19.0, 8).width(Fill),
                is_chosen.then(|| icon(Icon::Check, 20.0)),
            ];
            let face = if is_chosen { Face::CHOSEN_ROW } else { Face::OPTION.radius(14.0) };
            let (seat, Phrase { id, text }) = (self.number(), words::level(level));
            let text = tr!("seat-level-option", seat, level = text);
            let name = Phrase { id: format!("{id}/{seat}"), text };
            let option = Control::new(name, face, content.spacing(10).align_y(Center));
            let option = option.role(widget::Role::Option).selected(is_chosen).padding([0, 10]);
            option.on_press(Message::LevelChosen(level)).width(Fill).height(Fill).into()
        });
        column(rows).spacing(2).height(Fill).into()
    }

    /// The whole form in little room, with the player's figure taking `figure_height`.
    pub(crate) fn stacked(
        self,
        figure_height: Option<Length>,
        title: fn(Level) -> Phrase,
    ) -> Element<'static, Message> {
        let figure =
            figure_height.map(|height| figure(&self.choice.player(self.seat), Mood::Wave, height));
        let (caption, options) = if self.choice.is_computer {
            (tr!("seat-level"), self.level_list(title))
        } else {
            (tr!("seat-picture"), self.portraits(40.0))
        };
        let name = captioned(tr!("seat-name"), self.name());
        column![self.kind(), figure, captioned(caption, options), name].spacing(12).into()
    }
}

fn is_called(profile: &Player, typed: &str) -> bool {
    Name::new(typed).is_ok() && is_same_name(profile.name.as_str(), typed)
}

const fn on_profile(name: String, profile: &Player) -> Message {
    match profile.role {
        Role::Human(portrait) => Message::ProfileNamed(name, portrait),
        Role::Computer(_) => Message::HumanNamed(name),
    }
}

/// A level's `title` beside its character's name, above their `story`.
pub(crate) fn about_level<'a, Message: 'a>(
    level: Level,
    title: Phrase,
    story: String,
    size: f32,
    gap: u32,
) -> Column<'a, Message, Look> {
    let character = label(words::character(level), TextStyle::BADGE).paint(BLUE);
    let title = row![label(title.text, TextStyle::TITLE.sized(size)), character];
    column![title.spacing(gap).align_y(Center), label(story, TextStyle::CAPTION).paint(MUTED)]
}

/// `items` in rows of `across`, with `gap` between them.
pub(crate) fn in_rows<'a, Message: 'a>(
    items: impl IntoIterator<Item = Element<'a, Message>>,
    across: usize,
    gap: f32,
) -> Column<'a, Message, Look> {
    let (mut items, mut rows) = (items.into_iter().peekable(), column![].spacing(gap));
    while items.peek().is_some() {
        rows = rows.push(row(items.by_ref().take(across)).spacing(gap));
    }
    rows
}

/// A control under a small caption.
pub(crate) fn captioned<'a, Message: 'a>(
    caption: impl Into<String>,
    control: Element<'a, Message>,
) -> Element<'a, Message> {
    column![label(caption, TextStyle::BADGE).paint(MUTED), control].spacing(4).into()
}

/// A player's whole figure, on their own colour.
pub(crate) fn figure<'a, Message: 'a>(
    player: &Player,
    mood: Mood,
    height: Length,
) -> Element<'a, Message> {
    on_tint(Character::of(player.role), mood, 8, height)
}

/// A character's whole figure, `margin` within its own colour.
pub(crate) fn on_tint<'a, Message: 'a>(
    character: Character,
    mood: Mood,
    margin: u16,
    height: Length,
) -> Element<'a, Message> {
    let figure = container(picture(Art::Chibi(character, mood), Fill, Fill));
    surface(Face::flat(character.tint().into(), INK, 14.0), figure.padding(margin).height(height))
}

/// A player's head and shoulders.
pub(crate) fn portrait<'a, Message: 'a>(player: &Player, side: f32) -> Element<'a, Message> {
    picture(Art::Portrait(Character::of(player.role)), side, side).into()
}
