//! One recorded run gives one digest, here and in wasm (`tests/package/replay.test.js`).

use glam::{DVec3, dvec3};
use plumbline::{Character, Dent, Mesh, World};
use serde_json::{Value, from_value};

/// FNV-1a over the bits of every number in every answer.
struct Digest(u64);

impl Digest {
    fn add(&mut self, numbers: impl IntoIterator<Item = f64>) {
        for byte in numbers.into_iter().flat_map(f64::to_le_bytes) {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    fn hit(&mut self, number: f64, triangle: u32, vectors: &[DVec3]) {
        self.add([number, triangle.into()]);
        self.add(vectors.iter().flat_map(DVec3::to_array));
    }
}

fn play(
    world: &mut World,
    call: &str,
    a: &[f64],
    digest: &mut Digest,
) -> Result<(), plumbline::Error> {
    let v = |i: usize| dvec3(a[i], a[i + 1], a[i + 2]);
    match call {
        "closestPoint" => world
            .closest_point(v(0), a[3])?
            .iter()
            .for_each(|h| digest.hit(h.distance, h.triangle, &[h.point])),
        "raycast" => world
            .raycast(v(0), v(3), a[6])?
            .iter()
            .for_each(|h| digest.hit(h.distance, h.triangle, &[h.point, h.normal])),
        "sweepSphere" => world
            .sweep_sphere(v(0), a[3], v(4))?
            .iter()
            .for_each(|h| digest.hit(h.time, h.triangle, &[h.point, h.normal])),
        "refine" => digest.add([world.refine(v(0), a[3], a[4])? as f64]),
        "dent" => digest.add([world.dent(Dent::new(v(0), a[3], a[4]))? as f64]),
        "undo" => digest.add([world.undo().into()]),
        "slide" => {
            let mut at = v(0);
            for _ in 0..40 {
                let moved = world.move_sphere(at, a[3], v(4))?;
                at = moved.position;
                digest.add([at.x, at.y, at.z, moved.grounded.into()]);
                for c in &moved.contacts {
                    digest.hit(c.distance, c.triangle, &[c.point, c.normal]);
                }
            }
        }
        "hop" => {
            let mut hero = Character::new(v(0), a[3])?;
            for frame in 0..150 {
                let step = hero.step(world, v(4), frame % 70 == 60, 1.0 / 60.0)?;
                digest.add(hero.position.to_array());
                if let Some(l) = step.landing {
                    digest.hit(l.speed, l.triangle, &[l.point, l.normal]);
                    world.dent(Dent::new(l.point, 1.0, 0.01 * l.speed))?;
                }
            }
        }
        _ => panic!("no call is named {call}"),
    }
    Ok(())
}

#[test]
fn the_recorded_run_gives_its_digest() {
    let run: Value = serde_json::from_str(include_str!("../recorded-run.json")).unwrap();
    let positions: Vec<f32> = from_value(run["positions"].clone()).unwrap();
    let indices: Vec<u32> = from_value(run["indices"].clone()).unwrap();
    let calls: Vec<(String, Vec<f64>)> = from_value(run["calls"].clone()).unwrap();

    let mut world = World::new(Mesh::from_arrays(&positions, &indices).unwrap()).unwrap();
    let mut digest = Digest(0xcbf2_9ce4_8422_2325);
    for (call, arguments) in calls {
        play(&mut world, &call, &arguments, &mut digest).unwrap();
    }
    let vertices = world.mesh().positions().iter().chain(world.normals());
    digest.add(vertices.flat_map(|p| p.as_dvec3().to_array()));
    digest.add(world.mesh().indices().as_flattened().iter().map(|&i| i.into()));
    assert_eq!(format!("{:016x}", digest.0), run["digest"]);
}
