//! The numbers of a toy float, with three bits where `f32` has 24.

use crate::prelude::*;

pub static FIGURE: Figure = Figure {
    name: "float-steps",
    inputs: &[on_line("point", Ink::Foot, 10.7, 2.2, [1.0, 16.0], 0.05)],
    draw,
    ..flat([0.0, -1.9], [17.0, 4.0])
};

/// The nearest number that has only two bits after its leading one.
fn toy(x: f32) -> f32 {
    f32::from_bits((x.to_bits() + (1 << 20)) & !((1 << 21) - 1))
}

fn draw(frame: &mut Frame) {
    let x = frame.point("point");
    let kept = toy(x.x) * Vec3::X;
    for (i, start) in [1.0, 2.0, 4.0, 8.0f32].into_iter().enumerate() {
        frame.wash(
            vec3(start, -0.4, 0.0),
            vec3(2.0 * start, 0.4, 0.0),
            Ink::Front,
            [0.5, 0.28][i % 2],
        );
        for tick in (0..=4).map(|k| start * (1.0 + 0.25 * k as f32)) {
            frame
                .scene
                .line(vec3(tick, -0.4, 0.0), vec3(tick, 0.4, 0.0), Ink::Triangle)
                .width(1.25);
        }
    }
    for number in [1, 2, 4, 8, 16] {
        frame.label(vec3(number as f32, -0.45, 0.0), Vec3::NEG_Y, Ink::Text, number);
    }
    frame.scene.line(x.with_x(1.0), x.with_x(16.0), Ink::Foot).thin().alpha(0.5);
    frame.scene.arrow(x, kept.with_y(0.45), Ink::Foot);
    frame.mark(x, Vec3::Y, Ink::Foot, ("x", x.x));
    frame.scene.dot(kept, Ink::Foot);

    let gap = f32::from_bits(kept.x.to_bits() + (1 << 21)) - kept.x;
    frame.note(say!("kept", kept = kept.x, gap));
    frame.note(say!("real", gap = x.x.next_up() - x.x));
    frame.result("kept", kept.x);
}
