//! The single-triangle queries, run over the tree.

use super::World;
use crate::geometry::{
    Closest, Feature, Triangle, away, closest_point, facing, hit_at,
    overlaps_box, ray_triangle, sweep_time,
};
use crate::storage::{sort, sort_by};
use crate::tree::{Ball, Path, Region};
use crate::{Error, error};
use glam::DVec3;

/// The answer of [`World::closest_point`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Nearest {
    /// The point on the mesh.
    pub point: DVec3,
    /// How far it is from the given point.
    pub distance: f64,
    /// The triangle that it is on.
    pub triangle: u32,
    /// The part of that triangle.
    pub feature: Feature,
}

/// The answer of [`World::raycast`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// How far the ray went, in world units.
    pub distance: f64,
    /// The point on the mesh.
    pub point: DVec3,
    /// The triangle's unit normal, on the side that faces the ray.
    pub normal: DVec3,
    /// The triangle that was hit.
    pub triangle: u32,
    /// The part of that triangle.
    pub feature: Feature,
}

/// The answer of [`World::sweep_sphere`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SweepHit {
    /// The fraction of the move before the touch, from 0 to 1.
    pub time: f64,
    /// The touched point, on the mesh.
    pub point: DVec3,
    /// The unit vector from `point` towards the sphere's centre.
    pub normal: DVec3,
    /// The triangle that was touched.
    pub triangle: u32,
    /// The part of that triangle.
    pub feature: Feature,
}

/// Where a sphere meets a triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The triangle's nearest point to the centre.
    pub point: DVec3,
    /// The unit vector from `point` towards the centre.
    pub normal: DVec3,
    /// How far `point` is from the centre. The radius less this is
    /// the depth of the overlap.
    pub distance: f64,
    /// The triangle.
    pub triangle: u32,
    /// The part of it that `point` belongs to.
    pub feature: Feature,
}

/// The lowest score so far, with ties going to the lowest triangle.
struct Best<T> {
    score: f64,
    found: Option<(u32, T)>,
}

impl<T> Best<T> {
    fn within(score: f64) -> Self {
        Self { score, found: None }
    }

    #[inline(always)]
    fn offer(&mut self, score: f64, triangle: u32, value: T) {
        let earlier =
            self.found.as_ref().is_none_or(|found| triangle < found.0);
        if score < self.score || (score == self.score && earlier) {
            *self = Self { score, found: Some((triangle, value)) };
        }
    }
}

impl World {
    /// The point of the mesh that is nearest to `point`, if it is
    /// within `max_distance`, which may be infinite.
    ///
    /// ```
    /// # use plumbline::{Feature, Mesh, World, glam::dvec3};
    /// # let corners = [0., 0., 0., 0., 0., 4., 4., 0., 0.];
    /// # let world = World::new(Mesh::from_arrays(&corners, &[0, 1, 2])?)?;
    /// let point = dvec3(-3.0, 4.0, 0.0);
    /// let nearest = world.closest_point(point, f64::INFINITY)?.unwrap();
    /// assert_eq!(nearest.distance, 5.0);
    /// assert_eq!(nearest.feature, Feature::Corner(0));
    /// assert_eq!(world.closest_point(point, 4.9)?, None);
    /// # Ok::<(), plumbline::Error>(())
    /// ```
    pub fn closest_point(
        &self,
        point: DVec3,
        max_distance: f64,
    ) -> Result<Option<Nearest>, Error> {
        error::point("point", point)?;
        error::reach("max_distance", max_distance)?;
        let found = self.nearest(point, max_distance);
        Ok(found.map(
            |(triangle, Closest { point, distance, feature })| {
                Nearest { point, distance, triangle, feature }
            },
        ))
    }

    /// The first triangle on a ray, within `max_distance`, which may
    /// be infinite. `direction` may have any length but zero.
    ///
    /// A ray never slips between triangles that share an edge or a
    /// corner.
    pub fn raycast(
        &self,
        origin: DVec3,
        direction: DVec3,
        max_distance: f64,
    ) -> Result<Option<RayHit>, Error> {
        error::point("origin", origin)?;
        let unit = error::direction("direction", direction)?;
        error::reach("max_distance", max_distance)?;
        Ok(self.first_on_ray(origin, unit, max_distance))
    }

    /// The first touch of a sphere as its centre moves from `center`
    /// to `center + movement`.
    ///
    /// A sphere that starts touching or overlapping hits at time 0
    /// only a triangle that it moves further into.
    pub fn sweep_sphere(
        &self,
        center: DVec3,
        radius: f64,
        movement: DVec3,
    ) -> Result<Option<SweepHit>, Error> {
        error::point("center", center)?;
        error::length("radius", radius)?;
        error::point("movement", movement)?;
        Ok(self
            .first_touch(self.tree.root, center, radius, movement)
            .map(|(triangle, shape, time)| {
                let hit = hit_at(shape, center, movement, time);
                let (point, normal) = (hit.point, hit.normal + 0.0);
                SweepHit {
                    time,
                    point,
                    normal,
                    triangle,
                    feature: hit.feature,
                }
            }))
    }

