//! A fixed run of numbers that JavaScript reads straight from wasm memory.
//!
//! Every hit and contact is one record: point, normal, a number, triangle and feature.

use plumbline::glam::DVec3;
use plumbline::{Contact, Contacts, Feature};
use std::cell::Cell;

pub const RECORD: usize = 9;
type Record = [f64; RECORD];

/// A record's worth of loose numbers, one record, and the contacts.
const LENGTH: usize = (2 + Contacts::MAX) * RECORD;

thread_local! {
    static SLATE: [Cell<f64>; LENGTH] = const { [const { Cell::new(0.0) }; LENGTH] };
}

#[unsafe(no_mangle)]
extern "C" fn slate_address() -> usize {
    SLATE.with(|slate| slate.as_ptr() as usize)
}

#[inline]
pub fn write<const N: usize>(at: usize, numbers: [f64; N]) {
    SLATE.with(|slate| slate[at..at + N].iter().zip(numbers).for_each(|(cell, x)| cell.set(x)));
}

pub fn address<T>(list: &[T]) -> f64 {
    list.as_ptr().expose_provenance() as f64
}

pub fn read<const N: usize>() -> [f64; N] {
    SLATE.with(|slate| std::array::from_fn(|i| slate[i].get()))
}

#[inline]
pub fn record(point: DVec3, normal: DVec3, number: f64, triangle: u32, feature: Feature) -> Record {
    let feature = match feature {
        Feature::Face => 0,
        Feature::Edge(i) => 4 + i,
        Feature::Corner(i) => 8 + i,
    };
    let (p, n) = (point, normal);
    [p.x, p.y, p.z, n.x, n.y, n.z, number, triangle.into(), feature.into()]
}

#[inline(never)]
pub fn write_contact(place: usize, contact: &Contact) {
    let Contact { point, normal, distance, triangle, feature, .. } = *contact;
    write(RECORD * place, record(point, normal, distance, triangle, feature));
}

/// Writes the one hit that a query may have, and returns how many there are.
#[inline]
pub fn write_hit(hit: Option<Record>) -> usize {
    hit.map(|record| write(0, record)).iter().count()
}

/// Writes how a move ended, and returns the number of contacts. The flags are: grounded,
/// exhausted, stuck, and whether the second record holds an impact or a landing.
pub fn write_move(position: DVec3, flags: [bool; 4], contacts: &Contacts) -> usize {
    write(0, position.to_array());
    write(3, flags.map(f64::from));
    for (i, each) in contacts.iter().enumerate() {
        write_contact(2 + i, each);
    }
    contacts.len()
}
