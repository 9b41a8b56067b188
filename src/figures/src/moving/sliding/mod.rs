//! Collide-and-slide.

mod allowed;
mod blunt;
mod exercise;
mod shapes;

use crate::prelude::*;
use plumbline::geometry::{Plane, nearest_allowed};
use plumbline::{Mesh, World};

crate::lesson!(allowed, shapes, blunt, exercise);

fn world(mesh: &[Triangle]) -> Option<World> {
    Mesh::from_soup(mesh.iter().flat_map(|triangle| triangle.corners).collect())
        .and_then(World::new)
        .ok()
}

fn allowed(d: Vec3, normals: [Vec3; 2], observer: &mut impl plumbline::Observer) -> Vec3 {
    let planes = normals.map(|n| Plane { normal: n.as_dvec3().normalize(), offset: 0.0 });
    nearest_allowed(d.into(), &planes, observer).unwrap_or_default().as_vec3()
}

/// Draws a V of this many degrees round a sphere at the origin, and returns its walls' normals.
fn corner(frame: &mut Frame, degrees: f32, r: f32) -> [Vec3; 2] {
    let (sine, cosine) = (0.5 * degrees).to_radians().sin_cos();
    let tip = -r / sine * Vec3::Y;
    [-1.0, 1.0].map(|side| {
        let (along, n) = (vec3(side * sine, cosine, 0.0), vec3(-side * cosine, sine, 0.0));
        frame.surface(tip, tip + 30.0 * r * along, -0.3 * r * n);
        n
    })
}
