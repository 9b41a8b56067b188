//! The character, with its default settings: radius 0.5, steps of 0.3, slopes of 45°.

use crate::dice::Dice;
use crate::meshes::{cave, hills, joined, mapped, pit, profile, world};
use glam::{DVec3, dvec3};
use plumbline::{Character, Dent, Step, World};

const FRAME: f64 = 1.0 / 60.0;

fn standing(world: &World, x: f64, y: f64) -> Character {
    let mut hero = Character::new(dvec3(x, y, 0.3), 0.5).unwrap();
    walk(&mut hero, world, DVec3::ZERO, 120);
    assert!(hero.grounded);
    hero
}

/// Returns the state and the events of each frame.
fn walk(
    hero: &mut Character,
    world: &World,
    velocity: DVec3,
    frames: usize,
) -> Vec<(Character, Step)> {
    let frame = |_| {
        let step = hero.step(world, velocity, false, FRAME).unwrap();
        (*hero, step)
    };
    (0..frames).map(frame).collect()
}

fn floor() -> World {
    world(profile(&[(-40.0, 0.0), (40.0, 0.0)]))
}

/// A floor, a slope that rises by 4 from x = 0, and a top.
fn ramp(degrees: f64) -> World {
    world(profile(&[
        (-40.0, 0.0),
        (0.0, 0.0),
        (4.0 / degrees.to_radians().tan(), 4.0),
        (99.0, 4.0),
    ]))
}

fn stairs(rise: f64, run: f64) -> World {
    let steps =
        (0..5).flat_map(|i| [i, i + 1].map(|up| (f64::from(i) * run, f64::from(up) * rise)));
    let points: Vec<_> =
        [(-40.0, 0.0)].into_iter().chain(steps).chain([(40.0, 5.0 * rise)]).collect();
    world(profile(&points))
}

#[test]
fn a_jump_is_as_high_and_lands_as_hard_at_any_frame_rate() {
    let world = floor();
    for rate in [20, 60, 240] {
        let (mut hero, mut top, mut landings) = (standing(&world, 0.0, 1.0), 0f64, Vec::new());
        for frame in 0..2 * rate {
            // Only the first of these presses is made on the ground.
            let step =
                hero.step(&world, DVec3::X, frame < rate / 2, 1.0 / f64::from(rate)).unwrap();
            assert_eq!(step.jumped, frame == 0);
            top = top.max(hero.position.y);
            landings.extend(step.landing);
        }
        assert!((top - 2.1).abs() < 1e-6, "{top}");
        let [landing] = landings[..] else { panic!("{landings:?}") };
        assert!((landing.speed - 8.0).abs() < 1e-4 && landing.point.y == 0.0, "{landing:?}");
        assert!((landing.point.x - 0.8).abs() <= 1.01 / f64::from(rate));
    }
}

#[test]
fn it_does_not_creep_on_a_walkable_slope() {
    for degrees in [1.0, 20.0, 44.0, 45.0] {
        let world = ramp(degrees);
        let mut hero = standing(&world, 2.0, 5.0);
        let start = hero.position;
        assert!((start.x - 2.0).abs() < 1e-9);
        let frames = walk(&mut hero, &world, DVec3::ZERO, 600);
        assert!(frames.iter().all(|(hero, step)| hero.position == start && step.landing.is_none()));
    }
}

#[test]
fn it_climbs_up_to_the_slope_limit_and_slides_off_the_rest() {
    for (degrees, limit) in
        [(30.0, 45.0), (45.0, 45.0), (47.0, 45.0), (70.0, 45.0), (58.0, 60.0), (30.0, 25.0)]
    {
        let world = ramp(degrees);
        let mut hero = standing(&world, -2.0, 1.0);
        hero.settings.max_slope = limit;
        let frames = walk(&mut hero, &world, dvec3(4.0, 0.0, 1.0), 240);
        assert!(frames.iter().all(|(hero, _)| hero.grounded), "{degrees}");
        let height = if degrees <= limit { 4.5 } else { 0.5 };
        assert!((hero.position.y - height).abs() < 1e-5, "{degrees}: {hero:?}");

        if degrees > limit {
            assert!((hero.position.z - 4.3).abs() < 1e-6, "it slides along the foot");
            for _ in 0..600 {
                hero.step(&world, DVec3::X, true, FRAME).unwrap();
                assert!(hero.position.y < 2.2, "it cannot hop up either");
            }
        }
    }
}

