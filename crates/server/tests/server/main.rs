//! A real server on loopback, driven as a browser or a bot would drive it.
#![cfg(test)]

mod access;
mod commands;
mod game;
mod imports;
mod kit;
mod library;
mod seats;
mod secrets;
mod sockets;
mod undo;
