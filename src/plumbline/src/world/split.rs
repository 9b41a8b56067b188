//! Longest-edge bisection (Rivara, 1997), worked beside the mesh so
//! that a refusal leaves the mesh as it was.
//!
//! An edge is split in all of its triangles at once, so no crack
//! opens. It is split only when it is the longest edge of each, so
//! the smallest angle at worst halves. A neighbour with a longer edge
//! has that one split first.
//!
//! Edges are matched by position and not by index, because a soup, or
//! a seam in the texture, has neighbours that share no index.

use super::World;
use crate::Error;
use crate::geometry::{Triangle, closest_point};
use crate::storage::{Key, NONE, Table, bits, sort};
use crate::tree::Region;
use glam::{DVec3, Vec3};

/// Which triangles are too large.
#[derive(Clone, Copy)]
pub(super) struct Target {
    center: DVec3,
    reach: f64,
    max_edge: f64,
}

impl Target {
    pub fn new(center: DVec3, radius: f64, max_edge: f64) -> Self {
        // A rounded midpoint can bring a piece just inside the radius.
        let size = center.abs().max_element() + radius;
        let reach = radius + 2.0 * f64::from(f32::EPSILON) * size;
        Self { center, reach, max_edge }
    }

    fn must_split(self, corners: [Vec3; 3]) -> bool {
        let triangle = Triangle::from(corners.map(Vec3::as_dvec3));
        let long =
            |(a, b): (DVec3, DVec3)| a.distance(b) > self.max_edge;
        (0..3).any(|i| long(triangle.edge(i)))
            && closest_point(triangle, self.center, &mut ()).distance
                <= self.reach
    }
}

/// The same key, whichever end comes first.
fn key(a: Vec3, b: Vec3) -> Key {
    let (a, b) = (bits(a), bits(b));
    let ([a0, a1, a2], [b0, b1, b2]) = (a.min(b), a.max(b));
    [a0, a1, a2, b0, b1, b2]
}

fn ends(key: Key) -> (Vec3, Vec3) {
    let [a0, a1, a2, b0, b1, b2] = key.map(f32::from_bits);
    (Vec3::new(a0, a1, a2), Vec3::new(b0, b1, b2))
}

fn edge(corners: [Vec3; 3], i: usize) -> Key {
    key(corners[i], corners[(i + 1) % 3])
}

/// The corner at which the longest edge starts. Ties go by position,
/// so neighbours agree on them.
fn longest(corners: [Vec3; 3]) -> usize {
    let size = |i: usize| {
        corners[i]
            .as_dvec3()
            .distance_squared(corners[(i + 1) % 3].as_dvec3())
    };
    let longer = |best, i| {
        let tie = size(i) == size(best)
            && edge(corners, i) > edge(corners, best);
        if size(i) > size(best) || tie { i } else { best }
    };
    [1, 2].into_iter().fold(0, longer)
}

fn midpoint(edge: Key) -> Result<Vec3, Error> {
    let (a, b) = ends(edge);
    let middle = (0.5 * (a.as_dvec3() + b.as_dvec3())).as_vec3();
    (middle != a && middle != b).then_some(middle).ok_or(Error::TooFine)
}

/// The two triangles that `middle` makes by splitting edge `i`.
fn halves<T: Copy>(
    corners: [T; 3],
    i: usize,
    middle: T,
) -> [[T; 3]; 2] {
    let (mut first, mut second) = (corners, corners);
    (first[(i + 1) % 3], second[i]) = (middle, middle);
    [first, second]
}

/// A triangle of the mesh, or a part of one.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub corners: [u32; 3],
    /// Its place in the new mesh.
    pub index: u32,
    /// The triangle of the old mesh that it is part of.
    pub origin: u32,
}

pub(super) struct Splitter<'a> {
    world: &'a World,
    budget: usize,
    added: usize,
    /// The new vertices.
    positions: Vec<Vec3>,
    pieces: Vec<Piece>,
    /// For each edge, the head of its list in `links`. A piece stays
    /// in a list after it has lost that edge.
    edges: Table,
    /// A piece, and the next link.
    links: Vec<(u32, u32)>,
    /// The triangles of the mesh that have become pieces.
    loaded: Table,
    /// The vertex between two vertices, by their indices.
    middles: Table,
}

impl<'a> Splitter<'a> {
    /// Returns the new vertices, and every piece that was looked at.
    pub fn run(
        world: &'a World,
        target: Target,
        budget: usize,
    ) -> Result<(Vec<Vec3>, Vec<Piece>), Error> {
        let mut large = Vec::new();
        let region = Region::new(
            target.center - target.reach,
            target.center + target.reach,
        );
        world.tree.each_triangle(&region, &mut |triangle| {
            if target.must_split(world.mesh.corners(triangle)) {
                large.push(triangle);
            }
        });
        sort(&mut large);
        rehearse(
            large.iter().map(|&t| world.mesh.corners(t)).collect(),
            target,
            budget,
        )?;

        let mut splitter = Self {
            world,
            budget,
            added: 0,
            positions: Vec::new(),
            pieces: Vec::new(),
            edges: Table::default(),
            links: Vec::new(),
            loaded: Table::default(),
            middles: Table::default(),
        };
        large.into_iter().for_each(|triangle| splitter.load(triangle));
        let mut piece = 0;
        while piece < splitter.pieces.len() as u32 {
            let corners = splitter.corners(piece);
            if target.must_split(corners) {
                splitter.bisect(edge(corners, longest(corners)))?;
            } else {
                piece += 1;
            }
        }
        Ok((splitter.positions, splitter.pieces))
    }

