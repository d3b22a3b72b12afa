//! Pictures of tables and positions: their colours, and their file formats.

mod graphs;
mod png;
mod scene;
mod svg;
mod tables;

use self::scene::Color;
pub use self::scene::Scene;
use crate::Result;

/// Blue and vermilion from the palette of Okabe and Ito, which the colour-blind tell apart.
const WON: Color = [0, 114, 178];
const LOST: Color = [213, 94, 0];
const INK: Color = [34, 34, 34];
const PAPER: Color = [255, 255, 255];
/// Blues that darken evenly, so that vermilion stands out against all of them.
const SCALE: [Color; 4] = [[232, 241, 250], [140, 188, 222], [38, 112, 178], [8, 40, 96]];

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    /// Scalable vector graphics.
    Svg,
    /// Portable network graphics.
    Png,
}

impl Scene {
    /// The bytes of its file.
    pub fn bytes(&self, picture: Picture) -> Result<Vec<u8>> {
        match picture {
            Picture::Svg => svg::write(self),
            Picture::Png => png::write(self),
        }
    }
}
