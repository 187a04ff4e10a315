//! Small types and helpers that the rest of the server shares.

pub mod environment;
pub mod fault;
pub mod json;
pub mod limits;
pub mod picture;
pub mod token;
