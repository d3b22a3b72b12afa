//! Reading what users type and save.

mod decode;
pub(crate) mod dot;
pub(crate) mod edges;
pub(crate) mod graph6;
pub(crate) mod grid;
pub(crate) mod names;
mod number;
pub(crate) mod rows;

pub use crate::notation::counted;
pub use decode::{decode, is_plain, normalise};
pub(crate) use decode::{read_bytes, read_file, source_name};
pub use edges::EdgeLines;
pub(crate) use number::numbers;
pub use number::{decimal, number};

/// User text for a message: in backticks, cut if long, and with control characters escaped.
pub fn quoted(text: &str) -> String {
    let escape =
        |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
    format!("`{}`", shortened(text).chars().map(escape).collect::<String>())
}

/// `text`, or its two ends if it would not fit on a line.
pub fn shortened(text: &str) -> String {
    const KEPT: usize = 20;
    if text.chars().nth(3 * KEPT).is_none() {
        return text.into();
    }
    let head = text.char_indices().nth(KEPT).map_or(0, |(index, _)| index);
    let tail = text.char_indices().nth_back(KEPT - 1).map_or(0, |(index, _)| index);
    format!("{}...{}", &text[..head], &text[tail..])
}

/// A cycle of vertices as `a -> b -> a`, without its middle if it is long.
pub fn cycle<T: std::fmt::Display>(vertices: impl ExactSizeIterator<Item = T> + Clone) -> String {
    const SHOWN: usize = 12;
    let mut names: Vec<_> = vertices.clone().take(SHOWN).map(|vertex| vertex.to_string()).collect();
    if vertices.len() > SHOWN {
        names.push(format!("({} more)", vertices.len() - SHOWN));
    }
    names.extend(names.first().cloned());
    names.join(" -> ")
}

/// The candidate that `wrong` is most likely a slip for.
pub fn nearest<'a>(wrong: &str, candidates: impl IntoIterator<Item = &'a str>) -> &'a str {
    let wrong: String = wrong.chars().take(40).collect();
    let distance = |candidate: &&str| {
        let edits = strsim::damerau_levenshtein(&wrong, candidate);
        let is_piece =
            wrong.len() >= 3 && (candidate.contains(&wrong) || wrong.contains(candidate));
        // A piece of a name, or a name with a suffix, is about as close as a typo.
        (if is_piece { edits.min(2) } else { edits }, edits)
    };
    candidates.into_iter().min_by_key(distance).unwrap_or_default()
}

/// A name as the catalogues spell it: lower case, with hyphens.
pub fn canonical_name(name: &str) -> String {
    normalise(name).trim().to_lowercase().replace(['_', ' '], "-").replace('\'', "")
}

/// Words in lines of at most `width` characters, as far as each word allows.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= width => {
                line.extend([" ", word])
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
