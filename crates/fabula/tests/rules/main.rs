//! The rules, played through the same seam as a live table.
#![cfg(test)]

mod building;
mod campaign;
mod chat;
mod core_pack;
mod dimmed;
mod fight;
mod kit;
mod odds;
mod random_play;
