//! Two formulas for one side value, which round differently.

use glam::Vec2;
use plumbline::{Observer, see};

// region: from-end
pub fn side_from_end(
    a: Vec2,
    b: Vec2,
    p: Vec2,
    observer: &mut impl Observer,
) -> f32 {
    let (e, m) = (b - a, p - a);
    let (plus, minus) = (e.x * m.y, e.y * m.x);
    see!(observer, "from-end.products", plus, minus);

    let s = plus - minus;
    see!(observer, "from-end.side", s);
    s
}
// endregion

// region: from-point
pub fn side_from_point(
    a: Vec2,
    b: Vec2,
    p: Vec2,
    observer: &mut impl Observer,
) -> f32 {
    let (u, v) = (a - p, b - p);
    let (plus, minus) = (u.x * v.y, u.y * v.x);
    see!(observer, "from-point.products", plus, minus);

    let s = plus - minus;
    see!(observer, "from-point.side", s);
    s
}
// endregion