#[test]
fn it_takes_small_steps_up_and_down_without_leaving_the_ground() {
    for (rise, run) in [(0.05, 0.3), (0.18, 0.3), (0.3, 0.5), (0.3, 2.0)] {
        for speed in [0.7, 4.0, 12.0] {
            let (world, count) = (stairs(rise, run), (60.0 * (5.0 * run + 6.0) / speed) as usize);
            let mut hero = standing(&world, -1.0, 1.0);
            for (way, height) in [(1.0, 5.0 * rise), (-1.0, 0.0)] {
                let frames = walk(&mut hero, &world, way * speed * DVec3::X, count);
                assert!(
                    frames.iter().all(|(hero, step)| hero.grounded && step.landing.is_none()),
                    "{rise} {run} {speed} {way}"
                );
                assert!((hero.position.y - height - 0.5).abs() < 1e-5, "{rise} {run} {speed}");
            }
        }
    }
}

#[test]
fn a_tall_step_is_a_wall() {
    for rise in [0.32, 0.45, 0.6, 2.0] {
        for speed in [0.7, 4.0, 40.0] {
            let world = stairs(rise, 2.0);
            let mut hero = standing(&world, -1.0, 1.0);
            let frames = walk(&mut hero, &world, speed * DVec3::X, 120);
            assert!(
                frames.iter().all(|(hero, _)| (hero.position.y - 0.5).abs() < 1e-5),
                "{rise} {speed}"
            );
            assert!(hero.position.x < -0.4);
        }
    }
}

#[test]
fn it_snaps_to_ground_that_falls_away_but_not_down_a_cliff() {
    let slope = ramp(40.0);
    for (snap, stays) in [(0.3, true), (0.0, false)] {
        let mut hero = standing(&slope, 7.0, 5.0);
        hero.settings.snap_distance = snap;
        let frames = walk(&mut hero, &slope, -9.0 * DVec3::X, 90);
        assert_eq!(frames.iter().all(|(hero, _)| hero.grounded), stays);
    }

    let cliff = ramp(89.999);
    let frames = walk(&mut standing(&cliff, 2.0, 5.0), &cliff, -4.0 * DVec3::X, 120);
    let landings: Vec<_> = frames.iter().filter_map(|(_, step)| step.landing).collect();
    assert!(landings.len() == 1 && (12.0..12.7).contains(&landings[0].speed), "{landings:?}");
}

#[test]
fn a_ceiling_ends_a_jump() {
    let room = world(joined(&[0.0, 1.5].map(|y| profile(&[(-9.0, y), (9.0, y)]))));
    let mut hero = standing(&room, 0.0, 0.7);
    hero.step(&room, DVec3::ZERO, true, FRAME).unwrap();
    let frames = walk(&mut hero, &room, DVec3::ZERO, 20);
    assert!(frames.iter().all(|(hero, _)| hero.position.y < 1.0 + 1e-6) && hero.grounded);
}

#[test]
fn it_can_jump_out_of_a_steep_pit() {
    let world = world(pit(3, 30.0));
    let mut hero = standing(&world, 0.1, 9.0);
    assert!(hero.step(&world, DVec3::ZERO, true, FRAME).unwrap().jumped);
}

#[test]
fn it_follows_ground_that_is_dented_or_raised_under_it() {
    for depth in [0.2, -0.2, 1.5] {
        let mut world = floor();
        let mut hero = standing(&world, 0.0, 1.0);
        let spot = hero.position.with_y(0.0);
        world.refine(spot, 3.0, 0.2).unwrap();
        world.dent(Dent::new(spot, 3.0, depth)).unwrap();
        walk(&mut hero, &world, DVec3::ZERO, 60);
        assert!(hero.grounded && (hero.position.y - 0.5 + depth).abs() < 0.02, "{hero:?}");
    }
}

#[test]
fn wild_play_never_sinks_it_or_lets_it_out() {
    let dice = &mut Dice::new(12);
    for scale in [1e-5, 1.0, 1e4] {
        let mesh = joined(&[cave(dice, 7, 3.0), mapped(&hills(30), |p| p - 4.0 * DVec3::Y)]);
        let world = world(mapped(&mesh, |p| scale * p));
        let (mut hero, mut velocity) =
            (Character::new(DVec3::ZERO, 0.5 * scale).unwrap(), DVec3::ZERO);
        for _ in 0..6000 {
            if dice.0.u8(..30) == 0 {
                velocity = dice.way() * dice.size(1.0, 60.0) * scale;
            }
            hero.step(&world, velocity, dice.0.u8(..40) == 0, dice.size(0.002, 0.1)).unwrap();
            assert_eq!(world.closest_point(hero.position, 0.4999 * scale), Ok(None));
            assert!(hero.position.length() < 13.0 * scale && hero.position.y > -5.7 * scale);
        }
    }
}
