//! What Erlang is told. Each atom here is also in `osdl_port:atoms/0`.

use osdl_behaviour::{Alertness, Answer, CreatureId, FactValue, Route};

use crate::area::{Actor, Area, Decision};
use crate::error::Result;
use crate::term::Writer;
use crate::value::Id;

/// What came of a request.
#[derive(Debug)]
pub struct Reply<'a>(pub(crate) Result<Outcome<'a>>);

#[derive(Debug)]
pub(crate) enum Outcome<'a> {
    Done,
    Ticked(&'a Area),
    Looked(&'a Area, &'a Actor),
    Names(Vec<String>),
    Path(&'a Route),
    Answers(Vec<Answer>),
    Snapshot(Vec<u8>),
}

impl Reply<'_> {
    /// Appends the term `ok`, `{ok, Value}` or `{error, {Reason, Message}}` to `bytes`.
    pub fn encode(&self, bytes: &mut Vec<u8>) {
        let out = &mut Writer::new(bytes);
        match &self.0 {
            Err(error) => {
                out.tuple(2).atom("error").tuple(2).atom(error.reason.atom()).binary(&error.message)
            }
            Ok(Outcome::Done) => out.atom("ok"),
            Ok(Outcome::Ticked(area)) => ok(out).report(area),
            Ok(Outcome::Looked(area, actor)) => ok(out).actor(area, actor),
            Ok(Outcome::Names(names)) => ok(out).list(names, |out, name| _ = out.binary(name)),
            Ok(Outcome::Path(route)) => ok(out).route(route),
            Ok(Outcome::Answers(answers)) => ok(out).list(answers, Writer::answer),
            Ok(Outcome::Snapshot(snapshot)) => ok(out).binary(snapshot),
        };
    }
}

fn ok<'w, 'a>(out: &'w mut Writer<'a>) -> &'w mut Writer<'a> {
    out.tuple(2).atom("ok")
}

impl Writer<'_> {
    fn report(&mut self, area: &Area) -> &mut Self {
        self.map(3).atom("tick").integer(area.ticks);
        self.atom("moves").list(&area.report.moves, |out, &(body, at, heading)| {
            out.tuple(4).who(area, Some(body)).float(at.x).float(at.y).float(heading);
        });
        self.atom("decisions").list(&area.report.decisions, |out, (body, decision)| {
            let mut start = |size, tag| _ = out.tuple(size).atom(tag).who(area, Some(*body));
            match decision {
                Decision::Noticed(..) => start(4, "noticed"),
                Decision::Entered(_) => start(3, "entered"),
                Decision::Did(_) => start(3, "did"),
                Decision::Struck(_) => start(3, "struck"),
                Decision::Failed(_) => start(3, "failed"),
            }
            match decision {
                Decision::Noticed(whom, level) => out.who(area, *whom).alertness(*level),
                Decision::Struck(whom) => out.who(area, *whom),
                Decision::Entered(text) | Decision::Did(text) | Decision::Failed(text) => {
                    out.binary(text)
                }
            };
        })
    }

    fn actor(&mut self, area: &Area, actor: &Actor) -> &mut Self {
        let Some(body) = area.perception.creature(actor.body) else { return self.map(0) };
        self.map(if actor.brain.is_some() { 4 } else { 1 });
        self.atom("at").tuple(2).float(body.position().x).float(body.position().y);
        let Some(brain) = &actor.brain else { return self };
        self.atom("facing").float(body.heading()).atom("state").binary(brain.state());
        self.atom("aware_of").list(body.awarenesses(), |out, known| {
            out.tuple(3).who(area, known.subject()).alertness(known.alertness());
            out.float(known.suspicion());
        })
    }

    fn route(&mut self, route: &Route) -> &mut Self {
        self.map(2).atom("cost").float(route.cost());
        self.atom("cells")
            .list(route.cells(), |out, at| _ = out.tuple(2).integer(at.x).integer(at.y))
    }

    fn answer(&mut self, answer: &Answer) {
        self.map(answer.iter().count());
        for (variable, value) in answer.iter() {
            self.binary(variable).value(value);
        }
    }

    fn value(&mut self, value: &FactValue) -> &mut Self {
        match (value.as_i64(), value.as_f64()) {
            (Some(whole), _) => self.integer(whole),
            (_, Some(real)) => self.float(real),
            _ => self.binary(value.as_str().unwrap_or_default()),
        }
    }

    fn who(&mut self, area: &Area, body: Option<CreatureId>) -> &mut Self {
        match body.and_then(|body| area.cast.id_of(body)) {
            Some(Id::Number(number)) => self.integer(*number),
            Some(Id::Text(text)) => self.binary(&**text),
            None => self.atom("nobody"),
        }
    }

    fn alertness(&mut self, level: Alertness) -> &mut Self {
        self.atom(match level {
            Alertness::Alerted => "alerted",
            Alertness::Suspicious => "suspicious",
            _ => "unaware",
        })
    }
}
