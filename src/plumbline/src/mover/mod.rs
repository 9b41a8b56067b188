//! Collide-and-slide.

mod contacts;
mod escape;
mod slider;

pub use contacts::Contacts;
pub(crate) use slider::{Response, Slider};

use crate::{Contact, Error, Observer, World, error};
use glam::DVec3;

/// The `y` of the normal of a slope of 45 degrees.
const GROUND: f64 = std::f64::consts::FRAC_1_SQRT_2;

/// How far the `y` of a normal may fall short of a slope limit, so
/// that a ramp built at the limit is not lost to its `f32` corners.
pub(crate) const SLOPE_SLACK: f64 = 1e-5;

/// The answer of [`World::move_sphere`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moved {
    /// The new centre.
    pub position: DVec3,
    /// Whether it ends resting on a surface no steeper than 45°.
    pub grounded: bool,
    /// The surfaces that it ends against.
    pub contacts: Contacts,
    /// The first surface that it ran into, even if it then slid off.
    /// One that it began against does not count.
    pub impact: Option<Contact>,
    /// True if it met so many surfaces that it ran out of iterations.
    /// It has stopped short, in a place that is clear.
    pub exhausted: bool,
    /// True if it began in a gap too narrow for it, with no way out
    /// within 16 radii. It has moved without sinking further.
    pub stuck: bool,
}

impl World {
    /// Moves a sphere by `movement`, sliding without friction along
    /// whatever it meets. Add gravity to the move yourself.
    ///
    /// A sphere that starts overlapping is first freed by the nearest
    /// way out that takes its centre through no surface. After that
    /// it never tunnels, and never goes further than `movement` is
    /// long. Pushed steadily into a corner, it lies still.
    ///
    /// ```
    /// # use plumbline::{Mesh, World, glam::dvec3};
    /// let corners = [4., -9., -9., 4., 9., 0., 4., -9., 9.];
    /// let wall = World::new(Mesh::from_arrays(&corners, &[0, 1, 2])?)?;
    ///
    /// let (start, dash) = (dvec3(0., 0., 0.), dvec3(1000., 0., 2.));
    /// let moved = wall.move_sphere(start, 1.0, dash)?;
    /// assert!(moved.position.distance(dvec3(3., 0., 2.)) < 1e-9);
    /// assert_eq!(moved.contacts[0].normal, dvec3(-1., 0., 0.));
    /// # Ok::<(), plumbline::Error>(())
    /// ```
    pub fn move_sphere(
        &self,
        center: DVec3,
        radius: f64,
        movement: DVec3,
    ) -> Result<Moved, Error> {
        self.move_observed(center, radius, movement, &mut ())
    }

    /// [`move_sphere`](Self::move_sphere), which also tells `observer`
    /// each leg of the move.
    #[inline]
    pub fn move_observed(
        &self,
        center: DVec3,
        radius: f64,
        movement: DVec3,
        observer: &mut impl Observer,
    ) -> Result<Moved, Error> {
        error::point("center", center)?;
        error::length("radius", radius)?;
        error::point("movement", movement)?;

        let mut slider = Slider::new(self, center, radius, movement);
        slider.start();
        slider.slide(movement, &|_| Response::Slide, observer);
        let Slider {
            center: position, impact, exhausted, stuck, ..
        } = slider;
        let contacts = slider.finish();
        let grounded =
            contacts.iter().any(|c| c.normal.y >= GROUND - SLOPE_SLACK);
        Ok(Moved {
            position,
            grounded,
            contacts: *contacts,
            impact,
            exhausted,
            stuck,
        })
    }
}
