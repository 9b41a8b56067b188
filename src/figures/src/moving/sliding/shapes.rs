//! The library's mover, on five shapes.

use crate::prelude::*;

const R: f32 = 0.6;
const REACH: [[f32; 3]; 2] = [[-4.0, -1.5, -4.0], [4.0, 3.5, 3.0]];

pub static FIGURE: Figure = Figure {
    name: "sliding",
    camera: Camera::new([0.0, 0.6, 0.0], 10.0, 12.0, 32.0),
    inputs: &[
        Input::sphere(vec3(-2.6, 1.2, 1.4), REACH),
        Input::point("target", Ink::Move, vec3(3.0, 0.1, -1.4), REACH),
        Input::choice("shape", &["wall", "crease", "corner", "wedge", "seam"]),
    ],
    presets: &[
        Preset(
            "wall",
            pose!(shape = { "wall" }, center = [-2.6, 1.2, 1.4], target = [2, 1.2, -3.4]),
        ),
        Preset(
            "crease",
            pose!(shape = { "crease" }, center = [-2.8, 2.6, 1], target = [2.4, -1.2, 0.4]),
        ),
        Preset(
            "corner",
            pose!(shape = { "corner" }, center = [-2.4, 1.4, 1.2], target = [4, -1.5, -4]),
        ),
        Preset(
            "wedge",
            pose!(shape = { "wedge" }, center = [-3, 1, 0.4], target = [3.8, 0.6, 0.4]),
        ),
        Preset(
            "seam",
            pose!(shape = { "seam" }, center = [-2.6, 1.4, 0.8], target = [2.6, -1.2, 0.4]),
        ),
    ],
    listings: &["legs"],
    draw,
    ..Figure::PLAIN
};

fn mesh(shape: &str) -> Vec<Triangle> {
    let quad = |corner: [f32; 3], u: [f32; 3], v: [f32; 3]| {
        let [a, u, v] = [corner, u, v].map(Vec3::from);
        [Triangle::from([a, a + u, a + u + v]), [a, a + u + v, a + v].into()]
    };
    let (long, deep, up) = ([7.0, 0.0, 0.0], [0.0, 0.0, 4.0], [0.0, 2.4, 0.0]);
    let (floor, wall) = (quad([-3.5, 0.0, -1.5], long, deep), quad([-3.5, 0.0, -1.5], long, up));
    match shape {
        "wall" => wall.into(),
        "crease" => [
            quad([-3.5, 0.0, 0.0], long, [0.0, 1.9, -2.0]),
            quad([-3.5, 0.0, 0.0], long, [0.0, 0.9, 2.0]),
        ]
        .concat(),
        "corner" => [floor, wall, quad([2.5, 0.0, -1.5], deep, up)].concat(),
        "wedge" => [floor, quad([3.5, 0.0, -1.5], [-5.0, 2.0, 0.0], deep)].concat(),
        _ => [-3.5, 0.0].map(|x| quad([x, 0.0, -1.5], [3.5, 0.0, 0.0], deep)).concat(),
    }
}

fn draw(frame: &mut Frame) {
    let ([start, target], mesh) = (frame.points(["center", "target"]), mesh(frame.choice("shape")));
    let moved = super::world(&mesh).and_then(|world| {
        world.move_observed(start.into(), R.into(), (target - start).into(), frame).ok()
    });
    let (Some(moved), seen) = (moved, frame.seen()) else { return };
    mesh.iter().for_each(|&triangle| frame.triangle(triangle));
    frame.wish(start, target);
    frame.scene.sphere(start, R, Ink::Sphere).ghost();

    let mut path = vec![start];
    for step in seen.steps.iter().filter(|step| step.key != "legs.held") {
        path.push(step.vector("c"));
        if step.flag("hit") {
            frame.scene.sphere(step.vector("c"), R, Ink::Sphere).ghost().alpha(0.7);
            frame.scene.dot(step.vector("c"), Ink::Sphere).small();
        }
    }
    let at = path[path.len() - 1];
    frame.scene.path(&path, Ink::Sphere).width(2.5);
    frame.scene.sphere(at, R, Ink::Sphere);
    if let Some(step) =
        seen.steps.last().filter(|step| step.key == "legs.allowed" && !seen.overview)
    {
        frame.vector(at, step.vector("d").clamp_length_max(2.0), Ink::Move, "d");
    }
    for contact in moved
        .contacts
        .iter()
        .filter(|_| seen.steps.len() == frame.whole_run().steps.len())
        .collect::<Vec<_>>()
    {
        frame.scene.dot(contact.point.as_vec3(), Ink::Contact);
        frame.scene.line(contact.point.as_vec3(), at, Ink::Contact);
    }
    frame.note(say!("ends", contacts = moved.contacts.len()));
    frame.result("end", moved.position.as_vec3());
    frame.result("contacts", moved.contacts.len());
}
