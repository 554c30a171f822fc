//! Shows a number from a file, and follows your edits: `live FOLDER NAME`.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use osdl_data::{Cache, Error, Files};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [folder, name] = &arguments[..] else {
        eprintln!("usage: live FOLDER NAME, where the file NAME holds a number");
        return ExitCode::from(2);
    };
    let Err(error) = follow(folder.into(), &name.to_string_lossy());
    eprintln!("{error}");
    ExitCode::FAILURE
}

fn follow(folder: PathBuf, name: &str) -> Result<std::convert::Infallible, Error> {
    let parse = |_: &str, bytes: &[u8]| String::from_utf8_lossy(bytes).trim().parse::<f64>();
    let cache = Cache::builder(Files::folder(folder)?, parse).build();
    let mut watcher = cache.watch()?;
    let number = cache.get(name)?;
    println!("The number is {}. Edit the file, or press Ctrl-C.", *number.get());
    loop {
        for reload in watcher.poll() {
            match reload.result {
                Ok(()) => println!("It is now {}.", *number.get()),
                Err(error) => println!("It is still {}: {error}", *number.get()),
            }
        }
        std::thread::sleep(Duration::from_millis(16));
    }
}
