//! Leaves the reason for a refusal on the slate. `../js/refusal.ts` puts it into words.

use crate::slate::{self, address};
use plumbline::Error;

#[cold]
fn explain(error: Error) {
    let count = |number: usize| number as f64;
    let [kind, a, b, c] = match error {
        Error::NotFinite(_) => [0.0; 4],
        Error::Negative(_) => [1.0; 4],
        Error::ZeroDirection(_) => [2.0; 4],
        Error::OutOfRange { allowed, .. } => {
            [3.0, address(allowed.as_bytes()), count(allowed.len()), 0.0]
        }
        Error::Ragged { length, .. } => [4.0, count(length), 0.0, 0.0],
        Error::BadVertex { vertex } => [5.0, count(vertex), 0.0, 0.0],
        Error::BadIndex { triangle, index, vertices } => {
            [6.0, count(triangle), index.into(), count(vertices)]
        }
        Error::TooLarge { limit, .. } => [7.0, count(limit), 0.0, 0.0],
        Error::OverBudget { budget } => [8.0, count(budget), 0.0, 0.0],
        Error::TooFine => [9.0; 4],
        _ => [10.0; 4],
    };
    let argument = error.argument().as_bytes();
    slate::write(0, [kind, address(argument), count(argument.len()), a, b, c]);
}

#[inline]
pub fn kept<T>(result: Result<T, Error>) -> Option<T> {
    result.map_err(explain).ok()
}

#[inline]
pub fn counted(result: Result<usize, Error>) -> i32 {
    kept(result).map_or(-1, |count| count as i32)
}
