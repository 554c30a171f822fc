//! Reads a machine from text.

use std::{collections::HashMap, fmt::Debug, time::Duration};

use serde::de::{DeserializeOwned, value};

use super::{
    Callbacks, Machine, MachineBuilder, Transition,
    callback::{Action, Guard},
};
use crate::{
    Error, Result,
    syntax::{Kind, Lines, Token, Tokens},
};

/// Words that name no state, event, guard or action.
const KEYWORDS: [&str; 6] = ["on", "after", "if", "and", "not", "do"];

impl<S: PartialEq + Debug + DeserializeOwned, E: PartialEq + DeserializeOwned, C> Machine<S, E, C> {
    /// Reads a machine from text of up to 1 MiB, with its guards and actions taken by name from `callbacks`.
    ///
    /// `S` and `E` are `String`, or enums that derive `Deserialize`, in which case a name that is no variant is an error.
    ///
    /// ```
    /// use osdl_behaviour::{Callbacks, Machine};
    ///
    /// let text = "
    ///     start Calm
    ///     Calm contains Patrol, Rest      # The first is entered by default.
    ///     Calm has history                # Or: has deep history
    ///     Patrol -> Rest after 20s        # Also ms and min.
    ///     Rest -> Patrol after 5s
    ///     Calm -> Fight on Seen if not hurt do shout
    ///     * -> Flee if hurt               # From any state.
    ///     Flee on entry do shout          # Also on exit, and on tick.
    ///     Fight on Hit do shout           # Stays in the state.
    /// ";
    /// struct Orc { health: u32, shouts: u32 }
    /// let callbacks = Callbacks::<Orc>::new().guard("hurt", |orc| orc.health < 3).action("shout", |orc| orc.shouts += 1);
    /// let machine = Machine::<String, String, Orc>::parse(text, &callbacks)?;
    ///
    /// let mut orc = Orc { health: 10, shouts: 0 };
    /// let mut mood = machine.start(&mut orc)?;
    /// machine.send(&mut mood, "Seen", &mut orc)?;
    /// assert!(mood.is_in("Fight") && orc.shouts == 1);
    /// # Ok::<(), osdl_behaviour::Error>(())
    /// ```
    ///
    /// A transition's parts come in the order `on`, `after`, `if`, `do`, and each may be left out. Guards are joined by
    /// `and`, and actions by commas. Keywords are read in any letter case, and names are not.
    ///
    /// # Errors
    ///
    /// [`Error::Syntax`] with a line and a column, or an error of [`MachineBuilder::build`].
    pub fn parse(text: &str, callbacks: &Callbacks<C>) -> Result<Self> {
        let tokens = Tokens::new(text, Lines::Matter)?;
        let mut reader = Reader { tokens, callbacks, spellings: HashMap::new(), started: false };
        let mut builder = MachineBuilder::empty();
        while reader.tokens.peek().kind != Kind::End {
            let first = reader.tokens.peek();
            if first.kind != Kind::LineEnd {
                builder = reader.line(builder)?;
            }
            if let Some(fault) = builder.fault.take() {
                return Err(first.place.error(fault));
            }
            let end = reader.tokens.take();
            if !matches!(end.kind, Kind::LineEnd | Kind::End) {
                return Err(end.expected(
                    "the end of the line (a transition's parts come as on, after, if, do)",
                ));
            }
        }
        if !reader.started {
            return Err(Error::Machine(
                "no line gives the first state: add `start` and its name".into(),
            ));
        }
        builder.build()
    }
}

struct Reader<'a, C> {
    tokens: Tokens<'a>,
    callbacks: &'a Callbacks<C>,
    /// How each state and event was first written, by its kind and its name in lower case.
    spellings: HashMap<(&'static str, String), &'a str>,
    started: bool,
}

