//! Writes the pages as a PDF.

use std::collections::HashMap;
use std::iter::repeat_n;

use color_quant::NeuQuant;
use crisscross_ui::art::{Art, Rgb};
use crisscross_ui::{Language, ManualText};
use iced::{Rectangle, Size};
use lopdf::{Bookmark, Document, Object, Stream, StringFormat};
use printpdf::{
    Actions, BorderArray, Color, Destination, FontId, Line, LineCapStyle, LinePoint,
    LinkAnnotation, Op, PaintMode, PdfDocument, PdfFont, PdfFontHandle, PdfPage, PdfSaveOptions,
    Point, Polygon, PolygonRing, Pt, RawImage, RawImageData, RawImageFormat, Rect, TextItem,
    WindingOrder, XObject, XObjectId, XObjectTransform,
};

use crate::error::{Error, Result};
use crate::fonts::Font;
use crate::layout::{Book, Heading, PAGE, Pen, Shape, Style};

const ART_PIXELS_A_POINT: f32 = 2.0;

pub(crate) fn write(book: &Book<'_>) -> Result<Vec<u8>> {
    let mut writer = Writer {
        pdf: PdfDocument::new(&format!("Crisscross: {}", ManualText::Title)),
        headings: &book.headings,
        art: HashMap::new(),
        ops: Vec::new(),
    };
    for font in Font::ALL {
        writer.pdf.resources.fonts.map.insert(font_id(font), PdfFont::new(font.parsed().clone()));
    }
    for page in &book.pages {
        writer.ops.push(Op::SetLineCapStyle { cap: LineCapStyle::Round });
        page.shapes.iter().for_each(|(bounds, shape)| writer.draw(*bounds, shape));
        let ops = std::mem::take(&mut writer.ops);
        let paper = Rect::from_wh(Pt(PAGE.width), Pt(PAGE.height));
        let (trim_box, crop_box) = (paper.clone(), paper.clone());
        writer.pdf.pages.push(PdfPage { media_box: paper, trim_box, crop_box, ops });
    }
    let options = PdfSaveOptions { subset_fonts: false, ..PdfSaveOptions::default() };
    let document = writer.pdf.to_lopdf_document(&options, &mut Vec::new());
    finish(document, &book.headings).map_err(|error| Error::new("the PDF", error))
}

/// Adds what printpdf has no words for, such as bookmarks within bookmarks.
fn finish(mut document: Document, headings: &[Heading]) -> lopdf::Result<Vec<u8>> {
    let (pages, mut chapter) = (document.get_pages(), None);
    for Heading { title, is_chapter, page, .. } in headings {
        let bookmark = Bookmark::new(title.clone(), [0.0; 3], 0, pages[&(*page as u32)]);
        if *is_chapter {
            chapter = Some(document.add_bookmark(bookmark, None));
        } else {
            document.add_bookmark(bookmark, chapter);
        }
    }
    let outline = document.build_outline().map_or(Object::Null, Object::Reference);
    let catalogue = document.catalog_mut()?;
    catalogue.set("Outlines", outline);
    catalogue.set("PageMode", "UseOutlines");
    catalogue.set("Lang", Object::string_literal(Language::spoken().code()));
    // Transparent pictures came with this version.
    document.version = "1.4".into();
    // printpdf's identifier depends on what else the process has written.
    document.trailer.remove(b"ID");
    let streams = document.objects.values_mut().filter_map(|it| it.as_stream_mut().ok());
    streams.filter(|stream| is_screenshot(stream)).try_for_each(use_palette)?;
    document.compress();
    let mut bytes = Vec::new();
    document.save_to(&mut bytes)?;
    Ok(bytes)
}

fn is_screenshot(stream: &Stream) -> bool {
    let space = stream.dict.get(b"ColorSpace").and_then(Object::as_name);
    space.is_ok_and(|name| name == b"DeviceRGB") && !stream.dict.has(b"SMask")
}

