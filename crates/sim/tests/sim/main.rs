//! The simulator, against the engine that it drives.
#![cfg(test)]

mod core_pack;
mod counting;
mod kit;
mod replay;
mod tactics;
