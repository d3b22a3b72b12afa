//! Random graphs with awkward names are written in each format, and must read back.

use fastrand::Rng;

use super::{Dialect, EdgeList, dot};
use crate::reading::graph6;
use crate::reading::names::{in_quotes, listed, push_item};
use crate::{Context, Result};

/// Names are made of one to three of these.
const PIECES: [&str; 40] = [
    "0", "1", "１", "a", "A", "ａ", "x", "×", "é", "e\u{301}", "甲", "“", "”", "’", "'", "\"",
    "，", ",", ";", " ", "\t", "\n", "\u{a0}", "\u{200b}", "#", "%", "//", "/*", "-", "–", "->",
    "→", "=", ":", "+", "{", "}", "@", "(", "graph",
];

type Edges = Vec<[String; 2]>;

fn random_edges(random: &mut Rng, is_fit: impl Fn(&str) -> bool) -> Edges {
    let mut name = || (0..random.usize(1..4)).map(|_| *random.choice(&PIECES).unwrap()).collect();
    let names: Vec<String> =
        std::iter::repeat_with(&mut name).filter(|it: &String| is_fit(it)).take(8).collect();
    (0..random.usize(1..20))
        .map(|_| [(); 2].map(|()| random.choice(&names).unwrap().clone()))
        .collect()
}

fn named(list: &EdgeList) -> Edges {
    list.edges.iter().map(|ends| ends.map(|end| list.names.name(end).into())).collect()
}

/// `write` gets the edges, and DOT's sign for them.
fn reads_back(is_fit: impl Fn(&str) -> bool, write: impl Fn(&Edges, &str, &mut Rng) -> String) {
    let mut refused = 0;
    for seed in 0..1500 {
        let mut random = Rng::with_seed(seed);
        let edges = random_edges(&mut random, &is_fit);
        for (dialect, sign) in [
            (Dialect::Directed, "->"),
            (Dialect::Undirected, "--"),
            (Dialect::WithLoneVertices, "--"),
        ] {
            let text = write(&edges, sign, &mut random);
            match EdgeList::from_file(&text, dialect, &Context::default()) {
                Ok(list) => assert_eq!(named(&list), edges, "{text}"),
                // The first row may be a title or counts, which only the user can tell.
                Err(error) if error.to_string().contains("--header no") => refused += 1,
                Err(error) => panic!("{error}\n{text}"),
            }
        }
    }
    assert!(refused < 100, "{refused} files are refused");
}

#[test]
fn dot_reads_back() {
    reads_back(
        |_| true,
        |edges, sign, random| {
            let quote = |text: &str| format!("\"{}\"", text.replace('"', "\\\""));
            let mut name =
                |name: &str| match name.split_at(name.floor_char_boundary(random.usize(..6))) {
                    _ if name.chars().all(char::is_alphanumeric) && name != "graph" => name.into(),
                    (whole, "") => quote(whole),
                    (start, end) => format!("{} /* and */ + {}", quote(start), quote(end)),
                };
            let lines = edges
                .iter()
                .map(|[a, b]| format!("{} {sign} {} [label={}]\n", name(a), name(b), name(a)));
            format!(
                "{} {{\n{}}}",
                if sign == "->" { "DiGraph" } else { "graph g" },
                lines.collect::<String>()
            )
        },
    );
}

#[test]
fn csv_reads_back() {
    // A bare cell is trimmed, and may be a comment or a list, so a writer must quote these.
    let is_bare = |name: &str| {
        !name.contains(['#', '%', '/', '(', ';', ',', '-', '=', '>'])
            && !name.contains(char::is_whitespace)
    };
    reads_back(
        |_| true,
        |edges, _, random| {
            let is_plain = edges.as_flattened().iter().all(|name| is_bare(name));
            let mut writer = csv::WriterBuilder::new()
                .delimiter(*random.choice(b",;\t|").unwrap())
                .terminator(if random.bool() {
                    csv::Terminator::CRLF
                } else {
                    csv::Terminator::Any(b'\n')
                })
                .quote_style(if is_plain {
                    csv::QuoteStyle::Necessary
                } else {
                    csv::QuoteStyle::Always
                })
                .from_writer(Vec::new());
            writer.write_record(["note", "Target", "source"]).unwrap();
            edges.iter().for_each(|[a, b]| writer.write_record(["to\nb,c", b, a]).unwrap());
            String::from_utf8(writer.into_inner().unwrap()).unwrap()
        },
    );
    reads_back(is_bare, |edges, _, _| {
        let cell = |name: &String| if name.contains('"') { in_quotes(name) } else { name.clone() };
        let rows = edges.iter().map(|[a, b]| format!("{},{}\n", cell(a), cell(b)));
        format!("from,to\n{}", rows.collect::<String>())
    });
}

#[test]
fn lists_and_the_edge_lists_of_networkx_read_back() {
    let is_fit = |name: &str| !name.contains("graph") && !name.ends_with(':');
    reads_back(is_fit, |edges, _, random| {
        let gap = *random.choice(&[" ", ",", "\t", "，", " ; "]).unwrap();
        let data =
            *random.choice(&["", "{}", "{'weight': 2, 'label': 'a \"#b'}", "# a remark"]).unwrap();
        let row = |[a, b]: &[String; 2]| format!("{}{gap}{} {data}\n", in_quotes(a), listed(b));
        format!("# edges\n{}", edges.iter().map(row).collect::<String>())
    });
}

