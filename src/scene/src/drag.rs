//! From a pointer's two degrees of freedom to a move in the world.

use crate::Lens;
use glam::{Mat2, Vec2, Vec3};

/// A plane or a line that shows less than this fraction of its size is too near edge-on to drag
/// in: a pixel of the pointer would throw the point across the stage.
const EDGE_ON: f32 = 0.2;

/// How a handle may move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Freedom {
    /// Anywhere: level with the ground, or up and across when the ground is edge-on.
    Space,
    /// In the plane with this normal.
    Plane(Vec3),
    /// Along this direction.
    Line(Vec3),
}

/// The plane or line that one drag keeps to. It is fixed at the moment of the grab.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Track {
    /// Spanned by two unit vectors at right angles.
    Plane(Vec3, Vec3),
    Line(Vec3),
}

impl Freedom {
    /// `None` when the only way to move is straight at the viewer.
    pub fn track(self, lens: &Lens) -> Option<Track> {
        match self {
            Self::Space if lens.toward.y >= EDGE_ON => Some(Track::Plane(Vec3::X, Vec3::Z)),
            Self::Space => Some(Track::Plane(lens.right, Vec3::Y)),
            Self::Plane(normal) if normal.dot(lens.toward).abs() >= EDGE_ON => {
                let (u, v) = normal.any_orthonormal_pair();
                Some(Track::Plane(u, v))
            }
            Self::Plane(normal) => Some(Track::Line(normal.cross(lens.toward).normalize())),
            Self::Line(along) => {
                (along.cross(lens.toward).length() >= EDGE_ON).then_some(Track::Line(along))
            }
        }
    }
}

impl Track {
    /// The move along the track that follows the pointer's move of `pixels` most closely.
    pub fn follow(self, lens: &Lens, pixels: Vec2) -> Vec3 {
        match self {
            Self::Plane(u, v) => {
                let seen = Mat2::from_cols(lens.project_direction(u), lens.project_direction(v));
                let amounts = seen.inverse() * pixels;
                amounts.x * u + amounts.y * v
            }
            Self::Line(along) => {
                let seen = lens.project_direction(along);
                along * seen.dot(pixels) / seen.length_squared()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Camera;
    use glam::vec2;

    fn lens(pitch: f32) -> Lens {
        Camera::new([0.0; 3], 10.0, 30.0, pitch).lens(vec2(400.0, 300.0))
    }

    #[test]
    fn a_free_point_stays_under_the_pointer_from_every_pitch() {
        for pitch in [0.0, 5.0, 12.0, 40.0, 90.0] {
            let (lens, pixels) = (lens(pitch), vec2(31.0, -17.0));
            let moved = Freedom::Space.track(&lens).unwrap().follow(&lens, pixels);
            assert!(lens.project_direction(moved).distance(pixels) < 1e-3);
        }
    }

    #[test]
    fn an_edge_on_plane_falls_back_to_one_axis() {
        let track = Freedom::Plane(Vec3::Y).track(&lens(2.0)).unwrap();
        assert!(track.follow(&lens(2.0), vec2(40.0, 90.0)).distance(lens(2.0).right) < 1e-5);
        assert_eq!(Freedom::Line(Vec3::Y).track(&lens(90.0)), None);
    }
}
