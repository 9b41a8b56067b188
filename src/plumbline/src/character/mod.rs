//! A sphere that walks, jumps and lands.

mod footing;
mod settings;

pub use settings::Settings;

use crate::mover::{Response, Slider};
use crate::{Contact, Contacts, Error, World, error};
use footing::Footing;
use glam::DVec3;

/// A sphere that walks, jumps and lands.
///
/// These fields are all of its state. Copy it to save it, and set
/// `position` to teleport it.
///
/// ```
/// use plumbline::glam::dvec3;
/// use plumbline::{Character, Mesh, World};
///
/// let corners = [-50., 0., -50., 0., 0., 50., 50., 0., -50.];
/// let world = World::new(Mesh::from_arrays(&corners, &[0, 1, 2])?)?;
/// let mut hero = Character::new(dvec3(0.0, 3.0, 0.0), 0.5)?;
///
/// let (east, mut landings) = (dvec3(4.0, 0.0, 0.0), Vec::new());
/// for _ in 0..60 {
///     let step = hero.step(&world, east, false, 1.0 / 60.0)?;
///     landings.extend(step.landing);
/// }
/// assert!(hero.grounded && landings.len() == 1);
/// assert!((landings[0].speed - 10.0).abs() < 1e-6);
/// # Ok::<(), plumbline::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Character {
    /// The centre of its sphere.
    pub position: DVec3,
    /// Its upward speed. Set it above zero to throw it in the air.
    pub vertical_speed: f64,
    /// Whether it ended its last step on the ground.
    pub grounded: bool,
    /// How it moves.
    pub settings: Settings,
}

/// The end of a fall.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Landing {
    /// The point of the ground that it landed on.
    pub point: DVec3,
    /// The unit vector from `point` towards its centre.
    pub normal: DVec3,
    /// How fast it was falling at the moment of the touch.
    pub speed: f64,
    /// The triangle that it landed on.
    pub triangle: u32,
}

/// What happened in [`Character::step`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// Whether it jumped.
    pub jumped: bool,
    /// Its landing, if it came down from the air.
    pub landing: Option<Landing>,
    /// The surfaces that it ends against.
    pub contacts: Contacts,
    /// As in [`Moved`](crate::Moved).
    pub exhausted: bool,
    /// As in [`Moved`](crate::Moved).
    pub stuck: bool,
}

impl Character {
    /// A character at rest, with [`Settings::new`].
    pub fn new(position: DVec3, radius: f64) -> Result<Self, Error> {
        let settings = Settings::new(radius);
        let character = Self {
            position,
            vertical_speed: 0.0,
            grounded: false,
            settings,
        };
        character.check()?;
        Ok(character)
    }

    /// Checks the fields, as each step does.
    pub fn check(&self) -> Result<(), Error> {
        error::point("position", self.position)?;
        error::finite("vertical_speed", self.vertical_speed)?;
        self.settings.check()
    }

    /// Lets `seconds` pass. `walk` is the velocity that it wants, in
    /// units a second, and its `y` is ignored. `jump` is obeyed only
    /// on the ground.
    pub fn step(
        &mut self,
        world: &World,
        walk: DVec3,
        jump: bool,
        seconds: f64,
    ) -> Result<Step, Error> {
        self.check()?;
        error::point("walk", walk)?;
        error::length("seconds", seconds)?;
        let level = seconds * walk.with_y(0.0);
        let fastest = self.vertical_speed.abs()
            + self.settings.jump_speed
            + seconds * self.settings.gravity;
        error::point("seconds", level.with_y(seconds * fastest))?;

        let footing = Footing::new(world, &self.settings);
        let mut slider = Slider::new(
            world,
            self.position,
            self.settings.radius,
            DVec3::NEG_Y,
        );
        slider.start();
        let placed = self.vertical_speed == 0.0
            && footing.support(&slider).is_some();
        self.grounded =
            (self.grounded || placed) && self.vertical_speed <= 0.0;
        let jumped = jump && self.grounded;
        if jumped {
            (self.vertical_speed, self.grounded) =
                (self.settings.jump_speed, false);
        }

        let stride = if self.grounded {
            footing.along_ground(&slider, level)
        } else {
            level
        };
        let height = slider.center.y;
        slider.slide(
            stride,
            &|contact| footing.walking(contact),
            &mut (),
        );
        if self.grounded {
            let risen = (slider.center.y - height).max(0.0);
            let reach = self.settings.snap_distance + risen;
            self.grounded = snap(&mut slider, &footing, reach);
            self.vertical_speed = 0.0;
        }
        let landing = if self.grounded {
            None
        } else {
            self.fly(&mut slider, &footing, seconds)
        };

        self.position = slider.center;
        let Slider { exhausted, stuck, .. } = slider;
        Ok(Step {
            jumped,
            landing,
            contacts: *slider.finish(),
            exhausted,
            stuck,
        })
    }

    /// Rises or falls on an exact parabola, so that a jump is as high
    /// at any frame rate.
    fn fly(
        &mut self,
        slider: &mut Slider,
        footing: &Footing,
        seconds: f64,
    ) -> Option<Landing> {
        let (gravity, speed, height) = (
            self.settings.gravity,
            self.vertical_speed,
            slider.center.y,
        );
        let rise = seconds * (speed - 0.5 * gravity * seconds);
        self.vertical_speed -= gravity * seconds;
        if rise > 0.0 {
            slider.slide(
                rise * DVec3::Y,
                &|_| Response::Slide,
                &mut (),
            );
            if self.vertical_speed > 0.0 {
                // A ceiling takes the speed that goes into it.
                self.vertical_speed *=
                    slider.allowed(DVec3::Y, &|_| Response::Slide).y;
            }
            return None;
        }

        slider.slide(rise * DVec3::Y, &|c| footing.falling(c), &mut ());
        let Contact { point, normal, triangle, .. } =
            footing.support(slider)?;
        (self.vertical_speed, self.grounded) = (0.0, true);
        let fallen = height - slider.center.y;
        let speed =
            (speed * speed + 2.0 * gravity * fallen).max(0.0).sqrt();
        Some(Landing { point, normal, speed, triangle })
    }
}

/// Pulls the sphere down to the ground, if there is any within `reach`.
fn snap(slider: &mut Slider, footing: &Footing, reach: f64) -> bool {
    if footing.support(slider).is_some() {
        return true;
    }
    let mut lower = slider.clone();
    lower.slide(reach * DVec3::NEG_Y, &|c| footing.falling(c), &mut ());
    let found = footing.support(&lower).is_some();
    if found {
        *slider = lower;
    }
    found
}
