//! The library's triangle and plane, in the classic methods' `f32`.

use glam::Vec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Triangle {
    pub corners: [Vec3; 3],
}

impl Triangle {
    pub const fn new(t0: [f32; 3], t1: [f32; 3], t2: [f32; 3]) -> Self {
        Self {
            corners: [
                Vec3::from_array(t0),
                Vec3::from_array(t1),
                Vec3::from_array(t2),
            ],
        }
    }

    /// The two ends of each edge. Edge `i` starts at corner `i`.
    pub fn edges(self) -> [(Vec3, Vec3); 3] {
        let [t0, t1, t2] = self.corners;
        [(t0, t1), (t1, t2), (t2, t0)]
    }

    /// The same triangle, as the library takes it.
    pub fn wide(self) -> plumbline::geometry::Triangle {
        self.corners.map(Vec3::as_dvec3).into()
    }
}

impl From<[Vec3; 3]> for Triangle {
    fn from(corners: [Vec3; 3]) -> Self {
        Self { corners }
    }
}

/// The points `p` for which `normal.dot(p) + offset` is zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plane {
    pub normal: Vec3,
    pub offset: f32,
}
