//! The playground's game. It takes controls and time, and gives arrays to draw. Lengths are metres.

pub mod link;

mod ball;
mod camera;
mod collision;
mod drawing;
mod game;
mod ground;
mod hero;
mod import;
mod mark;
mod rain;
mod settings;
mod stages;
mod tools;

pub use drawing::{Drawing, Screen, Upload};
pub use game::{Controls, Game, Meter, Notice};
pub use import::Up;
pub use mark::Mark;
pub use settings::{BadSetting, SLIDERS, Settings, Slider, StageName};

/// The fixed time step, in seconds.
pub const STEP: f64 = 1.0 / 60.0;
