//! A figure in a reader's hands: the current inputs, step and view, and all that changes them.

use super::figure::Figure;
use super::frame::Frame;
use super::handle::{Grab, Handle};
use super::input::{Given, Kind, Setting};
use super::message::{Words, say};
use super::state::Datum;
use super::view::View;
use glam::{Vec2, vec2};
use scene::{Angles, Camera, Lens, Picture};

/// Why a value from outside was turned down, in the reader's language.
#[derive(Debug, PartialEq)]
pub struct Refusal(pub String);

pub struct Session {
    figure: &'static Figure,
    words: Words,
    settings: Vec<Setting>,
    /// May be past the last step: a drag through a shorter run must not lose the reader's place.
    step: usize,
    angles: Angles,
    width: f32,
    grab: Option<Grab>,
    spotlight: String,
    answer: Option<Vec<f64>>,
}

impl Session {
    /// `words` pairs each message key with its HTML.
    pub fn new(figure: &'static Figure, words: Vec<(String, String)>) -> Self {
        Self {
            figure,
            words: Words { entries: words, decimals: figure.decimals() },
            settings: figure.inputs.iter().map(|input| input.start()).collect(),
            step: 0,
            angles: figure.camera.angles,
            width: 600.0,
            grab: None,
            spotlight: String::new(),
            answer: None,
        }
    }

    pub fn reset(&mut self) {
        let words = std::mem::take(&mut self.words.entries);
        *self = Self { width: self.width, ..Self::new(self.figure, words) };
    }

    /// Sets the stage's width, in CSS pixels.
    pub fn resize(&mut self, width: f32) {
        self.width = width.max(100.0);
    }

    /// Sets several inputs, or none of them if any is refused.
    pub fn set(&mut self, changes: &[(String, Given)]) -> Result<(), Refusal> {
        let inputs = self.figure.inputs;
        let mut settings = self.settings.clone();
        for (name, given) in changes {
            let refuse = |message, options: &[&str]| {
                Refusal(format!("{name}: {} {}", self.words.phrase(&message), options.join(", ")))
            };
            let Some(index) = inputs.iter().position(|input| input.name == name) else {
                let names: Vec<_> = inputs.iter().map(|input| input.name).collect();
                return Err(refuse(say!("error.name"), &names));
            };
            let options =
                if let Kind::Choice(options) = inputs[index].kind { options } else { &[] };
            settings[index] = inputs[index].check(given).map_err(|why| refuse(why, options))?;
        }
        self.settings = settings;
        Ok(())
    }

    fn load(&mut self, pose: &[(&str, Setting)]) {
        for (input, setting) in self.figure.inputs.iter().zip(&mut self.settings) {
            if let Some((_, value)) = pose.iter().find(|(name, _)| *name == input.name) {
                *setting = *value;
            }
        }
        self.step = 0;
    }

    pub fn preset(&mut self, name: &str) {
        match self.figure.presets.iter().position(|preset| preset.0 == name) {
            Some(index) if self.figure.is_exercise() => self.load_case(index),
            Some(index) => self.load(self.figure.presets[index].1),
            None => {}
        }
    }

    /// "Show me".
    pub fn solve(&mut self) {
        self.load(self.figure.solution.unwrap_or_default());
    }

    /// Loads an exercise's test case: each preset, and then seeded poses.
    pub fn load_case(&mut self, index: usize) {
        let mut seed = index as u32;
        let mut between = |low: f32, high: f32| {
            seed = seed.wrapping_mul(0x2c92_77b5).wrapping_add(0xac56_4b05);
            let mixed = (seed ^ seed >> 16).wrapping_mul(0x7feb_352d);
            low + (high - low) * (mixed >> 8) as f32 / (1 << 24) as f32
        };
        let preset = self.figure.presets.get(index);
        for (input, setting) in self.figure.inputs.iter().zip(&mut self.settings) {
            *setting = match input.kind {
                _ if preset.is_some() => input.start(),
                Kind::Point(p) => {
                    Setting::Point([0, 1, 2].map(|i| between(p.low[i], p.high[i])).into())
                }
                Kind::Slider { min, max, step, .. } => {
                    Setting::Number(min + step * (between(0.0, max - min) / step).floor())
                }
                Kind::Choice(_) => input.start(),
            };
        }
        self.load(preset.map_or(&[], |preset| preset.1));
    }

