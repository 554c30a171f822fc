//! The messages of a port opened with `{packet, 4}`.

use std::io::{self, ErrorKind, Read, Write};

use crate::area::snapshot;
use crate::error::at_most;
use crate::reply::Reply;

/// The most bytes in a request. A snapshot may be longer, or a large area could not come back.
const REQUEST_LIMIT: usize = 8 << 20;

/// Hands each message on standard input to `answer`, and sends what that appends to its buffer.
///
/// A request of over 8 MiB is skipped without being kept, and gets an error. It returns once
/// Erlang has closed the port, even in the middle of a message.
pub fn serve(mut answer: impl FnMut(&[u8], &mut Vec<u8>)) -> io::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), unbuffered_output()?);
    let (mut message, mut reply) = (Vec::new(), Vec::new());
    let mut exchange = || -> io::Result<()> {
        let length = receive(&mut input, &mut message)?;
        reply.clear();
        reply.extend([0; 4]);
        match at_most(message.len().max(REQUEST_LIMIT), "bytes in a request", length) {
            Ok(()) => answer(&message, &mut reply),
            Err(error) => Reply(Err(error)).encode(&mut reply),
        }
        let length = i32::try_from(reply.len() - 4).map_err(|_| ErrorKind::FileTooLarge)?;
        reply[..4].copy_from_slice(&length.to_be_bytes());
        output.write_all(&reply)?;
        output.flush()
    };
    loop {
        if let Err(error) = exchange() {
            let is_closed =
                [ErrorKind::UnexpectedEof, ErrorKind::BrokenPipe].contains(&error.kind());
            return if is_closed { Ok(()) } else { Err(error) };
        }
    }
}

/// The length of the next message, of which `message` keeps only the start if it is too long.
fn receive(input: &mut impl Read, message: &mut Vec<u8>) -> io::Result<usize> {
    let mut header = [0; 4];
    input.read_exact(&mut header)?;
    let length = u32::from_be_bytes(header);
    let mut body = input.take(length.into());
    message.clear();
    body.by_ref().take(snapshot::MAGIC.len() as u64).read_to_end(message)?;
    if length as usize <= REQUEST_LIMIT || message == snapshot::MAGIC {
        body.read_to_end(message)?;
    } else {
        io::copy(&mut body, &mut io::sink())?;
    }
    if body.limit() == 0 { Ok(length as usize) } else { Err(ErrorKind::UnexpectedEof.into()) }
}

/// `Stdout` would cut a reply in two at its last newline, and wake Erlang for each part.
#[cfg(unix)]
fn unbuffered_output() -> io::Result<impl Write> {
    use std::os::fd::AsFd;
    Ok(std::fs::File::from(io::stdout().as_fd().try_clone_to_owned()?))
}

#[cfg(not(unix))]
fn unbuffered_output() -> io::Result<impl Write> {
    Ok(io::stdout())
}
