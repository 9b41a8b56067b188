//! The figures of the part "Changing it".

fn main() {
    plumbline_web_figures::offer(&figures::CHANGING);
}
