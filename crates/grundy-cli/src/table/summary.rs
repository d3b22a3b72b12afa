//! `grundy table --summary`: statistics and a checksum.

use std::io::{self, Write};

use grundy_query::{Summary, Table};

use super::{Format, position};
use crate::Out;

pub(super) fn print(
    table: &Table,
    summary: &Summary,
    format: Format,
    out: &mut Out,
) -> io::Result<()> {
    let quote = if format == Format::Json { "\"" } else { "" };
    let fields = [
        ("count", Some(summary.count.to_string())),
        ("last", summary.last.as_ref().map(ToString::to_string)),
        ("max", summary.max.as_ref().map(|(max, _)| max.to_string())),
        ("max_at", summary.max.as_ref().map(|&(_, index)| position(table, index, format))),
        ("zeros", Some(summary.zeros.to_string())),
        ("sum", Some(summary.sum.to_string())),
        ("checksum", Some(format!("{quote}{:08X}{quote}", summary.checksum()))),
    ];
    match format {
        Format::Text => fields.iter().try_for_each(|(name, value)| {
            writeln!(out, "{name:8}  {}", value.as_deref().unwrap_or("none"))
        }),
        Format::Csv => {
            writeln!(out, "{}", fields.each_ref().map(|(name, _)| *name).join(","))?;
            let field =
                |value: String| if value.contains(',') { format!("\"{value}\"") } else { value };
            writeln!(out, "{}", fields.map(|(_, value)| field(value.unwrap_or_default())).join(","))
        }
        _ => {
            let field = |(name, value): (_, Option<String>)| {
                format!("\"{name}\": {}", value.as_deref().unwrap_or("null"))
            };
            writeln!(out, "{{{}}}", fields.map(field).join(", "))
        }
    }
}
