//! Graphs in McKay's graph6 format: six bits a character, the order and then the upper triangle.

use super::quoted;
use crate::Result;
use crate::error::reject;

/// The number of vertices, and the edges.
pub(crate) fn read(text: &str) -> Result<(u32, Vec<[u32; 2]>)> {
    let text = text.strip_prefix(">>graph6<<").unwrap_or(text);
    if text.starts_with([':', ';', '&']) {
        reject!("this is sparse6 or digraph6, and only graph6 is read");
    }
    if let Some((index, wrong)) = text.chars().enumerate().find(|(_, c)| !('?'..='~').contains(c)) {
        reject!(
            "character {}, {}, is not in graph6, which has `?` to `~`",
            index + 1,
            quoted(&wrong.to_string())
        );
    }
    let (marks, digits) = match text.as_bytes() {
        [b'~', b'~', ..] => (2, 6),
        [b'~', ..] => (1, 3),
        _ => (0, 1),
    };
    let Some((order, triangle)) = text.as_bytes()[marks..].split_at_checked(digits) else {
        reject!("the graph6 text ends before its number of vertices");
    };
    let order = order.iter().fold(0u128, |order, byte| order << 6 | u128::from(byte - b'?'));
    let needed = (order * order.saturating_sub(1) / 2).div_ceil(6);
    if needed != triangle.len() as u128 {
        reject!(
            "graph6 for {order} vertices has {needed} characters after their number, and this has {}",
            triangle.len()
        );
    }
    let order = order as u32;
    let mut bits =
        triangle.iter().flat_map(|byte| (0..6).rev().map(move |bit| (byte - b'?') >> bit & 1 == 1));
    let pairs = (0..order).flat_map(|high| (0..high).map(move |low| [low, high]));
    let edges = pairs.filter(|_| bits.next() == Some(true)).collect();
    if bits.any(|bit| bit) {
        reject!("the last character of the graph6 text has bits beyond the graph");
    }
    Ok((order, edges))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_example_of_the_format() {
        assert_eq!(read("DQc").unwrap(), (5, vec![[0, 2], [1, 3], [0, 4], [3, 4]]));
        assert_eq!(read(">>graph6<<@").unwrap(), (1, vec![]));
        assert_eq!(read(&format!("~??~{}", "?".repeat(326))).unwrap(), (63, vec![]));
    }

    #[test]
    fn refuses_what_is_not_whole() {
        for wrong in ["", "~", "~~?", "~~~~~~~~", "DQ", "DQcc", "DQd", "D c", "Dé", ":Fa@x^"] {
            assert!(read(wrong).is_err(), "{wrong}");
        }
    }
}
