/// A result with this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why bindings cannot be read, or a window cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A text does not hold bindings or the name of a control, or a later release wrote it.
    #[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
    #[non_exhaustive]
    Unreadable {
        /// The line at fault, from 1.
        line: Option<usize>,
        /// What is wrong, and how to mend it.
        cause: String,
    },
    /// There is no display, or the window system refused something.
    #[error("{0}")]
    Window(String),
}

/// The start of a user's text, fit for a message.
pub(crate) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("`{}{}`", start.escape_debug(), if start.len() < text.len() { "…" } else { "" })
}
