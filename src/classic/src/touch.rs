//! Sphere against triangle: the four stages together.

use crate::{
    Plane, Rules, Triangle, edge_contact, foot_on_plane, store_plane,
};
use glam::Vec3;
use plumbline::{Observer, see};

/// A triangle with its plane worked out in advance.
#[derive(Clone, Copy, Debug)]
pub struct Stored {
    pub triangle: Triangle,
    pub plane: Plane,
}

impl From<Triangle> for Stored {
    fn from(triangle: Triangle) -> Self {
        Self { triangle, plane: store_plane(triangle, &mut ()) }
    }
}

/// The point at which the sphere touches the triangle, if the four
/// stages find one.
// region: touch
pub fn touch(
    stored: Stored,
    c: Vec3,
    r: f32,
    rules: Rules,
    observer: &mut impl Observer,
) -> Option<Vec3> {
    let Stored { triangle, plane } = stored;
    let f = foot_on_plane(plane, c, r, observer)?;
    see!(observer, "touch.foot", f);

    if rules.is_inside(triangle, plane.normal, f) {
        see!(observer, "touch.face", f);
        return Some(f);
    }

    see!(observer, "touch.edges");
    edge_contact(triangle, c, r, rules, observer)
}
// endregion
