//! What the tree passes, and what it costs: counted, never timed.

use super::probe::Probe;
use super::{
    Ball, Boxes, Child, Kind, Leaf, Node, Patch, Path, Wide, lanes,
};
use crate::geometry::{closest_point, sweep_time};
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
    fn test(&self, boxes: &Boxes) -> Vec4 {
        self.1.set(self.1.get() + 1);
        self.0.test(boxes)
    }

    fn sift(&self, leaf: &Leaf, ranks: Vec4) -> Vec4 {
        self.0.sift(leaf, ranks)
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
        world.tree.nearest(
            world.tree.root,
            &Counting(ball, &cost),
            0.3,
            &mut |_, _| {
                cost.set(cost.get() + 1);
                0.3
            },
        );
    }
    cost.get() as f64 / 1000.0
}

fn depth(world: &World, at: u32) -> usize {
    let node = &world.tree.nodes[at];
    let below = |lane: usize| match node.children[lane].kind() {
        Kind::Node(child) => depth(world, child),
        _ => 0,
    };
    1 + lanes(node.used.into()).map(below).max().unwrap_or(0)
}

#[test]
fn a_node_is_two_cache_lines_and_a_leaf_two_and_a_half() {
    assert_eq!((size_of::<Node>(), size_of::<Leaf>()), (128, 160));
}

#[test]
fn a_dent_writes_as_few_nodes_in_a_mesh_64_times_the_size() {
    let [small, large] = [32, 256].map(|cells| {
        let mut world = terrain(cells);
        let (before, center) =
            (world.tree.clone(), dvec3(3.3, 1.0, 2.1));
        let looked = Patch::new(&world.tree, center, 3.0).items.len();
        world.dent(Dent::new(center, 3.0, 0.5)).unwrap();
        let pairs =
            before.nodes.items.iter().zip(&world.tree.nodes.items);
        let differ = |(a, b): &(&Node, &Node)| a.boxes != b.boxes;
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
fn only_one_leaf_of_copies_is_looked_at() {
    let corners = vec![Vec3::ZERO, Vec3::X, Vec3::Z];
    let mesh = Mesh::new(corners, vec![[0, 1, 2]; 100_000]).unwrap();
    assert!(query_cost(&World::new(mesh).unwrap(), 1.0) <= 13.0);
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

/// The sieve may pass too much, but never too little: at any scale and
/// distance, for needles, segments and points too.
#[test]
fn the_sieve_never_ranks_a_triangle_beyond_its_exact_answer() {
    let (mut rng, mut tight) = (fastrand::Rng::with_seed(3), 0);
    for round in 0..200_000 {
        let scale = if round % 2 == 0 {
            1.0
        } else {
            10f64.powi(rng.i32(-40..34))
        };
        let [far, thin, away, r] = [(-3, 6), (-9, 1), (-3, 3), (-4, 2)]
            .map(|(low, high)| {
                10f64.powi(rng.i32(low..high) * rng.i32(0..2))
            });
        let mut point = |size: f64| {
            let axes = [(); 3].map(|()| {
                [0.0, 1.0, rng.f64() - 0.5, rng.f64()][rng.usize(..4)]
            });
            scale * size * DVec3::from(axes)
        };
        let (a, e) = (point(far.min(1e4)), point(1.0));
        let corners =
            [a, a + e, a + 0.3 * e + point(thin)].map(|p| p.as_vec3());
        let (c, r) = (a + point(away), r * scale);
        let d = 2.0 * (a + 0.4 * e - c) + point(1.0);

        let leaf = Leaf {
            corners: corners.map(Wide::splat),
            children: [Child::triangle(0); 4],
        };
        let shape = corners.map(DVec3::from).into();
        let (ball, exact) =
            (Ball::new(c), closest_point(shape, c, &mut ()).distance);
        let rank = ball.sift(&leaf, ball.test(&leaf.boxes())).x;
        assert!(rank <= Ball::rank(exact), "{shape:?} {c}");
        tight += usize::from(rank > 0.98 * Ball::rank(exact));

        if let (Some(t), Some(unit)) =
            (sweep_time(shape, c, r, d, &mut ()), d.try_normalize())
        {
            let path =
                Path::new(c, r, unit, leaf.boxes().extent().x.into());
            let rank = path.sift(&leaf, path.test(&leaf.boxes())).x;
            assert!(
                rank <= Path::rank(t * d.length()),
                "{shape:?} {c} {r} {d}"
            );
        }
    }
    assert!(tight > 90_000, "{tight}");
}
