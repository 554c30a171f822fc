use std::{sync::Arc, time::Duration};

use super::desk::BusEntry;
use crate::{
    Effect, Mixer, Result,
    effect::Rack,
    render::{Command, Group, MASTER},
    units::{share, valid_gain},
};

/// Voices and other buses, mixed together to share a gain and effects.
///
/// ```
/// use osdl_sound::{Filter, Mixer, Tone};
/// use std::time::Duration;
///
/// let (mixer, _renderer) = Mixer::builder().offline();
/// let world = mixer.bus().effect(Filter::low_pass(600.0)).build()?;
/// let steps = mixer.bus().parent(&world).gain(0.5).build()?;
/// mixer.play(&Tone::noise(2000.0).render()).on(&steps);
///
/// // The player comes up for air.
/// world.blend_effects(0.0, Duration::from_millis(300));
/// # Ok::<(), osdl_sound::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bus {
    pub(super) mixer: Mixer,
    pub(super) id: u64,
    /// Counts the handles.
    _token: Option<Arc<()>>,
}

impl Bus {
    pub(super) fn master(mixer: &Mixer) -> Self {
        Self { mixer: mixer.clone(), id: MASTER, _token: None }
    }

    /// Sets the linear gain, after the effects, over 10 ms. It is kept from 0 to 100; NaN is 0.
    pub fn set_gain(&self, gain: f32) {
        self.fade_to(gain, Duration::ZERO);
    }

    /// Brings the gain to `gain` over `time`.
    pub fn fade_to(&self, gain: f32, time: Duration) {
        let (value, frames) = (valid_gain(gain), self.mixer.frames(time));
        self.mixer.desk().send(Command::BusGain { bus: self.id, value, frames });
    }

    /// Brings the share of the sound that goes through the effects to `amount` over `time`, from 0
    /// (none; NaN too) to 1, which it starts at.
    pub fn blend_effects(&self, amount: f32, time: Duration) {
        let (value, frames) = (share(amount), self.mixer.frames(time));
        self.mixer.desk().send(Command::BusEffects { bus: self.id, value, frames });
    }
}

/// The options of a new bus, from [`Mixer::bus`].
#[derive(Debug)]
#[must_use = "a bus is made by `create`"]
pub struct BusBuilder<'a> {
    mixer: &'a Mixer,
    parent: Bus,
    gain: f32,
    rack: Rack,
}

impl<'a> BusBuilder<'a> {
    pub(super) fn new(mixer: &'a Mixer) -> Self {
        Self { mixer, parent: mixer.master(), gain: 1.0, rack: Rack::default() }
    }

    /// Sends it into `parent` rather than the master.
    pub fn parent(self, parent: &Bus) -> Self {
        Self { parent: parent.clone(), ..self }
    }

    /// Its first gain: see [`Bus::set_gain`].
    pub fn gain(self, gain: f32) -> Self {
        Self { gain: valid_gain(gain), ..self }
    }

    /// Adds an effect, after those already there.
    pub fn effect(mut self, effect: impl Effect) -> Self {
        self.rack.push(effect);
        self
    }

    /// Makes the bus.
    ///
    /// # Errors
    /// [`Mixer::MAX_BUSES`] buses are in use, or the parent is another mixer's.
    pub fn build(mut self) -> Result<Bus> {
        self.mixer.check_is(&self.parent.mixer)?;
        self.rack.prepare(self.mixer.rate());
        let mut desk = self.mixer.desk();
        desk.make_room_for_bus()?;
        let (id, parent, token) = (desk.new_id(), self.parent.id, Arc::new(()));
        desk.buses.push(BusEntry { id, parent, handles: Arc::downgrade(&token) });
        desk.send(Command::AddBus(Box::new(Group::new(id, parent, self.gain, self.rack))));
        Ok(Bus { mixer: self.mixer.clone(), id, _token: Some(token) })
    }
}
