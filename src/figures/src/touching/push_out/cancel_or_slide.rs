//! Walking into a wall, one frame at a time.

use crate::prelude::*;

const WALL: Triangle = Triangle::new([-6.0, 0.0, 0.0], [6.0, 0.0, 0.0], [0.0, 4.5, 0.0]);
const RADIUS: f32 = 0.8;
/// Enough that no frame's move is as long as the radius.
const FRAMES: usize = 16;

const fn walker(input: Input) -> Input {
    input.keeping_to(Freedom::Plane(Vec3::Y))
}

pub static FIGURE: Figure = Figure {
    name: "cancel-or-slide",
    camera: Camera::new([-0.2, 1.0, 0.5], 13.4, 22.0, 38.0),
    ground: Some(Ground { height: 0.0, cell: 1.0 }),
    inputs: &[
        walker(Input::sphere(vec3(-3.0, RADIUS, 4.2), [[-4.5, RADIUS, 1.0], [4.5, RADIUS, 5.0]])),
        walker(Input::point(
            "target",
            Ink::Move,
            vec3(3.2, RADIUS, -3.4),
            [[-4.5, RADIUS, -3.5], [4.5, RADIUS, 5.0]],
        )),
        Input::choice("response", &["cancel", "slide"]),
    ],
    listings: &["cancel", "slide"],
    draw,
    ..Figure::PLAIN
};

fn draw(frame: &mut Frame) {
    let (start, target) = (frame.point("center"), frame.point("target"));
    let cancels = frame.choice("response") == "cancel";
    let respond = if cancels { classic::cancel_move } else { classic::slide_move };
    let d = (target - start) / FRAMES as f32;
    let end = (0..FRAMES).fold(start, |c, _| respond(WALL.into(), c, RADIUS, d, frame));

    let mut path = vec![start];
    path.extend(frame.seen().steps.iter().map(|step| step.vector("c")));
    let now = path[path.len() - 1];

    frame.triangle(WALL);
    frame.scene.line(WALL.corners[0], WALL.corners[1], Ink::Triangle).bold();
    frame.scene.drop_line(WALL.corners[2]);
    frame.scene.right_angle(Vec3::ZERO, Vec3::Y, Vec3::Z, Ink::Back);
    frame.scene.line(Vec3::ZERO, Vec3::Z, Ink::Back).thin();
    frame.scene.drop_line(target);
    frame.wish(start, target);
    frame.scene.sphere(start, RADIUS, Ink::Sphere).ghost();
    frame.scene.path(&path, Ink::Sphere);
    for &center in &path {
        frame.scene.dot(center, Ink::Sphere).small();
    }
    frame.scene.sphere(now, RADIUS, Ink::Sphere);
    frame.mark(now, Vec3::Y, Ink::Sphere, "C");

    frame.note(say!(
        "progress",
        made = (end.x - start.x).abs(),
        wanted = (target.x - start.x).abs()
    ));
    frame.result("end", end);
}