/// With 256 colours of its own, a screen looks the same and takes about half the room.
fn use_palette(image: &mut Stream) -> lopdf::Result<()> {
    const SAMPLE_EVERY: i32 = 7;
    let rgb = image.get_plain_content()?;
    let pixels = Vec::from_iter(rgb.as_chunks().0.iter().map(|&[r, g, b]| [r, g, b, u8::MAX]));
    let palette = NeuQuant::new(SAMPLE_EVERY, 256, pixels.as_flattened());
    let runs = pixels.chunk_by(|one, next| one == next);
    let indices = runs.flat_map(|run| repeat_n(palette.index_of(&run[0]) as u8, run.len()));
    image.set_plain_content(indices.collect());
    let colours = Object::String(palette.color_map_rgb(), StringFormat::Hexadecimal);
    image.dict.set("ColorSpace", vec!["Indexed".into(), "DeviceRGB".into(), 255.into(), colours]);
    image.compress()
}

struct Writer<'a> {
    pdf: PdfDocument,
    headings: &'a [Heading],
    /// The art that is already in the file, by its width in pixels.
    art: HashMap<(Art, u32), XObjectId>,
    ops: Vec<Op>,
}

impl Writer<'_> {
    fn draw(&mut self, bounds: Rectangle, shape: &Shape<'_>) {
        match shape {
            Shape::Words(words, style) => self.words(bounds, words, *style),
            &Shape::Panel { radius, fill, edge } => {
                self.ops.extend(fill.map(|fill| Op::SetFillColor { col: colour(fill) }));
                self.ops.extend(edge.into_iter().flat_map(pen));
                let mode = match (fill, edge) {
                    (Some(_), Some(_)) => PaintMode::FillStroke,
                    (Some(_), None) => PaintMode::Fill,
                    (None, _) => PaintMode::Stroke,
                };
                self.ops.push(rounded(bounds, radius, mode));
            }
            Shape::Line(with) => {
                let Rectangle { x, y, width, height } = bounds;
                let ends = [point(x, y), point(x + width, y + height)];
                let points = ends.map(|p| LinePoint { p, bezier: false }).into();
                self.ops.extend(pen(*with));
                self.ops.push(Op::DrawLine { line: Line { points, is_closed: false } });
            }
            Shape::Art(art) => {
                let id = self.art_id(*art, bounds.size());
                self.ops.push(image(id, bounds));
            }
            Shape::Shot { shot, radius, shift } => {
                let id = self.add_image(shot.size, RawImageFormat::RGB8, shot.rgb.clone());
                self.ops.extend([
                    Op::SaveGraphicsState,
                    rounded(bounds, *radius, PaintMode::Clip),
                    image(id, Rectangle { y: bounds.y + shift, ..bounds }),
                    Op::RestoreGraphicsState,
                ]);
            }
            Shape::Link(title) => {
                let heading = self.headings.iter().find(|heading| heading.title == *title);
                self.ops.extend(heading.map(|heading| link(bounds, heading)));
            }
        }
    }

    fn words(&mut self, bounds: Rectangle, words: &str, style: Style) {
        self.ops.extend([
            Op::SetFillColor { col: colour(style.colour) },
            Op::StartTextSection,
            Op::SetFont {
                font: PdfFontHandle::External(font_id(style.font)),
                size: Pt(style.size),
            },
            Op::SetTextCursor { pos: bottom_left(bounds) },
            Op::ShowText { items: vec![TextItem::Text(words.to_owned())] },
            Op::EndTextSection,
        ]);
    }

    fn art_id(&mut self, art: Art, size: Size) -> XObjectId {
        let [width, height] =
            [size.width, size.height].map(|side| (side.abs() * ART_PIXELS_A_POINT) as u32);
        if let Some(id) = self.art.get(&(art, width)) {
            return id.clone();
        }
        let size = Size::new(width as usize, height as usize);
        let id = self.add_image(size, RawImageFormat::RGBA8, art.render(width, height));
        self.art.insert((art, width), id.clone());
        id
    }

    fn add_image(
        &mut self,
        size: Size<usize>,
        format: RawImageFormat,
        mut pixels: Vec<u8>,
    ) -> XObjectId {
        // Six bits of each colour look the same as eight, and compress better.
        pixels.iter_mut().for_each(|value| *value = *value & 0xfc | *value >> 6);
        let images = &mut self.pdf.resources.xobjects.map;
        let id = XObjectId(format!("Picture{:03}", images.len()));
        let image = RawImage {
            pixels: RawImageData::U8(pixels),
            width: size.width,
            height: size.height,
            data_format: format,
            tag: Vec::new(),
        };
        images.insert(id.clone(), XObject::Image(image));
        id
    }
}

