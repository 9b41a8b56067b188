//! How time and memory grow from 100,000 triangles to 10 million.

mod workload;

use glam::DVec3;
use plumbline::{Dent, World};
use std::hint::black_box;
use std::time::Instant;
use workload::{RADIUS, Spot};

/// The median of five rounds, in microseconds for each spot.
fn time<T>(spots: &[Spot], mut query: impl FnMut(&Spot) -> T) -> f64 {
    let round = |spots: &[Spot]| {
        let start = Instant::now();
        spots.iter().for_each(|spot| drop(black_box(query(spot))));
        1e6 * start.elapsed().as_secs_f64() / spots.len() as f64
    };
    let mut times: Vec<f64> = spots.chunks(spots.len() / 5).map(round).collect();
    times.sort_by(f64::total_cmp);
    times[2]
}

fn main() {
    println!(
        "| triangles | build, ns a triangle | closest point, µs | raycast | swept sphere | dent | bytes a triangle |"
    );
    println!("| --: | --: | --: | --: | --: | --: | --: |");
    for cells in [224, 708, 2237] {
        let mesh = workload::terrain(cells);
        let (count, spots) = (mesh.indices().len(), workload::spots(&mesh, 100_000));
        let (mut built, mut seconds) = (None, 0.0);
        let memory = allocation_counter::measure(|| {
            let (copy, start) = (mesh.clone(), Instant::now());
            let world = built.insert(World::new(copy).unwrap());
            seconds = start.elapsed().as_secs_f64();
            world.normals();
        });
        let mut world = built.unwrap();
        let closest = time(&spots, |spot| world.closest_point(spot.near(), 1.5));
        let ray = time(&spots, |spot| world.raycast(spot.ray().0, spot.ray().1, 50.0));
        let sweep = time(&spots, |spot| world.sweep_sphere(spot.sweep().0, RADIUS, spot.sweep().1));
        let dent = |at: DVec3| Dent::new(at, 2.89, 0.02);
        let dent = time(&spots[..2500], |spot| world.dent(dent(spot.point)));
        let (build, bytes) =
            (1e9 * seconds / count as f64, memory.bytes_current as f64 / count as f64);
        println!(
            "| {count} | {build:.0} | {closest:.2} | {ray:.2} | {sweep:.2} | {dent:.1} | {bytes:.1} |"
        );
    }
}
