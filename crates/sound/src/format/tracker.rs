//! MOD, XM, S3M and IT modules, through xmrs.

use std::sync::Arc;

use xmrs::prelude::Module;
use xmrsplayer::xmrsplayer::XmrsPlayer;

use super::{Decoder, Facts, Format, Opened, Origin, Tracker, module_size::is_cut_short};
use crate::{Error, Result};

const RATE: u32 = 48_000;
/// The seconds played before a seek's target, so that the notes that began in them are sounding.
const RUN_UP: f64 = 4.0;

self_cell::self_cell! {
    struct Player {
        owner: Arc<Module>,
        #[not_covariant]
        dependent: XmrsPlayer,
    }
}

struct Song(Arc<Module>);

pub(super) fn open(origin: Origin, tracker: Tracker) -> Result<Opened> {
    let bytes = origin.whole(64)?;
    let (kind, module) = match tracker {
        Tracker::Mod => ("MOD", Module::load_mod(&bytes)),
        Tracker::Xm => ("XM", Module::load_xm(&bytes)),
        Tracker::S3m => ("S3M", Module::load_s3m(&bytes)),
        Tracker::It => ("IT", Module::load_it(&bytes)),
    };
    if is_cut_short(&bytes, tracker) {
        return Err(Error::cut_short(kind));
    }
    let module = module.map_err(|cause| Error::damaged(kind, cause))?;
    let seconds = XmrsPlayer::new(&module, RATE, 0).duration_seconds();
    let facts = Facts::new(RATE, 2, (seconds * f64::from(RATE)).round() as u64)?;
    if facts.frames == 0 {
        return Err(Error::damaged(kind, "it has no song"));
    }
    Ok((facts, Box::new(Song(Arc::new(module)))))
}

impl Format for Song {
    fn decoder(&self, frame: u64) -> Result<(Box<dyn Decoder>, u64)> {
        let mut player = Player::new(self.0.clone(), |module| XmrsPlayer::new(module, RATE, 0));
        let early = frame as f64 / f64::from(RATE) - RUN_UP;
        let seconds = player.with_dependent_mut(|_, player| {
            if early > 0.0 && player.seek_seconds(early) { player.position_seconds() } else { 0.0 }
        });
        Ok((Box::new(player), frame.min((seconds * f64::from(RATE)).round() as u64)))
    }
}

impl Decoder for Player {
    fn decode(&mut self, samples: &mut Vec<f32>) -> Result<bool> {
        self.with_dependent_mut(|_, player| {
            for _ in 0..1024 {
                let (left, right) = player.sample(true).unwrap_or_default();
                samples.extend([left, right].map(|sample| f32::from(sample) / 32768.0));
            }
        });
        Ok(true)
    }
}
