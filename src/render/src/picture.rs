//! Draws a figure's picture in one instanced call.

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

fn buffer(device: &wgpu::Device, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    let usage = usage | wgpu::BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size,
        usage,
        mapped_at_creation: false,
    })
}

impl PictureRenderer {
    /// Not an sRGB format: inks are CSS colours, and must blend as they do in the SVG.
    pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

    pub fn new(device: wgpu::Device, queue: wgpu::Queue) -> Self {
        let module = device.create_shader_module(wgpu::include_wgsl!("picture.wgsl"));
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module: &module,
                entry_point: Some("cover"),
                compilation_options: Default::default(),
                buffers: &[Some(wgpu::VertexBufferLayout {
                    array_stride: size_of::<Instance>() as u64,
                    step_mode: wgpu::VertexStepMode::Instance,
                    attributes: &wgpu::vertex_attr_array![
                        0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4
                    ],
                })],
            },
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module: &module,
                entry_point: Some("paint"),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState {
                    format: Self::FORMAT,
                    blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                    write_mask: wgpu::ColorWrites::ALL,
                })],
            }),
            multiview_mask: None,
            cache: None,
        });
        let uniforms = buffer(&device, UNIFORM_BYTES, wgpu::BufferUsages::UNIFORM);
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[wgpu::BindGroupEntry { binding: 0, resource: uniforms.as_entire_binding() }],
        });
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
        let load = wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 });
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: target,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
            })],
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
