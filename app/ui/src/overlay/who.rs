//! The question "Who is playing?".

use crisscross_engine::{Name, Player, Seat};
use iced::widget::{Row, column, container, row};
use iced::{Center, Fill, Length};

use crate::art::{Art, Character, Mood};
use crate::component::seat::{self, captioned};
use crate::component::seat_choice::SeatChoice;
use crate::palette::MUTED;
use crate::widget::{Control, Face, Layer, TextStyle, button, dialog, label, paragraph, picture};

/// The rest are in the list beside the name.
const MOST_SHOWN: usize = 6;

#[derive(Debug, Default)]
pub(crate) struct Question {
    choice: SeatChoice,
    form: seat::Form,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Picked(Player),
    Form(seat::Message),
    Passed,
}

/// The question is over.
#[derive(Debug)]
pub(crate) enum Answer {
    Player(Player),
    Nobody,
}

impl Question {
    pub(crate) fn update(&mut self, message: Message) -> Option<Answer> {
        Some(match message {
            Message::Picked(player) => Answer::Player(player),
            Message::Form(seat::Message::Submitted)
                if Name::new(&self.choice.human_name).is_ok() =>
            {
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
            let content = column![portrait, label(player.name.as_str(), TextStyle::LABEL)];
            let name = format!("I am {}", player.name);
            let card = Control::new(name, Face::SAND, content.spacing(2).align_x(Center));
            card.on_press(Message::Picked(player.clone()))
                .width(Fill)
                .height(106)
                .padding([0, 6])
                .into()
        });
        let parts = self.form.parts(&self.choice, Seat::FIRST, profiles);
        let caption = if profiles.is_empty() { "Your name" } else { "Or somebody new" };
        let form = column![
            captioned(caption, parts.human_name()),
            captioned("Your picture", parts.portraits(48.0)),
            paragraph(
                "Your wins and trophies are kept under this name.",
                TextStyle::CAPTION,
                MUTED
            ),
        ];
        let figure =
            seat::figure(&self.choice.person(Seat::FIRST), Mood::Wave, Length::Fixed(176.0));
        let new = row![container(figure).width(170), form.spacing(10)].spacing(20).align_y(Center);
        let body = column![
            (!profiles.is_empty()).then(|| Row::with_children(known).spacing(10)),
            iced::Element::from(new).map(Message::Form),
        ];
        let buttons = [
            button("Not now", None, Face::SAND).on_press(Message::Passed),
            button("That’s me", None, Face::GOLD.on_paper())
                .on_press(Message::Form(seat::Message::Submitted)),
        ];
        Layer::new("who", dialog("Who is playing?", 680.0, body.spacing(16), buttons))
            .focus_on(seat::control(Seat::FIRST, "name"))
    }
}
