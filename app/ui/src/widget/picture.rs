//! Art on screen: rasterised once for each size, at the display's true resolution.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use iced::advanced::image::{FilterMethod, Handle, Image, Renderer as _};
use iced::widget::space;
use iced::{Length, Point, Radians, Rectangle, Renderer, Size};

use super::painted::painted_in_text_colour;
use super::{Element, Look};
use crate::art::{Art, Icon};
use crate::palette::{Paint, rgb};

/// Resizing the window makes every picture anew, so the old ones have to go at some point.
const CACHE_PIXELS: u32 = 6_000_000;

#[derive(Debug, Clone, Default)]
pub(crate) struct PictureCache(Arc<Mutex<Pictures>>);

#[derive(Debug, Default)]
struct Pictures {
    handles: HashMap<(Art, u32, u32), Handle>,
    pixels: u32,
}

impl PictureCache {
    fn get(&self, art: Art, width: u32, height: u32) -> Handle {
        let mut cache = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(handle) = cache.handles.get(&(art, width, height)) {
            return handle.clone();
        }
        if cache.pixels > CACHE_PIXELS {
            *cache = Pictures::default();
        }
        let handle = Handle::from_rgba(width, height, art.render(width, height));
        cache.pixels += width * height;
        cache.handles.insert((art, width, height), handle.clone());
        handle
    }
}

/// Draws `art` as large as fits in `bounds`, turned by `rotation` about its middle. Each new size
/// is rasterised again, so move and turn art freely but do not animate its size.
pub(crate) fn draw_art(
    renderer: &mut Renderer,
    look: &Look,
    art: Art,
    bounds: Rectangle,
    rotation: Radians,
    opacity: f32,
) {
    let height = bounds.height.min(bounds.width / art.aspect()) * look.density;
    let (width, height) = ((height * art.aspect()).round(), height.round());
    if width < 1.0 || height < 1.0 {
        return;
    }
    // On whole pixels, plus a hair: the software renderer rounds positions down.
    let snap = |centre: f32, length: f32| {
        ((centre * look.density - length / 2.0).round() + 0.01) / look.density
    };
    let corner = Point::new(snap(bounds.center_x(), width), snap(bounds.center_y(), height));
    let place = Rectangle::new(corner, Size::new(width, height) * (1.0 / look.density));
    let filter =
        if rotation == Radians(0.0) { FilterMethod::Nearest } else { FilterMethod::Linear };
    let handle = look.pictures.get(art, width as u32, height as u32);
    let image = Image::new(handle).filter_method(filter).rotation(rotation).opacity(opacity);
    renderer.draw_image(image, place, place.expand(place.width.max(place.height)));
}

/// Draws an icon as large as fits in `bounds`.
pub(crate) fn draw_icon(
    renderer: &mut Renderer,
    look: &Look,
    icon: Icon,
    paint: Paint,
    bounds: Rectangle,
) {
    let colour = look.colour(paint);
    draw_art(renderer, look, Art::Icon(icon, rgb(colour)), bounds, Radians(0.0), colour.a);
}

#[derive(Clone, Copy)]
enum Subject {
    Art(Art),
    Icon(Icon, Option<Paint>),
}

pub(crate) struct Picture {
    subject: Subject,
    size: Size<Length>,
}

/// `art`, as large as fits in the given room.
pub(crate) fn picture(art: Art, width: impl Into<Length>, height: impl Into<Length>) -> Picture {
    Picture { subject: Subject::Art(art), size: Size::new(width.into(), height.into()) }
}

/// An icon, in the colour of the text around it.
pub(crate) fn icon(icon: Icon, side: f32) -> Picture {
    Picture { subject: Subject::Icon(icon, None), size: Size::new(side.into(), side.into()) }
}

impl Picture {
    /// Gives an icon a colour of its own.
    pub(crate) const fn paint(mut self, paint: Paint) -> Self {
        if let Subject::Icon(_, own) = &mut self.subject {
            *own = Some(paint);
        }
        self
    }
}

impl<'a, Message: 'a> From<Picture> for Element<'a, Message> {
    fn from(Picture { subject, size }: Picture) -> Self {
        let room = space().width(size.width).height(size.height);
        painted_in_text_colour(room, move |renderer, look, bounds, text| match subject {
            Subject::Art(art) => draw_art(renderer, look, art, bounds, Radians(0.0), 1.0),
            Subject::Icon(icon, paint) => {
                draw_icon(renderer, look, icon, paint.unwrap_or(Paint::Fixed(text)), bounds);
            }
        })
    }
}
