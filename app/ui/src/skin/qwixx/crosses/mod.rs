//! The crosses on a score card.

use crate::art::{Art, Parts, Rgb};

crate::skin::skins! { Crosses:
    marker => "skin-crosses-marker",
    chalk => "skin-crosses-chalk",
    rope => "skin-crosses-rope",
    starlight => "skin-crosses-starlight",
    carved => "skin-crosses-carved",
}

pub(crate) struct Crosses {
    name: &'static str,
    /// How large it is drawn, where 1 is usual. A thin cross needs more room to be seen as well.
    pub(crate) size: f32,
    /// SVG with a part called `cross`, in `currentColor`, in a square of 25 around the origin.
    parts: &'static str,
}

impl Crosses {
    pub(crate) const fn art(&self, colour: Rgb) -> Art {
        Art::Cross(Parts(self.parts), colour)
    }
}
