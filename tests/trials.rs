//! How often each flaw strikes on random input. The lessons quote these rates.

mod support;

use classic::Triangle;
use classic::repaired::{Closest, free_sphere, sweep_sphere};
use classic::{Foot, Order, Pick, Rules, Stored};
use fastrand::Rng;
use glam::{Vec3, vec3};
use plumbline::Feature;
use support::assert_within;

const SAMPLES: usize = 20_000;

/// The percentage of trials that fail. A trial that returns `None` is drawn again.
fn percent(mut fails: impl FnMut(&mut Rng) -> Option<bool>) -> f32 {
    let mut rng = Rng::with_seed(1999);
    let trials = std::iter::repeat_with(|| fails(&mut rng)).flatten().take(SAMPLES);
    100.0 * trials.filter(|&failed| failed).count() as f32 / SAMPLES as f32
}

fn between(rng: &mut Rng, low: f32, high: f32) -> f32 {
    (f64::from(low) + f64::from(high - low) * rng.f64()) as f32
}

fn point(rng: &mut Rng, half: f32) -> Vec3 {
    Vec3::from_array([(); 3].map(|()| between(rng, -half, half)))
}

/// A random triangle and the centre of a unit sphere that really overlaps it.
fn overlap(rng: &mut Rng) -> Option<(Triangle, Vec3, Closest)> {
    let triangle = Triangle::from([(); 3].map(|()| point(rng, 2.0)));
    let c = point(rng, 3.0);
    classic::repaired::touch(triangle, c, 1.0, &mut ()).map(|closest| (triangle, c, closest))
}

/// The ends of an edge that follows an axis, and a point beside it.
fn beside_an_axis_edge(rng: &mut Rng) -> (Vec3, Vec3, Vec3) {
    let (a, axis) = (point(rng, 10.0), Vec3::AXES[rng.usize(..3)]);
    let b = a + axis * (between(rng, -10.0, 10.0) - a.dot(axis));
    let aside = point(rng, 1.0).reject_from_normalized(axis);
    (a, b, a.lerp(b, between(rng, 0.05, 0.95)) + aside)
}

fn in_box(rules: Rules, a: Vec3, b: Vec3, g: Vec3) -> bool {
    let (low, high) = rules.edge_box(a, b);
    low.cmple(g).all() && g.cmple(high).all()
}

#[test]
fn one_overlap_in_five_is_missed_and_all_of_them_at_corners() {
    let missed = percent(|rng| {
        let (triangle, c, closest) = overlap(rng)?;
        let missed = classic::touch(triangle.into(), c, 1.0, Rules::default(), &mut ()).is_none();
        assert!(!missed || matches!(closest.feature, Feature::Corner(_)));
        Some(missed)
    });
    assert_within(missed, 20.0, 1.5);
}

#[test]
fn the_first_edge_is_wrong_about_one_time_in_six() {
    let wrong = |pick| {
        percent(|rng| {
            let (triangle, c, closest) = overlap(rng)?;
            matches!(closest.feature, Feature::Edge(_)).then_some(())?;
            let rules = Rules { pick, ..Rules::default() };
            let q = classic::touch(triangle.into(), c, 1.0, rules, &mut ())?;
            Some(c.distance(q) > closest.distance + 1e-4)
        })
    };
    assert_within(wrong(Pick::First), 16.0, 1.5);
    assert_eq!(wrong(Pick::Nearest), 0.0);
}

#[test]
fn ordering_whole_endpoints_empties_seven_boxes_in_eight() {
    let rejected = |order, offset: f32| {
        percent(|rng| {
            let (a, b) = (point(rng, 10.0) + offset, point(rng, 10.0) + offset);
            Some(!in_box(Rules { order, ..Rules::default() }, a, b, a.midpoint(b)))
        })
    };
    assert_within(rejected(Order::Endpoints, 0.0), 87.5, 1.0);
    assert_within(rejected(Order::Endpoints, 10.0), 75.0, 1.0);
    assert_eq!(rejected(Order::PerAxis, 0.0), 0.0);
}

