//! Old normals light a dent as if it were flat.

use crate::changing::{FLOOR, landing};
use crate::prelude::*;

pub static FIGURE: Figure = Figure {
    name: "stale-normals",
    inputs: &[landing(0.0, 0.0, 170.0, 5.0), Input::choice("normals", &["stale", "renewed"])],
    draw,
    ..FLOOR
};

fn draw(frame: &mut Frame) {
    let (q, mut grid) = (frame.point("landing"), Grid::new(10, 10, 36.0));
    classic::ground::smooth_dent(&mut grid.vertices, q, &mut ());
    let indices = grid.indices.iter().map(|corners| corners.map(|i| i as u32)).collect();
    let Ok(right) = plumbline::Mesh::new(grid.vertices.clone(), indices).map(|mesh| mesh.normals())
    else {
        return;
    };
    let stale = frame.choice("normals") == "stale";
    let normal = |i: usize| if stale { Vec3::Y } else { right[i] };

    for corners in &grid.indices {
        let mean = corners.iter().map(|&i| normal(i)).sum::<Vec3>().normalize();
        frame.scene.facet(corners.map(|i| grid.vertices[i]), mean, Ink::Front);
    }
    let changed: Vec<usize> = (0..right.len()).filter(|&i| right[i] != Vec3::Y).collect();
    for &i in &changed {
        frame
            .scene
            .arrow(grid.vertices[i], grid.vertices[i] + 26.0 * normal(i), Ink::Normal)
            .thin();
    }
    frame.mark(q, Vec3::Y, Ink::Contact, "Q");
    let worst = changed
        .iter()
        .map(|&i| normal(i).cross(right[i]).length().asin().to_degrees())
        .fold(0.0, f32::max);
    frame.check(
        !stale,
        say!("tally", stale, count = changed.len(), degrees = worst.round() as usize),
    );
    frame.result("outdated", changed.len());
}
