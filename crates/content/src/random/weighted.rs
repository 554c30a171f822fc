//! Draws in which some outcomes are likelier than others.

use std::ops::Range;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Error, Random};

/// A table of items, each drawn in proportion to its weight.
///
/// ```
/// use osdl_content::{Random, Weighted};
///
/// let loot = Weighted::new([("copper", 90.0), ("silver", 9.5), ("a crown", 0.5)])?;
/// println!("You find {}.", loot.draw(&mut Random::new(7)));
/// # Ok::<(), osdl_content::Error>(())
/// ```
///
/// It is saved as its list of pairs.
#[derive(Clone, Debug, PartialEq)]
pub struct Weighted<T> {
    entries: Vec<(T, f32)>,
    /// The sum of the weights up to and including each entry's.
    sums: Vec<f64>,
}

impl<T> Weighted<T> {
    /// Refuses a weight that is negative, infinite or NaN, and a table with none above zero.
    pub fn new(entries: impl IntoIterator<Item = (T, f32)>) -> Result<Self, Error> {
        let entries: Vec<_> = entries.into_iter().collect();
        let (mut sums, mut sum) = (Vec::with_capacity(entries.len()), 0.0);
        for (number, &(_, weight)) in (1..).zip(&entries) {
            if !is_weight(weight) {
                let cause = format!("weight {number} is {weight}: give a finite number from 0 up");
                return Err(Error::argument(cause));
            }
            sum += f64::from(weight);
            sums.push(sum);
        }
        if sum == 0.0 {
            return Err(Error::argument("there is nothing to draw: no weight is above zero"));
        }
        Ok(Self { entries, sums })
    }

    /// One of the items. Those that weigh nothing never come.
    pub fn draw(&self, random: &mut Random) -> &T {
        let target = random.range(0.0..self.sums[self.sums.len() - 1]);
        &self.entries[self.sums.partition_point(|&sum| sum <= target)].0
    }
}

fn is_weight(weight: f32) -> bool {
    weight.is_finite() && weight >= 0.0
}

impl<T: Serialize> Serialize for Weighted<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.entries.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Weighted<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Vec::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

impl Random {
    /// One of `items`, in proportion to what `weight` gives for it, unless no weight is above
    /// zero. A weight that is negative, infinite or NaN counts as zero. For many draws with the
    /// same weights, [`Weighted`] is faster.
    pub fn pick_weighted<'a, T>(
        &mut self,
        items: &'a [T],
        weight: impl FnMut(&T) -> f32,
    ) -> Option<&'a T> {
        let usable = |weight| if is_weight(weight) { f64::from(weight) } else { 0.0 };
        let weights: Vec<f64> = items.iter().map(weight).map(usable).collect();
        self.weighted_index(weights.into_iter()).map(|index| &items[index])
    }

    /// The place of one of `weights`, which are finite and not negative.
    pub(crate) fn weighted_index(
        &mut self,
        mut weights: impl Iterator<Item = f64> + Clone,
    ) -> Option<usize> {
        let (target, mut sum) = (self.range(0.0..weights.clone().sum::<f64>()), 0.0);
        weights.position(|weight| {
            sum += weight;
            sum > target
        })
    }
}

/// Numbers that follow any curve.
///
/// ```
/// use osdl_content::{Density, Random};
///
/// // Wolves come at dusk and at dawn, and hardly at noon.
/// let hour = Density::new(0.0..24.0, |hour| (hour - 12.0) * (hour - 12.0))?;
/// assert!((0.0..24.0).contains(&hour.draw(&mut Random::new(7))));
/// # Ok::<(), osdl_content::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Density {
    /// Each step's two ends.
    steps: Weighted<[f32; 2]>,
}

impl Density {
    /// Measures `height` in the middle of 4,096 equal steps of `range`, so detail finer than that
    /// is lost. The area under it need not be one.
    ///
    /// Refuses a range that is empty or not finite, a height that is negative or not finite, and
    /// a curve that is zero everywhere. Draws repeat on every platform if `height` does: the
    /// standard library's `exp`, `sin` and `powf` may not.
    pub fn new(range: Range<f32>, mut height: impl FnMut(f32) -> f32) -> Result<Self, Error> {
        const STEPS: u32 = 4096;
        if range.is_empty() || !range.start.is_finite() || !range.end.is_finite() {
            let cause = format!("a density needs a finite range that is not empty, not {range:?}");
            return Err(Error::argument(cause));
        }
        let (start, end) = (f64::from(range.start), f64::from(range.end));
        let at = |step: f64| {
            let along = step / f64::from(STEPS);
            (start * (1.0 - along) + end * along) as f32
        };
        let steps = (0..STEPS).map(f64::from).map(|step| {
            let middle = at(step + 0.5);
            let (ends, weight) =
                ([at(step).min(range.end.next_down()), at(step + 1.0)], height(middle));
            let cause =
                || format!("the density is {weight} at {middle}: keep it finite, from 0 up");
            if is_weight(weight) { Ok((ends, weight)) } else { Err(Error::argument(cause())) }
        });
        Ok(Self { steps: Weighted::new(steps.collect::<Result<Vec<_>, _>>()?)? })
    }

    /// A number in the range, likelier where the curve is high.
    pub fn draw(&self, random: &mut Random) -> f32 {
        let [start, end] = *self.steps.draw(random);
        random.range(start..end)
    }
}
