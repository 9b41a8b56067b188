//! The library against a slow search, on ordinary and nasty triangles, at three scales.

mod support;

use glam::DVec3;
use plumbline::geometry::{
    Feature, Triangle, closest_point, free_sphere, ray_triangle, sweep_sphere,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use support::brute;

/// Small whole numbers make ties, parallel edges and repeated corners common.
fn point() -> impl Strategy<Value = DVec3> {
    prop_oneof![
        3 => prop::array::uniform3(-3f64..3.0).prop_map(DVec3::from),
        1 => prop::array::uniform3(-2i8..=2).prop_map(|p| DVec3::from(p.map(f64::from))),
    ]
}

fn triangle() -> impl Strategy<Value = Triangle> {
    let thin = (point(), point(), point(), -1f64..2.0, 0..17)
        .prop_map(|(a, b, off, t, digits)| [a, b, a.lerp(b, t) + off * 0.1f64.powi(digits)]);
    prop_oneof![
        4 => prop::array::uniform3(point()),
        2 => thin,
        1 => (point(), point()).prop_map(|(a, b)| [a, a, b]),
        1 => point().prop_map(|a| [a; 3]),
    ]
    .prop_map(Triangle::from)
}

fn scale() -> impl Strategy<Value = f64> {
    prop::sample::select(&[1e-6, 1.0, 1e5][..])
}

fn scaled(triangle: Triangle, scale: f64) -> Triangle {
    triangle.corners.map(|corner| corner * scale).into()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1999),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn closest_point_is_the_nearest(triangle in triangle(), c in point(), scale in scale()) {
        let (triangle, c) = (scaled(triangle, scale), c * scale);
        let tolerance = 1e-8 * scale;
        let closest = closest_point(triangle, c, &mut ());
        let distance = brute::distance(triangle, c);
        prop_assert!((closest.distance - distance).abs() < tolerance);
        prop_assert!((c.distance(closest.point) - distance).abs() < tolerance);

        let part = match closest.feature {
            Feature::Face => triangle,
            Feature::Edge(i) => {
                let (a, b) = triangle.edges()[usize::from(i)];
                [a, b, b].into()
            }
            Feature::Corner(i) => [triangle.corners[usize::from(i)]; 3].into(),
        };
        prop_assert!(brute::distance(part, closest.point) < tolerance);
    }

    #[test]
    fn sweep_stops_at_the_first_touch(
        triangle in triangle(), c in point(), to in point(), r in 0.05f64..2.0, scale in scale(),
    ) {
        let (triangle, c, d, r) = (scaled(triangle, scale), c * scale, (to - c) * scale, r * scale);
        let tolerance = 1e-7 * scale;
        let gap = |t: f64| brute::distance(triangle, c + t * d) - r;
        let hit = sweep_sphere(triangle, c, r, d, &mut ());

        // Up to the hit, or to the end, the sphere gets no deeper than it began.
        let end = hit.map_or(1.0, |hit| hit.time);
        let deepest = gap(end * brute::lowest(|t| gap(end * t)));
        prop_assert!(deepest > gap(0.0).min(0.0) - tolerance);
        if let Some(hit) = hit {
            prop_assert!(gap(end) < tolerance);
            prop_assert!(hit.normal.is_normalized());
            prop_assert!(hit.normal.dot(d) <= 1e-3 * d.length());
            prop_assert!(brute::distance(triangle, hit.point) < tolerance);
        }
    }

    #[test]
    fn one_push_frees_a_sphere_from_one_triangle(
        triangle in triangle(), c in point(), from in point(), r in 0.5f64..3.0, scale in scale(),
    ) {
        let (triangle, c, r) = (scaled(triangle, scale), c * scale, r * scale);
        let freed = free_sphere(&[triangle], from * scale, c, r, &mut ());
        let before = brute::distance(triangle, c);
        prop_assert!(freed.clear);
        prop_assert!(brute::distance(triangle, freed.center) > 0.999 * r);
        prop_assert!(c.distance(freed.center) <= (r - before).max(0.0) + 1e-3 * r);
    }

    #[test]
    fn no_ray_leaves_a_closed_mesh(
        jitter in prop::array::uniform4(point()), inside in point(), t in 0f64..1.0,
        ends in (0..4usize, 0..4usize), scale in scale(),
    ) {
        let regular = [[1., 1., 1.], [1., -1., -1.], [-1., 1., -1.], [-1., -1., 1.]];
        let v: [DVec3; 4] = std::array::from_fn(|i| (DVec3::from(regular[i]) * 9. + jitter[i]) * scale);
        let p = inside * 0.1 * scale;
        let d = v[ends.0].lerp(v[ends.1], t) - p;
        let faces = [[0, 1, 2], [0, 3, 1], [0, 2, 3], [1, 3, 2]].map(|f| Triangle::from(f.map(|i| v[i])));

        let ray = faces.iter().find_map(|&face| ray_triangle(face, p, d, &mut ()));
        prop_assert!(ray.is_some_and(|(t, _)| (t - 1.0).abs() < 1e-12));
        prop_assert!(faces.iter().any(|&face| sweep_sphere(face, p, 0.0, 2.0 * d, &mut ()).is_some()));
    }
}

#[test]
fn a_touching_sphere_slides_and_leaves_freely() {
    let floor = Triangle::new([-9., 0., -9.], [0., 0., 9.], [9., 0., -9.]);
    for d in [DVec3::X, DVec3::Y, DVec3::ZERO, 100.0 * DVec3::Z] {
        assert_eq!(sweep_sphere(floor, DVec3::Y, 1.0, d, &mut ()), None, "{d}");
    }
    let dive = sweep_sphere(floor, DVec3::Y, 1.0, DVec3::new(1.0, -1e-4, 0.0), &mut ());
    assert_eq!(dive.map(|hit| (hit.time, hit.normal)), Some((0.0, DVec3::Y)));
}
