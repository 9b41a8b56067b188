//! The small containers that the mesh, the tree and the world share.
//!
//! The standard library's hash map, sort and selection would do. They
//! are a fifth of the JavaScript package's allowed size, so these
//! stand in for them.

mod marks;
mod order;
mod pool;
mod table;

pub(crate) use marks::Marks;
pub(crate) use order::{select, sort, sort_by};
pub(crate) use pool::Pool;
pub(crate) use table::{Key, NONE, Table, bits};

use crate::Error;

/// An empty list with room for exactly `count` items.
pub(crate) fn room_for<T>(count: usize) -> Result<Vec<T>, Error> {
    let mut list = Vec::new();
    list.try_reserve_exact(count).map_err(|_| Error::OutOfMemory)?;
    Ok(list)
}

/// Makes room for `more` items. A list grows by a 32nd, since
/// doubling a large mesh for a few triangles would waste half of it.
pub(crate) fn grow<T>(list: &mut Vec<T>, more: usize) {
    if list.capacity() - list.len() < more {
        list.reserve_exact(more.max(list.len() / 32));
    }
}
