//! Dropping a coordinate casts the triangle's shadow on a wall of the room.

use crate::prelude::*;
use classic::Zero;
use glam::Mat3;

/// The corner of the room, where its floor and two walls meet.
const ROOM: Vec3 = vec3(-3.0, 0.0, -3.0);
const MIDDLE: Vec3 = vec3(0.0, 2.6, 0.0);

pub static FIGURE: Figure = Figure {
    name: "drop-an-axis",
    camera: Camera::new([0.0, 2.3, 0.0], 11.8, 38.0, 24.0),
    inputs: &[
        Input::sphere(vec3(0.3, 3.7, 0.9), [[-3.0, 0.0, -3.0], [3.0, 5.0, 3.0]]),
        Input::slider("tilt", Ink::Triangle, 35.0, [0.0, 90.0], 1.0),
        Input::slider("turn", Ink::Triangle, 15.0, [0.0, 90.0], 1.0),
        Input::choice("drop", &["y", "z", "x", "largest"]),
    ],
    presets: &[
        Preset("floor", &[("tilt", Setting::Number(0.0))]),
        Preset("wall", &[("tilt", Setting::Number(90.0))]),
    ],
    draw,
    ..Figure::PLAIN
};

fn draw(frame: &mut Frame) {
    let [tilt, turn] = ["tilt", "turn"].map(|name| frame.number(name).to_radians());
    let pose = Mat3::from_rotation_y(turn) * Mat3::from_rotation_x(tilt);
    let level = [vec3(-2.0, 0.0, 1.2), vec3(2.0, 0.0, 1.2), vec3(0.0, 0.0, -1.9)];
    let triangle = Triangle::from(level.map(|corner| MIDDLE + pose * corner));
    let (c, n) = (frame.point("center"), pose.y_axis);
    let f = c - n * n.dot(c - MIDDLE);

    let named = ["x", "y", "z"].iter().position(|name| *name == frame.choice("drop"));
    let axis = named.unwrap_or(n.abs().max_position());
    let inside = classic::inside_flat(triangle, f, axis, Zero::Inside, &mut ());
    let cast = |point: Vec3| point + Vec3::AXES[axis] * (ROOM - point)[axis];

    for (wall, name) in ["wall-x", "wall-y", "wall-z"].into_iter().enumerate() {
        let [u, v] = [1, 2].map(|i| Vec3::AXES[(wall + i) % 3] * vec3(6.0, 5.0, 6.0));
        let outline = [ROOM, ROOM + u, ROOM + u + v, ROOM + v, ROOM];
        frame.scene.patch(&outline[..4], Ink::Back, if wall == axis { 0.1 } else { 0.03 });
        frame.scene.path(&outline, Ink::Back).thin().alpha(0.45);
        frame.label(ROOM + 0.88 * (u + v), Vec3::ZERO, Ink::Back, say!(name));
    }
    frame.triangle(triangle);
    let [a, b, d] = triangle.corners.map(cast);
    frame.scene.patch(&[a, b, d], Ink::Text, 0.16);
    frame.scene.path(&[a, b, d, a], Ink::Text).width(1.25).alpha(0.7);
    for corner in triangle.corners {
        frame.scene.line(corner, cast(corner), Ink::Text).dotted().alpha(0.4);
    }
    frame.perpendicular(c, f, pose.x_axis, Ink::Foot);
    frame.scene.line(f, cast(f), Ink::Foot).dotted();
    frame.mark(c, Vec3::X, Ink::Sphere, "C");
    frame.mark(f, Vec3::NEG_X, Ink::Foot, "F");
    frame.mark(cast(f), Vec3::X, Ink::Foot, "P");

    // A shadow keeps this share of the area.
    let share = n[axis].abs();
    frame.note(say!("share", percent = (100.0 * share).round() as usize, n));
    if share < 1e-3 {
        frame.note(say!("collapsed"));
    } else {
        frame.check(inside, say!("verdict", inside));
    }
    frame.result("foot", f);
    frame.result("axis", axis);
    frame.result("inside", inside);
}
