//! Each way in which a mover fails in a game, on whole families of shapes.

use crate::dice::Dice;
use crate::meshes::{
    cave, hills, joined, litter, mapped, pit, profile, sheet, soup, terrain, world,
};
use glam::{DQuat, DVec3, dvec3};
use plumbline::{Mesh, Moved, World};

fn clearance(world: &World, p: DVec3) -> f64 {
    world.closest_point(p, f64::INFINITY).unwrap().unwrap().distance
}

/// One move from a clear place, held to what the contract says of every move.
#[track_caller]
fn checked_move(world: &World, from: DVec3, r: f64, d: DVec3) -> Moved {
    let moved = world.move_sphere(from, r, d).unwrap();
    assert!(clearance(world, moved.position) >= 0.9999 * r, "sunk: {from} {r} {d}");
    assert!(moved.position.distance(from) <= d.length() + 0.01 * r, "too far: {from} {r} {d}");
    // A sphere that trembles must sometimes move against its push.
    let went = moved.position - from;
    assert!(went.length() < 1e-4 * r || went.dot(d) > 0.0, "back: {from} {r} {d} {went}");
    assert!(!moved.stuck, "stuck: {from} {r} {d}");
    assert!(moved.contacts.is_sorted_by_key(|contact| contact.triangle));
    moved
}

/// Pushes until it should have settled, and then holds it to lying still.
#[track_caller]
fn come_to_rest(world: &World, mut at: DVec3, r: f64, d: DVec3, frames: usize) -> DVec3 {
    for frame in 0..frames + 10 {
        let moved = checked_move(world, at, r, d);
        let still = moved.position.distance(at) < 1e-4 * r && !moved.exhausted;
        assert!(frame < frames || still, "trembles: {at} {r} {d} {moved:?}");
        at = moved.position;
    }
    at
}

/// A shape in some pose, at any scale and distance that the contract allows.
struct Pose {
    turn: DQuat,
    shift: DVec3,
    scale: f64,
}

impl Pose {
    fn any(dice: &mut Dice) -> Self {
        let shift = dice.way() * dice.size(0.1, 20_000.0);
        Self { turn: dice.turn(), shift, scale: dice.size(1e-6, 1e5) }
    }

    fn place(&self, p: DVec3) -> DVec3 {
        self.scale * (self.turn * p + self.shift)
    }

    fn aim(&self, d: DVec3) -> DVec3 {
        self.scale * (self.turn * d)
    }

    fn undo(&self, p: DVec3) -> DVec3 {
        self.turn.inverse() * (p / self.scale - self.shift)
    }

    fn world(&self, mesh: &Mesh) -> World {
        world(mapped(mesh, |p| self.place(p)))
    }
}

/// Throws spheres about inside closed meshes. Returns how many moves ran out of iterations.
fn rattle(caves: u64, moves: usize) -> usize {
    let mut exhausted = 0;
    for seed in 0..caves {
        let dice = &mut Dice::new(seed);
        let (pose, rings, rough) = (Pose::any(dice), dice.0.usize(3..14), dice.between(0.0, 4.0));
        let world = pose.world(&cave(dice, rings, rough));
        let (r, mut at) = (pose.scale * dice.between(0.5, 2.5), pose.place(DVec3::ZERO));
        for _ in 0..moves {
            let towards_a_seam = (dice.on(world.mesh()) - at).normalize();
            let way = if dice.0.bool() { towards_a_seam } else { dice.way() };
            let moved = checked_move(&world, at, r, way * r * dice.size(1e-3, 1e4));
            (at, exhausted) = (moved.position, exhausted + usize::from(moved.exhausted));

            // Each cave is star-shaped about its middle, so from inside a ray outwards meets it.
            let outwards = at - pose.place(DVec3::ZERO);
            assert!(world.raycast(at, outwards, f64::INFINITY).unwrap().is_some(), "cave {seed}");
        }
    }
    exhausted
}

#[test]
fn a_sphere_never_leaves_a_closed_mesh() {
    assert!(rattle(40, 500) < 20);
}

#[test]
#[ignore = "takes minutes; docs/testing.md gives the command"]
fn ten_million_moves() {
    println!("none got out; {} ran out of iterations", rattle(1000, 10_000));
}

#[test]
fn a_sphere_with_no_size_never_leaves_either() {
    let dice = &mut Dice::new(6);
    let (world, mut at) = (world(cave(dice, 6, 3.0)), DVec3::ZERO);
    for _ in 0..5000 {
        let d = (dice.on(world.mesh()) - at) * dice.size(0.5, 100.0);
        at = world.move_sphere(at, 0.0, d).unwrap().position;
        assert!(world.raycast(at, at, f64::INFINITY).unwrap().is_some());
    }
}

#[test]
fn no_speed_takes_it_through_a_sheet() {
    let wall = world(profile(&[(5.0, -1e3), (5.0, 1e3)]));
    for power in 1..38 {
        let moved = checked_move(&wall, DVec3::ZERO, 1.0, dvec3(10f64.powi(power), 0.0, 0.0));
        assert!((moved.position.x - 4.0).abs() < 1e-5, "{power}: {moved:?}");
        assert_eq!(moved.impact.map(|impact| impact.normal), Some(DVec3::NEG_X));
    }
}

