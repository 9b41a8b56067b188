//! Draws with wgpu. It knows shapes and inks, and nothing of lessons or of the browser.

mod gear;
mod picture;
mod stage;

pub use gear::FORMAT;
pub use picture::{PictureRenderer, Stage};
pub use stage::{StageRenderer, Work};
