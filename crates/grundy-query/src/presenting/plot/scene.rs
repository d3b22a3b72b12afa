//! A picture as a list of shapes, in whole pixels from the top left.

pub(super) type Color = [u8; 3];
pub(super) type Point = (i32, i32);
pub(super) type Size = (i32, i32);

#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

pub(super) struct Image {
    pub(super) size: Size,
    /// Row by row.
    pub(super) pixels: Vec<Color>,
}

pub(super) enum Shape {
    Box(Point, Size, Color),
    /// Its middle and its width.
    Dot(Point, i32, Color),
    /// Points that are joined, and the width.
    Line(Vec<Point>, i32, Color),
    /// An image, stretched to a size.
    Image(Point, Size, Image),
    /// Text on a baseline.
    Text(Point, String, Anchor),
}

/// A picture, before it is given a file format.
pub(super) struct Scene {
    pub(super) size: Size,
    pub(super) shapes: Vec<Shape>,
}

impl Scene {
    pub(super) fn new(size: Size) -> Self {
        Self { size, shapes: vec![Shape::Box((0, 0), size, super::PAPER)] }
    }

    pub(super) fn text(&mut self, at: Point, text: &str, anchor: Anchor) {
        // XML has no way to write these.
        let is_unfit = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
        let text = crate::wording::shortened(text).replace(is_unfit, " ");
        self.shapes.push(Shape::Text(at, text, anchor));
    }
}
