//! A copy of each vertex for each triangle, against one that they share.

use crate::prelude::*;

/// A position, two colours, a normal and a texture coordinate.
const VERTEX_BYTES: usize = 12 + 4 + 4 + 12 + 8;
/// A record's box, and its three slots in the drawing array.
const RECORD_EXTRA: usize = 24 + 12;

pub static FIGURE: Figure = Figure {
    name: "shared-vertices",
    inputs: &[
        flat_point("vertex", Ink::Foot, [0.0, 0.0], [-4.0, -2.0, 4.0, 2.0]).snapping(0.25),
        Input::choice("store", &["copies", "shared"]),
        Input::slider("cells", Ink::Triangle, 100.0, [2.0, 200.0], 1.0),
    ],
    draw,
    ..flat([-4.8, -2.8], [4.8, 2.8])
};

fn draw(frame: &mut Frame) {
    let (handle, mut grid, shared) =
        (frame.point("vertex"), Grid::new(4, 2, 2.0).upright(), frame.choice("store") == "shared");
    let chosen = (0..grid.vertices.len())
        .min_by(|&a, &b| {
            grid.vertices[a].distance(handle).total_cmp(&grid.vertices[b].distance(handle))
        })
        .unwrap_or(0);
    grid.vertices[chosen] = handle;
    let users = grid.indices.iter().filter(|corners| corners.contains(&chosen)).count();
    for (triangle, corners) in grid.triangles().into_iter().zip(&grid.indices) {
        let drawn =
            triangle.corners.map(|p| p.lerp(centroid(triangle), if shared { 0.0 } else { 0.3 }));
        frame.flat_triangle(
            drawn.into(),
            Ink::Front,
            if corners.contains(&chosen) { 0.55 } else { 0.2 },
        );
        for (&p, &i) in drawn.iter().zip(corners) {
            let dot = frame.scene.dot(p, if i == chosen { Ink::Foot } else { Ink::Triangle });
            if i != chosen {
                dot.small();
            }
        }
    }
    let copies = if shared { 1 } else { 2 * users };
    let cells = frame.number("cells") as usize;
    let (triangles, vertices) = (2 * cells * cells, (cells + 1) * (cells + 1));
    let (before, after) = (
        triangles * (6 * VERTEX_BYTES + RECORD_EXTRA),
        vertices * VERTEX_BYTES + triangles * (12 + 24),
    );
    frame.note(say!("copies", shared, users, copies));
    frame.note(say!("bytes", triangles, before, after));
    frame.result("copies", copies);
    frame.result("saved", before - after);
}
