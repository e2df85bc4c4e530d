//! Records and dates in words.

use crisscross_progress::{Record, Title};

use super::tr;

/// The title that `record` earns.
pub(crate) fn title(record: Record) -> String {
    match record.earned_title() {
        Title::Newcomer => tr!("title-newcomer"),
        Title::Peacemaker => tr!("title-peacemaker"),
        Title::Unbeaten => tr!("title-unbeaten"),
        Title::PluckyUnderdog => tr!("title-plucky-underdog"),
        Title::KeenApprentice => tr!("title-keen-apprentice"),
        Title::RisingChallenger => tr!("title-rising-challenger"),
        Title::WorthyRival => tr!("title-worthy-rival"),
        Title::CornerTactician => tr!("title-corner-tactician"),
        Title::LineWizard => tr!("title-line-wizard"),
        Title::TableChampion => tr!("title-table-champion"),
        Title::LivingLegend => tr!("title-living-legend"),
    }
}

/// Wins for each loss: "1.75", "3 : 0" with no losses, and a dash with no wins either.
pub(crate) fn ratio(record: Record) -> String {
    match record.ratio() {
        Some(ratio) => {
            tr!("number-decimal", whole = ratio / 100, fraction = format!("{:02}", ratio % 100))
        }
        None => record.ratio_in_words(),
    }
}
