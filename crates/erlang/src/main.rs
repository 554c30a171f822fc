//! Serves one area on standard input and output, until Erlang closes the port.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use osdl_erlang::{Request, Session, serve};

fn main() -> ExitCode {
    if io::stdin().is_terminal() || std::env::args_os().len() > 1 {
        eprintln!("osdl-port is started by the Erlang application osdl: see docs/erlang.md");
        return ExitCode::from(2);
    }
    let mut session = Session::default();
    match serve(|message, reply| session.run(Request::decode(message)).encode(reply)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("osdl-port: {error}");
            ExitCode::FAILURE
        }
    }
}
