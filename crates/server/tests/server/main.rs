//! A real server on loopback, driven as a browser or a bot would drive it.
#![cfg(test)]

mod access;
mod backups;
mod chat;
mod commands;
mod game;
mod imports;
mod kit;
mod library;
mod openapi;
mod portraits;
mod prep;
mod seats;
mod secrets;
mod sharing;
mod sockets;
mod undo;
