use std::collections::HashMap;

use crisscross_engine::{Level, Portrait, Role};

use super::*;

const TEAL: Rgb = Rgb([20, 160, 200]);

fn figures() -> impl Iterator<Item = Art> {
    let cast = Character::CAST.iter().flat_map(|&who| Mood::ALL.map(|mood| Art::Chibi(who, mood)));
    let hatted = Hat::ALL.map(|hat| Character::Hatted(&Character::Auburn, hat));
    let cast =
        cast.chain(hatted.into_iter().flat_map(|who| Mood::ALL.map(|it| Art::Chibi(who, it))));
    // The first companion is Fae, who is in the cast too.
    cast.chain(Companion::ALL[1..].iter().flat_map(|who| Mood::ALL.map(|mood| who.art(mood))))
}

fn dice() -> impl Iterator<Item = Art> {
    DieColour::ALL.into_iter().flat_map(|colour| (1..=6).map(move |face| Art::Die(colour, face)))
}

fn everything() -> impl Iterator<Item = Art> {
    [Art::Logo, Art::MarkX, Art::MarkO, Art::Hand, Art::BubbleTail]
        .into_iter()
        .chain(GAME_TILES)
        .chain([Art::AppIcon, Art::AppIconNamed])
        .chain(figures())
        .chain(Character::CAST.iter().copied().map(Art::Portrait))
        .chain(Icon::ALL.iter().map(|&icon| Art::Icon(icon, TEAL)))
        .chain(dice())
        .chain(Emote::ALL.map(Art::Emote))
}

/// The column and row of each pixel that is more than faintly painted.
fn painted(pixels: &[u8], width: u32) -> Vec<(u32, u32)> {
    (0..)
        .zip(pixels.chunks(4))
        .filter(|(_, pixel)| pixel[3] > 16)
        .map(|(index, _)| (index % width, index / width))
        .collect()
}

#[test]
fn every_picture_parses_and_finds_all_its_parts() {
    for art in everything() {
        let drawing = art.drawing();
        assert!(drawing.parse().is_ok(), "{art:?}: {:?}", drawing.parse().err());
        // The renderer skips a missing part without a word.
        let svg = drawing.svg();
        for opening in ["href=\"#", "href='#", "url(#"] {
            for rest in svg.split(opening).skip(1) {
                let id = rest.split(['"', '\'', ')']).next().unwrap();
                assert!(svg.contains(&format!(" id=\"{id}\"")), "{art:?} lacks {id}");
            }
        }
    }
}

#[test]
fn every_picture_is_visible_and_unlike_any_other() {
    let mut seen = HashMap::new();
    for art in everything() {
        let pixels = art.render(40, 40);
        assert!(painted(&pixels, 40).len() > 40 * 40 / 20, "{art:?} is nearly empty");
        assert_eq!(seen.insert(pixels, art), None, "{art:?} has a twin");
    }
}

#[test]
fn every_picture_stays_inside_its_box() {
    const MARGIN: u32 = 20;
    for art in everything() {
        let Frame { left, top, width, height } = art.frame();
        let (columns, rows) = (width as u32 + 2 * MARGIN, height as u32 + 2 * MARGIN);
        let wider = Frame {
            left: left - MARGIN as f32,
            top: top - MARGIN as f32,
            width: columns as f32,
            height: rows as f32,
        };
        let inside = |at, side| (MARGIN..side - MARGIN).contains(&at);
        let stray = painted(&art.drawing().rasterise(wider, columns, rows), columns)
            .into_iter()
            .find(|&(x, y)| !inside(x, columns) || !inside(y, rows));
        assert_eq!(stray, None, "{art:?} is cut off");
    }
}

#[test]
fn every_mood_changes_the_face() {
    let face = Frame { left: -20.0, top: -5.0, width: 40.0, height: 32.0 };
    for &who in Character::CAST {
        let mut seen = HashMap::new();
        // A wave is a pose: those who always grin keep their face for it.
        for mood in Mood::ALL.into_iter().filter(|&mood| mood != Mood::Wave) {
            let pixels = who.figure(mood).under("head".into()).rasterise(face, 40, 32);
            assert_eq!(seen.insert(pixels, mood), None, "{who:?} in {mood:?}");
        }
    }
}

