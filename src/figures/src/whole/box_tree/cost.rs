//! The tests that one query makes, against the size of the mesh. Each is counted by running it.

use crate::prelude::*;
use classic::ground::{distance_to_box, triangle_box};
use classic::tree::{Node, descend};
use plumbline::trace::Trace;
use std::sync::OnceLock;

const CHART: Chart = Chart(Vec3::ZERO, [5.0, 4.0]);
/// The meshes are squares of 2, 4, 8 and so on cells a side.
const SIZES: usize = 6;
const KEYS: [(&str, Ink); 4] =
    [("every", Ink::No), ("boxes", Ink::Triangle), ("tree", Ink::Box), ("tuned", Ink::Sphere)];

pub static FIGURE: Figure = Figure {
    name: "tree-cost",
    inputs: &[on_line("size", Ink::Text, 3.0, 0.0, [0.0, 5.0], 0.25)],
    draw,
    ..flat([-1.0, -0.85], [5.5, 4.3])
};

/// The mesh's size, then the box tests and the triangle tests of each method.
fn measure(size: usize) -> (usize, [[usize; 2]; 4]) {
    let (mesh, c, r) = (Grid::new(2 << size, 2 << size, 1.0).triangles(), vec3(0.3, 0.2, 0.6), 0.5);
    let boxed = mesh
        .iter()
        .filter(|&&t| distance_to_box(triangle_box(t, &mut ()), c, &mut ()) <= r)
        .count();
    let mut found = Vec::new();
    let tests = descend(&Node::new(&mesh), c, r, &mut found, &mut ());

    let soup =
        plumbline::Mesh::from_soup(mesh.iter().flat_map(|triangle| triangle.corners).collect());
    let mut trace = Trace { visits: Some(Vec::new()), ..Trace::default() };
    _ = soup.and_then(plumbline::World::new).and_then(|world| {
        trace.during(|| world.overlap_sphere(c.into(), r.into(), &mut Vec::new()))
    });
    let nodes = trace.visits.map_or(0, |visits| visits.len()) - trace.triangles;
    (
        mesh.len(),
        [[0, mesh.len()], [mesh.len(), boxed], [tests, found.len()], [nodes, trace.triangles]],
    )
}

fn draw(frame: &mut Frame) {
    static COUNTS: OnceLock<[(usize, [[usize; 2]; 4]); SIZES]> = OnceLock::new();
    let (counts, handle) =
        (COUNTS.get_or_init(|| std::array::from_fn(measure)), frame.point("size"));
    let chosen = handle.x.round() as usize;
    let across = |size: usize| size as f32 / (SIZES - 1) as f32;
    let columns: Vec<_> =
        counts.iter().enumerate().map(|(size, count)| (across(size), count.0)).collect();
    CHART.axes(frame, &columns, &[(0.0, 1), (0.25, 10), (0.5, 100), (0.75, 1000), (1.0, 10_000)]);
    frame.label(CHART.at(0.5, -0.17), Vec3::ZERO, Ink::Back, say!("size-axis"));
    frame.label(CHART.at(0.0, 0.93), Vec3::X, Ink::Back, say!("tests-axis"));
    frame.scene.line(handle, CHART.at(across(chosen), 0.0), Ink::Text).bold();
    frame
        .scene
        .line(CHART.at(across(chosen), 0.0), CHART.at(across(chosen), 1.0), Ink::Text)
        .dotted();
    frame.scene.dot(handle, Ink::Text);

    for (method, (key, ink)) in KEYS.into_iter().enumerate() {
        // A box costs about a tenth of a triangle.
        let cost = |[boxes, triangles]: [usize; 2]| boxes as f32 / 10.0 + triangles as f32;
        let points: Vec<_> = (0..SIZES)
            .map(|size| CHART.at(across(size), cost(counts[size].1[method]).log10() / 4.0))
            .collect();
        frame.scene.path(&points, ink).width(2.5);
        frame.scene.dot(points[chosen], ink);
        let side = if method == 3 { Vec3::NEG_Y } else { vec3(-0.4, 1.0, 0.0) };
        frame.label(
            points[4].lerp(points[5], 0.4),
            side,
            ink,
            say!(["name.every", "name.boxes", "name.tree", "name.tuned"][method]),
        );
        let [boxes, triangles] = counts[chosen].1[method];
        frame.note(say!(key, boxes, triangles));
        frame.result(key, vec![boxes, triangles]);
    }
}
