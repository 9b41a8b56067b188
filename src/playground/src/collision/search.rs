//! The ways of finding the triangles near a query.

use crate::settings::Search;
use classic::Triangle;
use classic::ground::{Bounds, overlap, stride_one, triangle_box};
use plumbline::trace::{Trace, Visit};
use plumbline::{Mesh, World};

pub fn triangle(mesh: &Mesh, index: usize) -> Triangle {
    mesh.indices()[index].map(|vertex| mesh.positions()[vertex as usize]).into()
}

/// Boxes that are kept apart from the world's, so that they can go stale. Each is made on first use.
#[derive(Default)]
pub struct Boxes {
    each: Vec<Bounds>,
    /// The world as it was before the dents that its tree has missed.
    old_tree: Option<World>,
}

impl Boxes {
    /// Call this before a dent that is to leave the boxes stale.
    pub fn freeze(&mut self, world: &World) {
        self.add_new(world.mesh());
        self.old_tree.get_or_insert_with(|| world.clone());
    }

    /// Call this after a dent whose boxes are refitted, with a box round all that it moved.
    pub fn refit(&mut self, world: &World, moved: Bounds) {
        let mut near = Vec::new();
        if !self.each.is_empty()
            && world.overlap_box(moved.low.into(), moved.high.into(), &mut near).is_ok()
        {
            self.add_new(world.mesh());
            for index in near.into_iter().map(|index| index as usize) {
                self.each[index] = triangle_box(triangle(world.mesh(), index), &mut ());
            }
        }
    }

    pub fn are_stale(&self) -> bool {
        self.old_tree.is_some()
    }

    fn add_new(&mut self, mesh: &Mesh) {
        let new = self.each.len()..mesh.indices().len();
        self.each.extend(new.map(|index| triangle_box(triangle(mesh, index), &mut ())));
    }

    /// Calls `test` on each triangle that this search cannot rule out, and counts the work.
    pub fn search(
        &mut self,
        search: Search,
        world: &World,
        query: Bounds,
        trace: &mut Trace,
        mut test: impl FnMut(Triangle),
    ) {
        let (mesh, count) = (world.mesh(), world.mesh().indices().len());
        let mut listed = 0;
        match search {
            Search::Every => {
                (0..count).for_each(|index| test(triangle(mesh, index)));
                trace.triangles += count;
                return;
            }
            Search::Stride => {
                let corner = |i: usize| {
                    Some(mesh.positions()[*mesh.indices().as_flattened().get(i)? as usize])
                };
                trace.triangles += stride_one(corner, mesh.positions().len()).map(test).count();
                return;
            }
            Search::Boxes => {}
            Search::Tree => {
                let tree = self.old_tree.as_ref().unwrap_or(world);
                let mut own = Trace { visits: Some(Vec::new()), ..Trace::default() };
                _ = own.during(|| {
                    tree.overlap_box(query.low.into(), query.high.into(), &mut Vec::new())
                });
                let visits = own.visits.unwrap_or_default();
                for visit in &visits {
                    if let Visit::Triangle(index) = visit {
                        test(triangle(mesh, *index as usize));
                    }
                }
                trace.boxes += own.boxes;
                trace.triangles += own.triangles;
                trace.visits.iter_mut().for_each(|all| all.extend(&visits));
                listed = tree.mesh().indices().len();
            }
        }

        // One box for each triangle: all of them, or those made since the tree went stale.
        if listed < count {
            self.add_new(mesh);
            trace.boxes += count - listed;
            for (index, &bounds) in self.each.iter().enumerate().skip(listed) {
                if overlap(bounds, query, &mut ()) {
                    test(triangle(mesh, index));
                    trace.triangles += 1;
                    let visits =
                        [Visit::Node(bounds.low, bounds.high), Visit::Triangle(index as u32)];
                    trace.visits.iter_mut().for_each(|all| all.extend(visits));
                }
            }
        }
    }
}
