//! Space, coloured by the part of the triangle that is nearest.

use crate::prelude::*;
use plumbline::Feature;

const RADIUS: f32 = 0.7;
/// Far enough to leave the stage.
const REACH: f32 = 30.0;

const fn corner(index: usize, x: f32, z: f32) -> Input {
    Input::point(
        CORNERS[index],
        Ink::Triangle,
        vec3(x, 0.0, z),
        [[-4.0, 0.0, -4.0], [4.0, 0.0, 4.0]],
    )
    .keeping_to(Freedom::Plane(Vec3::Y))
}

pub static FIGURE: Figure = Figure {
    name: "seven-regions",
    camera: Camera::new([0.0, 0.0, 0.0], 10.5, 0.0, 50.0),
    inputs: &[
        Input::sphere(vec3(1.75, 0.9, 0.0), [[-6.0, 0.0, -6.0], [6.0, 3.0, 6.0]]),
        corner(0, -2.0, 1.3),
        corner(1, 2.0, 1.5),
        corner(2, -0.2, -1.8),
    ],
    presets: &[
        Preset("face", &[("center", Setting::at(0.0, 1.0, 0.4))]),
        Preset("edge", &[("center", Setting::at(1.75, 0.9, 0.0))]),
        Preset("corner", &[("center", Setting::at(-3.2, 1.0, 2.0))]),
    ],
    draw,
    ..Figure::PLAIN
};

fn draw(frame: &mut Frame) {
    let (triangle, c) = (frame.dragged_triangle(), frame.point("center"));
    let closest = repaired::closest_point(triangle, c, &mut ());
    frame.sphere(c, RADIUS);
    frame.contact(c, closest.point);
    frame.scene.line(c, c.with_y(0.0), Ink::Foot).dotted();
    frame.scene.dot(c.with_y(0.0), Ink::Foot).small();

    if let Some(plane) = repaired::plane_of(triangle, &mut ()) {
        let outward = triangle.edges().map(|(a, b)| (b - a).cross(plane.normal).normalize());
        for (index, (a, b)) in triangle.edges().into_iter().enumerate() {
            let (before, out) = (outward[(index + 2) % 3], outward[index]);
            let between = (before + out).normalize_or((a - b).normalize());
            let strength = |feature| if closest.feature == feature { 0.36 } else { 0.13 };

            let strip = [a, b, b + out * REACH, a + out * REACH];
            frame.scene.patch(&strip, Ink::Edge, strength(Feature::Edge(index as u8))).fading();
            let fan = [a, a + before * REACH, a + between * REACH, a + out * REACH];
            frame.scene.patch(&fan, Ink::Normal, strength(Feature::Corner(index as u8))).fading();
            for end in [a, b] {
                frame.scene.line(end, end + out * REACH, Ink::Text).thin().alpha(0.4).fading();
            }
            frame.label(
                a.midpoint(b) + 2.4 * out,
                Vec3::ZERO,
                Ink::Edge,
                say!("edge-region", index),
            );
            frame.label(a + 1.4 * between, Vec3::ZERO, Ink::Normal, say!("corner-region", index));
        }
        frame.label(centroid(triangle), Vec3::ZERO, Ink::Triangle, say!("face-region"));
    }

    let (kind, index) = match closest.feature {
        Feature::Face => ("face", 0),
        Feature::Edge(index) => ("edge", index),
        Feature::Corner(index) => ("corner", index),
    };
    if kind == "face" {
        frame.scene.patch(&triangle.corners, Ink::Triangle, 0.25);
    }
    frame.note(say!(kind, index = usize::from(index)));
    frame.result("feature", kind);
    frame.result("nearest", closest.point);
}
