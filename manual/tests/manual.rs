//! The real manual, and the mistakes that must stop one from being made.
#![allow(clippy::unwrap_used, reason = "the helpers are test code too")]

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use crisscross_manual::{CHAPTERS, Error, Pictures, make};
use lopdf::{Document, Object};

static MANUAL: LazyLock<Vec<u8>> =
    LazyLock::new(|| make(Path::new(CHAPTERS), Pictures::Drawn).unwrap());

/// A manual with a bare quick start, and a chapter whose `body` starts on line 3.
fn with_chapter(body: &str, pictures: Pictures) -> Result<Vec<u8>, Error> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("0.txt"), "# Quick start\n").unwrap();
    fs::write(folder.path().join("1.txt"), format!("# Chapter\n\n{body}\n")).unwrap();
    make(folder.path(), pictures)
}

fn assert_refused(cases: &[(&str, &str)]) {
    for (body, expected) in cases {
        let error = with_chapter(body, Pictures::Drawn).err().map(|error| error.to_string());
        assert!(error.as_ref().is_some_and(|error| error.starts_with(expected)), "{error:?}");
    }
}

#[test]
fn the_manual_is_small_and_the_same_every_time() {
    let again = make(Path::new(CHAPTERS), Pictures::Drawn).unwrap();
    assert!(again == *MANUAL, "two runs gave different bytes");
    assert!(MANUAL.len() <= 6_000_000, "{} bytes", MANUAL.len());
}

#[test]
fn every_page_fits_a4_and_letter_and_every_font_is_embedded() {
    let pdf = Document::load_mem(&MANUAL).unwrap();
    for page in pdf.page_iter() {
        let sides = pdf.get_dictionary(page).unwrap().get(b"MediaBox").unwrap().as_array().unwrap();
        assert!(sides[2].as_float().unwrap() <= 595.28 && sides[3].as_float().unwrap() <= 792.0);
    }
    let count = |word: &[u8]| MANUAL.windows(word.len()).filter(|bytes| *bytes == word).count();
    assert_eq!((count(b"/Type0"), count(b"/FontFile2"), count(b"/Type1")), (3, 3, 0));
}

#[test]
fn bookmarks_contents_and_links_lead_to_the_page_of_their_heading() {
    let body = format!("See <Far away>.\n\n{}## Far away", "Filler.\n\n".repeat(35));
    let pdf = Document::load_mem(&with_chapter(&body, Pictures::Skipped).unwrap()).unwrap();
    let bookmarks = pdf.get_toc().unwrap().toc;
    let bookmarks: Vec<_> =
        bookmarks.iter().map(|one| (one.level, &*one.title, one.page)).collect();
    assert_eq!(
        bookmarks,
        [(1, "Quick start", 2), (1, "Contents", 3), (1, "Chapter", 3), (2, "Far away", 4)]
    );

    let pages = pdf.get_pages();
    let targets = |page: u32| -> Vec<_> {
        let links = pdf.get_dictionary(pages[&page]).unwrap().get(b"Annots").unwrap();
        let target = |link: &Object| {
            let action = link.as_dict()?.get(b"A")?.as_dict()?;
            action.get(b"D")?.as_array()?[0].as_reference()
        };
        links.as_array().unwrap().iter().map(|link| target(link).unwrap()).collect()
    };
    assert_eq!(targets(3), [2, 3, 4, 4].map(|page| pages[&page]));
    assert!(pdf.extract_text(&[3]).unwrap().contains("“Far away” on page 4"));
}

#[test]
fn a_table_goes_on_under_its_head_and_the_next_chapter_follows_on_the_same_page() {
    let body = format!("| Head |\n{}\n# Another\n\nWords.", "| Row |\n".repeat(30));
    let pdf = Document::load_mem(&with_chapter(&body, Pictures::Skipped).unwrap()).unwrap();
    let last = pdf.extract_text(&[pdf.get_pages().len() as u32]).unwrap();
    assert!(last.starts_with("Head") && last.contains("Row") && last.contains("Words."), "{last}");
}

#[test]
fn a_button_or_key_that_the_app_lacks_is_refused() {
    assert_refused(&[
        ("Click [Launch].", "1.txt:3: no script reaches a screen that shows [Launch]"),
        ("1. Go.\n  click Launch", "1.txt:4: \"Launch\" is not among"),
        ("1. Go.\n  point Launch", "1.txt:4: \"Launch\" is not among"),
        ("@visit\n  expect Launch", "1.txt:4: \"Launch\" is not among"),
        ("@visit\n  press Hyper", "1.txt:4: there is no key called"),
        ("Press {Ctrl+J}.\n\n@visit\n  press Ctrl+J", "1.txt:3: no script presses {Ctrl+J}"),
        ("1. Go.\n  crop File\n  point Exit", "1.txt:3: this picture points at something"),
    ]);
    let real = "Press {F1} or click [Solo].\n\n@visit\n  press F1\n  click Tic Tac Toe";
    with_chapter(real, Pictures::Drawn).unwrap();
}

#[test]
fn a_picture_that_is_too_small_to_follow_is_refused() {
    let picture = "@strip 3\n1. Go.\n  point Exit";
    assert_refused(&[(picture, "1.txt:4: this picture is too small")]);
    with_chapter(&format!("{picture}\n  crop Exit"), Pictures::Drawn).unwrap();
}

#[test]
fn text_that_would_be_lost_is_refused() {
    assert_refused(&[
        (&"word ".repeat(1000), "1.txt:3: \"word word"),
        (&"W".repeat(60), "1.txt:3: \"WWW"),
        (&format!("## {}", "Wide ".repeat(20)), "1.txt:3: \"Wide Wide"),
        ("Snow ☃", "1.txt:3: the manual's font has no '☃'"),
    ]);
}

#[test]
fn wrong_markup_is_refused_with_its_line() {
    assert_refused(&[
        ("Fine.\n\nNot [closed.", "1.txt:5: this [ has no ]"),
        ("See <Nowhere>.", "1.txt:3: no heading is called \"Nowhere\""),
        ("## Chapter", "1.txt:3: another heading is also called"),
        ("| a | b |\n| c |", "1.txt:4: this row has not as many cells"),
        ("@fae grumpy\nHm.", "1.txt:3: \"grumpy\" is not among"),
        ("1. Go.\n  jump high", "1.txt:4: \"jump high\" is not a command"),
        ("1. Go.\n  wait -1", "1.txt:4: \"-1\" is not a number"),
        ("1. Go.\n  scene moon", "1.txt:4: there is no scene called \"moon\""),
        ("1. Go.\n\n  click Exit", "1.txt:5: this starts no block"),
    ]);
}
