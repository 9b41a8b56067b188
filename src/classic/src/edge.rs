//! Stages 3 and 4: the feet on the edge lines, and the edge box.

use crate::{Rules, Triangle};
use glam::Vec3;
use plumbline::{Observer, see};

/// The foot of `c` on the endless line through `a` and `b`.
// region: line
pub fn foot_on_line(
    a: Vec3,
    b: Vec3,
    c: Vec3,
    observer: &mut impl Observer,
) -> Vec3 {
    let e = b - a;
    let t = e.dot(c - a) / e.dot(e);
    see!(observer, "line.along", a, b, t);

    let g = a + t * e;
    see!(observer, "line.foot", g);
    g
}
// endregion

/// Stage 3 alone: the foot on each edge line that is within `r`.
// region: feet
pub fn edge_feet(
    triangle: Triangle,
    c: Vec3,
    r: f32,
    observer: &mut impl Observer,
) -> [Option<Vec3>; 3] {
    triangle.edges().map(|(a, b)| {
        let g = foot_on_line(a, b, c, observer);
        let gap = c.distance(g);
        see!(observer, "feet.reach", gap, r, near = gap <= r);
        (gap <= r).then_some(g)
    })
}
// endregion

/// Stages 3 and 4: a foot that is within `r` and in its edge's box.
// region: edges
pub fn edge_contact(
    triangle: Triangle,
    c: Vec3,
    r: f32,
    rules: Rules,
    observer: &mut impl Observer,
) -> Option<Vec3> {
    let mut contact = None;
    for (a, b) in triangle.edges() {
        let g = rules.foot_on_line(a, b, c);
        let gap = c.distance(g);
        see!(observer, "edges.foot", a, b, g, gap);
        if gap > r {
            see!(observer, "edges.far", gap, r);
            continue;
        }

        let (low, high) = rules.edge_box(a, b);
        see!(observer, "edges.box", low, high);

        let boxed = low.cmple(g).all() && g.cmple(high).all();
        see!(observer, "edges.compare", g, boxed);
        if boxed {
            contact = Some(rules.choose(contact, g, c));
            see!(observer, "edges.keep", g);
        }
    }
    see!(observer, "edges.answer", found = contact.is_some());
    contact
}
// endregion
