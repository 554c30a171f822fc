//! What a machine's guards read and its actions change.

use osdl_behaviour::{Alertness, Callbacks, Fact, Facts, Rules, Search};
use serde::{Deserialize, Serialize};

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Mind {
    pub facts: Facts,
    pub activity: Activity,
    /// The activity has nothing left to do.
    pub is_done: bool,
    /// The server's own actions, not yet reported.
    pub deeds: Vec<String>,
    #[serde(skip)]
    pub focus: Focus,
}

/// How it stands with whom it suspects most. It is set before each use of the machine.
#[derive(Debug, Default)]
pub(crate) struct Focus {
    pub alertness: Option<Alertness>,
    pub is_seen: bool,
    pub is_in_range: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) enum Activity {
    #[default]
    Stand,
    Wander,
    Patrol,
    GoHome,
    Approach,
    Attack,
    Flee,
    /// It is planned once there is somewhere to look.
    Search(Option<Box<Search>>),
}

const ACTIVITIES: [(&str, Activity); 8] = [
    ("stand", Activity::Stand),
    ("wander", Activity::Wander),
    ("patrol", Activity::Patrol),
    ("go_home", Activity::GoHome),
    ("approach", Activity::Approach),
    ("attack", Activity::Attack),
    ("flee", Activity::Flee),
    ("search", Activity::Search(None)),
];

impl Mind {
    /// An activity that is under way goes on, so that it may be named `on tick` too.
    fn begin(&mut self, activity: &Activity) {
        if self.is_done
            || std::mem::discriminant(activity) != std::mem::discriminant(&self.activity)
        {
            (self.activity, self.is_done) = (activity.clone(), false);
        }
    }

    fn is_suspicious(&self) -> bool {
        self.focus.alertness.is_some_and(|level| level >= Alertness::Suspicious)
    }
}

/// Any other guard is a fact with no argument, and any other action is the server's to carry out.
pub(super) fn callbacks(rules: &Rules) -> Callbacks<Mind> {
    let rules = rules.clone();
    let callbacks = Callbacks::<Mind>::new()
        .guard("calm", |mind| !mind.is_suspicious())
        .guard("suspicious", Mind::is_suspicious)
        .guard("alerted", |mind| mind.focus.alertness == Some(Alertness::Alerted))
        .guard("sees", |mind| mind.focus.is_seen)
        .guard("in_range", |mind| mind.focus.is_in_range)
        .guard("done", |mind| mind.is_done)
        .other_guards(move |name| {
            let (rules, fact) = (rules.clone(), Fact::new(name, ()));
            rules.holds(&Facts::new(), &fact).ok()?;
            Some(move |mind: &Mind| rules.holds(&mind.facts, &fact))
        })
        .other_actions(|name| {
            let name = name.to_owned();
            Some(move |mind: &mut Mind| mind.deeds.push(name.clone()))
        });
    ACTIVITIES.into_iter().fold(callbacks, |callbacks, (name, activity)| {
        callbacks.action(name, move |mind| mind.begin(&activity))
    })
}
