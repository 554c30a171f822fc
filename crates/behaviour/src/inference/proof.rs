//! Why a fact holds.

use std::fmt;

use super::Fact;

/// Deeper steps are printed at this indentation, so that the text grows no faster than the proof.
const INDENT_LIMIT: usize = 32;

/// Why a fact holds, down to facts that were asserted or that the rules state. It has no circles, and names each fact
/// once. See [`Rules::why`](crate::Rules::why).
///
/// It prints as a tree:
///
/// ```text
/// foe(troll), by the rule foe(X) if sees(X), not friend(X)
///   sees(troll), asserted
///   not friend(troll)
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Proof(pub(super) Vec<ProofStep>);

/// One fact of a [`Proof`], and its reason.
#[derive(Clone, Debug, PartialEq)]
pub struct ProofStep {
    pub(super) fact: Fact,
    pub(super) asserted: bool,
    pub(super) rule: Option<String>,
    pub(super) premises: Vec<usize>,
    pub(super) checks: Vec<String>,
}

impl Proof {
    /// Each step comes after those that it rests on, so the last is the fact that was asked about.
    pub fn steps(&self) -> &[ProofStep] {
        &self.0
    }
}

impl ProofStep {
    /// What this step shows.
    pub fn fact(&self) -> &Fact {
        &self.fact
    }

    /// Whether the fact was asserted. If it was not and there is no rule, the rules state it outright.
    pub fn is_asserted(&self) -> bool {
        self.asserted
    }

    /// The rule that concludes it, as text.
    pub fn rule(&self) -> Option<&str> {
        self.rule.as_deref()
    }

    /// The facts that the rule required, in its order, as indexes in [`Proof::steps`].
    pub fn premises(&self) -> &[usize] {
        &self.premises
    }

    /// The rule's other conditions with their values put in, such as `not friend(troll)` and `8 > 5`.
    pub fn checks(&self) -> &[String] {
        &self.checks
    }
}

enum Item<'a> {
    Step(usize),
    Check(&'a str),
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut shown = vec![false; self.0.len()];
        let mut stack = vec![(Item::Step(self.0.len() - 1), 0)];
        while let Some((item, depth)) = stack.pop() {
            write!(
                f,
                "{}{:2$}",
                if depth == 0 { "" } else { "\n" },
                "",
                2 * depth.min(INDENT_LIMIT)
            )?;
            let index = match item {
                Item::Step(index) => index,
                Item::Check(check) => {
                    f.write_str(check)?;
                    continue;
                }
            };
            let ProofStep { fact, asserted, rule, premises, checks } = &self.0[index];
            match rule {
                None => write!(
                    f,
                    "{fact}, {}",
                    if *asserted { "asserted" } else { "stated in the rules" }
                )?,
                Some(_) if shown[index] => write!(f, "{fact}, as above")?,
                Some(rule) => {
                    write!(f, "{fact}, by the rule {rule}")?;
                    let items = premises
                        .iter()
                        .map(|&step| Item::Step(step))
                        .chain(checks.iter().map(|c| Item::Check(c)));
                    stack.extend(items.rev().map(|item| (item, depth + 1)));
                }
            }
            shown[index] = true;
        }
        Ok(())
    }
}
