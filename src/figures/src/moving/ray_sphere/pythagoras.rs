//! Two right-angled triangles lead from P to H.

use super::RADIUS;
use crate::prelude::*;
use classic::Reading;

const AIM: [Input; 2] = super::aim([-11.0, 1.5], [9.0, 4.5]);

pub static FIGURE: Figure = Figure {
    name: "ray-sphere",
    inputs: &[AIM[0], AIM[1], Input::choice("sign", &["from-center", "to-center", "unsigned"])],
    listings: &["pythagoras"],
    draw,
    ..super::PAPER
};

fn draw(frame: &mut Frame) {
    let (p, v) = super::line(frame);
    let sign = match frame.choice("sign") {
        "from-center" => Reading::FromCenter,
        "to-center" => Reading::ToCenter,
        _ => Reading::Unsigned,
    };
    let (h, seen) = (classic::line_sphere(p, v, Vec3::ZERO, RADIUS, sign, frame), frame.seen());
    let (a, oa) = (p - v.dot(p) * v, (p - v.dot(p) * v).length());
    let exit = a + v * (RADIUS * RADIUS - oa * oa).sqrt();

    frame.scene.line(p, a, Ink::Foot).bold();
    frame.mark(a, a.normalize_or(Vec3::Y), Ink::Triangle, "A");
    if seen.has("pythagoras.oa") {
        frame.scene.patch(&[p, a, Vec3::ZERO], Ink::Foot, 0.16);
        frame.scene.line(p, Vec3::ZERO, Ink::Foot).thin();
        frame.perpendicular(Vec3::ZERO, a, -v, Ink::Triangle);
    }
    if seen.has("pythagoras.ah") && exit.is_finite() {
        frame.scene.patch(&[exit, a, Vec3::ZERO], Ink::Contact, 0.2);
        frame.scene.line(a, exit, Ink::Contact).bold();
        frame.measure(exit, Vec3::ZERO, Ink::Sphere, "r");
    }
    if seen.has("pythagoras.h") {
        frame.mark(h, Vec3::Z.cross(v) + v, Ink::Foot, "H");
    }
    let on = (h.length() - RADIUS).abs() < 0.01;
    frame.check(on, say!("verdict", on, h));
    frame.result("hit", h);
}
