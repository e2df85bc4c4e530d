use crisscross_progress::{Experience, Record, Title};

#[test]
fn each_level_takes_fifty_points_more_than_the_last() {
    let mut points = 0;
    for level in 1..200 {
        for gained in [0, 1, 50 * level - 1] {
            let experience = Experience(points + gained);
            assert_eq!(experience.level(), level);
            assert_eq!(experience.within_level(), (gained, 50 * level));
        }
        points += 50 * level;
    }
}

#[test]
fn the_title_follows_the_ratio_that_is_shown() {
    let cases = [
        ([0, 0, 0], "–", "Newcomer"),
        ([0, 0, 2], "–", "Peacemaker"),
        ([3, 0, 1], "3 : 0", "Unbeaten"),
        ([0, 4, 0], "0.00", "Plucky Underdog"),
        ([1, 4, 0], "0.25", "Keen Apprentice"),
        ([7, 7, 9], "1.00", "Worthy Rival"),
        ([42, 24, 0], "1.75", "Corner Tactician"),
        ([1999, 1000, 0], "1.99", "Corner Tactician"),
        ([2, 1, 0], "2.00", "Line Wizard"),
        ([u32::MAX, 1, u32::MAX], "4294967295.00", "Living Legend"),
    ];
    for ([wins, losses, draws], ratio, title) in cases {
        let record = Record { wins, losses, draws };
        assert_eq!((record.ratio_in_words().as_str(), record.title()), (ratio, title));
    }
}

#[test]
fn a_title_is_data_too() {
    let titles = [(0, 0), (1, 0), (7, 4)]
        .map(|(wins, losses)| Record { wins, losses, draws: 0 }.earned_title());
    assert_eq!(titles, [Title::Newcomer, Title::Unbeaten, Title::CornerTactician]);
}
