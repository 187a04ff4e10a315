//! The rules, played through the same seam as a live table.
#![cfg(test)]

mod random_play;
