//! Fast movement: a row of spheres along the move.

use glam::Vec3;
use plumbline::{Observer, see};

/// Moves from `start` by `d`, placing a sphere every `spacing` and
/// the last at the end. `resolve` pushes one sphere out of the mesh.
// region: substep
pub fn move_in_steps(
    start: Vec3,
    d: Vec3,
    spacing: f32,
    mut resolve: impl FnMut(Vec3) -> Vec3,
    observer: &mut impl Observer,
) -> Vec3 {
    let count = (d.length() / spacing).ceil() as usize;
    see!(observer, "substep.count", d, spacing, count);

    let mut c = start;
    let mut carried = Vec3::ZERO;
    for i in 1..=count {
        let along = (i as f32 * spacing).min(d.length());
        let placed = start + along * d.normalize() + carried;
        see!(observer, "substep.place", i, placed);

        c = resolve(placed);
        see!(observer, "substep.resolve", c);

        if c != placed {
            // Every sphere still waiting gets the same push.
            carried += c - placed;
            see!(observer, "substep.carry", carried);
        }
    }
    see!(observer, "substep.done", c);
    c
}
// endregion
