//! The question "Who is playing?".

use crisscross_engine::{Name, Player, Seat};
use iced::Length;
use iced::widget::{Row, column, row};

use crate::component::language;
use crate::component::seat::{self, captioned};
use crate::component::seat_choice::SeatChoice;
use crate::widget::dialog::{ask, gold, plain};
use crate::widget::prelude::*;
use crate::words::Language;

/// The rest are in the list beside the name.
const MOST_SHOWN: usize = 6;

#[derive(Debug, Default)]
pub(crate) struct Question {
    choice: SeatChoice,
    form: seat::Form,
    /// Whether the answer takes a seat in a room, rather than becoming the player at this computer.
    pub(crate) is_for_seat: bool,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Picked(Player),
    Form(seat::Message),
    LanguageChosen(Language),
    Passed,
}

/// All but a language end the question.
#[derive(Debug)]
pub(crate) enum Answer {
    Language(Language),
    Player(Player),
    Nobody,
}

impl Question {
    pub(crate) fn for_seat() -> Self {
        Self { is_for_seat: true, ..Self::default() }
    }

    pub(crate) fn update(&mut self, message: Message) -> Option<Answer> {
        let has_name = Name::new(&self.choice.human_name).is_ok();
        Some(match message {
            Message::LanguageChosen(language) => Answer::Language(language),
            Message::Picked(player) => Answer::Player(player),
            Message::Form(seat::Message::Submitted) if has_name => {
                Answer::Player(self.choice.person(Seat::FIRST))
            }
            Message::Form(seat::Message::Submitted) | Message::Passed => Answer::Nobody,
            Message::Form(message) => {
                self.form.update(&mut self.choice, message);
                return None;
            }
        })
    }

    pub(crate) fn view(&self, profiles: &[Player]) -> Layer<'static, Message> {
        let known = profiles.iter().take(MOST_SHOWN).map(|player| {
            let portrait = picture(Art::Portrait(Character::of(player.role)), 60, 60);
            let content = column![portrait, label(words::called(player), TextStyle::LABEL)];
            let name = phrase!("who-i-am", name = player.name.as_str());
            let card = Control::new(name, Face::SAND, content.spacing(2).align_x(Center));
            let card = card.width(Fill).height(106).padding([0, 6]);
            card.on_press(Message::Picked(player.clone())).into()
        });
        let parts = self.form.parts(&self.choice, Seat::FIRST, profiles);
        let caption = if profiles.is_empty() { tr!("your-name") } else { tr!("who-new") };
        let form = column![
            captioned(&caption, parts.human_name()),
            captioned(tr!("your-picture"), parts.portraits(48.0)),
            paragraph(tr!("who-about"), TextStyle::CAPTION, MUTED),
        ];
        let figure =
            seat::figure(&self.choice.person(Seat::FIRST), Mood::Wave, Length::Fixed(160.0));
        let languages =
            row![icon(Icon::Globe, 24.0).paint(BLUE), language::list(Message::LanguageChosen)];
        let side = column![figure, languages.spacing(6).align_y(Center)].spacing(10).width(170);
        let form = Element::from(form.spacing(10)).map(Message::Form);
        let new = row![side, form].spacing(20).align_y(Center);
        let body =
            column![(!profiles.is_empty()).then(|| Row::with_children(known).spacing(10)), new,];
        let pass = plain(phrase!("who-not-now"), Message::Passed);
        let submit = gold(phrase!("who-me"), Message::Form(seat::Message::Submitted));
        // Under another name it starts afresh, so a new language gives the field the focus again.
        ask(Language::spoken().code(), tr!("who-title"), 680.0, body.spacing(16), [pass, submit])
            .focus_on(seat::name_field(Seat::FIRST))
    }
}
