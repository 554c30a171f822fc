//! How each language writes its numbers.

use std::convert::Infallible;

use fluent_bundle::FluentValue;
use intl_memoizer::{IntlLangMemoizer, Memoizable};
use num_format::{Buffer, Locale};
use unic_langid::LanguageIdentifier;

struct Style(Locale);

impl Memoizable for Style {
    type Args = ();
    type Error = Infallible;

    fn construct(tag: LanguageIdentifier, (): ()) -> Result<Self, Infallible> {
        let known = |name: &str| Locale::from_name(name).ok();
        let locale = known(&tag.to_string()).or_else(|| known(tag.language.as_str()));
        Ok(Self(locale.unwrap_or(Locale::en)))
    }
}

/// A bundle's formatter. It leaves to Fluent all that is not a number of up to 38 whole digits.
pub(crate) fn format(value: &FluentValue, language: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let Ok(locale) = language.with_try_get::<Style, _, _>((), |style| style.0);
    let plain = number.as_string();
    let (sign, digits) = plain.split_at(usize::from(plain.starts_with('-')));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let mut grouped = Buffer::new();
    grouped.write_formatted(&whole.parse::<u128>().ok()?, &locale);
    let whole = if number.options.use_grouping { grouped.as_str() } else { whole };
    let point = if fraction.is_empty() { "" } else { locale.decimal() };
    Some([sign, whole, point, fraction].concat())
}
