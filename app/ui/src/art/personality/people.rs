//! How the figures that stand for people talk.

use super::Personality;
use crate::sound::{Voice, Wave, hz};

pub(super) const AUBURN: Personality = Personality {
    voice: Voice::new(Wave::Triangle, hz("C5"), 82),
    greeting: &["Ready when you are!"],
    thinking: &["Let me see…"],
    pleased: &["That’s the one!"],
    oops: &["Oh, bother!"],
    won: &["Yes! I did it!", "What a game!"],
    lost: &["So close…", "Well played!"],
    drew: &["Neck and neck!"],
    poked: &["Hey, that’s me!", "I’m concentrating!", "Do you like my clip?"],
};

pub(super) const CAP: Personality = Personality {
    voice: Voice::new(Wave::Square, hz("F#4"), 72).slide(1.0),
    greeting: &["Game on!"],
    thinking: &["Time out…"],
    pleased: &["Nailed it!"],
    oops: &["Fumbled it!"],
    won: &["Home run!", "Champion!"],
    lost: &["Rematch!", "Struck out…"],
    drew: &["Extra time?"],
    poked: &["Watch the cap!", "Tag, you’re it!", "High five!"],
};

pub(super) const PLAITS: Personality = Personality {
    voice: Voice::new(Wave::Sine, hz("F5"), 78).lilt(1.3),
    greeting: &["This will be fun!"],
    thinking: &["Ooh, tricky…"],
    pleased: &["Ta-da!"],
    oops: &["Oopsie!"],
    won: &["Hip hip hooray!", "I could do a cartwheel!"],
    lost: &["Oh, fiddle…", "Best of three?"],
    drew: &["Snap!"],
    poked: &["No pulling plaits!", "That tickles!", "Peekaboo!"],
};

pub(super) const HEADPHONES: Personality = Personality {
    voice: Voice::new(Wave::Saw, hz("D4"), 96).lilt(0.7).slide(-1.0),
    greeting: &["Turn it up!"],
    thinking: &["Feeling the beat…"],
    pleased: &["Smooth!"],
    oops: &["Wrong note."],
    won: &["Top of the charts!", "Encore!"],
    lost: &["Now I’ve got the blues…", "Play it again?"],
    drew: &["In harmony!"],
    poked: &["Did you say something?", "This is the good bit!", "Boom, tss!"],
};

pub(super) const PONYTAIL: Personality = Personality {
    voice: Voice::new(Wave::Triangle, hz("A4"), 98).slide(-1.5),
    greeting: &["Shall we?"],
    thinking: &["Decisions, decisions…"],
    pleased: &["That will do nicely."],
    oops: &["Never mind."],
    won: &["Still got it!", "What a lovely game!"],
    lost: &["You earned that.", "Next one’s mine."],
    drew: &["Fair’s fair."],
    poked: &["Yes? Can I help?", "Careful, my tea!", "I knitted this scarf!"],
};

pub(super) const BOW_TIE: Personality = Personality {
    voice: Voice::new(Wave::Saw, hz("A2"), 130).vibrato(0.025),
    greeting: &["A pleasure, as ever."],
    thinking: &["In my day…"],
    pleased: &["Splendid!"],
    oops: &["Dash it all!"],
    won: &["Life in the old dog yet!", "Capital!"],
    lost: &["Bravo, bravo.", "I must polish my tactics."],
    drew: &["Honours even."],
    poked: &["I was resting my eyes.", "Is my tie straight?", "I say!"],
};
