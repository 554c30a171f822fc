//! Reference frames that carry one another.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Error, Transform};

/// Names one frame of a [`FrameTree`], which never gives the same id twice.
///
/// It only has a meaning for the tree that gave it, and for clones and restored copies that hold
/// the frame. Another tree gives the same ids to its own frames, and cannot tell the difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct FrameId(u64);

impl FrameId {
    /// The root of every tree, which never moves.
    pub const WORLD: Self = Self(0);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Node<M> {
    parent: FrameId,
    local: M,
}

/// A tree of reference frames, each placed in its parent by a [`Mat3`](crate::Mat3) or a
/// [`Mat4`](crate::Mat4).
///
/// A query costs one product for each level that it crosses. A frame that has been removed gives
/// [`Error::UnknownFrame`].
///
/// ```
/// use osdl_linear::{FrameId, FrameTree, Mat4, Transform, Vec3, vec3};
///
/// let mut frames = FrameTree::new();
/// let ship = frames.add(FrameId::WORLD, Mat4::from_translation(vec3(100.0, 0.0, 0.0)))?;
/// let flag = frames.add(ship, Mat4::from_translation(vec3(0.0, 0.0, 12.0)))?;
/// let lookout = frames.add(FrameId::WORLD, Mat4::from_translation(vec3(40.0, 0.0, 2.0)))?;
///
/// let flag_to_lookout = frames.between(flag, lookout)?;
/// assert_eq!(flag_to_lookout.apply_to_point(Vec3::ZERO), vec3(60.0, 0.0, 10.0));
/// # Ok::<(), osdl_linear::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct FrameTree<M> {
    last_id: u64,
    frames: BTreeMap<FrameId, Node<M>>,
    /// Each parent and child.
    #[serde(skip)]
    links: BTreeSet<(FrameId, FrameId)>,
}

impl<M: Transform> FrameTree<M> {
    /// A tree that holds only [`FrameId::WORLD`].
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a frame. `local` takes its coordinates to those of `parent`.
    pub fn add(&mut self, parent: FrameId, local: M) -> Result<FrameId, Error> {
        self.check(parent)?;
        self.last_id += 1;
        let id = FrameId(self.last_id);
        self.frames.insert(id, Node { parent, local });
        self.links.insert((parent, id));
        Ok(id)
    }

    /// Removes a frame, and all those that it carries.
    pub fn remove(&mut self, id: FrameId) -> Result<(), Error> {
        self.node_mut(id)?;
        for id in self.subtree(id) {
            if let Some(node) = self.frames.remove(&id) {
                self.links.remove(&(node.parent, id));
            }
        }
        Ok(())
    }

    /// Whether the frame is in the tree.
    pub fn contains(&self, id: FrameId) -> bool {
        id == FrameId::WORLD || self.frames.contains_key(&id)
    }

    /// The frame that carries this one. `None` for the world, or a frame that is not in the tree.
    pub fn parent(&self, id: FrameId) -> Option<FrameId> {
        self.frames.get(&id).map(|node| node.parent)
    }

    /// The transform from a frame to its parent: the identity for the world.
    pub fn local(&self, id: FrameId) -> Result<M, Error> {
        self.check(id)?;
        Ok(self.frames.get(&id).map(|node| node.local).unwrap_or_default())
    }

    /// Places a frame anew in its parent. What it carries follows.
    pub fn set_local(&mut self, id: FrameId, local: M) -> Result<(), Error> {
        self.node_mut(id)?.local = local;
        Ok(())
    }

    /// Hands a frame to another parent without moving it in the world, as when boarding a boat.
    pub fn attach(&mut self, id: FrameId, parent: FrameId) -> Result<(), Error> {
        let former = self.node_mut(id)?.parent;
        if self.lineage(parent).any(|ancestor| ancestor == id) {
            return Err(Error::FrameCycle);
        }
        *self.node_mut(id)? = Node { parent, local: self.between(id, parent)? };
        self.links.remove(&(former, id));
        self.links.insert((parent, id));
        Ok(())
    }

    /// The transform from a frame to the world.
    pub fn to_world(&self, id: FrameId) -> Result<M, Error> {
        self.check(id)?;
        Ok(self.to_ancestor(id, FrameId::WORLD))
    }

    /// The one transform from the frame `from` to the frame `to`, such as an observer's.
    ///
    /// It goes only as far up as their nearest common frame, so two things on a distant ship keep
    /// their precision. It is [`Error::Singular`] if `to` is flattened within that frame.
    pub fn between(&self, from: FrameId, to: FrameId) -> Result<M, Error> {
        self.check(from)?;
        self.check(to)?;
        let (from_depth, to_depth) = (self.lineage(from).count(), self.lineage(to).count());
        let level = from_depth.min(to_depth);
        let ours = self.lineage(from).skip(from_depth - level);
        let theirs = self.lineage(to).skip(to_depth - level);
        let common = ours.zip(theirs).find(|(a, b)| a == b).map_or(FrameId::WORLD, |(a, _)| a);
        M::change_of_basis(self.to_ancestor(from, common), self.to_ancestor(to, common))
            .ok_or(Error::Singular)
    }

    fn to_ancestor(&self, id: FrameId, ancestor: FrameId) -> M {
        let below = self.lineage(id).take_while(|&id| id != ancestor);
        below.fold(M::default(), |so_far, id| so_far.then(self.frames[&id].local))
    }

    /// The frame, its parent, and so on up to the world.
    fn lineage(&self, id: FrameId) -> impl Iterator<Item = FrameId> {
        successors(Some(id), |&id| self.parent(id))
    }

    fn subtree(&self, root: FrameId) -> Vec<FrameId> {
        let (mut found, mut done) = (vec![root], 0);
        while let Some(&id) = found.get(done) {
            let links = self.links.range((id, FrameId::WORLD)..=(id, FrameId(u64::MAX)));
            found.extend(links.map(|&(_, child)| child));
            done += 1;
        }
        found
    }

    fn check(&self, id: FrameId) -> Result<(), Error> {
        self.contains(id).then_some(()).ok_or(Error::UnknownFrame)
    }

    fn node_mut(&mut self, id: FrameId) -> Result<&mut Node<M>, Error> {
        let error = if id == FrameId::WORLD { Error::FixedWorld } else { Error::UnknownFrame };
        self.frames.get_mut(&id).ok_or(error)
    }
}

impl<'de, M: Transform + Deserialize<'de>> Deserialize<'de> for FrameTree<M> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "FrameTree")]
        struct Unchecked<M> {
            last_id: u64,
            frames: BTreeMap<FrameId, Node<M>>,
        }

        let Unchecked { last_id, frames } = Unchecked::<M>::deserialize(deserializer)?;
        if last_id > u64::MAX / 2 || !frames.keys().all(|id| (1..=last_id).contains(&id.0)) {
            return Err(D::Error::custom("frame ids must run from 1 to last_id, below 2^63"));
        }
        let links = frames.iter().map(|(&id, node)| (node.parent, id)).collect();
        let tree = Self { last_id, frames, links };
        if tree.subtree(FrameId::WORLD).len() != tree.frames.len() + 1 {
            return Err(D::Error::custom("a frame's parents do not lead to the world"));
        }
        Ok(tree)
    }
}
