//! Draws without putting back.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Error, Random};

/// A shuffle bag: it gives each item once, in any order, then fills again. So luck has no long
/// streaks.
///
/// A round never starts with the item that ended the last one, unless there is no other. Put an
/// item in twice to get it twice as often: its copies count as different items.
///
/// ```
/// use osdl_content::{Bag, Random};
///
/// let mut random = Random::new(7);
/// let mut pieces = Bag::new("IJLOSTZ".chars())?;
/// let round: String = (0..7).map(|_| *pieces.draw(&mut random)).collect();
/// assert!("IJLOSTZ".chars().all(|piece| round.contains(piece)));
/// # Ok::<(), osdl_content::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Bag<T> {
    /// Those drawn in this round come first, in their order.
    items: Vec<T>,
    drawn: usize,
}

impl<T> Bag<T> {
    /// A full bag. Refuses to be empty.
    pub fn new(items: impl IntoIterator<Item = T>) -> Result<Self, Error> {
        let items: Vec<T> = items.into_iter().collect();
        if items.is_empty() {
            return Err(Error::argument("a bag needs at least one item"));
        }
        Ok(Self { items, drawn: 0 })
    }

    /// The next item.
    pub fn draw(&mut self, random: &mut Random) -> &T {
        let len = self.items.len();
        let left = if self.drawn == len { 0..len - 1 } else { self.drawn..len };
        self.drawn = left.start + 1;
        self.items.swap(left.start, random.range(left));
        &self.items[self.drawn - 1]
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Bag<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Bag")]
        struct Unchecked<T> {
            items: Vec<T>,
            drawn: usize,
        }

        let Unchecked { items, drawn } = Unchecked::deserialize(deserializer)?;
        if drawn > items.len() {
            return Err(D::Error::custom("a saved bag has given more items than it holds"));
        }
        Ok(Self { drawn, ..Self::new(items).map_err(D::Error::custom)? })
    }
}
