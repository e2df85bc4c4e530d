//! The chapters, as their files describe them.

mod blocks;
mod guide;
mod inline;
mod script;

use std::fs;
use std::path::Path;

use crisscross_ui::art::{Art, Mood};

pub(crate) use guide::guide;
pub(crate) use inline::{Markup, Span, Text};
pub(crate) use script::{Command, Opening, Pointer, Script};

use crate::error::{Error, Location, Result};

#[derive(Debug)]
pub(crate) struct Chapter {
    pub(crate) location: Location,
    pub(crate) title: String,
    pub(crate) blocks: Vec<(Location, Block)>,
}

#[derive(Debug)]
pub(crate) enum Block {
    Heading(String),
    Paragraph(Text),
    SmallPrint(Text),
    List(Vec<Text>),
    /// Something that the fairy says.
    Aside(Mood, Text),
    /// The first row is the head.
    Table(Vec<Vec<Cell>>),
    Strip(Strip),
    /// A script with no picture, which shows that the names in the text are real.
    Visit(Script),
    /// The patches of the scratch-and-sniff panel.
    Sniff(Vec<(Art, Text)>),
}

#[derive(Debug)]
pub(crate) enum Cell {
    Text(Text),
    Art(Art),
}

/// Pictures side by side. Each script carries on from the one before.
#[derive(Debug)]
pub(crate) struct Strip {
    pub(crate) across: usize,
    /// A picture's width divided by its height.
    pub(crate) aspect: f32,
    pub(crate) steps: Vec<Step>,
}

#[derive(Debug)]
pub(crate) struct Step {
    pub(crate) location: Location,
    pub(crate) number: Option<usize>,
    pub(crate) caption: Text,
    pub(crate) script: Script,
}

impl Chapter {
    /// The title of each section.
    pub(crate) fn sections(&self) -> impl Iterator<Item = (&Location, &str)> {
        self.blocks.iter().filter_map(|(location, block)| match block {
            Block::Heading(title) => Some((location, title.as_str())),
            _ => None,
        })
    }
}

impl Block {
    /// Every piece of running text in the block.
    pub(crate) fn spans(&self) -> impl Iterator<Item = &Span> {
        let texts = match self {
            Self::Heading(_) | Self::Visit(_) => Vec::new(),
            Self::Paragraph(text) | Self::SmallPrint(text) | Self::Aside(_, text) => vec![text],
            Self::List(items) => items.iter().collect(),
            Self::Table(rows) => rows.iter().flatten().filter_map(Cell::text).collect(),
            Self::Strip(strip) => strip.steps.iter().map(|step| &step.caption).collect(),
            Self::Sniff(patches) => patches.iter().map(|(_, text)| text).collect(),
        };
        texts.into_iter().flatten()
    }
}

impl Cell {
    pub(crate) const fn text(&self) -> Option<&Text> {
        match self {
            Self::Text(text) => Some(text),
            Self::Art(_) => None,
        }
    }
}

/// The chapters in `folder`, in the order of their files' names.
pub(crate) fn read(folder: &Path) -> Result<Vec<Chapter>> {
    let mut files = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>())
        .map_err(|error| Error::new(folder.display(), error))?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "txt"));
    files.sort();
    if files.is_empty() {
        return Err(Error::new(folder.display(), "there are no chapters"));
    }
    let mut chapters = Vec::new();
    for file in files {
        let text = fs::read_to_string(&file).map_err(|error| Error::new(file.display(), error))?;
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        chapters.extend(blocks::chapters(&name, &text)?);
    }
    Ok(chapters)
}
