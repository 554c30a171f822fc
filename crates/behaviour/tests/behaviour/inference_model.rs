//! Random rules and random edits, against an evaluator that tries every value of every variable from scratch.

use std::collections::BTreeSet;

use fastrand::Rng;
use osdl_behaviour::{Error, Fact, Facts, Proof, Rules};

const VALUES: i64 = 3;
const VARIABLES: u32 = 3;
const PREDICATES: usize = 6;
const SYMBOLS: [&str; 6] = ["=", "!=", "<", "<=", ">", ">="];

type Ground = (usize, Vec<i64>);
type Model = BTreeSet<Ground>;
type Atom = (usize, Vec<Term>);

#[derive(Clone, Copy, PartialEq)]
enum Term {
    Value(i64),
    Variable(u32),
    Any,
}

impl Term {
    /// `world` has a digit for each variable.
    fn value(self, world: i64) -> Option<i64> {
        match self {
            Self::Value(value) => Some(value),
            Self::Variable(variable) => Some(world / VALUES.pow(variable) % VALUES),
            Self::Any => None,
        }
    }

    fn text(self) -> String {
        match self {
            Self::Value(value) => value.to_string(),
            Self::Variable(variable) => format!("V{variable}"),
            Self::Any => "_".into(),
        }
    }
}

fn atom_text((predicate, terms): &Atom) -> String {
    let terms: Vec<_> = terms.iter().map(|term| term.text()).collect();
    if terms.is_empty() {
        format!("p{predicate}")
    } else {
        format!("p{predicate}({})", terms.join(", "))
    }
}

fn fits((predicate, terms): &Atom, world: i64, fact: &Ground) -> bool {
    *predicate == fact.0
        && terms
            .iter()
            .zip(&fact.1)
            .all(|(term, &value)| term.value(world).is_none_or(|v| v == value))
}

fn fact((predicate, values): &Ground) -> Fact {
    Fact::new(&format!("p{predicate}"), &values[..])
}

fn ground(fact: &Fact) -> Ground {
    (
        fact.name()[1..].parse().unwrap(),
        fact.arguments().iter().map(|value| value.as_i64().unwrap()).collect(),
    )
}

struct Rule {
    head: Atom,
    required: Vec<Atom>,
    absent: Vec<Atom>,
    compared: Vec<(Term, usize, Term)>,
}

impl Rule {
    fn random(random: &mut Rng, arities: &[usize]) -> Self {
        let atom = |random: &mut Rng, terms: &[Term]| {
            let predicate = random.usize(..PREDICATES);
            (
                predicate,
                (0..arities[predicate]).map(|_| *random.choice(terms).unwrap()).collect::<Vec<_>>(),
            )
        };
        let mut terms = vec![Term::Value(random.i64(0..VALUES))];
        let open: Vec<_> = (0..2 * VARIABLES)
            .map(|n| Term::Variable(n / 2))
            .chain([terms[0], Term::Any])
            .collect();
        let count = random.choice([0, 1, 1, 2, 2, 2, 3]).unwrap();
        let required: Vec<_> = (0..count).map(|_| atom(random, &open)).collect();
        terms.extend(required.iter().flat_map(|atom| &atom.1).filter(|&&term| term != Term::Any));
        let (head, left, right) =
            (atom(random, &terms), terms[random.usize(..terms.len())], terms[terms.len() - 1]);
        let compared = (0..random.u8(..5) / 4).map(|_| (left, random.usize(..6), right)).collect();
        terms.push(Term::Any);
        let absent = (0..random.choice([0, 0, 0, 0, 1, 1, 2]).unwrap())
            .map(|_| atom(random, &terms))
            .collect();
        Self { head, required, absent, compared }
    }

