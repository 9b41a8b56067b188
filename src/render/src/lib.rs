//! Draws with wgpu. It knows shapes and inks, and nothing of lessons or of the browser.

mod picture;

pub use picture::{PictureRenderer, Stage};
