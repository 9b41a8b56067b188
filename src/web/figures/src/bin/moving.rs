//! The figures of the part "Moving".

fn main() {
    plumbline_web_figures::offer(&figures::MOVING);
}
