//! The steps that a taught function reported.

use super::message::Message;
use glam::Vec3;
use plumbline::Value;

/// A step is a message: its name is the key of the words that explain it.
pub type Step = Message;

impl Step {
    fn value(&self, name: &str) -> Option<Value> {
        self.values.iter().find(|(known, _)| *known == name).map(|(_, value)| *value)
    }

    pub fn vector(&self, name: &str) -> Vec3 {
        let Some(Value::Vector(vector)) = self.value(name) else { panic!("no vector {name}") };
        vector
    }

    pub fn count(&self, name: &str) -> usize {
        let Some(Value::Count(count)) = self.value(name) else { panic!("no count {name}") };
        count
    }

    pub fn flag(&self, name: &str) -> bool {
        self.value(name) == Some(Value::Flag(true))
    }

    pub fn number(&self, name: &str) -> f32 {
        let Some(Value::Number(number)) = self.value(name) else { panic!("no number {name}") };
        number
    }
}

/// The steps that the reader has reached. A figure draws what these have worked out, and no more.
pub struct Seen {
    pub steps: Vec<Step>,
    /// True at step 0, where the whole run is shown at once.
    pub overview: bool,
}

impl Seen {
    pub fn all(&self, name: &str) -> impl DoubleEndedIterator<Item = &Step> {
        self.steps.iter().filter(move |step| step.key == name)
    }

    pub fn last(&self, name: &str) -> Option<&Step> {
        self.all(name).next_back()
    }

    pub fn has(&self, name: &str) -> bool {
        self.last(name).is_some()
    }

    /// The passes of a loop: each run of steps that starts with one of this name.
    pub fn passes(&self, first: &str) -> Vec<Seen> {
        let runs =
            self.steps.chunk_by(|_, next| next.key != first).filter(|run| run[0].key == first);
        runs.map(|run| Seen { steps: run.to_vec(), overview: self.overview }).collect()
    }
}
