//! Tells a real GPU from a program that stands in for one, which SDL calls accelerated too.

use std::path::Path;

use super::renderer::is_driver_named;

/// Found, in any case, in the names of software rasterisers.
const SOFTWARE: [&str; 7] = [
    "llvmpipe",
    "softpipe",
    "swrast",
    "swiftshader",
    "software",
    "gdi generic",
    "basic render driver",
];

/// Linux reaches a GPU through one of these: DRM, NVIDIA's drivers, WSL's, or Arm's.
const LINUX_DEVICES: [&str; 5] =
    ["/dev/dri", "/dev/nvidiactl", "/dev/nvhost-gpu", "/dev/dxg", "/dev/mali0"];

pub(super) fn is_software(name: &str) -> bool {
    let name = name.to_lowercase();
    SOFTWARE.iter().any(|word| name.contains(word))
}

/// False if there is surely no GPU. It spares loading OpenGL only to find a software rasteriser.
pub(in crate::sdl) fn may_have_hardware() -> bool {
    !cfg!(target_os = "linux")
        || is_driver_named()
        || LINUX_DEVICES.iter().any(|device| Path::new(device).exists())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn software_rasterisers_are_told_from_hardware_by_name() {
        for name in [
            "llvmpipe (LLVM 15.0.6, 256 bits)",
            "zink (llvmpipe (LLVM 15.0.6, 256 bits))",
            "softpipe",
            "Google SwiftShader",
            "Apple Software Renderer",
            "GDI Generic",
            "D3D12 (Microsoft Basic Render Driver)",
        ] {
            assert!(is_software(name), "{name}");
        }
        for name in [
            "AMD Radeon RX 6600 (navi23, LLVM 15.0.6, DRM 3.49, 6.1.0)",
            "Mesa Intel(R) UHD Graphics 620 (KBL GT2)",
            "NVIDIA GeForce GTX 1060/PCIe/SSE2",
            "Apple M1",
        ] {
            assert!(!is_software(name), "{name}");
        }
    }
}