#[test]
fn all_figures_stand_on_one_line() {
    let ground = |art: Art| painted(&art.render(82, 82), 82).last().map(|&(_, row)| row);
    let first = ground(Art::Chibi(Character::Auburn, Mood::Idle));
    for art in figures() {
        assert_eq!(ground(art), first, "{art:?}");
    }
}

#[test]
fn every_hat_shows_on_everybody() {
    for person in Character::PLAYABLE {
        let bare = Art::Portrait(*person).render(40, 40);
        for hat in Hat::ALL {
            let hatted = Art::Portrait(Character::Hatted(person, hat));
            assert!(hatted.render(40, 40) != bare, "{hatted:?}");
        }
    }
}

#[test]
fn a_portrait_lies_on_its_tint() {
    for &who in Character::CAST {
        let Rgb([red, green, blue]) = who.tint();
        let left_edge = (60 * 120 + 2) * 4;
        let pixels = Art::Portrait(who).render(120, 120);
        assert_eq!(pixels[left_edge..][..4], [red, green, blue, 255], "{who:?}");
    }
}

#[test]
fn a_die_shows_as_many_pips_as_its_number_and_none_for_a_wrong_one() {
    for colour in DieColour::ALL {
        for (face, expected) in [(0, 0), (1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6), (7, 0)] {
            let pixels = Art::Die(colour, face).render(84, 84);
            let at = |x: usize, y: usize| &pixels[(y * 84 + x) * 4..][..4];
            let places = [26, 42, 58].into_iter().flat_map(|x| [24, 40, 55].map(|y| (x, y)));
            let pips = places.filter(|&(x, y)| at(x, y) != at(42, 12)).count();
            assert_eq!(pips, expected, "{colour:?} {face}");
        }
    }
}

#[test]
fn a_die_has_room_to_turn() {
    for (x, y) in painted(&Art::Die(DieColour::Red, 6).render(200, 200), 200) {
        assert!((x as f32 - 99.5).hypot(y as f32 - 99.5) <= 100.0, "{x},{y}");
    }
}

#[test]
fn an_icon_has_its_colour_even_at_its_soft_edges() {
    for &icon in Icon::ALL {
        let pixels = Art::Icon(icon, TEAL).render(20, 20);
        for pixel in pixels.chunks(4).filter(|pixel| pixel[3] >= 64) {
            let close = pixel.iter().zip(TEAL.0).all(|(got, wanted)| got.abs_diff(wanted) <= 8);
            assert!(close, "{icon:?} has {pixel:?}");
        }
    }
}

#[test]
fn the_hand_points_at_the_top_left_corner() {
    let nearest = painted(&Art::Hand.render(60, 60), 60).into_iter().map(|(x, y)| x + y).min();
    assert!(nearest.is_some_and(|distance| distance <= 5), "{nearest:?}");
}

#[test]
fn a_picture_is_fitted_and_centred() {
    let span = |width, height| {
        let pixels = painted(&GAME_TILES[1].render(width, height), width);
        let (columns, rows): (Vec<_>, Vec<_>) = pixels.into_iter().unzip();
        [columns, rows].map(|at| (*at.iter().min().unwrap(), *at.iter().max().unwrap()))
    };
    assert_eq!(span(100, 40), [(30, 69), (0, 39)]);
    assert_eq!(span(40, 100), [(0, 39), (30, 69)]);
}

#[test]
fn odd_sizes_are_drawn_and_impossible_ones_give_no_pixels() {
    for art in [Art::Logo, Art::Chibi(Character::Fae, Mood::Cheer)] {
        for (width, height) in [(1, 1), (1, 500), (9000, 2)] {
            assert_eq!(art.render(width, height).len(), (width * height * 4) as usize);
        }
        for (width, height) in [(0, 0), (0, 9), (9, 0), (8193, 8192), (u32::MAX, u32::MAX)] {
            assert!(art.render(width, height).is_empty());
        }
    }
}

#[test]
fn each_level_and_portrait_has_its_own_character_and_further_numbers_add_hats() {
    let person = |number| Character::of(Role::Human(Portrait(number)));
    let mut cast = vec![Character::Fae];
    cast.extend(Level::ALL.map(|level| Character::of(Role::Computer(level))));
    cast.extend((0..6).chain(54..60).map(person));
    assert_eq!(cast, Character::CAST);
    assert_eq!(
        [person(7), person(107), person(255)],
        [
            Character::Hatted(&Character::Cap, Hat::Party),
            Character::Hatted(&Character::Glasses, Hat::Bobble),
            person(3)
        ]
    );
}
