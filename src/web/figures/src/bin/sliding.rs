//! The figures of the lesson "Sliding".

fn main() {
    plumbline_web_figures::offer(&figures::SLIDING);
}
