//! Makes untrusted text safe to show, and wraps it.

use std::borrow::Cow;

use console::measure_text_width;

/// Whether a character can move the cursor, break a line, or hide or reorder the text around it,
/// or is one that XML and YAML forbid.
pub(super) fn is_deceptive(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}'
            | '\u{fffe}' | '\u{ffff}' | '\u{e0000}'..='\u{e007f}')
}

/// Text for one line of a terminal, with every deceptive character shown as an escape.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    if !text.contains(is_deceptive) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_deceptive(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    Cow::Owned(shown)
}

/// Sentences as one line, because their line breaks come from the layout of a check's file.
pub(super) fn flow(text: &str) -> String {
    text.trim().lines().collect::<Vec<_>>().join(" ")
}

/// Whether an address is a clean https URL, which is all that a report links to.
pub(super) fn is_link(url: &str) -> bool {
    let made_of = |part: &str, marks: &str| {
        part.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c))
    };
    url.strip_prefix("https://").is_some_and(|rest| {
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        !host.is_empty() && made_of(host, ".-") && made_of(path, "/.-_~%#?=&+,:")
    })
}

/// A stretch of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Span<'a> {
    Text(&'a str),
    /// What stood between two backticks.
    Code(&'a str),
}

/// Splits at backticks. Where they don't pair up around something, all of it is text.
pub(super) fn spans(text: &str) -> Vec<Span<'_>> {
    let parts: Vec<_> = text.split('`').collect();
    let empty_code = parts.iter().skip(1).step_by(2).any(|code| code.trim().is_empty());
    if parts.len().is_multiple_of(2) || empty_code {
        return vec![Span::Text(text)];
    }
    let kinds = [Span::Text, Span::Code].into_iter().cycle();
    parts.into_iter().zip(kinds).map(|(part, kind)| kind(part)).collect()
}

/// Wraps each line at spaces only, so that a URL or a flag can be copied; code in backticks stays
/// whole where it fits a line. Colour takes no room. The result has no final newline.
pub(crate) fn wrap(text: &str, width: usize, first_indent: &str, rest_indent: &str) -> String {
    let mut lines = Vec::new();
    for source in text.lines() {
        let body = source.trim_start_matches(' ');
        let margin = &source[..source.len() - body.len()];
        let hanging = format!("{rest_indent}{margin}");
        let indent = if lines.is_empty() { first_indent } else { rest_indent };
        let mut line = format!("{indent}{margin}");
        let room = width.saturating_sub(measure_text_width(&hanging));
        for (index, word) in words(body, room).iter().enumerate() {
            if index > 0 && measure_text_width(&line) + 1 + measure_text_width(word) > width {
                lines.push(std::mem::replace(&mut line, hanging.clone()));
            } else if index > 0 {
                line.push(' ');
            }
            line.push_str(word);
        }
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}

/// The pieces between which a line may break.
fn words(line: &str, room: usize) -> Vec<String> {
    let words: Vec<_> = line.split(' ').filter(|word| !word.is_empty()).collect();
    let mut in_code = false;
    let runs = words.split_inclusive(|word| {
        in_code ^= !word.matches('`').count().is_multiple_of(2);
        !in_code
    });
    let mut pieces = Vec::new();
    for run in runs {
        let whole = run.join(" ");
        if measure_text_width(&whole) <= room {
            pieces.push(whole);
        } else {
            pieces.extend(run.iter().map(|&word| word.to_owned()));
        }
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn deceptive_characters_become_visible() {
        assert!(matches!(plain("café → 東京"), Cow::Borrowed(_)));
        assert_eq!(
            plain("a\x1b[2J\r\n\t\x7f\u{9b}\u{202e}\u{2028}\u{2066}z"),
            r"a\u{1b}[2J\r\n\t\u{7f}\u{9b}\u{202e}\u{2028}\u{2066}z"
        );
    }

    #[test]
    fn only_paired_backticks_mark_code() {
        assert_eq!(spans("a `b` c"), [Span::Text("a "), Span::Code("b"), Span::Text(" c")]);
        for text in ["a `b` `c", "a `` b", "```"] {
            assert_eq!(spans(text), [Span::Text(text)]);
        }
    }

    #[test]
    fn wrapping_keeps_urls_flags_and_short_commands_whole() {
        assert_eq!(
            wrap("drop --container-runtime, see https://k8s.io/a-b/c-d", 16, "* ", "  "),
            "* drop\n  --container-runtime,\n  see\n  https://k8s.io/a-b/c-d"
        );
        assert_eq!(wrap("now run `helm get all`.", 18, "", ""), "now run\n`helm get all`.");
        assert_eq!(wrap("run `helm get all`.", 10, "", ""), "run `helm\nget all`.");
    }

    #[test]
    fn wrapping_keeps_paragraphs_and_their_margins() {
        assert_eq!(wrap("a b\n\n  c d\n", 5, "> ", " "), "> a b\n\n   c\n   d");
    }
}