#[test]
fn one_blended_foot_in_five_rounds_out_of_a_flat_box() {
    let rejected = |foot| {
        percent(|rng| {
            let (a, b, c) = beside_an_axis_edge(rng);
            let rules = Rules { foot, ..Rules::default() };
            Some(!in_box(rules, a, b, rules.foot_on_line(a, b, c)))
        })
    };
    assert_within(rejected(Foot::Blend), 20.0, 2.0);
    assert_eq!(rejected(Foot::Along), 0.0);
}

#[test]
fn a_foot_found_from_the_centre_rounds_out_less_often() {
    let rejected = percent(|rng| {
        let (a, b, c) = beside_an_axis_edge(rng);
        Some(!in_box(Rules::default(), a, b, c - (c - a).reject_from(b - a)))
    });
    assert!((1.0..10.0).contains(&rejected), "{rejected}");
}

#[test]
fn one_point_in_fifty_on_a_seam_is_lost() {
    let lost = |inside: fn(Triangle, Vec3) -> bool| {
        percent(|rng| {
            let a = point(rng, 10.0).with_y(0.0);
            let b = a + vec3(between(rng, 1.0, 10.0), 0.0, between(rng, 1.0, 10.0));
            let p = a.as_dvec3().lerp(b.as_dvec3(), rng.f64() * 0.9 + 0.05).as_vec3();
            let halves = [[a, a.with_z(b.z), b], [a, b, a.with_x(b.x)]];
            Some(!halves.into_iter().any(|half| inside(half.into(), p)))
        })
    };
    assert_within(lost(|t, p| classic::inside_crosses(t, Vec3::Y, p, &mut ())), 2.0, 0.3);
    assert_eq!(lost(|t, p| classic::repaired::contains(t, Vec3::Y, p, &mut ())), 0.0);
}

#[test]
fn a_tiled_floor_bumps_at_two_places_in_three() {
    let mut floor = Vec::new();
    for z in [-2.0, 0.0, 2.0] {
        for x in [-2.0, 0.0, 2.0] {
            let (a, b) = (vec3(x, 0.0, z), vec3(x + 2.0, 0.0, z + 2.0));
            floor.extend([[a, a.with_z(b.z), b], [a, b, a.with_x(b.x)]].map(Triangle::from));
        }
    }
    let stored: Vec<Stored> = floor.iter().map(|&triangle| triangle.into()).collect();
    let bumped = |push: &dyn Fn(Vec3) -> Vec3| {
        percent(|rng| {
            let c = vec3(between(rng, 0.0, 2.0), 0.8, between(rng, 0.0, 2.0));
            Some((push(c) - c).with_y(0.0).length() > 0.01)
        })
    };
    assert_within(bumped(&|c| classic::push_in_order(&stored, c, 1.0, &mut ())), 66.7, 2.5);
    assert_eq!(bumped(&|c| free_sphere(&floor, c, c, 1.0, &mut ()).center), 0.0);
}

#[test]
fn a_step_of_one_radius_goes_through_nine_times_in_ten_and_half_a_radius_never() {
    let through = |spacing| {
        percent(|rng| {
            let n = point(rng, 1.0).try_normalize()?;
            let (u, v) = n.any_orthonormal_pair();
            let floor = [Stored::from(Triangle::from([u - v, -u - v, v].map(|p| p * 10.0)))];
            let resolve = |c| classic::push_in_order(&floor, c, 1.0, &mut ());
            let end = classic::move_in_steps(n, -3.0 * n, spacing, resolve, &mut ());
            Some(end.is_nan() || end.dot(n) < 0.0)
        })
    };
    assert_within(through(1.0), 90.0, 2.0);
    assert_eq!(through(0.5), 0.0);
}

#[test]
fn one_crossing_edge_in_twenty_three_fits_between_the_spheres() {
    let skipped = percent(|rng| {
        let (x, y) = (between(rng, 2.0, 3.0), between(rng, 0.0, 0.9999));
        let fin = Triangle::new([x, y, -2.0], [x, y, 2.0], [x, y + 2.0, 0.0]);
        let d = 5.0 * Vec3::X;
        assert!(sweep_sphere(fin, Vec3::ZERO, 1.0, d, &mut ()).is_some());
        let resolve = |c| classic::push_in_order(&[fin.into()], c, 1.0, &mut ());
        Some(classic::move_in_steps(Vec3::ZERO, d, 1.0, resolve, &mut ()) == d)
    });
    assert_within(skipped, 100.0 / 23.0, 0.4);
}
