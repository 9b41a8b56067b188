//! Vertex normals, for drawing. Collision does not use them.

use super::Mesh;
use glam::Vec3;

impl Mesh {
    /// For each vertex, the mean normal of its triangles, weighted by
    /// their areas. A vertex with no area round it gets `Vec3::Y`.
    pub fn normals(&self) -> Vec<Vec3> {
        let mut normals = vec![Vec3::ZERO; self.positions.len()];
        for (triangle, corners) in self.indices.iter().enumerate() {
            let area = self.area_vector(triangle as u32);
            for &vertex in corners {
                normals[vertex as usize] += area;
            }
        }
        normals.iter_mut().for_each(|sum| *sum = unit(*sum));
        normals
    }

    /// One of [`Self::normals`], given the vertex's triangles in order.
    pub(crate) fn normal_of(&self, triangles: &[u32]) -> Vec3 {
        unit(triangles.iter().map(|&t| self.area_vector(t)).sum())
    }

    fn area_vector(&self, triangle: u32) -> Vec3 {
        let [a, b, c] = self.triangle(triangle).corners;
        (b - a).cross(c - a).as_vec3()
    }
}

fn unit(sum: Vec3) -> Vec3 {
    sum.as_dvec3()
        .try_normalize()
        .map_or(Vec3::Y, |n| n.as_vec3() + 0.0)
}
