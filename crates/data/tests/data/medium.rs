//! A store whose files lie somewhere other than in a folder.

use std::collections::BTreeMap;
use std::io;
use std::sync::Mutex;

use osdl_data::{Medium, Store};

/// Holds ten bytes in all.
#[derive(Debug, Default)]
struct Card(Mutex<BTreeMap<String, Vec<u8>>>);

impl Medium for Card {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.lock().unwrap().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut files = self.0.lock().unwrap();
        let others = files.iter().filter(|file| file.0 != name).map(|file| file.1.len());
        if others.sum::<usize>() + bytes.len() > 10 {
            return Err(io::Error::other("the card is full"));
        }
        files.insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.lock().unwrap().remove(name);
        Ok(())
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.0.lock().unwrap().keys().cloned().collect())
    }
}

#[test]
fn a_medium_that_is_full_says_so_and_loses_nothing() {
    let store = Store::on(Card::default());
    store.write("slot", b"123456").unwrap();
    let refusal = store.write("slot", &[0; 11]).unwrap_err();
    assert_eq!(refusal.to_string(), "cannot write slot: the card is full");
    let refusal = store.set_aside("slot").unwrap_err();
    assert_eq!(refusal.to_string(), "cannot rename slot: the card is full");
    assert_eq!(store.read("slot").unwrap().unwrap(), b"123456");

    store.write("slot", b"123").unwrap();
    assert_eq!(store.set_aside("slot").unwrap().unwrap(), "slot.kept-1");
    assert_eq!(store.names().unwrap(), ["slot.kept-1"]);
    assert!(store.write("../slot", b"").is_err());
}
