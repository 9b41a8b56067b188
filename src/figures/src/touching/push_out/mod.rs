//! What to do about a contact.

mod cancel_or_slide;
mod exercise;
mod ghost_bump;
mod one_push;
mod seven_regions;

crate::lesson!(cancel_or_slide, one_push, seven_regions, ghost_bump, exercise);
