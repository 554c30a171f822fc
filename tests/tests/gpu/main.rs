//! The GPU renderer against the CPU's, on Mesa's llvmpipe under Xvfb.
#![cfg(target_os = "linux")]

mod likeness;
mod window;
