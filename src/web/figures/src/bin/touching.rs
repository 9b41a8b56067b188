//! The figures of the part "Touching".

fn main() {
    plumbline_web_figures::offer(&figures::TOUCHING);
}
