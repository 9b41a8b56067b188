//! What is allocated, counted at the allocator.

use crate::dice::Dice;
use crate::meshes::{hills, world};
use allocation_counter::measure;
use plumbline::{Character, Dent};

#[test]
fn queries_allocate_nothing() {
    let (dice, world) = (&mut Dice::new(18), world(hills(20)));
    let (mut contacts, mut boxed) = (Vec::with_capacity(200), Vec::with_capacity(200));
    let counted = measure(|| {
        for _ in 0..500 {
            let (p, d) = (dice.near(world.mesh(), 1.0), dice.point(5.0));
            world.closest_point(p, 9.0).unwrap();
            world.raycast(p, d, 9.0).unwrap();
            world.sweep_sphere(p, 0.5, d).unwrap();
            world.move_sphere(p, 0.5, d).unwrap();
            world.overlap_sphere(p, 1.0, &mut contacts).unwrap();
            world.overlap_box(p, p + 1.0, &mut boxed).unwrap();
            Character::new(p, 0.5).unwrap().step(&world, d, true, 0.1).unwrap();
        }
    });
    assert_eq!(counted.count_total, 0);
}

#[test]
fn a_world_holds_under_80_bytes_a_triangle() {
    let (dice, mesh, mut kept) = (&mut Dice::new(19), hills(130), None);
    let counted = measure(|| {
        let world = kept.insert(world(mesh.clone()));
        world.set_undo_limit(0);
        world.normals();
        for _ in 0..20 {
            let spot = dice.on(&mesh);
            world.refine(spot, 1.0, 0.5).unwrap();
            world.dent(Dent::new(spot, 1.0, 0.1)).unwrap();
        }
    });
    let each = counted.bytes_current as usize / kept.unwrap().mesh().indices().len();
    assert!(each < 80, "{each}");
}
