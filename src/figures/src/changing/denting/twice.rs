//! Break it: a dent inside the probe's loop can land again on the next triangle.

use crate::changing::{FLOOR, landing};
use crate::prelude::*;

pub static FIGURE: Figure = Figure {
    name: "dent-twice",
    camera: Camera::new([0.0, -35.0, 0.0], 520.0, 18.0, 30.0),
    inputs: &[
        landing(25.0, -12.5, 100.0, 12.5),
        Input::slider("sunk", Ink::Foot, 60.0, [0.0, 160.0], 10.0),
    ],
    presets: &[Preset("four", pose!(landing = [0, 0, 0], sunk = 150))],
    listings: &["in-loop"],
    solution: Some(pose!(landing = [25, 0, 25], sunk = 60)),
    draw,
    ..FLOOR
};

fn draw(frame: &mut Frame) {
    let (q, mut grid) = (frame.point("landing"), Grid::new(6, 6, 50.0));
    let feet = q - frame.number("sunk") * Vec3::Y;
    let dents =
        classic::ground::dent_in_loop(&mut grid.vertices.clone(), &grid.indices, feet, frame);
    let once =
        usize::from(classic::ground::probe(&grid.triangles(), feet, -1.0, 1.0, &mut ()).is_some());
    frame.judge(dents > once);
    let hits: Vec<Vec3> = frame.seen().all("in-loop.dent").map(|step| step.vector("q")).collect();
    for &hit in &hits {
        classic::ground::hard_dent(&mut grid.vertices, hit, &mut ());
    }
    grid.draw(frame);
    frame.probe(feet);
    for (i, &hit) in hits.iter().enumerate() {
        frame.mark(hit, Vec3::X, Ink::Contact, i + 1);
    }
    frame.check(dents <= once, say!("dents", dents));
    frame.result("dents", dents);
}
