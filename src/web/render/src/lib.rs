//! The renderer, as JavaScript sees it. `bin/` builds it once for each GPU back end.

#![cfg(target_arch = "wasm32")]

use render::{PictureRenderer, Stage};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// The page's one GPU device.
#[wasm_bindgen]
pub struct Gpu {
    instance: wgpu::Instance,
    device: wgpu::Device,
    queue: wgpu::Queue,
    renderer: PictureRenderer,
    /// With WebGL2 a device belongs to the canvas that it was opened on, and draws on no other.
    own: Option<wgpu::Surface<'static>>,
}

/// A canvas that the device can draw on.
#[wasm_bindgen]
pub struct Target {
    surface: wgpu::Surface<'static>,
    pixels: [u32; 2],
}

fn explain(error: impl ToString) -> JsError {
    JsError::new(&error.to_string())
}

#[wasm_bindgen]
impl Gpu {
    /// Opens a device. WebGL2 needs the `canvas` that it will draw on. `on_lost` is called if the
    /// device is lost, or reports an error: either way it can no longer be trusted to draw.
    pub async fn open(
        canvas: Option<HtmlCanvasElement>,
        on_lost: js_sys::Function,
    ) -> Result<Gpu, JsError> {
        console_error_panic_hook::set_once();
        let instance = wgpu::Instance::default();
        let own = canvas.map(|canvas| surface(&instance, canvas)).transpose()?;
        let options =
            wgpu::RequestAdapterOptions { compatible_surface: own.as_ref(), ..Default::default() };
        let adapter = instance.request_adapter(&options).await.map_err(explain)?;
        let required_limits =
            wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let descriptor = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
        let (device, queue) = adapter.request_device(&descriptor).await.map_err(explain)?;

        let report = move || drop(on_lost.call0(&JsValue::NULL));
        let report_error = report.clone();
        device.set_device_lost_callback(move |_, _| report());
        device.on_uncaptured_error(std::sync::Arc::new(move |_| report_error()));

        let renderer = PictureRenderer::new(device.clone(), queue.clone());
        Ok(Self { instance, device, queue, renderer, own })
    }

    /// Prepares to draw on `canvas`, which for WebGL2 must be the one given to `open`.
    pub fn target(&mut self, canvas: HtmlCanvasElement) -> Result<Target, JsError> {
        let surface = self.own.take().map_or_else(|| surface(&self.instance, canvas), Ok)?;
        Ok(Target { surface, pixels: [0, 0] })
    }

    /// The most device pixels that a canvas may have on a side.
    #[wasm_bindgen(getter)]
    pub fn limit(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// Sizes the target to `columns` by `rows` device pixels and draws a picture over all of it.
    /// `stage` is the picture's width and height, then four numbers for each ink.
    pub fn draw(
        &mut self,
        target: &mut Target,
        columns: u32,
        rows: u32,
        stage: &[f32],
        instances: &[f32],
    ) -> Result<(), JsError> {
        let (size, inks) =
            stage.split_first_chunk().ok_or_else(|| explain("stage is too short"))?;
        let inks = inks.as_chunks().0.try_into().map_err(|_| explain("wrong number of inks"))?;
        let stage = Stage { size: *size, pixels: [columns, rows], inks };
        let instances =
            bytemuck::try_cast_slice(instances).map_err(|_| explain("partial instance"))?;

        if target.pixels != stage.pixels {
            target.pixels = stage.pixels;
            target.surface.configure(&self.device, &configuration(stage.pixels));
        }
        let frame = match target.surface.get_current_texture() {
            wgpu::CurrentSurfaceTexture::Success(frame)
            | wgpu::CurrentSurfaceTexture::Suboptimal(frame) => frame,
            _ => return Err(explain("the canvas has no texture to draw on")),
        };
        self.renderer.draw(&frame.texture.create_view(&Default::default()), &stage, instances);
        self.queue.present(frame);
        Ok(())
    }
}

fn surface(
    instance: &wgpu::Instance,
    canvas: HtmlCanvasElement,
) -> Result<wgpu::Surface<'static>, JsError> {
    instance.create_surface(wgpu::SurfaceTarget::Canvas(canvas)).map_err(explain)
}

fn configuration([width, height]: [u32; 2]) -> wgpu::SurfaceConfiguration {
    wgpu::SurfaceConfiguration {
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
        format: PictureRenderer::FORMAT,
        color_space: Default::default(),
        width,
        height,
        present_mode: wgpu::PresentMode::Fifo,
        desired_maximum_frame_latency: 2,
        alpha_mode: wgpu::CompositeAlphaMode::Opaque,
        view_formats: Vec::new(),
    }
}
