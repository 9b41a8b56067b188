//! A sphere on its way through one move.
//!
//! The move is made in straight legs. Each leg takes the move that was
//! asked for, keeps the part that the surfaces touched now allow, and
//! sweeps that to the next touch. Starting from the whole move each
//! time, and not from the last leg, is what lets a sphere come to rest
//! in a blunt corner.

use super::Contacts;
use super::escape::Escape;
use crate::geometry::{Plane, nearest_allowed, sweep_time};
use crate::tree::{Ball, Branch};
use crate::{Contact, Observer, World, see};
use glam::DVec3;

/// A gap under this fraction of the radius is a touch, and the other
/// tolerances follow from it. Much lower, and rounding stops a sphere
/// on a very large triangle. Much higher, and it hovers and sinks by
/// enough to see.
const SKIN: f64 = 1e-6;

/// A sphere this near to a surface, as a fraction of its radius, is
/// reported as resting on it. Much lower, and a position that was
/// stored as `f32` far from the origin is not grounded. Much higher,
/// and a falling sphere is grounded early.
const RESTING: f64 = 0.005;

/// The most legs in a move. Much lower, and a long move over rough
/// ground stops short. Much higher, and a wild one takes a long time.
const MAX_LEGS: usize = 96;

/// A surface holds the sphere up for only so long, so a slide is cut
/// into legs of half a radius, but into no more than this many.
const LOOKS: f64 = 8.0;

/// Among more surfaces than [`Contacts::MAX`], one that was left out
/// may matter after all. So they are gone through up to this often.
const PASSES: usize = 6;

/// A radius under this is taken for zero.
const POINT: f64 = 1e-9;

/// What a contact does to a move.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Response {
    Slide,
    /// Slide, but never up it.
    Wall,
    Stop,
}

pub(crate) type Respond<'a> = &'a dyn Fn(&Contact) -> Response;

#[derive(Clone)]
pub(crate) struct Slider<'a> {
    world: &'a World,
    pub center: DVec3,
    radius: f64,
    skin: f64,
    /// The radius, or less if the sphere overlaps something.
    clearance: f64,
    /// The latest move that was asked for.
    wish: DVec3,
    /// The surfaces near to `center`.
    contacts: Contacts,
    /// The part of the tree that it is in.
    branch: Branch,
    pub impact: Option<Contact>,
    pub exhausted: bool,
    pub stuck: bool,
}

impl<'a> Slider<'a> {
    /// Call [`start`](Self::start) next. It is apart so that a slider,
    /// which is large, is built where it will stay.
    #[inline(always)]
    pub fn new(
        world: &'a World,
        center: DVec3,
        radius: f64,
        wish: DVec3,
    ) -> Self {
        Self {
            world,
            center,
            radius,
            skin: 0.0,
            clearance: radius,
            wish,
            contacts: Contacts::NONE,
            branch: Branch::NONE,
            impact: None,
            exhausted: false,
            stuck: false,
        }
    }

    /// Frees the sphere, ready to move it.
    pub fn start(&mut self) {
        self.resize(self.radius);
        if self.clearance < self.radius - 2.0 * self.skin {
            self.free();
        }
    }

    fn resize(&mut self, radius: f64) {
        let far = self.center.abs().max_element();
        (self.radius, self.skin) = if radius < POINT.max(1e-11 * far) {
            // A point on a surface is on neither side of it. So it
            // stops short by a little more than a step of `f32`.
            let extent = self.world.tree.extent();
            let tiny =
                2.0 * f64::from(f32::EPSILON) * (far + extent / 64.0);
            (tiny, 1e-3 * tiny)
        } else {
            (radius, SKIN * radius + 1e-13 * far)
        };
        self.look();
    }

    #[cold]
    fn free(&mut self) {
        let Self { world, radius, skin, .. } = *self;
        let escape = Escape { world, radius, skin, side: self.side() };
        let (center, clear) = escape.run(self.center);
        (self.center, self.stuck) = (center, !clear);
        self.look();
        if self.stuck {
            // As a sphere that just fits, it can still be walked out.
            self.resize(self.clearance);
        }
    }

    /// The side for a centre that is exactly on a surface: above a
    /// floor, and behind the move for a wall.
    fn side(&self) -> DVec3 {
        DVec3::Y - 1e-3 * self.wish.normalize_or_zero()
    }

    /// The node that holds all that is within `reach`. The searches of
    /// one move are close together, so they share their way down.
    fn top(&mut self, reach: f64) -> u32 {
        if !self.branch.covers(self.center, reach) {
            let spare = self.wish.abs().element_sum();
            self.branch =
                self.world.tree.branch(self.center, reach + spare);
        }
        self.branch.top
    }

