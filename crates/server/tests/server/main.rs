//! A real server on loopback, driven as a browser or a bot would drive it.
#![cfg(test)]

mod access;
mod commands;
mod game;
mod kit;
mod library;
mod seats;
mod sockets;
mod undo;
