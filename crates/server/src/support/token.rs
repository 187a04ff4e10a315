use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use store::Store;

use super::environment::Environment;

const HOST_SETTING: &str = "host_token";

/// The secret in a link. It has no `Debug` and no `Display`, so that it cannot slip into a log.
#[derive(Clone, Serialize, Deserialize)]
pub struct Token(String);

impl Token {
    pub fn fresh(env: &dyn Environment) -> Self {
        Self(random_text::<18>(env))
    }

    /// Loads or creates the host's token. It is stored so that an open page keeps working after a restart.
    pub async fn of_host(store: &Store, env: &dyn Environment) -> Result<Self, store::Error> {
        match store.setting(HOST_SETTING).await? {
            Some(token) => Ok(token),
            None => Self::new_for_host(store, env).await,
        }
    }

    pub async fn new_for_host(store: &Store, env: &dyn Environment) -> Result<Self, store::Error> {
        let token = Self::fresh(env);
        store.set_setting(HOST_SETTING, &token).await?;
        Ok(token)
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl From<String> for Token {
    fn from(text: String) -> Self {
        Self(text)
    }
}

impl PartialEq for Token {
    fn eq(&self, other: &Self) -> bool {
        constant_time_eq::constant_time_eq(self.0.as_bytes(), other.0.as_bytes())
    }
}

/// Random bytes, as URL-safe text.
pub fn random_text<const BYTES: usize>(env: &dyn Environment) -> String {
    let mut bytes = [0; BYTES];
    env.fill_random(&mut bytes);
    BASE64_URL_SAFE_NO_PAD.encode(bytes)
}
