//! Why a request is refused.

use std::fmt::{self, Display};

/// The most characters in a message, which may quote a request.
const LONGEST: usize = 400;

pub(crate) type Result<T = ()> = std::result::Result<T, Error>;

/// Erlang gets it as `{error, {Reason, Message}}`.
#[derive(Debug)]
pub(crate) struct Error {
    pub reason: Reason,
    pub message: String,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Reason {
    Malformed,
    TooLarge,
    Invalid,
    Exists,
    NotFound,
    NoArea,
    NoPath,
}

impl Reason {
    /// The message is cut short, and its control characters are escaped, so it is safe to log.
    pub fn because(self, message: impl Display) -> Error {
        let mut shown = String::new();
        for (count, letter) in message.to_string().chars().enumerate() {
            if count == LONGEST {
                shown.push('…');
                break;
            } else if letter.is_control() {
                shown.extend(letter.escape_default());
            } else {
                shown.push(letter);
            }
        }
        Error { reason: self, message: shown }
    }

    pub fn atom(self) -> &'static str {
        match self {
            Self::Malformed => "malformed",
            Self::TooLarge => "too_large",
            Self::Invalid => "invalid",
            Self::Exists => "exists",
            Self::NotFound => "not_found",
            Self::NoArea => "no_area",
            Self::NoPath => "no_path",
        }
    }
}

impl Error {
    /// Says which part of the request it is about.
    pub fn within(self, part: impl Display) -> Self {
        self.reason.because(format_args!("{part}: {self}"))
    }
}

/// Refuses a `count` of `things` that is over `limit`.
pub(crate) fn at_most(limit: usize, things: &str, count: usize) -> Result {
    if count <= limit {
        return Ok(());
    }
    Err(Reason::TooLarge.because(format_args!("{count} {things}, and the limit is {limit}")))
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl serde::de::Error for Error {
    fn custom<T: Display>(message: T) -> Self {
        Reason::Malformed.because(message)
    }
}

impl From<osdl_behaviour::Error> for Error {
    fn from(error: osdl_behaviour::Error) -> Self {
        Reason::Invalid.because(error)
    }
}

impl From<osdl_content::Error> for Error {
    fn from(error: osdl_content::Error) -> Self {
        Reason::Invalid.because(error)
    }
}
