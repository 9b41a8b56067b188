//! A triangle against a box whose sides follow the axes.

use super::Triangle;
use crate::{Observer, see};
use glam::DVec3;

/// Whether the triangle touches the solid box from `low` to `high`.
///
/// They are apart only if their shadows on one of thirteen axes are
/// (Akenine-Möller, 2001): the box's three, the triangle's normal,
/// and each edge crossed with each of the box's axes.
pub fn overlaps_box(
    triangle: Triangle,
    low: DVec3,
    high: DVec3,
    observer: &mut impl Observer,
) -> bool {
    let [t0, t1, t2] = triangle.corners;
    let separates = |axis: DVec3| {
        let shadow =
            DVec3::new(axis.dot(t0), axis.dot(t1), axis.dot(t2));
        let (a, b) = (axis * low, axis * high);
        shadow.min_element() > a.max(b).element_sum()
            || shadow.max_element() < a.min(b).element_sum()
    };

    let holds = |p: DVec3| (low.cmple(p) & p.cmple(high)).all();
    if holds(t0) | holds(t1) | holds(t2) {
        see!(observer, "box.apart", apart = false);
        return true;
    }

    let mut apart = separates((t1 - t0).cross(t2 - t0));
    for &axis in &DVec3::AXES {
        apart = apart || separates(axis);
        for i in 0..3 {
            let (a, b) = triangle.edge(i);
            apart = apart || separates(axis.cross(b - a));
        }
    }
    see!(observer, "box.apart", apart);
    !apart
}
