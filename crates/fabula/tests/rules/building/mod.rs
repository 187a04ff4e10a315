//! Making heroes, foes and scenes.

mod scenes;
