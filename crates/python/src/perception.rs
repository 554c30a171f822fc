use osdl_behaviour::{self as behaviour, Layers, Stimulus, StimulusId};
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList};

use crate::arguments::{Any, LayerSet, Point, Vector, finite, record, seconds};
use crate::creature::{Creature, alertness};
use crate::errors;
use crate::locked::Locked;
use crate::saving::saved;
use crate::senses::{SenseName, Senses};
use crate::world::World;

/// The creatures of one world, the stimuli in its air, and who knows what.
///
/// Each tick, move the creatures, emit their noises, then `advance`. Iterating gives the creatures.
#[pyclass(frozen, module = "osdl")]
pub struct Perception(pub Locked<behaviour::Perception>);
saved!(locked Perception);

/// A stimulus that lasts, as `Perception.begin` gives it.
#[pyclass(frozen, eq, hash, module = "osdl")]
pub struct Emission {
    owner: Py<Perception>,
    id: StimulusId,
}
saved!(id Emission);

#[pymethods]
impl Emission {
    /// Ends it. Returns False if it had already ended.
    fn end(&self, py: Python<'_>) -> bool {
        self.owner.get().0.lock(py).end(self.id)
    }

    fn __repr__(&self) -> &'static str {
        "<Emission>"
    }
}

fn stimulus(
    owner: &Bound<'_, Perception>,
    stimulus: Stimulus,
    maker: Option<&Creature>,
) -> PyResult<Stimulus> {
    match maker {
        Some(maker) => Ok(stimulus.made_by(maker.id_in(owner)?)),
        None => Ok(stimulus),
    }
}

#[pymethods]
impl Perception {
    #[new]
    #[pyo3(signature = (*, scent_life = 15.0))]
    fn new(scent_life: f64) -> PyResult<Self> {
        let mut perception = behaviour::Perception::new();
        perception.set_scent_life(seconds(scent_life)?);
        Ok(Self(Locked::new(perception)))
    }

    /// Adds a creature. `stealth` (1 is invisible) and `scent` are from 0 to 1. It lies on
    /// `layers`, numbers from 0 to 31 (0 unless given), and heeds those in `watching` (all).
    #[pyo3(signature = (
        position, *, heading = 0.0, senses = None, radius = 0.3, stealth = 0.0, scent = 0.0,
        layers = None, watching = None,
    ))]
    #[expect(clippy::too_many_arguments, reason = "keywords")]
    fn add(
        slf: &Bound<'_, Self>,
        position: Point,
        heading: f32,
        senses: Option<&Senses>,
        radius: f32,
        stealth: f32,
        scent: f32,
        layers: Option<LayerSet>,
        watching: Option<LayerSet>,
    ) -> PyResult<Creature> {
        finite!(heading, radius, stealth, scent);
        let creature = behaviour::Creature::new(position.0)
            .facing(heading)
            .with_senses(senses.map(|senses| senses.0.clone()).unwrap_or_default())
            .with_radius(radius)
            .with_stealth(stealth)
            .with_scent(scent)
            .with_layers(LayerSet::or(layers, Layers::DEFAULT))
            .watching(LayerSet::or(watching, Layers::ALL));
        let id = slf.get().0.lock(slf.py()).add(creature).map_err(errors::behaviour)?;
        Ok(Creature::of(slf, id))
    }

    /// A brief stimulus, perceived at the next tick. A sound's `strength` is the number of cells
    /// that it carries, and a smell's is from 0 to 1. `tag` comes back in each clue.
    #[pyo3(signature = (sense, position, strength, *, maker = None, tag = 0))]
    fn emit(
        slf: &Bound<'_, Self>,
        sense: SenseName,
        position: Point,
        strength: f32,
        maker: Option<&Creature>,
        tag: u64,
    ) -> PyResult<()> {
        finite!(strength);
        let brief =
            stimulus(slf, Stimulus::new(sense.0, position.0, strength).with_tag(tag), maker)?;
        slf.get().0.lock(slf.py()).emit(brief);
        Ok(())
    }

    /// As `emit`, for one that lasts until it is ended, and follows its maker.
    #[pyo3(signature = (sense, position, strength, *, maker = None, tag = 0))]
    fn begin(
        slf: &Bound<'_, Self>,
        sense: SenseName,
        position: Point,
        strength: f32,
        maker: Option<&Creature>,
        tag: u64,
    ) -> PyResult<Emission> {
        finite!(strength);
        let lasting =
            stimulus(slf, Stimulus::new(sense.0, position.0, strength).with_tag(tag), maker)?;
        Ok(Emission { owner: slf.clone().unbind(), id: slf.get().0.lock(slf.py()).begin(lasting) })
    }

    /// A noise that is everywhere, such as rain: its loudness is taken from every sound.
    fn set_ambient_noise(&self, py: Python<'_>, loudness: f32) -> PyResult<()> {
        finite!(loudness);
        self.0.lock(py).set_ambient_noise(loudness);
        Ok(())
    }

    /// The wind that carries scents, in cells a second.
    fn set_wind(&self, py: Python<'_>, wind: Vector) {
        self.0.lock(py).set_wind(wind.0);
    }

    /// Lets every creature perceive `world` for `elapsed` seconds, without the GIL. Returns each
    /// change of alertness.
    fn advance<'py>(
        slf: &Bound<'py, Self>,
        world: &World,
        elapsed: f64,
    ) -> PyResult<Vec<Any<'py>>> {
        let (py, this, elapsed) = (slf.py(), slf.get(), seconds(elapsed)?);
        let notices = py.detach(|| {
            let mut perception = this.0.lock_detached();
            perception.advance(&world.0.lock_detached(), elapsed);
            perception.notices().to_vec()
        });
        let notices = notices.into_iter().map(|notice| {
            let (creature, subject) = (
                Creature::of(slf, notice.creature),
                notice.subject.map(|id| Creature::of(slf, id)),
            );
            record(py, "Notice", (creature, subject, alertness(notice.alertness)))
        });
        notices.collect()
    }

    fn __len__(&self, py: Python<'_>) -> usize {
        self.0.lock(py).creatures().count()
    }

    fn __iter__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyIterator>> {
        let ids: Vec<_> = slf.get().0.lock(slf.py()).creatures().map(|(id, _)| id).collect();
        PyList::new(slf.py(), ids.into_iter().map(|id| Creature::of(slf, id)))?.try_iter()
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        format!("<Perception of {} creatures>", self.__len__(py))
    }
}
