//! What a reader, or a program, can change about a figure.

use super::message::{Message, say};
use glam::Vec3;
use scene::{Freedom, Ink};

#[derive(Clone, Copy)]
pub struct Input {
    pub name: &'static str,
    pub ink: Ink,
    pub kind: Kind,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Point(Point),
    Slider {
        start: f32,
        min: f32,
        max: f32,
        step: f32,
    },
    /// The first option is the default.
    Choice(&'static [&'static str]),
}

/// A point with a handle.
#[derive(Clone, Copy)]
pub struct Point {
    pub handle: &'static str,
    pub start: Vec3,
    pub freedom: Freedom,
    pub low: Vec3,
    pub high: Vec3,
    /// Drags land on multiples of this, so that exact cases can be reached by hand.
    pub snap: Option<f32>,
}

/// The value of an input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Point(Vec3),
    Number(f32),
    Choice(&'static str),
}

impl Setting {
    pub const fn at(x: f32, y: f32, z: f32) -> Self {
        Self::Point(Vec3::new(x, y, z))
    }
}

/// A value from outside, not yet checked.
#[derive(Clone, Debug)]
pub enum Given {
    Number(f32),
    Numbers(Vec<f32>),
    Text(String),
    Other,
}

/// The corners of the box that a point stays in.
pub type Bounds = [[f32; 3]; 2];

impl Input {
    /// A point that moves freely in space. Its handle has the same name.
    pub const fn point(name: &'static str, ink: Ink, start: Vec3, [low, high]: Bounds) -> Self {
        let (low, high) = (Vec3::from_array(low), Vec3::from_array(high));
        let point = Point { handle: name, start, freedom: Freedom::Space, low, high, snap: None };
        Self { name, ink, kind: Kind::Point(point) }
    }

    /// The sphere's centre: the input `center`, with the handle `sphere`.
    pub const fn sphere(start: Vec3, bounds: Bounds) -> Self {
        Self { name: "center", ..Self::point("sphere", Ink::Sphere, start, bounds) }
    }

    pub const fn slider(
        name: &'static str,
        ink: Ink,
        start: f32,
        range: [f32; 2],
        step: f32,
    ) -> Self {
        Self { name, ink, kind: Kind::Slider { start, min: range[0], max: range[1], step } }
    }

    pub const fn radius(start: f32, range: [f32; 2], step: f32) -> Self {
        Self::slider("radius", Ink::Sphere, start, range, step)
    }

    pub const fn choice(name: &'static str, options: &'static [&'static str]) -> Self {
        Self { name, ink: Ink::Text, kind: Kind::Choice(options) }
    }

    /// Keeps a point to a plane or a line.
    pub const fn keeping_to(mut self, freedom: Freedom) -> Self {
        if let Kind::Point(point) = &mut self.kind {
            point.freedom = freedom;
        }
        self
    }

    pub const fn snapping(mut self, snap: f32) -> Self {
        if let Kind::Point(point) = &mut self.kind {
            point.snap = Some(snap);
        }
        self
    }

    pub fn start(&self) -> Setting {
        match self.kind {
            Kind::Point(point) => Setting::Point(point.start),
            Kind::Slider { start, .. } => Setting::Number(start),
            Kind::Choice(options) => Setting::Choice(options[0]),
        }
    }

    /// The setting that `given` stands for, or else what this input takes.
    pub(crate) fn check(&self, given: &Given) -> Result<Setting, Message> {
        match self.kind {
            Kind::Point(Point { low, high, .. }) => match given {
                Given::Numbers(xyz) if xyz.len() == 3 => Some(Vec3::from_slice(xyz)),
                _ => None,
            }
            .filter(|point| low.cmple(*point).all() && point.cmple(high).all())
            .map(Setting::Point)
            .ok_or_else(|| say!("error.point", low, high)),
            Kind::Slider { min, max, .. } => match *given {
                Given::Number(number) if (min..=max).contains(&number) => {
                    Ok(Setting::Number(number))
                }
                _ => Err(say!("error.number", min, max)),
            },
            Kind::Choice(options) => (options.iter())
                .find(|option| matches!(given, Given::Text(text) if text == *option))
                .map(|option| Setting::Choice(option))
                .ok_or_else(|| say!("error.choice")),
        }
    }
}
