//! Listening on a port, who may connect, and the links that lead to the server.

pub mod access;
pub mod links;
pub mod listener;
mod local;
mod permission;
pub mod public_url;