    /// With the conditions that need values before those that give them.
    fn body(&self) -> String {
        let compared = self
            .compared
            .iter()
            .map(|(a, symbol, b)| format!("{} {} {}", a.text(), SYMBOLS[*symbol], b.text()));
        let absent = self.absent.iter().map(|atom| format!("not {}", atom_text(atom)));
        compared
            .chain(absent)
            .chain(self.required.iter().map(atom_text))
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn text(&self) -> String {
        format!("{} if {}", atom_text(&self.head), self.body()).trim_end_matches(" if ").into()
    }

    fn worlds(&self, model: &Model) -> impl Iterator<Item = i64> {
        (0..VALUES.pow(VARIABLES)).filter(move |&world| {
            let holds = |atom: &Atom| {
                model
                    .range((atom.0, vec![])..(atom.0 + 1, vec![]))
                    .any(|fact| fits(atom, world, fact))
            };
            let compares = |&(a, symbol, b): &(Term, usize, Term)| {
                let (a, b) = (a.value(world), b.value(world));
                [a == b, a != b, a < b, a <= b, a > b, a >= b][symbol]
            };
            self.compared.iter().all(compares)
                && self.required.iter().all(holds)
                && !self.absent.iter().any(holds)
        })
    }

    fn conclusion(&self, world: i64) -> Ground {
        (self.head.0, self.head.1.iter().map(|term| term.value(world).unwrap()).collect())
    }
}

/// Each predicate's level, or `None` if they rise for ever.
fn levels(rules: &[Rule]) -> Option<[usize; PREDICATES]> {
    let mut levels = [0; PREDICATES];
    for rule in rules.iter().cycle().take(rules.len() * 50) {
        let needs = rule
            .required
            .iter()
            .map(|atom| levels[atom.0])
            .chain(rule.absent.iter().map(|atom| levels[atom.0] + 1));
        levels[rule.head.0] = needs.fold(levels[rule.head.0], usize::max);
    }
    levels.iter().all(|&level| level <= PREDICATES).then_some(levels)
}

fn evaluate(rules: &[Rule], levels: &[usize], asserted: &Model) -> Model {
    let mut model = asserted.clone();
    for level in 0..=PREDICATES {
        loop {
            let rules = rules.iter().filter(|rule| levels[rule.head.0] == level);
            let found: Model = rules
                .flat_map(|rule| rule.worlds(&model).map(|world| rule.conclusion(world)))
                .collect();
            if found.is_subset(&model) {
                break;
            }
            model.extend(found);
        }
    }
    model
}

fn check_proof(proof: &Proof, goal: &Ground, rules: &[Rule], asserted: &Model, model: &Model) {
    let facts: Vec<_> = proof.steps().iter().map(|step| ground(step.fact())).collect();
    assert_eq!(facts.last(), Some(goal));
    for (index, step) in proof.steps().iter().enumerate() {
        assert_eq!(step.is_asserted(), asserted.contains(&facts[index]));
        assert!(step.premises().iter().all(|&premise| premise < index));
        let text = step.rule().map_or(step.fact().to_string(), str::to_owned);
        let follows = |rule: &Rule| {
            let from_premises = |world| {
                rule.required
                    .iter()
                    .zip(step.premises())
                    .all(|(atom, &at)| fits(atom, world, &facts[at]))
            };
            rule.required.len() == step.premises().len()
                && rule
                    .worlds(model)
                    .any(|world| rule.conclusion(world) == facts[index] && from_premises(world))
        };
        assert!(
            step.is_asserted() || rules.iter().any(|rule| rule.text() == text && follows(rule)),
            "{proof}"
        );
    }
}

fn check_query(engine: &Rules, facts: &Facts, query: &Rule, model: &Model, limit: usize) {
    let named = |variable: &u32| {
        query.required.iter().any(|atom| atom.1.contains(&Term::Variable(*variable)))
    };
    let variables = || (0..VARIABLES).filter(named).map(Term::Variable);
    let expected: BTreeSet<Vec<_>> =
        query.worlds(model).map(|world| variables().map(|v| v.value(world)).collect()).collect();
    let answers = engine.query(facts, &query.body().parse().unwrap_or_default());
    if expected.len() > limit {
        return assert!(matches!(answers, Err(Error::TooManyFacts { .. })));
    }
    let answers = answers.unwrap();
    let mut found: Vec<Vec<_>> = answers
        .iter()
        .map(|answer| variables().map(|v| answer.get(&v.text()).unwrap().as_i64()).collect())
        .collect();
    found.sort();
    assert_eq!(found, Vec::from_iter(expected), "{}", query.body());
}

/// How many edits were made, and how many were refused at a limit.
fn compare(seed: u64) -> (usize, usize) {
    let mut random = Rng::with_seed(seed);
    let arities: Vec<_> =
        (0..PREDICATES).map(|_| random.choice([0, 1, 1, 2, 2, 2, 3]).unwrap()).collect();
    let (mut rules, count) = (Vec::new(), random.usize(2..10));
    let text = |rules: &[Rule]| rules.iter().map(|rule| rule.text() + ".\n").collect::<String>();
    while rules.len() < count {
        rules.push(Rule::random(&mut random, &arities));
        if levels(&rules).is_none() {
            assert!(Rules::parse(&text(&rules)).unwrap_err().to_string().contains("own absence"));
            rules.pop();
        }
    }
    let (levels, text) = (levels(&rules).unwrap(), text(&rules));
    let (mut asserted, mut facts, mut counts) = (Model::new(), Facts::new(), (0, 0));
    let mut model = evaluate(&rules, &levels, &asserted);
    let fact_limit = if seed % 4 == 1 { model.len() + 12 } else { 1000 };
    let step_limit = if seed % 4 == 2 { 80 } else { 1_000_000 };
    let engine = Rules::builder()
        .text(&text)
        .unwrap()
        .fact_limit(fact_limit)
        .step_limit(step_limit)
        .build()
        .unwrap();
    for _ in 0..30 {
        let any = |random: &mut Rng| {
            let predicate = random.usize(..PREDICATES);
            (predicate, (0..arities[predicate]).map(|_| random.i64(0..VALUES)).collect::<Vec<_>>())
        };
        let known = |random: &mut Rng| {
            random
                .choice(&asserted)
                .filter(|_| random.u8(..8) > 0)
                .cloned()
                .unwrap_or_else(|| any(random))
        };
        let (mut out, mut into) = (vec![known(&mut random)], vec![any(&mut random)]);
        let outcome = match random.u8(..8) {
            0..3 => engine.assert(&mut facts, &fact(&into[0])).map(|_| out.clear()),
            3..6 => engine.retract(&mut facts, &fact(&out[0])).map(|_| into.clear()),
            6 => {
                let stem = |(predicate, values): &Ground| {
                    (*predicate, values.split_last().map(|(_, stem)| stem.to_vec()))
                };
                out = asserted.iter().filter(|old| stem(old) == stem(&into[0])).cloned().collect();
                engine.set(&mut facts, &fact(&into[0])).map(drop)
            }
            _ => {
                out.extend([known(&mut random), known(&mut random)]);
                into.extend([
                    known(&mut random),
                    any(&mut random),
                    any(&mut random),
                    any(&mut random),
                ]);
                engine.update(
                    &mut facts,
                    &Vec::from_iter(out.iter().map(fact)),
                    &Vec::from_iter(into.iter().map(fact)),
                )
            }
        };
        if let Ok(()) = outcome {
            asserted.retain(|fact| !out.contains(fact));
            asserted.extend(into);
            model = evaluate(&rules, &levels, &asserted);
            assert!(model.len() <= fact_limit);
            counts.0 += 1;
        } else {
            assert!(
                matches!(outcome, Err(Error::TooManyFacts { .. } | Error::TooManySteps { .. }))
                    && [1, 2].contains(&(seed % 4))
            );
            counts.1 += 1;
        }
        assert_eq!(
            engine.all(&facts).unwrap(),
            Vec::from_iter(model.iter().map(fact)),
            "seed {seed}\n{text}"
        );
        assert_eq!(facts.asserted(), Vec::from_iter(asserted.iter().map(fact)));
        if seed % 4 != 2 {
            check_query(&engine, &facts, &Rule::random(&mut random, &arities), &model, fact_limit);
            let loaded: Facts =
                serde_json::from_str(&serde_json::to_string(&facts).unwrap()).unwrap();
            let goal = random.choice(&model).cloned().unwrap_or_else(|| any(&mut random));
            let proof = engine.why(&facts, &fact(&goal)).unwrap();
            assert_eq!(
                (&proof, proof.is_some()),
                (&engine.why(&loaded, &fact(&goal)).unwrap(), model.contains(&goal))
            );
            proof.inspect(|proof| check_proof(proof, &goal, &rules, &asserted, &model));
            facts = if random.u8(..20) == 0 { loaded } else { facts };
        }
    }
    counts
}

fn compare_all(seeds: std::ops::Range<u64>) {
    let (made, refused) =
        seeds.map(compare).fold((0, 0), |sum, counts| (sum.0 + counts.0, sum.1 + counts.1));
    assert!(refused > 100 && made > 10 * refused, "{made} edits were made and {refused} refused");
}

#[test]
fn facts_queries_and_proofs_agree_with_a_naive_evaluator() {
    compare_all(0..600);
}

#[test]
#[ignore = "slow"]
fn long_comparison_with_a_naive_evaluator() {
    compare_all(600..20_000);
}
