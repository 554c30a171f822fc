//! The rows that make names, and that learn a language.

use std::collections::{BTreeMap, BTreeSet};
use std::hint::black_box;

use anyhow::{Context, Result, ensure};
use osdl_content::{Language, Random};

use crate::{
    Options,
    growth::Scale,
    heap,
    race::{Runner, race},
    report::Row,
};

const NAMES: usize = 100_000;
const ORDER: usize = 3;
const FEW_WORDS: usize = 10_000;

/// The six built-in lists as one, with their accents, hyphens and digits.
fn all_languages() -> Result<Language> {
    let mut words = Vec::new();
    for name in Language::BUILT_IN {
        words.extend(
            Language::built_in(name).context("no such language")?.words().map(String::from),
        );
    }
    Ok(Language::learn(words)?.with_order(ORDER))
}

/// Both sides make a `String` for each name, with no constraint, since the peer has none. Only
/// ours gives it capitals.
pub fn generate(options: &Options) -> Result<Vec<Row>> {
    let language = all_languages()?;
    let mut names = language.names().length(..).allow_listed().allow_repeats();
    let mut random = Random::new(1);
    let mut ours = || Ok(names.draw(&mut random)?);

    let mut chain = markov::Chain::<char>::of_order(ORDER);
    for word in language.words() {
        chain.feed(Vec::from_iter(word.chars()));
    }
    let mut theirs = || Ok(String::from_iter(chain.generate()));

    // Two samples of one chain differ by about 0.04, and those of orders 2 and 3 by 0.45.
    let distance = distance(&mut ours, &mut theirs)?;
    ensure!(distance < 0.06, "markov makes other names: their letters differ by {distance}");

    let mut runners = vec![runner(NAMES, ours)];
    runners.extend(options.wants_peer("markov").then(|| runner(NAMES, theirs)));
    let times = race(&mut runners, options.turns, 1)?;
    let peers = times.get(1).map(|&time| ("markov".into(), time)).into_iter().collect();
    Ok(vec![Row {
        name: "names".into(),
        target: Some(5.0),
        ours_seconds: times[0],
        thread_gain: None,
        peers,
    }])
}

pub fn alone(scale: Scale) -> Result<Runner<'static>> {
    heap::start_counting();
    let mut names = all_languages()?.names().length(..).allow_listed().allow_repeats();
    let mut random = Random::new(1);
    Ok(runner(NAMES * scale.times as usize, move || Ok(names.draw(&mut random)?)))
}

fn runner<'a>(count: usize, mut name: impl FnMut() -> Result<String> + 'a) -> Runner<'a> {
    Box::new(move |_| (0..count).try_for_each(|_| name().map(|name| drop(black_box(name)))))
}

/// The share of their runs of four letters that two makers of names do not have in common.
fn distance(
    ours: &mut dyn FnMut() -> Result<String>,
    theirs: &mut dyn FnMut() -> Result<String>,
) -> Result<f64> {
    let (mut surplus, mut total) = (BTreeMap::<Vec<char>, i64>::new(), 0.0);
    for _ in 0..NAMES {
        for (name, sign) in [(ours()?, 1), (theirs()?, -1)] {
            let letters = Vec::from_iter(format!("^{}$", name.to_lowercase()).chars());
            for run in letters.windows(ORDER + 1) {
                *surplus.entry(run.into()).or_default() += sign;
                total += 1.0;
            }
        }
    }
    Ok(surplus.values().map(|count| count.abs() as f64).sum::<f64>() / total)
}

/// Learning ten times the words, against twelve times the time of the short list. Each side reads
/// its list from text and makes a first name, which builds the chain.
pub fn learn(options: &Options) -> Result<Vec<Row>> {
    let (mut names, mut random) = (all_languages()?.with_order(2).names(), Random::new(1));
    let words =
        (0..FEW_WORDS * 10).map(|_| names.draw(&mut random)).collect::<Result<Vec<_>, _>>()?;
    let learner = |words: &[String]| -> Result<Runner<'_>> {
        let list = words.join("\n");
        let distinct = BTreeSet::from_iter(words).len();
        ensure!(Language::parse(&list)?.words().len() == distinct, "words were lost");
        Ok(Box::new(move |seed| {
            let mut names = Language::parse(&list)?.with_order(ORDER).names();
            black_box(names.draw(&mut Random::new(seed.into()))?);
            Ok(())
        }))
    };
    let times = race(&mut [learner(&words)?, learner(&words[..FEW_WORDS])?], options.turns, 1)?;
    Ok(vec![Row {
        name: "names/learn".into(),
        target: Some(1.0),
        ours_seconds: times[0],
        thread_gain: None,
        peers: vec![("12 lists of a tenth".into(), times[1] * 12.0)],
    }])
}
