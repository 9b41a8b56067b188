//! One list, strip or fan of triangles.

use super::data::{Data, Items};
use super::{is_compression, schema};
use crate::Error;
use crate::builder::Builder;
use glam::{DAffine3, DVec3};
use std::collections::HashMap;
use std::collections::hash_map::Entry;

const LIST: u32 = 4;
const STRIP: u32 = 5;
const FAN: u32 = 6;

pub struct Primitive<'a> {
    mode: u32,
    positions: Items<'a, 3>,
    indices: Option<Items<'a, 1>>,
    /// Each morph target's place in the list of weights, and its offsets.
    targets: Vec<(usize, Items<'a, 3>)>,
}

impl<'a> Primitive<'a> {
    /// `None` for one that has no triangles.
    pub fn new(json: &schema::Primitive, data: &'a Data) -> Result<Option<Self>, Error> {
        let mode = json.mode.unwrap_or(LIST);
        let (Some(&position), LIST | STRIP | FAN) = (json.attributes.get("POSITION"), mode) else {
            return Ok(None);
        };
        let positions = data.items(position);
        let compression = json.extensions.keys().find(|name| is_compression(name));
        if let Some(name) = compression.filter(|_| !positions.as_ref().is_ok_and(Items::is_stored))
        {
            return Err(Error::Compressed(name.chars().take(60).collect()));
        }
        let indices = json.indices.map(|index| data.items(index)).transpose()?;
        let moving =
            json.targets.iter().enumerate().filter_map(|(i, t)| Some((i, *t.get("POSITION")?)));
        let targets =
            moving.map(|(i, index)| Ok((i, data.items(index)?))).collect::<Result<_, _>>()?;
        Ok(Some(Self { mode, positions: positions?, indices, targets })
            .filter(|p| p.triangles() > 0))
    }

    fn corners(&self) -> usize {
        self.indices.as_ref().map_or(self.positions.count, |indices| indices.count)
    }

    pub fn triangles(&self) -> usize {
        if self.mode == LIST { self.corners() / 3 } else { self.corners().saturating_sub(2) }
    }

    pub fn add(&self, pose: DAffine3, weights: &[f64], builder: &mut Builder) -> Result<(), Error> {
        let weighted =
            self.targets.iter().filter_map(|(i, offsets)| Some((*weights.get(*i)?, offsets)));
        let morphs: Vec<_> = weighted.filter(|(weight, _)| *weight != 0.0).collect();
        let position = |vertex: usize| {
            let offsets =
                morphs.iter().map(|(weight, offsets)| weight * DVec3::from(offsets.get(vertex)));
            let local =
                offsets.fold(DVec3::from(self.positions.get(vertex)), |sum, offset| sum + offset);
            pose.transform_point3(local).as_vec3()
        };

        // Many primitives may share one long list of vertices. Each then takes only its own.
        let (first, count) = (builder.positions.len() as u32, self.positions.count);
        let mut taken = (count > self.corners()).then(HashMap::new);
        if taken.is_none() {
            (0..count).try_for_each(|vertex| builder.vertex(position(vertex)).map(drop))?;
        }
        let mirrored = pose.matrix3.determinant() < 0.0;
        for i in 0..self.triangles() {
            let [a, b, c] = match self.mode {
                LIST => [3 * i, 3 * i + 1, 3 * i + 2],
                STRIP => [i, i + 1 + i % 2, i + 2 - i % 2],
                _ => [i + 1, i + 2, 0],
            };
            for corner in if mirrored { [a, c, b] } else { [a, b, c] } {
                let vertex =
                    self.indices.as_ref().map_or(corner, |list| list.get(corner)[0] as usize);
                if vertex >= count {
                    return Err(Error::BadIndex(vertex as i64, count));
                }
                let index = match taken.as_mut().map(|taken| taken.entry(vertex)) {
                    None => first + vertex as u32,
                    Some(Entry::Occupied(known)) => *known.get(),
                    Some(Entry::Vacant(new)) => *new.insert(builder.vertex(position(vertex))?),
                };
                builder.corner(index)?;
            }
            builder.end_face()?;
        }
        Ok(())
    }
}
