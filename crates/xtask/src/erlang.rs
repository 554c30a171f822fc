//! The Erlang application: its tests, lints and benchmark.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, thread};

use crate::Result;
use crate::shell::{self, ask, cargo, command, run, run_aside};

/// What the application calls, and where the types of those calls are. All of OTP would take
/// dialyzer minutes. It reports a module that is missing here as unknown.
const CALLED: &str = "application, code, erpc, file, filelib, filename, gen, gen_server, global, \
                      io, lists, logger, maps, net_kernel, os, supervisor";

/// Tests the port program that the last dev build left. With `long`, also the one that rebar3
/// builds for users, with the slow tests and more fuzzing.
pub fn test(long: bool) -> Result {
    let eunit = || {
        let mut rebar = in_application("rebar3 eunit");
        rebar.env("REBAR_BASE_DIR", folder()).env("REBAR_CACHE_DIR", folder().join("cache"));
        rebar
    };
    run(eunit().env("OSDL_PORT", shell::target().join("debug/osdl-port")))?;
    if long {
        run(eunit().env_remove("OSDL_PORT").env("OSDL_LONG", "1"))?;
    }
    Ok(())
}

/// Needs nothing from cargo.
pub fn lint() -> Result {
    let beams = shell::fresh_folder("erlang/lint")?;
    let (analysed, compiled) = thread::scope(|scope| {
        let compiling = scope.spawn(|| compile(&beams));
        (analyse(&beams.join("otp.plt")), compiling.join().expect("erlc's thread does not panic"))
    });
    compiled.and(analysed)
}

pub fn bench() -> Result<Command> {
    run_aside(&mut cargo("build --release -p osdl-erlang --bins --examples"))?;
    let (beams, release) = (shell::fresh_folder("erlang/bench")?, shell::target().join("release"));
    compile(&beams)?;
    let description = application().join("src/osdl.app.src");
    fs::copy(&description, beams.join("osdl.app"))
        .map_err(|error| format!("cannot copy {description:?}: {error}"))?;

    let mut erl = command("erl -noshell -pa");
    erl.arg(&beams).args(["-eval", "osdl_bench:main(init:get_plain_arguments()), halt()."]);
    erl.arg("-extra").arg(release.join("examples/in_process"));
    erl.env("OSDL_PORT", release.join("osdl-port")).env("ERL_CRASH_DUMP_SECONDS", "0");
    Ok(erl)
}

/// Every module, where a warning or a function with no `-spec` is an error.
fn compile(beams: &Path) -> Result {
    let mut sources = Vec::new();
    for part in ["src", "test", "examples", "bench"] {
        let files = fs::read_dir(application().join(part));
        let files = files.map_err(|error| format!("cannot list Erlang's {part}/: {error}"))?;
        let paths = files.flatten().map(|file| Path::new(part).join(file.file_name()));
        sources.extend(paths.filter(|path| path.extension() == Some("erl".as_ref())));
    }
    let warnings = "-Werror +warn_missing_spec_all +warn_export_vars +warn_unused_import";
    run_aside(in_application(&format!("erlc {warnings} -o")).arg(beams).args(sources))
}

fn analyse(plt: &Path) -> Result {
    let question = format!(
        "Own = filename:join([code:lib_dir(erts), ebin, 'erlang.beam']), \
         [io:format(\"~ts~n\", [File]) || File <- [Own | [code:which(M) || M <- [{CALLED}]]]], halt()."
    );
    let modules = ask(command("erl -noshell -eval").arg(question));
    let modules = modules.ok_or("erl does not say where its modules are")?;
    run(command("dialyzer --quiet --build_plt --output_plt").arg(plt).args(modules.lines()))?;
    let warnings = "-Wunknown -Wunmatched_returns -Werror_handling";
    let mut dialyzer = in_application(&format!("dialyzer --no_check_plt {warnings} --plt"));
    run(dialyzer.arg(plt).args(["--src", "src", "examples"]))
}

fn application() -> PathBuf {
    shell::root().join("crates/erlang/osdl")
}

fn in_application(line: &str) -> Command {
    let mut command = command(line);
    command.current_dir(application());
    command
}

/// Where all that is built is kept.
fn folder() -> PathBuf {
    shell::target().join("erlang")
}
