//! The tree of nodes, and where it puts each mesh.

use super::data::{Data, Items};
use super::item;
use super::primitive::Primitive;
use super::schema::{Node, Root};
use crate::Error;
use crate::builder::{Builder, check_counts};
use glam::{DAffine3, DMat4, DQuat};
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

pub fn triangles(root: &Root, data: &Data) -> Result<Builder, Error> {
    // A file with no nodes is a library of meshes.
    let bare = (0..root.meshes.len()).filter(|_| root.nodes.is_empty());
    let bare: Vec<Node> = bare.map(|mesh| Node { mesh: Some(mesh), ..Node::default() }).collect();
    let mut placed = placed_nodes(root)?;
    placed.extend(bare.iter().map(|node| (node, DAffine3::IDENTITY)));

    // Count first: a small file can place one mesh a great many times.
    let (mut meshes, mut uses, mut total) = (BTreeMap::new(), Vec::new(), 0u64);
    for (node, pose) in placed {
        let Some(index) = node.mesh else { continue };
        let mesh = item(&root.meshes, "meshes", index)?;
        if let Entry::Vacant(place) = meshes.entry(index) {
            let parts =
                mesh.primitives.iter().filter_map(|json| Primitive::new(json, data).transpose());
            place.insert(parts.collect::<Result<Vec<_>, _>>()?);
        }
        let each: u64 = meshes[&index].iter().map(|part| part.triangles() as u64).sum();
        let copies = Copies::of(node, data)?;
        total = total.saturating_add(each.saturating_mul(copies.count as u64));
        check_counts(0, total)?;
        uses.push((index, node.weights.as_ref().unwrap_or(&mesh.weights), pose, copies));
    }

    let mut builder = Builder::default();
    for (index, weights, pose, copies) in uses {
        for part in &meshes[&index] {
            (0..copies.count)
                .try_for_each(|i| part.add(pose * copies.pose(i), weights, &mut builder))?;
        }
    }
    Ok(builder)
}

/// The nodes of the default scene, in order, each with its place in the world.
fn placed_nodes(root: &Root) -> Result<Vec<(&Node, DAffine3)>, Error> {
    let tops = if root.scenes.is_empty() {
        let mut tops: BTreeSet<usize> = (0..root.nodes.len()).collect();
        root.nodes.iter().flat_map(|node| &node.children).for_each(|child| _ = tops.remove(child));
        tops.into_iter().collect()
    } else {
        item(&root.scenes, "scenes", root.scene.unwrap_or(0))?.nodes.clone()
    };
    let mut waiting: Vec<_> = tops.into_iter().rev().map(|top| (top, DAffine3::IDENTITY)).collect();
    let (mut placed, mut seen) = (Vec::new(), vec![false; root.nodes.len()]);
    while let Some((index, parent)) = waiting.pop() {
        let node = item(&root.nodes, "nodes", index)?;
        // The nodes must form a tree. In a cycle, this walk would never end.
        if std::mem::replace(&mut seen[index], true) {
            return Err(Error::damaged(format_args!("nodes[{index}]")));
        }
        let own = match &node.matrix {
            Some(matrix) => DAffine3::from_mat4(DMat4::from_cols_array(matrix)),
            None => pose(node.scale, node.rotation, node.translation),
        };
        placed.push((node, parent * own));
        waiting.extend(node.children.iter().rev().map(|&child| (child, parent * own)));
    }
    Ok(placed)
}

fn pose(scale: Option<[f64; 3]>, turn: Option<[f64; 4]>, shift: Option<[f64; 3]>) -> DAffine3 {
    let turn = turn.and_then(|turn| glam::DVec4::from(turn).try_normalize());
    DAffine3::from_scale_rotation_translation(
        scale.unwrap_or([1.0; 3]).into(),
        turn.map_or(DQuat::IDENTITY, DQuat::from_vec4),
        shift.unwrap_or_default().into(),
    )
}

/// A node's instances. Without `EXT_mesh_gpu_instancing` there is one.
struct Copies<'a> {
    count: usize,
    scale: Option<Items<'a, 3>>,
    turn: Option<Items<'a, 4>>,
    shift: Option<Items<'a, 3>>,
}

impl<'a> Copies<'a> {
    fn of(node: &Node, data: &'a Data) -> Result<Self, Error> {
        let instancing = node.extensions.as_ref().and_then(|all| all.instancing.as_ref());
        let index = |name: &str| instancing.and_then(|own| own.attributes.get(name).copied());
        let scale = index("SCALE").map(|i| data.items(i)).transpose()?;
        let turn = index("ROTATION").map(|i| data.items(i)).transpose()?;
        let shift = index("TRANSLATION").map(|i| data.items(i)).transpose()?;
        let counted = shift.as_ref().or(scale.as_ref()).map(|items| items.count);
        let count = counted.or(turn.as_ref().map(|items| items.count)).unwrap_or(1);
        Ok(Self { count, scale, turn, shift })
    }

    fn pose(&self, i: usize) -> DAffine3 {
        let [scale, shift] =
            [&self.scale, &self.shift].map(|items| items.as_ref().map(|items| items.get(i)));
        pose(scale, self.turn.as_ref().map(|items| items.get(i)), shift)
    }
}
