//! The crate's behaviour, through its public API.

mod continuous;
mod delivery;
mod model;
mod snapshots;
mod threads;
mod time;
mod warnings;

use osdl_event::Listener;

fn drain<T: Clone>(listener: &mut Listener<T>) -> Vec<T> {
    let mut events = Vec::new();
    listener.for_each(|event| events.push(event.clone()));
    events
}

fn through_json<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}
