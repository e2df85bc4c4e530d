//! Every sound of the game, as recipes.
//!
//! Nothing here makes a noise: the app asks for one with [`Effect::Play`](crate::Effect::Play).
//! Controls click by themselves, and `app::sound` picks the sounds of a table's events. For
//! anything else, such as a touch of the board, a table's screen returns `Action::Sound`.

pub mod board;
pub mod interface;
pub mod mark;
pub mod table;
#[cfg(test)]
pub(crate) mod tests;
pub mod win;

use crisscross_net::Emote;

pub use crisscross_audio::{Mix, Note, Sound, Voice, Wave, hz};

/// Every sound but the voices, with a name such as `board-pond`.
pub fn library() -> Vec<(String, Sound)> {
    macro_rules! named {
        ($($module:ident: $($sound:ident)+;)+) => {
            [$($((concat!(stringify!($module), "-", stringify!($sound)), $module::$sound)),+),+]
        };
    }
    let named = named! {
        board: PAPER CHALKBOARD BEACH POND RACK;
        interface: CLICK INTRO;
        mark: POP PENCIL CHALK NEON CLINK COUNTER;
        table: ROLL PICK CROSS LOCK PENALTY YOUR_TURN TICK TIME_UP REFUSAL UNDO DRAW DEFEAT SCORES;
        win: CONFETTI FIREWORKS RAINBOW STARS BUBBLES;
    };
    let emotes = Emote::ALL.map(|emote| (format!("emote-{emote:?}"), interface::emote(emote)));
    let all = named.into_iter().map(|(name, sound)| (name.to_owned(), sound)).chain(emotes);
    all.map(|(name, sound)| (name.to_lowercase(), sound)).collect()
}
