//! The same questions, put to parry3d.

use crate::dice::Dice;
use crate::meshes::{cave, hills, triangles, world};
use glam::DVec3;
use parry3d_f64::math::{Pose, Vector};
use parry3d_f64::query::{
    PointQuery, Ray, RayCast, ShapeCastOptions, cast_shapes, intersection_test,
};
use parry3d_f64::shape::{Ball, Cuboid, TriMesh, Triangle};

fn theirs(v: DVec3) -> Vector {
    Vector::from_array(v.to_array())
}

#[track_caller]
fn assert_agree(ours: Option<f64>, theirs: Option<f64>, tolerance: f64) {
    let close = ours.zip(theirs).is_some_and(|(a, b)| (a - b).abs() < tolerance);
    assert!(close || ours == theirs, "{ours:?} is not {theirs:?}");
}

#[test]
fn parry_agrees() {
    let (dice, here) = (&mut Dice::new(5), Pose::IDENTITY);
    for mesh in [hills(12), cave(dice, 7, 3.0)] {
        let vertices = mesh.positions().iter().map(|p| theirs(p.as_dvec3())).collect();
        let distinct = mesh.indices().iter().filter(|[a, b, c]| a != b && b != c && c != a);
        let parry = TriMesh::new(vertices, distinct.copied().collect()).unwrap();
        let (all, world, mut boxed) = (triangles(&mesh), world(mesh), Vec::new());
        for _ in 0..150 {
            let (p, d) = (dice.near(world.mesh(), 3.0), 8.0 * dice.point(1.0).normalize());
            let there = Pose::from_translation(theirs(p));

            let gap = world.closest_point(p, f64::INFINITY).unwrap().unwrap().distance;
            assert_agree(Some(gap), Some(parry.distance_to_local_point(theirs(p), false)), 1e-9);

            let ray = world.raycast(p, d, 80.0).unwrap().map(|hit| hit.distance / 8.0);
            assert_agree(
                ray,
                parry.cast_local_ray(&Ray::new(theirs(p), theirs(d)), 10.0, false),
                1e-9,
            );

            // Parry finds the touch by iteration.
            let (ball, options) =
                (Ball::new(0.6 * gap), ShapeCastOptions::with_max_time_of_impact(1.0));
            let cast = cast_shapes(&there, theirs(d), &ball, &here, Vector::ZERO, &parry, options);
            let sweep = world.sweep_sphere(p, ball.radius, d).unwrap().map(|hit| hit.time);
            assert_agree(sweep, cast.unwrap().map(|hit| hit.time_of_impact), 1e-5);

            let half = dice.point(2.0).abs();
            world.overlap_box(p - half, p + half, &mut boxed).unwrap();
            for (i, triangle) in all.iter().enumerate().step_by(3) {
                let [a, b, c] = triangle.corners.map(theirs);
                let met = intersection_test(
                    &there,
                    &Cuboid::new(theirs(half)),
                    &here,
                    &Triangle::new(a, b, c),
                );
                assert_eq!(boxed.contains(&(i as u32)), met.unwrap().intersecting);
            }
        }
    }
}
