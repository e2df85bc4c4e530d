//! What a name may hold.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use crisscross_engine::{Level, Name, NameError, ParsePlayerError, Player, Seat};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const DIRECTION_CONTROLS: &str = "\u{61C}\u{200E}\u{200F}\u{202A}\u{202B}\u{202C}\u{202D}\u{202E}\u{2066}\u{2067}\u{2068}\u{2069}";
const INVISIBLE: &str = "\u{AD}\u{34F}\u{115F}\u{1160}\u{180E}\u{200B}\u{200C}\u{200D}\u{2060}\
                         \u{2800}\u{3164}\u{FE0F}\u{FEFF}\u{FFA0}\u{E0041}\u{E0100}";

fn tidied(text: &str) -> String {
    Name::new(text).unwrap().to_string()
}

#[test]
fn control_characters_become_spaces_and_direction_controls_go() {
    assert_eq!(tidied("A\u{0}n\r\nn\u{3164}B"), "A n n B");
    for control in DIRECTION_CONTROLS.chars() {
        assert_eq!(tidied(&format!("{control}A{control}nn {control}")), "Ann");
    }
}

#[test]
fn a_name_with_nothing_to_see_is_empty() {
    let all = format!("{INVISIBLE} {DIRECTION_CONTROLS}");
    for text in all.chars().map(String::from).chain([all.clone()]) {
        assert_eq!(Name::new(&text), Err(NameError::Empty), "{text:?}");
        assert_eq!(Player::human(&text, Seat::SECOND).name.as_str(), "Player 2");
    }
}

#[test]
fn what_scripts_and_emoji_are_spelt_with_stays() {
    for name in [
        "علی\u{200C}رضا",
        "👩\u{200D}❤\u{FE0F}\u{200D}👨",
        "1\u{FE0F}\u{20E3}",
        "🏴\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}",
        "葛\u{E0100}城",
        "ශ්\u{200D}රී",
        "မြှော်",
        "Nguyễn",
    ] {
        assert_eq!(tidied(name), name);
    }
}

#[test]
fn accents_are_composed_and_a_pile_of_them_is_cut_down() {
    assert_eq!(tidied("Zoe\u{308}"), "Zoë");
    let pile = |count| format!("x{}y", "\u{301}".repeat(count));
    assert_eq!(tidied(&pile(500)), pile(6));
    assert_eq!(tidied(&format!("x{}", "\u{301}\u{200B}\u{200D}".repeat(99))).chars().count(), 7);
    assert_eq!(tidied("\u{301}Ann \u{301}Lee"), "Ann Lee");
}

#[test]
fn a_long_name_is_refused_or_shortened_between_letters() {
    let long = "x\u{301}".repeat(40);
    assert_eq!(Name::new(&long), Err(NameError::TooLong));
    assert_eq!(Name::shortened(&long).unwrap().as_str(), "x\u{301}".repeat(24));
}

#[test]
fn a_name_is_the_same_when_it_is_read_again() {
    let others = " \nAeк\u{301}\u{308}\u{323}\u{344}\u{958}\u{9C7}\u{9BE}\u{1100}\u{1161}👩ع";
    let letters: Vec<_> =
        [DIRECTION_CONTROLS, INVISIBLE, others, others].concat().chars().collect();
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..5000 {
        let length = rng.random_range(0..90);
        let text: String = (0..length).map(|_| letters.choose(&mut rng).unwrap()).collect();
        let name = Player::human(&text, Seat::FIRST).name;
        assert_eq!(Name::new(name.as_str()).as_ref(), Ok(&name), "{text:?}");
        assert!(!name.as_str().contains(|c| DIRECTION_CONTROLS.contains(c)), "{text:?}");
    }
}

#[test]
fn a_seat_is_a_level_or_a_named_human() {
    let parse = |text| Player::parse(text, Seat::SECOND);
    assert_eq!(parse("HARD"), Ok(Player::computer(Level::Hard)));
    assert_eq!(parse("human:Юля: 2").unwrap().name.as_str(), "Юля: 2");
    assert_eq!(parse("human:").unwrap().name.as_str(), "Player 2");
    assert_eq!(parse("genius"), Err(ParsePlayerError::Seat));
}
