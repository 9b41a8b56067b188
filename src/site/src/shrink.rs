//! Makes the package's wasm small, without changing what it computes.

use crate::tools::run;
use anyhow::Result;
use regex::bytes::Regex;
use std::fs;
use std::path::Path;
use walrus::ir::{Instr, Value};
use walrus::{ConstExpr, DataKind, FunctionKind, Module, ModuleConfig};

/// Parts of the names of the standard library's functions that end in a panic.
const PANICS: [&str; 5] = ["panic", "_fail", "handle_error", "alloc_error", "capacity_overflow"];

const MESSAGES: &str = "(slice|range start|range end)? ?index (starts at|out of bounds: the len is)? ?\
    | but (ends at|the index is) | out of range for slice of length |capacity overflow|000102[0-9]+99\
    |one-time initialization may not be performed recursively|dest is out of bounds|mid > len\
    |Tried to shrink to a larger capacity|internal error: entered unreachable code: invalid Once state";

/// The lowest addresses are the far end of the stack, which is never reached. Laying the control flow
/// out afresh, and putting like functions together, each suit gzip.
const PASSES: &str = "--low-memory-unused --zero-filled-memory -Os --flatten --rereloop -Os -Oz \
    --flatten --rereloop -Oz -Oz --reorder-functions-by-name --strip-target-features";

/// Writes the smaller module to `to`.
pub fn shrink(compiled: &[u8], to: &Path) -> Result<()> {
    let mut module = ModuleConfig::new().generate_producers_section(false).parse(compiled)?;
    silence_panics(&mut module);
    walrus::passes::gc::run(&mut module);
    let formats = module.funcs.iter().any(|f| f.name.as_ref().is_some_and(|n| n.contains("3fmt")));
    for id in module.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        let data = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } = data.kind {
            blank_locations(&mut data.value, address as usize);
            if !formats {
                blank_messages(&mut data.value)?;
            }
        }
    }
    fs::write(to, module.emit_wasm())?;
    let to = to.to_string_lossy();
    let options: Vec<&str> = [&to, "-o", &to].into_iter().chain(PASSES.split(' ')).collect();
    run("node_modules/.bin/wasm-opt", &options, &[]).map(drop)
}

/// A panic formats its message and then traps, and wasm has nowhere to print the message. So each
/// one traps at once, and the formatting code falls away.
fn silence_panics(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        let panics = !name.contains("plumbline") && PANICS.iter().any(|part| name.contains(part));
        if let FunctionKind::Local(local) = &mut function.kind
            && panics
            && let Some((Instr::Unreachable(_), _)) = local.block(local.entry_block()).last()
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Zeroes the standard library's messages and its table of digits, for a module that formats nothing.
fn blank_messages(data: &mut [u8]) -> Result<()> {
    let found: Vec<_> = Regex::new(MESSAGES)?.find_iter(data).map(|found| found.range()).collect();
    found.into_iter().for_each(|range| data[range].fill(0));
    Ok(())
}

/// Zeroes the source locations that only those messages read. A location is four words: the address
/// and length of a file's name, a line and a column. `data` lies at `address`.
fn blank_locations(data: &mut [u8], address: usize) {
    let words: Vec<usize> =
        data.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word) as usize).collect();
    let mut unused = Vec::new();
    for (i, location) in words.windows(4).enumerate() {
        let Some(start) = location[0].checked_sub(address) else { continue };
        let name = start..start + location[1] + 1;
        if data.get(name.clone()).is_some_and(|name| name.ends_with(b".rs\0")) {
            unused.extend([name, 4 * i..4 * (i + 4)]);
        }
    }
    unused.into_iter().for_each(|range| data[range].fill(0));
}
