//! Puts a picture together from sheets of parts, and turns it into pixels.
//!
//! A sheet is an SVG file of parts with ids, which may `<use>` the parts of other sheets. Where
//! two sheets have the same id the earlier one wins: that is how a character replaces a shared
//! part. Unless a part says otherwise it has no fill, and its strokes have round ends and corners.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Tree};

use super::Rgb;

/// More pixels than any screen needs, and few enough to allocate.
const MAX_PIXELS: u64 = 8192 * 8192;

/// The text of a sheet in `app/ui/art`.
macro_rules! sheet {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/art/", $name, ".svg"))
    };
}
pub(super) use sheet;

/// The box around a picture, in the units of its sheets.
#[derive(Debug, Clone, Copy)]
pub(super) struct Frame {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) width: f32,
    pub(super) height: f32,
}

impl Frame {
    /// A square around the origin.
    pub(super) const fn centred(side: f32) -> Self {
        Self { left: -side / 2.0, top: -side / 2.0, width: side, height: side }
    }

    /// Scales the frame to fit into a picture of that size, and centres it there.
    fn fit(self, width: f32, height: f32) -> Transform {
        let scale = (width / self.width).min(height / self.height);
        Transform::from_translate(-self.left - self.width / 2.0, -self.top - self.height / 2.0)
            .post_scale(scale, scale)
            .post_translate(width / 2.0, height / 2.0)
    }
}

/// Parts to draw, and the sheets that define them.
#[derive(Debug)]
pub(super) struct Drawing {
    sheets: Vec<&'static str>,
    parts: Vec<String>,
    colour: Rgb,
    line_width: Option<f32>,
}

impl Drawing {
    /// The part with that id.
    pub(super) fn of(id: &str, sheets: &[&'static str]) -> Self {
        let parts = vec![id.to_owned()];
        Self { sheets: sheets.to_vec(), parts, colour: Rgb([0; 3]), line_width: None }
    }

    /// Adds another part on top.
    pub(super) fn under(mut self, id: String) -> Self {
        self.parts.push(id);
        self
    }

    /// Adds a sheet whose parts replace those of all others.
    pub(super) fn replacing(mut self, sheet: &'static str) -> Self {
        self.sheets.insert(0, sheet);
        self
    }

    /// Says what `currentColor` is.
    pub(super) fn coloured(self, colour: Rgb) -> Self {
        Self { colour, ..self }
    }

    /// Strokes every shape in the current colour.
    pub(super) fn stroked(self, line_width: f32) -> Self {
        Self { line_width: Some(line_width), ..self }
    }

    /// The whole picture as one SVG document.
    pub(super) fn svg(&self) -> String {
        let Rgb([red, green, blue]) = self.colour;
        let stroke = |width| format!(r#"stroke="currentColor" stroke-width="{width}""#);
        let stroke = self.line_width.map(stroke).unwrap_or_default();
        let sheets = self.sheets.concat();
        let parts: String = self.parts.iter().map(|id| format!("<use href='#{id}'/>")).collect();
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" fill="none"
                color="rgb({red},{green},{blue})" stroke-linecap="round" stroke-linejoin="round"
                {stroke}><defs>{sheets}</defs>{parts}</svg>"#
        )
    }

    pub(super) fn parse(&self) -> Result<Tree, usvg::Error> {
        Tree::from_str(&self.svg(), &usvg::Options::default())
    }

    /// Straight RGBA pixels, or none if the size is impossible.
    pub(super) fn rasterise(&self, frame: Frame, width: u32, height: u32) -> Vec<u8> {
        if u64::from(width) * u64::from(height) > MAX_PIXELS {
            return Vec::new();
        }
        let Some(mut pixmap) = Pixmap::new(width, height) else { return Vec::new() };
        // A test parses every picture. Should one still fail, a gap is better than a crash.
        if let Ok(tree) = self.parse() {
            resvg::render(&tree, frame.fit(width as f32, height as f32), &mut pixmap.as_mut());
        }
        for pixel in pixmap.data_mut().as_chunks_mut().0 {
            demultiply(pixel);
        }
        pixmap.take()
    }
}

fn demultiply([red, green, blue, alpha]: &mut [u8; 4]) {
    if let alpha @ 1..255 = u16::from(*alpha) {
        for channel in [red, green, blue] {
            let straight = (u16::from(*channel) * 255 + alpha / 2) / alpha;
            *channel = u8::try_from(straight).unwrap_or(u8::MAX);
        }
    }
}