impl<'a, C> Reader<'a, C> {
    fn line<S, E>(
        &mut self,
        mut builder: MachineBuilder<S, E, C>,
    ) -> Result<MachineBuilder<S, E, C>>
    where
        S: PartialEq + Debug + DeserializeOwned,
        E: DeserializeOwned,
    {
        let (first, second) = (self.tokens.peek(), self.tokens.second());
        // A state may be called Start.
        if first.is("start") && !["->", "on", "contains", "has"].iter().any(|verb| second.is(verb))
        {
            if std::mem::replace(&mut self.started, true) {
                return Err(first.place.error("a machine has only one `start`"));
            }
            self.tokens.take();
            builder.initial = builder.index(self.name("a state")?);
            return Ok(builder);
        }
        if self.tokens.eat("*") {
            self.tokens.require("->", "`->`")?;
            let transition = Transition::any(self.name("a state")?);
            return Ok(builder.transition(self.parts(transition)?));
        }
        let state = self.name("a state")?;
        if self.tokens.eat("->") {
            let transition = Transition::new(state, self.name("a state")?);
            Ok(builder.transition(self.parts(transition)?))
        } else if self.tokens.eat("contains") {
            Ok(builder.nest(state, self.list(",", |reader| reader.name("a state"))?))
        } else if self.tokens.eat("has") {
            let deep = self.tokens.eat("deep");
            self.tokens.require("history", "`history` or `deep history`")?;
            Ok(if deep { builder.deep_history(state) } else { builder.history(state) })
        } else if !second.is("on") {
            Err(second.expected("`->`, `on`, `contains` or `has` (a comment starts with #)"))
        } else if let Some(moment) = moment(self.tokens.second()) {
            self.tokens.take();
            self.tokens.take();
            self.tokens.require("do", "`do`")?;
            let conduct = builder.conduct(state);
            [&mut conduct.entry, &mut conduct.exit, &mut conduct.tick][moment]
                .extend(self.list(",", Self::action)?);
            Ok(builder)
        } else {
            Ok(builder.transition(self.parts(Transition::between(Some(state), None))?))
        }
    }

    fn parts<S, E: DeserializeOwned>(
        &mut self,
        mut transition: Transition<S, E, C>,
    ) -> Result<Transition<S, E, C>> {
        if self.tokens.eat("on") {
            let event = self.tokens.peek();
            if moment(event).is_some() {
                return Err(event.place.error(format!(
                    "`{}` is kept for a state's actions: rename the event",
                    event.text
                )));
            }
            transition = transition.on(self.name("an event")?);
        }
        if self.tokens.eat("after") {
            transition = transition.after(self.time()?);
        }
        if self.tokens.eat("if") {
            transition.edge.guards = self.list("and", Self::guard)?;
        }
        if self.tokens.eat("do") {
            transition.edge.actions = self.list(",", Self::action)?;
        }
        Ok(transition)
    }

    fn list<T>(&mut self, joint: &str, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.tokens.eat(joint) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn word(&mut self, what: &str) -> Result<Token<'a>> {
        let token = self.tokens.take();
        let free = token.kind == Kind::Word && !KEYWORDS.iter().any(|keyword| token.is(keyword));
        if free { Ok(token) } else { Err(token.expected(what)) }
    }

    fn name<T: DeserializeOwned>(&mut self, what: &'static str) -> Result<T> {
        let Token { text, place, .. } = self.word(what)?;
        let earlier = *self.spellings.entry((what, text.to_lowercase())).or_insert(text);
        if earlier != text {
            return Err(place.error(format!(
                "`{text}` and `{earlier}` differ only in letter case: write them alike"
            )));
        }
        T::deserialize(value::StrDeserializer::<value::Error>::new(text)).map_err(|cause| {
            place.error(format!("the game does not have {what} of this name: {cause}"))
        })
    }

    fn guard(&mut self) -> Result<Guard<C>> {
        let wanted = !self.tokens.eat("not");
        let Token { text, place, .. } = self.word("a guard")?;
        let test =
            self.callbacks.guards.find("guard", text).map_err(|message| place.error(message))?;
        Ok(Guard { name: text.into(), test, wanted })
    }

    fn action(&mut self) -> Result<Action<C>> {
        let Token { text, place, .. } = self.word("an action")?;
        let effect =
            self.callbacks.actions.find("action", text).map_err(|message| place.error(message))?;
        Ok(Action { name: text.into(), effect })
    }

    fn time(&mut self) -> Result<Duration> {
        let (number, unit) = (self.tokens.take(), self.tokens.take());
        let wrong = || number.expected("a time such as 1.5s, 200ms or 2min");
        let amount: f64 =
            number.text.parse().ok().filter(|_| number.kind == Kind::Number).ok_or_else(wrong)?;
        let (_, seconds) =
            ([("s", 1.0), ("ms", 1e-3), ("min", 60.0)].into_iter().find(|(name, _)| unit.is(name)))
                .ok_or_else(|| unit.expected("s, ms or min after a number such as 2 or 1.5"))?;
        Duration::try_from_secs_f64(amount * seconds).map_err(|_| wrong())
    }
}

fn moment(token: Token) -> Option<usize> {
    ["entry", "exit", "tick"].iter().position(|moment| token.is(moment))
}
