//! Links the example with libpython, and the module without: it gets Python from whoever imports
//! it. So one build of pyo3 serves both.

fn main() {
    pyo3_build_config::add_extension_module_link_args();
    let python = pyo3_build_config::get();
    if let (Some(folder), Some(library)) = (python.lib_dir(), python.lib_name()) {
        for word in [format!("-L{folder}"), format!("-l{library}"), format!("-Wl,-rpath,{folder}")]
        {
            println!("cargo::rustc-link-arg-examples={word}");
        }
    }
}
