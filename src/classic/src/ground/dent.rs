//! The hard dent.

use glam::Vec3;
use plumbline::{Observer, see};

pub const RADIUS: f32 = 100.0;
pub const DEPTH: f32 = 50.0;

/// Lowers every vertex near the landing point `q`.
// region: hard
pub fn hard_dent(
    vertices: &mut [Vec3],
    q: Vec3,
    observer: &mut impl Observer,
) {
    for p in vertices {
        let squared = p.distance_squared(q);
        let near = squared < RADIUS * RADIUS;
        see!(observer, "hard.test", p = *p, squared, near);
        if near {
            p.y -= DEPTH;
            see!(observer, "hard.drop", p = *p);
        }
    }
}
// endregion
