//! One move of one sphere, by whichever method and search are switched on.

mod search;

pub use search::{Boxes, triangle};

use crate::Settings;
use crate::settings::{Method, Search};
use classic::ground::{Bounds, player_box, probe};
use classic::{Rules, Stored, move_in_steps, push_out, repaired, touch};
use glam::{DVec3, Vec3};
use plumbline::trace::Trace;
use plumbline::{Contact, Mesh, World};

/// One of the dent method's units. Its player, 200 tall, is then as tall as the hero.
pub const UNIT: f32 = 0.005;

#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub point: DVec3,
    pub normal: DVec3,
}

impl From<&Contact> for Touch {
    fn from(contact: &Contact) -> Self {
        Self { point: contact.point, normal: contact.normal }
    }
}

pub struct Collider<'a> {
    pub world: &'a World,
    pub boxes: &'a mut Boxes,
    pub settings: &'a Settings,
    pub trace: &'a mut Trace,
    /// What the last move touched.
    pub touches: &'a mut Vec<Touch>,
}

impl Collider<'_> {
    /// The new centre. A classic method can make it NaN.
    pub fn slide(&mut self, center: DVec3, radius: f64, d: DVec3) -> DVec3 {
        self.touches.clear();
        let (c, r, movement) = (center.as_vec3(), radius as f32, d.as_vec3());
        match self.settings.method {
            Method::Probe => self.land(c + movement, r, movement.y).into(),
            Method::Substeps => self.substep(c, r, movement).into(),
            Method::Sweep => {
                let moved = self
                    .with_world(center, radius + d.length(), |w| w.move_sphere(center, radius, d));
                let Ok(moved) = &moved else { return DVec3::NAN };
                self.touches.extend(moved.impact.iter().chain(&moved.contacts).map(Touch::from));
                moved.position
            }
        }
    }

    /// Runs a query of the library that looks no further than `reach` from `center`. Under a
    /// classic search, it gets a world of only what that search finds.
    pub fn with_world<T>(
        &mut self,
        center: DVec3,
        reach: f64,
        query: impl FnOnce(&World) -> T,
    ) -> T {
        if self.settings.search == Search::Tree && !self.boxes.are_stale() {
            return self.trace.during(|| query(self.world));
        }
        let (c, reach, mut soup) = (center.as_vec3(), 1.01 * reach as f32, Vec::new());
        self.search(Bounds { low: c - reach, high: c + reach }, |triangle| {
            if repaired::touch(triangle, c, reach, &mut ()).is_some() {
                soup.extend(triangle.corners);
            }
        });
        let near = Mesh::from_soup(soup).and_then(World::new);
        query(near.as_ref().unwrap_or(self.world))
    }

    fn search(&mut self, query: Bounds, test: impl FnMut(classic::Triangle)) {
        self.boxes.search(self.settings.search, self.world, query, self.trace, test);
    }

    fn land(&mut self, c: Vec3, r: f32, speed: f32) -> Vec3 {
        let (feet, mut found) = (c - r * Vec3::Y, None);
        self.search(player_box(feet, UNIT), |triangle| {
            found = found.or(probe(&[triangle], feet, speed, UNIT, &mut ()));
        });
        self.touches.extend(found.map(|q| Touch { point: q.into(), normal: DVec3::Y }));
        found.map_or(c, |q| c.with_y(q.y + r))
    }

    fn substep(&mut self, start: Vec3, r: f32, d: Vec3) -> Vec3 {
        let resolve = |mut c: Vec3| {
            let mut touches = std::mem::take(self.touches);
            self.search(Bounds { low: c - r, high: c + r }, |triangle| {
                if let Some(q) = touch(Stored::from(triangle), c, r, Rules::default(), &mut ()) {
                    c = push_out(c, q, r, &mut ());
                    touches.push(Touch { point: q.into(), normal: ((c - q) / r).into() });
                }
            });
            *self.touches = touches;
            c
        };
        move_in_steps(start, d, r, resolve, &mut ())
    }
}
