//! The mesh readers as a wasm module, called by `../package/js/formats/read.ts`.
//!
//! Each load gets a new instance, and its memory goes with it. So nothing here is ever freed.

use plumbline_formats::{Error, check_size, read_with};
use serde_json::{Value, json};
use std::cell::RefCell;

thread_local! {
    /// Each file's name and then its contents. The first file is the model.
    static GIVEN: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
}

/// The address of a JSON text that ends in a zero byte.
fn answer(result: Result<Value, Error>) -> *const u8 {
    let json = result.unwrap_or_else(|error| {
        let (code, details) = error.parts();
        json!({ "refusal": { "code": code, "details": details, "message": error.to_string() } })
    });
    format!("{json}\0").leak().as_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn check(bytes: f64) -> *const u8 {
    answer(check_size(bytes as usize).map(|()| json!({})))
}

/// Room for the next name or contents.
#[unsafe(no_mangle)]
extern "C" fn room(length: usize) -> *mut u8 {
    let mut bytes = vec![0; length];
    let address = bytes.as_mut_ptr();
    GIVEN.with_borrow_mut(|given| given.push(bytes));
    address
}

#[unsafe(no_mangle)]
extern "C" fn read_given() -> *const u8 {
    let given = GIVEN.take();
    let files: Vec<(&str, &[u8])> = (given.as_chunks().0.iter())
        .map(|[name, bytes]| (str::from_utf8(name).unwrap_or_default(), &bytes[..]))
        .collect();
    let Some((&(name, bytes), companions)) = files.split_first() else {
        return answer(Err(Error::Empty));
    };
    answer(read_with(bytes, name, companions).map(|model| {
        let (positions, indices) = (model.positions.leak(), model.indices.leak());
        json!({
            "positions": [positions.as_ptr().expose_provenance(), 3 * positions.len()],
            "indices": [indices.as_ptr().expose_provenance(), 3 * indices.len()],
        })
    }))
}
