//! Reads rules, queries and facts from text.

use std::str::FromStr;

use super::{
    Comparison, Conditions, Fact, FactPattern, FactTerm, FactValue,
    builder::Rule,
    conditions::{Condition, Term},
};
use crate::{
    Error, Result,
    syntax::{Kind, Lines, Place, Token, Tokens, is_word},
};

const KEYWORDS: [&str; 3] = ["if", "and", "not"];

/// Whether the text can be written without quotes, and so can name a fact.
pub(super) fn is_name(text: &str) -> bool {
    is_word(text) && !is_variable(text) && !is_keyword(text)
}

fn is_variable(word: &str) -> bool {
    word.starts_with(|c: char| c.is_uppercase() || c == '_')
}

fn is_keyword(word: &str) -> bool {
    KEYWORDS.iter().any(|keyword| word.eq_ignore_ascii_case(keyword))
}

pub(super) fn rules(text: &str) -> Result<Vec<Rule>> {
    let (mut tokens, mut rules) = (Tokens::new(text, Lines::Flow)?, Vec::new());
    // An empty file is more often a failed save than a wish for no rules.
    if text.trim_start_matches('\u{feff}').trim().is_empty() {
        return Err(tokens.peek().expected("a rule, a fact or a comment"));
    }
    while tokens.peek().kind != Kind::End {
        let mut places = vec![tokens.peek().place];
        let head = pattern(&mut tokens)?;
        let (body, next) = if tokens.eat("if") || tokens.eat(":-") {
            (conditions(&mut tokens, &mut places)?, "a comma, or the full stop that ends a rule")
        } else {
            (Conditions::new(), "`if`, or the full stop that ends a fact")
        };
        tokens.require(".", next)?;
        rules.push(Rule { head, body, places });
    }
    Ok(rules)
}

/// Reads the whole text as one item, with or without a full stop.
fn alone<T>(text: &str, item: impl Fn(&mut Tokens) -> Result<T>) -> Result<T> {
    let mut tokens = Tokens::new(text, Lines::Flow)?;
    let item = item(&mut tokens)?;
    tokens.eat(".");
    if tokens.peek().kind == Kind::End {
        Ok(item)
    } else {
        Err(tokens.peek().expected("the end of the text"))
    }
}

impl FromStr for Conditions {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        alone(text, |tokens| conditions(tokens, &mut Vec::new()))
    }
}

impl FromStr for Fact {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let argument = |tokens: &mut Tokens| match (tokens.peek(), term(tokens)?.0) {
            (_, Term::Value(value)) => Ok(value),
            (token, _) => Err(token.expected("a value (a name with a capital needs quotes)")),
        };
        alone(text, |tokens| Ok(Fact::new(name(tokens)?, arguments(tokens, argument)?)))
    }
}

fn conditions(tokens: &mut Tokens, places: &mut Vec<Place>) -> Result<Conditions> {
    let mut list = Vec::new();
    while list.is_empty() || tokens.eat(",") || tokens.eat("and") {
        places.push(tokens.peek().place);
        list.push(condition(tokens)?);
    }
    Ok(Conditions(list))
}

fn condition(tokens: &mut Tokens) -> Result<Condition> {
    if tokens.eat("not") {
        return Ok(Condition::Lacks(pattern(tokens)?));
    }
    let symbol = if tokens.second().is("==") { "=" } else { tokens.second().text };
    match Comparison::ALL.into_iter().find(|comparison| comparison.symbol() == symbol) {
        Some(comparison) => {
            let left = term(tokens)?;
            tokens.take();
            Ok(Condition::Compare(left, comparison, term(tokens)?))
        }
        None => Ok(Condition::Holds(pattern(tokens)?)),
    }
}

fn pattern(tokens: &mut Tokens) -> Result<FactPattern> {
    Ok(FactPattern::new(name(tokens)?, arguments(tokens, term)?))
}

fn name<'a>(tokens: &mut Tokens<'a>) -> Result<&'a str> {
    let token = tokens.take();
    let wrong =
        || token.expected("a fact's name, which starts in lower case (a comment starts with #)");
    if is_name(token.text) { Ok(token.text) } else { Err(wrong()) }
}

fn arguments<T>(
    tokens: &mut Tokens,
    argument: impl Fn(&mut Tokens) -> Result<T>,
) -> Result<Vec<T>> {
    let mut list = Vec::new();
    if tokens.eat("(") && !tokens.eat(")") {
        while list.is_empty() || tokens.eat(",") {
            list.push(argument(tokens)?);
        }
        tokens.require(")", "a comma or `)`")?;
    }
    Ok(list)
}

fn term(tokens: &mut Tokens) -> Result<FactTerm> {
    let token = tokens.take();
    let value = match token.kind {
        Kind::Word if is_keyword(token.text) => {
            return Err(token.expected("a value (this word needs quotes)"));
        }
        Kind::Word if is_variable(token.text) => return Ok(FactTerm::variable(token.text)),
        Kind::Word => token.text.into(),
        Kind::Number => {
            number(token.text).ok_or_else(|| token.expected("a number that fits in 64 bits"))?
        }
        Kind::Quoted => unquote(token)?.into(),
        _ => return Err(token.expected("a value or a variable")),
    };
    value.check().map_err(|message| token.place.error(message))?;
    Ok(value.into())
}

fn number(text: &str) -> Option<FactValue> {
    if text.contains(['.', 'e', 'E']) {
        text.parse::<f64>().ok().map(Into::into)
    } else {
        text.parse::<i64>().ok().map(Into::into)
    }
}

fn unquote(token: Token) -> Result<String> {
    let (mut rest, mut text) = (&token.text[1..token.text.len() - 1], String::new());
    while let Some((plain, escape)) = rest.split_once('\\') {
        let wrong = || {
            token.place.error(r#"a backslash in this text starts none of \\ \" \n \r \t \u{e9}"#)
        };
        let (c, length) = unescape(escape).ok_or_else(wrong)?;
        text.extend(plain.chars().chain([c]));
        rest = &escape[length..];
    }
    Ok(text + rest)
}

/// The character that the text after a backslash starts with, and its length there.
fn unescape(escape: &str) -> Option<(char, usize)> {
    match escape.chars().next()? {
        c @ ('\\' | '"') => Some((c, 1)),
        'n' => Some(('\n', 1)),
        'r' => Some(('\r', 1)),
        't' => Some(('\t', 1)),
        _ => {
            let (digits, _) = escape.strip_prefix("u{")?.split_once('}')?;
            Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, digits.len() + 3))
        }
    }
}
