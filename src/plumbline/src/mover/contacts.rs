//! The surfaces that a sphere is against.

use crate::Contact;
use crate::geometry::{Feature, Plane, nearest_allowed};
use glam::DVec3;
use std::fmt;
use std::ops::Deref;

/// The surfaces that a sphere rests against, in the order of their
/// triangles. It reads as a slice.
///
/// There is one contact for each surface, not for each triangle: a
/// flat floor gives one, also on a seam.
#[derive(Clone, Copy)]
pub struct Contacts {
    list: [Contact; Self::MAX],
    count: usize,
}

impl Contacts {
    /// The most that are kept. In a socket with more sides, those
    /// that hinder the move least are left out.
    pub const MAX: usize = 12;

    pub(super) const NONE: Self = {
        let (point, normal) = (DVec3::ZERO, DVec3::ZERO);
        let blank = Contact {
            point,
            normal,
            distance: 0.0,
            triangle: 0,
            feature: Feature::Face,
        };
        Self { list: [blank; Self::MAX], count: 0 }
    };

    pub(super) fn clear(&mut self) {
        self.count = 0;
    }

    pub(super) fn retain(&mut self, keep: impl Fn(&Contact) -> bool) {
        let count = std::mem::take(&mut self.count);
        for i in 0..count {
            if keep(&self.list[i]) {
                self.list[self.count] = self.list[i];
                self.count += 1;
            }
        }
    }

    /// Adds a contact, unless a nearer one hides it. Contacts within
    /// `touching` of the centre hinder the move `wish`. Returns true if
    /// another had to make room for it.
    pub(super) fn insert(
        &mut self,
        new: Contact,
        touching: f64,
        flush: f64,
        wish: DVec3,
    ) -> bool {
        if self.iter().any(|old| hides(old, &new, flush)) {
            return false;
        }
        self.retain(|old| !hides(&new, old, flush));
        let full = self.count == Self::MAX;
        if full {
            let spare = self.least_needed(&new, touching, wish);
            if spare == new.triangle {
                return false;
            }
            self.retain(|old| old.triangle != spare);
        }
        let mut at = self.count;
        while at > 0 && self.list[at - 1].triangle > new.triangle {
            self.list[at] = self.list[at - 1];
            at -= 1;
        }
        self.list[at] = new;
        self.count += 1;
        full
    }

    /// The triangle of the furthest contact that is not touching, or
    /// else of the one that the sliding sphere leaves fastest.
    #[cold]
    fn least_needed(
        &self,
        new: &Contact,
        touching: f64,
        wish: DVec3,
    ) -> u32 {
        let planes = self.list.map(|contact| Plane {
            normal: contact.normal,
            offset: 0.0,
        });
        let slid = nearest_allowed(wish, &planes, &mut ())
            .filter(|d| {
                d.length_squared() > 1e-20 * wish.length_squared()
            })
            .unwrap_or_default();
        let rank = |c: &Contact| {
            (c.distance.max(touching), c.normal.dot(slid))
        };
        self.iter()
            .fold(new, |a, b| if rank(b) > rank(a) { b } else { a })
            .triangle
    }
}

/// Whether `far` is only a part of the surface that `near` is on.
///
/// Beside a seam, the next triangle's edge is almost as near as the
/// face below, and its normal leans. Sliding on it would be a ghost
/// bump. Its point lies in the face's plane, within `flush`, whereas
/// the other side of a real crease stands out of that plane.
fn hides(near: &Contact, far: &Contact, flush: f64) -> bool {
    let rank = |c: &Contact| {
        let handicap =
            if c.feature == Feature::Face { 0.0 } else { flush };
        (c.distance + handicap, c.triangle)
    };
    rank(near) <= rank(far)
        && near.normal.dot(far.point - near.point) <= flush
}

impl Deref for Contacts {
    type Target = [Contact];

    fn deref(&self) -> &[Contact] {
        &self.list[..self.count]
    }
}

impl<'a> IntoIterator for &'a Contacts {
    type Item = &'a Contact;
    type IntoIter = std::slice::Iter<'a, Contact>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl PartialEq for Contacts {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl fmt::Debug for Contacts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
