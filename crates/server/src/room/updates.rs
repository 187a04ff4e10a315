//! What each seat is shown, and sending it to the seat's sockets.

pub mod sockets;
mod view;
