//! Sheets, scores and notation.

use crisscross_engine::qwixx::{BoxState, Card, Cross, Row, Sheet};

fn card(sheet: Sheet, text: &str) -> Card {
    Card::parse(sheet, text).expect("a card")
}

fn printed(sheet: Sheet) -> Vec<String> {
    let line = |row: &Row| row.boxes().map(|cross| sheet.notation(cross)).collect::<Vec<_>>();
    sheet.rows().iter().map(|row| line(row).join(" ")).collect()
}

#[test]
fn the_mixed_sheets_are_printed_as_designed() {
    assert_eq!(
        printed(Sheet::MixedColours),
        [
            "Y2 Y3 Y4 B5 B6 B7 G8 G9 G10 R11 R12",
            "R2 R3 G4 G5 G6 G7 B8 B9 Y10 Y11 Y12",
            "B12 B11 B10 Y9 Y8 Y7 R6 R5 R4 G3 G2",
            "G12 G11 R10 R9 R8 R7 Y6 Y5 B4 B3 B2",
        ]
    );
    assert_eq!(
        printed(Sheet::MixedNumbers),
        [
            "R10 R6 R2 R8 R3 R4 R12 R5 R9 R7 R11",
            "Y9 Y12 Y4 Y6 Y7 Y2 Y5 Y8 Y11 Y3 Y10",
            "G8 G2 G10 G12 G6 G9 G7 G4 G5 G11 G3",
            "B5 B7 B11 B9 B12 B3 B8 B10 B2 B6 B4",
        ]
    );
}

#[test]
fn bonus_rows_lie_between_their_neighbours() {
    let first_box = |row: &Row| Sheet::Bonus.label(Cross::new(row.index() as u8, 0).unwrap());
    let labels: Vec<_> = Sheet::Bonus.rows().iter().map(|row| first_box(row).to_string()).collect();
    assert_eq!(labels, ["red 2", "bonus 2", "yellow 2", "green 12", "bonus 12", "blue 12"]);
    assert_eq!(Sheet::Bonus.cross("y5+"), Sheet::Bonus.cross("R5+"));
}

#[test]
fn every_sheet_and_box_is_read_back_from_its_name() {
    for sheet in Sheet::ALL {
        assert_eq!(sheet.to_string().parse(), Ok(sheet));
        for cross in sheet.rows().iter().flat_map(|row| row.boxes()) {
            assert_eq!(sheet.cross(&sheet.notation(cross)), Ok(cross));
        }
    }
    assert_eq!((Cross::new(6, 0), Cross::new(0, 11)), (None, None));
}

#[test]
fn the_rule_books_card_scores_70() {
    let text = "R2 3 6 8 Y3 5 8 G11 10 8 7 6 3 2 B12 10 9 8 7 5 3 P2";
    let card = card(Sheet::Classic, text);
    assert_eq!(Row::COLOURED.map(|row| card.points(row)), [10, 6, 36, 28]);
    assert_eq!((card.score(), card.to_string().as_str()), (70, text));
}

#[test]
fn a_row_scores_by_the_table() {
    let score = |text: &str| card(Sheet::Classic, text).score();
    let numbers = ["R2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];
    let scores: Vec<_> = (0..=11).map(|count| score(&numbers[..count].join(" "))).collect();
    assert_eq!(scores, [0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 78]);
    assert_eq!(score("R2 3 4 5 6 7 8 9 10 12"), 66);
    assert_eq!(score("P4"), -20);
}

#[test]
fn at_most_fifteen_crosses_score_in_a_colour() {
    let card = card(Sheet::Bonus, "R2 3 4 5 6 7 8 9 10 11 12 2+ 3+ 4+ 5+ 6+");
    assert_eq!(Row::COLOURED.map(|row| card.points(row)), [120, 15, 0, 0]);
}

#[test]
fn a_card_tells_which_boxes_are_lost_and_which_would_be() {
    let (card, cross) = (card(Sheet::Classic, "G10"), |text| Sheet::Classic.cross(text).unwrap());
    let states = ["G11", "G10", "G9"].map(|text| card.state(cross(text)));
    assert_eq!(states, [BoxState::Skipped, BoxState::Crossed, BoxState::Open]);
    assert!(card.given_up_by(cross("G7")).iter().eq([cross("G9"), cross("G8")]));
    assert!(card.given_up_by(cross("G12")).is_empty());
}

#[test]
fn a_card_that_no_game_leads_to_is_refused() {
    let why = |sheet, text| Card::parse(sheet, text).unwrap_err().to_string();
    assert_eq!(why(Sheet::Classic, "R2 3 4 5 12"), "Red 12 needs five red crosses first");
    assert_eq!(why(Sheet::MixedColours, "R12"), "Red 12 needs five crosses in its row first");
    assert_eq!(why(Sheet::Classic, "R5 5+"), "This sheet has no bonus boxes");
    assert_eq!(why(Sheet::Bonus, "G5 R5+"), "Bonus 5 needs a cross in a box beside it first");
    assert_eq!(why(Sheet::Classic, "R5 5"), "\"R5\" is on the card twice");
    for text in
        ["P5", "P1 P1", "P", "P+1", "5", "P1 5", "R1", "R13", "R+5", "X5", "R", "é5", "R2 -"]
    {
        assert!(Card::parse(Sheet::Classic, text).is_err(), "{text}");
    }
}
