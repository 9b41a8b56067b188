//! A character hops across a floor of two triangles, and dents it
//! where it lands: `cargo run -p plumbline --example footprints`.

use plumbline::glam::dvec3;
use plumbline::{Character, Dent, Error, Mesh, World};

fn main() -> Result<(), Error> {
    let corners = [-9., 0., -9., -9., 0., 9., 9., 0., 9., 9., 0., -9.];
    let floor = Mesh::from_arrays(&corners, &[0, 1, 2, 0, 2, 3])?;
    let mut world = World::new(floor)?;
    let mut hero = Character::new(dvec3(-7.0, 2.0, 0.0), 0.5)?;

    for _ in 0..200 {
        let east = dvec3(4.0, 0.0, 0.0);
        let step = hero.step(&world, east, true, 1.0 / 60.0)?;
        if let Some(landing) = step.landing {
            let (spot, depth) = (landing.point, 0.03 * landing.speed);
            world.refine(spot, 1.0, 0.3)?;
            let moved = world.dent(Dent::new(spot, 1.0, depth))?;
            println!("landed at {spot:.1}, and moved {moved} vertices");
        }
    }
    Ok(())
}
