//! The classic methods beside their repairs, on one triangle and on a mesh.

mod workload;

use classic::ground::{distance_to_box, triangle_box};
use classic::repaired::{closest_point, sweep_sphere};
use classic::tree::{Node, descend};
use classic::{Rules, Stored, Triangle};
use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use glam::Vec3;
use plumbline::World;
use std::hint::black_box;

/// An endless run of seeded triangles, each with a unit sphere's centre and a direction.
fn samples() -> impl Iterator<Item = (Stored, Vec3, Vec3)> {
    let mut rng = fastrand::Rng::with_seed(1999);
    let mut point = || Vec3::from_array([(); 3].map(|()| 4.0 * rng.f32() - 2.0));
    let sample = |_| {
        let triangle = Triangle::from([point(), point(), point()]);
        (triangle.into(), point(), point().normalize())
    };
    (0..1024).map(sample).collect::<Vec<_>>().into_iter().cycle()
}

fn measure<T>(bencher: &mut criterion::Bencher, query: impl Fn(Stored, Vec3, Vec3) -> T) {
    let mut samples = samples();
    bencher.iter(|| samples.next().map(|(stored, c, v)| query(black_box(stored), c, v)));
}

fn touching(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("touch");
    let boxes: Vec<_> = samples()
        .take(1024)
        .map(|(stored, c, _)| (triangle_box(stored.triangle, &mut ()), c))
        .collect();
    let mut boxes = boxes.iter().cycle();
    group.bench_function("box", |b| {
        b.iter(|| boxes.next().map(|&(bounds, c)| distance_to_box(black_box(bounds), c, &mut ())));
    });
    group.bench_function("four stages", |b| {
        measure(b, |stored, c, _| classic::touch(stored, c, 1.0, Rules::default(), &mut ()));
    });
    group.bench_function("closest point", |b| {
        measure(b, |stored, c, _| closest_point(stored.triangle, c, &mut ()));
    });
}

fn moving(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("move, by length in radii");
    for length in [1.0, 10.0, 100.0] {
        group.bench_function(BenchmarkId::new("substeps", length), |b| {
            measure(b, |stored, c, v| {
                let resolve = |c| classic::push_in_order(&[stored], c, 1.0, &mut ());
                classic::move_in_steps(c, length * v, 1.0, resolve, &mut ())
            });
        });
        group.bench_function(BenchmarkId::new("sweep", length), |b| {
            measure(b, |stored, c, v| sweep_sphere(stored.triangle, c, 1.0, length * v, &mut ()));
        });
    }
}

/// The lesson's tree beside the library's, each finding what a sphere touches.
fn trees(criterion: &mut Criterion) {
    let mesh = workload::terrain(256);
    let corners = |corners: &[u32; 3]| corners.map(|i| mesh.positions()[i as usize]).into();
    let triangles: Vec<Triangle> = mesh.indices().iter().map(corners).collect();
    let (plain, spots) = (Node::new(&triangles), workload::spots(&mesh, 100_000));
    let (tuned, mut centers) =
        (World::new(mesh).unwrap(), spots.iter().map(|spot| spot.sunk()).cycle());
    let (mut found, mut contacts) = (Vec::new(), Vec::new());

    let mut group = criterion.benchmark_group("sphere among 130k triangles");
    group.bench_function("plain tree", |b| {
        b.iter(|| {
            let c = centers.next().unwrap().as_vec3();
            found.clear();
            descend(&plain, c, 0.5, &mut found, &mut ());
            found.retain(|&i| classic::repaired::touch(triangles[i], c, 0.5, &mut ()).is_some());
        });
    });
    group.bench_function("tuned tree", |b| {
        b.iter(|| tuned.overlap_sphere(centers.next().unwrap(), 0.5, &mut contacts));
    });
}

criterion_group!(benches, touching, moving, trees);
criterion_main!(benches);
