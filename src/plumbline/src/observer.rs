//! How a query reports its steps.

use glam::{DVec3, Vec3};

/// A quantity that a step reports, rounded to `f32` for display.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A length, a fraction or a signed area.
    Number(f32),
    /// An index or a count.
    Count(usize),
    /// A point or a direction.
    Vector(Vec3),
    /// The answer to a test.
    Flag(bool),
}

impl From<f32> for Value {
    fn from(number: f32) -> Self {
        Self::Number(number)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number as f32)
    }
}

impl From<DVec3> for Value {
    fn from(vector: DVec3) -> Self {
        Self::Vector(vector.as_vec3())
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl From<Vec3> for Value {
    fn from(vector: Vec3) -> Self {
        Self::Vector(vector)
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

/// Receives the steps of a query, in order.
///
/// Step names and their values are for display and debugging. They
/// follow the code, and may change with it.
pub trait Observer {
    /// When false, [`see!`](crate::see) evaluates nothing.
    const WATCHING: bool = true;

    /// Called once for each step. `name` is `"function.step"`.
    fn step(
        &mut self,
        name: &'static str,
        values: &[(&'static str, Value)],
    );
}

impl Observer for () {
    const WATCHING: bool = false;

    fn step(&mut self, _: &'static str, _: &[(&'static str, Value)]) {}
}

/// Reports a step: `see!(observer, "foot.height", h, far = h > r)`.
#[macro_export]
macro_rules! see {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    (
        $observer:ident, $step:literal
        $(, $name:ident $(= $value:expr)?)* $(,)?
    ) => {{
        fn watching<O: $crate::Observer>(_: &O) -> bool {
            O::WATCHING
        }
        if watching(&*$observer) {
            $crate::Observer::step($observer, $step, &[$((
                stringify!($name),
                $crate::Value::from(
                    $crate::see!(@value $name $($value)?),
                ),
            )),*]);
        }
    }};
}
