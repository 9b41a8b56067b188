//! Flat diagrams, which lie in the plane z = 0.

use crate::prelude::*;
use crate::system::frame::Text;

/// A figure that shows the rectangle from `low` to `high`, and does not turn.
pub const fn flat(low: [f32; 2], high: [f32; 2]) -> Figure {
    let (width, height) = (high[0] - low[0], high[1] - low[1]);
    let middle = [low[0] + width / 2.0, low[1] + height / 2.0, 0.0];
    Figure {
        camera: Camera::new(middle, width, 0.0, 0.0),
        turns: false,
        aspect: width / height,
        ..Figure::PLAIN
    }
}

/// A point that keeps within `[left, bottom, right, top]`.
pub const fn flat_point(name: &'static str, ink: Ink, start: [f32; 2], within: [f32; 4]) -> Input {
    let bounds = [[within[0], within[1], 0.0], [within[2], within[3], 0.0]];
    Input::point(name, ink, vec3(start[0], start[1], 0.0), bounds)
        .keeping_to(Freedom::Plane(Vec3::Z))
}

/// A point that slides along x, at the height `y`, in steps of `snap`.
pub const fn on_line(
    name: &'static str,
    ink: Ink,
    x: f32,
    y: f32,
    range: [f32; 2],
    snap: f32,
) -> Input {
    flat_point(name, ink, [x, y], [range[0], y, range[1], y])
        .keeping_to(Freedom::Line(Vec3::X))
        .snapping(snap)
}

fn corners(low: Vec3, high: Vec3) -> [Vec3; 5] {
    [low, low.with_x(high.x), high, high.with_x(low.x), low].map(|p| p.with_z(0.0))
}

impl Frame {
    /// Faint squares over the whole stage.
    pub fn graph_paper(&mut self, cell: f32) {
        let Camera { target, span, .. } = self.figure.camera;
        let (middle, count) = ((target / cell).round() * cell, (0.5 * span / cell) as i32 + 1);
        for offset in (-count..=count).map(|i| i as f32 * cell) {
            for (across, along) in [(Vec3::X, Vec3::Y), (Vec3::Y, Vec3::X)] {
                let at = middle + offset * across;
                self.scene
                    .line(at - span * along, at + span * along, Ink::Back)
                    .thin()
                    .alpha(0.2)
                    .fading();
            }
        }
    }

    /// The rectangle that a box shows from the front, with a wash of `alpha` inside it.
    pub fn rectangle(&mut self, low: Vec3, high: Vec3, ink: Ink, alpha: f32) {
        self.wash(low, high, ink, alpha);
        self.scene.path(&corners(low, high), ink).width(1.25);
    }

    pub fn wash(&mut self, low: Vec3, high: Vec3, ink: Ink, alpha: f32) {
        if alpha > 0.0 {
            self.scene.patch(&corners(low, high)[..4], ink, alpha);
        }
    }

    pub fn flat_triangle(&mut self, triangle: Triangle, ink: Ink, alpha: f32) {
        let [a, b, c] = triangle.corners;
        self.scene.patch(&[a, b, c], ink, alpha);
        self.scene.path(&[a, b, c, a], Ink::Triangle).thin().alpha(0.75);
    }

    /// A surface seen edge-on, with a wash on the side that `behind` points to.
    pub fn surface(&mut self, from: Vec3, to: Vec3, behind: Vec3) {
        self.scene.patch(&[from, to, to + behind, from + behind], Ink::Front, 0.35);
        self.scene.line(from, to, Ink::Triangle).width(2.25);
    }

    /// A line with its name or length beside its middle.
    pub fn measure(&mut self, from: Vec3, to: Vec3, ink: Ink, text: impl Into<Text>) {
        self.scene.line(from, to, ink).width(2.25);
        self.label(from.midpoint(to), Vec3::Z.cross(to - from).normalize_or(Vec3::Y), ink, text);
    }
}
