//! Run lengths, as boards and moves both use them: `3#` is `###`, and `2(ul)` is `ulul`.

/// How deep brackets may nest.
const MAX_DEPTH: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadRun {
    /// A count of nothing, a count of 0, or a bracket with no partner.
    Malformed,
    /// Longer than the limit, or nested too deep.
    TooLong,
}

/// `text` with its runs written out. The length is checked against `limit` first.
pub(crate) fn expand(text: &[u8], limit: usize) -> Result<Vec<u8>, BadRun> {
    let length = length(text)?;
    if length > limit {
        return Err(BadRun::TooLong);
    }
    let (mut out, mut groups) = (Vec::with_capacity(length), Vec::new());
    for (count, symbol) in counted(text) {
        match symbol {
            b'(' => groups.push((count.unwrap_or(1), out.len())),
            b')' => {
                let (count, start) = groups.pop().ok_or(BadRun::Malformed)?;
                let end = out.len();
                if start < end {
                    (1..count).for_each(|_| out.extend_from_within(start..end));
                }
            }
            _ => out.resize(out.len() + count.unwrap_or(1), symbol),
        }
    }
    Ok(out)
}

fn length(text: &[u8]) -> Result<usize, BadRun> {
    let (mut length, mut groups) = (0_usize, Vec::new());
    for (count, symbol) in counted(text) {
        match (count, symbol) {
            (Some(0), _) | (Some(_), b')') => return Err(BadRun::Malformed),
            (_, b'(') if groups.len() == MAX_DEPTH => return Err(BadRun::TooLong),
            (_, b'(') => groups.push((count.unwrap_or(1), std::mem::take(&mut length))),
            (_, b')') => {
                let (count, before) = groups.pop().ok_or(BadRun::Malformed)?;
                length = length.saturating_mul(count).saturating_add(before);
            }
            _ => length = length.saturating_add(count.unwrap_or(1)),
        }
    }
    let whole = groups.is_empty() && !text.last().is_some_and(u8::is_ascii_digit);
    if whole { Ok(length) } else { Err(BadRun::Malformed) }
}

/// Each symbol, with the count before it.
fn counted(text: &[u8]) -> impl Iterator<Item = (Option<usize>, u8)> {
    let mut count: Option<usize> = None;
    text.iter().filter_map(move |&symbol| {
        if !symbol.is_ascii_digit() {
            return Some((count.take(), symbol));
        }
        let tens = count.unwrap_or(0).saturating_mul(10);
        count = Some(tens.saturating_add(usize::from(symbol - b'0')));
        None
    })
}

/// Shortens moves by counting each run of three or more letters.
///
/// ```
/// assert_eq!(osdl_sokoban::rules::with_run_lengths("uulllRRRR"), "uu3l4R");
/// ```
pub fn with_run_lengths(moves: &str) -> String {
    let letters: Vec<char> = moves.chars().collect();
    let written = |run: &[char]| match run.len() {
        ..3 => String::from_iter(run),
        count => format!("{count}{}", run[0]),
    };
    letters.chunk_by(|a, b| a == b).map(written).collect()
}
