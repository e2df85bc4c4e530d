//! Reading and writing sizes, modes and cells.

use crisscross_engine::tictactoe::{Cell, Mode, ParseCellError, RulesError, Size};

#[test]
fn exactly_the_sizes_in_range_can_be_made_and_read_back() {
    for (width, height, line) in
        (0..27).flat_map(|w| (0..27).flat_map(move |h| (0..27).map(move |k| (w, h, k))))
    {
        let text = format!("{width}x{height}x{line}");
        let fits = width.min(height).min(line) >= 3
            && width.max(height) <= 25
            && line <= width.max(height);
        assert_eq!(text.parse::<Size>().ok().map(|size| size.to_string()), fits.then_some(text));
    }
}

#[test]
fn a_bad_size_says_what_is_wrong() {
    for text in ["", "3x3", "3x3x3x3", "3x-3x3", "3x+3x3", "axbxc", "3×3×3"] {
        assert_eq!(text.parse::<Size>(), Err(RulesError::Notation), "{text}");
    }
    assert_eq!("259x3x3".parse::<Size>(), Err(RulesError::Side));
    assert_eq!("3x7x8".parse::<Size>(), Err(RulesError::Line { longest: 7 }));
}

#[test]
fn modes_have_their_public_names() {
    let names = ["classic", "exact", "misere", "gravity", "vanishing", "rocks"];
    assert_eq!(Mode::ALL.map(|mode| mode.to_string()), names);
    assert_eq!(names.map(str::parse), Mode::ALL.map(Ok));
    assert_eq!("chess".parse::<Mode>(), Err(RulesError::UnknownMode));
}

#[test]
fn a_cell_is_read_in_either_notation() {
    let size = Size::new(25, 24, 5).unwrap();
    assert_eq!(
        [Cell { x: 0, y: 23 }, Cell { x: 24, y: 0 }].map(|cell| size.name(cell)),
        ["a1", "y24"]
    );
    for cell in size.cells() {
        for text in [cell.to_string(), size.name(cell), size.name(cell).to_uppercase()] {
            assert_eq!(size.parse_cell(&text), Ok(cell));
        }
    }
}

#[test]
fn a_bad_cell_says_what_is_wrong() {
    let read = |text| Size::default().parse_cell(text);
    for text in ["", "1", "1,", ",1", "1,1,1", "-1,0", "a", "aa1", "é1", "aé", "1.0,1"] {
        assert_eq!(read(text), Err(ParseCellError::Notation), "{text}");
    }
    for text in ["3,0", "0,3", "256,0", "0,99999999999999999999", "a0", "a4", "d1", "z257"] {
        assert_eq!(read(text), Err(ParseCellError::OffBoard), "{text}");
    }
}
