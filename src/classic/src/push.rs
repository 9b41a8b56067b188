//! What to do about a contact.

use crate::{Rules, Stored, touch};
use glam::Vec3;
use plumbline::{Observer, see};

/// Makes the move `d`, unless it would end in contact.
// region: cancel
pub fn cancel_move(
    wall: Stored,
    c: Vec3,
    r: f32,
    d: Vec3,
    observer: &mut impl Observer,
) -> Vec3 {
    let c = match touch(wall, c + d, r, Rules::default(), observer) {
        None => c + d,
        Some(_) => c,
    };
    see!(observer, "cancel.frame", c);
    c
}
// endregion

/// Makes the move `d`, then pushes the sphere back out.
// region: slide
pub fn slide_move(
    wall: Stored,
    c: Vec3,
    r: f32,
    d: Vec3,
    observer: &mut impl Observer,
) -> Vec3 {
    let c = match touch(wall, c + d, r, Rules::default(), observer) {
        None => c + d,
        Some(q) => push_out(c + d, q, r, observer),
    };
    see!(observer, "slide.frame", c);
    c
}
// endregion

/// The centre that is `r` from the contact `q`, in the direction of
/// `c`. All NaN when `c` is `q`.
// region: shove
pub fn push_out(
    c: Vec3,
    q: Vec3,
    r: f32,
    observer: &mut impl Observer,
) -> Vec3 {
    let gap = c.distance(q);
    see!(observer, "shove.gap", q, gap);

    let away = (c - q) / gap;
    see!(observer, "shove.away", away);

    see!(observer, "shove.place", center = q + r * away);
    q + r * away
}
// endregion

/// Pushes the sphere out of each triangle once, in mesh order.
// region: in-order
pub fn push_in_order(
    mesh: &[Stored],
    mut c: Vec3,
    r: f32,
    observer: &mut impl Observer,
) -> Vec3 {
    for &stored in mesh {
        let contact = touch(stored, c, r, Rules::default(), observer);
        let Some(q) = contact else {
            see!(observer, "in-order.miss", c);
            continue;
        };
        see!(observer, "in-order.found", c, q);

        c = push_out(c, q, r, observer);
        see!(observer, "in-order.push", c);
    }
    see!(observer, "in-order.done", c);
    c
}
// endregion
