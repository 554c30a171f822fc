//! Edits, limits, saves and proofs.

use osdl_behaviour::{
    Comparison, Conditions, Error, Fact, FactPattern, FactTerm, FactValue, Facts, Rules,
};

const REACH: &str = "reach(X) if start(X). reach(Y) if reach(X), link(X, Y).";

fn fact(text: &str) -> Fact {
    text.parse().unwrap()
}

fn knowing(rules: &Rules, known: &[&str]) -> Facts {
    let mut facts = Facts::new();
    rules.update(&mut facts, &[], &Vec::from_iter(known.iter().map(|text| fact(text)))).unwrap();
    facts
}

fn ask(rules: &Rules, facts: &Facts, query: &str) -> String {
    Vec::from_iter(
        rules.query(facts, &query.parse().unwrap()).unwrap().iter().map(ToString::to_string),
    )
    .join("; ")
}

#[test]
fn facts_in_a_circle_do_not_keep_each_other_alive() {
    let rules = Rules::parse(REACH).unwrap();
    let mut facts = knowing(&rules, &["start(a)", "link(a, b)", "link(b, c)", "link(c, b)"]);
    assert_eq!(ask(&rules, &facts, "reach(X)"), "X = a; X = b; X = c");
    rules.retract(&mut facts, &fact("link(a, b)")).unwrap();
    assert_eq!(ask(&rules, &facts, "reach(X)"), "X = a");
}

#[test]
fn edits_say_whether_an_assertion_changed() {
    let (rules, mut facts) = (Rules::parse("weak if health(me, H), H < 3.").unwrap(), Facts::new());
    let (two, nine) = (fact("health(me, 2)"), fact("health(me, 9)"));
    assert!(rules.assert(&mut facts, &two).unwrap() && !rules.assert(&mut facts, &two).unwrap());
    assert!(
        !rules.retract(&mut facts, &fact("weak")).unwrap()
            && rules.holds(&facts, &fact("weak")).unwrap()
    );
    assert!(rules.set(&mut facts, &nine).unwrap() && !rules.set(&mut facts, &nine).unwrap());
    assert!(!rules.retract(&mut facts, &two).unwrap() && rules.retract(&mut facts, &nine).unwrap());
    assert_eq!(rules.all(&facts).unwrap(), []);
}

#[test]
fn an_edit_among_thousands_of_facts_takes_a_few_steps() {
    let text = format!("{REACH} stranded(X) if link(_, X), not reach(X). start(0).");
    let (rules, mut facts) =
        (Rules::builder().text(&text).unwrap().step_limit(100).build().unwrap(), Facts::new());
    for place in 0..5000 {
        rules.assert(&mut facts, &Fact::new("link", [place, place + 1])).unwrap();
    }
    rules.retract(&mut facts, &fact("link(4997, 4998)")).unwrap();
    assert_eq!(ask(&rules, &facts, "stranded(X)"), "X = 4999; X = 5000");
    // The limit is real: cutting the chain early changes thousands.
    assert!(matches!(
        rules.retract(&mut facts, &fact("link(1, 2)")),
        Err(Error::TooManySteps { limit: 100, .. })
    ));
    assert!(rules.holds(&facts, &fact("reach(4997)")).unwrap());
}

#[test]
fn rules_that_explode_stop_and_leave_the_facts_usable() {
    let many = "all(A, B, C, D, E) if go, n(A), n(B), n(C), n(D), n(E).";
    let repeated = "some(A) if go, n(A), n(B), n(C), n(D), n(E), not barred(A, B, C, D, E).";
    for (text, message) in [(many, "more than 100000 facts"), (repeated, "more than 2000000 steps")]
    {
        let (rules, mut facts) = (Rules::parse(text).unwrap(), Facts::new());
        rules
            .update(&mut facts, &[], &Vec::from_iter((0..100).map(|n| Fact::new("n", [n]))))
            .unwrap();
        let before = rules.all(&facts).unwrap();
        let error =
            rules.update(&mut facts, &[fact("n(0)")], &[fact("go")]).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
        assert_eq!(rules.all(&facts).unwrap(), before);
        rules.update(&mut facts, &before[2..], &[fact("go")]).unwrap();
        assert!(rules.all(&facts).unwrap().len() > 3);
    }
}

#[test]
fn the_fact_limit_counts_what_holds_in_the_end() {
    let rules =
        Rules::builder().text("b(X) if a(X). c. d.").unwrap().fact_limit(4).build().unwrap();
    let mut facts = knowing(&rules, &["a(1)"]);
    assert!(rules.set(&mut facts, &fact("a(2)")).unwrap());
    assert!(matches!(
        rules.assert(&mut facts, &fact("e")),
        Err(Error::TooManyFacts { limit: 4, .. })
    ));
    assert!(Rules::builder().text("a. b.").unwrap().fact_limit(1).build().is_err());
}

#[test]
fn creatures_share_the_rules_facts_and_not_each_others() {
    let rules = Rules::parse("bird(crow). flies(X) if bird(X), not hurt(X).").unwrap();
    let (one, other) = (knowing(&rules, &["hurt(crow)", "bird(owl)"]), Facts::new());
    assert_eq!(
        (ask(&rules, &one, "flies(X)"), ask(&rules, &other, "flies(X)")),
        ("X = owl".into(), "X = crow".into())
    );
}

