//! Queries against a search of every triangle, and against the same mesh in another pose.

use crate::brute;
use crate::dice::Dice;
use crate::meshes::{assorted, cave, hills, mapped, soup, terrain, triangles, world};
use glam::{DQuat, DVec3, dvec3};
use plumbline::geometry::{Triangle, closest_point, overlaps_box, ray_triangle, sweep_time};
use plumbline::{Feature, World};

/// The lowest score, and the first triangle that has it.
fn best(all: &[Triangle], score: impl Fn(Triangle) -> Option<f64>) -> Option<(f64, u32)> {
    let scored = all.iter().zip(0..).filter_map(|(&triangle, i)| Some((score(triangle)?, i)));
    scored.reduce(|a, b| if b.0 < a.0 { b } else { a })
}

fn those(all: &[Triangle], keep: impl Fn(Triangle) -> bool) -> Vec<u32> {
    all.iter().zip(0..).filter(|(triangle, _)| keep(**triangle)).map(|(_, i)| i).collect()
}

/// The tree changes no answer by even one bit.
pub fn assert_tree_hides_nothing(world: &World, dice: &mut Dice, rounds: usize) {
    let all = triangles(world.mesh());
    let (mut contacts, mut boxed) = (Vec::new(), Vec::new());
    for _ in 0..rounds {
        let spread = dice.size(0.01, 8.0);
        let (p, r) = (dice.near(world.mesh(), spread), dice.size(0.01, 3.0));
        let gap = |triangle| closest_point(triangle, p, &mut ()).distance;
        let nearest =
            world.closest_point(p, 3.0 * r).unwrap().map(|hit| (hit.distance, hit.triangle));
        assert_eq!(nearest, best(&all, |t| Some(gap(t)).filter(|&gap| gap <= 3.0 * r)));

        let d = if dice.0.bool() {
            dice.on(world.mesh()) - p
        } else {
            dice.way() * dice.size(0.1, 50.0)
        };
        let unit = (d / d.abs().max_element()).normalize();
        let ray =
            world.raycast(p, d, f64::INFINITY).unwrap().map(|hit| (hit.distance, hit.triangle));
        assert_eq!(ray, best(&all, |t| Some(ray_triangle(t, p, unit, &mut ())?.0)), "{p} {d}");

        let sweep = world.sweep_sphere(p, r, d).unwrap().map(|hit| (hit.time, hit.triangle));
        assert_eq!(sweep, best(&all, |t| sweep_time(t, p, r, d, &mut ())), "{p} {r} {d}");

        world.overlap_sphere(p, r, &mut contacts).unwrap();
        let touched: Vec<u32> = contacts.iter().map(|contact| contact.triangle).collect();
        assert_eq!(touched, those(&all, |t| gap(t) <= r));

        let high = p + dice.point(2.0).abs();
        world.overlap_box(p, high, &mut boxed).unwrap();
        assert_eq!(boxed, those(&all, |t| overlaps_box(t, p, high, &mut ())));
    }
}

#[test]
fn the_tree_hides_nothing() {
    let dice = &mut Dice::new(1);
    for mesh in assorted(dice) {
        assert_tree_hides_nothing(&world(mesh), dice, 1500);
    }
}

#[test]
fn answers_match_a_search_that_shares_no_formula() {
    let dice = &mut Dice::new(2);
    for mesh in assorted(dice) {
        let (all, world) = (triangles(&mesh), world(mesh));
        let clearance =
            |p| all.iter().map(|&t| brute::distance(t, p)).fold(f64::INFINITY, f64::min);
        for _ in 0..25 {
            let p = dice.near(world.mesh(), 3.0);
            let nearest = world.closest_point(p, f64::INFINITY).unwrap().unwrap();
            assert!((nearest.distance - clearance(p)).abs() < 1e-8);
            assert!(brute::distance(all[nearest.triangle as usize], nearest.point) < 1e-8);

            // A sphere may safely advance by its clearance. That never passes the first touch.
            let (r, d) = (dice.between(0.1, 0.9) * nearest.distance, 6.0 * dice.way());
            let hit = world.sweep_sphere(p, r, d).unwrap();
            let mut safe = 0.0;
            for _ in 0..12 {
                safe += (clearance(p + safe * d) - r) / 6.0;
                assert!(hit.is_some() || safe > 1.0 || clearance(p + d) > r);
            }
            if let Some(hit) = hit {
                assert!(safe <= hit.time + 1e-8);
                assert!((clearance(p + hit.time * d) - r).abs() < 1e-8);
                assert!((hit.point + r * hit.normal).distance(p + hit.time * d) < 1e-8);
            }
        }
    }
}

