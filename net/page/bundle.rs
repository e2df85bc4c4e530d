//! The part of the build script that gathers the page.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SOURCE: &str = "page/src";
const WORDS: &str = "../app/ui/i18n";
const ART: &str = "../app/ui/art";
const FONT: &str = "../app/ui/fonts/Nunito_800ExtraBold.ttf";
const FONT_LICENCE: &str = "../app/ui/fonts/OFL.txt";

/// Writes `page.rs`, which is a list of `server::http::File`.
pub(crate) fn write(out: &Path) -> Result<()> {
    for input in [SOURCE, WORDS, ART, FONT, FONT_LICENCE] {
        println!("cargo::rerun-if-changed={input}");
    }
    let mut files = files_in(SOURCE.as_ref())?;
    let source: String = files.values().map(fs::read_to_string).collect::<std::io::Result<_>>()?;
    let mut made = vec![("art.json".to_owned(), art()?)];
    let mut languages = BTreeMap::new();
    for name in files_in(WORDS.as_ref())?.keys() {
        let Some(code) = name.strip_suffix("/page.ftl") else { continue };
        let file = if code == "en" { "words.json".into() } else { format!("words-{code}.json") };
        made.push((file.clone(), words(code, &source)?));
        languages.insert(code.to_owned(), file);
    }
    made.push(("languages.json".to_owned(), json!(languages)));
    for (name, contents) in made {
        fs::write(out.join(&name), contents.to_string())?;
        files.insert(name.clone(), out.join(name));
    }
    files.insert("nunito.ttf".to_owned(), FONT.into());
    files.insert("nunito-licence.txt".to_owned(), FONT_LICENCE.into());

    let mut list = String::new();
    for (name, file) in files {
        let (media_type, mut hasher) = (media_type(&name)?, DefaultHasher::new());
        fs::read(&file)?.hash(&mut hasher);
        let path = format!("/{}", name.trim_start_matches("index.html"));
        let (tag, file) = (format!("\"{:x}\"", hasher.finish()), std::path::absolute(file)?);
        let fields = format!("path: {path:?}, media_type: {media_type:?}, entity_tag: {tag:?}");
        writeln!(list, "File {{ {fields}, bytes: include_bytes!({file:?}) }},")?;
    }
    Ok(fs::write(out.join("page.rs"), format!("&[{list}]"))?)
}

/// Every file in and below `folder`, by its path from there.
fn files_in(folder: &Path) -> Result<BTreeMap<String, PathBuf>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, path) = (entry.file_name().display().to_string(), entry.path());
        if path.is_dir() {
            files.extend(
                files_in(&path)?.into_iter().map(|(it, path)| (format!("{name}/{it}"), path)),
            );
        } else if !name.starts_with('.') {
            files.insert(name, path);
        }
    }
    Ok(files)
}

fn media_type(name: &str) -> Result<&'static str> {
    Ok(match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("json") => "application/json",
        Some("ttf") => "font/ttf",
        _ => return Err(format!("{name} has no media type").into()),
    })
}

/// The text of each sheet of drawings, by its name.
fn art() -> Result<Value> {
    let mut sheets = BTreeMap::new();
    for (name, path) in files_in(ART.as_ref())? {
        let text = fs::read_to_string(path)?.split_whitespace().collect::<Vec<_>>().join(" ");
        sheets.insert(name.trim_end_matches(".svg").to_owned(), text);
    }
    Ok(json!(sheets))
}

/// The messages of one language that `source` names in quotes, each as a list of parts.
fn words(code: &str, source: &str) -> Result<Value> {
    let read = |file| fs::read_to_string(format!("{WORDS}/{code}/{file}"));
    let text = read("crisscross.ftl")? + &read("page.ftl")?;
    let resource =
        fluent_syntax::parser::parse(text).map_err(|(_, errors)| format!("{errors:?}"))?;
    let messages = resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value?)),
        _ => None,
    });
    let messages = Messages(messages.collect());
    let used = messages.0.iter().filter(|(id, _)| source.contains(&format!("\"{id}\"")));
    used.map(|(id, pattern)| Ok((id.clone(), messages.parts(pattern)?))).collect()
}

struct Messages(BTreeMap<String, Pattern<String>>);

impl Messages {
    /// A part is a text, a list of parts, `{argument}`, or `{argument, variants, default}`.
    fn parts(&self, pattern: &Pattern<String>) -> Result<Value> {
        let part = |element: &PatternElement<String>| match element {
            PatternElement::TextElement { value } => Ok(json!(value)),
            PatternElement::Placeable { expression } => self.part(expression),
        };
        pattern.elements.iter().map(part).collect()
    }

    fn part(&self, expression: &Expression<String>) -> Result<Value> {
        use InlineExpression::{MessageReference, StringLiteral, VariableReference};
        match expression {
            Expression::Inline(StringLiteral { value }) => Ok(json!(value)),
            Expression::Inline(VariableReference { id }) => Ok(json!({ "argument": id.name })),
            Expression::Inline(MessageReference { id, attribute: None }) => {
                self.parts(self.0.get(&id.name).ok_or(format!("{} is missing", id.name))?)
            }
            Expression::Select { selector: VariableReference { id }, variants } => {
                let mut part = json!({ "argument": id.name, "variants": {} });
                for variant in variants {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = &variant.key;
                    part["variants"][key] = self.parts(&variant.value)?;
                    if variant.default {
                        part["default"] = json!(key);
                    }
                }
                Ok(part)
            }
            other => Err(format!("the page cannot show {other:?}").into()),
        }
    }
}
