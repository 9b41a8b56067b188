//! The stage as it is now, and the dents that made it so.

use crate::Mark;
use crate::stages::Stage;
use glam::{DVec3, Vec3};
use plumbline::{Changes, World};

/// The most triangles that one dent may add, and that all of them may. Past these, dents move only
/// the vertices that there are.
const SPLITS_EACH: usize = 20_000;
const SPLITS: usize = 1_500_000;

pub struct Ground {
    pub world: World,
    /// Where each vertex would be if nothing had been dented.
    pub rest: Vec<Vec3>,
    pub start: Vec3,
    /// The box round the undented stage.
    pub bounds: (Vec3, Vec3),
    pub marks: Vec<Mark>,
    /// For each mark, the steps of the world's undo that it took.
    steps: Vec<u8>,
    /// What the drawing has yet to hear of.
    pub changes: Vec<Changes>,
    grain: f32,
    first_count: usize,
}

impl Ground {
    pub fn new(Stage { mesh, start, grain }: Stage) -> Result<Self, plumbline::Error> {
        let corners = mesh.indices().as_flattened().iter().map(|&i| mesh.positions()[i as usize]);
        let bounds =
            corners.fold((Vec3::MAX, Vec3::MIN), |(low, high), p| (low.min(p), high.max(p)));
        let (rest, first_count) = (mesh.positions().to_vec(), mesh.indices().len());
        let (marks, steps, changes) = Default::default();
        Ok(Self {
            world: World::new(mesh)?,
            rest,
            start,
            bounds,
            marks,
            steps,
            changes,
            grain,
            first_count,
        })
    }

    /// Where a sphere rests on the ground below the start.
    pub fn starting_place(&self, radius: f64) -> DVec3 {
        let from = self.start.as_dvec3();
        let fall = (f64::from(self.bounds.0.y) - 50.0 - from.y) * DVec3::Y;
        let hit = self.world.sweep_sphere(from, radius, fall).ok().flatten();
        from + hit.map_or(0.0, |hit| hit.time) * fall
    }

    pub fn press(&mut self, mark: Mark) {
        let (dent, mut steps) = (mark.dent(), 0);
        if mark.split {
            let max_edge = (mark.radius / 3.0).max(self.grain.min(mark.radius));
            let room =
                (self.first_count + SPLITS).saturating_sub(self.world.mesh().indices().len());
            let split = self.world.refine_within(
                dent.center,
                dent.radius,
                max_edge.into(),
                room.min(SPLITS_EACH),
            );
            steps += u8::from(split.is_ok());
            if split.is_ok_and(|added| added > 0) {
                self.place_new_vertices();
            }
        }
        steps += u8::from(self.world.dent(dent).is_ok());
        self.marks.push(mark);
        self.steps.push(steps);
    }

    /// A new vertex has been dented as far as the older ones next to it, on average.
    fn place_new_vertices(&mut self) {
        let (changes, mesh, old) = (self.world.take_changes(), self.world.mesh(), self.rest.len());
        let mut sums = vec![(Vec3::ZERO, 0.0); mesh.positions().len() - old];
        for corners in changes.triangles.iter().flat_map(|range| &mesh.indices()[range.clone()]) {
            let corners = corners.map(|vertex| vertex as usize);
            for from in corners.into_iter().filter(|&vertex| vertex < old) {
                for to in corners.into_iter().filter(|&vertex| vertex >= old) {
                    // The nearer counts for far more, so a dent's colour does not run down a long edge.
                    let weight = 1.0
                        / (mesh.positions()[from].distance_squared(mesh.positions()[to]) + 1e-9);
                    sums[to - old].0 += weight * (self.rest[from] - mesh.positions()[from]);
                    sums[to - old].1 += weight;
                }
            }
        }
        let placed = sums.iter().zip(&mesh.positions()[old..]);
        self.rest.extend(placed.map(|(&(sum, weight), &p)| p + sum / f32::max(weight, 1e-9)));
        self.changes.push(changes);
    }

    /// Takes back the last dent, or the last shower of them.
    pub fn undo(&mut self) {
        let shower = self.marks.iter().rev().take_while(|mark| mark.rain).count();
        let kept = self.marks.len().saturating_sub(shower.max(1));
        self.marks.truncate(kept);
        let steps: usize = self.steps.drain(kept..).map(usize::from).sum();
        if (0..steps).all(|_| self.world.undo()) {
            self.rest.truncate(self.world.mesh().positions().len());
        } else {
            // The world's undo has a limit, and the marks have none.
            let marks = std::mem::take(&mut self.marks);
            self.reset();
            marks.into_iter().for_each(|mark| self.press(mark));
        }
    }

    pub fn reset(&mut self) {
        self.world.reset();
        self.rest.truncate(self.world.mesh().positions().len());
        self.marks.clear();
        self.steps.clear();
    }
}
