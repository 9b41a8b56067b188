//! Break it: the textbook's slide never settles in a blunt corner.

use crate::prelude::*;

const DEGREES: f32 = 140.0;
const FRAMES: usize = 24;
const CHART: Chart = Chart(vec3(-3.0, -5.9, 0.0), [6.8, 1.7]);

pub static FIGURE: Figure = Figure {
    name: "blunt-corner",
    inputs: &[flat_point("target", Ink::Move, [0.0, 0.6], [-0.8, -3.0, 0.8, 1.2]), METHOD],
    listings: &["remainder"],
    solution: Some(pose!(target = [0.3, -2.6, 0], method = { "classic" })),
    draw,
    ..flat([-4.6, -6.7], [4.6, 1.7])
};

fn draw(frame: &mut Frame) {
    let (push, repaired) = (frame.point("target"), is_repaired(frame));
    let normals = super::corner(frame, DEGREES, 1.0);
    let tip = Vec3::NEG_Y / normals[0].y;
    let mesh = [Vec3::Z.cross(normals[0]), normals[1].cross(Vec3::Z)].map(|along| {
        Triangle::from([tip - 9.0 * Vec3::Z, tip + 9.0 * Vec3::Z, tip + 99.0 * along])
    });
    let world = super::world(&mesh);
    let run = |repaired: bool| {
        let mut path = vec![0.01 * Vec3::Y];
        for i in 0..FRAMES {
            let moved = world
                .as_ref()
                .filter(|_| repaired)
                .and_then(|w| w.move_sphere(path[i].into(), 1.0, push.into()).ok());
            path.push(moved.map_or_else(
                || classic::slide_remainder(&mesh, path[i], 1.0, push, &mut ()),
                |m| m.position.as_vec3(),
            ));
        }
        path
    };
    // Trembling is moving against the push.
    let tremor = |path: &[Vec3]| {
        path.windows(2)
            .skip(FRAMES / 2)
            .map(|w| (w[0] - w[1]).dot(push.normalize_or_zero()))
            .fold(0.0, f32::max)
    };
    let path = run(repaired);
    let shaking = tremor(&path) > 0.004;
    frame.judge(shaking && tremor(&run(true)) < 1e-4);
    if !repaired {
        classic::slide_remainder(&mesh, path[FRAMES - 1], 1.0, push, frame);
    }

    let near = |c: &Vec3| c.clamp_length_max(9.0);
    for c in path.iter().skip(FRAMES - 4).map(near) {
        frame.scene.sphere(c, 1.0, Ink::Sphere).ghost().alpha(0.6);
    }
    frame.scene.sphere(Vec3::ZERO, 1.0, Ink::Sphere).alpha(if path[FRAMES].length() < 1.0 {
        1.0
    } else {
        0.5
    });
    frame.scene.arrow(Vec3::ZERO, push.move_towards(Vec3::ZERO, 0.1), Ink::Move);
    frame.mark(push, Vec3::X, Ink::Move, say!("push"));

    let plot = |(i, c): (usize, &Vec3)| {
        CHART.at(i as f32 / FRAMES as f32, 0.5 + 0.5 * c.x.clamp(-1.0, 1.0))
    };
    frame.scene.line(CHART.at(0.0, 0.5), CHART.at(1.0, 0.5), Ink::Back).thin();
    frame.scene.path(&path.iter().enumerate().map(plot).collect::<Vec<_>>(), Ink::Sphere);
    frame.label(CHART.at(0.0, 0.5), Vec3::NEG_X, Ink::Back, "x");
    frame.label(CHART.at(0.5, -0.2), Vec3::ZERO, Ink::Back, say!("frames", frames = FRAMES));
    frame.check(!shaking, say!("verdict", shaking));
    frame.result("tremor", tremor(&path));
}
