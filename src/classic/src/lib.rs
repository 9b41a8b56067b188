//! The classic sphere-against-triangle methods, as first written.
//!
//! Their flaws are kept on purpose, for the lessons to take apart.
//! Do not ship this code: `plumbline` has the repairs.

pub mod cases;
pub mod ground;
pub mod repaired;

mod edge;
mod inside;
mod plane;
mod push;
mod rules;
mod segment;
mod shapes;
mod substep;
mod touch;

pub use edge::{edge_contact, edge_feet, foot_on_line};
pub use inside::{inside_crosses, inside_flat};
pub use plane::{foot_on_plane, store_plane};
pub use push::{cancel_move, push_in_order, push_out, slide_move};
pub use rules::{Foot, Inside, Order, Pick, Rules, Zero};
pub use segment::cut_segment;
pub use shapes::{Plane, Triangle};
pub use substep::move_in_steps;
pub use touch::{Stored, touch};
