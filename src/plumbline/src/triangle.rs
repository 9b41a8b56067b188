//! A triangle and the names of its parts.

use glam::Vec3;

/// Three corners. Its normal points to the side from which they
/// run counter-clockwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Triangle {
    /// The corners, in order.
    pub corners: [Vec3; 3],
}

impl Triangle {
    /// Makes a triangle from three `[x, y, z]` corners.
    pub const fn new(t0: [f32; 3], t1: [f32; 3], t2: [f32; 3]) -> Self {
        let corners = [
            Vec3::from_array(t0),
            Vec3::from_array(t1),
            Vec3::from_array(t2),
        ];
        Self { corners }
    }

    /// The two ends of each edge. Edge `i` starts at corner `i`.
    #[inline]
    pub fn edges(self) -> [(Vec3, Vec3); 3] {
        let [t0, t1, t2] = self.corners;
        [(t0, t1), (t1, t2), (t2, t0)]
    }
}

impl From<[Vec3; 3]> for Triangle {
    fn from(corners: [Vec3; 3]) -> Self {
        Self { corners }
    }
}

/// One of the seven parts of a triangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// The inside.
    Face,
    /// The edge that starts at this corner, without its ends.
    Edge(u8),
    /// This corner.
    Corner(u8),
}

impl Feature {
    /// The part that lies the fraction `t` along an edge.
    pub(crate) fn on_edge(edge: usize, t: f32) -> Self {
        let edge = edge as u8;
        if t <= 0.0 {
            Self::Corner(edge)
        } else if t >= 1.0 {
            Self::Corner((edge + 1) % 3)
        } else {
            Self::Edge(edge)
        }
    }
}
