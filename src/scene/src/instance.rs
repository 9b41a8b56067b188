//! A picture as the GPU takes it: one instance for each triangle, segment, disc or ball.

use crate::Picture;
use crate::picture::{Mark, Paint, Pen};
use bytemuck::{Pod, Zeroable};
use glam::Vec2;

/// One shape. `picture.wgsl` in the renderer says what the fields hold for each kind.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Instance {
    /// The kind of shape, the ink and the alpha.
    paint: [f32; 4],
    fade: [f32; 4],
    first: [f32; 4],
    second: [f32; 4],
    style: [f32; 4],
}

#[derive(Clone, Copy)]
enum Kind {
    Fill,
    Wedge,
    Segment,
    Ellipse,
    Ball,
}

fn pair(a: Vec2, b: Vec2) -> [f32; 4] {
    [a.x, a.y, b.x, b.y]
}

fn instance(
    kind: Kind,
    paint: Paint,
    first: [f32; 4],
    second: [f32; 4],
    style: [f32; 4],
) -> Instance {
    let fade = paint.fade.map_or([0.0; 4], |(center, radii)| pair(center, radii));
    let paint = [f32::from(kind as u8), f32::from(paint.ink as u8), paint.alpha, 0.0];
    Instance { paint, fade, first, second, style }
}

pub fn instances(picture: &Picture) -> Vec<Instance> {
    let triangle = |kind, paint, [a, b, c]: [Vec2; 3], blur| {
        instance(kind, paint, pair(a, b), pair(c, c), [blur, 0.0, 0.0, 0.0])
    };
    let ellipse = |paint, center, radii, blur| {
        instance(Kind::Ellipse, paint, pair(center, radii), [0.0; 4], [blur, 0.0, 0.0, 0.0])
    };
    let mut all = Vec::new();
    for mark in &picture.marks {
        match *mark {
            Mark::Fill { ref corners, paint } => {
                let fan = corners[1..].windows(2).map(|rim| [corners[0], rim[0], rim[1]]);
                all.extend(fan.map(|corners| triangle(Kind::Fill, paint, corners, 0.0)));
            }
            Mark::Wedge { corners, blur, paint } => {
                all.push(triangle(Kind::Wedge, paint, corners, blur));
            }
            Mark::Stroke { ref points, pen } => segments(points, pen, &mut all),
            Mark::Dot { at, radius, paint } => {
                all.push(ellipse(paint, at, Vec2::splat(radius), 0.0))
            }
            Mark::Blot { center, radii, blur, paint } => {
                all.push(ellipse(paint, center, radii, blur))
            }
            Mark::Ball(ball) => {
                let circle = pair(ball.center, Vec2::splat(ball.radius));
                let style = [0.0, ball.body, ball.frost(), 0.0];
                all.push(instance(Kind::Ball, ball.paint, circle, ball.keep.into(), style));
            }
        }
    }
    all
}

/// Neighbouring segments part along the bisector of their joint, so no pixel is painted twice.
fn segments(points: &[Vec2], pen: Pen, all: &mut Vec<Instance>) {
    let mut points = points.to_vec();
    points.dedup_by(|a, b| a.distance(*b) < 0.01);
    let heading = |i: usize| (points[i + 1] - points[i]).normalize();
    let joint = |i: usize| {
        let inner = i > 0 && i + 1 < points.len();
        if inner { (heading(i - 1) + heading(i)).normalize_or_zero() } else { Vec2::ZERO }
    };
    let (dash, gap) = pen.dash.pattern().unwrap_or_default();
    let mut travelled = 0.0;
    for (i, ends) in points.windows(2).enumerate() {
        let style = [pen.width / 2.0, dash, dash + gap, travelled];
        let joints = pair(joint(i), joint(i + 1));
        all.push(instance(Kind::Segment, pen.paint, pair(ends[0], ends[1]), joints, style));
        travelled += ends[0].distance(ends[1]);
    }
}