#[test]
fn seams_neither_bump_nor_turn_it() {
    let dice = &mut Dice::new(7);
    let floor = world(terrain(40, |_, _| 0.0));
    for _ in 0..60 {
        let (r, way) = (dice.size(0.05, 30.0), dice.way().with_y(0.0).normalize_or(DVec3::X));
        let (step, mut at) = (way * dice.between(0.01, 0.25), dice.point(2.0).round().with_y(r));
        for _ in 0..60 {
            let moved = checked_move(&floor, at, r, step.with_y(-dice.size(1e-3, 1e2)));
            assert!(moved.position.distance(at + step) < 1e-9, "{at} {r} {step} {moved:?}");
            assert!(moved.grounded && moved.contacts.len() == 1 && moved.impact.is_none());
            at = moved.position;
        }
    }
}

#[test]
fn seams_that_rounding_has_bent_do_not_catch_it() {
    let dice = &mut Dice::new(8);
    for _ in 0..60 {
        let pose = Pose { shift: dice.point(100.0), ..Pose::any(dice) };
        let (wall, mut at) =
            (pose.world(&terrain(20, |_, _| 0.0)), pose.place(dvec3(-6.0, 1.001, 0.0)));
        for _ in 0..60 {
            at = checked_move(&wall, at, pose.scale, pose.aim(dvec3(0.2, -0.3, 0.05))).position;
        }
        assert!(pose.undo(at).distance(dvec3(6.0, 1.0, 3.0)) < 1e-3, "{}", pose.undo(at));
    }
}

#[test]
fn it_rests_in_a_pit_of_any_number_of_sides() {
    let dice = &mut Dice::new(9);
    for sides in [3, 4, 5, 7, 12, 13, 32, 64, 200] {
        for _ in 0..12 {
            let (pose, height) = (Pose::any(dice), dice.size(3.0, 60.0));
            let (world, start) = (pose.world(&pit(sides, height)), dvec3(0.7, height + 1.0, 0.3));
            let down = pose.aim(dvec3(0.02, -1.0, 0.01) * dice.size(0.5, 50.0));
            let at = come_to_rest(&world, pose.place(start), pose.scale, down, 250);
            assert!(pose.undo(at).with_y(0.0).length() < 0.1);

            let lifted = checked_move(&world, at, pose.scale, pose.aim(DVec3::Y)).position;
            assert!(lifted.distance(at + pose.aim(DVec3::Y)) < 1e-3 * pose.scale);
        }
    }
}

#[test]
fn it_stops_in_a_wedge_of_any_angle_and_runs_along_the_crease() {
    let dice = &mut Dice::new(10);
    for degrees in [2.0, 5.0, 20.0, 60.0, 90.0, 120.0, 170.0, 179.0f64] {
        for _ in 0..8 {
            let (sine, cosine) = (degrees / 2.0).to_radians().sin_cos();
            let sides = [(-99.0 * sine, 99.0 * cosine), (0.0, 0.0), (99.0 * sine, 99.0 * cosine)];
            let pose = Pose { shift: dice.point(50.0), ..Pose::any(dice) };
            let (world, r) = (pose.world(&profile(&sides)), pose.scale);
            let mut at = pose.place(dvec3(0.0, 1.0 / sine + 3.0, -30.0));
            for _ in 0..50 {
                at = checked_move(&world, at, r, pose.aim(dvec3(0.0, -dice.size(0.5, 50.0), 1.0)))
                    .position;
            }
            let wedged = dvec3(0.0, 1.0 / sine, 20.0);
            assert!(pose.undo(at).distance(wedged) < 0.02, "{degrees}: {}", pose.undo(at));
        }
    }
}

#[test]
fn pushed_steadily_in_a_cave_it_never_moves_back() {
    for seed in 0..150 {
        let dice = &mut Dice::new(seed);
        let (pose, rough) = (Pose::any(dice), dice.between(1.0, 4.0));
        let world = pose.world(&cave(dice, 6, rough));
        let d = pose.aim(dice.point(1.0).normalize() * dice.size(0.3, 30.0));
        let (mut at, r) = (pose.place(DVec3::ZERO), pose.scale * dice.between(0.5, 2.0));
        for _ in 0..300 {
            let moved = checked_move(&world, at, r, d);
            assert!(!moved.exhausted, "{seed}");
            at = moved.position;
        }
    }
}

#[test]
fn it_does_not_squeeze_through_a_gap_or_a_hole() {
    for width in [0.5, 0.9, 0.999] {
        let lips = [profile(&[(-9.0, 0.0), (-width, 0.0)]), profile(&[(width, 0.0), (9.0, 0.0)])];
        let funnel = sheet(1, 24, |i, j| {
            let (sine, cosine) = (std::f64::consts::TAU * (j % 24) as f64 / 24.0).sin_cos();
            let across = width + 3.0 * i as f64;
            dvec3(across * cosine, 9.0 * i as f64, across * sine)
        });
        for mesh in [joined(&lips), funnel] {
            let at =
                come_to_rest(&world(mesh), dvec3(0.1, 8.0, 0.0), 1.0, dvec3(0.0, -50.0, 0.0), 20);
            assert!(at.y > 0.0);
        }
    }
}

