//! Drops a sphere on a ramp and prints where it lands: `cargo run --example drop`.

use plumbline::{Triangle, Vec3, sweep_sphere};

fn main() {
    let ramp = Triangle::new([-4.0, 0.0, -4.0], [-4.0, 0.0, 4.0], [4.0, 2.0, 0.0]);
    let (center, radius) = (Vec3::new(0.0, 10.0, 0.0), 0.5);
    let fall = Vec3::new(0.0, -100.0, 0.0);

    match sweep_sphere(ramp, center, radius, fall, &mut ()) {
        Some(hit) => {
            println!("touches the {:?} at {:.2}", hit.feature, hit.point);
            println!("stops with its centre at {:.2}", center + hit.time * fall);
        }
        None => println!("falls past"),
    }
}
