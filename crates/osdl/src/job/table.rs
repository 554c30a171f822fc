//! The jobs in progress. Their news reaches the game only as happenings, live or replayed.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::time::Duration;

use super::run::{Outcome, Run, Work};
use crate::error::printable;
use crate::host::Instant;
use crate::replay::{Happening, JobNews};

/// Reads a result that a recording holds.
pub(super) type Reader = fn(&str) -> serde_json::Result<Outcome>;

/// How long a job that can have no thread works in each tick.
const SHARE: Duration = Duration::from_millis(5);

/// How a job gets on.
enum Pace {
    Thread,
    /// A slice in each tick, so that a run with no window repeats.
    OneSlice,
    /// Slices for a [`SHARE`] of each tick, as in a browser.
    Share,
}

/// What the game knows of a job.
pub(super) struct Known {
    /// None until the first news.
    pub percent: Option<u8>,
    pub outcome: Option<Outcome>,
    /// None once it is done.
    run: Option<Arc<Run>>,
    pace: Pace,
    reader: Option<Reader>,
}

impl Known {
    pub fn is_done(&self) -> bool {
        self.run.is_none()
    }

    /// What has changed since the game was last told.
    fn news(&self) -> Result<Option<JobNews>, String> {
        let Some(run) = &self.run else { return Ok(None) };
        match self.pace {
            Pace::Thread => {}
            Pace::OneSlice => _ = run.step(),
            Pace::Share => {
                let start = Instant::now();
                while run.step() && start.elapsed() < SHARE {}
            }
        }
        if !run.has_ended() {
            let percent = run.percent();
            return Ok((self.percent != Some(percent)).then_some(JobNews::Percent(percent)));
        }
        // The replay of a computed job panics by itself, and no longer once the fault is mended.
        if let Some(message) = self.reader.and_then(|_| run.panic()) {
            return Ok(Some(JobNews::Panic(message)));
        }
        let json = self.reader.and_then(|_| run.finish().downcast::<serde_json::Result<_>>().ok());
        let json = json.map(|json| *json).transpose();
        Ok(Some(JobNews::Done(json.map_err(|error| format!("has no JSON form: {error}"))?)))
    }

    fn learn(&mut self, news: &JobNews) -> Result<(), String> {
        let Some(run) = &self.run else { return Ok(()) };
        let outcome = match (news, self.reader) {
            (JobNews::Percent(percent), _) => {
                self.percent = Some(*percent);
                return Ok(());
            }
            (JobNews::Panic(message), _) => panic!("a job panicked: {}", printable(message)),
            (JobNews::Done(Some(json)), Some(read)) => {
                read(json).map_err(|error| format!("cannot be read back from JSON: {error}"))?
            }
            (JobNews::Done(None), None) => run.finish(),
            (JobNews::Done(Some(_)), None) => return Err("is computed, not recorded".into()),
            (JobNews::Done(None), Some(_)) => return Err("is missing after `done`".into()),
        };
        (self.percent, self.outcome, self.run) = (Some(100), Some(outcome), None);
        Ok(())
    }
}

pub(crate) struct Jobs {
    /// By number, from 1.
    table: BTreeMap<u64, Weak<RefCell<Known>>>,
    started: u64,
    /// Those whose news the replay gives.
    scripted: BTreeSet<u64>,
    has_window: bool,
}

impl Jobs {
    pub fn new(scripted: BTreeSet<u64>, has_window: bool) -> Self {
        Self { table: BTreeMap::new(), started: 0, scripted, has_window }
    }

    pub(super) fn start(&mut self, work: Work, reader: Option<Reader>) -> Rc<RefCell<Known>> {
        self.started += 1;
        let run = Run::new(work);
        let is_needed = reader.is_none() || !self.scripted.contains(&self.started);
        let pace = match self.has_window && is_needed {
            true if run.detach() => Pace::Thread,
            true => Pace::Share,
            false => Pace::OneSlice,
        };
        let known = Known { percent: None, outcome: None, run: Some(run), pace, reader };
        let known = Rc::new(RefCell::new(known));
        self.table.insert(self.started, Rc::downgrade(&known));
        known
    }

    /// Lets the jobs go on by themselves, once the replay has run out.
    pub fn unscript(&mut self) {
        self.scripted.clear();
    }

    /// Adds the news of each job that the replay does not speak for.
    pub fn poll(&mut self, happenings: &mut Vec<Happening>) -> Result<(), String> {
        self.table.retain(|_, known| known.upgrade().is_some_and(|it| !it.borrow().is_done()));
        for (&number, known) in &self.table {
            if let Some(known) = known.upgrade().filter(|_| !self.scripted.contains(&number)) {
                let news = known.borrow().news().map_err(|fault| about(number, &fault))?;
                happenings.extend(news.map(|news| Happening::Job(number, news)));
            }
        }
        Ok(())
    }

    pub fn learn(&self, number: u64, news: &JobNews) -> Result<(), String> {
        if number > self.started {
            return Err(format!("the game has not started a job {number}"));
        }
        let Some(known) = self.table.get(&number).and_then(Weak::upgrade) else { return Ok(()) };
        known.borrow_mut().learn(news).map_err(|fault| about(number, &fault))
    }
}

fn about(job: u64, fault: &str) -> String {
    format!("the result of job {job} {}", printable(fault))
}
