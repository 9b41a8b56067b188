//! Freeing a sphere that starts inside the mesh.

use crate::geometry::{Plane, nearest_allowed};
use crate::{Contact, World};
use glam::DVec3;
use std::f64::consts::FRAC_1_SQRT_2 as DIAGONAL;

/// The furthest that a sphere is moved to free it, in radii. Much
/// lower, and it stays stuck in a sharp wedge. Much higher, and it is
/// flung across the level.
const REACH: f64 = 16.0;

/// The most triangles that push at once, and the most rounds of
/// pushing. Three triangles and four rounds free it from a corner.
const PUSHERS: usize = 8;
const ROUNDS: usize = 32;

/// Ways along a slot, as shares of two directions that lie in it.
const COMPASS: [(f64, f64); 4] = [
    (1.0, 0.0),
    (0.0, 1.0),
    (DIAGONAL, DIAGONAL),
    (DIAGONAL, -DIAGONAL),
];

pub(super) struct Escape<'a> {
    pub world: &'a World,
    pub radius: f64,
    pub skin: f64,
    /// Picks the side for a centre that is exactly on a surface.
    pub side: DVec3,
}

impl Escape<'_> {
    /// The new centre, and whether the sphere is clear there.
    pub fn run(&self, mut start: DVec3) -> (DVec3, bool) {
        // Lift the centre off any surfaces that it is on, so that it
        // has a side of each to keep to.
        for _ in 0..3 {
            if let Some(on) = self.nearest(start, 0.5 * self.skin) {
                start += self.skin * on.normal;
            }
        }
        let free = self.push(start).or_else(|| self.along_slot(start));
        (free.unwrap_or(start), free.is_some())
    }

    fn nearest(&self, c: DVec3, reach: f64) -> Option<Contact> {
        let (triangle, _) = self.world.nearest(c, reach)?;
        self.contact(triangle, c)
    }

    fn contact(&self, triangle: u32, c: DVec3) -> Option<Contact> {
        let shape = self.world.mesh.triangle(triangle);
        Contact::with(triangle, shape, c, f64::INFINITY, self.side)
    }

    /// A triangle that lies between two places for the centre.
    fn barrier(&self, from: DVec3, to: DVec3) -> Option<u32> {
        let unit = (to - from).try_normalize()?;
        let hit =
            self.world.first_on_ray(from, unit, from.distance(to));
        hit.map(|hit| hit.triangle)
    }

    /// The nearest clear place that the overlaps push towards.
    ///
    /// It takes the deepest contact first, so that seams do not push.
    /// But it solves for all the contacts so far together, and always
    /// from `start`, so that two of them cannot undo each other.
    fn push(&self, start: DVec3) -> Option<DVec3> {
        let (mut pushers, mut count) = ([0; PUSHERS], 0);
        let (mut at, mut clear, mut barrier) = (start, None, None);
        for _ in 0..ROUNDS {
            let sunk = self.world.nearest(at, self.radius - self.skin);
            if sunk.is_none() {
                clear = Some(at);
            }
            let new = barrier.or(sunk.map(|(triangle, _)| triangle));
            if let Some(new) =
                new.filter(|new| !pushers[..count].contains(new))
            {
                pushers.rotate_right(1);
                (pushers[0], count) = (new, PUSHERS.min(count + 1));
            }

            let Some(next) = self.beyond(&pushers[..count], at, start)
            else {
                break;
            };
            if sunk.is_none() && next.distance(at) <= 1e3 * self.skin {
                break;
            }
            barrier = self.barrier(start, next);
            if barrier.is_none() {
                at = next;
            }
        }
        clear
    }

    /// The nearest place to `start` that is a radius in front of each
    /// triangle, as those look from `at`.
    fn beyond(
        &self,
        triangles: &[u32],
        at: DVec3,
        start: DVec3,
    ) -> Option<DVec3> {
        let mut planes =
            [Plane { normal: DVec3::ZERO, offset: 0.0 }; PUSHERS];
        for (plane, &triangle) in planes.iter_mut().zip(triangles) {
            let Contact { point, normal, .. } =
                self.contact(triangle, at)?;
            *plane = Plane {
                normal,
                offset: normal.dot(start - point) - self.radius,
            };
        }
        let push = nearest_allowed(
            DVec3::ZERO,
            &planes[..triangles.len()],
            &mut (),
        )?;
        (push.length() <= REACH * self.radius).then_some(start + push)
    }

    /// Between facing surfaces the pushes cancel, and the way out is
    /// sideways. This tries eight such ways.
    fn along_slot(&self, start: DVec3) -> Option<DVec3> {
        let (u, v) = self
            .nearest(start, self.radius)?
            .normal
            .any_orthonormal_pair();
        let mut best: Option<DVec3> = None;
        for (a, b) in COMPASS {
            for way in [a * u + b * v, -a * u - b * v] {
                let reach = best
                    .map_or(REACH * self.radius, |p| p.distance(start));
                best = self
                    .exit(start, way, reach)
                    .filter(|p| p.distance(start) < reach)
                    .or(best);
            }
        }
        best
    }

    /// The first clear place that a push finds from along one way.
    fn exit(
        &self,
        start: DVec3,
        way: DVec3,
        reach: f64,
    ) -> Option<DVec3> {
        let wall = self.world.first_on_ray(start, way, reach);
        let end =
            wall.map_or(reach, |hit| hit.distance - 0.5 * self.radius);
        let mut gone = 0.25 * self.radius;
        while gone <= end {
            let found = self.push(start + gone * way);
            if found.is_some() {
                return found;
            }
            gone += 0.25 * (gone + self.radius);
        }
        None
    }
}
