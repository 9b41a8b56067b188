//! One push: away from the contact, until the gap is one radius.

use crate::prelude::*;

/// Level, so that a centre can lie exactly on it.
const TRIANGLE: Triangle = Triangle::new([-2.8, 1.5, 1.6], [2.6, 1.5, 1.8], [-0.2, 1.5, -2.6]);
const RADIUS: f32 = 1.0;

pub static FIGURE: Figure = Figure {
    name: "push-out",
    camera: Camera::new([0.2, 1.6, 0.0], 8.0, 12.0, 25.0),
    inputs: &[Input::sphere(vec3(1.5, 1.75, -0.6), slope::BOUNDS), METHOD],
    presets: &[
        Preset("face", &[("center", Setting::at(0.0, 1.85, 0.3))]),
        Preset("corner", &[("center", Setting::at(2.85, 1.7, 1.9))]),
        Preset("on-surface", &[("center", Setting::at(0.0, 1.5, 0.3))]),
        Preset("through", &[("center", Setting::at(0.0, 1.25, 0.3))]),
    ],
    listings: &["shove", "push"],
    draw,
    ..slope::STAGE
};

fn draw(frame: &mut Frame) {
    let c = frame.point("center");
    frame.triangle(TRIANGLE);
    let Some(contact) = repaired::touch(TRIANGLE, c, RADIUS, &mut ()) else {
        frame.sphere(c, RADIUS);
        frame.note(say!("clear"));
        return frame.result("pushed", c);
    };
    let (q, from_above) = (contact.point, c.with_y(4.0));
    let pushed = if is_repaired(frame) {
        repaired::push_out(TRIANGLE, from_above, c, q, RADIUS, frame)
    } else {
        classic::push_out(c, q, RADIUS, frame)
    };

    // Both functions take the same three steps.
    let reached = frame.seen().steps.len();
    if reached == 3 && pushed.is_finite() {
        frame.scene.sphere(c, RADIUS, Ink::Sphere).ghost();
        frame.mark(c, Vec3::NEG_X, Ink::Sphere, "C");
        frame.scene.sphere(pushed, RADIUS, Ink::Sphere);
        frame.scene.arrow(c, pushed, Ink::Move);
        frame.mark(pushed, Vec3::X, Ink::Sphere, say!("pushed-centre"));
    } else if reached == 3 {
        frame.scene.sphere(c, RADIUS, Ink::No).ghost();
        frame.flag(c, Vec3::NEG_X, "vanished");
    } else {
        frame.sphere(c, RADIUS);
        frame.cut(TRIANGLE, c, RADIUS);
    }
    if reached == 2 && pushed.is_finite() {
        frame.vector(q, (pushed - q) / RADIUS, Ink::Move, say!("away"));
    }
    frame.contact(c, q);

    if pushed.is_nan() {
        frame.check(false, say!("nan"));
    } else {
        frame.note(say!("pushed", depth = RADIUS - contact.distance, pushed));
    }
    frame.result("pushed", pushed);
}