    /// See [`Frame::answer`].
    pub fn answer(&mut self, answer: Option<Vec<f64>>) {
        self.answer = answer;
    }

    pub fn go_to(&mut self, step: usize) {
        self.step = step;
    }

    /// Dims everything but the ink of this name. An empty name lights all.
    pub fn spotlight(&mut self, ink: String) {
        self.spotlight = ink;
    }

    pub fn angles(&self) -> Angles {
        self.angles
    }

    /// Turns the view, unless it is fixed or something is being dragged.
    pub fn look(&mut self, angles: Angles) {
        if self.figure.turns && self.grab.is_none() && (angles.yaw + angles.pitch).is_finite() {
            self.angles = angles.limited();
        }
    }

    /// The angles of the view button with this name.
    pub fn viewpoint(&self, name: &str) -> Angles {
        match name {
            "top" => Angles::TOP,
            "side" => Angles::SIDE,
            "edge-on" => self.frame().edge_on.map_or(Angles::SIDE, |n| self.angles.edge_on(n)),
            _ => self.figure.camera.angles,
        }
    }

    pub fn grab(&mut self, name: &str) {
        let handle = Handle::all(self.figure).into_iter().find(|handle| handle.name() == name);
        self.grab = handle.and_then(|handle| {
            let Setting::Point(start) = self.settings[handle.input] else { return None };
            Some(Grab { handle, track: handle.track(&self.lens())?, start })
        });
    }

    /// `pixels` is the pointer's whole move since the grab.
    pub fn drag(&mut self, pixels: Vec2) {
        let Some(grab) = self.grab.filter(|_| pixels.is_finite()) else { return };
        if let Some(point) = grab.follow(&self.lens(), pixels) {
            self.settings[grab.handle.input] = Setting::Point(point);
        }
    }

    pub fn release(&mut self) {
        self.grab = None;
    }

    /// One press of an arrow key. It goes further where that is needed to reach the next snap.
    pub fn nudge(&mut self, name: &str, pixels: Vec2) {
        let before = self.settings.clone();
        self.grab(name);
        // As on a slider, right is up and up is right for a handle that has only one way to go.
        let sideways = vec2(-pixels.y, -pixels.x);
        let one_way = self.grab.is_some_and(|grab| matches!(grab.track, scene::Track::Line(_)));
        for pixels in [pixels, sideways].into_iter().take(1 + usize::from(one_way)) {
            for presses in 1..=12 {
                if self.settings == before {
                    self.drag(pixels * presses as f32);
                }
            }
        }
        self.release();
    }

    fn lens(&self) -> Lens {
        let camera = Camera { angles: self.angles, ..self.figure.camera };
        camera.lens(vec2(self.width, self.width / self.figure.aspect))
    }

    fn frame(&self) -> Frame {
        Frame::run(self.figure, &self.settings, self.step, self.answer.clone())
    }

    /// The inputs, the computed values, the step and the view.
    pub fn state(&self) -> impl serde::Serialize + use<> {
        let frame = self.frame();
        let inputs = self.figure.inputs.iter().zip(&self.settings);
        let mut fields: Vec<_> = inputs.map(|(input, &value)| (input.name, value.into())).collect();
        let view = vec![("yaw", self.angles.yaw.into()), ("pitch", self.angles.pitch.into())];
        fields.push(("view", Datum::Record(view)));
        if !self.figure.listings.is_empty() {
            fields.extend([("step", frame.step().into()), ("steps", frame.steps.len().into())]);
        }
        fields.extend(frame.broken.map(|broken| ("broken", broken.into())));
        fields.extend(frame.results);
        Datum::Record(fields)
    }

    /// All that the page shows: the picture, and the words and handles around and over it.
    pub fn show(&self) -> (Picture, View) {
        let (mut frame, lens) = (self.frame(), self.lens());
        if let Some(grab) = self.grab
            && let Setting::Point(at) = self.settings[grab.handle.input]
        {
            grab.draw(at, &mut frame.scene);
        }
        let mut picture = scene::compose(&frame.scene, &lens);
        let view = View::new(self.figure, &self.settings, &frame, &lens, &picture, &self.words);
        picture.spotlight(&self.spotlight);
        (picture, view)
    }
}
