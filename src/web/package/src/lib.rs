//! The library as a wasm module. Only `../js` calls it, and `../js/exports.ts` gives its types.
//!
//! Numbers go in as arguments, and answers are left on the slate. A call returns how many answers
//! it has, or -1 if it was refused. JavaScript holds each `Box` as a number, and gives it back once.
//!
//! Nothing but numbers crosses, so there is no wasm-bindgen: its glue would be an eighth of the
//! package's allowed size.

mod character;
mod refusal;
mod slate;
mod upload;
mod world;

/// A third of the size of the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
