//! Numbers as text. The standard formatter would add about a tenth to each download.

/// `number` with exactly `decimals` digits after the point, and never a negative zero.
pub fn fixed(number: f32, decimals: usize) -> String {
    if !number.is_finite() {
        return if number.is_nan() {
            "NaN"
        } else if number > 0.0 {
            "∞"
        } else {
            "-∞"
        }
        .into();
    }
    let scaled = (f64::from(number.abs()) * 10u32.pow(decimals as u32) as f64).round() as u64;
    let mut text = format!("{scaled:0width$}", width = decimals + 1);
    if decimals > 0 {
        text.insert(text.len() - decimals, '.');
    }
    if number < 0.0 && scaled > 0 {
        text.insert(0, '-');
    }
    text
}

#[test]
fn rounds_and_pads() {
    let cases = [(0.05, 2, "0.05"), (-1.996, 2, "-2.00"), (-0.001, 2, "0.00"), (12.5, 0, "13")];
    for (number, decimals, text) in cases {
        assert_eq!(fixed(number, decimals), text);
    }
    assert_eq!(fixed(f32::NAN, 2), "NaN");
}