    /// Fills `contacts` with one for each triangle that the sphere
    /// touches or overlaps, in the order of the triangles. A list
    /// that is used again is not allocated again.
    pub fn overlap_sphere(
        &self,
        center: DVec3,
        radius: f64,
        contacts: &mut Vec<Contact>,
    ) -> Result<(), Error> {
        error::point("center", center)?;
        error::length("radius", radius)?;
        contacts.clear();
        let mut ball = Ball::new(center);
        ball.copies = true;
        self.tree.nearest(
            self.tree.root,
            &ball,
            radius,
            &mut |triangle, shape| {
                if let Some(contact) = Contact::with(
                    triangle,
                    shape,
                    center,
                    radius,
                    DVec3::Y,
                ) {
                    contacts.push(contact);
                }
                radius
            },
        );
        sort_by(contacts, |contact| contact.triangle);
        Ok(())
    }

    /// Fills `triangles` with those that touch the solid box from
    /// `low` to `high`, in order. It tests the triangles themselves,
    /// and not only their boxes.
    pub fn overlap_box(
        &self,
        low: DVec3,
        high: DVec3,
        triangles: &mut Vec<u32>,
    ) -> Result<(), Error> {
        error::point("low", low)?;
        error::point("high", high)?;
        error::require(
            low.cmple(high).all(),
            "high",
            "at least low on every axis",
        )?;
        triangles.clear();
        self.tree.each_triangle(
            &Region::new(low, high),
            &mut |triangle| {
                if overlaps_box(
                    self.mesh.triangle(triangle),
                    low,
                    high,
                    &mut (),
                ) {
                    triangles.push(triangle);
                }
            },
        );
        sort(triangles);
        Ok(())
    }

    pub(crate) fn nearest(
        &self,
        c: DVec3,
        reach: f64,
    ) -> Option<(u32, Closest)> {
        let mut best = Best::within(reach);
        self.tree.nearest(
            self.tree.root,
            &Ball::new(c),
            reach,
            &mut |triangle, shape| {
                let closest = closest_point(shape, c, &mut ());
                best.offer(closest.distance, triangle, closest);
                best.score
            },
        );
        best.found
    }

    pub(crate) fn first_on_ray(
        &self,
        p: DVec3,
        unit: DVec3,
        reach: f64,
    ) -> Option<RayHit> {
        let mut best = Best::within(reach);
        let path = Path::new(p, 0.0, unit, self.tree.extent());
        self.tree.nearest(
            self.tree.root,
            &path,
            reach,
            &mut |triangle, shape| {
                if let Some((t, feature)) =
                    ray_triangle(shape, p, unit, &mut ())
                {
                    best.offer(t, triangle, (feature, shape));
                }
                best.score
            },
        );
        let (distance, (triangle, (feature, shape))) =
            (best.score + 0.0, best.found?);
        let normal = facing(shape, -unit) + 0.0;
        Some(RayHit {
            distance,
            point: p + distance * unit,
            normal,
            triangle,
            feature,
        })
    }

    /// The triangle below `top` that a moving sphere meets first, and when.
    pub(crate) fn first_touch(
        &self,
        top: u32,
        c: DVec3,
        r: f64,
        d: DVec3,
    ) -> Option<(u32, Triangle, f64)> {
        let (unit, length) = (d.try_normalize()?, d.length());
        let mut best = Best::within(1.0);
        let path = Path::new(c, r, unit, self.tree.extent());
        self.tree.nearest(
            top,
            &path,
            length,
            &mut |triangle, shape| {
                if let Some(t) = sweep_time(shape, c, r, d, &mut ()) {
                    best.offer(t, triangle, shape);
                }
                best.score * length
            },
        );
        best.found
            .map(|(triangle, shape)| (triangle, shape, best.score))
    }
}

impl Contact {
    /// The contact with one triangle, if it is within `reach` of `c`.
    /// `side` picks the normal when `c` is on the triangle.
    #[inline]
    pub(crate) fn with(
        triangle: u32,
        shape: Triangle,
        c: DVec3,
        reach: f64,
        side: DVec3,
    ) -> Option<Contact> {
        let closest = closest_point(shape, c, &mut ());
        let Closest { point, distance, feature } = closest;
        (distance <= reach).then(|| {
            let normal = away(shape, closest, c, side) + 0.0;
            Contact { point, normal, distance, triangle, feature }
        })
    }
}
