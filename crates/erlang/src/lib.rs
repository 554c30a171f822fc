//! The port program behind the OTP application `osdl`, whose manual is `docs/erlang.md`.
//!
//! One program holds one area of the world. Each message is four bytes of length, then a term in
//! Erlang's external format or a snapshot, and gets one reply. The same messages always give the
//! same replies, and one that is refused changes nothing: that is what lets Erlang bring an area
//! back from a snapshot and the inputs since.
//!
//! ```
//! use osdl_erlang::{Request, Session};
//!
//! // term_to_binary({create, #{map => [<<"..#">>]}})
//! let create = b"\x83h\x02w\x06createt\0\0\0\x01w\x03mapl\0\0\0\x01m\0\0\0\x03..#j";
//! let (mut session, mut reply) = (Session::default(), Vec::new());
//! session.run(Request::decode(create)).encode(&mut reply);
//! assert_eq!(reply, b"\x83w\x02ok");
//! ```

mod area;
mod error;
mod frames;
mod reply;
mod request;
mod session;
mod term;
mod value;

pub use frames::serve;
pub use reply::Reply;
pub use request::Request;
pub use session::Session;