#[test]
fn an_argument_reads_back() {
    for seed in 0..3000 {
        let (edges, mut text) = (random_edges(&mut Rng::with_seed(seed), |_| true), String::new());
        for [a, b] in &edges {
            push_item(&mut text, [&listed(a), "-", &listed(b)]);
            text.push(',');
        }
        let list = EdgeList::from_argument(&text, Dialect::WithLoneVertices);
        assert_eq!(named(&list.unwrap()), edges, "{text}");
    }
}

/// The number of vertices, and edges in the order of their higher ends.
fn numbered_graph(random: &mut Rng) -> (u32, Vec<[u32; 2]>) {
    let (order, sparseness) =
        (*random.choice(&[1, 2, 3, 4, 7, 8, 16, 17, 62, 63, 70]).unwrap(), random.u32(2..40));
    let pairs = (0..order).flat_map(|high| (0..high).map(move |low| [low, high]));
    (order, pairs.filter(|_| random.u32(..sparseness) == 0).collect())
}

fn bits(number: u32, width: u32) -> impl Iterator<Item = bool> {
    (0..width).rev().map(move |bit| number >> bit & 1 == 1)
}

fn in_six_bits(order: u32, body: Vec<bool>, padding: bool) -> String {
    let size = if order < 63 { bits(order, 6) } else { bits(63 << 18 | order, 24) };
    let mut all: Vec<bool> = size.chain(body).collect();
    all.resize(all.len().next_multiple_of(6), padding);
    all.chunks(6)
        .map(|six| char::from(b'?' + six.iter().fold(0, |it, &bit| 2 * it + u8::from(bit))))
        .collect()
}

#[test]
fn numbered_formats_read_back() {
    for seed in 0..500 {
        let (order, edges) = numbered_graph(&mut Rng::with_seed(seed));
        let pairs = (0..order).flat_map(|high| (0..high).map(move |low| [low, high]));
        let dense = in_six_bits(order, pairs.map(|pair| edges.contains(&pair)).collect(), false);
        assert_eq!(graph6::read(&dense).unwrap(), (order, edges.clone()), "{dense}");

        let (width, mut items, mut vertex) = (order.next_power_of_two().ilog2(), Vec::new(), 0);
        for &[low, high] in &edges {
            if high > vertex + 1 {
                items.extend(bits(1 << width | high, width + 1));
            }
            items.extend(bits(u32::from(high == vertex + 1) << width | low, width + 1));
            vertex = high;
        }
        // Ones alone would read as a loop at the last vertex.
        if order.is_power_of_two()
            && vertex + 2 == order
            && items.len().next_multiple_of(6) - items.len() > width as usize
        {
            items.push(false);
        }
        let sparse = format!(":{}", in_six_bits(order, items, true));
        assert_eq!(graph6::read(&sparse).unwrap(), (order, edges.clone()), "{sparse}");

        let from_one: Edges =
            edges.iter().map(|ends| ends.map(|end| (end + 1).to_string())).collect();
        let (problem, mark) = if seed % 2 == 0 { ("tw", "") } else { ("edge", "e ") };
        let rows: String =
            from_one.iter().map(|[a, b]| format!("{mark}{a} {b}\nc 1 2\n")).collect();
        let text = format!("c \"a graph\np {problem} {order} {}\n{rows}", edges.len());
        let list =
            EdgeList::from_file(&text, Dialect::WithLoneVertices, &Context::default()).unwrap();
        assert_eq!((list.names.len(), named(&list)), (order, from_one), "{text}");
    }
}

fn dot_edges(text: &str) -> Result<String> {
    let list = dot::read(text, Dialect::Directed).unwrap()?;
    let name = |vertex| list.names.name(vertex);
    Ok(list.edges.iter().map(|&[a, b]| format!("{}>{} ", name(a), name(b))).collect())
}

#[test]
fn dot_has_chains_subgraphs_and_attributes() {
    let text = r#"/* a game */ strict digraph "G" { rankdir=LR; node [shape=box, label="a -> z"]
        a -> b -> c [label=<<b>x</b>>]  // a comment
        a:n -> {b "d \"e" subgraph s { f -> -1 }} -> g; lone }"#;
    assert_eq!(dot_edges(text).unwrap(), "a>b b>c f>-1 a>d \"e a>f a>-1 b>g d \"e>g f>g -1>g ");
    assert_eq!(dot_edges("digraph { a, b -> c, d }").unwrap(), "a>c a>d b>c b>d ");
}

#[test]
fn an_edge_list_is_not_dot() {
    assert!(dot::read("graph a\ndigraph b\n", Dialect::Directed).is_none());
}

#[test]
fn faults_in_dot_are_named_with_their_line() {
    for text in [
        "digraph {\na -> }",
        "digraph {\na -> b",
        "digraph {\na -- b }",
        "digraph {\n\"a }",
        "\ngraph { a }",
    ] {
        assert!(dot_edges(text).unwrap_err().to_string().starts_with("line 2:"), "{text}");
    }
}

#[test]
fn nesting_in_dot_is_no_limit() {
    let text = format!("digraph {{ a -> {} b {} }}", "{".repeat(100_000), "}".repeat(100_000));
    assert_eq!(dot_edges(&text).unwrap(), "a>b ");
}
