//! The row of spheres, and the sweep that it is held against.

use crate::prelude::*;
use crate::system::input::Bounds;
use classic::Stored;
use classic::repaired::Hit;
use plumbline::Observer;

/// The start and the target of a move, both kept in the upright plane through the stage.
pub const fn ends(start: (Vec3, Bounds), target: (Vec3, Bounds), snap: f32) -> [Input; 2] {
    const fn upright(input: Input, snap: f32) -> Input {
        input.keeping_to(Freedom::Plane(Vec3::Z)).snapping(snap)
    }
    [
        upright(Input::sphere(start.0, start.1), snap),
        upright(Input::point("target", Ink::Move, target.0, target.1), snap),
    ]
}

pub const SPACING: Input = Input::choice("spacing", &["whole", "half"]);

/// One move of a sphere through a mesh.
pub struct Row<'a> {
    pub mesh: &'a [Triangle],
    pub start: Vec3,
    pub target: Vec3,
    pub r: f32,
    pub spacing: f32,
}

impl<'a> Row<'a> {
    /// The move between the figure's two handles, with a sphere every radius.
    pub fn new(frame: &Frame, mesh: &'a [Triangle], r: f32) -> Self {
        Self { mesh, start: frame.point("center"), target: frame.point("target"), r, spacing: r }
    }

    /// The same move, at the spacing that the reader has chosen with [`SPACING`].
    pub fn spaced_by(self, frame: &Frame) -> Self {
        Self {
            spacing: self.r * if frame.choice("spacing") == "whole" { 1.0 } else { 0.5 },
            ..self
        }
    }

    /// Runs the classic method. Returns each sphere's centre before and after its pushes.
    pub fn run(&self, observer: &mut impl Observer) -> Vec<[Vec3; 2]> {
        let stored: Vec<Stored> = self.mesh.iter().map(|&triangle| triangle.into()).collect();
        let mut spheres = Vec::new();
        let resolve = |placed| {
            let pushed = classic::push_in_order(&stored, placed, self.r, &mut ());
            spheres.push([placed, pushed]);
            pushed
        };
        classic::move_in_steps(
            self.start,
            self.target - self.start,
            self.spacing,
            resolve,
            observer,
        );
        spheres
    }

    /// Where the classic method leaves the sphere.
    pub fn end(&self, spheres: &[[Vec3; 2]]) -> Vec3 {
        spheres.last().map_or(self.start, |[_, pushed]| *pushed)
    }

    /// The true first touch, and the centre at that moment.
    pub fn sweep(&self) -> Option<(Hit, Vec3)> {
        let d = self.target - self.start;
        let sweep = |&triangle| repaired::sweep_sphere(triangle, self.start, self.r, d, &mut ());
        let first = self.mesh.iter().filter_map(sweep).min_by(|a, b| a.time.total_cmp(&b.time));
        first.map(|hit| (hit, self.start + hit.time * d))
    }

    /// Runs the classic method under the frame's eye, and draws the row as far as it has got.
    pub fn show(&self, frame: &mut Frame) -> Vec<[Vec3; 2]> {
        let spheres = self.run(frame);
        let seen = frame.seen();
        let stepping = !seen.overview;
        let count = |step| if stepping { seen.all(step).count() } else { spheres.len() };
        let (placed, resolved) = (count("substep.place"), count("substep.resolve"));

        self.mesh.iter().for_each(|&triangle| frame.triangle(triangle));
        frame.wish(self.start, self.target);
        frame.scene.sphere(self.start, self.r, Ink::Sphere).ghost();

        let mut path = vec![self.start];
        for (index, &[before, after]) in spheres[..placed].iter().enumerate() {
            let center = if index < resolved { after } else { before };
            if index + 1 < placed {
                frame.scene.sphere(center, self.r, Ink::Sphere).ghost().alpha(0.55);
            }
            if center != before {
                self.show_pushes(frame, before);
                frame.scene.dot(before, Ink::Contact).small();
            }
            frame.scene.dot(center, Ink::Sphere).small();
            path.push(center);
        }
        path.retain(|center| center.is_finite());
        frame.scene.path(&path, Ink::Sphere).thin();
        let end = self.end(&spheres);
        if end.is_nan() && resolved == spheres.len() {
            let last = spheres.iter().rev().map(|[before, _]| *before).find(|c| c.is_finite());
            frame.scene.sphere(last.unwrap_or(self.start), self.r, Ink::No).ghost();
            frame.flag(last.unwrap_or(self.start), Vec3::X, "vanished");
        } else {
            frame.scene.sphere(path[path.len() - 1], self.r, Ink::Sphere);
        }

        // The spheres still waiting, shifted by every push that has been carried so far.
        let carried = seen.last("substep.carry").map_or(Vec3::ZERO, |step| step.vector("carried"));
        let unpushed = Self { mesh: &[], ..*self }.run(&mut ());
        for [waiting, _] in &unpushed[placed..] {
            frame.scene.sphere(*waiting + carried, self.r, Ink::Move).ghost().alpha(0.5);
            frame.scene.dot(*waiting + carried, Ink::Move).small();
        }

        frame.result("spheres", spheres.iter().map(|[_, after]| *after).collect::<Vec<_>>());
        frame.result("end", end);
        spheres
    }

    /// One arrow for each triangle that pushes the sphere placed at `center`.
    fn show_pushes(&self, frame: &mut Frame, mut center: Vec3) {
        for &triangle in self.mesh {
            let pushed = classic::push_in_order(&[triangle.into()], center, self.r, &mut ());
            if pushed != center {
                frame.scene.arrow(center, pushed, Ink::Contact).width(1.5);
            }
            center = pushed;
        }
    }

    /// Reports the sweep's answer, and draws it too if the classic method has gone `wrong`.
    pub fn show_sweep(&self, frame: &mut Frame, wrong: bool) {
        let sweep = self.sweep();
        let percent = sweep.map_or(0, |(hit, _)| (100.0 * hit.time).round() as usize);
        frame.note(say!("sweep", hit = sweep.is_some(), percent));
        frame.result("firstTouch", sweep.map(|(hit, _)| hit.time));
        if let Some((hit, center)) = sweep.filter(|_| wrong) {
            frame.scene.sphere(center, self.r, Ink::Yes).ghost();
            frame.mark(hit.point, -hit.normal, Ink::Yes, say!("first-touch"));
        }
    }
}
