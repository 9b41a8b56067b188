//! `World`'s calls.

use crate::refusal::counted;
use crate::slate::{self, address, record, write_hit};
use plumbline::glam::{DVec3, dvec3};
use plumbline::{Contact, Dent, DentShape, World};

/// Answers too long for the slate stay here, and their address goes on the slate.
pub struct Core {
    pub(crate) world: World,
    contacts: Vec<Contact>,
    integers: Vec<u32>,
}

impl Core {
    pub fn new(world: World) -> Box<Self> {
        Box::new(Self { world, contacts: Vec::new(), integers: Vec::new() })
    }
}

fn offer<T>(list: &[T]) -> usize {
    slate::write(0, [address(list)]);
    list.len()
}

#[unsafe(no_mangle)]
extern "C" fn closest_point(core: &Core, x: f64, y: f64, z: f64, reach: f64) -> i32 {
    counted(core.world.closest_point(dvec3(x, y, z), reach).map(|hit| {
        write_hit(hit.map(|h| record(h.point, DVec3::ZERO, h.distance, h.triangle, h.feature)))
    }))
}

#[unsafe(no_mangle)]
extern "C" fn raycast(
    core: &Core,
    x: f64,
    y: f64,
    z: f64,
    dx: f64,
    dy: f64,
    dz: f64,
    reach: f64,
) -> i32 {
    counted(core.world.raycast(dvec3(x, y, z), dvec3(dx, dy, dz), reach).map(|hit| {
        write_hit(hit.map(|h| record(h.point, h.normal, h.distance, h.triangle, h.feature)))
    }))
}

#[unsafe(no_mangle)]
extern "C" fn sweep_sphere(
    core: &Core,
    x: f64,
    y: f64,
    z: f64,
    r: f64,
    dx: f64,
    dy: f64,
    dz: f64,
) -> i32 {
    counted(core.world.sweep_sphere(dvec3(x, y, z), r, dvec3(dx, dy, dz)).map(|hit| {
        write_hit(hit.map(|h| record(h.point, h.normal, h.time, h.triangle, h.feature)))
    }))
}

#[unsafe(no_mangle)]
extern "C" fn move_sphere(
    core: &Core,
    x: f64,
    y: f64,
    z: f64,
    r: f64,
    dx: f64,
    dy: f64,
    dz: f64,
) -> i32 {
    // By reference, as the answer is too large to copy cheaply.
    let moved = &core.world.move_sphere(dvec3(x, y, z), r, dvec3(dx, dy, dz));
    counted(moved.as_ref().map_err(Clone::clone).map(|moved| {
        let flags = [moved.grounded, moved.exhausted, moved.stuck, moved.impact.is_some()];
        if let Some(impact) = &moved.impact {
            slate::write_contact(1, impact);
        }
        slate::write_move(moved.position, flags, &moved.contacts)
    }))
}

#[unsafe(no_mangle)]
extern "C" fn overlap_sphere(core: &mut Core, x: f64, y: f64, z: f64, r: f64) -> i32 {
    let found = core.world.overlap_sphere(dvec3(x, y, z), r, &mut core.contacts);
    counted(found.map(|()| core.contacts.len()))
}

/// Puts one of the last overlap's contacts on the slate.
#[unsafe(no_mangle)]
extern "C" fn overlap_contact(core: &Core, index: usize) {
    slate::write_contact(0, &core.contacts[index]);
}

#[unsafe(no_mangle)]
extern "C" fn overlap_box(
    core: &mut Core,
    x0: f64,
    y0: f64,
    z0: f64,
    x1: f64,
    y1: f64,
    z1: f64,
) -> i32 {
    let (low, high) = (dvec3(x0, y0, z0), dvec3(x1, y1, z1));
    let found = core.world.overlap_box(low, high, &mut core.integers);
    counted(found.map(|()| offer(&core.integers)))
}

#[unsafe(no_mangle)]
extern "C" fn dent(
    core: &mut Core,
    x: f64,
    y: f64,
    z: f64,
    radius: f64,
    depth: f64,
    dx: f64,
    dy: f64,
    dz: f64,
    hard: bool,
) -> i32 {
    let (center, direction) = (dvec3(x, y, z), dvec3(dx, dy, dz));
    let shape = if hard { DentShape::Hard } else { DentShape::Smooth };
    counted(core.world.dent(Dent { center, radius, depth, direction, shape }))
}

#[unsafe(no_mangle)]
extern "C" fn refine(
    core: &mut Core,
    x: f64,
    y: f64,
    z: f64,
    r: f64,
    edge: f64,
    budget: usize,
) -> i32 {
    counted(core.world.refine_within(dvec3(x, y, z), r, edge, budget))
}

#[unsafe(no_mangle)]
extern "C" fn undo(core: &mut Core) -> bool {
    core.world.undo()
}

#[unsafe(no_mangle)]
extern "C" fn reset(core: &mut Core) {
    core.world.reset();
}

#[unsafe(no_mangle)]
extern "C" fn set_undo_limit(core: &mut Core, bytes: usize) {
    core.world.set_undo_limit(bytes);
}

/// Offers the ends of each range, the vertices' first. The slate also gets how many are those.
#[unsafe(no_mangle)]
extern "C" fn take_changes(core: &mut Core) -> usize {
    let changes = core.world.take_changes();
    core.integers.clear();
    for range in changes.vertices.iter().chain(&changes.triangles) {
        core.integers.extend([range.start as u32, range.end as u32]);
    }
    slate::write(1, [2.0 * changes.vertices.len() as f64]);
    offer(&core.integers)
}

#[unsafe(no_mangle)]
extern "C" fn positions(core: &Core) -> usize {
    offer(core.world.mesh().positions())
}

#[unsafe(no_mangle)]
extern "C" fn normals(core: &Core) -> usize {
    offer(core.world.normals())
}

#[unsafe(no_mangle)]
extern "C" fn indices(core: &Core) -> usize {
    offer(core.world.mesh().indices())
}

#[unsafe(no_mangle)]
extern "C" fn bounds(core: &Core) -> bool {
    let Some((low, high)) = core.world.bounds() else { return false };
    slate::write(0, [low.x, low.y, low.z, high.x, high.y, high.z].map(f64::from));
    true
}

#[unsafe(no_mangle)]
extern "C" fn free_world(_: Box<Core>) {}
