//! Break it: boxes that stay where the floor used to be.

use crate::prelude::*;
use classic::ground::{DEPTH, hard_dent, overlap, player_box, probe, triangle_box};

const SPEED: f32 = 20.0;

pub static FIGURE: Figure = Figure {
    name: "stale-boxes",
    inputs: &[
        flat_point("bottom", Ink::Contact, [10.0, -100.0], [10.0, -300.0, 10.0, 0.0])
            .keeping_to(Freedom::Line(Vec3::Y))
            .snapping(10.0),
        Input::choice("boxes", &["stale", "refitted"]),
    ],
    solution: Some(pose!(bottom = [10, -250, 0], boxes = { "stale" })),
    draw,
    ..flat([-420.0, -420.0], [420.0, 230.0])
};

/// Where a player who falls from above the floor lands, and its feet at the end.
fn fall(mesh: &[Triangle], boxes: &[Triangle]) -> (Option<Vec3>, Vec3) {
    let mut feet = vec3(10.0, 20.0, 0.0);
    while feet.y > -400.0 {
        feet.y -= SPEED;
        let passes =
            |i: &usize| overlap(player_box(feet, 1.0), triangle_box(boxes[*i], &mut ()), &mut ());
        let near: Vec<Triangle> = (0..mesh.len()).filter(passes).map(|i| mesh[i]).collect();
        if let Some(q) = probe(&near, feet, -SPEED, 1.0, &mut ()) {
            return (Some(q), feet);
        }
    }
    (None, feet)
}

fn draw(frame: &mut Frame) {
    let (handle, level) =
        (frame.point("bottom"), (-8..=8).map(|i| 50.0 * i as f32 * Vec3::X).collect::<Vec<_>>());
    let (dents, mut row) = ((-handle.y / DEPTH).round() as usize, level.clone());
    for i in 0..dents {
        hard_dent(&mut row, vec3(10.0, -DEPTH * i as f32, 0.0), &mut ());
    }
    let mesh = super::strip(&row);
    let boxed = if frame.choice("boxes") == "stale" { super::strip(&level) } else { mesh.clone() };
    let (landing, feet) = fall(&mesh, &boxed);
    frame.judge(landing.is_none() && fall(&mesh, &mesh).0.is_some());

    super::draw_row(frame, &row);
    for &triangle in &boxed {
        super::draw_box(frame, triangle_box(triangle, &mut ()), 7.0, Ink::Box, 0.1);
    }
    let body = player_box(feet, 1.0);
    frame.rectangle(body.low, body.high, Ink::Box, 0.06);
    frame.player(feet, 1.0);
    frame.scene.line(feet, feet + 160.0 * Vec3::Y, Ink::Foot).bold();
    frame.mark(handle, Vec3::NEG_Y, Ink::Contact, say!("bottom"));
    frame.check(landing.is_some(), say!("falls", lands = landing.is_some(), dents));
    frame.result("dents", dents);
    frame.result("landing", landing);
}
