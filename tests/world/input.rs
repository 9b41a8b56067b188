//! Input that is bad, and input that is only odd.

use crate::dice::Dice;
use crate::meshes::{hills, litter, soup, world};
use glam::{DVec3, Vec3, dvec3};
use plumbline::{Character, Dent, Error, Mesh, World};

const UP: DVec3 = DVec3::Y;

#[test]
fn a_bad_argument_is_named_and_changes_nothing() {
    let mut w = world(hills(4));
    let (contacts, boxed) = (&mut Vec::new(), &mut Vec::new());
    let mut hero = Character::new(UP, 0.5).unwrap();
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e300] {
        let v = dvec3(0.0, 0.0, bad);
        for (result, argument) in [
            (w.closest_point(v, 1.0).err(), "point"),
            (w.raycast(v, UP, 1.0).err(), "origin"),
            (w.sweep_sphere(v, 1.0, UP).err(), "center"),
            (w.sweep_sphere(UP, bad, UP).err(), "radius"),
            (w.sweep_sphere(UP, 1.0, v).err(), "movement"),
            (w.move_sphere(v, 1.0, UP).err(), "center"),
            (w.move_sphere(UP, bad, UP).err(), "radius"),
            (w.move_sphere(UP, 1.0, v).err(), "movement"),
            (w.overlap_sphere(v, 1.0, contacts).err(), "center"),
            (w.overlap_box(v, UP, boxed).err(), "low"),
            (w.dent(Dent::new(v, 1.0, 1.0)).err(), "center"),
            (w.dent(Dent::new(UP, 1.0, bad)).err(), "depth"),
            (w.refine(UP, bad, 1.0).err(), "radius"),
            (hero.step(&w, v, false, 0.1).err(), "walk"),
            (hero.step(&w, UP, false, bad).err(), "seconds"),
            (Character::new(v, 1.0).err(), "position"),
        ] {
            assert_eq!(result, Some(Error::NotFinite(argument)));
        }
    }
    for (result, argument) in [
        (w.closest_point(UP, f64::NAN).err(), "max_distance"),
        (w.raycast(UP, UP, -1.0).err(), "max_distance"),
        (w.raycast(UP, DVec3::ZERO, 1.0).err(), "direction"),
        (w.raycast(UP, DVec3::NAN, 1.0).err(), "direction"),
        (w.move_sphere(UP, -1.0, UP).err(), "radius"),
        (w.overlap_box(UP, -UP, boxed).err(), "high"),
        (w.dent(Dent { direction: DVec3::ZERO, ..Dent::new(UP, 9.0, 1.0) }).err(), "direction"),
        (w.refine(UP, 1.0, 0.0).err(), "max_edge"),
        (w.refine(UP, 1.0, f64::NAN).err(), "max_edge"),
        (w.refine(UP, 1.0, 1e-300).err(), "max_edge"),
        (Character::new(UP, 0.0).err(), "radius"),
    ] {
        assert!(result.unwrap().to_string().starts_with(argument), "{result:?}");
    }
    assert!(*w.mesh() == hills(4) && !w.undo() && w.take_changes().vertices.is_empty());
    assert_eq!(Ok(hero), Character::new(UP, 0.5));
}

#[test]
fn a_refinement_over_its_budget_changes_nothing() {
    let mut world = world(hills(4));
    let needed = world.clone().refine(UP, 1.0, 0.1).unwrap();
    assert_eq!(
        world.refine_within(UP, 1.0, 0.1, needed - 1),
        Err(Error::OverBudget { budget: needed - 1 })
    );
    assert_eq!(
        world.refine(UP, 9.0, 1e-4),
        Err(Error::OverBudget { budget: World::REFINE_BUDGET })
    );
    assert!(*world.mesh() == hills(4) && !world.undo());
    assert_eq!(world.refine_within(UP, 1.0, 0.1, needed), Ok(needed));
}

#[test]
fn a_bad_mesh_is_refused_with_the_place() {
    let refusal =
        |positions: &[f32], indices: &[u32]| Mesh::from_arrays(positions, indices).unwrap_err();
    assert_eq!(refusal(&[0.0; 4], &[]), Error::Ragged { argument: "positions", length: 4 });
    assert_eq!(refusal(&[0.0; 3], &[0]), Error::Ragged { argument: "indices", length: 1 });
    assert_eq!(refusal(&[0., 0., 0., 0., f32::NAN, 0.], &[]), Error::BadVertex { vertex: 1 });
    assert_eq!(
        refusal(&[0.0; 3], &[0, 0, 0, 0, 1, 0]),
        Error::BadIndex { triangle: 1, index: 1, vertices: 1 }
    );
    let limit = Mesh::MAX_TRIANGLES;
    assert_eq!(
        Mesh::check_lengths(0, 3 * limit + 3),
        Err(Error::TooLarge { argument: "indices", limit })
    );
}

