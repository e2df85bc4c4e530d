//! A language's short guide: its own words, with the scripts of the English model.

use crisscross_ui::Language;

use super::{Block, Chapter, Step, blocks};
use crate::error::{Error, Result};

pub(crate) fn guide(language: Language) -> Result<Vec<Chapter>> {
    let (mut own, mut model) = (read(language)?, read(Language::default())?);
    let (found, wanted) = (steps(&mut own).count(), steps(&mut model).count());
    if found != wanted {
        return Err(Error::new(file(language), format!("it has {found} pictures, not {wanted}")));
    }
    for (step, model) in steps(&mut own).zip(steps(&mut model)) {
        step.script = std::mem::take(&mut model.script);
    }
    let visits = model.into_iter().flat_map(|chapter| chapter.blocks);
    own[0].blocks.extend(visits.filter(|(_, block)| matches!(block, Block::Visit(_))));
    Ok(own)
}

fn file(language: Language) -> String {
    format!("{}/guide.txt", language.code())
}

fn read(language: Language) -> Result<Vec<Chapter>> {
    let text = language.guide().ok_or_else(|| Error::new(file(language), "it is missing"))?;
    blocks::chapters(&file(language), &text)
}

fn steps(chapters: &mut [Chapter]) -> impl Iterator<Item = &mut Step> {
    chapters.iter_mut().flat_map(|chapter| &mut chapter.blocks).flat_map(|(_, block)| match block {
        Block::Strip(strip) => strip.steps.as_mut_slice(),
        _ => &mut [],
    })
}
