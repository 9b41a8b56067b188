//! What a frame sends to the GPU, and how it is to be drawn.

mod view;
mod xray;

pub use view::Screen;

use crate::Game;
use crate::settings::{Submit, Upkeep};
use bytemuck::cast_slice;
use glam::Vec3;
use scene::stage::{Array, Ball, Look, Plan, Stroke, View};
use std::ops::Range;

/// A dent this deep gets the full colour.
const DEEPEST: f32 = 2.0;

/// Bytes for one of the GPU's arrays.
pub struct Upload<'a> {
    pub array: Array,
    /// How long the whole array is now.
    pub total: usize,
    pub offset: usize,
    pub bytes: &'a [u8],
}

/// Knows what the GPU holds. A new one sends everything.
#[derive(Default)]
pub struct Drawing {
    pub plan: Plan,
    looks: Vec<Look>,
    edges: Vec<[u32; 6]>,
    gathered: (Vec<Vec3>, Vec<Look>),
    balls: Vec<Ball>,
    strokes: Vec<Stroke>,
    view: View,
    /// The items of each array that this frame sends.
    sending: Vec<(Array, Range<usize>)>,
    /// Vertices whose normals were left as they were.
    stale: Vec<Range<usize>>,
}

impl Drawing {
    /// Works out a frame. A classic way of drawing is used for only the first `allowance`
    /// triangles, so that it cannot freeze a large stage.
    pub fn prepare(&mut self, game: &mut Game, screen: Screen, allowance: usize) {
        self.sending.clear();
        self.keep_up(game);
        game.camera.aspect = (screen.size[0] / screen.size[1].max(1.0)).max(0.01).into();

        let (mesh, submit) = (game.world().mesh(), game.settings.submit);
        let classic =
            |way: Submit| if submit == way { allowance.min(mesh.indices().len()) } else { 0 };
        let corners = mesh.indices()[..classic(Submit::Rebuilt)].as_flattened();
        self.gathered =
            corners.iter().map(|&i| (mesh.positions()[i as usize], self.looks[i as usize])).unzip();
        self.view = view::view(game, screen);
        view::balls(game, screen, &mut self.balls);
        xray::strokes(game, screen, &mut self.strokes);
        self.sending.extend([
            (Array::GatheredPositions, 0..corners.len()),
            (Array::GatheredLooks, 0..corners.len()),
            (Array::Balls, 0..self.balls.len()),
            (Array::Strokes, 0..self.strokes.len()),
            (Array::View, 0..1),
        ]);
        self.plan = Plan {
            triangles: mesh.indices().len() as u32,
            single: classic(Submit::Single) as u32,
            gathered: classic(Submit::Rebuilt) as u32,
            edges: self.edges.len() as u32,
            balls: self.balls.len() as u32,
            strokes: self.strokes.len() as u32,
        };
    }

    /// Notes the parts of the mesh that have changed since the last frame.
    fn keep_up(&mut self, game: &mut Game) {
        let ground = &mut game.ground;
        ground.changes.push(ground.world.take_changes());
        let (mesh, known) = (ground.world.mesh(), self.looks.len());
        let (count, triangle_count) = (mesh.positions().len(), mesh.indices().len());
        let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
        for changes in ground.changes.drain(..) {
            vertices.extend(changes.vertices);
            triangles.extend(changes.triangles);
        }
        if known == 0 {
            vertices.push(0..count);
            triangles.push(0..triangle_count);
        }
        let stale = game.settings.upkeep == Upkeep::Stale && game.boxes.are_stale();
        if stale {
            self.stale.extend(vertices.iter().cloned());
        } else {
            vertices.append(&mut self.stale);
        }

        self.looks.resize(count, [0; 4]);
        for range in merged(vertices, count) {
            for i in range.clone() {
                // A reader's mesh is lit by its faces, so it needs no normals.
                let normal =
                    if game.placement.is_some() { Vec3::Y } else { ground.world.normals()[i] };
                let dented = mesh.positions()[i].distance(ground.rest[i]) / DEEPEST;
                let look =
                    normal.extend(dented).to_array().map(|x| (x * f32::from(i16::MAX)) as i16);
                let kept = if stale && i < known { 3 } else { 0 };
                self.looks[i][kept..].copy_from_slice(&look[kept..]);
            }
            self.sending.extend([(Array::Positions, range.clone()), (Array::Looks, range)]);
        }

        let triangles = merged(triangles, triangle_count);
        self.sending.extend(triangles.iter().map(|range| (Array::Indices, range.clone())));
        let wanted = if game.settings.xray.wireframe { triangle_count } else { 0 };
        let fresh = self.edges.len()..wanted;
        self.edges.resize(wanted, [0; 6]);
        for range in merged(triangles.into_iter().chain([fresh]).collect(), wanted) {
            for i in range.clone() {
                let [a, b, c] = mesh.indices()[i];
                self.edges[i] = [a, b, b, c, c, a];
            }
            self.sending.push((Array::Edges, range));
        }
    }

    pub fn uploads<'a>(&'a self, game: &'a Game) -> impl Iterator<Item = Upload<'a>> {
        fn sized<T: bytemuck::Pod>(items: &[T]) -> (&[u8], usize) {
            (cast_slice(items), size_of::<T>())
        }
        self.sending.iter().filter(|(_, range)| !range.is_empty()).map(|&(array, ref range)| {
            let (all, size) = match array {
                Array::Positions => sized(game.world().mesh().positions()),
                Array::Looks => sized(&self.looks),
                Array::Indices => sized(game.world().mesh().indices()),
                Array::Edges => sized(&self.edges),
                Array::GatheredPositions => sized(&self.gathered.0),
                Array::GatheredLooks => sized(&self.gathered.1),
                Array::Balls => sized(&self.balls),
                Array::Strokes => sized(&self.strokes),
                Array::View => sized(std::slice::from_ref(&self.view)),
            };
            let offset = size * range.start;
            Upload { array, total: all.len(), offset, bytes: &all[offset..size * range.end] }
        })
    }
}

/// The ranges in order, with those that meet joined, and cut off at `end`.
fn merged(mut ranges: Vec<Range<usize>>, end: usize) -> Vec<Range<usize>> {
    ranges.iter_mut().for_each(|range| range.end = range.end.min(end));
    ranges.retain(|range| !range.is_empty());
    ranges.sort_unstable_by_key(|range| range.start);
    ranges.dedup_by(|next, kept| {
        let meets = next.start <= kept.end;
        kept.end = if meets { kept.end.max(next.end) } else { kept.end };
        meets
    });
    ranges
}
