//! The plain data behind a figure's `.state`.

use super::input::Setting;
use classic::Triangle;
use glam::Vec3;
use serde::{Serialize, Serializer};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Datum {
    Nothing,
    Flag(bool),
    Number(f32),
    Word(&'static str),
    List(Vec<Datum>),
    #[serde(serialize_with = "as_map")]
    Record(Vec<(&'static str, Datum)>),
}

pub(super) fn as_map<S: Serializer>(
    fields: &[(&str, impl Serialize)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(fields.iter().map(|(name, value)| (name, value)))
}

macro_rules! datum_from {
    ($($value:ident: $type:ty => $datum:expr;)*) => {$(
        impl From<$type> for Datum {
            fn from($value: $type) -> Self {
                $datum
            }
        }
    )*};
}

datum_from! {
    flag: bool => Self::Flag(flag);
    number: f32 => Self::Number(number);
    count: usize => Self::Number(count as f32);
    word: &'static str => Self::Word(word);
    vector: Vec3 => vector.to_array().to_vec().into();
    triangle: Triangle => triangle.corners.to_vec().into();
    setting: Setting => match setting {
        Setting::Point(point) => point.into(),
        Setting::Number(number) => number.into(),
        Setting::Choice(option) => option.into(),
    };
}

impl<T: Into<Datum>> From<Option<T>> for Datum {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nothing, Into::into)
    }
}

impl<T: Into<Datum>> From<Vec<T>> for Datum {
    fn from(list: Vec<T>) -> Self {
        Self::List(list.into_iter().map(Into::into).collect())
    }
}
