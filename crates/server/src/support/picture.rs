use axum::body::Bytes;
use imagesize::ImageType;
use table::{Refusal, msg};

use super::limits::{PICTURE_BYTES, PICTURE_PIXELS};

/// A JPEG, PNG or WebP image within the size limits. Its type comes from its own header, never from its sender.
pub struct Picture {
    pub content_type: &'static str,
    pub bytes: Bytes,
}

impl Picture {
    pub fn read(bytes: Bytes) -> Result<Self, Refusal> {
        let no_picture = || Refusal::invalid(msg!("portrait-not-a-picture"));
        let content_type = match imagesize::image_type(&bytes) {
            Ok(ImageType::Jpeg) => "image/jpeg",
            Ok(ImageType::Png) => "image/png",
            Ok(ImageType::Webp) => "image/webp",
            _ => return Err(no_picture()),
        };
        // A small file can unpack into more pixels than a phone has memory for.
        let size = imagesize::blob_size(&bytes).map_err(|_| no_picture())?;
        if bytes.len() > PICTURE_BYTES || size.width.max(size.height) > PICTURE_PIXELS {
            return Err(Self::too_large());
        }
        Ok(Self { content_type, bytes })
    }

    pub fn too_large() -> Refusal {
        Refusal::invalid(msg!("portrait-too-large", kilobytes = PICTURE_BYTES >> 10, pixels = PICTURE_PIXELS))
    }
}
