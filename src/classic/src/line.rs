//! A line against a sphere. `v` is a unit vector.

use glam::Vec3;
use plumbline::{Observer, see};

/// The method leaves the sign of AP open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    FromCenter,
    ToCenter,
    Unsigned,
}

impl Reading {
    fn of(self, ap: f32) -> f32 {
        match self {
            Self::FromCenter => ap,
            Self::ToCenter => -ap,
            Self::Unsigned => ap.abs(),
        }
    }
}

// region: pythagoras
pub fn line_sphere(
    p: Vec3,
    v: Vec3,
    o: Vec3,
    r: f32,
    sign: Reading,
    observer: &mut impl Observer,
) -> Vec3 {
    let ap = sign.of(v.dot(p - o));
    see!(observer, "pythagoras.ap", ap);

    let oa = (o.distance_squared(p) - ap * ap).sqrt();
    see!(observer, "pythagoras.oa", oa);

    let ah = (r * r - oa * oa).sqrt();
    see!(observer, "pythagoras.ah", ah);

    let h = p + v * (ah - ap);
    see!(observer, "pythagoras.h", h);
    h
}
// endregion

/// The repair, still in `f32`: how far along the line it enters and
/// leaves. The library's `ray_sphere` is the same in `f64`.
// region: stable
pub fn stable_line_sphere(
    p: Vec3,
    v: Vec3,
    o: Vec3,
    r: f32,
    observer: &mut impl Observer,
) -> Option<(f32, f32)> {
    let m = p - o;
    let b = v.dot(m);
    see!(observer, "stable.along", b);

    let q = r * r - (m - b * v).length_squared();
    see!(observer, "stable.room", q);
    if q < 0.0 {
        see!(observer, "stable.miss");
        return None;
    }

    let (entry, exit) = (-b - q.sqrt(), -b + q.sqrt());
    see!(observer, "stable.roots", entry, exit);

    see!(observer, "stable.ahead", ahead = exit >= 0.0);
    (exit >= 0.0).then_some((entry, exit))
}
// endregion
