//! Draws a figure's picture in one instanced call.

use crate::gear::{Recipe, array_of, bind, buffer, cleared};
use scene::{Ink, Instance};

/// The size and the colours that a picture is drawn with.
#[derive(Clone, Copy)]
pub struct Stage {
    /// In CSS pixels, the unit of the picture.
    pub size: [f32; 2],
    /// In device pixels.
    pub pixels: [u32; 2],
    /// Red, green, blue and alpha, from 0 to 1, for each of [`Ink::NAMES`].
    pub inks: [[f32; 4]; Ink::NAMES.len()],
}

const UNIFORM_BYTES: u64 = 16 * (1 + Ink::NAMES.len() as u64);

pub struct PictureRenderer {
    device: wgpu::Device,
    queue: wgpu::Queue,
    pipeline: wgpu::RenderPipeline,
    uniforms: wgpu::Buffer,
    bindings: wgpu::BindGroup,
    instances: wgpu::Buffer,
}

impl PictureRenderer {
    pub fn new(device: wgpu::Device, queue: wgpu::Queue) -> Self {
        let module = device.create_shader_module(wgpu::include_wgsl!("picture.wgsl"));
        let attributes = wgpu::vertex_attr_array![
            0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4
        ];
        let arrays = &[array_of::<Instance>(wgpu::VertexStepMode::Instance, &attributes)];
        let pipeline = Recipe { arrays, ..Recipe::new(&module, "cover", "paint") }.make(&device);
        let uniforms = buffer(&device, UNIFORM_BYTES, wgpu::BufferUsages::UNIFORM);
        let bindings =
            bind(&device, &pipeline.get_bind_group_layout(0), &[uniforms.as_entire_binding()]);
        let instances = buffer(&device, 1 << 16, wgpu::BufferUsages::VERTEX);
        Self { device, queue, pipeline, uniforms, bindings, instances }
    }

    /// Clears `target` to the paper's colour and draws the instances on it, in order.
    pub fn draw(&mut self, target: &wgpu::TextureView, stage: &Stage, instances: &[Instance]) {
        let bytes: &[u8] = bytemuck::cast_slice(instances);
        if bytes.len() as u64 > self.instances.size() {
            let size = bytes.len().next_power_of_two() as u64;
            self.instances = buffer(&self.device, size, wgpu::BufferUsages::VERTEX);
        }
        self.queue.write_buffer(&self.instances, 0, bytes);

        let [width, height] = stage.size;
        let size = [width, height, width / stage.pixels[0] as f32, 0.0];
        self.queue.write_buffer(&self.uniforms, 0, bytemuck::bytes_of(&size));
        self.queue.write_buffer(&self.uniforms, 16, bytemuck::bytes_of(&stage.inks));

        let [r, g, b, _] = stage.inks[Ink::Paper as usize].map(f64::from);
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[cleared(target, None, [r, g, b])],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.set_vertex_buffer(0, self.instances.slice(..));
        pass.draw(0..4, 0..instances.len() as u32);
        drop(pass);
        self.queue.submit([encoder.finish()]);
    }
}
