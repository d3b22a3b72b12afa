//! A scene as SVG. Its images are PNG within it, which keeps a million points small.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::scene::{Color, Image, Scene, Shape};
use super::{INK, failed};
use crate::Result;
use crate::wording::joined;

fn hex([red, green, blue]: Color) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn encode(image: &Image) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.size.0 as u32, image.size.1 as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header().map_err(failed)?;
    writer.write_image_data(image.pixels.as_flattened()).and(writer.finish()).map_err(failed)?;
    Ok(bytes)
}

pub(super) fn write(scene: &Scene) -> Result<String> {
    let (width, height) = scene.size;
    let mut lines = vec![format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="16" fill="{}">"#,
        hex(INK)
    )];
    for shape in &scene.shapes {
        lines.push(match shape {
            Shape::Box((x, y), (width, height), color) => {
                format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#, hex(*color))
            }
            Shape::Dot((x, y), width, color) => {
                format!(r#"<circle cx="{x}" cy="{y}" r="{}.5" fill="{}"/>"#, width / 2, hex(*color))
            }
            Shape::Line(points, width, color) => format!(
                r#"<polyline points="{}" fill="none" stroke="{}" stroke-width="{width}"/>"#,
                joined(points.iter().map(|(x, y)| format!("{x},{y}")), " "),
                hex(*color)
            ),
            Shape::Image((x, y), (width, height), image) => format!(
                r#"<image x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none" image-rendering="optimizeSpeed" style="image-rendering:pixelated" xlink:href="data:image/png;base64,{}"/>"#,
                BASE64_STANDARD.encode(encode(image)?)
            ),
            Shape::Text((x, y), text, anchor) => format!(
                r#"<text x="{x}" y="{y}" text-anchor="{}">{}</text>"#,
                ["start", "middle", "end"][*anchor as usize],
                text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
            ),
        });
    }
    Ok(lines.join("\n") + "\n</svg>\n")
}
