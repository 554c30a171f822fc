//! Rules, queries and facts read from text.

use osdl_behaviour::{Conditions, Fact, FactPattern, FactTerm, Facts, Result, Rules};

use crate::mutation::mutants;

const THREATS: &str = include_str!("../../examples/threats.rules");

fn conclusions(text: &str) -> Result<Vec<Fact>> {
    let (rules, mut facts) = (Rules::parse(text)?, Facts::new());
    for fact in [
        "health(4)",
        "sees(paladin)",
        "sees(\"Old Grim\")",
        "clan(chief)",
        "trusts(chief, paladin)",
    ] {
        rules.assert(&mut facts, &fact.parse()?)?;
    }
    let all = rules.all(&facts)?;
    for fact in &all {
        assert_eq!(rules.why(&facts, fact)?.unwrap().steps().last().unwrap().fact(), fact);
    }
    Ok(all)
}

#[test]
fn line_ends_a_byte_order_mark_and_other_spellings_change_nothing() {
    let expected = conclusions(THREATS).unwrap();
    assert!(
        expected.contains(&Fact::new("dangerous", ["Old Grim"]))
            && !expected.contains(&Fact::new("foe", ["paladin"]))
    );
    for text in [
        format!("\u{feff}{}", THREATS.replace('\n', " \r\n\r\n")),
        THREATS.trim().replace('\n', "\r"),
        THREATS.replace(" if ", "\n\tIF ").replace("), ", ") And ").replace("not", "NOT"),
        THREATS
            .replace(" if ", ":-")
            .replace("afraid", "afraid()")
            .replace("rat", "\"rat\"")
            .replace("0.5", "+5e-1"),
    ] {
        assert_eq!(conclusions(&text).unwrap(), expected);
    }
}

#[test]
fn mistakes_are_told_by_line_and_column() {
    let long = format!("c if {}a(1).", "a(1), ".repeat(16));
    for (line, message) in [
        (
            "c(X) if a(X)",
            "column 13: expected a comma, or the full stop that ends a rule, found the end",
        ),
        ("c(é b).", "column 5: expected a comma or `)`, found `b`"),
        ("c(X) if a(Y).", "column 1: the variable X gets no value"),
        ("c if a(X), not d(Y).", "column 12: the variable Y gets no value"),
        ("c if a(X), X < _.", "column 12: `_` has no value"),
        ("c if a(1,5).", "column 6: `a` has 2 arguments here, but 1 where"),
        ("a(X) if d(X), not b(X).", "column 15: `a` depends on `not b`, and `b` depends on `a`"),
        ("Threats", "column 1: expected a fact's name"),
        ("c(\"open).", "column 3: these quotes are not closed"),
        ("c(\"C:\\dir\").", "column 3: a backslash"),
        ("c(1e999).", "column 3: inf is not a finite number"),
        ("c(9223372036854775808).", "column 3: expected a number that fits"),
        ("c(“x”).", "column 3: '“' (U+201C) has no meaning here"),
        (&long, "column 102: there are over 16 conditions"),
    ] {
        let error = Rules::parse(&format!("b(X) if a(X).\r\n{line}\n\n")).unwrap_err().to_string();
        assert!(error.starts_with(&format!("line 2, {message}")), "{error}");
    }
    assert!(Rules::parse("\u{feff}\r\n").unwrap_err().to_string().contains("expected a rule"));
}

#[test]
fn a_mistake_in_code_or_in_a_query_quotes_it() {
    let unsafe_rule = Rules::builder()
        .rule(FactPattern::new("a", [FactTerm::variable("X")]), "b".parse().unwrap());
    assert!(
        unsafe_rule
            .build()
            .unwrap_err()
            .to_string()
            .starts_with("in the rule `a(X) if b`: the variable X")
    );
    let error = Rules::parse("# None.")
        .unwrap()
        .query(&Facts::new(), &"not a(X)".parse().unwrap())
        .unwrap_err();
    assert!(error.to_string().starts_with("in the query `not a(X)`: the variable X"));
    assert!("sees(Bob)".parse::<Fact>().unwrap_err().to_string().contains("needs quotes"));
}

#[test]
fn any_fact_is_read_back_as_it_prints() {
    let mut random = fastrand::Rng::with_seed(1);
    let letters: Vec<_> = "aZ_é9 \"\\\n\r\t\0\u{1b}\u{85}\u{feff}#,)ifu{}".chars().collect();
    for _ in 0..5000 {
        let text: String =
            (0..random.usize(..4)).map(|_| *random.choice(&letters).unwrap()).collect();
        let real =
            Some(f64::from_bits(random.u64(..))).filter(|real| real.is_finite()).unwrap_or(0.5);
        let fact = Fact::new("f", (text, "not", random.i64(..), real, random.f32()));
        assert_eq!(fact.to_string().parse::<Fact>().unwrap(), fact);
        assert!(!fact.to_string().contains(char::is_control));
    }
}

#[test]
fn damaged_text_is_refused_or_runs() {
    let mut accepted = 0;
    for text in mutants(THREATS, 4000) {
        match conclusions(&text) {
            Ok(_) => accepted += 1,
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
    assert!((200..3800).contains(&accepted), "{accepted}");

    let rules = Rules::parse(THREATS).unwrap();
    let ask = |text: String| rules.query(&Facts::new(), &text.parse::<Conditions>()?);
    let answered =
        mutants("strength(X, S), not foe(X), S >= 0.5, X != \"a\\tb\"", 2000).flat_map(ask).count();
    assert!((20..1900).contains(&answered), "{answered}");
}
