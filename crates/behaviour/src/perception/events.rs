//! Stimuli as events.

use std::collections::BTreeMap;

use osdl_event::{ContinuousSource, EmissionId, EventSource, Listener, Source};

use super::stimulus::{Active, Life};
use super::{Perception, Stimulus, StimulusId};

#[derive(Debug)]
pub(super) struct Events {
    pub brief: Source<Stimulus>,
    pub inbox: Listener<Stimulus>,
    lasting: ContinuousSource<Stimulus>,
    open: BTreeMap<StimulusId, EmissionId>,
}

impl Default for Events {
    fn default() -> Self {
        let brief = Source::new();
        Self { inbox: brief.subscribe(), brief, lasting: Default::default(), open: BTreeMap::new() }
    }
}

impl Events {
    pub fn begin(&mut self, id: StimulusId, stimulus: Stimulus) {
        self.open.insert(id, self.lasting.begin(stimulus));
    }

    pub fn end(&mut self, id: StimulusId) -> bool {
        self.open.remove(&id).is_some_and(|emission| self.lasting.end(emission))
    }

    pub fn is_open(&self, id: StimulusId) -> bool {
        self.open.contains_key(&id)
    }

    /// What has been published since the last tick.
    pub fn unread(&self) -> Vec<Stimulus> {
        let mut unread = Vec::new();
        self.inbox.clone().for_each(|&stimulus| unread.push(stimulus));
        unread
    }
}

impl Perception {
    /// Publishes a brief stimulus, which the creatures in its zone get at the next tick.
    pub fn emit(&self, stimulus: Stimulus) {
        self.events.brief.publish(stimulus);
    }

    /// The source of brief stimuli. Subscribe to play or draw each one. Clone it, and a trap or a
    /// door can publish with no access to the perception.
    pub fn stimuli(&self) -> &Source<Stimulus> {
        &self.events.brief
    }

    /// Starts a stimulus that lasts, such as a song. Whoever comes into its zone perceives it.
    ///
    /// It ends with [`end`](Self::end), or at the tick after its maker is removed.
    pub fn begin(&mut self, stimulus: Stimulus) -> StimulusId {
        let id = StimulusId(self.state.begun);
        self.state.begun += 1;
        self.events.begin(id, stimulus);
        self.state.active.push(Active::new(stimulus, Life::Lasting(id)));
        id
    }

    /// Ends a stimulus that lasts. Returns false if it had already ended.
    pub fn end(&mut self, id: StimulusId) -> bool {
        self.events.end(id)
    }

    /// The source of the stimuli that last. A listener first gets those in progress.
    pub fn emissions(&self) -> &ContinuousSource<Stimulus> {
        &self.events.lasting
    }
}

impl EventSource<Stimulus> for Perception {
    fn source(&self) -> &Source<Stimulus> {
        self.stimuli()
    }
}