    fn corners(&self, piece: u32) -> [Vec3; 3] {
        let old = &self.world.mesh.positions;
        self.pieces[piece as usize].corners.map(|vertex| {
            match old.get(vertex as usize) {
                Some(&position) => position,
                None => self.positions[vertex as usize - old.len()],
            }
        })
    }

    fn load(&mut self, triangle: u32) {
        if self.loaded.set(&[triangle; 6], 0) == NONE {
            let corners = self.world.mesh.indices[triangle as usize];
            self.add(Piece {
                corners,
                index: triangle,
                origin: triangle,
            });
        }
    }

    fn add(&mut self, piece: Piece) {
        self.pieces.push(piece);
        self.link(self.pieces.len() as u32 - 1);
    }

    fn link(&mut self, piece: u32) {
        let corners = self.corners(piece);
        for i in 0..3 {
            let next = self
                .edges
                .set(&edge(corners, i), self.links.len() as u32);
            self.links.push((piece, next));
        }
    }

    /// Loads the triangles of the mesh that have this edge.
    fn load_neighbours(&mut self, shared: Key) {
        let (World { mesh, tree, .. }, (a, b)) =
            (self.world, ends(shared));
        let mut found = Vec::new();
        // The midpoint is in the box of each of them, and of few
        // others, even at the hub of a fan.
        let middle = 0.5 * (a.as_dvec3() + b.as_dvec3());
        tree.each_triangle(
            &Region::new(middle, middle),
            &mut |triangle| {
                let corners = mesh.corners(triangle);
                if corners.contains(&a) && corners.contains(&b) {
                    found.push(triangle);
                }
            },
        );
        sort(&mut found);
        found.into_iter().for_each(|triangle| self.load(triangle));
    }

    /// Splits an edge, and first any longer ones that are in its way.
    fn bisect(&mut self, first: Key) -> Result<(), Error> {
        let (mut waiting, mut users) = (vec![first], Vec::new());
        while let Some(&shared) = waiting.last() {
            self.list_users(shared, &mut users);
            let depth = waiting.len();
            for &piece in &users {
                let corners = self.corners(piece);
                waiting.extend(
                    Some(edge(corners, longest(corners)))
                        .filter(|&own| own != shared),
                );
            }
            if waiting.len() > depth {
                continue;
            }
            // A triangle with a repeated corner has the edge twice,
            // so it is done only when no piece has it.
            self.edges.set(&shared, NONE);
            if users.is_empty() {
                waiting.pop();
            }
            for &piece in &users {
                self.halve(piece, shared)?;
            }
        }
        Ok(())
    }

    fn list_users(&mut self, shared: Key, users: &mut Vec<u32>) {
        users.clear();
        if self.edges.get(&shared) != NONE {
            self.load_neighbours(shared);
        }
        let mut link = self.edges.get(&shared);
        while let Some(&(piece, next)) = self.links.get(link as usize) {
            let corners = self.corners(piece);
            if (0..3).any(|i| edge(corners, i) == shared) {
                users.push(piece);
            }
            link = next;
        }
        sort(users);
        users.dedup();
    }

    /// Splits a piece at `shared`, which is its longest edge.
    fn halve(&mut self, piece: u32, shared: Key) -> Result<(), Error> {
        if self.added == self.budget {
            return Err(Error::OverBudget { budget: self.budget });
        }
        let (mesh, whole) =
            (&self.world.mesh, self.pieces[piece as usize]);
        let i = longest(self.corners(piece));
        let (a, b) = (whole.corners[i], whole.corners[(i + 1) % 3]);
        let pair = [a.min(b), a.max(b), 0, 0, 0, 0];
        let next = (mesh.positions.len() + self.positions.len()) as u32;
        let middle = self.middles.get(&pair).min(next);
        if middle == next {
            self.middles.set(&pair, middle);
            self.positions.push(midpoint(shared)?);
        }

        let [first, second] = halves(whole.corners, i, middle);
        self.pieces[piece as usize].corners = first;
        self.link(piece);
        let index = (mesh.indices.len() + self.added) as u32;
        self.add(Piece { corners: second, index, ..whole });
        self.added += 1;
        Ok(())
    }
}

/// Counts the splits without minding the neighbours. That needs no
/// tables, so a hopeless request is refused quickly.
fn rehearse(
    mut waiting: Vec<[Vec3; 3]>,
    target: Target,
    budget: usize,
) -> Result<(), Error> {
    let mut added = 0;
    while let Some(corners) = waiting.pop() {
        if !target.must_split(corners) {
            continue;
        }
        if added == budget {
            return Err(Error::OverBudget { budget });
        }
        let i = longest(corners);
        waiting.extend(halves(corners, i, midpoint(edge(corners, i))?));
        added += 1;
    }
    Ok(())
}
