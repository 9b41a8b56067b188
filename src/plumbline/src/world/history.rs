//! Undo and reset.

use super::World;
use crate::Mesh;
use crate::storage::{Marks, sort};
use crate::tree::{Region, Regrowth};
use glam::Vec3;
use std::collections::VecDeque;

/// What it takes to go back to an earlier mesh.
#[derive(Clone, Default)]
pub(super) struct Edit {
    /// The numbers of vertices and triangles that it had.
    pub counts: (usize, usize),
    /// Where vertices were.
    pub moved: Vec<(u32, Vec3)>,
    /// What triangles were.
    pub split: Vec<(u32, [u32; 3])>,
}

impl Edit {
    pub fn before(mesh: &Mesh) -> Self {
        let counts = (mesh.positions.len(), mesh.indices.len());
        Self { counts, ..Self::default() }
    }

    /// The same on every platform, so that undo reaches equally far.
    fn bytes(&self) -> usize {
        64 + 16 * (self.moved.len() + self.split.len())
    }
}

/// The edits that are too old to undo one by one, merged. It holds
/// each vertex and triangle of the first mesh at most once.
#[derive(Clone, Default)]
struct Forgotten {
    counts: (usize, usize),
    vertices: (Marks, Vec<Vec3>),
    triangles: (Marks, Vec<[u32; 3]>),
}

#[derive(Clone)]
pub(super) struct History {
    edits: VecDeque<Edit>,
    bytes: usize,
    limit: usize,
    forgotten: Forgotten,
}

impl History {
    pub fn new(mesh: &Mesh) -> Self {
        let counts = Edit::before(mesh).counts;
        let forgotten = Forgotten { counts, ..Forgotten::default() };
        Self {
            edits: VecDeque::new(),
            bytes: 0,
            limit: World::UNDO_LIMIT,
            forgotten,
        }
    }

    pub fn record(&mut self, edit: Edit) {
        self.bytes += edit.bytes();
        self.edits.push_back(edit);
        self.trim();
    }

    fn trim(&mut self) {
        while self.bytes > self.limit
            && let Some(edit) = self.edits.pop_front()
        {
            self.bytes -= edit.bytes();
            let Forgotten { counts, vertices, triangles } =
                &mut self.forgotten;
            keep_first(vertices, &edit.moved, counts.0);
            keep_first(triangles, &edit.split, counts.1);
        }
    }

    /// Merges all the edits into one, and starts afresh.
    fn take_all(&mut self) -> Edit {
        let limit = std::mem::replace(&mut self.limit, 0);
        self.trim();
        self.limit = limit;
        let counts = self.forgotten.counts;
        let fresh = Forgotten { counts, ..Forgotten::default() };
        let Forgotten { vertices, triangles, .. } =
            std::mem::replace(&mut self.forgotten, fresh);
        Edit {
            counts,
            moved: paired(vertices),
            split: paired(triangles),
        }
    }
}

fn keep_first<T: Copy>(
    (marks, values): &mut (Marks, Vec<T>),
    old: &[(u32, T)],
    count: usize,
) {
    for &(index, value) in old {
        if (index as usize) < count && marks.insert(index) {
            values.push(value);
        }
    }
}

fn paired<T>((marks, values): (Marks, Vec<T>)) -> Vec<(u32, T)> {
    marks.list().iter().copied().zip(values).collect()
}

impl World {
    /// The bytes that undo may use, unless
    /// [`set_undo_limit`](Self::set_undo_limit) says otherwise. A
    /// dent takes 16 for each vertex that it moves.
    pub const UNDO_LIMIT: usize = 32 << 20;

    /// Takes back the latest call of [`dent`](Self::dent) or
    /// [`refine`](Self::refine), exactly. A call that changed nothing
    /// counts too. Returns false if there is none left to take back.
    pub fn undo(&mut self) -> bool {
        let Some(edit) = self.history.edits.pop_back() else {
            return false;
        };
        self.history.bytes -= edit.bytes();
        self.revert(edit);
        true
    }

    /// Goes back to the mesh that the world was made with, however
    /// much undo has forgotten.
    pub fn reset(&mut self) {
        let edit = self.history.take_all();
        self.revert(edit);
    }

    /// Limits the memory for undo. The oldest steps go first, and
    /// zero turns undo off.
    pub fn set_undo_limit(&mut self, bytes: usize) {
        self.history.limit = bytes;
        self.history.trim();
    }

    fn revert(&mut self, mut edit: Edit) {
        if !edit.split.is_empty() {
            self.join(&edit);
        }
        self.undent(&mut edit.moved);
    }

    /// Removes what was appended, and puts the split triangles back.
    fn join(&mut self, edit: &Edit) {
        let (
            Self { mesh, tree, pending, scratch, .. },
            (vertices, triangles),
        ) = (&mut *self, edit.counts);
        let mut joined: Vec<u32> =
            edit.split.iter().map(|old| old.0).collect();
        sort(&mut joined);
        let gone = triangles as u32..mesh.indices.len() as u32;
        let changed = joined.iter().copied().chain(gone);
        let region =
            Region::around(changed.map(|t| mesh.corners(t)[0]));

        for &(triangle, corners) in &edit.split {
            mesh.indices[triangle as usize] = corners;
            pending.triangles.insert(triangle);
            scratch.extend(&corners);
        }
        mesh.positions.truncate(vertices);
        mesh.indices.truncate(triangles);

        let pieces =
            |triangle: u32| match joined.binary_search(&triangle) {
                Ok(at) => Some(&joined[at..=at]),
                Err(_) => {
                    (triangle as usize >= triangles).then_some(&[][..])
                }
            };
        tree.regrow(&Regrowth { region, pieces: &pieces, mesh });
        self.touch_marked();
    }
}
