//! Runs the chapters' scripts on the real interface.

mod camera;
mod names;
mod openings;

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crisscross_ui::{App, Rig};
use iced::Size;
use iced::advanced::graphics::text::{cosmic_text, font_system};

pub(crate) use camera::Shot;
use names::KnownNames;

use crate::error::{Location, Result};
use crate::scenes;
use crate::source::{Block, Chapter, Command, Script};

/// The picture of each step, by the step's location.
pub(crate) type Shots = BTreeMap<Location, Shot>;

/// Takes every picture, and checks the buttons and keys in the text against what was seen.
pub(crate) fn shoot(chapters: &[Chapter]) -> Result<Shots> {
    forget_system_fonts();
    let (mut shots, mut names) = (Shots::new(), KnownNames::default());
    for (_, block) in chapters.iter().flat_map(|chapter| &chapter.blocks) {
        let mut session = Session { rig: None, window: App::WINDOW, seed: 1, names: &mut names };
        match block {
            Block::Visit(script) => session.run(script)?,
            Block::Strip(strip) => {
                for step in &strip.steps {
                    session.run(&step.script)?;
                    let window = session.window;
                    let shot = camera::shoot(session.rig(), window, strip, step)?;
                    shots.insert(step.location.clone(), shot);
                    session.read_labels();
                }
            }
            _ => {}
        }
    }
    names.check(chapters)?;
    Ok(shots)
}

/// Leaves iced only the fonts that the app brings, so that no picture depends on the machine.
fn forget_system_fonts() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let no_fonts = cosmic_text::fontdb::Database::new();
        *font_system().write().expect("no thread panics over fonts").raw() =
            cosmic_text::FontSystem::new_with_locale_and_db("en-GB".into(), no_fonts);
    });
}

/// Gives a failure the location of its command. A [`Rig`] fails by panicking, as befits a test.
fn located<T>(location: &Location, act: impl FnOnce() -> Result<T, String>) -> Result<T> {
    let result = panic::catch_unwind(AssertUnwindSafe(act)).unwrap_or_else(|panic| {
        Err(panic.downcast::<String>().map_or_else(|_| "this failed".into(), |words| *words))
    });
    result.map_err(|what| location.error(what))
}

/// One run of the app, through the scripts of one block.
struct Session<'a> {
    rig: Option<Rig>,
    window: Size,
    seed: u64,
    names: &'a mut KnownNames,
}

impl Session<'_> {
    fn rig(&mut self) -> &mut Rig {
        self.rig.get_or_insert_with(|| scenes::home(self.seed))
    }

    fn run(&mut self, script: &Script) -> Result<()> {
        script.iter().try_for_each(|(line, command)| located(line, || self.execute(command)))
    }

    fn execute(&mut self, command: &Command) -> Result<(), String> {
        match command {
            Command::Seed(seed) => self.seed = *seed,
            Command::Open(opening) => {
                let rig = openings::open(opening, self.seed).map_err(|error| error.to_string())?;
                (self.rig, self.window) = (Some(rig), App::WINDOW);
                self.read_labels();
            }
            Command::Crop(_) | Command::Draw(_) => {}
            Command::Click(labels) => {
                for label in labels {
                    self.rig().click(label);
                    self.read_labels();
                }
            }
            Command::Press(keys) => keys.split_whitespace().for_each(|key| self.press(key)),
            Command::Hover(label) => _ = self.rig().hover(label),
            Command::Type(words) => _ = self.rig().type_text(words),
            Command::Wait(time) => _ = self.rig().wait(*time),
            Command::SmallWindow => {
                self.window = App::SMALLEST_WINDOW;
                self.rig().resize(App::SMALLEST_WINDOW, 1.0);
            }
            Command::Expect(words) => {
                let labels = self.read_labels();
                if !labels.iter().any(|label| label.contains(words)) {
                    return Err(format!("{words:?} is not among {labels:?}"));
                }
            }
        }
        Ok(())
    }

    fn press(&mut self, key: &str) {
        let before = self.read_labels();
        self.rig().take_effects();
        self.rig().listen();
        let has_effect = !self.rig().press(key).take_effects().is_empty();
        if has_effect | !self.rig().listen().is_empty() | (self.read_labels() != before) {
            self.names.keys.insert(key.to_owned());
        }
    }

    /// The labels on the screen, which the text may from now on name.
    fn read_labels(&mut self) -> Vec<String> {
        let labels: Vec<_> = self.rig().labels().into_iter().map(|(label, _)| label).collect();
        self.names.labels.extend(labels.iter().cloned());
        labels
    }
}
