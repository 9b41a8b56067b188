//! The renderers, as JavaScript sees them. `bin/` builds them once for each GPU back end.

#![cfg(target_arch = "wasm32")]

mod device;
mod picture;
#[cfg(feature = "staged")]
mod stage;
#[cfg(feature = "staged")]
mod trial;

fn explain(error: impl ToString) -> wasm_bindgen::JsError {
    wasm_bindgen::JsError::new(&error.to_string())
}