    /// Finds the surfaces near to the centre.
    fn look(&mut self) {
        let Self { world, center, radius, skin, wish, .. } = *self;
        let (reach, side) =
            (radius + RESTING * radius + skin, self.side());
        let top = self.top(reach);
        self.contacts.clear();
        self.clearance = radius;
        for _ in 0..PASSES {
            let mut crowded = false;
            world.tree.nearest(
                top,
                &Ball::new(center),
                reach,
                &mut |triangle, shape| {
                    if let Some(new) = Contact::with(
                        triangle, shape, center, reach, side,
                    ) {
                        self.clearance =
                            self.clearance.min(new.distance);
                        crowded |= self.contacts.insert(
                            new,
                            radius + skin,
                            1e-3 * skin,
                            wish,
                        );
                    }
                    reach
                },
            );
            if !crowded {
                break;
            }
        }
    }

    pub fn touching(&self) -> impl Iterator<Item = &Contact> {
        self.contacts
            .iter()
            .filter(|c| c.distance <= self.radius + self.skin)
    }

    /// Ends the move, and gives the contacts to report: those that
    /// touch, and those that very nearly do, unless the sphere is on its
    /// way off them.
    pub fn finish(&mut self) -> &Contacts {
        let (touching, wish) = (self.radius + self.skin, self.wish);
        let rising = RESTING * wish.length();
        self.contacts.retain(|c| {
            c.distance <= touching || c.normal.dot(wish) <= rising
        });
        &self.contacts
    }

    /// The part of `wish` that the surfaces touched now allow.
    pub fn allowed(&self, wish: DVec3, respond: Respond) -> DVec3 {
        if self.touching().next().is_none() {
            return wish;
        }
        let through = |normal| Plane { normal, offset: 0.0 };
        let (mut planes, mut count) =
            ([through(DVec3::ZERO); 2 * Contacts::MAX], 0);
        for contact in self.touching() {
            let upright = match respond(contact) {
                Response::Slide => None,
                Response::Wall => {
                    contact.normal.with_y(0.0).try_normalize()
                }
                Response::Stop => return DVec3::ZERO,
            };
            for normal in
                [Some(contact.normal), upright].into_iter().flatten()
            {
                planes[count] = through(normal);
                count += 1;
            }
        }
        // Twice: what is left of a large move carries its rounding.
        let slide = |d| {
            nearest_allowed(d, &planes[..count], &mut ())
                .unwrap_or_default()
        };
        slide(slide(wish))
    }

    // region: legs
    pub fn slide(
        &mut self,
        wish: DVec3,
        respond: Respond,
        observer: &mut impl Observer,
    ) {
        self.wish = wish;
        let mut left = 1.0;
        for _ in 0..MAX_LEGS {
            let d = self.allowed(wish, respond);
            see!(observer, "legs.allowed", c = self.center, d);
            if d != wish && self.is_still(left * d.length()) {
                see!(observer, "legs.held");
                return;
            }

            let span =
                if d == wish { left } else { self.span(d, left) };
            let stop = self.advance(span * d);
            left -= span * stop.unwrap_or(1.0);
            see!(
                observer,
                "legs.sweep",
                c = self.center,
                left,
                hit = stop.is_some()
            );

            if stop.is_none() {
                self.settle(span * (wish - d), span * d, respond);
            }
            if left <= 0.0 {
                see!(observer, "legs.done", c = self.center);
                return;
            }
        }
        self.exhausted = true;
    }
    // endregion

    /// The share of the move to spend on the next leg of a slide.
    fn span(&self, d: DVec3, left: f64) -> f64 {
        (0.5 * self.radius / d.length())
            .clamp(1.0 / LOOKS, 1.0)
            .min(left)
    }

    fn is_still(&self, length: f64) -> bool {
        length <= 1e-3 * self.skin
    }

    /// Spends the push that a surface `held` back, if that surface has
    /// since curved away. Otherwise the sphere would skip over every
    /// crest. The push is at right angles to the leg, so the two
    /// together are no longer than the move.
    fn settle(&mut self, held: DVec3, leg: DVec3, respond: Respond) {
        let d = self.allowed(held, respond);
        if !self.is_still(d.length()) {
            let impact = self.impact;
            self.advance(d.clamp_length_max(leg.length()));
            self.impact = impact;
        }
    }

    /// Goes straight along `d`. If something stops it, returns the
    /// fraction that it made.
    fn advance(&mut self, d: DVec3) -> Option<f64> {
        let Self { world, center, radius, skin, .. } = *self;
        if d == DVec3::ZERO {
            return None;
        }
        let top = self.top(radius + d.length());
        // A sphere that is smaller by the skin touches nothing now, so
        // it is stopped neither by what it slides on nor by a seam.
        // This sweep alone is what keeps the sphere from tunnelling.
        let hit = world
            .first_touch(top, center, self.clearance - skin, d)
            .map(|(triangle, shape, late)| {
                // Stop where the whole sphere touches, if that is ahead.
                let exact =
                    sweep_time(shape, center, radius, d, &mut ());
                let ahead =
                    |&t: &f64| t < late && t * d.length() > skin;
                (triangle, shape, exact.filter(ahead).unwrap_or(late))
            });

        self.center += hit.map_or(1.0, |(.., time)| time) * d;
        self.look();
        let (triangle, shape, time) = hit?;
        if self.impact.is_none() {
            self.impact = Contact::with(
                triangle,
                shape,
                self.center,
                f64::INFINITY,
                -d,
            );
        }
        Some(time)
    }
}
