//! Axes for a plot.

use crate::prelude::*;

/// A plot's lower left corner and its size. A place in it runs from 0 to 1 each way.
pub struct Chart(pub Vec3, pub [f32; 2]);

impl Chart {
    pub fn at(&self, x: f32, y: f32) -> Vec3 {
        self.0 + vec3(x * self.1[0], y * self.1[1], 0.0)
    }

    /// Rules each of `rows`, and numbers those and the `columns`. Each is a place and its number.
    pub fn axes(&self, frame: &mut Frame, columns: &[(f32, usize)], rows: &[(f32, usize)]) {
        for &(y, number) in rows {
            frame
                .scene
                .line(self.at(0.0, y), self.at(1.0, y), Ink::Back)
                .thin()
                .alpha(if y == 0.0 { 1.0 } else { 0.25 });
            frame.label(self.at(0.0, y), Vec3::NEG_X, Ink::Back, number);
        }
        for &(x, number) in columns {
            frame.label(self.at(x, -0.03), Vec3::NEG_Y, Ink::Back, number);
        }
    }
}