#[test]
fn it_is_freed_by_the_nearest_way_out() {
    let corner = world(profile(&[(0.0, 9.0), (0.0, 0.0), (9.0, 0.0)]));
    for (from, to) in [
        (dvec3(4.0, 0.2, 0.0), dvec3(4.0, 1.0, 0.0)),
        (dvec3(4.0, -0.2, 0.0), dvec3(4.0, -1.0, 0.0)),
        (dvec3(4.0, 0.0, 0.0), dvec3(4.0, 1.0, 0.0)),
        (dvec3(0.3, 0.1, 0.0), dvec3(1.0, 1.0, 0.0)),
        (dvec3(9.3, 0.4, 0.0), dvec3(9.6, 0.8, 0.0)),
    ] {
        let moved = corner.move_sphere(from, 1.0, DVec3::ZERO).unwrap();
        assert!(moved.position.distance(to) < 1e-5 && !moved.stuck, "{from}: {moved:?}");
    }

    let dice = &mut Dice::new(11);
    for mesh in [hills(12), cave(dice, 6, 3.0), pit(5, 30.0), litter(dice, 60)] {
        let world = world(mesh);
        for _ in 0..500 {
            let (r, spread) = (dice.size(0.05, 1.5), dice.between(-0.2, 0.5).max(0.0));
            let from = dice.near(world.mesh(), spread * r);
            let moved = world.move_sphere(from, r, DVec3::ZERO).unwrap();
            assert_eq!(moved.stuck, clearance(&world, moved.position) < 0.9999 * r, "{from} {r}");
            assert!(!moved.stuck || world.mesh().indices().len() == 60, "{from} {r}");
        }
    }
}

#[test]
fn between_two_sheets_it_leaves_sideways_or_says_that_it_is_stuck() {
    let slot = |half: f64| world(joined(&[0.0, 1.2].map(|y| profile(&[(-half, y), (half, y)]))));
    let out = slot(2.0).move_sphere(dvec3(1.0, 0.5, 0.0), 1.0, DVec3::ZERO).unwrap();
    assert!(!out.stuck && out.position.distance(dvec3(2.8, 0.6, 0.0)) < 0.3, "{out:?}");

    let held = slot(99.0).move_sphere(dvec3(0.0, 0.5, 0.0), 1.0, dvec3(3.0, -9.0, 0.0)).unwrap();
    assert!(held.stuck && held.position.distance(dvec3(3.0, 0.5, 0.0)) < 1e-5, "{held:?}");
}

#[test]
fn ground_is_no_steeper_than_45_degrees() {
    for (degrees, grounded) in
        [(0.0, true), (44.0, true), (45.0, true), (46.0, false), (80.0f64, false)]
    {
        let rise = 9.0 * degrees.to_radians().tan();
        let slope = world(profile(&[(-9.0, -rise), (9.0, rise)]));
        let moved = checked_move(&slope, dvec3(0.0, 6.0, 0.0), 1.0, dvec3(0.0, -6.0, 0.0));
        assert_eq!((moved.grounded, moved.contacts.len()), (grounded, 1), "{degrees}");
    }
    let floor = world(terrain(4, |_, _| 0.0));
    assert!(checked_move(&floor, DVec3::Y, 1.0, DVec3::ZERO).grounded);
    assert!(!checked_move(&floor, DVec3::Y, 1.0, 0.001 * DVec3::Y).grounded);
    assert!(!checked_move(&floor, DVec3::NEG_Y, 1.0, DVec3::Y).grounded);
}

#[test]
fn a_position_kept_as_f32_still_rests_far_from_the_origin() {
    let far = dvec3(11_000.3, 11_000.7, -11_000.1);
    let (world, mut at) = (world(mapped(&pit(4, 6.0), |p| p + far)), far + 4.0 * DVec3::Y);
    for frame in 0..60 {
        let moved = world.move_sphere(at, 1.0, dvec3(0.0, -0.2, 0.0)).unwrap();
        let kept = moved.position.as_vec3().as_dvec3();
        assert!(frame < 40 || (kept == at && moved.grounded));
        at = kept;
    }
}

#[test]
fn it_says_when_it_runs_out_of_iterations() {
    // Each of these many walls turns the sphere a little.
    let bend =
        |i: usize| dvec3((i as f64 * 0.002).sin(), 1.0 - (i as f64 * 0.002).cos(), 0.0) * 5e3;
    let wall = (0..500).map(|i| [bend(i) - DVec3::Z, bend(i) + DVec3::Z, bend(i + 1)]);
    let moved = checked_move(&world(soup(wall)), dvec3(0.0, 1.0, 0.0), 1.0, dvec3(4e3, 0.0, 0.0));
    assert!(moved.exhausted && moved.position.x > 500.0);
}
