//! Stage 1: the height above the plane, the first rejection, and the foot.

use crate::prelude::*;

pub static FIGURE: Figure = Figure {
    name: "perpendicular-foot",
    inputs: &[
        Input::sphere(vec3(-0.45, 2.75, 0.75), slope::BOUNDS),
        Input::radius(1.25, [0.4, 1.8], 0.05),
    ],
    presets: &[
        Preset("far", &[("center", Setting::at(-1.2, 3.5, 0.6)), ("radius", Setting::Number(1.0))]),
        Preset(
            "behind",
            &[("center", Setting::at(1.1, 1.1, 0.5)), ("radius", Setting::Number(1.0))],
        ),
        Preset(
            "beside",
            &[("center", Setting::at(2.3, 3.1, -0.9)), ("radius", Setting::Number(1.0))],
        ),
    ],
    listings: &["foot"],
    draw,
    ..slope::STAGE
};

fn draw(frame: &mut Frame) {
    let (triangle, c, r) = (slope::TRIANGLE, frame.point("center"), frame.number("radius"));
    let plane = classic::store_plane(triangle, &mut ());
    let near = classic::foot_on_plane(plane, c, r, frame).is_some();
    let (n, h) = (plane.normal, frame.whole_run().steps[1].number("h"));
    let (seen, f) = (frame.seen(), c - h * n);

    frame.triangle(triangle);
    frame.sheet(centroid(triangle), n, 2.9, Ink::Triangle);
    frame.sphere(c, r);
    if seen.has("foot.found") {
        frame.mark(f, -h * n + Vec3::X * 0.5, Ink::Foot, "F");
    }
    if seen.has("foot.height") {
        frame.perpendicular(c, f, -n.cross(Vec3::Z), Ink::Foot);
        frame.label(c.lerp(f, 0.35), Vec3::X, Ink::Foot, ("h", h));
    }
    if seen.has("foot.compare") {
        frame.cut(triangle, c, r);
    }
    let base = triangle.corners[1].lerp(centroid(triangle), 0.25);
    frame.vector(base, n, Ink::Normal, "n");
    frame.scene.dot(base, Ink::Normal).small();

    frame.check(near, say!("verdict", near, size = h.abs(), r));
    frame.result("triangle", triangle);
    frame.result("normal", n);
    frame.result("foot", f);
    frame.result("height", h);
    frame.result("distance", h.abs());
    frame.result("near", near);
}
