use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use store::Store;

/// The secret in a link. It has no `Debug` and no `Display`, so that it cannot slip into a log.
#[derive(Clone, Serialize, Deserialize)]
pub struct Token(String);

impl Token {
    pub fn fresh() -> Self {
        Self(random_text::<18>())
    }

    /// The host's token, which is made once so that an open page outlives a restart.
    pub async fn of_host(store: &Store) -> Result<Self, store::Error> {
        const SETTING: &str = "host_token";
        if let Some(token) = store.setting(SETTING).await? {
            return Ok(token);
        }
        let token = Self::fresh();
        store.set_setting(SETTING, &token).await?;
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

/// Unpredictable bytes, spelled to fit in a URL.
pub fn random_text<const BYTES: usize>() -> String {
    BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; BYTES]>())
}
