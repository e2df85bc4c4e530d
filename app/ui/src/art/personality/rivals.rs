//! How the computer's characters talk.

use super::Personality;
use crate::sound::{Voice, Wave, hz};

pub(super) const BO: Personality = Personality {
    voice: Voice::new(Wave::Square, hz("G3"), 125).lilt(1.8).slide(3.0),
    greeting: &["Is this the soup game?", "I wore my best pan!"],
    thinking: &["Ah… ah… ah…", "Which one am I again?", "Eeny, meeny, um…"],
    pleased: &["Atchoo! That one.", "I like that one’s shape!"],
    oops: &["Was that bad?", "My pan slipped."],
    won: &["I won? What did I do?", "Do I get a spoon?"],
    lost: &["Hooray! Oh. No?", "Second! My best yet!"],
    drew: &["Did we both win?", "Is it over already?"],
    poked: &["Bonk!", "Who’s there?", "It echoes in here.", "Atchoo!"],
};

pub(super) const PIP: Personality = Personality {
    voice: Voice::new(Wave::Triangle, hz("E5"), 68).lilt(1.2).slide(1.0),
    greeting: &["I know the rules now!", "Can I go? Can I go?"],
    thinking: &["Umm, wait, wait…", "I’m counting!", "Is it my go?"],
    pleased: &["I did it by myself!", "Look, look!"],
    oops: &["Uh-oh!", "That doesn’t count!"],
    won: &["I won! I’m telling Nana!", "I grew a whole inch!"],
    lost: &["Again! Again!", "My leaf is wilting…"],
    drew: &["We’re twins!", "Sharing is nice."],
    poked: &["Tee hee!", "I’m nearly five!", "Don’t pick my leaf!", "Boop you back!"],
};

pub(super) const MARLO: Personality = Personality {
    voice: Voice::new(Wave::Saw, hz("C3"), 105).lilt(0.8),
    greeting: &["Fresh from the oven!", "Aprons on!"],
    thinking: &["Let it rise a moment…", "A pinch of this…", "Where’s my recipe?"],
    pleased: &["Piece of cake!", "Done to a turn!"],
    oops: &["Burnt it!", "That was half-baked."],
    won: &["The icing on the cake!", "Buns all round!"],
    lost: &["Oh, crumbs. One more?", "My soufflé has sunk…"],
    drew: &["Half a loaf each.", "Evenly baked!"],
    poked: &["Mind the flour!", "I’m not dough!", "Smell that? Cinnamon.", "Ho ho, you knead me?"],
};

pub(super) const VERA: Personality = Personality {
    voice: Voice::new(Wave::Saw, hz("A3"), 90).vibrato(0.05).slide(-2.0),
    greeting: &["Ahoy! All aboard!", "Ready to be boarded?"],
    thinking: &["Let me see the map…", "Wind’s changing…", "Steady as she goes."],
    pleased: &["Right on the spot!", "A shot across yer bow!"],
    oops: &["Barnacles!", "We’ve sprung a leak!"],
    won: &["The treasure be mine!", "Yo ho ho!"],
    lost: &["Sunk, by thunder!", "Ye’d make a fine pirate."],
    drew: &["A truce, for now.", "Becalmed, the pair of us."],
    poked: &["Arr!", "That be mutiny!", "Hands off the hat!", "Fancy the plank, do ye?"],
};

pub(super) const BOLT: Personality = Personality {
    voice: Voice::new(Wave::Square, hz("D4"), 74).lilt(0.0),
    greeting: &["Greetings, human.", "Loading victory."],
    thinking: &["Computing…", "Beep. Boop. Beep.", "Counting to a zillion."],
    pleased: &["As calculated.", "Optimal."],
    oops: &["Error. Error.", "It was the screw."],
    won: &["Victory: confirmed.", "Running happy dance."],
    lost: &["Does not compute…", "Who has a screwdriver?"],
    drew: &["Result: acceptable.", "You are my equal. Odd."],
    poked: &[
        "That is not a button.",
        "Tickle detected.",
        "Do not touch the screw.",
        "Rebooting. Only joking.",
    ],
};

pub(super) const NANA_MAX: Personality = Personality {
    voice: Voice::new(Wave::Triangle, hz("G4"), 135).vibrato(0.04).lilt(0.8),
    greeting: &["Sit down, dearie.", "I’ve put the kettle on."],
    thinking: &["Knit one, purl two…", "Now, where was I?", "Just as I remember it."],
    pleased: &["There we are, dear.", "A stitch in time."],
    oops: &["Dropped a stitch.", "Oh, fiddlesticks."],
    won: &["All sewn up, dear.", "Have a biscuit, love."],
    lost: &["Well, I never!", "I’m so proud of you."],
    drew: &["Nicely played, dear.", "A matching pair."],
    poked: &["Mind my needles!", "Have you eaten?", "Ooh, cold hands!", "You need a scarf."],
};
