//! The other side of the benchmark `erlang`: the same requests, timed with no port in the way.
//!
//! A message is a batch of requests, each after four bytes of length. They run one after another.
//! For each, the reply has the nanoseconds that it took in eight bytes, not counting its decoding
//! and encoding, and then what came of it, after four bytes of length.

use std::time::Instant;

use osdl_erlang::{Request, Session, serve};

fn main() -> std::io::Result<()> {
    let (mut session, mut term) = (Session::default(), Vec::new());
    serve(|mut batch, replies| {
        while let Some((length, rest)) = batch.split_first_chunk()
            && let Some((request, rest)) =
                rest.split_at_checked(u32::from_be_bytes(*length) as usize)
        {
            batch = rest;
            let request = Request::decode(request);
            let start = Instant::now();
            let reply = session.run(request);
            replies.extend((start.elapsed().as_nanos() as u64).to_be_bytes());
            term.clear();
            reply.encode(&mut term);
            replies.extend((term.len() as u32).to_be_bytes());
            replies.extend(&term);
        }
    })
}
