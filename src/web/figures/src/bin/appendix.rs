//! The figures of the part "Appendix".

fn main() {
    plumbline_web_figures::offer(&figures::APPENDIX);
}
