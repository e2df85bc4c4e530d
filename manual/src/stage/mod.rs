//! Runs the chapters' scripts on the real interface.

mod camera;
mod names;
mod online;
mod openings;
mod scenes;

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crisscross_ui::{App, Rig};
use iced::Size;
use iced::advanced::graphics::text::{cosmic_text, font_system};

pub(crate) use camera::Shot;
use names::Names;

use crate::error::{Error, Place};
use crate::source::{Action, Block, Chapter, Command, Script};

/// The picture of each step, by the step's place.
pub(crate) type Shots = BTreeMap<Place, Shot>;

/// Takes every picture, and checks the buttons and keys in the text against what was seen.
pub(crate) fn shoot(chapters: &[Chapter]) -> Result<Shots, Error> {
    forget_system_fonts();
    let (mut shots, mut names) = (Shots::new(), Names::default());
    for (_, block) in chapters.iter().flat_map(|chapter| &chapter.blocks) {
        let mut take = Take { rig: None, window: App::WINDOW, seed: 1, names: &mut names };
        match block {
            Block::Visit(script) => take.run(script)?,
            Block::Strip(strip) => {
                for step in &strip.steps {
                    take.run(&step.script)?;
                    let window = take.window;
                    let shot = camera::shoot(take.rig(), window, strip, step)?;
                    shots.insert(step.place.clone(), shot);
                    take.look();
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

/// Gives a failure the place of its command. A [`Rig`] fails by panicking, as befits a test.
fn at<T>(place: &Place, act: impl FnOnce() -> Result<T, String>) -> Result<T, Error> {
    let result = panic::catch_unwind(AssertUnwindSafe(act)).unwrap_or_else(|panic| {
        Err(panic.downcast::<String>().map_or_else(|_| "this failed".into(), |words| *words))
    });
    result.map_err(|what| place.error(what))
}

/// One run of the app, through the scripts of one block.
struct Take<'a> {
    rig: Option<Rig>,
    window: Size,
    seed: u64,
    names: &'a mut Names,
}

impl Take<'_> {
    fn rig(&mut self) -> &mut Rig {
        self.rig.get_or_insert_with(|| scenes::home(self.seed))
    }

    fn run(&mut self, script: &Script) -> Result<(), Error> {
        script.iter().try_for_each(|(place, command)| at(place, || self.obey(command)))
    }

    fn obey(&mut self, command: &Command) -> Result<(), String> {
        match command {
            Command::Seed(seed) => self.seed = *seed,
            Command::Open(opening) => {
                (self.rig, self.window) = (Some(openings::open(opening, self.seed)?), App::WINDOW);
                self.look();
            }
            Command::Act(action) => self.act(action)?,
            Command::Crop(_) | Command::Draw(_) => {}
        }
        Ok(())
    }

    fn act(&mut self, action: &Action) -> Result<(), String> {
        match action {
            Action::Click(labels) => {
                for label in labels {
                    self.rig().click(label);
                    self.look();
                }
            }
            Action::Press(keys) => keys.split_whitespace().for_each(|key| self.press(key)),
            Action::Hover(label) => _ = self.rig().hover(label),
            Action::Type(words) => _ = self.rig().type_text(words),
            Action::Wait(time) => _ = self.rig().wait(*time),
            Action::SmallWindow => {
                self.window = App::SMALLEST_WINDOW;
                self.rig().resize(App::SMALLEST_WINDOW, 1.0);
            }
            Action::Expect(words) => {
                let labels = self.look();
                if !labels.iter().any(|label| label.contains(words)) {
                    return Err(format!("{words:?} is not among {labels:?}"));
                }
            }
        }
        Ok(())
    }

    fn press(&mut self, key: &str) {
        let before = self.look();
        self.rig().take_effects();
        if !self.rig().press(key).take_effects().is_empty() | (self.look() != before) {
            self.names.key_worked(key);
        }
    }

    /// The labels on the screen, which the text may from now on name.
    fn look(&mut self) -> Vec<String> {
        let labels: Vec<_> = self.rig().labels().into_iter().map(|(label, _)| label).collect();
        self.names.saw(&labels);
        labels
    }
}
