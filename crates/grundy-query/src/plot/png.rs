//! A scene as PNG. Its font has the letters of Latin-1, and shows others as question marks.

use std::convert::Infallible;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::FONT_9X18;
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, Line, PrimitiveStyle, Rectangle};
use embedded_graphics::text::{Alignment, Text};

use super::scene::{Color, Image, Scene, Shape};
use super::{INK, PAPER};
use crate::{Error, Result};

impl OriginDimensions for Image {
    fn size(&self) -> Size {
        Size::new(self.size.0 as u32, self.size.1 as u32)
    }
}

impl DrawTarget for Image {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> std::result::Result<(), Infallible> {
        let area = self.bounding_box();
        for Pixel(at, color) in pixels.into_iter().filter(|pixel| area.contains(pixel.0)) {
            self.pixels[(at.y * self.size.0 + at.x) as usize] = [color.r(), color.g(), color.b()];
        }
        Ok(())
    }
}

fn rgb([red, green, blue]: Color) -> Rgb888 {
    Rgb888::new(red, green, blue)
}

pub(super) fn write(scene: &Scene) -> Result<Vec<u8>> {
    if i64::from(scene.size.0) * i64::from(scene.size.1) > 1 << 26 {
        return Err(Error::too_large("a PNG has at most 2^26 pixels; this picture fits an SVG"));
    }
    let mut canvas = Image::new(scene.size, PAPER);
    let area = |at: (i32, i32), size: (i32, i32)| {
        Rectangle::new(at.into(), Size::new(size.0 as u32, size.1 as u32))
    };
    for shape in &scene.shapes {
        let Ok(()) = match shape {
            Shape::Box(at, size, color) => canvas.fill_solid(&area(*at, *size), rgb(*color)),
            Shape::Dot(at, width, color) => Circle::with_center((*at).into(), *width as u32)
                .into_styled(PrimitiveStyle::with_fill(rgb(*color)))
                .draw(&mut canvas),
            Shape::Line(points, width, color) => {
                points.array_windows().try_for_each(|&[from, to]| {
                    let style = PrimitiveStyle::with_stroke(rgb(*color), *width as u32);
                    Line::new(from.into(), to.into()).into_styled(style).draw(&mut canvas)
                })
            }
            Shape::Image(at, size, image) => {
                let color = |Point { x, y }| {
                    image.pixels[(y * image.size.1 / size.1 * image.size.0
                        + x * image.size.0 / size.0) as usize]
                };
                canvas.fill_contiguous(
                    &area(*at, *size),
                    area((0, 0), *size).points().map(color).map(rgb),
                )
            }
            Shape::Text(at, text, anchor) => {
                let alignment =
                    [Alignment::Left, Alignment::Center, Alignment::Right][*anchor as usize];
                Text::with_alignment(
                    text,
                    (*at).into(),
                    MonoTextStyle::new(&FONT_9X18, rgb(INK)),
                    alignment,
                )
                .draw(&mut canvas)
                .map(drop)
            }
        };
    }
    encode(&canvas)
}

pub(super) fn encode(image: &Image) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.size.0 as u32, image.size.1 as u32);
    encoder.set_color(png::ColorType::Rgb);
    let written = encoder
        .write_header()
        .and_then(|mut it| it.write_image_data(image.pixels.as_flattened()).and(it.finish()));
    written
        .map(|()| bytes)
        .map_err(|error| Error::too_large(format!("cannot make the picture: {error}")))
}