#[test]
fn answers_survive_reordering_turning_moving_and_scaling() {
    let dice = &mut Dice::new(3);
    for scale in [1.0, 1e3, 1e-3, 1e-6, 1e5] {
        for mesh in [hills(9), cave(dice, 6, 3.0)] {
            let (turn, shift): (DQuat, _) = (dice.turn(), dice.point(30.0));
            let pose = |p: DVec3| scale * (turn * p + shift);
            let mut posed: Vec<_> =
                triangles(&mapped(&mesh, pose)).iter().map(|t| t.corners).collect();
            dice.0.shuffle(&mut posed);
            for corners in &mut posed {
                dice.0.shuffle(corners);
            }
            let (plain, posed) = (world(mesh), world(soup(posed)));

            // The posed corners are rounded to `f32`, which a glancing hit magnifies.
            let close = |a: f64, b: f64, squarely: f64| (a - b).abs() * squarely < 2e-5;
            for _ in 0..300 {
                let (p, d) = (dice.near(plain.mesh(), 3.0), 9.0 * dice.point(1.0).normalize());
                let (q, e) = (pose(p), scale * (turn * d));
                let gap = plain.closest_point(p, f64::INFINITY).unwrap().unwrap().distance;
                let other = posed.closest_point(q, f64::INFINITY).unwrap().unwrap().distance;
                assert!(close(gap, other / scale, 1.0));

                let rays = (
                    plain.raycast(p, d, 99.0).unwrap(),
                    posed.raycast(q, e, 99.0 * scale).unwrap(),
                );
                assert_eq!(rays.0.is_some(), rays.1.is_some());
                if let (Some(a), Some(b)) = rays {
                    assert!(close(a.distance, b.distance / scale, -a.normal.dot(d) / 9.0));
                    assert!((turn * a.normal).distance(b.normal) < 1e-4);
                }

                let r = 0.5 * gap;
                let sweeps = (
                    plain.sweep_sphere(p, r, d).unwrap(),
                    posed.sweep_sphere(q, scale * r, e).unwrap(),
                );
                assert_eq!(sweeps.0.is_some(), sweeps.1.is_some());
                if let (Some(a), Some(b)) = sweeps {
                    assert!(close(a.time, b.time, -a.normal.dot(d)));
                }
            }
        }
    }
}

#[test]
fn no_ray_slips_out_through_an_edge_or_a_corner() {
    let dice = &mut Dice::new(4);
    for scale in [1.0, 1e-6, 1e5] {
        let shift = dice.point(5e3);
        let world = world(mapped(&cave(dice, 9, 1.0), |p| scale * (p + shift)));
        for _ in 0..20_000 {
            let from = scale * (shift + dice.point(1.0));
            let d = dice.on(world.mesh()) - from;
            assert!(world.raycast(from, d, f64::INFINITY).unwrap().is_some());
            assert!(world.sweep_sphere(from, 0.0, 3.0 * d).unwrap().is_some());
        }
    }
}

#[test]
fn results_name_the_feature_and_ties_go_to_the_lowest_triangle() {
    let floor = world(terrain(2, |_, _| 0.0));
    for (x, z, triangle, feature) in [
        (-0.8, -0.8, 0, Feature::Face),
        (-0.5, -0.5, 0, Feature::Edge(1)),
        (0.0, 0.0, 1, Feature::Corner(1)),
    ] {
        let ray = floor.raycast(dvec3(x, 2.0, z), DVec3::NEG_Y, 2.0).unwrap().unwrap();
        assert_eq!((ray.triangle, ray.feature, ray.normal), (triangle, feature, DVec3::Y));
    }
    let sweep =
        |from, d| floor.sweep_sphere(from, 1.0, d).unwrap().map(|hit| (hit.time, hit.feature));
    assert_eq!(sweep(dvec3(-4.0, 0.0, -0.5), 4.0 * DVec3::X), Some((0.5, Feature::Edge(0))));
    assert_eq!(sweep(dvec3(-1.0, 0.0, -4.0), 4.0 * DVec3::Z), Some((0.5, Feature::Corner(0))));
}

#[test]
fn a_box_meets_the_triangle_and_not_only_its_box() {
    let slant = world(soup([[DVec3::X, DVec3::Y, DVec3::Z]]));
    let mut found = Vec::new();
    for (high, expected) in [(0.33, 0), (0.34, 1)] {
        slant.overlap_box(DVec3::ZERO, DVec3::splat(high), &mut found).unwrap();
        assert_eq!(found.len(), expected);
    }
}
