//! The description of a figure.

use super::frame::Frame;
use super::input::{Input, Setting};
use scene::{Camera, Ground};

pub struct Figure {
    /// The `name` of its `<geo-figure>`, and of its table of words under `pages/`.
    pub name: &'static str,
    pub camera: Camera,
    /// Whether the reader may turn the view. A flat diagram says no.
    pub turns: bool,
    /// The stage's width over its height.
    pub aspect: f32,
    pub ground: Option<Ground>,
    pub inputs: &'static [Input],
    pub presets: &'static [Preset],
    /// The regions of `src/` to show. Steps of other functions are not recorded.
    pub listings: &'static [&'static str],
    /// What "Show me" loads. A figure that has it is a challenge, and calls [`Frame::judge`].
    pub solution: Option<&'static [(&'static str, Setting)]>,
    /// Digits after the point, where the usual pixel's worth will not do.
    pub digits: Option<usize>,
    pub draw: fn(&mut Frame),
}

impl Figure {
    /// Defaults for the fields that a figure leaves out.
    pub const PLAIN: Self = Self {
        name: "",
        camera: Camera::new([0.0; 3], 10.0, 0.0, 30.0),
        turns: true,
        aspect: 4.0 / 3.0,
        ground: None,
        inputs: &[],
        presets: &[],
        listings: &[],
        solution: None,
        digits: None,
        draw: |_| {},
    };

    /// An exercise's presets are its test cases, and each starts from the first pose.
    pub fn is_exercise(&self) -> bool {
        self.name.ends_with("-exercise")
    }

    /// Digits after the point: about a pixel's worth.
    pub fn decimals(&self) -> usize {
        self.digits.unwrap_or(if self.camera.span > 30.0 { 1 } else { 2 })
    }
}

/// A named pose. Inputs that it does not mention keep their values.
pub struct Preset(pub &'static str, pub &'static [(&'static str, Setting)]);

/// The figures of one part of the course, by lesson.
pub struct Part {
    pub name: &'static str,
    pub lessons: &'static [&'static [&'static Figure]],
}

impl Part {
    pub fn figures(&self) -> impl Iterator<Item = &'static Figure> + use<> {
        self.lessons.iter().copied().flatten().copied()
    }
}
