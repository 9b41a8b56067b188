//! The figures of the part "A whole stage".

fn main() {
    plumbline_web_figures::offer(&figures::WHOLE);
}
