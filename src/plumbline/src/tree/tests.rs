//! What the tree costs, counted in nodes and triangles, never timed.

use super::probe::Probe;
use super::{Ball, Kind, Node, Region, lanes};
use crate::{Dent, Mesh, World};
use glam::{DVec3, Vec3, Vec4, dvec3, vec3};
use std::cell::Cell;

fn terrain(cells: u32) -> World {
    let side = cells + 1;
    let vertex = |i: u32| {
        let [x, z] =
            [i / side, i % side].map(|k| k as f32 - cells as f32 / 2.0);
        vec3(x, (0.3 * x).sin() + (0.2 * z).cos(), z)
    };
    let cell = |k: u32| {
        let a = k / cells * side + k % cells;
        [[a, a + 1, a + side], [a + 1, a + side + 1, a + side]]
    };
    let positions = (0..side * side).map(vertex).collect();
    let indices = (0..cells * cells).flat_map(cell).collect();
    World::new(Mesh::new(positions, indices).unwrap()).unwrap()
}

struct Counting<'a>(Ball, &'a Cell<usize>);

impl Probe for Counting<'_> {
    fn test(&self, node: &Node) -> (Vec4, u32) {
        self.1.set(self.1.get() + 1);
        self.0.test(node)
    }

    fn rank(distance: f64) -> f32 {
        Ball::rank(distance)
    }
}

fn spot(rng: &mut fastrand::Rng, half: f64) -> DVec3 {
    let [x, z] = [(); 2].map(|()| half * (2.0 * rng.f64() - 1.0));
    dvec3(x, 0.0, z)
}

fn ground(world: &World, p: DVec3) -> DVec3 {
    world.nearest(p, f64::INFINITY).unwrap().1.point
}

/// The nodes and triangles that a small ball on the ground looks at.
fn query_cost(world: &World, half: f64) -> f64 {
    let (mut rng, cost) = (fastrand::Rng::with_seed(1), Cell::new(0));
    for _ in 0..1000 {
        let ball = Ball::new(ground(world, spot(&mut rng, half)));
        world.tree.nearest(&Counting(ball, &cost), 0.3, |_| {
            cost.set(cost.get() + 1);
            0.3
        });
    }
    cost.get() as f64 / 1000.0
}

fn depth(world: &World, at: u32) -> usize {
    let node = &world.tree.nodes[at as usize];
    let below = |lane: usize| match node.children[lane].kind() {
        Kind::Node(child) => depth(world, child),
        _ => 0,
    };
    1 + lanes(node.used.into()).map(below).max().unwrap_or(0)
}

#[test]
fn a_node_is_two_cache_lines() {
    assert_eq!(size_of::<Node>(), 128);
}

#[test]
fn a_dent_writes_as_few_nodes_in_a_mesh_64_times_the_size() {
    let [small, large] = [32, 256].map(|cells| {
        let mut world = terrain(cells);
        let (before, center) =
            (world.tree.clone(), dvec3(3.3, 1.0, 2.1));
        let mut looked = 0;
        world
            .tree
            .each(&Region::new(center - 3.0, center + 3.0), |_| {
                looked += 1
            });
        world.dent(Dent::new(center, 3.0, 0.5)).unwrap();
        let pairs = before.nodes.iter().zip(&world.tree.nodes);
        let differ = |(a, b): &(&Node, &Node)| {
            (a.low, a.high) != (b.low, b.high)
        };
        (looked, pairs.filter(differ).count())
    });
    assert_eq!(small.0, large.0);
    assert!(large.1 < small.1 + 15, "{small:?} {large:?}");
}

#[test]
fn ten_thousand_dents_leave_it_about_as_good_as_new() {
    for (cells, max_edge) in [(64, f64::INFINITY), (1, 0.5)] {
        let mut world = terrain(cells);
        if cells == 1 {
            let (positions, indices) = world.mesh.into_parts();
            let wide = positions.iter().map(|p| 64.0 * p.with_y(0.0));
            world =
                World::new(Mesh::new(wide.collect(), indices).unwrap())
                    .unwrap();
        }
        let mut rng = fastrand::Rng::with_seed(2);
        for _ in 0..10_000 {
            let center = ground(&world, spot(&mut rng, 30.0));
            world.refine(center, 1.5, max_edge).unwrap();
            world.dent(Dent::new(center, 1.5, 0.1)).unwrap();
        }
        let new = World::new(world.mesh.clone()).unwrap();
        let ratio = query_cost(&world, 30.0) / query_cost(&new, 30.0);
        assert!(ratio < 1.2, "{ratio}");
        assert!(
            depth(&world, world.tree.root)
                <= depth(&new, new.tree.root) + 4
        );
    }
}

#[test]
fn copies_of_one_triangle_are_looked_at_once() {
    let corners = vec![Vec3::ZERO, Vec3::X, Vec3::Z];
    let mesh = Mesh::new(corners, vec![[0, 1, 2]; 100_000]).unwrap();
    assert!(query_cost(&World::new(mesh).unwrap(), 1.0) <= 10.0);
}

#[test]
fn a_few_huge_triangles_do_not_slow_the_small_ones() {
    let plain = terrain(128);
    let (mut positions, mut indices) = plain.mesh.clone().into_parts();
    // Far walls and roofs, whose centres lie among the small ones.
    for i in 0..24 {
        let (first, y) = (positions.len() as u32, 9.0 + i as f32);
        let x = 5.0 * i as f32 - 60.0;
        let offsets = [(-300., -200.), (300., -200.), (0., 400.)];
        positions
            .extend(offsets.map(|(dx, dz)| vec3(x + dx, y, dz - x)));
        indices.push([first, first + 1, first + 2]);
    }
    let mixed =
        World::new(Mesh::new(positions, indices).unwrap()).unwrap();
    let ratio = query_cost(&mixed, 60.0) / query_cost(&plain, 60.0);
    assert!(ratio < 1.5, "{ratio}");
}
