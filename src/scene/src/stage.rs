//! What the playground sends to the GPU. `stage.wgsl` in `plumbline-render` has the same layouts.

use bytemuck::{Pod, Zeroable};

/// The GPU's arrays. Each keeps its contents from frame to frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Array {
    Positions,
    /// A [`Look`] for each vertex.
    Looks,
    Indices,
    /// Six indices for each triangle: the ends of its edges.
    Edges,
    /// Three positions for each triangle, none shared.
    GatheredPositions,
    GatheredLooks,
    Balls,
    Strokes,
    View,
}

impl Array {
    pub const ALL: [Self; 9] = [
        Self::Positions,
        Self::Looks,
        Self::Indices,
        Self::Edges,
        Self::GatheredPositions,
        Self::GatheredLooks,
        Self::Balls,
        Self::Strokes,
        Self::View,
    ];
}

/// A vertex's normal, and then how far it has been dented, as fractions of `i16::MAX`.
pub type Look = [i16; 4];

/// The matrices take positions relative to `eye`, so a mesh far from the origin does not shake.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct View {
    pub to_screen: [f32; 16],
    pub to_shadow: [f32; 16],
    pub eye: [f32; 3],
    /// The distance at which the haze hides everything.
    pub haze: f32,
    /// The unit vector towards the sun.
    pub sun: [f32; 3],
    /// Half the width of the ground that gets shadows.
    pub shadow_reach: f32,
    /// In CSS pixels.
    pub size: [f32; 2],
    /// 0 for turf, 1 for stone that is lit by its faces, and 2 for turf with stone above it.
    pub surface: f32,
    /// 1 for the dark theme.
    pub dark: f32,
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Ball {
    pub center: [f32; 3],
    pub radius: f32,
    /// How it has rolled, as a quaternion.
    pub turn: [f32; 4],
    /// The last byte is the strength of its stripes.
    pub colour: [u8; 4],
}

/// A line from the first corner to the second, or with a width of zero a filled triangle.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Stroke {
    pub corners: [[f32; 3]; 3],
    /// In CSS pixels.
    pub width: f32,
    pub colour: [u8; 4],
}

/// How much of each array a frame draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Plan {
    pub triangles: u32,
    /// The first triangles, which get a call each.
    pub single: u32,
    /// The first triangles, which come from the gathered arrays.
    pub gathered: u32,
    pub edges: u32,
    pub balls: u32,
    pub strokes: u32,
}