fn font_id(font: Font) -> FontId {
    FontId(format!("Nunito-{font:?}"))
}

/// A PDF counts upwards from the bottom of the page.
fn point(x: f32, y: f32) -> Point {
    Point { x: Pt(x), y: Pt(PAGE.height - y) }
}

fn bottom_left(bounds: Rectangle) -> Point {
    point(bounds.x, bounds.y + bounds.height)
}

fn colour(Rgb(channels): Rgb) -> Color {
    let [red, green, blue] = channels.map(|channel| f32::from(channel) / 255.0);
    Color::Rgb(printpdf::Rgb::new(red, green, blue, None))
}

fn pen((ink, thickness): Pen) -> [Op; 2] {
    [Op::SetOutlineColor { col: colour(ink) }, Op::SetOutlineThickness { pt: Pt(thickness) }]
}

fn rounded(bounds: Rectangle, radius: f32, mode: PaintMode) -> Op {
    /// How far from its corner a curve's handle is, for a quarter circle of radius 1.
    const HANDLE: f32 = 0.4477;
    let Rectangle { x, y, width, height } = bounds;
    let radius = radius.min(width / 2.0).min(height / 2.0);
    // Each corner, with the directions of the sides that arrive at it and leave it.
    let corners = [
        ((x, y), (0.0, 1.0), (1.0, 0.0)),
        ((x + width, y), (-1.0, 0.0), (0.0, 1.0)),
        ((x + width, y + height), (0.0, -1.0), (-1.0, 0.0)),
        ((x, y + height), (1.0, 0.0), (0.0, -1.0)),
    ];
    let points = corners.into_iter().flat_map(|((x, y), from, to)| {
        [(from, false), (from, true), (to, true), (to, false)].map(|((across, down), bezier)| {
            let reach = if bezier { radius * HANDLE } else { radius };
            LinePoint { p: point(x + across * reach, y + down * reach), bezier }
        })
    });
    let rings = vec![PolygonRing { points: points.collect() }];
    Op::DrawPolygon { polygon: Polygon { rings, mode, winding_order: WindingOrder::NonZero } }
}

fn image(id: XObjectId, bounds: Rectangle) -> Op {
    let corner = bottom_left(bounds);
    let transform = XObjectTransform {
        translate_x: Some(corner.x),
        translate_y: Some(corner.y),
        scale_x: Some(bounds.width),
        scale_y: Some(bounds.height),
        no_auto_scale: true,
        ..XObjectTransform::default()
    };
    Op::UseXobject { id, transform }
}

fn link(bounds: Rectangle, heading: &Heading) -> Op {
    let Point { x, y } = bottom_left(bounds);
    let area = Rect { x, y, ..Rect::from_wh(Pt(bounds.width), Pt(bounds.height)) };
    let top = Some(PAGE.height - heading.top);
    let target = Destination::Xyz { page: heading.page, left: None, top, zoom: None };
    let no_border = Some(BorderArray::Solid([0.0; 3]));
    Op::LinkAnnotation {
        link: LinkAnnotation::new(area, Actions::Goto(target), no_border, None, None),
    }
}
