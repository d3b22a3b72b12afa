//! A table as a scatter plot if it has one range, and as a heat map if it has two.

use grundy_laws::BLANK;

use super::scene::{Anchor, Color, Image, Scene, Shape};
use super::{INK, LOST, PAPER, SCALE, WON};
use crate::answering::table::GameTable;
use crate::error::reject;
use crate::reading::Axis;
use crate::{Convention, GameName, Result};

const LEFT: i32 = 110;
const TOP: i32 = 60;
const HEIGHT: i32 = 520;
/// Up to this many points are drawn one by one; more are gathered into pixels.
const MOST_DOTS: usize = 2000;

impl GameTable<'_> {
    /// An SVG picture of its values.
    pub(crate) fn plot(&self) -> Result<String> {
        let mut scene = match self.axes.iter().filter(|axis| axis.is_range).collect::<Vec<_>>()[..]
        {
            [axis] => scatter(axis, &self.numbers(false)?),
            [across, up] => heat_map([across, up], &self.numbers(false)?),
            _ => reject!("--plot needs one range or two; give the other parameters one value each"),
        };
        let name = match &self.subject.name {
            GameName::Word(path)
                if self.rule().is_some()
                    && let Some(file) = std::path::Path::new(path).file_name() =>
            {
                file.display().to_string()
            }
            name => name.title(),
        };
        let kind = if self.subject.convention == Convention::Misere { "Misere" } else { "Grundy" };
        scene.text((LEFT, TOP - 24), &format!("{kind} values of {name}"), Anchor::Start);
        super::svg::write(&scene)
    }
}

/// Round numbers from `first` to `last`, as offsets from `first`.
fn ticks(first: u64, last: u64, most: u64) -> impl Iterator<Item = u64> {
    let steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    let step = steps.into_iter().find(|step| (last - first) / step < most).unwrap_or(u64::MAX);
    (first.div_ceil(step)..=last / step).map(move |index| index * step - first)
}

/// Where along `pixels` the middle of one of `len` equal cells lies.
fn middle(offset: u64, len: u64, pixels: i32) -> i32 {
    ((2 * u128::from(offset) + 1) * pixels as u128 / (2 * u128::from(len))) as i32
}

impl Scene {
    /// A frame with ticks and names. Each axis is a name, a first number and how many there are.
    fn axes(&mut self, width: i32, [across, up]: [(&str, &grundy_core::Natural, u64); 2]) {
        let labels = |(_, first, len): (&str, &grundy_core::Natural, u64)| {
            let start = first.to_u64().filter(|&first| first < 1 << 62).unwrap_or(0);
            let room =
                (width as u64 / (12 * (first + len).to_string().len() as u64 + 30)).clamp(1, 9);
            ticks(start, start + len - 1, room)
                .map(|offset| (offset, (first + offset).to_string()))
                .collect::<Vec<_>>()
        };
        for (offset, label) in labels(across) {
            let x = LEFT + middle(offset, across.2, width);
            self.shapes.push(Shape::Box((x, TOP + HEIGHT), (1, 6), INK));
            self.text((x, TOP + HEIGHT + 24), &label, Anchor::Middle);
        }
        for (offset, label) in labels(up) {
            let y = TOP + HEIGHT - 1 - middle(offset, up.2, HEIGHT);
            self.shapes.push(Shape::Box((LEFT - 6, y), (6, 1), INK));
            self.text((LEFT - 10, y + 5), &label, Anchor::End);
        }
        self.shapes.push(Shape::Box((LEFT - 1, TOP), (1, HEIGHT + 1), INK));
        self.shapes.push(Shape::Box((LEFT, TOP + HEIGHT), (width, 1), INK));
        self.text((LEFT + width / 2, TOP + HEIGHT + 50), across.0, Anchor::Middle);
        self.text((LEFT - 10, TOP - 12), up.0, Anchor::End);
    }

    fn key(&mut self, (x, y): (i32, i32), color: Color, label: &str) {
        self.shapes.push(Shape::Box((x, y), (16, 16), color));
        self.text((x + 24, y + 13), label, Anchor::Start);
    }
}