#[test]
fn numbers_compare_by_value_and_never_with_texts() {
    assert_eq!(Fact::new("n", (2, 0.3_f32, -0.0, true)), fact("n(2.0, 0.3, 0, \"true\")"));
    assert!(
        FactValue::from(i64::MAX - 1) < i64::MAX.into()
            && FactValue::from(i64::MAX) < (i64::MAX as f64).into()
    );
    assert_eq!((FactValue::from(2.5).as_f64(), FactValue::from(2.5).as_i64()), (Some(2.5), None));
    let rules = Rules::parse("n(10). n(2.5). n(-3). n(ten).").unwrap();
    for (test, found) in
        [("> 2", "X = 2.5; X = 10"), ("!= 10", "X = -3; X = 2.5; X = ten"), ("< zero", "X = ten")]
    {
        assert_eq!(ask(&rules, &Facts::new(), &format!("n(X), X {test}")), found);
    }
}

#[test]
fn a_bad_fact_undoes_the_whole_edit() {
    let (rules, mut facts) = (Rules::parse(REACH).unwrap(), Facts::new());
    for (bad, message) in [
        (Fact::new("start", [f32::NAN]), "NaN is not a finite number"),
        (Fact::new("start", [f64::INFINITY]), "inf is not a finite number"),
        (Fact::new("start", ["x".repeat(4097)]), "over 4096 bytes"),
        (Fact::new("link", [1]), "has 1 argument here, but 2"),
        (Fact::new("Big\n", ()), "`Big\\n` cannot name a fact"),
        (Fact::new("wide", [0; 9]), "over 8 arguments"),
    ] {
        let error =
            rules.update(&mut facts, &[], &[fact("start(a)"), bad]).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
        assert_eq!(rules.all(&facts).unwrap(), []);
    }
}

#[test]
fn a_save_is_read_under_later_rules() {
    let facts = knowing(&Rules::parse(REACH).unwrap(), &["start(a)", "mood(sour)"]);
    let saved = serde_json::to_string(&facts).unwrap();
    assert_eq!(saved, r#"{"version":1,"asserted":["mood(sour)","start(a)"]}"#);

    let mut loaded: Facts = serde_json::from_str(&saved).unwrap();
    assert!(
        Rules::parse("a if mood(_, _).")
            .unwrap()
            .restore(&mut loaded)
            .unwrap_err()
            .to_string()
            .contains("mood(sour)")
    );
    let later = Rules::parse("sulks if mood(sour).").unwrap();
    later.restore(&mut loaded).unwrap();
    assert_eq!(later.all(&loaded).unwrap(), ["mood(sour)", "start(a)", "sulks"].map(fact));
    assert_eq!(later.all(&facts).unwrap(), later.all(&loaded).unwrap());
    for (damaged, message) in
        [(saved.replace(":1", ":2"), "version 2"), (saved.replace("(a)", "(a"), "damaged fact")]
    {
        assert!(serde_json::from_str::<Facts>(&damaged).unwrap_err().to_string().contains(message));
    }
}

#[test]
fn a_proof_prints_as_a_tree() {
    let x = || [FactTerm::variable("X")];
    let conditions = Conditions::new()
        .when(FactPattern::new("big", x()))
        .unless(FactPattern::new("tamed", [FactTerm::variable("_"), FactTerm::variable("X")]))
        .compare(FactTerm::variable("X"), Comparison::NotEqual, "cow")
        .when(FactPattern::new("sees", x()));
    let builder = Rules::builder()
        .rule(FactPattern::new("fears", x()), conditions)
        .fact(&fact("size(ox, 8)"));
    let rules = builder
        .text("big(X) if size(X, S), S >= 5. runs if fears(X), big(X).")
        .unwrap()
        .build()
        .unwrap();
    let facts = knowing(&rules, &["sees(ox)"]);
    let tree = "\
runs, by the rule runs if fears(X), big(X)
  fears(ox), by the rule fears(X) if big(X), not tamed(_, X), X != cow, sees(X)
    big(ox), by the rule big(X) if size(X, S), S >= 5
      size(ox, 8), stated in the rules
      8 >= 5
    sees(ox), asserted
    not tamed(_, ox)
    ox != cow
  big(ox), as above";
    let proof = rules.why(&facts, &fact("runs")).unwrap().unwrap();
    assert_eq!(proof.to_string(), tree);
    assert_eq!(proof.steps()[proof.steps().last().unwrap().premises()[1]].checks(), ["8 >= 5"]);
    assert_eq!(rules.why(&facts, &fact("fears(cow)")).unwrap(), None);
}

#[test]
fn long_chains_of_facts_and_of_rules_need_no_deep_stack() {
    let (rules, mut facts) = (Rules::parse(&format!("{REACH} start(0).")).unwrap(), Facts::new());
    rules
        .update(
            &mut facts,
            &[],
            &Vec::from_iter((0..20_000).map(|n| Fact::new("link", [n, n + 1]))),
        )
        .unwrap();
    assert_eq!(
        rules.why(&facts, &fact("reach(20000)")).unwrap().unwrap().to_string().lines().count(),
        40_002
    );

    let chain =
        |length| (0..length).map(|n| format!("p{} if not p{n}.\n", n + 1)).collect::<String>();
    let rules = Rules::parse(&chain(4096)).unwrap();
    assert!(!rules.holds(&Facts::new(), &fact("p4096")).unwrap());
    assert!(rules.holds(&knowing(&rules, &["p0"]), &fact("p4096")).unwrap());
    assert_eq!(
        Rules::parse(&chain(4097)).unwrap_err().to_string(),
        "line 4097, column 1: there are over 4096 rules"
    );
}