#[test]
fn an_empty_mesh_is_open_space() {
    let mut empty = world(Mesh::default());
    assert_eq!(empty.closest_point(UP, f64::INFINITY), Ok(None));
    assert_eq!(empty.raycast(UP, UP, f64::INFINITY), Ok(None));
    assert_eq!(empty.sweep_sphere(UP, 1.0, UP), Ok(None));
    for radius in [0.0, 1.0] {
        assert_eq!(empty.move_sphere(DVec3::ZERO, radius, UP).unwrap().position, UP);
    }
    assert_eq!((empty.refine(UP, 1.0, 0.1), empty.dent(Dent::new(UP, 1.0, 1.0))), (Ok(0), Ok(0)));
    empty.reset();
    assert_eq!(empty.bounds(), None);
}

#[test]
fn a_hundred_thousand_copies_act_as_one_triangle() {
    let corners = vec![Vec3::new(-9., 0., -9.), Vec3::new(0., 0., 9.), Vec3::new(9., 0., -9.)];
    let mut world = world(Mesh::new(corners, vec![[0, 1, 2]; 100_000]).unwrap());
    assert_eq!(world.closest_point(UP, 9.0).unwrap().map(|hit| hit.triangle), Some(0));
    assert_eq!(world.raycast(UP, -UP, 9.0).unwrap().map(|hit| hit.triangle), Some(0));
    assert_eq!(
        world.sweep_sphere(UP, 0.5, -UP).unwrap().map(|hit| (hit.time, hit.triangle)),
        Some((0.5, 0))
    );
    let moved = world.move_sphere(0.1 * UP, 0.5, dvec3(1.0, -1.0, 0.0)).unwrap();
    assert!(moved.position.distance(dvec3(1.0, 0.5, 0.0)) < 1e-9 && moved.contacts.len() == 1);

    let mut contacts = Vec::new();
    world.overlap_sphere(UP, 1.0, &mut contacts).unwrap();
    assert_eq!(contacts.len(), 100_000);
    assert_eq!(world.dent(Dent::new(DVec3::ZERO, 99.0, 1.0)), Ok(3));
    assert_eq!(world.refine(DVec3::ZERO, 9.0, 19.0), Ok(200_000));
}

#[test]
fn triangles_with_no_area_can_be_refined() {
    let (a, b) = (DVec3::ZERO, 8.0 * DVec3::X);
    for corners in [[a, b, a], [a, a, b], [a, b, b / 2.0], [a, b / 3.0, b], [a; 3]] {
        let mut world = world(soup([corners]));
        assert!(world.refine(a, 9.0, 1.0).unwrap() < 100, "{corners:?}");
        let nearest = world.closest_point(dvec3(0.0, 1.0, 0.0), 9.0).unwrap().unwrap();
        assert_eq!(nearest.point, a);
    }
}

/// Every mixture of extreme numbers is answered with finite ones, or refused.
#[test]
fn no_extreme_number_panics_or_hangs() {
    let dice = &mut Dice::new(17);
    let sizes = [0.0, 5e-324, 1e-200, 1e-45, 1e-20, 1e-6, 1.0, 1.0, 3.0, 1e9, 1e20, 3.4e38];
    let size = |dice: &mut Dice| sizes[dice.0.usize(..sizes.len())];
    let vector = |dice: &mut Dice| {
        DVec3::from_array([(); 3].map(|()| size(dice) * if dice.0.bool() { 1.0 } else { -1.0 }))
    };
    for round in 0..150 {
        let wild = soup((0..8).map(|_| [(); 3].map(|()| vector(dice))).collect::<Vec<_>>());
        let mut w = world(if round % 2 == 0 { wild } else { litter(dice, 24) });
        w.normals();
        for _ in 0..30 {
            let (p, r, d) = (vector(dice), size(dice), vector(dice));
            let case = format!("{round}: {p:?} {r} {d:?}");
            assert!(
                w.closest_point(p, f64::INFINITY).unwrap().unwrap().point.is_finite(),
                "{case}"
            );
            if let Ok(Some(hit)) = w.raycast(p, d, f64::INFINITY) {
                assert!(hit.point.is_finite() && hit.normal.is_normalized(), "{case}");
            }
            if let Some(hit) = w.sweep_sphere(p, r, d).unwrap() {
                assert!(hit.point.is_finite() && hit.normal.is_normalized(), "{case}");
            }
            assert!(w.move_sphere(p, r, d).unwrap().position.is_finite(), "{case}");
            if let Ok(mut hero) = Character::new(p, r) {
                _ = hero.step(&w, d, dice.0.bool(), size(dice));
                assert!(hero.position.is_finite() && hero.vertical_speed.is_finite(), "{case}");
            }
            _ = w.refine_within(p, r, size(dice), 50);
            _ = w.dent(Dent::new(p, r, size(dice)));
            assert!(
                w.mesh().positions().iter().chain(w.normals()).all(|p| p.is_finite()),
                "{case}"
            );
        }
        w.reset();
    }
}