fn scatter(axis: &Axis, values: &[i64]) -> Scene {
    const WIDTH: i32 = 800;
    let mut scene = Scene::new((LEFT + WIDTH + 140, TOP + HEIGHT + 70));
    let (len, levels) = (values.len() as u64, values.iter().copied().fold(0, i64::max) as u64 + 1);
    let place = |index: usize, value: i64| {
        (middle(index as u64, len, WIDTH), HEIGHT - 1 - middle(value as u64, levels, HEIGHT))
    };
    let points = || values.iter().copied().enumerate().filter(|&(_, value)| value != BLANK);
    let is_few = values.len() <= MOST_DOTS;
    if !is_few {
        // The more points a pixel has, the darker it is.
        let (mut image, mut counts) =
            (Image::new((WIDTH / 2, HEIGHT / 2), PAPER), vec![0u64; (WIDTH * HEIGHT / 4) as usize]);
        points()
            .map(|(index, it)| place(index, it))
            .for_each(|(x, y)| counts[(y / 2 * WIDTH / 2 + x / 2) as usize] += 1);
        let most = u64::from(counts.iter().max().unwrap_or(&1).max(&1).ilog2());
        for (pixel, &count) in image.pixels.iter_mut().zip(&counts).filter(|(_, count)| **count > 0)
        {
            *pixel =
                if most == 0 { WON } else { shade(most + 2 * u64::from(count.ilog2()), 3 * most) };
        }
        scene.shapes.push(Shape::Image((LEFT, TOP), (WIDTH, HEIGHT), image));
    }
    let mut dots: Vec<_> = points()
        .filter(|&(_, value)| is_few || value == 0)
        .map(|(index, it)| (place(index, it), it))
        .collect();
    dots.dedup_by_key(|&mut ((x, y), _)| (x / if is_few { 1 } else { 2 }, y));
    let size = if values.len() <= 300 { 7 } else { 5 };
    let dot = |((x, y), value): ((i32, i32), i64)| {
        Shape::Dot((LEFT + x, TOP + y), size, if value == 0 { LOST } else { WON })
    };
    scene.axes(
        WIDTH,
        [(&axis.name, &axis.first, len), ("value", &grundy_core::Natural::ZERO, levels)],
    );
    scene.shapes.extend(dots.into_iter().map(dot));
    scene.key((LEFT + WIDTH + 24, TOP), WON, "winning");
    scene.key((LEFT + WIDTH + 24, TOP + 28), LOST, "losing");
    scene
}

/// The colour of `value` on a scale from 0 to `top`.
fn shade(value: u64, top: u64) -> Color {
    let place =
        (u128::from(value) * 255 * (SCALE.len() as u128 - 1) / u128::from(top.max(1))) as usize;
    let (low, high, part) =
        (SCALE[place / 255], SCALE[(place / 255 + 1).min(SCALE.len() - 1)], place % 255);
    [0, 1, 2].map(|at| {
        ((usize::from(low[at]) * (255 - part) + usize::from(high[at]) * part) / 255) as u8
    })
}

fn heat_map([across, up]: [&Axis; 2], values: &[i64]) -> Scene {
    let mut scene = Scene::new((LEFT + HEIGHT + 170, TOP + HEIGHT + 70));
    let top = values.iter().copied().fold(1, i64::max) as u64;
    let [width, height] = [across, up].map(|axis| axis.len.min(HEIGHT as usize / 2));
    // Where several cells share a pixel it shows their mean, or that one of them is lost.
    let mut sums = vec![(0u128, 0u128, false); width * height];
    for (cell, &value) in values.iter().enumerate().filter(|&(_, &value)| value != BLANK) {
        let (x, y) = (cell / up.len * width / across.len, cell % up.len * height / up.len);
        let (sum, count, is_lost) = &mut sums[(height - 1 - y) * width + x];
        (*sum, *count, *is_lost) = (*sum + value as u128, *count + 1, *is_lost || value == 0);
    }
    let color = |(sum, count, is_lost): (u128, u128, bool)| match sum.checked_div(count) {
        _ if is_lost => LOST,
        mean => mean.map_or(PAPER, |mean| shade(mean as u64, top)),
    };
    let image = Image {
        size: (width as i32, height as i32),
        pixels: sums.into_iter().map(color).collect(),
    };
    scene.shapes.push(Shape::Image((LEFT, TOP), (HEIGHT, HEIGHT), image));
    scene.axes(HEIGHT, [across, up].map(|axis| (&axis.name[..], &axis.first, axis.len as u64)));

    let (x, steps) = (LEFT + HEIGHT + 24, top.min(64));
    let bar = (0..steps).rev().map(|step| {
        shade(
            1 + (u128::from(step) * u128::from(top - 1) / u128::from(steps.max(2) - 1)) as u64,
            top,
        )
    });
    scene.text((x, TOP + 13), "value", Anchor::Start);
    scene.shapes.push(Shape::Image(
        (x, TOP + 28),
        (16, 256),
        Image { size: (1, steps as i32), pixels: bar.collect() },
    ));
    scene.text((x + 24, TOP + 41), &top.to_string(), Anchor::Start);
    scene.text((x + 24, TOP + 282), "1", Anchor::Start);
    scene.key((x, TOP + 300), LOST, "0, losing");
    scene
}
