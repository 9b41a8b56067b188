//! Everything that the panel sets. The names here are in share links, so they must not change.

macro_rules! choices {
    ($($kind:ident { $first:ident = $first_name:literal $(, $option:ident = $name:literal)* })*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum $kind { #[default] $first, $($option),* }

        impl Choice for $kind {
            const ALL: &[(Self, &str)] = &[(Self::$first, $first_name), $((Self::$option, $name)),*];
        }
    )*};
}

pub(crate) trait Choice: Copy + PartialEq + 'static {
    const ALL: &[(Self, &str)];
}

// The first of each is the repaired method.
choices! {
    StageName { Hills = "hills", Course = "course", Floor = "floor", Terrain = "terrain" }
    Method { Sweep = "sweep", Substeps = "substeps", Probe = "probe" }
    Search { Tree = "tree", Boxes = "boxes", Every = "every", Stride = "stride" }
    Shape { Smooth = "smooth", Hard = "hard" }
    Large { Split = "split", Whole = "whole" }
    Upkeep { Refit = "refit", Stale = "stale" }
    Submit { Persistent = "persistent", Rebuilt = "rebuilt", Single = "single" }
}

impl Choice for bool {
    const ALL: &[(Self, &str)] = &[(false, "off"), (true, "on")];
}

pub struct Slider {
    pub name: &'static str,
    pub least: f64,
    pub most: f64,
    pub step: f64,
}

pub const SLIDERS: [Slider; 3] = [
    Slider { name: "radius", least: 0.5, most: 4.0, step: 0.1 },
    Slider { name: "depth", least: 0.0, most: 1.5, step: 0.05 },
    Slider { name: "gravity", least: 2.0, most: 60.0, step: 1.0 },
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct XRay {
    pub wireframe: bool,
    pub probe: bool,
    pub boxes: bool,
    pub tested: bool,
    pub contacts: bool,
    pub normals: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub stage: StageName,
    pub method: Method,
    pub search: Search,
    pub shape: Shape,
    pub large: Large,
    pub upkeep: Upkeep,
    pub submit: Submit,
    /// Of a dent.
    pub radius: f64,
    pub depth: f64,
    pub gravity: f64,
    pub xray: XRay,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            stage: StageName::Hills,
            method: Method::Sweep,
            search: Search::Tree,
            shape: Shape::Smooth,
            large: Large::Split,
            upkeep: Upkeep::Refit,
            submit: Submit::Persistent,
            radius: 1.5,
            depth: 0.4,
            gravity: 20.0,
            xray: XRay::default(),
        }
    }
}

/// The name of a setting that does not exist, or that was given a value that it cannot take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadSetting(pub String);

/// A setting, as text.
pub(crate) trait Field {
    fn get(&self) -> String;
    fn set(&mut self, text: &str) -> Option<()>;
}

impl<T: Choice> Field for T {
    fn get(&self) -> String {
        T::ALL.iter().filter(|(option, _)| option == self).map(|(_, name)| *name).collect()
    }

    fn set(&mut self, text: &str) -> Option<()> {
        T::ALL.iter().find(|(_, name)| *name == text).map(|(option, _)| *self = *option)
    }
}

impl Field for f64 {
    fn get(&self) -> String {
        self.to_string()
    }

    fn set(&mut self, text: &str) -> Option<()> {
        text.parse().ok().map(|number| *self = number)
    }
}

impl Settings {
    fn fields(&mut self) -> [(&'static str, &mut dyn Field); 16] {
        [
            ("stage", &mut self.stage),
            ("move", &mut self.method),
            ("search", &mut self.search),
            ("dent", &mut self.shape),
            ("large", &mut self.large),
            ("upkeep", &mut self.upkeep),
            ("draw", &mut self.submit),
            ("radius", &mut self.radius),
            ("depth", &mut self.depth),
            ("gravity", &mut self.gravity),
            ("wireframe", &mut self.xray.wireframe),
            ("probe", &mut self.xray.probe),
            ("boxes", &mut self.xray.boxes),
            ("tested", &mut self.xray.tested),
            ("contacts", &mut self.xray.contacts),
            ("normals", &mut self.xray.normals),
        ]
    }

    /// Each setting's name and value.
    pub fn pairs(mut self) -> Vec<(&'static str, String)> {
        self.fields().iter().map(|(name, field)| (*name, field.get())).collect()
    }

    /// These settings, with one changed.
    pub fn with(mut self, name: &str, value: &str) -> Result<Self, BadSetting> {
        let set = self
            .fields()
            .into_iter()
            .find(|field| field.0 == name)
            .and_then(|field| field.1.set(value));
        let numbers = [self.radius, self.depth, self.gravity];
        let in_range = SLIDERS
            .iter()
            .zip(numbers)
            .all(|(slider, x)| (slider.least..=slider.most).contains(&x));
        set.filter(|()| in_range)
            .map(|()| self)
            .ok_or_else(|| BadSetting(name.chars().take(40).collect()))
    }

    /// Whether every part is the repaired one.
    pub fn is_repaired(&self) -> bool {
        (self.method, self.search, self.upkeep, self.submit) == Default::default()
    }
}
