//! A reader's own mesh, placed so that it can be walked on and given back unchanged.

use crate::hero::RADIUS;
use crate::settings::Choice;
use glam::{DVec3, Mat3, Vec3, vec3};
use plumbline::{Mesh, World};

/// A fitted mesh is within a factor of 1.5 of this long.
const FITTED: f32 = 32.0;

/// The axis of the file that points up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Up {
    X,
    Y,
    Z,
    MinusX,
    MinusY,
    MinusZ,
}

impl Choice for Up {
    const ALL: &[(Self, &str)] = &[
        (Self::X, "x"),
        (Self::Y, "y"),
        (Self::Z, "z"),
        (Self::MinusX, "-x"),
        (Self::MinusY, "-y"),
        (Self::MinusZ, "-z"),
    ];
}

/// From the file's space to the game's. Every part of it is exact in `f32`, and so is its inverse:
/// a swap of axes, a scale that is a power of two, and a shift of numbers that are close together.
#[derive(Clone, Copy)]
pub struct Placement {
    pub up: Up,
    /// How many times the fitted size is doubled.
    pub doublings: i32,
    fit: i32,
    shift: Vec3,
}

impl Placement {
    pub fn fitted(mesh: &Mesh, file_name: &str) -> Self {
        let bound = |(low, high): (Vec3, Vec3), p: &Vec3| (low.min(*p), high.max(*p));
        let used = mesh.indices().as_flattened().iter().map(|&i| &mesh.positions()[i as usize]);
        let (low, high) = used.fold((Vec3::MAX, Vec3::MIN), bound);
        let size = high.as_dvec3() - low.as_dvec3();

        // Subtraction is exact between numbers that are within a factor of two (Sterbenz).
        let (least, most) = mesh.positions().iter().fold((Vec3::MAX, Vec3::MIN), bound);
        let close = |axis: usize| (0.5..=2.0).contains(&(most[axis] / least[axis]));
        let shift =
            Vec3::from_array([0, 1, 2].map(|axis| if close(axis) { low[axis] } else { 0.0 }));

        // glTF says that Y is up. Elsewhere a flat mesh is ground, and STL's habit is Z.
        let name = file_name.to_lowercase();
        let flat = |axis: usize| 3.0 * size[axis] < size[(axis + 1) % 3].min(size[(axis + 2) % 3]);
        let is_gltf = name.ends_with(".gltf") || name.ends_with(".glb");
        let up =
            if !is_gltf && !flat(1) && (flat(2) || name.ends_with(".stl")) { Up::Z } else { Up::Y };
        let fit = if size == DVec3::ZERO {
            0.0
        } else {
            (f64::from(FITTED) / size.max_element()).log2().round()
        };
        Self { up, doublings: 0, fit: fit.clamp(-100.0, 100.0) as i32, shift }
    }

    /// The game's metres in one unit of the file.
    pub fn scale(&self) -> f32 {
        2f32.powi(self.fit + self.doublings)
    }

    /// A turn, never a mirror.
    pub fn turn(&self) -> Mat3 {
        let [x, y, z] = Vec3::AXES;
        let [across, up] = match self.up {
            Up::X => [-y, x],
            Up::Y => [x, y],
            Up::Z => [x, z],
            Up::MinusX => [y, -x],
            Up::MinusY => [x, -y],
            Up::MinusZ => [x, -z],
        };
        Mat3::from_cols(across, up, across.cross(up)).transpose()
    }

    pub fn to_game(self, p: Vec3) -> Vec3 {
        self.turn() * (p - self.shift) * self.scale()
    }

    pub fn to_file(self, p: Vec3) -> Vec3 {
        self.turn().transpose() * (p / self.scale()) + self.shift
    }
}

/// A point from which the hero can be lowered onto wide, level ground near the middle.
pub fn safe_start(world: &World, (low, high): (Vec3, Vec3)) -> Vec3 {
    const SIDE: usize = 21;
    let top = high.y + 2.0 * RADIUS as f32;
    let ground = |x: f32, z: f32| {
        world.raycast(vec3(x, top, z).into(), DVec3::NEG_Y, f64::INFINITY).ok().flatten()
    };

    // Try a grid, and also some triangles, in case the mesh is too sparse for the grid to hit.
    let grid = (0..SIDE * SIDE).map(|i| {
        low + (high - low) * (vec3((i / SIDE) as f32, 0.0, (i % SIDE) as f32) + 0.5) / SIDE as f32
    });
    let count = world.mesh().indices().len();
    let middles = (0..count).step_by(count.div_ceil(200).max(1)).map(|index| {
        crate::collision::triangle(world.mesh(), index).corners.iter().sum::<Vec3>() / 3.0
    });
    let score = |p: Vec3| {
        let Some(hit) = ground(p.x, p.z) else { return f32::MIN };
        let around = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)];
        let level = |&(x, z): &(f32, f32)| {
            ground(p.x + x, p.z + z).is_some_and(|near| (near.point.y - hit.point.y).abs() < 0.5)
        };
        let off_middle =
            (p - low.midpoint(high)).with_y(0.0).length() / low.distance(high).max(1e-6);
        around.iter().filter(|offset| level(offset)).count() as f32 + 4.0 * hit.normal.y as f32
            - 3.0 * off_middle
    };
    let best = grid.chain(middles).map(|p| (score(p), p)).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or(low.midpoint(high), |(_, p)| p).with_y(top)
}
