//! Draws with wgpu. It knows shapes and inks, and nothing of lessons or of the browser.

mod gear;
mod picture;
mod stage;
mod trial;

pub use classic::submit::Way;
pub use gear::FORMAT;
pub use picture::{PictureRenderer, Stage};
pub use stage::{StageRenderer, Work};
pub use trial::TrialRenderer;
