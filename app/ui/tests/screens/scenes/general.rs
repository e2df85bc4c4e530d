use crisscross_engine::storage::FormatError;
use crisscross_ui::{FilePurpose, Report, ShellText, explain};

use super::*;

pub(super) const SCENES: &[Scene] = &[
    ("home", home),
    ("home-continue", || after(two_people(), |rig| rig.press("5 Esc"))),
    ("menu-file", || after(two_people(), |rig| rig.press("F10"))),
    ("menu-game", || after(two_people(), |rig| rig.press("5 F10 Right"))),
    ("about", || after(home(), |rig| rig.click("Help").click("About"))),
    ("resume", || offering(&["game: tictactoe\nplayers: Ann, Юля\nb2 a3 c1"])),
    ("exit", || after(two_people(), |rig| rig.press("5 Ctrl+Q"))),
    ("swap", || after(two_people(), |rig| rig.click("Swap Player 2"))),
    ("cannot-keep", || after(two_people(), |rig| rig.report(Report::CannotKeep(disk_full())))),
    ("name-file", || {
        after(two_people(), |rig| {
            rig.report(Report::NoFileDialog(
                FilePurpose::Save,
                "Documents/Tic Tac Toe.crisscross".into(),
            ))
            .report(Report::Written(
                "Tic Tac Toe.crisscross".into(),
                Err(std::io::ErrorKind::AlreadyExists.into()),
            ))
        })
    }),
    ("notices-table", || {
        after(two_people(), |rig| {
            rig.report(Report::Trouble(format!("{} {}", ShellText::GameUnwritten, disk_full())))
        })
    }),
    ("notices", || {
        after(home(), |rig| {
            rig.report(Report::News(ShellText::GameDeleted.to_string())).report(Report::Read(
                aliased("Ann.save").into(),
                Err(ShellText::Format(FormatError::Damaged).to_string()),
            ))
        })
    }),
];

fn disk_full() -> String {
    explain(&std::io::ErrorKind::StorageFull.into())
}
