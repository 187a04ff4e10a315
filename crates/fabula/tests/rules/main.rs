//! The rules, played through the same seam as a live table.
#![cfg(test)]

mod fight;
mod kit;
mod random_play;
